package duel

import (
	"context"
	"errors"
	"slices"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/engine"
)

// A roll is all that the dice can bring once a step's choices are made. Its indexes are local to one expander.
type roll struct {
	results
	pauses      []pause
	sights      []sight
	hasStandoff bool
	runs        int // of the turn loop, that it took

	// What the indexes stand for. These slices can be read while the expander appends to its own.
	modes         []*arena.Mode
	distributions []distribution
	losses        []loss
	graphIDs      *graphIDs

	carried  carriedCounters // if it is cached
	pauseIDs []translatedMode
	counted  bool // towards the limits
}

// results are where the dice lead.
type results struct {
	misses []miss
	hits   []localHit
}

func (r results) clone() results { return results{slices.Clone(r.misses), slices.Clone(r.hits)} }

type localHit struct {
	chance     float64
	transition transition
}

// A gathering adds up results, run by run.
type gathering struct {
	results
	pending       []pendingOutcome // of the damage dice that are being gone through
	pendingChance float64          // that it comes to those dice
}

func (g *gathering) reset() {
	g.misses = g.misses[:0]
	g.hits = g.hits[:0]
	g.pending = g.pending[:0]
}

type pendingOutcome struct {
	outcome
	mode modeID // that follows, or duelOver
}

// rollBuffers are where an expander gathers a roll.
type rollBuffers struct {
	gathering
	hasStandoff bool
	outcomes    []outcome
	mode        arena.Mode
	lastMode    modeID // most runs end where the last one did
}

// errRollAgain says that a roll has learned something which its earlier runs should have known.
var errRollAgain = errors.New("the roll must begin again")

// roll goes through every result of the dice, in a step whose choices are made.
// It keeps the chance to hit apart from the damage, so that attacks with the same damage share a distribution.
func (x *expander) roll(ctx context.Context, hasDice bool) (*roll, error) {
	f := x.fight
	var beforeDice engine.Checkpoint
	if hasDice {
		f.Attack.Save(&beforeDice)
	}
	turn, place := f.Turn, f.Place
	isOnSelf, foe := f.Attack.A.Who == f.Attack.D.Who, f.Fighters[1-f.Actor].Status
	runsBefore := x.dice.Runs
	run := func() {
		bands := len(x.band.pending)
		x.beginRun()
		if hasDice {
			x.rewind(&beforeDice)
			f.Turn, f.Place = turn, place
			if isOnSelf { // the exchange does not have the foe, whose turn may have begun
				f.Fighters[1-f.Actor].Status = foe
			}
			f.Roll()
		}
		if x.band.askedEachCell && len(x.band.pending) > bands {
			x.dice.Abort(errRollAgain) // the cells that have left may have asked about the dice
		}
		if !x.dice.IsSkipping() {
			x.addRun()
		}
	}
	x.cuts = [2]cutSet{}
	err := errRollAgain
	for err == errRollAgain {
		x.beginRoll()
		err = x.dice.Each(ctx, run)
	}
	x.closePauses(-1)
	x.flushPending()
	return &roll{
		results: x.results.clone(), pauses: x.pauses, sights: slices.Clone(x.sights),
		hasStandoff: x.hasStandoff, runs: (x.dice.Runs - runsBefore) * x.runCost(),
		modes: x.index.all, distributions: x.distributions, losses: x.losses, graphIDs: &x.graphIDs,
	}, err
}

func (x *expander) beginRoll() {
	x.gathering.reset()
	x.hasStandoff, x.band.askedEachCell = false, false
	x.open = x.open[:0]
	x.sights = x.sights[:0]
	x.pauses = nil
	clear(x.pauseIDs)
	clear(x.joins)
}

// splitChance returns the chance of the present run in two factors: up to its damage dice, and from there on.
func (x *expander) splitChance() (hitChance, damageChance float64) {
	hitChance, damageChance, isNewHit := x.dice.Split()
	if isNewHit {
		x.flushPending()
		x.pendingChance = hitChance
	}
	return hitChance, damageChance
}

// chanceSoFar returns that of the present run, which has come to something new.
func (x *expander) chanceSoFar() float64 {
	hitChance, damageChance := x.splitChance()
	return float64(hitChance * damageChance)
}

// addRun adds what came of the run that has just been made.
func (x *expander) addRun() {
	hitChance, damageChance := x.splitChance()
	switch lost, over := x.lifeLost(); {
	case over:
		x.addPending(outcome{damageChance, x.lossOf(lost)}, duelOver)
	case lost == [2]int{} && !x.healed():
		x.addMiss(miss{float64(hitChance * damageChance), x.currentMode()})
	default:
		x.addPending(outcome{damageChance, x.lossOf(lost)}, x.currentMode())
	}
}

// rewind goes back to before the dice. Only a fighter who is out leaves more to undo than the exchange.
func (x *expander) rewind(to *engine.Checkpoint) {
	somebodyFell := x.fight.Decided()
	x.fight.Attack.Rewind(to)
	if somebodyFell {
		x.fight.Recount()
	}
}

// currentMode returns the mode that the fight is in, which it adds if it is new.
func (x *expander) currentMode() modeID {
	x.fight.Mode(&x.mode)
	x.approximation.forget(x.fight.Cast, &x.mode)
	if len(x.index.all) == 0 || x.mode != *x.index.all[x.lastMode] {
		x.lastMode, _ = x.index.intern(&x.mode)
	}
	return x.lastMode
}

func (x *expander) addMiss(m miss) {
	for i := range x.misses {
		if x.misses[i].mode == m.mode {
			x.misses[i].chance += m.chance
			return
		}
	}
	x.misses = append(x.misses, m)
}

func (x *expander) addHit(h localHit) {
	for i := range x.hits {
		if x.hits[i].transition == h.transition {
			x.hits[i].chance += h.chance
			return
		}
	}
	x.hits = append(x.hits, h)
}

// addPending merges an outcome with an equal one among the last few, which is where the dice put them.
func (x *expander) addPending(o outcome, next modeID) {
	for i := len(x.pending) - 1; i >= max(len(x.pending)-64, 0); i-- {
		if known := &x.pending[i]; known.loss == o.loss && known.mode == next {
			known.chance += o.chance
			return
		}
	}
	x.pending = append(x.pending, pendingOutcome{o, next})
}

// flushPending turns the pending outcomes into a hit for each mode that they lead to.
// Those that end the duel can go with any mode, and go with the first.
func (x *expander) flushPending() {
	for len(x.pending) > 0 {
		next := duelOver
		others := x.pending[:0]
		x.outcomes = x.outcomes[:0]
		for _, p := range x.pending {
			if next == duelOver {
				next = p.mode
			}
			if p.mode == next || p.mode == duelOver {
				x.outcomes = append(x.outcomes, p.outcome)
			} else {
				others = append(others, p)
			}
		}
		damage, _ := x.internDistribution(x.outcomes)
		x.addHit(localHit{x.pendingChance, transition{damage, next}})
		x.pending = others
	}
}
