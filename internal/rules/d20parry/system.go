// Package d20parry is d20 3.5 with a house rule: a fighter may give up attacking
// to fight defensively, or to meet each blow with an opposed roll.
package d20parry

import (
	_ "embed"
	"slices"
	"strconv"
	"sync"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/grid"
	"example.com/riposte/internal/rules/d20"
	"example.com/riposte/internal/schema"
)

var (
	//go:embed book.yaml
	book string
	//go:embed library.yaml
	library string
	//go:embed spells.yaml
	spells string
	//go:embed classes.yaml
	classTable string
)

// The stances.
const (
	normalStance combat.Choice = iota
	defensiveStance
	parryStance
)

// The defenses.
const (
	normal combat.Choice = iota
	defensive
	tumble
	parry
)

var stanceOf = [...]combat.Choice{
	normal: normalStance, defensive: defensiveStance, tumble: defensiveStance, parry: parryStance,
}

const (
	parried = d20.CriticalHit << (iota + 1)
	reprised
	tumbled
	weaponBroken
)

var (
	counters = d20.Counters.Extend()

	daggerUsed    = counters.Add(combat.Counter{Name: "dagger_used", Max: 1})
	tumbleFailed  = counters.Add(combat.Counter{Name: "tumble_failed", Max: 1, Lasts: combat.UntilTurnEnds})
	foiledTumble  = counters.Add(combat.Counter{Name: "foiled_a_tumble", Max: 1, Lasts: combat.UntilTurnEnds})
	parriesUsed   = counters.Add(combat.Counter{Name: "parries_used", Max: combat.Many})
	rangedParries = counters.Add(combat.Counter{Name: "ranged_parries_used", Max: combat.Many})
)

var classes = sync.OnceValue(func() *d20.Classes { return d20.ReadClasses(classTable) })

// System returns the system.
var System = sync.OnceValue(func() *combat.System {
	s := &combat.System{
		Name:      "d20-parry",
		Fighter:   schema.Of[sheet]("fighter"),
		Options:   schema.Of[options]("options"),
		Situation: schema.Of[situation]("situation"),

		Stance: combat.Decision{
			Name:    "stance",
			Choices: []string{"normal", "defensive", "parry"},
			Rule:    "P3",
			Say:     sayStance,
		},
		Defense: combat.Decision{
			Name: "defense", Choices: []string{"normal", "defensive", "tumble", "parry"}, Rule: "P3",
			Tactic: tumbleTactic, Say: sayDefense,
		},
		DefenseCosts: map[combat.Choice]string{
			defensive: "that stance gives up all of the defender's attacks",
			tumble:    "that stance gives up all of the defender's attacks",
			parry:     "that stance gives up all of the defender's attacks but reprises",
		},
		StanceEachTurn: true,
		StanceOf:       stanceOf[:],
		Rooted:         combat.Of(defensiveStance),
		Passive:        combat.Of(defensiveStance) | combat.Of(parryStance),
		Habits: []combat.Habit{
			{Text: "always attack", Kind: combat.Stance, Choices: combat.Of(normalStance)},
			{Text: "always fight defensively", Kind: combat.Stance, Choices: combat.Of(defensiveStance)},
			{Text: "always parry", Kind: combat.Stance, Choices: combat.Of(parryStance)},
			{Text: "always tumble", Kind: combat.Defense, Choices: combat.Of(tumble)},
			{Text: "never tumble", Kind: combat.Defense, Choices: combat.Of(defensive)},
		},
		Events:   []string{"critical", "parried", "reprise", "tumbled", "attacker_weapon_broken"},
		Counters: counters,
		Shape:    grid.Hex,

		Figures:    slices.Concat(d20.Figures, []combat.Figure{combat.ArmorClass, combat.Parries, combat.CanUseDagger, combat.Touch}),
		Facts:      d20.Facts,
		ShieldGone: combat.SetOf(combat.ShieldBroken),
		Totals:     true,
		Maneuvers:  true,

		Borrowed: map[string]string{
			"C2": "P1", "C3": "P1", "C5": "P1", "C6": "P1", "C9": "P1", "C12": "P1", "C13": "P1", "C20": "P1",
			"C17": "P19",
		},
		DeadAt: -10, Stable: d20.Stable, Risen: "prone", Charged: d20.Charged,

		TurnRule: "P16", CountRule: "P1", LossRule: "P6, T6", MotionRule: "P5",
		Fit: fit, Check: check, Build: build, Classes: classes(),
	}
	for _, key := range s.Fighter.Keys {
		if key.Shelf != "" {
			key.Implied = implied
		}
	}
	return s.Load(book, d20.Library(library, spells, combat.Library)...)
})

// tumbleTactic sets a defense where the stance leaves a choice, which is whether to tumble (P6).
func tumbleTactic(c combat.Choice) (key, value string) {
	if stanceOf[c] != defensiveStance {
		return "", ""
	}
	return "tumble", strconv.FormatBool(c == tumble)
}

func sayDefense(c combat.Choice) string {
	return [...]string{normal: "stand normally", defensive: "don't tumble", tumble: "tumble", parry: "parry"}[c]
}

func sayStance(c combat.Choice) string {
	return [...]string{normalStance: "attack", defensiveStance: "go defensive", parryStance: "take the parry stance"}[c]
}

type rules struct {
	d20.Rules
	options
	system    *combat.System
	situation combat.Situation[situation]
	fighters  []fighter // by kit

	stanceTactic, tumbleTactic, parryAgainst, focus combat.Tactic
}

func build(s *combat.System, setup combat.Setup) (combat.Rules, error) {
	r := &rules{
		system:       s,
		options:      schema.Bind[options](s.Options, setup.Options),
		situation:    combat.SituationOf[situation](s, setup),
		stanceTactic: s.Tactic("stance"),
		tumbleTactic: s.Tactic("tumble"),
		parryAgainst: s.Tactic("parry_against"),
		focus:        s.Tactic("focus"),
	}
	r.CrampedAC.Default(r.DefensiveAC / 2)
	r.fighters = make([]fighter, len(setup.Kits))
	for i, n := range setup.Kits {
		r.fighters[i] = newFighter(s, n, setup.InMelee(i))
		r.AddKit(&r.fighters[i].Body, &r.fighters[i].armament)
	}
	if r.Book {
		r.playByTheBook(setup.Options)
	}
	return r, nil
}

func (r *rules) Unread() (attackers, defenders combat.Counters) {
	return combat.SetOf(daggerUsed, parriesUsed, rangedParries), nil
}

func (r *rules) ClearUnread(s *combat.Circumstances) { s.Friendly, s.Earlier, s.Adjacent = 0, 0, false }

func (r *rules) Carried(combat.Choice) (attackers, defenders combat.Counters) { return nil, nil }

func (r *rules) Details() []combat.Detail { return []combat.Detail{d20.AbilityDamage} }
