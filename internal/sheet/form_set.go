package sheet

import (
	"cmp"
	"slices"
	"strconv"

	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/tree"
)

// set writes a change such as Knight.hp+=2 into the document, which then reads as it did with that change.
func (f *Form) set(text string) error {
	if err := f.read(); err != nil {
		return err
	}
	changed, err := f.Written.Apply(f.variant, []string{text})
	if err = cmp.Or(err, changed.mistakes); err != nil {
		return err
	}
	c := changed.Run().Sets[0]
	if f.variantDecides(c) {
		f.addToVariant(c)
		return f.read()
	}
	changed, err = f.Written.With(c)
	if err != nil {
		return err
	}
	if len(changed.fighters) > len(f.Written.fighters) {
		return fault.New("%s is for one of a group; change the whole group, or list that fighter by themselves", c)
	}
	for _, e := range f.editsTo(changed) {
		if err := f.Apply(FormEdit{Edit: e}); err != nil {
			return err
		}
	}
	if err := f.read(); err != nil {
		return err
	}
	if len(f.Written.houseRules.Each()) > len(changed.houseRules.Each()) {
		return fault.New("%s takes away a house rule of the campaign file; remove it there", c)
	}
	return nil
}

// editsTo returns the edits that give the document what a changed sheet has.
func (f *Form) editsTo(changed *Sheet) (edits []Edit) {
	old := f.Written
	// A key that is unset must be written as null wherever it could be inherited.
	compare := func(path []string, k *schema.Key, written, before, after *tree.Node, inherits bool) {
		for _, key := range k.Keys {
			value := writtenKey(after, k, key.Name)
			if sameJSON(writtenKey(before, k, key.Name), value) {
				continue
			}
			if value == nil && inherits {
				value = &tree.Node{Kind: tree.Null}
			}
			value = inStyleOf(writtenKey(written, k, key.Name), key, value.Clone())
			edits = append(edits, Edit{append(slices.Clip(path), key.Name), value})
		}
	}
	options, situation := sectionOf(f.Root, "options"), sectionOf(f.Root, "situation")
	compare([]string{"options"}, old.System.Options, options, old.options, changed.options, true)
	compare([]string{"situation"}, old.System.Situation, situation, old.situation, changed.situation, false)
	for i, written := range fightersOf(f.Root) {
		path := []string{"fighters", strconv.Itoa(i)}
		compare(path, old.System.Fighter, written, old.fighters[i].Node, changed.fighters[i].Node, hasInclude(written))
	}
	if changed.houseRules != old.houseRules {
		edits = append(edits, Edit{[]string{houseRules}, changed.houseRules})
	}
	if changed.mapNode != old.mapNode {
		edits = append(edits, Edit{[]string{"map"}, changed.mapNode})
	}
	return edits
}

// inStyleOf gives a new value the comments, the spelling and the brackets of the one that it replaces.
func inStyleOf(old *tree.Node, k *schema.Key, value *tree.Node) *tree.Node {
	if k != nil && k.Type == schema.Item && len(value.Children()) == 1 && value.Get("name") != nil {
		value = &tree.Node{Kind: tree.Text, Key: value.Key, Text: value.Get("name").Text}
	}
	if old == nil || value == nil {
		return value
	}
	value.Key = old.Key
	value.Flow = old.Flow
	value.Block = old.Block && !old.IsScalar()
	value.Comments = old.Comments
	for i, item := range value.Items {
		if k != nil && value.Is(tree.Map) {
			value.Items[i] = inStyleOf(writtenKey(old, k, item.Key), k.Child(item.Key), item)
		}
	}
	return value
}
