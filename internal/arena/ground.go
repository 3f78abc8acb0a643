package arena

import (
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/grid"
)

// This file says how far apart fighters are, who reaches whom, and how much room they have.

// Apart returns the cells between two fighters, 1 if they are adjacent (G3, G4).
func (f *Fight) Apart(a, b int) int {
	if f.Map != nil {
		return f.apartAt(a, f.Position(a), b)
	}
	one, other := &f.Fighters[a], &f.Fighters[b]
	if !f.scattered || one.Joined && other.Joined {
		return 1
	}
	own, others := f.Profiles[a].Distance, f.Profiles[b].Distance
	if one.Joined && !others.Given && f.Reach(b, 1).Missile {
		return 1 // archers stand with their line, unless the sheet sets them apart
	}
	feet := f.Ground.Distance
	if own.Given || others.Given {
		feet = max(own.Value, others.Value) // G10
	}
	return max((feet-one.Closed-other.Closed+grid.FeetPerCell-1)/grid.FeetPerCell, 1)
}

// apartAt returns the cells between a fighter who stands at a cell and another: between their nearest (G12).
func (f *Fight) apartAt(who int, at grid.Cell, other int) int {
	if f.eitherIsLarge(who, other) {
		return f.Map.Apart(f.cellsAt(who, at), f.Cells(other))
	}
	return f.Map.Distance(at, f.Position(other))
}

// A Post is where an attacker stands, or might.
type Post struct {
	Apart int       // cells from the defender
	cell  grid.Cell // on a map
	vague bool      // the cell is not known yet, so it neither flanks nor is cramped
}

// PostOf returns where a fighter stands against another.
func (f *Fight) PostOf(who, other int) Post {
	return Post{Apart: f.Apart(who, other), cell: f.Position(who)}
}

// PostAfter returns where the actor stands against another, once they have made a move.
func (f *Fight) PostAfter(m Move, other int) Post {
	if len(m.Path) > 0 {
		end := m.Path[len(m.Path)-1]
		return Post{Apart: f.apartAt(f.Actor, end, other), cell: end}
	}
	post := f.PostOf(f.Actor, other)
	if m.Close > 0 {
		post.Apart = max(post.Apart-m.Close, 1)
	}
	return post
}

// CanReach reports whether a fighter can attack another who is up, from where the two stand.
func (f *Fight) CanReach(who, foe int, reach combat.Reach) bool {
	return f.CanReachFrom(f.PostOf(who, foe), who, foe, reach)
}

// CanReachFrom is [Fight.CanReach] from a post.
func (f *Fight) CanReachFrom(post Post, who, foe int, reach combat.Reach) bool {
	return f.Fighters[foe].IsUp() && f.carriesTo(post, who, foe, reach)
}

// carriesTo is CanReachFrom for a foe who may be down.
func (f *Fight) carriesTo(post Post, who, foe int, reach combat.Reach) bool {
	switch {
	case f.HasTies() && f.isKeptFrom(who, foe):
		return false
	case f.HasTies() && f.isAtGrips(who, foe, reach):
		return true
	case f.Map != nil && f.eitherIsLarge(who, foe):
		return f.reachesFrom(who, post.cell, foe, reach)
	case f.Map != nil:
		return reach.Covers(post.Apart) && f.sees(post.cell, foe)
	}
	return f.HasRoom(who, foe, reach) && (reach.Max == 0 || post.Apart <= reach.Max)
}

// InReach reports whether the actor can get at a fighter on the map from a cell (G4).
func (f *Fight) InReach(from grid.Cell, target int, reach combat.Reach) bool {
	return f.reachesFrom(f.Actor, from, target, reach)
}

func (f *Fight) reachesFrom(who int, from grid.Cell, target int, reach combat.Reach) bool {
	if f.eitherIsLarge(who, target) {
		// Searches ask about many cells that are far too far.
		isNear := reach.Max == 0 || f.Map.Distance(from, f.Position(target)) < reach.Max+f.Space(who)+f.Space(target)
		return isNear && f.reaches(f.cellsAt(who, from), f.Cells(target), reach)
	}
	return reach.Covers(f.Map.Distance(from, f.Position(target))) && f.sees(from, target)
}

// reaches reports whether the nearest of two fighters' cells are in reach, and any two in reach see each other (G12).
func (f *Fight) reaches(own, others []grid.Cell, reach combat.Reach) bool {
	if !reach.Covers(f.Map.Apart(own, others)) {
		return false
	}
	for _, from := range own {
		for _, to := range others {
			if reach.Covers(f.Map.Distance(from, to)) && f.Map.Sees(from, to) {
				return true
			}
		}
	}
	return false
}

// sees reports whether one who fills one cell can be seen from another.
func (f *Fight) sees(from grid.Cell, who int) bool { return f.Map.Sees(from, f.Position(who)) }

// IsInSight reports whether no wall stands between a post and a fighter's position.
func (f *Fight) IsInSight(post Post, who int) bool { return f.Map == nil || f.sees(post.cell, who) }

// ReachesCell reports whether a fighter's weapon gets at a cell of the map (G4).
func (f *Fight) ReachesCell(who int, c grid.Cell, reach combat.Reach) bool {
	return f.reaches(f.Cells(who), []grid.Cell{c}, reach)
}

// HasRoom reports whether an attacker finds room beside a foe, or needs none (G3).
func (f *Fight) HasRoom(who, foe int, reach combat.Reach) bool {
	needsNone := f.Map != nil || reach.Missile || f.Fighters[who].Engaging == foe
	return needsNone || f.filledWith(who, foe) <= f.spacesAround(foe)
}

// spacesAround returns how many spaces are next to a fighter with no map (G3, G12).
func (f *Fight) spacesAround(who int) int { return f.System.Shape.Neighbors() + 4*(f.Space(who)-1) }

// filledWith returns how many of those around a foe are filled, once an attacker has engaged them.
func (f *Fight) filledWith(attacker, foe int) int {
	if f.Fighters[attacker].Engaging == foe {
		return f.Fighters[foe].engaged
	}
	return f.Fighters[foe].engaged + f.Space(attacker)
}

// Spaces counts the free spaces around a fighter, and if they are few those that allies fill.
func (f *Fight) Spaces(who int) (open, friendly int) {
	switch {
	case f.Duel || f.Hemmed:
		return f.Open, 0
	case f.Map == nil:
		return max(f.spacesAround(who)-f.Fighters[who].engaged, 0), 0 // G3
	}
	around := f.around(who)
	if open = f.crowd.Room(around); open >= combat.Roomy {
		return open, 0
	}
	for other := range f.crowd.On(around) {
		if f.SideOf[other] == f.SideOf[who] {
			friendly++
		}
	}
	return open, friendly
}

// InMelee reports whether a foe is next to a fighter, or with no map has engaged them.
func (f *Fight) InMelee(who int) bool {
	if f.Map == nil {
		return f.Fighters[who].engaged > 0
	}
	for other := range f.crowd.On(f.around(who)) {
		if f.Opposed(who, other) {
			return true
		}
	}
	return false
}

func (f *Fight) areAllies(who, other int) bool {
	return other != who && f.SideOf[other] == f.SideOf[who]
}

// isFoughtByAlly reports whether a shooter's target is next to an ally of theirs, or engaged by one (G7).
func (f *Fight) isFoughtByAlly(shooter, target int) bool {
	if f.Map != nil {
		for other := range f.crowd.On(f.around(target)) {
			if f.areAllies(shooter, other) {
				return true
			}
		}
		return false
	}
	for other := 0; f.Fighters[target].engaged > 0 && other < len(f.Fighters); other++ {
		if f.Fighters[other].Engaging == target && f.areAllies(shooter, other) {
			return true
		}
	}
	return false
}
