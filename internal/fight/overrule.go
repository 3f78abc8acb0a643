package fight

import (
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/trait"
)

// This file has the changes that hold for one attack.

// checkOverrule refuses changes for one attack to what that attack can itself change.
func (t *table) checkOverrule(sets []string) error {
	changes, err := t.readChanges(setOption.At, sets)
	if err != nil {
		return err
	}
	for _, set := range changes {
		if key := t.firstKey(set); key != nil && t.attackChanges(key) {
			return fault.New("an attack can change %s, so it cannot be set for one attack alone; "+
				"set %s in the fight first", key.Name, set)
		}
	}
	return nil
}

// attackChanges reports whether an attack can change a key of a fighter's sheet.
func (t *table) attackChanges(key *schema.Key) bool {
	if drainer, drains := t.Rules.(combat.AbilityRules); drains && key.Name == drainer.DrainKey() {
		return true
	}
	return key.Type == schema.Item || slices.Contains([]string{"wounds", "position", "marks"}, key.Name)
}

// overruled plays an attack on a sheet with some changes, and then goes on without them.
func (t *table) overruled(sets []string, play func() error) error {
	if len(sets) == 0 {
		return play()
	}
	lasting, before := t.currentSheet(), slices.Clone(t.Fighters)
	if err := t.overrule(sets); err != nil {
		return err
	}
	if err := play(); err != nil {
		return err
	}
	for who := 0; t.HasGuards() && who < len(before); who++ {
		t.Fighters[who].Stance = before[who].Stance
	}
	t.checked = lasting
	return t.editSheet(nil)
}

// overrule changes the sheet in a way that must not be stored.
func (t *table) overrule(sets []string) error {
	if len(sets) == 0 {
		return nil
	}
	changes, err := t.readChanges(setOption.At, sets)
	if err == nil {
		err = t.editSheet(nil)
	}
	if err == nil {
		err = t.changeAndRedeclare(changes)
	}
	return err
}

// liftSituation takes back what the sheet's situation said about a defender, and keeps what the attack added.
func (t *table) liftSituation(now, before, situated *combat.Status) {
	for _, mark := range t.System.Marks() {
		now.SetCount(mark, before.Count(mark)+max(now.Count(mark)-situated.Count(mark), 0))
	}
}

// A choiceSet is a change to the tactic for a trait's choice.
type choiceSet struct {
	sheet.Change
	*combat.Decision
}

func isForTheTurn(set choiceSet) bool { return set.Each == trait.EachTurn }

// choicesSet returns those of some changes, which have been read before, that set a trait's choice (T8).
func (t *table) choicesSet(sets []string) (found []choiceSet) {
	changes, _ := t.readChanges(setOption.At, sets)
	for _, c := range changes {
		target := t.targetOf(c)
		who := slices.IndexFunc(t.names, target.Covers)
		if target.Covers(t.names[t.Actor]) {
			who = t.Actor
		}
		if who < 0 || len(target.Keys) == 0 {
			continue
		}
		status := &t.Fighters[who].Status
		for kind := combat.FirstTrait; kind < t.Kinds(status); kind++ {
			if d := t.Decision(status, kind); spelling.Same(target.Keys[len(target.Keys)-1], d.Name) {
				found = append(found, choiceSet{c, d})
			}
		}
	}
	return found
}
