package engine

import (
	"fmt"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/grid"
	"example.com/riposte/internal/trait"
	"example.com/riposte/internal/tree"
)

// maxActions limits the actions of one fighter, with those of all marks.
const maxActions = 62

// An Action is something that a fighter can do besides striking (A4), ready to run.
// They are numbered from 1 for each kit, as the choices of [combat.Action].
type Action struct {
	Name, Text string
	Condition  string // its if, as it is written
	Takes      trait.Takes
	Target     trait.Aim
	Provokes   bool
	HasArea    bool
	Harms      bool              // it is meant for foes
	Heals      bool              // any of its effects does
	DoesMore   bool              // some effect does something besides healing and spending points
	Clears     []*combat.Counter // the marks of the actor's that it can clear
	Uses       *Pool             // or nil

	mark                     *combat.Counter // the mark that gives it, or nil
	holds                    func(*frame) int
	count, feet, size, shots func(*frame) int
	shape                    grid.AreaShape
	costs                    []cost
	budget                   *budget // or nil
	recharge                 func(*frame) int
	recharging               *combat.Counter // the mark that is borne until it has recharged, or nil
	rolls                    []namedRoll
	effects                  []trigger
	weapon                   *tree.Node // checked, or nil
	tags, using              []string
}

type cost struct {
	pool   *Pool
	points func(*frame) int
	spends bool // false if the action only needs the points, and its effects spend them
}

// A budget limits the sum of what an action's targets count for.
type budget struct{ total, each func(*frame) int }

// HasBudget reports whether the action's targets are limited by a sum.
func (a *Action) HasBudget() bool { return a.budget != nil }

// Budget returns the total of an action's budget, and what the defender counts for in it.
func (x *Attack) Budget(a *Action) (total, each int) {
	return a.budget.total(x.frameOf(&x.attacker)), max(a.budget.each(x.frameOf(&x.attacker)), 0)
}

// isOverBudget reports whether the defender alone is too much for an action.
func (x *Attack) isOverBudget(a *Action) bool {
	if !a.HasBudget() {
		return false
	}
	total, each := x.Budget(a)
	return each > total
}

// HasWeapon reports whether the action is some attacks.
func (a *Action) HasWeapon() bool { return a.weapon != nil }

// IsLimited reports whether the action spends anything.
func (a *Action) IsLimited() bool { return a.Uses != nil || a.costs != nil || a.recharging != nil }

// IsOpenTo reports whether a fighter has the action at all: one of a mark's only while they bear it.
func (a *Action) IsOpenTo(s *combat.Status) bool { return a.mark == nil || s.Is(a.mark) }

// HasActions reports whether anybody can come to have an action.
func (c *Cast) HasActions() bool { return c.hasActions }

// Actions returns the actions that a fighter has or may come to have. The first is the choice 1.
func (c *Cast) Actions(s *combat.Status) []*Action { return c.kits[s.Kit].actions }

// ActionOf returns the action that a choice stands for.
func (c *Cast) ActionOf(s *combat.Status, choice combat.Choice) *Action {
	return c.Actions(s)[choice-1]
}

// An Extent is how far an action goes for one fighter.
type Extent struct {
	Count int       // of its targets, at most, unless it has an area
	Cells int       // its range, or the actor's reach
	Area  grid.Area // if it has one
	Shots int       // the attacks with its weapon
}

// Farthest returns how many cells away an action can take effect, with all of its area.
func (e *Extent) Farthest(a *Action) int {
	across := e.Area.Feet / grid.FeetPerCell
	switch {
	case !a.HasArea:
		return e.Cells
	case e.Area.Shape == grid.Burst:
		return e.Cells + across
	}
	return across
}

// ownFrame returns where an expression about one fighter is worked out, whether or not they are one of the two.
func (x *Attack) ownFrame(who int, fighter *Fighter) *frame {
	x.enter(&x.owner, who, fighter)
	x.frame = frame{x: x, me: &x.owner}
	return &x.frame
}

// ExtentOf returns how far a fighter's action goes.
func (x *Attack) ExtentOf(who int, fighter *Fighter, a *Action) Extent {
	f := x.ownFrame(who, fighter)
	e := Extent{
		Count: max(a.count(f), 0),
		Cells: max(a.feet(f), 0) / grid.FeetPerCell,
		Area:  grid.Area{Shape: a.shape, Feet: min(max(a.size(f), 0), 100_000)},
		Shots: min(max(a.shots(f), 0), combat.MaxAttacks),
	}
	if e.Cells == 0 {
		e.Cells = max(x.owner.kit.Reach/grid.FeetPerCell, 1)
	}
	return e
}

// A Lack is why a fighter cannot use an action yet, wherever they stand.
type Lack struct {
	Recharging bool  // it has yet to recharge
	Pool       *Pool // the pool that has too little, or nil
	Needs      int   // how much of that pool the action takes
}

// LackFor returns what keeps a fighter from an action that is open to them, and whether anything does.
func (x *Attack) LackFor(who int, fighter *Fighter, a *Action) (lack Lack, lacks bool) {
	s := &fighter.Status
	switch {
	case a.Uses != nil && a.Uses.Left(s) == 0:
		return Lack{Pool: a.Uses, Needs: 1}, true
	case a.recharging != nil && s.Is(a.recharging):
		return Lack{Recharging: true}, true
	}
	for _, c := range a.costs {
		if points := c.points(x.ownFrame(who, fighter)); c.pool.Left(s) < points {
			return Lack{Pool: c.pool, Needs: points}, true
		}
	}
	return lack, false
}

// CostsOf words what an action takes of a fighter's pools, as in "5 of 12 astral".
func (x *Attack) CostsOf(who int, fighter *Fighter, a *Action) (words []string) {
	for _, c := range a.costs {
		words = append(words, fmt.Sprintf("%d of %d %s", c.points(x.ownFrame(who, fighter)), c.pool.Left(&fighter.Status), c.pool.Name))
	}
	return words
}

// Suits reports whether an action's if holds, of the attacker and of the defender as its target.
func (x *Attack) Suits(a *Action) bool { return a.holds(x.frameOf(&x.attacker)) != 0 }

// Using returns the action that the attacker uses, or nil.
func (x *Attack) Using() *Action {
	if x.Action == 0 {
		return nil
	}
	return x.attacker.kit.actions[x.Action-1]
}

// IsPlainAction reports whether the attacker uses an action that has no weapon, which no rule of the system's resolves.
func (x *Attack) IsPlainAction() bool { return x.Action != 0 && !x.Using().HasWeapon() }

// BeginAction pays for the attacker's action, and makes the rolls that all of its targets share.
func (x *Attack) BeginAction() {
	a, me := x.Using(), &x.attacker
	if x.Log != nil {
		x.Log.Head(fmt.Sprintf("%s uses %s", x.Name(&x.A), a.Name))
		x.hasHeading = true
	}
	x.effect.name = a.Name
	if a.Uses != nil && a.Uses.spend(me.Status, 1) > 0 {
		x.Say("A4", "{A} has %d more of it today", a.Uses.Left(me.Status))
	}
	for _, c := range a.costs {
		if c.spends {
			x.spend(c.pool, me, c.points(x.frameOf(me)))
		}
	}
	for _, roll := range a.rolls {
		x.shared[roll.slot] = roll.total(x.frameOf(me))
	}
	if a.recharging != nil {
		x.cast.Mark(me.Status, a.recharging, 1, max(a.recharge(x.frameOf(me)), 0))
		if x.Log != nil && me.Is(a.recharging) {
			x.Log.Add("A4", "It cannot be used again"+x.cast.ForRounds(me.Status, a.recharging))
		}
	}
}

// act runs an action's effects on the defender. It reports whether an attack with its weapon is to follow.
func (x *Attack) act() (attacks bool) {
	a := x.Using()
	if x.Begun == 0 {
		x.BeginAction()
	}
	if x.isOverBudget(a) {
		return false
	}
	if !a.HasWeapon() || x.Begun == 0 {
		x.hasHeading = true
		x.moment = trait.IAct
		if weapon, uses := x.attacker.kit.using[a]; uses {
			x.A.Weapon = weapon
		}
		for i := range a.effects {
			x.effect = effectState{name: a.Name, rolls: x.shared}
			x.run(&a.effects[i].step, &x.attacker)
		}
		x.hasHeading = false
	}
	if !a.HasWeapon() || !x.attacker.isUp() || !x.defender.isUp() {
		return false
	}
	x.effect.name = a.Name
	return a.tags == nil || !x.isImmune(&step{ownTags: a.tags, actsOn: trait.Foe}, &x.attacker)
}
