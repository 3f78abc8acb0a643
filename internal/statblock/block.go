package statblock

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/tree"
)

// maxBlock is the most characters in one stat block.
const maxBlock = 50_000

// A block is one fighter's text. It remembers which parts have been understood.
type block struct {
	*draft
	text  string
	bare  string // the text with what is in brackets blanked
	used  []bool
	lines []line

	splitFigures fault.List
}

func pattern(expr string) *regexp.Regexp { return regexp.MustCompile(`(?im)` + expr) }

func readBlocks(text, file string, system *combat.System) ([]*draft, error) {
	l, found := layoutOf(system)
	if !found {
		return nil, fault.New("stat blocks for %s cannot be read; use a spreadsheet", system.Name)
	}
	lines := linesOf(tidy(text))
	starts := l.split(textsOf(lines))
	switch {
	case len(starts) == 0:
		return nil, fault.At(fault.Place{File: file}, "there is no %s stat block here, and no row of column names such as name and hp; check --rules", system.Name)
	case len(starts) > sheet.MaxFighters:
		return nil, fault.At(fault.Place{File: file}, "more than the limit of %d fighters; import fewer at a time", sheet.MaxFighters)
	}
	var drafts []*draft
	var problems fault.List
	for n, s := range starts {
		first, last := s.line, len(lines)
		if n == 0 {
			first = 0
		}
		if n+1 < len(starts) {
			last = starts[n+1].line
		}
		at, name := fault.Place{File: file, Line: lines[s.line].number}, cmp.Or(s.name, fmt.Sprintf("Fighter %d", n+1))
		b := newBlock(system, name, lines[first:last])
		if s.name == "" {
			b.note("Assumed a name, as none was found.")
		}
		b.Placed(at)
		err := b.read(l)
		if problems.Merge(at, fault.Within(name, err)); err == nil {
			b.Placed(at)
			drafts = append(drafts, b.draft)
		}
	}
	return drafts, problems.Err()
}

func (b *block) read(l layout) error {
	if len(b.text) > maxBlock {
		return fault.New("the stat block is longer than the limit of %d characters; cut its description", maxBlock)
	}
	err := l.read(b)
	b.checkReadFigures()
	b.noteUnused()
	return cmp.Or(b.splitFigures.Err(), err) // a split figure is the likely cause of any other fault
}

func newBlock(system *combat.System, name string, lines []line) *block {
	text, pageBreaks := withoutPageBreaks(strings.Join(textsOf(lines), "\n"))
	text = unwrap(text)
	b := &block{draft: newDraft(system, name), lines: lines, text: text, used: make([]bool, len(text))}
	for _, removed := range pageBreaks {
		b.noteUnusedText(removed)
	}
	bare := []byte(text)
	for _, span := range bracketed.FindAllStringIndex(text, -1) {
		for i := span[0] + 1; i < span[1]-1; i++ {
			bare[i] = ' '
		}
	}
	b.bare = string(bare)
	if i := strings.Index(text, name); i >= 0 {
		b.use(i, i+len(name))
		if m := headCount.FindStringSubmatch(text[i+len(name):]); m != nil {
			b.use(i, i+len(name)+len(m[0]))
			b.note("Read as one fighter. For all of them, add count: %s.", m[1])
		}
	}
	return b
}

var (
	bracketed = regexp.MustCompile(`\([^()]*\)`)
	headCount = regexp.MustCompile(`^ *\((\d+)\)`)
)

func (b *block) use(from, to int) {
	for i := from; i < to; i++ {
		b.used[i] = true
	}
}

func (b *block) isUsed(from, to int) bool { return slices.Contains(b.used[from:to], true) }

// find returns the groups of a pattern's first match in a view of the text, or nil.
func (b *block) find(view string, p *regexp.Regexp) []string {
	at := p.FindStringSubmatchIndex(view)
	if at == nil {
		return nil
	}
	b.use(at[0], at[1])
	groups := make([]string, len(at)/2)
	for i := range groups {
		if at[2*i] >= 0 {
			groups[i] = b.text[at[2*i]:at[2*i+1]]
		}
	}
	return groups
}

// number returns the first group of a pattern that matched, as a number. It looks outside brackets first.
func (b *block) number(p *regexp.Regexp) (n int, found bool) {
	groups := b.find(b.bare, p)
	if groups == nil {
		groups = b.find(b.text, p)
	}
	if groups == nil {
		return 0, false
	}
	return integer(cmp.Or(groups[1:]...)), true
}

// freshNumber is like number, but passes over text that has been read as something else.
func (b *block) freshNumber(p *regexp.Regexp) (n int, found bool) {
	for _, at := range p.FindAllStringSubmatchIndex(b.text, -1) {
		if !b.isUsed(at[2], at[3]) {
			b.use(at[0], at[1])
			return integer(b.text[at[2]:at[3]]), true
		}
	}
	return 0, false
}

// integer reads digits that a pattern has matched. Too many give a number that the sheet's check refuses.
func integer(digits string) int {
	n, _ := strconv.ParseInt(strings.NewReplacer(" ", "", ",", "", "\n", "").Replace(digits), 10, 32)
	return int(n)
}

// take puts a number that the block prints under a key.
func (b *block) take(key string, p *regexp.Regexp) bool {
	n, found := b.number(p)
	if found {
		b.Set(key, tree.NewInt(n))
	}
	return found
}

func (b *block) need(key, what string, p *regexp.Regexp) error {
	if !b.take(key, p) {
		return fault.New("the stat block has no %s; add it", what)
	}
	return nil
}
