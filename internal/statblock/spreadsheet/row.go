package spreadsheet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/statblock/block"
	"example.com/riposte/internal/statblock/draft"
	"example.com/riposte/internal/tree"
)

// A Row is a spreadsheet's fighter, and what the rules must give for them.
type Row struct {
	*draft.Draft
	Totals   map[*Printed]int
	Texts    map[*Printed][]string
	InWeapon map[*Printed]bool // totals that stand in the weapon's keys, still as printed

	speedIsInFeet bool // where it has no unit
}

func newRow(d *draft.Draft, speedIsInFeet bool) *Row {
	return &Row{d, map[*Printed]int{}, map[*Printed][]string{}, map[*Printed]bool{}, speedIsInFeet}
}

// maxTotal is the limit of the keys that make up a total.
const maxTotal = 1000

// Total reads a figure with its modifiers in it.
func Total(text string) (int, error) {
	n, err := spelling.Whole(text, -maxTotal, maxTotal)
	if err != nil {
		return 0, fmt.Errorf("%w; give the total alone, or rename the column to keep it as a comment", err)
	}
	return n, nil
}

var explainedNumber = block.Pattern(`\A([+-]?\d+) *(\(.*\))\z`)

// put takes one figure of a cell.
func (r *Row) put(f field, text string) error {
	if isBlank(text) || f.path == nil && spelling.IsNone(text) {
		return nil
	}
	if f.isText() {
		if text := draft.OneLine(block.Tidy(text)); text != "" { // a footnote's mark leaves nothing
			r.Texts[f.printed] = append(r.Texts[f.printed], text)
		}
		return nil
	}
	if m := explainedNumber.FindStringSubmatch(text); m != nil && f.meaning() != "name" { // as in 19 (3d8+6)
		r.Unused(f.title + " " + m[2])
		text = m[1]
	}
	switch f.meaning() {
	case "speed", "reach":
		text = r.distance(f, text)
	case "space":
		text = spaceInCells(text)
	case "size":
		text = cmp.Or(block.SizeOf(text), text)
	}
	if f.path == nil {
		total, err := Total(text)
		r.Totals[f.printed] = total
		return err
	}
	r.setKey(f.path, tree.NewText(text))
	if f.printed != nil && !spelling.IsNone(text) {
		r.InWeapon[f.printed] = true
	}
	return nil
}

// isBlank reports whether a cell stands for an empty one.
func isBlank(cell string) bool {
	word := strings.ToLower(strings.Trim(spelling.Plain(cell), "- "))
	return slices.Contains([]string{"", "n/a", "na", "null", "#n/a"}, word)
}

// setKey keeps an item's name and its figures together, in whichever order their columns come.
func (r *Row) setKey(path []string, value *tree.Node) {
	key, old := r.System.Fighter.Child(path[0]), r.Get(path[0])
	switch {
	case len(path) == 1 && !old.Is(tree.Map):
		r.Set(path[0], value)
	case len(path) == 1:
		if keys := schema.Expand(key, value); keys != nil && !spelling.IsNone(value.Text) {
			old.Items = append(keys.Items, old.Items...)
		}
	default:
		if keys := schema.Expand(key, old); old.IsScalar() && keys != nil && !spelling.IsNone(old.Text) {
			r.Set(path[0], keys)
		}
		r.Section(path[0]).Set(path[1], value)
	}
}

// Weapon returns the weapon's keys. Those of no weapon stand for a plain melee attack.
func (r *Row) Weapon() *tree.Node {
	if !r.Has("weapon") {
		return tree.NewMap()
	}
	return r.Expand(r.Get("weapon"))
}

// Text returns the cells of all columns of a kind, as one list.
func (r *Row) Text(kind *Printed) string { return strings.Join(r.Texts[kind], ", ") }
