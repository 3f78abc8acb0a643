// Package combat is what a rule may ask for, and what a system must supply.
//
// A rule is sequential Go that asks an [Exchange] for its dice. A generator, the dice on a
// table or an [Oracle] answers, so the same code gives a simulation, an explained attack or
// exact odds. What a rule must remember, it keeps in a [Counter].
//
// A rule cannot read hit points, and passes each of its figures through the fighters' traits.
// Package engine has both, and no system imports it.
package combat

import (
	"slices"

	"example.com/riposte/internal/grid"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/tree"
	"example.com/riposte/report"
)

// A System declares a rule system, and builds its [Rules] for a sheet.
type System struct {
	Name string
	Book // filled in by [System.Load]

	Fighter, Options, Situation *schema.Key

	Stance, Offense, Defense Decision
	StanceEachTurn           bool     // a stance is announced each turn, not once before a duel
	StanceOf                 []Choice // by defense, the stance that it needs; those past the end need none
	Rooted, Passive          Set      // the stances that allow no movement, and no attack
	Habits                   []Habit
	DefenseCosts             map[Choice]string // what a defense costs that one attack's damage does not show

	Events   []string // by bit of [Events], after the four that all systems have
	Wears    bool     // attacks report the wear on what parries
	Counters *Layout
	Shape    grid.Shape // of the ground, where there is no map
	Gauge    string     // the key of an item that a fight can change, such as dr

	Figures      []Figure      // those that its rules pass through the traits (T4)
	Facts        []report.Fact // the names that [Rules.Fact] adds to its fighters' keys (T3)
	Totals       bool          // an attack roll has a total and a target
	NoDefenseDie bool          // a parry or dodge is a figure, and rolls no die
	ShieldGone   Counters      // those that say that a shield is broken or dropped
	Pools        []string      // those that its library spends, or that [Kit.Pools] gives (T16)
	Maneuvers    bool          // fighters charge, and take time to reload and to change weapons (G8, G9)

	// A8: one who is out is dead with so many hit points or fewer. If there is a Stable, those below 0 lose one in
	// each turn until it is set. Risen names the library's mark for one who is healed far enough to get up.
	DeadAt int
	Stable *Counter
	Risen  string

	Charged *Counter // set from the first attack of a charge (G8), or nil

	// The ids of the rules behind the order of turns, the number of attacks,
	// a lost attack, and an attack that moves the fighters.
	TurnRule, CountRule, LossRule, MotionRule string
	Borrowed                                  map[string]string // the system's own id for each rule whose code it shares with another

	Classes Classes // nil if it has none

	// Fit, if not nil, changes the figures that a checked fighter has from the catalog to suit that fighter.
	Fit func(s *System, fighter *tree.Node)
	// Check, if not nil, finds what is wrong between a fighter's keys, each of which is right by itself.
	Check func(s *System, fighter *tree.Node, blame Blame)
	// Build cannot fail for fighters that passed Check, but it can for the options.
	Build func(*System, Setup) (Rules, error)
}

// Blame notes a mistake at one of a fighter's keys.
type Blame func(key, format string, args ...any)

// Marks returns the system's own counters that have a name.
func (s *System) Marks() []*Counter {
	own := slices.Clone(s.Counters.All[len(CommonCounters.All):])
	return slices.DeleteFunc(own, func(c *Counter) bool { return c.Name == "" })
}

// OutMark is the name by which a game master puts a fighter out, as if that were a mark.
const OutMark = "out"

// Markable returns the names of all that a game master can overrule in any fight of the system.
func (s *System) Markable() []string {
	names := []string{OutMark}
	for _, c := range s.Counters.All {
		if c.Name != "" {
			names = append(names, c.Name)
		}
	}
	return names
}

// A Tactic is one of the keys under a fighter's tactics, as [System.Tactic] finds it.
type Tactic int

// Tactic returns the tactic with a key, or -1.
func (s *System) Tactic(key string) Tactic {
	return Tactic(slices.IndexFunc(s.Fighter.Child("tactics").Keys, func(k *schema.Key) bool { return k.Name == key }))
}

// A Setup holds the checked parts of a sheet.
type Setup struct {
	Options, Situation *tree.Node
	// Kits has a sheet for each unlike fighter, and one more for each spare weapon that they may draw.
	Kits []*tree.Node
	Duel bool // everybody fights in melee
	// Wielding is how many of the kits, the last, are a fighter with the weapon of an action (A4).
	Wielding int
}

// InMelee reports whether one of the kits puts its missile weapons away.
func (s *Setup) InMelee(kit int) bool { return s.Duel && kit < len(s.Kits)-s.Wielding }

// Rules are a system's rules for the fighters of one sheet. They are immutable:
// all that changes in a fight is in each fighter's [Status], which also names their kit.
type Rules interface {
	// Kit returns what the turn loop and the traits need to know about one of the setup's kits.
	Kit(index int) Kit
	// Fact returns how to read a name whose value is not just as on the sheet, or nil.
	Fact(name string) func(*Status) int
	// Attacks returns how many attacks the system gives a fighter in a turn, without the off hand's.
	// One who has none is helpless.
	Attacks(s *Status) int
	// Weapon returns the weapon of one of a fighter's attacks, as an index into their kit's.
	Weapon(s *Status, swing Swing) int
	// Stances returns the stances of x.A, who has x.Open spaces around and faces x.D.
	Stances(x *Exchange) Menu
	// ApplySituation lays the sheet's situation over an exchange. It may be called again.
	ApplySituation(x *Exchange) error
	// Prepare fills in what is known of the blow before anybody chooses. It may be called again.
	Prepare(x *Exchange)
	// Refuse says why a prepared attack cannot be made, or returns nil.
	Refuse(x *Exchange) error
	// Offenses returns the range of the attacker's choices. The lowest is the default.
	Offenses(x *Exchange) (lo, hi Choice)
	// Defenses returns the defender's choices.
	Defenses(x *Exchange) Menu
	// Attack resolves one attack. It reports its values before it rolls a die.
	Attack(x *Exchange)
	// Break breaks the shield of one of the two, or their weapon in this attack, which is no natural one (T14).
	Break(x *Exchange, p *Participant, item Gear)
	// WriteSheet writes a fighter's wounds, and their counters that last the whole day, to their sheet.
	WriteSheet(s *Status, wounds int, sheet *tree.Node)
}

// Shortcuts are Rules that say what an attack leaves alone, so that fewer are worked out.
// The conformance suite checks that every answer is the same without them.
type Shortcuts interface {
	// Unread returns the counters of the two that have no bearing on the mean damage and counter of one attack.
	Unread() (attackers, defenders Counters)
	// ClearUnread clears the circumstances that no rule tells apart.
	ClearUnread(c *Circumstances)
	// Carried returns the lasting counters of the two that no attack against a defense reads or changes.
	Carried(defense Choice) (attackers, defenders Counters)
}

// Detailed are Rules that name what a duel can do without, for when it is too large to solve.
type Detailed interface {
	// Details returns the details, with the least important first.
	Details() []Detail
}

// A Detail is a part of the fighters' state that a simpler duel forgets after each step.
type Detail struct {
	Name     string // such as "armor wear"
	Counters Counters
	// Without, if not nil, are rules that leave it out altogether. With it, a duel is always too large.
	Without Rules
}
