package planner

import (
	"context"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/sim"
	"example.com/riposte/internal/wits"
)

// trials plays a fight under many orders, and counts the work.
type trials struct {
	*arena.Encounter
	ctx   context.Context
	cache *wits.SharedCache
	o     Options
	scene *arena.Fight // as every trial begins, for asking questions

	players  []*player // by worker
	diceOf   []uint64  // by fighter: like fighters draw on one series
	diceUsed int       // how many sets of dice have been used up
	rounds   int       // after so many, a trial is given up

	work, played int64
}

// A player plays trials on one goroutine.
type player struct {
	*arena.Fight
	policy  *wits.Policy
	attacks []int // by series of dice, in this trial
}

// A trial is one fight to play, and then what came of it.
type trial struct {
	orders wits.Orders
	dice   int

	scores [2]float64 // for the sides that were asked about
	rounds int
	work   int64
}

// leastWork is what a trial counts as at least, as a small fight needs no more trials than a larger one.
const leastWork = 150_000

// mostRounds ends a trial of the pilot.
const mostRounds = 300

func newTrials(ctx context.Context, e *arena.Encounter, cache *wits.SharedCache, o Options) *trials {
	t := &trials{Encounter: e, ctx: ctx, cache: cache, o: o, scene: arena.NewFight(e), rounds: mostRounds}
	if o.From != nil {
		t.scene.Restore(o.From)
	}
	t.players = make([]*player, max(o.Workers, 1))
	t.diceOf = make([]uint64, len(e.Profiles))
	for _, group := range grouped(e, everybody(e)) {
		for _, who := range group {
			t.diceOf[who] = uint64(group[0])
			t.rounds = max(t.rounds, e.Profiles[who].Arrives+mostRounds)
		}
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
		longest = max(longest, batch[0].rounds)
	}
	t.rounds = min(t.rounds, 4*longest+30)
	return t.affordable(t.o.Work) >= 4*fewestBlocks
}

// affordable returns how many trials fit into some work.
func (t *trials) affordable(work int64) int { return int(work / (t.work/max(t.played, 1) + 1)) }

func (t *trials) newDice() int {
	t.diceUsed++
	return t.diceUsed
}

// playAll plays some trials on the workers, and scores them for up to two sides.
func (t *trials) playAll(batch []trial, sides ...*side) {
	sim.Each(t.ctx, len(batch), len(t.players), func(worker, i int) {
		if t.players[worker] == nil {
			t.players[worker] = t.newPlayer()
		}
		p := t.players[worker]
		t.play(p, &batch[i])
		for j, side := range sides {
			batch[i].scores[j] = worst
			if p.Decided() && !wasOverruled(p.Fight, side, batch[i].orders) {
				batch[i].scores[j] = score(p.Fight, side.number)
			}
		}
	})
	for i := range batch {
		t.work += max(batch[i].work, leastWork)
	}
	t.played += int64(len(batch))
}

func (t *trials) newPlayer() *player {
	f := arena.NewFight(t.Encounter)
	policy := wits.ByTactics(t.ctx, f, t.cache)
	if t.o.Work < Quick {
		policy.WithoutDuels() // solving them would take longer than the search
	}
	return &player{f, policy, make([]int, len(t.Profiles))}
}

// ownSeed is that of the planner's dice. Answers are reported on others.
const ownSeed = 0x706c616e << 32

func (t *trials) play(p *player, trial *trial) {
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
	clear(p.attacks)
	before, first, steps := p.work(0), f.Round, int64(0)
	for ; !f.Over() && f.Round-first < t.rounds; steps++ {
		if steps%256 == 255 && (t.ctx.Err() != nil || p.work(steps)-before > t.o.Work/16) {
			break
		}
		if f.Decide() {
			// A group's nth attack has the same dice under all orders, so that luck favors none of them.
			series := t.diceOf[f.Attack.A.Who]
			p.attacks[series]++
			f.Attack.Start(ownSeed+series<<20+uint64(p.attacks[series]), trial.dice)
			f.Roll()
		}
	}
	trial.work, trial.rounds = p.work(steps)-before, f.Round-first
}

// work leaves out what is worked out once and shared, as that depends on which worker came first.
func (p *player) work(steps int64) int64 { return sim.StepWork(p.Fight, steps) + p.policy.TurnWork() }
