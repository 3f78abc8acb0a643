package odds

import (
	"context"
	"math"

	"example.com/riposte/internal/combat"
)

// Tie is the difference below which two means count as equal.
const Tie = 1e-10

// maxRemembered keeps a Greedy's memory flat, however long it is used.
const maxRemembered = 100_000

// Greedy is the [combat.Policy] of G5: the usual stance, and the choice that is best for
// this one attack by mean damage minus mean counter. It serves one goroutine.
type Greedy struct {
	// Failed, if not nil, is told when a choice cannot be worked out.
	Failed func(error)

	ctx      context.Context
	explorer Explorer
	known    map[moment]combat.Choice
	asked    moment
	err      error
}

// A moment is all that a choice can depend on.
type moment struct {
	attacker, defender int32
	offense            combat.Choice // or -1, if that is the question
	a, d               combat.Status
	scene              scene
}

// scene is a [combat.Scene] with no padding, which hashes faster.
type scene struct {
	distance                             int32
	number, open, friendly, earlier      int16
	flanked, adjacent, cramped, charging bool
}

// NewGreedy returns the policy. Once ctx is done, its answers mean nothing.
func NewGreedy(ctx context.Context) *Greedy {
	return &Greedy{ctx: ctx, known: map[moment]combat.Choice{}}
}

// Err returns why a choice could not be worked out, if one could not.
func (g *Greedy) Err() error { return g.err }

// Choose implements [combat.Policy].
func (g *Greedy) Choose(f *combat.Fight, q combat.Question) combat.Choice {
	if q.Kind == combat.Stance {
		if usual := f.Profiles[q.Who].Status.Stance; f.Stances(q.Who).Wanted.Has(usual) {
			return usual
		}
		return q.Options[0]
	}
	x, m := &f.X, &g.asked
	*m = moment{
		attacker: int32(f.Twin[x.Attacker]), defender: int32(f.Twin[x.Defender]), offense: x.Offense, a: x.A.Status, d: x.D.Status,
		scene: scene{int32(x.Distance), int16(x.Number), int16(x.Open), int16(x.Friendly), int16(x.Earlier), x.Flanked, x.Adjacent, x.Cramped, x.Charging},
	}
	if q.Kind == combat.Offense {
		m.offense = -1
	}
	f.Rules.Gist(&m.a, &m.d)
	c, known := g.known[*m]
	if !known {
		if len(g.known) >= maxRemembered {
			clear(g.known)
		}
		c = g.work(f.Rules, x, q)
		if g.known[*m] = c; g.err != nil && g.Failed != nil {
			g.Failed(g.err)
		}
	}
	return c
}

func (g *Greedy) work(rules combat.Rules, from *combat.Exchange, q combat.Question) combat.Choice {
	g.explorer.Runs = 0
	x, a, d := scratch(from, &g.explorer)
	a.Status, d.Status = g.asked.a, g.asked.d
	if q.Kind == combat.Defense {
		best, _ := g.bestDefense(rules, x, q.Options)
		return best
	}
	best, most := q.Options[0], math.Inf(-1)
	for _, x.Offense = range q.Options {
		if _, net := g.bestDefense(rules, x, rules.Defenses(x).Wanted.Append(nil)); net > most+Tie {
			best, most = x.Offense, net
		}
	}
	return best
}

func (g *Greedy) bestDefense(rules combat.Rules, x *combat.Exchange, options []combat.Choice) (best combat.Choice, least float64) {
	a, d := *x.A, *x.D
	best, least = options[0], math.Inf(1)
	for _, x.Defense = range options {
		net := 0.0
		g.err = g.explorer.Each(g.ctx, func() {
			x.Outcome = combat.Outcome{}
			rules.Attack(x)
			p, _ := g.explorer.Weight()
			net += p * float64(x.Damage-x.Counter)
			*x.A, *x.D = a, d
		})
		if net < least-Tie {
			best, least = x.Defense, net
		}
	}
	return best, least
}
