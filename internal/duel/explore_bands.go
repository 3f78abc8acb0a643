package duel

import (
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
)

// A bandSplitter finds a mode's bands. It holds the cells that agree on all that the rules asked about hit points.
// It implements [engine.HPOracle]: where those cells disagree, it keeps some, and sets the rest aside as another band.
type bandSplitter struct {
	*lifeScale
	ignoreExactHP bool // asked for exact hit points, it answers with half of them and does not split

	all              []int32   // every cell, in some order
	members          []int32   // the band's cells, or nil while it has all
	minLife, maxLife [2]int    // the bounds of the cells' life
	pending          [][]int32 // bands to come

	options, others []combat.Choice // buffers
	work            int             // about the nanoseconds that the mode's bands have taken
}

// What it takes to test a cell, to list the options in one, and to run an attack, in about nanoseconds.
const (
	cellWork    = 5
	optionsWork = 50
	runWork     = 500
)

// runs returns how many runs take as long as the mode's bands have.
func (b *bandSplitter) runs() int { return b.work / runWork }

// reset begins with one band of all cells.
func (b *bandSplitter) reset() {
	b.members = nil
	b.pending = b.pending[:0]
	b.minLife, b.maxLife = [2]int{}, b.lifeAfter([2]int{})
}

// next goes on to cells that were set aside, and reports whether there are any.
func (b *bandSplitter) next() bool {
	if len(b.pending) == 0 {
		return false
	}
	last := len(b.pending) - 1
	b.setMembers(b.pending[last])
	b.pending = b.pending[:last]
	return true
}

func (b *bandSplitter) setMembers(cells []int32) {
	b.members = cells
	b.minLife, b.maxLife = b.size, [2]int{}
	for _, cell := range cells {
		for who, life := range b.lifeIn(int(cell)) {
			b.minLife[who], b.maxLife[who] = min(b.minLife[who], life), max(b.maxLife[who], life)
		}
	}
}

func (b *bandSplitter) listMembers() []int32 {
	if b.members != nil {
		return b.members
	}
	b.all = slices.Grow(b.all[:0], b.cells())
	for cell := range b.cells() {
		b.all = append(b.all, int32(cell))
	}
	return b.all
}

// keep narrows the band to the cells that pass a test, of which there is at least one.
func (b *bandSplitter) keep(cells []int32, passes func(life [2]int) bool) {
	b.work += cellWork * len(cells)
	kept := 0
	for i, cell := range cells {
		if passes(b.lifeIn(int(cell))) {
			cells[i], cells[kept] = cells[kept], cell
			kept++
		}
	}
	if kept < len(cells) {
		b.pending = append(b.pending, cells[kept:])
		b.setMembers(cells[:kept])
	}
}

// AtMost implements [engine.HPOracle].
func (b *bandSplitter) AtMost(who, hp, limit int) bool {
	limit += engine.Endless - hp // what the step has taken so far
	if b.hitPoints(who, b.minLife[who]) > limit {
		return false
	}
	if b.hitPoints(who, b.maxLife[who]) > limit {
		b.keep(b.listMembers(), func(life [2]int) bool { return b.hitPoints(who, life[who]) <= limit })
	}
	return true
}

// Exactly implements [engine.HPOracle].
func (b *bandSplitter) Exactly(who, hp int) int {
	lost := engine.Endless - hp
	least := b.minLife[who]
	if b.ignoreExactHP {
		return b.hitPoints(who, b.size[who]/2) - lost
	}
	if b.maxLife[who] > least {
		b.keep(b.listMembers(), func(life [2]int) bool { return life[who] == least })
	}
	return b.hitPoints(who, least) - lost
}

// Options implements [engine.HPOracle].
func (b *bandSplitter) Options(x *engine.Attack, who int, kind combat.Kind) []combat.Choice {
	at := func(options []combat.Choice, life [2]int) []combat.Choice {
		hp := [2]int{b.hitPoints(x.A.Who, life[x.A.Who]), b.hitPoints(x.D.Who, life[x.D.Who])}
		return x.OptionsAt(options[:0], who, kind, hp)
	}
	cells := b.listMembers()
	b.work += optionsWork * len(cells)
	b.options = at(b.options, b.lifeIn(int(cells[0])))
	b.keep(cells, func(life [2]int) bool {
		b.others = at(b.others, life)
		return slices.Equal(b.options, b.others)
	})
	return b.options
}
