package main

import (
	"cmp"
	"fmt"
	"math"
	"runtime"
	"slices"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/planner"
	"example.com/riposte/internal/wits"
)

// A rollout policy plays one side slowly: it tries each candidate turn, and plays the fight out sharply from there.
//
// What it gains over sharp play is the sum, over its turns, of what each one gains over the sharp turn in that state
// (the performance difference lemma). Each term is measured on fresh dice, which takes far fewer fights than counting wins.
type rollout struct {
	arena.Policy // sharp play, by both sides' plans
	side         int
	inner        *arena.Fight
	forced       forcedTurn
	dice         int

	gain float64 // in this fight
}

// forcedTurn plays one given turn, and then sharply.
type forcedTurn struct {
	arena.Policy
	plan *arena.Plan
}

func (p *forcedTurn) Plan(f *arena.Fight) *arena.Plan {
	plan := p.plan
	if plan == nil {
		return p.Policy.Plan(f)
	}
	p.plan = nil
	return plan
}

// A trialTurn is a candidate, with what it has gained over the sharp turn on each set of dice.
type trialTurn struct {
	plan  arena.Plan
	gains sample
}

// The rollouts of each stage, after which a third of the candidates go on, and those that measure the one that is taken.
var rolloutStages = []int{8, 24, 64}

const (
	measuringRollouts = 200
	rolloutRounds     = 200 // after so many, a fight is a draw
)

func (r *rollout) Plan(f *arena.Fight) *arena.Plan {
	sharp := kept(*r.Policy.Plan(f))
	if f.SideOf[f.Actor] != r.side {
		return &sharp
	}
	from, turns := f.Snapshot(), otherTurns(f, &sharp)
	for _, rollouts := range rolloutStages {
		r.try(from, &sharp, turns, rollouts)
		turns = slices.DeleteFunc(turns, func(t *trialTurn) bool { return t.gains.mean() <= 0 })
		slices.SortStableFunc(turns, func(a, b *trialTurn) int { return cmp.Compare(b.gains.mean(), a.gains.mean()) })
		turns = turns[:(len(turns)+2)/3]
	}
	if len(turns) == 0 || turns[0].gains.mean() < turns[0].gains.margin()*3/4 {
		return &sharp
	}
	taken := &trialTurn{plan: turns[0].plan}
	r.try(from, &sharp, []*trialTurn{taken}, measuringRollouts)
	r.gain += taken.gains.mean()
	if *verbose && taken.gains.mean() > 10 {
		fmt.Printf("    %+.0f in round %d: %s should %s, and not %s\n",
			taken.gains.mean(), f.Round, f.Profiles[f.Actor].Name, describe(f, &taken.plan), describe(f, &sharp))
	}
	return &taken.plan
}

// kept returns a copy of a plan that later ones leave alone.
func kept(p arena.Plan) arena.Plan {
	p.Path, p.Targets = slices.Clone(p.Path), slices.Clone(p.Targets)
	return p
}

// otherTurns returns the candidates that differ from the sharp turn, and from each other.
func otherTurns(f *arena.Fight, sharp *arena.Plan) (turns []*trialTurn) {
	seen := map[string]bool{describe(f, sharp): true}
	for plan := range f.Plans() {
		if plan.Kit == sharp.Kit {
			plan.Chosen = sharp.Chosen
		}
		if words := describe(f, &plan); !seen[words] {
			seen[words] = true
			turns = append(turns, &trialTurn{plan: kept(plan)})
		}
	}
	return turns
}

func describe(f *arena.Fight, p *arena.Plan) string {
	armed, target := f.Armed(p.Kit), "nobody"
	if p.Target() != arena.Nobody {
		target = f.Profiles[p.Target()].Name
	}
	verb := map[arena.Action]string{arena.NoAction: "go for", arena.Attack: "attack", arena.Charge: "charge", arena.Throw: "throw at"}
	if p.Action == arena.Use {
		verb[arena.Use] = "use " + f.ActionOf(&armed.Status, p.Using).Name + " on"
	}
	return fmt.Sprintf("%s %s (%s, stance %d, %d steps %v)",
		verb[p.Action], target, f.WeaponName(&armed.Status), p.Stance, p.Cells(), p.Path[max(len(p.Path)-1, 0):])
}

// try plays each turn and the sharp one on the same dice, so many times.
func (r *rollout) try(from *arena.State, sharp *arena.Plan, turns []*trialTurn, rollouts int) {
	for i := 0; i < rollouts && len(turns) > 0; i++ {
		r.dice++
		usual := r.playOut(from, sharp)
		for _, t := range turns {
			t.gains = append(t.gains, r.playOut(from, &t.plan)-usual)
		}
	}
}

// playOut returns the side's worth in points (G11), in one fight that goes on with a turn.
func (r *rollout) playOut(from *arena.State, plan *arena.Plan) float64 {
	f := r.inner
	f.Restore(from)
	f.Attack.Start(2, r.dice)
	r.forced.plan = plan
	for !f.Over() && f.Round < from.Round+rolloutRounds {
		f.Step()
	}
	var worth float64
	var down [2]float64
	for who := range f.Fighters {
		if f.Fighters[who].Fate == engine.Out {
			down[f.SideOf[who]] = 25
		}
	}
	if f.Winner() == r.side {
		worth = 100
	}
	return worth + down[1-r.side] - down[r.side]
}

// A sample is some measurements of one thing.
type sample []float64

func (s sample) mean() (mean float64) {
	for _, x := range s {
		mean += x / float64(len(s))
	}
	return mean
}

// margin returns half the width of the mean's 95% interval.
func (s sample) margin() float64 {
	mean, squares := s.mean(), 0.0
	for _, x := range s {
		squares += (x - mean) * (x - mean)
	}
	return 1.96 * math.Sqrt(squares/float64(max(len(s)-1, 1)*len(s)))
}

// rollouts measures what slow play gains over sharp play: once for each side of each fight.
func rollouts() {
	var gains sample
	for s, text := range eachSkirmish {
		e := must(checked(text).ForFight())
		cache := wits.NewSharedCache(e)
		o := planner.Options{Work: planner.Thorough, Workers: runtime.GOMAXPROCS(0), First: arena.Nobody}
		orders := planner.Find(ctx, e, cache, o).Orders
		for side, name := range skirmishSides {
			f := arena.NewFight(e)
			r := &rollout{Policy: wits.ByTactics(ctx, f, cache).Following(orders), side: side, inner: arena.NewFight(e)}
			r.forced.Policy = wits.ByTactics(ctx, r.inner, cache).Following(orders)
			f.Policy, r.inner.Policy = r, &r.forced
			f.Attack.Start(1, len(gains))
			f.RollOrder(arena.Nobody)
			for f.Start(); !f.Over() && f.Round < rolloutRounds; {
				f.Step()
			}
			gains = append(gains, r.gain)
			if *verbose {
				fmt.Printf("%-26s %-4s %+5.1f\n", s.name, name, r.gain)
			}
		}
	}
	work := fmt.Sprintf("rollouts over sharp play, mean of %d (95%%: ± %.1f)", len(gains), gains.margin())
	points(work, gains.mean(), "under 5")
}
