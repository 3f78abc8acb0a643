package engine

import (
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
)

// A Pool is something that fighters have to spend (T16).
type Pool struct {
	Name  string
	Spent *combat.Counter
	sizes []int // by kit
}

// Size returns how much a fighter has when none is spent, which is 0 if they lack the pool.
func (p *Pool) Size(s *combat.Status) int { return p.sizes[s.Kit] }

// Left returns how much a fighter has left.
func (p *Pool) Left(s *combat.Status) int { return max(p.Size(s)-s.Count(p.Spent), 0) }

// spend takes points from a fighter, as far as they have any, and returns how many that were.
func (p *Pool) spend(s *combat.Status, points int) int {
	points = min(max(points, 0), p.Left(s))
	s.Raise(p.Spent, points)
	return points
}

// poolNamed returns the pool that a name spells, or nil.
func poolNamed(pools []*Pool, name string) *Pool {
	if i := slices.IndexFunc(pools, func(p *Pool) bool { return spelling.Same(p.Name, name) }); i >= 0 {
		return pools[i]
	}
	return nil
}

// PoolsLeft returns what a fighter has left of each of their pools, or nil if they have none.
func (c *Cast) PoolsLeft(s *combat.Status) (left map[string]int) {
	for _, p := range c.Pools {
		if p.Size(s) == 0 {
			continue
		}
		if left == nil {
			left = map[string]int{}
		}
		left[p.Name] = p.Left(s)
	}
	return left
}

// WriteSpent writes what a fighter has spent to their sheet.
func (c *Cast) WriteSpent(s *combat.Status, sheet *tree.Node) {
	for _, p := range c.Pools {
		if written := sheet.Get("spent").Field(p.Name); written != nil {
			sheet.Get("spent").Set(written.Key, nil)
		}
		if s.Is(p.Spent) {
			sheet.Section("spent").SetNonzero(p.Name, s.Count(p.Spent))
		}
	}
	if len(sheet.Get("spent").Children()) == 0 {
		sheet.Set("spent", nil)
	}
}

// copySpent gives a status what was spent in one of another cast. Pools go by name, as the casts may differ in them.
func (c *Cast) copySpent(to *combat.Status, pools []*Pool, from *combat.Status) {
	for _, old := range pools {
		if p := poolNamed(c.Pools, old.Name); p != nil {
			to.SetCount(p.Spent, from.Count(old.Spent))
		}
	}
}
