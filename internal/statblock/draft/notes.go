package draft

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/report"
)

// A reader needs to see what was assumed, and a glance at what was not used. A description can run for pages.
const (
	maxNotes     = 30
	maxNote      = 300 // characters
	maxExcerpt   = 70  // characters of one stretch of unused text
	commentWidth = 110
)

// Note records an assumption, or a printed figure that the sheet does not give.
func (d *Draft) Note(format string, args ...any) {
	note := Shorten(fmt.Sprintf(format, args...), maxNote)
	if len(d.notes) >= maxNotes {
		note = "There is more to note than fits here: check the fighter against the text."
	}
	if !slices.Contains(d.notes, note) {
		d.notes = append(d.notes, note)
	}
}

// PassOver records that another fighter of the file was not imported. These notes come first, and none is cut.
func (d *Draft) PassOver(who, why string) {
	d.passedOver = append(d.passedOver, Shorten(fmt.Sprintf("Passed over %s: %s.", who, why), maxNote))
}

// Cause words a fighter's problem for a note that has named them already.
func Cause(name string, p report.Problem) string {
	key := strings.TrimPrefix(strings.TrimPrefix(p.Path, name), ".")
	return strings.TrimPrefix(key+": "+strings.TrimPrefix(fault.Cause(p).String(), name+": "), ": ")
}

// Unused records text that nothing was made of.
func (d *Draft) Unused(text string) {
	excerpt := Shorten(text, maxExcerpt)
	if excerpt != "" {
		d.unused = append(d.unused, excerpt)
	}
}

// Notes returns the notes. The last lists the text that was not used, if there is any.
func (d *Draft) Notes() []string {
	notes := append([]string{}, slices.Concat(d.passedOver, d.notes)...)
	if d.unused != nil {
		notes = append(notes, "Not used: "+listUnused(d.unused))
	}
	return notes
}

// listUnused gives as many excerpts as fit in a note. Those with figures are likelier to matter, and come first.
func listUnused(excerpts []string) string {
	var withFigures, others []string
	for _, excerpt := range excerpts {
		if strings.ContainsFunc(excerpt, unicode.IsDigit) {
			withFigures = append(withFigures, excerpt)
		} else {
			others = append(others, excerpt)
		}
	}
	excerpts = slices.Compact(append(withFigures, others...))
	list := excerpts[0]
	for i := 1; i < len(excerpts); i++ {
		if len(list)+len(excerpts[i]) > maxNote {
			return fmt.Sprintf("%s; and %d more", list, len(excerpts)-i)
		}
		list += "; " + excerpts[i]
	}
	return list
}

func (d *Draft) comment() string {
	var lines []string
	for _, note := range d.Notes() {
		line := ""
		for word := range strings.FieldsSeq(note) {
			if line != "" && len(line)+len(word) >= commentWidth && strings.Count(line, `"`)%2 == 0 {
				lines = append(lines, strings.TrimRight(line, " "))
				line = "  "
			}
			line += word + " "
		}
		lines = append(lines, strings.TrimRight(line, " "))
	}
	return strings.Join(lines, "\n")
}

// OneLine returns a text with single spaces and no line break.
func OneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// Shorten returns a text on one line that is safe to show, cut after so many characters.
func Shorten(text string, most int) string {
	text = spelling.Safe(OneLine(text))
	if utf8.RuneCountInString(text) <= most {
		return text
	}
	return strings.TrimSpace(string([]rune(text)[:most])) + "..."
}
