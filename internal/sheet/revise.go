package sheet

import (
	"slices"
	"strings"

	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/tree"
)

// maxEdits limits the changes of one run, where one to every fighter counts once for each.
const maxEdits = 100_000

// With returns the sheet with some changes, made in order. It reports the mistakes of them all.
func (s *Sheet) With(changes ...Change) (*Sheet, error) {
	copied := *s
	copied.run, copied.fighters = nil, slices.Clone(s.fighters)
	r := &revision{Sheet: &copied, made: map[string][]itemChange{}}
	var problems fault.List
	for _, c := range changes {
		problems.Merge(c.At, r.change(c))
		if r.edits > maxEdits {
			problems.Add(c.At, "", "more than the limit of %d changes to single fighters; make fewer", maxEdits)
		}
		if problems.Full() || r.edits > maxEdits {
			break
		}
	}
	if problems.Count() > 0 {
		return nil, problems.Err()
	}
	return r.Sheet, nil
}

// A revision is a copy of a sheet that is being changed.
type revision struct {
	*Sheet
	names *nameIndex              // nil once a name, a side or a count may have changed
	made  map[string][]itemChange // by fighter
	edits int

	traitsVary bool
}

func (r *revision) change(c Change) error {
	if r.names == nil {
		r.names = r.nameIndex()
	}
	t, err := r.names.locate(c.Path)
	if err != nil {
		return err
	}
	if last := c.Path[len(c.Path)-1:]; len(t.Keys) > 0 && strings.ContainsAny(last, "*/+-:<>!~^%") {
		return fault.New("%s= is no way to change a value; use =, += or -=", last)
	}
	if c.Operator != Assign && c.Value == nil {
		return fault.New("%s needs a value after it, as in Knight.hp%[1]s5", c.Operator)
	}
	e := r.editor(c)
	e.traitsVary = r.traitsVary
	if key := r.Key(t); c.Final && key != nil && key.Type == schema.Trait {
		r.traitsVary = true
	}
	switch t.Section {
	case "options":
		return e.putIn(&r.options, r.System.Options, t.Keys)
	case "situation":
		return e.putIn(&r.situation, r.System.Situation, t.Keys)
	case houseRules:
		if passOver, err := r.checkOrder(entry{}, t, c); passOver || err != nil {
			return err
		}
		return e.putIn(&r.houseRules, r.Key(Target{Section: houseRules}), t.Keys)
	case "map":
		ground, err := putMap(r.mapNode, t.Keys, c)
		if err == nil {
			r.mapNode = ground
		}
		return err
	}
	return r.changeFighters(t, e)
}

func (r *revision) changeFighters(t Target, e editor) error {
	if single := r.withCountSplit(t.Section); len(single) != len(r.fighters) {
		r.fighters, r.names = single, nil
		r.edits += len(single)
	}
	if r.canRename(t) {
		r.names = nil
		r.edits += len(r.fighters)
	}
	for i, f := range r.fighters {
		if !t.Covers(f.name()) {
			continue
		}
		r.edits++
		passOver, err := r.checkOrder(f, t, e.Change)
		if err != nil {
			return err
		}
		if passOver {
			continue
		}
		changed, err := r.putFighter(f.Node, t.Keys, e)
		if err != nil {
			return err
		}
		r.fighters[i].Node = changed
	}
	return nil
}

// canRename reports whether a change to a target can change what fighters and sides are called.
func (s *Sheet) canRename(t Target) bool {
	key := s.Key(t)
	return len(t.Keys) == 0 || key != nil && slices.Contains([]string{"name", "side", "count"}, key.Name)
}

func (s *Sheet) putFighter(f *tree.Node, keys []string, e editor) (*tree.Node, error) {
	if len(keys) > 0 {
		f = joinTraits(f, s.System.Fighter.Child(keys[0]))
	}
	changed, err := e.put(s.System.Fighter, f, nil, keys)
	if err != nil || len(keys) != 1 || e.Operator != Assign {
		return changed, err
	}
	k := s.System.Fighter.Child(keys[0])
	if k == nil || k.Shelf != "weapons" || k.List {
		return changed, nil
	}
	spares, held := slices.Clone(schema.Items(f.Get("weapons"))), f.Get(k.Name)
	if spare := spareNamed(s, f, e.Value); spare >= 0 {
		changed.Set(k.Name, spares[spare])
		spares = slices.Delete(spares, spare, spare+1)
		if k.Name == "weapon" {
			changed.Set("attacks", nil) // a creature's attacks would take its place
		}
	}
	if e.Stow && s.System.Fighter.Child("weapons") != nil && (e.Value == nil || e.Value.IsScalar()) {
		if !held.IsEmpty() {
			spares = append(spares, held)
		}
		changed.Set("weapons", tree.NewList(spares...))
	}
	return changed, nil
}

// spareNamed returns the index of the fighter's spare weapon that name stands for, or -1.
func spareNamed(s *Sheet, f, name *tree.Node) int {
	spares := s.System.Fighter.Child("weapons")
	if spares == nil || !name.IsScalar() {
		return -1
	}
	return slices.IndexFunc(schema.Items(f.Get("weapons")), func(spare *tree.Node) bool {
		return sameName(s.catalog, spares, nameOf(spares, spare), name.Text)
	})
}
