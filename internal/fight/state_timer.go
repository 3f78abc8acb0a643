package fight

import (
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
)

// This file stores the ends of marks (A2). A timer counts everybody's turns, and fighters come and go,
// so the record has the moment at which it runs out.

func (t *table) lapsesOf(s *combat.Status) map[string]moment {
	lapses, n := map[string]moment{}, len(t.Order)
	for _, mark := range t.Marks {
		if turns := engine.TurnsLeft(s, mark); turns > 0 {
			place := t.Place + turns
			lapses[mark.Name] = moment{t.Round + place/n, t.names[t.Order[place%n]]}
		}
	}
	return lapses
}

// readTimers needs the order and the turn.
func (t *table) readTimers() {
	for place, who := range t.Order {
		for name, end := range t.record.Order[place].Lapses {
			if mark := named(t.Marks, name); mark != nil && mark.Timer != nil {
				rounds := min(end.Round-t.Round, MaxAmount)
				turns := rounds*len(t.Order) + slices.Index(t.Order, t.index(end.Turn)) - t.Place
				t.Fighters[who].SetCount(mark.Timer, max(turns, 1))
			}
		}
	}
}

// passOnMoments is for fighters who are about to be removed.
// Whatever would end at the turn of one of them ends at the next turn of one who stays.
func (r *record) passOnMoments(isGone func(name string) bool) {
	passOn := func(m moment) moment {
		place := slices.IndexFunc(r.Order, func(s storedFighter) bool { return s.Name == m.Turn })
		for last := place + len(r.Order); isGone(m.Turn) && place < last; {
			place++
			m.Turn = r.Order[place%len(r.Order)].Name
			if place == len(r.Order) {
				m.Round++
			}
		}
		return m
	}
	for i := range r.Effects {
		r.Effects[i].moment = passOn(r.Effects[i].moment)
	}
	for _, s := range r.Order {
		for name, end := range s.Lapses {
			s.Lapses[name] = passOn(end)
		}
	}
}

// roundsLeft returns those of each mark that lapses.
func (t *table) roundsLeft(s *combat.Status) map[string]int {
	left := map[string]int{}
	for _, mark := range t.Marks {
		if rounds := t.RoundsLeft(s, mark); rounds > 0 {
			left[mark.Name] = rounds
		}
	}
	return left
}
