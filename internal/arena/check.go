package arena

import (
	"fmt"
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/grid"
)

// This file is the one place that says what a fighter may do.

// An Objection is a rule that a plan or an attack would break.
type Objection struct {
	Rule, Text string
	Fix        string // what could be done instead, if anybody has said
	Final      bool   // no game master can overrule it, as there is no way to play it
	OfReach    bool   // it is about where the two stand
}

func (o Objection) String() string { return fmt.Sprintf("%s (%s)", o.Text, o.Rule) }

// WithFix words the objection with its fix.
func (o Objection) WithFix() string {
	if o.Fix == "" {
		return o.String()
	}
	return o.String() + "; " + o.Fix
}

func objection(rule, format string, args ...any) Objection {
	return Objection{Rule: rule, Text: fmt.Sprintf(format, args...)}
}

func finalObjection(rule, format string, args ...any) []Objection {
	return []Objection{{Rule: rule, Text: fmt.Sprintf(format, args...), Final: true}}
}

func (f *Fight) name(who int) string { return f.Profiles[who].Name }

// Check returns what is against the actor's carrying out a plan, or nil if it is legal.
func (f *Fight) Check(p *Plan) (against []Objection) {
	who := f.Actor
	if held := &f.Fighters[who].Fighter; f.Phase != Underway && p.Kit != held.Kit && !f.MayDraw(held, p.Kit) {
		return finalObjection("G9", "%s has no such weapon to draw", f.name(who))
	}
	if f.Phase != Underway && p.Kit != f.Fighters[who].Kit && f.CannotAct() {
		against = append(against, objection("A7", "%s can do nothing, and so cannot draw a weapon", f.name(who)))
	}
	actor := f.actorUnder(p)
	if p.Action == Charge && !f.System.Maneuvers {
		return finalObjection("G8", "%s has no rule for a charge", f.System.Name)
	}
	if p.Cells() > 0 {
		against = f.checkMove(against, p, actor)
	}
	if p.Action == Charge {
		against = f.checkCharge(against, p, actor)
	}
	switch {
	case p.Action == Use:
		return f.checkAction(against, p, actor)
	case p.Action == NoAction || f.canAct(p, actor):
	case len(p.Targets) != 1 && p.Action == Charge:
		against = append(against, objection("G8", "a charge ends with a foe in reach"))
	case len(p.Targets) != 1:
		return finalObjection("G2", "an attack has one target")
	default:
		if f.attacksLeftOf(actor, f.paceUnder(p)) == 0 {
			against = append(against, f.whyNoAttackLeft(p, actor))
		}
		reach := f.Attack.ReachOf(who, actor, f.Made+1)
		against = f.checkReach(against, who, f.PostAfter(p.Move, p.Target()), p.Target(), reach, p.Action)
	}
	return against
}

// canAct reports whether the actor has an attack left after a plan's move, which reaches its target.
func (f *Fight) canAct(p *Plan, actor *engine.Fighter) bool {
	if len(p.Targets) != 1 {
		return false
	}
	target, reach := p.Target(), f.Attack.ReachOf(f.Actor, actor, f.Made+1)
	return f.isInRange(f.Actor, f.PostAfter(p.Move, target), target, reach, p.Action) &&
		f.attacksLeftOf(actor, f.paceUnder(p)) > 0
}

func (f *Fight) isInRange(who int, from Post, target int, weapon combat.Reach, action Action) bool {
	return !cannotBeThrown(weapon, action) && f.IsThere(target) && f.carriesTo(from, who, target, action.reach(weapon))
}

func cannotBeThrown(weapon combat.Reach, action Action) bool {
	return action == Throw && !weapon.Missile && weapon.Thrown == 0
}

// CheckWalker returns what keeps a fighter from walking at all.
func (f *Fight) CheckWalker(who int) []Objection {
	return f.checkWalker(nil, who, &f.Fighters[who].Fighter)
}

func (f *Fight) checkWalker(against []Objection, who int, walker *engine.Fighter) []Objection {
	switch stance := &f.System.Stance; {
	case f.System.Rooted.Has(walker.Stance):
		return append(against, objection(stance.Rule, "%s cannot move in the %s stance", f.name(who), stance.Word(walker.Stance)))
	case f.IsHelpless(who):
		return append(against, objection(f.System.CountRule, "%s is helpless, and cannot move", f.name(who)))
	case f.Speed(who) == 0 && f.Profiles[who].Speed > 0:
		return append(against, objection("A7", "%s cannot walk or charge while %s", f.name(who), f.describeMarks(who, combat.SpeedFigure)))
	}
	return against
}

// isPinned reports whether traits or marks keep a fighter where they are (A7).
func (f *Fight) isPinned(who int) bool {
	return f.IsHelpless(who) || f.Speed(who) == 0 && f.Profiles[who].Speed > 0
}

// checkMove follows G4, and G8 for the length of a charge.
func (f *Fight) checkMove(against []Objection, p *Plan, actor *engine.Fighter) []Objection {
	who, cells := f.Actor, p.Cells()
	against = f.checkWalker(against, who, actor)
	if o, found := f.obstacleOn(p.Path); found {
		return append(against, o)
	}
	switch speed := f.Speed(who); {
	case p.Action == Charge && cells > 2*speed:
		return append(against, objection("G8", "%s can charge %d cells, and not %d", f.name(who), 2*speed, cells))
	case p.Action == Charge, cells <= f.Stride(), p.Action == NoAction && cells <= f.DoubleStride():
		return against
	case f.UsedWalk:
		return append(against, objection("A4", "%s has used an action in place of this turn's walk", f.name(who)))
	case f.Charging:
		return append(against, objection("G8", "%s has charged, and can move no further", f.name(who)))
	case f.Attacked:
		return append(against, objection("G4", "%s has attacked, and can step only one cell in this turn", f.name(who)))
	case p.Action == NoAction:
		return append(against, objection("G4", "the way is %d cells, and %s has %d left of twice their speed", cells, f.name(who), f.DoubleStride()))
	}
	return append(against, objection("G4", "the way is %d cells, and %s has %d left of their speed", cells, f.name(who), f.Stride()))
}

// obstacleOn returns the first thing that keeps the actor from walking a path.
func (f *Fight) obstacleOn(path []grid.Cell) (_ Objection, found bool) {
	who, name := f.Actor, f.name(f.Actor)
	from := f.Position(who)
	for i, to := range path {
		switch {
		case i > 0 && to == from && f.squeezesAt(who, to):
		case !f.Map.IsStep(from, to) || !f.Map.Ground(to):
			return objection("G4", "walls cut %s off from %v", name, to), true
		case f.isLarge(who) && f.FitAt(who, to) == grid.Blocked:
			return objection("G12", "%s does not fit between the walls at %v", name, to), true
		case !f.Fits(who, to):
			return objection("G4", "%s stands in %s's way, at %v", f.name(f.InTheWay(who, to)), name, to), true
		case f.squeezesAt(who, to) && (i+1 == len(path) || path[i+1] != to):
			return objection("G12", "%s squeezes into %v at half speed", name, to), true
		}
		from = to
	}
	return Objection{}, false
}

// checkCharge follows G8.
func (f *Fight) checkCharge(against []Objection, p *Plan, actor *engine.Fighter) []Objection {
	switch who := f.Actor; {
	case f.hasActed():
		return append(against, objection("G8", "a charge takes all of a turn, and %s has acted", f.name(who)))
	case f.Attack.Shoots(who, actor, f.Made+1):
		return append(against, objection("G8", "a charge needs a melee weapon"))
	case p.Cells() < shortestCharge:
		return append(against, objection("G8", "a charge covers at least %d cells", shortestCharge))
	case f.Map != nil && !f.isStraight(p):
		return append(against, objection("G8", "a charge needs a clear straight line"))
	}
	return against
}

const shortestCharge = 2

// hasActed reports whether the actor has spent any of their turn.
func (f *Fight) hasActed() bool { return f.Walked > 0 || f.Attacked || f.UsedWalk }

// isStraight reports whether a plan's path is a straight line, towards its target or to its own end.
func (f *Fight) isStraight(p *Plan) bool {
	if f.isLarge(f.Actor) {
		line, clear := f.lineTo(p.Path[len(p.Path)-1])
		return clear && slices.Equal(line, p.Path)
	}
	follows := func(line []grid.Cell, _ bool) bool {
		return len(line) >= len(p.Path) && slices.Equal(line[:len(p.Path)], p.Path)
	}
	return p.Target() != Nobody && follows(f.lineTo(f.Position(p.Target()))) || follows(f.lineTo(p.Path[len(p.Path)-1]))
}

// whyNoAttackLeft says why the actor has none, once a plan's move is made.
func (f *Fight) whyNoAttackLeft(p *Plan, actor *engine.Fighter) Objection {
	name, pace := f.name(f.Actor), f.paceUnder(p)
	if f.Cut && f.Replans {
		return objection("A4", "%s has used an action in place of this turn's attacks", name)
	}
	if f.Made > 0 && !f.Attacked && f.Made >= f.AttacksOf(f.Actor) {
		return objection(f.System.LossRule, "%s has lost this turn's attack", name)
	}
	if against := f.checkAttacker(f.Actor, actor, engine.Progress{Made: f.Made, Cut: f.Cut}); against != nil {
		return against[0]
	}
	switch {
	case f.HasWalkedDouble():
		return objection("G4", "%s has walked %d cells, and can attack only after %d or fewer", name, f.Walked, f.Speed(f.Actor))
	case actor.Is(combat.Reloading) || !pace.Charging && !pace.Hurried:
		return objection("G9", "%s must reload first", name)
	case pace.Charging:
		return objection("G8", "%s has charged, and has no further attack", name)
	case f.UsedWalk:
		return objection("A4", "%s has used an action in place of the walk, and has no second attack", name)
	case f.Walked+p.Cells() > 1:
		return objection("G4", "%s has walked more than one cell, and has no second attack", name)
	}
	return objection("G9", "%s has changed weapons, and has no second attack", name)
}

// checkAttacker returns what keeps anybody from one more attack, whoever's turn it is.
func (f *Fight) checkAttacker(who int, attacker *engine.Fighter, so engine.Progress) []Objection {
	name, system := f.name(who), f.System
	var o Objection
	switch attacks := f.Attack.AttacksOf(who, attacker); {
	case system.Passive.Has(attacker.Stance):
		o = objection(system.Stance.Rule, "%s has no attack in the %s stance", name, system.Stance.Word(attacker.Stance))
	case attacks == 0:
		o = objection(system.CountRule, "%s is helpless, and has no attack", name)
	case so.Cut:
		o = objection(system.LossRule, "%s has lost the rest of this turn's attacks", name)
	case who != f.Actor && attacker.Is(combat.OwesAttack):
		o = objection(system.LossRule, "%s has lost this turn's attack", name)
	case so.Made >= attacks:
		o = objection(system.CountRule, "%s has no attack left in this turn", name)
	default:
		return nil
	}
	return []Objection{o}
}

// CheckOutOfTurn returns what is against an attack that a game master gives to one whose turn it is not.
func (f *Fight) CheckOutOfTurn(who, target int, so engine.Progress, action Action) []Objection {
	against := f.checkAttacker(who, &f.Fighters[who].Fighter, so)
	return f.checkReach(against, who, f.PostOf(who, target), target, f.Reach(who, so.Made+1), action)
}

// CheckFreeAttack returns what is against one (G7). One that was provoked has been in reach.
func (f *Fight) CheckFreeAttack(who, target int, provoked bool) (against []Objection) {
	switch {
	case !f.hasFreeAttacks(who):
		against = append(against, objection("G7", "these rules give no free attacks"))
	case !f.Alert(who):
		against = append(against, objection("G7", "%s has no free attack: "+
			"that takes a melee weapon, being ready, a stance that attacks, and one unspent", f.name(who)))
	}
	if provoked {
		return against
	}
	return f.checkReach(against, who, f.PostOf(who, target), target, f.Reach(who, 1), Attack)
}

// checkReach follows G3 and G4.
func (f *Fight) checkReach(against []Objection, who int, from Post, target int, weapon combat.Reach, action Action) []Objection {
	if f.isInRange(who, from, target, weapon, action) {
		return against
	}
	o := f.whyOutOfReach(who, from, target, weapon, action)
	o.OfReach = true
	return append(against, o)
}

func (f *Fight) whyOutOfReach(who int, from Post, target int, weapon combat.Reach, action Action) Objection {
	a, d := f.name(who), f.name(target)
	reach, cells, hint := action.reach(weapon), from.Apart, ""
	if cells > reach.Max && cells <= reach.Thrown {
		hint = ", though in range for a throw"
	}
	switch {
	case cannotBeThrown(weapon, action):
		return finalObjection("G4", "%s's weapon has no range, and cannot be thrown", a)[0]
	case !f.IsThere(target):
		return finalObjection("G1", "%s is not in the fight", d)[0]
	case f.isKeptFrom(who, target):
		return objection("T7", "%s can attack only %s while %s", a, f.name(f.Partner(who)), f.describeMarks(who, combat.StrikesOthers))
	case f.Map == nil && reach.Max > 0 && cells > reach.Max:
		return objection("G3", "%s is %d feet from %s, out of reach%s; move closer first", d, cells*grid.FeetPerCell, a, hint)
	case f.Map == nil && f.Fighters[target].engaged < f.spacesAround(target):
		return objection("G12", "%s needs %d of the spaces around %s, and fewer are free", a, f.Space(who), d)
	case f.Map == nil:
		return objection("G3", "every space around %s is filled", d)
	case cells < reach.Min:
		return objection("G4", "%s is adjacent, inside the reach of %s's weapon", d, a)
	case reach.Covers(cells):
		return objection("G4", "a wall stands between %s and %s", a, d)
	case reach.Missile:
		return objection("G4", "%s is %d cells from %s, out of range", d, cells, a)
	}
	return objection("G4", "%s is %d cells from %s, out of reach%s", d, cells, a, hint)
}
