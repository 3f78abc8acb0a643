package fight

import (
	"cmp"
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/trait"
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
	name, err := t.findMark(c.Mark, c.Rounds)
	switch {
	case err != nil:
		return err
	case c.Rounds > 0 && c.Amount == 0:
		return fault.New("a count of 0 ends %s at once; leave out %s", name, roundsOption)
	case len(called) > 1 && name != combat.OutMark:
		called = slices.DeleteFunc(called, func(who int) bool { return !t.hasTurnsLeft(who) })
	}
	if len(called) == 0 {
		return noneInFight(c.Name)
	}
	for _, who := range called {
		if err := t.markOne(who, name, c.Amount, c.Rounds); err != nil {
			return err
		}
	}
	return nil
}

// findMark returns the name of the mark that a word spells, if that can be set for so many rounds. 0 is for good.
func (t *table) findMark(word string, rounds int) (string, error) {
	names := t.markNames()
	i := spelling.Find(word, names)
	if i < 0 {
		return "", fault.New("%s has no mark %.40q; %s", t.System.Name, word, spelling.Suggest(word, names))
	}
	switch mark := named(t.Marks, names[i]); {
	case rounds < 0 || rounds > trait.MaxRounds:
		return "", roundsOption.Refuse("a mark lasts 1 to %d rounds (A2), and not %d", trait.MaxRounds, rounds)
	case rounds > 0 && (mark == nil || mark.Timer == nil):
		return "", fault.New("%s is no condition that can lapse (A2); leave out %s", names[i], roundsOption)
	}
	return names[i], nil
}

func (t *table) markOne(who int, name string, count, rounds int) error {
	ofTrait, ofSystem := named(t.Marks, name), named(t.System.Counters.All, name)
	most := 1 // of out, which is no counter
	if mark := cmp.Or(ofTrait, ofSystem); mark != nil {
		most = mark.Max
	}
	if count > most {
		return fault.New("%s goes up to %d; give a lower count", name, most)
	}
	if name == combat.OutMark {
		t.say("", "%s: %s is now %d", t.names[who], name, count)
		return t.markOut(who, count > 0)
	}
	status := &t.Fighters[who].Status
	var lasts string
	if ofTrait != nil {
		t.setMark(who, ofTrait, count, cmp.Or(rounds, engine.Untimed))
		lasts = t.ForRounds(status, ofTrait)
	}
	if rounds > 0 && lasts == "" {
		lasts = ", and lasts as it did, since the later end holds (A2)"
	}
	if ofSystem != nil {
		status.SetCount(ofSystem, count)
	}
	t.say("", "%s: %s is now %d%s", t.names[who], name, count, lasts)
	return nil
}

// setMark sets a trait's mark, with what hangs on it: the other one in a hold, and the hit points of a rage.
func (t *table) setMark(who int, mark *combat.Counter, count, rounds int) {
	f := &t.Fighters[who]
	if count == 0 && f.Is(mark) && mark.Lasts == combat.UntilParted {
		t.endHold(who)
	}
	borrowed := t.BorrowedHP(&f.Status)
	t.Mark(&f.Status, mark, count, rounds)
	if lent := t.BorrowedHP(&f.Status) - borrowed; lent != 0 {
		f.HP += lent
		t.say("", "%s has %d of %d hit points left", t.names[who], f.HP, t.FullHP(&f.Status))
		t.updateFate(who, lent > 0)
	}
}

func (t *table) markOut(who int, out bool) error {
	f := &t.Fighters[who]
	if !out && t.IsOutFromWounds(&f.Fighter) {
		return fault.New("%s is out from their wounds; heal them instead", t.names[who])
	}
	if out {
		t.endHold(who)
	}
	f.Fate, f.Slain = engine.Out, f.Slain && out
	t.Recount()
	t.updateFate(who, !out)
	return nil
}
