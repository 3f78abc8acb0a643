package sheet

import (
	"strconv"

	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/tree"
)

// readDefinition reads a trait that was typed by itself, with or without the dash of a list.
func readDefinition(text string) (*tree.Node, error) {
	n, err := tree.Parse(text, "")
	if err != nil {
		return nil, err
	}
	if n.Is(tree.List) && len(n.Items) == 1 {
		n = n.Items[0]
	}
	if !n.Is(tree.Map) || len(n.Items) < 2 {
		return nil, fault.New("a trait has a name and its effects, each on a line of its own")
	}
	return n, nil
}

// ExpandTraits gives each trait in an outline one shape: its name, with its parameters beside it.
// It returns the text of those that are written out in full, by their paths.
func (f *Form) ExpandTraits(outline *tree.Node) map[string]string {
	shelf, definitions := f.Written.Shelf(), map[string]string{}
	var visit func(k *schema.Key, n *tree.Node, path string)
	visit = func(k *schema.Key, n *tree.Node, path string) {
		for i, item := range n.Children() {
			itemPath := path + "." + strconv.Itoa(i)
			switch {
			case k == nil:
			case !n.Is(tree.List):
				visit(k.Child(item.Key), item, path+"."+item.Key)
			case k.Type != schema.Trait:
				visit(k, item, itemPath)
			default:
				if item.Is(tree.Map) {
					definitions[itemPath] = item.YAML()
				}
				n.Items[i] = shelf.Expand(item)
			}
		}
	}
	for _, sectionOf := range outline.Items {
		visit(sectionKey(f.Written.System, sectionOf.Key), sectionOf, sectionOf.Key)
	}
	return definitions
}
