package planner

import (
	"slices"

	"example.com/riposte/internal/engine"
)

// A side is the fighters who share a plan.
type side struct {
	number, size int
	members      []int   // those who take orders: the sharp who have turns left
	meleeOnly    []int   // those of them who cannot fight from afar
	groups       [][]int // the members, with like fighters of one name together
	foes         []int
	isSmallest   bool // of the sharp sides: a larger one that went slowly would only shirk its duty to advance (G11)
	mayWait      bool // it tries holding ground
}

func (s *search) newSide(number int) *side {
	side := &side{number: number}
	for who := range s.Profiles {
		switch isOurs := s.SideOf[who] == number; {
		case isOurs && s.scene.Fighters[who].HasTurnsLeft() && s.isSharp(who):
			side.members = append(side.members, who)
			fallthrough
		case isOurs:
			side.size++
		case s.scene.Fighters[who].HasTurnsLeft():
			side.foes = append(side.foes, who)
		}
	}
	side.meleeOnly = slices.DeleteFunc(slices.Clone(side.members), s.fightsFromAfar)
	side.groups = groupedByArms(s.scene, side.members)
	return side
}

func (s *search) isSharp(who int) bool {
	if order := &s.Orders[who]; order.Imposed {
		return order.Wits.Wits() == engine.Sharp
	}
	return !s.IsDull(&s.scene.Fighters[who].Status)
}

// sets reports whether a fighter's sheet sets a tactic, which no order can then change.
func (s *search) sets(who int, key string) bool {
	return s.SetsTactic(&s.scene.Fighters[who].Status, key)
}

// open returns those of some fighters whose sheets leave a tactic open.
func (s *search) open(fighters []int, key string) []int {
	return slices.DeleteFunc(slices.Clone(fighters), func(who int) bool { return s.sets(who, key) })
}
