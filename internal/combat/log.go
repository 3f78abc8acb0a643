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

func (d *Dice) face(what string, sides int) int {
	if d.Table != nil {
		if face := d.Table.face(what, sides); face > 0 {
			return face
		}
	}
	return d.Die(sides)
}

func (d *Dice) rollAndLog(rule, what string, sides int) int {
	what = d.Log.withNames(what)
	face := d.face(what, sides)
	d.logRoll(rule, what, fmt.Sprintf("d%d", sides), []int{face}, face)
	return face
}

type sourceFunc func(sides int) int

func (f sourceFunc) Die(sides int) int { return f(sides) }

func (d *Dice) throwAndLog(rule, what string, e dice.Expr) int {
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
