package rq3

import (
	"cmp"
	"strings"

	"example.com/riposte/internal/statblock/block"
)

// The grammar of a weapon in running text, as in "Broadsword 55%, 1D8+1+db" or "Spear: SR 7, Attack 65%":
//
//	entry  = name figure { figure }
//	figure = label value | skill [ "/" skill ] | roll | number "pts"

const (
	figureLabel = `(SR|att(?:ack|k)?|atk|skill|par(?:ry|r)?|dam(?:age)?|dmg|AP|HP|points|pts)`
	figure      = `(?: *\(\pL[\pL ]*\))?[ ,:;(/]*(?:` +
		figureLabel + `[ :.(%]*(` + damageRoll + `|\d+(?:[+/-]\d+)? ?%?|-+)|` +
		`(\d+(?: ?%? ?/ ?\d+)? ?%)|` +
		`(` + damageRoll + `)|` +
		`(\d+) ?(?:pts|AP|HP)\b` +
		`)\)?`
)

var (
	inlineEntry = block.Pattern(`\b((?:\d ?H |\d )?\pL[\pL '-]*?(?: ?\([^()%\d]*(?:\dH|x? ?\d)?\)| \dH| x\d)?)` +
		`((?:` + figure + `)+)(?: +(\d+)$)?`)
	inlineFigure = block.Pattern(figure)
	// leadIn is what a sentence has in front of a weapon's name.
	leadIn = block.Pattern(`\A(?:.*\b(?:has|have|with|uses?|wields?|and|or|an?|attacks?|weapons?) +)`)
)

// inlineEntries returns each name with figures after it, in the text that has not been read.
func inlineEntries(b *block.Block) []entry {
	unread := []byte(b.Text)
	for i := range unread {
		if b.IsUsed(i, i+1) {
			unread[i] = '\n'
		}
	}
	var entries []entry
	for _, at := range inlineEntry.FindAllStringSubmatchIndex(string(unread), -1) {
		name := leadIn.ReplaceAllString(b.Text[at[2]:at[3]], "")
		cells := inlineCells(b.Text[at[4]:at[5]])
		if last := len(at) - 2; at[last] >= 0 && cells["parry"] != "" { // the second edition ends with the bare points
			cells["ap"] = cmp.Or(cells["ap"], b.Text[at[last]:at[last+1]])
		}
		entries = append(entries, entry{name: strings.ToLower(name), cells: cells, from: at[0], to: at[1]})
	}
	return entries
}

func inlineCells(figures string) map[string]string {
	cells := map[string]string{}
	put := func(column, value string) {
		if cells[column] == "" {
			cells[column] = value
		}
	}
	for _, m := range inlineFigure.FindAllStringSubmatch(figures, -1) {
		column, value := columnOfLabel(m[1]), m[2]
		switch {
		case m[3] != "" && cells["attack"] != "":
			column, value = "parry", m[3]
		case m[3] != "":
			column, value = "attack", m[3]
		case m[4] != "":
			column, value = "damage", m[4]
		case m[5] != "":
			column, value = "ap", m[5]
		}
		if attack, parry, isPair := strings.Cut(value, "/"); isPair && column == "attack" {
			value = attack
			put("parry", parry)
		}
		put(column, value)
	}
	return cells
}

func columnOfLabel(label string) string {
	for column, title := range columnTitles {
		if title.MatchString(label) {
			return column
		}
	}
	return ""
}
