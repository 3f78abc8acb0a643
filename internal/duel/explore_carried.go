package duel

import (
	"context"
	"sync"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
)

// carriedCounters lists for each fighter the counters that an attack neither reads nor changes,
// such as the wear on a shield that does not parry.
// Attacks that differ only in those share one roll. With worn gear, that is most attacks.
type carriedCounters [2]combat.Counters

// copy gives a mode these counters of another's.
func (c *carriedCounters) copy(to, from *arena.Mode) {
	for who, counters := range c {
		to.Status[who].Copy(counters, &from.Status[who])
	}
}

func (c *carriedCounters) isEmpty() bool { return len(c[0])+len(c[1]) == 0 }

// A rollKey is all that a roll depends on.
type rollKey struct {
	mode             arena.Mode // with the carried counters at 0
	offense, defense combat.Choice
	band             bandBounds
}

// A rollCache is shared by all expanders.
type rollCache struct {
	mu    sync.Mutex
	rolls map[rollKey]*roll
}

func (c *rollCache) load(key *rollKey) *roll {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.rolls[*key]
}

// loadOrStore returns the roll that is now cached. It is another expander's if that came first.
func (c *rollCache) loadOrStore(key *rollKey, r *roll) *roll {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.rolls[*key] == nil {
		c.rolls[*key] = r
	}
	return c.rolls[*key]
}

// carried returns the carried counters of the attack that has been chosen.
func (x *expander) carried() (c carriedCounters) {
	e := &x.fight.Attack
	c[e.A.Who], c[e.D.Who] = x.fight.Carried(e.Defense)
	return c
}

// carriesAny reports whether any of them is not 0. If none is, there may be nothing to share the roll with.
func (x *expander) carriesAny() bool {
	for who, counters := range x.carried() {
		if x.fight.Fighters[who].IsAny(counters) {
			return true
		}
	}
	return false
}

// cachedRoll returns the roll of the attack that has been chosen, which any expander may have made before.
func (x *expander) cachedRoll(ctx context.Context) (*roll, error) {
	f := x.fight
	key := rollKey{offense: f.Attack.Offense, defense: f.Attack.Defense, band: x.band.bandBounds}
	key.mode = arena.Mode{Turn: f.Turn, Status: [2]combat.Status{f.Fighters[0].Status, f.Fighters[1].Status}}
	carried := x.carried()
	carried.copy(&key.mode, &arena.Mode{})
	if r := x.cache.load(&key); r != nil {
		return r, nil
	}
	bandsBefore := len(x.band.pending)
	r, err := x.roll(ctx, true)
	if err != nil || len(x.band.pending) > bandsBefore || x.band.askedEachCell {
		return r, err // a roll that splits its band, or could split a like one, must be made again for the next mode
	}
	r.carried = carried
	return x.cache.loadOrStore(&key, r), nil
}
