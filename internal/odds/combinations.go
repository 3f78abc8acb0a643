package odds

import (
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
)

// An Answer is a choice that a fighter made.
type Answer struct {
	Who    int16
	Kind   combat.Kind
	Choice combat.Choice
}

// Combinations is the [engine.Chooser] that gives every combination of choices in turn, as an [Explorer] does for dice.
// Its zero value is at the first.
type Combinations struct {
	Answers []Answer // of the run that has just been made

	picks []pick
}

type pick struct{ option, options int }

// Reset goes back to the first combination.
func (all *Combinations) Reset() { all.Answers, all.picks = all.Answers[:0], all.picks[:0] }

// Choose implements [engine.Chooser].
func (all *Combinations) Choose(_ *engine.Attack, q engine.Question) combat.Choice {
	depth := len(all.Answers)
	if depth == len(all.picks) {
		all.picks = append(all.picks, pick{0, len(q.Options)})
	}
	choice := q.Options[all.picks[depth].option]
	all.Answers = append(all.Answers, Answer{int16(q.Who), q.Kind, choice})
	return choice
}

// Ways returns in how many ways the questions of this run so far can be answered.
func (all *Combinations) Ways() int {
	ways := 1
	for _, p := range all.picks[:len(all.Answers)] {
		ways *= p.options
	}
	return ways
}

// Next goes on to the next combination, and returns who is the first to choose differently in it.
// After the last, it returns [engine.Nobody].
func (all *Combinations) Next() (who int) {
	for last := len(all.picks) - 1; last >= 0; last-- {
		p := &all.picks[last]
		if p.option+1 < p.options {
			p.option++
			who = int(all.Answers[last].Who)
			all.Answers, all.picks = all.Answers[:0], all.picks[:last+1]
			return who
		}
	}
	return engine.Nobody
}
