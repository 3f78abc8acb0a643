package analysis

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/duel"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/odds"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/sim"
	"example.com/riposte/report"
)

// A Bout is one of a study's many duels. It is solved if it fits its share of the solver's limits,
// and otherwise simulated. It serves one goroutine.
type Bout struct {
	*report.Outcome
	ev       *evaluation
	solution *duel.Solution // of the duel, or of the simpler one whose tactics it plays; or nil
	greedy   *odds.Greedy
}

// NewBout works out the duel of a sheet's two fighters, within the solver's limits over a divisor.
func NewBout(ctx context.Context, c *sheet.Checked, o FightOptions, divisor int) (*Bout, error) {
	ev, err := newEvaluation(c, c.ForDuel, o)
	if err != nil {
		return nil, err
	}
	b := &Bout{ev: ev, greedy: odds.NewRoughGreedy(ctx, ev.Cast)}
	solving := duel.Options{First: ev.first, Workers: ev.Workers, LimitDivisor: divisor}
	if b.solution, err = duel.Solve(ctx, ev.Encounter, solving); err == nil {
		b.Outcome = solved(ev.Encounter, b.solution)
	} else if errors.Is(err, duel.ErrTooLarge) {
		err = b.simulate(ctx, solving, err)
	}
	if err != nil {
		return nil, err
	}
	b.Notes, b.Omissions = boutNotes(c, ev.Encounter), omissions(ev.Encounter)
	return b, ctx.Err()
}

// trialWork is what a bout's trials may take, on average. Only a duel that hardly ends takes more.
const trialWork = 50_000

func (b *Bout) simulate(ctx context.Context, solving duel.Options, unsolved error) (err error) {
	if !odds.TooLarge(unsolved) { // a simpler duel has the same dice
		b.solution, err = duel.Approximate(ctx, b.ev.Encounter, solving, true)
	}
	if err != nil && !errors.Is(err, duel.ErrTooLarge) {
		return err
	}
	const fewestAfforded = 2000 // so that the pilot's own work does not count for much
	o := b.playing(b.ev.Trials, b.policy())
	o.Trials = sim.Affordable(ctx, b.ev.Encounter, o, trialWork*int64(max(o.Trials, fewestAfforded)))
	b.Outcome = sim.Run(ctx, b.ev.Encounter, o)
	return nil
}

func (b *Bout) policy() *duel.Policy { return &duel.Policy{Solution: b.solution, Fallback: b.greedy} }

// A plainPolicy hides that it is a duel's. The simulator then keeps no memo, which so few trials do not pay for.
type plainPolicy interface {
	arena.Policy
	sim.WorkCounter
}

func (b *Bout) playing(trials int, policy plainPolicy) sim.Options {
	return sim.Options{
		Trials: trials, Workers: 1, MaxRounds: b.ev.MaxRounds, Seed: *b.ev.Seed, First: b.ev.first,
		Policy: func(*arena.Fight) arena.Policy { return struct{ plainPolicy }{policy} },
	}
}

// Simplified says how the duel whose tactics were played differs from this one, if it does.
func (b *Bout) Simplified() string {
	if b.solution == nil {
		return ""
	}
	return b.solution.DescribeApproximation()
}

// A Use is how often a fighter could take an option, and how often they did.
type Use struct {
	duel.Option
	Offered, Taken int
}

// Watched is what some fights of a bout looked like at the table.
type Watched struct {
	Paces []sim.Pace
	Cited map[string]bool // the ids of the rules that came into play
	Uses  []Use           `json:"-"` // one for each option that the duel leaves open
}

// Watch plays a few fights slowly, and notes what happens in them.
func (b *Bout) Watch(ctx context.Context, trials int) Watched {
	const stepsOfTrial, mostRounds = 200, 100
	counter := &counting{Policy: b.policy()}
	if b.solution != nil {
		for _, option := range b.solution.Options() {
			counter.uses = append(counter.uses, Use{Option: option})
		}
	}
	o := b.playing(trials, counter)
	o.MaxRounds = min(o.MaxRounds, mostRounds)
	paces, cited := sim.Watch(ctx, b.ev.Encounter, o, stepsOfTrial*int64(trials))
	return Watched{paces, cited, counter.uses}
}

// Without returns how the bout ends if one of its options is forbidden, and both make the best of that.
func (b *Bout) Without(ctx context.Context, o duel.Option) (*report.Outcome, error) {
	s, err := b.solution.Without(ctx, o)
	switch {
	case errors.Is(err, duel.ErrTooLarge):
		s = b.solution // its tactics will do, less the option
	case err != nil:
		return nil, err
	case b.Method == report.Exact:
		return solved(b.ev.Encounter, s), nil
	}
	policy := &forbidding{&duel.Policy{Solution: s, Fallback: b.greedy}, o}
	return sim.Run(ctx, b.ev.Encounter, b.playing(cmp.Or(b.Trials, b.ev.Trials), policy)), ctx.Err()
}

// isAbout reports whether a question is the decision that has an option.
func isAbout(q engine.Question, o duel.Option) bool { return q.Who == o.Who && q.Kind == o.Kind }

// counting is a duel's policy, which counts its choices.
type counting struct {
	*duel.Policy
	uses []Use
}

func (p *counting) Choose(x *engine.Attack, q engine.Question) combat.Choice {
	chosen := p.Policy.Choose(x, q)
	for i := range p.uses {
		use := &p.uses[i]
		if isAbout(q, use.Option) && slices.ContainsFunc(q.Options, use.Choices.Has) {
			use.Offered++
			if use.Choices.Has(chosen) {
				use.Taken++
			}
		}
	}
	return chosen
}

// forbidding is a duel's policy that keeps to a ban also where the solved duel never comes.
type forbidding struct {
	*duel.Policy
	option duel.Option
}

func (p *forbidding) Choose(x *engine.Attack, q engine.Question) combat.Choice {
	chosen := p.Policy.Choose(x, q)
	if !isAbout(q, p.option) || !p.option.Choices.Has(chosen) {
		return chosen
	}
	allowed := slices.IndexFunc(q.Options, (^p.option.Choices).Has)
	return q.Options[max(allowed, 0)]
}

// boutNotes are those of a duel, but for the fixed tactics, which are a part of who the fighters are.
func boutNotes(c *sheet.Checked, e *arena.Encounter) []string {
	open := *c
	open.Fighters = nil
	for _, f := range c.Fighters {
		open.Fighters = append(open.Fighters, f.With("tactics", nil))
	}
	return fightNotes(&open, e)
}
