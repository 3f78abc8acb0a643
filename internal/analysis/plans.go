package analysis

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"strings"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/planner"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/sim"
	"example.com/riposte/internal/team"
	"example.com/riposte/internal/wits"
	"example.com/riposte/report"
)

// thoroughTrials are the fewest whose interval is narrow enough to be worth a thorough search for plans.
const thoroughTrials = 1000

// planWorkFor returns what the search for plans may take, for an answer from so many trials.
func planWorkFor(trials int) int64 {
	if trials >= thoroughTrials {
		return planner.Thorough
	}
	return planner.Thorough / 2 * int64(trials) / thoroughTrials
}

// beginFrom starts the search for plans from those of a like fight.
func (ev *evaluation) beginFrom(usual *evaluation) {
	ev.plans.Orders = planner.Transfer(usual.Encounter, usual.plans.Orders, ev.Encounter)
	for _, rival := range usual.plans.Rivals {
		ev.plans.Rivals = append(ev.plans.Rivals, planner.Transfer(usual.Encounter, rival, ev.Encounter))
	}
	ev.planWork = min(ev.planWork/8, cmp.Or(ev.work, planner.Thorough))
}

// plan finds the sharp sides' plans (G11).
func (ev *evaluation) plan(ctx context.Context) {
	if ev.plans.Sides == nil { // or else they were remembered
		ev.plans = ev.findPlans(ctx, planner.Options{Work: ev.planWork, Start: ev.plans.Orders, Rivals: ev.plans.Rivals})
	}
}

// recallPlans finds the plans of a thorough search, unless they are among the recent ones.
func (ev *evaluation) recallPlans(ctx context.Context, c *sheet.Checked) {
	ctx = team.Apart(ctx, "the plans") // another member may remember them
	key := planKey{c.Digest(), ev.first}
	if plans, found := recentPlans.find(key); found {
		ev.plans = plans
		return
	}
	if ev.plan(ctx); ctx.Err() == nil {
		recentPlans.keep(key, ev.plans)
	}
}

// findPlans fills in the options that say which fight it is, and searches with no more than its own work.
func (ev *evaluation) findPlans(ctx context.Context, o planner.Options) planner.Plans {
	o.Workers, o.First, o.From = ev.Workers, ev.first, ev.from
	o.Work = min(o.Work, ev.planWork)
	return planner.Find(ctx, ev.Encounter, ev.cache(), o)
}

func (ev *evaluation) cache() *wits.SharedCache {
	if ev.witsCache == nil {
		ev.witsCache = wits.NewSharedCache(ev.Encounter)
	}
	return ev.witsCache
}

// following returns what makes each worker's policy, for some orders.
func (ev *evaluation) following(ctx context.Context, orders wits.Orders) func(*arena.Fight) arena.Policy {
	cache := ev.cache()
	isScreening := ev.usual != nil && ev.Trials < thoroughTrials
	return func(f *arena.Fight) arena.Policy {
		policy := wits.ByTactics(ctx, f, cache).Following(orders)
		if isScreening {
			return policy.WithoutDuels() // solving them would take longer than the trials
		}
		return policy
	}
}

func (ev *evaluation) planNote() string {
	switch {
	case ev.plans.Sides == nil:
		return "Open tactics: by each fighter's wits (G6)."
	case ev.Trials < thoroughTrials && ev.planWork < planner.Thorough:
		return "Open tactics: by each fighter's wits (G6) and each side's plan (G11), from a short search, as the trials are few."
	}
	return "Open tactics: by each fighter's wits (G6) and each side's plan (G11)."
}

// planAgainst returns the orders for the fight in which all the first side's foes have some wits.
func (ev *evaluation) planAgainst(ctx context.Context, imposed engine.Wits) wits.Orders {
	start := slices.Clone(ev.plans.Orders)
	for who := range start {
		if ev.SideOf[who] != 0 {
			start[who] = wits.Order{Wits: engine.Instruction{Given: true, Value: combat.Choice(imposed)}, Imposed: true}
		}
	}
	return ev.findPlans(ctx, planner.Options{Work: planner.Quick, Start: start}).Orders
}

// tellPlans returns the plans as an answer has them, but for their alternatives.
func (ev *evaluation) tellPlans(o *report.Outcome) (told []report.SidePlan) {
	for _, side := range ev.plans.Sides {
		briefing := planner.Brief(ev.Encounter, ev.from, ev.plans.Orders, side)
		told = append(told, report.SidePlan{
			Side: ev.Sides[side], Words: briefing.Words(), Tactics: json.RawMessage(briefing.Tactics().JSON()),
			Score: o.Sides[side].Score, Instead: []report.Alternative{},
		})
	}
	return told
}

// mostComparedPlans is how many sides get alternatives to their plans.
const mostComparedPlans = 4

// playAnswered plays a side's orders against the foes' answer to them. That is a short search, from what the orders give the foes.
// If the orders then beat the side's usual score, the foes may only be stuck with that plan, and get a longer search from none.
func (ev *evaluation) playAnswered(ctx context.Context, o sim.Options, orders wits.Orders, side int, usual float64) *report.Outcome {
	play := func(start wits.Orders, work int64) *report.Outcome {
		answered := ev.findPlans(ctx, planner.Options{Work: work, Start: start, Except: []int{side}})
		o.Policy = ev.following(ctx, answered.Orders)
		return sim.Run(ctx, ev.Encounter, o)
	}
	played := play(orders, planner.Quick/3)
	if played.Interrupted || played.Sides[side].Interval[0] <= usual {
		return played
	}
	own := slices.Clone(orders)
	for who := range own {
		if ev.SideOf[who] != side {
			own[who] = wits.Order{}
		}
	}
	if again := play(own, planner.Quick); again.Interrupted || again.Sides[side].Score < played.Sides[side].Score {
		return again
	}
	return played
}

// scoreAlternatives plays what each side could do instead, on the answer's own dice.
func (ev *evaluation) scoreAlternatives(ctx context.Context, outcome *report.Outcome) {
	o := ev.simOptions(ctx, openTactics{})
	o.Trials, o.Progress = witsTrials(outcome.Trials), nil
	if o.Trials < fewestWitsTrials || ev.later != nil {
		return
	}
	for i, side := range ev.plans.Sides[:min(len(ev.plans.Sides), mostComparedPlans)] {
		plan := &outcome.Plans[i]
		told := []string{plan.Words}
		for _, orders := range ev.plans.Alternatives(ev.Encounter, side) {
			briefing := planner.Brief(ev.Encounter, ev.from, orders, side)
			words, tactics := briefing.Words(), json.RawMessage(briefing.Tactics().JSON())
			if slices.Contains(told, words) {
				continue
			}
			if played := ev.playAnswered(ctx, o, orders, side, plan.Score); !played.Interrupted {
				told = append(told, words)
				if strings.HasPrefix(plan.Words, words) {
					words += " They get no other orders."
				}
				plan.Instead = append(plan.Instead, report.Alternative{
					Words: words, Tactics: tactics,
					Score: played.Sides[side].Score, AnyDown: *played.Sides[side].AnyDown, Trials: o.Trials,
				})
			}
		}
	}
}
