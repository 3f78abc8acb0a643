// Package rq3 is RuneQuest 3 with a house rule: the levels of attack and parry
// meet in a matrix, and what parries wears out.
package rq3

import (
	_ "embed"
	"sync"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/grid"
	"example.com/riposte/internal/schema"
	"example.com/riposte/report"
)

var (
	//go:embed book.yaml
	book string
	//go:embed library.yaml
	library string
	//go:embed spells.yaml
	spells string
)

const (
	byWeapon combat.Choice = iota
	byShield
	dodge
	none
)

const (
	attackerFumble = combat.FirstEvent << iota
	defenderFumble
	countered
	entangled
	caught
	held
	grappled
	itemBroken
	weaponBroken
)

var (
	counters = combat.CommonCounters.Extend()

	parriesUsed    = counters.Add(combat.Counter{Name: "parry_used", Max: combat.Many, Usual: 1})
	weaponGrappled = counters.Add(combat.Counter{Name: "weapon_grappled", Max: 1})
	shieldGrappled = counters.Add(combat.Counter{Name: "shield_grappled", Max: 1})
	dodging        = counters.Add(combat.Counter{Name: "dodging", Max: 1, Lasts: combat.UntilTurnEnds})
	prone          = counters.Add(combat.Counter{Max: 1, Lasts: combat.WholeDay})
	shieldDropped  = counters.Add(combat.Counter{Max: 1, Lasts: combat.WholeDay})

	// The acid and the wear are those since the sheet was written, and the wounds are all that a location has.
	weaponAcid = counters.Add(combat.Counter{Max: maxAP, Lasts: combat.WholeDay, OfWeapon: true})
	shieldAcid = counters.Add(combat.Counter{Max: maxAP, Lasts: combat.WholeDay})
	weaponWear = counters.Add(combat.Counter{Max: maxAP, Lasts: combat.WholeDay, OfWeapon: true})
	shieldWear = counters.Add(combat.Counter{Max: maxAP, Lasts: combat.WholeDay})
	woundsAt   = addForEachLocation(combat.Many)
	acidAt     = addForEachLocation(maxAP)

	shieldGone = combat.SetOf(combat.ShieldBroken, shieldDropped)
)

const maxAP = 1000

func addForEachLocation(most int) (all [locations]*combat.Counter) {
	for l := range all {
		all[l] = counters.Add(combat.Counter{Max: most, Lasts: combat.WholeDay})
	}
	return all
}

// System returns the system.
var System = sync.OnceValue(func() *combat.System {
	s := &combat.System{
		Name:      "rq3",
		Fighter:   schema.Of[sheet]("fighter"),
		Options:   schema.Of[options]("options"),
		Situation: schema.Of[situation]("situation"),

		Defense: combat.Decision{
			Name:    "defense",
			Choices: []string{"weapon", "shield", "dodge", "none"},
			Rule:    "R13",
			Say:     sayDefense,
		},
		DefenseCosts: map[combat.Choice]string{
			byWeapon: "a parry wears the weapon", byShield: "a parry wears the shield",
		},
		Habits: []combat.Habit{
			{Text: "always parry with the weapon", Kind: combat.Defense, Choices: combat.Of(byWeapon)},
			{Text: "always parry with the shield", Kind: combat.Defense, Choices: combat.Of(byShield)},
			{Text: "always dodge", Kind: combat.Defense, Choices: combat.Of(dodge)},
		},
		Events: []string{
			"attacker_fumble", "defender_fumble", "counter", "entangled", "caught", "held", "grappled",
			"defender_item_broken", "attacker_weapon_broken",
		},
		Wears:    true,
		Counters: counters,
		Shape:    grid.Hex,
		Gauge:    "ap",

		Figures: []combat.Figure{
			combat.AttackFigure, combat.DamageFigure, combat.BonusDice, combat.ArmorFigure, combat.DamageTaken,
			combat.DodgeFigure, combat.ParryFigure, combat.Parries, combat.AttacksFigure,
		},
		Facts:      []report.Fact{{Name: "enc", Doc: "the ENC of weapon, shield and armor, rounded down"}},
		Pools:      []string{"magic"},
		ShieldGone: shieldGone,

		TurnRule: "R18", CountRule: "R18", LossRule: "R9, R11, R12",
		Check: check, Build: build,
	}
	return s.Load(book, library, spells, combat.Library)
})

func sayDefense(c combat.Choice) string {
	return [...]string{
		byWeapon: "parry with the weapon", byShield: "parry with the shield", dodge: "dodge", none: "no defense",
	}[c]
}

type rules struct {
	combat.Plain
	options
	system        *combat.System
	situation     combat.Situation[situation]
	fighters      []fighter // by kit
	defenseTactic combat.Tactic
}

func build(s *combat.System, setup combat.Setup) (combat.Rules, error) {
	r := &rules{
		system:        s,
		options:       schema.Bind[options](s.Options, withBook(setup.Options)),
		situation:     combat.SituationOf[situation](s, setup),
		defenseTactic: s.Tactic("defense"),
	}
	for i := 1; i < len(r.Levels); i++ {
		if r.Levels[i] <= r.Levels[i-1] {
			return nil, fault.At(setup.Options.Get("levels").At, "options.levels must rise, as in [5, 20, 100] (R5)")
		}
	}
	for i, n := range setup.Kits {
		r.fighters = append(r.fighters, newFighter(s, n, setup.InMelee(i)))
	}
	return r, nil
}

func (r *rules) ApplySituation(x *combat.Exchange) error {
	r.situation.Given().Pick(x)
	r.situation.Given().Place(x)
	r.situation.Given().Spend(x, parriesUsed, 1)
	return nil
}

func (r *rules) Refuse(x *combat.Exchange) error {
	w := r.fighters[x.A.Kit].weapons[x.A.Weapon]
	return w.Refuse(x, w.Called("the weapon"))
}

func (r *rules) Prepare(x *combat.Exchange) {
	r.fighters[x.A.Kit].weapons[x.A.Weapon].Prepare(x)
	x.Blow.FlatFooted = x.D.Is(combat.Surprised) || x.Blow.Helpless
	x.Blow.ParriesUsed = x.D.Count(parriesUsed)
}

func (r *rules) Unread() (attackers, defenders combat.Counters) {
	defenders = combat.SetOf(woundsAt[:]...).With(combat.OwesAttack)
	return defenders.With(weaponGrappled, shieldGrappled, parriesUsed, dodging, weaponWear, shieldWear), defenders
}

func (r *rules) ClearUnread(s *combat.Circumstances) { s.ClearSurroundings() }

var (
	ofWeapon = combat.SetOf(weaponWear)
	ofShield = combat.SetOf(shieldWear)
	allWear  = combat.SetOf(weaponWear, shieldWear)
)

// Carried is all wear but that of the parrying item, and of a weapon that a counter can strike (R8, R10).
func (r *rules) Carried(defense combat.Choice) (attackers, defenders combat.Counters) {
	switch {
	case defense == byShield:
		return allWear, ofWeapon
	case defense != byWeapon:
		return allWear, allWear
	case r.CounterHits == "body":
		return allWear, ofShield
	}
	return ofShield, ofShield
}

// Details begins with hit locations, with which a duel has up to 10¹³ states.
func (r *rules) Details() []combat.Detail {
	wear := []combat.Detail{
		{Name: "acid", Counters: combat.SetOf(acidAt[:]...).With(weaponAcid, shieldAcid)},
		{Name: "shield wear", Counters: ofShield},
		{Name: "weapon wear", Counters: ofWeapon},
	}
	if !r.HitLocations {
		return wear
	}
	simple := *r
	simple.HitLocations = false
	body := combat.Detail{Name: "hit locations", Counters: combat.SetOf(woundsAt[:]...).With(prone), Without: &simple}
	return append([]combat.Detail{body}, wear...)
}
