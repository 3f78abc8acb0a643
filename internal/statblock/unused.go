package statblock

import (
	"slices"
	"strings"

	"example.com/riposte/internal/spelling"
)

// maxNotes limits the notes on text that was not used, as a description can run for pages.
const maxNotes = 60

var (
	condition = pattern(`\b(?:vs|versus|against|with|without|if|when|while|only|per|gegen|mit|ohne|wenn|bei|beim|nur|pro)\b`)
	// explanation is what only says how a figure came about: its modifiers, its dice or a name.
	explanation = pattern(`\A\(\s*(?:` + strings.Join([]string{
		`[+-][^()]*\b(?:str|dex|con|wis|size|level|class|base|reflex|improved)\b[^()]*`,
		`\d+\s*(?:HD|squares?)`, `\d*d\d[\dd\s+-]*(?:plus[\dd\s+-]*)?`, `\pL[^\d()]*`,
	}, "|") + `)\)\z`)
	heading = pattern(`^\W*(?:[\pL /]+:|abilities|skills|SV|DV)\W*$`)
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
		if said := withoutExplanations(text); untouched && spelling.Fold(text) != "" || spelling.Fold(said) != "" && !heading.MatchString(said) {
			stretches = append(stretches, strings.Trim(text, " ,:./"))
		}
		from = end + 1
	}
	return stretches
}

func withoutExplanations(text string) string {
	return bracketed.ReplaceAllStringFunc(text, func(aside string) string {
		if explanation.MatchString(aside) && !condition.MatchString(aside) {
			return ""
		}
		return aside
	})
}
