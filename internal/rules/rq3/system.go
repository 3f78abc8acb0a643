// Package rq3 is RuneQuest 3 with a house rule: the levels of attack and parry
// meet in a matrix, and what parries wears out.
package rq3

import (
	_ "embed"
	"slices"
	"sync"

	"example.com/riposte/dice"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/grid"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/tree"
)

//go:embed book.yaml
var book string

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

const (
	parryUsed = combat.FirstFlag << iota
	weaponGrappled
	shieldGrappled
	prone
	shieldDropped
)

// What a fighter has lost since their sheet was written. The locations' tallies follow.
const (
	weaponWear combat.Tally = iota
	shieldWear
	firstLocation
)

// System returns the system.
var System = sync.OnceValue(func() *combat.System {
	s := &combat.System{
		Name: "rq3", Fighter: schema.Of[sheet]("fighter"), Options: schema.Of[options]("options"), Situation: schema.Of[situation]("situation"),
		Defense: combat.Decision{Name: "defense", Choices: []string{"weapon", "shield", "dodge", "none"}, Rule: "R13"},
		Habits: []combat.Habit{
			{Text: "always parry with the weapon", Kind: combat.Defense, Choices: combat.Of(byWeapon)},
			{Text: "always parry with the shield", Kind: combat.Defense, Choices: combat.Of(byShield)},
			{Text: "always dodge", Kind: combat.Defense, Choices: combat.Of(dodge)},
		},
		Events: []string{"attacker_fumble", "defender_fumble", "counter", "entangled", "caught", "held", "grappled", "defender_item_broken", "attacker_weapon_broken"},
		Wears:  true,
		Marks: []combat.Mark{
			{Name: "parry_used", Flag: parryUsed},
			{Name: "weapon_grappled", Flag: weaponGrappled},
			{Name: "shield_grappled", Flag: shieldGrappled},
		},
		Shape: grid.Hex, TurnRule: "R18", CountRule: "R18", LossRule: "R9, R11, R12",
		Vet: vet, Build: build,
	}
	return s.Open(book)
})

type rules struct {
	options
	situation situation
	fighters  []fighter
}

// A fighter is a sheet with what follows from it worked out.
type fighter struct {
	sheet
	hp                int
	modifier          dice.Expr
	full, lost, armor [locations]int
	wanted, forbidden combat.Set
}

func vet(s *combat.System, n *tree.Node, blame combat.Blame) {
	f := schema.Bind[sheet](s.Fighter, n)
	if f.Shield != nil && f.Shield.AP > 0 && f.Weapon != nil && f.Weapon.TwoHanded && f.Weapon.AP.Or(1) > 0 {
		blame("shield", "no shield can go with a two-handed weapon; remove the shield or the %s", f.Weapon.Called("weapon"))
	}
	for _, key := range []string{"weapon", "weapons", "shield", "armor"} {
		for _, item := range n.Get(key).Each() {
			if _, most, original := condition(item); most > original {
				blame(key, "the maximum of %d AP is above original_ap %d (R17); raise original_ap", most, original)
			}
		}
	}
}

func build(s *combat.System, setup combat.Setup) (combat.Rules, error) {
	r := &rules{options: schema.Bind[options](s.Options, setup.Options), situation: schema.Bind[situation](s.Situation, setup.Situation)}
	for i := 1; i < len(r.Levels); i++ {
		if r.Levels[i] <= r.Levels[i-1] {
			return nil, fault.At(setup.Options.Get("levels").At, "options.levels must rise, as in [5, 20, 100] (R5)")
		}
	}
	for _, n := range setup.Fighters {
		f := fighter{sheet: schema.Bind[sheet](s.Fighter, n)}
		if setup.Duel {
			whole := slices.DeleteFunc(f.Spares, func(w weapon) bool { return w.AP.Or(1) == 0 })
			f.Weapon = combat.InMelee(f.Weapon, whole, func(w *weapon) bool { return w.Missile })
		}
		if f.Weapon == nil {
			f.Weapon = &fist
		}
		if f.Weapon.TwoHanded && f.Weapon.AP.Or(1) > 0 {
			f.Shield = nil
		}
		f.hp = f.HP.Or((f.CON + f.SIZ + 1) / 2) // R1
		if f.modifier = f.Modifier; f.modifier.IsZero() {
			f.modifier = DamageModifier(f.STR + f.SIZ)
		}
		f.full, f.lost = locationPoints(f.hp), f.Wounds.byLocation()
		for l := range locations {
			for _, piece := range f.Armor {
				f.armor[l] += piece.at(l)
			}
		}
		f.wanted, f.forbidden = s.Defense.Set(f.Tactics.Defense), s.Defense.Set(f.Tactics.Forbid...)
		r.fighters = append(r.fighters, f)
	}
	return r, nil
}

func (r *rules) Profile(who int) combat.Profile {
	f := &r.fighters[who]
	p := combat.Profile{Common: f.Common, Tactics: f.Tactics.Tactics, FullHP: f.hp, HP: f.hp - f.Wounds.total(), Floor: 1}
	p.Status.Put(combat.WeaponBroken, f.Weapon.AP.Or(1) == 0)
	p.Status.Put(combat.ShieldBroken, f.Shield != nil && f.Shield.AP == 0)
	for l := range locations {
		if r.HitLocations && f.left(&p.Status, l) <= 0 && f.disable(&p.Status, l) {
			p.Out = true
		}
	}
	w := f.weapon(&p.Status)
	p.Initiative = combat.Initiative{Bonus: -f.strikeRank(w), Tie: f.DEX}
	if !w.Attack.Given {
		p.Unfit = fault.New("%s has no attack skill with the %s; give one, as in weapon: {name: %[2]s, attack: 60}", f.Name, w.Called("weapon"))
	}
	return p
}

// weapon returns what a fighter holds: a fist, once the weapon is broken.
func (f *fighter) weapon(s *combat.Status) *weapon {
	if s.Is(combat.WeaponBroken) {
		return &fist
	}
	return f.Weapon
}

// strikeRank follows R18: the lower acts first.
func (f *fighter) strikeRank(w *weapon) int {
	rank := func(score int) int {
		switch {
		case score < 10:
			return 3
		case score < 16:
			return 2
		case score < 20:
			return 1
		}
		return 0
	}
	if w.Missile {
		return rank(f.DEX) + 1
	}
	return rank(f.DEX) + 1 + rank(f.SIZ) + w.SR
}

func (r *rules) Stances(m combat.Menu, _ int, _ *combat.Status, _ int) combat.Menu { return m }

func (r *rules) Attacks(int, *combat.Status) int                  { return 1 }
func (r *rules) Offenses(*combat.Exchange) (lo, hi combat.Choice) { return 0, 0 }

func (r *rules) Reach(who int, s *combat.Status, _ int) combat.Reach {
	if r.fighters[who].weapon(s).Missile {
		return combat.Reach{Missile: true, Min: 1}
	}
	return combat.Melee
}

func (r *rules) Stage(x *combat.Exchange) error {
	x.D.Put(parryUsed, r.situation.ParryUsed.Or(x.D.Is(parryUsed)))
	return nil
}

func (r *rules) Gist(attacker, defender *combat.Status) {
	*attacker = combat.Status{Flags: attacker.Flags & (combat.WeaponBroken | prone)}
	defender.Clear(combat.OwesAttack)
	clear(defender.Tally[firstLocation:])
}

func (r *rules) Carried() []combat.Tally {
	if r.CounterHits == "weapon" {
		return []combat.Tally{shieldWear}
	}
	return []combat.Tally{shieldWear, weaponWear}
}

// Simpler leaves out hit locations, with which a duel has up to 10¹³ states.
func (r *rules) Simpler() *combat.Simplification {
	if !r.HitLocations {
		return nil
	}
	simple := *r
	simple.HitLocations = false
	return &combat.Simplification{Rules: &simple, Without: "hit locations", Needed: true, Simplify: func(s *combat.Status) {
		s.Clear(prone)
		clear(s.Tally[firstLocation:])
	}}
}
