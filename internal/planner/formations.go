package planner

import (
	"slices"

	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/wits"
)

// A formation gives a ground to each of a side's fighters whose sheet leaves that open.
type formation map[int]engine.Ground

var (
	advance  = engine.Ground{Way: engine.Advance}
	wary     = engine.Ground{Way: engine.Wary}
	slow     = engine.Ground{Way: engine.Slow}
	hold     = engine.Ground{Way: engine.Hold}
	keepAway = engine.Ground{Way: engine.KeepAway}
)

// formations returns the ways for a side to take its ground, but for the one that it has. The plainest come first.
func (s *search) formations(side *side, usual wits.Orders) (changes factor) {
	free := s.mayTakeGround(side.members)
	byArms := func(inMelee, shooting engine.Ground) formation {
		f := formation{}
		for _, who := range free {
			f[who] = inMelee
			if s.fightsFromAfar(who) {
				f[who] = shooting
			}
		}
		return f
	}
	all := []formation{byArms(advance, advance), byArms(wary, advance)}
	if side.isSmallest {
		all = append(all, byArms(slow, slow), byArms(slow, advance))
	}
	if side.mayWait {
		all = append(all, byArms(hold, hold), byArms(hold, advance))
	}
	if s.Map != nil {
		all = append(all, byArms(advance, keepAway))
	}
	if s.Map != nil && side.mayWait {
		all = append(all, byArms(hold, keepAway))
		all = append(all, s.lineFormations(side, free)...)
	}
	known := []wits.Orders{usual}
	for _, f := range all {
		var take change = func(orders wits.Orders) {
			for who, ground := range f {
				s.giveGround(side, orders, who, ground)
			}
		}
		orders := take.applied(usual)
		if !slices.ContainsFunc(known, func(other wits.Orders) bool { return haveSameGround(orders, other) }) {
			known = append(known, orders)
			changes = append(changes, take)
		}
	}
	return changes
}

func haveSameGround(a, b wits.Orders) bool {
	return slices.EqualFunc(a, b, func(a, b wits.Order) bool { return a.Ground == b.Ground })
}

// mayTakeGround returns those of some fighters for whom a ground is open, and makes a difference.
func (s *search) mayTakeGround(fighters []int) []int {
	return slices.DeleteFunc(s.open(fighters, "ground"), func(who int) bool {
		isInTheThick := s.Map == nil && (!s.Scattered() || s.scene.Fighters[who].Joined)
		return isInTheThick || s.scene.Speed(who) == 0 || s.scene.Fighters[who].Advancing
	})
}

// giveGround orders a fighter to some ground. Nobody is to wait there for blows that they cannot return.
func (s *search) giveGround(side *side, orders wits.Orders, who int, ground engine.Ground) {
	orders[who].Ground = ground
	own := s.scene.Reach(who, 1)
	outranges := func(foe int) bool { return s.scene.Reach(foe, 1).Outranges(own) || !own.Missile && s.shoots(foe) }
	orders[who].Sallies = !ground.Advances() && slices.ContainsFunc(side.foes, outranges)
}

func (s *search) holdsMissile(who int) bool { return s.scene.Reach(who, 1).Missile }

// fightsFromAfar reports whether a fighter can, with a weapon or with an action.
func (s *search) fightsFromAfar(who int) bool {
	return s.shoots(who) || wits.RangeOfActions(s.scene, who) > 0
}

// shoots reports whether a fighter holds a missile weapon, or could draw one.
func (s *search) shoots(who int) bool {
	fighter := s.scene.Fighters[who].Fighter
	return s.holdsMissile(who) || slices.ContainsFunc(s.Spares(nil, &fighter), func(kit int32) bool {
		armed := fighter
		s.Rearm(&armed, kit)
		return s.scene.Attack.Shoots(who, &armed, 1)
	})
}
