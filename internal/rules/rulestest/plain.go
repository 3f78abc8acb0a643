package rulestest

import (
	"math"
	"slices"
	"testing"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/odds"
)

// PlainAdvantage solves a duel in the slowest and plainest way: it lists every whole state, hit points
// and all, and runs value iteration on them, discounting each step. It returns A's chance to win minus B's.
func PlainAdvantage(t *testing.T, e *arena.Encounter, discount float64) float64 {
	advantage, _ := PlainAdvantageWithin(t, e, discount, math.MaxInt)
	return advantage
}

// PlainAdvantageWithin is [PlainAdvantage], but gives up on a duel whose steps have more than so many outcomes in all.
func PlainAdvantageWithin(
	t *testing.T, e *arena.Encounter, discount float64, outcomes int,
) (advantage float64, solved bool) {
	p := &plain{t: t, fight: arena.NewFight(e), index: map[wholeState]int{}}
	p.fight.Policy = p
	p.fight.Attack.Oracle = &p.dice
	p.fight.Attack.Spy = p.noteQuestion
	p.fight.Attack.Watched = p.shownDice()
	p.dice.Limit = outcomes
	start := p.outcomes(func() {
		p.fight.Reset()
		p.fight.RollOrder(arena.Nobody)
		p.fight.Start()
	})
	var games []game // by state
	for i := 0; i < len(p.states); i++ {
		if i > 0 && p.dice.Runs/i*len(p.states) > outcomes { // at the rate so far
			return 0, false
		}
		games = append(games, p.choices(p.states[i]))
		if p.gaveUp {
			return 0, false
		}
	}
	values := make([]float64, len(games))
	// With a discount, the error that is left is at most the last change over 1 - discount.
	enough := max(1e-13, 1e-5*(1-discount))
	for change := 1.0; change > enough; {
		change = 0
		for i, g := range slices.Backward(games) {
			value := g.value(leader(p.states[i]), values, discount)
			change = max(change, math.Abs(value-values[i]))
			values[i] = value
		}
	}
	return worth(start, values, discount), true
}

// A game holds the outcomes of one state's step, by the leader's plan and the reply.
type game [][][]outcome

// value returns A's advantage when the leader takes the plan that does best against the best reply.
// It runs on one goroutine, millions of times, so it and worth are spared the race detector.
//
//go:norace
//go:nocheckptr
func (g game) value(leader int, values []float64, discount float64) float64 {
	sign, best := float64(1-2*leader), math.Inf(-1)
	for _, replies := range g {
		worst := math.Inf(1)
		for _, outcomes := range replies {
			worst = min(worst, sign*worth(outcomes, values, discount))
		}
		best = max(best, worst)
	}
	return sign * best
}

//go:norace
//go:nocheckptr
func worth(outcomes []outcome, values []float64, discount float64) (sum float64) {
	for _, o := range outcomes {
		if o.fork != nil {
			sum += o.chance * o.fork.value(values, discount)
			continue
		}
		sum += o.chance * o.payoff
		if o.state >= 0 {
			sum += o.chance * discount * values[o.state]
		}
	}
	return sum
}

type wholeState struct {
	status [2]combat.Status
	hp     [2]int
	turn   arena.Turn
	first  int
}

type outcome struct {
	chance, payoff float64
	state          int   // or -1, if the duel is over
	fork           *fork // in place of those, if somebody now chooses
}

type plain struct {
	t      *testing.T
	fight  *arena.Fight
	dice   notedDice
	index  map[wholeState]int
	states []*arena.State
	gaveUp bool
	odds.Combinations
	forks
}

func (*plain) BeforeStep(*arena.Fight)       {}
func (*plain) Plan(*arena.Fight) *arena.Plan { return nil }

func leader(s *arena.State) int { return (&arena.Mode{Turn: s.Turn}).Leader() }

func (p *plain) choices(s *arena.State) (g game) {
	p.Reset()
	for who := leader(s); who != arena.Nobody; who = p.Next() {
		if who == leader(s) {
			g = append(g, nil)
		}
		g[len(g)-1] = append(g[len(g)-1], p.outcomes(func() {
			p.Answers = p.Answers[:0]
			p.fight.Restore(s)
			p.fight.Step()
		}))
	}
	return g
}

// outcomes returns all that can come of playing something.
func (p *plain) outcomes(play func()) (all []outcome) {
	for again := true; again && !p.gaveUp; again = p.asked != p.told && len(p.byPast) > 0 {
		all, p.byPast, p.told = nil, map[string]*fork{}, p.asked
		err := p.dice.Each(p.t.Context(), func() {
			p.dice.past, p.into, p.chanceSoFar = p.dice.past[:0], &all, 1
			play()
			p.addOutcome()
		})
		if p.gaveUp = odds.TooLarge(err); err != nil && !p.gaveUp {
			p.t.Fatal(err)
		}
	}
	return all
}

// addOutcome adds the end of the run that has just been made.
func (p *plain) addOutcome() {
	o := outcome{state: p.here(), chance: p.dice.chance() / p.chanceSoFar}
	if p.fight.Winner() != arena.Nobody {
		o.payoff = float64(1 - 2*p.fight.Winner())
	}
	isLike := func(other outcome) bool {
		return other.fork == nil && other.state == o.state && other.payoff == o.payoff
	}
	if i := slices.IndexFunc(*p.into, isLike); i >= 0 {
		(*p.into)[i].chance += o.chance
	} else {
		*p.into = append(*p.into, o)
	}
}

func (p *plain) here() int {
	f := p.fight
	if f.Over() {
		return -1
	}
	a, b := f.Fighters[0], f.Fighters[1]
	key := wholeState{[2]combat.Status{a.Status, b.Status}, [2]int{a.HP, b.HP}, f.Turn, f.Order[0]}
	if _, known := p.index[key]; !known {
		s := f.State
		s.Fighters, s.Order = slices.Clone(s.Fighters), slices.Clone(s.Order)
		p.index[key] = len(p.states)
		p.states = append(p.states, &s)
	}
	return p.index[key]
}
