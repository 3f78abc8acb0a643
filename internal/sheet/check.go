package sheet

import (
	"cmp"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/grid"
	"example.com/riposte/internal/rules"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/tree"
)

// Checked is a sheet with no mistake, in canonical form: each fighter single, each item spelled out.
type Checked struct {
	definitions
	Options, Situation *tree.Node
	HouseRules         *tree.Node
	Fighters           []*tree.Node
	Ground             *tree.Node
	Map                *grid.Map

	at     fault.Place
	absent []string // the groups with a count of 0
	spread []int    // the members of groups who have been given a cell near the one that they share
}

// Check reports all of the sheet's mistakes at once, or returns it checked.
func (s *Sheet) Check() (*Checked, error) {
	checked, err := s.CheckKeys()
	if err != nil {
		return checked, err
	}
	return checked, checked.checkTraits()
}

// CheckKeys is [Sheet.Check] without the traits and tactics, for a caller whose next step, an encounter, checks those.
func (s *Sheet) CheckKeys() (*Checked, error) {
	c := s.checker()
	c.Problems.Merge(s.at, s.mistakes)
	checked := s.checkCommon(c)
	checked.Ground, checked.Map = checkMap(s.System, s.mapNode, &c.Problems)
	var groups []string
	for _, e := range s.fighters {
		f := s.checkFighter(c, e.Node)
		if f == nil {
			continue
		}
		if count := f.Get("count"); count != nil && count.Int() == 0 { // G10
			checked.absent = append(checked.absent, e.name())
			continue
		}
		members := entry{Node: f}.members()
		if members == nil {
			members = []entry{{Node: f.With("count", nil), group: e.group}}
		}
		if len(checked.Fighters)+len(members) > MaxFighters {
			c.Problems.Add(e.At, e.name(), "%s", fighterLimit)
			break
		}
		for _, m := range members {
			m.Set("side", cmp.Or(m.Get("side"), m.Get("name")))
			checked.Fighters = append(checked.Fighters, m.Node)
			groups = append(groups, m.group)
		}
	}
	checked.checkNames(&c.Problems)
	checked.checkPositions(groups, &c.Problems)
	checked.checkHeldCells(&c.Problems)
	return checked, c.Problems.Err()
}

func (s *Sheet) checker() *schema.Checker {
	return &schema.Checker{Catalog: s.catalog, Elsewhere: rules.Elsewhere(s.System)}
}

// checkCommon checks what holds for all fighters.
func (s *Sheet) checkCommon(c *schema.Checker) *Checked {
	return &Checked{
		definitions: s.definitions,
		Options:     c.Check(s.System.Options, s.options, "options"),
		Situation:   c.Check(s.System.Situation, s.situation, "situation"),
		HouseRules:  s.houseRules,
		at:          s.at,
	}
}

// checkRoster checks a campaign file, which has no fight of its own.
func (s *Sheet) checkRoster(c *schema.Checker) {
	checked := s.checkCommon(c)
	checkTraits := func() {
		if c.Problems.Count() == 0 {
			c.Problems.Merge(s.at, checked.checkTraits())
		}
	}
	checkTraits()
	for _, f := range s.roster {
		checked.Fighters = []*tree.Node{s.checkFighter(c, f)}
		checkTraits()
	}
}

// checkTraits finds the mistakes in traits and tactics. What their names mean is only known once all else is right.
func (c *Checked) checkTraits() error {
	_, err := c.encounter(arena.Ground{}, engine.Source{})
	var problems fault.List
	problems.Merge(c.at, err)
	return problems.Err()
}

func (s *Sheet) checkFighter(c *schema.Checker, written *tree.Node) *tree.Node {
	name := cmp.Or(written.Get("name").String(), "fighter")
	before := c.Problems.Count()
	f := c.Check(s.System.Fighter, written, name)
	if f != nil && f.Get("name") == nil && c.Problems.Count() == before {
		c.Problems.Add(written.At, name, "the name is empty; give one")
	}
	if f == nil || c.Problems.Count() > before {
		return f
	}
	if s.System.Fit != nil {
		s.System.Fit(s.System, f)
	}
	if s.System.Check != nil {
		s.System.Check(s.System, f, func(key, format string, args ...any) {
			c.Problems.Add(cmp.Or(f.Get(key), f).At, name+"."+key, format, args...)
		})
	}
	return f
}

// Misspelled reports the keys and values that cannot be read.
// Unlike [Sheet.Check], it lets pass what is well written and only breaks a rule.
func (s *Sheet) Misspelled() error {
	c := s.checker()
	c.Problems.Merge(s.at, s.mistakes)
	c.Check(s.System.Options, s.options, "options")
	c.Check(s.System.Situation, s.situation, "situation")
	s.misspelledTraits(s.houseRules, s.Key(Target{Section: houseRules}), houseRules, &c.Problems)
	for _, f := range s.fighters {
		s.misspelledTraits(c.Check(s.System.Fighter, f.Node, f.name()), s.System.Fighter, f.name(), &c.Problems)
	}
	return c.Problems.Err()
}

// misspelledTraits notes the traits of a checked sheet that cannot be read.
func (s *Sheet) misspelledTraits(n *tree.Node, k *schema.Key, path string, problems *fault.List) {
	for _, entry := range entriesOf(n) {
		if k.Type == schema.Trait {
			s.shelf.Read(entry, path, problems)
		}
		for _, child := range k.Keys {
			if child.Type == schema.Trait || child.Type == schema.Item {
				s.misspelledTraits(entry.Get(child.Name), child, path+"."+child.Name, problems)
			}
		}
	}
}
