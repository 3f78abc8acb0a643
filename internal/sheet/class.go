package sheet

import (
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/tree"
)

// fromClass returns the figures that a fighter has unless they give them, for += and -= to start from.
// It is nil in a system without classes.
func (d definitions) fromClass(fighter *tree.Node) *tree.Node {
	if d.System.Classes == nil {
		return nil
	}
	return d.System.Classes.Figures(careerOf(d.System, fighter))
}

// careerOf returns those keys of a written fighter on which their class's gifts depend, checked.
func careerOf(system *combat.System, fighter *tree.Node) *tree.Node {
	var checker schema.Checker // mistakes are reported when the whole sheet is checked
	checked := tree.NewMap()
	for _, key := range []string{"class", "level", "con", "dex"} {
		checked.Set(key, checker.Check(system.Fighter.Child(key), fighter.Get(key), key))
	}
	return checked
}
