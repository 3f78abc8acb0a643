package arena

import (
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
)

// A Policy plays all that a sheet leaves open in a fight.
type Policy interface {
	engine.Chooser
	// BeforeStep is called before each step, whoever is to decide in it.
	BeforeStep(f *Fight)
	// Plan returns what the actor does outside a duel: as their turn begins,
	// and again when they have lost their target. It must pass [Fight.Check].
	Plan(f *Fight) *Plan
}

// Versus is the policy that plays the first side by one policy, and all other sides by another.
type Versus struct{ First, Others Policy }

func (v Versus) of(cast *engine.Cast, who int) Policy {
	if cast.SideOf[who] == 0 {
		return v.First
	}
	return v.Others
}

// BeforeStep implements [Policy].
func (v Versus) BeforeStep(f *Fight) {
	v.First.BeforeStep(f)
	v.Others.BeforeStep(f)
}

// Plan implements [Policy].
func (v Versus) Plan(f *Fight) *Plan { return v.of(f.Cast, f.Actor).Plan(f) }

// Choose implements [Policy].
func (v Versus) Choose(x *engine.Attack, q engine.Question) combat.Choice {
	return v.of(x.Cast(), q.Who).Choose(x, q)
}
