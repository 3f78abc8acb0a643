package writeup

import (
	"encoding/base64"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.com/riposte/internal/chart"
	"example.com/riposte/internal/english"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/report"
)

// Markdown returns a text with its charts inside it. A site that drops those still shows their figures, as tables.
func Markdown(s *report.Study) string {
	var m markdown
	fmt.Fprintf(&m, "# %s\n\n", EscapeMarkdown(english.StudyTitle(s)))
	write(&m, s)
	return m.String() + m.charts.String()
}

// MarkdownTable returns one table.
func MarkdownTable(t chart.Table) string {
	var lines []string
	for _, row := range t.Rows {
		var cells []string
		for _, text := range row {
			cells = append(cells, EscapeMarkdown(text))
		}
		lines = append(lines, "| "+strings.Join(cells, " | ")+" |")
	}
	aligned := slices.Repeat([]string{"---:"}, len(t.Rows[0]))
	for _, column := range t.Left {
		aligned[column] = "---"
	}
	return strings.Join(slices.Insert(lines, 1, "| "+strings.Join(aligned, " | ")+" |"), "\n")
}

type markdown struct {
	strings.Builder
	charts strings.Builder // their data, which goes last to keep the text readable
	drawn  int
}

// markup matches what could be read as more than text: anywhere, as a link, or at the start of a line.
var markup = regexp.MustCompile("[\\\\`*_\\[\\]<>|~&#$@]|:/|^[-+] |^\\d+[.)] |(?i:www\\.)")

// EscapeMarkdown returns a text that Markdown shows as it is.
func EscapeMarkdown(text string) string {
	return markup.ReplaceAllStringFunc(spelling.Safe(text), func(found string) string {
		sign := len(strings.TrimRight(found, " /")) - 1
		return found[:sign] + `\` + found[sign:]
	})
}

func (m *markdown) heading(text string)   { fmt.Fprintf(m, "## %s\n\n", EscapeMarkdown(text)) }
func (m *markdown) paragraph(text string) { fmt.Fprintf(m, "%s\n\n", EscapeMarkdown(text)) }
func (m *markdown) warning(text string)   { fmt.Fprintf(m, "> %s\n\n", EscapeMarkdown(text)) }
func (m *markdown) table(t chart.Table)   { fmt.Fprintf(m, "%s\n\n", MarkdownTable(t)) }

func (m *markdown) list(all []item) {
	for _, entry := range all {
		line := "- "
		if entry.label != "" {
			line += "**" + EscapeMarkdown(entry.label) + ".** "
		}
		fmt.Fprintln(m, strings.TrimSpace(line+EscapeMarkdown(entry.text)))
		for _, text := range entry.below {
			fmt.Fprintln(m, "  -", EscapeMarkdown(text))
		}
	}
	m.WriteString("\n")
}

func (m *markdown) code(text string) {
	fence := "```"
	for strings.Contains(text, fence) {
		fence += "`"
	}
	fmt.Fprintf(m, "%s\n%s\n%[1]s\n\n", fence, safeLines(text))
}

func (m *markdown) chart(name, svg string) {
	m.drawn++
	fmt.Fprintf(m, "![%s][chart %d]\n\n", EscapeMarkdown(name), m.drawn)
	data := base64.StdEncoding.EncodeToString([]byte(svg))
	fmt.Fprintf(&m.charts, "[chart %d]: data:image/svg+xml;base64,%s\n", m.drawn, data)
}
