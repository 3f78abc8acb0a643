package combat

import (
	"example.com/riposte/internal/tree"
)

// Breakable is the key of an item that can break.
type Breakable struct {
	Broken bool `key:"broken" default:"false" doc:"it broke in an earlier fight, and does not count"`
}

// MarkBroken writes on an item of a sheet, if it is there, that it is broken.
func MarkBroken(item *tree.Node) {
	if item != nil {
		item.Set("broken", tree.NewBool(true))
	}
}

// BrokenWeapons remembers which of a fighter's weapons are broken. They are numbered from 1.
// The first is [WeaponBroken], and Others has a bit for each of the rest.
type BrokenWeapons struct{ Others *Counter }

// AddBrokenWeapons gives a system the counter for that.
func (l *Layout) AddBrokenWeapons() BrokenWeapons {
	return BrokenWeapons{l.Add(Counter{Max: Many, Lasts: WholeDay})}
}

func weaponBit(n int) int { return 1 << min(n, 30) }

// Add breaks a fighter's nth weapon.
func (b BrokenWeapons) Add(s *Status, n int) {
	if n == 1 {
		s.Set(WeaponBroken)
	} else {
		s.SetCount(b.Others, s.Count(b.Others)|weaponBit(n))
	}
}

// Has reports whether a fighter's nth weapon is broken.
func (b BrokenWeapons) Has(s *Status, n int) bool {
	if n == 1 {
		return s.Is(WeaponBroken)
	}
	return s.Count(b.Others)&weaponBit(n) != 0
}

// WriteSheet writes on a sheet which of its weapons are broken, and whether its shield is. It leaves out any off hand.
func (b BrokenWeapons) WriteSheet(s *Status, sheet *tree.Node) {
	for i, item := range WeaponsOn(sheet) {
		if b.Has(s, i+1) {
			MarkBroken(item)
		}
	}
	if s.Is(ShieldBroken) {
		MarkBroken(sheet.Get("shield"))
	}
}
