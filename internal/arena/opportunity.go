package arena

import (
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/grid"
)

// This file has the free attacks of G7. What the actor does provokes them, and they wait in [Course.Provoked]
// until a step makes them, or somebody at the table.

// A FreeAttack is one that the actor has provoked.
type FreeAttack struct {
	By       int
	Occasion combat.Occasion
	At       grid.Cell // on a map: where the actor is struck
	Made     bool

	step int // of the walk, at which it comes
}

func (f *Fight) hasFreeAttacks(who int) bool { return f.KitOf(&f.Fighters[who].Status).Opportunist }

// Alert reports whether a fighter may make a free attack.
func (f *Fight) Alert(who int) bool {
	_, alert := f.freeReach(who)
	return alert
}

// freeReach returns the reach of the weapon with which a fighter may make a free attack, if they may.
func (f *Fight) freeReach(who int) (reach combat.Reach, alert bool) {
	fighter := &f.Fighters[who]
	k := f.KitOf(&fighter.Status)
	if !k.Opportunist || !fighter.IsUp() || f.System.Passive.Has(fighter.Stance) || f.isReachless(who) {
		return reach, false
	}
	if f.HasTies() && who != f.Actor && f.isKeptFrom(who, f.Actor) {
		return reach, false
	}
	if fighter.FreeAttacks >= f.Attack.FreeAttacksOf(who, &fighter.Fighter) {
		return reach, false
	}
	weapon := f.Rules.Weapon(&fighter.Status, combat.First)
	isArmed := weapon != combat.Unarmed && !f.EmptyHanded(&fighter.Fighter)
	reach = k.Weapons[weapon].Reach
	return reach, isArmed && !reach.Missile && f.AttacksOf(who) > 0
}

// threatens reports whether a fighter may make a free attack on the actor at a cell of the map.
func (f *Fight) threatens(who int, cell grid.Cell) bool {
	if f.apartAt(f.Actor, cell, who) > f.LongestReach(&f.Fighters[who].Status) {
		return false
	}
	reach, alert := f.freeReach(who)
	if !f.eitherIsLarge(who, f.Actor) {
		return alert && reach.Covers(f.Map.Distance(f.Position(who), cell)) && f.Map.Sees(f.Position(who), cell)
	}
	return alert && f.reaches(f.Cells(who), f.cellsAt(f.Actor, cell), reach)
}

// provokedByWalk appends the free attacks that the actor would provoke by walking a path, in the order of its steps.
// A single step provokes none, until a second makes a walk of it. All of a turn's walking gives each foe one at most.
func (f *Fight) provokedByWalk(all []FreeAttack, path []grid.Cell) []FreeAttack {
	if len(path) == 0 || f.Walked+len(path) <= 1 || !f.hasFreeAttacks(f.Actor) {
		return all
	}
	known := len(all)
	for _, foe := range f.FoesOf(f.Actor) {
		step, at, found := f.firstThreatenedStep(foe, path)
		isTheirs := func(a FreeAttack) bool { return a.By == foe && a.Occasion == combat.AtMover }
		if found && !slices.ContainsFunc(f.Provoked, isTheirs) {
			all = append(all, FreeAttack{By: foe, Occasion: combat.AtMover, At: at, step: step})
		}
	}
	slices.SortStableFunc(all[known:], func(a, b FreeAttack) int { return a.step - b.step })
	return all
}

// firstThreatenedStep returns the first cell that the actor leaves within a foe's reach, and which step leaves it.
func (f *Fight) firstThreatenedStep(foe int, path []grid.Cell) (step int, left grid.Cell, found bool) {
	if f.Walked == 1 && f.threatens(foe, f.Origin) {
		return -1, f.Origin, true
	}
	longest := f.LongestReach(&f.Fighters[foe].Status)
	for left = f.Position(f.Actor); ; left = path[step-1] {
		beyond := f.apartAt(f.Actor, left, foe) - longest
		if beyond <= 0 && path[step] != left && f.threatens(foe, left) {
			return step, left, true
		}
		if f.isLarge(f.Actor) {
			beyond = 1 // they spread out as they leave a squeeze
		}
		step += max(beyond, 1) // each step comes one cell nearer at most
		if step >= len(path) {
			return 0, left, false
		}
	}
}

// provokedByAttack appends those that the actor would provoke by attacking a target from where they stand:
// by a shot or a throw, or with no map by turning away from those engaged.
func (f *Fight) provokedByAttack(all []FreeAttack, target int, ranged bool) []FreeAttack {
	who, actor := f.Actor, &f.Fighters[f.Actor]
	turnsAway := f.Map == nil && actor.Engaging != target && f.Fighters[target].Engaging != who
	if !ranged && !turnsAway || !f.hasFreeAttacks(who) || f.Map == nil && actor.engaged == 0 {
		return all
	}
	free := FreeAttack{Occasion: combat.AtMover, At: f.Position(who)}
	if ranged {
		free.Occasion = combat.AtShooter
	}
	for _, foe := range f.FoesOf(who) {
		isEngaged := f.Map == nil && f.Fighters[foe].Engaging == who
		if isEngaged && f.Alert(foe) || f.Map != nil && f.threatens(foe, free.At) {
			free.By = foe
			all = append(all, free)
		}
	}
	return all
}

// ProvokeByAttack adds the free attacks that come before the actor's attack on a target, and reports whether any do.
func (f *Fight) ProvokeByAttack(target int, ranged bool) bool {
	known := len(f.Provoked)
	f.Provoked = f.provokedByAttack(f.Provoked, target, ranged)
	return len(f.Provoked) > known
}

// IsOpen reports whether a free attack that was provoked can still be made.
func (f *Fight) IsOpen(a *FreeAttack) bool {
	return !a.Made && f.Fighters[f.Actor].IsUp() && f.Alert(a.By)
}

// nextFreeAttack returns the first that is open, or nil.
func (f *Fight) nextFreeAttack() *FreeAttack {
	for i := range f.Provoked {
		if f.IsOpen(&f.Provoked[i]) {
			return &f.Provoked[i]
		}
	}
	return nil
}

// aimNextFreeAttack prepares the first that is open, and reports whether there is one.
func (f *Fight) aimNextFreeAttack() bool {
	next := f.nextFreeAttack()
	for ; next != nil && f.PassesUp != nil && f.PassesUp(next.By); next = f.nextFreeAttack() {
		next.Made = true
	}
	if next != nil {
		f.AimFreeAttack(next, f.Actor).Prepare()
	}
	return next != nil
}

// AimFreeAttack sets one up, and counts it as made. A walker goes back to where they are struck, until it is resolved.
func (f *Fight) AimFreeAttack(a *FreeAttack, target int) *engine.Attack {
	a.Made = true
	f.Fighters[a.By].FreeAttacks++
	if f.Map != nil && a.At != f.Position(target) && f.Fits(target, a.At) {
		f.interrupted = true
		f.destination = f.Position(target)
		f.Put(target, a.At)
		f.logMove("G7", target, "is caught on the way, at")
	}
	return f.Aim(a.Occasion, a.By, target, 1)
}

// WalkOn brings a walker who was caught back to the end of their walk, unless the free attack has stopped them.
func (f *Fight) WalkOn() {
	if !f.interrupted {
		return
	}
	f.interrupted = false
	if f.Fighters[f.Actor].IsUp() && !f.isPinned(f.Actor) && f.Fits(f.Actor, f.destination) {
		f.Put(f.Actor, f.destination)
		f.logMove("G4", f.Actor, "goes on to")
	}
}
