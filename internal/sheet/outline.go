package sheet

import (
	"strconv"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
)

// documentOutline returns a document in the one shape that a form needs: keys by their first
// names, items as keys and values, and lists as lists. Values stay as they were typed.
func documentOutline(system *combat.System, root *tree.Node) *tree.Node {
	outline := tree.NewMap()
	for _, name := range []string{"options", "situation", "house_rules", "fighters"} {
		n := sectionOf(root, name)
		if name == "fighters" {
			n = tree.NewList(fightersOf(root)...)
		}
		outline.Set(name, outlineOf(sectionKey(system, name), n))
	}
	return outline
}

func outlineOf(k *schema.Key, n *tree.Node) *tree.Node {
	switch {
	case n.IsEmpty():
		return nil
	case k == nil:
		return n
	case k.List:
		list := tree.NewList()
		for _, item := range schema.Items(n) {
			if outline := outlineOf(oneOf(k), item); outline != nil {
				list.Items = append(list.Items, outline)
			}
		}
		return list
	case k.Keys == nil && n.IsScalar():
		return tree.NewText(respellChoice(k, n.Text))
	case k.Keys == nil:
		return n
	}
	keys := withFirstNames(k, keysOrInclude(k, n))
	if keys == nil {
		return nil
	}
	const maxKeys = 200 // more than any group has
	outline := tree.NewMap()
	for _, item := range keys.Items[:min(len(keys.Items), maxKeys)] {
		outline.Set(item.Key, outlineOf(k.Child(item.Key), item))
	}
	return outline
}

// respellChoice returns a word as a menu has it.
func respellChoice(k *schema.Key, word string) string {
	if truth, err := spelling.Truth(word); err == nil && k.Type == schema.Boolean {
		return strconv.FormatBool(truth)
	}
	if i := k.Choose(word, k.Choices); i >= 0 {
		return k.Choices[i]
	}
	return word
}
