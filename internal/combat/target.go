package combat

import (
	"slices"

	"example.com/riposte/internal/grid"
	"example.com/riposte/internal/spelling"
)

// Aims are the ways to pick a target that are not a fighter's name (G2).
var Aims = []string{"spread", "weakest", "nearest", "random"}

const (
	spread = iota
	weakest
	nearest
	random
)

// An aim is a way to pick a target, after any fighters named.
type aim struct {
	way   int
	named []int
}

func readAim(target string, names []string) aim {
	if way := spelling.Find(target, Aims); way >= 0 {
		return aim{way: way}
	}
	return aim{named: Called(target, names)}
}

// approach picks the actor's target and walks into reach.
// It returns Nobody if there is no attack to make in this turn.
func (f *Fight) approach(who int) int {
	if f.AttacksLeft() == 0 {
		return Nobody
	}
	reach := f.Rules.Reach(who, &f.Fighters[who].Status, int(f.Made)+1)
	target := f.pickTarget(who, reach)
	if target == Nobody {
		return Nobody
	}
	return f.Advance(who, target, reach)
}

// Advance takes the actor towards a target, and returns whom that has brought into reach, or Nobody.
func (f *Fight) Advance(who, target int, reach Reach) int {
	switch {
	case f.Map != nil:
		return f.walk(who, target, reach)
	case f.Distance > 0:
		return f.close(who, target, reach)
	}
	return target
}

func (f *Fight) pursue(who, target int) {
	if old := f.Fighters[who].Target; old != Nobody {
		f.Fighters[old].pursuers--
	}
	if f.Fighters[who].Target = target; target != Nobody {
		f.Fighters[target].pursuers++
	}
}

func (f *Fight) attackable(who, foe int, reach Reach) bool {
	return f.Fighters[foe].Fate == Up && f.SideOf[foe] != f.SideOf[who] && f.HasRoom(who, foe, reach)
}

// HasRoom reports whether an attacker finds a space beside a foe, or needs none (G3).
func (f *Fight) HasRoom(who, foe int, reach Reach) bool {
	return f.Fighters[foe].engaged < f.System.Shape.Neighbors() || f.Fighters[who].Engaging == foe || reach.Missile || f.Map != nil
}

// pickTarget follows G2. A tie goes to the first on the sheet.
func (f *Fight) pickTarget(who int, reach Reach) int {
	a, current := &f.aims[who], f.Fighters[who].Target
	keep := current != Nobody && f.attackable(who, current, reach)
	if keep && (f.Made > 0 || a.way == spread && a.named == nil) {
		return current
	}
	if i := slices.IndexFunc(a.named, func(foe int) bool { return f.attackable(who, foe, reach) }); i >= 0 {
		f.pursue(who, a.named[i])
		return a.named[i]
	}
	if keep && a.way == spread {
		return current
	}
	target, lowest, count := Nobody, 0, 0
	for foe := range f.Fighters {
		if !f.attackable(who, foe, reach) {
			continue
		}
		if score := f.appeal(a.way, who, foe); target == Nobody || score < lowest {
			target, lowest = foe, score
		}
		count++
	}
	if a.way == random && count > 1 {
		for skip := f.X.lot(count); skip > 0; {
			if target++; f.attackable(who, target, reach) {
				skip--
			}
		}
	}
	f.pursue(who, target)
	return target
}

// appeal scores a foe; the lowest is chosen.
func (f *Fight) appeal(way, who, foe int) int {
	switch way {
	case spread:
		return f.Fighters[foe].pursuers
	case weakest:
		return f.Fighters[foe].HP
	case nearest:
		return f.Apart(who, foe)
	}
	return 0
}

// stride returns how many more cells the actor can walk. Between attacks it is one step at most.
func (f *Fight) stride(who int) int {
	speed := f.Profiles[who].Speed
	if f.Made > 0 {
		speed = min(speed, 1)
	}
	return max(speed-int(f.Walked), 0)
}

// Walk counts cells that the actor has walked.
func (f *Fight) Walk(cells int) {
	f.Walked += int32(cells)
	f.Active, f.Quiet = true, 0
}

// close brings a fighter towards a target where there is no map (G3).
func (f *Fight) close(who, target int, reach Reach) int {
	missing := f.Apart(who, target) - reach.Max
	if reach.Max == 0 || missing <= 0 {
		return target
	}
	cells := min(missing, f.stride(who))
	if cells > 0 {
		f.Fighters[who].Closed += cells * grid.FeetPerCell
		f.Walk(cells)
		f.tell("G3", who, "%s closes in")
	}
	if cells < missing {
		return Nobody
	}
	return target
}

// InReach reports whether an attack from a cell can get at a fighter on the map (G4).
func (f *Fight) InReach(from grid.Cell, target int, reach Reach) bool {
	to := f.Fighters[target].Cell
	return reach.Covers(f.Map.Distance(from, to)) && f.Map.Sees(from, to)
}

// walk takes a shortest path into reach of the target (G4). If others block the way, the fighter
// turns on the nearest foe that can be got at, or else lines up behind whoever is in the way.
func (f *Fight) walk(who, target int, reach Reach) int {
	start := f.Fighters[who].Cell
	if f.InReach(start, target, reach) {
		return target
	}
	atTarget := func(c grid.Cell) bool { return f.InReach(c, target, reach) }
	atAnyFoe := func(c grid.Cell) bool {
		for foe := range f.Fighters {
			if f.attackable(who, foe, reach) && f.InReach(c, foe, reach) {
				target = foe
				return true
			}
		}
		return false
	}
	path, found := f.finder.Path(start, f.Free, atTarget)
	if !found {
		path, found = f.finder.Path(start, f.Free, atAnyFoe)
	}
	if !found {
		path, found = f.finder.Path(start, grid.Anywhere, atAnyFoe)
	}
	f.pursue(who, target)
	cells := 0
	for cells < min(len(path), f.stride(who)) && f.Free(path[cells]) {
		cells++
	}
	if cells > 0 {
		f.Put(who, path[cells-1])
		f.Walk(cells)
		f.tellMove("G4", who, "walks to")
	}
	if !found || cells < len(path) {
		return Nobody
	}
	return target
}
