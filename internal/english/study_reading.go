package english

import (
	"fmt"
	"slices"
	"strings"

	"example.com/riposte/internal/score"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/report"
)

// A finding is one thing that a study says.
type finding struct {
	words     string
	direction int
	report.Shift
}

// Reading says what becomes of a study's findings in another that reads one ruling differently,
// and reports whether any is reversed or gone.
func Reading(r report.Reading, s, other *report.Study) (sentence string, turns bool) {
	var turned, resized []string
	now := findings(s, other)
	for i, was := range findings(s, s) {
		switch is := now[i]; {
		case !score.Differ(was.Shift, is.Shift):
		case was.direction != 0 && is.direction != was.direction:
			turned = append(turned, is.words+", where the study has that "+was.words)
		case is.direction != 0 && (was.direction == 0 || score.IsOtherSize(was.Shift, is.Shift)):
			resized = append(resized, is.words)
		}
	}
	turned = slices.Concat(turned, turnedMatchup(s.Largest, other), turnedChoices(s.Choices, other.Choices))
	sentence = "With " + Setting("options."+r.Option, r.Value) + " (" + r.Rule + "), "
	switch {
	case turned != nil && resized != nil:
		sentence += "a finding turns round: " + strings.Join(turned, "; ") + ". Also, " + spelling.List(resized, "and")
	case turned != nil:
		sentence += "a finding turns round: " + strings.Join(turned, "; ")
	case resized != nil:
		sentence += "no finding turns round, but " + spelling.List(resized, "and")
	default:
		sentence += "no finding clearly changes"
	}
	return sentence + ".", turned != nil
}

// findings returns what one study has, of the things that the sentences of another speak of.
func findings(spoken, s *report.Study) (all []finding) {
	for _, m := range score.Measures {
		all = append(all, finding{describeFinding(m, s.Game), m.Direction(s.Game), s.Shift(m.Read)})
	}
	standings := slices.Concat(s.Archetypes, s.Fighters)
	for _, name := range namedMovers(spoken) {
		f := standings[slices.IndexFunc(standings, func(f report.Standing) bool { return f.Name == name })]
		way := score.Direction(f.Shift)
		words := called(f) + " " + verb(way) + " " + points(f.Shift)
		if way == 0 {
			words = called(f) + " neither clearly gains nor loses"
		}
		all = append(all, finding{words, way, f.Shift})
	}
	return all
}

// namedMovers returns the names of the archetypes and the fighters who gain and lose most.
func namedMovers(s *report.Study) (names []string) {
	for _, way := range []int{1, -1} {
		archetypes, fighters := score.Movers(s.Archetypes, way), score.Movers(s.Fighters, way)
		if s.Archetypes == nil {
			archetypes, fighters = fighters, nil
		}
		for _, m := range slices.Concat(archetypes[:min(len(archetypes), moversShown)], fighters[:min(len(fighters), 1)]) {
			names = append(names, m.Name)
		}
	}
	return names
}

// turnedMatchup says so if the pair that moves most has another favorite in another study.
func turnedMatchup(was report.Matchup, other *report.Study) []string {
	favors := func(m report.Matchup) int {
		return score.Direction(report.Shift{Base: 0.5, Ruled: m.Ruled, Margin: m.Margin})
	}
	for _, m := range other.Matchups {
		if m.Between == [2]string{was.Between[1], was.Between[0]} {
			m.Between, m.Base, m.Ruled = was.Between, 1-m.Base, 1-m.Ruled
		}
		if m.Between == was.Between && score.Direction(was.Shift) != 0 && favors(m)*favors(was) < 0 {
			return []string{fmt.Sprintf("%s scores %s, where the study has %s",
				describePair(m), roughly(m.Method, m.Ruled), roughly(was.Method, was.Ruled))}
		}
	}
	return nil
}

// turnedChoices names the options that have another verdict in another study.
func turnedChoices(was, now []report.Choice) (turned []string) {
	for _, c := range now {
		i := slices.IndexFunc(was, func(old report.Choice) bool { return old.Words == c.Words })
		if i >= 0 && c.Taken != nil && was[i].Taken != nil && c.Verdict != "" && was[i].Verdict != "" &&
			c.Verdict != was[i].Verdict {
			turned = append(turned, fmt.Sprintf("%s is %s worth taking, and not %s", c.Words, c.Verdict, was[i].Verdict))
		}
	}
	return turned
}
