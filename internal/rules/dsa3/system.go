// Package dsa3 is The Dark Eye, third edition: the attacker rolls under AT, and the defender under PA.
package dsa3

import (
	_ "embed"
	"fmt"
	"slices"
	"sync"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/grid"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/tree"
)

//go:embed book.yaml
var book string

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

const (
	parryUsed = combat.FirstFlag << iota
	weaponHeld
	shieldHeld
)

const (
	offBalance combat.Tally = iota // what a failed AT+ takes off PA
	helpless                       // rounds left
)

// System returns the system.
var System = sync.OnceValue(func() *combat.System {
	s := &combat.System{
		Name: "dsa3", Fighter: schema.Of[sheet]("fighter"), Options: schema.Of[options]("options"), Situation: schema.Of[situation]("situation"),
		Stance:  combat.Decision{Name: "guard", Choices: []string{"weapon", "shield"}, Rule: "D1"},
		Offense: combat.Decision{Name: "plus", Rule: "D5"},
		Defense: combat.Decision{Name: "defense", Choices: []string{"weapon", "shield", "dodge", "none"}, Rule: "D6"},
		Habits: []combat.Habit{
			{Text: "guard with the weapon", Kind: combat.Stance, Choices: combat.Of(byWeapon)},
			{Text: "guard with the shield", Kind: combat.Stance, Choices: combat.Of(byShield)},
			{Text: "never use AT+", Kind: combat.Offense, Choices: combat.Of(0)},
			{Text: "always parry", Kind: combat.Defense, Choices: combat.Of(byWeapon) | combat.Of(byShield)},
			{Text: "always dodge", Kind: combat.Defense, Choices: combat.Of(dodge)},
		},
		Events: []string{"parried", "brilliant_attack", "brilliant_parry", "attacker_weapon_broken", "defender_item_broken"},
		Marks: []combat.Mark{
			{Name: "parry_used", Flag: parryUsed},
			{Name: "parry_penalty", Tally: offBalance},
			{Name: "helpless_rounds", Tally: helpless, Lasts: combat.OwnTurns},
			{Name: "weapon_strained", Flag: weaponHeld, Lasts: combat.WholeFight, Item: "weapon"},
			{Name: "shield_strained", Flag: shieldHeld, Lasts: combat.WholeFight, Item: "shield"},
		},
		Shape: grid.Hex, TurnRule: "D15", CountRule: "D15", LossRule: "D13",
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
	melee                *weapon // what they strike and parry with, until it breaks
	shoots               bool
	protection, handicap int
	guard, forbidden     combat.Set
	selfControl          *combat.Test
}

func vet(s *combat.System, n *tree.Node, blame combat.Blame) {
	f := schema.Bind[sheet](s.Fighter, n)
	if f.Shield != nil && !f.Shield.Broken && f.Weapon != nil && f.Weapon.TwoHanded && !f.Weapon.Broken {
		blame("shield", "no shield can go with a two-handed weapon (D1); remove the shield or the %s", f.Weapon.Called("weapon"))
	}
}

func build(s *combat.System, setup combat.Setup) (combat.Rules, error) {
	r := &rules{options: schema.Bind[options](s.Options, setup.Options), situation: schema.Bind[situation](s.Situation, setup.Situation)}
	for _, n := range setup.Fighters {
		f := fighter{sheet: schema.Bind[sheet](s.Fighter, n), melee: &unarmed}
		if setup.Duel {
			whole := slices.DeleteFunc(f.Spares, func(w weapon) bool { return w.Broken })
			f.Weapon = combat.InMelee(f.Weapon, whole, func(w *weapon) bool { return w.Missile })
		}
		if w := f.Weapon; w != nil && !w.Broken {
			if f.shoots = w.Missile; !f.shoots {
				f.melee = w
			}
			if w.TwoHanded {
				f.Shield = nil
			}
		}
		for _, piece := range f.Armor {
			f.protection, f.handicap = f.protection+piece.Protection, f.handicap+piece.Handicap
		}
		f.guard, f.forbidden = s.Stance.Set(f.Tactics.Guard), s.Defense.Set(f.Tactics.Forbid...)
		f.selfControl = selfControlTest(f.Courage, f.Strength, f.SelfControl)
		r.fighters = append(r.fighters, f)
	}
	return r, nil
}

func (r *rules) Profile(who int) combat.Profile {
	f := &r.fighters[who]
	p := combat.Profile{
		Common: f.Common, Tactics: f.Tactics.Tactics, FullHP: f.HP, HP: f.HP - f.Wounds,
		Floor: r.OutBelow, Initiative: combat.Initiative{Bonus: f.Courage}, // D14, D15
	}
	p.Status.Put(combat.WeaponBroken, f.Weapon != nil && f.Weapon.Broken)
	p.Status.Put(combat.ShieldBroken, f.Shield != nil && f.Shield.Broken)
	if r.Stances(combat.Offer(combat.Of(byWeapon)|combat.Of(byShield)), who, &p.Status, 0).Wanted.Has(byShield) {
		p.Status.Stance = byShield
	}
	if f.shoots && !f.Ranged.Given {
		p.Unfit = fault.New("%s has a missile weapon but no ranged value (D12); add ranged", f.Name)
	}
	return p
}

// Attacks is one in a turn (D15), and none while helpless (D14).
func (r *rules) Attacks(_ int, s *combat.Status) int {
	if s.Count(helpless) > 0 {
		return 0
	}
	return 1
}

func (r *rules) Reach(who int, _ *combat.Status, _ int) combat.Reach {
	if r.fighters[who].shoots {
		return combat.Reach{Missile: true, Min: 1}
	}
	return combat.Melee
}

func (r *rules) Stage(x *combat.Exchange) error {
	x.D.Put(parryUsed, r.situation.ParryUsed.Or(x.D.Is(parryUsed)))
	return nil
}

func (r *rules) Gist(attacker, defender *combat.Status) {
	attacker.Clear(parryUsed | weaponHeld | shieldHeld)
	attacker.SetCount(offBalance, 0)
	defender.Clear(combat.OwesAttack | weaponHeld | shieldHeld)
}

func (r *rules) Settle(who int, state *combat.Fighter, sheet *tree.Node) {
	r.fighters[who].Life.Settle(state, sheet)
	if state.Is(combat.WeaponBroken) {
		combat.MarkBroken(sheet.Get("weapon"))
	}
	if state.Is(combat.ShieldBroken) {
		combat.MarkBroken(sheet.Get("shield"))
	}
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
