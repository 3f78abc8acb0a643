package combat

import (
	"fmt"

	"example.com/riposte/internal/grid"
)

// Step plays a fight that is not over up to its next decision: it declares one stance,
// or resolves one attack with the choices before it. The solver branches it, and the
// simulation calls it in a loop. A saved fight calls its parts, as people direct.
func (f *Fight) Step() {
	who := int(f.Actor)
	if f.Undeclared > 0 {
		f.declare(who)
		return
	}
	if f.Fresh {
		f.Fresh = false
		if f.Fighters[who].HP < f.Profiles[who].FleeBelow {
			f.Flee(who)
			f.EndTurn()
			return
		}
		if f.System.StanceEachTurn {
			f.chooseStance(who)
			if f.AttacksLeft() == 0 {
				f.EndTurn()
			}
			return
		}
		if f.Made > 0 && f.AttacksLeft() == 0 {
			f.EndTurn()
			return
		}
	}
	target := 1 - who
	if !f.Duel {
		if target = f.approach(who); target == Nobody {
			f.EndTurn()
			return
		}
	}
	f.Aim(who, target, int(f.Made)+1)
	f.Decide()
	f.Strike(nil)
	if f.Fighters[who].Fate != Up || f.AttacksLeft() == 0 {
		f.EndTurn()
	}
}

// declare lets each duelist in order settle a stance for the whole duel.
func (f *Fight) declare(who int) {
	f.chooseStance(who)
	f.Actor = int32(1 - who)
	if f.Undeclared--; f.Undeclared == 0 {
		f.Round, f.Place = 0, len(f.Order)-1
		f.beginTurn()
	}
}

// Stances returns the stances that a fighter can take where they stand.
func (f *Fight) Stances(who int) Menu {
	open, _ := f.spaces(who, f.Fighters[who].engaged)
	return f.Rules.Stances(f.X.Menu(1<<len(f.System.Stance.Choices)-1), who, &f.Fighters[who].Status, open)
}

func (f *Fight) chooseStance(who int) {
	if wanted := f.Stances(who).Wanted; wanted.single() {
		f.SetStance(who, wanted.First())
	} else {
		f.SetStance(who, f.ask(Stance, who, wanted))
	}
}

// SetStance announces a stance.
func (f *Fight) SetStance(who int, c Choice) {
	f.Fighters[who].Stance = c
	if stance := &f.System.Stance; f.X.Log != nil {
		f.tell(stance.Rule, who, "%s's "+stance.Name+": "+stance.Word(c))
	}
}

func (f *Fight) ask(kind Kind, who int, among Set) Choice {
	f.options = among.Append(f.options[:0])
	return f.Policy.Choose(f, Question{kind, who, f.options})
}

// Flee takes a fighter out of the fight, but not among the fallen (G1).
func (f *Fight) Flee(who int) {
	f.Fighters[who].Fate, f.Active, f.Quiet = Fled, true, 0
	f.tell("G1", who, "%s flees")
	f.leave(who)
}

// AllLost is the number of attacks made once the rest are lost.
const AllLost = 1000

// Allowed returns how many attacks a fighter can make in this turn in all.
func (f *Fight) Allowed(who int) int {
	attacks := f.Rules.Attacks(who, &f.Fighters[who].Status)
	if f.Walked > 1 && who == int(f.Actor) {
		return min(attacks, 1) // G4
	}
	return attacks
}

// AttacksLeft returns how many more attacks the actor can make in this turn.
func (f *Fight) AttacksLeft() int { return max(f.Allowed(int(f.Actor))-int(f.Made), 0) }

// Aim sets up the exchange for an attacker's nth attack, from where everybody stands.
func (f *Fight) Aim(attacker, defender, n int) *Exchange {
	x := &f.X
	x.Attacker, x.Defender, x.A, x.D = attacker, defender, &f.Fighters[attacker], &f.Fighters[defender]
	x.Scene = Scene{} // in place: a literal would be built aside and copied
	x.Outcome = Outcome{}
	x.Number, x.Open = n, f.Ground.Open
	if !f.Duel {
		f.survey(x)
	}
	return x
}

// Decide asks for the attacker's choice, and then for the defender's.
func (f *Fight) Decide() {
	x := &f.X
	lo, hi := f.Rules.Offenses(x)
	if x.Offense = lo; lo < hi {
		f.options = f.options[:0]
		for c := lo; c <= hi; c++ {
			f.options = append(f.options, c)
		}
		x.Offense = f.Policy.Choose(f, Question{Offense, x.Attacker, f.options})
	}
	wanted := f.Rules.Defenses(x).Wanted
	if x.Defense = wanted.First(); !wanted.single() {
		x.Defense = f.ask(Defense, x.Defender, wanted)
	}
}

// Strike resolves the exchange that was aimed and decided.
// A defender who retreats goes to the cell given, or if it is nil to the best one.
func (f *Fight) Strike(retreat *grid.Cell) {
	x := &f.X
	if x.Log != nil {
		f.tellAttack()
	}
	f.Rules.Attack(x)
	f.Attacks++
	x.A.Dealt += x.Damage
	x.D.Dealt += x.Counter
	if x.Attacker == int(f.Actor) {
		f.Active, f.Quiet = true, 0
		if f.Made++; x.EndsTurn {
			f.Made = AllLost
		}
	}
	if !f.Duel {
		f.press(x)
	}
	if x.Events&DefenderOut != 0 {
		f.leave(x.Defender)
	}
	if x.Events&AttackerOut != 0 {
		f.leave(x.Attacker)
	}
	if x.Motion != Stay && f.Map != nil && x.Events&(DefenderOut|AttackerOut) == 0 {
		f.displace(x, retreat)
	}
}

func (f *Fight) tellAttack() {
	x := &f.X
	x.names = [2]string{f.Profiles[x.Attacker].Name, f.Profiles[x.Defender].Name}
	x.Log.Head(fmt.Sprintf("%s attacks %s (defense: %s)", x.names[0], x.names[1], f.System.Defense.Word(x.Defense)))
}

// EndTurn passes the turn to the next fighter who is up, unless the fight is decided.
func (f *Fight) EndTurn() {
	if f.lapses.atTurnEnd != 0 && f.X.D != nil {
		f.X.A.Clear(f.lapses.atTurnEnd)
		f.X.D.Clear(f.lapses.atTurnEnd)
	}
	for _, t := range f.lapses.countdowns {
		if left := &f.Fighters[f.Actor].Tally[t]; *left > 0 {
			*left--
		}
	}
	if !f.Active {
		f.Quiet++
	}
	if !f.Decided() {
		f.beginTurn()
	}
}

// beginTurn refreshes the next fighter's parries and dodges (G1), and collects an attack that they owe.
func (f *Fight) beginTurn() {
	for range f.Order {
		if f.Place++; f.Place == len(f.Order) {
			f.Place = 0
			f.Round++
		}
		if f.Fighters[f.Order[f.Place]].Fate == Up {
			break
		}
	}
	who := f.Order[f.Place]
	f.Actor, f.Made, f.Walked, f.Fresh, f.Active = int32(who), 0, 0, true, false
	actor := &f.Fighters[who]
	actor.Clear(f.lapses.atOwnTurn)
	for _, t := range f.lapses.tallies {
		actor.Tally[t] = 0
	}
	if f.System.StanceEachTurn {
		actor.Stance = 0
	}
	if actor.Is(OwesAttack) {
		actor.Clear(OwesAttack)
		f.Made, f.Active = 1, true
	}
	if f.X.Log != nil {
		f.tellTurn()
	}
}

func (f *Fight) tellTurn() {
	f.X.Log.Head(fmt.Sprintf("Round %d: %s's turn", f.Round, f.Profiles[f.Actor].Name))
	if f.Made > 0 {
		f.tell("", int(f.Actor), "%s loses this attack ("+f.System.LossRule+")")
	}
}
