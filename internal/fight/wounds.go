package fight

import (
	"slices"

	"example.com/riposte/dice"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/spelling"
)

// MaxAmount limits the points, days and rounds of a command.
const MaxAmount = 1_000_000

func checkAmount(n int) error {
	if n < 0 || n > MaxAmount {
		return fault.New("%d is outside the limits; give a number from 0 to %d", n, MaxAmount)
	}
	return nil
}

// A treatment is damage outside an attack, or its healing.
type treatment struct {
	sign       int // of the damage
	noun, verb string
}

var (
	hurting = treatment{+1, "damage", "takes"}
	healing = treatment{-1, "healing", "is healed of"}
)

// hurtOrHeal hurts or heals. Dice are rolled once, for all whom it concerns.
func (t *table) hurtOrHeal(c Command, how treatment) error {
	called, err := t.findAll(c.Name)
	if err != nil {
		return err
	}
	if c.Dice != "" {
		roll, err := dice.Parse(c.Dice)
		if err != nil {
			return err
		}
		c.Amount += max(t.Attack.Throw("", how.noun, roll, 1), 0)
	}
	if err := checkAmount(c.Amount); err != nil {
		return err
	}
	if c.Tags != nil && (how == healing || c.Ability != "") {
		return fault.New("only damage to hit points has tags (A3); leave out %s", tagsOption)
	}
	if len(called) > 1 {
		called = slices.DeleteFunc(called, func(who int) bool {
			return !t.IsThere(who) || how == hurting && !t.Fighters[who].IsUp()
		})
	}
	if len(called) == 0 {
		return noneInFight(c.Name)
	}
	for _, who := range called {
		if how == healing {
			err = t.heal(who, c)
		} else {
			_, err = t.hurt(who, c, engine.Hazard{Tags: c.Tags, Damage: c.Amount})
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// hurt exposes one fighter to a hazard, and reports whether any other effect of it holds.
func (t *table) hurt(who int, c Command, h engine.Hazard) (takes bool, err error) {
	if c.Ability != "" {
		return true, t.drain(who, c)
	}
	f := &t.Fighters[who].Fighter
	before := *f
	e := t.Attack.Expose(who, f, h)
	c.Amount = e.Harm
	if e.Harm == 0 && (h.Tags != nil || h.Target > 0) {
		return e.Takes, nil
	}
	if err := t.addDamage(who, c, c.Amount); err != nil {
		return false, err
	}
	t.sayWound(who, c, hurting, before.HP)
	if lost := before.HP - f.HP; e.IsDeadly && lost > 0 {
		t.TakeDeadlyHarm(f, lost)
		t.say("A8", "%d of that does not regenerate", lost)
	}
	t.applyWoundRules(who, &before, false)
	return e.Takes, nil
}

// drain deals ability damage as an attack does, which can fell or kill (C17, T14).
func (t *table) drain(who int, c Command) error {
	if err := t.addDamage(who, c, 0); err != nil { // which only checks it
		return err
	}
	before := t.Fighters[who].Fighter
	x := t.FaceFoe(who, who)
	t.Rules.(combat.AbilityRules).DrainInAttack(&x.Exchange, &x.D, c.Ability, c.Amount)
	if f := &t.Fighters[who].Fighter; t.IsDead(f) && !t.IsDead(&before) {
		t.say("A8", "%s is dead", t.names[who])
	}
	if !t.Fighters[who].IsUp() {
		t.endHold(who)
	}
	t.updateFate(who, false)
	return nil
}

// heal heals one fighter. Unlike a spell, it also brings round those whose side has lost, or who are out for another reason.
func (t *table) heal(who int, c Command) error {
	f := &t.Fighters[who].Fighter
	if t.IsDead(f) {
		if !c.Force {
			return fault.Forceable("%s is dead, and no healing helps (A8)", t.names[who])
		}
		t.sayForced("A8", t.names[who]+" is dead")
		f.Slain = false
	}
	before := *f
	if err := t.addDamage(who, c, -c.Amount); err != nil {
		return err
	}
	t.sayWound(who, c, healing, before.HP)
	t.HealDeadlyHarm(f, f.HP-before.HP)
	t.applyWoundRules(who, &before, c.Amount > 0)
	if f.HP > before.HP && t.IsDying(f) { // they were dead
		f.Set(t.System.Stable)
	}
	return nil
}

// applyWoundRules lets a fighter fall, die, stop bleeding or get up, now that their wounds have changed (A8).
func (t *table) applyWoundRules(who int, before *engine.Fighter, mayComeRound bool) {
	f := &t.Fighters[who]
	t.AfterCare(who, before)
	fate := f.Fate
	t.updateFate(who, mayComeRound)
	switch {
	case f.Fate == fate:
	case t.IsDead(&f.Fighter):
		t.say("A8", "%s is dead", t.names[who])
	case t.IsDying(&f.Fighter):
		t.say("A8", "%s is out, and dying", t.names[who])
	case f.Fate == engine.Out:
		t.say("", "%s is out", t.names[who])
	default:
		t.MarkRisen(&f.Status)
		t.say("", "%s is up again", t.names[who])
	}
}

func noneInFight(group string) error {
	return fault.New("none of %s is in the fight; name one of them", group)
}

// addDamage adds damage where a command says: to an ability, a location or the hit points. Healing is below 0.
func (t *table) addDamage(who int, c Command, points int) (err error) {
	f := &t.Fighters[who]
	drainer, drains := t.Rules.(combat.AbilityRules)
	locator, locates := t.Rules.(combat.LocationRules)
	lost := points
	switch {
	case c.Ability != "" && !drains:
		return fault.New("%s has no ability damage; leave out %s", t.System.Name, abilityOption)
	case c.Location != "" && !locates:
		return fault.New("%s has no hit locations; leave out %s", t.System.Name, locationOption)
	case c.Ability != "":
		before := drainer.FullHPLost(&f.Status)
		err = drainer.Drain(&f.Status, c.Ability, points)
		lost = drainer.FullHPLost(&f.Status) - before
	case locates:
		lost, err = locator.Wound(&f.Status, c.Location, points)
	}
	f.HP = min(f.HP-lost, t.FullHP(&f.Status))
	if lost > 0 {
		f.ClearAll(t.Lasting(combat.UntilHurt))
	}
	return err
}

// updateFate puts a fighter out whose wounds say so, or brings one round who may.
func (t *table) updateFate(who int, mayComeRound bool) {
	f := &t.Fighters[who]
	switch isOut := t.IsOutFromWounds(&f.Fighter); {
	case isOut && f.HasTurnsLeft():
		t.endHold(who)
		f.Fate = engine.Out
	case !isOut && f.Fate == engine.Out && !f.Slain && mayComeRound:
		lay := t.Position(who)
		if t.FindRoom(who) {
			f.Fate = engine.Up
		}
		if t.System.Stable != nil {
			f.Clear(t.System.Stable)
		}
		if t.Position(who) != lay {
			t.say("", "%s is pulled clear, to %v", t.names[who], t.Position(who))
		}
	}
	t.Recount()
}

func (t *table) sayWound(who int, c Command, how treatment, hpBefore int) {
	name, after := t.names[who], &t.Fighters[who]
	if c.Ability != "" {
		t.say("", "%s %s %d %s damage", name, how.verb, c.Amount, spelling.Safe(c.Ability))
	}
	if c.Ability == "" || hpBefore != after.HP {
		points, full := how.sign*(hpBefore-after.HP), t.FullHP(&after.Status)
		t.say("", "%s %s %d damage, and has %d of %d left", name, how.verb, points, after.HP, full)
	}
}

func (t *table) rest(c Command) error {
	drainer, drains := t.Rules.(combat.AbilityRules)
	if !drains {
		return fault.New("%s has no rule for rest; use heal", t.System.Name)
	}
	if err := checkAmount(c.Amount); err != nil {
		return err
	}
	days := max(c.Amount, 1)
	for who := range t.Fighters {
		f := &t.Fighters[who]
		wasOutFromWounds := t.IsOutFromWounds(&f.Fighter)
		before := drainer.FullHPLost(&f.Status)
		drainer.Rest(&f.Status, days)
		f.HP += before - drainer.FullHPLost(&f.Status)
		t.updateFate(who, wasOutFromWounds)
	}
	t.say("", "Days of rest: %d. Each heals a point of each damaged ability", days)
	return nil
}
