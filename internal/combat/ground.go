package combat

import (
	"fmt"

	"example.com/riposte/internal/grid"
)

// Holder returns the fighter in a cell of the map, or Nobody.
func (f *Fight) Holder(c grid.Cell) int { return f.crowd.Holder(c) }

// Crowd returns who stands where on the map. Only the fight may change it.
func (f *Fight) Crowd() *grid.Crowd { return f.crowd }

// Free reports whether a cell of the map is ground that nobody fills.
func (f *Fight) Free(c grid.Cell) bool { return f.crowd.Free(c) }

// Put moves a fighter to a free cell.
func (f *Fight) Put(who int, c grid.Cell) {
	fighter := &f.Fighters[who]
	if fighter.Fate == Up {
		f.crowd.Put(Nobody, fighter.Cell)
		f.crowd.Put(who, c)
	}
	fighter.Cell = c
}

// Apart returns the cells between two fighters, 1 if they are adjacent (G3, G4).
func (f *Fight) Apart(a, b int) int {
	one, other := &f.Fighters[a], &f.Fighters[b]
	if f.Map != nil {
		return f.Map.Distance(one.Cell, other.Cell)
	}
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

// Spaces counts the free spaces around a fighter, and if they are few those that allies fill.
func (f *Fight) Spaces(who int) (open, friendly int) {
	switch {
	case f.Duel || f.Hemmed:
		return f.Ground.Open, 0
	case f.Map == nil:
		return max(f.System.Shape.Neighbors()-f.Fighters[who].engaged, 0), 0 // G3
	}
	cell := f.Fighters[who].Cell
	if open = f.crowd.Room(cell); open >= Roomy {
		return open, 0
	}
	for other := range f.crowd.Beside(cell) {
		if f.SideOf[other] == f.SideOf[who] {
			friendly++
		}
	}
	return open, friendly
}

// survey fills in the scene of an attack from where everybody stands.
func (f *Fight) survey(x *Exchange) {
	attacker, defender := x.A.Who, x.D.Who
	ranged := f.shoots(attacker, x.Number) || f.Throwing && x.Occasion == InTurn
	from := Post{Cell: x.A.fighter.Cell, Apart: f.Apart(attacker, defender)}
	f.Survey(&x.Scene, attacker, defender, from, ranged)
}

// A Post is where an attacker stands, or might.
type Post struct {
	Cell  grid.Cell // on a map
	Apart int       // cells from the defender
	Vague bool      // the cell is not known yet, so it neither flanks nor is cramped
}

// Survey fills in a scene from the positions (G4), or from who is engaged with whom (G3).
func (f *Fight) Survey(s *Scene, attacker, defender int, from Post, ranged bool) {
	a, d := &f.Fighters[attacker], &f.Fighters[defender]
	s.Open, s.Friendly = f.Spaces(defender)
	s.Adjacent = f.Map != nil && from.Apart == 1
	if s.Adjacent && f.Map.Distance(a.Cell, d.Cell) > 1 {
		s.Open = max(s.Open-1, 0) // the attacker will fill one
	}
	if ranged {
		s.Distance = from.Apart * grid.FeetPerCell
		s.IntoMelee = f.kitOf(attacker).Opportunist && f.InMelee(attacker, defender)
		return
	}
	if p := d.Pressed; p.Round == f.Round {
		s.Earlier = p.Attackers
		if p.Last == attacker {
			s.Earlier--
		}
	}
	if f.Map != nil && from.Vague {
		return
	}
	if f.Map != nil {
		beyond := f.Map.Beyond(d.Cell, from.Cell)
		s.Flanked = f.Flanks(attacker, from.Cell, defender)
		s.Cramped = beyond != a.Cell && !f.Free(beyond)
		return
	}
	engaged := d.engaged
	if a.Engaging != defender {
		engaged++
	}
	s.Flanked = engaged >= 2
	if !f.Hemmed {
		s.Open = max(f.System.Shape.Neighbors()-engaged, 0)
	}
}

// Flanks reports whether an attacker in a cell has an ally in the cell opposite (G4).
func (f *Fight) Flanks(attacker int, from grid.Cell, defender int) bool {
	opposite := f.Holder(f.Map.Beyond(from, f.Fighters[defender].Cell))
	return opposite != Nobody && opposite != attacker && f.SideOf[opposite] == f.SideOf[attacker]
}

// InMelee reports whether a shooter's target is next to an ally of theirs, or engaged by one (G7).
func (f *Fight) InMelee(shooter, target int) bool {
	isAlly := func(who int) bool { return who != shooter && f.SideOf[who] == f.SideOf[shooter] }
	if f.Map != nil {
		for other := range f.crowd.Beside(f.Fighters[target].Cell) {
			if isAlly(other) {
				return true
			}
		}
		return false
	}
	for who := 0; f.Fighters[target].engaged > 0 && who < len(f.Fighters); who++ {
		if f.Fighters[who].Engaging == target && isAlly(who) {
			return true
		}
	}
	return false
}

// press remembers who attacked whom, for the attacks to come.
func (f *Fight) press(x *Exchange) {
	attacker, defender := x.A.Who, x.D.Who
	f.touched = append(f.touched, attacker, defender)
	if x.Occasion == InTurn {
		f.Pursue(attacker, defender)
	}
	if x.Distance > 0 {
		f.engage(attacker, Nobody)
		f.letGo(x)
		return
	}
	f.engage(attacker, defender)
	x.A.fighter.Joined, x.D.fighter.Joined = true, true
	switch p := &x.D.fighter.Pressed; {
	case p.Round != f.Round:
		*p = Pressed{f.Round, 1, attacker}
	case p.Last != attacker:
		*p = Pressed{f.Round, p.Attackers + 1, attacker}
	}
}

// letGo ends the turn of a fighter whose plan was to throw their weapon, which they must now replace.
func (f *Fight) letGo(x *Exchange) {
	if f.Throwing && f.Policy != nil {
		f.Throwing, f.Cut = false, true
		f.spend(x.A.fighter)
	}
}

// EmptyHanded reports whether a fighter has thrown the weapon of their kit.
func (f *Fight) EmptyHanded(who int) bool {
	spent := f.Fighters[who].Spent
	return spent != 0 && spent&(1<<(f.SpareHeld(who)+1)) != 0
}

func (f *Fight) engage(who, foe int) {
	if old := f.Fighters[who].Engaging; old != Nobody {
		f.Fighters[old].engaged--
	}
	f.Fighters[who].Engaging = foe
	if foe != Nobody {
		f.Fighters[foe].engaged++
	}
}

// displace carries out an attack's motion on the map.
func (f *Fight) displace(x *Exchange, told *grid.Cell) {
	from, rule := x.D.fighter.Cell, f.System.MotionRule
	if x.Motion == Through {
		if beyond := f.Map.Beyond(from, x.A.fighter.Cell); f.Free(beyond) {
			f.Put(x.D.Who, beyond)
			f.tellMove(rule, x.D.Who, "comes out at")
		}
		return
	}
	to, found := f.roomiest(from)
	if told != nil {
		to, found = *told, true
	}
	if found {
		f.Put(x.D.Who, to)
		f.Put(x.A.Who, from)
		f.tellMove(rule, x.D.Who, "gives way to")
		f.tellMove(rule, x.A.Who, "follows to")
	}
}

// roomiest returns the free cell beside c that has the most free neighbors.
func (f *Fight) roomiest(c grid.Cell) (best grid.Cell, found bool) {
	most := -1
	for _, at := range f.Map.Around(c) {
		option := f.Map.At(at)
		if room := f.crowd.Room(option); f.Free(option) && room > most {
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
