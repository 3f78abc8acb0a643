package study

import (
	"cmp"
	"slices"
	"strings"

	"example.com/riposte/internal/english"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/roster"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/tree"
	"example.com/riposte/report"
)

// The two sets of rules, as indexes.
const (
	base = iota
	ruled
)

// maxCast limits a cast of one's own, as its pairs grow by the square.
const maxCast = 24

// bookOption is the option by which a system that is a house rule plays its parent game.
const bookOption = "book"

var errCounted = fault.New("each of a cast fights alone, so a study cannot change a count; leave that out")

// A setup is who is to fight whom, and under which rules.
type setup struct {
	sheets  [2]*sheet.Sheet // each with the whole cast as its fighters
	cast    []roster.Entry
	pairs   []pair
	subject report.Subject
	notes   english.Notes
}

// A pair is two indexes into the cast.
type pair [2]int

func newSetup(s, cast *sheet.Sheet, o Options) (*setup, error) {
	p := new(setup)
	if err := p.placeCast(s, cast); err != nil {
		return nil, err
	}
	checked, err := p.sheets[ruled].Check()
	if err != nil {
		return nil, err
	}
	if len(checked.Fighters) != len(p.cast) {
		return nil, errCounted
	}
	for i, name := range checked.Names() {
		p.cast[i].Name = name
	}
	if err := p.chooseBase(o.Versus); err != nil {
		return nil, err
	}
	return p, p.pairUp(checked, o.Between)
}

// placeCast puts the cast on the sheet, in the place of its own fighters. A change to every fighter reaches them too,
// and so does any other if the sheet is its own cast.
func (p *setup) placeCast(s, cast *sheet.Sheet) (err error) {
	p.cast = roster.Archetypes(s.System.Name)
	if cast != nil {
		if p.cast, err = readCast(s, cast); err != nil {
			return err
		}
		if own := cast.OwnRules(); len(own.Items) > 0 && own.JSON() != s.OwnRules().JSON() {
			p.notes.Add("Ignored: the options and house rules of the cast's file. Those of the sheet are studied.")
		}
	}
	if len(p.cast) == 0 {
		return fault.New("%s has no built-in cast; give your own with %s", s.System.Name, castOption)
	}
	var fighters []*tree.Node
	for _, member := range p.cast {
		fighters = append(fighters, member.Fighter)
	}
	isOwnCast := cast != nil && cast.File() == s.File() && cast.File() != ""
	if s.HasFight() && !isOwnCast {
		p.notes.Add("Ignored: the sheet's own fighters, and any map. A study tries its rules on a cast.")
	}
	run := s.Run()
	toCast := slices.DeleteFunc(slices.Concat(run.Variant, run.Sets), func(c sheet.Change) bool {
		target, _ := s.Locate(c.Path)
		return target.Section != "*" && (!isOwnCast || s.Covered(target) == nil)
	})
	p.sheets[ruled], err = s.WithCast(fighters, cast).With(toCast...)
	return err
}

func readCast(s, cast *sheet.Sheet) (members []roster.Entry, err error) {
	if cast.System != s.System {
		return nil, castOption.Refuse("the cast is for %s, but the sheet is for %s; give a cast for %[2]s",
			cast.System.Name, s.System.Name)
	}
	if cast.Size() > maxCast {
		return nil, castOption.Refuse("%d fighters are more than the limit of %d; "+
			"list fewer under fighters, where include finds them by name", cast.Size(), maxCast)
	}
	fighters, err := cast.Foes()
	if err != nil {
		return nil, err
	}
	if len(fighters) < 2 {
		return nil, castOption.Refuse("a cast needs two fighters or more, and this has one; add another")
	}
	for _, f := range fighters {
		members = append(members, roster.Entry{Fighter: f})
	}
	return members, nil
}

// chooseBase decides what the sheet's rules are compared with.
func (p *setup) chooseBase(versus []string) (err error) {
	s := p.sheets[ruled]
	if len(versus) == 0 && len(s.OwnRules().Items) > 0 {
		p.sheets[base] = s.WithoutOwnRules()
		p.subject = subjectOf(p.sheets, nil)
		return nil
	}
	if len(versus) == 0 && s.System.Options.Child(bookOption) == nil {
		return fault.New("there is nothing to compare, as the sheet has no options and no house rules; "+
			"add some, or name the other rules with %s", versusOption.With("PATH=VALUE").Plainly(`"versus"`))
	}
	if len(versus) == 0 {
		versus = []string{"options." + bookOption + "=true"}
	}
	var changes []sheet.Change
	var problems fault.List
	for _, text := range versus {
		c, err := s.ReadChange(versusOption.At(text), text)
		problems.Merge(c.At, err)
		changes = append(changes, c)
	}
	if problems.Count() > 0 {
		return problems.Err()
	}
	if p.sheets[base], err = s.With(changes...); err != nil {
		return err
	}
	p.subject = subjectOf(p.sheets, changes)
	return nil
}

// pairUp pairs all within each tier, or else the two who are named.
func (p *setup) pairUp(c *sheet.Checked, between []string) error {
	if len(between) == 0 {
		for a := range p.cast {
			for b := a + 1; b < len(p.cast); b++ {
				if p.cast[a].Tier == p.cast[b].Tier {
					p.pairs = append(p.pairs, pair{a, b})
				}
			}
		}
		return nil
	}
	if len(between) == 1 {
		between = strings.Split(between[0], ",")
	}
	if len(between) != 2 {
		return betweenOption.Refuse("it takes two names, as in %s,%s", p.cast[0].Name, p.cast[1].Name)
	}
	a, errA := c.Named(betweenOption, between[0])
	b, errB := c.Named(betweenOption, between[1])
	if err := cmp.Or(errA, errB); err != nil {
		return err
	}
	if a == b {
		return betweenOption.Refuse("%s is named twice; name a foe", p.cast[a].Name)
	}
	p.pairs = []pair{{a, b}}
	return nil
}
