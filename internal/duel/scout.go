package duel

import (
	"context"
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/odds"
)

// A sketch is one mode's steps, in the terms of the scouts who found them.
type sketch struct {
	steps  []sketchedStep
	bands  []int32 // as in a mode
	bandAt []uint16
}

type sketchedStep struct {
	answers []odds.Answer
	newPlan bool
	*roll
}

// A scout makes sketches, by running the turn loop.
// It is the policy of the fight that it runs, and serves one goroutine.
// It numbers modes and damage in its own way, so that several scouts can work at once.
type scout struct {
	odds.Tour
	fight   *combat.Fight
	dice    odds.Explorer
	region  region
	from    combat.State
	simpler *Simpler
	shared  *sharedRolls

	network
	index modeIndex
	rolling
	translation // for the explorer
}

func newScout(e *combat.Encounter, s *scale, simpler *Simpler, shared *sharedRolls) *scout {
	x := &scout{fight: combat.NewFight(e), simpler: simpler, shared: shared}
	x.region = region{scale: s, rough: simpler.Rough}
	x.network = newNetwork()
	x.dice.Limit = maxRuns / 10 // for one mode: a duel has many
	x.fight.Policy = x
	x.fight.X.Oracle, x.fight.X.Bands, x.fight.X.KeepsLosses = &x.dice, &x.region, true
	x.from = combat.State{Fighters: slices.Clone(x.fight.Fighters), Order: []int{0, 1}, Round: 2}
	for who := range x.from.Fighters {
		x.from.Fighters[who].HP, x.from.Fighters[who].Fate = combat.Endless, combat.Up
	}
	return x
}

// Begin implements [combat.Policy].
func (*scout) Begin(*combat.Fight) {}

// Plan implements [combat.Policy]. A duel asks for none.
func (*scout) Plan(*combat.Fight) *combat.Plan { return nil }

// draw finds a mode's steps in every band. It reuses the memory of the sketch's.
func (x *scout) draw(ctx context.Context, m *combat.Mode, s *sketch) error {
	*s = sketch{steps: s.steps[:0]}
	x.dice.Runs = 0
	x.from.Turn, x.from.Fighters[0].Status, x.from.Fighters[1].Status = m.Turn, m.Status[0], m.Status[1]
	// Only the next fighter matters to the turn loop, so modes are the same whoever struck first.
	x.from.Order[0], x.from.Order[1] = int(m.Turn.Actor), 1-int(m.Turn.Actor)
	if m.Turn.Undeclared == 1 {
		slices.Reverse(x.from.Order)
	}
	x.region.reset()
	for more := true; more; more = x.region.next() {
		if err := x.drawBand(ctx, m.Leader(), s); err != nil {
			return err
		}
	}
	return nil
}

func (x *scout) drawBand(ctx context.Context, leader int, s *sketch) error {
	x.Reset()
	for chooser := leader; chooser != combat.Nobody; chooser = x.Next() {
		r, err := x.step(ctx)
		if err != nil {
			return err
		}
		s.steps = append(s.steps, sketchedStep{slices.Clone(x.Answers), chooser == leader, r})
		if len(s.steps) > maxSteps {
			return tooLarge("one moment has more than the limit of %d ways to choose", maxSteps)
		}
	}
	if x.region.cells != nil && s.bandAt == nil {
		s.bandAt = make([]uint16, x.region.scale.cells())
	}
	for _, cell := range x.region.cells {
		s.bandAt[cell] = uint16(len(s.bands))
	}
	s.bands = append(s.bands, int32(len(s.steps)))
	return nil
}

// step makes the tour's choices, and returns what the dice then bring.
func (x *scout) step(ctx context.Context) (*roll, error) {
	f := x.fight
	f.Restore(&x.from)
	f.X.Losses = f.X.Losses[:0]
	rolls := f.Decide()
	if rolls && f.Phase != combat.Opening && x.carriesAny() {
		return x.sharedRoll(ctx)
	}
	return x.roll(ctx, rolls)
}
