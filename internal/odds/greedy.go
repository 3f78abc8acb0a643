package odds

import (
	"cmp"
	"context"
	"math"
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
)

// Tie is the difference below which two means count as equal.
const Tie = 1e-10

// maxRemembered keeps a Greedy's memory flat, however long it is used.
const maxRemembered = 100_000

// Once an option has more than maxWeighed outcomes, it and the other options of that moment are sampled.
const (
	maxWeighed = 200_000
	samples    = 4000
)

// Greedy is the [engine.Chooser] that takes what is best for this one attack, by mean damage minus
// mean counter, against a foe who does the same (G6). It serves one goroutine.
type Greedy struct {
	// Traits lets it make traits' choices too. Otherwise they are 0.
	Traits bool
	// Without makes it quicker and rougher: it chooses as if these were forgotten.
	Without combat.Counters
	// Shared, if not nil, has what others have worked out for the same encounter and the same Traits.
	Shared *Memory
	// Strict makes it fail where it would sample, for an answer that must be exact.
	Strict bool

	ctx      context.Context
	known    map[moment]*verdict
	asked    moment
	err      error
	explorer Explorer
	sandbox  engine.Sandbox
	search   search
	striker  *Greedy // for the strikes within an attack that is being weighed
}

// Means sums up an attack in which both choose greedily.
type Means struct {
	Damage, Counter float64
	Harm            float64 // the chance of any damage
}

// Net returns what the attacker wants high, and the defender low.
func (m Means) Net() float64 { return m.Damage - m.Counter }

// A moment is all that a choice can depend on, but for hit points. It has no padding, which hashes faster.
type moment struct {
	a, d             combat.Status
	around           combat.Circumstances
	who              [2]int16 // if names matter
	offense, defense int16
	kind             combat.Kind
	ofDefender       bool
}

// A verdict is the answer at one moment, for some range of hit points.
type verdict struct {
	Means
	choice combat.Choice
	holds  span
	next   *verdict // for other hit points
}

// NewGreedy returns the chooser. Once ctx is done, its answers mean nothing.
func NewGreedy(ctx context.Context) *Greedy {
	return &Greedy{ctx: ctx, known: map[moment]*verdict{}}
}

// Err returns why a choice could not be worked out, if one could not.
func (g *Greedy) Err() error { return g.err }

// Choose implements [engine.Chooser].
func (g *Greedy) Choose(x *engine.Attack, q engine.Question) combat.Choice {
	switch {
	case q.Kind == combat.Stance:
		return x.UsualStance()
	case q.Kind >= combat.FirstTrait && (!g.Traits || x.IsForTheTurn(q)):
		return q.Options[0]
	}
	choice := g.verdict(x, q.Kind, q.Who == x.D.Who).choice
	if g.Without != nil && !slices.Contains(q.Options, choice) {
		return q.Options[0]
	}
	return choice
}

// Weigh returns the means of an attack that is prepared, and not yet decided.
func (g *Greedy) Weigh(x *engine.Attack) Means { return g.verdict(x, combat.Offense, false).Means }

func (g *Greedy) verdict(x *engine.Attack, kind combat.Kind, ofDefender bool) *verdict {
	g.note(x, kind, ofDefender)
	hp := x.HitPoints()
	first := g.known[g.asked]
	for v := first; v != nil; v = v.next {
		if v.holds.covers(hp) {
			return v
		}
	}
	if len(g.known) >= maxRemembered {
		clear(g.known)
	}
	v := g.Shared.recall(&g.asked, hp)
	if v == nil {
		if v = g.work(x, hp); g.err == nil {
			g.Shared.keep(&g.asked, *v)
		}
	}
	v.next = first
	g.known[g.asked] = v
	return v
}

// note writes down the moment of a question.
func (g *Greedy) note(x *engine.Attack, kind combat.Kind, ofDefender bool) {
	m, e := &g.asked, x.Cast()
	m.a, m.d = *x.A.Status, *x.D.Status
	e.ClearUnread(&m.a, &m.d)
	if g.Without != nil {
		e.Forget(&m.a, g.Without)
		e.Forget(&m.d, g.Without)
	}
	if e.NamesMatter {
		m.who = [2]int16{int16(x.A.Who), int16(x.D.Who)}
	}
	m.kind, m.ofDefender = kind, ofDefender
	m.offense, m.defense = 0, 0
	if kind != combat.Offense {
		m.offense = int16(x.Offense)
	}
	if ofDefender && kind != combat.Defense {
		m.defense = int16(x.Defense)
	}
	m.around = x.Circumstances
	e.ClearUnreadCircumstances(&m.around, &m.a)
}

// work tries all of the choices that are still to be made: the attacker's, and the defender's replies to each.
func (g *Greedy) work(x *engine.Attack, hp [2]int) *verdict {
	b, s := &g.sandbox, &g.search
	s.begin(g, x, hp)
	b.Copy(x)
	b.HPOracle = &s.oracle
	b.Fighters[0].Status, b.Fighters[1].Status = g.asked.a, g.asked.d
	b.Fighters[0].HP, b.Fighters[1].HP = engine.Endless, engine.Endless
	start := b.SandboxState
	g.explorer.err = nil
	if !g.Strict {
		g.explorer.Limit = maxWeighed
	}

	best := &verdict{Means: Means{Damage: math.Inf(-1)}}
	reply := verdict{Means: Means{Damage: math.Inf(1)}}
	for {
		b.SandboxState = start
		b.AimNext()
		b.ChooseOffense(s)
		b.ChooseDefense(s)
		tried := verdict{choice: s.first(), Means: g.mean()}
		if tried.Net() < reply.Net()-Tie {
			reply = tried
		}
		who := s.tour.Next()
		if who == x.D.Who {
			continue
		}
		if reply.Net() > best.Net()+Tie {
			*best = reply
		}
		if who == engine.Nobody || g.err != nil {
			best.holds = s.oracle.holds
			return best
		}
		reply.Damage = math.Inf(1)
	}
}

// mean rolls the sandbox's attack, which has been decided, in every way,
// or in a fixed sample of ways if there are too many.
func (g *Greedy) mean() (m Means) {
	b, turn := &g.sandbox, g.sandbox.Progress
	if g.striker == nil && b.Cast().Strikes {
		g.striker = NewGreedy(g.ctx)
	}
	var decided engine.Checkpoint
	b.Save(&decided)
	roll := func() combat.Outcome {
		b.Rewind(&decided)
		b.Progress = turn
		return b.ResolveWhole(g.striker)
	}
	b.Oracle, g.explorer.Runs = &g.explorer, 0
	err := g.explorer.Each(g.ctx, func() {
		o := roll()
		chance, _ := g.explorer.Weight()
		m.add(chance, o)
	})
	if g.Strict || !TooLarge(err) {
		g.err = cmp.Or(g.err, err)
		return m
	}
	m, b.Oracle = Means{}, nil
	for trial := 0; trial < samples && g.ctx.Err() == nil; trial++ {
		b.Start(0, trial) // every option gets the same luck
		m.add(1.0/samples, roll())
	}
	return m
}

func (m *Means) add(chance float64, o combat.Outcome) {
	m.Damage += chance * float64(o.Damage)
	m.Counter += chance * float64(o.Counter)
	if o.Damage > 0 {
		m.Harm += chance
	}
}
