package statblock

import (
	"encoding/csv"
	"strings"

	"example.com/riposte/internal/rules"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/spelling"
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

// systemOfTable returns the one system that knows the most of a spreadsheet's columns, or "".
func systemOfTable(text string) (best string) {
	most := 0
	for _, name := range rules.Names() {
		system, _ := rules.Find(name) // the name is one of its own
		header, _ := findHeader(text, system.Fighter)
		known := 0
		for _, c := range header {
			if c.paths != nil && !c.assumed {
				known += len(c.paths)
			}
		}
		if known > most {
			best, most = name, known
		} else if known == most {
			best = ""
		}
	}
	return best
}
