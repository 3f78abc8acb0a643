package sheet

import (
	"slices"

	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
)

// This file finds the sections of a document, however they are spelled and laid out.

var germanSections = map[string]string{
	"Regeln": "rules", "Optionen": "options", "Hausregeln": houseRules, "Kämpfer": "fighters", "Varianten": "variants",
	"Karte": "map", "Katalog": "catalog",
}

// inEnglish returns the name of the section that a German key stands for, and any other key as it is.
func inEnglish(key string) string {
	for german, english := range germanSections {
		if spelling.Same(key, german) {
			return english
		}
	}
	return key
}

// sectionOf returns a section of a document, however its key is spelled there.
func sectionOf(root *tree.Node, name string) *tree.Node {
	for _, section := range root.Children() {
		if spelling.Same(inEnglish(section.Key), name) {
			return section
		}
	}
	return nil
}

// setSection gives a section of a document another value, or none.
func setSection(root *tree.Node, name string, value *tree.Node) {
	replace(root, sectionOf(root, name), name, value)
}

// sections returns a file's top-level keys under their proper names.
func (l *loader) sections(root *tree.Node, keys []string) *tree.Node {
	top := &tree.Node{Kind: tree.Map, At: root.At}
	for _, section := range root.Items {
		switch i := spelling.Find(inEnglish(section.Key), keys); {
		case l.Problems.Full():
		case i < 0:
			l.Problems.Add(section.At, "", "unknown key %.60q; %s", section.Key, spelling.Suggest(section.Key, keys))
		case top.Get(keys[i]) != nil:
			l.Problems.Add(section.At, "", "%s is given twice; join the two", keys[i])
		default:
			top.Set(keys[i], section)
		}
	}
	return top
}

// listed returns the fighters of a list, or of a map from their names.
func (l *loader) listed(n *tree.Node, path string) []*tree.Node {
	if n.IsScalar() {
		l.Problems.Add(n.At, path, "this takes a list, with a - before each fighter")
	}
	fighters := slices.DeleteFunc(slices.Clone(n.Children()), (*tree.Node).IsEmpty)
	for i, f := range fighters {
		switch {
		case !n.Is(tree.Map):
		case !f.Is(tree.Map):
			l.Problems.Add(f.At, path, "this takes a list, with a - before each fighter")
			return nil
		case f.Get("name") == nil:
			fighters[i] = f.With("name", tree.NewText(f.Key).Placed(f.At))
		}
	}
	return fighters
}

// fightersOf returns a document's fighters as they are written, and leaves its mistakes to Check.
func fightersOf(root *tree.Node) []*tree.Node {
	return new(loader).listed(sectionOf(root, "fighters"), "")
}
