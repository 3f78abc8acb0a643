package analysis

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/report"
)

// CompareOptions are those of [Compare].
type CompareOptions struct {
	FightOptions
	Vary     []string `json:"vary,omitempty" doc:"One or two axes: PATH=a,b,c or PATH=10..60:5, a path alone for all its values, or variant."`
	Metric   string   `json:"metric,omitempty" doc:"win, the default, or damage."`
	Attacker string   `json:"attacker,omitempty" doc:"For the metric damage."`
	Defender string   `json:"defender,omitempty" doc:"For the metric damage."`
}

// Compare answers the same question for each combination of some changes to a sheet.
// If against is not nil, its fighters are one more axis.
func Compare(ctx context.Context, s, against *sheet.Sheet, o CompareOptions) (*report.Comparison, error) {
	c := &report.Comparison{Metric: cmp.Or(strings.ToLower(o.Metric), report.Win)}
	if c.Metric != report.Win && c.Metric != report.Damage {
		return nil, fault.New("--metric: %.40q is neither win nor damage", o.Metric)
	}
	var err error
	if o.FightOptions, err = o.settled(); err != nil { // one seed, so that the rows share their luck
		return nil, err
	}
	axes, err := readAxes(s, against, o.Vary)
	if err != nil {
		return nil, err
	}
	picks := [][]int{nil}
	for _, a := range axes {
		c.Vary, c.Axes = append(c.Vary, a.name), append(c.Axes, a.values)
		var longer [][]int
		for _, p := range picks {
			for i := range a.values {
				longer = append(longer, append(slices.Clone(p), i))
			}
		}
		picks = longer
	}
	// A mistake in the last row should not wait for the work on the others.
	for _, p := range picks {
		if _, err := row(s, axes, p); cmp.Or(err, ctx.Err()) != nil {
			return nil, cmp.Or(err, ctx.Err())
		}
	}
	if c.Rows, err = answerRows(ctx, s, axes, picks, c.Metric, o); err != nil {
		return nil, err
	}
	conclude(c, variedSide(s, axes, picks[0]))
	for _, a := range axes {
		if a.omitted != nil {
			c.Summary = append(c.Summary, fmt.Sprintf("Left out, as they break a rule on this sheet: %s. Name one to see why.", spelling.List(a.omitted, "and")))
		}
	}
	return c, nil
}

func readAxes(s, against *sheet.Sheet, vary []string) ([]*axis, error) {
	var axes []*axis
	for _, text := range vary[:min(len(vary), 3)] {
		a, err := readAxis(s, text)
		if err != nil {
			return nil, err
		}
		axes = append(axes, a)
	}
	if against != nil {
		if against.System != s.System {
			return nil, fault.New("--against: the foes are for %s, but the sheet is for %s", against.System.Name, s.System.Name)
		}
		if second := s.Second(); second != "" && len(axes) > 0 && axes[0].target.Section == second {
			return nil, fault.New("--vary changes %s, whose place --against gives to each foe; put %[1]s first on the sheet", second)
		}
		a, err := foesAxis(against)
		if err != nil {
			return nil, err
		}
		axes = append(axes, a)
	}
	switch {
	case len(axes) == 0:
		return nil, fault.New("there is nothing to compare; add --vary PATH=a,b,c or --against FILE")
	case len(axes) > 2:
		return nil, fault.New("more than the limit of two axes; give --vary twice, or once with --against")
	case len(axes) == 2 && spelling.Same(axes[0].name, axes[1].name):
		return nil, fault.New("--vary names %s twice; give all its values in one list", axes[0].name)
	case len(axes) == 2 && len(axes[0].values)*len(axes[1].values) > MaxRows:
		return nil, tooManyRows("--vary")
	}
	return axes, nil
}

func answerRows(ctx context.Context, s *sheet.Sheet, axes []*axis, picks [][]int, metric string, o CompareOptions) ([]report.Row, error) {
	rows, errs := make([]report.Row, len(picks)), make([]error, len(picks))
	progress, workers := o.Progress, o.Workers
	o.Progress, o.Workers = nil, max(workers/len(picks), 1)
	var counting sync.Mutex
	done := 0
	var group errgroup.Group
	group.SetLimit(workers)
	failed, fail := context.WithCancel(ctx)
	defer fail()
	for i := 0; i < len(picks) && failed.Err() == nil; i++ {
		group.Go(func() error {
			if rows[i], errs[i] = answerRow(ctx, s, axes, picks[i], metric, o); errs[i] != nil {
				fail()
			}
			counting.Lock()
			defer counting.Unlock()
			done++
			progress(float64(done) / float64(len(picks)))
			return nil
		})
	}
	_ = group.Wait() // errs holds the errors, in the order of the rows
	return rows, cmp.Or(ctx.Err(), cmp.Or(errs...))
}

func answerRow(ctx context.Context, s *sheet.Sheet, axes []*axis, picks []int, metric string, o CompareOptions) (r report.Row, err error) {
	c, err := row(s, axes, picks)
	if err != nil {
		return r, err
	}
	for i, a := range axes {
		r.Values = append(r.Values, a.values[picks[i]])
		a.weigh(c, &r)
	}
	if metric == report.Damage {
		if r.Result.Odds, err = Odds(ctx, c, OddsOptions{Attacker: o.Attacker, Defender: o.Defender}); err == nil {
			r.Score = net(r.Result.Odds.Defenses[bestDefense(r.Result.Odds.Defenses)])
		}
	} else if r.Result.Outcome, err = judge(ctx, c, o.FightOptions); err == nil {
		r.Score = r.Result.Outcome.Sides[0].Win
	}
	return r, fault.Within("with "+strings.Join(r.Values, " and "), err)
}

func judge(ctx context.Context, c *sheet.Checked, o FightOptions) (*report.Outcome, error) {
	k, err := newContest(c, c.ForFight, o)
	if err != nil {
		return nil, err
	}
	return k.judge(ctx)
}

// weigh adds the price and the weight of an axis's item to a row, where they are known.
func (a *axis) weigh(c *sheet.Checked, r *report.Row) {
	holders := combat.Called(a.target.Section, c.Names())
	if a.item == "" || holders == nil {
		return
	}
	add := func(sum **float64, figure string) {
		if v, err := strconv.ParseFloat(figure, 64); err == nil {
			*sum = new(*cmp.Or(*sum, new(0.0)) + v)
		}
	}
	for _, item := range c.Fighters[holders[0]].Get(a.item).Each() {
		add(&r.Price, item.Get("price").String())
		add(&r.Weight, cmp.Or(item.Get("weight"), item.Get("enc")).String())
	}
}

// variedSide returns the side to which all the varied fighters belong, or "".
func variedSide(s *sheet.Sheet, axes []*axis, picks []int) (side string) {
	c, err := row(s, axes, picks)
	if err != nil {
		return ""
	}
	for _, a := range axes {
		varied := combat.Called(a.target.Section, c.Names())
		if varied == nil {
			continue
		}
		its := c.Fighters[varied[0]].Get("side").String()
		if side = cmp.Or(side, its); side != its {
			return ""
		}
	}
	return side
}

// merit returns how good a row is for the one whose best is sought.
func merit(c *report.Comparison, r report.Row) float64 {
	if c.Metric == report.Damage {
		if c.BestFor == c.Subject {
			return -r.Score
		}
		return r.Score
	}
	if c.BestFor != c.Subject {
		return r.Result.Outcome.Chance(c.BestFor)
	}
	return r.Score
}

// conclude finds the best row, and where the chance to win crosses 50% along the longer axis. Foes are in no order, so not along theirs.
func conclude(c *report.Comparison, varied string) {
	if first := c.Rows[0].Result; c.Metric == report.Win {
		c.Subject = first.Outcome.Sides[0].Side
		c.BestFor = cmp.Or(varied, c.Subject)
	} else if c.Subject, c.BestFor = first.Odds.Defender, first.Odds.Defender; varied == first.Odds.Attacker {
		c.BestFor = varied
	}
	width := len(c.Axes[len(c.Axes)-1])
	for i, r := range c.Rows {
		if merit(c, r) > merit(c, c.Rows[c.Best])+1e-12 {
			c.Best = i
		}
		if c.Metric == report.Damage {
			continue
		}
		before, has := i-1, i%width > 0
		if len(c.Axes[0]) > width || c.Vary[len(c.Vary)-1] == ofFoes {
			before, has = i-width, i >= width
		}
		if has && (r.Score < 0.5) != (c.Rows[before].Score < 0.5) {
			c.Crossings = append(c.Crossings, report.Crossing{From: before, To: i})
		}
		c.Seed = cmp.Or(c.Seed, r.Result.Outcome.Seed)
	}
	c.Summary = summarizeComparison(c)
}
