package combat

import (
	"slices"

	"example.com/riposte/dice"
	"example.com/riposte/internal/schema"
)

// An Exchange is one attack: who, where, the choices made, the dice, and what came of it.
type Exchange struct {
	Dice
	Venue Venue

	Attacker, Defender int
	A, D               *Fighter
	Scene
	Offense, Defense Choice
	Outcome

	profiles []Profile
}

// A Venue is what an attack is resolved for.
type Venue uint8

// The venues.
const (
	Computed   Venue = iota // odds, duels and simulations
	OneAttack               // fumble tables are rolled
	SavedFight              // and the rules that only show over time apply
)

// A Scene holds the circumstances that the turn loop works out.
type Scene struct {
	Number     int  // of the attack in the attacker's turn, from 1
	Distance   int  // in feet, if the attack is shot or thrown from afar
	Open       int  // free spaces beside the defender
	Friendly   int  // spaces beside the defender that allies fill
	Earlier    int  // others who have attacked the defender in melee this round
	Flanked    bool // an ally of the attacker is opposite, or with no map is engaged too
	Adjacent   bool
	Charging   bool
	Cramped    bool // the space beyond the attacker is not free
	Undeclared bool // the defender is bound to no stance, so every defense is open
}

// An Outcome is what one attack did.
type Outcome struct {
	Events                Events
	Damage, Counter, Wear int
	EndsTurn              bool // the attacker loses the rest of their attacks
	Motion                Motion
}

// A Motion is how an attack moves the two on a map.
type Motion uint8

// The motions.
const (
	Stay    Motion = iota
	Retreat        // the defender steps back, and the attacker follows
	Through        // the defender comes out behind the attacker
)

// Events is a set of things that happened.
type Events uint32

// The events of every system. A system numbers its own from FirstEvent.
const (
	Hit Events = 1 << iota
	DefenderOut
	AttackerOut
	FirstEvent
)

// An EventName pairs an event with its name in output.
type EventName struct {
	Event Events
	Name  string
}

// EventNames returns all of the system's events, in the order to show them.
func (s *System) EventNames() []EventName {
	names := []EventName{{Hit, "hit"}}
	for i, name := range s.Events {
		names = append(names, EventName{FirstEvent << i, name})
	}
	return append(names, EventName{DefenderOut, "defender_out"}, EventName{AttackerOut, "attacker_out"})
}

// Note records events.
func (x *Exchange) Note(e Events) { x.Events |= e }

// Hurt takes damage from the attacker or the defender, and reports whether that puts them out.
// It is a rule's only way to hit points, which lets the solver keep them out of its modes.
func (x *Exchange) Hurt(rule string, who, damage int) (out bool) {
	f, text := x.D, "{D} takes %d damage, and has %d left"
	if who == x.Attacker {
		f, text = x.A, "{A} takes %d damage, and has %d left"
		x.Counter += damage
	} else {
		x.Damage += damage
	}
	f.HP -= damage
	x.Say(rule, text, damage, f.HP)
	if f.HP < x.profiles[who].Floor {
		x.Drop(rule, who)
	}
	return f.Fate == Out
}

// Drop puts the attacker or the defender out of the fight.
func (x *Exchange) Drop(rule string, who int) {
	f, event, text := x.D, DefenderOut, "{D} is out"
	if who == x.Attacker {
		f, event, text = x.A, AttackerOut, "{A} is out"
	}
	if f.Fate == Up {
		f.Fate = Out
		x.Note(event)
		x.Say(rule, text)
	}
}

// Menu returns a menu of choices, which keeps its reasons when there is a log.
func (x *Exchange) Menu(s Set) Menu {
	m := Offer(s)
	if x.Log != nil {
		m.why = new([8]string)
	}
	return m
}

// Fumble rolls on the game master's table, if there is one and people are there to read it.
func (x *Exchange) Fumble(rule string, who int, table schema.RollTable, roll dice.Expr) {
	if x.Venue == Computed || len(table) == 0 {
		return
	}
	name := [...]string{"{A}", "{D}"}[slices.Index([]int{x.Attacker, x.Defender}, who)]
	text, ok := table[x.Throw(rule, name+"'s fumble", roll, 1)]
	if !ok {
		text = "the table has no entry for that roll"
	}
	if x.Log != nil {
		x.Log.Add(rule, x.Named(name)+" fumbles: "+text)
	}
}
