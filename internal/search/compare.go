package search

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"example.com/riposte/internal/analysis"
	"example.com/riposte/internal/english"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/score"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/report"
)

// CompareOptions are those of [Compare].
type CompareOptions struct {
	analysis.FightOptions
	Vary     []string `json:"vary,omitempty" doc:"One or two axes: PATH=a,b,c or PATH=10..60:5, a path alone for all its values, or variant. PATH&PATH moves both as one."`
	Metric   string   `json:"metric,omitempty" doc:"win, the default, damage, rounds, draw or any_down."`
	Attacker string   `json:"attacker,omitempty" doc:"For the metric damage."`
	Defender string   `json:"defender,omitempty" doc:"For the metric damage."`
	Rough    bool     `json:"rough,omitempty" doc:"Play each duel with simple tactics, and do not solve it, for an estimate at once."`

	// KeepFinished asks for the rows that are finished, in place of an error, if the context ends.
	KeepFinished bool `json:"-"`
}

var metrics = []string{report.Win, report.Damage, report.MeanRounds, report.Draw, report.AnyDown}

// A comparer works out one comparison.
type comparer struct {
	*space
	*report.Comparison
	CompareOptions
}

// Compare answers the same question for each combination of some changes to a sheet.
// If against is not nil, its fighters are one more axis.
func Compare(ctx context.Context, s, against *sheet.Sheet, o CompareOptions) (*report.Comparison, error) {
	metric := spelling.Find(cmp.Or(o.Metric, report.Win), metrics)
	if metric < 0 {
		return nil, fault.Option("metric").Refuse("%.40q is no metric; give %s", o.Metric, spelling.List(metrics, "or"))
	}
	result := &report.Comparison{Metric: metrics[metric]}
	sp, err := newSpace(s, against, o.Vary[:min(len(o.Vary), 3)])
	switch {
	case err != nil:
		return nil, err
	case len(sp.axes) == 0:
		fix := fault.Say("%s or %s", varyOption.With("PATH=a,b,c"), againstOption.With("FILE"))
		return nil, fault.New("there is nothing to compare; add %s", fix.Plainly("something to vary, or some foes"))
	case len(sp.axes) > 2:
		return nil, fault.New("more than the limit of two axes; give %s twice, or once with %s, or use %s",
			varyOption, againstOption, fault.Command("best", "the search for the best"))
	case count(sp.axes, maxRows) > maxRows:
		return nil, tooManyRows(varyOption.At(""))
	}
	o.FightOptions, err = o.ForMany()
	if err != nil {
		return nil, err
	}
	o.FightOptions = o.Near(ctx, s)
	cp := &comparer{space: sp, Comparison: result, CompareOptions: o}
	if result.Metric == report.Damage {
		cp.chooseRoles(ctx)
	}
	if err := cp.layOut(ctx); err != nil {
		return nil, err
	}
	if err := cp.answerAll(ctx); err != nil {
		return nil, err
	}
	for axis := range cp.axes {
		cp.addAxis(axis)
	}
	cp.conclude()
	return result, nil
}

// answerAll works out the rows. If it is stopped and may give a part, it drops those that are not finished.
func (cp *comparer) answerAll(ctx context.Context) error {
	answer := func(i int, o analysis.FightOptions) (rowResult, error) { return cp.answer(ctx, &cp.Rows[i], o) }
	keep := func(i int, result rowResult) { cp.Rows[i].Result = report.Result(result) }
	err := analysis.Gather(ctx, cp.FightOptions, len(cp.Rows), answer, keep)
	if ctx.Err() == nil || !cp.KeepFinished {
		return err
	}
	asked := len(cp.Rows)
	cp.Rows = slices.DeleteFunc(cp.Rows, func(r report.Row) bool { return r.Result == report.Result{} })
	if len(cp.Rows) == 0 {
		return err
	}
	if cp.Interrupted = len(cp.Rows) < asked; cp.Interrupted {
		cp.notes.Add("Stopped early, after %d of %s. All that is said here is of those alone.",
			len(cp.Rows), english.Counted(asked, "row"))
	}
	return nil
}

func (cp *comparer) byDamage() bool { return cp.Comparison.Metric == report.Damage }

func (cp *comparer) ready(c *sheet.Checked) error {
	if !cp.byDamage() {
		return analysis.CanFight(c)
	}
	return analysis.CanAttack(c, cp.Attacker, cp.Defender)
}

// layOut makes a row of each combination that the rules allow.
// It checks them all, as a mistake in the last should not wait for the work on the others.
func (cp *comparer) layOut(ctx context.Context) error {
	var firstRefusal error
	for _, p := range points(cp.axes) {
		_, refusal, mistake := cp.trySheet(p, cp.ready)
		switch {
		case cmp.Or(mistake, ctx.Err()) != nil:
			return cmp.Or(mistake, ctx.Err())
		case refusal != nil:
			firstRefusal = cmp.Or(firstRefusal, refusal)
			cp.Skipped = append(cp.Skipped, report.Skipped{Values: cp.labels(p), Reason: english.Reason(refusal)})
		default:
			cp.Rows = append(cp.Rows, report.Row{Values: cp.labels(p), Place: p})
		}
	}
	if cp.Rows == nil {
		return firstRefusal
	}
	cp.Comparison.Vary = cp.names()
	return nil
}

// addAxis reports the values of an axis that have a row, and gives each row its cost.
// The others are dropped from the axis, so that a row's place is still its point.
func (cp *comparer) addAxis(axis int) {
	a, costs := cp.axes[axis], cp.costs(axis, 1)
	used := map[int]bool{}
	for _, r := range cp.Rows {
		used[r.Place[axis]] = true
	}
	places := slices.Sorted(maps.Keys(used))
	for i := range cp.Rows {
		r := &cp.Rows[i]
		r.Price, r.Weight = sum(r.Price, costs[r.Place[axis]].price), sum(r.Weight, costs[r.Place[axis]].weight)
		r.Place[axis], _ = slices.BinarySearch(places, r.Place[axis])
	}
	for place, index := range places {
		a.settings[place] = a.settings[index]
	}
	a.settings = a.settings[:len(places)]
	cp.Axes = append(cp.Axes, a.labels())
	cp.Ordered = append(cp.Ordered, a.kind != ofFoes && inOrder(a.labels()))
}

// mostShares is how many rows share the time of one simulation. More rows take more time, and keep their precision.
const mostShares = 16

// A rowResult keeps in JSON which kind it is.
type rowResult report.Result

func (cp *comparer) answer(ctx context.Context, r *report.Row, o analysis.FightOptions) (result rowResult, err error) {
	c, err := cp.legalSheet(r.Place)
	switch {
	case err != nil:
	case cp.byDamage():
		result.Odds, err = analysis.BriefOdds(ctx, c, analysis.OddsOptions{Attacker: cp.Attacker, Defender: cp.Defender})
		if err == nil {
			shorten(result.Odds, maxChances/len(cp.Rows))
		}
	case cp.Rough && c.IsDuel():
		o.Trials = max(o.Trials, duelScreenings[0])
		result.Outcome, err = analysis.RoughDuel(ctx, c, o)
		if err == nil {
			result.Outcome.Notes = []string{"This is a first guess, from short simulations with simple tactics."}
		}
	default:
		result.Outcome, err = analysis.Evaluate(ctx, c, o.ForRow(len(cp.Rows)), o.WorkShare(min(len(cp.Rows), mostShares)))
	}
	return result, fault.Within("with "+strings.Join(r.Values, " and "), err)
}

// conclude gives each row its figures, and finds the best row and the crossings.
func (cp *comparer) conclude() {
	c := cp.Comparison
	var merged english.MergedNotes
	if cp.byDamage() {
		cp.chooseFighter()
	} else {
		cp.chooseSide()
	}
	for i := range c.Rows {
		r := &c.Rows[i]
		label := english.Settings("", c.Vary, r.Values)
		if o := r.Result.Odds; o != nil {
			best := o.Defenses[score.BestDefense(o.Defenses)]
			r.Score, r.Figure = score.NetDamage(best), best.Damage.Mean.Float
			c.MeansOnly = c.MeansOnly || best.Damage.Chances == nil
			merged.Add(label, o.Notes)
			analysis.Omit(&c.Omissions, o.LeftOut...)
			continue
		}
		o := r.Result.Outcome
		charted := score.Side(o, c.BestFor)
		r.Score = o.Sides[0].Score
		r.Figure = score.Figure(c.Metric, o, charted)
		r.Difficulty = score.Difficulty(o, charted)
		c.Seed = cmp.Or(c.Seed, o.Seed)
		merged.Add(label, o.Notes)
		analysis.Omit(&c.Omissions, o.LeftOut...)
	}
	best, isClear := score.Best(c, c.Rows)
	c.Best, c.NoBest = best, !isClear || c.Graded || c.BestFor == "" || score.IsNeutral(c.Metric)
	c.Crossings = crossings(c)
	c.Summary = english.Comparison(c)
	c.Notes = merged.After(cp.notes)
}

// chooseSide decides whose figures are shown. In a duel they are those of whoever is varied. In a fight of groups
// they are the first side's, as a game master who varies the foes is not looking for the deadliest.
func (cp *comparer) chooseSide() {
	c := cp.Comparison
	first, _ := cp.legalSheet(c.Rows[0].Place) // both have been checked
	last, _ := cp.legalSheet(c.Rows[len(c.Rows)-1].Place)
	varied := cmp.Or(cp.variedSide(first), cp.variedSide(last)) // at one end, their count may be 0
	outcome := c.Rows[0].Result.Outcome
	c.Subject = outcome.Sides[0].Side
	c.BestFor = outcome.Sides[score.Side(outcome, varied)].Side
	if c.IsOfGroups() || c.Metric == report.AnyDown {
		c.BestFor = c.Subject
		c.Graded = varied != "" && !strings.EqualFold(varied, c.Subject) || cp.axes[0].kind == ofFoes
	}
}

// crossings finds where the figure passes 50%, along the longer of the ordered axes.
func crossings(c *report.Comparison) []report.Crossing {
	along := -1
	for axis, values := range c.Axes {
		if c.Metric == report.Win && c.Ordered[axis] && (along < 0 || len(values) >= len(c.Axes[along])) {
			along = axis
		}
	}
	all := []report.Crossing{}
	last := map[int]int{} // the last row that is surely on one side of 50%, by its place on the other axis
	for i, r := range c.Rows {
		if along < 0 || score.Half(r) == 0 {
			continue
		}
		line := 0
		if len(r.Place) == 2 {
			line = r.Place[1-along]
		}
		if before, has := last[line]; has && score.Half(r) != score.Half(c.Rows[before]) {
			all = append(all, report.Crossing{From: before, To: i})
		}
		last[line] = i
	}
	return all
}
