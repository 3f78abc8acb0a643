// Package statblock turns fighters as people have them, in stat blocks and spreadsheets, into a sheet.
//
// Printed totals win. A reader builds the fighter from the parts that it recognizes, runs the
// real rules to see what totals those give, and puts any difference into the bonus keys.
//
// Each system's layouts have a folder. They share block, which cuts pasted text into stat blocks,
// spreadsheet, which cuts a table into rows, and draft, the fighter being put together.
package statblock

import (
	"cmp"
	"regexp"
	"strings"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/rules"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/statblock/block"
	"example.com/riposte/internal/statblock/draft"
	"example.com/riposte/internal/statblock/spreadsheet"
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
	Name    string   `json:"name"`
	Traits  []string `json:"traits" doc:"The names of the traits that were given."`
	LeftOut []string `json:"left_out" doc:"What could matter in a fight, and is not played."`
	Notes   []string `json:"notes" doc:"What was assumed, or not understood."`
}

// colorCode is in text that was copied from a terminal.
var colorCode = regexp.MustCompile(`\x1b\[[\d;]*m`)

var nameTheSystem = fault.Say("name its system with %s", fault.Option("rules")).Plainly("name its system")

// Read reads stat blocks or a spreadsheet. With no system named, it tells which from the text.
func Read(text, file, systemName string) (*Import, error) {
	at := fault.Place{File: file}
	text = colorCode.ReplaceAllString(spelling.Unfence(text), "")
	if strings.TrimSpace(text) == "" {
		return nil, fault.At(at, "this is empty; give stat blocks, or a spreadsheet with a fighter on each row")
	}
	if err := refuseForeign(text, at); err != nil {
		return nil, err
	}
	if systemName == "" {
		systemName = cmp.Or(systemOfSpreadsheet(text), systemOfBlocks(text))
	}
	if systemName == "" {
		return nil, fault.At(at, "this is no stat block or spreadsheet whose rule system can be told; "+
			"if it is one, %s: %s", nameTheSystem, spelling.List(rules.Names(), "or"))
	}
	system, err := rules.Find(systemName)
	if err != nil {
		return nil, err
	}
	drafts, err := readDrafts(text, file, system)
	if err != nil {
		return nil, err
	}
	return assemble(system, drafts, at)
}

func readDrafts(text, file string, system *combat.System) ([]*draft.Draft, error) {
	layout := layoutOf(system.Name)
	if table := spreadsheet.Find(text, system, layout.rows); table != nil {
		return table.Read(file)
	}
	if layout.blocks.Read == nil {
		return nil, fault.New("stat blocks for %s cannot be read; use a spreadsheet", system.Name)
	}
	return block.Read(text, file, system, layout.blocks)
}

func assemble(system *combat.System, drafts []*draft.Draft, at fault.Place) (*Import, error) {
	result := &Import{Rules: system.Name}
	var fighters []*tree.Node
	for _, d := range drafts {
		fighters = append(fighters, d.Finish())
		result.Fighters = append(result.Fighters, Fighter{d.Name(), d.Traits(), d.LeftOut(), d.Notes()})
	}
	root := draft.Sheet(system, fighters...)
	root.At = at
	if _, err := draft.Check(root); err != nil {
		return nil, err
	}
	result.Sheet = root.YAML()
	if len(result.Sheet) > spelling.MaxFile {
		return nil, fault.At(at, "the sheet would be over the limit of 1 MB; import fewer fighters at a time")
	}
	return result, nil
}
