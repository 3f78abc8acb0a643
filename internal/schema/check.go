package schema

import (
	"encoding"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
)

const (
	maxNameLength = 200 // characters in a name
	maxList       = 100
)

// A Checker validates what people wrote, and notes every mistake.
type Checker struct {
	Catalog   Catalog
	Elsewhere Elsewhere
	Problems  fault.List
}

// Check returns n in canonical form: keys by their first names, values in plain
// notation, and items spelled out. It returns nil if n is absent or wrong, and never changes n.
func (c *Checker) Check(k *Key, n *tree.Node, path string) *tree.Node {
	if n.IsEmpty() || c.Problems.Full() {
		return nil
	}
	if k.Each != "" && n.HoldsMaps() {
		return n.Clone() // the lines of a tactic, which are checked with the traits
	}
	if !k.List {
		return c.value(k, n, path)
	}
	if (k.Type == Words || k.Type == Trait) && n.IsNone() {
		return nil
	}
	items := Items(n)
	if len(items) > maxList {
		c.Problems.Add(n.At, path, "more than the limit of %d entries", maxList)
		return nil
	}
	list := &tree.Node{Kind: tree.List, At: n.At}
	for i, item := range items {
		itemPath := path
		if len(items) > 1 && k.Type == Item {
			itemPath += "." + strconv.Itoa(i+1)
		}
		if checked := c.value(k, item, itemPath); checked != nil {
			list.Items = append(list.Items, checked)
		}
	}
	if k.Type == Item && len(list.Items) == 1 && !n.Is(tree.List) {
		return list.Items[0]
	}
	return list
}

// Items returns the entries of a list, which may be one value or text with commas.
func Items(n *tree.Node) []*tree.Node {
	if !n.IsScalar() || !strings.ContainsAny(n.Text, ",;") {
		return n.Each()
	}
	var items []*tree.Node
	for word := range strings.FieldsFuncSeq(n.Text, func(r rune) bool { return r == ',' || r == ';' }) {
		items = append(items, tree.NewText(strings.TrimSpace(word)).Placed(n.At))
	}
	return items
}

func (c *Checker) value(k *Key, n *tree.Node, path string) *tree.Node {
	switch {
	case n.IsEmpty(), n.IsNone() && slices.Contains([]Type{Group, Item, Ranges, Counts, Trait}, k.Type):
		return nil
	case k.Type == Group || k.Type == Item:
		return c.group(k, n, path)
	case k.Type == Ranges:
		return c.rollTable(k, n, path)
	case k.Type == Counts:
		return c.counts(k, n, path)
	case k.Mixed && !n.IsScalar():
		return c.mix(k, n, path)
	case k.Type == Trait:
		return n.Clone()
	case !n.IsScalar():
		c.Problems.Add(n.At, path, "this takes one value, not a list or keys")
		return nil
	}
	checked, err := scalar(k, n.Text)
	if err != nil {
		c.Problems.Add(n.At, path, "%v", err)
		return nil
	}
	if checked != nil {
		checked.At = n.At
	}
	return checked
}

// scalar returns nil and no error for a word such as "none", where the key may be left out.
func scalar(k *Key, text string) (*tree.Node, error) {
	if k.Type == Words {
		label, err := spelling.Label(text)
		if err == nil && utf8.RuneCountInString(label) > maxNameLength {
			err = fmt.Errorf("it is longer than the limit of %d characters", maxNameLength)
		}
		if label == "" || err != nil {
			return nil, err
		}
		return tree.NewText(label), nil
	}
	text = strings.Trim(spelling.Plain(text), ` "'`)
	if k.MayBeNone() && spelling.IsNone(text) {
		if k.Type != Dice || k.Unset == "" {
			return nil, nil
		}
		text = "0" // no dice, in place of those that would be derived
	}
	switch k.Type {
	case Integer:
		v, err := spelling.Whole(text, k.Min, k.Max)
		return tree.NewInt(v), err
	case Decimal:
		v, err := spelling.Number(text)
		if err == nil && (v < float64(k.Min) || v > float64(k.Max)) {
			err = fmt.Errorf("%.40s is outside the limits; give a number from %d to %d", text, k.Min, k.Max)
		}
		return tree.NewFloat(v), err
	case Boolean:
		v, err := spelling.Truth(text)
		return tree.NewBool(v), err
	case Choice:
		if i := k.Choose(text, k.Choices); i >= 0 {
			return tree.NewText(k.Choices[i]), nil
		}
		if k.Open { // the word is checked with the traits
			return tree.NewText(text), nil
		}
		return nil, fmt.Errorf("%.40q is not one of %s", text, spelling.List(k.Choices, "or"))
	case Dice:
		text = strings.ReplaceAll(text, "x", "*") // Plain has turned × into x
	}
	v := reflect.New(k.goType).Interface().(interface {
		encoding.TextUnmarshaler
		fmt.Stringer
	})
	if err := v.UnmarshalText([]byte(text)); err != nil {
		return nil, err
	}
	return tree.NewText(v.String()), nil
}

func (c *Checker) group(k *Key, n *tree.Node, path string) *tree.Node {
	written := Expand(k, n)
	if written == nil {
		c.Problems.Add(n.At, path, "this takes keys and values, such as {%s: ...}", k.Keys[0].Name)
		return nil
	}
	before := c.Problems.Count()
	checked := &tree.Node{Kind: tree.Map, At: n.At}
	seen := map[*Key]*tree.Node{}
	for _, entry := range written.Items {
		child := k.Child(entry.Key)
		switch {
		case c.Problems.Full():
			return nil
		case child == nil && k.Open:
			checked.Items = append(checked.Items, entry.Clone())
		case child == nil:
			c.Problems.Add(entry.At, path, "%s", k.Unknown(entry.Key, c.Elsewhere))
		case seen[child] != nil:
			c.Problems.Add(entry.At, path, "%s is given twice, as %q and %q; remove one",
				child.Name, seen[child].Key, entry.Key)
		default:
			seen[child] = entry
			checked.Set(child.Name, c.Check(child, entry, path+"."+child.Name))
		}
	}
	if k.Type == Item {
		checked = c.item(k, k.WithImplied(c.Catalog, checked), seen, path)
		if checked == nil {
			return nil
		}
	}
	isThere := func(child *Key) bool {
		mayBeMistaken := !seen[child].IsEmpty() && c.Problems.Count() > before
		return child != nil && (checked.Get(child.Name) != nil || mayBeMistaken)
	}
	for _, child := range k.Keys {
		switch other := k.byName[child.Unless]; {
		case !child.Required || isThere(child) || isThere(other):
		case other != nil:
			c.Problems.AddMissing(n.At, path, child.Name, child.Doc+", or else give a "+other.Name)
		default:
			c.Problems.AddMissing(n.At, path, child.Name, child.Doc)
		}
	}
	return checked
}

// Expand returns the keys that n stands for, or nil: a name is an item's name, and a number its bare key.
func Expand(k *Key, n *tree.Node) *tree.Node {
	if n.Is(tree.Map) {
		return n
	}
	if !n.IsScalar() {
		return nil
	}
	expanded := &tree.Node{Kind: tree.Map, At: n.At}
	if _, err := spelling.Number(n.Text); err == nil {
		for _, child := range k.Keys {
			if child.Bare {
				return expanded.Set(child.Name, n)
			}
		}
	}
	if k.Type == Item {
		return expanded.Set("name", n)
	}
	return nil
}

// item lays what was written over the catalog's entry of that name.
func (c *Checker) item(k *Key, checked *tree.Node, seen map[*Key]*tree.Node, path string) *tree.Node {
	name := checked.Get("name")
	if name == nil {
		return checked
	}
	entry := c.Catalog.Find(k.Shelf, name.Text)
	if entry == nil {
		for _, child := range k.Keys {
			if child.Main && seen[child] == nil {
				c.Problems.Add(name.At, path, "%q is not in the catalog; %s (for an item of your own, give its %s)",
					name.Text, spelling.Suggest(name.Text, c.Catalog.Names(k.Shelf)), child.Name)
				return nil
			}
		}
		return checked
	}
	merged := entry.Figures.Clone().Placed(checked.At)
	for _, figure := range merged.Items {
		figure.Listed = true
	}
	for child := range seen {
		// "bf: none" takes a figure away.
		if child.Name != "name" && !seen[child].IsEmpty() && checked.Get(child.Name) == nil {
			merged.Set(child.Name, nil)
		}
	}
	for _, figure := range checked.Items {
		if figure.Key != "name" {
			merged.Set(figure.Key, figure)
		}
	}
	return merged
}
