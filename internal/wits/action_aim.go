package wits

import (
	"cmp"
	"slices"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/grid"
)

// This file finds where to stand and whom to aim an action at (A6), for dull and sharp alike.

// An appraiser says what an action is worth, in any one unit.
type appraiser interface {
	// valueOn returns what the actor's side gains if the action is used on a fighter. It is negative if the side loses.
	valueOn(choice combat.Choice, who int) float64
	// tollOf returns what the free attacks cost that a move and then the action draw.
	tollOf(a *engine.Action, m arena.Move) float64
}

// A use is one way to use an action.
type use struct {
	choice  combat.Choice
	move    arena.Move
	targets []int
	at      grid.Cell

	value, toll float64
	isAsTold    bool // it has the target that the actor's tactics pick (G2)
	caught      int  // how many of those whom it is meant for
}

func (u *use) net() float64 { return u.value - u.toll }

func (u *use) isBetterThan(other *use) bool {
	switch {
	case other.caught == 0 || u.caught == 0:
		return u.caught > 0
	case u.isAsTold != other.isAsTold:
		return u.isAsTold
	}
	return u.net() > other.net()
}

// copyFrom keeps the memory that the use has.
func (u *use) copyFrom(other *use) {
	path := append(u.move.Path[:0], other.move.Path...)
	targets := append(u.targets[:0], other.targets...)
	*u = *other
	u.move.Path, u.targets = path, targets
}

// An aimer is room to work in.
type aimer struct {
	values             []float64 // by fighter
	wanted, spared     []int     // whom the action would be good and bad to use on; the first are the best
	told               int       // whom the actor's tactics pick, or Nobody
	aims               []grid.Cell
	tried, best, taken use
}

// mostApproached is how many targets are worth a search for a way, and mostAimedAt one for cells to aim at.
const (
	mostApproached = 3
	mostAimedAt    = 6
)

// bestUse returns the best way to use an action, if there is any that may be worth more than some least value.
// It holds until the next call.
func (p *turnPlanner) bestUse(by appraiser, choice combat.Choice, least float64) (best *use, found bool) {
	f := p.f
	a := f.ActionOf(&f.Fighters[f.Actor].Status, choice)
	e := f.Extent(a)
	if p.appraiseTargets(by, choice, a, &e) <= least {
		return nil, false
	}
	p.best.caught = 0
	p.tryMove(by, choice, &e, p.plan.Move)
	if p.stays || !f.MayWalkBefore(a) || f.System.Rooted.Has(p.plan.Stance) {
		return &p.best, p.best.caught > 0
	}
	if by.tollOf(a, arena.Move{}) > 0 {
		if move, found := f.MoveClear(a, &e, p.wanted[0]); found {
			p.tryMove(by, choice, &e, move)
		}
	}
	for _, who := range p.wanted[:min(len(p.wanted), mostApproached)] {
		if move, found := f.MoveInto(a, &e, who); found {
			p.tryMove(by, choice, &e, move)
		}
	}
	return &p.best, p.best.caught > 0
}

// appraiseTargets sorts an action's possible targets into the wanted and the spared, and returns the most that it can be worth.
func (p *turnPlanner) appraiseTargets(by appraiser, choice combat.Choice, a *engine.Action, e *engine.Extent) (most float64) {
	f := p.f
	p.values = slices.Grow(p.values[:0], len(f.Fighters))[:len(f.Fighters)]
	p.wanted, p.spared = p.wanted[:0], p.spared[:0]
	for who := range f.Fighters {
		if !f.MayTarget(a, who) {
			continue
		}
		p.work += workOfOption
		switch p.values[who] = by.valueOn(choice, who); {
		case p.values[who] > 0:
			p.wanted = append(p.wanted, who)
		case p.values[who] < 0:
			p.spared = append(p.spared, who)
		}
	}
	if a.Heals && !a.DoesMore && mostTargets(a, e) == 1 {
		p.passOverTheLittleHurt()
	}
	slices.SortStableFunc(p.wanted, func(a, b int) int { return cmp.Compare(p.values[b], p.values[a]) })
	count := len(p.wanted)
	if !a.HasArea || f.Map == nil {
		count = min(count, mostTargets(a, e))
	}
	for _, who := range p.wanted[:count] {
		most += p.values[who]
	}
	p.putToldFirst(a, e)
	return most
}

// passOverTheLittleHurt keeps a cure for those who need it: if they are out of reach, it is not spent on whoever is at hand.
func (p *turnPlanner) passOverTheLittleHurt() {
	lost := func(who int) int {
		patient := &p.f.Fighters[who].Fighter
		return 100 - p.f.PercentLeft(&patient.Status, patient.HP)
	}
	worst := 0
	for _, who := range p.wanted {
		worst = max(worst, lost(who))
	}
	p.wanted = slices.DeleteFunc(p.wanted, func(who int) bool { return 3*lost(who) < worst })
}

// mostTargets returns how many an action can be used on, unless it has an area on a map.
func mostTargets(a *engine.Action, e *engine.Extent) int {
	switch {
	case a.HasArea:
		return e.Area.Holds()
	case a.HasWeapon():
		return 1 // its attacks turn to others as that one falls
	}
	return e.Count
}

// putToldFirst moves the foe whom the actor's tactics pick to the head of the wanted.
func (p *turnPlanner) putToldFirst(a *engine.Action, e *engine.Extent) {
	p.told = arena.Nobody
	if !a.Harms || p.targeting() == engine.ByWits && !p.isDull {
		return
	}
	stays := p.stays
	p.stays = false // whether they are in range is asked later, as of all
	told := p.pickTarget(combat.Reach{Missile: true, Min: 1, Max: e.Cells})
	p.stays = stays
	if at := slices.Index(p.wanted, told); at >= 0 {
		p.told = told
		copy(p.wanted[1:at+1], p.wanted[:at])
		p.wanted[0] = told
	}
}

// tryMove aims an action from the end of a move, and keeps that use if it is legal and the best so far.
func (p *turnPlanner) tryMove(by appraiser, choice combat.Choice, e *engine.Extent, m arena.Move) {
	f, u := p.f, &p.tried
	a := f.ActionOf(&f.Fighters[f.Actor].Status, choice)
	*u = use{choice: choice, move: m, targets: u.targets[:0]}
	if a.HasArea && f.Map != nil {
		p.aimArea(u, e)
	} else {
		p.pickTargets(u, a, e)
	}
	if u.caught == 0 {
		return
	}
	u.toll = by.tollOf(a, m)
	if plan := p.planOf(u); u.isBetterThan(&p.best) && f.Check(&plan) == nil {
		p.best.copyFrom(u)
	}
}

func (p *turnPlanner) pickTargets(u *use, a *engine.Action, e *engine.Extent) {
	for _, who := range p.wanted {
		if len(u.targets) < mostTargets(a, e) && p.f.InRange(a, e, u.move, who) {
			u.targets = append(u.targets, who)
			p.count(u, who)
		}
	}
}

func (p *turnPlanner) count(u *use, who int) {
	u.value += p.values[who]
	u.caught++
	u.isAsTold = u.isAsTold || who == p.told
}

// aimArea gives a use the cell at which its area does the most good. One that does more harm than good is no use.
func (p *turnPlanner) aimArea(u *use, e *engine.Extent) {
	f, from := p.f, p.f.End(u.move)
	p.aims = f.Aims(p.aims[:0], e, from, p.wanted[:min(len(p.wanted), mostAimedAt)])
	p.work += workOfAim * int64(len(p.aims)*len(p.wanted))
	for _, at := range p.aims {
		aimed := use{choice: u.choice, move: u.move, targets: u.targets, at: at}
		for _, who := range p.wanted {
			if f.InArea(e.Area, from, at, who) {
				p.count(&aimed, who)
			}
		}
		if !aimed.isBetterThan(u) {
			continue
		}
		for _, who := range p.spared {
			if f.InArea(e.Area, from, at, who) {
				aimed.value += p.values[who]
				aimed.isAsTold = false // no order to strike somebody is one to burn friends
			}
		}
		if aimed.value > 0 && aimed.isBetterThan(u) {
			*u = aimed
		}
	}
}

// planOf returns the plan of a use, in the stance that the turn's plan has.
func (p *turnPlanner) planOf(u *use) arena.Plan {
	return arena.Plan{Preparation: p.plan.Preparation, Move: u.move, Action: arena.Use, Using: u.choice, Targets: u.targets, At: u.at}
}
