package english

import (
	"fmt"
	"regexp"
	"slices"

	"example.com/riposte/internal/spelling"
	"example.com/riposte/report"
)

// LeftOut lists abilities with whose they are: "Ghoul's paralysis and fever".
func LeftOut(omitted []report.Omission) string {
	var parts []string
	for i, o := range omitted {
		if i == 0 || o.Fighter != omitted[i-1].Fighter {
			o.Ability = spelling.Possessive(o.Fighter) + " " + o.Ability
		}
		parts = append(parts, o.Ability)
	}
	return spelling.List(parts, "and")
}

// Without opens an answer's first sentence with what it leaves out. The notes name all of that.
func Without(o report.Omissions, sentence string) string {
	const shown = 3
	omitted := o.LeftOut
	switch {
	case !o.Partial:
		return spelling.Capital(sentence)
	case len(omitted) > shown+1:
		more := report.Omission{Fighter: omitted[shown-1].Fighter, Ability: fmt.Sprint(len(omitted)-shown, " more")}
		omitted = append(slices.Clone(omitted[:shown]), more)
	}
	return "Without " + LeftOut(omitted) + ", " + sentence
}

// drawback matches the name of something left out that would have hurt its owner.
var drawback = regexp.MustCompile(`(?i)^(limit on|what stops|vulnerab\w+ to) |\b(sensitivity|powerlessness|light blindness)$`)

// realFight says how the fight with all that is left out would be for a side.
func realFight(o report.Omissions, side string) string {
	helps := func(o report.Omission) bool { return (o.Side == side) != drawback.MatchString(o.Ability) }
	harms := func(o report.Omission) bool { return !helps(o) }
	switch {
	case !slices.ContainsFunc(o.LeftOut, helps):
		return "the real fight is harder"
	case !slices.ContainsFunc(o.LeftOut, harms):
		return "the real fight is easier"
	}
	return "the real fight may be harder or easier"
}

// withRealFight is [Without] for a verdict on how hard a fight is for a side.
func withRealFight(o report.Omissions, side, sentences string) string {
	if o.Partial {
		sentences += " " + spelling.Capital(realFight(o, side)) + "."
	}
	return Without(o, sentences)
}
