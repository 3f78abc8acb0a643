package fight

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
)

// split returns how an effect changed its path, and by or to what.
func (e effect) split() (sheet.Operator, string) {
	for _, op := range []sheet.Operator{sheet.Add, sheet.Take} {
		if value, found := strings.CutPrefix(e.Value, op.String()); found {
			return op, value
		}
	}
	return sheet.Assign, e.Value
}

func (e effect) assigns() bool {
	op, _ := e.split()
	return op == sheet.Assign
}

// change words an effect without its owner, as in "str += 4".
func (e effect) change() string {
	op, value := e.split()
	return e.Keys + " " + op.String() + " " + value
}

func (e effect) String() string { return e.Owner + "." + e.change() }

func (m moment) until() string { return fmt.Sprintf("until %s's turn in round %d", m.Turn, m.Round) }

// recordEffect records a change as an effect, so that it can lapse. A lasting = ends the effects on its path instead.
func (t *table) recordEffect(c sheet.Change, rounds int) {
	target := t.targetOf(c)
	if t.firstKey(c) == nil {
		return
	}
	owners := slices.DeleteFunc(slices.Clone(t.names), func(name string) bool { return !target.Covers(name) })
	if len(owners) == 0 {
		owners = []string{target.Section}
	}
	after := t.written
	if changed, err := t.written.With(c); err == nil { // a mistake is reported when it is applied
		after = changed
	}
	for _, owner := range owners {
		previous, keys := t.written.Value(owner, target.Keys)
		e := effect{Owner: owner, Keys: keys, Value: spelling.Safe(c.Text), Previous: previous.Clone(), moment: t.after(rounds)}
		switch {
		case rounds == 0 && c.Operator == sheet.Assign:
			isReplaced := func(old effect) bool { return old.path() == e.path() }
			t.record.Effects = slices.DeleteFunc(t.record.Effects, isReplaced)
		case rounds == 0:
		case c.Operator == sheet.Assign:
			t.record.Effects = append(t.record.Effects, e)
		default:
			now, _ := after.Value(owner, target.Keys)
			t.recordAdjustment(e, c.Operator, now)
		}
	}
}

// recordAdjustment keeps a += or a -=, which has turned e.Previous into now.
func (t *table) recordAdjustment(e effect, op sheet.Operator, now *tree.Node) {
	was := e.Previous
	e.Value, e.Previous = op.String()+e.Value, nil
	if !now.Is(tree.List) {
		t.record.Effects = append(t.record.Effects, e)
		return
	}
	e.Previous = tree.NewList(sheet.Without(was.Each(), now.Items)...)
	if len(e.Previous.Items) > 0 || len(was.Each()) != len(now.Items) {
		t.record.Effects = append(t.record.Effects, e)
		return
	}
	for i, old := range t.record.Effects { // the list has not changed, so at most a spell is renewed
		if old.path() == e.path() && spelling.Same(old.Value, e.Value) && old.Round <= e.Round {
			t.record.Effects[i].moment = e.moment
		}
	}
}

// after returns the start of the actor's turn, so many rounds from now.
func (t *table) after(rounds int) moment { return moment{t.Round + rounds, t.names[t.Actor]} }

// lapse takes back the effects whose time has come.
func (t *table) lapse() error {
	return t.endEffects(func(e effect) bool { return t.HasCome(e.Round, t.placeOf(e)) })
}

// placeOf returns the place in the order at whose turn an effect lapses.
func (t *table) placeOf(e effect) int { return slices.Index(t.Order, t.index(e.Turn)) }

// lapseAll takes back every effect in its turn, and returns the stages that this makes of the rest of the fight.
// ready is called on the fight of each stage.
func (t *table) lapseAll(ready func()) (stages []*arena.Stage, err error) {
	t.Attack.Log = new(combat.Log) // which nobody reads
	byTime := func(a, b effect) int { return cmp.Or(a.Round-b.Round, t.placeOf(a)-t.placeOf(b)) }
	for len(t.record.Effects) > 0 {
		before := t.Fight
		first := slices.MinFunc(t.record.Effects, byTime)
		if err := t.endEffects(func(e effect) bool { return byTime(e, first) == 0 }); err != nil {
			return nil, err
		}
		ready()
		stages = append(stages, arena.NewStage(first.Round, t.placeOf(first), before, t.Fight))
	}
	return stages, nil
}

// endEffects ends some effects, the latest first.
func (t *table) endEffects(ends func(effect) bool) error {
	if !slices.ContainsFunc(t.record.Effects, ends) {
		return nil
	}
	turn := t.Turn // of which the record does not keep all
	if err := t.reload(); err != nil {
		return err
	}
	for i := len(t.record.Effects) - 1; i >= 0; i-- {
		e := t.record.Effects[i]
		if !ends(e) {
			continue
		}
		t.record.Effects = slices.Delete(t.record.Effects, i, i+1)
		before := *t
		if err := t.undoEffect(e, t.record.Effects[i:]); err != nil {
			*t = before
			t.say("", "%s should lapse, but stays, as the old value no longer fits: %v", e, fault.Plain(err))
			continue
		}
		t.say("", "%s lapses", e)
		t.sayConsequences(before.Fight)
	}
	t.Turn = turn
	return nil
}

// undoEffect takes an effect off the sheet. If a later = overrides it, the sheet stays as it is,
// and the effect is taken off the value that the later one will go back to.
func (t *table) undoEffect(e effect, later []effect) error {
	keys := strings.Split(e.Keys, ".")
	overriding := slices.IndexFunc(later, func(l effect) bool { return l.path() == e.path() && l.assigns() })
	if overriding < 0 {
		now, _ := t.written.Value(e.Owner, keys)
		return t.changeAndFollow(e.reverse(now))
	}
	hidden := later[overriding].Previous
	uncovered, err := t.written.With(e.replace(hidden)...)
	if err == nil {
		uncovered, err = uncovered.With(e.reverse(hidden)...)
	}
	if err == nil {
		later[overriding].Previous, _ = uncovered.Value(e.Owner, keys)
	}
	return err
}

// replace returns the changes that put a value in the place of all that is at an effect's path.
func (e effect) replace(value *tree.Node) []sheet.Change {
	return []sheet.Change{{Path: e.path()}, {Path: e.path(), Value: value}}
}

// reverse returns the changes that take an effect back from the value that its path has now.
// What has happened to a number meanwhile, such as wear, stays.
func (e effect) reverse(now *tree.Node) []sheet.Change {
	op, value := e.split()
	if op == sheet.Assign {
		given, err := spelling.Whole(value, -MaxAmount, MaxAmount)
		if err != nil || !e.Previous.Is(tree.Number) || !now.Is(tree.Number) {
			return e.replace(e.Previous)
		}
		return e.replace(tree.NewInt(max(e.Previous.Int()+now.Int()-given, min(e.Previous.Int(), 0))))
	}
	opposite, _ := sheet.NewChange(e.path(), sheet.Take, value, fault.Place{}) // it has been read before
	opposite.Lenient = true
	switch {
	case e.Previous.Is(tree.List) && op == sheet.Add:
		return []sheet.Change{opposite, {Path: e.path(), Operator: sheet.Add, Value: e.Previous}}
	case op == sheet.Take:
		opposite.Operator, opposite.Value = sheet.Add, cmp.Or(e.Previous, opposite.Value)
	}
	return []sheet.Change{opposite}
}
