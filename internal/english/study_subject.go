package english

import (
	"slices"
	"strconv"
	"strings"

	"example.com/riposte/internal/score"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
	"example.com/riposte/report"
)

// OwnRules names a sheet's options and house rules.
func OwnRules(own *tree.Node) string {
	var all []string
	for _, option := range own.Get("options").Children() {
		all = append(all, Change("options."+option.Key, "=", option))
	}
	for _, rule := range own.Get("house_rules").Each() {
		all = append(all, "the house rule "+strconv.Quote(rule.Get("name").String()))
	}
	return SomeOf(all)
}

// Change names what a path is given, or gains or loses by += or -=.
func Change(path, operator string, value *tree.Node) string {
	if operator != "=" {
		path += operator
	}
	if setting := Setting(path, Value(value)); setting != "book on" {
		return setting
	}
	return "the book"
}

// StudyTitle says what a study compares.
func StudyTitle(s *report.Study) string {
	return "A study of " + s.Subject.Rule + ", compared with " + s.Subject.Base
}

// AnyNumber is the option of a decision about a number that stands for all but 0.
const AnyNumber = "any"

// Option names one option of a decision.
func Option(decision, option string) string {
	switch {
	case option == AnyNumber:
		return decision
	case option == "no "+decision:
		return "doing without " + decision
	case strings.Contains(option, decision):
		return option
	case decision == "defense":
		return option + " as a defense"
	}
	return "the " + option + " " + decision
}

// StudyMethod says how a study's figures were found. simpler has, for each simulated duel,
// how the duel differs whose tactics were played.
func StudyMethod(s *report.Study, simpler []string) (notes Notes) {
	duels := Counted(2*s.Pairs, "duel")
	switch s.Simulated {
	case 0:
		notes.Add("All %s are solved exactly, with the best play on both sides.", duels)
	case 2 * s.Pairs:
		notes.Add("All %s are too large to solve in a study, and are simulated: %s trials or more each.",
			duels, spelling.Grouped(s.Trials))
	default:
		notes.Add("Of %s, %d could not be solved within a study's limits, and got %s trials or more. "+
			"The others are exact.", duels, s.Simulated, spelling.Grouped(s.Trials))
	}
	if kinds := slices.Compact(slices.Sorted(slices.Values(simpler))); len(kinds) > 0 {
		source := "simpler duels"
		if len(kinds) == 1 && kinds[0] == "" {
			source = "one attack at a time"
		} else if len(kinds) == 1 {
			source = "the same duel" + strings.TrimSuffix(kinds[0], ",")
		}
		notes.Add("The simulated tactics are the best for %s, and the margins leave out how far that is from the best.", source)
	}
	if s.Archetypes != nil && score.Upset.Direction(s.Game) != 0 {
		notes.Add("The cast is made to be even under the system's usual rules. So under any others that favor " +
			"some archetype the weaker wins less often, even if luck counts just as much.")
	}
	notes.Add("Rolls, idle rounds and how often an option is taken are estimates, from %s. "+
		"All are duels in melee on open ground, so a rule about missiles or groups does not show.",
		Counted(s.Watched, "fight"))
	return notes
}
