package duel

import (
	"cmp"
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/report"
)

// mapSide is the most rows and columns in a map of tactics.
const mapSide = 20

// Plan returns the fighter's best play. It leaves out the decisions that never come up in it.
func (c *CardFitter) Plan() report.Plan {
	plan := report.Plan{Fighter: c.Profiles[c.who].Name, Foe: c.Profiles[1-c.who].Name, Decisions: []report.Decision{}}
	for i, t := range c.decisions {
		opening, usual, met := c.typicalStates(t)
		if !met {
			continue
		}
		if last := len(plan.Decisions) - 1; last >= 0 && plan.Decisions[last].About == t.definition.Name {
			plan.Decisions[last].Advice = append(plan.Decisions[last].Advice, c.Rules[i].Words()...) // at another moment
			continue
		}
		d := report.Decision{About: t.definition.Name, Advice: c.Rules[i].Words()}
		d.Opening = t.definition.Word(c.bestStep(opening).answer(t.who, t.kind))
		if c.modes[opening.mode].Turn.Undeclared == 0 && t.fitsAMap() {
			c.drawMap(&d, t, usual)
		}
		plan.Decisions = append(plan.Decisions, d)
	}
	return plan
}

// typicalStates returns where a decision is most often met at the highest hit points,
// and in which mode it is most often met.
func (c *CardFitter) typicalStates(t *decision) (opening state, usual modeID, met bool) {
	frequency := make([]float64, len(c.modes))
	var first *visit
	for i := range c.visits {
		v := &c.visits[i]
		if !c.isAsked(t.question, v.state) {
			continue
		}
		frequency[v.mode] += v.frequency
		if first == nil || v.comesBefore(first) {
			first = v
		}
	}
	if first == nil {
		return state{}, duelOver, false
	}
	// The first attack of a turn stands for the others, where they are met nearly as often.
	for m := range frequency {
		frequency[m] /= 1 + float64(c.modes[m].Turn.Made)
	}
	return first.state, modeID(slices.Index(frequency, slices.Max(frequency))), true
}

// comesBefore orders visits by the most life, and then by the most often.
func (v *visit) comesBefore(other *visit) bool {
	byLife := cmp.Compare(v.life[0]+v.life[1], other.life[0]+other.life[1])
	return cmp.Or(byLife, cmp.Compare(v.frequency, other.frequency)) > 0
}

// drawMap gives a decision its best answer in one mode, by both fighters' hit points, unless that never changes.
func (c *CardFitter) drawMap(d *report.Decision, t *decision, m modeID) {
	me, foe := t.who, 1-t.who
	var answers [][]combat.Choice
	for _, own := range evenlySpaced(c.size[me]) {
		var row []combat.Choice
		for _, other := range evenlySpaced(c.size[foe]) {
			var life [2]int
			life[me], life[foe] = own, other
			row = append(row, c.bestStep(state{m, life}).answer(me, t.kind))
		}
		answers = append(answers, row)
	}
	choices := slices.Compact(slices.Sorted(slices.Values(slices.Concat(answers...))))
	if choices[0] == noChoice {
		choices = append(choices[1:], noChoice)
	}
	if len(choices) < 2 || choices[1] == noChoice {
		return
	}
	for _, life := range evenlySpaced(c.size[foe]) {
		d.Foe = append(d.Foe, c.hitPoints(foe, life))
	}
	for i, life := range evenlySpaced(c.size[me]) {
		var row []int
		for _, answer := range answers[i] {
			row = append(row, slices.Index(choices, answer))
		}
		d.Own = append(d.Own, c.hitPoints(me, life))
		d.Map = append(d.Map, row)
	}
	for _, choice := range choices {
		if choice == noChoice {
			d.Choices = append(d.Choices, "no choice")
		} else {
			d.Choices = append(d.Choices, t.definition.Word(choice))
		}
	}
}

// evenlySpaced returns up to mapSide numbers below n, with the first and the last.
func evenlySpaced(n int) []int {
	count := min(n, mapSide)
	picked := make([]int, count)
	for i := 1; i < count; i++ {
		picked[i] = (i*(n-1) + (count-1)/2) / (count - 1)
	}
	return picked
}
