package fight

import (
	"cmp"
	"slices"
	"strings"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
)

func (t *table) set(c Command) error {
	if len(c.Set) == 0 || !inRange(c.Rounds) {
		return fault.New("give a change as PATH=VALUE, and any %s as a number from 1", roundsOption)
	}
	all, err := t.readChanges(func(text string) fault.Place { return fault.Place{File: "set " + text} }, c.Set)
	if err != nil {
		return err
	}
	changes := slices.DeleteFunc(slices.Clone(all), t.setsWhatIsLeft)
	for i, change := range changes {
		if err := t.checkChange(change, changes, c.Rounds); err != nil {
			return err
		}
		changes[i].Stow = c.Rounds == 0
		t.noteRearming(change)
		t.sayChange(change, c.Rounds)
	}
	before := t.Fight
	if err := t.prepareItems(changes, c.Rounds); err != nil {
		return err
	}
	for _, change := range changes {
		t.recordEffect(change, c.Rounds)
	}
	if err := t.changeAndFollow(changes); err != nil {
		return err
	}
	t.sayConsequences(before)
	t.record.PlannedIn = 0
	for _, change := range all {
		if !t.setsWhatIsLeft(change) {
			continue
		}
		if err := t.setWhatIsLeft(change, c.Rounds); err != nil {
			return err
		}
	}
	return nil
}

// readChanges reads changes, and refuses those to what the record knows a fighter by.
func (t *table) readChanges(placeOf func(text string) fault.Place, texts []string) ([]sheet.Change, error) {
	var changes []sheet.Change
	for _, text := range texts {
		change, err := t.written.ReadChange(placeOf(text), text)
		if err != nil {
			return nil, err
		}
		if key := t.firstKey(change); key != nil && (key.Name == "name" || key.Name == "count") {
			return nil, fault.New("%s cannot change in a fight; remove the fighter, and add another", key.Name)
		}
		changes = append(changes, change)
	}
	return changes, nil
}

// noteRearming remembers that the actor changes weapons in this turn (G9).
func (t *table) noteRearming(c sheet.Change) {
	target, first := t.targetOf(c), t.firstKey(c)
	isWeapon := first != nil && first.Name == "weapon" && len(target.Keys) == 1
	if isWeapon && target.Covers(t.names[t.Actor]) && t.System.Maneuvers && c.Value.IsScalar() {
		isSpare := func(spare *tree.Node) bool { return spelling.Same(spare.Get("name").String(), c.Value.Text) }
		if slices.ContainsFunc(t.checked.Fighters[t.Actor].Get("weapons").Each(), isSpare) {
			t.NoteRearming()
		}
	}
}

var operatorVerbs = map[sheet.Operator]string{sheet.Assign: "is", sheet.Add: "gains", sheet.Take: "loses"}

func (t *table) sayChange(c sheet.Change, rounds int) {
	verb := operatorVerbs[c.Operator]
	path, value := spelling.Safe(c.Path), spelling.Safe(cmp.Or(c.Text, "unset"))
	switch {
	case rounds > 0:
		t.say("", "%s %s %s %s", path, verb, value, t.after(rounds).until())
	case c.Operator == sheet.Assign:
		t.say("", "%s is now %s", path, value)
	default:
		t.say("", "%s %s %s", path, verb, value)
	}
}

// sayConsequences logs what a change to the sheet has done to the fighters, beyond what it says itself.
func (t *table) sayConsequences(before *arena.Fight) {
	for who, name := range t.names {
		was, now := &before.Fighters[who], &t.Fighters[who]
		if was.HP != now.HP || before.Profiles[who].FullHP != t.Profiles[who].FullHP {
			t.say("", "%s has %d of %d hit points left", name, now.HP, t.FullHP(&now.Status))
		}
		switch {
		case was.IsUp() && now.Fate == engine.Out:
			t.say("", "%s is out; hp is the full figure, and %[1]s.%s=N sets what is left", name, hpLeft)
			t.endHold(who)
		case was.Fate == engine.Out && now.IsUp():
			t.say("", "%s is up again", name)
		}
		if unfit := t.Profiles[who].Unfit; unfit != nil && before.Profiles[who].Unfit == nil {
			t.say("", "Warning: no attack is possible, as %v", unfit)
		}
	}
}

// prepareItems ends the effects on what some changes are about to replace, such as a spell on a weapon
// that is put away, and applies any strain to that item. It also writes down each item's maximum,
// so that a change to an item's points leaves that alone.
func (t *table) prepareItems(changes []sheet.Change, rounds int) error {
	changes = slices.DeleteFunc(slices.Clone(changes), func(c sheet.Change) bool { return t.firstKey(c) == nil })
	replaces := func(c sheet.Change) bool { return len(t.targetOf(c).Keys) == 1 && c.Operator == sheet.Assign }
	err := t.endEffects(func(e effect) bool {
		return slices.ContainsFunc(changes, func(c sheet.Change) bool {
			return replaces(c) && t.targetOf(c).Covers(e.Owner) && strings.HasPrefix(e.Keys, t.firstKey(c).Name+".")
		})
	})
	if err != nil {
		return err
	}
	repairer, wears := t.Rules.(combat.RepairRules)
	return t.editSheet(func(current *sheet.Checked) error {
		for _, c := range changes {
			target, key := t.targetOf(c), t.firstKey(c)
			for who, fighter := range current.Fighters {
				if !target.Covers(t.names[who]) {
					continue
				}
				if wears && (rounds > 0 || key.Type == schema.Item) {
					repairer.Pin(fighter)
				}
				if replaces(c) {
					t.strain(who, fighter, key.Name)
				}
			}
		}
		return nil
	})
}

// changeAndFollow changes the sheet. What the fight remembers of the same thing, such as a guard, follows it.
func (t *table) changeAndFollow(changes []sheet.Change) error {
	if err := t.change(changes...); err != nil {
		return err
	}
	for _, c := range changes {
		target, first := t.targetOf(c), t.firstKey(c)
		for who, name := range t.names {
			if first != nil && target.Covers(name) {
				t.followSheet(who, first.Name, target)
			}
		}
	}
	return nil
}

func (t *table) followSheet(who int, first string, target sheet.Target) {
	f, p := &t.Fighters[who], &t.Profiles[who]
	last := target.Keys[len(target.Keys)-1]
	switch {
	case first == "tactics" && t.HasGuards() && spelling.Same(last, t.System.Stance.Name):
		f.Stance = p.Status.Stance
	case first == "marks":
		for _, mark := range t.Marks {
			if len(target.Keys) == 1 || spelling.Same(mark.Name, last) {
				t.setMark(who, mark, p.Status.Count(mark), engine.Untimed)
			}
		}
	case first == "surprised":
		f.Put(combat.Surprised, p.Surprised)
	case first == "weapon" && len(target.Keys) == 1:
		f.LostWeapons &^= 1
		f.Clear(combat.Reloading)
	}
}

// checkChange refuses one of some changes, if a fight cannot take it.
func (t *table) checkChange(c sheet.Change, all []sheet.Change, rounds int) error {
	target, err := t.written.Locate(c.Path)
	first := t.firstKey(c)
	switch {
	case err != nil:
		return err
	case first == nil && rounds > 0:
		if _, err := t.written.With(c); err != nil {
			return err
		}
		return fault.New("only a key of a fighter, the options or the situation can lapse; leave out %s", roundsOption)
	case first != nil && first.Name == "weapon" && len(target.Keys) == 1:
		return t.checkDraw(target, all)
	}
	return nil
}

// checkDraw refuses a weapon for a creature, unless one of the changes says what becomes of its attacks.
func (t *table) checkDraw(target sheet.Target, changes []sheet.Change) error {
	changesAttacks := func(c sheet.Change) bool { return t.firstKey(c) == t.System.Fighter.Child("attacks") }
	for who, name := range t.names {
		hasAttacks := t.checked.Fighters[who].Get("attacks") != nil
		if target.Covers(name) && hasAttacks && !slices.ContainsFunc(changes, changesAttacks) {
			return fault.New("%s has attacks, which take the place of a weapon; "+
				"add %[1]s.attacks=none, and %s to have them back", name, roundsOption.With("N").Plainly("a number of rounds"))
		}
	}
	return nil
}

// targetOf returns what a change points at. A mistake in it is reported when it is applied.
func (t *table) targetOf(c sheet.Change) sheet.Target {
	target, _ := t.written.Locate(c.Path)
	return target
}

// firstKey returns the fighter's or section's key that a change goes into, or nil.
func (t *table) firstKey(c sheet.Change) *schema.Key {
	target := t.targetOf(c)
	if len(target.Keys) == 0 {
		return nil
	}
	target.Keys = target.Keys[:1]
	return t.written.Key(target)
}
