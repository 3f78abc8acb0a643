package score

import (
	"slices"

	"example.com/riposte/report"
)

// A Grade is a word for how hard a fight is, and what a side must do to earn it.
type Grade struct {
	Word    string
	Win     float64 // at least
	AnyDown float64 // at most
}

// Grades run from the easiest. Every fight earns the last.
var Grades = []Grade{
	{"trivial", 0.995, 0.10},
	{"easy", 0.98, 0.35},
	{"fair", 0.90, 1},
	{"hard", 0.70, 1},
	{"deadly", 0, 1},
}

// rounding is how far an exact chance may miss a limit that it meets.
const rounding = 1e-11

// Earned reports whether a side with these chances earns the grade.
func (g Grade) Earned(win, anyDown float64) bool {
	return win >= g.Win-rounding && anyDown <= g.AnyDown+rounding
}

// Difficulty returns the word for how hard a fight is for one of its sides.
func Difficulty(o *report.Outcome, side int) string {
	earned := func(g Grade) bool { return g.Earned(o.Sides[side].Win, AnyDown(o, side)) }
	return Grades[slices.IndexFunc(Grades, earned)].Word
}

// AnyDown returns the chance that one or more of a side fall. In a solved duel, that is the chance to lose.
func AnyDown(o *report.Outcome, side int) float64 {
	if down := o.Sides[side].AnyDown; down != nil {
		return *down
	}
	return o.Sides[1-side].Win
}
