package duel

import (
	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/odds"
)

// A graph holds every mode that a duel can reach, and the steps between them.
type graph struct {
	*arena.Encounter
	lifeScale
	damageSet
	starts      []start
	modes       []mode
	index       modeIndex
	transitions []transition
	hasStandoff bool    // some step ends in one
	heldCells   []int32 // by mode, in the graph of an [unfolding]: the life that it holds
}

// The indexes of a graph's parts.
type (
	modeID         int32
	transitionID   int32
	distributionID int32
	lossID         int32
)

// duelOver stands for the mode after damage that ends the duel from any cell.
const duelOver modeID = -1

// A span is a range of indexes, without its end.
type span struct{ first, end int32 }

// A state is a mode with both fighters' life.
type state struct {
	mode modeID
	life [2]int
}

// A start is one way in which the duel can begin.
type start struct {
	chance float64
	mode   modeID
	first  int // who strikes first
	round  int // the rounds that have begun, not counting the first step's
}

// A mode has a step for each way in which the fighters can choose in it.
// Its leader chooses first, and the other replies. The steps that share the leader's choice are a group.
//
// Where traits or tactics ask about hit points, the steps differ between cells.
// A band is a set of cells that have the same steps.
type mode struct {
	*arena.Mode
	reaction   *reaction // if it is a pause within an attack
	steps      []step    // band by band, and within a band group by group
	bandEnds   []int32   // where each band's steps end
	bandByCell []uint16  // nil if there is one band
}

// A reaction is a choice after a roll, with what is known then (T15).
type reaction struct {
	who  int
	kind combat.Kind
	engine.Known
	margin int // the most by which the attack's total beats its target
}

// Leader returns who chooses first.
func (m *mode) Leader() int {
	if m.reaction != nil {
		return m.reaction.who
	}
	return m.Mode.Leader()
}

func (m *mode) stepsIn(band int) span {
	if band == 0 {
		return span{0, m.bandEnds[0]}
	}
	return span{m.bandEnds[band-1], m.bandEnds[band]}
}

func (m *mode) bandOf(cell int) int {
	if m.bandByCell == nil {
		return 0
	}
	return int(m.bandByCell[cell])
}

// groupEnd returns where a step's group ends.
func (m *mode) groupEnd(step int32) int32 {
	step++
	for int(step) < len(m.steps) && !m.steps[step].startsGroup {
		step++
	}
	return step
}

func (m *mode) hasChoice() bool { return len(m.steps) > len(m.bandEnds) }

// opensTurn reports whether the mode's step is the first of a turn.
func (m *mode) opensTurn() bool {
	return m.Turn.Phase == arena.Opening && m.Turn.Undeclared == 0 && m.reaction == nil
}

// A step is one [arena.Fight.Step]: the fighters' choices, and all that the dice can make of them.
type step struct {
	answers     []odds.Answer // the leader's, and then the other's
	startsGroup bool
	misses      []miss
	hits        []hit
	sights      []sight
}

// A sight is how to tell, with real dice, that a step has come to a pause.
type sight struct {
	history         uint64
	attack, defense engine.Faces
	mode            modeID
}

// noChoice stands where there was no choice to make.
const noChoice combat.Choice = -1

// answer returns what a fighter chooses in the step, or noChoice.
func (s *step) answer(who int, kind combat.Kind) combat.Choice {
	for _, a := range s.answers {
		if int(a.Who) == who && a.Kind == kind {
			return a.Choice
		}
	}
	return noChoice
}

// A miss is any result of a step that hurts nobody, so that the duel stays in its cell.
type miss struct {
	chance float64
	mode   modeID
}

// A hit is a result of a step that hurts somebody or ends the duel.
type hit struct {
	chance     float64
	transition transitionID
}

// A transition holds a damage distribution and the mode that follows. Many hits share one.
type transition struct {
	damage distributionID
	mode   modeID // or duelOver
}

func (g *graph) outcomesOf(id transitionID) []outcome {
	return g.distributions[g.transitions[id].damage].outcomes
}
