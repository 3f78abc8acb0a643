package search

import (
	"cmp"
	"slices"
	"strings"

	"example.com/riposte/internal/english"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
	"example.com/riposte/report"
)

// An axis is one way in which a sheet is varied.
type axis struct {
	name     string // its path, with += or -= if it has either
	settings []setting
	kind     axisKind
	at       fault.Place

	// An axis over a path has these. One over linked paths has the target and the key of the first.
	targets  []sheet.Target
	target   sheet.Target
	key      *schema.Key // nil if the path is wrong, which is reported when it is applied
	operator sheet.Operator
	takesAll bool // no values were given
}

// The kinds of axes, which say when each applies.
type axisKind uint8

const (
	ofFigures  axisKind = iota // after the changes of the option "set"
	ofItems                    // before those, so that they can change each item
	ofVariants                 // the same, in the place of the chosen variant
	ofFoes                     // before all else
)

// A setting is one value of an axis.
type setting struct {
	label   string
	changes []sheet.Change
	foe     *tree.Node
	isPoint bool // it is one more point in a figure
}

func (a *axis) labels() []string {
	labels := make([]string, len(a.settings))
	for i, s := range a.settings {
		labels[i] = s.label
	}
	return labels
}

// readAxis reads PATH=a,b,c or PATH=10..60:5. A path alone takes all its values, and "variant" the sheet's variants.
// PATH&PATH gives each value to both.
func readAxis(s *sheet.Sheet, text string) (*axis, error) {
	path, operator, list, _ := s.Split(text)
	paths := s.Linked(path)
	a := &axis{name: strings.Join(paths, "&"), operator: operator, at: varyOption.At(text)}
	if operator != sheet.Assign {
		a.name += operator.String()
	}
	values, err := readValues(a.at, list)
	if err != nil {
		return nil, err
	}
	if spelling.Same(path, "variant") || spelling.Same(path, "variants") {
		return a, a.readVariants(s, values)
	}
	if err := a.locate(s, paths, list); err != nil {
		return nil, err
	}
	if values == nil {
		if values, err = a.allValues(s, paths[0]); err != nil {
			return nil, err
		}
	}
	for _, value := range values {
		if err := a.addValue(s, paths, value); err != nil {
			return nil, err
		}
	}
	return a, nil
}

// locate finds what the axis's paths point at, and checks its list of values for each.
func (a *axis) locate(s *sheet.Sheet, paths []string, list string) error {
	if _, next, _ := strings.Cut(list, "&"); strings.Contains(next, "=") && !strings.ContainsAny(list, "[{") {
		return fault.At(a.at, "linked paths share one list of values; write it once, as in A.hp&B.hp=20,30")
	}
	for _, path := range paths {
		target, err := s.Locate(path)
		if err != nil {
			return placed(a.at, err)
		}
		if a.overlaps(s, sheet.Change{Path: path}) {
			return fault.At(a.at, "%s is linked to itself; name it once", path)
		}
		a.targets = append(a.targets, target)
		a.target, a.key = a.targets[0], s.Key(a.targets[0])
		for _, part := range splitList(list) {
			if err := a.checkValue(s, path, part); err != nil {
				return err
			}
		}
	}
	return nil
}

// allValues returns those of a path that was given none.
func (a *axis) allValues(s *sheet.Sheet, path string) (values []string, err error) {
	if a.operator == sheet.Take {
		values = s.Held(a.target)
	} else {
		values, a.takesAll = s.Choices(a.target), true
	}
	if values != nil {
		return values, nil
	}
	if _, err := s.With(sheet.Change{Path: path, At: a.at}); a.key == nil && err != nil {
		return nil, err
	}
	span := "10..20"
	if len(a.target.Keys) > 0 && spelling.Same(a.target.Keys[0], "tactics") {
		span = "0..5" // a choice starts at 0, and seldom reaches 10
	}
	return nil, fault.At(a.at, "give the values, as in %s%s%s or %[1]s%[2]sa,b,c", path, a.operator, span)
}

func (a *axis) addValue(s *sheet.Sheet, paths []string, value string) error {
	var added setting
	for i, path := range paths {
		c, err := sheet.NewChange(path, a.operator, value, varyOption.At(path+a.operator.String()+value))
		if err != nil {
			return err
		}
		c.Final = true
		if s.Replaces(a.targets[i], c) {
			a.kind = ofItems
		}
		added.label = english.Value(c.Value)
		added.changes = append(added.changes, c)
	}
	a.settings = append(a.settings, added)
	return nil
}

func placed(at fault.Place, err error) error {
	var problems fault.List
	problems.Merge(at, err)
	return problems.Err()
}

// checkValue refuses a value, or a range, that would be read otherwise than it was meant.
func (a *axis) checkValue(s *sheet.Sheet, path, part string) error {
	isNumber := a.key != nil && (a.key.Type == schema.Integer || a.key.Type == schema.Decimal)
	if m := otherSpan.FindStringSubmatch(spelling.Plain(part)); m != nil && isNumber {
		return fault.At(a.at, "%q is no number; write a range with two dots, as in %s..%s%s", part, m[1], m[2], m[3])
	}
	return s.RefuseSign(sheet.Change{Path: path, Operator: a.operator, Text: part, At: a.at})
}

func (a *axis) readVariants(s *sheet.Sheet, names []string) error {
	a.kind = ofVariants
	if names == nil {
		names = s.Variants()
	}
	if names == nil {
		return fault.At(a.at, "the sheet has no variants; add some, as in variants: {veterans: {Knight.at: 15}}")
	}
	for _, name := range names {
		changes, err := s.Variant(name)
		if err != nil {
			return placed(a.at, err)
		}
		a.settings = append(a.settings, setting{label: name, changes: changes})
	}
	return nil
}

func foesAxis(s, against *sheet.Sheet) (*axis, error) {
	if against.System != s.System {
		return nil, againstOption.Refuse("the foes are for %s, but the sheet is for %s",
			against.System.Name, s.System.Name)
	}
	foes, err := against.Foes()
	a := &axis{name: report.Against, kind: ofFoes}
	for _, foe := range foes {
		a.settings = append(a.settings, setting{label: foe.Get("name").String(), foe: foe})
	}
	return a, err
}

// overlaps reports whether a change sets the very path that the axis does, or one of them.
func (a *axis) overlaps(s *sheet.Sheet, c sheet.Change) bool {
	target, err := s.Locate(c.Path)
	if err != nil || a.operator != sheet.Assign || c.Operator != sheet.Assign {
		return false
	}
	path := func(t sheet.Target) string {
		_, canonical := s.Value(cmp.Or(slices.Concat(s.Covered(t), []string{t.Section})...), t.Keys)
		return canonical
	}
	return slices.ContainsFunc(a.targets, func(own sheet.Target) bool {
		return own.Section == target.Section && path(target) != "" && spelling.Same(path(target), path(own))
	})
}

// changes reports whether any of the axis's values changes a fighter.
func (a *axis) changes(s *sheet.Sheet, fighter string) bool {
	reaches := func(c sheet.Change) bool {
		target, err := s.Locate(c.Path)
		return err == nil && target.Covers(fighter)
	}
	return slices.ContainsFunc(a.settings, func(v setting) bool { return slices.ContainsFunc(v.changes, reaches) })
}
