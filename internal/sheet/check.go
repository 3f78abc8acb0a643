package sheet

import (
	"cmp"
	"slices"
	"strings"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/grid"
	"example.com/riposte/internal/rules"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/trait"
	"example.com/riposte/internal/tree"
)

// Checked is a sheet with no mistake, in canonical form: each fighter single, each item spelled out.
type Checked struct {
	System             *combat.System
	Options, Situation *tree.Node
	HouseRules         *tree.Node
	Fighters           []*tree.Node
	Ground             *tree.Node
	Map                *grid.Map

	at      fault.Place
	catalog schema.Catalog
	shelf   *trait.Shelf
	absent  []string // the groups with a count of 0
	spread  []int    // the members of groups who have been given a cell near the one that they share
}

// Check reports all of the sheet's mistakes at once, or returns it checked.
func (s *Sheet) Check() (*Checked, error) {
	c := s.checker()
	c.Problems.Merge(s.at, s.unread)
	checked := s.checkCommon(c)
	checked.Ground, checked.Map = checkGround(s.System, s.ground, &c.Problems)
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
			checked.Fighters, groups = append(checked.Fighters, m.Node), append(groups, m.group)
		}
	}
	checked.checkNames(&c.Problems)
	checked.place(groups, &c.Problems)
	checked.checkHeldCells(&c.Problems)
	checked.checkTraits(&c.Problems)
	return checked, c.Problems.Err()
}

func (s *Sheet) checker() *schema.Checker {
	return &schema.Checker{Catalog: s.catalog, Elsewhere: rules.Elsewhere(s.System)}
}

// checkCommon checks what holds for all fighters.
func (s *Sheet) checkCommon(c *schema.Checker) *Checked {
	return &Checked{
		System:     s.System,
		Options:    c.Check(s.System.Options, s.options, "options"),
		Situation:  c.Check(s.System.Situation, s.situation, "situation"),
		HouseRules: s.houseRules,
		at:         s.at,
		catalog:    s.catalog,
		shelf:      s.shelf,
	}
}

// checkRoster checks a campaign file, which has no fight of its own.
func (s *Sheet) checkRoster(c *schema.Checker) {
	checked := s.checkCommon(c)
	checked.checkTraits(&c.Problems)
	for _, f := range s.roster {
		checked.Fighters = []*tree.Node{s.checkFighter(c, f)}
		checked.checkTraits(&c.Problems)
	}
}

// checkTraits finds the mistakes in traits and tactics. What their names mean is only known once all else is right.
func (c *Checked) checkTraits(problems *fault.List) {
	if problems.Count() == 0 {
		_, err := c.Encounter(arena.Ground{}, nil, false)
		problems.Merge(c.at, err)
	}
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

// Names returns the fighters' names.
func (c *Checked) Names() []string {
	names := make([]string, len(c.Fighters))
	for i, f := range c.Fighters {
		names[i] = f.Get("name").String()
	}
	return names
}

// Shelf returns the system's library of traits with the sheet's own additions.
func (c *Checked) Shelf() *trait.Shelf { return c.shelf }

// checkNames finds names that are taken twice, and tactics that name nobody.
func (c *Checked) checkNames(problems *fault.List) {
	names, taken := c.Names(), map[string]bool{}
	known := map[string]bool{}
	for i, f := range c.Fighters {
		lower := strings.ToLower(names[i])
		if taken[lower] && lower != "" {
			problems.Add(f.At, names[i], "two fighters have this name; rename one, or use count")
		} else if slices.Contains(sections, lower) || lower == "*" {
			problems.Add(f.At, names[i], "this name would be taken for a part of the sheet; choose another")
		}
		taken[lower] = true
		for _, t := range f.Get("tactics").Children() {
			c.checkNamed(t, names[i], names, known, problems)
		}
	}
}

// checkNamed finds the lines of a tactic that name nobody. Known holds those that have been looked up already.
func (c *Checked) checkNamed(
	tactic *tree.Node, owner string, names []string, known map[string]bool, problems *fault.List,
) {
	ways := []string{"all", "none"}
	key := c.System.Fighter.Child("tactics").Child(tactic.Key)
	if tactic.Key == "target" {
		ways = engine.Targetings
	} else if key == nil || !key.Fighter {
		return
	}
	ways = slices.Concat(ways, c.absent)
	for _, line := range trait.ReadLines(tactic, "", new(fault.List)) {
		name := line.Use.Text
		if known[tactic.Key+name] || problems.Full() {
			continue
		}
		known[tactic.Key+name] = true
		if spelling.Find(name, ways) < 0 && combat.Called(name, names) == nil {
			fix := spelling.Suggest(name, slices.Concat(ways, names))
			problems.Add(line.Use.At, owner+".tactics."+tactic.Key, "there is no fighter %q; %s", name, fix)
		}
	}
}

// Named returns the index of the fighter whom name spells. The option that gave it, if any, is named in the error.
func (c *Checked) Named(by fault.Option, name string) (int, error) {
	names := c.Names()
	if called := combat.Called(name, names); called != nil {
		return called[0], nil
	}
	return 0, fault.At(by.At(""), "there is no fighter %.60q; %s", name, spelling.Suggest(name, names))
}
