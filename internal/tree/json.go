package tree

import (
	"bytes"
	"cmp"
	"encoding/json"
	"strconv"
	"unicode/utf8"

	"example.com/riposte/internal/fault"
)

// MarshalJSON writes the node with its keys in order.
func (n *Node) MarshalJSON() ([]byte, error) { return n.appendJSON(nil), nil }

// JSON returns the node as JSON. A missing one is null.
func (n *Node) JSON() string { return string(cmp.Or(n, &Node{}).appendJSON(nil)) }

func (n *Node) appendJSON(b []byte) []byte {
	switch n.Kind {
	case Null:
		return append(b, "null"...)
	case Text:
		return appendQuoted(b, n.Text)
	case Number, Bool:
		return append(b, n.Text...)
	}
	brackets := "[]"
	if n.Kind == Map {
		brackets = "{}"
	}
	b = append(b, brackets[0])
	for i, item := range n.Items {
		if i > 0 {
			b = append(b, ',')
		}
		if n.Kind == Map {
			b = append(appendQuoted(b, item.Key), ':')
		}
		b = item.appendJSON(b)
	}
	return append(b, brackets[1])
}

func appendQuoted(b []byte, s string) []byte {
	quoted, _ := json.Marshal(s) // a string always marshals
	return append(b, quoted...)
}

// UnmarshalJSON reads a node, and keeps the order of its keys.
func (n *Node) UnmarshalJSON(data []byte) error {
	read, err := parseJSON(data, "")
	if err == nil {
		*n = *read.Placed(fault.Place{})
	}
	return err
}

// A jsonReader exists because YAML readers refuse some JSON, such as escaped surrogate pairs.
type jsonReader struct {
	*json.Decoder
	data    []byte
	counted int64
	at      fault.Place
}

func parseJSON(data []byte, file string) (*Node, error) {
	r := &jsonReader{Decoder: json.NewDecoder(bytes.NewReader(data)), data: data, at: fault.Place{File: file, Line: 1}}
	r.UseNumber()
	return r.value(0)
}

func (r *jsonReader) value(depth int) (*Node, error) {
	token, err := r.Token()
	if err != nil {
		return nil, fault.At(r.at, "%v", err)
	}
	r.at.Line += bytes.Count(r.data[r.counted:r.InputOffset()], []byte("\n"))
	r.counted = r.InputOffset()
	n := &Node{At: r.at}
	switch t := token.(type) {
	case string:
		n.Kind = Text
		n.Text = t
		n.Column = r.columnOf(t)
	case json.Number:
		n.Kind, n.Text = Number, t.String()
	case bool:
		n.Kind, n.Text = Bool, strconv.FormatBool(t)
	case json.Delim:
		n.Kind = List
		if t == '{' {
			n.Kind = Map
		}
		return n, r.items(n, depth+1)
	}
	return n, nil
}

// maxColumn keeps a document that is all on one line from being counted again for each string.
const maxColumn = 2000

// columnOf returns the column of the string that has just been read, or 0 if it has escapes or is far out.
func (r *jsonReader) columnOf(text string) int {
	before, plain := bytes.CutSuffix(r.data[:r.counted], []byte(text+`"`))
	near := before[max(len(before)-maxColumn, 0):]
	lineStart := bytes.LastIndexByte(near, '\n') + 1
	if !plain || lineStart == 0 && len(near) < len(before) {
		return 0
	}
	return utf8.RuneCount(near[lineStart:]) + 1
}

func (r *jsonReader) items(n *Node, depth int) error {
	if depth > MaxDepth {
		return tooDeep(r.at)
	}
	for r.More() {
		item, err := r.value(depth)
		if err == nil && n.Kind == Map {
			item, err = r.valueOf(item, depth)
		}
		if err != nil {
			return err
		}
		n.Items = append(n.Items, item)
	}
	_, err := r.Token()
	return err
}

// valueOf reads the value that follows a key.
func (r *jsonReader) valueOf(key *Node, depth int) (*Node, error) {
	value, err := r.value(depth)
	if err == nil {
		value.putUnder(key)
	}
	return value, err
}

func tooDeep(at fault.Place) error {
	return fault.At(at, "nesting is deeper than the limit of %d; flatten it", MaxDepth)
}
