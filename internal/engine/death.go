package engine

import "example.com/riposte/internal/combat"

// Slay implements [combat.Engine].
func (x *Attack) Slay(rule string, p *combat.Participant) {
	x.combatantOf(p).fighter.Slain = true
	x.Drop(rule, p)
}
