package duel

import "example.com/riposte/internal/arena"

// A lifeScale relates hit points to life, which is what the table is indexed by.
// Life 0 is the fewest hit points at which a fighter is still up.
// One life is one hit point, unless the duel is scaled down.
type lifeScale struct {
	size  [2]int // how many values each fighter's life has: the table's rows and columns
	minHP [2]int
	maxHP [2]int
	start [2]int // the life with which the duel begins
}

func newLifeScale(e *arena.Encounter, o Options) (s lifeScale) {
	for who := range s.size {
		s.minHP[who] = e.Profiles[who].Floor
		hp := e.Profiles[who].HP
		if o.From != nil {
			hp = o.From.Fighters[who].HP
		}
		s.maxHP[who] = hp
		if len(e.Heals) > 0 {
			s.maxHP[who] = max(hp, e.MostHP(&e.Profiles[who].Status))
		}
		s.size[who] = s.fullSize(who)
		if o.HPShare > 0 {
			s.size[who] = max(int(float64(s.size[who])*o.HPShare), 1)
		}
		s.start[who] = s.lifeAt(who, hp)
	}
	return s
}

func (s *lifeScale) fullSize(who int) int { return s.maxHP[who] - s.minHP[who] + 1 }

func (s *lifeScale) cells() int { return s.size[0] * s.size[1] }

func (s *lifeScale) cell(life [2]int) int { return life[0]*s.size[1] + life[1] }

func (s *lifeScale) lifeIn(cell int) [2]int { return [2]int{cell / s.size[1], cell % s.size[1]} }

// lifeAfter returns what is left of the most life, once so much is lost.
func (s *lifeScale) lifeAfter(lost [2]int) [2]int {
	return [2]int{s.size[0] - 1 - lost[0], s.size[1] - 1 - lost[1]}
}

func (s *lifeScale) hitPoints(who, life int) int {
	if s.fullSize(who) == s.size[who] {
		return s.minHP[who] + life
	}
	return s.minHP[who] + s.fullSize(who)*(life+1)/s.size[who] - 1
}

// lifeAt is the reverse of hitPoints. It rounds up, and keeps within the table.
func (s *lifeScale) lifeAt(who, hp int) int {
	life := hp - s.minHP[who]
	if full := s.fullSize(who); full != s.size[who] {
		life = ((life+1)*s.size[who]+full-1)/full - 1
	}
	return min(max(life, 0), s.size[who]-1)
}
