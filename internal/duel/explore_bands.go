package duel

import (
	"math"
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
)

// A bandSplitter finds a mode's bands. It holds the cells that agree on all that the rules asked about hit points.
// It implements [engine.HPOracle]: where those cells disagree, it keeps some, and sets the rest aside as another band.
type bandSplitter struct {
	*lifeScale
	ignoreExactHP bool // asked for exact hit points, it answers with half of them and does not split

	all     []int32 // every cell, in some order
	members []int32 // the band's cells, or nil while it has all
	bandBounds
	pending [][]int32 // bands to come

	options, others []combat.Choice // buffers
	askedEachCell   bool            // for its options, since this was last cleared
	work            int             // about the nanoseconds that the mode's bands have taken
}

// bandBounds answer most questions about a band, with no look at its cells.
type bandBounds struct {
	minLife, maxLife [2]int
	minLead, maxLead int // the first fighter's hit points less the second's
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
	most := b.lifeAfter([2]int{})
	b.bandBounds = bandBounds{[2]int{}, most, b.lead([2]int{0, most[1]}), b.lead([2]int{most[0], 0})}
}

func (b *bandSplitter) lead(life [2]int) int {
	return b.hitPoints(0, life[0]) - b.hitPoints(1, life[1])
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
	b.bandBounds = bandBounds{b.size, [2]int{}, math.MaxInt, math.MinInt}
	for _, cell := range cells {
		lives := b.lifeIn(int(cell))
		for who, life := range lives {
			b.minLife[who], b.maxLife[who] = min(b.minLife[who], life), max(b.maxLife[who], life)
		}
		lead := b.lead(lives)
		b.minLead, b.maxLead = min(b.minLead, lead), max(b.maxLead, lead)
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

// LeadsByAtMost implements [engine.HPOracle].
func (b *bandSplitter) LeadsByAtMost(who, hp, foesHP, limit int) bool {
	limit -= hp - foesHP // what the step has changed so far
	if who == 1 {
		return !b.firstLeadsByAtMost(-limit - 1)
	}
	return b.firstLeadsByAtMost(limit)
}

func (b *bandSplitter) firstLeadsByAtMost(limit int) bool {
	if b.minLead > limit {
		return false
	}
	if b.maxLead > limit {
		b.keep(b.listMembers(), func(life [2]int) bool { return b.lead(life) <= limit })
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
	b.askedEachCell = true
	b.options = at(b.options, b.lifeIn(int(cells[0])))
	b.keep(cells, func(life [2]int) bool {
		b.others = at(b.others, life)
		return slices.Equal(b.options, b.others)
	})
	return b.options
}
