package block

import "strings"

// A line is one of the pasted text, with its number there.
type line struct {
	text       string
	number     int
	opensBlock bool // it is known to begin a block, and holds its name or nothing
	table      int  // the line where its table of several creatures begins, or 0

	isProse bool // it is prose among the figures
}

var (
	adjacentLines = CasePattern(`\S *\n *\S`)
	tableRule     = CasePattern(`^[ :|]*\|[ :|-]*--[ :|-]*$`)
	brokenName    = CasePattern(`^[\pL' ]{0,60}\pL{3}-$`)
	capitalized   = CasePattern(`^\p{Lu}\p{Ll}`)
)

// linesOf returns the lines of a text as if it had one creature after another, and each figure beside its label.
func (l Layout) linesOf(text, file string) (lines []line, unreadable []error) {
	lines, unreadable = l.splitTables(rawLines(text), file)
	dropFamilyNames(lines)
	markCastSpells(lines)
	for i := range lines {
		lines[i].text = strings.TrimSpace(Tidy(labelFootnote(lines[i].text)))
	}
	markProse(lines)
	return breakAtLabels(pairWithHeaders(joinBrokenNames(lines))), unreadable
}

// rawLines numbers the lines. Where a blank one follows each, as some PDF viewers copy them, it means nothing.
func rawLines(text string) []line {
	isDoubleSpaced := !adjacentLines.MatchString(text)
	var lines []line
	for i, text := range strings.Split(text, "\n") {
		last := len(lines) - 1
		isBlank := strings.TrimSpace(text) == ""
		isAfterBlank := last >= 0 && strings.TrimSpace(lines[last].text) == ""
		switch {
		case isBlank && (isDoubleSpaced || isAfterBlank), tableRule.MatchString(text):
		case last >= 0 && strings.HasSuffix(lines[last].text, "\u00ad"): // a soft hyphen
			lines[last].text += text
		default:
			lines = append(lines, line{text: text, number: i + 1})
		}
	}
	return lines
}

// dropFamilyNames takes a heading such as "Whale" off a table whose one column has a name of its own.
func dropFamilyNames(lines []line) {
	isHeaderCell := func(i int) bool { return strings.HasPrefix(lines[i].text, "\t") }
	isName := func(i int) bool { return isTitle(strings.TrimSpace(Tidy(lines[i].text))) }
	for i := 0; i+3 < len(lines); i++ {
		isAboveHeader := !isHeaderCell(i) && isHeaderCell(i+1) && isHeaderCell(i+2) && !isHeaderCell(i+3)
		if isAboveHeader && isName(i) && isName(i+1) {
			lines[i].text = ""
		}
	}
}

var castFootnote = Pattern(`\A\s*([†‡]) ?(?:already cast|cast already|pre-?cast)\W*\z`)

// markCastSpells puts a footnote's words beside the spells that bear its dagger, before the daggers are lost.
func markCastSpells(lines []line) {
	const longestList = 15 // lines
	for i := range lines {
		if m := castFootnote.FindStringSubmatch(lines[i].text); m != nil {
			for above := max(i-longestList, 0); above < i; above++ {
				lines[above].text = strings.ReplaceAll(lines[above].text, m[1], " (already cast)")
			}
			lines[i].text = "."
		}
	}
}

var footnote = CasePattern(`^\s*[*†‡](\pL[^*]*)$`)

// labelFootnote keeps a footnote from running on from the line above, once its mark is gone.
func labelFootnote(text string) string {
	m := footnote.FindStringSubmatch(text)
	if m == nil || StartsPart(m[1]) || weaponFigures.MatchString(m[1]) {
		return text
	}
	return "Footnote: " + m[1]
}

func joinBrokenNames(lines []line) []line {
	var joined []line
	for _, l := range lines {
		last := len(joined) - 1
		if last < 0 || l.opensBlock || !brokenName.MatchString(joined[last].text) || StartsPart(l.text) {
			joined = append(joined, l)
			continue
		}
		if !capitalized.MatchString(l.text) { // Half-Orc keeps its hyphen
			joined[last].text = strings.TrimSuffix(joined[last].text, "-")
		}
		joined[last].text += l.text
	}
	return joined
}

// breakAtLabels gives each part of a block a line, where copying has run them together.
func breakAtLabels(lines []line) []line {
	var broken []line
	for _, l := range lines {
		labels := colonLabel.FindAllStringSubmatchIndex(BlankBrackets(l.text), -1)
		if l.opensBlock || l.isProse || remark.MatchString(l.text) {
			labels = nil
		}
		from := 0
		for _, at := range labels {
			if at[2] > from {
				part := l
				part.text = strings.TrimRight(l.text[from:at[2]], " ,")
				broken = append(broken, part)
				from = at[2]
			}
		}
		l.text = l.text[from:]
		broken = append(broken, l)
	}
	return broken
}
