package duel

import (
	"context"
	"slices"

	"example.com/riposte/internal/combat"
)

// A roll is all that the dice can bring once a step is decided, with the indexes of one scout.
type roll struct {
	by       *scout
	stays    []stay
	hits     []hit
	standoff bool
	runs     int

	// These are the scout's as they were then, which can be read while it adds more.
	modes  []*combat.Mode
	shapes []shape
	losses []loss

	carried carried // if it is shared: the tallies that stay as in the step's own mode
	counted bool    // towards the limits
}

type hit struct {
	chance float64
	spread
}

// rolling is a scout's room to work in.
type rolling struct {
	stays    []stay
	hits     []hit
	outcomes []outcome // of the damage that is being gathered
	blows    []blow
	standoff bool
	here     combat.Mode
	last     modeID // that was reached
}

// An outcome is a blow, and the mode that follows.
type outcome struct {
	blow
	mode modeID // or nowhere
}

// roll goes through every fall of the dice in a step that has been decided. Some steps roll none.
func (x *scout) roll(ctx context.Context, rolls bool) (*roll, error) {
	f := x.fight
	var decided combat.Checkpoint
	if rolls {
		f.X.Save(&decided)
	}
	turn, place, runs := f.Turn, f.Place, x.dice.Runs
	x.stays, x.hits, x.standoff = x.stays[:0], x.hits[:0], false

	var pending float64 // the chance of the damage that is being gathered
	err := x.dice.Each(ctx, func() {
		if rolls {
			x.rewind(&decided)
			f.Turn, f.Place = turn, place
			f.Roll()
		}
		before, tail, first := x.dice.Split()
		if first {
			x.addHits(pending)
			pending = before
		}
		switch lost, over := x.lost(); {
		case over:
			x.addOutcome(outcome{blow{tail, x.loss(lost)}, nowhere})
		case lost == [2]int{}:
			x.stays = addStay(x.stays, stay{before * tail, x.reached()})
		default:
			x.addOutcome(outcome{blow{tail, x.loss(lost)}, x.reached()})
		}
	})
	x.addHits(pending)
	r := &roll{by: x, stays: slices.Clone(x.stays), hits: slices.Clone(x.hits)}
	r.modes, r.shapes, r.losses = x.index.all, x.shapes, x.losses
	r.standoff, r.runs = x.standoff, x.dice.Runs-runs
	return r, err
}

// rewind goes back to before the dice. Only a fighter who is out leaves more to undo than the exchange.
func (x *scout) rewind(decided *combat.Checkpoint) {
	fell := x.fight.Decided()
	x.fight.X.Rewind(decided)
	if fell {
		x.fight.Recount()
	}
}

// lost returns the life that the last step cost each fighter, and whether it ends the duel from any cell.
func (x *scout) lost() (lost [2]int, over bool) {
	life := x.region.life
	for who := range lost {
		fighter := &x.fight.Fighters[who]
		lost[who] = combat.Endless - fighter.HP
		if fighter.Fate != combat.Up || lost[who] >= life[who] {
			lost[who], over = life[who], true
		}
	}
	if !over && x.fight.Standoff() {
		x.standoff = true
		return life, true
	}
	return lost, over
}

// reached returns the mode that the fight is in, which it adds if it is new.
func (x *scout) reached() modeID {
	x.fight.Mode(&x.here)
	x.simpler.forget(&x.here)
	if len(x.index.all) == 0 || x.here != *x.index.all[x.last] {
		x.last, _ = x.index.intern(&x.here)
	}
	return x.last
}

func (x *scout) loss(total [2]int) lossID {
	l := loss{total: total}
	if total[0] > 0 && total[1] > 0 && len(x.fight.X.Losses) > 0 {
		l.order = x.fight.X.Losses
	}
	return x.internLoss(l)
}

func addStay(stays []stay, s stay) []stay {
	for i := range stays {
		if stays[i].mode == s.mode {
			stays[i].chance += s.chance
			return stays
		}
	}
	return append(stays, s)
}

// addOutcome merges an outcome with a like one among the last few, which is where the dice put them.
func (x *scout) addOutcome(o outcome) {
	for i := len(x.outcomes) - 1; i >= max(len(x.outcomes)-64, 0); i-- {
		if known := &x.outcomes[i]; known.loss == o.loss && known.mode == o.mode {
			known.chance += o.chance
			return
		}
	}
	x.outcomes = append(x.outcomes, o)
}

// addHits turns the outcomes gathered into a hit for each mode that they lead to.
// Those that end the duel can go with any, and go with the first.
func (x *scout) addHits(chance float64) {
	for len(x.outcomes) > 0 {
		mode, others := nowhere, x.outcomes[:0]
		x.blows = x.blows[:0]
		for _, o := range x.outcomes {
			if mode == nowhere {
				mode = o.mode
			}
			if o.mode == mode || o.mode == nowhere {
				x.blows = append(x.blows, o.blow)
			} else {
				others = append(others, o)
			}
		}
		shape, _ := x.internShape(x.blows)
		x.addHit(hit{chance, spread{shape, mode}})
		x.outcomes = others
	}
}

func (x *scout) addHit(h hit) {
	for i := range x.hits {
		if x.hits[i].spread == h.spread {
			x.hits[i].chance += h.chance
			return
		}
	}
	x.hits = append(x.hits, h)
}
