package combat

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"example.com/riposte/dice"
	"example.com/riposte/report"
)

// A Log records each roll, sum and consequence, in order.
type Log struct {
	Entries            []report.Entry
	Attacker, Defender string // whom {A} and {D} stand for
}

// Say logs a consequence, with a number for each %d. In the text, {A} is the attacker and {D} the defender.
// It costs next to nothing when there is no log.
func (d *Dice) Say(rule, text string, numbers ...int) {
	if d.Log != nil {
		d.say(rule, text, numbers)
	}
}

func (d *Dice) say(rule, text string, numbers []int) {
	for _, n := range numbers {
		text = strings.Replace(text, "%d", strconv.Itoa(n), 1)
	}
	d.Log.Add(d.Cite(rule), d.Log.withNames(text))
}

// Cite returns the id by which the system knows a rule that it may have borrowed.
func (d *Dice) Cite(rule string) string { return cmp.Or(d.Borrowed[rule], rule) }

// withNames puts the fighters' names in place of {A} and {D}.
func (l *Log) withNames(text string) string {
	return strings.NewReplacer("{A}", l.Attacker, "{D}", l.Defender).Replace(text)
}

// Add logs a finished text.
func (l *Log) Add(rule, text string) {
	l.Entries = append(l.Entries, report.Entry{Rule: rule, Text: text})
}

// Head logs the start of a turn or an attack.
func (l *Log) Head(text string) {
	l.Entries = append(l.Entries, report.Entry{Text: text, Heading: true})
}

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

// Terms returns the explanation, which is nil where there is no log.
func (s *Sum) Terms() []report.Term {
	if s.terms == nil {
		return nil
	}
	return *s.terms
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

func (d *Dice) face(what string, sides int) int {
	if d.Table != nil {
		if face := d.Table.face(what, sides); face > 0 {
			return face
		}
	}
	return d.Die(sides)
}

func (d *Dice) rollAloud(rule, what string, sides int) int {
	what = d.Log.withNames(what)
	face := d.face(what, sides)
	d.logRoll(rule, what, fmt.Sprintf("d%d", sides), []int{face}, face)
	return face
}

type sourceFunc func(sides int) int

func (f sourceFunc) Die(sides int) int { return f(sides) }

func (d *Dice) throwAloud(rule, what string, e dice.Expr) int {
	firstDie := 0
	flat := e.Roll(sourceFunc(func(sides int) int {
		if firstDie == 0 {
			firstDie = sides
		}
		return 1
	}))
	if firstDie == 0 {
		return flat
	}
	what = d.Log.withNames(what)
	if d.Table != nil {
		if value, given := d.Table.total(what, e, firstDie); given {
			d.logRoll(rule, what, e.String(), nil, value)
			return value
		}
	}
	var faces []int
	value := e.Roll(sourceFunc(func(sides int) int {
		faces = append(faces, d.face(what, sides))
		return faces[len(faces)-1]
	}))
	d.logRoll(rule, what, e.String(), faces, value)
	return value
}

func (d *Dice) logRoll(rule, what, expr string, faces []int, value int) {
	text := fmt.Sprintf("Roll %s for %s: %d", expr, what, value)
	if len(faces) > 1 || len(faces) == 1 && faces[0] != value {
		text += fmt.Sprintf(" %v", faces)
	}
	d.Log.Entries = append(d.Log.Entries, report.Entry{Rule: d.Cite(rule), Text: text, Roll: expr, Dice: faces})
}
