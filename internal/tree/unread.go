package tree

import (
	"regexp"
	"strings"

	"example.com/riposte/internal/fault"
)

// This file reads a long list an item at a time, so that a bestiary costs little more than the entries in use.

// A Cut is a YAML document with the items of one top-level list taken out as text.
type Cut struct {
	Rest  string  // the document with those lines blank
	Items []*Node // each is Unread
}

// plainName matches an item that opens with its name, where YAML would read that as it stands.
var plainName = regexp.MustCompile(`^ *- +(?:name: +([\pL\d][^:#]*)$|\{ *name: +([\pL\d][^:#,{}\[\]]*)[,}])`)

// CutList takes out the list under a key. It returns nil unless that is written in lines, with a dash for each item.
func CutList(text, file, key string) *Cut {
	cut := &Cut{}
	var rest strings.Builder
	var dash string // the indent and dash of each item
	var inList bool
	var number int     // of the line
	var start, end int // of the last item, in the text
	for line := range strings.Lines(text) {
		number, end = number+1, end+len(line)
		content := strings.TrimSpace(line)
		indent := len(line) - len(strings.TrimLeft(line, " "))
		isItem := content == "-" || strings.HasPrefix(content, "- ")
		switch {
		case content == "" || content[0] == '#':
		case indent == 0 && !isItem:
			before, _, _ := strings.Cut(content, " #")
			inList = dash == "" && strings.TrimSpace(before) == key+":"
			rest.WriteString(line)
			continue
		case !inList:
		case isItem && (dash == "" || strings.HasPrefix(line, dash)):
			dash, start = line[:indent+1], end-len(line)
			cut.Items = append(cut.Items, &Node{Kind: Unread, At: fault.Place{File: file, Line: number}})
		case dash == "" || indent < len(dash):
			return nil
		}
		if !inList {
			rest.WriteString(line)
			continue
		}
		rest.WriteByte('\n')
		if dash != "" {
			cut.Items[len(cut.Items)-1].Text = text[start:end]
		}
	}
	if cut.Items == nil {
		return nil
	}
	for _, item := range cut.Items {
		first, _, _ := strings.Cut(item.Text, "\n")
		if m := plainName.FindStringSubmatch(first); m != nil {
			item.Key = strings.TrimSpace(m[1] + m[2])
		}
	}
	cut.Rest = rest.String()
	return cut
}

// Read returns the value of an Unread node, and any other node as it is.
func (n *Node) Read() (*Node, error) {
	if !n.Is(Unread) {
		return n, nil
	}
	// Without aliases a text has fewer values than this, so many items together cannot swell either.
	r := &yamlReader{file: n.At.File, linesAbove: n.At.Line - 1, limit: min(2*len(n.Text)+100, maxNodes)}
	list, err := r.read(n.Text)
	if err != nil {
		return nil, err
	}
	return list.Items[0], nil
}

// HasAnchor reports whether a YAML text may have an anchor, by which one part of it can depend on another.
func HasAnchor(text string) bool {
	for {
		before, after, found := strings.Cut(text, "&")
		if !found {
			return false
		}
		isInWord := before != "" && !strings.Contains(" \t\n[{,", before[len(before)-1:])
		if !isInWord && !strings.HasPrefix(after, " ") {
			return true
		}
		text = after
	}
}
