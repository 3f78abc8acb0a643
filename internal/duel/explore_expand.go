package duel

import (
	"context"
	"fmt"
	"slices"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/odds"
)

// An expansion is a [mode] whose steps are not yet merged into the graph.
type expansion struct {
	steps      []expandedStep
	bandEnds   []int32
	bandByCell []uint16
	bandRuns   int // what finding the bands took, as a number of runs
}

type expandedStep struct {
	answers     []odds.Answer
	startsGroup bool
	roll        *roll
}

// An expander finds a mode's steps by running the turn loop. It serves one goroutine.
// It gives modes and damage local indexes, so that several expanders can work without a lock.
type expander struct {
	odds.Combinations               // makes every choice in turn
	dice              odds.Explorer // rolls every result in turn
	band              bandSplitter  // answers what the rules ask about hit points
	fight             *arena.Fight
	from              arena.State // the mode that is being expanded
	approximation     *Approximation
	cache             *rollCache

	runs, runLimit int // of the mode, with those of cached rolls

	damageSet
	index    modeIndex
	graphIDs graphIDs // only the explorer touches these
	rollBuffers
	pauseBuffers
	joinBuffers
}

func newExpander(e *arena.Encounter, scale *lifeScale, approximation *Approximation, cache *rollCache) *expander {
	x := &expander{fight: arena.NewFight(e), approximation: approximation, cache: cache, damageSet: newDamageSet()}
	x.band = bandSplitter{lifeScale: scale, ignoreExactHP: approximation.IgnoreExactHP}
	x.fight.Policy = x
	x.fight.Attack.Oracle = &x.dice
	x.fight.Attack.HPOracle = &x.band
	x.fight.Attack.KeepsLosses = true
	if e.HasReactions() {
		x.pauseIDs = map[string]modeID{}
		x.fight.Attack.Spy = x.noteCut
		x.fight.Attack.Watched = []*combat.Die{&x.checks()[0].Die, &x.checks()[1].Die}
	}
	x.fight.Attack.RerollWatcher, x.joins = x, map[joinKey]results{}
	// With endless hit points nobody falls, so one run tells the damage for every cell.
	x.from = arena.State{Fighters: slices.Clone(x.fight.Fighters), Order: []int{0, 1}, Round: 2}
	for who := range x.from.Fighters {
		x.from.Fighters[who].HP = engine.Endless
		x.from.Fighters[who].Fate = engine.Up
	}
	return x
}

// runCost returns for how many runs of a plain attack one of this duel's counts.
func (x *expander) runCost() int {
	const withPauses = 8 // it takes four times as long, and leaves far more to merge and to keep
	if x.fight.HasReactions() {
		return withPauses * x.fight.AttackCost()
	}
	return x.fight.AttackCost()
}

// BeforeStep implements [arena.Policy].
func (*expander) BeforeStep(*arena.Fight) {}

// Plan implements [arena.Policy]. A duel asks for none.
func (*expander) Plan(*arena.Fight) *arena.Plan { return nil }

// expand finds a mode's steps in every band. It reuses the memory of the result.
func (x *expander) expand(ctx context.Context, m *arena.Mode, result *expansion) error {
	*result = expansion{steps: result.steps[:0]}
	x.runs, x.band.work = 0, 0
	x.dice.Limit = max(x.runLimit/x.runCost(), 1)
	x.from.Turn = m.Turn
	for who := range m.Status {
		x.from.Fighters[who].Status = m.Status[who]
	}
	// Only the next fighter matters to the turn loop, so modes are the same whoever struck first.
	x.from.Order[0], x.from.Order[1] = m.Turn.Actor, 1-m.Turn.Actor
	if m.Turn.Undeclared == 1 {
		slices.Reverse(x.from.Order)
	}
	x.band.reset()
	for more := true; more; more = x.band.next() {
		if err := x.expandBand(ctx, m.Leader(), result); err != nil {
			return err
		}
	}
	result.bandRuns = x.band.runs()
	return nil
}

func (x *expander) expandBand(ctx context.Context, leader int, result *expansion) error {
	x.Combinations.Reset()
	for chooser := leader; chooser != arena.Nobody; chooser = x.Combinations.Next() {
		r, err := x.runStep(ctx)
		if err != nil {
			return err
		}
		s := expandedStep{answers: slices.Clone(x.Answers), startsGroup: chooser == leader, roll: r}
		result.steps = append(result.steps, s)
		x.runs += r.runs
		if err := x.checkLimits(result); err != nil {
			return err
		}
	}
	if x.band.members != nil && result.bandByCell == nil {
		result.bandByCell = make([]uint16, x.band.cells())
	}
	for _, cell := range x.band.members {
		result.bandByCell[cell] = uint16(len(result.bandEnds))
	}
	result.bandEnds = append(result.bandEnds, int32(len(result.steps)))
	return nil
}

// checkLimits refuses a mode that takes too much work. Only one with several bands may take less in a simpler duel.
func (x *expander) checkLimits(so *expansion) error {
	hasBands := x.band.members != nil
	switch {
	case len(so.steps) <= maxSteps && x.runs+x.band.runs() <= x.runLimit:
		return nil
	case hasBands:
		return tooLarge("one moment differs in too many ways between hit points")
	}
	return fmt.Errorf("one moment has %w: the limit is %d ways to choose, and %d million for the dice to fall",
		odds.ErrTooMany, maxSteps, maxModeRuns/million)
}

// runStep makes the present combination of choices, and returns what the dice then bring.
func (x *expander) runStep(ctx context.Context) (*roll, error) {
	f := x.fight
	f.Restore(&x.from)
	f.Attack.Losses = f.Attack.Losses[:0]
	hasDice := f.Decide()
	if hasDice && f.Phase != arena.Opening && f.Attack.Action == 0 && x.carriesAny() {
		return x.cachedRoll(ctx)
	}
	return x.roll(ctx, hasDice)
}
