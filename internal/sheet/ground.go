package sheet

import (
	"strings"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/grid"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
)

var (
	mapKeys = []string{"grid", "rows"}
	shapes  = []string{"hex", "square", "hexes", "squares"}
)

func putMap(ground *tree.Node, keys []string, c Change) (*tree.Node, error) {
	if c.Operator != Assign {
		return nil, fault.New("%s cannot change a map; give it whole, with =", c.Operator)
	}
	if len(keys) == 0 {
		return c.Value, nil
	}
	i := spelling.Find(keys[0], mapKeys)
	if i < 0 || len(keys) > 1 {
		return nil, fault.New("a map has grid and rows, and no %q", strings.Join(keys, "."))
	}
	if !ground.Is(tree.Map) {
		ground = tree.NewMap().Placed(c.At)
	}
	return withField(ground, mapKeys[i], c.Value), nil
}

func checkMap(system *combat.System, written *tree.Node, problems *fault.List) (*tree.Node, *grid.Map) {
	if written.IsNone() {
		return nil, nil
	}
	if !written.Is(tree.Map) {
		problems.Add(written.At, "map", `this takes a grid and its rows, such as {grid: hex, rows: ["#####", "#...#"]}`)
		return nil, nil
	}
	var l loader
	parts, shape := l.sections(written, mapKeys), system.Shape
	if kind := parts.Get("grid"); !kind.IsEmpty() {
		i := spelling.Find(kind.Text, shapes)
		shape = grid.Shape(max(i, 0) % 2) // the plurals follow the two names
		if i < 0 {
			l.Problems.Add(kind.At, "map.grid", "%.40q is neither hex nor square", kind.Text)
		}
	}
	rows := readRows(parts.Get("rows"), &l.Problems)
	if len(rows) == 0 && l.Problems.Count() == 0 {
		l.Problems.Add(written.At, "map", `rows is missing; draw the ground, as in rows: ["#####", "#...#"]`)
	}
	problems.Merge(written.At, l.Problems.Err())
	if l.Problems.Count() > 0 {
		return nil, nil
	}
	checked := tree.NewMap().Set("grid", tree.NewText(shape.String())).Set("rows", tree.NewTexts(rows...))
	return checked, grid.New(shape, rows)
}

// readRows takes a list of rows, or one block of text. Spaces between cells are ignored.
func readRows(n *tree.Node, problems *fault.List) []string {
	var rows []string
	for _, item := range n.Each() {
		if !item.IsScalar() || endsInWalls(item) {
			problems.Add(item.At, "map.rows", "put this row in quotes: without them, # starts a comment")
			continue
		}
		for row := range strings.Lines(strings.TrimSpace(spelling.Plain(item.Text))) {
			row = strings.Join(strings.Fields(row), "")
			if stray := strings.Trim(row, "#."); stray != "" {
				problems.Add(item.At, "map.rows", "%.1q is no kind of ground; draw # for a wall and . for open ground",
					stray)
			}
			rows = append(rows, row)
			if len(rows) > grid.MaxSide || len(row) > grid.MaxSide {
				problems.Add(item.At, "map.rows", "the map is larger than the limit of %d by %[1]d; draw a part of it",
					grid.MaxSide)
				return nil
			}
		}
	}
	return rows
}

// endsInWalls reports whether what YAML took for a row's comment is the rest of the row.
// A row that begins with a wall is in quotes, or it would be a comment as a whole.
func endsInWalls(row *tree.Node) bool {
	return row.Beside != "" && strings.Trim(row.Beside, "#. \t\r") == "" && !strings.HasPrefix(row.Text, "#")
}
