package card

import (
	"slices"
	"strings"

	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
)

// Words returns the rule as a player would say it, in a sentence for each line that has a test, and one for the rest.
func (r *Rule) Words() []string {
	if len(r.lines) == 2 && r.lines[0].when != nil && r.Options[r.lines[0].option].Declines {
		return r.reversedWords()
	}
	var sentences, fallbacks []string
	for _, l := range r.lines {
		if l.when == nil {
			fallbacks = append(fallbacks, r.Options[l.option].Words)
			continue
		}
		opening := r.opening()
		if sentences != nil {
			opening = "Or else, if "
		}
		_, condition := r.condition(l.when)
		sentences = append(sentences, opening+condition+", "+r.Options[l.option].Words+".")
	}
	last := strings.Join(fallbacks, ", or where you cannot, ")
	switch {
	case sentences != nil:
		last = "otherwise " + last
	case r.Occasion != "":
		last = r.Occasion + ", " + last
	case len(fallbacks) == 1 && r.Options[r.lines[0].option].RunsOut:
		last += " whenever you can, and otherwise attack"
	case len(fallbacks) == 1:
		last += ", always"
	}
	return append(sentences, spelling.Capital(last)+".")
}

// opening returns what comes before the first test.
func (r *Rule) opening() string {
	if r.Occasion == "" {
		return "If "
	}
	return spelling.Capital(r.Occasion) + ": if "
}

// reversedWords says when to act, for two lines of which the first says when not to.
func (r *Rule) reversedWords() []string {
	var clauses []string
	for _, t := range r.lines[0].when {
		_, words := r.Gauges[t.gauge](t.limit, !t.atMost)
		clauses = append(clauses, words)
	}
	return []string{
		r.opening() + strings.Join(clauses, " or ") + ", " + r.Options[r.lines[1].option].Words + ".",
		"Otherwise " + r.Options[r.lines[0].option].Words + ".",
	}
}

// condition writes some tests that must all hold.
func (r *Rule) condition(tests []test) (expression, words string) {
	expressions, clauses := make([]string, len(tests)), make([]string, len(tests))
	for i, t := range tests {
		expressions[i], clauses[i] = r.Gauges[t.gauge](t.limit, t.atMost)
	}
	if r.Guard != "" {
		expressions = slices.Insert(expressions, 0, r.Guard)
	}
	return strings.Join(expressions, " and "), strings.Join(clauses, " and ")
}

// Tactic returns the rule as a sheet's tactic (T9). It follows what the sheet has set already, which may be nil.
func (r *Rule) Tactic(set *tree.Node) *tree.Node {
	if set.IsEmpty() && len(r.lines) == 1 && r.Guard == "" {
		return tree.NewScalar(r.Options[r.lines[0].option].Value)
	}
	var lines []*tree.Node
	switch {
	case set.HoldsMaps():
		lines = slices.Clone(set.Each())
	case !set.IsEmpty():
		lines = append(lines, tree.NewMap().Set("use", set.Clone()))
	}
	for _, l := range r.lines {
		written := tree.NewMap()
		if condition, _ := r.condition(l.when); condition != "" {
			written.Set("if", tree.NewText(condition))
		}
		lines = append(lines, written.Set("use", tree.NewScalar(r.Options[l.option].Value)))
	}
	return tree.NewList(lines...)
}
