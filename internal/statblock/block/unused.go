package block

import (
	"slices"
	"strings"

	"example.com/riposte/internal/spelling"
)

// Condition matches a word that makes a figure hold only at times.
var Condition = Pattern(`\b` + AnyOf(
	`vs|versus|against|with|without|if|when|while|only|per`,
	`gegen|mit|ohne|wenn|bei|beim|nur|pro`,
) + `\b`)

var (
	// explanation only says how a figure came about: its modifiers, its dice or a name.
	explanation = Pattern(`\A\(\s*` + AnyOf(
		`[+-][^()]*\b(?:str|dex|con|wis|size|level|class|base|reflex|improved)\b[^()]*`,
		`\d+\s*(?:HD|squares?)`,
		`\d*d\d[\dd\s+-]*(?:plus[\dd\s+-]*)?`,
		`\pL[^\d()]*`,
	) + `\)\z`)
	heading = Pattern(`^\W*(?:[\pL /]+:|abilities|skills|SV|DV|combat|defen[cs]e|offen[cs]e|statistics)\W*$`)
)

// useIrrelevant passes over what has no part in a fight.
func (b *Block) useIrrelevant(irrelevant *Regexp) {
	for _, at := range irrelevant.FindAllStringIndex(b.Unbracketed, -1) {
		b.Use(at[0], at[1])
	}
}

// noteUnused lists, clause by clause, the text that no reader has understood.
func (b *Block) noteUnused() {
	from := 0
	for to, r := range b.Unbracketed + "\n" {
		if r == '\n' || r == ';' {
			b.Unused(strings.Join(b.unused(from, to), ", "))
			from = to + 1
		}
	}
	if b.usesDescription {
		b.Unused("the rest of the description")
	} else if b.Description != nil {
		b.Unused("the description")
	}
}

// unused returns the stretches of a clause that say something and were not understood.
func (b *Block) unused(from, to int) []string {
	if spelling.Letters(b.Text[from:to]) == spelling.Letters(b.Name()) {
		return nil
	}
	var stretches []string
	for from < to {
		end := to
		if length := slices.Index(b.used[from:to], true); length >= 0 {
			end = from + length
		}
		text := b.Text[from:end]
		if said := withoutExplanations(text); spelling.HasLetters(said) && !heading.MatchString(said) {
			stretches = append(stretches, strings.Trim(text, " ,:./"))
		}
		from = end + 1
	}
	return stretches
}

func withoutExplanations(text string) string {
	return bracketed.ReplaceAllStringFunc(text, func(inBrackets string) string {
		if explanation.MatchString(inBrackets) && !Condition.MatchString(inBrackets) {
			return ""
		}
		return inBrackets
	})
}
