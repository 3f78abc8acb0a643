package d20parry

import (
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/rules/d20"
)

const (
	noRoom   = "there is no open hex to give way to (P4)"
	noWeapon = "parry mode needs a melee weapon in the main hand (P9)"
)

// Stances follows P3, P4 and P9.
func (r *rules) Stances(m combat.Menu, who int, s *combat.Status, open int) combat.Menu {
	f := &r.fighters[who]
	if open == 0 {
		m.Bar(combat.Of(weaving), noRoom)
	}
	if !f.canParry(s) {
		m.Bar(combat.Of(parrying), noWeapon)
	}
	m.Prefer(f.stance)
	m.Avoid(f.forbiddenStances)
	if f.stance.Has(weaving) && open == 0 {
		m.Prefer(combat.Of(parrying)) // P4
	}
	return m
}

// canParry reports whether a fighter holds what parry mode needs (P9).
func (f *fighter) canParry(s *combat.Status) bool {
	for n := range max(len(f.Natural), 1) {
		if _, w := f.swing(s, n+1, 0); w != &unarmed && !w.IsMissile() {
			return true
		}
	}
	return false
}

// defensesIn returns the defenses of a set of stances.
func defensesIn(stances combat.Set) (defenses combat.Set) {
	for defense, stance := range stanceOf {
		if stances.Has(stance) {
			defenses |= combat.Of(combat.Choice(defense))
		}
	}
	return defenses
}

func (r *rules) flatFooted(x *combat.Exchange) bool {
	return r.situation.FlatFooted.Or(x.D.Is(d20.FlatFooted))
}

// cornered reports whether a defensive fighter has run out of hexes, and must choose again (P5).
func cornered(x *combat.Exchange) bool { return x.D.Stance == weaving && x.Open == 0 }

func (r *rules) Defenses(x *combat.Exchange) combat.Menu {
	d, all := &r.fighters[x.Defender], defensesIn(^combat.Set(0))
	s, _ := r.fighters[x.Attacker].swing(&x.A.Status, x.Number, x.Distance)
	m := x.Menu(all)
	if r.flatFooted(x) {
		m.Bar(all&^combat.Of(normal), "a flat-footed defender has only the normal defense (P2)")
	}
	if !x.Undeclared && !cornered(x) {
		m.Bar(all&^defensesIn(combat.Of(x.D.Stance)), "the defender has announced another stance (P3)")
	}
	if x.Open == 0 {
		m.Bar(defensesIn(combat.Of(weaving)), noRoom)
	}
	if d.Tumble == 0 || s.Ranged() || x.Number > 1 || x.Cramped {
		m.Bar(combat.Of(tumble), "a tumble needs ranks, the first melee attack of a turn, and an open hex beyond the attacker (P6)")
	}
	if !d.canParry(&x.D.Status) {
		m.Bar(combat.Of(parry), noWeapon)
	}
	m.Else(normal)
	d.followTactics(&m)
	return m
}

func (f *fighter) followTactics(m *combat.Menu) {
	m.Prefer(defensesIn(f.stance))
	m.Avoid(defensesIn(f.forbiddenStances))
	if f.stance.Has(weaving) && !m.Legal.Has(defensive) {
		m.Prefer(combat.Of(parry)) // P4
	}
	switch {
	case !f.Tactics.Tumble.Given:
	case !f.Tactics.Tumble.Value:
		m.Avoid(combat.Of(tumble))
	case m.Wanted.Has(tumble):
		m.Avoid(combat.Of(defensive))
	}
	m.Avoid(f.forbiddenDefenses)
}

// armorClass starts a fighter's AC, without a stance (P2).
func (f *fighter) armorClass(x *combat.Exchange, s *combat.Status, touch, flatFooted bool) combat.Sum {
	dex := min(d20.Modifier(f.Dex), f.maxDex)
	if flatFooted {
		dex = min(dex, 0)
	}
	sum := x.Sum()
	sum.Add(10, "", "P2")
	sum.Add(f.Size.Modifier(), "size", "C2")
	sum.Add(dex, "Dex", "P2")
	sum.AddIf(!flatFooted, f.DodgeBonus, "dodge", "P2")
	sum.Add(f.Deflection, "deflection", "P2")
	if !touch {
		sum.Add(f.armorAC, "armor", "P2")
		if f.Shield != nil {
			sum.Add(f.Shield.AC, f.Shield.Called("shield"), "P2")
		}
		sum.Add(f.NaturalArmor, "natural armor", "P2")
		sum.AddIf(f.Dagger != "", 1, "dagger", "P2")
	}
	sum.AddIf(s.Is(d20.Charged), -2, "after charging", "P2")
	return sum
}

// stanceBonus returns what the defender's stance adds to AC, and by which rule.
func (r *rules) stanceBonus(x *combat.Exchange, ranged, touch bool) (bonus int, label, rule string) {
	d := &r.fighters[x.Defender]
	room := r.DefensiveAC
	if x.Open == 1 {
		room /= 2
	}
	stance, fellShort := stanceOf[x.Defense], x.D.Is(stumbled) && x.A.Is(exploiting) // P6
	switch {
	case stance == parrying && !ranged:
		return r.ParryAC, "parry mode", "P9"
	case stance == parrying && !touch:
		return r.ParryAC / 2, "parry mode", "P9"
	case stance != weaving, fellShort:
		return 0, "", ""
	case !ranged:
		return room, "defensive", "P4"
	case !touch:
		return room/2 + d.Tumble/5, "defensive", "P7"
	case r.situation.Focused.Or(slices.Contains(d.focus, x.Attacker)):
		return 5 + d.Tumble/5, "focused", "P8"
	}
	return 0, "", ""
}

// flanks reports whether the attacker has the flanking bonus (P1, P4, P8).
func (r *rules) flanks(x *combat.Exchange) bool {
	return x.Flanked && (stanceOf[x.Defense] != weaving || r.situation.Focused.Or(r.fighters[x.Defender].focus != nil))
}

// tumbles rolls the defender through the attacker's hex (P6).
func (r *rules) tumbles(x *combat.Exchange, attackTotal int) bool {
	d := &r.fighters[x.Defender]
	sum := x.Sum()
	sum.Add(d.Tumble, "ranks", "P6")
	sum.Add(d20.Modifier(d.Dex), "Dex", "P6")
	sum.Add(-d.checkPenalty, "check penalty", "P6")
	bonus := x.Show("P6", "", "Tumble", sum)
	if die := x.Roll("P6", "the tumble", 20); !x.AtLeast(&die, attackTotal-bonus) {
		x.Say("P6", "The tumble falls short of %d: no defensive AC for the rest of this turn", attackTotal)
		x.D.Set(stumbled)
		x.A.Set(exploiting)
		return false
	}
	x.Say("P6", "The tumble reaches %d: {A} loses any further attacks", attackTotal)
	x.Note(tumbled)
	x.EndsTurn, x.Motion = true, combat.Through
	return true
}
