package combat

import (
	"fmt"

	"example.com/riposte/internal/trait"
)

// A Turn is the part of a [State] that says who is doing what.
type Turn struct {
	Actor      int32
	Made       int32  // attacks made or lost in this turn
	Walked     int32  // cells walked in this turn
	Quiet      int16  // turns that have ended since anybody chose to attack or move
	Next       Strike // one that waits to be made
	Undeclared int8   // fighters who have yet to declare a stance before a duel
	Phase      Phase
	Active     bool // the actor has chosen to attack or move in this turn
	Cut        bool // they have no more attacks, however many they have made
	Charging   bool
	Rearmed    bool // they have changed weapons
	Throwing   bool // their next attack throws a melee weapon
	Resuming   bool // the declarations come in the middle of a duel, which then goes on
}

// A Phase is how far a turn has come.
type Phase uint8

// The phases.
const (
	Opening  Phase = iota // nothing has happened yet
	Woken                 // the actor's my_turn triggers have run
	Underway              // the actor has chosen or done something
)

// Step plays a fight that is not over up to its next decision: one stance that is declared, the triggers that
// begin a turn, or one attack with the choices before it. The simulation calls it in a loop, the solver
// branches its two halves, and a saved fight calls its parts, as people direct.
func (f *Fight) Step() {
	if f.Decide() {
		f.Roll()
	}
}

// Decide is the half of a step in which the fighters choose. It reports whether there are dice to roll.
func (f *Fight) Decide() (rolls bool) {
	who := int(f.Actor)
	f.Policy.Begin(f)
	switch {
	case f.Undeclared > 0:
		f.declare(who)
		return false
	case f.Next.Waiting:
		f.AimStrike()
	case f.Phase == Opening && f.X.wakes(who, &f.Fighters[who]):
		f.Face(who)
		return true
	case !f.comeToBlows(who):
		f.EndTurn()
		return false
	}
	f.X.Offend(f.Policy)
	f.X.Defend(f.Policy)
	return true
}

// Roll is the half of a step in which the dice fall.
func (f *Fight) Roll() {
	who := int(f.Actor)
	if f.Phase == Opening {
		f.Wake()
	} else {
		f.Resolve(nil)
	}
	// A count that depends on hit points is asked in the next step, when they are known.
	spent := f.Phase == Underway && !f.countReadsHP && f.AttacksLeft() == 0
	switch {
	case f.Next.Waiting && spent && !f.changed.has(AttacksFigure) && !f.changed.has(OffHandAttacks):
		f.Cut = true
	case f.Next.Waiting:
	case spent || f.Fighters[who].Fate != Up:
		f.EndTurn()
	}
}

// comeToBlows takes the actor up to their next attack, and prepares it. It reports whether there is one.
func (f *Fight) comeToBlows(who int) bool {
	if f.Phase != Underway && f.WouldFlee(who) {
		f.Flee(who)
		return false
	}
	if !f.Duel {
		return f.maneuver(who)
	}
	if f.Phase != Underway {
		f.openTurn(f.Policy)
	}
	f.PayOwed()
	if f.AttacksLeft() == 0 {
		return false
	}
	f.Aim(who, 1-who, int(f.Made)+1).Prepare()
	return true
}

// Wake runs the triggers that begin the actor's turn (T6).
func (f *Fight) Wake() {
	who := int(f.Actor)
	f.Phase = Woken
	if !f.X.wakes(who, &f.Fighters[who]) {
		return
	}
	x := f.Face(who)
	x.begin()
	borne := x.A.Marks
	x.fire(&x.A, 1<<trait.MyTurn, &borne)
	if x.Bled {
		f.Active, f.Quiet = true, 0
	}
	if !x.A.Up() {
		f.leave(who)
	}
}

// openTurn lets the actor announce a stance, and make their traits' choices for the turn (T8).
func (f *Fight) openTurn(c Chooser) {
	f.Phase = Underway
	if f.System.StanceEachTurn {
		f.chooseStance(c, int(f.Actor))
	}
	f.ChooseForTurn(c)
}

// ChooseForTurn makes the actor's choices for the turn, if they have an attack to make (T8).
func (f *Fight) ChooseForTurn(c Chooser) {
	who := int(f.Actor)
	if len(f.kitOf(who).choices) == 0 {
		return
	}
	f.PayOwed()
	if f.AttacksLeft() > 0 {
		x := f.Face(who)
		x.begin()
		x.ChooseForTraits(c, &x.A, trait.EachTurn)
	}
}

// PayOwed skips the actor's next attack if they have lost it, and reports whether it did.
func (f *Fight) PayOwed() (paid bool) {
	actor := &f.Fighters[f.Actor]
	if !actor.Is(OwesAttack) || f.AttacksLeft() == 0 {
		return false
	}
	actor.Clear(OwesAttack)
	f.Made++
	f.Active = true
	f.tell(f.System.LossRule, int(f.Actor), "loses this attack")
	return true
}

// declare lets each duelist in order settle a stance for the whole duel.
func (f *Fight) declare(who int) {
	f.chooseStance(f.Policy, who)
	f.Actor = int32(1 - who)
	f.Undeclared--
	switch {
	case f.Undeclared > 0:
	case f.Resuming:
		f.Resuming = false
	default:
		f.Round, f.Place = 0, len(f.Order)-1
		f.beginTurn()
	}
}

// Flee takes a fighter out of the fight, but not among the fallen (G1).
func (f *Fight) Flee(who int) {
	f.Fighters[who].Fate, f.Active, f.Quiet = Fled, true, 0
	f.tell("G1", who, "flees")
	f.leave(who)
}

// AttacksOf returns how many attacks a fighter has in a whole turn, whatever their stance.
func (f *Fight) AttacksOf(who int) int { return f.X.attacks(who, &f.Fighters[who]) }

// Allowed returns how many attacks a fighter can make in this turn in all.
func (f *Fight) Allowed(who int) int { return f.X.allowed(who, &f.Fighters[who], &f.Turn) }

// AttacksLeft returns how many more attacks the actor can make in this turn.
func (f *Fight) AttacksLeft() int {
	if f.Cut {
		return 0
	}
	return max(f.Allowed(int(f.Actor))-int(f.Made), 0)
}

// Reach returns how far a fighter's nth attack carries.
func (f *Fight) Reach(who, n int) Reach { return f.X.reach(who, &f.Fighters[who], n) }

// shoots reports whether a fighter's nth attack is made with a missile weapon.
func (f *Fight) shoots(who, n int) bool { return f.kitOf(who).shoots && f.Reach(who, n).Missile }

// ReachOf is [Fight.Reach] for the first attack of a copy of a fighter.
func (f *Fight) ReachOf(who int, fighter *Fighter) Reach { return f.X.reach(who, fighter, 1) }

// EndTurn passes the turn to the next fighter who is up, unless the fight is decided.
func (f *Fight) EndTurn() {
	f.endTurn()
	if !f.Active && f.coming == 0 {
		f.Quiet++
	}
	if !f.Decided() {
		f.beginTurn()
	}
}

func (f *Fight) beginTurn() {
	who := f.nextActor()
	f.Turn = Turn{Actor: int32(who), Quiet: f.Quiet}
	f.BeginTurn(&f.Fighters[who])
	if f.X.Log != nil {
		f.X.Log.Head(fmt.Sprintf("Round %d: %s's turn", f.Round, f.Profiles[who].Name))
	}
}

// nextActor goes on in the order to somebody who has a turn. The surprised have none in round 1 (G10).
func (f *Fight) nextActor() int {
	for {
		f.Place++
		if f.Place == len(f.Order) {
			f.Place = 0
			f.Round++
			f.welcome()
		}
		who := f.Order[f.Place]
		if fighter := &f.Fighters[who]; fighter.Fate == Up && (f.Round > 1 || !fighter.Is(Surprised)) {
			return who
		}
		if f.up+f.coming == 0 {
			return who
		}
	}
}
