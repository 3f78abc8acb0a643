package d20parry

import (
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/rules/d20"
)

// Attacks is none in a stance that gives them up (P3).
func (r *rules) Attacks(who int, s *combat.Status) int {
	if s.Stance != standing {
		return 0
	}
	return r.fighters[who].attacks()
}

// attacks follows C5, or C20 for a creature (P1).
func (f *fighter) attacks() int {
	if len(f.Natural) > 0 {
		return len(f.Natural)
	}
	return d20.Iteratives(f.BaseAttack)
}

// swing returns a fighter's nth attack, and its weapon.
func (f *fighter) swing(s *combat.Status, n, distance int) (d20.Swing, *weapon) {
	if len(f.Natural) > 0 {
		w := &f.Natural[min(n, len(f.Natural))-1]
		swing := d20.Natural(&w.Weapon, distance)
		if w.isBroken(s) {
			swing.Weapon, w = &unarmed.Weapon, &unarmed
		}
		return swing, w
	}
	w := f.Weapon
	if w == nil || s.Is(combat.WeaponBroken) {
		w = &unarmed
	}
	return d20.Swing{Weapon: &w.Weapon, Iteration: n - 1, Distance: distance}, w
}

// isBroken reports whether one of a creature's attacks has lost its blade (P15).
func (w *weapon) isBroken(s *combat.Status) bool {
	return w.Broken || s.Count(brokenBlades)&w.blade != 0
}

func (f *fighter) striker() d20.Striker {
	return d20.Striker{Body: &f.Body, BaseAttack: f.BaseAttack, StrMod: d20.Modifier(f.Str), DexMod: d20.Modifier(f.Dex)}
}

func (r *rules) Reach(who int, s *combat.Status, n int) combat.Reach {
	_, w := r.fighters[who].swing(s, n, 0)
	return w.Carry()
}

func (r *rules) Stage(x *combat.Exchange) error {
	a, said := &r.fighters[x.Attacker], &r.situation
	said.Stage(x)
	x.D.Put(daggerUsed, said.DaggerUsed.Or(x.D.Is(daggerUsed)))
	x.D.SetCount(rangedParries, said.RangedParries.Or(x.D.Count(rangedParries)))
	x.D.SetCount(parriesUsed, said.ParriesUsed.Or(x.D.Count(parriesUsed)))
	if err := d20.CheckNumber(a.Name, x.Number, a.attacks()); err != nil {
		return err
	}
	s, _ := a.swing(&x.A.Status, x.Number, x.Distance)
	return s.CheckRange(1)
}

func (r *rules) Offenses(*combat.Exchange) (lo, hi combat.Choice) { return 0, 0 }

func (r *rules) Attack(x *combat.Exchange) {
	a, d := &r.fighters[x.Attacker], &r.fighters[x.Defender]
	s, w := a.swing(&x.A.Status, x.Number, x.Distance)
	ranged, touch := s.Ranged(), w.Touch || r.situation.Touch
	if x.Undeclared || cornered(x) {
		x.D.Stance = stanceOf[x.Defense] // P5: the choice stands
	}

	sum := a.striker().Bonus(x, &s, false)
	sum.Add(w.Enhancement, "enhancement", "P1")
	if !ranged {
		sum.AddIf(x.Charging, 2, "charging", "P1")
		sum.AddIf(r.flanks(x), 2, "flanking", "P1")
		if x.Charging {
			x.A.Set(d20.Charged)
		}
		if stanceOf[x.Defense] == weaving {
			x.Motion = combat.Retreat // P5
		}
	}
	bonus := x.Show("P1", "attack", "Attack", sum)
	sum = d.armorClass(x, &x.D.Status, touch, r.flatFooted(x))
	bare := sum.Total
	sum.Add(r.stanceBonus(x, ranged, touch))
	ac := x.Show("P2", "ac", "AC", sum)

	die := x.Roll("C6", "the attack", 20)
	if x.Defense == tumble && !r.tumbles(x, x.Face(&die)+bonus) {
		ac = bare
	}
	hits := d20.Judge(x, &die, bonus, ac)
	parriable := !(ranged && touch) // P14
	if stopped := parriable && r.parries(x, incoming{&die, bonus, w, ranged, hits}); stopped || !hits {
		return
	}
	x.Note(combat.Hit)
	damage, critical := a.land(x, &s, w, &die, bonus, ac)
	if critical {
		x.Note(d20.CriticalHit)
	}
	x.Hurt("P1", x.Defender, damage)
}

// land confirms a hit and rolls its damage (P1).
func (f *fighter) land(x *combat.Exchange, s *d20.Swing, w *weapon, die *combat.Die, bonus, ac int) (damage int, critical bool) {
	times := 1
	if critical = d20.Confirm(x, die, s.Weapon, bonus, ac); critical {
		times = w.Critical.Multiplier
	}
	return f.striker().Damage(x, s, times, w.Enhancement), critical
}
