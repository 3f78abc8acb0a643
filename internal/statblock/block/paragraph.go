package block

import (
	"strings"

	"example.com/riposte/internal/statblock/draft"
)

// A Paragraph is what a block says under one name, as in "Poison (Ex): ...". Other prose has no name.
type Paragraph struct {
	Name     string // in lower case. Every list of spells is Spells or SpellLike.
	Text     string // on one line, from its name on
	IsMarked bool   // as an ability, by (Ex) or the like
	Claim    Claim

	heading string // the nearest above it
	lines   []string
	inTable bool
}

// The names of the paragraphs that list spells.
const (
	Spells    = "spells"
	SpellLike = "spell-like abilities"
)

const (
	markedHead = `(\p{Lu}[\pL '/-]{1,50}?) *\((?i:Ex|Su|Sp|Ps)(?: or \pL\pL)?\)`
	spellHead  = `(?:\p{Lu}[\pL-]+ ){0,3}(?:(S(?i:pell-?like abilities))\b|` +
		`S(?i:pells) (?i:known|prepared|per day)\b|S(?i:pells) *[(:])`
)

var (
	startsMarked = CasePattern(`\A` + markedHead)
	startsSpells = CasePattern(`\A` + spellHead)
	startsNamed  = CasePattern(`\A(\p{Lu}[\pL '/-]{1,30}):`)
	headWithin   = CasePattern(`[.;] +(` + markedHead + `|` + spellHead + `)`)

	// partOfParagraph begins a line that looks like a name or a heading, and is neither.
	partOfParagraph = Pattern(`\A(?:at will|constant|cantrips|orisons|caster level|damage|initial|secondary|save|` +
		`effect|frequency|cure|size)\b`)
	// plainHeading stands over a part of any creature's description.
	plainHeading = Pattern(`\A\W*(?:combat|special abilities|offen[cs]e|defen[cs]e|statistics|tactics|ecology)\W*\z`)
	startsLower  = CasePattern(`\A[\p{Ll}(]`)
)

// ParagraphsIn cuts the text of a spreadsheet's cell into its paragraphs. One that could be a heading has none.
func ParagraphsIn(text string) []Paragraph { return paragraphsOf([]line{{text: text}}, -1) }

// paragraphsOf joins the lines that a page's width has broken, and parts the paragraphs that copying has joined.
func paragraphsOf(lines []line, lastFigures int) []Paragraph {
	var all []Paragraph
	var heading string
	var isOpen, endsSentence bool // of the last paragraph
	for i, l := range lines {
		if i > lastFigures && l.table == 0 && isHeading(lines, i) {
			heading, isOpen = l.text, false
			continue
		}
		for _, text := range cutAtHeads(l.text) {
			p := headOf(text)
			isFigures := (i <= lastFigures || endsSentence) && HasKnownLabel(text) || plainHeading.MatchString(text)
			leavesTable := isOpen && all[len(all)-1].inTable && l.table == 0
			if p.Name != "" || isFigures || !isOpen || leavesTable {
				p.heading, p.inTable = heading, l.table != 0
				all = append(all, p)
			}
			all[len(all)-1].lines = append(all[len(all)-1].lines, text)
			isOpen, endsSentence = true, strings.HasSuffix(text, ".")
		}
	}
	for i, p := range all {
		all[i].Text = draft.OneLine(unwrap(strings.Join(p.lines, "\n")))
	}
	return all
}

func isHeading(lines []line, i int) bool {
	const mostWords = 5
	text := lines[i].text
	if len(text) > maxName || strings.ContainsAny(text, "0123456789:(") || len(strings.Fields(text)) > mostWords {
		return false
	}
	goesOn := i+1 < len(lines) && startsLower.MatchString(lines[i+1].text)
	return !goesOn && isTitle(text) && !partOfParagraph.MatchString(text) && !startsSpells.MatchString(text)
}

func cutAtHeads(text string) []string {
	if text == "" {
		return nil
	}
	var parts []string
	from := 0
	if strings.Contains(text, "(") || strings.Contains(text, "pell") { // few lines have either, and the search is slow
		for _, at := range headWithin.FindAllStringSubmatchIndex(text, -1) {
			parts = append(parts, strings.TrimSpace(text[from:at[2]]))
			from = at[2]
		}
	}
	return append(parts, text[from:])
}

// headOf returns the paragraph that a text begins, which has no name if it begins none.
func headOf(text string) Paragraph {
	if m := startsSpells.FindStringSubmatch(text); m != nil {
		if m[1] != "" {
			return Paragraph{Name: SpellLike}
		}
		return Paragraph{Name: Spells}
	}
	if m := startsMarked.FindStringSubmatch(text); m != nil {
		return Paragraph{Name: draft.OneLine(strings.ToLower(m[1])), IsMarked: true}
	}
	if m := startsNamed.FindStringSubmatch(text); m != nil && !partOfParagraph.MatchString(text) {
		return Paragraph{Name: draft.OneLine(strings.ToLower(m[1]))}
	}
	return Paragraph{}
}

// UseParagraph marks a paragraph as understood, where it stands among the figures or in the description.
func (b *Block) UseParagraph(p Paragraph) {
	for _, text := range p.lines {
		text = strings.TrimSuffix(text, "-")
		if from := strings.Index(b.Text, text); from >= 0 {
			b.Use(from, from+len(text))
		} else {
			b.usesDescription = true
		}
	}
}
