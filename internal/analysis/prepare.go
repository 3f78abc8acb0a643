package analysis

import (
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/sheet"
)

// prepareAttack returns a fight in which one attack is aimed, with every defense open.
func prepareAttack(c *sheet.Checked, attacker, defender string) (*combat.Fight, error) {
	e, err := c.ForAttack()
	if err != nil {
		return nil, err
	}
	a, d := combat.Nobody, combat.Nobody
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
	if a == combat.Nobody {
		a = defaultFighter(0, d)
	}
	if d == combat.Nobody {
		d = defaultFighter(1, a)
	}
	f := combat.NewFight(e)
	f.Actor = int32(a)
	f.Fighters[d].Put(combat.Surprised, f.Profiles[d].Surprised)
	x := f.Aim(a, d, 1)
	if err := Possible(f); err != nil {
		return nil, err
	}
	if err := x.StageAlone(); err != nil {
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

// Possible refuses an attack that has been aimed, if no ruling could make it happen.
func Possible(f *combat.Fight) error {
	x := &f.X
	if x.A.Who == x.D.Who {
		return fault.New("%s cannot be both attacker and defender; name another", f.Profiles[x.A.Who].Name)
	}
	for _, who := range []int{x.A.Who, x.D.Who} {
		p, fighter := f.Profiles[who], &f.Fighters[who]
		if fighter.Fate == combat.Coming {
			return fault.New("%s has yet to arrive, in round %d; set %[1]s.arrives to bring them sooner",
				p.Name, p.Arrives)
		}
		if fighter.Fate != combat.Up {
			return fault.New("%s is out of the fight already, with %d hit points; heal their wounds first",
				p.Name, fighter.HP)
		}
	}
	return f.Profiles[x.A.Who].Unfit
}
