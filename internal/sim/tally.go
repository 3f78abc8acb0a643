package sim

import (
	"math"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/report"
)

// A tally counts what happened in some trials. A team shares it as JSON.
type tally struct {
	Trials, Stopped int
	Attacks         int64
	Wins            []int
	Rounds          []int   // wins, by the round in which they came
	Fallen          [][]int // trials, by side and by how many of it fell
	WithDead        []int   // trials in which somebody died, by side
	Fighters        []fighterSums
	down, dead      []int `json:"-"` // by side, in the trial being added
}

// fighterSums holds what one fighter did and suffered, over all trials.
type fighterSums [8]int

const (
	down = iota
	dead
	fled
	dealt
	taken
	left
	weaponBroken
	shieldBroken
)

func newTally(e *arena.Encounter) *tally {
	sides := len(e.Sides)
	return &tally{
		Wins:     make([]int, sides),
		down:     make([]int, sides),
		dead:     make([]int, sides),
		WithDead: make([]int, sides),
		Fallen:   make([][]int, sides),
		Fighters: make([]fighterSums, len(e.Profiles)),
	}
}

// count adds n at an index, and grows the counts as far as that.
func count(counts []int, index, n int) []int {
	for len(counts) <= index {
		counts = append(counts, 0)
	}
	counts[index] += n
	return counts
}

func (t *tally) add(f *arena.Fight, start []arena.Fighter) {
	t.Trials++
	t.Attacks += f.Resolved
	if winner := f.Winner(); winner != arena.Nobody {
		t.Wins[winner]++
		t.Rounds = count(t.Rounds, f.Round, 1)
	} else if !f.Over() {
		t.Stopped++
	}
	clear(t.down)
	clear(t.dead)
	for who := range f.Fighters {
		end, sums := &f.Fighters[who], &t.Fighters[who]
		sums[dealt] += end.Dealt - start[who].Dealt
		sums[taken] += start[who].HP - end.HP
		if end.Fate != engine.Out {
			sums[left] += end.HP
		}
		switch end.Fate {
		case engine.Out:
			sums[down]++
			t.down[f.SideOf[who]]++
		case engine.Fled:
			sums[fled]++
		}
		if f.IsDead(&end.Fighter) {
			sums[dead]++
			t.dead[f.SideOf[who]]++
		}
		if end.Is(combat.WeaponBroken) && !start[who].Is(combat.WeaponBroken) {
			sums[weaponBroken]++
		}
		if end.Is(combat.ShieldBroken) && !start[who].Is(combat.ShieldBroken) {
			sums[shieldBroken]++
		}
	}
	for side, n := range t.down {
		t.Fallen[side] = count(t.Fallen[side], n, 1)
		t.WithDead[side] += min(t.dead[side], 1)
	}
}

func (t *tally) merge(other *tally) {
	t.Trials = t.Trials + other.Trials
	t.Stopped = t.Stopped + other.Stopped
	t.Attacks = t.Attacks + other.Attacks
	merge := func(into, from []int) []int {
		for i, n := range from {
			into = count(into, i, n)
		}
		return into
	}
	t.Wins, t.Rounds = merge(t.Wins, other.Wins), merge(t.Rounds, other.Rounds)
	merge(t.WithDead, other.WithDead)
	for side := range t.Fallen {
		t.Fallen[side] = merge(t.Fallen[side], other.Fallen[side])
	}
	for who := range t.Fighters {
		merge(t.Fighters[who][:], other.Fighters[who][:])
	}
}

func (t *tally) report(e *arena.Encounter) *report.Outcome {
	o := &report.Outcome{Method: report.Simulated, Trials: t.Trials, Attacks: t.Attacks, Stopped: t.Stopped}
	if t.Trials == 0 { // it was stopped at once, and has sides all the same
		for _, side := range e.Sides {
			o.Sides = append(o.Sides, report.Side{Side: side})
		}
		return o
	}
	mean := func(n int) float64 { return float64(n) / float64(t.Trials) }
	draws := t.Trials
	for side, wins := range t.Wins {
		draws -= wins
		fared := report.Side{Side: e.Sides[side], Win: mean(wins), Interval: wilson(wins, t.Trials)}
		fared.Fallen, fared.AnyDown = distribution(t.Fallen[side]), new(mean(t.Trials-t.Fallen[side][0]))
		fared.AnyDead = new(mean(t.WithDead[side]))
		fared.HPLeft = new(t.shareLeft(e, side))
		o.Sides = append(o.Sides, fared)
	}
	for side, wins := range t.Wins {
		o.Sides[side].Score = mean(2*wins+draws) / 2
	}
	o.Draw = mean(draws)
	if draws < t.Trials {
		rounds := distribution(t.Rounds)
		o.Rounds = report.Rounds{Mean: &rounds.Mean.Float, Chances: rounds.Chances}
	}
	for who, f := range t.Fighters {
		o.Fighters = append(o.Fighters, report.Fortune{
			Name: e.Profiles[who].Name, Side: e.Sides[e.SideOf[who]],
			Down: mean(f[down]), Dead: mean(f[dead]), Fled: mean(f[fled]),
			Dealt: mean(f[dealt]), Taken: mean(f[taken]), HPLeft: mean(f[left]),
			WeaponBroken: mean(f[weaponBroken]), ShieldBroken: mean(f[shieldBroken]),
		})
	}
	return o
}

// shareLeft returns the share of a side's full hit points that it has at the end.
func (t *tally) shareLeft(e *arena.Encounter, side int) float64 {
	has, full := 0, 0
	for who, f := range t.Fighters {
		if e.SideOf[who] == side {
			has, full = has+f[left], full+e.Profiles[who].FullHP
		}
	}
	return max(float64(has), 0) / float64(full) / float64(t.Trials)
}

func distribution(counts []int) *report.Distribution {
	all, sum := 0, 0
	for value, n := range counts {
		all, sum = all+n, sum+value*n
	}
	d := &report.Distribution{Mean: report.Number{Float: float64(sum) / float64(all)}, Chances: report.Chances{}}
	for value, n := range counts {
		if n > 0 {
			d.Chances[value] = report.Number{Float: float64(n) / float64(all)}
		}
	}
	return d
}

// trialsFor returns how many trials bring each side's interval within a margin, if their shares stay as they are.
func (t *tally) trialsFor(margin float64) int {
	const step = 100
	trials := t.Trials
	for _, wins := range t.Wins {
		share := float64(wins) / float64(t.Trials)
		isWide := func(interval []float64) bool { return max(share-interval[0], interval[1]-share) > margin }
		for isWide(wilson(int(math.Round(share*float64(trials))), trials)) {
			trials += step
		}
	}
	return trials
}

// wilson returns the 95% Wilson score interval of a share.
func wilson(hits, trials int) []float64 {
	const z = 1.959963984540054
	n := float64(trials)
	p := float64(hits) / n
	center, half := p+z*z/(2*n), z*math.Sqrt(p*(1-p)/n+z*z/(4*n*n))
	scale := 1 + z*z/n
	return []float64{min(max((center-half)/scale, 0), p), max(min((center+half)/scale, 1), p)}
}
