package wits

import (
	"math/bits"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/grid"
)

// A setting is a [combat.Scene] rounded off and packed, so that few need appraising.
type setting uint32

// The parts of a setting.
const (
	flanked setting = 1 << iota
	adjacent
	charging
	cramped
	intoMelee
	freeAttack
	befriended
	openShift    = iota // two bits
	earlierShift = openShift + 2
	rangeShift   = earlierShift + 2

	roomy = combat.Roomy << openShift
)

func settingOf(s *combat.Scene) setting {
	return flag(s.Flanked, flanked) | flag(s.Adjacent, adjacent) | flag(s.Charging, charging) |
		flag(s.Cramped, cramped) | flag(s.IntoMelee, intoMelee) | flag(s.Friendly > 0 && s.Open == 0, befriended) |
		setting(min(s.Open, combat.Roomy))<<openShift |
		setting(min(s.Earlier, 3))<<earlierShift |
		setting(min(roundUp(s.Distance/grid.FeetPerCell), 1<<12-1))<<rangeShift
}

func flag(on bool, s setting) setting {
	if on {
		return s
	}
	return 0
}

// roundUp keeps a number's first two bits: 1, 2, 3, 4, 6, 8, 12, 16, 24 and so on.
func roundUp(n int) int {
	step := 1 << max(bits.Len(uint(n))-2, 0)
	return (n + step - 1) &^ (step - 1) // step is a power of 2
}

func (s setting) scene() combat.Scene {
	scene := combat.Scene{
		Number:   1,
		Distance: int(s>>rangeShift) * grid.FeetPerCell,
		Open:     int(s >> openShift & 3),
		Earlier:  int(s >> earlierShift & 3),
		Flanked:  s&flanked != 0, Adjacent: s&adjacent != 0, Charging: s&charging != 0,
		Cramped: s&cramped != 0, IntoMelee: s&intoMelee != 0,
	}
	if s&befriended != 0 {
		scene.Friendly = 1
	}
	if s&freeAttack != 0 {
		scene.Occasion, scene.OutOfTurn = combat.AtMover, true
	}
	return scene
}
