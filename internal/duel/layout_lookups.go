package duel

import (
	"iter"
	"slices"
)

// A lookup gives the expected value of a transition: the mean, over its damage, of a node's values in the table.
// A lookup of no damage copies a value of the same cell from an earlier stage.
type lookup struct {
	first, end int32    // of its outcomes
	stored     int32    // the node that it reads, as an index of storedNodes
	offset     int32    // where the table keeps that node
	maxLife    [2]int32 // with which it can happen
}

func (l *lookup) canHappen(life [2]int) bool {
	return life[0] <= int(l.maxLife[0]) && life[1] <= int(l.maxLife[1])
}

// The loss and the distribution of no damage are numbered after the graph's own.
func (l *layout) noLoss() lossID           { return lossID(len(l.losses)) }
func (l *layout) noDamage() distributionID { return distributionID(len(l.distributions)) }

func (b *layoutBuilder) prepareLookups() {
	b.lookups = make([]lookup, 0, 2*len(b.transitions))
	b.lookupOf = slices.Repeat([]int32{-1}, len(b.transitions))
	b.copyOf = slices.Repeat([]int32{-1}, len(b.nodes))
	b.usedBy = make([]*stage, len(b.transitions))
	b.unbatched = make([][]transitionID, len(b.distributions))
	b.firstOutcome = []int32{0}
	noDamage := distribution{outcomes: []outcome{{1, b.noLoss()}}}
	for _, d := range append(slices.Clip(b.distributions), noDamage) {
		b.outcomes = append(b.outcomes, d.outcomes...)
		b.firstOutcome = append(b.firstOutcome, int32(len(b.outcomes)))
	}
	b.listStoredNodes()
}

// listStoredNodes finds the nodes whose value is needed in another cell or stage.
func (b *layoutBuilder) listStoredNodes() {
	needed := make([]bool, len(b.nodes))
	for id, t := range b.transitions {
		if t.mode != duelOver && b.reach.lostBeforeTransition[id] != unreachable {
			needed[b.nodeOf[t.mode]] = true
		}
	}
	for i := range b.stages {
		for m := range b.missesOutOf(&b.stages[i]) {
			needed[b.nodeOf[m]] = true
		}
	}
	b.storedIndex = make([]int32, len(b.nodes))
	for i := range b.stages {
		st := &b.stages[i]
		st.storedNodes.first = int32(len(b.storedNodes))
		for n := st.nodes.first; n < st.nodes.end; n++ {
			if needed[n] {
				b.storedIndex[n] = int32(len(b.storedNodes))
				b.storedNodes = append(b.storedNodes, n)
			}
		}
		st.storedNodes.end = int32(len(b.storedNodes))
	}
}

// missesOutOf yields the modes of earlier stages that a stage's misses lead to.
func (b *layoutBuilder) missesOutOf(st *stage) iter.Seq[modeID] {
	return func(yield func(modeID) bool) {
		for n := st.nodes.first; n < st.nodes.end; n++ {
			for _, m := range b.missGraph.successors(b.nodes[n].mode) {
				if b.nodeOf[m] < st.nodes.first && !yield(m) {
					return
				}
			}
		}
	}
}

// addLookups gives a stage its lookups.
// Wherever four share a distribution they come side by side, to be worked out together.
func (b *layoutBuilder) addLookups(st *stage) {
	st.lookups.first = int32(len(b.lookups))
	used := b.transitionsOf(st)
	for _, id := range used {
		four := &b.unbatched[b.transitions[id].damage]
		*four = append(*four, id)
		if len(*four) < 4 {
			continue
		}
		lost := unreachable
		for _, id := range *four {
			relax(&lost, b.reach.lostBeforeTransition[id])
		}
		for _, id := range *four {
			b.addTransition(id, lost)
		}
		*four = (*four)[:0]
	}
	st.foursEnd = int32(len(b.lookups))
	for _, id := range used {
		if b.lookupOf[id] < st.lookups.first {
			b.addTransition(id, b.reach.lostBeforeTransition[id])
			damage := b.transitions[id].damage
			b.unbatched[damage] = b.unbatched[damage][:0]
		}
	}
	for m := range b.missesOutOf(st) {
		if n := b.nodeOf[m]; b.copyOf[n] < st.lookups.first {
			b.copyOf[n] = b.addLookup(transition{b.noDamage(), m}, b.reach.lostBeforeMode[m])
		}
	}
	st.lookups.end = int32(len(b.lookups))
}

func (b *layoutBuilder) addTransition(id transitionID, lost [2]int) {
	if b.lookupOf[id] < 0 { // once for all stages, so that their size has no bearing on which duels are exact
		b.workPerCell += len(b.outcomesOf(id))
	}
	b.lookupOf[id] = b.addLookup(b.transitions[id], lost)
}

// addLookup adds one that can happen once so much life is lost, and returns its index.
func (b *layoutBuilder) addLookup(t transition, lost [2]int) int32 {
	life := b.lifeAfter(lost)
	l := lookup{first: b.firstOutcome[t.damage], end: b.firstOutcome[t.damage+1]}
	l.maxLife = [2]int32{int32(life[0]), int32(life[1])}
	if t.mode != duelOver {
		l.stored = b.storedIndex[b.nodeOf[t.mode]]
	}
	b.lookups = append(b.lookups, l)
	return int32(len(b.lookups) - 1)
}

// transitionsOf returns those of a stage's steps, in the order in which the solver needs them.
func (b *layoutBuilder) transitionsOf(st *stage) []transitionID {
	b.used = b.used[:0]
	for n := st.nodes.first; n < st.nodes.end; n++ {
		for s := range b.reach.stepsOf(b.nodes[n].mode) {
			for _, h := range s.hits {
				if b.usedBy[h.transition] != st {
					b.usedBy[h.transition] = st
					b.used = append(b.used, h.transition)
				}
			}
		}
	}
	return b.used
}
