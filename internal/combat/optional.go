package combat

import "example.com/riposte/internal/tree"

// The interfaces in this file are for the rules that only show over time.
// A saved fight has the commands of those that a system's Rules implement.

// LocationRules have wounds by location.
type LocationRules interface {
	// Wound deals damage to a location, or to none if it is "". Negative damage heals.
	// It returns what that comes to for the fighter's hit points.
	Wound(s *Status, location string, damage int) (int, error)
	// WoundInAttack hurts one of the two past any armor, at a location from the table for missiles or for melee.
	WoundInAttack(x *Exchange, victim *Participant, missile bool, damage int)
	// MendInAttack heals the worst location of one of the two, and returns what that comes to for their hit points.
	MendInAttack(x *Exchange, patient *Participant, points int) int
}

// AbilityRules have ability damage.
type AbilityRules interface {
	// Drain lowers an ability. Negative points restore it. The caller sees to the hit points.
	Drain(s *Status, ability string, points int) error
	// DrainInAttack lowers the str, dex or con of one of the two, with all that follows: the hit points that go with
	// Con are hurt, and a score of 0 puts them out (T14). Points below 1 do nothing.
	DrainInAttack(x *Exchange, victim *Participant, ability string, points int)
	// Boost makes each count of a mark add so many points to its bearer's str, dex or con.
	Boost(mark *Counter, ability string, points int)
	// FullHPLost returns how far ability damage has lowered the full hit points, which [Profile.FullHP] does not show.
	// It is negative where marks have raised them.
	FullHPLost(s *Status) int
	// DrainKey returns the key of a fighter's sheet that holds what they have lost.
	DrainKey() string
	// Rest heals what days of rest heal.
	Rest(s *Status, days int)
}

// DisablingRules can have a fighter out who has hit points left.
type DisablingRules interface {
	// Disabled reports whether a fighter's wounds put them out.
	Disabled(s *Status) bool
}

// RepairRules have items that wear and are mended. Each method edits a fighter's sheet, and says what it did.
type RepairRules interface {
	Repair(sheet *tree.Node, item, location string) (string, error)
	Corrode(sheet *tree.Node, item, location string, points int) (string, error)
	Restore(sheet *tree.Node, item, location string) (string, error)
	// Pin writes down the figures of each item that otherwise follow from its present state.
	Pin(sheet *tree.Node)
	// Appraise changes the figures that follow from wear, in a copy of a sheet that is to be shown.
	Appraise(sheet *tree.Node)
	// Remains words what is left of an item that has been pinned, or returns "", and reports whether that is nothing.
	Remains(item *tree.Node) (left string, spent bool)
}

// AcidRules have gear that a trait can corrode.
type AcidRules interface {
	// CorrodeInAttack lowers the most that an item of one of the two can stop (T14).
	CorrodeInAttack(x *Exchange, victim *Participant, item Gear, points int)
}

// StrainRules have a [Counter] on an item that takes its toll when the fight ends.
type StrainRules interface {
	// Strain changes the item, and says how, or returns "".
	Strain(item *tree.Node) string
}

// A Describer is Rules that have more to say about a fighter's state than their marks do.
type Describer interface {
	Describe(s *Status) (conditions []string, locations []Location)
}

// A Location is a part of the body with hit points of its own.
type Location struct {
	Name  string `json:"name"`
	HP    int    `json:"hp"`
	MaxHP int    `json:"max_hp"`
	Armor int    `json:"armor"`
}
