package fight

import (
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/schema"
	"example.com/riposte/report"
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
func (t *table) overruled(sets []string, play func() (*report.Attack, error)) (*report.Attack, error) {
	if len(sets) == 0 {
		return play()
	}
	lasting, before := t.currentSheet(), slices.Clone(t.Fighters)
	if err := t.overrule(sets); err != nil {
		return nil, err
	}
	result, err := play()
	if err != nil {
		return nil, err
	}
	if t.HasGuards() {
		for who := range before {
			t.Fighters[who].Stance = before[who].Stance
		}
	}
	t.checked = lasting
	return result, t.reload()
}

// overrule changes the sheet in a way that must not be stored.
func (t *table) overrule(sets []string) error {
	if len(sets) == 0 {
		return nil
	}
	changes, err := t.readChanges(setOption.At, sets)
	if err == nil {
		err = t.reload()
	}
	if err == nil {
		err = t.changeAndFollow(changes)
	}
	return err
}

// undoSituation takes back what the sheet's situation said about a defender, and keeps what the attack added.
func (t *table) undoSituation(now, before, inSituation *combat.Status) {
	for _, mark := range t.System.Marks() {
		now.SetCount(mark, before.Count(mark)+max(now.Count(mark)-inSituation.Count(mark), 0))
	}
}
