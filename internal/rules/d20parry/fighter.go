package d20parry

import (
	"fmt"
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/rules/d20"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/trait/expr"
	"example.com/riposte/internal/tree"
)

// A fighter is a sheet with what follows from it worked out.
type fighter struct {
	sheet
	career                             d20.Career
	armament                           d20.Armament
	weapons                            []*weapon
	armorAC, armorMaxDex, armorPenalty int
	hasDagger                          bool // also where it cannot parry (P20)
	notes                              []string
}

func check(s *combat.System, n *tree.Node, blame combat.Blame) {
	classes().Check(n, blame)
	f := schema.Bind[sheet](s.Fighter, n)
	if len(f.Natural) > 0 {
		f.Weapon, f.OffHand = nil, nil // C20
	}
	if f.Shield.hinders(f.Weapon) {
		blame("shield", "no shield can go with a two-handed weapon (%s); remove one of them, as with shield=none",
			f.Weapon.Called("the weapon"))
	}
	switch {
	case f.OffHand == nil:
	case f.OffHand.InTwoHands():
		blame("off_hand", "a two-handed weapon cannot be held in the off hand; choose another")
	case f.Shield != nil || f.Dagger != "" || f.Weapon.fillsBothHands():
		blame("off_hand",
			"a second weapon needs a free off hand (P17); remove the shield, the dagger or the two-handed weapon")
	}
	if f.Dagger != "" && (f.Shield != nil || f.Weapon.fillsBothHands()) {
		blame("dagger", "a dagger needs a free off hand (P14); remove the shield or the two-handed weapon")
	}
}

func newFighter(s *combat.System, n *tree.Node, duel bool) fighter {
	f := fighter{sheet: schema.Bind[sheet](s.Fighter, classes().Fill(n)), career: classes().Career(n)}
	f.CasterLevel.Default(f.Level)
	if duel {
		whole := slices.DeleteFunc(f.Spares, func(w weapon) bool { return w.Broken })
		f.Weapon, f.OffHand, f.Natural = d20.InMelee(f.Weapon, f.OffHand, whole, f.Natural, (*weapon).IsMissile)
	}
	if len(f.Natural) > 0 {
		f.Weapon, f.OffHand = nil, nil // C20
	}
	if f.Shield.hinders(f.Weapon) {
		f.Shield = nil // a spare weapon has been drawn
	}
	if f.Weapon.fillsBothHands() {
		f.Dagger, f.OffHand = "", nil
	}
	f.hasDagger = f.Dagger != ""
	unarmed := weapon{Weapon: d20.Unarmed}
	unarmed.Damage = f.career.Unarmed()
	f.armament, f.weapons = d20.NewArmament(f.BaseAttack, &unarmed, f.Weapon, f.OffHand, f.Natural, (*weapon).shared)
	for _, w := range f.weapons {
		w.foldedExtraTags = expr.Fold(w.ExtraTags)
		if w.Enhancement > 0 {
			w.Tags = append(w.Tags, "magic") // T3
		}
	}
	f.addUpArmor()
	f.Parries.Default(f.armament.Attacks)                     // P9
	f.Initiative.Default(d20.Modifier(f.Dex - f.Drained.Dex)) // P16
	return f
}

// addUpArmor adds up the armor and the shield. Of several suits, the best counts.
func (f *fighter) addUpArmor() {
	best := -1
	for i, piece := range f.Armor {
		if piece.Suit && (best < 0 || piece.AC > f.Armor[best].AC) {
			best = i
		}
	}
	f.armorMaxDex = d20.NoLimit
	for i, piece := range f.Armor {
		if piece.Suit && i != best {
			f.notes = append(f.notes, fmt.Sprintf("wears two suits, so the %s counts and the %s does not.",
				f.Armor[best].Called("better"), piece.Called("other")))
			continue
		}
		f.armorAC += piece.AC
		f.armorPenalty += piece.penalty()
		f.armorMaxDex = min(f.armorMaxDex, piece.MaxDex.Or(d20.NoLimit))
	}
	if len(f.Armor) > 0 {
		all := protection{Item: f.Armor[max(best, 0)].Item, AC: f.armorAC, CheckPenalty: f.armorPenalty}
		f.Armor = []armor{{protection: all, MaxDex: schema.Maybe[int]{Value: f.armorMaxDex, Given: true}}}
	}
	if f.Shield != nil {
		f.Shield.CheckPenalty = f.Shield.penalty()
	}
}

func (r *rules) Kit(index int) combat.Kit {
	f := &r.fighters[index]
	k := f.Kit(f.Tactics.Tactics, f.Initiative.Value, r.Options)
	k.Status.Put(combat.ShieldBroken, f.Shield != nil && f.Shield.Broken)
	k.StrikesBack = f.Dagger != ""
	if f.Dagger != "" {
		k.Needs = []combat.Need{{
			Key: "dagger", Figure: combat.CanUseDagger,
			Message: "a dagger needs the feat (P14); add feats: [two_weapon_fighting]",
		}}
	}
	f.career.Grant(&k, r.system.Library)
	if r.Book {
		k.Granted = append(k.Granted, tree.NewText("fighting defensively")) // P20
	}
	k.Notes = f.notes
	k.Keys = schema.RecordOf(r.system.Fighter, &f.sheet)
	for _, w := range f.weapons {
		f.armament.Equip(&k, schema.RecordOf(r.system.Fighter.Child("weapon"), w), w.Broken)
	}
	return k
}
