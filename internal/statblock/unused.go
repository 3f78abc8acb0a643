package statblock

import (
	"slices"
	"strings"

	"example.com/riposte/internal/spelling"
)

// maxNotes limits the notes on text that was not used, as a description can run for pages.
const maxNotes = 60

var (
	// explanation is what only says how a figure came about, as in "Init +4 (+2 Dex, +2 Reflex)".
	explanation = pattern(`\([^()]*\pL[^()]*\)`)
	heading     = pattern(`^\W*(?:[\pL /]+:|abilities|skills|SV|DV)\W*$`)
)

// noteUnused lists, clause by clause, the text that no reader has understood.
func (b *block) noteUnused() {
	at := 0
	for _, clause := range strings.FieldsFunc(b.bare, func(r rune) bool { return r == '\n' || r == ';' }) {
		at += strings.Index(b.bare[at:], clause)
		if rest := b.unused(at, at+len(clause)); rest != nil {
			b.noteUnusedText(strings.Join(rest, ", "))
		}
		at += len(clause)
	}
}

func (d *draft) noteUnusedText(text string) {
	if len(d.notes) >= maxNotes {
		text = "the rest of the text."
	}
	d.note("Not used: %s", text)
}

// unused returns the stretches of a clause that say something and were not understood.
func (b *block) unused(from, to int) (stretches []string) {
	untouched := !b.isUsed(from, to)
	for from < to {
		end := to
		if length := slices.Index(b.used[from:to], true); length >= 0 {
			end = from + length
		}
		text := b.text[from:end]
		if said := explanation.ReplaceAllString(text, ""); untouched && spelling.Fold(text) != "" || spelling.Fold(said) != "" && !heading.MatchString(said) {
			stretches = append(stretches, strings.Trim(text, " ,:./"))
		}
		from = end + 1
	}
	return stretches
}
