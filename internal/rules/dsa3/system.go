// Package dsa3 is The Dark Eye, third edition: the attacker rolls under AT, and the defender under PA.
package dsa3

import (
	_ "embed"
	"fmt"
	"strconv"
	"sync"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/grid"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/tree"
)

var (
	//go:embed book.yaml
	book string
	//go:embed library.yaml
	library string
	//go:embed spells.yaml
	spells string
)

// The defenses. The first two are also the guards, which are this system's stances.
const (
	byWeapon combat.Choice = iota
	byShield
	dodge
	none
)

const (
	parried = combat.FirstEvent << iota
	brilliantAttack
	brilliantParry
	weaponBroken
	itemBroken
)

var (
	counters = combat.CommonCounters.Extend()

	parriesUsed    = counters.Add(combat.Counter{Name: "parry_used", Max: combat.Many, Usual: 1})
	parryPenalty   = counters.Add(combat.Counter{Name: "parry_penalty", Max: combat.Many}) // of a failed AT+
	helpless       = counters.Add(combat.Counter{Name: "helpless_rounds", Max: combat.Many, Lasts: combat.SoManyRounds})
	weaponStrained = counters.Add(combat.Counter{Name: "weapon_strained", Max: 1, Lasts: combat.WholeFight, Strains: "weapon"})
	shieldStrained = counters.Add(combat.Counter{Name: "shield_strained", Max: 1, Lasts: combat.WholeFight, Strains: "shield"})

	broken = counters.AddBrokenWeapons()
)

// System returns the system.
var System = sync.OnceValue(func() *combat.System {
	s := &combat.System{
		Name:      "dsa3",
		Fighter:   schema.Of[sheet]("fighter"),
		Options:   schema.Of[options]("options"),
		Situation: schema.Of[situation]("situation"),

		Stance: combat.Decision{
			Name:    "guard",
			Choices: []string{"weapon", "shield"},
			Rule:    "D1",
			Usual:   byShield,
			Say:     sayGuard,
		},
		Offense: combat.Decision{Name: "plus", Rule: "D5", Say: sayPlus},
		Defense: combat.Decision{
			Name: "defense", Choices: []string{"weapon", "shield", "dodge", "none"}, Rule: "D6",
			Tactic: dodgeTactic, Say: sayDefense,
		},
		StanceOf: []combat.Choice{byWeapon: byWeapon, byShield: byShield},
		DefenseCosts: map[combat.Choice]string{
			byWeapon: "the weapon may break",
			byShield: "the shield lowers the defender's own AT",
			dodge:    "a dodge costs the defender's next attack",
		},
		Habits: []combat.Habit{
			{Text: "guard with the weapon", Kind: combat.Stance, Choices: combat.Of(byWeapon)},
			{Text: "guard with the shield", Kind: combat.Stance, Choices: combat.Of(byShield)},
			{Text: "never use AT+", Kind: combat.Offense, Choices: combat.Of(0)},
			{Text: "always parry", Kind: combat.Defense, Choices: combat.Of(byWeapon) | combat.Of(byShield)},
			{Text: "always dodge", Kind: combat.Defense, Choices: combat.Of(dodge)},
		},
		Events: []string{
			"parried",
			"brilliant_attack",
			"brilliant_parry",
			"attacker_weapon_broken",
			"defender_item_broken",
		},
		Counters: counters,
		Shape:    grid.Hex,
		Gauge:    "bf",

		Figures: []combat.Figure{
			combat.AttackFigure, combat.DamageFigure, combat.BonusDice, combat.ArmorFigure, combat.DamageTaken,
			combat.DodgeFigure, combat.ParryFigure, combat.Parries, combat.AttacksFigure,
		},
		Pools:      []string{"astral"},
		ShieldGone: combat.SetOf(combat.ShieldBroken),

		Risen: "prone",

		TurnRule: "D15", CountRule: "D15", LossRule: "D13",
		Check: check, Build: build,
	}
	return s.Load(book, library, spells, combat.Library)
})

func dodgeTactic(c combat.Choice) (key, value string) { return "dodge", strconv.FormatBool(c == dodge) }

func sayGuard(c combat.Choice) string {
	return [...]string{byWeapon: "guard with the weapon", byShield: "guard with the shield"}[c]
}

func sayDefense(c combat.Choice) string {
	if c == dodge {
		return "dodge"
	}
	return "parry"
}

func sayPlus(c combat.Choice) string {
	if c == 0 {
		return "no AT+"
	}
	return fmt.Sprintf("AT+%d", c)
}

type rules struct {
	combat.Plain
	options
	system    *combat.System
	situation combat.Situation[situation]
	fighters  []fighter // by kit

	guardTactic, dodgeTactic, plusTactic combat.Tactic
}

func build(s *combat.System, setup combat.Setup) (combat.Rules, error) {
	r := &rules{
		system:      s,
		options:     schema.Bind[options](s.Options, setup.Options),
		situation:   combat.SituationOf[situation](s, setup),
		guardTactic: s.Tactic("guard"),
		dodgeTactic: s.Tactic("dodge"),
		plusTactic:  s.Tactic("plus"),
	}
	for i, n := range setup.Kits {
		r.fighters = append(r.fighters, newFighter(s, n, setup.InMelee(i)))
	}
	return r, nil
}

func (r *rules) Unread() (attackers, defenders combat.Counters) {
	strains := combat.SetOf(weaponStrained, shieldStrained)
	return strains.With(parriesUsed, parryPenalty), strains.With(combat.OwesAttack)
}

func (r *rules) ClearUnread(s *combat.Circumstances) { s.ClearSurroundings() }

func (r *rules) Carried(combat.Choice) (attackers, defenders combat.Counters) { return nil, nil }

func (r *rules) Details() []combat.Detail {
	return []combat.Detail{
		{Name: "broken weapons", Counters: combat.SetOf(combat.WeaponBroken, broken.Others)},
		{Name: "what a failed AT+ costs", Counters: combat.SetOf(parryPenalty)},
	}
}

func (r *rules) WriteSheet(s *combat.Status, wounds int, sheet *tree.Node) {
	combat.SetWounds(sheet, wounds)
	broken.WriteSheet(s, sheet)
}

// Strain raises the BF of an item that held (D11).
func (r *rules) Strain(item *tree.Node) string {
	bf := item.Get("bf")
	if bf == nil || item.Get("broken").String() == "true" {
		return ""
	}
	item.Set("bf", tree.NewInt(bf.Int()+1))
	return fmt.Sprintf("its BF rises to %d (D11)", bf.Int()+1)
}
