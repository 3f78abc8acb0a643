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
	names *directory              // nil once a name, a side or a count may have changed
	made  map[string][]itemChange // by fighter
	edits int

	traitsVary bool
}

// An itemChange is a change to one of a fighter's items, which a later change must not undo.
type itemChange struct {
	Change
	item   string
	inside bool
}

func (r *revision) change(c Change) error {
	if r.names == nil {
		r.names = r.directory()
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
		ground, err := putGround(r.ground, t.Keys, c)
		if err == nil {
			r.ground = ground
		}
		return err
	}
	return r.changeFighters(t, e)
}

func (r *revision) changeFighters(t Target, e editor) error {
	if single := r.single(t.Section); len(single) != len(r.fighters) {
		r.fighters, r.names = single, nil
		r.edits += len(single)
	}
	if r.bearsOnNames(t) {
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

// bearsOnNames reports whether a change to a target can change what fighters and sides are called.
func (s *Sheet) bearsOnNames(t Target) bool {
	key := s.Key(t)
	return len(t.Keys) == 0 || key != nil && slices.Contains([]string{"name", "side", "count"}, key.Name)
}

// checkOrder refuses to replace an item that an earlier change went into, as that change would be lost.
// It reports whether this change goes into an item that is gone for good.
func (r *revision) checkOrder(f entry, t Target, c Change) (passOver bool, err error) {
	item, within := r.itemOf(t)
	if item == "" {
		return false, nil
	}
	key, replaces := r.Key(t), r.Replaces(t, c)
	staysAnyway := key != nil && key.Skill
	for _, earlier := range slices.Concat(r.made[f.group], r.made[f.name()]) {
		switch {
		case earlier.item != item:
		case replaces && earlier.inside && !c.Stow:
			return false, fault.New("%s replaces the whole %s, and so would undo %s; replace the item first",
				c, item, earlier.Change)
		case len(within) > 0 && !earlier.inside:
			return true, nil
		}
	}
	removes := replaces && c.Final && c.Value.IsNone()
	inside := !replaces && !staysAnyway
	made := r.made[f.name()]
	if replaces || inside { // only the last matters
		made = slices.DeleteFunc(made, func(earlier itemChange) bool { return earlier.item == item })
	}
	if removes || inside {
		made = append(made, itemChange{c, item, inside})
	}
	r.made[f.name()] = made
	return false, nil
}

// itemOf returns the item or the list of traits that a target is in, or "", and the keys that lead on from there.
func (s *Sheet) itemOf(t Target) (item string, within []string) {
	if t.Section == houseRules {
		return "list of house rules", t.Keys
	}
	switch k := s.Key(Target{Section: t.Section, Keys: t.Keys[:min(len(t.Keys), 1)]}); {
	case k != nil && k.Type == schema.Item:
		return k.Name, t.Keys[1:]
	case k != nil && k.Type == schema.Trait:
		return "list of traits", t.Keys[1:]
	}
	return "", nil
}

// Replaces reports whether a change puts another item or list of traits, or none,
// in the place of the one that is there.
func (s *Sheet) Replaces(t Target, c Change) bool {
	item, within := s.itemOf(t)
	if c.Operator != Assign || item == "" || len(within) > 0 {
		return false
	}
	key := s.Key(t)
	return key.Type == schema.Trait || !c.Value.Is(tree.Map) || isWholeItem(key, keysOf(key, c.Value))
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

// Misspelled reports the keys and values that cannot be read.
// Unlike [Sheet.Check], it lets pass what is well written and only breaks a rule.
func (s *Sheet) Misspelled() error {
	c := s.checker()
	c.Problems.Merge(s.at, s.unread)
	c.Check(s.System.Options, s.options, "options")
	c.Check(s.System.Situation, s.situation, "situation")
	s.misspelledTraits(s.houseRules, s.Key(Target{Section: houseRules}), houseRules, &c.Problems)
	for _, f := range s.fighters {
		s.misspelledTraits(c.Check(s.System.Fighter, f.Node, f.name()), s.System.Fighter, f.name(), &c.Problems)
	}
	return c.Problems.Err()
}
