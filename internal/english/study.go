package english

import (
	"cmp"
	"fmt"
	"math"
	"slices"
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
	pairs := Counted(s.Pairs, "pair")
	switch {
	case s.Unchanged:
		return []string{Without(s.Omissions, opening+"the rule changes nothing: every figure is the same, in "+pairs+".")}
	case !hasFindings(s):
		return []string{Without(s.Omissions, opening+"the rule changes nothing that shows in "+pairs+
			": each difference is within the margin of error, or too small to matter.")}
	}
	lines := []string{
		Without(s.Omissions, opening+describeMovers(s)), describePace(s.Game), describeFinding(score.Upset, s.Game),
	}
	if len(s.Choices) > 0 {
		lines = append(lines, describeChoices(s.Choices))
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
			extremes = append(extremes, fmt.Sprintf("%s %s most (%s)", called(most), verb(way), fromTo(most.Shift)))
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
const moversShown = 3

// listMovers says "A gains 9 points of score and B 2, while C loses 11", or is empty.
func listMovers(all []report.Standing) string {
	var clauses []string
	for _, way := range []int{1, -1} {
		movers := score.Movers(all, way)
		var parts []string
		for i, m := range movers[:min(len(movers), moversShown)] {
			switch {
			case i > 0:
				parts = append(parts, called(m)+" "+size(m.Shift))
			case clauses != nil:
				parts = append(parts, called(m)+" "+verb(way)+" "+size(m.Shift))
			default:
				parts = append(parts, called(m)+" "+verb(way)+" "+points(m.Shift)+" of score")
			}
		}
		if more := len(movers) - moversShown; more > 0 {
			parts = append(parts, Counted(more, "other")+" less")
		}
		if parts != nil {
			clauses = append(clauses, spelling.List(parts, "and"))
		}
	}
	return strings.Join(clauses, ", while ")
}

// called names a fighter. One who is built in is of a kind.
func called(s report.Standing) string {
	if s.Tier > 0 || s.Text != "" {
		return "the " + s.Name
	}
	return s.Name
}

// pick returns the word for a direction: down, none or up.
func pick(direction int, down, none, up string) string {
	return [...]string{down, none, up}[direction+1]
}

func verb(way int) string { return pick(way, "loses", "", "gains") }

// decimals returns as many as it takes to show a change in a share.
func decimals(s report.Shift) int {
	if math.Abs(s.Change()) < 0.02 {
		return 1
	}
	return 0
}

func size(s report.Shift) string { return fmt.Sprintf("%.*f", decimals(s), 100*math.Abs(s.Change())) }

func points(s report.Shift) string { return about(s.Margin > 0) + size(s) + " points" }

// percent writes one end of a shift. It rounds no possible thing to 0%, and no uncertain one to 100%.
func percent(s report.Shift, share float64) string {
	if decimals(s) > 0 || share < 0.01 || share > 0.99 {
		return report.Percent(share)
	}
	return fmt.Sprintf("%.0f%%", 100*share)
}

func fromTo(s report.Shift) string {
	return about(s.Margin > 0) + percent(s, s.Base) + " to " + percent(s, s.Ruled)
}

// count writes one end of a shift in a count, with as many decimals as it takes.
func count(s report.Shift, n float64) string {
	if math.Abs(s.Change()) < 0.15 {
		return fmt.Sprintf("%.2f", n)
	}
	return fmt.Sprintf("%.1f", n)
}

// describeMeasure says what the rule does to one measure, where it clearly does anything.
func describeMeasure(m score.Measure, g report.Game) string {
	s, way := g.Shift(m.Read), m.Direction(g)
	roughly := about(s.Margin > 0)
	switch m.Name {
	case score.Rounds.Name:
		return fmt.Sprintf("fights are %s%.0f%% %s (%s rounds in place of %s)", roughly,
			100*math.Abs(s.Change())/s.Base, pick(way, "shorter", "", "longer"), count(s, s.Ruled), count(s, s.Base))
	case score.Dice.Name:
		return fmt.Sprintf("a round takes %s%s rolls in place of %s", roughly, count(s, s.Ruled), count(s, s.Base))
	case score.Idle.Name:
		return fmt.Sprintf("nobody is hurt in %s%s of rounds in place of %s", roughly, percent(s, s.Ruled), percent(s, s.Base))
	case score.Upset.Name:
		return fmt.Sprintf("the weaker fighter of a pair wins %s often: %s%s of fights in place of %s",
			pick(way, "less", "", "more"), roughly, percent(s, s.Ruled), percent(s, s.Base))
	}
	return "draws go from " + fromTo(s)
}

// unmoved says that there is no clear change in some measures.
func unmoved(measures ...score.Measure) string {
	names := map[string]string{
		score.Rounds.Name: "the length of fights", score.Dice.Name: "the rolls in a round",
		score.Upset.Name: "how often the weaker fighter of a pair wins",
	}
	var all []string
	for _, m := range measures {
		all = append(all, cmp.Or(names[m.Name], m.Name))
	}
	return "there is no clear change in " + spelling.List(all, "or")
}

func describePace(g report.Game) string {
	var moved, clauses []string
	var still []score.Measure
	for _, m := range []score.Measure{score.Rounds, score.Dice, score.Idle, score.Draws} {
		if m.Direction(g) != 0 {
			moved = append(moved, describeMeasure(m, g))
		} else if m.Name != score.Draws.Name {
			still = append(still, m)
		}
	}
	if moved != nil {
		clauses = append(clauses, spelling.List(moved, "and"))
	}
	if still != nil {
		clauses = append(clauses, unmoved(still...))
	}
	return strings.Join(clauses, "; ")
}

// describeFinding says what the rule does to a measure, or that it does nothing clear.
func describeFinding(m score.Measure, g report.Game) string {
	if m.Direction(g) == 0 {
		return unmoved(m)
	}
	return describeMeasure(m, g)
}

func describePair(m report.Matchup) string {
	name := func(who int) string { return called(report.Standing{Name: m.Between[who], Tier: m.Tier}) }
	return name(0) + " against " + name(1)
}

// describeChoices names the options that are never worth taking, or always. One that never comes up is neither.
func describeChoices(choices []report.Choice) string {
	judged := map[string][]string{}
	for _, c := range choices {
		if c.Taken != nil {
			judged[c.Verdict] = append(judged[c.Verdict], c.Words)
		}
	}
	var clauses []string
	for _, verdict := range []string{report.Never, report.Always} {
		if options := judged[verdict]; len(options) == 1 {
			clauses = append(clauses, options[0]+" is "+verdict+" worth taking")
		} else if options != nil {
			clauses = append(clauses, SomeOf(options)+" are "+verdict+" worth taking")
		}
	}
	switch {
	case clauses != nil:
		return "under the rule, " + strings.Join(clauses, ", and ")
	case judged[""] != nil || judged[report.Sometimes] == nil:
		return "no option is shown to be never worth taking, or always"
	}
	return "every option is a real choice: each is worth taking at times, and none always"
}
