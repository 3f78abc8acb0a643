package analysis

import (
	"cmp"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/sheet"
)

// prepareAttack returns a fight in which one attack or action is aimed, with every defense open.
func prepareAttack(c *sheet.Checked, attacker, defender, action string) (*arena.Fight, error) {
	e, err := c.ForAttack()
	if err != nil {
		return nil, err
	}
	a, d := arena.Nobody, arena.Nobody
	if attacker != "" {
		if a, err = c.Named("attacker", attacker); err != nil {
			return nil, err
		}
	}
	if defender != "" {
		if d, err = c.Named("defender", defender); err != nil {
			return nil, err
		}
	}
	if a == arena.Nobody {
		a = defaultFighter(0, d)
	}
	if d == arena.Nobody {
		d = defaultFighter(1, a)
	}
	f := arena.NewFight(e)
	f.Actor = a
	f.Fighters[d].Put(combat.Surprised, f.Profiles[d].Surprised)
	if action != "" {
		return f, prepareAction(f, action, d, defender != "")
	}
	if err := Possible(f, a, d); err != nil {
		return nil, err
	}
	if err := f.AimNext(d).PrepareAlone(); err != nil {
		return nil, err
	}
	return f, nil
}

// defaultFighter returns the first or the second fighter: the usual one, unless that is taken.
func defaultFighter(usual, taken int) int {
	if usual == taken {
		return 1 - usual
	}
	return usual
}

// Possible refuses an attack, if no ruling could make it happen. In a saved fight, the fallen can be attacked (A8).
func Possible(f *arena.Fight, attacker, defender int) error {
	isOnFallen := f.Attack.Venue == combat.SavedFight && f.Fighters[attacker].IsUp() && f.Fighters[defender].Fate == engine.Out
	switch {
	case !isOnFallen:
		return cmp.Or(bothUp(f, attacker, defender), f.Profiles[attacker].Unfit)
	case !f.IsThere(defender):
		return fault.New("%s is dead, and out of the fight already (A8); name another", f.Profiles[defender].Name)
	}
	return f.Profiles[attacker].Unfit
}

func bothUp(f *arena.Fight, attacker, defender int) error {
	if attacker == defender {
		return fault.New("%s cannot be both attacker and defender; name another", f.Profiles[attacker].Name)
	}
	return cmp.Or(isUp(f, attacker), isUp(f, defender))
}

func isUp(f *arena.Fight, who int) error {
	p, fighter := f.Profiles[who], &f.Fighters[who]
	if fighter.Fate == engine.Coming {
		return fault.New("%s has yet to arrive, in round %d; set %[1]s.arrives to bring them sooner",
			p.Name, p.Arrives)
	}
	if fighter.Fate != engine.Up {
		return fault.New("%s is out of the fight already, with %d hit points; heal their wounds first",
			p.Name, fighter.HP)
	}
	return nil
}
