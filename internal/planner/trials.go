package planner

import (
	"context"
	"slices"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/sim"
	"example.com/riposte/internal/wits"
)

// trials plays one fight under many orders.
type trials struct {
	*arena.Encounter
	experimenter
	cache *wits.SharedCache
	o     Options
	scene *arena.Fight // as every trial begins, for asking questions

	players []*player // by worker
	rounds  int       // after so many, a trial is given up
}

// A player plays trials on one goroutine.
type player struct {
	*arena.Fight
	policy *wits.Policy
	series *sim.Series // so that luck favors no orders
}

// mostRounds ends a trial of the pilot.
const mostRounds = 300

func newTrials(ctx context.Context, e *arena.Encounter, cache *wits.SharedCache, o Options) *trials {
	t := &trials{Encounter: e, cache: cache, o: o, scene: arena.NewFight(e), rounds: mostRounds}
	if o.From != nil {
		t.scene.Restore(o.From)
	}
	t.players = make([]*player, max(o.Workers, 1))
	t.experimenter = experimenter{ctx: ctx, workers: len(t.players), isThorough: o.Work >= Thorough, play: t.playAndScore}
	for _, p := range e.Profiles {
		t.rounds = max(t.rounds, p.Arrives+mostRounds)
	}
	return t
}

// pilot plays a few trials, to see how long they take. It reports whether the work is enough for a search.
func (t *trials) pilot(orders wits.Orders) bool {
	const most = 8
	longest := 0
	for t.played < most && t.work < t.o.Work/64 {
		batch := []trial{{orders: orders, dice: t.newDice()}}
		t.playAll(batch)
		longest = max(longest, batch[0].Rounds)
	}
	t.rounds = min(t.rounds, 4*longest+30)
	return t.affordable(t.o.Work) >= 4*fewestBlocks
}

// isOneSided plays some trials, if they take little of the work, and reports whether one side wins all of them or nearly.
func (t *trials) isOneSided(orders wits.Orders) bool {
	const trials, upsets = 48, 1
	if t.affordable(t.o.Work/16) < trials {
		return false
	}
	batch := make([]trial, trials)
	for i := range batch {
		batch[i] = trial{orders: orders, dice: t.newDice()}
	}
	t.playAll(batch)
	wins := make([]int, len(t.Sides))
	for _, played := range batch {
		if played.Winner != arena.Nobody {
			wins[played.Winner]++
		}
	}
	return slices.Max(wins) >= trials-upsets
}

// playAndScore is how the experimenter has a trial played.
func (t *trials) playAndScore(worker int, trial *trial, sides []*side) {
	if t.players[worker] == nil {
		t.players[worker] = t.newPlayer()
	}
	p := t.players[worker]
	t.playOut(p, trial)
	for i, side := range sides {
		trial.Scores[i] = worst
		if p.Decided() && !wasOverruled(p.Fight, side, trial.orders) {
			trial.Scores[i] = score(p.Fight, side.number)
		}
		if wasShotAtPost(p.Fight, side, trial.orders) {
			trial.Scores[i] -= shotAtPostCost
		}
	}
}

func (t *trials) newPlayer() *player {
	f := arena.NewFight(t.Encounter)
	policy := wits.ByTactics(t.ctx, f, t.cache)
	if t.o.Work < Quick {
		policy.WithoutDuels() // solving them would take longer than the search
	}
	return &player{f, policy, sim.NewSeries(t.Encounter)}
}

// ownSeed is that of the planner's dice. Answers are reported on others.
const ownSeed = 0x706c616e << 32

func (t *trials) playOut(p *player, trial *trial) {
	f := p.Fight
	f.Policy = p.policy.Following(trial.orders)
	f.Attack.Start(ownSeed, trial.dice)
	if t.o.From != nil {
		f.Restore(t.o.From)
	} else {
		f.Reset()
		f.RollOrder(t.o.First)
		f.Start()
	}
	p.series.Start(ownSeed, trial.dice)
	before, first, steps := p.work(0), f.Round, int64(0)
	for ; !f.Over() && f.Round-first < t.rounds; steps++ {
		if steps%256 == 255 && (t.ctx.Err() != nil || p.work(steps)-before > t.o.Work/16) {
			break
		}
		p.series.Step(f)
	}
	trial.Work = p.work(steps) - before
	trial.Rounds = f.Round - first
	trial.Winner = f.Winner()
}

// work leaves out what is worked out once and shared, as that depends on which worker came first.
// With actions and their marks there is so much of that, that it counts as two fifths more.
func (p *player) work(steps int64) int64 {
	work := sim.StepWork(p.Fight, steps) + p.policy.TurnWork()
	if p.HasActions() {
		return work * 7 / 5
	}
	return work
}
