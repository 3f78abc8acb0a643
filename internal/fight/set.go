package fight

import (
	"cmp"
	"slices"
	"strings"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
)

// mayChange refuses a change to what the record knows a fighter by. The key may be nil.
func mayChange(key *schema.Key) error {
	if key != nil && (key.Name == "name" || key.Name == "count") {
		return fault.New("%s cannot change in a fight; remove the fighter, and add another", key.Name)
	}
	return nil
}

func (t *table) set(c Command) error {
	if len(c.Set) == 0 || !inRange(c.Rounds) {
		return fault.New("give a change as PATH=VALUE, and any --rounds as a number from 1")
	}
	var changes []sheet.Change
	for _, text := range c.Set {
		change, err := sheet.ParseChange("set", text)
		if err == nil {
			err = t.vetChange(change, text, c)
		}
		if err != nil {
			return err
		}
		_, value, _ := strings.Cut(spelling.Safe(text), "=")
		t.clearWay(t.targetOf(text), c.Rounds)
		t.remember(text, value, c.Rounds)
		if path := spelling.Safe(change.Path); c.Rounds > 0 {
			t.say("", "%s is %s until %s's turn in round %d", path, cmp.Or(value, "unset"), t.names[t.Actor], t.Round+c.Rounds)
		} else {
			t.say("", "%s is now %s", path, cmp.Or(value, "unset"))
		}
		change.Stow = c.Rounds == 0
		changes = append(changes, change)
	}
	if err := t.settle(); err != nil {
		return err
	}
	if err := t.change(changes...); err != nil {
		return err
	}
	t.redeclare(c.Set)
	t.note()
	return nil
}

// clearWay ends the effects on what a change is about to replace, such as a spell on a weapon that is put away.
func (t *table) clearWay(target sheet.Target, rounds int) {
	if len(target.Keys) == 1 && t.written.Key(target) != nil {
		replaced := t.written.Key(target).Name + "."
		t.takeBack(func(e effect) bool { return target.Covers(e.Owner) && strings.HasPrefix(e.Keys, replaced) })
	}
	for who, fighter := range t.checked.Fighters {
		if smith, ok := t.Rules.(combat.Smith); ok && rounds > 0 && target.Covers(t.names[who]) {
			smith.Pin(fighter)
		}
	}
}

// vetChange refuses a change that a fight cannot take.
func (t *table) vetChange(change sheet.Change, text string, c Command) error {
	target, err := t.written.Locate(change.Path)
	first := t.firstKey(text)
	switch {
	case err != nil:
		return err
	case first == nil && c.Rounds > 0:
		_, err := t.written.With(change)
		return cmp.Or(err, fault.New("only a key of a fighter, the options or the situation can lapse; leave out --rounds"))
	case first != nil && first.Name == "weapon" && len(target.Keys) == 1:
		return t.mayDraw(target, c.Set)
	}
	return mayChange(first)
}

// mayDraw refuses a weapon for a creature, unless one of the changes says what becomes of its attacks.
func (t *table) mayDraw(target sheet.Target, sets []string) error {
	changesAttacks := func(set string) bool { return t.firstKey(set) == t.System.Fighter.Child("attacks") }
	for who, name := range t.names {
		if target.Covers(name) && t.checked.Fighters[who].Get("attacks") != nil && !slices.ContainsFunc(sets, changesAttacks) {
			return fault.New("%s has attacks, which take the place of a weapon (C20); add %[1]s.attacks=none, and --rounds N to have them back", name)
		}
	}
	return nil
}

// remember takes the toll of an item that a change replaces, and keeps what it must for the change to lapse.
func (t *table) remember(text, value string, rounds int) {
	target, first := t.targetOf(text), t.firstKey(text)
	if first == nil {
		return
	}
	owners := map[string]*tree.Node{"options": t.checked.Options, "situation": t.checked.Situation}
	root := t.written.Key(sheet.Target{Section: target.Section})
	names := []string{target.Section}
	if root == t.System.Fighter {
		names = slices.DeleteFunc(slices.Clone(t.names), func(name string) bool { return !target.Covers(name) })
	}
	for _, name := range names {
		owner := owners[name]
		if who := t.index(name); who >= 0 {
			owner = t.checked.Fighters[who]
			if len(target.Keys) == 1 {
				t.strain(who, first.Name)
			}
		}
		previous, keys := lookUp(root, owner, target.Keys)
		e := effect{name, keys, value, previous.Clone(), t.Round + rounds, t.names[t.Actor]}
		if rounds > 0 {
			t.record.Effects = append(t.record.Effects, e)
		} else {
			t.record.Effects = slices.DeleteFunc(t.record.Effects, func(old effect) bool { return old.path() == e.path() })
		}
	}
}

// lookUp returns what a checked node has at the end of some keys, and their canonical path.
func lookUp(k *schema.Key, n *tree.Node, keys []string) (*tree.Node, string) {
	var path []string
	for _, key := range keys {
		child := k.Child(key)
		switch {
		case child == nil: // an item of a list, by number or name
			i := slices.IndexFunc(n.Each(), func(item *tree.Node) bool { return spelling.Same(item.Get("name").String(), key) })
			if number, err := spelling.Whole(key, 1, len(n.Each())); err == nil {
				i = number - 1
			}
			if path = append(path, key); i >= 0 {
				n = n.Each()[i]
			}
			continue
		case n.Is(tree.List) && len(n.Items) == 1:
			n = n.Items[0]
		}
		k, n, path = child, n.Get(child.Name), append(path, child.Name)
	}
	return n, strings.Join(path, ".")
}

func (t *table) change(changes ...sheet.Change) error {
	written := t.written
	for _, c := range changes {
		var err error
		if written, err = written.With(c); err != nil {
			return err
		}
	}
	return t.use(written)
}

// targetOf returns what PATH=VALUE points at. A mistake in it is reported when it is applied.
func (t *table) targetOf(set string) sheet.Target {
	change, _ := sheet.ParseChange("", set)
	target, _ := t.written.Locate(change.Path)
	return target
}

// firstKey returns the fighter's or section's key that a change goes into, or nil.
func (t *table) firstKey(set string) *schema.Key {
	target := t.targetOf(set)
	if len(target.Keys) == 0 {
		return nil
	}
	target.Keys = target.Keys[:1]
	return t.written.Key(target)
}
