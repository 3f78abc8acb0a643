// Package tree holds a YAML or JSON document as plain nodes that remember where they were written.
package tree

import (
	"cmp"
	"slices"
	"strconv"

	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/spelling"
)

// A Kind is the shape of a node.
type Kind uint8

// Every scalar that a user wrote is read as Text, as only its key can tell what it means.
// Number and Bool appear once a schema has checked it.
const (
	Null Kind = iota
	Text
	Number
	Bool
	List
	Map
	Unread // an item that [CutList] left as YAML in Text, with its name in Key if that is plain to see
)

// MaxDepth limits the nesting of a document.
const MaxDepth = 32

// A Node is one value. Its reading methods accept a nil Node, which is a missing key.
type Node struct {
	Kind  Kind
	Key   string // its key, in a Map
	Text  string
	Items []*Node // of a List or a Map, in the order written
	At    fault.Place
	// Column is that of a scalar's first character, if it is on the line of At, and otherwise 0.
	Column int
	// KeyColumn is that of its key, or 0.
	KeyColumn int
	// Listed marks a figure that a catalog gave, and not the sheet.
	Listed bool
	// Flow and Block say whether it was written in brackets or in lines. With neither, the writer chooses.
	Flow, Block bool
	Comments
}

// Comments are what YAML has above a node, at the end of its line and below it.
type Comments struct{ Above, Beside, Below string }

// NewText returns a Text node.
func NewText(s string) *Node { return &Node{Kind: Text, Text: s} }

// NewInt returns a Number node.
func NewInt(n int) *Node { return &Node{Kind: Number, Text: strconv.Itoa(n)} }

// NewFloat returns a Number node.
func NewFloat(v float64) *Node {
	return &Node{Kind: Number, Text: strconv.FormatFloat(v, 'f', -1, 64)}
}

// NewBool returns a Bool node.
func NewBool(b bool) *Node { return &Node{Kind: Bool, Text: strconv.FormatBool(b)} }

// NewScalar returns a whole number or a truth, if the text is written as one, and otherwise the text.
func NewScalar(text string) *Node {
	if n, err := strconv.Atoi(text); err == nil {
		return NewInt(n)
	}
	if text == "true" || text == "false" {
		return NewBool(text == "true")
	}
	return NewText(text)
}

// NewList returns a List node.
func NewList(items ...*Node) *Node { return &Node{Kind: List, Items: items} }

// NewTexts returns a List of Text nodes.
func NewTexts(texts ...string) *Node {
	list := NewList()
	for _, text := range texts {
		list.Items = append(list.Items, NewText(text))
	}
	return list
}

// NewMap returns an empty Map node.
func NewMap() *Node { return &Node{Kind: Map} }

// Is reports whether n is there and of the given kind.
func (n *Node) Is(kind Kind) bool { return n != nil && n.Kind == kind }

// IsEmpty reports whether n is missing or null.
func (n *Node) IsEmpty() bool { return n == nil || n.Kind == Null }

// IsScalar reports whether n is text, a number or a truth value.
func (n *Node) IsScalar() bool { return !n.IsEmpty() && n.Kind < List }

// IsNone reports whether n is missing, null, or a word such as "none".
func (n *Node) IsNone() bool { return n.IsEmpty() || n.IsScalar() && spelling.IsNone(n.Text) }

// HoldsMaps reports whether n is a Map, or a List with one in it.
func (n *Node) HoldsMaps() bool {
	return slices.ContainsFunc(n.Each(), func(item *Node) bool { return item.Is(Map) })
}

// Start returns the place of a scalar's first character.
func (n *Node) Start() fault.Place {
	at := n.At
	at.Column = cmp.Or(n.Column, n.KeyColumn, at.Column)
	return at
}

// Opening returns the place of the first thing written for n: its key, its text, or its first item.
func (n *Node) Opening() fault.Place {
	if n.KeyColumn == 0 && len(n.Items) > 0 && n.Items[0].At == n.At {
		return n.Items[0].Opening()
	}
	at := n.At
	at.Column = cmp.Or(n.KeyColumn, n.Column, at.Column)
	return at
}

// Get returns the value of a key, or nil.
func (n *Node) Get(key string) *Node {
	if n.Is(Map) {
		for _, item := range n.Items {
			if item.Key == key {
				return item
			}
		}
	}
	return nil
}

// Field is [Node.Get] for a map that a person wrote: it finds the key however that is spelled.
func (n *Node) Field(key string) *Node {
	for _, item := range n.Children() {
		if spelling.Same(item.Key, key) {
			return item
		}
	}
	return nil
}

// putUnder makes n the value of a key that has just been read. Its place is then the key's.
func (n *Node) putUnder(key *Node) {
	if n.At != key.At {
		n.Column = 0
	}
	n.Key = key.Text
	n.At = key.At
	n.KeyColumn = key.Column
}

// Children returns the items of a List or a Map.
func (n *Node) Children() []*Node {
	if n == nil {
		return nil
	}
	return n.Items
}

// Each returns the items of a List, or else n alone: one value may stand for a list of one.
func (n *Node) Each() []*Node {
	switch {
	case n.IsEmpty():
		return nil
	case n.Kind == List:
		return n.Items
	}
	return []*Node{n}
}

// Texts returns the text of each of [Node.Each].
func (n *Node) Texts() []string {
	var texts []string
	for _, item := range n.Each() {
		texts = append(texts, item.Text)
	}
	return texts
}

// String returns a scalar's text, and "" for anything else.
func (n *Node) String() string {
	if n == nil {
		return ""
	}
	return n.Text
}

// Int returns the value of a checked whole number, and 0 for anything else.
func (n *Node) Int() int {
	v, _ := strconv.Atoi(n.String())
	return v
}

// Set gives a key of a Map its value, and returns the Map. A nil value deletes the key.
func (n *Node) Set(key string, value *Node) *Node {
	i := slices.IndexFunc(n.Items, func(item *Node) bool { return item.Key == key })
	if value == nil {
		if i >= 0 {
			n.Items = slices.Delete(n.Items, i, i+1)
		}
		return n
	}
	entry := *value
	entry.Key = key
	if i >= 0 {
		n.Items[i] = &entry
	} else {
		n.Items = append(n.Items, &entry)
	}
	return n
}

// With returns a copy of a Map in which a key has another value, or none. It shares the other values.
func (n *Node) With(key string, value *Node) *Node {
	c := *n
	c.Items = slices.Clone(n.Items)
	return c.Set(key, value)
}

// SetNonzero sets a key to a number, or deletes it for 0.
func (n *Node) SetNonzero(key string, v int) *Node {
	if v == 0 {
		return n.Set(key, nil)
	}
	return n.Set(key, NewInt(v))
}

// Section returns the Map under a key, which it creates if need be.
func (n *Node) Section(key string) *Node {
	if !n.Get(key).Is(Map) {
		n.Set(key, NewMap())
	}
	return n.Get(key)
}

// Clone returns a deep copy.
func (n *Node) Clone() *Node {
	if n == nil {
		return nil
	}
	c := *n
	c.Items = make([]*Node, len(n.Items))
	for i, item := range n.Items {
		c.Items[i] = item.Clone()
	}
	return &c
}

// Placed marks n and all below it as written at one place, and returns n.
func (n *Node) Placed(at fault.Place) *Node {
	n.At = at
	n.Column = 0
	n.KeyColumn = 0
	for _, item := range n.Items {
		item.Placed(at)
	}
	return n
}
