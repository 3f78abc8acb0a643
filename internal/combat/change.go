package combat

import "example.com/riposte/internal/trait/expr"

// This file is how a rule passes its figures through the fighters' traits (T5).

// Change adds what traits do to a figure that is a sum.
func (x *Exchange) Change(f Figure, sum *Sum) {
	if x.Changeable.Has(f) {
		*sum = x.ApplyTraits(f, *sum)
	}
}

// Changed returns a figure that starts as one number and is no part of a sum. The log shows any change.
func (x *Exchange) Changed(f Figure, start int) int {
	if x.Changeable.Has(f) {
		return x.ApplyTraitsAndLog(f, start)
	}
	return start
}

// Penalize takes a figure off a sum. What traits do to the penalty is shown beside it.
func (x *Exchange) Penalize(sum *Sum, f Figure, penalty int, label, rule string) {
	sum.Add(-penalty, label, rule)
	if x.Changeable.Has(f) {
		changed := x.Sum()
		changed.Total = penalty
		changed = x.ApplyTraits(f, changed)
		changed.Total -= penalty
		sum.AddTimes(-1, changed)
	}
}

// Holds is [Exchange.Changed] for a figure that is true or false.
func (x *Exchange) Holds(f Figure, start bool) bool { return x.Changed(f, expr.Truth(start)) != 0 }

// AddDamage adds what traits give to a blow's damage, so many times over (T4).
func (x *Exchange) AddDamage(damage *Sum, times int) {
	if x.Changeable.Has(DamageFigure) {
		damage.AddTimes(times, x.ApplyTraits(DamageFigure, x.Sum()))
	}
}

// AddBonusDice rolls the striker's bonus dice, and adds them to a blow's damage (T4).
func (x *Exchange) AddBonusDice(damage *Sum) {
	if x.Changeable.Has(BonusDice) {
		damage.AddTimes(1, x.ApplyTraits(BonusDice, x.Sum()))
	}
}
