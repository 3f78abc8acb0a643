// Package d20parry is d20 3.5 with a house rule: a fighter may give up attacking
// to fight defensively, or to meet each blow with an opposed roll.
package d20parry

import (
	_ "embed"
	"slices"
	"sync"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/grid"
	"example.com/riposte/internal/rules/d20"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/tree"
)

//go:embed book.yaml
var book string

// The stances.
const (
	standing combat.Choice = iota
	weaving
	parrying
)

// The defenses.
const (
	normal combat.Choice = iota
	defensive
	tumble
	parry
)

var stanceOf = [...]combat.Choice{normal: standing, defensive: weaving, tumble: weaving, parry: parrying}

const (
	parried = d20.CriticalHit << (iota + 1)
	reprised
	tumbled
	weaponBroken
)

const (
	daggerUsed = d20.FirstFlag << iota
	stumbled   // failed a tumble in this turn
	exploiting // and against this fighter
)

const (
	parriesUsed combat.Tally = iota
	rangedParries
	brokenBlades // among a creature's attacks, a bit for each
)

// System returns the system.
var System = sync.OnceValue(func() *combat.System {
	s := &combat.System{
		Name: "d20-parry", Fighter: schema.Of[sheet]("fighter"), Options: schema.Of[options]("options"), Situation: schema.Of[situation]("situation"),
		Stance:         combat.Decision{Name: "stance", Choices: []string{"normal", "defensive", "parry"}, Rule: "P3"},
		Defense:        combat.Decision{Name: "defense", Choices: []string{"normal", "defensive", "tumble", "parry"}, Rule: "P3"},
		StanceEachTurn: true, Rooted: combat.Of(weaving),
		Habits: []combat.Habit{
			{Text: "always attack", Kind: combat.Stance, Choices: combat.Of(standing)},
			{Text: "always fight defensively", Kind: combat.Stance, Choices: combat.Of(weaving)},
			{Text: "always parry", Kind: combat.Stance, Choices: combat.Of(parrying)},
			{Text: "always tumble", Kind: combat.Defense, Choices: combat.Of(tumble)},
			{Text: "never tumble", Kind: combat.Defense, Choices: combat.Of(defensive)},
		},
		Events: []string{"critical", "parried", "reprise", "tumbled", "attacker_weapon_broken"},
		Marks: slices.Concat(d20.Marks, []combat.Mark{
			{Name: "dagger_used", Flag: daggerUsed},
			{Name: "tumble_failed", Flag: stumbled, Lasts: combat.UntilTurnEnds},
			{Name: "foiled_a_tumble", Flag: exploiting, Lasts: combat.UntilTurnEnds},
			{Name: "parries_used", Tally: parriesUsed},
			{Name: "ranged_parries_used", Tally: rangedParries},
		}),
		Shape: grid.Hex, TurnRule: "P16", CountRule: "P1", LossRule: "P6", MotionRule: "P5",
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
	armorAC, maxDex, checkPenalty int
	parryAgainst, focus           []int

	stance                              combat.Set // that the tactics ask for
	forbiddenStances, forbiddenDefenses combat.Set
}

func vet(s *combat.System, n *tree.Node, blame combat.Blame) {
	f := schema.Bind[sheet](s.Fighter, n)
	twoHands := len(f.Natural) == 0 && f.Weapon != nil && !f.Weapon.Broken && f.Weapon.InTwoHands()
	if f.Shield != nil && twoHands {
		blame("shield", "no shield can go with a two-handed weapon (%s); remove one of them, as with shield=none", f.Weapon.Called("the weapon"))
	}
	if f.Dagger == "" {
		return
	}
	if !slices.Contains(f.Feats, "two_weapon_fighting") {
		blame("dagger", "a dagger needs the feat (P14); add feats: [two_weapon_fighting]")
	}
	if f.Shield != nil || twoHands {
		blame("dagger", "a dagger needs a free off hand (P14); remove the shield or the two-handed weapon")
	}
}

func build(s *combat.System, setup combat.Setup) (combat.Rules, error) {
	r := &rules{options: schema.Bind[options](s.Options, setup.Options), situation: schema.Bind[situation](s.Situation, setup.Situation)}
	names := setup.Names()
	for _, n := range setup.Fighters {
		f := fighter{sheet: schema.Bind[sheet](s.Fighter, n), maxDex: d20.NoLimit}
		f.numberBlades()
		if setup.Duel {
			f.closeIn()
		}
		for _, piece := range f.Armor {
			f.armorAC, f.checkPenalty = f.armorAC+piece.AC, f.checkPenalty+piece.penalty()
			f.maxDex = min(f.maxDex, piece.MaxDex.Or(d20.NoLimit))
		}
		if f.Shield != nil {
			f.checkPenalty += f.Shield.penalty()
		}
		t := &f.Tactics
		f.parryAgainst, f.focus = combat.Called(t.ParryAgainst, names), combat.Called(t.Focus, names)
		f.stance, f.forbiddenStances, f.forbiddenDefenses = s.Stance.Set(t.Stance), s.Stance.Set(t.Forbid...), s.Defense.Set(t.Forbid...)
		r.fighters = append(r.fighters, f)
	}
	return r, nil
}

// numberBlades gives each blade among a creature's attacks its bit. Attacks of one name are made with one blade.
func (f *fighter) numberBlades() {
	for i := range f.Natural {
		if w := &f.Natural[i]; w.Bladed {
			first := slices.IndexFunc(f.Natural, func(other weapon) bool { return other.Name == w.Name })
			w.blade = 1 << min(first, 30)
		}
	}
}

// closeIn puts missile weapons away for a duel.
func (f *fighter) closeIn() {
	f.Weapon = combat.InMelee(f.Weapon, slices.DeleteFunc(f.Spares, func(w weapon) bool { return w.Broken }), (*weapon).IsMissile)
	f.Natural = slices.DeleteFunc(f.Natural, func(w weapon) bool { return w.IsMissile() })
	if len(f.Natural) == 0 && f.Weapon != nil && !f.Weapon.Broken && f.Weapon.InTwoHands() {
		f.Shield, f.Dagger = nil, ""
	}
}

func (r *rules) Profile(who int) combat.Profile {
	f := &r.fighters[who]
	p := f.Profile(f.Tactics.Tactics, f.Initiative.Or(d20.Modifier(f.Dex)), r.Start) // P16
	p.Status.Put(combat.WeaponBroken, len(f.Natural) == 0 && f.Weapon != nil && f.Weapon.Broken)
	return p
}

func (r *rules) Gist(attacker, _ *combat.Status) {
	attacker.Clear(daggerUsed)
	attacker.SetCount(parriesUsed, 0)
	attacker.SetCount(rangedParries, 0)
}

func (r *rules) Settle(who int, state *combat.Fighter, sheet *tree.Node) {
	f := &r.fighters[who]
	f.Life.Settle(state, sheet)
	if len(f.Natural) == 0 && state.Is(combat.WeaponBroken) {
		combat.MarkBroken(sheet.Get("weapon"))
	}
	for i := range f.Natural {
		if f.Natural[i].isBroken(&state.Status) {
			combat.MarkBroken(sheet.Get("attacks").Each()[i])
		}
	}
}
