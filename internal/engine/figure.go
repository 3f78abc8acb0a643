package engine

import (
	"fmt"
	"slices"

	"example.com/riposte/dice"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/trait"
	"example.com/riposte/internal/trait/expr"
	"example.com/riposte/report"
)

// A condition says whether an effect counts: its owner must bear its mark, if any, and its if must hold.
type condition struct {
	name  string          // of the trait or the mark
	mark  *combat.Counter // or nil
	holds func(*frame) int
}

func (c *condition) lacksMark(s *combat.Status) bool { return c.mark != nil && !s.Is(c.mark) }

// A change is one add or set, ready to run.
type change struct {
	condition
	set    bool
	amount func(*frame) int
	dice   []dice.Expr
}

// effects holds what a fighter's traits and marks do while they have one weapon, in the order of T1.
type effects struct {
	own, foes [combat.FigureCount][]change
	triggers  []trigger
	size      int // about the nanoseconds that running them all takes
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
	x.apply(owner.effects().own[f], owner, other, &sum)
	x.apply(other.effects().foes[f], other, owner, &sum)
	keepWithinBounds(f, &sum)
	return sum
}

// ApplyTraitsAloud implements [combat.Engine].
func (x *Attack) ApplyTraitsAloud(f combat.Figure, start int) int {
	sum := x.Sum()
	sum.Total = start
	sum = x.ApplyTraits(f, sum)
	x.remarkOnFigure(f, start, sum)
	return sum.Total
}

// ownFigure returns a figure that belongs to a fighter, and to no blow.
func (x *Attack) ownFigure(f combat.Figure, who int, fighter *Fighter, start int) int {
	if !x.Changeable.Has(f) {
		return start
	}
	x.enter(&x.owner, who, fighter)
	sum := x.Sum()
	sum.Total = start
	x.apply(x.owner.effects().own[f], &x.owner, nil, &sum)
	if sum.Total != start {
		keepWithinBounds(f, &sum)
	}
	if who == x.A.Who && !x.hasHeading {
		x.remarkOnFigure(f, start, sum)
	}
	return sum.Total
}

func (x *Attack) apply(changes []change, me, foe *combatant, sum *combat.Sum) {
	for i := range changes {
		c := &changes[i]
		x.frame = frame{x, me, foe, sum.Total}
		if c.lacksMark(me.Status) || c.holds(&x.frame) == 0 {
			continue
		}
		amount := c.amount(&x.frame)
		if c.set {
			amount -= sum.Total
		}
		for _, roll := range c.dice {
			amount += x.Throw("T4", c.name, roll, 1)
		}
		sum.Add(amount, c.name, "T5")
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

// remarkOnFigure logs how traits changed a figure, if they did.
func (x *Attack) remarkOnFigure(f combat.Figure, start int, sum combat.Sum) {
	changes := sum.Terms()
	if len(changes) == 0 {
		return
	}
	shown := &report.Sum{Name: f.Spec().Name, Total: sum.Total, Terms: append([]report.Term{{Amount: start}}, changes...)}
	entry := report.Entry{Rule: "T5", Text: shown.String(), Sum: shown}
	if f.Spec().IsYesOrNo() {
		last := changes[len(changes)-1]
		entry = report.Entry{Rule: "T5", Text: fmt.Sprintf("%s: %s is %t", last.Label, shown.Name, sum.Total != 0)}
	}
	if !slices.ContainsFunc(x.remarks, func(e report.Entry) bool { return e.Text == entry.Text }) {
		x.remark(entry)
	}
}
