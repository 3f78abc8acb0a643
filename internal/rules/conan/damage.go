package conan

import (
	"example.com/riposte/dice"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/rules/d20"
	"example.com/riposte/internal/tree"
)

func (r *rules) armorDR(x *combat.Exchange) int { return r.fighters[x.D.Kit].dr - x.D.Count(drLost) }

// reduction returns the DR that counts against a hit (C14, C15). The die needed so much to reach the Defense.
func (r *rules) reduction(x *combat.Exchange, s *d20.Swing, w *weapon, str int, die *combat.Die, needed int) int {
	dr := x.Changed(combat.ArmorFigure, r.armorDR(x))
	if dr == 0 {
		return 0
	}
	if x.Offense == finesse {
		if x.AtLeast(die, needed+dr) {
			x.Say("C15", "The roll beats the Defense by the DR of %d or more, so armor is ignored", dr)
			return 0
		}
		return dr
	}
	str = s.PiercingStrength(str)
	if piercing := w.AP + str - s.Increments(); w.AP > 0 && piercing >= dr {
		x.Say("C14", "Piercing %d reaches DR %d, which is halved", piercing, dr)
		return dr / 2
	}
	return dr
}

// sneaks reports whether a hit that got through adds sneak attack dice (C16).
func (r *rules) sneaks(x *combat.Exchange) bool {
	if r.fighters[x.A.Kit].sneak == nil {
		return false
	}
	near := !x.Blow.Ranged || x.Distance <= 30
	return x.Holds(combat.SneakAttack, x.Defense == none && near || x.Blow.Flanked)
}

// wound deals a hit's damage, with what follows from it (C17, C18).
func (r *rules) wound(x *combat.Exchange, w *weapon, damage int) {
	d := &r.fighters[x.D.Kit]
	x.Hurt("C18", &x.D, damage)
	if damage > 0 {
		d.drain(x, "Str damage", w.Drain.Str, d20.Str)
		d.drain(x, "Dex damage", w.Drain.Dex, d20.Dex)
	}
	if r.MassiveDamage == 0 || damage < r.MassiveDamage || x.Happened(combat.DefenderOut) {
		return
	}
	x.Say("C18", "Massive damage: {D} must save")
	if !x.PassesSave("C18", &x.D, combat.Fortitude, 10+damage/2) {
		x.Slay("C18", &x.D)
		return
	}
	if dr := r.armorDR(x); r.ArmorDamage && dr > 0 && x.Offense != finesse {
		wear := x.Roll("C18", "armor damage", 4)
		x.D.Raise(drLost, min(x.Face(&wear), dr))
		x.Say("C18", "{D}'s armor is down to DR %d", r.armorDR(x))
	}
}

// drain rolls ability damage to the defender (C17).
func (f *fighter) drain(x *combat.Exchange, what string, roll dice.Expr, a d20.Ability) {
	if !roll.IsZero() {
		f.Drain(x, &x.D, a, x.Throw("C17", what, roll, 1))
	}
}

func (r *rules) WriteSheet(state *combat.Status, wounds int, sheet *tree.Node) {
	r.Rules.WriteSheet(state, wounds, sheet)
	r.fighters[state.Kit].wearArmor(sheet.Get("armor").Each(), state.Count(drLost))
}

// wearArmor takes DR off the pieces in order (C18). A pair of suits is worth less than its parts, and can
// lose no more than that.
func (f *fighter) wearArmor(pieces []*tree.Node, lost int) {
	inSuits := f.dr
	for _, piece := range f.Armor {
		if !piece.Suit {
			inSuits -= piece.DR
		}
	}
	for i, piece := range f.Armor {
		wear := min(lost, piece.DR)
		if piece.Suit {
			wear = min(wear, inSuits)
			inSuits -= wear
		}
		if wear > 0 {
			pieces[i].Set("dr", tree.NewInt(piece.DR-wear))
			lost -= wear
		}
	}
}
