package search

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"example.com/riposte/internal/analysis"
	"example.com/riposte/internal/english"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/score"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/report"
)

// BalanceOptions are those of [Balance].
type BalanceOptions struct {
	analysis.FightOptions
	Vary []string `json:"vary,omitempty" doc:"One axis whose values have an order. The path of a number alone finds its own range."`
	Win  *float64 `json:"win,omitempty" doc:"The percent of fights that the first side must win."`
	Aim  string   `json:"aim,omitempty" doc:"Or the worst difficulty allowed: trivial, easy, fair (the default), hard or deadly."`
}

// A balancer works out one balance. The edge is the hardest value that meets the aim, and so the answer.
type balancer struct {
	*space
	analysis.FightOptions
	aim    score.Grade
	axis   *axis
	start  int      // the index of the sheet's own value, if the range is to be found; otherwise -1
	probes []*probe // one for each value, from the lowest; once the direction is known, from the easiest

	downwards bool    // less is harder
	done      float64 // the share of the progress
}

// Balance finds how far one axis can go before the fight is too hard for the first side.
// If ctx ends meanwhile, it answers from the values that it has tried.
func Balance(ctx context.Context, s *sheet.Sheet, o BalanceOptions) (*report.Balance, error) {
	b, err := newBalancer(s, o)
	if err != nil {
		return nil, err
	}
	b.FightOptions = b.Near(ctx, s)
	err = b.search(ctx)
	if err != nil && (ctx.Err() == nil || b.tried() == nil) {
		return nil, err
	}
	return b.conclude(err != nil), nil
}

func newBalancer(s *sheet.Sheet, o BalanceOptions) (b *balancer, err error) {
	if len(o.Vary) != 1 {
		return nil, fault.New("balance takes one axis; give %s once, as in %s or %s",
			varyOption, varyOption.With("Bandit.count"), varyOption.With("Troll.hp=40..120"))
	}
	b = new(balancer)
	b.aim, err = readAim(o)
	if err != nil {
		return nil, err
	}
	b.FightOptions, err = o.ForMany()
	if err != nil {
		return nil, err
	}
	var vary string
	vary, b.start = withOwnRange(s, o.Vary[0])
	if b.start >= 0 && b.aim.Win == 0 {
		return nil, fault.New("every fight meets that aim, so the search would have no end; " +
			"ask for more, or give the values")
	}
	b.space, err = newSpace(s, nil, []string{vary})
	if err != nil {
		return nil, err
	}
	b.axis = b.axes[0]
	return b, b.putInOrder()
}

func readAim(o BalanceOptions) (score.Grade, error) {
	switch {
	case o.Win != nil && o.Aim != "":
		return score.Grade{}, fault.New("%s and %s are two aims; give one of them", winOption, aimOption)
	case o.Win == nil:
		return gradeCalled(cmp.Or(o.Aim, "fair"))
	case *o.Win >= 0 && *o.Win <= 100:
		return score.Grade{Win: *o.Win / 100, AnyDown: 1}, nil
	}
	return score.Grade{}, winOption.Refuse("%g is no percentage; give 0 to 100", *o.Win)
}

func gradeCalled(word string) (score.Grade, error) {
	var known []string
	for _, g := range score.Grades {
		if spelling.Same(word, g.Word) {
			return g, nil
		}
		known = append(known, g.Word)
	}
	return score.Grade{}, aimOption.Refuse("%.40q is no difficulty; give %s", word, spelling.List(known, "or"))
}

// ownReach is how far a search for its own range goes from the sheet's value.
const ownReach = 1024

// withOwnRange gives the path of a whole number, if it has no values, all those within reach.
// It returns the index of the sheet's own among them, or else -1.
func withOwnRange(s *sheet.Sheet, vary string) (string, int) {
	path, operator, values, _ := s.Split(vary)
	target, err := s.Locate(s.Linked(path)[0])
	key := s.Key(target)
	if err != nil || values != "" || operator != sheet.Assign || key == nil || key.Type != schema.Integer || key.List {
		return vary, -1
	}
	holders := s.Covered(target)
	value, _ := s.Value(cmp.Or(append(holders, target.Section)...), target.Keys)
	own, least := value.Int(), key.Min
	if key.Name == "count" {
		own, least = len(holders), 1
	}
	own = min(max(own, least), key.Max)
	from, to := max(least, own-ownReach), min(key.Max, own+ownReach)
	return fmt.Sprintf("%s=%d..%d", path, from, to), own - from
}

// putInOrder makes a probe for each value, from the lowest.
func (b *balancer) putInOrder() error {
	labels := b.axis.labels()
	size := sizes(labels)
	if size == nil {
		return fault.At(b.axis.at,
			"the values of %s have no order (%s); vary a number, or rank them with %s",
			b.axis.name, english.SomeOf(labels), fault.Command("compare", "a comparison"))
	}
	for i, label := range labels {
		b.probes = append(b.probes, &probe{index: i, label: label})
	}
	slices.SortStableFunc(b.probes, func(p, q *probe) int { return cmp.Compare(size[p.index], size[q.index]) })
	b.probes = slices.CompactFunc(b.probes, func(p, q *probe) bool { return p.label == q.label })
	return nil
}

// neighbors is how many values are shown on each side of the answer.
const neighbors = 2

// shown returns the values that have been tried around the edge, or if there is none around the best.
func (b *balancer) shown() []*probe {
	tried := b.tried()
	edge := slices.Index(tried, cmp.Or(b.furthest(b.meets), b.best()))
	return tried[max(edge-neighbors, 0):min(edge+neighbors+1, len(tried))]
}

// best returns the value that has been tried at which the first side wins most.
func (b *balancer) best() *probe {
	return slices.MaxFunc(b.tried(), func(p, q *probe) int { return cmp.Compare(p.win(), q.win()) })
}

func (b *balancer) conclude(interrupted bool) *report.Balance {
	result := &report.Balance{Path: b.axis.name, Aim: b.aim.Word, Interrupted: interrupted}
	if b.aim.Word == "" {
		result.Win = b.aim.Win
	}
	var merged english.MergedNotes
	for _, p := range b.shown() {
		step := report.Step{Value: p.label, Meets: b.meets(p), Close: b.isClose(p, score.Z95), Result: p.outcome}
		step.AnyDown, step.Difficulty = score.AnyDown(p.outcome, 0), p.outcome.Difficulty
		result.Rows = append(result.Rows, step)
		result.Side = p.outcome.Sides[0].Side
		result.Close = result.Close || step.Close
		result.Seed = cmp.Or(result.Seed, p.outcome.Seed)
		merged.Add(english.Setting(b.axis.name, p.label), p.outcome.Notes)
		analysis.Omit(&result.Omissions, p.outcome.LeftOut...)
	}
	if edge := b.furthest(b.meets); edge != nil {
		result.Value, result.Result = &edge.label, edge.outcome
	}
	result.Summary = english.Balance(result, b.downwards)
	result.Notes = merged.After(b.doubts(result), b.notes)
	return result
}

// doubts returns the notes on how far the answer can be trusted.
func (b *balancer) doubts(r *report.Balance) (notes english.Notes) {
	if r.Interrupted {
		notes.Add("Stopped early, after %s, so the edge may lie elsewhere.", english.Counted(len(b.tried()), "value"))
	}
	tried := b.tried()
	differs := func(p *probe) bool { return math.Abs(p.win()-tried[0].win()) > score.Same }
	if len(tried) > 1 && !slices.ContainsFunc(tried, differs) {
		notes.Add("Every value that was tried wins as often as the others.")
	}
	var dips []string
	for _, p := range b.dips() {
		dips = append(dips, p.label)
	}
	if dips != nil {
		notes.Add("Further is not always harder here: the aim is missed on the way, at %s.", english.SomeOf(dips))
	}
	relevant := b.probes
	if b.start >= 0 { // only a refusal that ends the search matters
		beyond := b.probes[slices.Index(b.probes, b.furthest(b.meets))+1:]
		relevant = beyond[:min(len(beyond), 1)]
	}
	var skipped []report.Skipped
	for _, p := range relevant {
		if p.refusal != nil {
			skipped = append(skipped, report.Skipped{Values: []string{p.label}, Reason: english.Reason(p.refusal)})
		}
	}
	return append(notes, english.Skipped(skipped)...)
}
