package planner

import (
	"context"
	"runtime"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/wits"
)

// liveWork is what a search may take while people wait for it.
const liveWork = Quick / 3

// Live is the policy for one fight at the table. It plans from the fight as it stands when its first turn comes,
// and again in each later round that finds others in the fight.
type Live struct {
	*wits.Policy
	ctx   context.Context
	cache *wits.SharedCache

	orders    wits.Orders
	round, up int // as of the orders
}

// NewLive returns the policy for a fight.
func NewLive(ctx context.Context, f *arena.Fight) *Live {
	cache := wits.NewSharedCache(f.Encounter)
	return &Live{Policy: wits.ByTactics(ctx, f, cache), ctx: ctx, cache: cache}
}

// Plan implements [arena.Policy].
func (l *Live) Plan(f *arena.Fight) *arena.Plan {
	l.Update(f)
	return l.Policy.Plan(f)
}

// Update plans anew, if the fight has changed enough.
func (l *Live) Update(f *arena.Fight) {
	if f.Round != l.round && f.Up() != l.up && canBePlayed(f) {
		o := Options{Work: liveWork, Workers: runtime.GOMAXPROCS(0), From: f.Snapshot(), Start: l.orders}
		l.orders, l.round, l.up = Find(l.ctx, f.Encounter, l.cache, o).Orders, f.Round, f.Up()
		l.Following(l.orders)
	}
}

// Words tells the plan of a side as of the last update, or returns "" if there is none.
func (l *Live) Words(f *arena.Fight, side int) string {
	if l.orders == nil {
		return ""
	}
	return Brief(f.Encounter, &f.State, l.orders, side).Words()
}

// canBePlayed reports whether all who are left have what the rules need. A table allows for some who do not.
func canBePlayed(f *arena.Fight) bool {
	for who := range f.Fighters {
		if f.Fighters[who].HasTurnsLeft() && f.Profiles[who].Unfit != nil {
			return false
		}
	}
	return true
}
