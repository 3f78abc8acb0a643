// Package block cuts pasted text into stat blocks, and lets a layout read the figures of each.
package block

import (
	"strings"

	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/statblock/draft"
)

// maxBlock is the most characters in one stat block.
const maxBlock = 50_000

// A Layout is the grammar of one system's stat blocks.
type Layout struct {
	Sign         *Regexp   // text that only this system's blocks have
	HitPoints    *Regexp   // the hit points, or another figure that no block is without
	OncePerBlock []*Regexp // what else a block has once, so that a second begins the next
	Attack       *Regexp   // what a block has once for each weapon, if that can open it
	Irrelevant   *Regexp   // what has no part in a fight, and needs no note

	Repair func(text string) (repaired string, removed []string) // undoes this layout's own typesetting, if it has any
	Read   func(*Block)
}

// A Block is one fighter's text. It remembers which parts have been understood.
type Block struct {
	*draft.Draft
	Text        string
	Unbracketed string   // the text, with what is in brackets blanked
	Description []string // the lines of prose, which are no part of the text
	// Paragraphs are those about this creature, the surest first. Some may stand below another's figures.
	Paragraphs    []Paragraph
	DistinctWords []string // the words of its name that tell it from others of its entry

	used            []bool
	usesDescription bool
	lines           []line
}

// Harmless is the refusal of a creature whose attacks are understood, but cannot be played.
// Among other creatures it is passed over.
type Harmless string

func (why Harmless) Error() string { return string(why) }

func (l Layout) read(p passage, d *draft.Draft, at fault.Place) {
	d.Placed(at)
	if p.name == "" {
		d.Note("Assumed a name, as none was found.")
	}
	b := l.newBlock(p, d)
	if len(b.Text) > maxBlock {
		d.Fail(fault.New("the stat block is longer than the limit of %d characters; cut its description", maxBlock))
		return
	}
	b.useName()
	l.Read(b)
	b.checkReadFigures()
	b.useIrrelevant(l.Irrelevant)
	b.noteUnused()
}

func (l Layout) newBlock(p passage, d *draft.Draft) *Block {
	b := &Block{Draft: d, Paragraphs: p.paragraphs, DistinctWords: p.distinctWords, lines: p.lines}
	var kept []string
	hasBegun := false
	for i, line := range p.lines {
		if line.isProse || i > p.lastFigures && isDescription(p.lines, i, hasBegun) {
			b.Description = append(b.Description, line.text)
			hasBegun = i > p.lastFigures
		} else {
			kept = append(kept, line.text)
		}
	}
	text := strings.Join(kept, "\n")
	if l.Repair != nil {
		var removed []string
		text, removed = l.Repair(text)
		for _, excerpt := range removed {
			b.Unused(excerpt)
		}
	}
	b.Text = unwrap(text)
	b.Unbracketed = BlankBrackets(b.Text)
	b.used = make([]bool, len(b.Text))
	return b
}

var headCount = CasePattern(`^ *\((\d+)\)`)

func (b *Block) useName() {
	from := strings.Index(b.Text, b.Name())
	if from < 0 {
		return
	}
	to := from + len(b.Name())
	if count := headCount.FindStringSubmatch(b.Text[to:]); count != nil {
		to += len(count[0])
		b.Note("Read as one fighter. For all of them, add count: %s.", count[1])
	}
	b.Use(from, to)
}

// ReadCells lets a reader of stat blocks read some of a spreadsheet's cells, each as a line with its label.
func ReadCells(d *draft.Draft, cells []string, read func(*Block)) {
	text := strings.Join(cells, "\n")
	if len(text) > maxBlock {
		d.Fail(fault.New("the cells are longer than the limit of %d characters", maxBlock))
		return
	}
	b := &Block{Draft: d, Text: text, Unbracketed: BlankBrackets(text), used: make([]bool, len(text))}
	read(b)
	b.noteUnused()
}
