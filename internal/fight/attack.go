package fight

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"example.com/riposte/internal/analysis"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/grid"
	"example.com/riposte/report"
)

// attack makes the attack that a command describes, with any move before it and any that follow.
func (t *table) attack(ctx context.Context, c Command) (*report.Attack, error) {
	if err := t.checkOverrule(c.Set); err != nil {
		return nil, err
	}
	if err := t.moveBeforeAttack(c); err != nil {
		return nil, err
	}
	t.takeDice(c)
	logged := len(t.Attack.Log.Entries)
	attackOnce := func() (*report.Attack, error) { return t.resolve(ctx, c) }
	whole, err := t.overruled(c.Set, attackOnce)
	for err == nil && c.All && !c.Free && !t.Next.Waiting && t.hasAnother(whole) {
		var next *report.Attack
		c = t.forLaterAttack(c)
		c.Attacker = whole.Attacker
		if next, err = t.overruled(c.Set, attackOnce); err == nil {
			t.join(whole, next)
		}
	}
	if err = cmp.Or(err, t.closeDice()); err != nil {
		return nil, err
	}
	if c.All {
		whole.Log = t.Attack.Log.Entries[logged:]
	}
	whole.Notes = analysis.SheetNotes(t.Encounter, t.index(whole.Attacker), t.index(whole.Defender))
	return whole, nil
}

// hasAnother reports whether an attacker can go on against the same defender.
func (t *table) hasAnother(last *report.Attack) bool {
	attacker, defender := t.index(last.Attacker), t.index(last.Defender)
	made := t.record.Turn.Others[last.Attacker]
	left := t.AttacksOf(attacker) - made
	if attacker == t.Actor {
		t.PayOwed()
		made, left = t.Made, t.AttacksLeft()
	}
	if left <= 0 || t.over() || !t.Fighters[attacker].IsUp() {
		return false
	}
	inReach := t.checked.Situation.Get("distance") != nil || t.CanReach(attacker, defender, t.Reach(attacker, made+1))
	if !inReach || !t.Fighters[defender].IsUp() {
		t.say("", "%s has attacks left for another foe: %d", last.Attacker, left)
		return false
	}
	return true
}

// forLaterAttack returns a command without what it says of its first attack alone: the cell to give way to,
// and a choice that can be made only so many times, such as a smite (T8).
func (t *table) forLaterAttack(c Command) Command {
	c.To = ""
	c.isLater = true
	c.Set = slices.Clone(c.Set)
	for i, text := range c.Set {
		for _, set := range t.choicesSet([]string{text}) {
			if unused := set.Path + "=0"; set.IsLimited && !isForTheTurn(set) && text != unused {
				c.Set[i] = unused
				t.say("T8", "The choice of %s was for the first attack; to make it again, attack one at a time", set.Name)
			}
		}
	}
	return c
}

// join adds a further attack to the result of those before it.
func (t *table) join(whole, next *report.Attack) {
	whole.Damage += next.Damage
	whole.Counter += next.Counter
	if whole.Wear != nil {
		*whole.Wear += *next.Wear
	}
	for _, event := range next.Events {
		if !slices.Contains(whole.Events, event) {
			whole.Events = append(whole.Events, event)
		}
	}
	defender := t.Fighters[t.index(whole.Defender)]
	ending := fmt.Sprintf(", and has %d left.", defender.HP)
	if defender.Fate == engine.Out {
		ending = " and is out."
	}
	whole.Summary = fmt.Sprintf("In all, %s takes %d damage%s", whole.Defender, whole.Damage, ending)
}

// resolve makes one attack.
func (t *table) resolve(ctx context.Context, c Command) (*report.Attack, error) {
	before := slices.Clone(t.Fighters)
	chooser := t.chooser(ctx)
	if !t.HasChosen && c.Set == nil && t.Kinds(&t.Fighters[t.Actor].Status) > combat.FirstTrait {
		t.policy(ctx).adapt() // a suggestion adapts the plans too, and the choices must be the ones that it gave
	}
	if err := t.aim(c, chooser); err != nil {
		return nil, err
	}
	x := &t.Attack
	attacker, defender := x.A.Who, x.D.Who
	inSituation := *x.D.Status
	isCounted := x.Occasion == combat.InTurn // among the attacker's attacks of the turn
	blow := analysis.Blow{Defense: c.Defense, Force: c.Force, Chooser: chooser, Pause: c.Pause}
	if c.isLater && !t.allowsDefense(c.Defense) {
		blow.Defense = ""
	}
	var err error
	if blow.Retreat, err = t.retreatCell(c.To, defender); err != nil {
		return nil, err
	}
	if known := len(t.Provoked); attacker == t.Actor && isCounted {
		t.ProvokeByAttack(defender, x.Blow.Ranged)
		t.sayFreeAttacks(known)
	}
	result, err := analysis.Resolve(ctx, t.Fight, blow)
	if err != nil {
		return nil, err
	}
	if blow.Retreat != nil && x.Motion != combat.Retreat {
		t.say("", "%s does not give way, so the cell to give way to is not used", result.Defender)
	}
	if attacker != t.Actor {
		t.countOutOfTurn(attacker, isCounted)
	}
	t.keepStrike(result.Summary)
	t.undoSituation(&t.Fighters[defender].Status, &before[defender].Status, &inSituation)
	return result, nil
}

// retreatCell reads where a defender is told to give way to, or returns nil.
func (t *table) retreatCell(text string, defender int) (*grid.Cell, error) {
	if text == "" {
		return nil, nil
	}
	to, err := t.freeCell(text, defender)
	if err == nil && !t.Map.IsStep(t.Position(defender), to) {
		err = fault.New("%v is not beside %s, who gives way by one cell", to, t.names[defender])
	}
	return &to, err
}

// allowsDefense reports whether the attack that is prepared can be met by a defense.
func (t *table) allowsDefense(defense string) bool {
	i := t.System.Fighter.Choose(defense, t.System.Defense.Choices)
	return i >= 0 && t.Attack.Defenses().Legal.Has(combat.Choice(i))
}

// countOutOfTurn enters an attack that another than the actor has just made.
func (t *table) countOutOfTurn(attacker int, isCounted bool) {
	t.PayOwed() // the actor's next attack is in this very turn
	if !isCounted {
		return
	}
	turn, name := &t.record.Turn, t.names[attacker]
	if turn.Others == nil {
		turn.Others = map[string]int{}
	}
	turn.Others[name]++
	if t.Attack.EndsTurn {
		turn.Others[name] = allLost
	}
}
