package cli

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"example.com/riposte/internal/score"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
	"example.com/riposte/report"
)

func drawSidePlan(s *screen, p report.SidePlan) {
	s.gap()
	s.para(bold, "Plan for %s", p.Side)
	s.hang(cell{text: "  "}, cell{text: p.Words})
	drawOrders(s, p)
	for _, other := range p.Instead {
		figures := fmt.Sprintf("%s, with somebody down in %s", scoreBeside(other, p.Score), wholePercent(&other.AnyDown))
		s.hang(cell{"  - ", faint}, cell{text: "Instead: " + other.Words + " That scores about " + figures + "."})
	}
}

// scoreBeside words an alternative's score, which has few trials, beside the plan's.
func scoreBeside(other report.Alternative, planned float64) string {
	luck := 2 * score.StandardError(other.Score, other.Trials)
	if math.Abs(other.Score-planned) <= max(luck, 0.01) {
		return "the same"
	}
	return wholePercent(&other.Score) + " in place of " + wholePercent(&planned)
}

func drawOrders(s *screen, p report.SidePlan) {
	tactics, err := tree.Parse(string(p.Tactics), "plan")
	saysMore := func(n *tree.Node) bool { return oneLine(n) != "{ground: advance}" }
	if err != nil || !slices.ContainsFunc(tactics.Children(), saysMore) {
		return
	}
	for _, fighter := range tactics.Children() {
		s.hang(cell{"    " + spelling.Possessive(fighter.Key) + " tactics: ", faint}, cell{oneLine(fighter), faint})
	}
}

// oneLine writes tactics on one line, as a sheet can have them.
func oneLine(tactics *tree.Node) string {
	inBrackets := *tactics
	inBrackets.Flow = true
	return strings.TrimSpace(inBrackets.YAML())
}
