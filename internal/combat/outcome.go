package combat

// An Outcome is what one attack did.
type Outcome struct {
	Events                Events
	Damage, Counter, Wear int
	EndsTurn              bool // the attacker loses the rest of their attacks
	Motion                Motion
}

// Note records events.
func (o *Outcome) Note(e Events) { o.Events |= e }

// Happened reports whether any of some events has been noted.
func (o *Outcome) Happened(e Events) bool { return o.Events&e != 0 }

// AddStrike makes a strike part of the attack that caused it (T6). Back says that the defender struck.
func (o *Outcome) AddStrike(strike Outcome, back bool) {
	struckOut, strikerOut := DefenderOut, AttackerOut
	if back {
		strike.Damage, strike.Counter = strike.Counter, strike.Damage
		struckOut, strikerOut = AttackerOut, DefenderOut
	}
	o.Damage += strike.Damage
	o.Counter += strike.Counter
	if strike.Happened(DefenderOut) {
		o.Note(struckOut)
	}
	if strike.Happened(AttackerOut) {
		o.Note(strikerOut)
	}
	o.EndsTurn = o.EndsTurn || strike.EndsTurn && !back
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
	Stopped // by a trait (T14)
	FirstEvent
)

// An EventName pairs an event with its name in output.
type EventName struct {
	Event Events
	Name  string
}

// EventNames returns all of the system's events, in the order to show them.
func (s *System) EventNames() []EventName {
	names := []EventName{{Hit, "hit"}, {Stopped, "stopped"}}
	for i, name := range s.Events {
		names = append(names, EventName{FirstEvent << i, name})
	}
	return append(names, EventName{DefenderOut, "defender_out"}, EventName{AttackerOut, "attacker_out"})
}
