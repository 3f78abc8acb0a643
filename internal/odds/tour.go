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

// A Tour is a [engine.Chooser] that gives every combination of choices in turn, as an [Explorer] does for dice.
// The zero Tour is at the first.
type Tour struct {
	Answers []Answer // of the run that has just been made

	picks []pick
}

type pick struct{ option, options int }

// Reset goes back to the first combination.
func (t *Tour) Reset() { t.Answers, t.picks = t.Answers[:0], t.picks[:0] }

// Choose implements [engine.Chooser].
func (t *Tour) Choose(_ *engine.Attack, q engine.Question) combat.Choice {
	depth := len(t.Answers)
	if depth == len(t.picks) {
		t.picks = append(t.picks, pick{0, len(q.Options)})
	}
	choice := q.Options[t.picks[depth].option]
	t.Answers = append(t.Answers, Answer{int16(q.Who), q.Kind, choice})
	return choice
}

// Next goes on to the next combination, and returns who is the first to choose differently in it.
// After the last, it returns [engine.Nobody].
func (t *Tour) Next() (who int) {
	for last := len(t.picks) - 1; last >= 0; last-- {
		p := &t.picks[last]
		if p.option+1 < p.options {
			p.option++
			who = int(t.Answers[last].Who)
			t.Answers, t.picks = t.Answers[:0], t.picks[:last+1]
			return who
		}
	}
	return engine.Nobody
}
