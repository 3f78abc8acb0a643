package rulestest

import (
	"encoding/binary"
	"math"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/odds"
)

// This file teaches the plain solver the choices that come after a roll (T15).
// A step is then a tree, with a fork for each past that leads to a choice. No two forks are merged.

// A fork is a choice after a roll.
type fork struct {
	who     int
	chance  float64 // of the run, up to here
	options [][]outcome
}

//go:norace
//go:nocheckptr
func (f *fork) value(values []float64, discount float64) float64 {
	sign, best := float64(1-2*f.who), math.Inf(-1)
	for _, outcomes := range f.options {
		best = max(best, sign*worth(outcomes, values, discount))
	}
	return sign * best
}

// forks are those of the step that is being played.
type forks struct {
	byPast      map[string]*fork
	into        *[]outcome // where the present run's next outcome belongs
	chanceSoFar float64    // of coming there

	// Whoever chooses sees the attack's die and the defense's. A d100 has too many faces to go through,
	// so they are told the answer to every question that has ever been asked of such a die.
	asked [100]bool // by face: is it this or less?
	told  [100]bool // what had been asked when the step's runs began
}

func (p *plain) shownDice() []*combat.Die {
	blow := &p.fight.Attack.Blow
	return []*combat.Die{&blow.AttackRoll.Die, &blow.DefenseRoll.Die}
}

func (p *plain) noteQuestion(_, face int) { p.asked[face] = true }

// Choose implements [arena.Policy].
func (p *plain) Choose(x *engine.Attack, q engine.Question) combat.Choice {
	if !q.AfterARoll {
		return p.Combinations.Choose(x, q)
	}
	for _, die := range p.shownDice() {
		for face, told := range p.told {
			if told {
				x.AtMost(die, face)
			}
		}
	}
	f := p.byPast[string(p.dice.past)]
	if f == nil {
		f = &fork{q.Who, p.dice.chance(), make([][]outcome, len(q.Options))}
		p.byPast[string(p.dice.past)] = f
		*p.into = append(*p.into, outcome{chance: f.chance / p.chanceSoFar, fork: f})
	}
	option := p.dice.Pick(len(q.Options))
	p.into, p.chanceSoFar = &f.options[option], f.chance/float64(len(q.Options))
	return q.Options[option]
}

// notedDice give every answer in turn, and note those of the present run.
type notedDice struct {
	odds.Explorer
	past []byte
}

func (d *notedDice) note(answer int) int {
	d.past = binary.AppendVarint(d.past, int64(answer))
	return answer
}

func (d *notedDice) Pick(n int) int               { return d.note(d.Explorer.Pick(n)) }
func (d *notedDice) Total(hands combat.Hands) int { return d.note(d.Explorer.Total(hands)) }

func (d *notedDice) Chance(yes, all int) bool {
	if d.Explorer.Chance(yes, all) {
		return d.note(1) == 1
	}
	return d.note(0) == 1
}

// chance returns that of the run so far. It holds at its end, and where it has come to something new.
func (d *notedDice) chance() float64 {
	chance, _ := d.Weight()
	return chance
}
