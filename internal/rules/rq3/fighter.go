package rq3

import (
	"fmt"
	"slices"

	"example.com/riposte/dice"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/tree"
)

// A fighter is a sheet with what follows from it worked out. Its Weapon is what parries, and never nil.
type fighter struct {
	sheet
	weapons     []*weapon // as the kit lists them
	isCreature  bool
	modifier    dice.Expr
	full, armor [locations]int
	armorENC    float64
}

// first is the index of the weapon in hand, or of a creature's first attack.
const first = 1

func check(s *combat.System, n *tree.Node, blame combat.Blame) {
	f := schema.Bind[sheet](s.Fighter, n)
	if len(f.Natural) == 0 && f.Shield != nil && f.Shield.AP > 0 && f.Weapon != nil && f.Weapon.fillsBothHands() {
		blame("shield", "no shield can go with a two-handed weapon; remove the shield or the %s",
			f.Weapon.Called("weapon"))
	}
	for _, key := range []string{"weapon", "weapons", "attacks", "shield", "armor"} {
		for _, item := range n.Get(key).Each() {
			if _, most, original := condition(item); most > original {
				blame(key, "the maximum of %d AP is above original_ap %d (R17); raise original_ap", most, original)
			}
		}
	}
}

func (w *weapon) fillsBothHands() bool { return w.TwoHanded && !w.isBroken() }

// encShares holds each location's share of a suit's ENC, in tenths.
var encShares = [locations]float64{2, 2, 1, 2, 1, 1, 1}

func newFighter(s *combat.System, n *tree.Node, duel bool) fighter {
	f := fighter{sheet: schema.Bind[sheet](s.Fighter, n)}
	whole := slices.DeleteFunc(f.Spares, func(w weapon) bool { return w.isBroken() })
	isMissile := func(w *weapon) bool { return w.Missile }
	f.weapons, f.isCreature = combat.Wielded(&fist, f.Weapon, whole, f.Natural, duel, isMissile)
	f.Weapon = f.weapons[min(first, len(f.weapons)-1)]
	if !f.isCreature && f.Weapon.fillsBothHands() {
		f.Shield = nil // a spare weapon has been drawn
	}
	f.HP.Default((f.CON + f.SIZ + 1) / 2) // R1
	f.modifier = f.Modifier
	if f.modifier.IsZero() {
		f.modifier = DamageModifier(f.STR + f.SIZ)
	}
	f.full = locationPoints(f.HP.Value)
	for l := range locations {
		for _, suit := range f.Armor {
			f.armor[l] += suit.at(l).AP
			f.armorENC += suit.at(l).ENC * encShares[l] / 10
		}
	}
	return f
}

func (r *rules) Kit(index int) combat.Kit {
	f := &r.fighters[index]
	life := combat.Life{HP: f.HP.Value, Wounds: f.Wounds.total()}
	k := combat.Kit{Profile: life.Profile(f.Common, f.Tactics.Tactics), Keys: r.keys(f), StrikesBack: true}
	k.Pools = map[string]int{"magic": f.POW} // A1
	k.Status.Put(combat.WeaponBroken, f.Weapon.isBroken())
	k.Status.Put(combat.ShieldBroken, f.Shield != nil && f.Shield.AP == 0)
	for l, lost := range f.Wounds.byLocation() {
		k.Status.SetCount(woundsAt[l], lost)
	}
	if r.HitLocations {
		f.disableLimbs(&k.Status)
	}
	k.Initiative = combat.Initiative{Bonus: -f.strikeRank(f.held(&k.Status)), Tie: f.DEX}
	for i, w := range f.weapons {
		k.Weapons = append(k.Weapons, combat.Weapon{
			Arms: &w.Arms, Keys: schema.RecordOf(r.system.Fighter.Child("weapon"), w),
			Reach: w.Reach(), Natural: f.isCreature && i != combat.Unarmed,
		})
		w.NoteUnused(&k, w.Called("weapon"), "range", w.Range > 0)
		w.NoteUnused(&k, w.Called("weapon"), "thrown", w.Thrown)
		if !w.Attack.Given && !w.isBroken() {
			k.Lacks = fmt.Sprintf("has no attack skill with the %s; give one, as in weapon: {name: %[1]s, attack: 60}",
				w.Called("weapon"))
		}
	}
	return k
}

// keys returns a fighter's keys as traits read them, with all their armor as one suit (T3).
func (r *rules) keys(f *fighter) schema.Record {
	keys := f.sheet
	if len(f.Armor) > 0 {
		suit := f.Armor[0]
		suit.AP, suit.ENC = f.armor[chest], f.armorENC
		keys.Armor = []armor{suit}
	}
	return schema.RecordOf(r.system.Fighter, &keys)
}

func (r *rules) Fact(name string) func(*combat.Status) int {
	if name != "enc" {
		return nil
	}
	return func(s *combat.Status) int {
		f := &r.fighters[s.Kit]
		enc := f.armorENC + f.held(s).ENC
		if f.Shield != nil && !s.IsAny(shieldGone) {
			enc += f.Shield.ENC
		}
		return int(enc + 1e-9) // tenths do not add up exactly
	}
}

// Attacks is one in a turn (R18), or a creature's all (R19).
func (r *rules) Attacks(s *combat.Status) int { return max(len(r.fighters[s.Kit].weapons)-1, 1) }

func (r *rules) Weapon(s *combat.Status, swing combat.Swing) int {
	f := &r.fighters[s.Kit]
	index := min(swing.Number, len(f.weapons)-1)
	if index == first && s.Is(combat.WeaponBroken) || f.weapons[index].isBroken() {
		return combat.Unarmed
	}
	return index
}

// held returns what a fighter has up: a fist, once the weapon is broken.
func (f *fighter) held(s *combat.Status) *weapon {
	if s.Is(combat.WeaponBroken) {
		return &fist
	}
	return f.Weapon
}

// strikeRank follows R18: the lower acts first.
func (f *fighter) strikeRank(w *weapon) int {
	if w.Missile {
		return rank(f.DEX) + 1
	}
	return rank(f.DEX) + 1 + rank(f.SIZ) + w.SR
}

func rank(score int) int {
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
