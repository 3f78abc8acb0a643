package statblock

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/statblock/block"
	"example.com/riposte/internal/statblock/draft"
	"example.com/riposte/internal/statblock/spreadsheet"
	"example.com/riposte/internal/tree"
)

// An Unreadable is a block or a row of a bestiary that could not be read.
type Unreadable struct {
	Name  string `json:"name,omitempty"`
	Line  int    `json:"line"`
	Cause string `json:"cause"`
}

func (s Unreadable) String() string {
	return draft.Shorten(fmt.Sprintf("Passed over %s, on line %d: %s.", cmp.Or(s.Name, "text"), s.Line, s.Cause), 400)
}

// ReadRoster is [Read] for a whole bestiary. It makes a campaign file, and passes over what it cannot read.
func ReadRoster(ctx context.Context, progress func(float64), text, file, systemName string) (*Import, error) {
	text, system, err := recognize(text, file, systemName, foreign)
	if err != nil {
		return nil, err
	}
	drafts, unreadable, err := readEach(ctx, progress, text, file, system)
	if err != nil {
		return nil, err
	}
	b := &bestiary{Import: Import{Rules: system.Name}}
	for _, err := range unreadable {
		b.skip("", fault.Place{File: file}, err)
	}
	drafts = slices.DeleteFunc(drafts, func(d *draft.Draft) bool { return b.skip(d.Name(), d.At, d.Err()) })
	draft.TellApart(drafts)
	var entries strings.Builder
	for _, d := range drafts {
		fighter := d.Finish()
		if _, err := draft.Check(draft.Sheet(system, fighter)); !b.skip(d.Name(), d.At, err) {
			b.Fighters = append(b.Fighters, describe(d))
			// One at a time, as the YAML library takes many times the text's size in memory.
			entries.WriteString(strings.TrimPrefix(tree.NewMap().Set("roster", tree.NewList(fighter)).YAML(), "roster:\n"))
		}
	}
	if b.Fighters == nil {
		return nil, b.problems.Err()
	}
	slices.SortStableFunc(b.PassedOver, func(a, b Unreadable) int { return a.Line - b.Line })
	b.Sheet = b.head() + entries.String()
	if len(b.Sheet) > spelling.MaxBestiary {
		return nil, fault.At(fault.Place{File: file}, "the roster would be over the limit of 32 MB; split the bestiary")
	}
	return &b.Import, nil
}

func readEach(
	ctx context.Context, progress func(float64), text, file string, system *combat.System,
) ([]*draft.Draft, []error, error) {
	layout := layoutOf(system.Name)
	if table := spreadsheet.Find(text, system, layout.rows); table != nil {
		drafts, err := table.ReadEach(ctx, progress, file)
		return drafts, nil, err
	}
	blocks := layout.blocks
	if blocks.Read == nil {
		return nil, nil, noLayout(system)
	}
	blocks.Read = func(b *block.Block) {
		b.Fail(fifthEdition.refuse(b.Text+strings.Join(b.Description, "\n"), b.At))
		layout.blocks.Read(b)
	}
	return block.ReadEach(ctx, progress, text, file, system, blocks)
}

// A bestiary is an import that goes on after a mistake.
type bestiary struct {
	Import
	problems fault.List // for the refusal, if nobody at all can be read
}

// skip notes why a fighter is passed over, and reports whether there is a cause.
func (b *bestiary) skip(name string, at fault.Place, err error) bool {
	if err == nil {
		return false
	}
	var causes fault.List
	causes.Merge(at, err)
	first := fault.Problems(causes.Err())[0]
	at.Line = cmp.Or(first.Line, at.Line)
	cause := draft.Cause(name, first)
	b.PassedOver = append(b.PassedOver, Unreadable{name, at.Line, cause})
	b.problems.Add(at, name, "%s", cause)
	return true
}

// head returns the file down to its first fighter. The notes stand inside the roster, where they cost a reader nothing.
func (b *bestiary) head() string {
	var head strings.Builder
	head.WriteString("rules: " + b.Rules + "\nroster:\n")
	for _, s := range b.PassedOver {
		head.WriteString("  # " + s.String() + "\n")
	}
	if b.PassedOver != nil {
		head.WriteString("\n")
	}
	return head.String()
}
