package engine

import (
	"example.com/riposte/dice"
	"example.com/riposte/internal/trait/expr"
)

// This file rolls the dice that stand in expressions (T11).

// rollAnew rolls them each time that the expression is worked out.
func rollAnew(f *frame, _ *expr.Node, e dice.Expr) int {
	x := f.x
	rule, name := "T6", x.effect.name
	if f.change != nil {
		rule, name = "T11", f.change.name
	}
	total := x.Throw(rule, name, e, 1)
	x.history.add(total)
	return total
}

// A keptRoll is one that a figure has needed in this attack.
type keptRoll struct {
	keptKey
	total int
}

type keptKey struct {
	at       *expr.Node
	owner    *combatant
	reversed bool // a reprise or a counter is another blow
}

// rollOnce rolls a figure's dice when the blow first needs them.
func rollOnce(f *frame, at *expr.Node, e dice.Expr) int {
	x := f.x
	key := keptKey{at, f.me, x.Blow.Reversed}
	for _, kept := range x.kept {
		if kept.keptKey == key {
			return kept.total
		}
	}
	total := rollAnew(f, at, e)
	x.kept = append(x.kept, keptRoll{key, total})
	return total
}
