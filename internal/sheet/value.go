package sheet

import (
	"cmp"
	"slices"
	"strings"

	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/trait"
	"example.com/riposte/internal/tree"
)

// Value returns what a fighter or a section has at the end of some keys, in canonical form or by its default,
// and the path of those keys by their first names.
func (s *Sheet) Value(owner string, keys []string) (value *tree.Node, path string) {
	k, n := s.Key(Target{Section: owner}), s.node(owner)
	e := s.editor(Change{})
	if owner == houseRules && len(keys) > 0 {
		return e.traitValue(s.houseRules, keys), strings.Join(keys, ".")
	}
	if k == nil || len(keys) == 0 || k.Child(keys[0]) == nil {
		return nil, ""
	}
	k = k.Child(keys[0])
	checker := schema.Checker{Catalog: s.catalog}
	n = checker.Check(k, joinTraits(n, k).Get(k.Name), "")
	if n == nil && s.Key(Target{Section: owner}) == s.System.Fighter {
		n = s.fromClass(s.node(owner)).Get(k.Name)
	}
	steps := []string{k.Name}
	for at, step := range keys[1:] {
		if k.Type == schema.Trait {
			return e.traitValue(n, keys[1+at:]), strings.Join(append(steps, keys[1+at:]...), ".")
		}
		i := e.pick(k, n.Each(), step)
		if k.List && i >= 0 {
			k = oneOf(k)
			n = n.Each()[i]
			steps = append(steps, step)
			continue
		}
		if childOf(k, step) == nil {
			return nil, strings.Join(keys, ".")
		}
		if n.Is(tree.List) && len(n.Items) == 1 {
			n = n.Items[0]
		}
		k = childOf(k, step)
		n = n.Field(k.Name)
		steps = append(steps, k.Name)
	}
	if n == nil && k.Type == schema.Integer && k.Default != "" {
		n = checker.Check(k, tree.NewText(k.Default), "")
	}
	return n, strings.Join(steps, ".")
}

// node returns a section, or the fighter of that name, with the keys under their first names.
func (s *Sheet) node(owner string) *tree.Node {
	switch owner {
	case "options":
		return withFirstNames(s.System.Options, s.options)
	case "situation":
		return withFirstNames(s.System.Situation, s.situation)
	}
	for _, e := range s.withCountSplit(owner) {
		if e.name() == owner {
			return e.Node
		}
	}
	return nil
}

// Without returns the entries of a list that another lacks.
func Without(list, other []*tree.Node) []*tree.Node {
	return slices.DeleteFunc(slices.Clone(list), func(entry *tree.Node) bool {
		return slices.ContainsFunc(other, func(kept *tree.Node) bool { return sameJSON(entry, kept) })
	})
}

// Held returns none, and the names of what a target's list has. It is nil if that is no list, or an empty one.
func (s *Sheet) Held(t Target) []string {
	list, k := s.houseRules, s.Key(t)
	if t.Section != houseRules {
		list, _ = s.Value(cmp.Or(append(s.Covered(t), t.Section)...), t.Keys)
	}
	if k == nil || !k.List || len(list.Each()) == 0 {
		return nil
	}
	names := []string{"none"}
	for _, entry := range list.Each() {
		name := nameOf(k, entry)
		if k.Type == schema.Trait {
			name = s.shelf.NameOf(entry)
		}
		if name != "" && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// Choices returns all the values that a target can be given, or nil if there is no list of them.
func (s *Sheet) Choices(t Target) []string {
	k := s.Key(t)
	switch {
	case k == nil:
		return nil
	case k.Type == schema.Trait && k.List:
		return slices.Concat([]string{"none"}, trait.Names(s.shelf.Traits()))
	case k.Type == schema.Trait, k.Type == schema.Boolean:
		return []string{"false", "true"}
	case k.Type == schema.Item:
		names := []string{"none"}
		for _, entry := range s.catalog[k.Shelf] {
			names = append(names, entry.Names[0])
		}
		return names
	case k.Choices != nil && k.MayBeNone():
		return slices.Concat([]string{"none"}, k.Choices)
	}
	return k.Choices
}
