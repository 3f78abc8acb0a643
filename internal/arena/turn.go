package arena

import (
	"fmt"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
)

// EndTurn passes the turn to the next fighter who is up, unless the fight is decided.
func (f *Fight) EndTurn() {
	actor := &f.Fighters[f.Actor]
	if actor.Is(combat.Reloading) {
		f.noteActivity()
	}
	f.Cast.EndTurn(&actor.Status)
	if brief := f.Lasting(combat.UntilTurnEnds); brief != nil {
		for _, who := range f.touched {
			f.Fighters[who].ClearAll(brief)
		}
	}
	if !f.Duel {
		f.touched = f.touched[:0]
		f.Course.restart()
	}
	if !f.Active && f.coming == 0 {
		f.Quiet++
	}
	if !f.Decided() {
		f.beginTurn()
	}
}

func (f *Fight) beginFirstTurn() {
	f.Round, f.Place = 0, len(f.Order)-1
	f.beginTurn()
}

func (f *Fight) beginTurn() {
	who, hasRisen := f.nextActor()
	f.Turn = Turn{Actor: who, Quiet: f.Quiet}
	if hasRisen {
		f.Phase = Triggered // those that brought them round have run
	}
	f.BeginTurn(&f.Fighters[who].Status)
	f.Fighters[who].FreeAttacks = 0
	f.router.forget()
	if f.Attack.Log != nil {
		f.Attack.Log.Head(fmt.Sprintf("Round %d: %s's turn", f.Round, f.Profiles[who].Name))
	}
}

// nextActor goes on in the order to somebody who has a turn. The surprised have none in round 1 (G10).
func (f *Fight) nextActor() (_ int, hasRisen bool) {
	for {
		f.Place++
		if f.Place == len(f.Order) {
			f.Place = 0
			f.Round++
			f.admitArrivals()
		}
		who := f.Order[f.Place]
		fighter := &f.Fighters[who]
		if f.Timers() != nil {
			f.tick()
		}
		wasOut := fighter.Fate == engine.Out
		if wasOut {
			f.passTurn(who)
		}
		if fighter.IsUp() && (f.Round > 1 || !fighter.Is(combat.Surprised)) || f.up+f.coming == 0 {
			return who, wasOut
		}
	}
}

// tick ends the marks whose time is up, as anybody's turn comes (A2).
func (f *Fight) tick() {
	for who := range f.Fighters {
		if fighter := &f.Fighters[who]; fighter.IsAny(f.Timers()) {
			partner := f.Partner(who)
			f.Tick(&fighter.Status, func(mark *combat.Counter) {
				if mark.Lasts == combat.UntilParted {
					f.Part(who, partner)
				}
				if f.Attack.Log != nil && !f.IsDead(&fighter.Fighter) {
					f.Attack.Log.Add("A2", fmt.Sprintf("%s: %s lapses", f.name(who), mark.Name))
				}
			})
		}
	}
}

// noteActivity starts the count towards a standoff again.
func (f *Fight) noteActivity() {
	f.Active = true
	f.Quiet = 0
}

// RunTurnTriggers runs the triggers that begin the actor's turn (T6).
func (f *Fight) RunTurnTriggers() {
	who, actor := f.Actor, &f.Fighters[f.Actor]
	f.Phase = Triggered
	if !f.Attack.HasTurnTrigger(who, &actor.Fighter) {
		return
	}
	f.Face(who).RunTurnTriggers()
	if f.Attack.TriggerHurt {
		f.noteActivity()
	}
	if !actor.IsUp() {
		f.leave(who)
	}
}

// openTurn lets the actor announce a stance, unless they can do nothing (A7).
func (f *Fight) openTurn(c engine.Chooser) {
	f.Phase = Underway
	switch {
	case f.CannotAct():
		if f.Attack.Log != nil {
			f.log("A7", f.Actor, "can do nothing while "+f.describeMarks(f.Actor, combat.Acts))
		}
	case f.System.StanceEachTurn:
		f.chooseStance(c, f.Actor)
	}
}

// CannotAct reports whether traits or marks leave the actor nothing to do (A7).
func (f *Fight) CannotAct() bool {
	return f.Attack.Changeable.Has(combat.Acts) && f.IsHelpless(f.Actor)
}

// ChooseForTurn makes the actor's choices for the turn, if they have an attack to make (T8).
func (f *Fight) ChooseForTurn(c engine.Chooser) {
	f.HasChosen = true
	if !f.HasTraitChoices() || f.Kinds(&f.Fighters[f.Actor].Status) == combat.FirstTrait {
		return
	}
	f.PayOwed()
	if f.AttacksLeft() > 0 {
		f.Face(f.Actor).ChooseForTurn(c)
	}
}

// PayOwed skips the actor's next attack if they have lost it, and reports whether it did.
func (f *Fight) PayOwed() (paid bool) {
	actor := &f.Fighters[f.Actor]
	if !actor.Is(combat.OwesAttack) || f.AttacksLeft() == 0 {
		return false
	}
	actor.Clear(combat.OwesAttack)
	f.Made++
	f.Active = true
	f.log(f.System.LossRule, f.Actor, "loses this attack")
	return true
}

// AttacksOf returns how many attacks a fighter has in a whole turn, whatever their stance.
func (f *Fight) AttacksOf(who int) int { return f.Attack.AttacksOf(who, &f.Fighters[who].Fighter) }

// AttacksLeft returns how many more attacks the actor can make in this turn.
func (f *Fight) AttacksLeft() int { return f.attacksLeftOf(&f.Fighters[f.Actor].Fighter, f.Pace) }

// attacksLeftOf is AttacksLeft for the actor as a plan would leave them.
func (f *Fight) attacksLeftOf(actor *engine.Fighter, pace engine.Pace) int {
	if f.Cut || f.HasWalkedDouble() {
		return 0
	}
	return max(f.Attack.Allowed(f.Actor, actor, pace)-f.Made, 0)
}

// IsHelpless reports whether a fighter who is up can neither attack nor move.
func (f *Fight) IsHelpless(who int) bool { return f.Attack.IsInert(who, &f.Fighters[who].Fighter) }

// Reach returns how far a fighter's nth attack carries.
func (f *Fight) Reach(who, n int) combat.Reach {
	return f.Attack.ReachOf(who, &f.Fighters[who].Fighter, n)
}

// NextReach returns how far the actor's next attack carries, unless it is thrown.
func (f *Fight) NextReach() combat.Reach { return f.Reach(f.Actor, f.Made+1) }

func (f *Fight) nextIsRanged() bool {
	return f.Action == Throw || f.Attack.Shoots(f.Actor, &f.Fighters[f.Actor].Fighter, f.Made+1)
}
