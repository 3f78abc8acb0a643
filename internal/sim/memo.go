package sim

import (
	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/duel"
)

// A memo speeds up a duel by remembering its steps. A duel keeps coming back to the same few modes.
// From a mode, the same choices and faces always lead to the same damage and the same next mode, unless somebody falls.
// So [arena.Fight.Step] runs only for what is new, and for a fall.
//
// The memo knows no rule: it watches which dice a step draws, and draws the same. So a trial is the same without it.
// It cannot serve a duel whose traits or tactics read hit points, or one with choices after a roll.
// With hit locations, modes come again too seldom for it to pay.
type memo struct {
	fight  *arena.Fight
	policy DuelPolicy

	modes   map[position]*mode
	nodes   []node
	results []result
	indexOf map[result]int32 // equal results are kept once, so that all fit in the processor's cache

	rolled       []combat.Rolled // in the step that is being watched
	hits, misses int64
}

// A DuelPolicy can say all that it makes of hit points: at each mode, it takes one of some sets of choices.
type DuelPolicy interface {
	// Find returns the policy's number for a mode, and how many sets it has there.
	Find(m *arena.Mode) (number, sets int)
	// BestSet returns which of several it takes.
	BestSet(number int, hp [2]int) int
}

// A position is a duel's state but for the round and the hit points.
type position struct {
	arena.Mode
	place int
}

// A mode is a position with a tree of dice for each of the policy's sets of choices.
type mode struct {
	position
	number, sets int // as the policy has them
	firstRoot    int
}

// A node is what comes next in a step: a die, or the result. The zero node is not known yet.
type node struct {
	sides int32 // of the die, or isResult
	next  int32 // the first of the nodes that follow, one for each face; or the index of the result
}

const isResult = -1

type result struct {
	loss, dealt     [2]int
	rounds, attacks int
	mode            *mode
}

// newMemo returns nil where a memo cannot serve.
func newMemo(f *arena.Fight) *memo {
	policy, tells := f.Policy.(DuelPolicy)
	if !tells || f.ReadsHP() || f.HasReactions() || duel.HasCountlessStates(f.Encounter) {
		return nil
	}
	return &memo{fight: f, policy: policy, modes: map[position]*mode{}, indexOf: map[result]int32{}}
}

// isFull bounds a memo's memory, at some 30 MB.
func (m *memo) isFull() bool { return len(m.nodes) >= 1<<21 || len(m.modes) >= 1<<14 }

// pays reports whether the memo still has room, or else knows most steps.
func (m *memo) pays() bool { return !m.isFull() || m.hits > 4*m.misses }

// current returns the fight's mode, or nil if it is new and there is no more room.
func (m *memo) current() *mode {
	here := position{place: m.fight.Place}
	m.fight.Mode(&here.Mode)
	if known := m.modes[here]; known != nil || m.isFull() {
		return known
	}
	added := &mode{position: here, firstRoot: len(m.nodes)}
	added.number, added.sets = m.policy.Find(&added.Mode)
	m.modes[here] = added
	m.nodes = append(m.nodes, make([]node, added.sets)...)
	return added
}

// root returns the first node of a mode's step, at the present hit points.
func (m *memo) root(at *mode) int {
	if at.sets == 1 {
		return at.firstRoot
	}
	fighters := m.fight.Fighters
	return at.firstRoot + m.policy.BestSet(at.number, [2]int{fighters[0].HP, fighters[1].HP})
}

// maxReplayed is the most steps between two looks at whether the simulation has been stopped.
const maxReplayed = 1024

// advance replays the steps that it remembers, and then plays one, unless the last round is over.
func (m *memo) advance(lastRound int) {
	f, at := m.fight, m.current()
	isKnown := false
	if at != nil {
		at, isKnown = m.replay(at, lastRound)
		f.Enter(&at.Mode)
		f.Place = at.place
	}
	switch {
	case f.Round > lastRound:
	case isKnown:
		f.Step()
	default:
		m.learn(at)
	}
}

// replay returns the mode in which it stops, and whether it remembers that mode's step with the dice to come.
func (m *memo) replay(at *mode, lastRound int) (stop *mode, isKnown bool) {
	f, dice := m.fight, &m.fight.Attack.Generator
	a, b := &f.Fighters[0], &f.Fighters[1]
	safeA, safeB := m.safeHP(0), m.safeHP(1)
	for replayed := 0; f.Round <= lastRound; replayed++ {
		before, n := dice.PCG, m.nodes[m.root(at)]
		for n.sides > 0 {
			n = m.nodes[int(n.next)+combat.FaceOf(dice.Uint64(), int(n.sides))-1]
		}
		if n.sides != isResult {
			dice.PCG = before
			return at, false
		}
		r := &m.results[n.next]
		if a.HP-r.loss[0] < safeA || b.HP-r.loss[1] < safeB || replayed == maxReplayed {
			dice.PCG = before
			return at, true
		}
		a.HP -= r.loss[0]
		b.HP -= r.loss[1]
		a.Dealt += r.dealt[0]
		b.Dealt += r.dealt[1]
		f.Round += r.rounds
		f.Resolved += int64(r.attacks)
		at = r.mode
		m.hits++
	}
	return at, false
}

// safeHP returns the hit points below which a fighter falls or flees, which only the turn loop can tell apart.
func (m *memo) safeHP(who int) int {
	p := &m.fight.Profiles[who]
	if p.FleeBelow > 0 {
		return max(p.Floor, p.FleeBelow)
	}
	return p.Floor
}

// learn plays one step, and remembers it unless it ends the duel.
func (m *memo) learn(from *mode) {
	f := m.fight
	m.misses++
	if from == nil || m.isFull() {
		f.Step()
		return
	}
	root, before := m.root(from), [2]arena.Fighter(f.Fighters)
	round, attacks := f.Round, f.Resolved
	m.rolled = m.rolled[:0]
	f.Attack.Watcher = &m.rolled
	f.Step()
	f.Attack.Watcher = nil
	if f.Over() {
		return
	}
	r := result{mode: m.current(), rounds: f.Round - round, attacks: int(f.Resolved - attacks)}
	for who := range before {
		r.loss[who] = before[who].HP - f.Fighters[who].HP
		r.dealt[who] = f.Fighters[who].Dealt - before[who].Dealt
	}
	if r.mode != nil {
		m.keep(root, r)
	}
}

// keep adds the dice that were watched to a tree, with their result at the end.
func (m *memo) keep(at int, r result) {
	for _, die := range m.rolled {
		if m.nodes[at] == (node{}) {
			m.nodes[at] = node{int32(die.Sides), int32(len(m.nodes))}
			m.nodes = append(m.nodes, make([]node, die.Sides)...)
		}
		at = int(m.nodes[at].next) + die.Face - 1
	}
	index, isKept := m.indexOf[r]
	if !isKept {
		index = int32(len(m.results))
		m.indexOf[r] = index
		m.results = append(m.results, r)
	}
	if m.nodes[at] == (node{}) {
		m.nodes[at] = node{isResult, index}
	}
}
