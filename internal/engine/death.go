package engine

import "example.com/riposte/internal/combat"

// Slay implements [combat.Engine].
func (x *Attack) Slay(rule string, p *combat.Participant) {
	x.combatantOf(p).fighter.Slain = true
	x.Drop(rule, p)
}

// IsDead reports whether a fighter is out for good (A8).
func (c *Cast) IsDead(f *Fighter) bool {
	return f.Fate == Out && (f.Slain || f.HP <= c.System.DeadAt && !c.Regenerates(&f.Status))
}

// IsDying reports whether a fighter loses a hit point in each of their turns, until that stops (A8).
func (c *Cast) IsDying(f *Fighter) bool {
	return f.Fate == Out && f.HP < 0 && c.System.Stable != nil && !f.Is(c.System.Stable) && !c.IsDead(f) && !c.Regenerates(&f.Status)
}

// MarkRisen gives one who has been healed far enough to be up the mark for that, if the system has one (A8).
func (c *Cast) MarkRisen(s *combat.Status) {
	for _, mark := range c.Marks {
		if mark.Name == c.System.Risen {
			c.Mark(s, mark, 1, Lasting)
		}
	}
}

// allotRisen gives that mark a counter, as somebody can come to rise.
func (b *binder) allotRisen() {
	if m := b.declared(b.System.Risen); m != nil {
		b.allot(m)
	}
}
