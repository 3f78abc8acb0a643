package search

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"

	"example.com/riposte/internal/analysis"
	"example.com/riposte/internal/english"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/score"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/report"
)

// A probe is one value of a balance's axis, and what is known of it.
type probe struct {
	index   int // among the axis's settings
	label   string
	effort  int // the index of the effort of its next try
	outcome *report.Outcome
	refusal error
}

// efforts are those of a probe's tries, each greater than the last: the trials,
// and how many such tries may take the time of one simulation.
var efforts = [...]struct{ trials, shares int }{{400, 25}, {4000, 16}, {20_000, 4}, {analysis.DefaultTrials, 2}}

const fullEffort = len(efforts) - 1

func (p *probe) isUntried() bool { return p.outcome == nil && p.refusal == nil }

func (p *probe) win() float64 { return p.outcome.Sides[0].Win }

func (p *probe) isFinal() bool { return p.effort > fullEffort }

// atOnce is how many values are tried in one sweep. A shorter axis is tried whole.
const atOnce = 64

// search tries values all along the axis, as further need not be harder, and then narrows in on the edge.
func (b *balancer) search(ctx context.Context) error {
	var err error
	if b.start >= 0 {
		err = b.findRange(ctx)
	}
	if err == nil {
		err = b.try(ctx, spaced(b.probes, atOnce))
	}
	if b.tried() == nil {
		return cmp.Or(err, b.probes[max(b.start, 0)].refusal, b.probes[0].refusal)
	}
	b.downwards = b.isHigherEasier()
	if b.downwards {
		slices.Reverse(b.probes)
	}
	for err == nil {
		next := b.next()
		if len(next) == 0 {
			break
		}
		err = b.try(ctx, next)
	}
	return err
}

// findRange doubles its steps from the sheet's value, both ways, until one value surely meets the aim and one
// surely misses it. It gives up a way that is a dead end. It then drops the values beyond, but for a few to show.
func (b *balancer) findRange(ctx context.Context) error {
	from, to := b.start, b.start
	for step := 1; step <= ownReach; step *= 2 {
		if !b.isDeadEnd(b.probes[from]) {
			from = max(b.start-step, 0)
		}
		if !b.isDeadEnd(b.probes[to]) && !b.isEnoughFighters(b.probes[to]) {
			to = min(b.start+step, len(b.probes)-1)
		}
		if err := b.try(ctx, spaced(b.probes[from:to+1], 2)); err != nil {
			return err
		}
		if b.furthest(b.surelyMeets) != nil && b.furthest(b.surelyMisses) != nil {
			break
		}
	}
	b.probes = b.probes[max(from-neighbors, 0):min(to+neighbors+1, len(b.probes))]
	return nil
}

// isDeadEnd reports whether a value surely misses the aim, and is surely harder than another.
func (b *balancer) isDeadEnd(p *probe) bool {
	if p.outcome == nil || !b.surelyMisses(p) {
		return false
	}
	return surelyDiffer(b.best().outcome, p.outcome, func(o *report.Outcome) float64 { return o.Sides[0].Win })
}

// surelyDiffer reports whether a chance differs between two outcomes by more than luck explains.
func surelyDiffer(a, b *report.Outcome, chance func(*report.Outcome) float64) bool {
	luck := score.Sure * math.Hypot(score.StandardError(chance(a), a.Trials), score.StandardError(chance(b), b.Trials))
	return math.Abs(chance(a)-chance(b)) > luck+score.Same
}

// isEnoughFighters reports whether a value is a count that more of the same could not turn:
// of foes who are too many already, or of friends who suffice. Fights of hundreds are too slow to try in vain.
func (b *balancer) isEnoughFighters(p *probe) bool {
	if p.outcome == nil || b.axis.key.Name != "count" || len(p.outcome.Sides) != 2 {
		return false
	}
	if b.variesFirstSide(p) {
		return b.surelyMeets(p)
	}
	return b.surelyMisses(p)
}

// variesFirstSide reports whether the axis belongs to the first side, going by a value that has been tried.
func (b *balancer) variesFirstSide(p *probe) bool {
	c, _ := b.legalSheet(point{p.index}) // it has been checked
	return strings.EqualFold(b.variedSide(c), p.outcome.Sides[0].Side)
}

// spaced returns the untried among at most n probes that are evenly spread from the first to the last.
func spaced(probes []*probe, n int) []*probe {
	var chosen []*probe
	n = min(n, len(probes))
	for i := range n {
		if p := probes[i*(len(probes)-1)/max(n-1, 1)]; p.isUntried() {
			chosen = append(chosen, p)
		}
	}
	return chosen
}

// isHigherEasier reports whether the first side fares better at the high end than at the low.
// If the ends do not tell, more is good for whoever has it.
func (b *balancer) isHigherEasier() bool {
	tried := b.tried()
	low, high := tried[0].outcome, tried[len(tried)-1].outcome
	for _, figure := range []func(*report.Outcome) float64{
		func(o *report.Outcome) float64 { return o.Sides[0].Score },
		func(o *report.Outcome) float64 { return 1 - score.AnyDown(o, 0) },
	} {
		if surelyDiffer(low, high, figure) {
			return figure(high) > figure(low)
		}
	}
	return b.variesFirstSide(tried[0]) != (b.axis.operator == sheet.Take)
}

// next returns the probes to try next, or none if the answer stands.
func (b *balancer) next() []*probe {
	// Nothing before the furthest value that surely meets the aim can be the answer.
	open := b.probes[slices.Index(b.probes, b.furthest(b.surelyMeets))+1:]
	if b.dips() != nil && slices.ContainsFunc(open, (*probe).isUntried) {
		return spaced(open, len(open))
	}
	edge := b.furthest(b.meets)
	at := slices.Index(b.probes, edge)
	gap := b.probes[at+1:]
	if end := slices.IndexFunc(gap, func(p *probe) bool { return !p.isUntried() }); end >= 0 {
		gap = gap[:end]
	}
	if len(gap) > 0 {
		return spaced(gap, atOnce/8)
	}
	if around := spaced(b.probes[max(at-neighbors, 0):min(at+neighbors+1, len(b.probes))], atOnce); around != nil {
		return around
	}
	// More trials go to the hardest value that is in doubt: if it meets the aim, the others do not matter.
	for _, p := range slices.Backward(open) {
		if p.outcome != nil && !p.isFinal() && b.isClose(p, score.Sure) && (p.effort < 2 || slices.Contains(b.shown(), p)) {
			return []*probe{p}
		}
	}
	rough := slices.DeleteFunc(b.shown(), func(p *probe) bool { return p.isFinal() || p.effort >= 2 })
	if len(rough) == 0 && edge != nil && !edge.isFinal() {
		edge.effort = fullEffort
		return []*probe{edge}
	}
	return rough
}

// try gives each probe its next try.
func (b *balancer) try(ctx context.Context, probes []*probe) error {
	from := b.done
	b.done += (1 - b.done) / 6 // nobody knows how many more are to come
	var allowed []*probe
	for _, p := range probes {
		var mistake error
		if _, p.refusal, mistake = b.trySheet(point{p.index}, analysis.CanFight); mistake != nil {
			return mistake
		}
		if p.refusal == nil {
			allowed = append(allowed, p)
		}
	}
	evaluate := func(i int, o analysis.FightOptions) (*report.Outcome, error) { return b.evaluate(ctx, allowed[i], o) }
	return analysis.Gather(ctx, b.During(from, b.done), len(allowed), evaluate, func(i int, outcome *report.Outcome) {
		p := allowed[i]
		p.outcome, p.effort = outcome, b.effortOf(p)+1
		if outcome.Method == report.Exact || b.Trials == 0 && analysis.HasEnoughTrials(outcome) {
			p.effort = fullEffort + 1
		}
	})
}

// effortOf returns the effort of a probe's next try.
func (b *balancer) effortOf(p *probe) int {
	if p.effort >= fullEffort || b.Trials > 0 && b.Trials <= efforts[p.effort].trials {
		return fullEffort
	}
	return p.effort
}

func (b *balancer) evaluate(ctx context.Context, p *probe, o analysis.FightOptions) (*report.Outcome, error) {
	c, err := b.legalSheet(point{p.index})
	if err != nil {
		return nil, err
	}
	effort := b.effortOf(p)
	work := o.WorkShare(efforts[effort].shares)
	if effort < fullEffort {
		o.Trials = efforts[effort].trials
	}
	if effort == 0 {
		o = o.WithUsualPlans() // so short a search would find more luck than gain
	}
	outcome, err := analysis.Evaluate(ctx, c, o, work)
	return outcome, fault.Within("with "+english.Setting(b.axis.name, p.label), err)
}

func (b *balancer) tried() []*probe {
	var tried []*probe
	for _, p := range b.probes {
		if p.outcome != nil {
			tried = append(tried, p)
		}
	}
	return tried
}

// furthest returns the last value that has been tried and passes a test, or nil.
func (b *balancer) furthest(test func(*probe) bool) *probe {
	for _, p := range slices.Backward(b.probes) {
		if p.outcome != nil && test(p) {
			return p
		}
	}
	return nil
}

// dips returns the values that surely miss the aim, though a harder one meets it.
func (b *balancer) dips() []*probe {
	var dips []*probe
	for _, p := range b.probes[:slices.Index(b.probes, b.furthest(b.meets))+1] {
		if p.outcome != nil && b.surelyMisses(p) {
			dips = append(dips, p)
		}
	}
	return dips
}

func (b *balancer) meets(p *probe) bool { return b.meetsWith(p, 0) }

func (b *balancer) surelyMeets(p *probe) bool { return b.meetsWith(p, -score.Sure) }

func (b *balancer) surelyMisses(p *probe) bool { return !b.meetsWith(p, score.Sure) }

// isClose reports whether luck of so many standard errors could change the verdict.
func (b *balancer) isClose(p *probe, luck float64) bool {
	return b.meetsWith(p, luck) != b.meetsWith(p, -luck)
}

// meetsWith reports whether a value would meet the aim, were it better than it seems by so many standard errors.
func (b *balancer) meetsWith(p *probe, luck float64) bool {
	win, down := p.win(), score.AnyDown(p.outcome, 0)
	win += luck * score.StandardError(win, p.outcome.Trials)
	down -= luck * score.StandardError(down, p.outcome.Trials)
	return b.aim.Earned(max(win, 0), min(down, 1))
}
