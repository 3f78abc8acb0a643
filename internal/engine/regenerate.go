package engine

import (
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/trait"
	"example.com/riposte/internal/trait/expr"
)

// This file has the fighters for whom a trait makes some harm less than deadly.
// Only the rest can kill them, and a mark counts it, as it does not regenerate.

const deadlyHarmMark = "deadly_harm"

// bindDeadlyHarm finds out whether only some harm is deadly to a kit, whose traits must be bound.
func (b *binder) bindDeadlyHarm(k *kit) {
	k.regenerates = k.effects[combat.Unarmed].own[combat.Deadly] != nil
	if !k.regenerates || b.deadlyHarm != nil {
		return
	}
	if b.declared(deadlyHarmMark) == nil {
		b.marks = append(b.marks, &declaredMark{Mark: &trait.Mark{Name: deadlyHarmMark, Until: trait.WholeFight}, most: 1<<17 - 1})
	}
	b.deadlyHarm = b.allot(b.declared(deadlyHarmMark))
	for _, other := range b.kits {
		for _, w := range other.Weapons {
			other.weaponTags = append(other.weaponTags, expr.Fold(w.Tags))
		}
	}
}

// noteDeadly asks whether the harm that the running effect is about to do is deadly.
func (x *Attack) noteDeadly(on, owner *combatant, harm int) {
	if !on.kit.regenerates {
		return
	}
	deadly := combat.Sum{Total: 1}
	x.changeEffectFigure(combat.Deadly, on, owner, &deadly)
	on.deadly += deadly.Total * harm
}

// noteDeadlyBlow asks whether a blow is deadly. It has the tags of its weapon and of its action.
func (x *Attack) noteDeadlyBlow(on *combatant, damage int) {
	striker, outer := x.other(on), x.effect.tags
	x.effect.tags = striker.kit.weaponTags[striker.Weapon]
	if striker == &x.attacker && x.ActionTags != nil {
		x.effect.tags = slices.Concat(x.effect.tags, x.ActionTags)
	}
	x.noteDeadly(on, striker, damage)
	x.effect.tags = outer
}

// keepDeadly counts the deadly part of some damage that has been taken. It kills one whom it leaves low enough (A8).
func (x *Attack) keepDeadly(on *combatant, damage int) {
	deadly := min(on.deadly, damage)
	on.deadly = 0
	x.cast.TakeDeadlyHarm(on.fighter, deadly)
	if deadly > 0 {
		x.Say("A8", "%d of that does not regenerate", deadly)
	}
}

// TakeDeadlyHarm notes that so much of the damage which a fighter has just taken is deadly.
func (c *Cast) TakeDeadlyHarm(f *Fighter, points int) {
	if points > 0 && c.regenerates(&f.Status) {
		f.Raise(c.deadlyHarm, points)
		f.Slain = f.Slain || f.HP <= c.System.DeadAt && f.HP < c.kits[f.Kit].Floor
	}
}

// regenerates reports whether only some harm is deadly to a fighter.
func (c *Cast) regenerates(s *combat.Status) bool { return c.kits[s.Kit].regenerates }

// deadlyHarmOf returns the hit points that a fighter cannot regenerate.
func (c *Cast) deadlyHarmOf(s *combat.Status) int {
	if !c.regenerates(s) {
		return 0
	}
	return s.Count(c.deadlyHarm)
}

func (x *Attack) regenerate(p *combatant, amount int) {
	x.healUpTo(x.effect.name, p, amount, x.cast.FullHP(p.Status)-x.cast.deadlyHarmOf(p.Status))
}

// HealDeadlyHarm notes that a fighter has been healed, which mends first what they cannot regenerate.
func (c *Cast) HealDeadlyHarm(f *Fighter, points int) {
	if c.regenerates(&f.Status) {
		f.Raise(c.deadlyHarm, -points)
	}
}
