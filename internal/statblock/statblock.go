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
	"slices"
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
	Rules      string       `json:"rules"`
	Fighters   []Fighter    `json:"fighters"`
	Sheet      string       `json:"sheet" doc:"YAML, with the notes as comments."`
	PassedOver []Unreadable `json:"passed_over,omitempty" doc:"What a roster leaves out, as it could not be read."`
}

// A Fighter is one who was read.
type Fighter struct {
	Name    string   `json:"name"`
	Traits  []string `json:"traits" doc:"The names of the traits that were given."`
	LeftOut []string `json:"left_out" doc:"What could matter in a fight, and is not played."`
	Notes   []string `json:"notes" doc:"What was assumed, or not understood."`
}

func describe(d *draft.Draft) Fighter { return Fighter{d.Name(), d.Traits(), d.LeftOut(), d.Notes()} }

// colorCode is in text that was copied from a terminal.
var colorCode = block.CasePattern(`\x1b\[[\d;]*m`)

var nameTheSystem = fault.Say("name its system with %s", fault.Option("rules")).Plainly("name its system")

// Read reads stat blocks or a spreadsheet. With no system named, it tells which from the text.
func Read(text, file, systemName string) (*Import, error) {
	text, system, err := recognize(text, file, systemName, append(slices.Clip(foreign), fifthEdition))
	if err != nil {
		return nil, err
	}
	drafts, err := readDrafts(text, file, system)
	if err != nil {
		return nil, err
	}
	return assemble(system, drafts, fault.Place{File: file})
}

// recognize returns a text without what copying has added, and its system.
func recognize(text, file, systemName string, refused []format) (string, *combat.System, error) {
	at := fault.Place{File: file}
	text = colorCode.ReplaceAllString(spelling.Unfence(text), "")
	if strings.TrimSpace(text) == "" {
		return "", nil, fault.At(at, "this is empty; give stat blocks, or a spreadsheet with a fighter on each row")
	}
	// The start of a bestiary tells its kind, and a pattern would take seconds to search all of it.
	start := text[:min(len(text), spelling.MaxFile)]
	for _, kind := range refused {
		if err := kind.refuse(start, at); err != nil {
			return "", nil, err
		}
	}
	if systemName == "" {
		systemName = cmp.Or(systemOfSpreadsheet(start), systemOfBlocks(start))
	}
	if systemName == "" {
		return "", nil, fault.At(at, "this is no stat block or spreadsheet whose rule system can be told; "+
			"if it is one, %s: %s", nameTheSystem, spelling.List(rules.Names(), "or"))
	}
	system, err := rules.Find(systemName)
	return text, system, err
}

func noLayout(system *combat.System) error {
	return fault.New("stat blocks for %s cannot be read; use a spreadsheet", system.Name)
}

func readDrafts(text, file string, system *combat.System) ([]*draft.Draft, error) {
	layout := layoutOf(system.Name)
	if table := spreadsheet.Find(text, system, layout.rows); table != nil {
		return table.Read(file)
	}
	if layout.blocks.Read == nil {
		return nil, noLayout(system)
	}
	return block.Read(text, file, system, layout.blocks)
}

func assemble(system *combat.System, drafts []*draft.Draft, at fault.Place) (*Import, error) {
	result := &Import{Rules: system.Name}
	var fighters []*tree.Node
	for _, d := range drafts {
		fighters = append(fighters, d.Finish())
		result.Fighters = append(result.Fighters, describe(d))
	}
	root := draft.Sheet(system, fighters...)
	root.At = at
	if _, err := draft.Check(root); err != nil {
		return nil, err
	}
	result.Sheet = root.YAML()
	if len(result.Sheet) > spelling.MaxFile {
		return nil, fault.At(at, "the sheet would be over the limit of 1 MB; import fewer fighters at a time, "+
			"or make a roster of them with %s", fault.Option("roster"))
	}
	return result, nil
}
