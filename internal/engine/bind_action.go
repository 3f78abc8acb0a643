package engine

import (
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/trait"
	"example.com/riposte/internal/trait/expr"
	"example.com/riposte/internal/tree"
)

// bindAction checks an action, with those of its owner's effects that are at i_act.
func (s scope) bindAction(written *trait.Action, all []trait.Effect, text string, mark *combat.Counter) *Action {
	s.noDice = "here, as the action must be known before it is used; roll them under roll, or in an effect"
	s.isBetweenAttacks = true
	a := &Action{
		Name: written.Name, Text: text, Takes: written.Takes, Target: written.Target, Provokes: written.Provokes,
		HasArea: written.Size != nil, mark: mark, shape: written.Shape, using: written.Using,
		count: s.number(written.Count, 1).Number,
		feet:  s.number(written.Range, 0).Number,
		size:  s.number(written.Size, 0).Number,
		shots: s.number(written.Times, 1).Number,
	}
	if written.If != nil {
		a.Condition = written.If.Text
	}
	if written.Tags != nil {
		a.tags = expr.Fold(written.Tags)
	}
	if written.Weapon != nil {
		a.weapon = s.checkWeapon(written)
	}
	s.bindLimits(a, written)
	s.knows |= combat.KnowsFoe
	a.holds = s.number(written.If, 1).Number
	if b := written.Budget; b != nil {
		a.budget = &budget{s.number(b.Total, 0).Number, s.number(b.Each, 0).Number}
	}
	s.knows &^= combat.KnowsFoe
	s.noDice = ""
	s.isBetweenAttacks = false
	a.rolls, s.rolls = stepBinder{scope: s, into: new(effects), reads: new(expr.Reads)}.bindRolls(written.Rolls)
	var bound effects
	for _, e := range all {
		if e.IsOfAction() {
			s.bindEffect(e, bearer{name: a.Name}, &bound)
			s.notePurpose(a, e)
		}
	}
	a.effects = bound.triggers
	a.Harms = a.Target == trait.AtFoe || a.Target == trait.AtAnyone && a.Harms
	s.hasActions = true
	return a
}

// checkWeapon reads an action's weapon as the system reads any.
func (s scope) checkWeapon(a *trait.Action) *tree.Node {
	c := schema.Checker{Catalog: s.Catalog}
	weapon := c.Check(s.System.Fighter.Child("weapon"), a.Weapon, a.Path+".weapon")
	s.problems.Merge(a.At, c.Problems.Err())
	switch {
	case weapon == nil && c.Problems.Count() == 0:
		s.problems.Add(a.At, a.Path, "its weapon is none; name one, or give its figures")
	case weapon != nil && weapon.Get("name") == nil:
		weapon.Set("name", tree.NewText(a.Name))
	}
	return weapon
}

func (s scope) bindLimits(a *Action, written *trait.Action) {
	if written.Uses != nil {
		a.Uses = s.findPool(written.Name, written.Source)
	}
	for i, c := range slices.Concat(written.Costs, written.Needs) {
		if pool := s.poolFor(c.Name, c.Source); pool != nil {
			a.costs = append(a.costs, cost{pool, s.number(c.Expression, 0).Number, i < len(written.Costs)})
		}
	}
	if written.Recharge == nil {
		return
	}
	s.noDice = ""
	a.recharge = s.number(written.Recharge, 0).Number
	name := written.Name + " recharging"
	if s.declared(name) == nil {
		s.declare(&trait.Mark{Name: name, Source: written.Source, Until: trait.WholeFight}, nil)
	}
	a.recharging = s.allot(s.declared(name))
	s.addTimer(a.recharging, written.Source)
}

// notePurpose finds out from one of its effects what an action is for.
func (s scope) notePurpose(a *Action, e trait.Effect) {
	heals := e.Does(trait.Heal)
	a.Heals = a.Heals || heals
	for _, d := range e.AllDeeds() {
		helps := d.Verb == trait.Heal || d.Verb == trait.Clear || d.Verb == trait.Raise && heals
		a.DoesMore = a.DoesMore || d.Verb != trait.Heal && d.Verb != trait.Spend
		if d.On == trait.Foe && !helps {
			a.Harms = true
		}
		if isOnActor := d.On == trait.Me || a.Target == trait.AtMe; d.Verb != trait.Clear || !isOnActor {
			continue
		}
		if m := s.declared(d.What); m != nil {
			a.Clears = append(a.Clears, s.allot(m))
		}
	}
	if heals && a.Target != trait.AtMe {
		s.allotRisen()
	}
}

// declareUses gives a kit the pool that an action's uses make (A4).
// One that depends on the fighter is as large as can be, until they have been worked out.
func (b *binder) declareUses(kit int, a *trait.Action, of *trait.Trait) {
	if a == nil || a.Uses == nil {
		return
	}
	p := b.declarePool(a.Name)
	if !a.Uses.HasOther(of) {
		p.sizes[kit] = max(p.sizes[kit], b.fixedNumber(a.Uses, of, "uses", trait.MaxPool))
	} else if k := b.kits[kit]; k.sheet.Get("pools").Field(a.Name) == nil {
		p.sizes[kit] = trait.MaxPool
		k.lateUses = append(k.lateUses, lateUses{pool: p, written: a.Uses, of: of})
	}
}

// lateUses are the uses of an action that depend on the fighter's keys, and so are worked out last.
type lateUses struct {
	pool    *Pool
	written *trait.Expression
	of      *trait.Trait
	size    func(*frame) int
}

func (b *binder) bindLateUses(k *kit) {
	for i := range k.lateUses {
		u := &k.lateUses[i]
		u.size = scope{binder: b, trait: u.of, noDice: "in uses; give a number"}.number(u.written, 0).Number
	}
}

// addAction gives a kit an action. Of two with one name, the fighter could not say which is meant.
// If the action comes from a weapon's trait, weapons holds that weapon.
func (b *binder) addAction(k *kit, a *Action, at trait.Source, weapons ...int) {
	switch {
	case spelling.Same(a.Name, "attack"):
		b.problems.Add(at.At, at.Path, "an action cannot be called attack, as that is the choice of none; rename it")
	case k.actionNamed(a.Name) != PlainAttack:
		b.problems.Add(at.At, at.Path, "%s has two actions called %s; remove or rename one, or give the one more uses", k.Name, a.Name)
	case len(k.actions) == maxActions:
		b.problems.Add(at.At, at.Path, "more than the limit of %d actions; use fewer", maxActions)
	default:
		k.actions = append(k.actions, a)
		b.findWeaponFor(k, a, weapons)
	}
}

// findWeaponFor notes which of a kit's weapons an action is using: one that it names, or else one whose trait it is.
func (b *binder) findWeaponFor(k *kit, a *Action, weapons []int) {
	if a.using == nil {
		return
	}
	isNamed := func(w combat.Weapon) bool { return spelling.Find(b.nameOf(&w), a.using) >= 0 }
	if i := slices.IndexFunc(k.Weapons, isNamed); i >= 0 {
		weapons = []int{i}
	}
	if len(weapons) == 0 {
		return
	}
	if k.using == nil {
		k.using = map[*Action]int{}
	}
	k.using[a] = weapons[0]
}

// actionNamed returns the choice of the action that a name spells, or PlainAttack.
func (k *kit) actionNamed(name string) combat.Choice {
	return combat.Choice(1 + slices.IndexFunc(k.actions, func(a *Action) bool { return spelling.Same(a.Name, name) }))
}

// describeActions words the choice among a kit's actions.
func (k *kit) describeActions() {
	names := []string{"attack"}
	for _, a := range k.actions {
		names = append(names, a.Name)
	}
	k.action = combat.Decision{
		Name: "action", Choices: names, Rule: "A6",
		Tactic: func(c combat.Choice) (key, value string) { return "action", names[c] },
		Say: func(c combat.Choice) string {
			if c == PlainAttack {
				return "attack"
			}
			return "use " + names[c]
		},
	}
}

// lacksAction reports whether a trait's action is yet to be added. Several of a creature's attacks may share one.
func (k *kit) lacksAction(t *trait.Trait, weapons []int) bool {
	return weapons == nil || k.actionNamed(t.Action.Name) == PlainAttack
}
