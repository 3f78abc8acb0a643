package combat

import (
	"example.com/riposte/dice"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/trait"
)

// An Exchange is one attack as a rule sees it: who, where, the choices made, the dice, and what came of it.
type Exchange struct {
	Dice
	Engine
	Venue Venue

	A, D Participant // the attacker and the defender
	Circumstances
	Blow             Blow
	Offense, Defense Choice
	Outcome

	ActionTags []string      // what kind of harm the weapon of an action does, if it says (A3)
	Changeable FigureSet     // the figures that any trait changes; the others need not go to the Engine
	Reactive   trait.WhenSet // the moments within an attack at which any trait acts or chooses

	FiguresRoll bool // some trait has dice in a figure (T11)
}

// An Engine has what lies behind an exchange: hit points, traits and tactics.
// It offers no way to read hit points, which lets the solver run a rule once for all of them.
type Engine interface {
	// Hurt takes damage from one of the two, and reports whether they are out.
	Hurt(rule string, p *Participant, damage int) (out bool)
	// Drop puts one of the two out of the fight.
	Drop(rule string, p *Participant)
	// Slay is Drop for good, whatever their hit points (A8).
	Slay(rule string, p *Participant)

	// Prepare works out the blow again, after its circumstances have changed.
	Prepare()
	// Reach returns how far the attacker's weapon carries.
	Reach() Reach
	// Name returns what one of the two is called.
	Name(p *Participant) string

	// ApplyTraits passes a figure of the blow through its owner's effects, and then through the foe's (T5).
	ApplyTraits(f Figure, sum Sum) Sum
	// ApplyTraitsAndLog is ApplyTraits for a figure that is no part of a sum, so that it logs any change itself.
	ApplyTraitsAndLog(f Figure, start int) int

	// React makes the choices and runs the triggers of a moment within the attack (T13).
	React(moment trait.When)
	// PassesSave rolls a save for one of the two, with the bonus that their traits leave (A1).
	PassesSave(rule string, p *Participant, kind Save, target int) bool
	// Harm returns what one of the two takes of the other's harm, which has some folded tags (A3).
	Harm(p *Participant, tags []string, harm int) int

	// Follow returns which of its words a fighter's tactic asks for, among those that are legal (T9).
	// False is 0, and true is 1.
	Follow(p *Participant, t Tactic, legal Set) (c Choice, set bool)
	// FollowNumber returns the number from 0 to most that a tactic asks for. A plain one stands, whatever it is.
	FollowNumber(p *Participant, t Tactic, most Choice) (c Choice, set bool)
	// FightersNamed returns the fighters whom a tactic names, or nil.
	FightersNamed(p *Participant, t Tactic) []int
	// Forbidden returns what a fighter's tactics forbid.
	Forbidden(p *Participant) (stances, defenses Set)
}

// A Participant is one of the two in an exchange.
type Participant struct {
	*Status
	Who         int
	Weapon      int // that of their blow, or else of their first attack: an index into their kit's
	FirstWeapon int // that of their first attack, as this one began
}

// A Save is a kind of saving throw (A1).
type Save uint8

// The kinds of save.
const (
	Fortitude Save = iota
	Reflex
	Will
)

// Saves are the words for the kinds of save. A system that has saves has a fact by each, which is the bonus.
var Saves = []string{"fortitude", "reflex", "will"}

// A Venue is what an attack is resolved for.
type Venue uint8

// The venues.
const (
	Computed   Venue = iota // odds, duels and simulations
	OneAttack               // fumble tables are rolled
	SavedFight              // and the rules that only show over time apply
)

// A Blow is what traits know of the blow that is being struck (T3). The rules fill it in as they go.
type Blow struct {
	Swing
	Distance, ParriesUsed                 int
	Ranged, Flanked, Charging, FlatFooted bool
	Unready                               bool // the target would be flat-footed, but for traits
	Alone                                 bool // the striker has two weapons, and time for this attack only (G4, G8)
	Touch                                 bool // it need only touch, so armor and shields do not count
	Concealed                             bool // the target has a miss chance
	Critical                              bool
	Reversed                              bool // the defender strikes it
	Helpless                              bool // the target is helpless (A7)
	Location                              int8 // where it has landed, from 1, in a system that has locations
	AttackRoll, DefenseRoll               Check
	Bonus, Target                         int // what is added to the first, and what it must reach
	Damage                                int // once it is known
}

// StrikeBack lets the defender strike a blow within this attack, in which the two change roles (T5).
func (x *Exchange) StrikeBack(weapon int, blow func()) {
	saved, attackers, defenders := x.Blow, x.A.Weapon, x.D.Weapon
	x.Blow = Blow{Swing: First, Reversed: true}
	x.A.Weapon, x.D.Weapon = x.A.FirstWeapon, weapon
	blow()
	x.Blow, x.A.Weapon, x.D.Weapon = saved, attackers, defenders
}

// Striker returns the one of the two who strikes the present blow.
func (x *Exchange) Striker() *Participant {
	if x.Blow.Reversed {
		return &x.D
	}
	return &x.A
}

// Struck returns the other.
func (x *Exchange) Struck() *Participant {
	if x.Blow.Reversed {
		return &x.A
	}
	return &x.D
}

// Menu returns a menu of choices, which keeps its reasons when there is a log.
func (x *Exchange) Menu(s Set) Menu {
	m := Offer(s)
	if x.Log != nil {
		m.why = map[Choice]string{}
	}
	return m
}

// Prefer narrows a menu to the choice that a fighter's tactic asks for, where the tactic's words are the menu's.
func (x *Exchange) Prefer(m *Menu, p *Participant, t Tactic) {
	if c, set := x.Follow(p, t, m.Legal); set {
		m.Prefer(Of(c))
	}
}

// Fumble rolls on the game master's table, if there is one and people are there to read it.
func (x *Exchange) Fumble(rule string, p *Participant, table schema.RollTable, roll dice.Expr) {
	if x.Venue == Computed || len(table) == 0 {
		return
	}
	text, ok := table[x.Throw(rule, x.Name(p)+"'s fumble", roll, 1)]
	if !ok {
		text = "the table has no entry for that roll"
	}
	if x.Log != nil {
		x.Log.Add(rule, x.Name(p)+" fumbles: "+text)
	}
}
