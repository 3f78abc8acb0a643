package fight

import (
	"slices"
	"strings"

	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
)

// lapse takes back the effects whose time has come.
func (t *table) lapse() {
	t.takeBack(func(e effect) bool {
		return t.Round > e.Round || t.Round == e.Round && t.Place >= slices.Index(t.Order, t.index(e.Turn))
	})
}

// takeBack ends some effects, the latest first.
func (t *table) takeBack(ends func(effect) bool) {
	for i, e := range slices.Backward(slices.Clone(t.record.Effects)) {
		if !ends(e) {
			continue
		}
		effects := slices.Delete(t.record.Effects, i, i+1)
		t.record.Effects = effects
		before := *t
		if later := slices.IndexFunc(effects[i:], func(l effect) bool { return l.path() == e.path() }); later >= 0 {
			effects[i+later].Previous = e.Previous // that one still holds, and now has this to go back to
		} else if err := t.change(sheet.Change{Path: e.path()}, sheet.Change{Path: e.path(), Value: t.restored(e)}); err != nil {
			*t = before
			t.say("", "%s = %s should lapse, but stays, as the old value no longer fits: %v", e.path(), e.Value, err)
			continue
		}
		t.say("", "%s = %s lapses", e.path(), e.Value)
	}
}

// restored returns what an effect goes back to. Wear that a number has taken meanwhile stays.
func (t *table) restored(e effect) *tree.Node {
	who := t.index(e.Owner)
	given, err := spelling.Whole(e.Value, -MaxAmount, MaxAmount)
	if who < 0 || err != nil || !e.Previous.Is(tree.Number) {
		return e.Previous
	}
	now, _ := lookUp(t.System.Fighter, t.checked.Fighters[who], strings.Split(e.Keys, "."))
	if !now.Is(tree.Number) || now.Int() == given {
		return e.Previous
	}
	return tree.NewInt(max(e.Previous.Int()+now.Int()-given, 0))
}
