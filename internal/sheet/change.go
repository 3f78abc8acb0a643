package sheet

import (
	"slices"
	"strings"

	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
)

// An Operator says what a change does with its value.
type Operator uint8

// The operators are written =, += and -=.
const (
	Assign Operator = iota
	Add
	Take
)

func (op Operator) String() string { return [...]string{"=", "+=", "-="}[op] }

// A Change gives a path such as Knight.shield.bf a value, or adds to it, or takes from it.
type Change struct {
	Path     string
	Operator Operator
	Value    *tree.Node // nil unsets the path
	Text     string     // the value as it was written
	At       fault.Place

	Stow    bool // a weapon that is replaced joins the spares
	Final   bool // an item or trait that it leaves out stays out: later changes inside that are passed over
	Lenient bool // -= takes what is there: a number stops at its least, and a missing entry or trait is no mistake
}

// String returns the change as it would be typed.
func (c Change) String() string { return c.Path + c.Operator.String() + c.Text }

// Split cuts PATH=VALUE at its operator, and reports whether it has one.
// A fighter's name may hold an equals sign, so the first that follows a key is taken.
func (s *Sheet) Split(text string) (path string, op Operator, value string, found bool) {
	before, after, found := strings.Cut(text, "=")
	hasSign := func(e entry) bool {
		return strings.Contains(e.name(), "=") || strings.Contains(e.Get("side").String(), "=")
	}
	if strings.ContainsAny(after, "=.") && slices.ContainsFunc(s.fighters, hasSign) {
		if end := s.nameIndex().endOfName(text); end > len(before) {
			before, after, found = strings.Cut(text[end:], "=")
			before = text[:end] + before
		}
	}
	path, op = cutOperator(before)
	return path, op, strings.TrimSpace(after), found
}

// cutOperator takes the first half of += or -= off the end of a path.
func cutOperator(path string) (string, Operator) {
	runes := []rune(strings.TrimSpace(path))
	if len(runes) == 0 {
		return "", Assign
	}
	shorter := strings.TrimSpace(string(runes[:len(runes)-1]))
	switch spelling.Plain(string(runes[len(runes)-1])) {
	case "+":
		return shorter, Add
	case "-":
		return shorter, Take
	}
	return string(runes), Assign
}

// ReadChange reads PATH=VALUE, PATH+=VALUE or PATH-=VALUE. Its place is usually an option's: see [fault.Option.At].
func (s *Sheet) ReadChange(at fault.Place, text string) (Change, error) {
	c, err := s.readChange(text, at)
	if err != nil {
		return c, err
	}
	return c, s.RefuseSign(c)
}

func (s *Sheet) readChange(text string, at fault.Place) (Change, error) {
	path, op, value, found := s.Split(text)
	if !found || path == "" {
		return Change{At: at}, fault.At(at, "write it as PATH=VALUE, as in Knight.hp=30, or with += or -=")
	}
	return NewChange(path, op, value, at)
}

// NewChange returns a change whose value is written as on the command line.
func NewChange(path string, op Operator, value string, at fault.Place) (Change, error) {
	c := Change{Path: path, Operator: op, Text: value, At: at}
	switch {
	case value == "" || value == "unset" || value == "null":
	case strings.ContainsAny(value[:1], `[{"`):
		n, err := tree.Parse(value, at.File)
		if err != nil {
			return c, err
		}
		c.Value = n.Placed(at)
	default:
		c.Value = tree.NewText(value).Placed(at)
	}
	return c, nil
}

// textOf returns a value as [NewChange] reads it.
func textOf(value *tree.Node) string {
	switch {
	case value.IsEmpty():
		return ""
	case value.IsScalar() && strings.IndexAny(value.Text, `[{"`) != 0:
		return value.Text
	}
	return value.JSON()
}

// RefuseSign refuses a change such as str=+4, which would set Strength to 4.
func (s *Sheet) RefuseSign(c Change) error {
	value := spelling.Plain(c.Text)
	if c.Operator != Assign || len(value) < 2 || !strings.ContainsAny(value[:1], "+-") {
		return nil
	}
	target, err := s.Locate(c.Path)
	key := s.Key(target)
	if err != nil || key == nil || len(target.Keys) != 1 || !key.Score {
		return nil
	}
	sign, amount := value[:1], strings.TrimSpace(value[1:])
	return fault.At(c.At, "%s takes no sign; += adds and -= takes away, as in %s%s=%s, and %[2]s=%[4]s sets it",
		key.Name, c.Path, sign, amount)
}
