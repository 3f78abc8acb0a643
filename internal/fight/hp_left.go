package fight

import (
	"slices"

	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/spelling"
)

// hpLeft is no key of a sheet, which has the full hit points and the wounds, but set takes it as one.
const hpLeft = "hp_left"

func (t *table) setsWhatIsLeft(c sheet.Change) bool {
	keys := t.targetOf(c).Keys
	return len(keys) == 1 && spelling.Same(keys[0], hpLeft)
}

// setWhatIsLeft wounds or heals the fighters as far as a change to hp_left says.
func (t *table) setWhatIsLeft(c sheet.Change, rounds int) error {
	amount, err := spelling.Whole(c.Text, -MaxAmount, MaxAmount)
	target := t.targetOf(c)
	switch {
	case err != nil:
		return fault.At(c.At, "%v", err)
	case rounds > 0:
		return fault.At(c.At, "wounds do not lapse; leave out %s, or change hp", roundsOption)
	case !slices.ContainsFunc(t.names, target.Covers):
		return fault.At(c.At, "only a fighter has %s", hpLeft)
	}
	for who, name := range t.names {
		if !target.Covers(name) {
			continue
		}
		left, full := t.Fighters[who].HP, t.FullHP(&t.Fighters[who].Status)
		if c.Operator == sheet.Assign && amount > full {
			return fault.At(c.At, "%s has %d hit points in all; raise %[1]s.hp too", name, full)
		}
		damage := amount
		switch c.Operator {
		case sheet.Assign:
			damage = left - amount
		case sheet.Add:
			damage = -amount
		}
		if damage > 0 {
			err = t.hurtOrHeal(Command{Name: name, Amount: damage}, hurting)
		} else {
			err = t.hurtOrHeal(Command{Name: name, Amount: -damage, Force: true}, healing)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
