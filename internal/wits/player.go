// Package wits plays what a sheet leaves open in a fight that is no duel (G6).
//
// It knows no rule system and no trait by name. All that it knows of a fighter comes from
// running the rules, so a user's own rule is played as well as a built-in one.
//
// A sharp turn is planned in four steps: weigh what each fighter is worth to their side (stakes.go),
// score each weapon, foe and way (gambit.go, value.go), look into the best of those on the ground (scout.go),
// and settle the stance and the traits' choices (posture.go). Two who are left alone follow their duel (pair.go).
package wits

import (
	"context"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/duel"
	"example.com/riposte/internal/grid"
	"example.com/riposte/internal/odds"
)

// A Player is the [combat.Policy] of all fighters in one fight. It serves one goroutine.
type Player struct {
	f           *combat.Fight
	dull, sharp *odds.Greedy
	plan        combat.Plan
	imposed     *combat.Wits // or nil
	nobody      *grid.Crowd  // for the way with nobody in it
	work        int64

	*appraiser
	stakes

	lore       *Lore
	hasTactics bool // a duel has more to teach than the best for each single attack
	duels      map[pairing]*duel.Solution
	advice     advice

	// The rest is room to work in, which is kept from turn to turn.
	arms         []arm
	holdsMissile bool
	stride       int  // the cells that the actor can walk in this plan
	aimed        int  // the target that the actor's tactics have picked in this plan, or Nobody
	looksFar     bool // gambits may take more than this turn
	candidates   []candidate
	shortlisted  []int
	gambits      []gambit
	flood        grid.Flood // from the actor's cell
	flooded      bool       // it has been begun for this plan
	routed       *gambit    // whose way the path is
	path, line   []grid.Cell
	threats      []threat
	spares       []int32
	watchers     []int
	options      []combat.Choice
}

// New returns the player of a fight.
func New(ctx context.Context, f *combat.Fight, lore *Lore) *Player {
	p := &Player{f: f, lore: lore}
	p.hasTactics = len(f.Profiles) == 2 || f.System.Stance.Choices != nil
	if f.Map != nil {
		p.nobody = grid.NewCrowd(f.Map)
	}
	p.dull = odds.NewGreedy(ctx)
	p.dull.Shared, p.sharp = &lore.verdicts[combat.Dull], p.dull
	if f.HasTraitChoices() {
		p.hasTactics, p.sharp = true, odds.NewGreedy(ctx)
		p.sharp.Shared, p.sharp.Traits = &lore.verdicts[combat.Sharp], true
	}
	p.appraiser = newAppraiser(ctx, f.Encounter, p.sharp, &lore.yields)
	p.assets, p.duels = make([]asset, len(f.Profiles)), map[pairing]*duel.Solution{}
	return p
}

// Begin implements [combat.Policy].
func (p *Player) Begin(f *combat.Fight) {
	p.advice.answers = nil
	if foe := p.loneFoe(int(f.Actor)); foe != combat.Nobody && p.eitherIsSharp(int(f.Actor), foe) {
		p.consult(int(f.Actor), foe)
	}
}

func (p *Player) eitherIsSharp(one, other int) bool {
	return p.witsOf(one) == combat.Sharp || p.witsOf(other) == combat.Sharp
}

// Impose gives all but the first side the same wits, whatever their sheets say.
func (p *Player) Impose(wits combat.Wits) { p.imposed = &wits }

func (p *Player) isImposedOn(who int) bool { return p.imposed != nil && p.f.SideOf[who] != 0 }

func (p *Player) witsOf(who int) combat.Wits {
	if p.isImposedOn(who) {
		return *p.imposed
	}
	return p.f.WitsOf(who)
}

// Choose implements [combat.Policy].
func (p *Player) Choose(x *combat.Exchange, q combat.Question) combat.Choice {
	wits := x.Wits(q.Who)
	if p.isImposedOn(q.Who) {
		wits = *p.imposed
	}
	if wits == combat.Dull {
		return p.dull.Choose(x, q)
	}
	if c, found := p.advice.pick(x, q); found {
		return c
	}
	return p.sharp.Choose(x, q)
}

// Plan implements [combat.Policy].
func (p *Player) Plan(f *combat.Fight) *combat.Plan {
	who := int(f.Actor)
	if p.witsOf(who) == combat.Dull {
		p.planDully(who)
		return &p.plan
	}
	p.planSharply(who)
	p.work += workOfPlan
	return &p.plan
}

// What planning takes, in about nanoseconds.
const (
	workOfPlan   = 1500
	workOfGambit = 300
)

// Work implements [sim.Thinker].
func (p *Player) Work() int64 { return p.work }

// clearPlan makes the plan one of changing nothing, and forgets what was found for the last.
func (p *Player) clearPlan(who int) {
	actor := &p.f.Fighters[who]
	p.aimed, p.flooded, p.stride = combat.Nobody, false, p.f.Stride()
	p.plan = combat.Plan{Target: combat.Nobody, Kit: actor.Kit, Stance: actor.Stance}
}

// beginPlan starts from doing nothing, in the usual stance.
func (p *Player) beginPlan(who int) {
	f := p.f
	p.clearPlan(who)
	if f.Phase != combat.Underway && f.System.Stance.Choices != nil {
		p.plan.Stance = f.UsualStance(who)
	}
}
