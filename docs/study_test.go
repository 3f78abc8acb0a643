package docs_test

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"testing"

	"example.com/riposte"
	"example.com/riposte/internal/chart"
	"example.com/riposte/internal/writeup"
	"example.com/riposte/report"
)

// studyTrials are few, which keeps this test short and only widens the margins.
const studyTrials = 1000

// A shownStudy is one of the manual's. It is made once, for all the places that show it.
type shownStudy struct {
	system, title, versus string
	made                  func() (*report.Study, error)
}

func showStudy(system, title, versus string) shownStudy {
	return shownStudy{system, title, versus, sync.OnceValues(func() (*report.Study, error) {
		return runStudy(system, riposte.StudyOptions{Versus: strings.Fields(versus)})
	})}
}

var shownStudies = []shownStudy{
	showStudy("d20-parry", "d20 parry modes", ""),
	showStudy("rq3", "RuneQuest matrix", ""),
	showStudy("conan", "Conan's massive damage", "options.massive_damage=0"),
	showStudy("dsa3", "The Dark Eye's weapon comparison", "options.weapon_comparison=false"),
}

func runStudy(system string, o riposte.StudyOptions) (*report.Study, error) {
	sheet, err := riposte.Load(context.Background(), strings.NewReader("rules: "+system), nil, riposte.LoadOptions{})
	if err != nil {
		return nil, err
	}
	o.Trials, o.Seed = studyTrials, new(uint64(1))
	return sheet.Study(context.Background(), o)
}

func (s shownStudy) result(t *testing.T) *report.Study {
	result, err := s.made()
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func (s shownStudy) command(flags string) string {
	if s.versus != "" {
		flags += " --versus " + s.versus
	}
	return fmt.Sprintf("```sh\nriposte study %s%s --trials %d --seed 1\n```", s.system, flags, studyTrials)
}

func quoted(sentences ...string) string { return "> - " + strings.Join(sentences, "\n> - ") }

// studyPart returns one of the generated parts of the page on studies.
func studyPart(t *testing.T, name string) string {
	matrix := shownStudies[1]
	switch name {
	case "readme":
		return quoted(matrix.result(t).Summary[:2]...)
	case "reading":
		pair := matrix.result(t).Largest.Between
		s, err := runStudy(matrix.system, riposte.StudyOptions{Between: pair[:], Readings: true})
		if err != nil {
			t.Fatal(err)
		}
		flags := fmt.Sprintf(" --between '%s,%s' --readings", pair[0], pair[1])
		return matrix.command(flags) + "\n\n" + quoted(s.Summary[0], s.Summary[1], s.Readings[0].Summary)
	case "side-by-side":
		var names []string
		var games []report.Game
		for _, s := range shownStudies {
			names, games = append(names, s.title), append(games, s.result(t).Game)
		}
		return writeup.MarkdownTable(chart.Table{Rows: chart.GameRows(names, games), Left: []int{0}})
	}
	for _, s := range shownStudies {
		if s.system != name {
			continue
		}
		result := s.result(t)
		parts := []string{s.command(""), quoted(result.Summary...)}
		if s.versus == "" {
			for _, table := range []chart.Table{chart.FighterTable(result), chart.TierTable(result), chart.ChoiceTable(result)} {
				parts = append(parts, writeup.MarkdownTable(table))
			}
		}
		return strings.Join(parts, "\n\n")
	}
	t.Fatalf("there is no study %q", name)
	return ""
}
