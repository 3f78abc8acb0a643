package fight

import (
	"math"
	"slices"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/planner"
	"example.com/riposte/internal/tree"
	"example.com/riposte/internal/wits"
)

// This file stores what the plans tell each fighter. That is advice, so what no longer fits the fight is passed over.

type order struct {
	Ground  *tree.Node    `json:"ground,omitempty"`
	Sallies bool          `json:"sallies,omitempty"`
	Target  string        `json:"target,omitempty"` // a way to pick one,
	Foes    []string      `json:"foes,omitempty"`   // or else these
	Dull    bool          `json:"dull,omitempty"`
	Choices []choiceOrder `json:"choices,omitempty"`
	Actions []actionOrder `json:"actions,omitempty"`
}

type choiceOrder struct {
	Decision string `json:"decision"`
	Options  []int  `json:"options"`
	If       string `json:"if,omitempty"`
	Tactic   string `json:"tactic"`
	Value    string `json:"value"`
	Words    string `json:"words"`
}

type actionOrder struct {
	Name      string `json:"name"`
	Urged     bool   `json:"urged,omitempty"`
	If        string `json:"if,omitempty"`
	Forbidden bool   `json:"forbidden,omitempty"`
}

// keepOrders writes the outcome of a search in this round to a record.
func (t *table) keepOrders(r *record, orders wits.Orders) {
	r.Orders, r.PlannedIn = map[string]order{}, t.Round
	for who, o := range orders {
		r.Orders[t.names[who]] = t.storedOrder(o)
	}
}

func (t *table) storedOrder(o wits.Order) order {
	stored := order{Sallies: o.Sallies, Dull: o.Wits.Given && o.Wits.Wits() == engine.Dull}
	if o.Ground.Way != engine.Advance {
		stored.Ground = o.Ground.Node()
	}
	switch way := o.Target.Targeting(); way {
	case engine.ByWits:
	case engine.ByName:
		stored.Foes = t.namesOf(o.Target.Fighters)
	default:
		stored.Target = engine.Targetings[way]
	}
	for _, c := range o.Constants {
		choice := choiceOrder{Decision: c.Decision, If: c.When.Expression(), Tactic: c.Key, Value: c.Value, Words: c.Words}
		for _, option := range c.Choices {
			choice.Options = append(choice.Options, int(option))
		}
		stored.Choices = append(stored.Choices, choice)
	}
	for _, a := range o.Actions {
		stored.Actions = append(stored.Actions, actionOrder{a.Name, a.Urged, a.When.Expression(), a.Forbidden})
	}
	return stored
}

// readOrders returns nil if there has been no search.
func (t *table) readOrders() wits.Orders {
	if t.record.Orders == nil {
		return nil
	}
	orders := make(wits.Orders, len(t.names))
	for who, name := range t.names {
		orders[who] = t.readOrder(t.record.Orders[name])
	}
	return planner.Transfer(t.Encounter, orders, t.Encounter) // which leaves out what the sheet has come to set
}

func (t *table) readOrder(stored order) wits.Order {
	o := wits.Order{Sallies: stored.Sallies}
	if stored.Ground != nil {
		o.Ground, _ = engine.ReadGround(stored.Ground)
	}
	if way := slices.Index(engine.Targetings, stored.Target); way >= 0 {
		o.Target = engine.Instruction{Given: true, Value: combat.Choice(way)}
	}
	for _, name := range stored.Foes {
		if foe := t.index(name); foe != arena.Nobody {
			o.Target = engine.Instruction{Given: true, Value: combat.Choice(engine.ByName), Fighters: append(o.Target.Fighters, foe)}
		}
	}
	if stored.Dull {
		o.Wits = engine.Instruction{Given: true, Value: combat.Choice(engine.Dull)}
	}
	for _, c := range stored.Choices {
		when, isKnown := wits.ParseCondition(c.If)
		constant := wits.Constant{Decision: c.Decision, When: when, Key: c.Tactic, Value: c.Value, Words: c.Words}
		for _, option := range c.Options {
			constant.Choices = append(constant.Choices, combat.Choice(min(max(option, 0), math.MaxInt8)))
		}
		if isKnown && constant.Choices != nil {
			o.Constants = append(o.Constants, constant)
		}
	}
	for _, a := range stored.Actions {
		if when, isKnown := wits.ParseCondition(a.If); isKnown {
			o.Actions = append(o.Actions, wits.ActionOrder{Name: a.Name, Urged: a.Urged, When: when, Forbidden: a.Forbidden})
		}
	}
	return o
}
