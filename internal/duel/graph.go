// Package duel solves a duel exactly, with both fighters playing their best.
//
// A duel's state is a mode, which is all but the hit points, and a cell, which is
// the two fighters' hit points. The steps out of each mode are found once, by running
// the turn loop for every choice and every fall of the dice. Hit points only fall, so
// the cells are then solved one by one from the bottom, and within a cell only the
// steps that deal no damage can go round in cycles.
//
// The words for damage, from the smallest:
//
//	loss    the life taken from each fighter
//	blow    a loss, with its chance
//	shape   the blows that one throw of damage can bring
//	spread  a shape, and the mode that follows
//	leave   a step's chance of a spread; a stay is its chance of no damage
//	fall    a spread as a layout has it, ready to be weighed in each cell
package duel

import (
	"errors"
	"fmt"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/odds"
)

// ErrTooLarge is wrapped by the error for a duel that is past a limit.
var ErrTooLarge = errors.New("too large to solve exactly")

func tooLarge(why string, figures ...any) error {
	return fmt.Errorf("%w: %s", ErrTooLarge, fmt.Sprintf(why, figures...))
}

const million = 1_000_000

// Limits on a duel.
const (
	MaxStates = 20_000_000 // modes × hit points × hit points
	maxModes  = 100_000
	maxSteps  = 60_000        // of one mode
	maxRuns   = 40_000_000    // of the turn loop
	maxSlots  = 8_000_000     // states in memory at once
	maxTerms  = 6_000_000     // in the graph
	maxWork   = 6_000_000_000 // terms × cells
)

// The indexes of a graph's parts.
type (
	modeID   int32
	spreadID int32
	shapeID  int32
	lossID   int32
)

// A graph holds every mode that a duel can reach, and the steps between them.
type graph struct {
	*combat.Encounter
	scale
	network
	starts   []start
	modes    []mode
	index    modeIndex
	spreads  []spread
	standoff bool // some step ends in one
}

// A scale relates cells to hit points. A fighter's life in a cell counts from 0, the last at which they are up.
type scale struct {
	life  [2]int // how many values it has
	floor [2]int // the hit points at 0
	top   [2]int // and at the highest. In a duel that is scaled down, that is further than life.
}

func (s *scale) cells() int { return s.life[0] * s.life[1] }

func (s *scale) cell(life [2]int) int { return life[0]*s.life[1] + life[1] }

func (s *scale) lifeIn(cell int) [2]int { return [2]int{cell / s.life[1], cell % s.life[1]} }

func (s *scale) hitPoints(who, life int) int {
	if s.top[who]-s.floor[who]+1 == s.life[who] {
		return s.floor[who] + life
	}
	return s.floor[who] + (s.top[who]-s.floor[who]+1)*(life+1)/s.life[who] - 1
}

// lifeAt is the reverse of hitPoints, by share.
func (s *scale) lifeAt(who, hp int) int {
	whole := s.top[who] - s.floor[who] + 1
	if whole == s.life[who] {
		return min(max(hp-s.floor[who], 0), whole-1)
	}
	life := ((hp-s.floor[who]+1)*s.life[who]+whole-1)/whole - 1
	return min(max(life, 0), s.life[who]-1)
}

// A start is one way in which the duel can begin.
type start struct {
	chance float64
	mode   modeID
	first  int
	round  int // the rounds that have begun, not counting the first step's
}

// A mode has a step for each plan of its leader and each reply to it, in that order.
// Where traits or tactics ask about hit points, it has such a list for each band of cells that they tell apart.
type mode struct {
	*combat.Mode
	steps  []step
	bands  []int32  // where each band's steps end
	bandAt []uint16 // by cell, or nil if there is one band
}

// stepsIn returns the range of a band's steps.
func (m *mode) stepsIn(band int) (first, end int32) {
	if band > 0 {
		first = m.bands[band-1]
	}
	return first, m.bands[band]
}

func (m *mode) bandOf(cell int) int {
	if m.bandAt == nil {
		return 0
	}
	return int(m.bandAt[cell])
}

// opensTurn reports whether the mode's step is the first of a turn.
func (m *mode) opensTurn() bool { return m.Turn.Phase == combat.Opening && m.Turn.Undeclared == 0 }

// A step either stays in the cell, or leaves it by one of some spreads.
type step struct {
	answers []odds.Answer // the leader's, and then the other's
	newPlan bool          // the leader's differ from those of the step before
	stays   []stay
	leaves  []leave
}

// none stands where there was no choice to make.
const none combat.Choice = -1

// answer returns what a fighter chooses in the step, or none.
func (s *step) answer(who int, kind combat.Kind) combat.Choice {
	for _, a := range s.answers {
		if int(a.Who) == who && a.Kind == kind {
			return a.Choice
		}
	}
	return none
}

type stay struct {
	chance float64
	mode   modeID
}

type leave struct {
	chance float64
	spread spreadID
}

// A spread is damage of some shape, after which the duel is in a mode unless it is over.
type spread struct {
	shape shapeID
	mode  modeID // or nowhere
}

// nowhere is the mode after blows that end the duel from any cell.
const nowhere modeID = -1

func (g *graph) blowsOf(id spreadID) []blow { return g.shapes[g.spreads[id].shape].blows }
