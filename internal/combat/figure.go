package combat

import (
	"fmt"
	"slices"

	"example.com/riposte/dice"
	"example.com/riposte/internal/trait/expr"
	"example.com/riposte/report"
)

// A figureSet has a bit for each figure.
type figureSet uint32

func (s figureSet) has(f Figure) bool { return s&(1<<f) != 0 }

// A condition says whether an effect counts: its owner must bear its mark, if any, and its if must hold.
type condition struct {
	name  string // of the trait or the mark
	mark  int    // or noMark
	holds func(*frame) int
}

const noMark = -1

// A change is one add or set, ready to run.
type change struct {
	condition
	set    bool
	amount func(*frame) int
	dice   []dice.Expr
}

// effects holds what a fighter's traits and marks do while they have one weapon, in the order of T1.
type effects struct {
	own, foes [figureCount][]change
	triggers  []trigger
}

// Change passes a figure of the blow through its owner's effects, and then through the foe's (T5).
func (x *Exchange) Change(f Figure, sum *Sum) {
	if x.encounter.changed.has(f) {
		x.change(f, sum)
	}
}

func (x *Exchange) change(f Figure, sum *Sum) {
	owner, other := &x.A, &x.D
	if (figures[f].whose == targets) != x.Blow.reversed {
		owner, other = other, owner
	}
	x.apply(f, owner.effects().own[f], owner, other, sum)
	x.apply(f, other.effects().foes[f], other, owner, sum)
	keepWithin(f, sum)
}

func (p *Party) effects() *effects { return p.kit.effects[p.Weapon] }

func (x *Exchange) apply(f Figure, changes []change, me, foe *Party, sum *Sum) {
	for i := range changes {
		c := &changes[i]
		x.frame = frame{x, me, foe, sum.Total}
		if c.mark != noMark && me.Marks[c.mark] == 0 || c.holds(&x.frame) == 0 {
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

func keepWithin(f Figure, sum *Sum) {
	limited := min(max(sum.Total, figures[f].lo), figures[f].hi)
	if figures[f].bounds == yesOrNo {
		limited = expr.Truth(sum.Total != 0)
	}
	sum.Add(limited-sum.Total, "for the limit", "T4")
}

// Changed returns a figure that starts as one number and is no part of a sum. The log shows any change.
func (x *Exchange) Changed(f Figure, start int) int {
	if x.encounter.changed.has(f) {
		return x.changeNumber(f, start)
	}
	return start
}

// changeNumber stands apart so that Changed, which mostly changes nothing, is inlined.
func (x *Exchange) changeNumber(f Figure, start int) int {
	sum := x.Sum()
	sum.Total = start
	x.change(f, &sum)
	x.remark(f, start, sum)
	return sum.Total
}

// Holds is [Exchange.Changed] for a figure that is true or false.
func (x *Exchange) Holds(f Figure, start bool) bool { return x.Changed(f, expr.Truth(start)) != 0 }

// AddDamage adds what traits give to a blow's damage, so many times over (T4).
func (x *Exchange) AddDamage(damage *Sum, times int) {
	if x.encounter.changed.has(DamageFigure) {
		added := x.Sum()
		x.change(DamageFigure, &added)
		damage.AddTimes(times, added)
	}
}

// AddBonusDice rolls the striker's bonus dice, and adds them to a blow's damage (T4).
func (x *Exchange) AddBonusDice(damage *Sum) {
	if x.encounter.changed.has(BonusDice) {
		rolled := x.Sum()
		x.change(BonusDice, &rolled)
		damage.AddTimes(1, rolled)
	}
}

// ownFigure returns a figure that belongs to a fighter, and to no blow.
func (x *Exchange) ownFigure(f Figure, who int, fighter *Fighter, start int) int {
	if x.encounter.hasTraits {
		return x.changeOwn(f, who, fighter, start)
	}
	return start
}

// changeOwn stands apart so that ownFigure is inlined.
func (x *Exchange) changeOwn(f Figure, who int, fighter *Fighter, start int) int {
	if !x.encounter.changed.has(f) {
		return start
	}
	x.seat(&x.lone, who, fighter)
	sum := x.Sum()
	sum.Total = start
	x.apply(f, x.lone.effects().own[f], &x.lone, nil, &sum)
	if sum.Total != start {
		keepWithin(f, &sum)
	}
	if x.lone.Who == x.A.Who && !x.begun {
		x.remark(f, start, sum)
	}
	return sum.Total
}

// remark logs how traits changed a figure. Before the attack has its heading, that waits.
func (x *Exchange) remark(f Figure, start int, sum Sum) {
	if x.Log == nil || len(*sum.terms) == 0 {
		return
	}
	terms := append([]report.Term{{Amount: start}}, *sum.terms...)
	shown := &report.Sum{Name: figures[f].name, Total: sum.Total, Terms: terms}
	entry := report.Entry{Rule: "T5", Text: shown.String(), Sum: shown}
	if figures[f].bounds == yesOrNo {
		last := shown.Terms[len(shown.Terms)-1]
		entry = report.Entry{Rule: "T5", Text: fmt.Sprintf("%s: %s is %t", last.Label, shown.Name, sum.Total != 0)}
	}
	if slices.ContainsFunc(x.remarks, func(e report.Entry) bool { return e.Text == entry.Text }) {
		return
	}
	x.remarks = append(x.remarks, entry)
	if x.begun {
		x.Log.Entries = append(x.Log.Entries, entry)
	}
}
