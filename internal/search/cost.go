package search

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/sheet"
)

// A cost is what the items of one setting cost and weigh. Each figure is nil if no item has it.
type cost struct {
	price, weight *float64
	unpriced      bool // an item has no price
}

func (c cost) plus(other cost) cost {
	return cost{sum(c.price, other.price), sum(c.weight, other.weight), c.unpriced || other.unpriced}
}

func sum(a, b *float64) *float64 {
	if a == nil || b == nil {
		return cmp.Or(a, b)
	}
	return new(math.Round(1e6*(*a+*b)) / 1e6)
}

func known(figure string) *float64 {
	v, err := strconv.ParseFloat(figure, 64)
	if err != nil {
		return nil
	}
	return &v
}

// isOfGear reports whether an axis gives its fighters items.
func (a *axis) isOfGear() bool {
	return a.key != nil && a.key.Type == schema.Item && a.key.Shelf != "traits" && a.operator != sheet.Take
}

// costs returns the cost of each setting of an axis, for so many fighters.
func (sp *space) costs(axis, buyers int) []cost {
	a := sp.axes[axis]
	costs := make([]cost, len(a.settings))
	holders := sp.applied.Covered(a.target)
	if !a.isOfGear() || holders == nil {
		return costs
	}
	had, _ := sp.applied.Value(holders[0], a.target.Keys)
	for i := range costs {
		s, err := sp.sheet(sp.alone(axis, i))
		if err != nil {
			continue // it is reported with its row
		}
		has, _ := s.Value(holders[0], a.target.Keys)
		items := has.Each()
		if a.operator == sheet.Add {
			items = sheet.Without(items, had.Each())
		}
		for _, item := range slices.Repeat(items, buyers) {
			price := known(item.Get("price").String())
			weight := known(a.key.WeightOf(item).String())
			costs[i] = costs[i].plus(cost{price, weight, price == nil})
		}
	}
	return costs
}

// paid returns the price, where nothing is free.
func (c cost) paid() float64 { return *cmp.Or(c.price, new(0.0)) }
