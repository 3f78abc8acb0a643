package english

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/riposte/internal/score"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/report"
)

// Study sums up a study in five sentences at most. They speak only of changes that are beyond its margins.
func Study(s *report.Study) []string {
	opening := "with " + s.Subject.Rule + ", "
	if s.Subject.Versus {
		opening = "compared with " + s.Subject.Base + ", "
	}
	if !hasFindings(s) {
		return []string{Without(s.Omissions, describeNoChange(s))}
	}
	lines := []string{
		Without(s.Omissions, opening+describeMovers(s)), describePace(s.Game), describeFinding(score.Upset, s.Game),
	}
	if len(s.Choices) > 0 {
		lines = append(lines, describeChoices(s))
	}
	if s.Pairs > 1 && score.Direction(s.Largest.Shift) != 0 {
		lines = append(lines, "the matchup that moves most is "+describePair(s.Largest)+
			", with a score that goes from "+fromTo(s.Largest.Shift))
	}
	for i, line := range lines {
		lines[i] = spelling.Capital(line) + "."
	}
	return lines
}

func describeNoChange(s *report.Study) string {
	nothing := "compared with " + s.Subject.Base + ", playing with " + s.Subject.Rule + " changes nothing"
	if s.Unchanged {
		return nothing + ": every figure is the same, in " + Counted(s.Pairs, "pair") + "."
	}
	return nothing + " that shows in " + Counted(s.Pairs, "pair") +
		": each difference is within the margin of error, or too small to matter."
}

func hasFindings(s *report.Study) bool {
	moves := func(m score.Measure) bool { return m.Direction(s.Game) != 0 }
	shifts := func(f report.Standing) bool { return score.Direction(f.Shift) != 0 }
	return slices.ContainsFunc(score.Measures, moves) || score.Direction(s.Largest.Shift) != 0 ||
		slices.ContainsFunc(slices.Concat(s.Archetypes, s.Fighters), shifts)
}

// describeMovers says who gains and who loses: by archetype, and then at which tier most.
func describeMovers(s *report.Study) string {
	if s.Archetypes == nil {
		if movers := listMovers(s.Fighters); movers != "" {
			return movers
		}
	}
	var clauses, extremes []string
	if movers := listMovers(s.Archetypes); movers != "" {
		clauses = append(clauses, movers)
	}
	for _, way := range []int{1, -1} {
		if movers := score.Movers(s.Fighters, way); len(movers) > 0 {
			most := movers[0]
			extremes = append(extremes, fmt.Sprintf("%s %s most (%s)", fighterName(most), verb(way), fromTo(most.Shift)))
		}
	}
	if extremes != nil {
		clauses = append(clauses, strings.Join(extremes, " and "))
	}
	if clauses == nil {
		return "nobody clearly gains or loses"
	}
	return strings.Join(clauses, "; ")
}

// moversShown is how many who gain are named, and how many who lose.
const moversShown = 5

// listMovers says "A gains 9 points of score and B 2, while C loses 11", or is empty.
func listMovers(all []report.Standing) string {
	var clauses []string
	for _, way := range []int{1, -1} {
		movers := score.Movers(all, way)
		var parts []string
		for i, m := range movers[:min(len(movers), moversShown)] {
			switch {
			case i > 0:
				parts = append(parts, fighterName(m)+" "+changeInPoints(m.Shift))
			case clauses != nil:
				parts = append(parts, fighterName(m)+" "+verb(way)+" "+changeInPoints(m.Shift))
			default:
				parts = append(parts, fighterName(m)+" "+verb(way)+" "+points(m.Shift)+" of score")
			}
		}
		if more := len(movers) - moversShown; more > 0 {
			parts = append(parts, strconv.Itoa(more)+" more by less")
		}
		if parts != nil {
			clauses = append(clauses, spelling.List(parts, "and"))
		}
	}
	return strings.Join(clauses, ", while ")
}

// fighterName names a fighter. One of the built-in cast gets an article: "the Fencer".
func fighterName(s report.Standing) string {
	if s.Tier > 0 || s.Text != "" {
		return "the " + s.Name
	}
	return s.Name
}

// byDirection returns the word for a direction: down, none or up.
func byDirection(direction int, down, none, up string) string {
	return [...]string{down, none, up}[direction+1]
}

func verb(way int) string { return byDirection(way, "loses", "", "gains") }

func describePair(m report.Matchup) string {
	name := func(who int) string { return fighterName(report.Standing{Name: m.Between[who], Tier: m.Tier}) }
	return name(0) + " against " + name(1)
}

// describeChoices names the options that are never worth taking, or always. One that never comes up is neither.
func describeChoices(s *report.Study) string {
	byVerdict := map[string][]string{}
	for _, c := range s.Choices {
		if c.Taken != nil {
			byVerdict[c.Verdict] = append(byVerdict[c.Verdict], choiceName(s, c))
		}
	}
	var clauses []string
	for _, verdict := range []string{report.Never, report.Always} {
		if options := byVerdict[verdict]; len(options) == 1 {
			clauses = append(clauses, options[0]+" is "+verdict+" worth taking")
		} else if options != nil {
			clauses = append(clauses, SomeOf(options)+" are "+verdict+" worth taking")
		}
	}
	switch {
	case clauses != nil:
		return "under the rule, " + strings.Join(clauses, ", and ")
	case byVerdict[""] != nil || byVerdict[report.Sometimes] == nil:
		return "no option is shown to be never worth taking, or always"
	}
	return "every option is a real choice: each is worth taking at times, and none always"
}

// choiceName names an option, with whose it is if only one of many has it.
func choiceName(s *report.Study, c report.Choice) string {
	if len(c.Owners) > 1 || s.Pairs == 1 {
		return c.Words
	}
	owner := fighterName(report.Standing{Name: c.Owners[0], Tier: s.Largest.Tier})
	return spelling.Possessive(owner) + " " + strings.TrimPrefix(c.Words, "the ")
}
