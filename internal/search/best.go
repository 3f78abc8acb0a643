package search

import (
	"cmp"
	"context"
	"slices"

	"example.com/riposte/internal/analysis"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/english"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/score"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/report"
)

// The defaults and limits of [Best].
const (
	defaultTop  = 5
	maxFights   = 100_000 // combinations times foes
	finalTrials = 20_000  // for a finalist that cannot be solved
)

// BestOptions are those of [Best].
type BestOptions struct {
	analysis.FightOptions
	Vary   []string `json:"vary,omitempty" doc:"Any number of axes, as for compare. With none, single steps are ranked."`
	For    string   `json:"for,omitempty" doc:"The fighter or side whose score counts: by default, the one that is varied."`
	Budget *float64 `json:"-"`
	Top    int      `json:"top,omitempty" minimum:"1" doc:"How many to list: 5 by default."`
	Rough  bool     `json:"rough,omitempty" doc:"Stop after the first short simulations, for an estimate at once."`
}

// A ranker works out one ranking.
type ranker struct {
	*space
	BestOptions
	result    *report.Ranking
	chosen    []*axis  // all but that of the foes
	plainAxes []bool   // for each of those: its values are items or numbers
	foes      int      // how many there are, or 1 without an axis of foes
	side      string   // whose score is ranked
	allies    []string // its fighters

	candidates []*candidate
	now        *candidate             // the sheet as it stands, or nil if that cannot be fought
	gains      map[gainKey]float64    // the most that a final has added to a screening's score
	firstWith  map[string]*candidate  // by how a screening of groups went
	states     int                    // how many have been solved, in all the finals
	begun      [allScreenings + 1]int // how many candidates have begun each screening, and the final
	simulated  bool                   // some score is an estimate
	done       float64                // the share of the progress
	finalWork  int64                  // what a finalist's trials may take, or 0 if their number was asked for
}

// A gainKey keeps apart what best play adds against each foe, and to plain candidates and the others.
type gainKey struct {
	foe     int
	isPlain bool
}

// finalShares is how many finalists share the time of one simulation.
const finalShares = 36

// Best finds the best combinations of some changes to a sheet, or with no axis the single steps that help most.
// If against is not nil, a score is the mean over its fighters. If ctx ends meanwhile, it ranks by what it knows.
func Best(ctx context.Context, s, against *sheet.Sheet, o BestOptions) (*report.Ranking, error) {
	r, err := newRanker(s, against, o)
	if err != nil {
		return nil, err
	}
	r.FightOptions = r.Near(ctx, s)
	if err := r.listCandidates(ctx); err != nil {
		return nil, err
	}
	err = r.prune(ctx)
	if err != nil && (ctx.Err() == nil || !slices.ContainsFunc(r.candidates, (*candidate).hasScore)) {
		return nil, err
	}
	r.result.Interrupted = err != nil || o.Rough
	r.conclude()
	return r.result, nil
}

func newRanker(s, against *sheet.Sheet, o BestOptions) (r *ranker, err error) {
	finalWork := o.WorkShare(finalShares)
	o.Top, o.Trials = cmp.Or(o.Top, defaultTop), cmp.Or(o.Trials, finalTrials)
	if o.Top < 1 || o.Top > maxRows {
		return nil, fault.Option("top").Refuse("%d is outside the limits; give 1 to %d", o.Top, maxRows)
	}
	o.FightOptions, err = o.ForMany()
	if err != nil {
		return nil, err
	}
	r = &ranker{BestOptions: o, foes: 1, finalWork: finalWork, done: listingShare}
	r.space, err = newSpace(s, against, o.Vary)
	if err != nil {
		return nil, err
	}
	r.result = &report.Ranking{Vary: r.names()[:len(o.Vary)], Budget: o.Budget, Rows: []report.Pick{}}
	if against != nil {
		r.result.Against = r.axes[len(o.Vary)].labels()
		r.foes = len(r.result.Against)
	}
	if err := r.findSubject(against != nil); err != nil {
		return nil, err
	}
	if len(o.Vary) == 0 {
		r.axes = slices.Insert(r.axes, 0, r.steps(r.result.For))
		r.notes.Add("Monsters' abilities and spells are tried only where the traits are varied.")
	}
	r.gains, r.firstWith = map[gainKey]float64{}, map[string]*candidate{}
	r.chosen = r.axes[:max(len(o.Vary), 1)]
	for _, a := range r.chosen {
		r.plainAxes = append(r.plainAxes, a.isOfGear() || a.kind != ofVariants && sizes(a.labels()) != nil)
	}
	if count(r.axes, maxFights) > maxFights {
		return nil, fault.New("the combinations, times the foes, are more than the limit of %d; vary over fewer values",
			maxFights)
	}
	return r, nil
}

// findSubject decides whose score is ranked.
func (r *ranker) findSubject(hasFoes bool) error {
	c, err := r.applied.Check()
	if len(c.Fighters) == 0 { // any other mistake may be one that the axes mend
		return cmp.Or(err, analysis.CanFight(c))
	}
	name := r.For
	if name == "" {
		name = r.usualSubject(c)
	}
	names, sides := c.Names(), sidesOf(c)
	called := combat.Called(name, names)
	switch side := slices.IndexFunc(sides, func(side string) bool { return spelling.Same(side, name) }); {
	case len(called) == 1:
		r.result.For, r.side = names[called[0]], sides[called[0]]
	case called != nil:
		r.result.For, r.side = combat.Stem(names[called[0]]), sides[called[0]]
	case side >= 0:
		r.result.For, r.side = sides[side], sides[side]
	default:
		known := slices.Concat(names, slices.Compact(sides))
		unknown := forOption.Refuse("there is no fighter or side %.60q; %s", name, spelling.Suggest(name, known))
		return cmp.Or(err, unknown)
	}
	for who, side := range sides {
		if side == r.side {
			r.allies = append(r.allies, names[who])
		}
	}
	if hasFoes && r.result.For == r.Written.Second() {
		return fault.New("%s names %s", forOption, replacedByFoes(r.result.For))
	}
	return nil
}

// usualSubject returns the one fighter who is varied, or else the one side, or else the first.
func (r *ranker) usualSubject(c *sheet.Checked) string {
	if len(r.Vary) == 0 {
		return c.Names()[0]
	}
	var varied []string
	for _, a := range r.axes {
		for _, target := range a.targets {
			if target.Section != "*" && r.applied.Covered(target) != nil {
				varied = append(varied, target.Section)
			}
		}
	}
	side := r.variedSide(c)
	switch {
	case len(slices.Compact(varied)) == 1:
		return varied[0]
	case side == "":
		side = sidesOf(c)[0]
		r.notes.Add("The axes belong to no one side, so the best is that for %s, unless another is named.", side)
	}
	return side
}

// sidesOf returns the side of each fighter.
func sidesOf(c *sheet.Checked) []string {
	sides := make([]string, len(c.Fighters))
	for who, f := range c.Fighters {
		sides[who] = f.Get("side").String()
	}
	return sides
}

// versus returns the point at which a combination meets one of the foes.
func (r *ranker) versus(p point, foe int) point {
	if r.result.Against == nil {
		return p
	}
	return append(slices.Clone(p), foe)
}

// conclude lists the best candidates.
func (r *ranker) conclude() {
	result := r.result
	var merged english.MergedNotes
	if r.now != nil && r.now.isFinal() {
		result.Now = new(r.pick(r.now))
	}
	for _, cand := range r.candidates {
		if cand.isFinal() && !cand.isTwin {
			result.Finalists++
		}
	}
	for _, tied := range rank(r.candidates, result.Interrupted) {
		pick := r.pick(tied[0])
		if result.Now != nil {
			pick.Gain = new(pick.Score - result.Now.Score)
		}
		if len(result.Rows) == r.Top || len(r.Vary) == 0 && pick.Gain != nil && *pick.Gain <= score.Same {
			break
		}
		for _, other := range tied[1:min(len(tied), 1+maxAlike)] {
			pick.Alike = append(pick.Alike, r.labels(other.point))
		}
		result.Same += len(tied) - 1
		result.Rows = append(result.Rows, pick)
		merged.Add(english.Pick(result, pick.Values), tied[0].notes)
	}
	if r.simulated {
		result.Seed = r.Seed
	}
	result.Summary = english.Ranking(result)
	result.Notes = merged.After(english.RankingNotes(result), r.notes)
}

// maxAlike limits the other combinations that a row names.
const maxAlike = 8

func (r *ranker) pick(cand *candidate) report.Pick {
	pick := report.Pick{Values: []string{}, Set: []string{}, Score: cand.score(), Method: report.Exact}
	pick.Margin = score.Z95 * cand.standardError()
	pick.Price, pick.Weight = cand.price, cand.weight
	for _, s := range cand.scores {
		if s.trials > 0 {
			pick.Method, pick.Trials = report.Simulated, min(cmp.Or(pick.Trials, s.trials), s.trials)
		}
		if r.result.Against != nil {
			pick.Scores = append(pick.Scores, s.score)
		}
	}
	for i, index := range cand.point {
		if index == asWritten {
			continue
		}
		chosen := r.chosen[i].settings[index]
		pick.Values = append(pick.Values, chosen.label)
		if r.chosen[i].kind != ofVariants {
			pick.Set = append(pick.Set, chosen.changes[0].String())
		}
	}
	return pick
}
