package trait

import (
	"slices"
	"strconv"

	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
)

// An Effect changes figures (T5), or is a trigger that acts at some moment (T6). Both have the if of their step.
type Effect struct {
	Step
	Changes  []Change // each add, and then each set
	When     When
	WhileOut bool // it also runs for one who is out, and not dead
}

// IsOfAction reports whether the effect runs when its owner's action is used (A4).
func (e *Effect) IsOfAction() bool { return e.Changes == nil && e.When == IAct }

// A Change adds to a figure, or sets it.
type Change struct {
	Source
	Figure string
	OfFoe  bool
	Set    bool
	Amount *Expression
}

// EffectKeys are the keys of an effect.
var EffectKeys = slices.Concat([]string{"add", "set", "when", "while_out"}, stepKeys)

func (r reader) effects(n *tree.Node) []Effect {
	written := n.Each()
	if len(written) > MaxEffects {
		r.blame(n, "more than the limit of %d effects; split the trait", MaxEffects)
		return nil
	}
	var effects []Effect
	for i, item := range written {
		inner := r.within("effects." + strconv.Itoa(i+1))
		if !inner.applies(item) {
			continue
		}
		before := r.problems.Count()
		if e := inner.effect(item); r.problems.Count() == before {
			effects = append(effects, e)
		}
	}
	return effects
}

// applies reports whether an effect is for this system. One that is not is left unread (T2).
func (r reader) applies(n *tree.Node) bool {
	named := n.Field("rules").Each()
	for _, name := range named {
		if spelling.Same(name.Text, r.System) {
			return true
		}
		if r.Systems != nil {
			r.oneOf(name, "rules", r.Systems)
		}
	}
	return len(named) == 0
}

func (r reader) effect(n *tree.Node) Effect {
	before := r.problems.Count()
	fields := r.fields(n, EffectKeys, "{if: attack.flanked, add: {damage: 2}}")
	e := Effect{
		Step:    r.step(n, fields, 0),
		Changes: slices.Concat(r.changes(fields.Get("add")), r.changes(fields.Get("set"))),
	}
	switch when := fields.Get("when"); {
	case r.problems.Count() > before:
	case when == nil && e.needsTrigger():
		r.blame(n, "only a trigger can act, or have a percent, a roll, a save or tags; add a when, such as when: %s", e.likelyMoment())
	case when == nil && e.Changes == nil:
		r.blame(n, "this effect does nothing; give it add or set, or when and an action")
	case when == nil:
	case e.Changes != nil:
		r.blame(when, "add and set hold whenever their if does, so they take no when; "+
			"raise a mark here, and ask for it in another effect")
	case !e.acts():
		r.blame(when, "this trigger does nothing; give it %s", spelling.List(Verbs, "or"))
	default:
		if i := r.oneOf(when, "when", Whens); i >= 0 {
			e.When = When(i)
			r.checkMoment(&e.Step, e.When)
		}
	}
	if whileOut := fields.Get("while_out"); whileOut != nil {
		var err error
		if e.WhileOut, err = spelling.Truth(whileOut.Text); err != nil {
			r.blame(whileOut, "while_out: %v", err)
		} else if r.problems.Count() == before && (e.Changes != nil || e.When != MyTurn) {
			r.blame(whileOut, "one who is out has no moment but the start of their turn; give when: my_turn, or remove while_out")
		}
	}
	return e
}

// likelyMoment returns one at which the step's deeds can stand.
func (s *Step) likelyMoment() When {
	for _, when := range slices.Concat([]When{IHit}, WithinAttack.All()) {
		if !s.Has(func(d Deed) bool { return !verbs[d.Verb].at.Has(when) }) {
			return when
		}
	}
	return IHit
}

func (r reader) changes(n *tree.Node) []Change {
	var changes []Change
	for _, entry := range r.entries(n, "{attack: 2}") {
		figure, whom := cutFoe(entry.Key)
		changes = append(changes, Change{
			Source: Source{entry.Opening(), r.path},
			Figure: figure,
			OfFoe:  whom == Foe,
			Set:    n.Key == "set",
			Amount: r.expression(entry),
		})
	}
	return changes
}
