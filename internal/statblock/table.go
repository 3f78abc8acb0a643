package statblock

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strings"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
)

// maxTitleLines is how far down a spreadsheet's header may stand.
const maxTitleLines = 30

// A column says where a spreadsheet's cells go. "AT/PA" has two paths, and one that is not understood none.
type column struct {
	title   string
	paths   [][]string
	assumed bool // other paths would fit the title too
}

var nameTitles = []string{"fighter", "character", "character name", "hero", "Held", "Kämpfer", "NPC", "PC", "monster"}

func readColumn(fighter *schema.Key, title string) column {
	c := column{title: strings.TrimSpace(title)}
	title = bracketed.ReplaceAllString(c.title, "")
	if spelling.Find(title, nameTitles) >= 0 {
		title = "name"
	}
	for part := range strings.SplitSeq(title, "/") {
		paths := pathsTo(fighter, part)
		if len(paths) == 0 {
			return column{title: c.title}
		}
		c.paths, c.assumed = append(c.paths, paths[0]), c.assumed || len(paths) > 1
	}
	return c
}

// pathsTo returns the keys that a title can mean: the fighter's own, one such as "shield parry", or an item's alone.
func pathsTo(fighter *schema.Key, title string) (paths [][]string) {
	if len(title) > 60 || spelling.Fold(title) == "" {
		return nil
	}
	if k := fighter.Child(title); k != nil {
		return [][]string{{k.Name}}
	}
	for i, r := range title {
		if outer := fighter.Child(title[:i]); outer != nil && strings.ContainsRune(" ._-:", r) && outer.Child(title[i:]) != nil {
			return [][]string{{outer.Name, outer.Child(title[i:]).Name}}
		}
	}
	for _, name := range []string{"weapon", "armor", "shield", "tactics"} {
		if inner := fighter.Child(name).Child(title); inner != nil {
			paths = append(paths, []string{name, inner.Name})
		}
	}
	return paths
}

func newReader(text string, separator rune) *csv.Reader {
	r := csv.NewReader(strings.NewReader(text))
	r.Comma, r.FieldsPerRecord, r.TrimLeadingSpace = separator, -1, separator != '\t'
	return r
}

// findHeader returns the first row that is mostly the names of keys, and a reader that stands after it.
func findHeader(text string, fighter *schema.Key) (header []column, rest *csv.Reader) {
	most := 1
	for _, separator := range ",;\t|" {
		r := newReader(text, separator)
		r.LazyQuotes = true
		for range maxTitleLines {
			row, err := r.Read()
			if err != nil {
				break
			}
			columns, known, filled, named := make([]column, len(row)), 0, 0, false
			for i, title := range row[:min(len(row), 200)] {
				if columns[i] = readColumn(fighter, title); columns[i].title != "" {
					filled++
				}
				if columns[i].paths != nil {
					known, named = known+1, named || columns[i].paths[0][0] == "name"
				}
			}
			isWeaponTable := weaponHeader.MatchString(strings.Join(row, " ")) && !named
			if known > most && (named || known >= 3 && 3*known >= 2*filled) && !isWeaponTable {
				header, rest, most = columns, r, known
				break
			}
		}
	}
	return header, rest
}

// readTable reads CSV or TSV with a fighter on each row, if the text is that.
func readTable(text, file string, system *combat.System) (drafts []*draft, isTable bool, err error) {
	header, r := findHeader(text, system.Fighter)
	if r == nil {
		return nil, false, nil
	}
	t := &spreadsheet{header: header, system: system, Checker: schema.Checker{Catalog: system.Catalog}}
	line, _ := r.FieldPos(0)
	t.checkHeader(fault.Place{File: file, Line: line})
	for len(drafts) <= sheet.MaxFighters && !t.Problems.Full() {
		row, err := r.Read()
		if err == io.EOF {
			break
		} else if err != nil {
			return nil, true, fault.At(fault.Place{File: file}, "%v; save the spreadsheet as CSV again", err)
		}
		line, _ = r.FieldPos(0)
		if d := t.readRow(row, fault.Place{File: file, Line: line}); d != nil {
			drafts = append(drafts, d)
		}
	}
	if len(drafts) == 0 && t.Problems.Count() == 0 {
		t.Problems.Add(fault.Place{File: file}, "", "there is no fighter under the header; add a row for each")
	}
	for _, remark := range t.remarks[:min(len(t.remarks), maxNotes, len(drafts)*maxNotes)] {
		drafts[0].note("%s", remark)
	}
	return drafts, true, t.Problems.Err()
}

type spreadsheet struct {
	schema.Checker
	system  *combat.System
	header  []column
	remarks []string // about the whole table
	rows    int
}

func (t *spreadsheet) checkHeader(at fault.Place) {
	titles := map[string]string{}
	for _, c := range t.header {
		for _, path := range c.paths {
			key := strings.Join(path, ".")
			if other, twice := titles[key]; twice {
				t.Problems.Add(at, "", "the columns %q and %q are both %s; remove one, or say whose it is, as in \"shield parry\"", other, c.title, key)
			}
			if titles[key] = c.title; c.assumed {
				t.remarks = append(t.remarks, fmt.Sprintf("Assumed that the column %s is %s.", c.title, key))
			}
		}
		if nearest, slip := spelling.Nearest(c.title, t.system.Fighter.Names()); c.paths == nil && slip && len(c.title) > 4 {
			t.remarks = append(t.remarks, fmt.Sprintf("The column %s is not used. If it means %s, rename it.", c.title, nearest))
		}
	}
}

var totalTitles = []string{"total", "totals", "sum", "Summe", "Gesamt", "average", "mean"}

// readRow returns nil for a row that is no fighter: an empty one, a heading, a total or the header again.
func (t *spreadsheet) readRow(row []string, at fault.Place) *draft {
	filled := slices.DeleteFunc(slices.Clone(row), func(cell string) bool { return strings.Trim(cell, " -:") == "" })
	repeatsHeader := slices.EqualFunc(row, t.header, func(cell string, c column) bool { return strings.EqualFold(strings.TrimSpace(cell), c.title) })
	if len(filled) == 0 || repeatsHeader {
		return nil
	}
	if len(filled) == 1 && !strings.ContainsAny(filled[0], "\n;\t") || strings.HasPrefix(filled[0], "#") || spelling.Find(filled[0], totalTitles) >= 0 {
		t.remarks = append(t.remarks, fmt.Sprintf("Line %d is not a fighter: %.100s", at.Line, strings.Join(filled, " ")))
		return nil
	}
	t.rows++
	d := &draft{Node: tree.NewMap().Set("name", tree.NewText(fmt.Sprintf("Fighter %d", t.rows)))}
	for i, cell := range row {
		switch cell = strings.TrimSpace(cell); {
		case cell == "":
		case i >= len(t.header):
			t.Problems.Add(at, "", "%.40q is in no column; if a cell holds the separator, put it in quotes", cell)
		case t.header[i].paths == nil:
			d.note("Not used: %s: %.200s", cmp.Or(t.header[i].title, "a column with no name"), cell)
		default:
			t.put(d, t.header[i], cell, at)
		}
	}
	d.Placed(at)
	if checked := t.Check(t.system.Fighter, d.Node, d.Get("name").String()); checked != nil {
		respell(d.Node, checked)
	}
	return d
}

func (t *spreadsheet) put(d *draft, c column, cell string, at fault.Place) {
	values := []string{cell}
	if len(c.paths) > 1 {
		if values = strings.Split(cell, "/"); len(values) != len(c.paths) {
			t.Problems.Add(at, c.title, "%.40q does not have %d figures with / between them", cell, len(c.paths))
			return
		}
	}
	for i, path := range c.paths {
		value, k, old := tree.NewText(values[i]), t.system.Fighter.Child(path[0]), d.Get(path[0])
		switch {
		case isBlank(values[i]):
		case len(path) == 1 && !old.Is(tree.Map):
			d.Set(path[0], value)
		case len(path) == 1:
			if keys := schema.Expand(k, value); keys != nil && !spelling.IsNone(values[i]) {
				old.Items = append(keys.Items, old.Items...)
			}
		default:
			if keys := schema.Expand(k, old); old.IsScalar() && keys != nil && !spelling.IsNone(old.Text) {
				d.Set(path[0], keys)
			}
			d.Section(path[0]).Set(path[1], value)
		}
	}
}

// respell writes each value as the check has read it, so that the sheet shows what was understood.
func respell(written, checked *tree.Node) {
	for _, item := range written.Items {
		switch read := checked.Get(item.Key); {
		case item.Is(tree.Map):
			respell(item, read)
		case read.IsScalar():
			item.Kind, item.Text = read.Kind, read.Text
		case read.Get("name") != nil:
			item.Text = read.Get("name").Text
		}
	}
}

// isBlank reports whether a cell stands for an empty one.
func isBlank(cell string) bool {
	return slices.Contains([]string{"", "n/a", "na", "null", "#n/a"}, strings.ToLower(strings.Trim(spelling.Plain(cell), "- ")))
}
