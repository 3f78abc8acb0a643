package sim

import (
	"slices"

	"example.com/riposte/internal/combat"
)

// A memo speeds up a duel by remembering its steps. A duel keeps coming back to the same few
// modes, and from a mode the same faces and choices always lead to the same damage and the same
// next mode, unless somebody falls. So the turn loop runs only for what is new, and for a fall.
//
// The memo draws the very dice that the rules would, so a trial is the same with it and without.
type memo struct {
	fight  *combat.Fight
	policy combat.Policy

	ids       map[mode]int32
	modes     []mode
	roots     []int32 // of each mode: its link
	links     []link
	questions []question
	results   []result

	// The step that is being played for real.
	path    []branch
	asked   []question
	options []combat.Choice

	hits, misses int
}

// full bounds a memo's memory, at some 20 MB.
func (m *memo) full() bool { return len(m.links) >= 1<<19 || len(m.modes) >= 1<<13 }

// A mode is a duel's state but for hit points.
type mode struct {
	turn   combat.Turn
	place  int32
	status [2]combat.Status
}

// A link is what comes next in a step: a die, a question or the result. The zero link is not known yet.
type link struct {
	sides int32 // of the die, or one of the constants below
	to    int32 // the first of the links that follow, one for each face; or the index of the question or result
}

const (
	toQuestion = -1
	toResult   = -2
)

type question struct {
	combat.Question
	in      mode
	offense combat.Choice
	first   int32 // of the links that follow, one for each option
}

type result struct {
	loss            [2]int
	mode            int32
	rounds, attacks int32
}

// A branch is a die or a question of a real step, and its answer from 0.
type branch struct {
	ways, answer int
	question     int // its index in asked, or -1 for a die
}

func newMemo(f *combat.Fight) *memo {
	return &memo{fight: f, policy: f.Policy, ids: map[mode]int32{}}
}

// worthwhile reports whether the memo still has room, or else knows most steps.
func (m *memo) worthwhile() bool { return !m.full() || m.hits > 4*m.misses }

func (m *memo) here() mode {
	f := m.fight
	return mode{f.Turn, int32(f.Place), [2]combat.Status{f.Fighters[0].Status, f.Fighters[1].Status}}
}

func (m *memo) enter(to *mode) {
	f := m.fight
	f.Turn, f.Place, f.Fighters[0].Status, f.Fighters[1].Status = to.turn, int(to.place), to.status[0], to.status[1]
}

// id returns the number of the fight's mode, or -1 if it is new and there is no more room.
func (m *memo) id() int32 {
	here := m.here()
	id, known := m.ids[here]
	switch {
	case known:
		return id
	case m.full():
		return -1
	}
	m.ids[here], m.modes = int32(len(m.modes)), append(m.modes, here)
	m.roots, m.links = append(m.roots, int32(len(m.links))), append(m.links, link{})
	return int32(len(m.modes) - 1)
}

// advance plays up to so many steps that it remembers, and then one for real, unless the last round is over.
func (m *memo) advance(steps, lastRound int) {
	f, id := m.fight, m.id()
	a, b := &f.Fighters[0], &f.Fighters[1]
	// Below these, a fighter falls or flees, which only the turn loop can tell apart.
	safeA, safeB := m.safe(0), m.safe(1)
	known := false
	for ; id >= 0 && f.Round <= lastRound; steps-- {
		dice := f.X.PCG
		r := m.recall(id)
		if r == nil || steps == 0 || a.HP-r.loss[0] < safeA || b.HP-r.loss[1] < safeB {
			f.X.PCG, known = dice, r != nil
			break
		}
		a.HP, b.HP, a.Dealt, b.Dealt = a.HP-r.loss[0], b.HP-r.loss[1], a.Dealt+r.loss[1], b.Dealt+r.loss[0]
		f.Round, f.Attacks, id = f.Round+int(r.rounds), f.Attacks+int64(r.attacks), r.mode
		m.hits++
	}
	if id >= 0 {
		m.enter(&m.modes[id])
	}
	switch {
	case f.Round > lastRound:
	case known:
		f.Step()
	default:
		m.play(id)
	}
}

func (m *memo) safe(who int) int {
	p := &m.fight.Profiles[who]
	if p.FleeBelow > 0 {
		return max(p.Floor, p.FleeBelow)
	}
	return p.Floor
}

// recall rolls and chooses its way through a mode's step, and returns its result, or nil if that is not known.
func (m *memo) recall(id int32) *result {
	dice, links := &m.fight.X.Generator, m.links
	for l := links[m.roots[id]]; ; {
		switch {
		case l.sides > 0:
			l = links[int(l.to)+combat.FaceOf(dice.Uint64(), int(l.sides))-1]
		case l.sides == toResult:
			return &m.results[l.to]
		case l.sides == toQuestion:
			l = links[m.ask(&m.questions[l.to])]
		default:
			return nil
		}
	}
}

// ask puts a question to the policy as the turn loop would, and returns the link of the answer.
func (m *memo) ask(q *question) int {
	f := m.fight
	if m.enter(&q.in); q.Kind != combat.Stance {
		f.Aim(int(f.Actor), 1-int(f.Actor), int(f.Made)+1).Offense = q.offense
	}
	return int(q.first) + slices.Index(q.Options, m.policy.Choose(f, q.Question))
}

// play runs the turn loop for one step, and remembers it unless it ends the duel.
func (m *memo) play(id int32) {
	f := m.fight
	if m.misses++; id < 0 || m.full() {
		f.Step()
		return
	}
	hp, round, attacks := [2]int{f.Fighters[0].HP, f.Fighters[1].HP}, f.Round, f.Attacks
	m.path, m.asked, m.options = m.path[:0], m.asked[:0], m.options[:0]
	f.Policy, f.X.Witness = m, m
	f.Step()
	if f.Policy, f.X.Witness = m.policy, nil; f.Over() {
		return
	}
	r := result{[2]int{hp[0] - f.Fighters[0].HP, hp[1] - f.Fighters[1].HP}, m.id(), int32(f.Round - round), int32(f.Attacks - attacks)}
	if r.mode < 0 {
		return
	}
	at := m.roots[id]
	for _, b := range m.path {
		at = m.follow(at, b)
	}
	if m.links[at] == (link{}) {
		m.links[at], m.results = link{toResult, int32(len(m.results))}, append(m.results, r)
	}
}

// follow returns the link that a branch leads to, and makes the branch's links if they are new.
func (m *memo) follow(at int32, b branch) int32 {
	if m.links[at] == (link{}) {
		m.links[at] = link{int32(b.ways), int32(len(m.links))}
		if b.question >= 0 {
			q := m.asked[b.question]
			q.first, q.Options = int32(len(m.links)), slices.Clone(q.Options)
			m.links[at], m.questions = link{toQuestion, int32(len(m.questions))}, append(m.questions, q)
		}
		m.links = append(m.links, make([]link, b.ways)...)
	}
	if b.question >= 0 {
		return m.questions[m.links[at].to].first + int32(b.answer)
	}
	return m.links[at].to + int32(b.answer)
}

// Saw implements [combat.Witness].
func (m *memo) Saw(sides, face int) { m.path = append(m.path, branch{sides, face - 1, -1}) }

// Choose implements [combat.Policy], to note the question on its way.
func (m *memo) Choose(f *combat.Fight, q combat.Question) combat.Choice {
	choice := m.policy.Choose(f, q)
	m.options = append(m.options, q.Options...)
	q.Options = m.options[len(m.options)-len(q.Options):]
	m.path = append(m.path, branch{len(q.Options), slices.Index(q.Options, choice), len(m.asked)})
	m.asked = append(m.asked, question{Question: q, in: m.here(), offense: f.X.Offense})
	return choice
}
