// Package card fits a few lines of tactics (T9) to best play, so that a person can follow it.
//
// It is given the cases in which a decision comes up, each with how often it does and what every
// option loses there. It finds the lines that lose least, and writes them in words and as a sheet's tactics.
package card

// A Decision is one decision of one fighter.
type Decision struct {
	Key     string // of its tactic
	Options []Option
	Gauges  []Gauge
	Cases   []Case
	// Menus are all the sets of options that can be legal together. A card has an answer to each.
	Menus [][]bool

	Occasion string // if a player must be told, as in "when your attack roll fails"
	Guard    string // an expression that holds on that occasion, if its tactic serves others too
}

// An Option is one answer to a decision.
type Option struct {
	Value string // as a sheet has it
	Words string // as a player says it
	// RunsOut says that the option is not always there, as a spell is not.
	RunsOut bool
	// Declines says that the option is to do nothing, which is best said last.
	Declines bool
}

// A Case is a moment at which the decision comes up.
type Case struct {
	Frequency float64   // times in a duel, on average
	Readings  []int     // of each gauge
	Regrets   []float64 // the score that each option loses beside the best, or Illegal
}

// Illegal is the regret of an option that the rules forbid in a case.
const Illegal = -1

// A Rule is a decision's lines. The first that holds and whose option is legal is followed.
type Rule struct {
	*Decision
	lines []line
	Loss  float64 // the score that it gives up, as far as the cases tell
}

type line struct {
	when   []test // all must hold
	option int
}

// A test holds where a gauge reads at most a limit, or else above it.
type test struct {
	gauge, limit int
	atMost       bool
}

func (t test) holds(c *Case) bool { return (c.Readings[t.gauge] <= t.limit) == t.atMost }

func (l *line) appliesTo(c *Case) bool {
	return c.Regrets[l.option] != Illegal && allHold(l.when, c)
}

func allHold(tests []test, c *Case) bool {
	for _, t := range tests {
		if !t.holds(c) {
			return false
		}
	}
	return true
}

// follow returns the option that some lines choose in a case, or -1.
func follow(lines []line, c *Case) int {
	for i := range lines {
		if lines[i].appliesTo(c) {
			return lines[i].option
		}
	}
	return -1
}
