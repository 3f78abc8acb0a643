package duel

// A layout is a graph written as linear equations, in the order in which a cell is solved.
//
// The equations refer to one vector of values. It has, in this order:
// the nodes, the lookups, for each node the turn that it opens, and scratch space for one component.
type layout struct {
	*graph
	habit      *habit      // that limits the steps, or nil
	stages     []stage     // each after all that it leads to
	components []component // each after all that it leads to
	nodes      []node      // component by component
	nodeOf     []int32     // by mode, or -1
	equations  []equation  // node by node
	terms      []term      // of all equations, side by side

	lookups     []lookup
	outcomes    []outcome // of all distributions, side by side
	storedNodes []int32   // those that a lookup reads, which the table must keep
	canDraw     bool
	workPerCell int // about the terms to go through

	heals      bool    // some step does, so that any row of the table may be read
	healsAgain [2]bool // by fighter: they heal in a step that can come again, so that cells form cycles
}

func (l *layout) lookupsStart() int32 { return int32(len(l.nodes)) }
func (l *layout) turnsStart() int32   { return l.lookupsStart() + int32(len(l.lookups)) }
func (l *layout) scratchStart() int32 { return l.turnsStart() + int32(len(l.nodes)) }

// A stage is a run of components that lead to no later stage, not even by damage.
// So many cells can be solved for one stage before the next, while its equations are in the processor's cache.
type stage struct {
	components, nodes, lookups, storedNodes span
	foursEnd                                int32 // up to here, the lookups come in fours that share a distribution
	healsAgain                              bool
}

// A component is strongly connected: its nodes all lead to each other without damage.
//
// Every cycle in it passes through one of its cut nodes (a feedback vertex set). Only those need elimination.
// Any other node comes after all that it leads to, cut nodes aside, so one pass finds the rest.
type component struct {
	first, firstCut, end int32   // its nodes, of which the cut nodes are the last
	minLife, maxLife     [2]int  // with which it can be reached
	bandedNodes          []int32 // those that have several bands
	hasChoice            bool
	canStall             bool // some choices never leave it
}

func (c *component) hasColumn(life int) bool { return life >= c.minLife[1] && life <= c.maxLife[1] }

// A node is a mode that can be reached, with its equations.
type node struct {
	mode       modeID
	sign       float64    // of its leader
	opensTurn  [2]float64 // 1 for the fighter whose turn it opens
	bands      []span     // the equations of each
	bandByCell []uint16
}

// signOf returns 1 for the first fighter, who wants the advantage high, and -1 for the second.
func signOf(who int) float64 { return float64(1 - 2*who) }

// An equation gives a node's value if it takes one step: the sum of the terms.
type equation struct {
	terms       []term  // those outside its component come first
	outsideEnd  int32   // where those end
	groupEnd    int32   // where the equations end that share the leader's choice
	leaveChance float64 // that the step leaves its component
	step        uint16  // its index in its mode
}

func (e *equation) outside() []term { return e.terms[:e.outsideEnd] }
func (e *equation) inside() []term  { return e.terms[e.outsideEnd:] }

// A term is a chance times one entry of a vector.
type term struct {
	chance float64
	index  int32
}

// hasCycles reports whether healing can lead back to a state that the duel has left by damage.
func (l *layout) hasCycles() bool { return l.healsAgain[0] || l.healsAgain[1] }

// checkSize refuses a layout that would take too much memory or time, before either is spent.
func (l *layout) checkSize(o Options) error {
	const spare = 4 // rows or stages for the workers; not their real number, which must not decide what is exact
	stored := (l.maxSurvivableLoss(0) + spare) * l.size[1] * len(l.storedNodes)
	if l.heals {
		_, slots := l.assignSlots(spare)
		stored = (slots + l.targetCount()/8) * l.cells() // eight targets are the size of a value
	}
	work := int64(l.cells()) * int64(l.workPerCell)
	if stored > o.limit(maxStored) || work > maxWork/int64(o.limitDivisor()) {
		return tooLarge("its %d states pass the limit of %d million in memory or %d million steps",
			l.cells()*len(l.modes), maxStored/million, maxWork/million)
	}
	return nil
}

// maxGain returns the most that a fighter's life rises in one step.
func (l *layout) maxGain(who int) int {
	most := 0
	for _, lost := range l.losses {
		most = max(most, -lost.total[who])
	}
	return most
}

// maxSurvivableLoss returns the most that a fighter can lose in one step and still be up.
func (l *layout) maxSurvivableLoss(who int) int {
	most := 0
	for _, lost := range l.losses {
		if lost.total[who] < l.size[who] {
			most = max(most, lost.total[who])
		}
	}
	return most
}
