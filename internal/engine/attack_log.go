package engine

import (
	"fmt"
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/report"
)

// This file logs an attack's heading, and the remarks on what traits did, which wait for it.

func (x *Attack) startLog() {
	x.Log.Attacker, x.Log.Defender = x.Name(&x.A), x.Name(&x.D)
	x.remarks = x.remarks[:0]
	x.hasHeading = false
}

// Retell gives a prepared attack a log, which shows the attacker's choices and what traits did to it.
func (x *Attack) Retell(log *combat.Log) {
	x.Log = log
	x.startLog()
	x.assumeTurnChoices()
}

func (x *Attack) logHeading() {
	x.AttacksOf(x.A.Who, x.attacker.fighter) // it makes a remark, if traits change the number
	verb := "attacks"
	switch {
	case x.Occasion == combat.Triggered:
		verb = "strikes at"
	case x.Occasion != combat.InTurn:
		verb = "gets a free attack on"
	case x.Blow.Ranged && !x.Reach().Missile:
		verb = "throws at"
	}
	defense := x.cast.System.Defense.Word(x.Defense)
	x.Log.Head(fmt.Sprintf("%s %s %s (defense: %s)", x.Name(&x.A), verb, x.Name(&x.D), defense))
	x.logRemarks()
}

// logRemarks logs the remarks that have waited for a heading. Later ones are logged at once.
func (x *Attack) logRemarks() {
	if x.Log != nil && !x.hasHeading {
		x.Log.Entries = append(x.Log.Entries, x.remarks...)
		x.hasHeading = true
	}
}

func (x *Attack) remark(entry report.Entry) {
	x.remarks = append(x.remarks, entry)
	if x.hasHeading {
		x.Log.Entries = append(x.Log.Entries, entry)
	}
}

// remarkOnFigure logs how traits changed a figure, if they did and the log does not have it yet.
func (x *Attack) remarkOnFigure(f combat.Figure, start int, sum combat.Sum) {
	entry, changed := describeFigure(f, start, sum)
	if changed && !slices.ContainsFunc(x.remarks, func(e report.Entry) bool { return e.Text == entry.Text }) {
		x.remark(entry)
	}
}

// describeFigure says how traits changed a figure. Where there is no log, none did.
func describeFigure(f combat.Figure, start int, sum combat.Sum) (entry report.Entry, changed bool) {
	changes := sum.Terms()
	if len(changes) == 0 {
		return entry, false
	}
	if f.Spec().IsYesOrNo() {
		last := changes[len(changes)-1]
		return report.Entry{Rule: "T5", Text: fmt.Sprintf("%s: %s is %t", last.Label, f.Spec().Name, sum.Total != 0)}, true
	}
	shown := &report.Sum{Name: f.Spec().Name, Total: sum.Total, Terms: append([]report.Term{{Amount: start}}, changes...)}
	return report.Entry{Rule: "T5", Text: shown.String(), Sum: shown}, true
}
