package block

import (
	"slices"
	"strings"

	"example.com/riposte/internal/spelling"
)

// An entry of a bestiary may have several creatures, side by side or in several tables, and one description below
// them all. That has a part for them all, and perhaps one under each creature's name.

// maxEntry is more creatures than any entry has.
const maxEntry = 24

// A Claim says how surely a paragraph is about a creature, from the most.
type Claim int

// The claims.
const (
	Own           Claim = iota // it is about this creature alone
	SharedAsFirst              // it is for all of an entry, of which this creature is the first
	SharedAsLater              // likewise, but this is a later one, so its figures may be the first one's
	Doubtful                   // it stands under a heading that names nobody
)

// assignParagraphs gives each passage the paragraphs that are about its creature, the surest first.
func assignParagraphs(passages []passage) {
	first := 0 // of those that have had no description yet
	for i := range passages {
		p := &passages[i]
		p.paragraphs = paragraphsOf(p.lines, p.lastFigures)
		if slices.ContainsFunc(p.paragraphs, describesAbility) {
			shareDescription(passages[max(first, i+1-maxEntry) : i+1])
			first = i + 1
		}
	}
}

func describesAbility(p Paragraph) bool {
	return !p.inTable && (p.IsMarked || p.Name != "" && isSentence(p.Text))
}

// shareDescription hands out the description of the last of some passages.
func shareDescription(passages []passage) {
	last := &passages[len(passages)-1]
	var description []Paragraph
	var entry []*passage
	for _, p := range last.paragraphs {
		if !p.inTable {
			description = append(description, p)
		}
	}
	for i := range passages {
		if p := &passages[i]; p == last || p.isOfEntry(last, description) {
			entry = append(entry, p)
		}
	}
	last.paragraphs = slices.DeleteFunc(last.paragraphs, func(p Paragraph) bool { return !p.inTable })
	for _, paragraph := range description {
		named := calledBy(paragraph.heading, entry)
		for _, p := range entry {
			if claim, isAbout := p.claimTo(paragraph, entry, named); isAbout {
				paragraph.Claim = claim
				p.paragraphs = append(p.paragraphs, paragraph)
			}
		}
	}
	for _, p := range entry {
		slices.SortStableFunc(p.paragraphs, func(a, b Paragraph) int { return int(a.Claim - b.Claim) })
		p.distinctWords = p.distinctWordsAmong(entry)
	}
}

var anySize = Pattern(`\b(?:` + Sizes + `)\b`)

// isOfEntry reports whether a creature shares a description with the last of an entry.
func (p *passage) isOfEntry(last *passage, description []Paragraph) bool {
	hasOwnPart := func(paragraph Paragraph) bool {
		return paragraph.IsMarked && p.isCalled(paragraph.heading) && !last.isCalled(paragraph.heading)
	}
	return p.isRelatedTo(last) || slices.ContainsFunc(description, hasOwnPart)
}

// isRelatedTo reports whether two creatures stand in one table, or differ only in size.
func (p *passage) isRelatedTo(other *passage) bool {
	if p == other || p.table() != 0 && p.table() == other.table() {
		return true
	}
	species := func(p *passage) string { return spelling.Letters(anySize.ReplaceAllString(p.name, "")) }
	return !p.isCalled(other.name) && species(p) != "" && species(p) == species(other)
}

// table returns the line where the creature's table begins, or 0 if it does not stand beside others.
func (p *passage) table() int {
	if i := slices.IndexFunc(p.lines, func(l line) bool { return l.opensBlock }); i >= 0 {
		return p.lines[i].table
	}
	return 0
}

// claimTo reports whether a paragraph is about one of an entry's creatures, given those whom its heading names.
func (p *passage) claimTo(paragraph Paragraph, entry, named []*passage) (claim Claim, isAbout bool) {
	isForAll := paragraph.heading == "" || len(named) == len(entry)
	mentions := func(p *passage) bool { return p.mentions(paragraph.Name) }
	switch {
	case len(entry) == 1 && !isForAll:
		return Doubtful, true
	case len(entry) == 1:
		return Own, true
	case !isForAll:
		return Own, slices.Contains(named, p)
	case !p.isRelatedTo(entry[len(entry)-1]), !mentions(p) && slices.ContainsFunc(entry, mentions):
		return Doubtful, false
	case p == entry[0]:
		return SharedAsFirst, true
	}
	return SharedAsLater, true
}

// calledBy returns those whom a heading names: in full, or else as "Worker" does an "Ant Worker".
func calledBy(heading string, entry []*passage) []*passage {
	var inFull, inPart []*passage
	for _, p := range entry {
		if p.isCalled(heading) {
			inFull = append(inFull, p)
		} else if heading != "" && holdsAll(Words(p.name), Words(heading)) {
			inPart = append(inPart, p)
		}
	}
	if inFull != nil {
		return inFull
	}
	return inPart
}

// isCalled overlooks a plural and the order of words, as in "Bear, Polar".
func (p *passage) isCalled(heading string) bool {
	name, words := Words(p.name), Words(heading)
	return words != nil && (strings.Join(name, "") == strings.Join(words, "") ||
		holdsAll(name, words) && holdsAll(words, name))
}

// mentions reports whether a creature's column of a table names an ability.
func (p *passage) mentions(ability string) bool {
	return slices.ContainsFunc(p.lines, func(l line) bool {
		return l.table != 0 && strings.Contains(strings.ToLower(l.text), ability)
	})
}

// distinctWordsAmong returns the words of a creature's name that tell it from others.
func (p *passage) distinctWordsAmong(entry []*passage) []string {
	return slices.DeleteFunc(Words(p.name), func(word string) bool {
		lacksIt := func(other *passage) bool { return !slices.Contains(Words(other.name), word) }
		return !slices.ContainsFunc(entry, lacksIt)
	})
}

var word = CasePattern(`\pL{2,}`)

// Words returns the words of a text in lower case, each without an s at its end.
func Words(text string) []string {
	words := word.FindAllString(strings.ToLower(text), -1)
	for i := range words {
		words[i] = strings.TrimSuffix(words[i], "s")
	}
	return words
}

func holdsAll(words, wanted []string) bool {
	return !slices.ContainsFunc(wanted, func(word string) bool { return !slices.Contains(words, word) })
}
