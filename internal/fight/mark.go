package fight

import (
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/spelling"
)

// markNames returns all that mark can set: the system's own marks, and then the conditions and the traits' marks.
func (t *table) markNames() []string {
	names := t.System.Markable()
	for _, m := range t.Marks {
		if !slices.Contains(names, m.Name) {
			names = append(names, m.Name)
		}
	}
	return names
}

// mark overrules one thing that the fight remembers about some fighters.
func (t *table) mark(c Command) error {
	called, err := t.findAll(c.Name)
	if err != nil {
		return err
	}
	if err := checkAmount(c.Amount); err != nil {
		return err
	}
	names := t.markNames()
	i := spelling.Find(c.Mark, names)
	if i < 0 {
		return fault.New("%s has no mark %.40q; %s", t.System.Name, c.Mark, spelling.Suggest(c.Mark, names))
	}
	if len(called) > 1 && names[i] != combat.OutMark {
		called = slices.DeleteFunc(called, func(who int) bool { return !t.hasTurnsLeft(who) })
	}
	if len(called) == 0 {
		return noneInFight(c.Name)
	}
	for _, who := range called {
		if err := t.markOne(who, names[i], c.Amount); err != nil {
			return err
		}
		t.say("", "%s: %s is now %d", t.names[who], names[i], c.Amount)
	}
	return nil
}

func (t *table) markOne(who int, name string, count int) error {
	f := &t.Fighters[who]
	if name == combat.OutMark {
		return t.markOut(who, count > 0)
	}
	if mark := named(t.Marks, name); mark != nil {
		if count > mark.Max {
			return fault.New("%s goes up to %d; give a lower count", name, mark.Max)
		}
		f.SetCount(mark, count)
	}
	if mark := named(t.System.Counters.All, name); mark != nil {
		f.SetCount(mark, count)
	}
	return nil
}

func (t *table) markOut(who int, out bool) error {
	f := &t.Fighters[who]
	if !out && t.IsOutFromWounds(&f.Fighter) {
		return fault.New("%s is out from their wounds; heal them instead", t.names[who])
	}
	f.Fate = engine.Out
	t.Recount()
	t.updateFate(who, !out)
	return nil
}
