package engine

import (
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/trait"
	"example.com/riposte/internal/trait/expr"
)

// A stepBinder checks the steps of one trigger. Each step gets a copy, so that what it names is known only from there on.
type stepBinder struct {
	scope
	trigger *trigger
	into    *effects
	reads   *expr.Reads
	tags    []string
}

func (s scope) bindTrigger(e trait.Effect, owner bearer, into *effects) (reads expr.Reads) {
	s.knows |= knownAt(e.When)
	s.noDice = ""
	s.isBetweenAttacks = e.When == trait.MyTurn
	t := trigger{bearer: owner, when: e.When, whileOut: e.WhileOut, strikes: e.Does(trait.Strike)}
	t.step = stepBinder{s, &t, into, &reads, nil}.bindStep(&e.Step)
	t.asksImmune = t.asksImmune || t.actsOn == trait.Foe
	for _, name := range e.If.Denied() {
		if m := s.findMark(name); m != nil && s.trait.Parameter(name) == nil {
			t.barredBy = append(t.barredBy, s.allot(m))
		}
	}
	into.triggers = append(into.triggers, t)
	s.triggered |= 1 << e.When
	s.Strikes = s.Strikes || t.strikes
	s.adviseOnTrigger(e, owner.name)
	return reads
}

// read checks one of the trigger's expressions.
func (s stepBinder) read(e *trait.Expression, fallback int) value {
	v := s.number(e, fallback)
	*s.reads |= v.AllReads()
	s.into.addSize(e)
	return v
}

func (s stepBinder) bindStep(written *trait.Step) step {
	bound := step{text: written.Text, holds: s.read(written.If, 1).Number, percent: s.read(written.Percent, 100).Number}
	bound.ownTags = expr.Fold(written.Tags)
	s.tags = slices.Concat(s.tags, bound.ownTags)
	bound.tags = s.tags
	bound.asksImmune = written.Tags != nil
	if written.ActsOnFoe() && s.trigger.when != trait.MyTurn {
		bound.actsOn = trait.Foe
	}
	for i := range written.Failure {
		bound.failure = append(bound.failure, s.bindStep(&written.Failure[i]))
	}
	bound.where = written.Where
	if _, can := s.Rules.(combat.LocationRules); !can && written.Where != trait.Nowhere {
		s.problems.Add(written.At, written.Path, "%s has no hit locations; remove location, or name the effect's system under rules", s.System.Name)
	}
	bound.rolls, s.rolls = s.bindRolls(written.Rolls)
	if written.Save != nil {
		bound.save = s.bindSave(written.Save)
		s.knows |= combat.KnowsSave | combat.KnowsSaved
	}
	if written.Oppose != nil {
		bound.contest = s.bindContest(written)
		s.knows |= combat.KnowsWon
	}
	if written.Rounds != nil {
		bound.rounds = s.read(written.Rounds, 0).Number
	}
	for _, d := range written.Deeds {
		bound.deeds = append(bound.deeds, s.bindDeed(d, written.Rounds != nil))
	}
	for i := range written.Then {
		later := &written.Then[i]
		bound.then = append(bound.then, s.bindStep(later))
		if later.Save != nil { // the rest of the effect reads it
			s.knows |= combat.KnowsSave | combat.KnowsSaved
		}
	}
	return bound
}

// bindRolls returns some rolls, and the names of all that are known after them.
func (s stepBinder) bindRolls(written []trait.Named) (rolls []namedRoll, names []string) {
	for _, roll := range written {
		if len(s.rolls) == trait.MaxRolls {
			s.problems.Add(roll.At, roll.Path, "more than the limit of %d named rolls; use fewer", trait.MaxRolls)
			break
		}
		rolls = append(rolls, namedRoll{roll.Name, len(s.rolls), s.read(roll.Expression, 0).Number})
		s.rolls = append(slices.Clone(s.rolls), roll.Name)
	}
	return rolls, s.rolls
}

func (s stepBinder) bindSave(written *trait.Named) *save {
	kind := spelling.Find(written.Name, combat.Saves)
	switch {
	case s.saves == nil:
		s.problems.Add(written.At, written.Path, "%s has no saves; use roll, and compare it in a step under then", s.System.Name)
	case kind < 0:
		s.problems.Add(written.At, written.Path, "there is no save %.40q; %s", written.Name, spelling.Suggest(written.Name, combat.Saves))
	}
	return &save{combat.Save(max(kind, 0)), s.read(written.Expression, 0).Number}
}

func (s stepBinder) bindContest(written *trait.Step) *contest {
	if s.trigger.when == trait.MyTurn {
		s.problems.Add(written.At, written.Path, "my_turn has no foe to oppose; use an action, or a trigger of an attack")
	}
	return &contest{s.read(written.Oppose.Mine, 0).Number, s.read(written.Oppose.Theirs, 0).Number}
}

func (s stepBinder) bindDeed(written trait.Deed, isTimed bool) deed {
	amount := s.read(written.Amount, 1)
	d := deed{verb: written.Verb, on: written.On, amount: amount.Number}
	if s.trigger.when == trait.MyTurn && written.On != trait.Me {
		s.problems.Add(written.At, written.Path,
			"my_turn has no foe for %s; use a trigger of an attack, or a mark on the foe", trait.Verbs[written.Verb])
	}
	isLasting := written.Verb == trait.Raise || written.Verb == trait.Break
	s.Hinders = s.Hinders || isLasting && written.On == trait.Foe
	switch written.Verb {
	case trait.Heal, trait.Regenerate:
		if !slices.Contains(s.Heals, s.trigger.name) {
			s.Heals = append(s.Heals, s.trigger.name)
		}
		if s.trigger.whileOut && len(s.Profiles) > 2 { // one who falls alone has lost
			s.allotRisen()
		}
	case trait.Raise, trait.Clear:
		s.bindMarkDeed(&d, written, amount, isTimed)
	case trait.Spend:
		d.pool = s.poolFor(written.What, written.Source)
	case trait.Reroll:
		d.keep = combat.Keep(slices.Index(trait.Rerolls, written.What))
	case trait.Break:
		d.gear = combat.Gear(s.wordFor(written, combat.Gears[:combat.ArmorGear], true))
		s.changesGear = true
	case trait.Corrode:
		_, can := s.Rules.(combat.AcidRules)
		d.gear = combat.Gear(s.wordFor(written, combat.Gears, can))
		s.changesGear = true
	case trait.Drain:
		_, can := s.Rules.(combat.AbilityRules)
		d.ability = abilityWords[s.wordFor(written, abilityWords, can)]
	}
	return d
}

// wordFor returns which of some words a deed names. Can says whether the system has its verb at all.
func (s stepBinder) wordFor(d trait.Deed, words []string, can bool) int {
	i := spelling.Find(d.What, words)
	switch verb := trait.Verbs[d.Verb]; {
	case !can:
		s.problems.Add(d.At, d.Path, "%s has no rule for %s; remove it, or name the effect's system under rules", s.System.Name, verb)
	case i < 0:
		s.problems.Add(d.At, d.Path, "there is no %.40q to %s; %s", d.What, verb, spelling.Suggest(d.What, words))
	}
	return max(i, 0)
}

// poolFor returns a pool that is to be spent, or nil after noting that there is none.
func (s scope) poolFor(name string, at trait.Source) *Pool {
	pool := s.findPool(name, at)
	if pool == nil {
		s.problems.Add(at.At, at.Path, "there is no pool %.40q; give one to the fighter or the trait, as in pools: {%[1]s: 2}.%s",
			name, s.poolHint(name))
	}
	return pool
}

func (s stepBinder) bindMarkDeed(d *deed, written trait.Deed, amount value, isTimed bool) {
	m := s.findMark(written.What)
	if m == nil {
		s.problems.Add(written.At, written.Path, "there is no mark %.40q; %s (declare one under marks)",
			written.What, spelling.Suggest(written.What, s.markNames()))
		return
	}
	d.mark, d.most = s.allot(m), s.mostOf(m)
	if by, fixed := amount.Constant(); !fixed || by <= 0 || d.verb == trait.Clear || isTimed {
		s.lowered = s.lowered.With(d.mark)
	}
	if m.Abilities != nil && d.verb == trait.Raise {
		s.noteBoost(d.mark, d.on)
	}
	if isTimed && d.verb == trait.Raise {
		s.addTimer(d.mark, written.Source)
	}
}
