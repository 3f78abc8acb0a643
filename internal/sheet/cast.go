package sheet

import (
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/tree"
)

// This file lets a study try a sheet's rules on other fighters.

// File returns the name by which the sheet was read, which may be "".
func (s *Sheet) File() string { return s.at.File }

// Size returns how many fighters [Sheet.Foes] has.
func (s *Sheet) Size() int { return len(s.fightersOrRoster()) }

// HasFight reports whether the sheet has fighters or a map of its own.
func (s *Sheet) HasFight() bool { return len(s.fighters) > 0 || !s.mapNode.IsEmpty() }

// OwnRules returns the sheet's options and house rules, each spelled out. It has no keys if there are none.
func (s *Sheet) OwnRules() *tree.Node {
	own := tree.NewMap()
	if options := s.node("options"); len(options.Children()) > 0 {
		own.Set("options", options)
	}
	var rules []*tree.Node
	for _, rule := range s.houseRules.Each() {
		rules = append(rules, s.shelf.Expand(rule))
	}
	if rules != nil {
		own.Set(houseRules, tree.NewList(rules...))
	}
	return own
}

// WithoutOwnRules returns the sheet with no options and no house rules.
func (s *Sheet) WithoutOwnRules() *Sheet {
	plain := *s
	plain.options, plain.houseRules = nil, nil
	return &plain
}

// WithCast returns the sheet with other fighters, each single and on no map.
// If they come from a sheet, its own traits come with them.
func (s *Sheet) WithCast(fighters []*tree.Node, from *Sheet) *Sheet {
	c := *s
	c.fighters = nil
	c.mapNode = nil
	c.run = nil
	for _, f := range fighters {
		c.fighters = append(c.fighters, entry{Node: f.With("count", nil).Set("position", nil)})
	}
	if from != nil {
		c.shelf = s.shelf.Stock(ownTraits(from.shelf), false, new(fault.List)) // Foes has reported any mistake
	}
	return &c
}
