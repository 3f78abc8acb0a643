package search

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/riposte/dice"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/spelling"
)

// maxRows limits a comparison, and the values of any axis.
const maxRows = 10_000

func tooManyRows(at fault.Place) error {
	return fault.At(at, "more than the limit of %d rows; vary over fewer values, or in larger steps, as in 10..600:10",
		maxRows)
}

var (
	span = regexp.MustCompile(`^([-+]?\d+) *\.\. *([-+]?\d+)(?: *: *(\d+))?$`)
	// otherSpan is a range as people write it elsewhere.
	otherSpan = regexp.MustCompile(`^(\d+) *(?:-|to|bis|:|\.\.\.) *(\d+)( *: *\d+)?$`)
	// numberedName is a name such as "level 3".
	numberedName = regexp.MustCompile(`^(\D*)(\d+)(\D*)$`)
)

// readValues reads a,b,c and 10..60:5.
func readValues(at fault.Place, list string) ([]string, error) {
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
			return nil, fault.At(at, "the step must be at least 1")
		}
		count := max(to-from, from-to)/step + 1
		if cmp.Or(errFrom, errTo, errStep) != nil || int64(len(values))+count > maxRows {
			return nil, tooManyRows(at)
		}
		for i := range count {
			values = append(values, strconv.FormatInt(from+i*step*int64(cmp.Compare(to, from)), 10))
		}
	}
	if len(values) > maxRows {
		return nil, tooManyRows(at)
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
			if part := strings.TrimSpace(list[start:i]); part != "" {
				parts = append(parts, part)
			}
			start = i + 1
		}
	}
	return parts
}

// sizes returns a number for each value, or nil if one has none.
// Numbers have one, dice their mean, and so have names that differ only in a number, such as "level 3".
func sizes(values []string) []float64 {
	number := func(value string) (float64, bool) {
		n, err := spelling.Number(value)
		return n, err == nil
	}
	middle := func(value string) (float64, bool) {
		e, err := dice.Parse(value)
		if err != nil {
			return 0, false
		}
		return float64(e.Min()+e.Max()) / 2, true
	}
	inName := func(value string) (float64, bool) {
		first, this := numberedName.FindStringSubmatch(values[0]), numberedName.FindStringSubmatch(value)
		if first == nil || this == nil || first[1] != this[1] || first[3] != this[3] {
			return 0, false
		}
		return number(this[2])
	}
	for _, measure := range []func(string) (float64, bool){number, middle, inName} {
		var all []float64
		for _, value := range values {
			if size, has := measure(value); has {
				all = append(all, size)
			}
		}
		if len(all) == len(values) {
			return all
		}
	}
	return nil
}

// inOrder reports whether values rise or fall all the way.
func inOrder(values []string) bool {
	all := sizes(values)
	falling := func(a, b float64) int { return cmp.Compare(b, a) }
	return all != nil && (slices.IsSorted(all) || slices.IsSortedFunc(all, falling))
}
