package combat

import (
	"fmt"
	"strings"

	"example.com/riposte/dice"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/spelling"
)

// TableDice are the dice that people rolled. They keep their first error, and from
// then on give ones, so that a rule needs no error handling.
type TableDice struct {
	given []string
	used  int
	ask   Ask
	err   error

	isPartial bool // the generator rolls those that come after the list
}

// rollIt stands among table dice for one that the generator is to roll.
const rollIt = "roll"

// Ask returns what a person typed for a prompt.
type Ask func(prompt string) (string, error)

// NewTableDice reads a list such as "14,3,=11", and then asks, if ask is not nil.
func NewTableDice(list string, ask Ask) *TableDice {
	return &TableDice{given: splitDice(list), ask: ask}
}

// FirstDice reads a list of which any may be left over, and after which the generator rolls.
func FirstDice(list string) *TableDice { return &TableDice{given: splitDice(list), isPartial: true} }

// Err returns the first error so far.
func (t *TableDice) Err() error {
	if t == nil {
		return nil
	}
	return t.err
}

// Unused returns the dice that have yet to be used, as a list.
func (t *TableDice) Unused() string {
	if t == nil {
		return ""
	}
	return strings.Join(t.given[t.used:], ",")
}

func splitDice(list string) []string {
	list = strings.ReplaceAll(spelling.Plain(list), "= ", "=")
	return strings.FieldsFunc(list, func(r rune) bool { return r == ',' || r == ';' || r == ' ' })
}

// Close returns the first error, or one for dice that were left over.
func (t *TableDice) Close() error {
	if t.err == nil && t.used < len(t.given) && !t.isPartial {
		return fault.New("too many dice: it took %d, and %s is left over; remove it", t.used, t.Unused())
	}
	return t.err
}

// read returns the next die that accept takes. A wrong answer to a prompt is asked for again.
func (t *TableDice) read(prompt string, accept func(token string) error) {
	for complaint := ""; t.err == nil; {
		asked := t.used == len(t.given)
		switch {
		case asked && t.isPartial:
			t.given = append(t.given, rollIt)
		case asked && t.ask == nil:
			t.err = fault.WantDie(t.used+1, prompt)
		case asked:
			answer, err := t.ask(complaint + prompt)
			if err != nil {
				t.err = fault.New("no answer for the %s (%v); nothing was done", prompt, err)
			}
			t.given = append(t.given, splitDice(answer)...)
		}
		if t.used == len(t.given) {
			continue
		}
		err := accept(t.given[t.used])
		switch {
		case err == nil:
			return
		case asked:
			t.given = t.given[:t.used]
			complaint = err.Error() + "\n"
		default:
			t.err = fault.New("die %d, the %s: %v", t.used+1, prompt, err)
		}
	}
}

// face returns the next die, or 0 if it is left to the generator.
func (t *TableDice) face(what string, sides int) int {
	face := 1
	t.read(fmt.Sprintf("d%d for %s", sides, what), func(token string) error {
		n, err := readFace(strings.TrimPrefix(token, "="), sides)
		if err == nil {
			face = n
			t.used++
		}
		return err
	})
	return face
}

func readFace(token string, sides int) (int, error) {
	switch {
	case token == "00" && sides == 100:
		return 100, nil
	case strings.EqualFold(token, rollIt):
		return 0, nil
	}
	face, err := spelling.Whole(token, 1, sides)
	if err != nil {
		return 0, fmt.Errorf("a d%d has no face %.20s; give 1 to %d", sides, token, sides)
	}
	return face, nil
}

// total reads "=17" in place of the dice of one roll, whose first die has the given sides.
func (t *TableDice) total(what string, e dice.Expr, sides int) (value int, given bool) {
	t.read(fmt.Sprintf("d%d for %s (%s)", sides, what, e), func(token string) error {
		text, isTotal := strings.CutPrefix(token, "=")
		if !isTotal {
			_, err := readFace(token, sides)
			return err
		}
		total, err := spelling.Whole(text, -1e9, 1e9)
		v, possible := e.FromTotal(total)
		if err != nil || !possible {
			return fmt.Errorf("the dice of %s cannot total %.20s; give their sum without the flat part", e, text)
		}
		value, given = v, true
		t.used++
		return nil
	})
	return value, given
}
