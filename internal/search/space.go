package search

import (
	"cmp"
	"slices"
	"strings"

	"example.com/riposte/internal/english"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/spelling"
)

// A space is all the sheets that some axes make of one. compare, best and balance each search one.
type space struct {
	sheet.Run
	applied *sheet.Sheet // with the variant and the changes of the option "set", but no axis
	axes    []*axis      // that of the foes is the last
	notes   english.Notes
}

// A point is one sheet of a space: an index into the settings of each axis. An axis at asWritten is not applied.
type point []int

const asWritten = -1

func newSpace(s, against *sheet.Sheet, vary []string) (*space, error) {
	sp := &space{Run: s.Run(), applied: s}
	for _, text := range vary {
		a, err := readAxis(s, text)
		if err != nil {
			return nil, err
		}
		if err := sp.add(a); err != nil {
			return nil, err
		}
	}
	if against != nil {
		if err := sp.addFoes(against); err != nil {
			return nil, err
		}
	}
	for i, a := range sp.axes {
		if a.takesAll {
			if err := sp.dropIncomplete(i); err != nil {
				return nil, err
			}
		}
	}
	return sp, nil
}

func (sp *space) add(a *axis) error {
	for _, other := range sp.axes {
		bothVariants := a.kind == ofVariants && other.kind == ofVariants
		isTaken := func(c sheet.Change) bool { return other.overlaps(sp.applied, c) }
		if bothVariants || a.kind != ofVariants && slices.ContainsFunc(a.settings[0].changes, isTaken) {
			return fault.New("%s names %s twice; give all its values in one list", varyOption, other.name)
		}
	}
	if a.kind == ofVariants && sp.Variant != nil {
		sp.Variant = nil
		sp.notes.Add("The axis of variants takes the place of the chosen variant.")
	}
	for _, set := range sp.Sets {
		if a.kind == ofItems && a.overlaps(sp.applied, set) && sp.applied.Replaces(a.target, set) {
			sp.notes.Add("%s is set after it is varied, so the values make no difference.",
				spelling.Capital(english.Quantity(a.name)))
		}
	}
	sp.axes = append(sp.axes, a)
	return nil
}

// addFoes adds the axis of foes, and drops the changes to the fighter whose place they take.
func (sp *space) addFoes(against *sheet.Sheet) error {
	foes, err := foesAxis(sp.applied, against)
	if err != nil {
		return err
	}
	second, dropped := sp.Written.Second(), false
	withoutSecond := func(changes []sheet.Change) []sheet.Change {
		kept := slices.DeleteFunc(slices.Clone(changes), func(c sheet.Change) bool {
			target, err := sp.Written.Locate(c.Path)
			return err == nil && target.Section == second
		})
		dropped = dropped || len(kept) < len(changes)
		return kept
	}
	for _, a := range sp.axes {
		if slices.ContainsFunc(a.targets, func(t sheet.Target) bool { return t.Section == second }) {
			return fault.New("%s changes %s", varyOption, replacedByFoes(second))
		}
		for i := 0; i < len(a.settings) && a.kind == ofVariants; i++ {
			a.settings[i].changes = withoutSecond(a.settings[i].changes)
		}
	}
	sp.Variant, sp.Sets = withoutSecond(sp.Variant), withoutSecond(sp.Sets)
	if dropped {
		sp.notes.Add("The changes to %s do not count, as each foe takes that place.", second)
	}
	sp.axes = append(sp.axes, foes)
	return nil
}

// replacedByFoes names the second fighter, in the refusal of a search that needs them and has foes for their place.
func replacedByFoes(name string) fault.Phrase {
	return fault.Say("%s, whose place %s gives to each foe; put %[1]s first on the sheet", name, againstOption)
}

// dropIncomplete drops the values of a whole catalog that the sheet lacks a figure for, such as a skill.
func (sp *space) dropIncomplete(axis int) error {
	a := sp.axes[axis]
	var kept []setting
	var omitted []string
	var first error
	for i, s := range a.settings {
		changed, err := sp.sheet(sp.alone(axis, i))
		if err == nil {
			err = changed.Misspelled()
		}
		if err == nil {
			kept = append(kept, s)
		} else {
			first = cmp.Or(first, err)
			omitted = append(omitted, s.label)
		}
	}
	if len(kept) < 2 && first != nil { // nothing is left to compare
		return first
	}
	if omitted != nil {
		sp.notes.Add("Left out of %s: %s. The first: %s.",
			english.Quantity(a.name), english.SomeOf(omitted), english.Reason(first))
	}
	a.settings = kept
	return nil
}

// alone returns the point at which only one axis is applied.
func (sp *space) alone(axis, index int) point {
	p := slices.Repeat(point{asWritten}, len(sp.axes))
	p[axis] = index
	return p
}

// count returns how many points some axes have, or more than limit.
func count(axes []*axis, limit int) int {
	n := 1
	for _, a := range axes {
		n = min(n*len(a.settings), limit+1)
	}
	return n
}

// points returns each combination of some axes, the last moving fastest.
func points(axes []*axis) []point {
	all := []point{{}}
	for _, a := range axes {
		var longer []point
		for _, p := range all {
			for i := range a.settings {
				longer = append(longer, append(slices.Clone(p), i))
			}
		}
		all = longer
	}
	return all
}

func (sp *space) labels(p point) []string {
	labels := make([]string, len(p))
	for i, index := range p {
		labels[i] = sp.axes[i].settings[index].label
	}
	return labels
}

func (sp *space) names() []string {
	names := []string{}
	for _, a := range sp.axes {
		names = append(names, a.name)
	}
	return names
}

// sheet returns the sheet at a point. The foe comes in first, so that a change to every fighter reaches them too.
// Then come the variant, the axes of items and of variants, the changes of "set", and the other axes.
func (sp *space) sheet(p point, last ...sheet.Change) (*sheet.Sheet, error) {
	s := sp.Written
	var early, late []sheet.Change
	for i, index := range p {
		if index == asWritten {
			continue
		}
		switch chosen := sp.axes[i].settings[index]; sp.axes[i].kind {
		case ofFoes:
			s = s.Against(chosen.foe)
		case ofFigures:
			late = append(late, chosen.changes...)
		default:
			early = append(early, chosen.changes...)
		}
	}
	return s.With(slices.Concat(sp.Variant, early, sp.Sets, late, last)...)
}

// legalSheet returns the sheet at a point that is known to be legal.
func (sp *space) legalSheet(p point) (*sheet.Checked, error) {
	s, err := sp.sheet(p)
	if err != nil {
		return nil, err
	}
	return s.Check()
}

// trySheet returns the sheet at a point, once ready has accepted it too.
// A mistake is what the user must mend. A refusal only says that the rules do not allow this combination.
func (sp *space) trySheet(p point, ready func(*sheet.Checked) error) (c *sheet.Checked, refusal, mistake error) {
	s, err := sp.sheet(p)
	if err != nil {
		return nil, nil, err
	}
	c, err = s.Check()
	if err != nil {
		return nil, err, s.Misspelled()
	}
	err = ready(c)
	if err != nil && !fault.Is(err) {
		return nil, nil, err
	}
	return c, err, nil
}

// variedSide returns the side to which all the varied fighters belong, or "".
func (sp *space) variedSide(c *sheet.Checked) string {
	var sides []string
	for _, a := range sp.axes {
		for who, name := range c.Names() {
			if a.singlesOut(name) {
				sides = append(sides, c.Fighters[who].Get("side").String())
			}
		}
	}
	if len(slices.CompactFunc(slices.Clone(sides), strings.EqualFold)) != 1 {
		return ""
	}
	return sides[0]
}

// singlesOut reports whether an axis names a fighter, their group or their side.
func (a *axis) singlesOut(name string) bool {
	isOfCount := a.key != nil && a.key.Name == "count" // which numbers the fighters anew
	return slices.ContainsFunc(a.targets, func(t sheet.Target) bool {
		return isOfCount && strings.HasPrefix(name, t.Section+" ") || t.Section != "*" && t.Covers(name)
	})
}
