package rules

import (
	"cmp"
	"slices"
	"strings"

	"example.com/riposte/internal/spelling"
	"example.com/riposte/report"
)

// Sources explains the word that says where a rule comes from.
const Sources = "A rule is core (the defense rules that Riposte is built for), " +
	"game (the parent game's, as fan references give it) or a ruling of ours. " +
	"An unverified figure was found in no reference."

// A List holds the systems as the commands and the API print them.
type List struct {
	Systems []report.System `json:"systems"`
}

// DescribeAll describes every system.
func DescribeAll() List {
	var list List
	for _, s := range All() {
		list.Systems = append(list.Systems, Describe(s))
	}
	return list
}

// A Section is one table of keys in the manual.
type Section struct {
	Title string
	Keys  []report.Key
}

// Sections returns a system's keys as flat tables. Items of one shelf share a table.
func Sections(s report.System) []Section {
	sections := []Section{{"Fighter", s.Fighter}}
	isShown := map[string]bool{} // by shelf
	for i := 0; i < len(sections); i++ {
		for _, k := range sections[i].Keys {
			if k.Keys == nil || isShown[k.Catalog] {
				continue
			}
			title := "Under " + k.Name
			if i > 0 {
				title = sections[i].Title + "." + k.Name
			}
			sections = append(sections, Section{title, k.Keys})
			isShown[k.Catalog] = k.Catalog != ""
		}
	}
	return append(sections, Section{"Situation", s.Situation}, Section{"Options", s.Options})
}

// Explain returns what a key means and takes, in a line.
func Explain(k report.Key) string {
	text := k.Doc
	if k.Choices != nil && !strings.Contains(text, k.Choices[0]+",") {
		text += ": " + spelling.List(k.Choices, "or")
	}
	switch fallback := cmp.Or(k.Default, k.Unset); {
	case k.Required && k.Unset != "":
		text += "; required, or else " + k.Unset
	case k.Required:
		text += "; required"
	case fallback != "":
		text += "; default: " + fallback
	}
	if len(k.Aliases) > 0 {
		text += "; also " + strings.Join(k.Aliases, ", ")
	}
	return text
}

// Table returns a shelf as rows of text, under a header. Figures that few items have share the last column.
func Table(shelf report.Shelf) [][]string {
	rare := func(column string) bool {
		lacks := func(item report.Item) bool { return item.Figures[column] == "" }
		having := slices.DeleteFunc(slices.Clone(shelf.Items), lacks)
		return 5*len(having) < 3*len(shelf.Items) || having[0].Figures[column] == "true"
	}
	common := slices.DeleteFunc(slices.Clone(shelf.Columns), rare)
	rows := [][]string{slices.Concat([]string{"name"}, common, []string{"other"})}
	for _, item := range shelf.Items {
		row := []string{strings.Join(append([]string{item.Name}, item.Aliases...), ", ")}
		var other []string
		for _, column := range shelf.Columns {
			switch figure := item.Figures[column]; {
			case slices.Contains(common, column):
				row = append(row, figure)
			case figure == "true":
				other = append(other, column)
			case figure != "":
				other = append(other, column+" "+figure)
			}
		}
		rows = append(rows, append(row, strings.Join(other, ", ")))
	}
	if len(common) == len(shelf.Columns) {
		for i := range rows {
			rows[i] = rows[i][:len(common)+1]
		}
	}
	return rows
}
