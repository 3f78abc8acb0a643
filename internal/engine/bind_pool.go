package engine

import (
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/trait"
)

// declarePools gives each kit the pools of its system, then of its traits, and last of its own sheet (T16).
// A system's pool gets a counter only if something asks about it.
func (b *binder) declarePools(all []kitTraits) {
	for _, name := range b.System.Pools {
		b.declarePool(name)
	}
	for i, k := range b.kits {
		for name, size := range k.Kit.Pools {
			b.declarePool(name).sizes[i] = size
		}
		for _, m := range b.marks {
			b.declareUses(i, m.Action, nil)
		}
		for _, t := range all[i].all() {
			b.declareUses(i, t.Action, t)
			for _, written := range t.Pools {
				p := b.declarePool(written.Name)
				p.sizes[i] = max(p.sizes[i], b.fixedNumber(written.Expression, t, "the pool "+p.Name, trait.MaxPool))
			}
		}
		for _, given := range k.sheet.Get("pools").Children() {
			b.declarePool(given.Key).sizes[i] = given.Int()
		}
	}
	for i, k := range b.kits {
		for _, t := range all[i].all() {
			for _, written := range t.Pools {
				b.findPool(written.Name, t.Source)
			}
		}
		for _, given := range k.sheet.Get("pools").Children() {
			b.findPool(given.Key, trait.Source{At: given.Opening(), Path: k.Name + ".pools"})
		}
	}
}

func (b *binder) declarePool(name string) *Pool {
	p := poolNamed(b.pools, name)
	if p == nil {
		p = &Pool{Name: name, sizes: make([]int, len(b.kits))}
		b.pools = append(b.pools, p)
	}
	return p
}

// findPool returns the pool that name spells, with its counter, or nil. It may belong to a trait that nobody has.
func (b *binder) findPool(name string, asker trait.Source) *Pool {
	p := poolNamed(b.pools, name)
	switch {
	case p == nil && !b.Shelf.HasPool(name):
		return nil
	case p == nil:
		p = b.declarePool(name)
	}
	most := slices.Max(p.sizes)
	switch {
	case p.Spent != nil:
	case b.isCheckOnly || most == 0:
		p.Spent = new(combat.Counter)
	case len(b.Pools) == trait.MaxPools:
		b.problems.Add(asker.At, asker.Path, "more than the limit of %d pools on a sheet; use fewer", trait.MaxPools)
		p.Spent = new(combat.Counter)
	default:
		p.Spent = b.addCounter(combat.Counter{Max: most, Lasts: combat.WholeFight}, asker)
		b.Pools = append(b.Pools, p)
	}
	return p
}

func (b *binder) poolNames() []string {
	return tabulate(b.pools, func(p *Pool) string { return p.Name })
}

// startPools gives a kit what its sheet says is spent.
func (b *binder) startPools(k *kit) {
	for _, given := range k.sheet.Get("spent").Children() {
		p := b.findPool(given.Key, trait.Source{At: given.Opening(), Path: k.Name + ".spent"})
		switch {
		case p != nil && p.Size(&k.Status) > 0:
			p.spend(&k.Status, given.Int())
		case !k.isSpare():
			b.note("%s has no pool %q, so what is spent of it does nothing.%s", k.Name, given.Key, b.poolHint(given.Key))
		}
	}
}

func (b *binder) poolHint(name string) string {
	if nearest, slip := spelling.Nearest(name, b.poolNames()); slip && !spelling.Same(nearest, name) {
		return " Did you mean " + nearest + "?"
	}
	return ""
}
