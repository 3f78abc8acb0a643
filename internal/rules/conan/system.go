// Package conan is Conan d20: armor absorbs damage, and the defender dodges or parries.
package conan

import (
	_ "embed"
	"slices"
	"strconv"
	"sync"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/grid"
	"example.com/riposte/internal/rules/d20"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/trait/expr"
	"example.com/riposte/report"
)

var (
	//go:embed book.yaml
	book string
	//go:embed library.yaml
	library string
	//go:embed classes.yaml
	classTable string
)

const (
	dodge combat.Choice = iota
	parry
	none
)

const (
	force combat.Choice = iota
	finesse
)

var (
	counters = d20.Counters.Extend()

	drLost = counters.Add(combat.Counter{Max: combat.Many, Lasts: combat.WholeDay}) // since the sheet was written
)

// facts are the names that traits know beside those of both d20 systems (T3).
var facts = []report.Fact{{Name: "parry_ranged", Doc: "the option: a ranged attack can be parried"}}

var classes = sync.OnceValue(func() *d20.Classes { return d20.ReadClasses(classTable) })

// System returns the system.
var System = sync.OnceValue(func() *combat.System {
	s := &combat.System{
		Name:      "conan",
		Fighter:   schema.Of[sheet]("fighter"),
		Options:   schema.Of[options]("options"),
		Situation: schema.Of[situation]("situation"),

		Offense: combat.Decision{
			Name:    "finesse",
			Choices: []string{"no finesse", "finesse"},
			Rule:    "C15",
			Tactic:  finesseTactic,
		},
		Defense: combat.Decision{Name: "defense", Choices: []string{"dodge", "parry", "none"}, Rule: "C11"},
		Habits: []combat.Habit{
			{Text: "always dodge", Kind: combat.Defense, Choices: combat.Of(dodge)},
			{Text: "always parry", Kind: combat.Defense, Choices: combat.Of(parry)},
			{Text: "never use finesse", Kind: combat.Offense, Choices: combat.Of(force)},
			{Text: "always use finesse", Kind: combat.Offense, Choices: combat.Of(finesse)},
		},
		Events:   []string{"critical"},
		Counters: counters,
		Shape:    grid.Square,
		Gauge:    "dr",

		Figures: slices.Concat(d20.Figures, []combat.Figure{
			combat.SneakAttack, combat.SneakDice, combat.SneakSides,
			combat.ArmorFigure, combat.DodgeFigure, combat.DefenseFigure, combat.CanParry, combat.CanFinesse,
			combat.UnfamiliarPenalty, combat.UnarmedParryPenalty, combat.ImprovisedParryPenalty,
		}),
		Facts:        slices.Concat(d20.Facts, facts),
		ShieldGone:   combat.SetOf(combat.ShieldBroken),
		Totals:       true,
		NoDefenseDie: true,
		Maneuvers:    true,

		DeadAt: -10, Stable: d20.Stable, Risen: "prone", Charged: d20.Charged,

		TurnRule: "C19", CountRule: "C5", LossRule: "T6",
		Check: check, Build: build, Classes: classes(),
	}
	return s.Load(book, d20.Library(library, combat.Library)...)
})

func finesseTactic(c combat.Choice) (key, value string) {
	return "finesse", strconv.FormatBool(c == finesse)
}

type rules struct {
	d20.Rules
	options
	system                       *combat.System
	situation                    combat.Situation[situation]
	fighters                     []fighter // by kit
	defenseTactic, finesseTactic combat.Tactic
}

func build(s *combat.System, setup combat.Setup) (combat.Rules, error) {
	r := &rules{
		system:        s,
		options:       schema.Bind[options](s.Options, setup.Options),
		situation:     combat.SituationOf[situation](s, setup),
		defenseTactic: s.Tactic("defense"),
		finesseTactic: s.Tactic("finesse"),
	}
	r.fighters = make([]fighter, len(setup.Kits))
	for i, n := range setup.Kits {
		r.fighters[i] = newFighter(s, n, setup.InMelee(i))
		r.AddKit(&r.fighters[i].Body, &r.fighters[i].armament)
	}
	return r, nil
}

func (r *rules) Fact(name string) func(*combat.Status) int {
	if name == "parryranged" {
		return func(*combat.Status) int { return expr.Truth(r.ParryRanged) }
	}
	return r.Rules.Fact(name)
}

var armorWear = combat.SetOf(drLost)

func (r *rules) Unread() (attackers, defenders combat.Counters) { return armorWear, nil }

func (r *rules) ClearUnread(s *combat.Circumstances) {
	s.Open, s.Friendly = min(s.Open+s.Friendly, 1), 0
	s.Adjacent, s.Cramped, s.OutOfTurn = false, false, false
}

func (r *rules) Carried(combat.Choice) (attackers, defenders combat.Counters) { return armorWear, nil }

func (r *rules) Details() []combat.Detail {
	return []combat.Detail{{Name: "armor wear", Counters: armorWear}, d20.AbilityDamage}
}
