package sheet

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
)

// A Form is a sheet's document as a form shows and changes it, with one of its variants in force.
type Form struct {
	Root    *tree.Node
	Written *Sheet // as it was last read: an edit of a field does not read it again

	source  Source
	variant string
	varied  [][]string // the paths in the document that the variant decides
}

// NewForm reads a document. A variant that it does not have counts as none.
func NewForm(root *tree.Node, src Source, variant string) (*Form, error) {
	f := &Form{Root: root, source: src, variant: variant}
	return f, f.read()
}

func (f *Form) read() error {
	written, err := FromTree(f.Root, f.source)
	if err != nil {
		return err
	}
	if !slices.Contains(written.Variants(), f.variant) {
		f.variant = ""
	}
	changes, _ := written.Variant(f.variant) // Check reports its mistakes
	f.Written, f.varied = written, written.pathsChangedBy(changes...)
	return nil
}

// A FormEdit is what a person did to one field.
type FormEdit struct {
	Edit
	Emptied bool   `json:"emptied,omitempty" doc:"Deletes the value, but not a comment or a spelling that goes with it."`
	YAML    string `json:"yaml,omitempty" doc:"A trait's definition as text, in place of value."`
	Set     string `json:"set,omitempty" doc:"A change such as Knight.hp+=2. The path is then empty."`
}

// Apply makes an edit: in the variant, if that decides the path, and otherwise in the sheet itself.
func (f *Form) Apply(e FormEdit) (err error) {
	if e.YAML != "" {
		e.Value, err = readDefinition(e.YAML)
		if err != nil {
			return err
		}
	}
	switch {
	case e.Set != "" && len(e.Path) == 0:
		return f.set(e.Set)
	case e.Set != "" || len(e.Path) == 0:
		return fault.New("an edit needs either a path or set")
	case slices.ContainsFunc(f.varied, func(path []string) bool { return hasPrefix(e.Path, path) }):
		f.editVariant(e.Edit)
		return nil
	case e.Emptied:
		return f.empty(e.Path)
	case len(e.Path) == 3 && e.Path[0] == "fighters" && e.Path[2] == "name" && e.Value.String() != "":
		return f.rename(e.Edit)
	case len(e.Path) == 2 && e.Path[0] == "fighters" && e.Value.IsEmpty():
		return f.remove(e.Edit)
	}
	return e.Edit.Apply(f.Written.System, f.Root)
}

func hasPrefix(path, prefix []string) bool {
	return len(path) >= len(prefix) && slices.Equal(path[:len(prefix)], prefix)
}

// empty deletes a key. It stays, with no value, if it has a comment or another spelling, or is all that an item has.
func (f *Form) empty(path []string) error {
	const marker = "\x00"
	trial := f.Root.Clone()
	if err := (Edit{path, &tree.Node{Kind: tree.Text, Text: marker}}).Apply(f.Written.System, trial); err != nil {
		return err
	}
	parent, n := findText(trial, marker)
	last := path[len(path)-1]
	present := f.outlineAt(path) != nil
	var value *tree.Node
	if present && n.Key != "" && (n.Key != last || n.Comments != tree.Comments{} || len(parent.Items) == 1) {
		value = &tree.Node{Kind: tree.Null}
	}
	return Edit{path, value}.Apply(f.Written.System, f.Root)
}

func findText(within *tree.Node, text string) (parent, found *tree.Node) {
	for _, item := range within.Children() {
		if item.Text == text {
			return within, item
		}
		if parent, found := findText(item, text); found != nil {
			return parent, found
		}
	}
	return nil, nil
}

func (f *Form) outlineAt(path []string) *tree.Node {
	return descend(Outline(f.Written.System, f.Root), path)
}

func descend(n *tree.Node, path []string) *tree.Node {
	for _, step := range path {
		if i, err := strconv.Atoi(step); err == nil && n.Is(tree.List) && i >= 0 && i < len(n.Items) {
			n = n.Items[i]
		} else {
			n = n.Get(step)
		}
	}
	return n
}

// nameAt returns the name of the fighter with an index in the document, or "".
func (f *Form) nameAt(index string) string {
	for _, e := range f.Written.fighters {
		if strconv.Itoa(e.index) == index {
			return e.name()
		}
	}
	return ""
}

// Strays returns the document's top-level keys that a sheet does not have.
func (f *Form) Strays() (keys []string) {
	for _, section := range f.Root.Items {
		if spelling.Find(inEnglish(section.Key), sheetKeys) < 0 {
			keys = append(keys, section.Key)
		}
	}
	return keys
}

// Applied returns the sheet with the variant.
func (f *Form) Applied() (*Sheet, error) { return f.Written.Apply(f.variant, nil) }

// Outline returns the document's [Outline] with the values that the variant gives, and the paths of those.
func (f *Form) Outline() (outline *tree.Node, varied [][]string) {
	system := f.Written.System
	outline = Outline(system, f.Root)
	applied, err := f.Applied()
	if err != nil {
		return outline, nil
	}
	given := tree.NewMap().Set("options", applied.options).Set("situation", applied.situation)
	for _, path := range f.varied {
		switch path[0] {
		case "options", "situation":
			outline.Set(path[0], Outline(system, given).Get(path[0]))
		case "fighters":
			shown, fighter := descend(outline, path[:2]), applied.entryFor(f.nameAt(path[1]))
			if shown.Is(tree.Map) && fighter != nil {
				shown.Set(path[2], outlineOf(system.Fighter, fighter, true).Get(path[2]))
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
	names := s.directory()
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

// editVariant writes an edit as the variant's last change, which wins over its others.
func (f *Form) editVariant(e Edit) {
	steps, value := slices.Clone(e.Path), e.Value
	if steps[0] == "fighters" {
		steps = slices.Concat([]string{f.nameAt(steps[1])}, steps[2:])
	}
	if k := f.Written.System.Fighter.Child(steps[min(1, len(steps)-1)]); e.Path[0] == "fighters" && k != nil && k.List {
		outline, _ := f.Outline()
		list := edit(k, descend(outline, e.Path[:3]), e.Path[3:], value, false)
		steps, value = steps[:2], list
	}
	f.addToVariant(Change{Path: strings.Join(steps, "."), Value: value, Text: textOf(value)})
}

// addToVariant makes a change the variant's last. One that gives a value replaces the others of its path.
func (f *Form) addToVariant(c Change) {
	variant := part(f.Root, "variants").Get(f.variant)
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
				n.Kind, n.Text, n.Items = tree.Text, old.String(), nil
			}
		}
		variant.Kind = tree.List
		added.Kind, added.Text, added.Items = tree.Text, c.String(), nil
	}
	variant.Items = append(variant.Items, added)
}
