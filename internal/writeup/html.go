package writeup

import (
	_ "embed"
	"fmt"
	"html"
	"slices"
	"strings"

	"example.com/riposte/internal/chart"
	"example.com/riposte/internal/english"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/report"
)

//go:embed style.css
var style string

// HTML returns a page that has no script, and loads nothing.
func HTML(s *report.Study) string {
	var p page
	write(&p, s)
	return fmt.Sprintf(`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>%[1]s</title>
<style>
%[2]s</style>
<main>
<h1>%[1]s</h1>
%[3]s</main>
</html>
`, escapeHTML(english.StudyTitle(s)), style, p.String())
}

// A page is the format HTML.
type page struct{ strings.Builder }

func escapeHTML(text string) string { return html.EscapeString(spelling.Safe(text)) }

func (p *page) heading(text string)   { fmt.Fprintf(p, "<h2>%s</h2>\n", escapeHTML(text)) }
func (p *page) paragraph(text string) { fmt.Fprintf(p, "<p>%s</p>\n", escapeHTML(text)) }
func (p *page) warning(text string) {
	fmt.Fprintf(p, "<p class=\"warning\">%s</p>\n", escapeHTML(text))
}
func (p *page) chart(_, svg string) { fmt.Fprintf(p, "<figure>%s</figure>\n", svg) }

func (p *page) code(text string) {
	fmt.Fprintf(p, "<pre>%s</pre>\n", html.EscapeString(safeLines(text)))
}

// safeLines keeps a text's line ends, and none of its other control characters.
func safeLines(text string) string {
	lines := strings.Split(strings.TrimRight(text, "\n"), "\n")
	for i, line := range lines {
		lines[i] = spelling.Safe(line)
	}
	return strings.Join(lines, "\n")
}

func (p *page) list(all []item) {
	p.WriteString("<ul>\n")
	for _, entry := range all {
		p.WriteString("<li>")
		if entry.label != "" {
			fmt.Fprintf(p, "<b>%s.</b> ", escapeHTML(entry.label))
		}
		p.WriteString(escapeHTML(entry.text))
		if entry.below != nil {
			p.list(items(entry.below))
		}
		p.WriteString("</li>\n")
	}
	p.WriteString("</ul>\n")
}

func (p *page) table(t chart.Table) {
	fmt.Fprintf(p, "<div class=\"table\" role=\"region\" tabindex=\"0\" aria-label=\"%s\"><table>\n", escapeHTML(t.Title))
	for i, row := range t.Rows {
		p.WriteString("<tr>")
		for column, text := range row {
			tag, class := "td", ""
			if text != "" && (i == 0 || column == 0) {
				tag = "th"
			}
			if slices.Contains(t.Left, column) {
				class = ` class="words"`
			}
			fmt.Fprintf(p, "<%s%s>%s</%[1]s>", tag, class, escapeHTML(text))
		}
		p.WriteString("</tr>\n")
	}
	p.WriteString("</table></div>\n")
}
