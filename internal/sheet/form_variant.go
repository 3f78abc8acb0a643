package sheet

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"example.com/riposte/internal/tree"
)

// This file shows and edits the paths that the variant in force decides.

// Applied returns the sheet with the variant.
func (f *Form) Applied() (*Sheet, error) { return f.Written.Apply(f.variant, nil) }

// Outline returns the document's outline with the values that the variant gives, and the paths of those.
func (f *Form) Outline() (outline *tree.Node, varied [][]string) {
	system := f.Written.System
	outline = documentOutline(system, f.Root)
	applied, err := f.Applied()
	if err != nil {
		return outline, nil
	}
	given := tree.NewMap().Set("options", applied.options).Set("situation", applied.situation)
	for _, path := range f.varied {
		switch path[0] {
		case "options", "situation":
			outline.Set(path[0], documentOutline(system, given).Get(path[0]))
		case "fighters":
			shown, fighter := nodeAt(outline, path[:2]), applied.entryFor(f.nameAt(path[1]))
			if shown.Is(tree.Map) && fighter != nil {
				shown.Set(path[2], outlineOf(system.Fighter, fighter).Get(path[2]))
			}
		}
	}
	return outline, f.varied
}

// entryFor returns the fighter of a name, or the first of them if they have been numbered.
func (s *Sheet) entryFor(name string) *tree.Node {
	for _, e := range s.fighters {
		if e.name() == name || e.group == name {
			return e.Node
		}
	}
	return nil
}

// pathsChangedBy returns the paths in the document at which some changes are made.
func (s *Sheet) pathsChangedBy(changes ...Change) (paths [][]string) {
	names := s.nameIndex()
	for _, c := range changes {
		target, err := names.locate(c.Path)
		if err != nil {
			continue
		}
		keys := s.formKeys(target)
		if slices.Contains(sections, target.Section) {
			paths = append(paths, slices.Concat([]string{target.Section}, keys))
			continue
		}
		for _, e := range s.fighters {
			if len(keys) > 0 && target.Covers(e.name()) {
				paths = append(paths, slices.Concat([]string{"fighters", strconv.Itoa(e.index)}, keys))
			}
		}
	}
	return paths
}

// formKeys returns a target's keys by their first names. It stops at a list, as a form counts items in its own way.
func (s *Sheet) formKeys(t Target) (keys []string) {
	for depth, written := range t.Keys {
		k := s.Key(Target{Section: t.Section, Keys: t.Keys[:depth+1]})
		if k == nil {
			return append(keys, strings.ToLower(written))
		}
		keys = append(keys, k.Name)
		if k.List {
			break
		}
	}
	return keys
}

// editVariants makes an edit of the section itself, after which the variant in force may decide other paths.
func (f *Form) editVariants(e FormEdit) error {
	if !e.Emptied {
		return f.applyAndRead(e.Edit)
	}
	if err := f.empty(e.Path); err != nil {
		return err
	}
	return f.read()
}

// editInVariant writes an edit as the variant's last change, which wins over its others.
func (f *Form) editInVariant(e Edit) {
	steps, value := slices.Clone(e.Path), e.Value
	if steps[0] == "fighters" {
		steps = slices.Concat([]string{f.nameAt(steps[1])}, steps[2:])
	}
	if k := f.Written.System.Fighter.Child(steps[min(1, len(steps)-1)]); e.Path[0] == "fighters" && k != nil && k.List {
		outline, _ := f.Outline()
		list := edit(k, nodeAt(outline, e.Path[:3]), e.Path[3:], value)
		steps, value = steps[:2], list
	}
	f.addToVariant(Change{Path: strings.Join(steps, "."), Value: value, Text: textOf(value)})
}

// addToVariant makes a change the variant's last. One that gives a value replaces the others of its path.
func (f *Form) addToVariant(c Change) {
	variant := sectionOf(f.Root, "variants").Get(f.variant)
	added := new(*cmp.Or(c.Value, &tree.Node{Kind: tree.Null}))
	added.Key = c.Path
	if c.Operator != Assign {
		added.Key += c.Operator.String()
	}
	variant.Items = slices.DeleteFunc(variant.Items, func(n *tree.Node) bool {
		old, _ := f.Written.changeOf(n, variant.Is(tree.List)) // a mistake has no path
		replaced := c.Operator == Assign && old.Path == c.Path
		if replaced {
			added.Comments = n.Comments
		}
		return replaced
	})
	inList := variant.Is(tree.List)
	if inList || variant.Get(added.Key) != nil { // only a list can add to a path twice
		for _, n := range variant.Items {
			if old, err := f.Written.changeOf(n, inList); err == nil && !inList {
				n.Kind = tree.Text
				n.Text = old.String()
				n.Items = nil
			}
		}
		variant.Kind = tree.List
		added.Kind = tree.Text
		added.Text = c.String()
		added.Items = nil
	}
	variant.Items = append(variant.Items, added)
}

// variantDecides reports whether the variant changes what a change does, a part of it, or what it is a part of.
func (f *Form) variantDecides(c Change) bool {
	oneList := func(path []string) []string { // T1
		if len(path) == 3 && slices.Contains(traitLists, path[2]) {
			return []string{path[0], path[1], traitLists[0]}
		}
		return path
	}
	for _, path := range f.Written.pathsChangedBy(c) {
		for _, varied := range f.varied {
			if hasPrefix(oneList(path), oneList(varied)) || hasPrefix(varied, path) {
				return true
			}
		}
	}
	return false
}
