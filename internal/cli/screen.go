package cli

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"
	"golang.org/x/term"

	"example.com/riposte/internal/spelling"
)

// columns is the width that all output fits.
const columns = 80

var (
	plain  = lipgloss.NewStyle()
	bold   = lipgloss.NewStyle().Bold(true)
	faint  = lipgloss.NewStyle().Faint(true)
	good   = lipgloss.NewStyle().Bold(true).Foreground(lipgloss.Green)
	accent = lipgloss.NewStyle().Foreground(lipgloss.Cyan)
	// hues tell sides and choices apart. A letter always does so too.
	hues = []lipgloss.Style{
		accent, plain.Foreground(lipgloss.Yellow), plain.Foreground(lipgloss.Magenta),
		plain.Foreground(lipgloss.Green), plain.Foreground(lipgloss.Red), plain.Foreground(lipgloss.Blue),
	}
)

func isTerminal(stream any) bool {
	f, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(f.Fd()))
}

// A screen gathers text for people. All of it passes through paint, so no control character gets out.
type screen struct {
	out   io.Writer
	color bool
	b     strings.Builder
}

func newScreen(out io.Writer) *screen {
	return &screen{out: out, color: isTerminal(out) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"}
}

func (s *screen) flush() error {
	if s.color {
		_, err := lipgloss.Fprint(s.out, s.b.String())
		return err
	}
	_, err := io.WriteString(s.out, s.b.String())
	return err
}

// A cell is text in a style.
type cell struct {
	text  string
	style lipgloss.Style
}

func cells(style lipgloss.Style, texts ...string) []cell {
	row := make([]cell, len(texts))
	for i, text := range texts {
		row[i] = cell{text, style}
	}
	return row
}

func (s *screen) paint(c cell) string {
	text := spelling.Safe(c.text)
	if !s.color || text == "" {
		return text
	}
	return c.style.Render(text)
}

// line writes cells side by side.
func (s *screen) line(parts ...cell) {
	var b strings.Builder
	for _, part := range parts {
		b.WriteString(s.paint(part))
	}
	s.b.WriteString(strings.TrimRight(b.String(), " ") + "\n")
}

// gap ends a block with one empty line.
func (s *screen) gap() {
	if s.b.Len() > 0 && !strings.HasSuffix(s.b.String(), "\n\n") {
		s.line()
	}
}

// para writes wrapped text.
func (s *screen) para(style lipgloss.Style, format string, args ...any) {
	s.hang(cell{}, cell{fmt.Sprintf(format, args...), style})
}

// hang writes wrapped text beside a label.
func (s *screen) hang(label, text cell) {
	indent := lipgloss.Width(label.text)
	for _, line := range wrap(text.text, columns-indent) {
		s.line(label, cell{line, text.style})
		label = cell{text: strings.Repeat(" ", indent)}
	}
}

func wrap(text string, width int) []string {
	// A non-breaking hyphen keeps "-2" and "two-handed" whole.
	wrapped := ansi.Wrap(strings.ReplaceAll(spelling.Safe(text), "-", "\u2011"), max(width, 1), "")
	return strings.Split(strings.NewReplacer("\u2011", "-", "\u00a0", " ").Replace(wrapped), "\n")
}

// unbroken keeps a phrase on one line when it is wrapped.
func unbroken(phrase string) string { return strings.ReplaceAll(phrase, " ", "\u00a0") }

// table writes rows in columns, of which those in left are aligned left and the rest right.
// The widest columns wrap as far as they must for it to fit.
func (s *screen) table(rows [][]cell, left ...int) {
	var widths []int
	for _, row := range rows {
		for i, c := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], min(lipgloss.Width(c.text), columns))
		}
	}
	over := -columns - 2
	for _, w := range widths {
		over += w + 2
	}
	for ; over > 0 && slices.Max(widths) > 4; over-- {
		widths[slices.Index(widths, slices.Max(widths))]--
	}
	for _, row := range rows {
		s.tableRow(row, widths, left)
	}
}

func (s *screen) tableRow(row []cell, widths, left []int) {
	lines, height := make([][]string, len(row)), 1
	for i, c := range row {
		lines[i] = wrap(c.text, widths[i])
		height = max(height, len(lines[i]))
	}
	for at := range height {
		var parts []cell
		for i, c := range row {
			text := ""
			if at < len(lines[i]) {
				text = lines[i][at]
			}
			padding := cell{text: strings.Repeat(" ", max(widths[i]-lipgloss.Width(text), 0))}
			if slices.Contains(left, i) {
				parts = append(parts, cell{text, c.style}, padding, cell{text: "  "})
			} else {
				parts = append(parts, padding, cell{text, c.style}, cell{text: "  "})
			}
		}
		s.line(parts...)
	}
}

// words writes a key such as any_down for people.
func words(key string) string { return strings.ReplaceAll(key, "_", " ") }
