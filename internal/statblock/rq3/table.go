package rq3

import (
	"maps"
	"slices"
	"strings"

	"example.com/riposte/internal/statblock/block"
)

// An entry is a weapon or a shield as printed, with its figures by the name of their column.
type entry struct {
	name     string
	cells    map[string]string
	surplus  []string // figures beyond the last column
	from, to int      // in the block's text
}

const (
	entryName  = `((?:\d ?H |\d )?\pL[\pL .,'/-]*?(?: ?\([^()%\d]*(?:\dH|x? ?\d)?\)| \dH| x\d)?)`
	damageTerm = `(?:(?:1/2 ?)?d[bm](?:/2)?|\d*d\d+|\d+)\b`
	// A dash between spaces is an empty cell, unless dice follow.
	damageRoll = `\d*d\d+(?:(?: ?\+ ?|-)` + damageTerm + `| - ?\d*d\d+)*`
)

var (
	headerLine = block.Pattern(`^ *(?:melee |missile |ranged )?(?:weapons?|attacks?)\b` +
		`[^\d\n]*\b(?:damage|dam|dmg)\b[^\d\n]*$`)
	meleeHeader = block.Pattern(`^ *weapons?\b[^\d\n]*\b(?:damage|dam|dmg)\b[^\d\n]*$`)
	tableRow    = block.Pattern(`^ *` + entryName + ` +((?:\d|-|n/a).*?) *$`)
	tableCell   = block.Pattern(damageRoll + `|\d+(?:\.\d+|[+-]\d+)? ?%?(?: ?/ ?[\w-]+%?)*|-+(?:/\d+%?)?|n/a|special`)
)

var columnTitles = map[string]*block.Regexp{
	"sr":     block.Pattern(`\bSR\b|\bstrike rank`),
	"attack": block.Pattern(`\b(?:att\w*|atk|skill|chance|A ?%)|\A *%`),
	"damage": block.Pattern(`\b(?:damage|dam|dmg)\b`),
	"parry":  block.Pattern(`\b(?:par\w*|P ?%)`),
	"ap":     block.Pattern(`\b(?:points|pts|AP|HP)\b`),
	"enc":    block.Pattern(`\bENC\b`),
	"range":  block.Pattern(`\brange\b`),
	"rate":   block.Pattern(`\b(?:rate|ROF)\b`),
}

var (
	firstTitle  = block.Pattern(`\A *(?:melee |missile |ranged )?\pL+`)
	lonePercent = block.CasePattern(` % `)
)

// columnsOf returns the columns of a table of weapons, in their order, after the names.
func columnsOf(header string) []string {
	header = firstTitle.ReplaceAllString(header, "") + " "
	places := map[string]int{}
	for column, title := range columnTitles {
		if at := title.FindStringIndex(header); at != nil {
			places[column] = at[0]
		}
	}
	if _, found := places["attack"]; !found && lonePercent.MatchString(header) {
		places["attack"] = lonePercent.FindStringIndex(header)[0]
	}
	return slices.SortedFunc(maps.Keys(places), func(a, b string) int { return places[a] - places[b] })
}

// tableEntries returns the lines under a header that may be weapons.
func tableEntries(b *block.Block) []entry {
	var entries []entry
	var columns []string
	from, above := 0, ""
	for whole := range strings.Lines(b.Text) {
		e := entry{from: from, to: from + len(whole)}
		line := strings.TrimRight(whole, "\n")
		m := tableRow.FindStringSubmatch(line)
		switch {
		case headerLine.MatchString(line):
			b.Use(e.from, e.to)
			columns = columnsOf(line)
		case m != nil && columns != nil && !b.IsUsed(e.from, e.to-1) && !strings.Contains(line, ":"):
			e.name = strings.ToLower(m[1])
			e.cells, e.surplus = cellsOf(block.WithoutBrackets(m[2]), columns)
			// A narrow column breaks a name such as "Bastard Sword".
			if joined := strings.ToLower(above) + e.name; strings.TrimSpace(above) != "" && isListed(b.Draft, joined) {
				e.name, e.from = joined, e.from-len(above)
			}
			entries = append(entries, e)
		}
		from, above = e.to, whole
	}
	return entries
}

// cellsOf assigns a row's cells to the columns. A cell may be missing, where its kind leaves no doubt which.
func cellsOf(text string, columns []string) (cells map[string]string, surplus []string) {
	const maxCells = 12
	found := tableCell.FindAllString(text, maxCells)
	cells = map[string]string{}
	for i, column := range columns {
		if len(found) == 0 {
			break
		}
		cell := found[0]
		isSkill := column == "attack" || column == "parry"
		hasPercent := strings.Contains(cell, "%")
		isLastAP := column == "parry" && len(found) == 1 && !hasPercent && i < len(columns)-1
		if cells[column] != "" || isRoll(cell) && column != "damage" || hasPercent && !isSkill || isLastAP {
			continue
		}
		cells[column], found = cell, found[1:]
		if attack, parry, isPair := strings.Cut(cell, "/"); isPair && column == "attack" {
			cells["attack"], cells["parry"] = attack, parry
		}
	}
	return cells, found
}

var die = block.Pattern(`d\d`)

func isRoll(cell string) bool { return die.MatchString(cell) }
