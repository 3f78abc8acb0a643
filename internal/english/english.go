// Package english puts answers into sentences: their summaries, and the notes on how far to trust them.
// It reads the results in package report, and decides nothing. Its words are the same for every front end,
// so they name no flag and no command.
package english

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/report"
)

// Notes are those of one answer.
type Notes []string

// Add appends a note, formatted as by [fmt.Sprintf].
func (n *Notes) Add(format string, args ...any) { *n = append(*n, fmt.Sprintf(format, args...)) }

// MergedNotes gathers the notes of many answers, and gives each once.
type MergedNotes struct {
	answers int
	notes   []string
	labels  map[string][]string // of the answers that have each note
}

// Add takes the notes of one answer, and what to call that answer.
func (m *MergedNotes) Add(label string, notes []string) {
	if m.labels == nil {
		m.labels = map[string][]string{}
	}
	m.answers++
	for _, note := range notes {
		if m.labels[note] == nil {
			m.notes = append(m.notes, note)
		}
		m.labels[note] = append(m.labels[note], label)
	}
}

// After returns some notes, then those that every answer has, and a few of the others with whose they are.
func (m *MergedNotes) After(first ...[]string) []string {
	const shown = 4
	common, others := append([]string{}, slices.Concat(first...)...), []string{}
	for _, note := range m.notes {
		switch labels := m.labels[note]; {
		case note == "":
		case len(labels) >= m.answers:
			common = append(common, note)
		case len(labels) == 1:
			others = append(others, fmt.Sprintf("With %s: %s", labels[0], note))
		default:
			others = append(others, fmt.Sprintf("With %s, and %d more: %s", labels[0], len(labels)-1, note))
		}
	}
	if len(others) > shown {
		others = append(others[:shown], fmt.Sprintf("Single rows have %d more notes.", len(others)-shown))
	}
	return append(common, others...)
}

// mixedMethods is said wherever a simulated fight is ranked against a solved one.
const mixedMethods = "Some figures are exact, with the best play. The others (~) are simulated, on tactics that may " +
	"fall short of it, which their margin of error leaves out. " +
	"A difference between the two kinds may come from that alone."

// Reason returns the cause that a refusal gives, without its place and its fix.
func Reason(err error) string {
	message := err.Error()
	if r, ok := errors.AsType[*report.Refusal](err); ok {
		message = fault.Cause(r.Problems[0]).String()
	}
	cause, _, _ := strings.Cut(message, "; ")
	return cause
}

// SomeOf lists words, but only the first of many.
func SomeOf(words []string) string {
	const shown = 12
	if len(words) > shown {
		words = append(slices.Clone(words[:shown]), fmt.Sprintf("%d more", len(words)-shown))
	}
	return spelling.List(words, "and")
}

// Counted returns a number with its noun.
func Counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return spelling.Grouped(n) + " " + noun + "s"
}

// roughly writes a chance, as an estimate if it is one.
func roughly(method string, chance float64) string {
	if method == report.Simulated {
		return "about " + report.Percent(chance)
	}
	return report.Percent(chance)
}
