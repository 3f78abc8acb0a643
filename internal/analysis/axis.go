package analysis

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/spelling"
)

// MaxRows limits a comparison.
const MaxRows = 10_000

// ofFoes is the name of the axis that --against adds. It is always the last.
const ofFoes = "against"

// An axis is one way in which a comparison varies its sheet.
type axis struct {
	name   string
	values []string
	apply  func(s *sheet.Sheet, i int) (*sheet.Sheet, error)

	target sheet.Target // of an axis over items, whose price and weight are shown
	item   string

	omitted []string // of all the key's values, those that break a rule
}

func tooManyRows(flag string) error {
	return fault.At(fault.Place{File: flag}, "more than the limit of %d rows; vary over fewer values, or in larger steps, as in 10..600:10", MaxRows)
}

// readAxis reads PATH=a,b,c or PATH=10..60:5. A path alone takes all its values, and "variant" the sheet's variants.
func readAxis(s *sheet.Sheet, text string) (*axis, error) {
	flag := "--vary " + text
	path, list, _ := strings.Cut(text, "=")
	a := &axis{name: strings.TrimSpace(path)}
	var err error
	if a.values, err = readValues(flag, list); err != nil {
		return nil, err
	}
	if spelling.Same(a.name, "variant") || spelling.Same(a.name, "variants") {
		if a.values == nil {
			a.values = s.Variants()
		}
		if a.values == nil {
			return nil, fault.At(fault.Place{File: flag}, "the sheet has no variants; add some, as in variants: {veterans: {Knight.at: 15}}")
		}
		a.apply = func(s *sheet.Sheet, i int) (*sheet.Sheet, error) { return s.Variant(a.values[i]) }
		return a, nil
	}

	a.apply = func(s *sheet.Sheet, i int) (*sheet.Sheet, error) {
		c, err := sheet.ParseChange("--vary", a.name+"="+a.values[i])
		if err != nil {
			return nil, err
		}
		return s.With(c)
	}
	a.target, _ = s.Locate(a.name) // a bad path is reported when it is applied
	key := s.Key(a.target)
	if key != nil && key.Type == schema.Item && len(a.target.Keys) == 1 {
		a.item = key.Name
	}
	if a.values == nil {
		return a, a.takeAll(s, key, flag)
	}
	return a, nil
}

// takeAll gives the axis each value of its key that makes a valid sheet.
func (a *axis) takeAll(s *sheet.Sheet, key *schema.Key, flag string) error {
	switch {
	case key == nil:
	case key.Type == schema.Boolean:
		a.values = []string{"false", "true"}
	case key.Type == schema.Item:
		a.values = []string{"none"}
		for _, entry := range s.Catalog()[key.Shelf] {
			a.values = append(a.values, entry.Names[0])
		}
	default:
		a.values = key.Choices
	}
	if a.values == nil {
		return fault.At(fault.Place{File: flag}, "give the values, as in %s=10..20 or %[1]s=a,b,c", a.name)
	}
	var valid []string
	var first error
	for i, value := range a.values {
		if _, err := row(s, []*axis{a}, []int{i}); err == nil {
			valid = append(valid, value)
		} else {
			first, a.omitted = cmp.Or(first, err), append(a.omitted, value)
		}
	}
	a.values = valid
	if len(valid) < 2 { // nothing is left to compare
		return first
	}
	return nil
}

var span = regexp.MustCompile(`^([-+]?\d+) *\.\. *([-+]?\d+)(?: *: *(\d+))?$`)

func readValues(flag, list string) ([]string, error) {
	var values []string
	for _, part := range splitList(list) {
		m := span.FindStringSubmatch(spelling.Plain(part))
		if m == nil {
			values = append(values, part)
			continue
		}
		from, errFrom := strconv.ParseInt(m[1], 10, 32)
		to, errTo := strconv.ParseInt(m[2], 10, 32)
		step, errStep := strconv.ParseInt(cmp.Or(m[3], "1"), 10, 32)
		if step == 0 {
			return nil, fault.At(fault.Place{File: flag}, "the step must be at least 1")
		}
		count := max(to-from, from-to)/step + 1
		if cmp.Or(errFrom, errTo, errStep) != nil || int64(len(values))+count > MaxRows {
			return nil, tooManyRows(flag)
		}
		for i := range count {
			values = append(values, strconv.FormatInt(from+i*step*int64(cmp.Compare(to, from)), 10))
		}
	}
	return values, nil
}

// splitList splits at the commas that are outside brackets.
func splitList(list string) []string {
	var parts []string
	depth, start := 0, 0
	for i, r := range list + "," {
		switch {
		case r == '[' || r == '{':
			depth++
		case r == ']' || r == '}':
			depth--
		case r == ',' && (depth <= 0 || i == len(list)):
			parts, start = append(parts, strings.TrimSpace(list[start:i])), i+1
		}
	}
	if parts = slices.DeleteFunc(parts, func(part string) bool { return part == "" }); len(parts) == 0 {
		return nil
	}
	return parts
}

func foesAxis(against *sheet.Sheet) (*axis, error) {
	foes, err := against.Foes()
	a := &axis{name: ofFoes}
	for _, foe := range foes {
		a.values = append(a.values, foe.Get("name").String())
	}
	a.apply = func(s *sheet.Sheet, i int) (*sheet.Sheet, error) { return s.Against(foes[i]), nil }
	return a, err
}

// row returns the sheet with one value of each axis. A foe comes in first, so that a change to every fighter reaches them too.
func row(s *sheet.Sheet, axes []*axis, picks []int) (*sheet.Checked, error) {
	order := []int{0, 1}[:len(axes)]
	if axes[len(axes)-1].name == ofFoes {
		slices.Reverse(order)
	}
	for _, i := range order {
		var err error
		if s, err = axes[i].apply(s, picks[i]); err != nil {
			return nil, err
		}
	}
	return s.Check()
}
