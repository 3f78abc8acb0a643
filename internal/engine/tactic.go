package engine

import (
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/grid"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
)

// A tactic is what a sheet says under one key: lines (T9), or a plain value as a line that always holds.
type tactic struct {
	lines      []line
	plain      bool
	value      combat.Choice // of a plain one
	readsAnyHP bool          // in some other way than by comparing them with a limit
}

type line struct {
	holds func(*frame) int
	use   func(*frame) int // a number, or the index of a word

	stances, defenses, actions combat.Set // that it forbids
	fighters                   []int      // whom it names
	cell                       grid.Cell  // that it holds
}

// follow returns the first line that holds and whose choice is legal, or nil if the tactic is open (T9).
func (x *Attack) follow(p *combatant, t *tactic, legal func(combat.Choice) bool) (*line, combat.Choice) {
	for i := 0; t != nil && i < len(t.lines); i++ {
		l, f := &t.lines[i], x.frameOf(p)
		if l.holds(f) == 0 {
			continue
		}
		if c := combat.Choice(l.use(f)); legal(c) {
			return l, c
		}
	}
	return nil, 0
}

func anything(combat.Choice) bool { return true }

// Follow implements [combat.Engine].
func (x *Attack) Follow(p *combat.Participant, t combat.Tactic, legal combat.Set) (c combat.Choice, set bool) {
	owner := x.combatantOf(p)
	tactic := owner.kit.tactics[t]
	switch {
	case tactic == nil:
		return 0, false
	case tactic.plain:
		return tactic.value, legal.Has(tactic.value)
	}
	l, c := x.follow(owner, tactic, legal.Has)
	return c, l != nil
}

// FollowNumber implements [combat.Engine].
func (x *Attack) FollowNumber(p *combat.Participant, t combat.Tactic, most combat.Choice) (c combat.Choice, set bool) {
	owner := x.combatantOf(p)
	tactic := owner.kit.tactics[t]
	if tactic != nil && tactic.plain {
		return tactic.value, true
	}
	l, c := x.follow(owner, tactic, func(c combat.Choice) bool { return c >= 0 && c <= most })
	return c, l != nil
}

// FightersNamed implements [combat.Engine].
func (x *Attack) FightersNamed(p *combat.Participant, t combat.Tactic) []int {
	owner := x.combatantOf(p)
	if l, _ := x.follow(owner, owner.kit.tactics[t], anything); l != nil {
		return l.fighters
	}
	return nil
}

// Forbidden implements [combat.Engine].
func (x *Attack) Forbidden(p *combat.Participant) (stances, defenses combat.Set) {
	owner := x.combatantOf(p)
	if owner.kit.common[forbidTactic] == nil {
		return 0, 0
	}
	if l, _ := x.follow(owner, owner.kit.common[forbidTactic], anything); l != nil {
		return l.stances, l.defenses
	}
	return 0, 0
}

// A CommonTactic is one that no system reads by itself.
type CommonTactic uint8

// The common tactics.
const (
	TargetTactic CommonTactic = iota
	FleeTactic
	WitsTactic
	GroundTactic
	actionTactic
	forbidTactic
	commonTactics
)

var commonTacticKeys = [commonTactics]string{"target", "flee_below", "wits", "ground", "action", "forbid"}

// An Instruction is what a common tactic says at some moment.
type Instruction struct {
	Given    bool
	Value    combat.Choice
	Fighters []int // whom it names
	cell     grid.Cell
}

// FixedInstruction returns what a fighter's tactic says, and reports whether that is the same all through a fight.
func (c *Cast) FixedInstruction(s *combat.Status, t CommonTactic) (i Instruction, fixed bool) {
	tactic := c.kits[s.Kit].common[t]
	if tactic == nil || !tactic.plain {
		return Instruction{}, tactic == nil
	}
	return Instruction{true, tactic.value, tactic.lines[0].fighters, tactic.lines[0].cell}, true
}

// IsDull reports whether a fighter's sheet makes them dull all through the fight.
func (c *Cast) IsDull(s *combat.Status) bool {
	said, fixed := c.FixedInstruction(s, WitsTactic)
	return fixed && said.Wits() == Dull
}

// Instruction returns what a tactic of one of the two says now.
func (x *Attack) Instruction(who int, t CommonTactic) Instruction {
	owner := x.combatantWho(who)
	if i, fixed := x.cast.FixedInstruction(owner.Status, t); fixed {
		return i
	}
	if l, value := x.follow(owner, owner.kit.common[t], anything); l != nil {
		return Instruction{true, value, l.fighters, l.cell}
	}
	return Instruction{}
}

// A Targeting is a way to pick a target (G2).
type Targeting int

// The ways to pick a target.
const (
	Spread Targeting = iota
	Weakest
	Nearest
	Random
	ByName
	ByWits
)

// Targetings are the words for those that are no fighter's name.
var Targetings = []string{"spread", "weakest", "nearest", "random"}

// Targeting reads an instruction of the TargetTactic.
func (i Instruction) Targeting() Targeting {
	if !i.Given {
		return ByWits
	}
	return Targeting(i.Value)
}

// Wits say how a fighter plays what the sheet leaves open outside a duel (G6).
type Wits uint8

// The kinds of wits.
const (
	Dull Wits = iota
	Sharp
)

// Wits reads an instruction of the WitsTactic.
func (i Instruction) Wits() Wits {
	if !i.Given {
		return Sharp
	}
	return Wits(i.Value)
}

// SetsTactic reports whether a fighter's sheet says anything under one key of their tactics.
func (c *Cast) SetsTactic(s *combat.Status, key string) bool {
	return slices.ContainsFunc(c.kits[s.Kit].sheet.Get("tactics").Children(), func(n *tree.Node) bool {
		return spelling.Same(n.Key, key) && !n.IsEmpty() && !n.IsNone()
	})
}
