package tree

import (
	"regexp"
	"slices"

	"go.yaml.in/yaml/v4"
)

// YAML writes the node as a person would, with short items on one line.
func (n *Node) YAML() string {
	root := n.toYAML(0)
	root.HeadComment, root.FootComment = n.Above, n.Below
	out, err := yaml.Dump(root,
		yaml.WithIndent(2), yaml.WithCompactSeqIndent(false), yaml.WithLineWidth(-1), yaml.WithUnicode(true))
	if err != nil {
		return n.JSON() // JSON is YAML too
	}
	return string(out)
}

var needsNoQuotes = regexp.MustCompile(`^(-?[1-9]\d*|0|true|false)$`)

func (n *Node) toYAML(depth int) *yaml.Node {
	y := &yaml.Node{Kind: yaml.ScalarNode, Value: n.Text}
	switch n.Kind {
	case Null:
		y.Value = "null"
	case Text:
		if !needsNoQuotes.MatchString(n.Text) {
			y.Tag = "!!str"
		}
	case List:
		y.Kind = yaml.SequenceNode
	case Map:
		y.Kind = yaml.MappingNode
	}
	isShort := !n.Block && depth > 2 && len(n.JSON()) < 90
	if !n.IsScalar() && (n.Flow || isShort) && !n.holdsComment() {
		y.Style = yaml.FlowStyle
	}
	for _, item := range n.Items {
		value := item.toYAML(depth + 1)
		first := value
		if n.Kind == Map {
			first = NewText(item.Key).toYAML(depth)
			y.Content = append(y.Content, first)
		}
		y.Content = append(y.Content, value)
		first.HeadComment, first.FootComment = item.Above, item.Below
		if value.Kind == yaml.ScalarNode || value.Style == yaml.FlowStyle {
			value.LineComment = item.Beside
		} else {
			first.LineComment = item.Beside
		}
	}
	return y
}

// holdsComment reports whether there is a comment at any depth below n. Brackets would have no place for it.
func (n *Node) holdsComment() bool {
	return slices.ContainsFunc(n.Items, func(item *Node) bool {
		return item.Comments != Comments{} || item.holdsComment()
	})
}
