package d20

import (
	"cmp"
	"slices"
	"strings"

	rules "example.com/riposte/internal/rules/d20"
	"example.com/riposte/internal/statblock/block"
	"example.com/riposte/internal/statblock/draft"
)

// A description is all that a block says of one ability.
type description struct {
	brief string // what stands beside its name, in a list or in an attack
	prose string // its paragraph
	claim block.Claim
}

// text has the surest figures first.
func (a description) text() string { return a.brief + "; " + a.prose }

// descriptionOf gathers what is said of the ability that has one of some names.
func (r abilityReader) descriptionOf(names *block.Regexp) description {
	var briefs []string
	for _, a := range r.arsenal.printed() {
		for _, rider := range a.riders {
			if names.MatchString(rider.name) {
				briefs = append(briefs, rider.figures)
			}
		}
	}
	for _, item := range r.all.items {
		if names.MatchString(block.WithoutBrackets(item)) {
			briefs = append(briefs, item)
		}
	}
	p := r.all.paragraphOn(names)
	briefs = append(briefs, r.all.adjustment(p.Name), r.all.partForThisCreature(r.Draft, p.Text))
	_, prose, _ := strings.Cut(strings.ToLower(p.Text), p.Name)
	return description{strings.ToLower(strings.Join(briefs, "; ")), prose, p.Claim}
}

// paragraphOn returns the surest paragraph with one of some names, or an empty one.
func (all *Abilities) paragraphOn(names *block.Regexp) block.Paragraph {
	for _, p := range all.paragraphs {
		if slices.ContainsFunc(strings.Split(p.Name, "/"), names.MatchString) { // as in "Swallow Whole/Paralysis"
			all.use(p)
			return p
		}
	}
	return block.Paragraph{}
}

// adjustedDC is in a creature's own part of an entry: "The save DC for its poison (DC 21) is adjusted".
var adjustedDC = block.Pattern(`([^().]*)\((DC \d+)\)`)

func (all *Abilities) adjustment(name string) string {
	for _, p := range all.paragraphs {
		if name == "" || p.Name != "" || p.Claim != block.Own {
			continue
		}
		for _, m := range adjustedDC.FindAllStringSubmatch(p.Text, -1) {
			if strings.Contains(strings.ToLower(m[1]), name) {
				return m[2]
			}
		}
	}
	return ""
}

var (
	// tableRow gives a save's DC, and perhaps the damage, for a size or an age: "Large 13 1d6 Str".
	tableRow  = block.Pattern(`\b(\pL+)(?:-size)? (\d\d?)\b( ` + abilityPoints + `)?`)
	tableHead = block.Pattern(`\b(?:size|age|type)\b[\pL ]{0,20}\bDC\b`)
	clauseEnd = block.Pattern(`[,;.()]| (?:or|and) `)
)

// partForThisCreature returns what a paragraph for several creatures says of this one, in a table or in a clause.
func (all *Abilities) partForThisCreature(d *draft.Draft, text string) string {
	isMine := func(word string) bool { return slices.Contains(all.distinctWords, word) }
	if head := tableHead.FindStringIndex(text); head != nil {
		for _, row := range tableRow.FindAllStringSubmatch(text[head[1]:], -1) {
			if word := strings.ToLower(row[1]); isMine(word) || word == cmp.Or(d.Get("size").String(), "medium") {
				return "DC " + row[2] + "," + row[3]
			}
		}
	}
	for _, clause := range clauseEnd.Split(text, -1) {
		if saveDC.MatchString(clause) && slices.ContainsFunc(block.Words(clause), isMine) {
			return clause
		}
	}
	return ""
}

var (
	saveDC      = block.Pattern(`\bDC(?: is| of)?:? ?(\d+)\b`)
	basedOn     = block.Pattern(`\b(str|dex|con|int|wis|cha)\w*- ?based\b`)
	racialBonus = block.Pattern(`\bincludes an? ([+-]\d+) racial`)
)

// dc returns the DC of the save against an ability, or 0 if it cannot be told.
func (r abilityReader) dc(name string, said description) int {
	if m := saveDC.FindStringSubmatch(said.brief); m != nil {
		return block.Integer(m[1])
	}
	printed := 0
	if m := saveDC.FindStringSubmatch(said.prose); m != nil && !tableHead.MatchString(said.prose) {
		printed = block.Integer(m[1])
	}
	if printed > 0 && said.claim != block.SharedAsLater {
		return printed
	}
	if worked := r.workOutDC(name, said); worked > 0 {
		if worked != printed {
			r.Note("Worked out DC %d for %s, from its own hit dice and scores.", worked, name)
		}
		return worked
	}
	if printed > 0 {
		r.Note("Assumed that DC %d for %s, which the entry prints once, holds for this creature too.", printed, name)
	}
	return printed
}

// workOutDC is for prose that says "The save DC is Constitution-based". It returns 0 for any other.
func (r abilityReader) workOutDC(name string, said description) int {
	m := basedOn.FindStringSubmatch(said.prose)
	if m == nil || r.all.scores[m[1]] == 0 {
		return 0
	}
	dc := 10 + r.Get("level").Int()/2 + rules.Modifier(r.all.scores[m[1]])
	if racial := racialBonus.FindStringSubmatch(said.prose); racial != nil {
		dc += block.Integer(racial[1])
	}
	if r.all.Has("ability focus (" + name) {
		dc += 2
	}
	return dc
}

// lacksFigures leaves an ability out, and says what would let it be played.
func (r abilityReader) lacksFigures(name string, said description, example string) {
	r.LeaveOut(name)
	if said.prose != "" {
		r.Note(`A figure of %s was not found in its paragraph. To play it, list it as in "%[1]s (%s)".`, name, example)
		return
	}
	r.Note(`To play %s, paste its paragraph too, or give its figures as in "%s (%s)".`, name, name, example)
}

// unplayable leaves out an ability whose figures are printed, but are not such as the library's trait takes.
func (r abilityReader) unplayable(name, why string) {
	r.LeaveOut(name)
	r.Note("Left out %s, as %s.", name, why)
}
