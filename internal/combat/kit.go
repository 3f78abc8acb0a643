package combat

import (
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/tree"
)

// A Kit is a fighter with one weapon in hand, as their system has worked them out.
type Kit struct {
	Profile
	Keys        schema.Record  // with what follows from them filled in
	Weapons     []Weapon       // all that they strike with; the first is the system's unarmed weapon
	OffHand     bool           // they attack with the off hand too
	StrikesBack bool           // the system may give them a blow in the foe's turn
	Opportunist bool           // G7 holds
	Granted     []*tree.Node   // the library's traits that their class or an option gives them, as entries
	Casts       bool           // their class has spells
	Pools       map[string]int // those that their system gives them (T16)
	Needs       []Need
	Lacks       string   // why they cannot attack, to follow their name
	Notes       []string // what was left out of their sheet, to follow their name
}

// A Need is a key of a sheet that is a mistake, unless a trait makes one of the fighter's own figures true.
type Need struct {
	Key     string
	Figure  Figure
	Message string
}

// Unarmed is the index of the unarmed weapon in every kit.
const Unarmed = 0

// A Weapon is what the turn loop and the traits know of one.
type Weapon struct {
	*Arms
	Keys    schema.Record
	Reach   Reach
	Reload  int  // 0, or 1 for a move, or 2 for a round (G9)
	Natural bool // it is one of a creature's attacks
}

// A Swing is one of a turn's attacks.
type Swing struct {
	Number  int // from 1, in its hand
	OffHand bool
}

// First is a turn's first attack.
var First = Swing{Number: 1}

// A Profile is the part of a fighter that is the same in all systems.
type Profile struct {
	Common
	FleeBelow  int // if the tactic is a plain number
	FullHP, HP int
	Floor      int      // the fewest hit points at which the fighter is up
	Out        bool     // the sheet's wounds put them out: see [DisablingRules]
	Status     Status   // as the sheet has it
	Unready    *Counter // if not nil, it is set from the start of a fight until the fighter's first turn
	Initiative Initiative
	Unfit      error // why the fighter can be attacked but cannot attack
}

// Up reports whether the sheet has the fighter in the fight, or on the way to it.
func (p *Profile) Up() bool { return !p.Out && p.HP >= p.Floor }

// Initiative orders fighters by Bonus plus any Die, then by Tie, then by lot.
type Initiative struct{ Die, Bonus, Tie int }

// Reach is the distance at which an attack can be made.
type Reach struct {
	Missile  bool
	Min, Max int // in cells; a Max of 0 is no limit
	Thrown   int // how many cells a melee weapon can be thrown
}

// Melee is the reach of most weapons.
var Melee = Reach{Min: 1, Max: 1}

// Covers reports whether a target so many cells away is in reach.
func (r Reach) Covers(cells int) bool { return cells >= r.Min && (cells <= r.Max || r.Max == 0) }

// Outranges reports whether the other reach is that of a melee weapon, and this one is longer.
func (r Reach) Outranges(other Reach) bool { return !other.Missile && (r.Missile || r.Max > other.Max) }

// Hurled returns the reach of a melee weapon that is thrown.
func (r Reach) Hurled() Reach { return Reach{Missile: true, Min: 1, Max: r.Thrown} }

// Gear is a kind of item that a trait can break or corrode (T14).
type Gear uint8

// The kinds of gear.
const (
	WeaponGear Gear = iota
	ShieldGear
	ArmorGear
)

// Gears are the words for the kinds of gear.
var Gears = []string{"weapon", "shield", "armor"}
