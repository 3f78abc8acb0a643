package arena

import (
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/grid"
)

// This file moves the two of an attack: a defender who gives way (P5), or tumbles past (P6).

// displace carries out an attack's motion on the map. A defender who gives way goes where they are told, if anywhere.
func (f *Fight) displace(x *engine.Attack, told *grid.Cell) {
	attacker, defender := x.A.Who, x.D.Who
	rule := f.System.MotionRule
	if x.Motion == combat.Through {
		if behind := f.behind(attacker, f.Position(attacker), defender); f.Fits(defender, behind) {
			f.Put(defender, behind)
			f.logMove(rule, defender, "comes out at")
		}
		return
	}
	to, found := f.roomiestStep(defender)
	if told != nil {
		to, found = *told, true
	}
	if !found {
		return
	}
	left := f.Cells(defender)
	f.Put(defender, to)
	f.logMove(rule, defender, "gives way to")
	if to := f.followingStep(attacker, defender, left); to != f.Position(attacker) {
		f.Put(attacker, to)
		f.logMove(rule, attacker, "follows to")
	}
}

// mayShift reports whether a fighter can take a step in the middle of an attack. That is never into a squeeze.
func (f *Fight) mayShift(who int, to grid.Cell) bool {
	return f.Fits(who, to) && (!f.squeezesAt(who, to) || f.IsSqueezed(who))
}

// roomiestStep returns the step of a fighter's that leaves them the most free cells around.
func (f *Fight) roomiestStep(who int) (best grid.Cell, found bool) {
	most := -1
	for _, at := range f.Map.Around(f.Position(who)) {
		option := f.Map.At(at)
		if !f.mayShift(who, option) {
			continue
		}
		if room := f.crowd.Room(f.footprint(who, option).Around); room > most {
			best, most = option, room
		}
	}
	return best, most >= 0
}

// followingStep returns where an attacker goes after a defender has left some cells.
// If either is large, that is the step that comes nearest, into one of those cells if it can, or none.
func (f *Fight) followingStep(attacker, defender int, left []grid.Cell) grid.Cell {
	if !f.eitherIsLarge(attacker, defender) {
		return left[0]
	}
	lag := func(at grid.Cell) int {
		return 2*f.apartAt(attacker, at, defender) + min(f.Map.Apart(f.cellsAt(attacker, at), left), 1)
	}
	best := f.Position(attacker)
	for _, at := range f.Map.Around(best) {
		if option := f.Map.At(at); f.mayShift(attacker, option) && lag(option) < lag(best) {
			best = option
		}
	}
	return best
}

// behind returns where a defender comes out who goes straight through an attacker at a cell.
func (f *Fight) behind(attacker int, at grid.Cell, defender int) grid.Cell {
	if !f.eitherIsLarge(attacker, defender) {
		return f.Map.Beyond(f.Position(defender), at)
	}
	attackers := f.cellsAt(attacker, at)
	from, to, apart := f.Map.Nearest(f.Cells(defender), attackers)
	end := f.Map.Shift(f.Position(defender), from, to)
	for apart > 0 {
		end = f.Map.Shift(end, from, to)
		if !f.Map.Contains(end) || f.Map.Apart(f.cellsAt(defender, end), attackers) > 0 {
			break
		}
	}
	return end
}

// hasRoomBehind reports whether a defender could come out behind an attacker's post.
func (f *Fight) hasRoomBehind(attacker int, from Post, defender int) bool {
	end := f.behind(attacker, from.cell, defender)
	if !f.isLarge(defender) {
		return f.crowd.Free(end) || f.Holder(end) == attacker // who will have left it
	}
	isTaken := func(c grid.Cell) bool { return !f.crowd.Free(c) && f.Holder(c) != attacker }
	return f.Map.Ground(end) && f.FitAt(defender, end) != grid.Blocked && !slices.ContainsFunc(f.cellsAt(defender, end), isTaken)
}
