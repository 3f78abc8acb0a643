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
	attack, defense := r.judge(x, x.RollAttack("R4", "the attack", goal(attackSkill)), attackSkill), failure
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

// parry is the matrix (R6).
func (r *rules) parry(x *combat.Exchange, w *weapon, attack, parry int) {
	if attack == fumble {
		return
	}
	r.trap(x, w, attack, parry)
	switch {
	case attack == failure:
		r.counter(x, parry)
	case w.Type != grapple:
		r.meet(x, r.Matrix.cell(attack, parry), parry)
	case parry >= critical:
		x.Say("R6", "A critical parry cancels the attack")
	default:
		seize(x, attack, parry)
	}
}

// meet carries out a cell of the matrix (R6 to R8).
func (r *rules) meet(x *combat.Exchange, c cell, parry int) {
	switch level := c.level(); {
	case c == canceled:
		x.Say("R6", "The parry cancels the attack")
	case c == blocked || c == worn:
		x.Say("R7", "The parry matches the attack: blocked")
		r.block(x, success, c == worn)
	case parry >= success && r.ParryAPAlways:
		x.Say("R6", "The attack lands at level %d, through the parrying item", level)
		if r.isSureToLand(x, level) {
			r.block(x, level, parry == success)
		}
	default:
		x.Say("R6", "The attack lands at level %d", level)
		if r.isSureToLand(x, level) {
			r.land(x, r.damage(x, &x.A, level))
		}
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

// trap lets a swordbreaker or a grapple take hold of the attacker's weapon (R11).
func (r *rules) trap(x *combat.Exchange, w *weapon, attack, parry int) {
	switch d := &r.fighters[x.D.Kit]; {
	case w.Missile:
		return
	case x.Defense == byShield && d.Shield.Swordbreaker && attack == failure && parry >= special &&
		w != &fist && w.Type != grapple:
		x.Note(entangled)
		x.Say("R11", "The weapon is entangled: {A} loses their next attack")
	case x.Defense == byWeapon && d.Weapon.Type == grapple && parry > attack:
		x.Note(caught)
		x.Say("R11", "The weapon is caught: {A} loses their next attack")
	default:
		return
	}
	x.A.Set(combat.OwesAttack)
}

// seize resolves a grapple that succeeded against a parry below critical (R12).
func seize(x *combat.Exchange, attack, parry int) {
	switch {
	case parry <= failure:
		hold(x)
	case parry <= attack:
		x.Note(grappled)
		x.D.Set(combat.OwesAttack)
		x.D.Set([...]*combat.Counter{byWeapon: weaponGrappled, byShield: shieldGrappled}[x.Defense])
		x.Say("R12", "The parrying item is grappled: {D} loses their next attack, and cannot parry with it until then")
	default:
		x.Say("R12", "The parry keeps the grappler off")
	}
}

func hold(x *combat.Exchange) {
	x.Note(held)
	x.D.Set(combat.OwesAttack)
	x.Say("R12", "{D} is held, and loses their next attack")
}

// counter lets a sword or an axe cut back at a failed melee attack (R10).
func (r *rules) counter(x *combat.Exchange, parry int) {
	w, attacking := r.fighters[x.D.Kit].Weapon, x.A.Weapon
	if x.Defense != byWeapon || !(w.Type == sword && parry >= success || w.Type == axe && parry >= r.AxeCounterLevel) {
		return
	}
	x.Note(countered)
	x.Say("R10", "{D}'s parry cuts back at the failed attack")
	x.StrikeBack(first, func() {
		damage := r.damage(x, &x.D, success)
		if r.CounterHits == "body" {
			r.wound(x, &x.A, damage)
		} else if attacking == first && r.wearWeapon(x, x.A.Status, damage).broke {
			x.Note(weaponBroken)
		}
	})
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
