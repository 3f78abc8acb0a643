package sheet

import (
	"slices"

	"example.com/riposte/internal/tree"
)

// This file lets the fighters of one sheet be the foes on another.

// Second returns the name of the fighter whom [Sheet.Against] replaces, or "".
func (s *Sheet) Second() string {
	if len(s.fighters) < 2 {
		return ""
	}
	return s.fighters[1].name()
}

// Against returns the sheet with one of another sheet's fighters in the second's place.
func (s *Sheet) Against(foe *tree.Node) *Sheet {
	c := *s
	c.fighters = slices.Clone(s.fighters)
	if len(c.fighters) < 2 {
		c.fighters = append(c.fighters, entry{Node: foe})
		return &c
	}
	old := c.fighters[1]
	if foe.Get("name").String() == c.fighters[0].name() {
		foe = foe.With("name", tree.NewText(c.fighters[0].name()+" (foe)"))
	}
	c.fighters[1] = entry{Node: foe.With("side", old.Get("side")).Set("position", old.Get("position"))}
	return &c
}

// Foes returns each fighter of the sheet, or of its roster if it has none, with all items spelled out.
func (s *Sheet) Foes() ([]*tree.Node, error) {
	c := s.checker()
	c.Problems.Merge(s.at, s.mistakes)
	var foes []*tree.Node
	for _, f := range s.fightersOrRoster() {
		foes = append(foes, s.checkFighter(c, f))
	}
	if len(foes) == 0 {
		c.Problems.Add(s.at, "", "there are no fighters in this file; list them under fighters or roster")
	}
	return foes, c.Problems.Err()
}

func (s *Sheet) fightersOrRoster() (written []*tree.Node) {
	if len(s.fighters) == 0 {
		return s.roster
	}
	for _, e := range s.fighters {
		written = append(written, e.Node)
	}
	return written
}
