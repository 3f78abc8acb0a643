package arena

import "example.com/riposte/internal/combat"

// A Mode is all of a duel's state but for the hit points.
type Mode struct {
	Turn   Turn
	Status [2]combat.Status
}

// Mode writes the mode that a duel is in between two steps.
func (f *Fight) Mode(m *Mode) {
	m.Turn = f.Turn
	m.Status[0] = f.Fighters[0].Status
	m.Status[1] = f.Fighters[1].Status
	f.Normalize(m)
}

// Enter puts a duel into a mode.
func (f *Fight) Enter(m *Mode) {
	f.Turn = m.Turn
	f.Fighters[0].Status = m.Status[0]
	f.Fighters[1].Status = m.Status[1]
}

// Normalize clears the choices that nothing can read any more, so that modes which differ only in those are one.
func (e *Encounter) Normalize(m *Mode) {
	if !e.HasTraitChoices() {
		return
	}
	turn := &m.Turn
	for who := range m.Status {
		hasAttack := turn.Actor == who && !turn.Cut || turn.Provoking || turn.Next.Waiting && int(turn.Next.By) == who
		e.ClearUnreadChoices(&m.Status[who], hasAttack)
	}
}

// Leader returns who chooses first in the mode's step.
func (m *Mode) Leader() int {
	if m.Turn.Next.Waiting {
		return int(m.Turn.Next.By)
	}
	if m.Turn.Provoking {
		return 1 - m.Turn.Actor
	}
	return m.Turn.Actor
}
