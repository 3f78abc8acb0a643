package wits

import (
	"math"
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/grid"
)

// An arm is a weapon that the actor holds or could draw.
type arm struct {
	kit     int32
	form    form
	reach   combat.Reach
	drawn   bool // it is not the one in hand
	sidearm form // what they fight on with if they throw it, or noForm if they cannot
}

// A gambit is one way to spend a turn: a weapon, a foe, and a way to get at them.
type gambit struct {
	arm    *arm
	foe    int
	way    way
	post   combat.Post
	steps  int     // to the post; the least there can be, until the gambit is scouted
	toll   float64 // the share of the actor's life that free attacks take on the way
	lasts  bool    // that toll is paid again in each turn
	value  float64
	proven bool

	setting setting
	pace    float64 // the share of the foe's life that each later turn takes
	fells   float64 // the chance that this turn takes the foe out
}

// A way is how a gambit gets at its foe.
type way uint8

const (
	stand    way = iota // from where the actor is
	walk                // to the nearest place in reach
	flank               // to the cell opposite an ally
	charge              // G8
	throw               // a melee weapon, from where the actor is
	stepAway            // one cell, to shoot without a free attack (G7)
)

// takeUpArms lists the weapons that the actor can use in this turn.
func (p *Player) takeUpArms(who int) {
	f, actor := p.f, &p.f.Fighters[who]
	p.arms = p.arms[:0]
	if f.AttacksOf(who) == 0 {
		return
	}
	held := arm{kit: actor.Kit, form: p.formOf(who), reach: f.NextReach(), sidearm: noForm}
	p.holdsMissile = held.reach.Missile
	if f.Phase == combat.Underway {
		p.arms = append(p.arms, held)
		return
	}
	if p.plan.Stance != actor.Stance {
		held.form = p.with(held.form, combat.Stance, p.plan.Stance)
	}
	p.spares = f.Spares(p.spares[:0], who)
	for _, kit := range p.spares {
		armed := *actor
		f.Rearm(&armed, kit)
		spare := arm{kit: kit, form: p.of(who, &armed), reach: f.ReachOf(who, &armed), drawn: true, sidearm: noForm}
		p.arms = append(p.arms, spare)
		if held.reach.Thrown > 0 && held.sidearm == noForm && !spare.reach.Missile {
			held.sidearm = spare.form
		}
	}
	if !f.EmptyHanded(who) || len(p.arms) == 0 {
		p.arms = append(p.arms, held)
	}
}

// gatherGambits lists all that is worth a thought, each at the most that it can be worth.
func (p *Player) gatherGambits(who int) {
	f := p.f
	p.gambits = p.gambits[:0]
	aim, _ := f.AimOf(who)
	for i := range p.arms {
		a := &p.arms[i]
		if aim != combat.ByWits {
			if foe := p.aimedAt(who, a.reach); foe != combat.Nobody {
				p.considerFoe(who, a, foe)
			}
			continue
		}
		for _, foe := range p.shortlist(who, a.reach) {
			if f.HasRoom(who, foe, a.reach) {
				p.considerFoe(who, a, foe)
			}
		}
	}
}

// A candidate is a foe, and how good a target they seem at a glance.
type candidate struct {
	foe   int
	looks float64
}

// With no map, any of a great many foes can be reached, and only so many are looked at closely.
const (
	greatMany    = 16
	mostLookedAt = 6
)

// shortlist returns the foes who are worth a thought. The present target always is.
func (p *Player) shortlist(who int, reach combat.Reach) []int {
	f, list := p.f, p.candidates[:0]
	if f.Map != nil || p.theirs.count <= greatMany {
		return f.FoesOf(who)
	}
	for _, foe := range f.FoesOf(who) {
		if !f.HasRoom(who, foe, reach) {
			continue
		}
		c := candidate{foe, p.glance(who, foe)}
		at := len(list)
		for at > 0 && list[at-1].looks < c.looks {
			at--
		}
		if at < mostLookedAt {
			list = slices.Insert(list[:min(len(list), mostLookedAt-1)], at, c)
		}
	}
	p.candidates, p.shortlisted = list, p.shortlisted[:0]
	for _, c := range list {
		p.shortlisted = append(p.shortlisted, c.foe)
	}
	return p.shortlisted
}

// glance rates a foe without running any rule.
func (p *Player) glance(who, foe int) float64 {
	f, other := p.f, &p.f.Fighters[foe]
	looks := p.menaceOf(foe) * (1 + joinAllies*float64(other.Pursuers())) / float64(p.life(foe))
	switch {
	case foe == f.Fighters[who].Target:
		return math.Inf(1)
	case other.Engaging == who:
		return 2 * looks // to turn to any other may draw free attacks
	case f.Scattered():
		return looks / float64(1+f.Apart(who, foe)/max(f.Profiles[who].Speed+1, 2))
	}
	return looks
}

func (p *Player) considerFoe(who int, a *arm, foe int) {
	f := p.f
	here := combat.Post{Cell: f.Fighters[who].Cell, Apart: f.Apart(who, foe)}
	inReach := (f.Map == nil || a.reach.Covers(here.Apart)) && f.CanReach(who, foe, a.reach)
	isNear := true
	if inReach {
		p.consider(who, a, foe, stand, here, 0)
	}
	if p.staysPut(a) {
		return
	}
	if !inReach {
		isNear = p.considerClosing(who, a, foe, here)
	}
	switch {
	case f.Map == nil || p.stride == 0 || p.looksFar || !isNear:
	case a.reach.Missile && inReach && f.KitOf(&f.Fighters[who].Status).Opportunist && p.pressed(who):
		p.consider(who, a, foe, stepAway, here, 1)
	case !a.reach.Missile && a.reach.Covers(1) && !(inReach && f.Flanks(who, here.Cell, foe)):
		p.considerFlanks(who, a, foe)
	}
}

// staysPut reports whether a weapon is only for a foe who is already in its reach:
// an archer whose shots tell does not put the bow away to walk into a melee.
func (p *Player) staysPut(a *arm) bool {
	return a.drawn && !a.reach.Missile && p.holdsMissile && !p.looksFar
}

// considerClosing offers the ways to a foe who is out of reach. It reports whether this turn's walk may get there.
func (p *Player) considerClosing(who int, a *arm, foe int, here combat.Post) (isNear bool) {
	f := p.f
	there := combat.Post{Cell: here.Cell, Apart: here.Apart, Vague: true}
	if a.reach.Max > 0 {
		there.Apart = min(here.Apart, a.reach.Max)
	}
	there.Apart = max(there.Apart, a.reach.Min)
	steps, possible := max(here.Apart-there.Apart, 1), true
	isStraight := true
	if f.Map != nil && a.reach.Max == 1 {
		straight := steps
		steps, possible = p.fewestSteps(here.Cell, f.Fighters[foe].Cell)
		steps, isStraight = max(steps, 1), steps == straight
	}
	isNear = possible && steps <= p.stride
	if isNear || possible && p.looksFar {
		p.consider(who, a, foe, walk, there, steps)
	}
	if f.Phase == combat.Underway || a.reach.Missile || p.looksFar {
		return isNear
	}
	isCharge := f.System.Maneuvers && possible && isStraight && steps >= 2 && steps <= 2*p.stride
	if isCharge && p.hasClearLine(here.Cell, foe, a.reach) {
		p.consider(who, a, foe, charge, there, steps)
	}
	if a.sidearm != noForm && f.CanReach(who, foe, a.reach.Hurled()) {
		p.consider(who, a, foe, throw, here, 0)
	}
	return isNear
}

// fewestSteps returns the steps to beside a foe:
// exactly if they are within this turn, and else the least that they can be.
func (p *Player) fewestSteps(start, foe grid.Cell) (steps int, possible bool) {
	steps, possible = p.f.Finder().Fewest(start, foe)
	if !possible || steps > p.stride && !p.looksFar {
		return steps, possible
	}
	if onto, found := p.around().StepsTo(foe, p.stride+1); found {
		return onto - 1, true
	}
	return max(steps, min(p.stride+1, grid.Near)), !p.around().IsComplete()
}

// hasClearLine reports whether a charge's line is clear, which is quicker to see than what it is worth.
func (p *Player) hasClearLine(start grid.Cell, foe int, reach combat.Reach) bool {
	if p.f.Map == nil {
		return true
	}
	_, clear := p.chargeLine(start, foe, reach)
	return clear
}

// considerFlanks offers each free cell opposite an ally who is next to a foe.
func (p *Player) considerFlanks(who int, a *arm, foe int) {
	f := p.f
	center := f.Fighters[foe].Cell
	for ally := range f.Crowd().Beside(center) {
		if ally == who || f.SideOf[ally] != f.SideOf[who] {
			continue
		}
		cell := f.Map.Beyond(f.Fighters[ally].Cell, center)
		if !f.Free(cell) || !f.Map.Sees(cell, center) {
			continue
		}
		if steps, found := p.around().StepsTo(cell, p.stride); found {
			p.consider(who, a, foe, flank, combat.Post{Cell: cell, Apart: 1}, steps)
		}
	}
}

func (p *Player) consider(who int, a *arm, foe int, w way, post combat.Post, steps int) {
	p.gambits = append(p.gambits, gambit{})
	g := &p.gambits[len(p.gambits)-1]
	g.arm, g.foe, g.way, g.post, g.steps = a, foe, w, post, steps
	p.value(who, g)
}
