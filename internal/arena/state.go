package arena

import (
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/grid"
)

// A State is all that changes in a fight, as plain data. Between two steps nothing else is remembered,
// so a fight can be copied there and played on in another way.
type State struct {
	Fighters []Fighter
	Order    []int
	Round    int
	Place    int // of the actor in Order
	Turn
	Course
}

// A Fighter is all that changes about one fighter in a fight.
type Fighter struct {
	engine.Fighter

	cell   grid.Cell // on a map
	Closed int       // feet walked towards the foe, with no map (G3)
	Joined bool      // has been in melee, and reaches all but those who are still closing in

	Target      int // whom they last chose to attack
	Engaging    int // whom they last attacked in melee, if their last attack was one
	Pressed     Pressed
	FreeAttacks int  // made since their last turn (G7)
	Advancing   bool // their side has to bring the fight on (G11)

	pursuers int // how many have this fighter as Target
	engaged  int // the spaces filled by those who have them as Engaging (G12)
}

// Pursuers returns how many have the fighter as their target.
func (f *Fighter) Pursuers() int { return f.pursuers }

// IsUp reports whether the fighter is in the fight.
func (f *Fighter) IsUp() bool { return f.Fate == engine.Up }

// HasTurnsLeft reports whether the fighter is in the fight, or on the way to it.
func (f *Fighter) HasTurnsLeft() bool { return f.IsUp() || f.Fate == engine.Coming }

// Pressed counts the fighters who have attacked someone in melee in one round.
type Pressed struct{ Round, Attackers, Last int }

// A Turn says whose turn it is, and how far it has come. It is all that a duel knows of a turn.
type Turn struct {
	Actor int
	Made  int           // attacks made or lost in this turn
	Quiet int           // turns that have ended since anybody chose to attack or move
	Next  engine.Strike // one that waits to be made
	engine.Pace
	Phase  Phase
	Active bool // the actor has chosen to attack or move in this turn
	Cut    bool // they have no more attacks, however many they have made

	HasChosen bool // their traits' choices for the turn are made
	Acting

	Undeclared int8 // fighters who have yet to declare a stance before a duel
	Resuming   bool // the declarations come in the middle of a duel, which then goes on
}

// A Phase is how far a turn has come.
type Phase uint8

// The phases.
const (
	Opening   Phase = iota // nothing has happened yet
	Triggered              // the actor's my_turn triggers have run
	Underway               // the actor has chosen or done something
)

// A Course is the rest of a turn outside a duel: what the actor has done of their plans.
type Course struct {
	Action   Action    // of the latest plan
	Planned  bool      // they have made no attack since that plan
	Attacked bool      // they have made one in this turn
	Rearmed  bool      // they have changed weapons
	Walked   int       // cells
	Origin   grid.Cell // where their first step began

	Aimed   []int // the targets of the action under way
	Replans bool  // an action is over, so the rest of the turn needs a new plan

	Provoked    []FreeAttack // in this turn, in the order in which they come
	Announced   bool         // the actor's next attack has provoked those that it will
	interrupted bool         // the actor is back where one of them strikes,
	destination grid.Cell    // and will go on to here
}

// restart forgets all, but keeps the memory.
func (c *Course) restart() { *c = Course{Provoked: c.Provoked[:0], Aimed: c.Aimed[:0]} }
