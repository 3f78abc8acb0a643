package roster_test

import (
	"slices"
	"testing"

	"example.com/riposte/internal/roster"
	"example.com/riposte/internal/rules"
	"example.com/riposte/internal/sheet/sheettest"
	"example.com/riposte/internal/tree"
)

func TestEachClassHasACharacterAtEachLevel(t *testing.T) {
	for _, system := range rules.All() {
		if system.Classes == nil {
			continue
		}
		for level := 1; level <= 10; level++ {
			characters := roster.Characters(system.Name, level)
			root := tree.NewMap().Set("rules", tree.NewText(system.Name)).Set("fighters", tree.NewList(characters...))
			c, err := sheettest.Parse(t, root.YAML()).Check()
			if err != nil {
				t.Fatalf("%s, level %d: %v", system.Name, level, err)
			}
			e, err := c.ForFight()
			if err != nil {
				t.Fatal(err)
			}
			for _, p := range e.Profiles {
				if len(p.LeftOut) > 0 {
					t.Errorf("%s, level %d: %s is without %v", system.Name, level, p.Name, p.LeftOut)
				}
			}
			for _, class := range system.Fighter.Child("class").Choices {
				if !slices.ContainsFunc(characters, func(f *tree.Node) bool { return f.Get("class").Text == class }) {
					t.Fatalf("%s has no %s", system.Name, class)
				}
			}
		}
	}
}
