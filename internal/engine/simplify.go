package engine

import (
	"slices"

	"example.com/riposte/internal/combat"
)

// This file says which parts of a state make no difference, or little, so that a solver can merge states.

// shortcuts are a system's, if it has any, with what never changes asked once.
type shortcuts struct {
	combat.Shortcuts
	attackersUnread, defendersUnread combat.Counters
}

func shortcutsOf(rules combat.Rules) (s shortcuts) {
	if own, has := rules.(combat.Shortcuts); has {
		s.Shortcuts = own
		s.attackersUnread, s.defendersUnread = own.Unread()
	}
	return s
}

// WithoutShortcuts returns the cast without its system's [combat.Shortcuts], for a test to hold them true.
func (c *Cast) WithoutShortcuts() *Cast {
	plain := *c
	plain.shortcuts = shortcuts{}
	return &plain
}

// ClearUnread clears the parts of two statuses that have no bearing on the means of one attack.
// A strike may read any.
func (c *Cast) ClearUnread(attacker, defender *combat.Status) {
	attacker.ClearAll(c.timers)
	defender.ClearAll(c.timers)
	if !c.Strikes {
		attacker.ClearAll(c.shortcuts.attackersUnread)
		defender.ClearAll(c.shortcuts.defendersUnread)
	}
}

// ClearUnreadCircumstances clears those that have no bearing on one attack by a fighter.
func (c *Cast) ClearUnreadCircumstances(around *combat.Circumstances, attacker *combat.Status) {
	if around.Open > 0 {
		around.Open, around.Friendly = min(around.Open, combat.Roomy), 0
	}
	around.Hurried = around.Hurried && c.kits[attacker.Kit].OffHand
	if c.shortcuts.Shortcuts == nil || c.Strikes {
		return
	}
	flanked := around.Flanked
	c.shortcuts.ClearUnread(around)
	if c.ReadsFighters() {
		around.Flanked = flanked // traits know of it in every system (T3)
	} else {
		around.Occasion = combat.InTurn // with no strikes, only traits and tactics tell occasions apart
	}
}

// Carried returns the lasting counters of the two that no attack against a defense reads or changes.
func (c *Cast) Carried(defense combat.Choice) (attackers, defenders combat.Counters) {
	if c.shortcuts.Shortcuts == nil || c.changesGear && c.System.Wears { // a trait may then change the wear on any item
		return nil, nil
	}
	return c.shortcuts.Carried(defense)
}

// Details returns what a duel can do without, those that matter least first: the system's, and then the larger marks.
func (c *Cast) Details() []combat.Detail {
	var details []combat.Detail
	if d, ok := c.Rules.(combat.Detailed); ok {
		details = d.Details()
	}
	largerFirst := func(a, b *combat.Counter) int { return b.Max - a.Max }
	for _, mark := range slices.SortedStableFunc(slices.Values(c.Marks), largerFirst) {
		counters := combat.SetOf(mark)
		if mark.Timer != nil {
			counters = counters.With(mark.Timer)
		}
		details = append(details, combat.Detail{Name: "the mark " + mark.Name, Counters: counters})
	}
	return details
}

// MinorCounters returns the counters that make every fighter unique and change little in how they fight:
// those of the system's details that count points, such as wear, and the marks' timers.
func (c *Cast) MinorCounters() combat.Counters {
	details := c.Details()
	return c.counters.Select(func(counter *combat.Counter) bool {
		isDetail := slices.ContainsFunc(details, func(d combat.Detail) bool { return d.Counters.Has(counter) })
		return c.timers.Has(counter) || counter == c.deadlyHarm || counter.Max > 1 && isDetail && slices.Contains(c.System.Counters.All, counter)
	})
}

// Forget undoes what the fight has done to some counters. Wounds and wear that the sheet has stay.
func (c *Cast) Forget(s *combat.Status, counters combat.Counters) {
	s.Copy(counters, &c.kits[s.Kit].sheetsWear)
}

// Under returns the cast with the simpler rules of a [combat.Detail].
func (c *Cast) Under(rules combat.Rules) *Cast {
	simpler := *c
	simpler.Rules = rules
	return &simpler
}

// ClearUnreadChoices clears a duelist's choices that nothing can read before their next turn.
// HasAttack says that they have one still to make.
func (c *Cast) ClearUnreadChoices(s *combat.Status, hasAttack bool) {
	k := c.kits[s.Kit]
	if !s.IsAny(k.allChoices) {
		return
	}
	strikes := hasAttack || k.StrikesBack || c.mayStrikeBack(s)
	for i := range k.choices {
		if choice := &k.choices[i]; !choice.readWhenAttacked && !(choice.readInOwnBlows && strikes) {
			s.Clear(choice.counter)
		}
	}
}

// mayStrikeBack reports whether a trigger may give a fighter a strike before their next turn.
func (c *Cast) mayStrikeBack(s *combat.Status) bool {
	bars := func(mark *combat.Counter) bool {
		lasts := mark.Lasts == combat.UntilOwnTurn || mark.Lasts == combat.WholeFight
		return s.Is(mark) && lasts && !c.lowered.Has(mark)
	}
	for _, all := range c.kits[s.Kit].effects {
		for i := range all.triggers {
			t := &all.triggers[i]
			if t.when.Defends() && t.strikes && !slices.ContainsFunc(t.barredBy, bars) {
				return true
			}
		}
	}
	return false
}
