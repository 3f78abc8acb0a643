package odds

import (
	"cmp"
	"context"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
)

// This file makes a choice after a roll where no duel has been solved (T15). Everything is counted in hit points:
// an option gains what it changes in the rest of this attack, and its price is what it takes from later ones.

// react returns the option that gains the most over its price. The first has the benefit of the doubt.
func (g *Greedy) react(x *engine.Attack, q engine.Question) combat.Choice {
	if g.reactions == nil {
		g.reactions = &reactionWeigher{later: g.helper()}
		g.reactions.roller.Coarse = g.roller.Coarse
	}
	w, best, most := g.reactions, q.Options[0], 0.0
	w.begin(x, q.Who)
	for i, option := range q.Options {
		worth, err := w.weigh(g.ctx, x, option)
		if TooLarge(err) {
			return q.Options[0]
		}
		g.err = cmp.Or(g.err, err)
		if i == 0 || worth > most+Tie {
			best, most = option, worth
		}
	}
	return best
}

// A reactionWeigher plays the rest of an attack after one option, in every way.
type reactionWeigher struct {
	engine.Replay
	sandbox, next engine.Sandbox
	roller        Roller
	later         *Greedy // weighs the attacks to come

	own      int // which of the sandbox's two fighters chooses
	start    engine.SandboxState
	usual    Means   // of the attack, before any die
	blows    float64 // about how many more attacks the defender will meet
	lastSeen [2]combat.Status
	lastCost float64
}

func (w *reactionWeigher) begin(x *engine.Attack, who int) {
	w.sandbox.CopyStart(x)
	w.start = w.sandbox.SandboxState
	w.own = 0
	if who == x.D.Who {
		w.own = 1
	}
	w.usual = w.meansWith(x, [2]combat.Status{w.start.Fighters[0].Status, w.start.Fighters[1].Status})
	// Nobody knows who will fall first, so take half of those that the defender could bear.
	w.blows = min(float64(w.lifeOf(x, 1))/max(w.usual.Damage, 0.1)/2, mostBlows)
	w.lastSeen = [2]combat.Status{{Kit: -1}}
}

// mostBlows is as far as anybody looks ahead.
const mostBlows = 8

// lifeOf returns the damage that puts one of the two out.
func (w *reactionWeigher) lifeOf(x *engine.Attack, side int) int {
	f := &w.start.Fighters[side]
	return f.HP - x.Cast().KitOf(&f.Status).Floor + 1
}

// meansWith returns the means of a like attack between the two, with what lasts of some statuses.
func (w *reactionWeigher) meansWith(x *engine.Attack, statuses [2]combat.Status) Means {
	cast, fighters := x.Cast(), w.start.Fighters
	for side := range fighters {
		fighters[side].Copy(cast.Lasting(combat.WholeFight), &statuses[side])
		fighters[side].Copy(cast.Lasting(combat.WholeDay), &statuses[side])
	}
	w.next.SetUp(cast, x.A.Who, &fighters[0], x.D.Who, &fighters[1], x.Circumstances)
	return w.later.Weigh(&w.next.Attack)
}

// weigh returns what the attack is worth to the one who chooses, with an option.
func (w *reactionWeigher) weigh(ctx context.Context, x *engine.Attack, option combat.Choice) (worth float64, err error) {
	b := &w.sandbox
	play := func(chance func() float64) {
		w.Begin(b, x, option)
		b.Resolve()
		forAttacker := w.harm(x, 1, b.Damage) - w.harm(x, 0, b.Counter) + w.changeInLaterBlows(x)
		if b.Next.Waiting {
			forAttacker += float64(w.usual.Damage * signOf(b.Next.Repeats))
		}
		worth += float64(chance() * (float64(forAttacker*signOf(w.own == 0)) - w.priceOfPools(x)))
	}
	if w.roller.Coarse {
		err = w.roller.SomeWays(b, roughWays, play)
	} else {
		err = w.roller.EveryWay(ctx, b, maxRunsOfOption, func() { play(w.roller.Likelihood) })
	}
	return worth, err
}

// roughWays is how many ways a rough chooser plays of the rest of an attack.
const roughWays = 40

func signOf(isAttackers bool) float64 {
	if isAttackers {
		return 1
	}
	return -1
}

// harm returns what some damage means to one of the two. To fall is worse than the hit points that it takes.
func (w *reactionWeigher) harm(x *engine.Attack, side, damage int) float64 {
	if w.sandbox.Fighters[side].Fate == engine.Up {
		return float64(damage)
	}
	return float64(w.lifeOf(x, side)) + float64(2*w.blowOfHarm())
}

// blowOfHarm returns the mean damage of a blow that deals any.
func (w *reactionWeigher) blowOfHarm() float64 { return w.usual.Damage / max(w.usual.Harm, Tie) }

// changeInLaterBlows returns what the attacker gains in later attacks from what lasts of this one, such as a broken shield.
func (w *reactionWeigher) changeInLaterBlows(x *engine.Attack) float64 {
	b := &w.sandbox
	if b.Fighters[0].Fate != engine.Up || b.Fighters[1].Fate != engine.Up {
		return 0
	}
	if now := [2]combat.Status{b.Fighters[0].Status, b.Fighters[1].Status}; now != w.lastSeen {
		w.lastSeen = now
		w.lastCost = float64(w.blows * (w.meansWith(x, now).Net() - w.usual.Net()))
	}
	return w.lastCost
}

// priceOfPools returns what the points that have been spent could have gained later.
// A point is worth a good part of a blow, and nothing where there are more points than blows to come.
func (w *reactionWeigher) priceOfPools(x *engine.Attack) (price float64) {
	before, after := &w.start.Fighters[w.own].Status, &w.sandbox.Fighters[w.own].Status
	for _, pool := range x.Cast().Pools {
		if spent := pool.Left(before) - pool.Left(after); spent > 0 {
			scarcity := max(1-float64(pool.Left(before))/float64(spent)/max(w.blows, 1), 0)
			price += float64(scarcity * w.blowOfHarm() / 2)
		}
	}
	return price
}
