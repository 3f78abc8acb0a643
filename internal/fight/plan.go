package fight

import (
	"context"
	"runtime"
	"time"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/planner"
	"example.com/riposte/internal/wits"
)

// This file has the sides' battle plans (G11). A search that is short enough for a suggestion seldom finds a good one.
// So the fight begins with a thorough search and keeps its orders, and short ones adapt those as it goes on.

const (
	adaptingWork = planner.Quick / 3 // what a search may take while people wait for a turn
	largeFight   = 12                // fighters; with fewer, a thorough search plays as many trials for less work
)

// A planFollower is the policy that follows the plans.
type planFollower struct {
	*wits.Policy
	ctx   context.Context
	cache *wits.SharedCache
	table *table

	orders    wits.Orders
	round, up int // as of the last search
}

// policy returns the wits of the fighters, which take time to set up.
func (t *table) policy(ctx context.Context) *planFollower {
	if t.wits == nil {
		cache := wits.NewSharedCache(t.Encounter)
		t.wits = &planFollower{Policy: wits.ByTactics(ctx, t.Fight, cache), ctx: ctx, cache: cache, table: t, orders: t.readOrders()}
		t.wits.Following(t.wits.orders)
		if t.record.PlannedIn == t.Round {
			t.wits.round = t.Round
		}
		t.Policy = t.wits
	}
	return t.wits
}

// Plan implements [arena.Policy].
func (p *planFollower) Plan(f *arena.Fight) *arena.Plan {
	p.adapt()
	return p.Policy.Plan(f)
}

// adapt searches once in a round. While one command plays on, it does so again only if somebody has come or gone.
func (p *planFollower) adapt() {
	t := p.table
	if t.Round == p.round || t.Up() == p.up || t.unfit() != nil {
		return
	}
	p.orders = t.search(p.ctx, p.cache, adaptingWork, p.orders)
	p.round, p.up = t.Round, t.Up()
	p.Following(p.orders)
	t.keepOrders(t.record, p.orders)
}

func (t *table) search(ctx context.Context, cache *wits.SharedCache, work int64, start wits.Orders) wits.Orders {
	o := planner.Options{Work: work, Workers: runtime.GOMAXPROCS(0), From: t.Snapshot(), Start: start}
	return planner.Find(ctx, t.Encounter, cache, o).Orders
}

// unfit says why one of those who are left cannot be played, or returns nil. Only a table allows for such a fighter.
func (t *table) unfit() error {
	for who, p := range t.Profiles {
		if p.Unfit != nil && t.hasTurnsLeft(who) {
			return p.Unfit
		}
	}
	return nil
}

// planThoroughly searches afresh, as simulate does.
func (t *table) planThoroughly(ctx context.Context) error {
	if t.over() || t.isDuel() || t.unfit() != nil {
		return nil
	}
	searching := ctx
	if deadline, hasOne := ctx.Deadline(); hasOne { // a busy server takes the best plans so far, and still saves the fight
		var stop context.CancelFunc
		searching, stop = context.WithTimeout(ctx, time.Until(deadline)/2)
		defer stop()
	}
	copied := t.forTrials()
	work := planner.Thorough / largeFight * int64(min(len(t.names), largeFight))
	orders := copied.search(searching, wits.NewSharedCache(copied.Encounter), work, nil)
	copied.keepOrders(t.record, orders)
	t.wits = nil
	return context.Cause(ctx)
}

// replan is the command that makes the plans anew, and tells them.
func (t *table) replan(ctx context.Context) error {
	switch {
	case t.over():
		return overError("nothing to plan")
	case t.isDuel():
		return fault.New("two in melee need no plan, as they follow their solved duel (G5); use suggest")
	case t.unfit() != nil:
		return t.unfit()
	}
	if err := t.planThoroughly(ctx); err != nil {
		return err
	}
	for side, name := range t.Sides {
		if words := t.planOf(side, t.readOrders()); words != "" {
			t.say("G11", "The plan for %s: %s", name, words)
		}
	}
	return nil
}

// planOf tells a side's plan, or returns "" if nobody of it is left who follows one.
func (t *table) planOf(side int, orders wits.Orders) string {
	for who := range t.Fighters {
		if orders != nil && t.SideOf[who] == side && t.hasTurnsLeft(who) && !t.IsDull(&t.Fighters[who].Status) && !t.isDuel() {
			return planner.Brief(t.Encounter, &t.State, orders, side).Words()
		}
	}
	return ""
}
