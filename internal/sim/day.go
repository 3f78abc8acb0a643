package sim

import (
	"context"
	"sync"
	"sync/atomic"

	"example.com/riposte/dice"
	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/team"
	"example.com/riposte/report"
)

// A DayFight is one fight of a day. The party are its first fighters, and its first side.
type DayFight struct {
	*arena.Encounter
	Options // the first fight's say how many trials to play, on how many workers
}

// A Day is some fights in a row, which a party fights with the wounds and the wear of those before.
type Day struct {
	Fights []DayFight
	Party  int       // how many they are
	Heal   dice.Expr // rolled for each survivor between fights
}

// A fightTally counts what happened in one fight of some trials. A team shares it as JSON.
type fightTally struct {
	Reached, Won, Stopped int
	HPStart, HPLost       int
	WithDead              int   // trials in which somebody has died so far
	Fallen                []int // trials, by how many have fallen so far
}

// Play plays the trials, each through all fights or up to the first that the party does not win.
// If ctx ends first, it reports those that were finished. It also returns how many fights reached the limit of rounds.
func (d Day) Play(ctx context.Context) (day *report.Day, stopped int) {
	var stop atomic.Bool
	defer context.AfterFunc(ctx, func() { stop.Store(true) })()
	o := d.Fights[0].Options
	tallies := make([]fightTally, len(d.Fights))
	play := func(from, to int) []fightTally { return d.playFrom(from, o.part(to-from, tallies[0].Reached), &stop) }
	team.Split(ctx, o.Trials, play, func(_ int, part []fightTally) { mergeEach(tallies, part) })
	for _, t := range tallies {
		stopped += t.Stopped
	}
	return d.report(tallies), stopped
}

// playFrom plays trials on the workers, from the one with some number.
func (d Day) playFrom(first int, o Options, stop *atomic.Bool) []fightTally {
	tallies := make([]fightTally, len(d.Fights))
	var merging sync.Mutex
	playTrials(&o, len(d.Fights[0].Profiles)*len(d.Fights), stop, func() (play func(int) bool, done func()) {
		p := d.newParty(stop)
		return func(trial int) bool { return p.play(first + trial) }, func() {
			merging.Lock()
			defer merging.Unlock()
			mergeEach(tallies, p.tallies)
		}
	})
	return tallies
}

func mergeEach(into, from []fightTally) {
	for i := range into {
		into[i].merge(&from[i])
	}
}

// A party plays the trials of one worker.
type party struct {
	Day
	players     []*player
	veterans    []engine.Veteran
	healingDice combat.Generator // rolls the dice between fights
	trial       []fightResult
	tallies     []fightTally
}

// A fightResult is what came of one fight of one trial.
type fightResult struct {
	won, stopped         bool
	anyDead              bool // so far
	hpStart, hpEnd, down int
}

func (d Day) newParty(stop *atomic.Bool) *party {
	p := &party{Day: d, veterans: make([]engine.Veteran, d.Party), tallies: make([]fightTally, len(d.Fights))}
	for i, fight := range d.Fights {
		fight.Seed = stream(fight.Seed, i)
		player := newPlayer(fight.Encounter, &fight.Options, stop)
		player.prepare = func(f *arena.Fight) { p.enter(f, i) }
		p.players = append(p.players, player)
	}
	return p
}

// A DayPlayer plays single trials of a day, on one goroutine.
type DayPlayer struct{ party *party }

// NewPlayer returns one, which plays until ctx ends.
func (d Day) NewPlayer(ctx context.Context) *DayPlayer {
	var stop atomic.Bool
	context.AfterFunc(ctx, func() { stop.Store(true) })
	p := d.newParty(&stop)
	for _, player := range p.players {
		player.memo = nil // the steps that it saves depend on the trials before
	}
	return &DayPlayer{p}
}

// Play plays a trial, and reports whether the party won all its fights, and whether any of them is down at the end.
func (p *DayPlayer) Play(trial int) (won, anyDown bool) {
	if !p.party.play(trial) {
		return false, false
	}
	last := p.party.trial[len(p.party.trial)-1]
	return last.won, last.down > 0
}

// StepWork returns that of all trials so far: see [StepWork].
func (p *DayPlayer) StepWork() (work int64) {
	for _, player := range p.party.players {
		work += StepWork(player.Fight, player.steps)
	}
	return work
}

// stream returns the seed of one of several independent series of trials. The first is the seed itself.
func stream(seed uint64, n int) uint64 { return seed + uint64(n)<<48 }

// enter brings the party into a fight that has been reset.
func (p *party) enter(f *arena.Fight, number int) {
	if number > 0 {
		for who := range p.veterans {
			f.Return(&f.Fighters[who].Fighter, &p.veterans[who], p.Heal.Roll(&p.healingDice))
		}
		f.Recount()
	}
	hp, _ := p.condition(f)
	p.trial = append(p.trial, fightResult{hpStart: hp})
}

// condition returns the hit points of those of the party who have not fallen, and how many have.
func (p *party) condition(f *arena.Fight) (hp, down int) {
	for who := range p.veterans {
		if fighter := &f.Fighters[who]; fighter.Fate == engine.Out {
			down++
		} else {
			hp += max(fighter.HP, 0)
		}
	}
	return hp, down
}

// hasLostOne reports whether a fight has killed one of those of the party who came to it (A8).
func (p *party) hasLostOne(f *arena.Fight) bool {
	for who := range p.veterans {
		if p.veterans[who].Fate != engine.Out && f.IsDead(&f.Fighters[who].Fighter) {
			return true
		}
	}
	return false
}

// play plays one trial, and reports whether it got to the end.
func (p *party) play(trial int) bool {
	p.trial = p.trial[:0]
	p.healingDice.Start(stream(p.Fights[0].Seed, len(p.Fights)), trial)
	clear(p.veterans)
	anyDead := false
	for i, f := range p.players {
		if !f.play(trial) {
			return false
		}
		result := &p.trial[i]
		result.hpEnd, result.down = p.condition(f.Fight)
		anyDead = anyDead || p.hasLostOne(f.Fight)
		result.anyDead = anyDead
		result.won, result.stopped = f.Winner() == f.SideOf[0], !f.Over()
		if !result.won {
			break
		}
		for who := range p.veterans {
			p.veterans[who] = f.Veteran(&f.Fighters[who].Fighter)
		}
	}
	for i := range p.tallies {
		last := min(i, len(p.trial)-1)
		p.tallies[i].Fallen = count(p.tallies[i].Fallen, p.trial[last].down, 1)
		if p.trial[last].anyDead {
			p.tallies[i].WithDead++
		}
		if i == last {
			p.tallies[i].add(p.trial[i])
		}
	}
	return true
}

func (t *fightTally) add(r fightResult) {
	t.Reached++
	t.HPStart += r.hpStart
	t.HPLost += r.hpStart - r.hpEnd
	if r.won {
		t.Won++
	}
	if r.stopped {
		t.Stopped++
	}
}

func (t *fightTally) merge(other *fightTally) {
	t.Reached += other.Reached
	t.Won += other.Won
	t.Stopped += other.Stopped
	t.WithDead += other.WithDead
	t.HPStart += other.HPStart
	t.HPLost += other.HPLost
	for down, trials := range other.Fallen {
		t.Fallen = count(t.Fallen, down, trials)
	}
}

func (d Day) report(tallies []fightTally) *report.Day {
	first := d.Fights[0]
	day := &report.Day{Side: first.Sides[first.SideOf[0]], Trials: tallies[0].Reached, Seed: first.Seed}
	day.Interrupted = day.Trials < first.Trials
	if day.Trials == 0 {
		return day
	}
	full := 0
	for _, p := range first.Profiles[:d.Party] {
		full += p.FullHP
	}
	ratio := func(part, whole int) float64 { return float64(part) / float64(whole) }
	for i, t := range tallies {
		fight := report.DayFight{Survive: ratio(t.Won, day.Trials), Fallen: *distribution(t.Fallen)}
		fight.Interval = wilson(t.Won, day.Trials)
		fight.AnyDown = ratio(day.Trials-t.Fallen[0], day.Trials)
		fight.AnyDead = ratio(t.WithDead, day.Trials)
		if t.Reached > 0 {
			fight.Win = new(ratio(t.Won, t.Reached))
			fight.HPStart, fight.HPLost = new(ratio(t.HPStart, t.Reached*full)), new(ratio(t.HPLost, t.Reached*full))
		}
		day.Fights = append(day.Fights, fight)
		day.Survive = fight.Survive
		day.Interval = fight.Interval
		if t.Reached > 0 && *fight.HPLost > *day.Fights[day.Worst].HPLost {
			day.Worst = i
		}
	}
	return day
}
