package fight

import (
	"context"
	"slices"

	"example.com/riposte/internal/analysis"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/grid"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/report"
)

// aim sets up the next attack on a target, with the situation worked out and then overruled by the command.
func (t *table) aim(c Command) error {
	attacker := int(t.Actor)
	target, err := t.find(c.Name)
	if err == nil && c.Attacker != "" {
		attacker, err = t.find(c.Attacker)
	}
	if err != nil {
		return err
	}
	made, own := t.record.Turn.Others[t.names[attacker]], attacker == int(t.Actor)
	if own {
		made = int(t.Made)
	}
	if c.Charge || own && t.record.Turn.Charging {
		c.Set = append([]string{"situation.charging=true"}, c.Set...)
	}
	if err := t.overrule(c.Set); err != nil {
		return err
	}
	number := max(min(made+1, t.Rules.Attacks(attacker, &t.Fighters[attacker].Status)), 1)
	t.Throwing = c.Throw
	if made > 0 && t.Fighters[attacker].Engaging == target { // counted already, whoever has struck out of turn since (C4)
		t.Fighters[target].Pressed.Last = attacker
	}
	x := t.Aim(attacker, target, number)
	if err := analysis.Possible(t.Fight); err != nil {
		return err
	}
	if err := t.mayAttack(attacker, made); err != nil {
		return err
	}
	if t.checked.Situation.Get("distance") == nil {
		if err := t.mayReach(x); err != nil {
			return err
		}
	}
	if !own {
		t.say("", "%s attacks out of turn", t.names[attacker])
	}
	if err = t.Rules.Stage(x); err != nil && t.forced {
		t.say("", "Forced by the game master, although %v", err)
		return nil
	}
	return err
}

// overrule seats the fighters with changes that hold for one attack. The sheet that is saved stays as it is.
func (t *table) overrule(sets []string) error {
	if len(sets) == 0 {
		return nil
	}
	for _, set := range sets {
		if key := t.firstKey(set); key != nil && slices.Contains(fixedKeys, key.Name) {
			return fault.New("%s cannot change in a fight; remove the fighter, and add another", key.Name)
		}
	}
	written, err := t.written.Apply("", sets)
	if err == nil {
		err = t.use(written)
	}
	if err == nil {
		t.redeclare(sets)
	}
	return err
}

// targetOf returns what PATH=VALUE points at. A mistake in it is reported when it is applied.
func (t *table) targetOf(set string) sheet.Target {
	change, _ := sheet.ParseChange("", set)
	target, _ := t.written.Locate(change.Path)
	return target
}

// firstKey returns the fighter's or section's key that a change goes into, or nil.
func (t *table) firstKey(set string) *schema.Key {
	target := t.targetOf(set)
	if len(target.Keys) == 0 {
		return nil
	}
	target.Keys = target.Keys[:1]
	return t.written.Key(target)
}

func (t *table) mayAttack(who, made int) error {
	name, f, system := t.names[who], &t.Fighters[who], t.System
	attacks, own := t.Rules.Attacks(who, &f.Status), who == int(t.Actor)
	switch {
	case t.over():
		return t.object("G1", "the fight is over")
	case attacks == 0 && system.StanceEachTurn:
		return t.object(system.Stance.Rule, "%s has no attack in the %s stance", name, system.Stance.Word(f.Stance))
	case attacks == 0:
		return t.object(system.CountRule, "%s is helpless, and has no attack", name)
	case made >= combat.AllLost:
		return t.object(system.LossRule, "%s has lost the rest of this turn's attacks", name)
	case own && made > 0 && t.Fresh, !own && f.Is(combat.OwesAttack):
		return t.object(system.LossRule, "%s has lost this turn's attack", name)
	case made >= attacks:
		return t.object(system.CountRule, "%s has no attack left in this turn, which `next` ends", name)
	case own && t.AttacksLeft() == 0:
		return t.object("G4", "%s has walked more than one cell, and has no second attack", name)
	}
	return nil
}

func (t *table) mayReach(x *combat.Exchange) error {
	reach, cells := t.Rules.Reach(x.Attacker, &x.A.Status, x.Number), t.Apart(x.Attacker, x.Defender)
	a, d, hint := t.names[x.Attacker], t.names[x.Defender], ""
	switch {
	case t.Throwing && !reach.Missile && reach.Thrown == 0:
		return fault.New("%s's weapon has no range, and cannot be thrown", a)
	case t.Throwing && !reach.Missile:
		reach.Min, reach.Max = 1, reach.Thrown
	case cells > reach.Max && cells <= reach.Thrown:
		hint = ", though in range for --throw"
	}
	switch {
	case t.Map == nil && reach.Max > 0 && cells > reach.Max:
		return t.object("G3", "%s is %d feet from %s, out of reach%s; `move` closes in", d, cells*grid.FeetPerCell, a, hint)
	case !t.Throwing && !t.HasRoom(x.Attacker, x.Defender, reach):
		return t.object("G3", "every space around %s is filled", d)
	case t.Map == nil:
	case cells < reach.Min:
		return t.object("G4", "%s is adjacent, inside the reach of %s's weapon", d, a)
	case !reach.Covers(cells) && (reach.Missile || t.Throwing):
		return t.object("G4", "%s is %d cells from %s, out of range", d, cells, a)
	case !reach.Covers(cells):
		return t.object("G4", "%s is %d cells from %s, out of reach%s", d, cells, a, hint)
	case !t.InReach(x.A.Cell, x.Defender, reach):
		return t.object("G4", "a wall stands between %s and %s", a, d)
	}
	return nil
}

func (t *table) attack(ctx context.Context, c Command) (*report.Attack, error) {
	for _, set := range c.Set {
		if key := t.firstKey(set); key != nil && (key.Type == schema.Item || slices.Contains([]string{"wounds", "ability_damage", "position"}, key.Name)) {
			return nil, fault.New("an attack can change %s, so it cannot be set for one attack alone; use `fight set %s` first", key.Name, set)
		}
	}
	saved, before := t.checked, slices.Clone(t.Fighters)
	if err := t.aim(c); err != nil {
		return nil, err
	}
	blow := analysis.Blow{Defense: c.Defense, Dice: c.Dice, Ask: c.Ask, Force: c.Force}
	if c.To != "" {
		to, err := t.freeCell(c.To)
		if err != nil {
			return nil, err
		}
		if t.Map.Distance(to, t.X.D.Cell) != 1 {
			return nil, fault.New("%v is not beside %s, who gives way by one cell", to, t.names[t.X.Defender])
		}
		blow.Retreat = &to
	}
	staged := t.X.D.Status
	result, err := analysis.Resolve(ctx, t.Fight, blow)
	if err != nil {
		return nil, err
	}
	if c.To != "" && t.X.Motion != combat.Retreat {
		t.say("", "%s does not give way, so --to is not used", result.Defender)
	}
	t.countAttack(c.Charge)
	t.liftOverrule(before, &staged)
	t.checked = saved
	return result, t.settle()
}

// countAttack enters the attack that has just been made in the turn.
func (t *table) countAttack(charge bool) {
	turn, attacker, actor := &t.record.Turn, t.names[t.X.Attacker], &t.Fighters[t.Actor]
	if t.X.Attacker == int(t.Actor) {
		t.Fresh, turn.Charging = false, turn.Charging || charge
		return
	}
	if turn.Others == nil {
		turn.Others = map[string]int{}
	}
	if turn.Others[attacker]++; t.X.EndsTurn {
		turn.Others[attacker] = combat.AllLost
	}
	if actor.Is(combat.OwesAttack) && t.AttacksLeft() > 0 { // their next attack is in this very turn
		actor.Clear(combat.OwesAttack)
		t.Made++
	}
}

// liftOverrule takes back what was overruled for one attack, and keeps what the attack itself added.
func (t *table) liftOverrule(before []combat.Fighter, staged *combat.Status) {
	now, was := &t.X.D.Status, &before[t.X.Defender].Status
	for _, m := range t.System.Marks {
		m.Write(now, m.Read(was)+max(m.Read(now)-m.Read(staged), 0))
	}
	if !t.System.StanceEachTurn {
		for who := range t.Fighters {
			t.Fighters[who].Stance = before[who].Stance
		}
	}
}
