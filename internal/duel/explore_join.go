package duel

import (
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/odds"
)

// This file keeps rerolls from multiplying the runs. Once a die is rolled again, its first face no longer matters.
// So what follows is gone through for one of those faces, as a pause with one option, and the others join it there.

// A joinKey is all that the rest of an attack depends on, after a reroll.
type joinKey struct {
	past odds.Past // up to the die's first roll
	now  engine.RerollState
	seen [2]int8
}

// joinBuffers are where an expander keeps the joins of one roll.
type joinBuffers struct {
	joins   map[joinKey]results
	dieFrom odds.Past // of the die that was last rolled
}

// Rolled implements [engine.RerollWatcher].
func (x *expander) Rolled() { x.dieFrom = x.dice.Past() }

// Rerolled implements [engine.RerollWatcher].
func (x *expander) Rerolled(now engine.RerollState) {
	if x.dice.IsSkipping() {
		return
	}
	if depth, isNew := x.dice.Depth(); isNew {
		key := joinKey{x.dieFrom, now, x.seen}
		if rest, known := x.joins[key]; known {
			x.addResults(x.chanceSoFar(), rest)
			x.dice.Skip()
			return
		}
		x.beginPause(depth).join = new(key)
	}
	x.dice.Branch(1)
}

// addResults adds all that follows from something that has a chance.
func (x *expander) addResults(chance float64, rest results) {
	for _, m := range rest.misses {
		x.addMiss(miss{float64(chance * m.chance), m.mode})
	}
	for _, h := range rest.hits {
		x.addHit(localHit{float64(chance * h.chance), h.transition})
	}
}
