package statblock

import (
	"regexp"
	"slices"
	"strings"
)

// A weaponRow is a line with a weapon or a shield, in a table or with a label on each figure.
type weaponRow struct {
	name     string
	cells    map[string]string
	labeled  bool
	surplus  []string // figures beyond the last column
	from, to int      // in the block's text
}

const rowName = `^ *((?:\dH )?\pL[\pL .,'()-]*?(?:\(?\dH\)?)?)`

var (
	weaponHeader = pattern(`^ *weapons?\b[^\d\n]*\b(?:damage|dam|dmg)\b.*$`)
	tableRow     = pattern(rowName + ` +([\d/-].*?) *$`)
	labeledRow   = pattern(rowName + `[:,] *((?:SR|att\w*|atk|par\w*|dam\w*|dmg)\b.*)$`)
	splitDie     = pattern(`\dd1( )\d`)
	rowCell      = pattern(`\d+d\d+(?: ?[+-] ?(?:\d+(?:d\d+)?|d[bm])\b)*|\d+(?:\.\d+|[+-]\d+)? ?%?(?:/\w+%?)*|-+|n/a`)
)

// weaponRows returns the lines that may be weapons.
func weaponRows(b *block) (rows []weaponRow) {
	var columns []string
	at, above := 0, ""
	for whole := range strings.Lines(b.text) {
		row, line := weaponRow{from: at, to: at + len(whole)}, strings.TrimRight(whole, "\n")
		if weaponHeader.MatchString(line) {
			b.use(row.from, row.to)
			columns = columnsOf(line)
		} else if m := labeledRow.FindStringSubmatch(line); m != nil {
			row.name, row.cells, row.labeled = strings.ToLower(m[1]), labeledCells(m[2]), true
		} else if m := tableRow.FindStringSubmatch(line); m != nil && columns != nil && !b.isUsed(row.from, row.to) && !strings.Contains(line, ":") && !locationRow.MatchString(line) {
			row.name = strings.ToLower(m[1])
			row.cells, row.surplus = cellsOf(m[2], columns)
		}
		if row.cells != nil {
			// A narrow column breaks a name such as "Bastard Sword".
			if joined := strings.ToLower(above) + row.name; strings.TrimSpace(above) != "" && b.system.Catalog.Find("weapons", joined) != nil {
				row.name, row.from = joined, row.from-len(above)
			}
			rows = append(rows, row)
		}
		at, above = row.to, whole
	}
	return rows
}

// useRow marks a row as read. A table has spaces between its figures, so there a split one shows only in a die with one side.
func (b *block) useRow(row weaponRow) {
	b.use(row.from, row.to)
	text := b.text[row.from:row.to]
	if row.labeled {
		b.checkFiguresIn(text)
	} else if at := splitDie.FindStringSubmatchIndex(text); at != nil {
		b.refuseGap(text, at[2])
	}
	if len(row.surplus) > 0 {
		b.note("The row of %s has more figures than the table has columns, so check them. Not used: %s", row.name, strings.Join(row.surplus, " "))
	}
}

// labeledCells reads figures such as "SR 7, Attack 65%, Damage 1D8+1".
func labeledCells(text string) map[string]string {
	cells := map[string]string{}
	for column, p := range columnNames {
		if at := p.FindStringIndex(text); at != nil {
			cells[column] = rowCell.FindString(text[at[1]:])
		}
	}
	return cells
}

var columnNames = map[string]*regexp.Regexp{
	"sr": pattern(`\bSR\b`), "attack": pattern(`\b(att\w*|atk|A ?%)`), "damage": pattern(`\b(damage|dam|dmg)\b`),
	"parry": pattern(`\b(par\w*|P ?%)`), "ap": pattern(`\b(points|pts|AP|HP)\b`),
	"enc": pattern(`\bENC\b`), "range": pattern(`\brange\b`),
}

// columnsOf returns the columns of a weapon table in their order.
func columnsOf(header string) (columns []string) {
	for name, p := range columnNames {
		if p.MatchString(header) {
			columns = append(columns, name)
		}
	}
	slices.SortFunc(columns, func(a, b string) int {
		return columnNames[a].FindStringIndex(header)[0] - columnNames[b].FindStringIndex(header)[0]
	})
	return columns
}

// cellsOf assigns a row's cells to the columns. Cells can be left empty at the end, where that is beyond doubt.
func cellsOf(text string, columns []string) (cells map[string]string, surplus []string) {
	var found []string
	for _, cell := range rowCell.FindAllString(text, 12) {
		if attack, parry, both := strings.Cut(cell, "/"); both && len(found) < len(columns)-1 && columns[len(found)] == "attack" && columns[len(found)+1] == "parry" {
			found = append(found, attack, parry)
		} else {
			found = append(found, cell)
		}
	}
	cells = map[string]string{}
	for _, column := range columns {
		if len(found) == 0 {
			break
		}
		isRoll, lastWithoutPercent := strings.ContainsAny(found[0], "dD"), len(found) == 1 && !strings.Contains(found[0], "%")
		isMisplacedSkill := strings.Contains(found[0], "%") && column != "attack" && column != "parry"
		if isRoll && column != "damage" || isMisplacedSkill || column == "parry" && lastWithoutPercent && column != columns[len(columns)-1] {
			continue
		}
		cells[column], found = found[0], found[1:]
	}
	return cells, found
}
