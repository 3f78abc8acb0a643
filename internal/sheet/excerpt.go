package sheet

import (
	"slices"
	"strings"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
)

// This file takes fighters or rules out of a sheet, as documents that need no other and can join any fight.

// Side returns the fighters of one side as a document, without what ties them to this map and these foes.
func (s *Sheet) Side(name string) (*tree.Node, error) {
	if _, err := s.Check(); err != nil {
		return nil, err
	}
	isFoe := func(mention string) bool {
		isAlly := func(e entry) bool {
			return e.side() == name && spelling.Same(combat.Stem(e.name()), combat.Stem(mention))
		}
		_, err := s.nameIndex().locate(mention)
		return err == nil && !slices.ContainsFunc(s.fighters, isAlly)
	}
	var fighters []*tree.Node
	for _, e := range s.fighters {
		if e.side() == name {
			fighters = append(fighters, s.portable(e.Node, isFoe).Set("side", tree.NewText(name)))
		}
	}
	if fighters == nil {
		return nil, fault.New("there is no side %.60q", name)
	}
	return s.excerpt(s.ownCatalog(), tree.NewMap().Set("fighters", tree.NewList(fighters...))), nil
}

// portable returns a copy of a fighter with no cell to stand on or to hold, and no tactic that names those left behind.
func (s *Sheet) portable(fighter *tree.Node, isLeft func(name string) bool) *tree.Node {
	f := fighter.Clone().Set("position", nil)
	unlessLeft := func(mention string) string {
		if isLeft(mention) {
			return ""
		}
		return mention
	}
	prune(f, f.Get("tactics"), func(tactic *tree.Node) bool {
		if spelling.Same(tactic.Key, "ground") {
			return holdsCell(fighter)
		}
		return s.namesFighter("tactics", tactic.Key) && renameInTactic(tactic, unlessLeft)
	})
	return f
}

// HouseRules returns the options and the house rules as a document.
func (s *Sheet) HouseRules() (*tree.Node, error) {
	if _, err := s.Check(); err != nil {
		return nil, err
	}
	sections := tree.NewMap()
	if len(s.options.Children()) > 0 {
		sections.Set("options", s.options.Clone())
	}
	if len(s.houseRules.Each()) > 0 {
		sections.Set(houseRules, s.houseRules.Clone())
	}
	if len(sections.Items) == 0 {
		return nil, fault.New("this sheet has no options or house rules; change a rule first")
	}
	return s.excerpt(s.ownCatalog(), sections), nil
}

// SplitRoster reads a campaign file or a sheet, however long, and returns each of its fighters as a document.
// A mistake in a fighter's figures shows when that one is used.
func SplitRoster(text string, fallback *combat.System) (*combat.System, []*tree.Node, error) {
	root, err := new(loader).parseText(text, "")
	if err != nil {
		return nil, nil, err
	}
	if root.Is(tree.Map) {
		listed := slices.Concat(new(loader).listed(sectionOf(root, "roster"), ""), fightersOf(root))
		for _, section := range []string{"roster", "fighters", "variants"} {
			setSection(root, section, nil)
		}
		root.Set("roster", tree.NewList(listed...))
	}
	s, err := FromTree(root, Source{Rules: fallback})
	if err != nil {
		return nil, nil, err
	}
	catalog := s.ownCatalog()
	listed := map[string]bool{}
	for _, f := range s.roster {
		listed[spelling.Fold(f.Get("name").String())] = true
		listed[spelling.Fold(f.Get("side").String())] = true
	}
	isListed := func(name string) bool { return listed[spelling.Fold(name)] || listed[spelling.Fold(combat.Stem(name))] }
	var all []*tree.Node
	for _, f := range s.roster {
		if f.Get("name").String() == "" {
			return nil, nil, fault.At(f.At, "this fighter has no name, by which a roster could list them; give one")
		}
		all = append(all, s.excerpt(catalog, tree.NewMap().Set("fighters", tree.NewList(s.portable(f, isListed)))))
	}
	return s.System, all, s.mistakes
}

// excerpt returns a document with some sections, and with the entries of a catalog that they mention, or that those do.
func (s *Sheet) excerpt(catalog, sections *tree.Node) *tree.Node {
	root := tree.NewMap().Set("rules", tree.NewText(s.System.Name))
	for pending := []*tree.Node{sections}; len(pending) > 0 && len(catalog.Items) > 0; pending = pending[1:] {
		text := spelling.Letters(pending[0].JSON())
		isMentioned := func(name string) bool { return strings.Contains(text, spelling.Letters(name)) }
		for _, shelf := range catalog.Items {
			for _, item := range shelf.Items {
				names := append(item.Get("aka").Texts(), item.Key)
				if root.Get("catalog").Get(shelf.Key).Get(item.Key) == nil && slices.ContainsFunc(names, isMentioned) {
					root.Section("catalog").Section(shelf.Key).Set(item.Key, item)
					pending = append(pending, item)
				}
			}
		}
	}
	root.Items = append(root.Items, sections.Items...)
	return root
}
