package d20parry

import (
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/rules/d20"
)

const (
	noRoom   = "there is no open hex to give way to (P4)"
	noWeapon = "parry mode needs a melee weapon in the main hand (P9)"
	noTumble = "a tumble needs ranks, the first melee attack of a turn, and an open hex beyond the attacker (P6)"
)

// Stances follows P3, P4 and P9.
func (r *rules) Stances(x *combat.Exchange) combat.Menu {
	m := x.Menu(allStances)
	if r.Book {
		m.Bar(allStances&^combat.Of(normalStance), onlyNormal)
	}
	if x.Open == 0 {
		m.Bar(combat.Of(defensiveStance), noRoom)
	}
	if !r.fighters[x.A.Kit].canParry(x.A.Status) {
		m.Bar(combat.Of(parryStance), noWeapon)
	}
	wanted, set := r.wantedStance(x, &x.A, m.Legal)
	if set {
		m.Prefer(combat.Of(wanted))
	}
	forbidden, _ := x.Forbidden(&x.A)
	m.Avoid(forbidden)
	if set && wanted == defensiveStance && x.Open == 0 {
		m.Prefer(combat.Of(parryStance)) // P4
	}
	return m
}

const allStances = combat.Set(1<<normalStance | 1<<defensiveStance | 1<<parryStance)

// wantedStance returns the stance that a fighter's tactics ask for.
// Defensive counts with no room too, as P4 says what follows.
func (r *rules) wantedStance(x *combat.Exchange, p *combat.Participant, legal combat.Set) (stance combat.Choice, set bool) {
	return x.Follow(p, r.stanceTactic, legal|combat.Of(defensiveStance))
}

// canParry reports whether a fighter holds what parry mode needs (P9).
func (f *fighter) canParry(s *combat.Status) bool {
	for n := range max(len(f.Natural), 1) {
		if w := f.armament.Weapon(s, combat.Swing{Number: n + 1}); w != combat.Unarmed && !f.weapons[w].IsMissile() {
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

// cornered reports whether a defensive fighter has run out of hexes, and must choose again (P5).
func cornered(x *combat.Exchange) bool { return x.D.Stance == defensiveStance && x.Open == 0 }

func (r *rules) Defenses(x *combat.Exchange) combat.Menu {
	const all = combat.Set(1<<normal | 1<<defensive | 1<<tumble | 1<<parry)
	d := &r.fighters[x.D.Kit]
	m := x.Menu(all)
	if r.Book {
		m.Bar(all&^combat.Of(normal), onlyNormal)
	}
	if x.Blow.FlatFooted {
		m.Bar(all&^combat.Of(normal), "a flat-footed defender has only the normal defense (P2)")
	}
	if !x.Undeclared && !cornered(x) {
		m.Bar(all&^defensesIn(combat.Of(x.D.Stance)), "the defender has announced another stance (P3)")
	}
	if x.Open == 0 {
		m.Bar(defensesIn(combat.Of(defensiveStance)), noRoom)
	}
	if d.Tumble == 0 || x.Blow.Ranged || x.Number > 1 || x.OutOfTurn || x.Cramped {
		m.Bar(combat.Of(tumble), noTumble)
	}
	if !d.canParry(x.D.Status) {
		m.Bar(combat.Of(parry), noWeapon)
	}
	m.Else(normal)
	if m.Legal != combat.Of(m.Legal.First()) {
		r.followTactics(x, &m)
	}
	return m
}

func (r *rules) followTactics(x *combat.Exchange, m *combat.Menu) {
	var legal combat.Set
	for defense, stance := range stanceOf {
		if m.Legal.Has(combat.Choice(defense)) {
			legal |= combat.Of(stance)
		}
	}
	var wanted combat.Set
	if x.Undeclared || cornered(x) {
		if stance, set := r.wantedStance(x, &x.D, legal); set {
			wanted = combat.Of(stance)
		}
	}
	stances, defenses := x.Forbidden(&x.D)
	m.Prefer(defensesIn(wanted))
	m.Avoid(defensesIn(stances))
	if wanted.Has(defensiveStance) && !m.Legal.Has(defensive) {
		m.Prefer(combat.Of(parry)) // P4
	}
	switch tumbles, set := x.Follow(&x.D, r.tumbleTactic, combat.Any); {
	case !set:
	case tumbles == 0:
		m.Avoid(combat.Of(tumble))
	case m.Wanted.Has(tumble):
		m.Avoid(combat.Of(defensive))
	}
	m.Avoid(defenses)
}

// flanks reports whether the attacker has the flanking bonus (P1, P4, P8).
func (r *rules) flanks(x *combat.Exchange, stance combat.Choice) bool {
	if !x.Flanked || x.Blow.Ranged {
		return false
	}
	return stance != defensiveStance || r.situation.About(x).Focused.Or(x.FightersNamed(&x.D, r.focus) != nil)
}

// tumbles rolls the defender through the attacker's hex (P6).
func (r *rules) tumbles(x *combat.Exchange, attackTotal int) bool {
	d := &r.fighters[x.D.Kit]
	sum := x.Sum()
	sum.Add(d.Tumble, "ranks", "P6")
	sum.Add(d.Mod(x.D.Status, d20.Dex), "Dex", "P6")
	sum.Add(-d.checkPenalty(x.D.Status), "check penalty", "P6")
	bonus := x.Show("P6", "", "Tumble", sum)
	if die := x.Roll("P6", "the tumble", 20); !x.AtLeast(&die, attackTotal-bonus) {
		x.Say("P6", "The tumble falls short of %d: no defensive AC for the rest of this turn", attackTotal)
		x.D.Set(tumbleFailed)
		x.A.Set(foiledTumble)
		return false
	}
	x.Say("P6", "The tumble reaches %d: {A} loses any further attacks", attackTotal)
	x.Note(tumbled)
	x.EndsTurn, x.Motion = true, combat.Through
	return true
}
