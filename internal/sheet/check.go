package sheet

import (
	"cmp"
	"slices"
	"strings"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/grid"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
)

// Checked is a sheet with no mistake, in canonical form: each fighter single, each item spelled out.
type Checked struct {
	System             *combat.System
	Options, Situation *tree.Node
	Fighters           []*tree.Node
	Ground             *tree.Node
	Map                *grid.Map

	at      fault.Place
	catalog schema.Catalog
}

// Check reports all of the sheet's mistakes at once, or returns it checked.
func (s *Sheet) Check() (*Checked, error) {
	c := &schema.Checker{Catalog: s.catalog}
	c.Problems.Merge(s.at, s.unread)
	checked := &Checked{
		System: s.System, at: s.at, catalog: s.catalog,
		Options: c.Check(s.System.Options, s.options, "options"), Situation: c.Check(s.System.Situation, s.situation, "situation"),
	}
	checked.Ground, checked.Map = checkGround(s.System, s.ground, &c.Problems)
	var groups []string
	for _, e := range s.fighters {
		f := s.checkFighter(c, e.Node)
		if f == nil {
			continue
		}
		members := entry{Node: f}.members()
		if members == nil {
			members = []entry{{with(f, "count", nil), e.group}}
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
	return checked, c.Problems.Err()
}

func (s *Sheet) checkFighter(c *schema.Checker, written *tree.Node) *tree.Node {
	name := cmp.Or(written.Get("name").String(), "fighter")
	before := c.Problems.Count()
	f := c.Check(s.System.Fighter, written, name)
	if f != nil && f.Get("name") == nil && c.Problems.Count() == before {
		c.Problems.Add(written.At, name, "the name is empty; give one")
	}
	if c.Problems.Count() == before && f != nil {
		s.System.Vet(s.System, f, func(key, format string, args ...any) {
			c.Problems.Add(cmp.Or(f.Get(key), f).At, name+"."+key, format, args...)
		})
	}
	return f
}

// Names returns the fighters' names.
func (c *Checked) Names() []string { return combat.Setup{Fighters: c.Fighters}.Names() }

// checkNames finds names that are taken twice, and tactics that name nobody.
func (c *Checked) checkNames(problems *fault.List) {
	names, taken := c.Names(), map[string]bool{}
	tactics, known := c.System.Fighter.Child("tactics"), map[string]bool{}
	for i, f := range c.Fighters {
		lower := strings.ToLower(names[i])
		if taken[lower] && lower != "" {
			problems.Add(f.At, names[i], "two fighters have this name; rename one, or use count")
		} else if slices.Contains(sections, lower) || lower == "*" {
			problems.Add(f.At, names[i], "this name would be taken for a part of the sheet; choose another")
		}
		taken[lower] = true
		for _, t := range f.Get("tactics").Children() {
			ways := []string{"all", "none"}
			if t.Key == "target" {
				ways = combat.Aims
			} else if !tactics.Child(t.Key).Fighter {
				continue
			}
			if !known[t.Key+t.Text] && !problems.Full() && spelling.Find(t.Text, ways) < 0 && combat.Called(t.Text, names) == nil {
				problems.Add(t.At, names[i]+".tactics."+t.Key, "there is no fighter %q; %s", t.Text, spelling.Suggest(t.Text, slices.Concat(ways, names)))
			}
			known[t.Key+t.Text] = true
		}
	}
}

// Find returns the index of the fighter whom name spells. The flag that gave it is named in the error.
func (c *Checked) Find(flag, name string) (int, error) {
	names := c.Names()
	if called := combat.Called(name, names); called != nil {
		return called[0], nil
	}
	return 0, fault.At(fault.Place{File: flag}, "there is no fighter %.60q; %s", name, spelling.Suggest(name, names))
}
