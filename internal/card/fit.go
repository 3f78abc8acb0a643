package card

import (
	"cmp"
	"math"
	"slices"
)

// MaxLines is what fits on an index card, for one decision.
const MaxLines = 3

// minSaving is the score that a line, or a second test in one, must save: a tenth of a point.
const minSaving = 0.001

// fallbacksTried is how many of the best fallbacks are given lines before them.
const fallbacksTried = 4

// Fit returns the rule that loses least, and of those that lose nearly as little the shortest.
// It is a greedy search for a decision list: it adds one line at a time, and then fits the others again.
// At last it gives up as much as spare of the score for limits that are easy to remember.
func Fit(d *Decision, spare float64) Rule {
	f := newFitter(d)
	var best []line
	least := math.Inf(1)
	for _, fallback := range f.fallbacks() {
		lines := f.addTestedLines(fallback)
		if penalizedLoss := f.penalizedLoss(lines); penalizedLoss < least {
			best, least = lines, penalizedLoss
		}
	}
	best = slices.DeleteFunc(best, func(l line) bool { return slices.Contains(l.when, never) })
	f.round(best, f.loss(best)+spare)
	return Rule{Decision: d, lines: best, Loss: f.loss(best)}
}

// round moves each limit to the better multiple of 5 beside it, as long as the lines lose less than most.
func (f *fitter) round(lines []line, most float64) {
	const step = 5
	for _, l := range lines {
		for i, t := range l.when {
			below := step * int(math.Floor(float64(t.limit)/step))
			best, least := t.limit, most
			for limit := below; limit < t.limit+step; limit += step {
				l.when[i].limit = limit
				tellsCasesApart := f.low[t.gauge] <= limit && limit < f.high[t.gauge]
				canHold := slices.ContainsFunc(f.Cases, func(c Case) bool { return l.appliesTo(&c) })
				if loss := f.loss(lines); tellsCasesApart && canHold && loss < least {
					best, least = limit, loss
				}
			}
			l.when[i].limit = best
		}
	}
}

type fitter struct {
	*Decision
	low, high []int // of each gauge, over the cases
}

func newFitter(d *Decision) *fitter {
	f := &fitter{Decision: d, low: slices.Clone(d.Cases[0].Readings), high: slices.Clone(d.Cases[0].Readings)}
	for _, c := range d.Cases {
		for g, reading := range c.Readings {
			f.low[g], f.high[g] = min(f.low[g], reading), max(f.high[g], reading)
		}
	}
	return f
}

// lossIn returns what some lines lose in one case. To leave it open counts as the worst answer.
func lossIn(lines []line, c *Case) float64 {
	if option := follow(lines, c); option >= 0 {
		return c.Frequency * c.Regrets[option]
	}
	return c.Frequency * slices.Max(c.Regrets)
}

func (f *fitter) loss(lines []line) (sum float64) {
	for i := range f.Cases {
		sum += lossIn(lines, &f.Cases[i])
	}
	return sum
}

// penalizedLoss adds to the loss what it costs to read the lines.
func (f *fitter) penalizedLoss(lines []line) float64 {
	tests := 0
	for _, l := range lines {
		tests += len(l.when)
	}
	return f.loss(lines) + float64(minSaving*float64(tests)) + float64(1e-9*float64(len(lines)))
}

// fallbacks returns the best few ways to end a rule. A fallback is lines with no test, of which one is always legal.
func (f *fitter) fallbacks() [][]line {
	type priced struct {
		lines []line
		cost  float64
	}
	var all []priced
	for option := range f.Options {
		lines := f.complete([]line{{option: option}})
		all = append(all, priced{lines, f.penalizedLoss(lines)})
	}
	slices.SortStableFunc(all, func(a, b priced) int { return cmp.Compare(a.cost, b.cost) })
	var fallbacks [][]line
	for i, p := range all {
		// A fallback of one line leaves space for two before it, so the best of those is always tried.
		isFirstShort := len(p.lines) == 1 && !slices.ContainsFunc(fallbacks, func(e []line) bool { return len(e) == 1 })
		if i < fallbacksTried || isFirstShort {
			fallbacks = append(fallbacks, p.lines)
		}
	}
	return fallbacks
}

// complete adds lines with no test until every menu has an answer. Each answers as many as it can, and loses least.
func (f *fitter) complete(lines []line) []line {
	for {
		open := slices.DeleteFunc(slices.Clone(f.Menus), func(menu []bool) bool {
			return slices.ContainsFunc(lines, func(l line) bool { return menu[l.option] })
		})
		if len(open) == 0 {
			return lines
		}
		var best []line
		most := 0
		least := math.Inf(1)
		for option := range f.Options {
			answered := 0
			for _, menu := range open {
				if menu[option] {
					answered++
				}
			}
			if answered == 0 || answered < most {
				continue
			}
			longer := append(slices.Clone(lines), line{option: option})
			if loss := f.loss(longer); answered > most || loss < least {
				best = longer
				most = answered
				least = loss
			}
		}
		lines = best
	}
}

// addTestedLines puts lines with tests before a fallback, for as long as each saves enough.
func (f *fitter) addTestedLines(fallback []line) []line {
	lines := fallback
	for len(lines) < MaxLines {
		best := lines
		for place := range len(lines) - len(fallback) + 1 {
			longer := f.refit(slices.Insert(slices.Clone(lines), place, line{}), place)
			if longer = f.refitAll(longer, len(fallback)); f.penalizedLoss(longer) < f.penalizedLoss(best) {
				best = longer
			}
		}
		if len(best) == len(lines) {
			break
		}
		lines = best
	}
	return lines
}

// refitAll fits each line again to what the others leave, but for the fallback, which is the last few.
func (f *fitter) refitAll(lines []line, fallbackLines int) []line {
	keep := func(other []line) {
		if f.penalizedLoss(other) < f.penalizedLoss(lines) {
			lines = other
		}
	}
	tested := len(lines) - fallbackLines
	for option := 0; fallbackLines == 1 && option < len(f.Options); option++ {
		if !slices.ContainsFunc(f.Menus, func(menu []bool) bool { return !menu[option] }) {
			keep(append(slices.Clone(lines[:tested]), line{option: option}))
		}
	}
	for place := range tested {
		keep(f.refit(slices.Clone(lines), place))
	}
	return lines
}

// An openCase is a case that no earlier line takes, with what the later lines lose in it.
type openCase struct {
	*Case
	otherwise float64
}

// refit replaces one line by the best for its place.
func (f *fitter) refit(lines []line, place int) []line {
	var openCases []openCase
	for i := range f.Cases {
		if c := &f.Cases[i]; follow(lines[:place], c) < 0 {
			openCases = append(openCases, openCase{c, lossIn(lines[place+1:], c)})
		}
	}
	single, gain := f.bestLine(openCases, nil)
	lines[place] = single
	double, more := f.bestLine(openCases, single.when)
	if more > gain+minSaving/2 {
		double, more = f.bestLine(openCases, double.when[1:])
	}
	if more > gain+minSaving {
		lines[place] = double
	}
	return lines
}

// never is the test of a line that has nothing to save.
var never = test{limit: math.MinInt, atMost: true}

// bestLine returns the line that saves most with one more test beside some that are given, and what it saves.
func (f *fitter) bestLine(openCases []openCase, given []test) (best line, most float64) {
	best = line{when: append(slices.Clone(given), never)}
	options := len(f.Options)
	savings := make([][]float64, len(f.Gauges)) // of each gauge: by reading, and then by option
	for g := range savings {
		savings[g] = make([]float64, (f.high[g]-f.low[g]+1)*options)
	}
	total, saved := make([]float64, options), make([]float64, options)
	for _, s := range openCases {
		if !allHold(given, s.Case) {
			continue
		}
		for option, loss := range s.Regrets {
			saved[option] = 0
			if loss != Illegal {
				saved[option] = s.otherwise - float64(s.Frequency*loss)
			}
		}
		addTo(total, saved)
		for g, reading := range s.Readings {
			addTo(savings[g][(reading-f.low[g])*options:], saved)
		}
	}
	for g := range f.Gauges {
		below := make([]float64, options)
		for limit := f.low[g]; limit < f.high[g]; limit++ {
			addTo(below, savings[g][(limit-f.low[g])*options:][:options])
			for option := range below {
				gain, atMost := below[option], true
				if above := total[option] - gain; above > gain {
					gain, atMost = above, false
				}
				if gain > most+1e-12 {
					best.option = option
					best.when[len(given)] = test{g, limit, atMost}
					most = gain
				}
			}
		}
	}
	return best, most
}

func addTo(sums, more []float64) {
	for i, v := range more {
		sums[i] += v
	}
}
