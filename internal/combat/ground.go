package combat

import (
	"fmt"

	"example.com/riposte/internal/grid"
)

// Holder returns the fighter in a cell of the map, or Nobody.
func (f *Fight) Holder(c grid.Cell) int {
	if !f.Map.Contains(c) {
		return Nobody
	}
	return int(f.holder[f.Map.Index(c)]) - 1
}

// Free reports whether a cell of the map is ground that nobody fills.
func (f *Fight) Free(c grid.Cell) bool { return f.Map.Ground(c) && f.holder[f.Map.Index(c)] == 0 }

// Put moves a fighter to a free cell.
func (f *Fight) Put(who int, c grid.Cell) {
	fighter := &f.Fighters[who]
	if fighter.Fate == Up {
		f.holder[f.Map.Index(fighter.Cell)], f.holder[f.Map.Index(c)] = 0, int32(who+1)
	}
	fighter.Cell = c
}

// Apart returns the cells between two fighters, 1 if they are adjacent (G3, G4).
func (f *Fight) Apart(a, b int) int {
	one, other := &f.Fighters[a], &f.Fighters[b]
	switch {
	case f.Map != nil:
		return f.Map.Distance(one.Cell, other.Cell)
	case f.Distance == 0, one.Joined && (other.Joined || f.Rules.Reach(b, &other.Status, 1).Missile):
		return 1
	}
	return max((f.Distance-one.Closed-other.Closed+grid.FeetPerCell-1)/grid.FeetPerCell, 1)
}

// spaces counts the free spaces around a fighter, and those that allies fill.
func (f *Fight) spaces(who, engaged int) (open, friendly int) {
	switch {
	case f.Duel || f.Hemmed:
		return f.Ground.Open, 0
	case f.Map == nil:
		return max(f.System.Shape.Neighbors()-engaged, 0), 0 // G3
	}
	var around [8]grid.Cell
	for _, c := range f.Map.Neighbors(around[:0], f.Fighters[who].Cell) {
		if other := f.Holder(c); other == Nobody {
			open++
		} else if f.SideOf[other] == f.SideOf[who] {
			friendly++
		}
	}
	return open, friendly
}

// survey fills in the scene from the positions (G4), or from who is engaged with whom (G3).
func (f *Fight) survey(x *Exchange) {
	reach, cells := f.Rules.Reach(x.Attacker, &x.A.Status, x.Number), f.Apart(x.Attacker, x.Defender)
	melee := !reach.Missile && !f.Throwing
	engaged := x.D.engaged
	if melee && x.A.Engaging != x.Defender {
		engaged++
	}
	x.Open, x.Friendly = f.spaces(x.Defender, engaged)
	x.Adjacent = f.Map != nil && cells == 1
	if !melee {
		x.Distance = cells * grid.FeetPerCell
		return
	}
	if p := x.D.Pressed; p.Round == f.Round {
		if x.Earlier = p.Attackers; p.Last == x.Attacker {
			x.Earlier--
		}
	}
	if f.Map == nil {
		x.Flanked = engaged >= 2
		return
	}
	opposite := f.Holder(f.Map.Beyond(x.A.Cell, x.D.Cell))
	x.Flanked = opposite != Nobody && f.SideOf[opposite] == f.SideOf[x.Attacker]
	x.Cramped = !f.Free(f.Map.Beyond(x.D.Cell, x.A.Cell))
}

// press remembers who attacked whom, for the attacks to come.
func (f *Fight) press(x *Exchange) {
	f.pursue(x.Attacker, x.Defender)
	if x.Distance > 0 {
		f.engage(x.Attacker, Nobody)
		return
	}
	f.engage(x.Attacker, x.Defender)
	x.A.Joined, x.D.Joined = true, true
	switch p := &x.D.Pressed; {
	case p.Round != f.Round:
		*p = Pressed{f.Round, 1, x.Attacker}
	case p.Last != x.Attacker:
		*p = Pressed{f.Round, p.Attackers + 1, x.Attacker}
	}
}

func (f *Fight) engage(who, foe int) {
	if old := f.Fighters[who].Engaging; old != Nobody {
		f.Fighters[old].engaged--
	}
	if f.Fighters[who].Engaging = foe; foe != Nobody {
		f.Fighters[foe].engaged++
	}
}

// displace carries out an attack's motion on the map.
func (f *Fight) displace(x *Exchange, told *grid.Cell) {
	from, rule := x.D.Cell, f.System.MotionRule
	if x.Motion == Through {
		if beyond := f.Map.Beyond(from, x.A.Cell); f.Free(beyond) {
			f.Put(x.Defender, beyond)
			f.tellMove(rule, x.Defender, "comes out at")
		}
		return
	}
	to, found := f.roomiest(from)
	if told != nil {
		to, found = *told, true
	}
	if found {
		f.Put(x.Defender, to)
		f.Put(x.Attacker, from)
		f.tellMove(rule, x.Defender, "gives way to")
		f.tellMove(rule, x.Attacker, "follows to")
	}
}

// roomiest returns the free cell beside c that has the most free neighbors.
func (f *Fight) roomiest(c grid.Cell) (best grid.Cell, found bool) {
	var around, beyond [8]grid.Cell
	most := -1
	for _, option := range f.Map.Neighbors(around[:0], c) {
		room := 0
		for _, n := range f.Map.Neighbors(beyond[:0], option) {
			if f.Free(n) {
				room++
			}
		}
		if f.Free(option) && room > most {
			best, most = option, room
		}
	}
	return best, most >= 0
}

func (f *Fight) tellMove(rule string, who int, verb string) {
	if f.X.Log != nil {
		f.X.Log.Add(rule, fmt.Sprintf("%s %s %v", f.Profiles[who].Name, verb, f.Fighters[who].Cell))
	}
}
