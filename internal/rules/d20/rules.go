package d20

import (
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/tree"
)

// Rules has the methods of [combat.Rules] that both systems share.
// Those that embed it are also [combat.AbilityRules], [combat.DisablingRules] and a [combat.Describer].
type Rules struct {
	combat.Plain
	bodies    []*Body // by kit
	armaments []*Armament
}

// AddKit adds the next of the setup's kits.
func (r *Rules) AddKit(b *Body, a *Armament) {
	r.bodies = append(r.bodies, b)
	r.armaments = append(r.armaments, a)
}

// Attacks follows C5, or C20 for a creature.
func (r *Rules) Attacks(s *combat.Status) int { return r.armaments[s.Kit].Attacks }

// Weapon implements [combat.Rules].
func (r *Rules) Weapon(s *combat.Status, swing combat.Swing) int {
	return r.armaments[s.Kit].Weapon(s, swing)
}

// Swing returns the attacker's blow.
func (r *Rules) Swing(x *combat.Exchange) Swing {
	return r.armaments[x.A.Kit].Swing(&x.Blow, x.A.Weapon)
}

// Break implements [combat.Rules].
func (r *Rules) Break(_ *combat.Exchange, p *combat.Participant, item combat.Gear) {
	if item == combat.ShieldGear {
		p.Set(combat.ShieldBroken)
	} else {
		r.armaments[p.Kit].Break(p.Status, p.Weapon)
	}
}

// WriteSheet implements [combat.Rules].
func (r *Rules) WriteSheet(s *combat.Status, wounds int, sheet *tree.Node) {
	r.bodies[s.Kit].writeWounds(s, wounds, sheet)
	r.armaments[s.Kit].writeBroken(s, sheet)
}
