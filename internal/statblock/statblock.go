// Package statblock turns fighters as people have them, in stat blocks and spreadsheets, into a sheet.
//
// Printed totals win. A reader builds the fighter from the parts that it recognizes, runs the
// real rules to see what totals those give, and puts any difference into the bonus keys.
package statblock

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/rules"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
)

// An Import is a sheet made from other text.
type Import struct {
	Rules    string    `json:"rules"`
	Fighters []Fighter `json:"fighters"`
	Sheet    string    `json:"sheet" doc:"YAML, with the notes as comments."`
}

// A Fighter is one who was read.
type Fighter struct {
	Name  string   `json:"name"`
	Notes []string `json:"notes" doc:"What was assumed, or not understood."`
}

// A layout knows one system's stat blocks, and the totals in its spreadsheets.
type layout struct {
	system string
	sign   *regexp.Regexp   // text that only this system's blocks have
	once   []*regexp.Regexp // what a block has once, so that a second begins the next
	attack *regexp.Regexp   // what a block may have once for each weapon, if that can open it
	read   func(*block) error

	totals   []totalColumn
	matchRow func(*row) error // makes the rules give the totals of a row that has been checked
}

var layouts = []layout{dsaLayout, rqLayout, conanLayout, d20Layout}

func layoutOf(system *combat.System) (l layout, found bool) {
	i := slices.IndexFunc(layouts, func(l layout) bool { return l.system == system.Name })
	if i < 0 {
		return layout{}, false
	}
	return layouts[i], true
}

// Read reads stat blocks or a spreadsheet. With no system named, it tells which from the text.
func Read(text, file, systemName string) (*Import, error) {
	at := fault.Place{File: file}
	text = spelling.Unfence(text)
	if strings.TrimSpace(text) == "" {
		return nil, fault.At(at, "this is empty; give stat blocks, or a spreadsheet with a fighter on each row")
	}
	if systemName == "" {
		if systemName = cmp.Or(systemOfTable(text), systemOfBlocks(text)); systemName == "" {
			return nil, fault.At(at, "the rule system cannot be told from this text; name it with --rules: %s", spelling.List(rules.Names(), "or"))
		}
	}
	system, err := rules.Find(systemName)
	if err != nil {
		return nil, err
	}
	drafts, isTable, err := readTable(text, file, system)
	if !isTable {
		drafts, err = readBlocks(text, file, system)
	}
	if err != nil {
		return nil, err
	}
	return assemble(system, drafts, at)
}

func systemOfBlocks(text string) string {
	text = tidy(text)
	for _, l := range layouts {
		if l.sign.MatchString(text) {
			return l.system
		}
	}
	return ""
}

func assemble(system *combat.System, drafts []*draft, at fault.Place) (*Import, error) {
	result, fighters := &Import{Rules: system.Name}, tree.NewList()
	taken := map[string]bool{}
	for _, d := range drafts {
		name := d.Get("name").String()
		for n := 2; taken[strings.ToLower(d.Get("name").String())]; n++ {
			d.Set("name", tree.NewText(fmt.Sprintf("%s %d", name, n)).Placed(d.At))
		}
		if name != d.Get("name").String() {
			d.note("Renamed, as there is another %s.", name)
		}
		taken[strings.ToLower(d.Get("name").String())] = true
		d.noteTwoHandedSpares()
		d.Comment = strings.Join(d.notes, "\n")
		fighters.Items = append(fighters.Items, d.Node)
		result.Fighters = append(result.Fighters, Fighter{d.Get("name").String(), append([]string{}, d.notes...)})
	}
	root := (&tree.Node{Kind: tree.Map, At: at}).Set("rules", tree.NewText(system.Name)).Set("fighters", fighters)
	if _, err := check(root); err != nil {
		return nil, err
	}
	result.Sheet = root.YAML()
	if len(result.Sheet) > spelling.MaxFile {
		return nil, fault.At(at, "the sheet would be over the limit of 1 MB; import fewer fighters at a time")
	}
	return result, nil
}

func check(root *tree.Node) (*sheet.Checked, error) {
	s, err := sheet.FromTree(root, sheet.Source{})
	if err != nil {
		return nil, err
	}
	return s.Check()
}
