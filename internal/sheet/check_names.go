package sheet

import (
	"slices"
	"strings"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/trait"
	"example.com/riposte/internal/tree"
)

// Names returns the fighters' names.
func (c *Checked) Names() []string {
	names := make([]string, len(c.Fighters))
	for i, f := range c.Fighters {
		names[i] = f.Get("name").String()
	}
	return names
}

// Named returns the index of the fighter whom name spells. The option that gave it, if any, is named in the error.
func (c *Checked) Named(by fault.Option, name string) (int, error) {
	names := c.Names()
	if called := combat.Called(name, names); called != nil {
		return called[0], nil
	}
	return 0, fault.At(by.At(""), "there is no fighter %.60q; %s", name, spelling.Suggest(name, names))
}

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
