package spreadsheet

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/statblock/block"
)

// maxTitle is the most characters in a title that can mean something.
const maxTitle = 100

// A column says what its cells hold. "AT/PA" has two fields, and one that is not understood none.
type column struct {
	title  string
	fields []field
}

// A field is a key of the sheet, something printed, or a total that passes through a key.
type field struct {
	title   string
	path    []string
	rival   []string // another key that fits the title
	printed *Printed
}

var nameTitles = []string{"fighter", "character", "character name", "hero", "Held", "Kämpfer", "NPC", "PC", "monster"}

func (t *Table) readColumn(title string) column {
	c := column{title: strings.TrimSpace(title)}
	if len(title) > maxTitle {
		return c
	}
	if f, found := t.printedField(c.title); found { // the brackets count in "DV (Dodge)"
		c.fields = []field{f}
		return c
	}
	title = block.WithoutBrackets(c.title)
	if spelling.Find(title, nameTitles) >= 0 {
		title = "name"
	}
	for part := range strings.SplitSeq(title, "/") {
		part = strings.TrimSpace(part)
		f, found := t.printedField(part)
		if !found {
			f, found = keyField(t.system.Fighter, part)
		}
		if !found {
			return column{title: c.title}
		}
		c.fields = append(c.fields, f)
	}
	return c
}

func (t *Table) printedField(title string) (f field, found bool) {
	f = field{title: title, printed: t.printed[titleKey(title)]}
	if f.printed == nil {
		return field{}, false
	}
	if f.printed.WeaponKey != "" {
		f.path = []string{"weapon", f.printed.WeaponKey}
	}
	return f, true
}

// keyField finds the key that a title spells: the fighter's own, one such as "shield parry", or an item's alone.
func keyField(fighter *schema.Key, title string) (f field, found bool) {
	if !spelling.HasLetters(title) {
		return field{}, false
	}
	if k := fighter.Child(title); k != nil {
		return field{title: title, path: []string{k.Name}}, true
	}
	for i, r := range title {
		if !strings.ContainsRune(" ._-:", r) {
			continue
		}
		outer := fighter.Child(title[:i])
		if inner := innerKey(outer, title[i:]); inner != nil {
			return field{title: title, path: []string{outer.Name, inner.Name}}, true
		}
	}
	for _, name := range []string{"weapon", "armor", "shield", "tactics"} {
		switch inner := innerKey(fighter.Child(name), title); {
		case inner == nil:
		case f.path == nil:
			f = field{title: title, path: []string{name, inner.Name}}
		case f.rival == nil:
			f.rival = []string{name, inner.Name}
		}
	}
	return f, f.path != nil
}

func innerKey(outer *schema.Key, name string) *schema.Key {
	if outer == nil {
		return nil
	}
	return outer.Child(name)
}

// meaning is the same for two fields that would hold the same figure.
func (f field) meaning() string {
	if f.path == nil {
		return f.printed.Name
	}
	return strings.Join(f.path, ".")
}

func (f field) isText() bool { return f.printed != nil && f.printed.IsText }

// bonusesLikeTotals are keys whose names character sheets also use for a total.
var bonusesLikeTotals = map[string]string{"attack_bonus": "Attack", "damage_bonus": "Damage"}

// doubt says how a key's title was taken, if it could mean something else.
func (f field) doubt() string {
	totalTitle, isLikeTotal := bonusesLikeTotals[f.meaning()]
	switch {
	case f.rival != nil:
		return fmt.Sprintf(`The column %s was taken as the %s's. If it is the %s's, name it "%[3]s %[1]s".`,
			f.title, f.path[0], f.rival[0])
	case isLikeTotal && !strings.EqualFold(f.title, f.meaning()):
		return fmt.Sprintf("The column %s was taken as an extra, on top of what the rules add. "+
			"If it is the total, name it %q.", f.title, totalTitle)
	}
	return ""
}

// remarksOn says which titles were taken as totals, and how the doubtful ones were taken.
func remarksOn(header []column) []string {
	var remarks, totals, plainKeys []string
	for _, c := range header {
		for _, f := range c.fields {
			if f.doubt() != "" {
				remarks = append(remarks, f.doubt())
			}
			if f.printed != nil && f.printed.PlainKey != "" {
				totals = append(totals, f.title)
				plainKeys = append(plainKeys, strconv.Quote(f.printed.PlainKey))
			}
		}
	}
	if totals == nil {
		return remarks
	}
	return slices.Insert(remarks, 0, fmt.Sprintf(
		"Taken as totals, with every modifier in them: %s. For a figure that the rules add to, name its column %s.",
		spelling.List(totals, "and"), spelling.List(plainKeys, "or")))
}
