package trait

import (
	"strconv"

	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/tree"
)

// maxLines limits the lines of one tactic.
const maxLines = 100

// A Line is one line of a tactic (T9).
type Line struct {
	If  *Expression // nil always holds
	Use *tree.Node
	Source
}

// ReadLines reads a tactic. One that is a plain value gives one line, which always holds.
func ReadLines(n *tree.Node, path string, problems *fault.List) []Line {
	r := reader{problems: problems, path: path}
	if !n.HoldsMaps() {
		return []Line{{Use: n, Source: r.source(n)}}
	}
	if len(n.Each()) > maxLines {
		r.blame(n, "more than the limit of %d lines; use fewer", maxLines)
		return nil
	}
	var lines []Line
	for i, written := range n.Each() {
		inner, before := r.within(strconv.Itoa(i+1)), problems.Count()
		fields := inner.fields(written, []string{"if", "use"}, "{if: foe.hp <= 12, use: 0}")
		condition, use := inner.expression(fields.Get("if")), fields.Get("use")
		switch {
		case problems.Count() > before:
		case use.IsEmpty():
			inner.blame(written, "use is missing; say what to choose, as in {if: foe.hp <= 12, use: 0}")
		case len(lines) > 0 && lines[len(lines)-1].shadows(use):
			inner.blame(written,
				"this line can never hold, as the one before it has no if and the same use; remove one")
		default:
			lines = append(lines, Line{condition, use, inner.source(use)})
		}
	}
	return lines
}

func (l Line) shadows(use *tree.Node) bool {
	return l.If == nil && use.IsScalar() && l.Use.Text == use.Text
}

// Number reads what the line uses as an expression. It returns nil after noting a mistake.
func (l Line) Number(problems *fault.List) *Expression {
	return reader{problems: problems, path: l.Path}.expression(l.Use)
}
