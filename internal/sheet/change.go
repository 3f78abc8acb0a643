package sheet

import (
	"slices"
	"strings"

	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
)

// A Change gives a path such as Knight.shield.bf a value. A nil Value unsets it.
type Change struct {
	Path  string
	Value *tree.Node
	At    fault.Place
	Stow  bool // a weapon that is replaced joins the spares
}

// ParseChange reads PATH=VALUE. The flag that gave it is its place in messages.
func ParseChange(flag, text string) (Change, error) {
	path, value, ok := strings.Cut(text, "=")
	c := Change{Path: strings.TrimSpace(path), At: fault.Place{File: flag + " " + text}}
	if !ok || c.Path == "" {
		return c, fault.At(c.At, "write it as PATH=VALUE, as in Knight.hp=30")
	}
	switch value = strings.TrimSpace(value); {
	case value == "" || value == "unset" || value == "null":
	case strings.ContainsAny(value[:1], `[{"`):
		n, err := tree.Parse(value, c.At.File)
		if err != nil {
			return c, err
		}
		c.Value = n.Placed(c.At)
	default:
		c.Value = tree.NewText(value).Placed(c.At)
	}
	return c, nil
}

// Apply returns the sheet with a variant, unless it is "", and then with changes written as PATH=VALUE.
func (s *Sheet) Apply(variant string, sets []string) (*Sheet, error) {
	var problems fault.List
	if variant != "" {
		varied, err := s.Variant(variant)
		if problems.Merge(fault.Place{}, err); err == nil {
			s = varied
		}
	}
	for _, text := range sets {
		c, err := ParseChange("--set", text)
		changed := s
		if err == nil {
			changed, err = s.With(c)
		}
		if problems.Merge(c.At, err); err == nil {
			s = changed
		}
	}
	if problems.Count() > 0 {
		problems.Merge(s.at, s.unread)
	}
	return s, problems.Err()
}

// With returns the sheet with one change.
func (s *Sheet) With(c Change) (*Sheet, error) {
	changed := *s
	err := changed.change(c)
	if err != nil {
		var placed fault.List
		placed.Merge(c.At, err)
		return nil, placed.Err()
	}
	return &changed, nil
}

func (s *Sheet) change(c Change) (err error) {
	t, err := s.Locate(c.Path)
	if err != nil {
		return err
	}
	switch t.Section {
	case "options":
		s.options, err = put(s.System.Options, s.options, t.Keys, c)
	case "situation":
		s.situation, err = put(s.System.Situation, s.situation, t.Keys, c)
	case "map":
		s.ground, err = putGround(s.ground, t.Keys, c)
	default:
		s.fighters = s.single(t.Section)
		for i, e := range s.fighters {
			if err == nil && t.Covers(e.name()) {
				s.fighters[i].Node, err = s.putFighter(e.Node, t.Keys, c)
			}
		}
	}
	return err
}

func (s *Sheet) putFighter(f *tree.Node, keys []string, c Change) (*tree.Node, error) {
	var k *schema.Key
	if len(keys) == 1 {
		k = s.System.Fighter.Child(keys[0])
	}
	if k == nil || k.Shelf != "weapons" || k.List {
		return put(s.System.Fighter, f, keys, c)
	}
	spares, held, spare := slices.Clone(schema.Items(f.Get("weapons"))), f.Get(k.Name), spareNamed(s, f, c.Value)
	changed, err := put(s.System.Fighter, f, keys, c)
	if err != nil {
		return nil, err
	}
	if spare >= 0 {
		changed.Set(k.Name, spares[spare])
		spares = slices.Delete(spares, spare, spare+1)
		if k.Name == "weapon" {
			changed.Set("attacks", nil) // they would take its place (C20)
		}
	}
	if c.Stow && (c.Value == nil || c.Value.IsScalar()) {
		if !held.IsEmpty() {
			spares = append(spares, held)
		}
		changed.Set("weapons", tree.NewList(spares...))
	}
	return changed, nil
}

// spareNamed returns the index of the fighter's spare weapon that name stands for, or -1.
func spareNamed(s *Sheet, f, name *tree.Node) int {
	if !name.IsScalar() {
		return -1
	}
	listed := s.catalog.Find("weapons", name.Text)
	return slices.IndexFunc(schema.Items(f.Get("weapons")), func(spare *tree.Node) bool {
		its := keysOf(s.System.Fighter.Child("weapons"), spare).Get("name").String()
		return spelling.Same(its, name.Text) || listed != nil && listed == s.catalog.Find("weapons", its)
	})
}

// put returns n with the change made at the end of a path of keys.
func put(k *schema.Key, n *tree.Node, keys []string, c Change) (*tree.Node, error) {
	switch {
	case len(keys) == 0 && (c.Value == nil || k.Keys == nil):
		if c.Value == nil && k.Name == "fighter" {
			return nil, fault.New("name one of the fighter's keys, as in %s.hp", c.Path)
		}
		return c.Value, nil
	case len(keys) == 0:
		return overlay(k, n, c.Value), nil
	case k.Keys == nil:
		return nil, fault.New("%s is one value, with no %q in it", k.Name, keys[0])
	case k.List && len(schema.Items(n)) > 0 && (n.Is(tree.List) || len(schema.Items(n)) > 1):
		return putItem(k, schema.Items(n), keys, c)
	}
	child := k.Child(keys[0])
	if child == nil {
		return nil, fault.New("%s", k.Unknown(keys[0]))
	}
	group := keysOf(k, n)
	if group == nil {
		group = tree.NewMap().Placed(c.At)
	}
	value, err := put(child, group.Get(child.Name), keys[1:], c)
	return group.Set(child.Name, value), err
}

// putItem changes one item of a list, which the path picks by number or name unless it is the only one.
func putItem(k *schema.Key, items []*tree.Node, keys []string, c Change) (*tree.Node, error) {
	var names []string
	for _, item := range items {
		names = append(names, keysOf(k, item).Get("name").String())
	}
	i := spelling.Find(keys[0], names)
	if number, err := spelling.Whole(keys[0], 1, len(items)); err == nil {
		i = number - 1
	}
	switch {
	case i >= 0:
		keys = keys[1:]
	case len(items) == 1:
		i = 0
	default:
		return nil, fault.New("%s has %d items; say which, as in %[1]s.1.%[3]s", k.Name, len(items), keys[0])
	}
	item, err := put(k, items[i], keys, c)
	items = slices.Clone(items)
	items[i] = item
	return tree.NewList(slices.DeleteFunc(items, (*tree.Node).IsEmpty)...), err
}
