package combat

import (
	"example.com/riposte/internal/trait"
	"example.com/riposte/internal/tree"
	"example.com/riposte/report"
)

// Classes are a system's table of classes, as those outside the system need it.
type Classes interface {
	// Figures returns the keys that a checked fighter has from their class, or from having none, unless they give them.
	Figures(fighter *tree.Node) *tree.Node
	// Features returns the traits that a checked fighter has from their class, in words, and whether it has spells.
	Features(fighter *tree.Node, library *trait.Shelf) (features []string, casts bool)
	// Describe returns the table for the manual.
	Describe() report.Shelf
}
