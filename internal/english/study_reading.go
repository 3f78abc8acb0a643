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
	name, words string // such as "the Fencer's gain", and "the Fencer gains 6 points"
	direction   int
	isSpoken    bool // in the study's sentences, and not only in its tables
	report.Shift
}

// Reading says what becomes of a study's findings in another that reads one ruling differently,
// and reports whether any is reversed or gone.
func Reading(r report.Reading, s, other *report.Study) (sentences string, turns bool) {
	const shown = 4
	var reversed, gone, resized []string
	now := findings(s, other)
	for i, was := range findings(s, s) {
		switch is := now[i]; {
		case !score.Differ(was.Shift, is.Shift):
		case is.direction*was.direction < 0:
			reversed = append(reversed, is.words)
		case !was.isSpoken:
		case is.direction == 0 && was.direction != 0:
			gone = append(gone, was.name)
		case is.direction != 0 && (was.direction == 0 || score.IsOtherSize(was.Shift, is.Shift)):
			resized = append(resized, is.words)
		}
	}
	reversed = slices.Concat(reversed[:min(len(reversed), shown)], reversedMatchup(s.Largest, other), reversedChoices(s, other))
	lines := []string{"With " + Setting("options."+r.Option, r.Value) + " (" + r.Rule + "), " + describeReversed(reversed)}
	if gone != nil {
		lines = append(lines, "Nothing clear is left of "+spelling.List(gone, "or")+".")
	}
	if resized != nil {
		lines = append(lines, "Others change in size: "+strings.Join(resized[:min(len(resized), shown)], "; ")+".")
	}
	return strings.Join(lines, " "), len(reversed)+len(gone) > 0
}

func describeReversed(reversed []string) string {
	switch len(reversed) {
	case 0:
		return "no finding turns round."
	case 1:
		return "a finding turns round: " + reversed[0] + "."
	}
	return "findings turn round: " + strings.Join(reversed, "; ") + "."
}

// findings returns those of a study, and marks the ones that the sentences of another speak of.
func findings(spoken, s *report.Study) (all []finding) {
	for _, m := range score.Measures {
		name := "the change in " + measureName(m)
		all = append(all, finding{name, describeFinding(m, s.Game), m.Direction(s.Game), true, s.Shift(m.Read)})
	}
	named := namedMovers(spoken)
	for _, f := range slices.Concat(s.Archetypes, s.Fighters) {
		way := score.Direction(f.Shift)
		name := spelling.Possessive(fighterName(f)) + " " + byDirection(way, "loss", "score", "gain")
		words := fighterName(f) + " " + verb(way) + " " + points(f.Shift)
		all = append(all, finding{name, words, way, slices.Contains(named, f.Name), f.Shift})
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

// reversedMatchup says so if the pair that moves most has another favorite in another study.
func reversedMatchup(was report.Matchup, other *report.Study) []string {
	for _, m := range other.Matchups {
		if m.Between != was.Between {
			m = score.Reversed(m)
		}
		if m.Between == was.Between && score.Direction(was.Shift) != 0 && score.Favorite(m)*score.Favorite(was) < 0 {
			return []string{fmt.Sprintf("%s scores %s, and not %s",
				describePair(m), roughly(m.Method, m.Ruled), roughly(was.Method, was.Ruled))}
		}
	}
	return nil
}

// reversedChoices names the options that have another verdict in another study.
func reversedChoices(s, other *report.Study) (reversed []string) {
	was := s.Choices
	for _, c := range other.Choices {
		i := slices.IndexFunc(was, func(old report.Choice) bool { return old.Words == c.Words })
		if i >= 0 && c.Taken != nil && was[i].Taken != nil && c.Verdict != "" && was[i].Verdict != "" &&
			c.Verdict != was[i].Verdict {
			reversed = append(reversed, fmt.Sprintf("%s is %s worth taking", choiceName(s, c), c.Verdict))
		}
	}
	return reversed
}
