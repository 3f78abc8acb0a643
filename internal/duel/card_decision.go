package duel

import (
	"slices"

	"example.com/riposte/internal/card"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/trait"
)

// A question is one kind of choice of one fighter. A choice after a roll is another question at each of its moments.
type question struct {
	who    int
	kind   combat.Kind
	moment trait.When // of a choice after a roll
}

// suits reports whether a mode is at the question's moment, or has none.
func (q question) suits(m *mode) bool { return m.reaction == nil || m.reaction.Moment == q.moment }

// isAsked reports whether best play meets a question in a state.
func (s *Solution) isAsked(q question, at state) bool {
	return q.suits(&s.modes[at.mode]) && s.bestStep(at).answer(q.who, q.kind) != noChoice
}

// A decision is a question, with the cases that a card is fitted to.
type decision struct {
	card.Decision
	question
	definition   *combat.Decision
	options      map[combat.Choice]int // by choice: its index in Options; one that no tactic can set has none
	gaugeReaders []func(state) int     // by gauge
}

func (s *Solution) newDecision(q question) *decision {
	d := &decision{question: q, definition: s.Decision(s.startStatus(q.who), q.kind)}
	s.listOptions(d)
	s.listMenus(d)
	s.listGauges(d)
	return d
}

func (s *Solution) startStatus(who int) *combat.Status { return &s.modes[s.starts[0].mode].Status[who] }

// optionOf returns the option that a step takes, or -1.
func (d *decision) optionOf(s *step) int {
	if option, settable := d.options[s.answer(d.who, d.kind)]; settable {
		return option
	}
	return -1
}

func (s *Solution) listOptions(d *decision) {
	var choices []combat.Choice
	for _, n := range s.choiceNodes {
		steps := s.modes[s.nodes[n].mode].steps
		for i := range steps {
			if c := steps[i].answer(d.who, d.kind); c != noChoice && !slices.Contains(choices, c) {
				choices = append(choices, c)
			}
		}
	}
	slices.Sort(choices)
	d.options = map[combat.Choice]int{}
	for _, c := range choices {
		key, value := s.System.TacticFor(d.definition, c)
		if key == "" {
			continue
		}
		option := slices.IndexFunc(d.Options, func(o card.Option) bool { return o.Value == value })
		if option < 0 {
			option = len(d.Options)
			d.Options = append(d.Options, s.optionOf(d, c, value))
		}
		d.Key = key
		d.options[c] = option
	}
}

// optionOf words a choice for a card.
func (s *Solution) optionOf(d *decision, c combat.Choice, value string) card.Option {
	o, status := card.Option{Value: value, Words: d.definition.Order(c)}, &s.Profiles[d.who].Status
	hasOwn := slices.ContainsFunc(s.Actions(status), func(a *engine.Action) bool { return a.IsOpenTo(status) })
	switch {
	case d.kind == combat.Action:
		o.RunsOut = c != engine.PlainAttack
	case d.definition.Each == trait.AfterARoll:
		o.Words, o.Declines = s.sayReaction(d, c), c == 0
	case d.kind == combat.Stance && hasOwn && s.System.StanceEachTurn && !s.System.Passive.Has(c):
		o.Words = "take the " + value + " stance" // to say attack would contradict the line on actions
	}
	return o
}

// listMenus finds every set of options between which the fighter may have to choose.
func (s *Solution) listMenus(d *decision) {
	menu := make([]bool, len(d.Options))
	flush := func() {
		isKnown := slices.ContainsFunc(d.Menus, func(m []bool) bool { return slices.Equal(m, menu) })
		if slices.Contains(menu, true) && !isKnown {
			d.Menus = append(d.Menus, slices.Clone(menu))
		}
		clear(menu)
	}
	for _, n := range s.choiceNodes {
		m := &s.modes[s.nodes[n].mode]
		if !d.suits(m) {
			continue
		}
		for i := range m.steps {
			if m.steps[i].startsGroup && d.who != m.Leader() || slices.Contains(m.bandEnds, int32(i)) {
				flush()
			}
			if option := d.optionOf(&m.steps[i]); option >= 0 {
				menu[option] = true
			}
		}
		flush()
	}
}

// minRegret is the least that an option loses which best play does not take.
// Without it, to wait for ever would look as good as to wait once.
const minRegret = 1e-6

// caseAt returns how the decision stands in the stepValuer's state, and reports whether it comes up there.
func (d *decision) caseAt(v *stepValuer) (card.Case, bool) {
	m := &v.modes[v.at.mode]
	if !d.suits(m) {
		return card.Case{}, false
	}
	c := card.Case{Regrets: slices.Repeat([]float64{card.Illegal}, len(d.Options))}
	best := v.bestRestricted(d.who, func(*step) bool { return false })
	taken := d.optionOf(v.bestStep(v.at))
	comesUp := false
	for i := range v.worths {
		option := d.optionOf(&m.steps[int(v.first)+i])
		if option < 0 || c.Regrets[option] != card.Illegal {
			continue
		}
		worth := v.bestRestricted(d.who, func(s *step) bool { return d.optionOf(s) == option })
		comesUp = true
		c.Regrets[option] = max(best-worth, 0) / 2 // an advantage is twice a score
		if option != taken {
			c.Regrets[option] += minRegret
		}
	}
	if !comesUp {
		return c, false // and a gauge may have nothing to read here
	}
	for _, read := range d.gaugeReaders {
		c.Readings = append(c.Readings, read(v.at))
	}
	return c, true
}
