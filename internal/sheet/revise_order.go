package sheet

import (
	"slices"

	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/tree"
)

// This file keeps a later change to an item from undoing an earlier one in silence.

// An itemChange is a change to one of a fighter's items, which a later change must not undo.
type itemChange struct {
	Change
	item   string
	inside bool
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
