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

// fixedKeys are what the record knows a fighter by.
var fixedKeys = []string{"name", "count"}

func (t *table) set(c Command) error {
	if len(c.Set) == 0 || !inRange(c.Rounds) {
		return fault.New("give a change as PATH=VALUE, and any --rounds as a number from 1")
	}
	var changes []sheet.Change
	for _, text := range c.Set {
		change, err := sheet.ParseChange("set", text)
		if err != nil {
			return err
		}
		t.clearWay(change, c.Rounds)
		if err := t.prepare(change, text, c.Rounds); err != nil {
			return err
		}
		change.Stow = c.Rounds == 0
		changes = append(changes, change)
	}
	if err := t.settle(); err != nil {
		return err
	}
	return t.change(changes...)
}

// clearWay ends the effects on what a change is about to replace, such as a spell on a weapon that is put away.
func (t *table) clearWay(change sheet.Change, rounds int) {
	target, _ := t.written.Locate(change.Path) // prepare reports a bad path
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

// prepare logs a change, and keeps what it must for the change to lapse.
func (t *table) prepare(change sheet.Change, text string, rounds int) error {
	target, err := t.written.Locate(change.Path)
	if err != nil {
		return err
	}
	first := t.firstKey(text)
	if first != nil && slices.Contains(fixedKeys, first.Name) {
		return fault.New("%s cannot change in a fight; remove the fighter, and add another", first.Name)
	}
	owners := map[string]*tree.Node{"options": t.checked.Options, "situation": t.checked.Situation}
	root := t.written.Key(sheet.Target{Section: target.Section})
	names := []string{target.Section}
	if root == t.System.Fighter {
		names = slices.DeleteFunc(slices.Clone(t.names), func(name string) bool { return !target.Covers(name) })
	}
	_, value, _ := strings.Cut(spelling.Safe(text), "=")
	if rounds > 0 && first == nil {
		return cmp.Or(errorOf(t.written.With(change)), fault.New("only a key of a fighter, the options or the situation can lapse; leave out --rounds"))
	}
	for i := 0; first != nil && i < len(names); i++ {
		owner := owners[names[i]]
		if who := t.index(names[i]); who >= 0 {
			if owner = t.checked.Fighters[who]; len(target.Keys) == 1 {
				t.strain(who, first.Name)
			}
		}
		previous, keys := lookUp(root, owner, target.Keys)
		e := effect{names[i], keys, value, previous.Clone(), t.Round + rounds, t.names[t.Actor]}
		if rounds > 0 {
			t.record.Effects = append(t.record.Effects, e)
		} else {
			t.record.Effects = slices.DeleteFunc(t.record.Effects, func(old effect) bool { return old.path() == e.path() })
		}
	}
	if path := spelling.Safe(change.Path); rounds > 0 {
		t.say("", "%s is %s until %s's turn in round %d", path, cmp.Or(value, "unset"), t.names[t.Actor], t.Round+rounds)
	} else {
		t.say("", "%s is now %s", path, cmp.Or(value, "unset"))
	}
	return nil
}

func errorOf[T any](_ T, err error) error { return err }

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
