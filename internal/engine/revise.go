package engine

import (
	"slices"

	"example.com/riposte/internal/combat"
)

// A Revision is a change to the sheet in the middle of a fight, as when a spell lapses.
// It shows the change on one moment of the fight, and can then make it at any other.
type Revision struct {
	From, To      *Cast
	Before, After []Fighter // at that moment, in the terms of each cast
}

// Apply changes a fighter of the old cast into one of the new. What they have suffered meanwhile stays.
func (r *Revision) Apply(who int, f *Fighter) {
	after := &r.After[who]
	before, now := r.translate(who, &r.Before[who].Status), r.translate(who, &f.Status)
	for _, c := range r.To.counters.All {
		now.Raise(c, after.Count(c)-before.Count(c))
	}
	if after.Stance != before.Stance {
		now.Stance = after.Stance
	}
	f.Status = now
	f.HP += after.HP - r.Before[who].HP
	if f.Fate == Up && r.To.IsOutFromWounds(f) {
		f.Fate = Out
	}
}

// translate puts a status into the new cast's terms. Marks and choices go by name, as their traits may be gone.
func (r *Revision) translate(who int, old *combat.Status) combat.Status {
	s := combat.Status{Kit: r.After[who].Kit, Stance: old.Stance}
	if kits, held := r.To.kits[s.Kit].siblings, r.From.kits[old.Kit].number; held < len(kits) {
		s.Kit = kits[held]
	}
	for _, c := range r.To.System.Counters.All {
		s.SetCount(c, old.Count(c))
	}
	for _, mark := range r.From.Marks {
		if i := slices.IndexFunc(r.To.Marks, func(m *combat.Counter) bool { return m.Name == mark.Name }); i >= 0 {
			s.SetCount(r.To.Marks[i], old.Count(mark))
			if timer := r.To.Marks[i].Timer; timer != nil {
				s.SetCount(timer, TurnsLeft(old, mark))
			}
		}
	}
	r.To.copySpent(&s, r.From.Pools, old)
	for was := combat.FirstTrait; was < r.From.Kinds(old); was++ {
		for kind := combat.FirstTrait; kind < r.To.Kinds(&s); kind++ {
			if r.To.Decision(&s, kind).Name == r.From.Decision(old, was).Name {
				s.SetCount(r.To.Chosen(kind), old.Count(r.From.Chosen(was)))
			}
		}
	}
	return s
}
