package arena

import (
	"slices"

	"example.com/riposte/internal/grid"
)

// This file says who flanks whom (G3, G4, G12).

// FlankingAlly returns an ally who threatens a defender from the side opposite an attacker's post, or Nobody (G4).
func (f *Fight) FlankingAlly(attacker int, from Post, defender int) int {
	if f.isReachless(attacker) {
		return Nobody
	}
	if !f.hasLongReach && !f.hasLarge {
		if ally := f.Holder(f.opposite(from.cell, defender)); ally != Nobody && f.helpsFlank(ally, attacker, defender) {
			return ally
		}
		return Nobody
	}
	for _, ally := range f.FoesOf(defender) {
		if ally != attacker && f.mayReach(ally, defender) && f.areOpposite(attacker, from.cell, ally, defender) &&
			f.helpsFlank(ally, attacker, defender) {
			return ally
		}
	}
	return Nobody
}

// mayReach reports whether another is within the longest reach of any of a fighter's weapons.
func (f *Fight) mayReach(who, other int) bool {
	return f.Apart(who, other) <= f.LongestReach(&f.Fighters[who].Status)
}

// areOpposite reports whether any cell of an attacker who stands at one is opposite any of an ally's.
func (f *Fight) areOpposite(attacker int, from grid.Cell, ally, defender int) bool {
	if !f.eitherIsLarge(attacker, ally) && !f.isLarge(defender) {
		return f.Map.Opposite(from, f.Position(ally), f.Position(defender))
	}
	allys, defenders := f.Cells(ally), f.Cells(defender)
	for _, own := range f.cellsAt(attacker, from) {
		if slices.ContainsFunc(allys, func(c grid.Cell) bool { return f.Map.Opposite(own, c, defenders...) }) {
			return true
		}
	}
	return false
}

// helpsFlank reports whether a fighter is an attacker's ally, can act, and has the defender in reach of a melee weapon.
func (f *Fight) helpsFlank(ally, attacker, defender int) bool {
	if !f.areAllies(attacker, ally) || f.isReachless(ally) {
		return false
	}
	reach := f.Reach(ally, 1)
	return !reach.Missile && f.reachesFrom(ally, f.Position(ally), defender, reach) && f.AttacksOf(ally) > 0
}

// isReachless reports whether a fighter has a reach of 0, and so threatens and flanks nobody (G12).
func (e *Encounter) isReachless(who int) bool { return e.hasReachless && e.Profiles[who].Reach == 0 }

// opposite returns the cell on the other side of a fighter who fills one.
func (f *Fight) opposite(c grid.Cell, who int) grid.Cell { return f.Map.Beyond(c, f.Position(who)) }

// isEngagedByAnother reports whether, with no map, an attacker flanks a defender (G3).
func (f *Fight) isEngagedByAnother(attacker, defender int) bool {
	if !f.hasLarge && !f.hasReachless {
		return f.filledWith(attacker, defender) >= 2
	}
	flanks := func(other int) bool {
		return other != attacker && f.Fighters[other].Engaging == defender && !f.isReachless(other)
	}
	return !f.isReachless(attacker) && slices.ContainsFunc(f.everyone, flanks)
}

// flankingCandidates appends places within this turn's walk from which the actor flanks the foe.
func (f *Fight) flankingCandidates(all []Candidate, c Candidate) []Candidate {
	c.Way = Flanking
	switch {
	case f.isReachless(f.Actor):
		return all
	case f.hasLarge:
		return f.flankingAmongLarge(all, c)
	}
	for ally := range f.crowd.On(f.around(c.Foe)) {
		if !f.areAllies(f.Actor, ally) {
			continue
		}
		cell := f.opposite(f.Position(ally), c.Foe)
		if f.crowd.Free(cell) && f.sees(cell, c.Foe) && f.helpsFlank(ally, f.Actor, c.Foe) {
			all = f.appendIfNear(all, c, cell)
		}
	}
	return all
}

// flankingAmongLarge tries each cell around the foe. For a large actor it searches for the nearest place.
func (f *Fight) flankingAmongLarge(all []Candidate, c Candidate) []Candidate {
	who := f.Actor
	helpers := f.helpers[:0]
	for _, ally := range f.AlliesOf(who) {
		if f.mayReach(ally, c.Foe) && f.helpsFlank(ally, who, c.Foe) {
			helpers = append(helpers, ally)
		}
	}
	if f.helpers = helpers; len(helpers) == 0 {
		return all
	}
	flanks := func(cell grid.Cell) bool {
		isOpposite := func(ally int) bool { return f.areOpposite(who, cell, ally, c.Foe) }
		return f.InReach(cell, c.Foe, c.Arm.Reach) && !f.squeezesAt(who, cell) && slices.ContainsFunc(helpers, isOpposite)
	}
	if f.isLarge(who) {
		if path, _ := f.search(who, f.Stride(), aroundOthers, flanks); len(path) > 0 {
			c.Steps, c.Post = len(path), f.PostAfter(Move{Path: path}, c.Foe)
			return append(all, c)
		}
		return all
	}
	for _, at := range f.around(c.Foe) {
		if cell := f.Map.At(at); f.crowd.Free(cell) && flanks(cell) {
			all = f.appendIfNear(all, c, cell)
		}
	}
	return all
}

// appendIfNear appends a candidate with its post at a cell beside the foe, if this turn's walk gets there.
func (f *Fight) appendIfNear(all []Candidate, c Candidate, cell grid.Cell) []Candidate {
	steps, found := f.flood().StepsTo(cell, f.Stride())
	if !found {
		return all
	}
	c.Steps, c.Post = steps, Post{Apart: 1, cell: cell}
	return append(all, c)
}
