package analysis

import (
	"cmp"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/sheet"
)

// stage returns a fight in which one attack is aimed, with every defense open.
func stage(c *sheet.Checked, attacker, defender string) (*combat.Fight, error) {
	e, err := c.ForAttack()
	if err != nil {
		return nil, err
	}
	a, d := combat.Nobody, combat.Nobody
	if attacker != "" {
		if a, err = c.Find("--attacker", attacker); err != nil {
			return nil, err
		}
	}
	if defender != "" {
		if d, err = c.Find("--defender", defender); err != nil {
			return nil, err
		}
	}
	if a == combat.Nobody {
		a = other(0, d)
	}
	if d == combat.Nobody {
		d = other(1, a)
	}
	f := combat.NewFight(e)
	f.Aim(a, d, 1).Undeclared = true
	return f, cmp.Or(Possible(f), f.Rules.Stage(&f.X))
}

// other returns the first or the second fighter: the usual one, unless that is taken.
func other(usual, taken int) int {
	if usual == taken {
		return 1 - usual
	}
	return usual
}

// Possible refuses an attack that has been aimed, if no ruling could make it happen.
func Possible(f *combat.Fight) error {
	x := &f.X
	if x.Attacker == x.Defender {
		return fault.New("%s cannot be both attacker and defender; name another", f.Profiles[x.Attacker].Name)
	}
	for _, who := range []int{x.Attacker, x.Defender} {
		if f.Fighters[who].Fate != combat.Up {
			return fault.New("%s is out of the fight already, with %d hit points; heal their wounds first", f.Profiles[who].Name, f.Fighters[who].HP)
		}
	}
	return f.Profiles[x.Attacker].Unfit
}
