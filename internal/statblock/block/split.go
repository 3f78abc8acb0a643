package block

import (
	"math/bits"
	"slices"
	"strings"
)

// A passage is the lines of one stat block.
type passage struct {
	name        string
	number      int // of the line where it begins
	lines       []line
	lastFigures int // the last of the lines that is known to hold figures

	paragraphs    []Paragraph
	distinctWords []string
}

// A start is the line where a block begins, and its name if one was found.
type start struct {
	line int
	name string
}

// figures is a set of a layout's patterns, with a bit for each.
type figures uint

const (
	attackFigure figures = 1 << iota
	hitPointsFigure
	firstOnceFigure
)

func (f figures) count() int { return bits.OnesCount(uint(f)) }

// nearLines is how far apart the first figures of a block may stand.
const nearLines = 3

// A scannedLine knows the figures in a line, and the text in front of them.
type scannedLine struct {
	line
	found  figures
	before string
}

func (l Layout) scan(text line) scannedLine {
	if text.isProse {
		return scannedLine{line: text}
	}
	bare := BlankBrackets(text.text)
	var outside, inside figures
	first := len(bare)
	look := func(p *Regexp, figure figures) {
		at := p.FindStringIndex(text.text)
		switch {
		case at == nil:
			return
		case strings.TrimSpace(bare[at[0]:at[1]]) == "":
			inside |= figure
		default:
			outside |= figure
		}
		first = min(first, at[0])
	}
	if l.Attack != nil {
		look(l.Attack, attackFigure)
	}
	look(l.HitPoints, hitPointsFigure)
	for i, p := range l.OncePerBlock {
		look(p, firstOnceFigure<<i)
	}
	if inside.count() < 2 { // a whole block may stand in brackets, but a lone figure there is a web's or a gullet's
		inside = 0
	}
	return scannedLine{text, outside | inside, bare[:first]}
}

// A splitter finds where each block begins. Blank lines are no guide, as a PDF drops and adds them,
// so a block begins where a figure comes a second time.
type splitter struct {
	lines   []scannedLine
	starts  []start
	counted []bool // for each line, whether its figures are a block's own

	seen        figures // in the present block
	opening     figures // in its first line that has any
	lastFigures int

	// A block may open with a figure that the one before it lacks, and then shows only some lines later.
	possibleStart      start
	sincePossibleStart figures
}

func (l Layout) split(lines []line) []passage {
	s := &splitter{lastFigures: -1, counted: make([]bool, len(lines))}
	for _, text := range lines {
		s.lines = append(s.lines, l.scan(text))
	}
	for i, text := range s.lines {
		if text.opensBlock {
			s.begin(start{i, cleanTitle(text.text)}, 0)
		} else if text.found == 0 || !s.assign(i) {
			continue
		}
		s.lastFigures = i
		s.counted[i] = true
	}
	s.dropLoneFigures()
	return s.passages(lines)
}

// dropLoneFigures gives back to the block above what began with one figure, and has neither another nor a weapon.
// It is a line of that block's description.
func (s *splitter) dropLoneFigures() {
	end := len(s.lines)
	for n := len(s.starts) - 1; n > 0; n-- {
		first := s.starts[n].line
		var found figures
		isBlock := false
		for _, l := range s.lines[first:end] {
			found |= l.found
			isBlock = isBlock || l.opensBlock || weaponFigures.MatchString(l.text)
		}
		if !isBlock && found.count() < 2 {
			clear(s.counted[first:end])
			s.starts = slices.Delete(s.starts, n, n+1)
		}
		end = first
	}
}

// assign gives a line's figures to a block, and reports false if they are only a remark.
func (s *splitter) assign(i int) bool {
	found, before := s.lines[i].found, s.lines[i].before
	if s.starts != nil && (remark.MatchString(before) || verb.MatchString(before) && found.count() == 1) {
		return false
	}
	title := s.title(i)
	isUnnamed := title.name == ""
	switch {
	case s.starts == nil:
		s.begin(title, found)
	case found&s.seen == 0:
		if !isUnnamed && s.seen.count() > 1 {
			s.possibleStart, s.sincePossibleStart = title, 0
		}
		s.seen |= found
		s.sincePossibleStart |= found
	case isUnnamed && s.possibleStart.name != "" && found&s.sincePossibleStart == 0 && i-s.lastFigures <= nearLines:
		seen := s.sincePossibleStart | found
		s.begin(s.possibleStart, s.sincePossibleStart)
		s.seen = seen
	case found == attackFigure && !s.opensWithAttack(i, title):
		return true // one more weapon
	case found&s.opening == 0 && (isUnnamed || s.standsAlone(i)):
		return false // such as the figures in a rage
	default:
		s.begin(title, found)
	}
	return true
}

func (s *splitter) begin(at start, found figures) {
	s.starts = append(s.starts, at)
	s.seen, s.opening = found, found
	s.possibleStart = start{}
}

// opensWithAttack reports whether an attack begins a block. It does if repeated figures follow with no name.
func (s *splitter) opensWithAttack(i int, title start) bool {
	const maxWeaponLines = 8
	for _, next := range s.lines[i+1 : min(len(s.lines), i+maxWeaponLines)] {
		switch {
		case next.found == 0 && isTitle(next.text) && !strings.HasSuffix(next.text, ":"):
			return false
		case next.found == attackFigure && title.line == i:
			return false
		case next.found&^attackFigure != 0:
			return next.found&s.seen != 0 && next.found&attackFigure == 0 && next.before == ""
		}
	}
	return false
}

// standsAlone reports whether a line has one figure, not the hit points, and no others follow it closely.
func (s *splitter) standsAlone(i int) bool {
	found := s.lines[i].found
	if found.count() > 1 || found == hitPointsFigure {
		return false
	}
	for j := i + 1; j < min(len(s.lines), i+2*nearLines); j++ {
		if next := s.lines[j]; next.found != 0 {
			return next.found == found || next.found&s.opening != 0 && s.titleAbove(j, i).name != ""
		}
	}
	return true
}

func (s *splitter) passages(lines []line) []passage {
	var passages []passage
	for n, at := range s.starts {
		first, end := at.line, len(lines)
		if n == 0 {
			first = 0
		}
		if n+1 < len(s.starts) {
			end = s.starts[n+1].line
		}
		p := passage{name: at.name, number: lines[at.line].number, lines: lines[first:end]}
		for i, isCounted := range s.counted[first:end] {
			if isCounted {
				p.lastFigures = i
			}
		}
		passages = append(passages, p)
	}
	return passages
}
