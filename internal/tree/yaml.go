package tree

import (
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v4"

	"example.com/riposte/internal/fault"
)

// maxNodes limits a document once its aliases are expanded.
const maxNodes = 300_000

// directive is a line that names a version of YAML 1. All of them are read alike.
var directive = regexp.MustCompile(`\A((?:[ \t]*(?:#.*)?\r?\n)*)%YAML[ \t]+1\.\d+[^\r\n]*`)

// jsonComment is a line that editors allow in JSON.
var jsonComment = regexp.MustCompile(`(?m)^[ \t]*//.*`)

// Parse reads a YAML or JSON document. An empty one is a Null node.
func Parse(text, file string) (*Node, error) {
	plain := jsonComment.ReplaceAllString(text, "")
	if trimmed := strings.TrimSpace(plain); strings.HasPrefix(trimmed, "{") && json.Valid([]byte(trimmed)) {
		return parseJSON([]byte(plain), file)
	}
	return (&yamlReader{file: file, limit: maxNodes}).read(text)
}

type yamlReader struct {
	file         string
	linesAbove   int // in the file, if the text is a part of it
	nodes, limit int
}

func (r *yamlReader) read(text string) (*Node, error) {
	root := &Node{At: fault.Place{File: r.file}}
	decoder := yaml.NewDecoder(strings.NewReader(directive.ReplaceAllString(text, "$1")))
	for {
		var doc yaml.Node
		if err := decoder.Decode(&doc); err == io.EOF {
			return root, nil
		} else if err != nil {
			return nil, reword(err, text, r.file, r.linesAbove)
		}
		n, err := r.convert(&doc, 0)
		switch {
		case err != nil:
			return nil, err
		case n.IsEmpty():
		case !root.IsEmpty():
			return nil, fault.At(n.At, "a second document starts here; remove the --- line, or give each its own file")
		default:
			root = n
		}
	}
}

func (r *yamlReader) convert(y *yaml.Node, depth int) (*Node, error) {
	n := &Node{At: fault.Place{File: r.file, Line: r.linesAbove + y.Line}}
	n.Comments = Comments{Above: y.HeadComment, Beside: y.LineComment, Below: y.FootComment}
	n.Flow = y.Style&yaml.FlowStyle != 0
	n.Block = !n.Flow
	r.nodes++
	if r.nodes > r.limit {
		return nil, fault.At(n.At, "more than the limit of %d values, once aliases are expanded; use fewer aliases",
			r.limit)
	}
	switch y.Kind {
	case yaml.DocumentNode:
		if len(y.Content) > 0 {
			root, err := r.convert(y.Content[0], depth)
			if err == nil {
				root.Above = joinLines(n.Above, root.Above)
				root.Below = joinLines(root.Below, n.Below)
			}
			return root, err
		}
	case yaml.AliasNode:
		return r.convert(y.Alias, depth)
	case yaml.ScalarNode:
		if y.ShortTag() != "!!null" {
			n.Kind = Text
			n.Text = y.Value
			n.Column = firstColumn(y)
		}
	case yaml.SequenceNode, yaml.MappingNode:
		if depth >= MaxDepth {
			return nil, tooDeep(n.At)
		}
		for _, child := range y.Content {
			item, err := r.convert(child, depth+1)
			if err != nil {
				return nil, err
			}
			n.Items = append(n.Items, item)
		}
		n.Kind = List
		if y.Kind == yaml.MappingNode {
			return n, toMap(n)
		}
	}
	return n, nil
}

// firstColumn returns the column at which a scalar's text starts, or 0 for a block of text.
func firstColumn(y *yaml.Node) int {
	switch {
	case y.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0:
		return 0
	case y.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0:
		return y.Column + 1
	}
	return y.Column
}

func joinLines(a, b string) string { return strings.Trim(a+"\n"+b, "\n") }

// toMap turns a list of keys and values into a Map, with YAML's << merges applied.
func toMap(n *Node) error {
	flat := n.Items
	n.Kind, n.Items = Map, nil
	var inherited []*Node
	for i := 0; i < len(flat); i += 2 {
		key, value := flat[i], flat[i+1]
		switch {
		case !key.IsScalar():
			return fault.At(key.At, "a key must be a word; look for a stray bracket or colon")
		case key.Text == "<<":
			for _, source := range value.Each() {
				if !source.Is(Map) {
					return fault.At(key.At, "<< merges keys, so it needs the alias of a map")
				}
				inherited = append(inherited, source.Items...)
			}
		default:
			value.putUnder(key)
			value.Above = joinLines(key.Above, value.Above)
			value.Beside = cmp.Or(key.Beside, value.Beside)
			value.Below = joinLines(key.Below, value.Below)
			n.Items = append(n.Items, value)
		}
	}
	if len(inherited) > 0 {
		inherit(n, inherited)
	}
	return nil
}

func inherit(n *Node, items []*Node) {
	has := map[string]bool{}
	for _, item := range n.Items {
		has[item.Key] = true
	}
	for _, item := range items {
		if !has[item.Key] {
			has[item.Key] = true
			n.Items = append(n.Items, item)
		}
	}
}

var tightColon = regexp.MustCompile(`^[\s-]*[\pL_ ]+:[^\s]`)

// reword says what is wrong with a line in the terms of whoever typed it.
func reword(err error, text, file string, linesAbove int) error {
	e, ok := errors.AsType[*yaml.LoadError](err)
	if !ok {
		return fault.At(fault.Place{File: file}, "this is neither YAML nor JSON: %v", err)
	}
	at := fault.Place{File: file, Line: linesAbove + e.Mark.Line}
	if strings.Contains(e.Message, "depth") {
		return tooDeep(at)
	}
	source := append(make([]string, linesAbove), strings.Split(text, "\n")...)
	for i := max(0, at.Line-2); i < min(at.Line+1, len(source)); i++ {
		here := fault.Place{File: file, Line: i + 1}
		indent := source[i][:len(source[i])-len(strings.TrimLeft(source[i], " \t"))]
		if strings.Contains(indent, "\t") {
			return fault.At(here, "this line is indented with a tab; indent with spaces")
		}
		if tightColon.MatchString(source[i]) {
			return fault.At(here, "a space must follow the colon, as in hp: 30")
		}
	}
	if strings.Contains(e.ContextMsg, "flow") || strings.Contains(e.ContextMsg, "quoted") {
		at.Line = linesAbove + max(e.ContextMark.Line, 1)
		return fault.At(at, "a bracket or quote that opens here is not closed, or a comma is missing in it (%s)",
			e.Message)
	}
	if typo := findTypo(source, at); typo != nil {
		return typo
	}
	return fault.At(at, "this line cannot be read (%s); line it up with its neighbors, "+
		"and put quotes around text that holds a colon or starts with a symbol", e.Message)
}
