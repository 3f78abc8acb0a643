package duel

import (
	"encoding/binary"
	"math"
	"math/bits"
	"slices"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/trait/expr"
)

// This file explores the choices that come after a roll (T15). Each is a pause in the attack, and becomes a mode
// of its own: the dice so far lead there as a miss does, and each option is a step.
//
// The runs go through a pause's options one after another, as they do through a die's faces.
// Pauses whose options lead to the same results are one, however the attack came there.

// A pause is a choice after a roll, with what each option leads to. Its indexes are local to one expander.
type pause struct {
	reaction
	mode    *arena.Mode // as it stands there
	choices []combat.Choice
	options []results // for each of the choices
}

// pauseID turns the index of a pause into what stands for it where a mode can, and back.
func pauseID(index modeID) modeID { return duelOver - 1 - index }

func (id modeID) isPause() bool { return id < duelOver }

// An openPause is one whose options are being gone through.
type openPause struct {
	pause
	sight  sight
	depth  int       // among the run's questions
	chance float64   // of coming here
	outer  gathering // of the roll, or of the option, in which it comes
	stands arena.Mode
	join   *joinKey // if it is no choice, but what follows a reroll
}

// pauseBuffers are where an expander gathers pauses.
type pauseBuffers struct {
	open     []openPause // the innermost last
	sights   []sight
	pauses   []pause // of this roll
	pauseIDs map[string]modeID
	pauseKey []byte

	// The one who chooses sees the attack's die and the defense's. So all that is asked of them after a pause
	// must have been asked before it. That is learned as it comes up, and the roll then begins again.
	cuts [2]cutSet
	seen [2]int8 // how often each had been rolled at this run's last pause
}

// A cutSet has the faces of a die that are told apart from the next.
type cutSet [2]uint64

func (s *cutSet) add(face int) { s[face/64] |= 1 << (face % 64) }

// from returns the lowest of them that is not below a face, or a number above all faces.
func (s *cutSet) from(face int) int {
	if low := s[0] >> face; low != 0 {
		return face + bits.TrailingZeros64(low)
	}
	face = max(face, 64)
	return face + bits.TrailingZeros64(s[1]>>(face-64))
}

func (x *expander) checks() [2]*combat.Check {
	blow := &x.fight.Attack.Blow
	return [2]*combat.Check{&blow.AttackRoll, &blow.DefenseRoll}
}

// noteCut is the dice's Spy.
func (x *expander) noteCut(check, face int) {
	if x.checks()[check].Rolls == x.seen[check] {
		x.cuts[check].add(face)
		x.dice.Abort(errRollAgain)
	}
}

// revealDice asks all that is known to be asked of the two dice later.
func (x *expander) revealDice() {
	for i, check := range x.checks() {
		for lo, hi := check.Range(); x.cuts[i].from(lo) < hi; lo, hi = check.Range() {
			x.fight.Attack.AtMost(&check.Die, x.cuts[i].from(lo))
		}
	}
}

func (x *expander) beginRun() {
	x.seen = [2]int8{}
	if len(x.open) > 0 {
		x.closePauses(x.dice.DivergesAt())
	}
}

// Choose implements [arena.Policy].
func (x *expander) Choose(attack *engine.Attack, q engine.Question) combat.Choice {
	if !q.AfterARoll {
		return x.Combinations.Choose(attack, q)
	}
	if x.dice.IsSkipping() {
		return q.Options[0]
	}
	x.revealDice()
	known := attack.Known()
	for i, check := range x.checks() {
		x.seen[i] = check.Rolls
	}
	if depth, isNew := x.dice.Depth(); isNew {
		x.openPause(q, known, depth)
	}
	return q.Options[x.dice.Branch(len(q.Options))]
}

func (x *expander) openPause(q engine.Question, known engine.Known, depth int) {
	p, f := x.beginPause(depth), x.fight
	p.reaction = reaction{who: q.Who, kind: q.Kind, Known: known}
	p.choices = append(p.choices[:0], q.Options...)
	p.sight = sight{history: f.Attack.History(q), attack: known.Attack, defense: known.Defense}
	p.stands = arena.Mode{Turn: f.Turn, Status: [2]combat.Status{f.Fighters[0].Status, f.Fighters[1].Status}}
}

// beginPause sets aside what has been gathered so far, and begins to gather a first option.
func (x *expander) beginPause(depth int) *openPause {
	chance := x.chanceSoFar()
	x.open = slices.Grow(x.open, 1)[:len(x.open)+1] // with the buffers of an earlier one
	p := &x.open[len(x.open)-1]
	p.depth = depth
	p.chance = chance
	p.options = p.options[:0]
	p.join = nil
	p.outer, x.gathering = x.gathering, p.outer
	x.gathering.reset()
	return p
}

// closePauses ends the options that no further run takes, as the runs now differ at some depth.
func (x *expander) closePauses(depth int) {
	for len(x.open) > 0 && x.open[len(x.open)-1].depth >= depth {
		p := &x.open[len(x.open)-1]
		x.flushPending()
		p.options = append(p.options, x.results.clone())
		x.gathering.reset()
		if p.depth == depth {
			return // its next option follows
		}
		x.open = x.open[:len(x.open)-1]
		p.outer, x.gathering = x.gathering, p.outer
		if p.join != nil {
			x.joins[*p.join] = p.options[0]
			x.addResults(p.chance, p.options[0])
			continue
		}
		p.sight.mode = x.internPause(p)
		x.addMiss(miss{p.chance, p.sight.mode})
		x.sights = append(x.sights, p.sight)
	}
}

// internPause returns what stands for a pause, which it adds if it is new.
func (x *expander) internPause(p *openPause) modeID {
	key := p.appendKey(x.pauseKey[:0])
	for i, option := range p.options {
		key = appendNumbers(key, int32(p.choices[i]), int32(len(option.misses)), int32(len(option.hits)))
		for _, m := range option.misses {
			key = appendNumbers(appendChance(key, m.chance), int32(m.mode))
		}
		for _, h := range option.hits {
			key = appendNumbers(appendChance(key, h.chance), int32(h.transition.damage), int32(h.transition.mode))
		}
	}
	x.pauseKey = key
	id, known := x.pauseIDs[string(key)]
	if !known {
		id = pauseID(modeID(len(x.pauses)))
		x.pauseIDs[string(key)] = id
		x.pauses = append(x.pauses, pause{p.reaction, new(p.stands), slices.Clone(p.choices), slices.Clone(p.options)})
	}
	return id
}

// appendKey appends what tells reactions apart for a card, but for the dice's faces.
func (r *reaction) appendKey(key []byte) []byte {
	return appendNumbers(key, int32(r.who), int32(r.kind), int32(r.Moment), int32(r.Damage), int32(expr.Truth(r.dieFails())))
}

func appendNumbers(key []byte, numbers ...int32) []byte {
	for _, n := range numbers {
		key = binary.LittleEndian.AppendUint32(key, uint32(n))
	}
	return key
}

func appendChance(key []byte, chance float64) []byte {
	return binary.LittleEndian.AppendUint64(key, math.Float64bits(chance))
}
