package statblock

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/spelling"
)

// A column says what a spreadsheet's cells hold. "AT/PA" has two fields, and one that is not understood none.
type column struct {
	title  string
	fields []field
}

// A field is a key of the sheet, a printed total, or a total that passes through a key.
type field struct {
	title string
	path  []string
	rival []string // another key that fits the title
	totalColumn
}

var nameTitles = []string{"fighter", "character", "character name", "hero", "Held", "Kämpfer", "NPC", "PC", "monster"}

func readColumn(system *combat.System, title string) column {
	c := column{title: strings.TrimSpace(title)}
	if len(title) > 100 {
		return c
	}
	if f, found := totalField(system, c.title); found { // the brackets count in "DV (Dodge)"
		c.fields = []field{f}
		return c
	}
	title = bracketed.ReplaceAllString(c.title, "")
	if spelling.Find(title, nameTitles) >= 0 {
		title = "name"
	}
	for part := range strings.SplitSeq(title, "/") {
		f, found := totalField(system, strings.TrimSpace(part))
		if !found {
			f, found = keyField(system.Fighter, strings.TrimSpace(part))
		}
		if !found {
			return column{title: c.title}
		}
		c.fields = append(c.fields, f)
	}
	return c
}

func totalField(system *combat.System, title string) (f field, found bool) {
	l, _ := layoutOf(system) // a system with no layout has no totals
	i := slices.IndexFunc(l.totals, func(c totalColumn) bool { return c.isTitled(title) })
	if i < 0 || strings.Contains(title, "/") {
		return field{}, false
	}
	f = field{title: title, totalColumn: l.totals[i]}
	if key, found := weaponKeys[f.total]; found {
		f.path = []string{"weapon", key}
	}
	return f, true
}

// keyField finds the key that a title spells: the fighter's own, one such as "shield parry", or an item's alone.
func keyField(fighter *schema.Key, title string) (f field, found bool) {
	if spelling.Fold(title) == "" {
		return field{}, false
	}
	if k := fighter.Child(title); k != nil {
		return field{title: title, path: []string{k.Name}}, true
	}
	for i, r := range title {
		if outer := fighter.Child(title[:i]); outer != nil && strings.ContainsRune(" ._-:", r) && outer.Child(title[i:]) != nil {
			return field{title: title, path: []string{outer.Name, outer.Child(title[i:]).Name}}, true
		}
	}
	for _, name := range []string{"weapon", "armor", "shield", "tactics"} {
		switch inner := fighter.Child(name).Child(title); {
		case inner == nil:
		case f.path == nil:
			f = field{title: title, path: []string{name, inner.Name}}
		case f.rival == nil:
			f.rival = []string{name, inner.Name}
		}
	}
	return f, f.path != nil
}

// meaning is the same for two fields that would hold the same figure.
func (f field) meaning() string {
	if f.path == nil {
		return string(f.total)
	}
	return strings.Join(f.path, ".")
}

// bonusesLikeTotals are keys whose names character sheets also use for a total.
var bonusesLikeTotals = map[string]string{"attack_bonus": "Attack", "damage_bonus": "Damage"}

// remarksOn says how the titles were taken that could mean something else.
func remarksOn(header []column) (remarks []string) {
	var totals, plainKeys []string
	for _, c := range header {
		for _, f := range c.fields {
			totalTitle, likeTotal := bonusesLikeTotals[f.meaning()]
			switch {
			case f.total != "":
				totals = append(totals, f.title)
				if f.plainKey != "" {
					plainKeys = append(plainKeys, strconv.Quote(f.plainKey))
				}
			case f.rival != nil:
				remarks = append(remarks, fmt.Sprintf("The column %s was taken as the %s's. If it is the %s's, name it \"%[3]s %[1]s\".", f.title, f.path[0], f.rival[0]))
			case likeTotal && !strings.EqualFold(f.title, f.meaning()):
				remarks = append(remarks, fmt.Sprintf("The column %s was taken as an extra, on top of what the rules add. If it is the total, name it %q.", f.title, totalTitle))
			}
		}
	}
	if totals == nil {
		return remarks
	}
	remark := fmt.Sprintf("Taken as totals, with every modifier in them: %s.", spelling.List(totals, "and"))
	if plainKeys != nil {
		remark += fmt.Sprintf(" For a figure that the rules add to, name its column %s.", spelling.List(plainKeys, "or"))
	}
	return slices.Insert(remarks, 0, remark)
}
