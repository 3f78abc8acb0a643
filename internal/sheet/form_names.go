package sheet

import (
	"slices"
	"strings"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
)

// This file keeps the variants and the tactics right when a fighter is renamed or removed.

// A renaming returns what a name is from now on, or "" if it stands for nobody any more.
type renaming func(name string) string

// rename makes an edit of a fighter's name, and changes all that names them.
func (f *Form) rename(e Edit) error {
	old, name := f.nameAt(e.Path[1]), e.Value.Text
	f.renameMentions(func(mention string) string {
		switch stem := combat.Stem(mention); {
		case spelling.Same(mention, old):
			return name
		case spelling.Same(stem, old):
			return name + mention[len(stem):]
		}
		return mention
	})
	return f.applyAndRead(e)
}

// remove makes an edit that deletes a fighter, and drops all that names them.
func (f *Form) remove(e Edit) error {
	if err := f.read(); err != nil {
		return err
	}
	f.forget(f.nameAt(e.Path[1]))
	return f.applyAndRead(Edit{Path: e.Path})
}

// applyAndRead makes an edit after which the next must find the fighters as they are now.
func (f *Form) applyAndRead(e Edit) error {
	if err := e.Apply(f.Written.System, f.Root); err != nil {
		return err
	}
	return f.read()
}

// forget drops what names a fighter, or a side or a group of which they are the last.
func (f *Form) forget(name string) {
	names := f.Written.nameIndex()
	isOther := func(covered string) bool { return covered != name && combat.Stem(covered) != name }
	f.renameMentions(func(mention string) string {
		target, err := names.locate(mention)
		if err != nil || slices.Contains(sections, target.Section) || target.Section == "*" {
			return mention
		}
		if slices.ContainsFunc(f.Written.Covered(target), isOther) {
			return mention
		}
		return ""
	})
}

func (f *Form) renameMentions(renamed renaming) {
	names := f.Written.nameIndex()
	prune(f.Root, sectionOf(f.Root, "variants"), func(variant *tree.Node) bool {
		return deleteGone(variant, func(change *tree.Node) bool {
			return f.renameInChange(change, variant.Is(tree.List), names, renamed)
		})
	})
	for _, fighter := range sectionOf(f.Root, "fighters").Children() {
		prune(fighter, writtenKey(fighter, f.Written.System.Fighter, "tactics"), func(tactic *tree.Node) bool {
			return f.Written.namesFighter("tactics", tactic.Key) && renameInTactic(tactic, renamed)
		})
	}
}

// deleteGone deletes the items that are gone, and reports whether they were the last.
func deleteGone(n *tree.Node, isGone func(*tree.Node) bool) bool {
	if len(n.Children()) == 0 {
		return false
	}
	n.Items = slices.DeleteFunc(n.Items, isGone)
	return len(n.Items) == 0
}

// prune deletes the items of a section that are gone, and the section if they were its last.
func prune(parent, section *tree.Node, isGone func(*tree.Node) bool) {
	if deleteGone(section, isGone) {
		parent.Set(section.Key, nil)
	}
}

// namesFighter reports whether some keys of a fighter lead to a tactic whose value is another's name.
func (s *Sheet) namesFighter(keys ...string) bool {
	k := s.Key(Target{Section: "*", Keys: keys})
	return k != nil && (k.Fighter || k.Name == "target")
}

func renameInTactic(tactic *tree.Node, renamed renaming) (gone bool) {
	switch {
	case tactic.IsScalar() && tactic.Text != "":
		tactic.Text = renamed(tactic.Text)
		return tactic.Text == ""
	case tactic.Is(tree.Map):
		return renameInTactic(tactic.Field("use"), renamed)
	}
	return deleteGone(tactic, func(line *tree.Node) bool { return renameInTactic(line, renamed) })
}

func (f *Form) renameInChange(n *tree.Node, inList bool, names *nameIndex, renamed renaming) (gone bool) {
	c, unreadable := f.Written.changeOf(n, inList)
	target, err := names.locate(c.Path)
	if unreadable != nil || err != nil {
		return false // Check reports it
	}
	written := &n.Key
	if inList {
		written = &n.Text
	}
	if f.Written.namesFighter(target.Keys...) {
		if renameInTactic(c.Value, renamed) {
			return true
		}
		if c.Value != n && c.Value != nil { // the value is a part of the change's text
			*written = strings.TrimSuffix(*written, c.Text) + textOf(c.Value)
		}
	}
	owner := strings.TrimSuffix(c.Path, "."+strings.Join(target.Keys, "."))
	*written = strings.Replace(*written, owner, renamed(owner), 1)
	return renamed(owner) == ""
}
