// Package duel solves a duel exactly, with both fighters playing their best.
//
// A duel's state is a mode, which is all but the hit points, and a cell, which is
// the two fighters' hit points. The steps out of each mode are found once, by running
// the turn loop for every choice and every fall of the dice. Hit points only fall, so
// the cells are then solved one by one from the bottom, and within a cell only the
// steps that deal no damage can go round in circles.
package duel

import (
	"errors"

	"example.com/riposte/internal/combat"
)

// ErrTooLarge is wrapped by the error for a duel that is past a limit.
var ErrTooLarge = errors.New("too large to solve exactly")

// Limits on a duel.
const (
	MaxStates = 20_000_000 // modes × hit points × hit points
	maxModes  = 100_000
	maxSlots  = 8_000_000     // states in memory at once
	maxTerms  = 6_000_000     // in the graph
	maxWork   = 6_000_000_000 // terms × cells
)

// A key identifies a mode.
type key struct {
	turn   combat.Turn
	status [2]combat.Status
}

func keyOf(f *combat.Fight) key {
	return key{f.Turn, [2]combat.Status{f.Fighters[0].Status, f.Fighters[1].Status}}
}

// A graph holds every mode that a duel can reach, and the steps between them.
type graph struct {
	*combat.Encounter
	life    [2]int // how many values of hit points each fighter can be up at
	starts  []start
	modes   []mode
	spreads [][]blow
	losses  []loss
	// asked finds the mode from the state in which the turn loop asks a question.
	asked    map[asking]int32
	standoff bool // some step ends in one
}

// A start is one way in which the duel can begin.
type start struct {
	chance float64
	mode   int32
	first  int
	round  int // the rounds that have begun, not counting the first step's
}

type asking struct {
	key
	kind int32
}

// A mode has a step for each choice of the actor and each reply to it, in that order.
type mode struct {
	key
	steps []step
	asks  combat.Kind // what the actor's choice is about
}

// none stands where there was no choice to make.
const none combat.Choice = -1

// A step either stays in the cell, or leaves it by one of some spreads.
type step struct {
	choice, reply combat.Choice
	stays         []term // to modes
	leaves        []term // to spreads
}

// A term is a chance times the value of something.
type term struct {
	chance float64
	of     int32
}

// A blow is one outcome of a spread. Spreads are shared: a hit's damage is the same however likely the hit.
type blow struct {
	chance     float64
	loss, mode int32
}

// A loss is the hit points that a blow takes from each fighter.
// One that is at least their life puts them out, and both out is a draw.
type loss [2]int

// hasChoice reports whether a mode's step depends on anybody.
func (m *mode) hasChoice() bool { return len(m.steps) > 1 }
