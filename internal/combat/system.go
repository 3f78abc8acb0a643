// Package combat is what a rule may ask for, what a system must supply, and the one turn loop.
//
// A rule is sequential Go that asks an [Exchange] for its dice. A generator, the dice on a
// table or an [Oracle] answers, so the same code gives a simulation, an explained attack or
// exact odds. Choices come from a [Policy] in the same way.
package combat

import (
	"example.com/riposte/internal/grid"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/tree"
)

// A System declares a rule system, and builds its [Rules] for a sheet.
type System struct {
	Name string
	Book // filled in by [System.Open]

	Fighter, Options, Situation *schema.Key

	Stance, Offense, Defense Decision
	StanceEachTurn           bool // a stance is announced each turn, not once before a duel
	Rooted                   Set  // the stances that allow no movement
	Habits                   []Habit

	Events []string // by bit of [Events], after the three that all systems have
	Wears  bool     // attacks report the wear on what parries
	Marks  []Mark
	Shape  grid.Shape // of the ground, where there is no map

	// The ids of the rules behind the order of turns, the number of attacks,
	// a lost attack, and an attack that moves the fighters.
	TurnRule, CountRule, LossRule, MotionRule string

	// Vet finds what is wrong between a checked fighter's keys.
	Vet func(s *System, fighter *tree.Node, blame Blame)
	// Build cannot fail for fighters that passed Vet, but it can for the options.
	Build func(*System, Setup) (Rules, error)
}

// Blame notes a mistake at one of a fighter's keys.
type Blame func(key, format string, args ...any)

// A Setup holds the checked parts of a sheet.
type Setup struct {
	Options, Situation *tree.Node
	Fighters           []*tree.Node
	Duel               bool // everybody fights in melee
}

// Names returns the fighters' names.
func (s Setup) Names() []string {
	names := make([]string, len(s.Fighters))
	for i, f := range s.Fighters {
		names[i] = f.Get("name").String()
	}
	return names
}

// Rules are a system's rules for the fighters of one sheet. They are immutable:
// all that changes in a fight is in each fighter's [Status].
type Rules interface {
	// Profile returns what the turn loop needs to know about a fighter.
	Profile(who int) Profile
	// Stances cuts a menu of all stances down to those of a fighter with so many open spaces around.
	Stances(m Menu, who int, s *Status, open int) Menu
	// Attacks returns how many attacks a fighter makes in a turn.
	Attacks(who int, s *Status) int
	// Reach returns how far a fighter's nth attack carries.
	Reach(who int, s *Status, n int) Reach
	// Stage applies the sheet's situation to an exchange, and refuses an attack that cannot be made.
	Stage(x *Exchange) error
	// Offenses returns the range of the attacker's choices. The lowest is the default.
	Offenses(x *Exchange) (lo, hi Choice)
	// Defenses returns the defender's choices.
	Defenses(x *Exchange) Menu
	// Attack resolves one attack. It reports its values before it rolls a die.
	Attack(x *Exchange)
	// Gist clears what has no bearing on the mean damage and counter of one attack.
	Gist(attacker, defender *Status)
	// Settle moves what outlasts a fight from a fighter's status to their sheet.
	Settle(who int, f *Fighter, sheet *tree.Node)
}

// A Carrier is Rules that help the solver, by naming lasting tallies that a fighter only carries along in their own turn.
type Carrier interface {
	// Carried returns the attacker's tallies that no attack reads or changes.
	Carried() []Tally
}

// A Simplifier is Rules that have a simpler duel to lend tactics, for when theirs is too large to solve.
type Simplifier interface {
	// Simpler returns the simpler duel, or nil if there is none.
	Simpler() *Simplification
}

// A Simplification is a duel that leaves something out.
type Simplification struct {
	Rules    Rules
	Without  string        // what it leaves out, such as "hit locations"
	Needed   bool          // the full duel is always past the solver's limit
	Simplify func(*Status) // turns a status into that of the simpler duel
}

// A Profile is the part of a fighter that is the same in all systems.
type Profile struct {
	Common
	Tactics
	FullHP, HP int
	Floor      int    // the fewest hit points at which the fighter is up
	Out        bool   // for another reason than hit points
	Status     Status // as the sheet has it
	Unready    Flags  // set from the start of a fight until the fighter's first turn
	Initiative Initiative
	Unfit      error // why the fighter can be attacked but cannot attack
}

// Up reports whether the sheet has the fighter in the fight.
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
