// Package trait reads feats, monsters' abilities and house rules as a sheet has them (T1 to T9).
//
// It checks their form. What their names and figures mean is up to a rule system, so package
// engine checks those, as it binds a trait to a fighter.
package trait

import (
	"errors"
	"strconv"
	"strings"

	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/trait/expr"
	"example.com/riposte/internal/tree"
)

// The limits of T10.
const (
	MaxTraits  = 64  // of a fighter
	MaxEffects = 32  // of a trait
	MaxMarks   = 32  // on a sheet
	MaxCount   = 100 // of one mark
	MaxChoice  = 40
	MaxPools   = 32   // on a sheet (T16)
	MaxPool    = 1000 // the points of one
	MaxRounds  = 1000 // that a mark can be given (A2)
)

// A Source is the place of something in a sheet.
type Source struct {
	At   fault.Place
	Path string
}

// An Expression is one that has been read, with its place.
type Expression struct {
	*expr.Node
	Source
	Text   string
	column int // of its first character, or 0 if that is not known
}

// Denied returns the names that must be 0 for the expression to hold. A missing one has none.
func (e *Expression) Denied() []string {
	if e == nil {
		return nil
	}
	return e.Node.Denied()
}

// Names reports whether the expression has a name in it. A missing one has none.
func (e *Expression) Names(name string) bool {
	return e != nil && e.HasName(func(other string) bool { return spelling.Same(other, name) })
}

// HasOther reports whether the expression names anything but a trait's parameters.
func (e *Expression) HasOther(t *Trait) bool {
	return e.HasName(func(name string) bool { return t.Parameter(name) == nil })
}

// Blame notes a mistake in the expression, at its column where that is known.
func (e *Expression) Blame(problems *fault.List, err error) {
	mistake, placed := errors.AsType[*expr.Error](err)
	switch {
	case !placed:
		problems.Add(e.At, e.Path, "%v", err)
	case e.column == 0:
		problems.Add(e.At, e.Path, "at character %d of %.60q: %v", mistake.Offset+1, e.Text, mistake.Message)
	default:
		at := e.At
		at.Column = e.column + mistake.Offset
		problems.Add(at, e.Path, "%v", mistake.Message)
	}
}

// A reader reads the parts of one trait, mark or tactic, and notes every mistake.
type reader struct {
	*Shelf
	problems *fault.List
	path     string
	trait    *Trait // whose parts are being read, or nil
}

func (r reader) within(key string) reader {
	r.path += "." + key
	return r
}

func (r reader) source(n *tree.Node) Source { return Source{n.Start(), r.path} }

func (r reader) blame(n *tree.Node, format string, args ...any) {
	r.problems.Add(n.Opening(), r.path, format, args...)
}

// entries returns the keys and values of a map. It notes a node that is none, or that YAML has cut up.
func (r reader) entries(n *tree.Node, example string) []*tree.Node {
	if n.IsEmpty() {
		return nil
	}
	if !n.Is(tree.Map) {
		r.blame(n, "this takes keys and values, such as %s", example)
		return nil
	}
	for i, entry := range n.Items {
		unclosed := strings.Count(entry.Text, "(") > strings.Count(entry.Text, ")")
		if unclosed && i+1 < len(n.Items) && n.Items[i+1].IsEmpty() {
			r.problems.Add(entry.Start(), r.path,
				"YAML cut the expression at its comma, after %.60q; put quotes around all of it", entry.Text)
			return nil
		}
	}
	return n.Items
}

// fields returns a map with its keys under their proper names, and notes those that are unknown.
func (r reader) fields(n *tree.Node, keys []string, example string) *tree.Node {
	fields := &tree.Node{Kind: tree.Map}
	for _, entry := range r.entries(n, example) {
		switch i := spelling.Find(entry.Key, keys); {
		case i < 0:
			r.blame(entry, "unknown key %.60q; %s", entry.Key, spelling.Suggest(entry.Key, keys))
		case fields.Get(keys[i]) != nil:
			r.blame(entry, "%s is given twice; join the two", keys[i])
		default:
			fields.Set(keys[i], entry)
		}
	}
	return fields
}

// expression returns nil if there is none, or after noting a mistake.
func (r reader) expression(n *tree.Node) *Expression {
	if n == nil {
		return nil
	}
	if !n.IsScalar() {
		r.blame(n, "%s takes an expression, such as 2 or str_mod + 1", n.Key)
		return nil
	}
	e := &Expression{Source: r.source(n), Text: n.Text, column: n.Column}
	if whole, isPadded := strings.CutSuffix(e.Text, ".0"); isPadded && strings.Trim(whole, "+-0123456789") == "" {
		e.Text = whole // as other programs write JSON
	}
	if n.Key == "percent" {
		e.Text = strings.TrimSuffix(e.Text, "%")
	}
	if truth, err := spelling.Truth(n.Text); err == nil && len(n.Text) > 1 {
		e.Text = strconv.FormatBool(truth)
	}
	parsed, err := expr.Parse(e.Text)
	if err != nil {
		e.Blame(r.problems, err)
		return nil
	}
	e.Node = parsed
	return e
}

// oneOf returns the index of the word that a node spells, or -1 after noting that there is none.
func (r reader) oneOf(n *tree.Node, key string, words []string) int {
	if len(n.Items) > 0 {
		r.blame(n, "%s takes one word; use %s", key, spelling.List(words, "or"))
		return -1
	}
	i := spelling.Find(n.String(), words)
	if i < 0 {
		fix := spelling.Suggest(n.String(), words)
		r.problems.Add(n.Start(), r.path, "%s cannot be %.40q; %s", key, n.String(), fix)
	}
	return i
}

// word returns a word as it stands, unless it names a parameter that holds one.
func (r reader) word(text string) string {
	if p := r.trait.Parameter(text); p != nil && p.Kind == expr.Word {
		return p.Words[0]
	}
	return text
}

// words reads a list. A parameter that holds words stands for them.
func (r reader) words(n *tree.Node) (words []string) {
	for _, item := range schema.Items(n) {
		if p := r.trait.Parameter(item.Text); p != nil && p.Words != nil {
			words = append(words, p.Words...)
		} else {
			words = append(words, r.label(item, item.Text))
		}
	}
	return words
}

// label returns a name as it is shown, or "" after noting why it cannot be one.
func (r reader) label(n *tree.Node, text string) string {
	name, err := spelling.Label(text)
	if err != nil || !spelling.HasLetters(name) || len(name) > 200 {
		r.blame(n, "%.40q is no name; give a few plain words", text)
		return ""
	}
	return name
}
