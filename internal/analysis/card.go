package analysis

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"golang.org/x/sync/errgroup"

	"example.com/riposte/internal/duel"
	"example.com/riposte/internal/odds"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
	"example.com/riposte/report"
)

// addAdvice gives a duel's outcome each fighter's card and plan, and if it is exact what their habits cost.
func (ev *evaluation) addAdvice(
	ctx context.Context, c *sheet.Checked, outcome *report.Outcome, fitters [2]*duel.CardFitter,
) error {
	outcome.Tactics = make([]report.Plan, len(fitters))
	group, groupCtx := errgroup.WithContext(ctx)
	group.SetLimit(ev.Workers)
	for who, fitter := range fitters {
		group.Go(func() (err error) {
			maker := cardMaker{evaluation: ev, sheet: c, who: who, fitter: fitter, best: outcome}
			outcome.Tactics[who], err = maker.cheapestCard(groupCtx)
			return err
		})
	}
	if err := group.Wait(); err != nil || outcome.Method != report.Exact {
		return err
	}
	progress := func(done float64) { ev.Progress(1 - ev.habitShare*(1-done)*2/3) }
	return fitters[0].Habits(ctx, outcome.Tactics, ev.Workers, progress)
}

// A cardMaker makes one fighter's card.
type cardMaker struct {
	*evaluation
	sheet  *sheet.Checked
	who    int
	fitter *duel.CardFitter
	best   *report.Outcome // of best play
}

// A card is revised while it costs more than fairCost and more than its fitter expected, within limits on the work.
const (
	fairCost       = 0.01
	surprise       = 1.25
	maxRevisions   = 12
	revisionStates = 6_000_000 // in all of one card's revisions
)

// cheapestCard returns the fighter's plan with the cheapest card that it finds, if they have anything to choose.
func (m *cardMaker) cheapestCard(ctx context.Context) (report.Plan, error) {
	plan := m.fitter.Plan()
	if len(plan.Decisions) == 0 {
		return plan, nil
	}
	revisions := min(revisionStates/m.fitter.States(), maxRevisions)
	exploits := map[string]*duel.Solution{} // the foe's best play against each card so far
	for revision := 0; ; revision++ {
		card, tactics := m.write()
		exploit, tried := exploits[string(card.Tactics)]
		if !tried {
			var err error
			if exploit, err = m.price(ctx, card, tactics); err != nil {
				return plan, err
			}
			exploits[string(card.Tactics)] = exploit
			if plan.Card == nil || card.Score > plan.Card.Score {
				plan = m.fitter.Plan()
				plan.Card = card
			}
		}
		asExpected := revision == 0 && plan.Card.Cost <= min(surprise*m.fitter.ExpectedLoss(), 2*fairCost)
		if plan.Card.Cost <= fairCost || asExpected || revision == revisions || exploit == nil {
			return plan, nil
		}
		m.fitter.Revise(exploit)
	}
}

// write returns the fitter's rules as a card that is yet to be priced, and as tactics.
func (m *cardMaker) write() (*report.Card, *tree.Node) {
	card, tactics := new(report.Card), tree.NewMap()
	for i := range m.fitter.Rules {
		rule := &m.fitter.Rules[i]
		key, set := rule.Key, (*tree.Node)(nil)
		for _, tactic := range m.sheet.Fighters[m.who].Get("tactics").Children() {
			if spelling.Same(tactic.Key, key) {
				key, set = tactic.Key, tactic
			}
		}
		words := strings.Join(rule.Words(), " ")
		if !set.IsEmpty() {
			words = "Where the sheet leaves " + key + " open: " + words
		}
		card.Lines = append(card.Lines, words)
		tactics.Set(key, rule.Tactic(cmp.Or(tactics.Get(key), set))) // after the lines for its other moments
	}
	card.Tactics, _ = tactics.MarshalJSON()
	return card, tactics
}

// price puts a card's tactics into the sheet and solves that duel, so the price is just what a user who pastes
// them gets. It returns the solved duel, or nil if that or best play is not known, and the card has no price.
func (m *cardMaker) price(ctx context.Context, card *report.Card, tactics *tree.Node) (*duel.Solution, error) {
	e, err := m.sheet.WithTactics(m.who, tactics).ForDuel()
	if err != nil || m.best.Method != report.Exact {
		return nil, err
	}
	s, err := duel.Solve(ctx, e, duel.Options{First: m.first, Workers: m.Workers})
	if errors.Is(err, duel.ErrTooLarge) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	card.Win = odds.Round(s.Win[m.who])
	card.Score = odds.Round(s.Score(m.who))
	card.Method = report.Exact
	if cost := m.best.Sides[m.who].Score - card.Score; cost > 1e-9 {
		card.Cost = odds.Round(cost)
	}
	return s, nil
}
