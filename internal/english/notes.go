package english

import (
	"fmt"
	"slices"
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
