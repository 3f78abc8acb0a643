package odds

import (
	"cmp"
	"context"
	"errors"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
)

// An attackCache works out the attacks of one turn under one defense, each of them once.
// A strike is an attack of its own here, so that it is worked out once for all rolls that lead to it.
type attackCache struct {
	*Turn
	ctx     context.Context
	defense combat.Choice
	roller  Roller
	sandbox engine.Sandbox
	strikes Strikes

	states  []turnState // with no hit points
	indexOf map[turnState]int
	attacks map[position]*attack
}

// A turnState is how things stand before an attack.
type turnState struct {
	engine.SandboxState
	strike engine.Strike // if it is waiting, it is that attack
}

// An attack holds all that can come of one.
type attack struct {
	results []result
	deepest [2]int // the most that each of the two can lose
}

type result struct {
	effect
	weight
}

type effect struct {
	state                 int
	lost                  [2]int
	damage, counter, wear int
	events                combat.Events
	marks                 uint64 // a bit for each that the defender bears, if the turn ends here
	goesOn                bool
}

func newAttackCache(ctx context.Context, t *Turn, defense combat.Choice) *attackCache {
	c := &attackCache{Turn: t, ctx: ctx, defense: defense, indexOf: map[turnState]int{}, attacks: map[position]*attack{}}
	c.roller.Exact = t.Exact
	c.strikes = Strikes{NewGreedy(ctx), defense}
	c.strikes.Greedy.Strict = true
	c.sandbox.Copy(t.Attack)
	if tried := t.Trying; tried != nil {
		asked := engine.Question{Kind: tried.Kind, Who: int(tried.Who)}
		if t.Attack.IsForTheTurn(asked) {
			c.sandbox.A.SetCount(t.Attack.Cast().Chosen(tried.Kind), int(tried.Choice))
		}
	}
	return c
}

func (c *attackCache) start() position {
	return position{hp: c.sandbox.HitPoints(), state: c.internState()}
}

// internState returns the index of how things stand in the sandbox, hit points aside.
func (c *attackCache) internState() int {
	s := turnState{c.sandbox.SandboxState, c.sandbox.Next}
	s.Fighters[0].HP, s.Fighters[1].HP = 0, 0
	if last := len(c.states) - 1; last >= 0 && c.states[last] == s {
		return last
	}
	i, known := c.indexOf[s]
	if !known {
		i = len(c.states)
		c.indexOf[s] = i
		c.states = append(c.states, s)
	}
	return i
}

// attackFrom returns the next attack. It is the same at any hit points from which it cannot fell.
func (c *attackCache) attackFrom(p position) (*attack, error) {
	e, hp := c.sandbox.Cast(), p.hp
	if (c.Whole || c.states[p.state].strike.Waiting) && !e.ReadsHP() {
		unhurt, err := c.attack(p.state, [2]int{engine.Endless, engine.Endless})
		if err != nil {
			return nil, err
		}
		for side := range hp {
			if hp[side]-unhurt.deepest[side] >= e.KitOf(&c.states[p.state].Fighters[side].Status).Floor {
				hp[side] = engine.Endless
			}
		}
	}
	return c.attack(p.state, hp)
}

func (c *attackCache) attack(state int, hp [2]int) (*attack, error) {
	key := position{state: state, hp: hp}
	if known := c.attacks[key]; known != nil {
		return known, c.ctx.Err()
	}
	b := &c.sandbox
	b.SandboxState = c.states[state].SandboxState
	b.Fighters[0].HP, b.Fighters[1].HP = hp[0], hp[1]
	strike, back := c.states[state].strike, false
	if strike.Waiting {
		back = b.DecideStrike(strike, &c.strikes)
	} else {
		c.decide()
	}
	a, indexOf := new(attack), map[effect]int{}
	c.roller.Runs = 0
	err := c.roller.EveryWay(c.ctx, b, max(c.runsLeft(), 1), func() {
		b.Resolve()
		o := b.Outcome
		if strike.Waiting {
			o = combat.Outcome{EndsTurn: b.Cut}
			o.AddStrike(b.Outcome, back)
			b.Next = engine.Strike{} // a strike brings no other (T6)
		}
		e := c.effect(o, hp)
		i, known := indexOf[e]
		if !known {
			i = len(a.results)
			indexOf[e] = i
			a.results = append(a.results, result{effect: e})
			a.deepest = [2]int{max(a.deepest[0], e.lost[0]), max(a.deepest[1], e.lost[1])}
		}
		a.results[i].add(c.roller.Weight())
	})
	c.runs += c.roller.Runs
	if errors.Is(err, ErrTooMany) || c.runsLeft() < 0 {
		err = c.tooLarge()
	}
	c.attacks[key] = a
	return a, cmp.Or(err, c.strikes.Greedy.Err())
}

func (c *attackCache) decide() {
	b := &c.sandbox
	b.AimNext()
	b.ChooseOffense(c.Turn)
	defense, menu := c.defense, b.Defenses()
	if !menu.Legal.Has(defense) && (b.Number != c.Attack.Number || b.Begun > 0) {
		defense = menu.Wanted.First()
	}
	b.DefendWith(defense, engine.Defaults{})
}

// effect ends an attack that has been resolved, and returns what it did.
func (c *attackCache) effect(o combat.Outcome, hp [2]int) effect {
	b := &c.sandbox
	b.Fighters[1] = *b.Target()
	e := effect{damage: o.Damage, counter: o.Counter, wear: o.Wear, events: o.Events}
	e.lost = [2]int{hp[0] - b.Fighters[0].HP, hp[1] - b.Fighters[1].HP}
	b.Cut = o.EndsTurn
	if !b.Next.Waiting {
		b.Made++
	}
	e.goesOn = b.Next.Waiting || c.Whole && b.GoesOn(c.Cells)
	if e.goesOn {
		e.state = c.internState()
		return e
	}
	for i, mark := range b.Cast().Marks {
		if b.Fighters[1].Is(mark) {
			e.marks |= 1 << i
		}
	}
	return e
}

// Strikes is the [engine.Chooser] for a strike that is part of the attack that caused it (T6).
type Strikes struct {
	Greedy  *Greedy
	Defense combat.Choice // against that attack
}

// Choose implements [engine.Chooser].
func (s *Strikes) Choose(x *engine.Attack, q engine.Question) combat.Choice {
	if q.Kind != combat.Defense {
		return q.Options[0]
	}
	if x.Repeated && x.Cast().System.StanceEachTurn {
		for _, option := range q.Options {
			if option == s.Defense {
				return option
			}
		}
	}
	return s.Greedy.Choose(x, q)
}
