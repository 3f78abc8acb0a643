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

// Limits on the work for one choice.
const (
	maxRunsOfOption = 200_000 // once an option has more outcomes, it and the rest are sampled
	maxRunsOfChoice = 1_000_000
	samples         = 4000
	maxCombinations = 1000 // past so many, the traits' later choices are taken to be 0
)

// Greedy is the [engine.Chooser] that takes what is best for this one attack, by mean damage minus
// mean counter, against a foe who does the same (G6). It serves one goroutine.
type Greedy struct {
	// Traits lets it make traits' choices too. Otherwise they are 0.
	Traits bool
	// Shared, if not nil, has what others have worked out for the same encounter and the same Traits.
	Shared *SharedChoices
	// Strict makes it fail where it would sample, for an answer that must be exact.
	Strict bool

	ctx        context.Context
	overlooked combat.Counters // it chooses as if these were forgotten
	known      map[choiceKey]*bestChoice
	asked      choiceKey
	err        error
	roller     Roller
	sampling   bool // the options of this choice have too many outcomes
	sandbox    engine.Sandbox
	trial      trialChooser
	ofStrikes  *Greedy // for the strikes within an attack that is being weighed
	reactions  *reactionWeigher
}

// SharedChoices holds what several [Greedy] choosers have worked out.
type SharedChoices = SharedMap[choiceKey, bestChoice]

// Means sums up an attack in which both choose greedily.
type Means struct {
	Damage, Counter float64
	Harm            float64 // the chance of any damage
}

// Net returns what the attacker wants high, and the defender low.
func (m Means) Net() float64 { return m.Damage - m.Counter }

// A choiceKey is all that a choice can depend on, but for hit points. It has no padding, which hashes faster.
type choiceKey struct {
	a, d             combat.Status
	around           combat.Circumstances
	who              [2]int16 // if names matter
	offense, defense int16
	kind             combat.Kind
	ofDefender       bool
}

// A bestChoice is the answer for one key, and some range of hit points.
type bestChoice struct {
	Means
	choice combat.Choice
	holds  hpRange
	next   *bestChoice // for other hit points
}

// NewGreedy returns the chooser. Once ctx is done, its answers mean nothing.
func NewGreedy(ctx context.Context) *Greedy {
	return &Greedy{ctx: ctx, known: map[choiceKey]*bestChoice{}}
}

// NewRoughGreedy returns a quicker chooser, which makes the traits' choices too.
// It takes a few totals for each sum of dice, and overlooks wear and wounds, which would make every attack a new one.
func NewRoughGreedy(ctx context.Context, cast *engine.Cast) *Greedy {
	g := NewGreedy(ctx)
	g.Traits = true
	g.overlooked = cast.MinorCounters()
	g.roller.Coarse = true
	return g
}

// helper returns a chooser that is as rough as this one, and leaves the traits' choices at 0.
func (g *Greedy) helper() *Greedy {
	helper := NewGreedy(g.ctx)
	helper.overlooked = g.overlooked
	helper.roller.Coarse = g.roller.Coarse
	return helper
}

// Err returns why a choice could not be worked out, if one could not.
func (g *Greedy) Err() error { return g.err }

// Work returns about the nanoseconds that it has spent on working out choices.
func (g *Greedy) Work() int64 {
	work := g.roller.Work + g.ReactionWork()
	if g.ofStrikes != nil {
		work += g.ofStrikes.Work()
	}
	return work
}

// ReactionWork returns the part of that for choices after a roll, which are never remembered.
func (g *Greedy) ReactionWork() int64 {
	if g.reactions == nil {
		return 0
	}
	return g.reactions.roller.Work
}

// Choose implements [engine.Chooser].
func (g *Greedy) Choose(x *engine.Attack, q engine.Question) combat.Choice {
	switch {
	case q.Kind == combat.Stance:
		return x.UsualStance()
	case q.Kind == combat.Action:
		return x.Cast().DullAction(x.A.Status, q.Options)
	case q.Kind >= combat.FirstTrait && (!g.Traits || x.IsForTheTurn(q)):
		return q.Options[0]
	case q.AfterARoll:
		return g.react(x, q)
	}
	choice := g.find(x, q.Kind, q.Who == x.D.Who).choice
	if g.overlooked != nil && !slices.Contains(q.Options, choice) {
		return q.Options[0]
	}
	return choice
}

// Weigh returns the means of an attack that is prepared, and not yet decided.
func (g *Greedy) Weigh(x *engine.Attack) Means { return g.find(x, combat.Offense, false).Means }

func (g *Greedy) find(x *engine.Attack, kind combat.Kind, ofDefender bool) *bestChoice {
	g.setKey(x, kind, ofDefender)
	hp := x.HitPoints()
	if best := g.known[g.asked].at(hp); best != nil {
		return best
	}
	list := cmp.Or(g.Shared.Load(&g.asked), g.known[g.asked])
	if list.at(hp) == nil {
		best := g.tryAll(x, hp)
		best.next, list = list, best
		if g.err == nil {
			g.Shared.Store(&g.asked, list)
		}
	}
	if len(g.known) >= maxRemembered {
		clear(g.known)
	}
	g.known[g.asked] = list
	return list.at(hp)
}

// at returns the one of a list that holds at some hit points, or nil.
func (list *bestChoice) at(hp [2]int) *bestChoice {
	for list != nil && !list.holds.covers(hp) {
		list = list.next
	}
	return list
}

// setKey writes down the key of a question.
func (g *Greedy) setKey(x *engine.Attack, kind combat.Kind, ofDefender bool) {
	m, e := &g.asked, x.Cast()
	m.a, m.d = *x.A.Status, *x.D.Status
	e.ClearUnread(&m.a, &m.d)
	if g.overlooked != nil {
		e.Forget(&m.a, g.overlooked)
		e.Forget(&m.d, g.overlooked)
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

// tryAll tries all of the choices that are still to be made: the attacker's, and the defender's replies to each.
func (g *Greedy) tryAll(x *engine.Attack, hp [2]int) *bestChoice {
	b, s := &g.sandbox, &g.trial
	s.begin(g, x, hp)
	b.Copy(x)
	b.HPOracle = &s.oracle
	b.Fighters[0].Status, b.Fighters[1].Status = g.asked.a, g.asked.d
	b.Fighters[0].HP, b.Fighters[1].HP = engine.Endless, engine.Endless
	start := b.SandboxState
	if !g.Strict { // a strict one has one limit for all its choices
		g.roller.Runs, g.sampling = 0, false
	}

	best := &bestChoice{Means: Means{Damage: math.Inf(-1)}}
	reply := bestChoice{Means: Means{Damage: math.Inf(1)}}
	for {
		b.SandboxState = start
		b.AimNext()
		b.ChooseOffense(s)
		b.ChooseDefense(s)
		tried := bestChoice{choice: s.first(), Means: g.mean()}
		if tried.Net() < reply.Net()-Tie {
			reply = tried
		}
		who := s.open.Next()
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
	b := &g.sandbox
	if g.ofStrikes == nil && b.Cast().Strikes {
		g.ofStrikes = g.helper()
	}
	if !g.sampling {
		err := g.roller.EveryWay(g.ctx, b, g.runLimit(), func() {
			o := b.ResolveWhole(g.ofStrikes)
			chance, _ := g.roller.Weight()
			m.add(chance, o)
		})
		if g.Strict || !TooLarge(err) {
			g.err = cmp.Or(g.err, err)
			return m
		}
	}
	m, g.sampling = Means{}, true
	g.roller.Sample(g.ctx, b, samples, func() { m.add(1.0/samples, b.ResolveWhole(g.ofStrikes)) })
	g.err = cmp.Or(g.err, g.ctx.Err())
	return m
}

// runLimit returns how many outcomes the next option may have.
func (g *Greedy) runLimit() int {
	cost := g.sandbox.Cast().AttackCost()
	if g.Strict {
		return max(maxRuns/cost-g.roller.Runs, 1)
	}
	return max(min(maxRunsOfOption/cost, maxRunsOfChoice/cost-g.roller.Runs), samples)
}

// add counts an outcome. The outer conversions forbid a fused multiply and add, so that all processors choose alike.
func (m *Means) add(chance float64, o combat.Outcome) {
	m.Damage += float64(chance * float64(o.Damage))
	m.Counter += float64(chance * float64(o.Counter))
	if o.Damage > 0 {
		m.Harm += chance
	}
}
