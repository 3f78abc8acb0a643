package fight

import (
	"fmt"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/spelling"
)

func (t *table) next() error {
	if t.over() {
		return overError("no next turn")
	}
	if s := t.waitingStrike(); s != nil {
		t.say("T6", "%s does not take the extra attack", s.By)
	}
	t.forgoFreeAttacks()
	t.EndTurn()
	return t.openTurn()
}

// openTurn does what happens by itself as a turn begins. If that fells the fighter, the next turn begins.
func (t *table) openTurn() error {
	t.record.Turn.Others = nil
	for !t.Decided() && t.Phase == arena.Opening {
		if err := t.lapse(); err != nil {
			return err
		}
		t.runTriggers()
	}
	if t.Decided() {
		return nil
	}
	t.usualStance()
	if !t.System.StanceEachTurn {
		t.PayOwed()
	}
	return nil
}

// runTriggers runs those that begin the turn, and ends it if the fighter is not up.
func (t *table) runTriggers() {
	if t.Fighters[t.Actor].IsUp() {
		t.RunTurnTriggers()
	}
	if !t.Fighters[t.Actor].IsUp() {
		t.EndTurn()
	}
}

// usualStance gives the actor the stance that their tactics ask for, until they announce another.
func (t *table) usualStance() {
	if who := t.Actor; t.System.StanceEachTurn {
		if usual := t.Stances(who).Wanted.First(); usual != t.Fighters[who].Stance {
			t.SetStance(who, usual)
		}
	}
}

func (t *table) announceStance(word string) error {
	stance, who := t.System.Stance, t.Actor
	if stance.Choices == nil {
		return fault.New("%s has no stances or guards: the defender chooses before each attack, with %s",
			t.System.Name, fault.Option("defense"))
	}
	i := t.System.Fighter.Choose(word, stance.Choices)
	if i < 0 {
		return fault.New("there is no %s %.40q; %s", stance.Name, word, spelling.Suggest(word, stance.Choices))
	}
	choice, menu := combat.Choice(i), t.Stances(who)
	if !menu.Legal.Has(choice) {
		why := fmt.Sprintf("%s cannot take the %s %s: %s",
			t.names[who], stance.Name, stance.Word(choice), menu.Why(choice))
		if !t.forced || !t.System.StanceEachTurn { // no force can raise a shield that is not there
			return fault.New("%s; take %s", why, spelling.List(stance.Words(menu.Legal), "or"))
		}
		t.sayForced("", why)
	}
	if t.System.StanceEachTurn {
		if t.Made > 0 || t.Walked > 0 {
			err := t.refuseUnlessForced(
				objection(stance.Rule, "a stance is announced at the start of a turn, and %s has acted", t.names[who]))
			if err != nil {
				return err
			}
		}
		t.Phase = arena.Underway
	}
	t.SetStance(who, choice)
	return nil
}
