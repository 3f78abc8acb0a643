package odds

import (
	"context"
	"math/big"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
)

// A walk works out the attacks of one turn under one defense, each of them once.
type walk struct {
	Turn
	ctx      context.Context
	defense  combat.Choice
	explorer Explorer
	sandbox  engine.Sandbox
	strikes  Strikes

	standings []engine.SandboxState // with no hit points
	indexOf   map[engine.SandboxState]int
	attacks   map[position]*attack
}

// An attack holds all that can come of one.
type attack struct {
	results []result
	deepest [2]int // the most that each of the two can lose
}

type result struct {
	effect
	chance float64
	exact  Fraction
	scaled big.Int // exact, times the tally's common denominator for this attack
}

type effect struct {
	standing              int
	lost                  [2]int
	damage, counter, wear int
	events                combat.Events
	goesOn                bool
}

func newWalk(ctx context.Context, t Turn, defense combat.Choice) *walk {
	w := &walk{Turn: t, ctx: ctx, defense: defense, indexOf: map[engine.SandboxState]int{}, attacks: map[position]*attack{}}
	w.explorer.Exact = t.Exact
	w.strikes = Strikes{NewGreedy(ctx), defense}
	w.strikes.Greedy.Strict = true
	w.sandbox.Oracle = &w.explorer
	w.sandbox.Copy(t.Attack)
	if tried := t.Trying; tried != nil {
		asked := engine.Question{Kind: tried.Kind, Who: int(tried.Who)}
		if t.Attack.IsForTheTurn(asked) {
			w.sandbox.A.SetCount(t.Attack.Cast().Chosen(tried.Kind), int(tried.Choice))
		}
	}
	return w
}

func (w *walk) start() position {
	return position{hp: w.sandbox.HitPoints(), standing: w.standing()}
}

// standing returns the index of how things stand in the sandbox, hit points aside.
func (w *walk) standing() int {
	s := w.sandbox.SandboxState
	s.Fighters[0].HP, s.Fighters[1].HP = 0, 0
	if last := len(w.standings) - 1; last >= 0 && w.standings[last] == s {
		return last
	}
	i, known := w.indexOf[s]
	if !known {
		i = len(w.standings)
		w.indexOf[s], w.standings = i, append(w.standings, s)
	}
	return i
}

// attackFrom returns the next attack. It is the same at any hit points from which it cannot fell.
func (w *walk) attackFrom(p position) (*attack, error) {
	e, hp := w.sandbox.Cast(), p.hp
	if w.Whole && !e.ReadsHP() {
		unhurt, err := w.attack(p.standing, [2]int{engine.Endless, engine.Endless})
		if err != nil {
			return nil, err
		}
		for side := range hp {
			if hp[side]-unhurt.deepest[side] >= e.KitOf(&w.standings[p.standing].Fighters[side].Status).Floor {
				hp[side] = engine.Endless
			}
		}
	}
	return w.attack(p.standing, hp)
}

func (w *walk) attack(standing int, hp [2]int) (*attack, error) {
	key := position{standing: standing, hp: hp}
	if known := w.attacks[key]; known != nil {
		return known, nil
	}
	b := &w.sandbox
	b.SandboxState = w.standings[standing]
	b.Fighters[0].HP, b.Fighters[1].HP = hp[0], hp[1]
	w.decide()
	var decided engine.Checkpoint
	b.Save(&decided)
	turn, a, indexOf := b.Progress, new(attack), map[effect]int{}
	err := w.explorer.Each(w.ctx, func() {
		b.Rewind(&decided)
		b.Progress = turn
		e := w.effect(b.ResolveWhole(&w.strikes), hp)
		i, known := indexOf[e]
		if !known {
			i = len(a.results)
			indexOf[e], a.results = i, append(a.results, result{effect: e})
			a.deepest = [2]int{max(a.deepest[0], e.lost[0]), max(a.deepest[1], e.lost[1])}
		}
		a.results[i].add(w.explorer.Weight())
	})
	if err == nil {
		err = w.strikes.Greedy.Err()
	}
	w.attacks[key] = a
	return a, err
}

func (w *walk) decide() {
	b := &w.sandbox
	b.AimNext()
	b.ChooseOffense(w.Turn)
	defense, menu := w.defense, b.Defenses()
	if !menu.Legal.Has(defense) && b.Number != w.Attack.Number {
		defense = menu.Wanted.First()
	}
	b.DefendWith(defense, engine.Defaults{})
}

func (w *walk) effect(o combat.Outcome, hp [2]int) effect {
	b := &w.sandbox
	e := effect{damage: o.Damage, counter: o.Counter, wear: o.Wear, events: o.Events}
	e.lost = [2]int{hp[0] - b.Fighters[0].HP, hp[1] - b.Fighters[1].HP}
	e.goesOn = w.Whole && b.GoesOn(w.Cells)
	if e.goesOn {
		e.standing = w.standing()
	}
	return e
}

func (r *result) add(chance float64, exact *Fraction) {
	r.chance += chance
	if exact != nil {
		r.exact.add(exact)
	}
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
