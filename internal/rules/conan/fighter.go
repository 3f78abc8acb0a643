package conan

import (
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/rules/d20"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/tree"
)

// A fighter is a sheet with what follows from it worked out.
type fighter struct {
	sheet
	career     d20.Career
	armament   d20.Armament
	weapons    []*weapon
	dr, maxDex int
	sneak      *sneakAttack // nil if they have none
}

func check(s *combat.System, n *tree.Node, blame combat.Blame) {
	classes().Check(n, blame)
	f := schema.Bind[sheet](s.Fighter, n)
	if len(f.Natural) == 0 && f.Weapon != nil && f.Weapon.InTwoHands() {
		for _, key := range []string{"shield", "off_hand"} {
			if n.Get(key) != nil {
				blame(key, "no %s can go with a two-handed weapon (%s); remove one of them, as with %[1]s=none",
					key, f.Weapon.Called("the weapon"))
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

func newFighter(s *combat.System, n *tree.Node, duel bool) fighter {
	f := fighter{sheet: schema.Bind[sheet](s.Fighter, classes().Fill(n)), career: classes().Career(n), maxDex: d20.NoLimit}
	f.Initiative.Default(d20.Modifier(f.Dex-f.Drained.Dex) + f.career.BaseSave("reflex")) // C19
	if f.Sneak.Min() != 0 || f.Sneak.Max() != 0 {
		f.sneak = &sneakAttack{written: f.Sneak, parts: splitDice(f.Sneak)}
	}
	pieces, _ := worn(s, f.Armor)
	for _, piece := range pieces {
		f.dr += piece.DR
		f.maxDex = min(f.maxDex, piece.MaxDex.Or(d20.NoLimit))
	}
	if duel {
		whole := slices.DeleteFunc(f.Spares, func(w weapon) bool { return w.Broken })
		f.Weapon, f.OffHand, f.Natural = d20.InMelee(f.Weapon, f.OffHand, whole, f.Natural, (*weapon).IsMissile)
	}
	if len(f.Natural) > 0 {
		f.Weapon, f.OffHand = nil, nil // C20
	}
	if f.Weapon != nil && f.Weapon.InTwoHands() {
		f.Shield, f.OffHand = nil, nil // a spare weapon has been drawn
	}
	f.armament, f.weapons = d20.NewArmament(f.BaseAttack.Value, &unarmed, f.Weapon, f.OffHand, f.Natural, (*weapon).shared)
	return f
}

func (r *rules) Kit(index int) combat.Kit {
	f := &r.fighters[index]
	k := f.Kit(f.Tactics.Tactics, f.Initiative.Value, r.Options)
	f.career.Grant(&k, r.system.Library)
	k.Status.Put(combat.ShieldBroken, f.Shield != nil && f.Shield.Broken)
	for _, w := range f.weapons {
		f.armament.Equip(&k, schema.RecordOf(r.system.Fighter.Child("weapon"), w), w.Broken)
	}
	keys := f.sheet
	if len(f.Armor) > 0 {
		keys.Armor = []armor{{Item: f.Armor[0].Item, DR: f.dr, MaxDex: schema.Maybe[int]{Value: f.maxDex, Given: true}}}
	}
	k.Keys = schema.RecordOf(r.system.Fighter, &keys)
	return k
}
