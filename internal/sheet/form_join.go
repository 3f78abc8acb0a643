package sheet

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/grid"
	"example.com/riposte/internal/rules"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
)

// Join returns the text of a sheet with the fighters of another. Each gets a name of its own, and a cell
// if there is a map. Text that is no sheet is kept below the new one, as a comment.
func Join(text string, more *tree.Node, src Source) (string, error) {
	root, err := tree.Parse(spelling.Unfence(text), "")
	if err != nil || !root.Is(tree.Map) {
		return more.YAML() + commentedOut(text), nil
	}
	if theirs, err := rules.Find(part(more, "rules").String()); err == nil {
		if err := agreeOn(theirs, root); err != nil {
			return "", err
		}
	}
	f, err := NewForm(root, src, "")
	if err != nil {
		return "", err
	}
	checked, _ := f.Written.Check() // its mistakes stay as they are
	names, taken := checked.Names(), map[grid.Cell]bool{}
	for _, e := range f.Written.fighters {
		names = append(names, e.name())
	}
	for _, fighter := range checked.Fighters {
		if cell, placed := CellOf(fighter); placed {
			taken[cell] = true
		}
	}
	for _, fighter := range fightersOf(more) {
		if !fighter.Is(tree.Map) {
			return "", fault.New("the fighters to add must be a list of keys and values")
		}
		name := freeName(fighter.Get("name").String(), names)
		names = append(names, name)
		fighter.Set("name", tree.NewText(name))
		if cell, found := freeCell(checked.Map, taken); found && fighter.Get("position") == nil {
			taken[cell] = true
			fighter.Set("position", Position(cell))
		}
		end := strconv.Itoa(math.MaxInt) // an index past the end appends
		if err := f.Apply(FormEdit{Edit: Edit{[]string{"fighters", end}, fighter}}); err != nil {
			return "", err
		}
	}
	return root.YAML(), nil
}

func commentedOut(text string) string {
	var b strings.Builder
	for line := range strings.Lines(strings.TrimSpace(text)) {
		b.WriteString("# " + line)
	}
	if b.Len() == 0 {
		return ""
	}
	return "\n# What stood here before, and was no sheet:\n" + b.String() + "\n"
}

// agreeOn gives a document a system, unless it has fighters of another.
func agreeOn(theirs *combat.System, root *tree.Node) error {
	ours, err := rules.Find(part(root, "rules").String())
	switch {
	case ours == theirs:
	case err == nil && len(part(root, "fighters").Children()) > 0:
		return fault.New("these fighters are for %s, but the sheet is for %s; replace the sheet with them instead",
			theirs.Name, ours.Name)
	default:
		return Edit{[]string{"rules"}, tree.NewText(theirs.Name)}.Apply(theirs, root)
	}
	return nil
}

// freeName returns a name that is not taken. Its number is in brackets, as a bare one would make it one of a group.
func freeName(wanted string, taken []string) string {
	name := wanted
	for n := 2; slices.ContainsFunc(taken, func(other string) bool { return strings.EqualFold(other, name) }); n++ {
		name = fmt.Sprintf("%s (%d)", wanted, n)
	}
	return name
}

// freeCell returns open ground as near to the middle of a map as there is.
func freeCell(m *grid.Map, taken map[grid.Cell]bool) (best grid.Cell, found bool) {
	if m == nil {
		return best, false
	}
	middle := grid.Cell{Col: m.Width / 2, Row: m.Height / 2}
	for row := range m.Height {
		for col := range m.Width {
			c := grid.Cell{Col: col, Row: row}
			if m.Ground(c) && !taken[c] && (!found || m.Distance(c, middle) < m.Distance(best, middle)) {
				best, found = c, true
			}
		}
	}
	return best, found
}
