package sheet

import (
	"slices"
	"strings"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
)

// This file takes fighters out of a sheet, as documents that need no other and can join any fight.

// Side returns the fighters of one side as a document, without what ties them to this map and these foes.
func (s *Sheet) Side(name string) (*tree.Node, error) {
	if _, err := s.Check(); err != nil {
		return nil, err
	}
	isFoe := func(mention string) bool {
		isAlly := func(e entry) bool {
			return e.side() == name && spelling.Same(combat.Stem(e.name()), combat.Stem(mention))
		}
		_, err := s.directory().locate(mention)
		return err == nil && !slices.ContainsFunc(s.fighters, isAlly)
	}
	var fighters []*tree.Node
	for _, e := range s.fighters {
		if e.side() != name {
			continue
		}
		f := e.Clone().Set("side", tree.NewText(name)).Set("position", nil)
		isTied := func(tactic *tree.Node) bool {
			if spelling.Same(tactic.Key, "ground") {
				return holdsCell(e.Node)
			}
			return s.namesFighter("tactics", tactic.Key) && followInTactic(tactic, func(mention string) string {
				if isFoe(mention) {
					return ""
				}
				return mention
			})
		}
		prune(f, f.Get("tactics"), isTied)
		fighters = append(fighters, f)
	}
	if fighters == nil {
		return nil, fault.New("there is no side %.60q", name)
	}
	return s.excerpt(s.ownCatalog(), fighters...), nil
}

// SplitRoster reads a campaign file or a sheet, however long, and returns each of its fighters as a document.
// A mistake in a fighter's figures shows when that one is used.
func SplitRoster(text string, fallback *combat.System) (*combat.System, []*tree.Node, error) {
	root, err := new(loader).parseText(text, "")
	if err != nil {
		return nil, nil, err
	}
	if root.Is(tree.Map) {
		listed := slices.Concat(new(loader).listed(part(root, "roster"), ""), fightersOf(root))
		for _, section := range []string{"roster", "fighters", "variants"} {
			replace(root, part(root, section), section, nil)
		}
		root.Set("roster", tree.NewList(listed...))
	}
	s, err := FromTree(root, Source{Rules: fallback})
	if err != nil {
		return nil, nil, err
	}
	catalog := s.ownCatalog()
	var all []*tree.Node
	for _, f := range s.roster {
		if f.Get("name").String() == "" {
			return nil, nil, fault.At(f.At, "this fighter has no name, by which a roster could list them; give one")
		}
		all = append(all, s.excerpt(catalog, f.With("position", nil)))
	}
	return s.System, all, s.unread
}

func (s *Sheet) ownCatalog() *tree.Node {
	return (&Checked{System: s.System, catalog: s.catalog, shelf: s.shelf}).ownCatalog()
}

// excerpt returns a document with some fighters, and with those entries of a catalog that they mention, or that those do.
func (s *Sheet) excerpt(catalog *tree.Node, fighters ...*tree.Node) *tree.Node {
	root, list := tree.NewMap().Set("rules", tree.NewText(s.System.Name)), tree.NewList(fighters...)
	for unread := []*tree.Node{list}; len(unread) > 0 && len(catalog.Items) > 0; unread = unread[1:] {
		text := spelling.Letters(unread[0].JSON())
		isMentioned := func(name string) bool { return strings.Contains(text, spelling.Letters(name)) }
		for _, shelf := range catalog.Items {
			for _, item := range shelf.Items {
				names := append(item.Get("aka").Texts(), item.Key)
				if root.Get("catalog").Get(shelf.Key).Get(item.Key) == nil && slices.ContainsFunc(names, isMentioned) {
					root.Section("catalog").Section(shelf.Key).Set(item.Key, item)
					unread = append(unread, item)
				}
			}
		}
	}
	return root.Set("fighters", list)
}
