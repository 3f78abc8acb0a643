// Package arena is the one turn loop: whose turn it is, who stands where, and what they may do.
//
// A turn is a [Plan]: a move, an action and its targets. The fight lists the candidates (candidates.go),
// checks one (check.go) and carries it out (plan.go), whether a [Policy] has picked it or a person at the table.
// [Fight.Step] plays one decision at a time (step.go). All that depends on cells is asked in space.go,
// ground.go, flank.go and route.go.
package arena

import (
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/grid"
)

// Nobody stands where there is no fighter to name.
const Nobody = engine.Nobody

// An Encounter is all that does not change in a fight. It is safe for concurrent use.
type Encounter struct {
	*engine.Cast
	Ground
	scattered    bool
	hasLongReach bool // somebody can strike in melee from more than one cell away
	hasReachless bool // somebody has a reach of 0
	hasLarge     bool // somebody fills several cells
	spaces       []int
}

// Ground is where a fight takes place.
type Ground struct {
	Map      *grid.Map // or nil
	Distance int       // feet between the sides at the start, with no map
	Open     int       // free spaces around each fighter, in a duel or if Hemmed
	Hemmed   bool      // the game master has said how much room there is
	Duel     bool      // two fighters in reach on open ground (G5)
}

// NewEncounter puts fighters on some ground.
func NewEncounter(cast *engine.Cast, ground Ground) *Encounter {
	startsApart := func(p combat.Profile) bool { return p.Distance.Or(ground.Distance) > 0 }
	e := &Encounter{
		Cast:         cast,
		Ground:       ground,
		scattered:    ground.Map == nil && slices.ContainsFunc(cast.Profiles, startsApart),
		hasLongReach: cast.HasLongReach(),
	}
	for who := range cast.Profiles {
		p := &cast.Profiles[who]
		e.spaces = append(e.spaces, p.Space.Or(1))
		e.hasLarge = e.hasLarge || e.spaces[who] > 1
		e.hasReachless = e.hasReachless || p.Reach == 0
	}
	return e
}

// Scattered reports whether, with no map, somebody starts out of reach.
func (e *Encounter) Scattered() bool { return e.scattered }

// WithCast returns the encounter with a simpler cast of the same fighters.
func (e *Encounter) WithCast(cast *engine.Cast) *Encounter {
	simpler := *e
	simpler.Cast = cast
	return &simpler
}

// DuelOf returns the duel of two of the fighters, each with one of their kits, as if they met fresh and alone.
func (e *Encounter) DuelOf(who [2]int, kits [2]int32) *Encounter {
	duel := NewEncounter(e.Pair(who, kits), Ground{Duel: true, Open: e.Open})
	duel.scattered = false
	return duel
}
