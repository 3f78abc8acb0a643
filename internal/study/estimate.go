package study

import (
	"math"

	"example.com/riposte/internal/odds"
	"example.com/riposte/internal/score"
	"example.com/riposte/internal/sim"
	"example.com/riposte/report"
)

// An estimate is a figure with its standard error, which is 0 if it is exact.
type estimate struct{ value, error float64 }

// A change is one figure under the base and ruled.
type change [2]estimate

// share returns one of an outcome's chances as an estimate.
func share(o *report.Outcome, chance float64) estimate {
	return estimate{chance, score.StandardError(chance, o.Trials)}
}

// perRound returns how much of something a round has, over all the rounds of some fights.
func perRound(paces []sim.Pace, count func(sim.Pace) int) estimate {
	var sum, rounds, squares float64
	for _, p := range paces {
		sum += float64(count(p))
		rounds += float64(p.Rounds)
	}
	if rounds == 0 {
		return estimate{}
	}
	ratio := sum / rounds
	for _, p := range paces {
		squares += math.Pow(float64(count(p))-ratio*float64(p.Rounds), 2)
	}
	return estimate{ratio, math.Sqrt(squares) / rounds}
}

// mean returns the mean of some changes whose errors are independent.
func mean(changes []change) (m change) {
	n := float64(len(changes))
	for _, c := range changes {
		for rules, e := range c {
			m[rules].value += e.value / n
			m[rules].error = math.Hypot(m[rules].error, e.error/n)
		}
	}
	return m
}

// shift takes the two errors as independent. They share their luck, so the margin is rather too wide than too narrow.
func (c change) shift() report.Shift {
	return report.Shift{
		Base:   odds.Round(c[base].value),
		Ruled:  odds.Round(c[ruled].value),
		Margin: odds.Round(score.StudyErrors * math.Hypot(c[base].error, c[ruled].error)),
	}
}

func (c change) isNone() bool { return math.Abs(c[ruled].value-c[base].value) < 10*score.Same }
