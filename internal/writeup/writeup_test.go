package writeup_test

import (
	"encoding/base64"
	"regexp"
	"strings"
	"testing"

	"example.com/riposte"
	"example.com/riposte/internal/seeds"
	"example.com/riposte/internal/writeup"
	"example.com/riposte/report"
)

func init() { seeds.Fix() }

const marked = `rules: d20-parry
house_rules: [{name: "<script>![x](http://x) ` + "```" + `", effects: [{add: {damage: 3}}]}]
fighters:
  - {name: "<script>Ann", hp: 12, str: 16, base_attack: 2, weapon: longsword}
  - {name: "Bo | ![x](http://x)", hp: 16, base_attack: 2, weapon: dagger}
`

func studied(t *testing.T) *report.Study {
	s, err := riposte.Load(t.Context(), strings.NewReader(marked), nil, riposte.LoadOptions{})
	if err != nil {
		t.Fatal(err)
	}
	study, err := s.Study(t.Context(), riposte.StudyOptions{Cast: s, Readings: true})
	if err != nil {
		t.Fatal(err)
	}
	return study
}

func TestAReportHasAllItsPartsAndKeepsTextAsText(t *testing.T) {
	study := studied(t)
	page, text := writeup.HTML(study), writeup.Markdown(study)
	for _, part := range []string{
		"d20 3.5", "Who gains and who loses", "How the game plays", "damage: 3", "The rulings that this rests on",
		"iterative parries", "P10", "Method",
	} {
		if !strings.Contains(page, part) || !strings.Contains(text, part) {
			t.Errorf("a report lacks %q", part)
		}
	}
	if found := regexp.MustCompile(`<script|src=|href=|url\(`).FindString(page); found != "" {
		t.Errorf("the page has %s", found)
	}
	prose := regexp.MustCompile("(?s)````\n.*?\n````").ReplaceAllString(text, "")
	if found := regexp.MustCompile(`[^\\]<script|\[x\]|http://|Bo \|`).FindString(prose); found != "" {
		t.Errorf("the Markdown has %s outside the rule's text", found)
	}
	charts := regexp.MustCompile(`base64,(\S+)`).FindAllStringSubmatch(text, -1)
	if len(charts) != 2 || strings.Count(page, "<svg") != 2 {
		t.Fatalf("the Markdown has %d charts, and the page %d", len(charts), strings.Count(page, "<svg"))
	}
	if svg, _ := base64.StdEncoding.DecodeString(charts[0][1]); !strings.Contains(string(svg), "&lt;script&gt;Ann") {
		t.Errorf("the chart does not name the cast as text: %s", svg)
	}
}
