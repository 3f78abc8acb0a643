package sheet

import (
	"slices"
	"strconv"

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
		f.editInVariant(e.Edit)
		return nil
	case spelling.Same(e.Path[0], "variants"):
		return f.editVariants(e)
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
	marked := f.Root.Clone()
	if err := (Edit{path, &tree.Node{Kind: tree.Text, Text: marker}}).Apply(f.Written.System, marked); err != nil {
		return err
	}
	parent, n := findText(marked, marker)
	last := path[len(path)-1]
	currentValue := f.outlineAt(path) != nil
	var value *tree.Node
	if currentValue && n.Key != "" && (n.Key != last || n.Comments != tree.Comments{} || len(parent.Items) == 1) {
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
	return nodeAt(documentOutline(f.Written.System, f.Root), path)
}

func nodeAt(n *tree.Node, path []string) *tree.Node {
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

// setKey sets or deletes a key of the fighter with an index.
func (f *Form) setKey(i int, value *tree.Node, keys ...string) {
	path := append([]string{"fighters", strconv.Itoa(i)}, keys...)
	_ = f.Apply(FormEdit{Edit: Edit{path, value}}) // it fails only for a path that is empty or too long
}

// isWhole reports whether each fighter of the document could be read, and so has the same index in the sheet.
func (f *Form) isWhole() bool { return len(f.Written.fighters) == len(fightersOf(f.Root)) }
