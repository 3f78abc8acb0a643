package combat

import (
	"example.com/riposte/report"
)

// A Sum builds a number and, when there is a log, its explanation.
type Sum struct {
	Total int
	terms *[]report.Term
}

// Sum starts a sum at 0.
func (d *Dice) Sum() Sum {
	if d.Log == nil {
		return Sum{}
	}
	return Sum{terms: new([]report.Term)}
}

// Add adds a term. One of 0 is left out of the explanation.
func (s *Sum) Add(amount int, label, rule string) {
	s.Total += amount
	if s.terms != nil && amount != 0 {
		*s.terms = append(*s.terms, report.Term{Amount: amount, Label: label, Rule: rule})
	}
}

// AddRolled adds a term that some dice gave. It is in the explanation whatever it came to.
func (s *Sum) AddRolled(amount int, dice, label, rule string) {
	s.Total += amount
	if s.terms != nil {
		*s.terms = append(*s.terms, report.Term{Amount: amount, Dice: dice, Label: label, Rule: rule})
	}
}

// AddIf adds a term if it applies.
func (s *Sum) AddIf(applies bool, amount int, label, rule string) {
	if applies {
		s.Add(amount, label, rule)
	}
}

// AddTimes adds each term of another sum so many times.
func (s *Sum) AddTimes(times int, other Sum) {
	if other.terms == nil {
		s.Total += times * other.Total
		return
	}
	for _, t := range *other.terms {
		s.Add(times*t.Amount, t.Label, t.Rule)
	}
}

// Terms returns the explanation, which is nil where there is no log.
func (s *Sum) Terms() []report.Term {
	if s.terms == nil {
		return nil
	}
	return *s.terms
}

// Show logs a sum and returns its total. A key makes it one of the values that odds reports.
func (d *Dice) Show(rule, key, name string, s Sum) int {
	if d.Log != nil {
		d.show(rule, key, name, s)
	}
	return s.Total
}

func (d *Dice) show(rule, key, name string, s Sum) {
	sum := &report.Sum{Key: key, Name: name, Total: s.Total, Terms: append([]report.Term{}, *s.terms...)}
	for i := range sum.Terms {
		sum.Terms[i].Rule = d.Cite(sum.Terms[i].Rule)
	}
	d.Log.Entries = append(d.Log.Entries, report.Entry{Rule: d.Cite(rule), Text: sum.String(), Sum: sum})
}
