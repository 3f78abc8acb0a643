package duel

import (
	"encoding/binary"
	"math"
	"slices"

	"example.com/riposte/internal/engine"
)

// A distribution is the damage of a hit. It is the same however likely the hit is, and whatever mode follows.
type distribution struct {
	outcomes []outcome
	chance   float64 // of all of them; below 1 where other damage leads to another mode
}

// An outcome is one loss of a distribution, with its chance.
type outcome struct {
	chance float64
	loss   lossID
}

// A loss is the life that a step takes from each fighter.
type loss struct {
	total [2]int
	order []engine.Loss // if both are hurt: whoever is out first has lost. Nil is both at once.
}

// An ending is how a duel is over, or that it is not.
type ending int

const (
	firstOut ending = iota
	secondOut
	drawn
	goesOn
)

// endingAt returns what the loss comes to, for fighters with so much life.
func (l *loss) endingAt(life [2]int) ending {
	switch first, second := l.total[0] > life[0], l.total[1] > life[1]; {
	case !first && !second:
		return goesOn
	case !second:
		return firstOut
	case !first:
		return secondOut
	}
	for _, part := range l.order {
		life[part.Who] -= part.Amount
		if life[part.Who] < 0 {
			return ending(part.Who)
		}
	}
	return drawn
}

// A damageSet numbers losses and distributions, and holds each only once.
type damageSet struct {
	distributions []distribution
	losses        []loss

	lossIDs         map[[2]int][]lossID // by total
	distributionIDs map[string]distributionID
	key             []byte // a buffer
}

func newDamageSet() damageSet {
	return damageSet{lossIDs: map[[2]int][]lossID{}, distributionIDs: map[string]distributionID{}}
}

// internLoss returns the index of a loss, which it adds if it is new.
func (d *damageSet) internLoss(l loss) lossID {
	for _, id := range d.lossIDs[l.total] {
		if slices.Equal(d.losses[id].order, l.order) {
			return id
		}
	}
	id := lossID(len(d.losses))
	d.losses = append(d.losses, loss{l.total, slices.Clone(l.order)})
	d.lossIDs[l.total] = append(d.lossIDs[l.total], id)
	return id
}

// internDistribution returns the index of the distribution with some outcomes, and whether it is new.
func (d *damageSet) internDistribution(outcomes []outcome) (id distributionID, isNew bool) {
	d.key = d.key[:0]
	chance := 0.0
	for _, o := range outcomes {
		d.key = binary.LittleEndian.AppendUint64(d.key, math.Float64bits(o.chance))
		d.key = binary.LittleEndian.AppendUint32(d.key, uint32(o.loss))
		chance += o.chance
	}
	if id, known := d.distributionIDs[string(d.key)]; known {
		return id, false
	}
	id = distributionID(len(d.distributions))
	d.distributionIDs[string(d.key)] = id
	d.distributions = append(d.distributions, distribution{slices.Clone(outcomes), chance})
	return id, true
}
