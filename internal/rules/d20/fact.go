package d20

import (
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/trait/expr"
	"example.com/riposte/report"
)

// Facts are the names that both systems add to their fighters' keys (T3, A7).
var Facts = []report.Fact{
	{Name: "str_mod", Doc: "the Str modifier"},
	{Name: "dex_mod", Doc: "the Dex modifier"},
	{Name: "con_mod", Doc: "the Con modifier"},
	{Name: "size_step", Doc: "+4 for each size above medium, and -4 for each below"},
	{Name: "size_mod", Doc: "what size adds to attack and defense"},
	{Name: "charged", Doc: "true from the first attack of a charge until their next turn"},
}

// facts holds, by their folded names, those and the keys that follow ability damage.
var facts = map[string]func(*Body, *combat.Status) int{
	"str":       func(b *Body, s *combat.Status) int { return b.score(s, Str) },
	"dex":       func(b *Body, s *combat.Status) int { return b.score(s, Dex) },
	"con":       func(b *Body, s *combat.Status) int { return b.score(s, Con) },
	"strmod":    func(b *Body, s *combat.Status) int { return b.Mod(s, Str) },
	"dexmod":    func(b *Body, s *combat.Status) int { return b.Mod(s, Dex) },
	"conmod":    func(b *Body, s *combat.Status) int { return b.Mod(s, Con) },
	"sizestep":  func(b *Body, _ *combat.Status) int { return b.Size.Step() },
	"sizemod":   func(b *Body, _ *combat.Status) int { return b.Size.Modifier() },
	"charged":   func(_ *Body, s *combat.Status) int { return s.Count(Charged) },
	"fortitude": func(b *Body, s *combat.Status) int { return b.Fortitude.Value - b.modLost(s, Con) },
	"reflex":    func(b *Body, s *combat.Status) int { return b.Reflex.Value - b.modLost(s, Dex) },
	"will":      func(b *Body, _ *combat.Status) int { return b.Will.Value },
}

// Fact implements [combat.Rules].
func (r *Rules) Fact(name string) func(*combat.Status) int {
	if name == "offhand" {
		return r.offHandIsWhole
	}
	read := facts[name]
	if read == nil {
		return nil
	}
	return func(s *combat.Status) int { return read(r.bodies[s.Kit], s) }
}

// offHandIsWhole is what off_hand alone stands for (T3).
func (r *Rules) offHandIsWhole(s *combat.Status) int {
	a := r.armaments[s.Kit]
	return expr.Truth(a.hasOffHand() && !a.isBroken(s, a.offHand))
}
