package combat

import (
	"example.com/riposte/internal/tree"
	"example.com/riposte/report"
)

// Classes are a system's table of classes, as those outside the system need it.
type Classes interface {
	// Figures returns the keys that a checked fighter has from their class, or from having none, unless they give them.
	Figures(fighter *tree.Node) *tree.Node
	// Describe returns the table for the manual.
	Describe() report.Shelf
}
