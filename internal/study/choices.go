package study

import (
	"cmp"
	"context"
	"slices"

	"example.com/riposte/internal/analysis"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/english"
	"example.com/riposte/internal/odds"
	"example.com/riposte/internal/score"
	"example.com/riposte/report"
)

// A loss is what one fighter gives up in one duel, if one option is forbidden.
type loss struct {
	Kind             combat.Kind // FirstTrait for any trait's
	Choice           combat.Choice
	Decision, Option string
	Between          pair // the fighter first
	Offered, Taken   int
	report.Shift     // from the score without it to that with it
}

func lossesIn(ctx context.Context, b *analysis.Bout, between pair, uses []analysis.Use) (all []loss, err error) {
	for _, use := range uses {
		without, err := b.Without(ctx, use.Option)
		if err != nil {
			return nil, err
		}
		l := loss{
			Kind: min(use.Kind, combat.FirstTrait), Choice: use.Choices.First(),
			Decision: use.Decision.Name, Option: english.AnyNumber,
			Between: pair{between[use.Who], between[1-use.Who]}, Offered: use.Offered, Taken: use.Taken,
		}
		if use.Decision.Choices != nil {
			l.Option = use.Decision.Word(l.Choice)
		}
		c := change{share(without, without.Sides[use.Who].Score), share(b.Outcome, b.Sides[use.Who].Score)}
		if !c.isNone() { // if nothing differs, the option was not used, and there is no margin of error
			l.Shift = c.shift()
		}
		all = append(all, l)
	}
	return all, nil
}

// choices sums up each option, in the order in which the system lists them.
func (p *setup) choices(all []*pairResult) []report.Choice {
	var losses []loss
	for _, f := range all {
		losses = append(losses, f.Losses...)
	}
	byOption := func(a, b loss) int {
		return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Decision, b.Decision), cmp.Compare(a.Choice, b.Choice))
	}
	slices.SortStableFunc(losses, byOption)
	choices := []report.Choice{}
	for len(losses) > 0 {
		end := slices.IndexFunc(losses, func(l loss) bool { return byOption(l, losses[0]) != 0 })
		if end < 0 {
			end = len(losses)
		}
		choices = append(choices, p.choice(losses[:end]))
		losses = losses[end:]
	}
	return choices
}

// choice sums up the losses of one option.
func (p *setup) choice(losses []loss) report.Choice {
	most := slices.MaxFunc(losses, func(a, b loss) int { return cmp.Compare(a.Change(), b.Change()) })
	c := report.Choice{
		Decision: most.Decision, Option: most.Option, Words: english.Option(most.Decision, most.Option),
		Most: odds.Round(max(most.Change(), 0)), MostFor: p.names(most.Between),
	}
	var sum float64
	var offered, taken int
	for _, l := range losses {
		sum += l.Change()
		offered += l.Offered
		taken += l.Taken
		c.Margin = max(c.Margin, l.Margin)
		owner := p.cast[l.Between[0]]
		if name := cmp.Or(owner.Archetype, owner.Name); !slices.Contains(c.Owners, name) {
			c.Owners = append(c.Owners, name)
		}
	}
	c.Worth = odds.Round(max(sum, 0) / float64(len(losses)))
	if offered > 0 {
		c.Taken = new(float64(taken) / float64(offered))
	}
	c.Verdict = verdict(losses, offered, taken)
	return c
}

// fewestOffers is how often an option must have been taken, and never passed over, to be called a must.
const fewestOffers = 200

func verdict(losses []loss, offered, taken int) string {
	mayMatter := func(l loss) bool { return l.Change()+l.Margin >= score.LeastShare }
	matters := func(l loss) bool { return score.Direction(l.Shift) > 0 }
	switch {
	case !slices.ContainsFunc(losses, mayMatter):
		return report.Never
	case !slices.ContainsFunc(losses, matters):
		return ""
	case taken < offered || offered == 0:
		return report.Sometimes
	case offered < fewestOffers:
		return ""
	}
	return report.Always
}
