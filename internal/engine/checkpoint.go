package engine

import "example.com/riposte/internal/combat"

// A Checkpoint is an attack at one moment, to go back to for each fall of the dice.
type Checkpoint struct {
	attacker, defender savedCombatant
	around             combat.Circumstances
	blow               combat.Blow
	offense, defense   combat.Choice
	actionTags         []string // a strike that follows the attack changes these two
	extra              int
}

type savedCombatant struct {
	combatant
	participant combat.Participant
	status      combat.Status
	hpLeft      int
}

// Save notes how an attack stands before it is resolved.
func (x *Attack) Save(c *Checkpoint) {
	c.attacker.save(&x.attacker)
	c.defender.save(&x.defender)
	c.around = x.Circumstances
	c.blow = x.Blow
	c.actionTags, c.extra = x.ActionTags, x.extra
	c.offense, c.defense = x.Offense, x.Defense
}

func (s *savedCombatant) save(p *combatant) {
	*s = savedCombatant{*p, *p.Participant, *p.Status, p.fighter.HP}
}

// Rewind goes back to a checkpoint of this very attack.
func (x *Attack) Rewind(c *Checkpoint) {
	c.attacker.restore(&x.attacker)
	c.defender.restore(&x.defender)
	x.Circumstances = c.around
	x.Blow = c.blow
	x.ActionTags, x.extra = c.actionTags, c.extra
	x.Offense, x.Defense = c.offense, c.defense
	x.Outcome = combat.Outcome{}
	x.Next = Strike{}
	x.TriggerHurt = false
	x.Losses = x.Losses[:0]
}

func (s *savedCombatant) restore(p *combatant) {
	*p = s.combatant
	*p.Participant = s.participant
	p.fighter.Status = s.status
	p.fighter.HP = s.hpLeft
	p.fighter.Fate, p.fighter.Slain = Up, false
}
