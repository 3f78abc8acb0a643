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
	raises   [2]bool // by fighter: some outcome does
}

// An outcome is one loss of a distribution, with its chance.
type outcome struct {
	chance float64
	loss   lossID
}

// A loss is the life that a step takes from each fighter.
type loss struct {
	total [2]int        // less what it heals
	order []engine.Loss // if both are hurt, or anybody heals: whoever is out first has lost. Nil is both at once.
	heals bool
}

// raises reports whether the loss heals a fighter by at least what it takes.
func (l *loss) raises(who int) bool {
	healsThem := func(part engine.Loss) bool { return part.Who == who && part.Heals() }
	return l.heals && l.total[who] <= 0 && slices.ContainsFunc(l.order, healsThem)
}

// An ending is how a duel is over, or that it is not.
type ending int

const (
	firstOut ending = iota
	secondOut
	drawn
	goesOn
)

// after returns what a loss leaves of some life, and whether that ends the duel.
// Healing stops at the full figure, and comes too late for a fighter who has fallen (T6).
func (s *lifeScale) after(l *loss, life [2]int) ([2]int, ending) {
	if l.order != nil {
		for _, part := range l.order {
			life[part.Who] = s.lessBy(part, life[part.Who])
			if life[part.Who] < 0 {
				return life, ending(part.Who)
			}
		}
		return life, goesOn
	}
	life = [2]int{life[0] - l.total[0], life[1] - l.total[1]}
	switch {
	case life[0] >= 0 && life[1] >= 0:
		return life, goesOn
	case life[1] >= 0:
		return life, firstOut
	case life[0] >= 0:
		return life, secondOut
	}
	return life, drawn
}

func (s *lifeScale) lessBy(part engine.Loss, life int) int {
	return min(life-part.Amount, s.size[part.Who]-1)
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
	d.losses = append(d.losses, loss{l.total, slices.Clone(l.order), slices.ContainsFunc(l.order, engine.Loss.Heals)})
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
	added := distribution{outcomes: slices.Clone(outcomes), chance: chance}
	for who := range added.raises {
		added.raises[who] = slices.ContainsFunc(outcomes, func(o outcome) bool { return d.losses[o.loss].raises(who) })
	}
	d.distributions = append(d.distributions, added)
	return id, true
}
