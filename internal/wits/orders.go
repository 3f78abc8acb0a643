package wits

import (
	"slices"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/trait"
)

// Orders are what the sides' plans tell each fighter, by their number (G11). Nil tells nobody anything.
// A fighter follows an order as they would the tactic that says the same, and only where the sheet leaves that open.
type Orders []Order

// An Order is what a plan tells one fighter. The zero Order is to advance, and to play the rest by wits.
type Order struct {
	Ground    engine.Ground
	Sallies   bool // they leave their ground for as long as they are outranged
	Target    engine.Instruction
	Wits      engine.Instruction
	Imposed   bool // the wits are no part of a plan, and hold even over the sheet's, to ask what they would do
	Constants []Constant
	Actions   []ActionOrder
}

// A Constant is a decision that is always made in one way, where that is legal.
type Constant struct {
	Decision   string          // its name
	Choices    []combat.Choice // all that the tactic stands for
	When       Condition       // of a choice within an attack; where it does not hold, the choice is 0
	Key, Value string          // the tactic
	Words      string          // such as "always dodge"
}

// Equal reports whether two constants are the same tactic.
func (c Constant) Equal(other Constant) bool {
	return c.Key == other.Key && c.Value == other.Value && c.When == other.When
}

var noOrder Order

// Of returns a fighter's order, which the caller must not change.
func (o Orders) Of(who int) *Order {
	if o == nil {
		return &noOrder
	}
	return &o[who]
}

// choice returns the one of some options that the order takes, if it takes any.
func (o *Order) choice(d *combat.Decision, options []combat.Choice) (combat.Choice, bool) {
	for i := range o.Constants {
		if o.Constants[i].Decision != d.Name {
			continue
		}
		for _, c := range o.Constants[i].Choices {
			if slices.Contains(options, c) {
				return c, true
			}
		}
	}
	return 0, false
}

// answer returns what the orders say to a question within an attack.
func (o Orders) answer(x *engine.Attack, q engine.Question) (combat.Choice, bool) {
	order := o.Of(q.Who)
	if order.Constants == nil {
		return 0, false
	}
	status := x.A.Status
	if q.Who != x.A.Who {
		status = x.D.Status
	}
	d := x.Cast().Decision(status, q.Kind)
	for i := range order.Constants {
		if c := &order.Constants[i]; c.When.IsSet() && c.Decision == d.Name && !c.When.holdsIn(x, q.Who) {
			return q.Options[0], true
		}
	}
	return order.choice(d, q.Options)
}

// narrow returns those of the actor's options for one of the turn's decisions that their order leaves.
func (p *turnPlanner) narrow(kind combat.Kind, options []combat.Choice) []combat.Choice {
	if c, ordered := p.order().choice(p.f.Decision(&p.f.Fighters[p.f.Actor].Status, kind), options); ordered {
		return append(options[:0], c)
	}
	return options
}

// obeyConstants gives the plan the stance and the turn's choices that the actor's order has.
func (p *turnPlanner) obeyConstants(preparation *arena.Preparation) {
	f, order := p.f, p.order()
	if order.Constants == nil || f.Phase == arena.Underway {
		return
	}
	actor := f.Armed(preparation.Kit)
	if f.System.Stance.Choices != nil {
		p.choices = f.Stances(f.Actor).Wanted.Append(p.choices[:0])
		if c, ordered := order.choice(&f.System.Stance, p.choices); ordered {
			preparation.Stance = c
		}
	}
	for kind := combat.FirstTrait; kind < f.Kinds(&actor.Status); kind++ {
		for _, constant := range order.Constants {
			if d := f.Decision(&actor.Status, kind); constant.Decision == d.Name && d.Each == trait.EachTurn {
				preparation.Chosen[kind-combat.FirstTrait] = uint8(constant.Choices[0])
			}
		}
	}
}

func (p *turnPlanner) order() *Order { return p.orders.Of(p.f.Actor) }

// targetTactic returns whom the actor's sheet tells them to attack, or else their order.
func (p *turnPlanner) targetTactic() engine.Instruction {
	tactic := p.f.Instruction(p.f.Actor, engine.TargetTactic)
	if !tactic.Given {
		tactic = p.order().Target
	}
	isFoe := func(who int) bool { return p.f.Opposed(p.f.Actor, who) }
	if tactic.Targeting() == engine.ByName && !slices.ContainsFunc(tactic.Fighters, isFoe) {
		return engine.Instruction{} // G2
	}
	return tactic
}

// witsOf returns the wits with which a fighter plays.
func (o Orders) witsOf(f *arena.Fight, who int) engine.Wits {
	if ordered := o.Of(who).Wits; ordered.Given {
		return ordered.Wits()
	}
	return f.Instruction(who, engine.WitsTactic).Wits()
}
