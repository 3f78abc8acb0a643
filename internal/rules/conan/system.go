// Package conan is Conan d20: armor absorbs damage, and the defender dodges or parries.
package conan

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

const (
	dodge combat.Choice = iota
	parry
	none
)

const (
	force combat.Choice = iota
	finesse
)

// What a fighter has lost since their sheet was written.
const (
	strLost combat.Tally = iota
	dexLost
	drLost
)

// System returns the system.
var System = sync.OnceValue(func() *combat.System {
	s := &combat.System{
		Name: "conan", Fighter: schema.Of[sheet]("fighter"), Options: schema.Of[options]("options"), Situation: schema.Of[situation]("situation"),
		Offense: combat.Decision{Name: "finesse", Choices: []string{"no finesse", "finesse"}, Rule: "C15"},
		Defense: combat.Decision{Name: "defense", Choices: []string{"dodge", "parry", "none"}, Rule: "C11"},
		Habits: []combat.Habit{
			{Text: "always dodge", Kind: combat.Defense, Choices: combat.Of(dodge)},
			{Text: "always parry", Kind: combat.Defense, Choices: combat.Of(parry)},
			{Text: "never use finesse", Kind: combat.Offense, Choices: combat.Of(force)},
			{Text: "always use finesse", Kind: combat.Offense, Choices: combat.Of(finesse)},
		},
		Events: []string{"critical"}, Marks: d20.Marks, Shape: grid.Square, TurnRule: "C19", CountRule: "C5",
		Vet: vet, Build: build,
	}
	return s.Open(book)
})

type rules struct {
	options
	situation situation
	fighters  []fighter
	noDrain   bool // the simpler duel
}

// A fighter is a sheet with what follows from it worked out.
type fighter struct {
	sheet
	baseAttack, baseDodge, baseParry int
	fortitude                        int
	dr, maxDex                       int
	versatile, twoWeapons            bool
	wanted, forbidden                combat.Set
}

func vet(s *combat.System, n *tree.Node, blame combat.Blame) {
	f := schema.Bind[sheet](s.Fighter, n)
	if len(f.Natural) == 0 && f.Weapon != nil && f.Weapon.InTwoHands() {
		for _, key := range []string{"shield", "off_hand"} {
			if n.Get(key) != nil {
				blame(key, "no %s can go with a two-handed weapon (%s); remove one of them, as with %[1]s=none", key, f.Weapon.Called("the weapon"))
			}
		}
	}
	if f.OffHand != nil && f.OffHand.InTwoHands() {
		blame("off_hand", "a two-handed weapon cannot be held in the off hand; choose another")
	}
	if _, ok := worn(s, f.Armor); !ok {
		blame("armor", "these suits do not add up; wear one, or a mail shirt or hauberk with a breastplate")
	}
}

// worn returns the pieces that count: two suits go together only if the catalog lists them as one.
func worn(s *combat.System, pieces []armor) ([]armor, bool) {
	others := slices.DeleteFunc(slices.Clone(pieces), func(a armor) bool { return a.Suit })
	suits := slices.DeleteFunc(slices.Clone(pieces), func(a armor) bool { return !a.Suit })
	if len(suits) != 2 {
		return pieces, len(suits) < 2
	}
	for _, name := range []string{suits[0].Name + " and " + suits[1].Name, suits[1].Name + " and " + suits[0].Name} {
		if both := s.Catalog.Find("armor", name); both != nil {
			return append(others, paired(s, both, suits)), true
		}
	}
	return nil, false
}

// paired returns the catalog's pair of suits, with whatever was changed or worn on either.
func paired(s *combat.System, both *schema.Entry, suits []armor) armor {
	pair := schema.Bind[armor](s.Fighter.Child("armor"), both.Figures)
	for _, suit := range suits {
		if entry := s.Catalog.Find("armor", suit.Name); entry != nil {
			listed := schema.Bind[armor](s.Fighter.Child("armor"), entry.Figures)
			pair.DR += suit.DR - listed.DR
			pair.MaxDex.Value += suit.MaxDex.Or(listed.MaxDex.Value) - listed.MaxDex.Value
		}
	}
	pair.DR, pair.MaxDex.Value = max(pair.DR, 0), max(pair.MaxDex.Value, 0)
	return pair
}

func build(s *combat.System, setup combat.Setup) (combat.Rules, error) {
	r := &rules{options: schema.Bind[options](s.Options, setup.Options), situation: schema.Bind[situation](s.Situation, setup.Situation)}
	for _, n := range setup.Fighters {
		f := fighter{sheet: schema.Bind[sheet](s.Fighter, n), maxDex: d20.NoLimit}
		c := classes[f.Class]
		f.baseAttack, f.baseDodge, f.baseParry = f.BaseAttack.Or(f.Level*c.attack/8), f.BaseDodge.Or(f.Level*c.dodge/8), f.BaseParry.Or(f.Level*c.parry/8)
		f.fortitude = f.Fortitude.Or(d20.Modifier(f.Con) + f.baseSave(c.goodFortitude))
		f.versatile, f.twoWeapons = f.has("versatility") || f.Class == "barbarian", f.has("two_weapon_combat")
		f.wanted, f.forbidden = s.Defense.Set(f.Tactics.Defense), s.Defense.Set(f.Tactics.Forbid...)
		pieces, _ := worn(s, f.Armor)
		for _, piece := range pieces {
			f.dr, f.maxDex = f.dr+piece.DR, min(f.maxDex, piece.MaxDex.Or(d20.NoLimit))
		}
		if setup.Duel {
			f.closeIn()
		}
		if len(f.Natural) > 0 {
			f.Weapon, f.OffHand = nil, nil // C20
		}
		r.fighters = append(r.fighters, f)
	}
	return r, nil
}

// closeIn puts missile weapons away for a duel.
func (f *fighter) closeIn() {
	f.Weapon = combat.InMelee(f.Weapon, f.Spares, (*weapon).IsMissile)
	f.OffHand = combat.InMelee(f.OffHand, nil, (*weapon).IsMissile)
	f.Natural = slices.DeleteFunc(f.Natural, func(w weapon) bool { return w.IsMissile() })
	if len(f.Natural) == 0 && f.Weapon != nil && f.Weapon.InTwoHands() {
		f.Shield, f.OffHand = nil, nil
	}
}

func (r *rules) Profile(who int) combat.Profile {
	f, fresh := &r.fighters[who], new(combat.Status)
	initiative := f.Initiative.Or(d20.Modifier(f.dex(fresh)) + f.baseSave(classes[f.Class].goodReflex)) // C19
	p := f.Profile(f.Tactics.Tactics, initiative, r.Start)
	p.Out = f.drainedOut(fresh)
	return p
}

// str and dex return the scores after ability damage (C1, C17).
func (f *fighter) str(s *combat.Status) int { return max(f.Str-f.Drained.Str-s.Count(strLost), 0) }
func (f *fighter) dex(s *combat.Status) int { return max(f.Dex-f.Drained.Dex-s.Count(dexLost), 0) }

// drainedOut reports whether ability damage has brought a score to 0 (C17).
func (f *fighter) drainedOut(s *combat.Status) bool {
	return f.Str > 0 && f.str(s) == 0 || f.Dex > 0 && f.dex(s) == 0
}

// drains reports whether any of a fighter's attacks rolls ability damage.
func (f fighter) drains() bool {
	drains := func(w weapon) bool { return !w.Drain.Str.IsZero() || !w.Drain.Dex.IsZero() }
	return f.Weapon != nil && drains(*f.Weapon) || f.OffHand != nil && drains(*f.OffHand) || slices.ContainsFunc(f.Natural, drains)
}

func (r *rules) Stances(m combat.Menu, _ int, _ *combat.Status, _ int) combat.Menu { return m }

func (r *rules) Gist(attacker, _ *combat.Status) { attacker.SetCount(drLost, 0) }

func (r *rules) Carried() []combat.Tally { return []combat.Tally{drLost} }

// Simpler leaves out rolled ability damage, which can multiply the modes past the solver's limit.
func (r *rules) Simpler() *combat.Simplification {
	if r.noDrain || !slices.ContainsFunc(r.fighters, fighter.drains) {
		return nil
	}
	simple := *r
	simple.noDrain = true
	return &combat.Simplification{Rules: &simple, Without: "ability damage", Simplify: func(s *combat.Status) {
		s.SetCount(strLost, 0)
		s.SetCount(dexLost, 0)
	}}
}
