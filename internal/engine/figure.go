package engine

import (
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/trait"
	"example.com/riposte/internal/trait/expr"
)

// A bearer says who has an effect: whoever has the trait of that name, or bears the mark.
type bearer struct {
	name string
	mark *combat.Counter // or nil
}

func (b *bearer) lacksMark(s *combat.Status) bool { return b.mark != nil && !s.Is(b.mark) }

// A change is one add or set, ready to run.
type change struct {
	bearer
	holds, amount func(*frame) int
	set           bool
	dice          string // how it is written, if it has any
}

// effects holds what a fighter's traits and marks do while they have one weapon, in the order of T1.
type effects struct {
	own, foes [combat.FigureCount][]change
	triggers  []trigger
	size      int // about the nanoseconds that running them all takes
}

// add appends other effects.
func (e *effects) add(other *effects) {
	e.size += other.size
	for f := range combat.FigureCount {
		e.own[f] = append(e.own[f], other.own[f]...)
		e.foes[f] = append(e.foes[f], other.foes[f]...)
	}
	e.triggers = append(e.triggers, other.triggers...)
}

// addSize counts one more effect with some expressions, which may be nil.
func (e *effects) addSize(expressions ...*trait.Expression) {
	e.size += 10
	for _, written := range expressions {
		if written != nil {
			e.size += len(written.Text)
		}
	}
}

// noteWhatChanges notes which traits and marks change their owner's figures, so that nobody else's are looked at.
func (c *Cast) noteWhatChanges(k *kit) {
	for _, all := range k.effects {
		for f := range combat.FigureCount {
			for _, change := range all.own[f] {
				if change.mark == nil {
					k.changed |= 1 << f
				} else if !c.marksChanging[f].Has(change.mark) {
					c.marksChanging[f] = c.marksChanging[f].With(change.mark)
				}
			}
		}
	}
}

// MarksChanging returns the marks that can change one of their bearer's own figures.
func (c *Cast) MarksChanging(f combat.Figure) combat.Counters { return c.marksChanging[f] }

// AttackCost returns for how many plain attacks one of this cast counts, in a limit on work.
// It is 1 unless somebody has some fifty effects.
func (c *Cast) AttackCost() int {
	const sizePerAttack = 2000
	return 1 + c.largestEffects/sizePerAttack
}

func (p *combatant) effects() *effects { return p.kit.effects[p.Weapon] }

// ApplyTraits implements [combat.Engine].
func (x *Attack) ApplyTraits(f combat.Figure, sum combat.Sum) combat.Sum {
	owner, other := &x.attacker, &x.defender
	if (f.Spec().Whose == combat.Targets) != x.Blow.Reversed {
		owner, other = other, owner
	}
	if changes := owner.effects().own[f]; changes != nil {
		x.apply(changes, owner, other, &sum)
	}
	if changes := other.effects().foes[f]; changes != nil {
		x.apply(changes, other, owner, &sum)
	}
	if spec := f.Spec(); sum.Total < spec.Least || sum.Total > spec.Most {
		keepWithinBounds(f, &sum)
	}
	return sum
}

// ApplyTraitsAndLog implements [combat.Engine].
func (x *Attack) ApplyTraitsAndLog(f combat.Figure, start int) int {
	sum := x.Sum()
	sum.Total = start
	sum = x.ApplyTraits(f, sum)
	if x.Log != nil {
		x.remarkOnFigure(f, start, sum)
	}
	return sum.Total
}

// ownFigure returns a figure that belongs to a fighter, and to no blow.
func (x *Attack) ownFigure(f combat.Figure, who int, fighter *Fighter, start int) int {
	if !x.Changeable.Has(f) {
		return start
	}
	return x.changedOwnFigure(f, who, fighter, start)
}

func (x *Attack) changedOwnFigure(f combat.Figure, who int, fighter *Fighter, start int) int {
	if !x.cast.kits[fighter.Kit].changed.Has(f) && !fighter.IsAny(x.cast.marksChanging[f]) {
		return start
	}
	x.enter(&x.owner, who, fighter)
	sum := x.Sum()
	sum.Total = start
	x.apply(x.owner.effects().own[f], &x.owner, nil, &sum)
	if sum.Total != start {
		keepWithinBounds(f, &sum)
	}
	if x.Log != nil && who == x.A.Who && !x.hasHeading {
		x.remarkOnFigure(f, start, sum)
	}
	return sum.Total
}

func (x *Attack) apply(changes []change, me, foe *combatant, sum *combat.Sum) {
	for i := range changes {
		c := &changes[i]
		if c.lacksMark(me.Status) {
			continue
		}
		x.frame = frame{x, me, foe, sum.Total, c}
		if c.holds(&x.frame) == 0 {
			continue
		}
		amount := c.amount(&x.frame)
		if c.set {
			amount -= sum.Total
		}
		if c.dice == "" {
			sum.Add(amount, c.name, "T5")
		} else {
			sum.AddRolled(amount, c.dice, c.name, "T11")
		}
	}
}

func keepWithinBounds(f combat.Figure, sum *combat.Sum) {
	bounds := f.Spec().Bounds
	limited := min(max(sum.Total, bounds.Least), bounds.Most)
	if bounds.IsYesOrNo() {
		limited = expr.Truth(sum.Total != 0)
	}
	sum.Add(limited-sum.Total, "for the limit", "T4")
}
