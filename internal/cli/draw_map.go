package cli

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"example.com/riposte/internal/fight"
)

// tokens returns two characters for each fighter, in their side's color. Those of the fallen are in lower case.
func tokens(v *fight.View) []cell {
	var all []cell
	var sides []string
	taken := map[string]bool{}
	for i, f := range v.Fighters {
		if !slices.Contains(sides, f.Side) {
			sides = append(sides, f.Side)
		}
		options := abbreviations(f.Name, i+1)
		free := slices.IndexFunc(options, func(o string) bool { return !taken[o] })
		token := options[max(free, 0)]
		taken[token] = true
		hue := hues[slices.Index(sides, f.Side)%len(hues)]
		if isDown(f) {
			all = append(all, cell{strings.ToLower(token), hue.Faint(true)})
		} else {
			all = append(all, cell{token, hue.Bold(true)})
		}
	}
	return all
}

// abbreviations returns the pairs of characters that could stand for the nth fighter, the clearest first.
func abbreviations(name string, n int) []string {
	letters := strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			return -1
		}
		return r
	}, name) + "   "
	var options []string
	if number := name[len(strings.TrimRight(name, "0123456789")):]; number != "" {
		numbered := letters[:1] + number
		options = append(options, numbered[len(numbered)-2:])
	}
	if letters[0] != ' ' {
		options = append(options, letters[:2], letters[:1]+letters[2:3])
	}
	return append(options, fmt.Sprintf("%02d", n%100))
}

// drawMap shows as many columns as fit, around the fighter whose turn it is. It marks the cells of any area.
func drawMap(s *screen, v *fight.View, area ...[2]int) {
	if v.Map == nil {
		return
	}
	rows, hex := v.Map.Get("rows").Items, v.Map.Get("grid").Text == "hex"
	all := tokens(v)
	shown := map[[2]int]cell{}
	var width, center int
	for _, at := range area {
		shown[at] = cell{"* ", bold}
	}
	for i, f := range v.Fighters {
		if isDown(f) {
			shown[[2]int(f.Position)] = all[i]
		}
	}
	for i, f := range v.Fighters {
		for _, at := range f.Cells {
			shown[at] = all[i]
		}
		if f.Name == v.Turn {
			center = f.Position[0]
		}
	}
	for _, row := range rows {
		width = max(width, len(row.Text))
	}
	const cellWidth, fit = 4, 18
	first := min(max(center-fit/2, 0), max(width-fit, 0))
	last := min(first+fit, width)
	s.gap()
	header := "    "
	for col := first; col < last; col++ {
		header += fmt.Sprintf("%-*d", cellWidth, col)
	}
	s.line(cell{header, faint})
	for r, row := range rows {
		line := []cell{{fmt.Sprintf("%3d ", r), faint}}
		if hex && r%2 == 1 {
			line = append(line, cell{text: "  "})
		}
		for col := first; col < last; col++ {
			mark, filled := shown[[2]int{col, r}]
			switch {
			case filled:
			case col >= len(row.Text) || row.Text[col] == '#':
				mark = cell{"##", faint}
			default:
				mark = cell{". ", plain}
			}
			line = append(line, mark, cell{text: "  "})
		}
		s.line(line...)
	}
}
