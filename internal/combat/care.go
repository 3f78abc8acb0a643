package combat

import "example.com/riposte/internal/tree"

// The interfaces in this file are for the rules that only show over time.
// A saved fight uses those that a system's Rules implement. Each edits a fighter's checked sheet.

// A Surgeon is Rules with wounds by location.
type Surgeon interface {
	// Wound deals damage to a location, or to none if it is "". Negative damage heals.
	Wound(who int, sheet *tree.Node, location string, damage int) error
}

// A Drainer is Rules with ability damage.
type Drainer interface {
	// Drain lowers an ability. Negative points restore it.
	Drain(who int, sheet *tree.Node, ability string, points int) error
	// Rest heals what days of rest heal.
	Rest(who int, sheet *tree.Node, days int)
}

// A Smith is Rules in which items wear and are mended. Each method says what it did.
type Smith interface {
	Repair(sheet *tree.Node, item, location string) (string, error)
	Corrode(sheet *tree.Node, item, location string, points int) (string, error)
	Restore(sheet *tree.Node, item, location string) (string, error)
	// Pin writes down the figures of each item that otherwise follow from its present state.
	Pin(sheet *tree.Node)
	// Appraise changes the figures that follow from wear, in a copy of a sheet that is to be shown.
	Appraise(sheet *tree.Node)
}

// A Strainer is Rules in which a [Mark] on an item takes its toll when the fight ends.
type Strainer interface {
	// Strain changes the item, and says how, or returns "".
	Strain(item *tree.Node) string
}

// A Describer is Rules that have more to say about a fighter's state than their marks do.
type Describer interface {
	Describe(who int, s *Status) (conditions []string, locations []Location)
}

// A Location is a part of the body with hit points of its own.
type Location struct {
	Name  string `json:"name"`
	HP    int    `json:"hp"`
	MaxHP int    `json:"max_hp"`
	Armor int    `json:"armor"`
}
