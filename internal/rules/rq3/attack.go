package rq3

import (
	"example.com/riposte/dice"
	"example.com/riposte/internal/combat"
)

var fumbleRoll = dice.MustParse("1d100")

// Defenses follows R13.
func (r *rules) Defenses(x *combat.Exchange) combat.Menu {
	const all = combat.Set(1<<byWeapon | 1<<byShield | 1<<dodge)
	d := &r.fighters[x.D.Kit]
	m := x.Menu(all)
	if x.Blow.FlatFooted {
		m.Bar(all, "the defender is surprised or helpless (G10, A7)")
	}
	if x.D.Count(parriesUsed) >= x.Changed(combat.Parries, 1) {
		spent := all
		if x.D.Is(dodging) {
			spent &^= combat.Of(dodge)
		}
		m.Bar(spent, "the defender has used this round's parry or dodge (R13)")
	}
	if w := d.held(x.D.Status); !w.Parry.Given || !w.AP.Given || w.Missile || x.D.Is(weaponGrappled) {
		m.Bar(combat.Of(byWeapon), "to parry, a weapon needs a parry skill and ap, and must be a melee weapon, "+
			"whole and not grappled (R12, R13)")
	}
	if x.Blow.Ranged {
		m.Bar(combat.Of(byWeapon), "a weapon cannot parry a missile (R13)")
	}
	if d.Shield == nil || x.D.IsAny(shieldGone) || x.D.Is(shieldGrappled) {
		m.Bar(combat.Of(byShield), "the defender has no shield that is whole, in hand and not grappled (R13)")
	}
	if !d.Dodge.Given {
		m.Bar(combat.Of(dodge), "the defender has no dodge skill (R13)")
	}
	m.Else(none)
	x.Prefer(&m, &x.D, r.defenseTactic)
	_, forbidden := x.Forbidden(&x.D)
	m.Avoid(forbidden)
	return m
}

// spendDefense counts a parry or a dodge. One dodge may go on for the rest of the foe's turn (R13).
func (r *rules) spendDefense(x *combat.Exchange) {
	if x.Defense == dodge && x.D.Is(dodging) {
		return
	}
	x.D.Raise(parriesUsed, 1)
	if x.Defense == dodge && r.DodgeCoversFoe {
		x.D.Set(dodging)
	}
}

// attackSkill returns what the attacker rolls against.
func (r *rules) attackSkill(x *combat.Exchange, w *weapon) int {
	sum := x.Sum()
	sum.Add(w.Attack.Value, "skill", "R4")
	sum.Add(r.situation.About(x).AttackBonus, "bonus", "R4")
	sum.AddIf(x.A.Is(prone), -20, "prone", "R16")
	sum.AddIf(x.D.Is(prone) && !w.Missile, 20, "prone target", "R16")
	x.Change(combat.AttackFigure, &sum)
	return x.Show("R4", "attack", "Attack", sum)
}

// defenseSkill returns what the defender rolls against.
func (r *rules) defenseSkill(x *combat.Exchange) int {
	d, name, figure := &r.fighters[x.D.Kit], "Parry", combat.ParryFigure
	sum := x.Sum()
	switch x.Defense {
	case none:
		return 0
	case byWeapon:
		sum.Add(d.Weapon.Parry.Value, d.Weapon.Called("weapon"), "R4")
	case byShield:
		sum.Add(d.Shield.Parry, d.Shield.Called("shield"), "R4")
	case dodge:
		name, figure = "Dodge", combat.DodgeFigure
		sum.Add(d.Dodge.Value, "skill", "R13")
	}
	sum.Add(r.situation.About(x).ParryBonus, "bonus", "R4")
	x.Change(figure, &sum)
	return x.Show("R4", "parry", name, sum)
}

func (r *rules) Attack(x *combat.Exchange) {
	w := r.fighters[x.A.Kit].weapons[x.A.Weapon]
	attackSkill, defenseSkill := r.attackSkill(x, w), 0
	if !x.DefenseWaits() {
		defenseSkill = r.defenseSkill(x)
	}
	attack := r.judge(x, x.RollAttack("R4", "the attack", goal(attackSkill)), attackSkill)
	defense := failure
	if x.DefenseWaits() {
		defenseSkill = r.defenseSkill(x)
	}
	if x.Defense != none {
		r.spendDefense(x)
		defense = r.judge(x, x.RollDefense("R4", "the defense", goal(defenseSkill)), defenseSkill)
	}
	if x.Defense == byWeapon || x.Defense == byShield {
		r.parry(x, w, attack, defense)
	} else {
		r.evade(x, w, attack, defense)
	}
	if attack == fumble {
		r.fumble(x, &x.A, attackerFumble)
	}
	if defense == fumble {
		r.fumble(x, &x.D, defenderFumble)
	}
}

// evade resolves an attack against a dodge, or against no defense, which counts as a failed one (R13).
func (r *rules) evade(x *combat.Exchange, w *weapon, attack, dodge int) {
	if attack == failure && dodge == fumble {
		x.Say("R13", "The fumbled dodge turns the failed attack into a success")
		attack = success
	}
	switch {
	case attack <= failure:
	case attack <= dodge:
		x.Say("R13", "The dodge avoids the attack")
	case w.Type == grapple:
		hold(x)
	case r.isSureToLand(x, attack):
		r.land(x, r.damage(x, &x.A, attack))
	}
}

// isSureToLand lets traits react to a blow that is not blocked, and reports whether it goes on (T13).
func (r *rules) isSureToLand(x *combat.Exchange, level int) bool {
	if x.IsStopped() {
		return false
	}
	x.Blow.Critical = level >= critical
	x.WillLand()
	return true
}

func hold(x *combat.Exchange) {
	x.Note(held)
	x.D.Set(combat.OwesAttack)
	x.Say("R12", "{D} is held, and loses their next attack")
}

// fumble follows R9.
func (r *rules) fumble(x *combat.Exchange, who *combat.Participant, event combat.Events) {
	x.Note(event)
	if r.FumbleCostsAttack {
		who.Set(combat.OwesAttack)
		if who == &x.A {
			x.Say("R9", "The fumble costs {A} their next attack")
		} else {
			x.Say("R9", "The fumble costs {D} their next attack")
		}
	}
	x.Fumble("R9", who, r.FumbleTable, fumbleRoll)
}
