package engine

import (
	"fmt"
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/trait/expr"
	"example.com/riposte/report"
)

// A frame is where an expression is worked out: in an attack, for one of the two.
type frame struct {
	x       *Attack
	me, foe *combatant
	value   int     // the figure so far
	change  *change // that is being worked out, if any
}

func (x *Attack) frameOf(me *combatant) *frame {
	x.frame = frame{x: x, me: me, foe: x.other(me)}
	return &x.frame
}

type value = expr.Value[frame]

// What an expression reads, as far as the solvers must know.
const (
	readsHP      expr.Reads = 1 << iota // it compares hit points with a limit
	readsAnyHP                          // it uses them in some other way
	readsChosen                         // its trait's choice
	readsMark                           // any mark or pool
	readsName                           // any name at all
	readsWhoItIs                        // a name or a side, which like fighters do not share
)

// whereKnown says in words where a name that needs some knowledge can stand.
func whereKnown(k combat.Knowledge) string {
	return map[combat.Knowledge]string{
		combat.KnowsFoe:           "where there is a foe: in a blow, its triggers, a choice or a tactic",
		combat.KnowsCircumstances: "in a blow, its triggers and the choices for it",
		combat.KnowsFlatFooted:    "in a blow, once flat_footed is settled",
		combat.KnowsParries:       "in a blow, once parries is settled",
		combat.KnowsDefense:       "in a blow, once the defense is declared",
		combat.KnowsCritical:      "from i_roll_damage on, and in the figures of damage and armor",
		combat.KnowsRoll:          "in the triggers of an attack, from i_roll on",
		combat.KnowsDefenseRoll:   "in the triggers of an attack, from i_defend on",
		combat.KnowsDamage:        "in the triggers of an attack, from foe_would_wound on",
		combat.KnowsResult:        "in the triggers after an attack, such as i_hit and foe_misses",
		combat.KnowsSides:         "in the lines of the tactics action and ground",
		combat.KnowsMoment:        "at the moments within an attack",
		combat.KnowsEffect:        "in the figures save, immune, harm and deadly",
		combat.KnowsSave:          "after a save, and in the figures save and harm",
		combat.KnowsSaved:         "after a save, and in the figure harm",
		combat.KnowsWon:           "after oppose",
		combat.KnowsValue:         "in a set",
		combat.KnowsChosen:        "in the effects of a trait with a choice",
	}[k]
}

// A fact is a name that says something about the blow, or about the effect that is acting.
type fact struct {
	name  string
	needs combat.Knowledge
	doc   string
	value value
}

func blowNumber(read func(x *Attack) int) value {
	return value{Number: func(f *frame) int { return read(f.x) }}
}

// blowCount is a number that is never under least.
func blowCount(least int, read func(x *Attack) int) value {
	v := blowNumber(read)
	v.Bounds = expr.From(least)
	return v
}

func blowTruth(read func(x *Attack) bool) value {
	return value{Bounds: &expr.Bounds{Most: 1}, Number: func(f *frame) int { return expr.Truth(read(f.x)) }}
}

// dieValue is a die plus something. A comparison asks no more of the die than it must.
func dieValue(check func(*Attack) *combat.Check, plus func(*Attack) int) value {
	return value{
		Number: func(f *frame) int { return f.x.Face(&check(f.x).Die) + plus(f.x) },
		AtMost: func(f *frame, limit int) bool { return f.x.AtMost(&check(f.x).Die, limit-plus(f.x)) },
	}
}

func attackRoll(x *Attack) *combat.Check { return &x.Blow.AttackRoll }
func noBonus(*Attack) int                { return 0 }

var blowFacts = []fact{
	{"attack.ranged", combat.KnowsCircumstances, "it is shot or thrown", blowTruth(func(x *Attack) bool { return x.Blow.Ranged })},
	{"attack.flanked", combat.KnowsCircumstances, "the flanking bonus applies", blowTruth(func(x *Attack) bool { return x.Blow.Flanked })},
	{"attack.charging", combat.KnowsCircumstances, "it follows a charge", blowTruth(func(x *Attack) bool { return x.Blow.Charging })},
	{"attack.off_hand", combat.KnowsCircumstances, "the off hand strikes it", blowTruth(func(x *Attack) bool { return x.Blow.OffHand })},
	{"attack.distance", combat.KnowsCircumstances, "in feet; 0 in melee", blowCount(0, func(x *Attack) int { return x.Blow.Distance })},
	{"attack.number", combat.KnowsCircumstances, "from 1 within a turn; 1 for the off hand and for an extra attack",
		blowCount(1, (*Attack).numberInTurn)},
	{"attack.extra", combat.KnowsCircumstances, "from 1 among the attacks past the system's number, and otherwise 0",
		blowCount(0, func(x *Attack) int { return x.extra * expr.Truth(!x.Blow.Reversed) })},
	{"tied", combat.KnowsFoe, "the two are tied by marks that last until parted, as in a hold", value{
		Reads: readsMark, Bounds: &expr.Bounds{Most: 1},
		Number: func(f *frame) int {
			return expr.Truth(f.x.cast.AreTied(f.me.Who, f.me.fighter, f.foe.Who, f.foe.fighter))
		},
	}},
	{"attack.free", combat.KnowsCircumstances, "it is a reprise, a counter, a strike or an attack of G7",
		blowTruth(func(x *Attack) bool { return x.Blow.Reversed || x.Occasion != combat.InTurn })},
	{"attack.provoked_by_moving", combat.KnowsCircumstances, "it is an attack of G7 on one who walks away",
		blowTruth(func(x *Attack) bool { return !x.Blow.Reversed && x.Occasion == combat.AtMover })},
	{"attack.flat_footed", combat.KnowsFlatFooted, "the target is flat-footed, helpless or surprised",
		blowTruth(func(x *Attack) bool { return x.Blow.FlatFooted })},
	{"attack.parries_used", combat.KnowsParries, "the parries or dodges that the target had spent before it",
		blowCount(0, func(x *Attack) int { return x.Blow.ParriesUsed })},
	{"attack.critical", combat.KnowsCritical, "a critical hit, or a brilliant attack",
		blowTruth(func(x *Attack) bool { return x.Blow.Critical })},
	{"attack.damage", combat.KnowsDamage, "what it would deal, or afterwards what it dealt before any trigger",
		blowNumber(func(x *Attack) int { return expr.Limit(x.Blow.Damage) })},
	{"attack.roll", combat.KnowsRoll, "its first die", dieValue(attackRoll, noBonus)},
	{"attack.succeeds", combat.KnowsRoll, "that die is good enough, whatever the defense then does",
		blowTruth(func(x *Attack) bool { return x.Succeeds(&x.Blow.AttackRoll) })},
}

var totalFacts = []fact{
	{"attack.unready", combat.KnowsFlatFooted, "the target would be flat-footed, but for traits",
		blowTruth(func(x *Attack) bool { return x.Blow.Unready })},
	{"attack.touch", combat.KnowsCircumstances, "it is a touch attack of d20-parry", blowTruth(func(x *Attack) bool { return x.Blow.Touch })},
	{"attack.concealed", combat.KnowsCritical, "the target had a miss chance against it",
		blowTruth(func(x *Attack) bool { return x.Blow.Concealed })},
	{"attack.total", combat.KnowsRoll, "the first roll with its bonus", dieValue(attackRoll, func(x *Attack) int { return x.Blow.Bonus })},
	{"attack.target", combat.KnowsRoll, "the Defense or AC that it met", blowNumber(func(x *Attack) int { return x.Blow.Target })},
}

func (x *Attack) numberInTurn() int {
	if x.Blow.OffHand {
		return 1
	}
	return x.Blow.Number
}

// factsOf returns all of a system's facts.
func factsOf(s *combat.System) []fact {
	facts := slices.Clone(blowFacts)
	defenses := expr.Fold(s.Defense.Choices)
	facts = append(facts, fact{"attack.defense", combat.KnowsDefense, "the defense: " + spelling.List(s.Defense.Choices, "or"), value{
		Kind:  expr.Word,
		Spell: spellerOf(s.Defense.Choices),
		Word: func(f *frame) string {
			if f.x.Blow.Reversed {
				return ""
			}
			return defenses[f.x.Defense]
		},
	}})
	if s.Totals {
		facts = append(facts, totalFacts...)
	}
	for _, e := range s.EventNames() {
		if e.Name != "critical" {
			happened := blowTruth(func(x *Attack) bool { return x.beforeTriggers.Happened(e.Event) })
			facts = append(facts, fact{"attack." + e.Name, combat.KnowsResult, "that event happened, before any trigger", happened})
		}
	}
	return slices.Concat(facts, momentFacts, effectFacts, sideFacts)
}

// spellerOf returns the Spell of a value that is always one of some words.
func spellerOf(words []string) func(string) (string, error) {
	return func(word string) (string, error) {
		if i := spelling.Find(word, words); i >= 0 {
			return words[i], nil
		}
		return "", fmt.Errorf("this is never %.40q; %s", word, spelling.Suggest(word, words))
	}
}

// fighterFacts are the names that every fighter has, beside the keys of their sheet.
var fighterFacts = []report.Fact{
	{Name: "hp", Doc: "hit points left; during an attack, as it began"},
	{Name: "full_hp", Doc: "full hit points"},
	{Name: "stance", Doc: "the stance or guard, as a word"},
	{Name: "weapon", Doc: "true unless unarmed; " +
		"weapon.KEY reads the weapon of the owner's blow, or else of their first attack"},
	{Name: "weapon.natural", Doc: "it is one of a creature's attacks"},
	{Name: "weapon.shoots", Doc: "it is a missile weapon"},
	{Name: "traits", Doc: "the names of their house rules, feats and traits"},
}

// DescribeFacts returns the names that a system's expressions know, beside the keys of a fighter.
func DescribeFacts(s *combat.System) []report.Fact {
	facts := []report.Fact{
		{Name: "chosen", Doc: "the trait's choice", Where: whereKnown(combat.KnowsChosen)},
		{Name: "value", Doc: "the figure so far", Where: whereKnown(combat.KnowsValue)},
	}
	facts = slices.Concat(facts, fighterFacts, s.Facts)
	for _, f := range factsOf(s) {
		facts = append(facts, report.Fact{Name: f.name, Doc: f.doc, Where: whereKnown(f.needs)})
	}
	return facts
}
