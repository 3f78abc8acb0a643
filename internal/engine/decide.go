package engine

import (
	"fmt"
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/trait"
	"example.com/riposte/report"
)

// MaxChoices limits the traits with a choice that one fighter has.
const MaxChoices = 15

// A Question is a choice that the sheet leaves open.
type Question struct {
	Kind    combat.Kind
	Who     int
	Options []combat.Choice // two or more, valid only during the call

	AfterARoll bool // the attack is under way (T15)
}

// A Chooser answers the questions of an attack.
type Chooser interface {
	Choose(x *Attack, q Question) combat.Choice
}

// Defaults is the [Chooser] that takes the first option: no finesse, no AT+, and 0 for a trait.
type Defaults struct{}

// Choose implements [Chooser].
func (Defaults) Choose(_ *Attack, q Question) combat.Choice { return q.Options[0] }

// A choice is a trait's (T8), ready to be made.
type choice struct {
	combat.Decision
	counter *combat.Counter // holds what is chosen
	upTo    func(*frame) int
	tactic  *tactic
	weapons []int // the weapons that have the trait, or nil if the fighter has it

	readInOwnBlows, readWhenAttacked bool
}

// most returns the highest number that can be chosen.
func (c *choice) most(f *frame) int { return min(max(c.upTo(f), 0), trait.MaxChoice) }

func (c *choice) goesWith(weapon int) bool {
	return c.weapons == nil || slices.Contains(c.weapons, weapon)
}

// Decision returns one of the decisions of a fighter in some status.
func (c *Cast) Decision(s *combat.Status, kind combat.Kind) *combat.Decision {
	switch kind {
	case combat.Stance:
		return &c.System.Stance
	case combat.Offense:
		return &c.System.Offense
	case combat.Defense:
		return &c.System.Defense
	case combat.Action:
		return &c.kits[s.Kit].action
	}
	return &c.kits[s.Kit].choices[kind-combat.FirstTrait].Decision
}

// Kinds returns how many decisions a fighter has: the system's three, the action, and then their traits'.
func (c *Cast) Kinds(s *combat.Status) combat.Kind {
	return combat.FirstTrait + combat.Kind(len(c.kits[s.Kit].choices))
}

// Chosen returns the counter that holds what is chosen for a trait's decision (T8).
func (c *Cast) Chosen(kind combat.Kind) *combat.Counter { return c.choices[kind-combat.FirstTrait] }

// HasTraitChoices reports whether anybody has a trait with a choice (T8).
func (c *Cast) HasTraitChoices() bool { return c.choices != nil }

// Options appends the choices that the rules and the tactics leave to one of the two.
func (x *Attack) Options(options []combat.Choice, who int, kind combat.Kind) []combat.Choice {
	return x.optionsOf(options, x.combatantWho(who), kind)
}

func (x *Attack) optionsOf(options []combat.Choice, p *combatant, kind combat.Kind) []combat.Choice {
	var lo, hi combat.Choice
	switch kind {
	case combat.Stance:
		return x.Stances().Wanted.Append(options)
	case combat.Defense:
		return x.Defenses().Wanted.Append(options)
	case combat.Action:
		return x.WantedActions(x.legalActions).Append(options)
	case combat.Offense:
		lo, hi = x.cast.Rules.Offenses(&x.Exchange)
	default:
		c := &p.kit.choices[kind-combat.FirstTrait]
		hi = combat.Choice(c.most(x.frameOf(p)))
		if l, n := x.follow(p, c.tactic, func(n combat.Choice) bool { return n >= 0 && n <= hi }); l != nil {
			lo, hi = n, n
		}
	}
	for c := lo; c <= hi; c++ {
		options = append(options, c)
	}
	return options
}

// Stances returns the menu of the attacker's stances.
func (x *Attack) Stances() combat.Menu { return x.cast.Rules.Stances(&x.Exchange) }

// Defenses returns the menu of the defender's defenses.
func (x *Attack) Defenses() combat.Menu {
	if x.IsPlainAction() {
		return combat.Offer(combat.Of(combat.NoDefense))
	}
	return x.cast.Rules.Defenses(&x.Exchange)
}

// UsualStance returns the stance that the attacker takes without thought, as far as their tactics allow.
func (x *Attack) UsualStance() combat.Choice {
	menu := x.Stances()
	menu.Prefer(combat.Of(x.cast.System.Stance.Usual))
	return menu.Wanted.First()
}

// ask returns a fighter's choice, for which it turns to the chooser if there is more than one.
func (x *Attack) ask(c Chooser, p *combatant, kind combat.Kind) combat.Choice {
	if x.HPOracle != nil && p.kit.readsAnyHP(kind) {
		x.options = append(x.options[:0], x.HPOracle.Options(x, p.Who, kind)...)
	} else {
		x.options = x.optionsOf(x.options[:0], p, kind)
	}
	if len(x.options) == 1 {
		return x.options[0]
	}
	return c.Choose(x, Question{Kind: kind, Who: p.Who, Options: x.options})
}

// readsAnyHP reports whether the tactics for a decision use hit points in some other way
// than by comparing them with a limit.
func (k *kit) readsAnyHP(kind combat.Kind) bool {
	if kind < combat.FirstTrait {
		return k.systemReadsAnyHP
	}
	t := k.choices[kind-combat.FirstTrait].tactic
	return t != nil && t.readsAnyHP
}

// AttackersKinds returns the attacker's decisions that bear on this attack.
func (x *Attack) AttackersKinds() []combat.Kind {
	if x.Action != 0 {
		return nil
	}
	kinds := []combat.Kind{combat.Offense}
	for slot, c := range x.attacker.kit.choices {
		if c.Each < trait.EachDefense && c.goesWith(x.A.Weapon) {
			kinds = append(kinds, combat.FirstTrait+combat.Kind(slot))
		}
	}
	return kinds
}

// IsForTheTurn reports whether a question is about a trait's choice that lasts a turn (T8).
func (x *Attack) IsForTheTurn(q Question) bool {
	return q.Kind >= combat.FirstTrait && x.cast.Decision(x.combatantWho(q.Who).Status, q.Kind).Each == trait.EachTurn
}

// ChooseStance returns the stance that the attacker chooses.
func (x *Attack) ChooseStance(c Chooser) combat.Choice { return x.ask(c, &x.attacker, combat.Stance) }

// ChooseForTurn makes the attacker's choices that last a turn (T8).
func (x *Attack) ChooseForTurn(c Chooser) {
	x.logRemarks()
	x.chooseForTraits(c, &x.attacker, trait.EachTurn)
}

// ChooseOffense makes the attacker's choices for a prepared attack.
func (x *Attack) ChooseOffense(c Chooser) {
	x.Offense = 0
	if x.IsPlainAction() {
		return
	}
	if x.cast.System.Offense.Name != "" {
		x.Offense = x.ask(c, &x.attacker, combat.Offense)
	}
	if x.cast.choices != nil && x.chooseForTraits(c, &x.attacker, trait.EachAttack) {
		x.cast.Rules.Prepare(&x.Exchange)
	}
}

// ChooseDefense makes the defender's choices, after the attacker's.
func (x *Attack) ChooseDefense(c Chooser) { x.DefendWith(x.ask(c, &x.defender, combat.Defense), c) }

// DefendWith declares a defense, and makes the defender's other choices.
func (x *Attack) DefendWith(defense combat.Choice, c Chooser) {
	x.Defense = defense
	if defense == combat.NoDefense {
		return
	}
	if x.Undeclared {
		x.assumeStance()
	}
	if x.cast.choices != nil {
		x.chooseForTraits(c, &x.defender, trait.EachDefense)
	}
}

// chooseForTraits makes a fighter's choices that are made at one time, in the order of T1. It reports whether they have any.
func (x *Attack) chooseForTraits(c Chooser, p *combatant, each trait.ChoiceTime) (asked bool) {
	for slot := range p.kit.choices {
		choice := &p.kit.choices[slot]
		if choice.Each != each || !choice.goesWith(p.Weapon) {
			continue
		}
		x.choose(c, p, slot)
		asked = true
	}
	return asked
}

func (x *Attack) choose(c Chooser, p *combatant, slot int) {
	choice := &p.kit.choices[slot]
	chosen := x.ask(c, p, combat.FirstTrait+combat.Kind(slot))
	p.SetCount(choice.counter, int(chosen))
	if x.Log != nil && chosen > 0 {
		x.remark(report.Entry{Rule: choice.Rule, Text: fmt.Sprintf("%s chooses %s", x.Name(p.Participant), choice.Word(chosen))})
	}
}

// clearChoices sets a fighter's choices that are made at one time to 0.
func (p *combatant) clearChoices(each trait.ChoiceTime) {
	for slot := range p.kit.choices {
		if c := &p.kit.choices[slot]; c.Each == each {
			p.Clear(c.counter)
		}
	}
}

// assumeStance gives a defender who was bound to no stance the one that their defense needs.
func (x *Attack) assumeStance() {
	system := x.cast.System
	if int(x.Defense) < len(system.StanceOf) {
		x.D.Stance = system.StanceOf[x.Defense]
	}
	if system.Passive.Has(x.D.Stance) {
		x.defender.clearChoices(trait.EachTurn)
	}
}

// assumeTurnChoices gives the two the choices that their tactics would have made in their turns (T8).
func (x *Attack) assumeTurnChoices() {
	x.A.Weapon = x.A.FirstWeapon
	if x.Action == 0 {
		x.chooseForTraits(Defaults{}, &x.attacker, trait.EachTurn)
	}
	x.Prepare()
	if !x.Blow.FlatFooted && x.chooseForTraits(Defaults{}, &x.defender, trait.EachTurn) {
		x.Prepare()
	}
}
