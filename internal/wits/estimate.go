package wits

import (
	"cmp"
	"context"
	"math/bits"
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/grid"
	"example.com/riposte/internal/odds"
)

// A turnEstimate is what a turn of attacks on one foe comes to.
type turnEstimate struct {
	first, all blows // its first attack, and all of them
	reloads    bool  // the next turn goes to that

	toActor, toTarget help // of an action with no weapon; the second only if it does no harm
}

// blows are what some attacks do to the foe, and what comes back.
type blows struct {
	dealt, taken harm
	hinders      float64 // the share of the foe's worth that their marks and the like take
}

// progress returns how far the blows go towards taking somebody with so much life out of the fight, from 0 to 1.
func (b *blows) progress(life int) float64 {
	byDamage := b.dealt.progress(life)
	return byDamage + float64((1-byDamage)*b.hinders)
}

// of returns the blows of a turn, which may be cut to a single attack.
func (e *turnEstimate) of(single bool) *blows {
	if single {
		return &e.first
	}
	return &e.all
}

// perTurn returns the progress of turn after turn against somebody with so much life.
func (e *turnEstimate) perTurn(life int) float64 {
	if e.reloads {
		return e.all.progress(life) / 2
	}
	return e.all.progress(life)
}

// The circumstances that are assumed where the real ones are not known.
var (
	inTheOpen    = combat.Circumstances{Number: 1, Open: combat.Roomy}
	inFreeAttack = combat.Circumstances{Number: 1, Open: combat.Roomy, Occasion: combat.AtMover, OutOfTurn: true}
)

// roundOff makes the circumstances of a first attack coarser, so that few need estimating.
func roundOff(around *combat.Circumstances) {
	around.Number = 1
	around.Open = min(around.Open, combat.Roomy)
	around.Friendly = min(around.Friendly, 1)
	if around.Open > 0 {
		around.Friendly = 0
	}
	around.Earlier = min(around.Earlier, 3)
	if around.Distance > 0 {
		around.Distance = roundUp(around.Distance/grid.FeetPerCell) * grid.FeetPerCell
	}
}

// roundUp keeps a number's first two bits: 1, 2, 3, 4, 6, 8, 12, 16, 24 and so on.
func roundUp(n int32) int32 {
	step := int32(1) << max(bits.Len32(uint32(n))-2, 0)
	return (n + step - 1) / step * step
}

// An estimator works out estimates by running the rules, and remembers them.
type estimator struct {
	likenesses
	ctx     context.Context
	chooser engine.Chooser
	known   map[matchup]*turnEstimate
	shared  *sharedEstimates
	ratings []*rating // by likeness, and then by side

	sandbox engine.Sandbox
	roller  odds.Roller
	endings []ending
}

// A matchup is what an estimate is for.
type matchup struct {
	attacker, defender likeness
	around             combat.Circumstances
}

// sharedEstimates are those of all estimators of an encounter, who number their likenesses differently.
type sharedEstimates = odds.SharedMap[sharedKey, turnEstimate]

type sharedKey struct {
	attacker, defender description
	around             combat.Circumstances
	isPlain            bool
}

// Limits that keep an estimator quick and small.
const (
	maxRemembered = 50_000
	maxRuns       = 200_000 // for one attack; one with more outcomes is sampled
	samples       = 2_000
	maxEndings    = 16
)

func newEstimator(ctx context.Context, cast *engine.Cast, chooser engine.Chooser, shared *sharedEstimates) *estimator {
	return &estimator{likenesses: newLikenesses(cast), ctx: ctx, chooser: chooser, shared: shared, known: map[matchup]*turnEstimate{}}
}

// forgetIfFull forgets everything, if there is too much. No likeness outlives that.
func (e *estimator) forgetIfFull() {
	if len(e.known) > maxRemembered || len(e.descriptions) > maxRemembered {
		clear(e.known)
		clear(e.ratings)
		e.reset()
	}
}

// estimate returns what a turn of one fighter's does to another.
func (e *estimator) estimate(attacker, defender likeness, around combat.Circumstances) *turnEstimate {
	m := matchup{attacker, defender, around}
	found := e.known[m]
	if found == nil {
		found = e.findOrPlay(e.simplified(m), false)
		e.known[m] = found
	}
	return found
}

// simplified returns a matchup without what changes little or nothing in it, so that fewer need playing.
func (e *estimator) simplified(m matchup) matchup {
	if shortcuts, ok := e.cast.Rules.(combat.Shortcuts); ok {
		flanked := m.around.Flanked // traits know of it in every system (T3)
		shortcuts.ClearUnread(&m.around)
		m.around.Flanked = flanked
	}
	m.around.Cramped = false
	defender := e.descriptions[m.defender]
	e.cast.ClearUnreadChoices(&defender.Status, false)
	m.defender = e.number(&defender)
	return m
}

// findOrPlay returns an estimate that any estimator has, or else works it out. In a plain one, only the damage counts.
func (e *estimator) findOrPlay(m matchup, isPlain bool) *turnEstimate {
	key := sharedKey{e.descriptions[m.attacker], e.descriptions[m.defender], m.around, isPlain}
	e.cast.ClearUnreadCircumstances(&key.around, &key.attacker.Status)
	if known := e.shared.Load(&key); known != nil {
		return known
	}
	played := e.playTurn(m, isPlain)
	if e.ctx.Err() == nil {
		e.shared.Store(&key, played)
	}
	return played
}

// playTurn plays a turn attack by attack. Each begins as the one before most likely ended.
func (e *estimator) playTurn(m matchup, isPlain bool) *turnEstimate {
	b, estimate := &e.sandbox, new(turnEstimate)
	who, attacker := e.standIn(m.attacker)
	whom, defender := e.standIn(m.defender)
	if who == whom {
		whom = (who + 1) % len(e.cast.Profiles) // like fighters on two sides; a sandbox tells its two apart by number
	}
	lives := [2]int{e.fullLife(&attacker), e.fullLife(&defender)}
	b.SetUp(e.cast, who, &attacker, whom, &defender, m.around)
	b.Fighters[0] = attacker // aiming an action may have put its weapon in their hand
	dealt, taken := damage{1}, damage{1}
	isAction := m.around.Action != 0
	var action *engine.Action
	if isAction {
		action = e.cast.ActionOf(&attacker.Status, combat.Choice(m.around.Action))
	}
	var changes [][]change // to the defender, by attack
	for first := true; (first && isAction || b.GoesOn(0)) && e.ctx.Err() == nil; first = false {
		before := e.descriptions[m.defender]
		before.Status = b.Fighters[1].Status
		out, back, healed := e.playAttack(lives)
		dealt, taken = dealt.plus(out, lives[1]), taken.plus(back, lives[0])
		if first {
			estimate.first = blows{dealt: dealt.harm(), taken: taken.harm()}
		}
		isHelp := isAction && !action.Harms
		if isHelp || isAction && !action.HasWeapon() {
			e.noteHelp(estimate, m, action, healed)
		}
		if e.cast.Hinders && !isPlain && !isHelp {
			changes = append(changes, e.changesTo(1, before))
		}
	}
	estimate.all = blows{dealt: dealt.harm(), taken: taken.harm()}
	estimate.reloads = b.Fighters[0].Count(combat.Reloading) > 1 && !isAction
	for i, ofAttack := range changes { // last, as it needs the sandbox
		estimate.all.hinders += float64((1 - estimate.all.hinders) * e.hindrance(m, ofAttack))
		if i == 0 {
			estimate.first.hinders = estimate.all.hinders
		}
	}
	return estimate
}

// fullLife returns the damage that takes out a fighter who is unhurt.
func (e *estimator) fullLife(fighter *engine.Fighter) int {
	k := e.cast.KitOf(&fighter.Status)
	return max(max(k.FullHP, k.HP)-k.Floor+1, 1)
}

// playAttack plays the sandbox's next attack in every way, and leaves the sandbox as it most likely ends.
// It returns the damage to the defender and to the attacker, and the mean healing of the attacker and the defender.
func (e *estimator) playAttack(lives [2]int) (out, back damage, healed [2]float64) {
	b := &e.sandbox
	before := b.Fighters
	b.AimNext()
	b.ChooseOffense(e.chooser)
	b.ChooseDefense(e.chooser)
	play := func(chance func() float64) {
		o := b.ResolveWhole(e.chooser)
		p := chance()
		out = out.add(lossOf(o.Damage, o.Happened(combat.DefenderOut), lives[1]), lives[1], p)
		back = back.add(lossOf(o.Counter, o.Happened(combat.AttackerOut), lives[0]), lives[0], p)
		for i := range healed {
			healed[i] += float64(p * float64(max(b.Fighters[i].HP-before[i].HP, 0)))
		}
		e.noteEnding(p, &before)
	}

	e.endings = e.endings[:0]
	weight := e.roller.Likelihood
	if e.roller.EveryWay(e.ctx, b, max(maxRuns/e.cast.AttackCost(), samples), func() { play(weight) }) != nil {
		out = nil
		back = nil
		healed = [2]float64{}
		e.endings = e.endings[:0]
		e.roller.Sample(e.ctx, b, samples, func() { play(func() float64 { return 1.0 / samples }) })
	}
	if e.ctx.Err() != nil {
		return out, back, healed
	}

	likeliest := slices.MaxFunc(e.endings, func(a, b ending) int { return cmp.Compare(a.chance, b.chance) })
	b.Fighters[0].Status, b.Fighters[1].Status = likeliest.status[0], likeliest.status[1]
	b.Made++
	b.Cut = likeliest.cut
	return out, back, healed
}

func lossOf(amount int, isOut bool, life int) int {
	if isOut {
		return life
	}
	return amount
}

// An ending is how an attack can leave the two.
type ending struct {
	status [2]combat.Status
	cut    bool
	chance float64
	rounds [2]float64 // for which each stays so, times the chance
}

func (e *estimator) noteEnding(chance float64, before *[2]engine.Fighter) {
	b := &e.sandbox
	attacker, defender := &b.Fighters[0].Status, &b.Fighters[1].Status
	var rounds [2]float64
	if e.cast.Hinders || b.Action != 0 {
		rounds = [2]float64{chance * e.roundsOf(&before[0].Status, attacker), chance * e.roundsOf(&before[1].Status, defender)}
	}
	e.forget(attacker)
	e.forget(defender)
	for i := range e.endings {
		known := &e.endings[i]
		if known.cut == b.Cut && known.status[1] == *defender && known.status[0] == *attacker {
			known.chance += chance
			known.rounds[0] += rounds[0]
			known.rounds[1] += rounds[1]
			return
		}
	}
	if len(e.endings) < maxEndings {
		e.endings = append(e.endings, ending{[2]combat.Status{*attacker, *defender}, b.Cut, chance, rounds})
	}
}
