package arena

import (
	"iter"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/grid"
)

// This file answers all that is asked about who stands where. Only it, and route.go, know that a fighter fills one cell.

// Position returns the cell of a fighter on the map.
func (f *Fight) Position(who int) grid.Cell { return f.Fighters[who].cell }

// Holder returns the fighter in a cell of the map, or Nobody.
func (f *Fight) Holder(c grid.Cell) int { return f.crowd.Holder(c) }

// Fits reports whether a fighter could stand at a cell.
func (f *Fight) Fits(who int, c grid.Cell) bool { return f.crowd.Free(c) || f.Holder(c) == who }

// Put moves a fighter to where they fit.
func (f *Fight) Put(who int, c grid.Cell) {
	if !f.Fighters[who].IsUp() {
		f.Fighters[who].cell = c
		return
	}
	f.vacate(who)
	f.Fighters[who].cell = c
	f.occupy(who)
}

func (f *Fight) occupy(who int) { f.setHolder(f.Position(who), who) }
func (f *Fight) vacate(who int) { f.setHolder(f.Position(who), Nobody) }

func (f *Fight) setHolder(c grid.Cell, who int) {
	if f.Map != nil {
		f.crowd.Put(who, c)
		f.router.forget()
	}
}

// FindRoom moves one who is not up to the nearest place where they fit, and reports whether there is any.
func (f *Fight) FindRoom(who int) bool {
	if f.Map == nil {
		return true
	}
	path, found := f.finder().Path(f.Position(who), grid.Anywhere, func(c grid.Cell) bool { return f.Fits(who, c) })
	if len(path) > 0 {
		f.Put(who, path[len(path)-1])
	}
	return found
}

// Apart returns the cells between two fighters, 1 if they are adjacent (G3, G4).
func (f *Fight) Apart(a, b int) int {
	if f.Map != nil {
		return f.apartFrom(f.Position(a), b)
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

// apartFrom returns the cells between one who stands at a cell and a fighter.
func (f *Fight) apartFrom(c grid.Cell, who int) int { return f.Map.Distance(c, f.Position(who)) }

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
		return Post{Apart: f.apartFrom(end, other), cell: end}
	}
	post := f.PostOf(f.Actor, other)
	if m.Close > 0 {
		post.Apart = max(post.Apart-m.Close, 1)
	}
	return post
}

// CanReach reports whether a fighter can attack another who is up, from where the two stand.
func (f *Fight) CanReach(who, foe int, reach combat.Reach) bool {
	return f.canReachFrom(f.PostOf(who, foe), who, foe, reach)
}

func (f *Fight) canReachFrom(post Post, who, foe int, reach combat.Reach) bool {
	switch {
	case !f.Fighters[foe].IsUp():
		return false
	case f.Map != nil:
		return reach.Covers(post.Apart) && f.sees(post.cell, foe)
	}
	return f.HasRoom(who, foe, reach) && (reach.Max == 0 || post.Apart <= reach.Max)
}

// inReach reports whether an attack from a cell can get at a fighter on the map (G4).
func (f *Fight) inReach(from grid.Cell, target int, reach combat.Reach) bool {
	return reach.Covers(f.apartFrom(from, target)) && f.sees(from, target)
}

func (f *Fight) sees(from grid.Cell, who int) bool { return f.Map.Sees(from, f.Position(who)) }

// ReachesCell reports whether a fighter's weapon gets at a cell of the map (G4).
func (f *Fight) ReachesCell(who int, c grid.Cell, reach combat.Reach) bool {
	return reach.Covers(f.apartFrom(c, who)) && f.Map.Sees(f.Position(who), c)
}

// HasRoom reports whether an attacker finds a space beside a foe, or needs none (G3).
func (f *Fight) HasRoom(who, foe int, reach combat.Reach) bool {
	needsNone := f.Map != nil || reach.Missile || f.Fighters[who].Engaging == foe
	return needsNone || f.Fighters[foe].engaged < f.System.Shape.Neighbors()
}

// Spaces counts the free spaces around a fighter, and if they are few those that allies fill.
func (f *Fight) Spaces(who int) (open, friendly int) {
	switch {
	case f.Duel || f.Hemmed:
		return f.Open, 0
	case f.Map == nil:
		return max(f.System.Shape.Neighbors()-f.Fighters[who].engaged, 0), 0 // G3
	}
	if open = f.crowd.Room(f.Position(who)); open >= combat.Roomy {
		return open, 0
	}
	for other := range f.neighbors(who) {
		if f.SideOf[other] == f.SideOf[who] {
			friendly++
		}
	}
	return open, friendly
}

// neighbors yields those who stand next to a fighter on the map.
func (f *Fight) neighbors(who int) iter.Seq[int] { return f.crowd.Beside(f.Position(who)) }

// InMelee reports whether a foe is next to a fighter, or with no map has engaged them.
func (f *Fight) InMelee(who int) bool {
	if f.Map == nil {
		return f.Fighters[who].engaged > 0
	}
	for other := range f.neighbors(who) {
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
		for other := range f.neighbors(target) {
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

// FlankingAlly returns an ally who threatens a defender from the side opposite an attacker's post, or Nobody (G4).
func (f *Fight) FlankingAlly(attacker int, from Post, defender int) int {
	if !f.hasLongReach {
		if ally := f.Holder(f.opposite(from.cell, defender)); ally != Nobody && f.helpsFlank(ally, attacker, defender) {
			return ally
		}
		return Nobody
	}
	for _, ally := range f.FoesOf(defender) {
		isNear := f.Apart(ally, defender) <= f.LongestReach(&f.Fighters[ally].Status)
		if isNear && f.Map.Opposite(from.cell, f.Position(ally), f.Position(defender)) && f.helpsFlank(ally, attacker, defender) {
			return ally
		}
	}
	return Nobody
}

// helpsFlank reports whether a fighter is an attacker's ally, can act, and has the defender in reach of a melee weapon.
func (f *Fight) helpsFlank(ally, attacker, defender int) bool {
	if !f.areAllies(attacker, ally) {
		return false
	}
	reach := f.Reach(ally, 1)
	return !reach.Missile && f.inReach(f.Position(ally), defender, reach) && f.AttacksOf(ally) > 0
}

// opposite returns the cell on the other side of a fighter.
func (f *Fight) opposite(c grid.Cell, who int) grid.Cell { return f.Map.Beyond(c, f.Position(who)) }

// hasRoomBehind reports whether a defender could come out behind an attacker's post.
func (f *Fight) hasRoomBehind(attacker int, from Post, defender int) bool {
	return f.Fits(attacker, f.Map.Beyond(f.Position(defender), from.cell))
}

// displace carries out an attack's motion on the map. A defender who gives way goes where they are told, if anywhere.
func (f *Fight) displace(x *engine.Attack, told *grid.Cell) {
	attacker, defender := x.A.Who, x.D.Who
	from, rule := f.Position(defender), f.System.MotionRule
	if x.Motion == combat.Through {
		if behind := f.opposite(from, attacker); f.Fits(defender, behind) {
			f.Put(defender, behind)
			f.logMove(rule, defender, "comes out at")
		}
		return
	}
	to, found := f.roomiestStep(defender)
	if told != nil {
		to, found = *told, true
	}
	if found {
		f.Put(defender, to)
		f.Put(attacker, from)
		f.logMove(rule, defender, "gives way to")
		f.logMove(rule, attacker, "follows to")
	}
}

// roomiestStep returns the step of a fighter's that leaves them the most free cells around.
func (f *Fight) roomiestStep(who int) (best grid.Cell, found bool) {
	most := -1
	for _, at := range f.Map.Around(f.Position(who)) {
		option := f.Map.At(at)
		if room := f.crowd.Room(option); f.Fits(who, option) && room > most {
			best, most = option, room
		}
	}
	return best, most >= 0
}
