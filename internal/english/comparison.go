package english

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/riposte/internal/score"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/report"
)

// figureName says what the figure of a comparison by wins is called.
func figureName(c *report.Comparison) string {
	if c.HasDraws() {
		return spelling.Possessive(c.BestFor) + " score"
	}
	return spelling.Possessive(c.BestFor) + " chance"
}

// describeFigure says what a row comes to.
func describeFigure(c *report.Comparison, r report.Row) string {
	if odds := r.Result.Odds; odds != nil {
		takes := fmt.Sprintf("%s takes %.2f damage on average", odds.Defender, r.Figure)
		if counter := r.Figure - r.Score; counter > 0 {
			takes += fmt.Sprintf(" and deals %.2f back", counter)
		}
		return takes + ", with the best defense, " + odds.Best
	}
	o := r.Result.Outcome
	wins := roughly(o.Method, o.Sides[score.Side(o, c.BestFor)].Win) + " wins"
	if c.HasDraws() {
		return fmt.Sprintf("a score of %s, from %s and %s draws",
			roughly(o.Method, r.Figure), wins, roughly(o.Method, o.Draw))
	}
	return wins
}

func describeCrossing(c *report.Comparison, cross report.Crossing) string {
	from, to := c.Rows[cross.From], c.Rows[cross.To]
	var held, between string
	for axis, name := range c.Vary {
		if from.Place[axis] == to.Place[axis] {
			held = "With " + Setting(name, from.Values[axis]) + ", "
		} else {
			between = fmt.Sprintf("as %s goes from %s to %s", Quantity(name), from.Values[axis], to.Values[axis])
		}
	}
	return fmt.Sprintf("%s%s crosses 50%% %s.", held, figureName(c), between)
}

// Comparison sums up a comparison, in a few sentences.
func Comparison(c *report.Comparison) []string {
	var lines []string
	switch {
	case c.Metric != report.Win && c.Metric != report.Damage:
		lines = describeRange(c)
	case c.Graded:
	case len(c.Vary) == 2 && c.Vary[1] == report.Against: // the best row of all only finds the weakest foe
		for place, foe := range c.Axes[1] {
			rows := slices.DeleteFunc(slices.Clone(c.Rows), func(r report.Row) bool { return r.Place[1] != place })
			lines = append(lines, "against "+foe+", "+describeBest(c, rows, 1))
		}
	default:
		lines = append([]string{describeBest(c, c.Rows, len(c.Vary))}, describeOtherDefenses(c)...)
	}
	if c.IsOfGroups() {
		lines = append(lines, describeGrades(c))
	} else if c.Metric == report.Win && c.Vary[len(c.Vary)-1] != report.Against || len(c.Crossings) > 0 {
		lines = append(lines, describeCrossings(c)...)
	}
	for i, line := range lines {
		lines[i] = spelling.Capital(line)
		if i == 0 {
			lines[i] = Without(c.Omissions, line)
		}
	}
	if score.MixesMethods(c) {
		lines = append(lines, mixedMethods)
	}
	return append(lines, Skipped(c.Skipped)...)
}

// describeBest names the best of some rows by its values on the first few axes, as far as the trials show one.
func describeBest(c *report.Comparison, rows []report.Row, axes int) string {
	at, isClear := score.Best(c, rows)
	best := rows[at]
	switch {
	case c.BestFor == "":
		return "no row is the best, as the change is not one fighter's alone."
	case !isClear && c.Seed != nil:
		return "no row is clearly the best for " + c.BestFor + ": they differ by no more than luck explains."
	case !isClear:
		return "it makes no difference: every row is the same for " + c.BestFor + "."
	}
	values := Settings(c.BestFor, c.Vary, best.Values[:axes])
	line := fmt.Sprintf("the best for %s is %s: %s.", c.BestFor, values, describeFigure(c, best))
	near := 0
	for i, r := range rows {
		if i != at && score.Trials(r)+score.Trials(best) > 0 && !score.Leads(c, best, r, score.Z95) {
			near++
		}
	}
	if near > 0 {
		line += fmt.Sprintf(" Its lead over %s is within the margin of error; more trials may settle that.",
			Counted(near, "other row"))
	}
	return line
}

// describeOtherDefenses says where another row does more for the attacker,
// should the defender not take the best defense.
func describeOtherDefenses(c *report.Comparison) (lines []string) {
	if c.Metric != report.Damage || c.BestFor == c.Subject || c.NoBest {
		return nil
	}
	best := c.Rows[c.Best]
	for _, defense := range best.Result.Odds.Defenses {
		leader, most := best, defense.Damage.Mean.Float
		for _, r := range c.Rows {
			for _, d := range r.Result.Odds.Defenses {
				if d.Defense == defense.Defense && d.Damage.Mean.Float > most+1e-9 {
					leader, most = r, d.Damage.Mean.Float
				}
			}
		}
		if defense.Defense != best.Result.Odds.Best && !defense.Forbidden && most > defense.Damage.Mean.Float {
			lines = append(lines, fmt.Sprintf("If the defense is %s, %s deals the most: %.2f.",
				defense.Defense, Settings(c.BestFor, c.Vary, leader.Values), most))
		}
	}
	return lines
}

// describeGrades says which rows have each difficulty, or with two axes how many.
func describeGrades(c *report.Comparison) string {
	var parts []string
	for _, g := range score.Grades {
		var values []string
		for _, r := range c.Rows {
			if r.Result.Outcome.Difficulty == g.Word {
				values = append(values, r.Values[0])
			}
		}
		switch {
		case len(values) == len(c.Rows):
			parts = append(parts, g.Word+" in every row")
		case values == nil:
		case len(c.Axes) > 1:
			parts = append(parts, g.Word+" in "+Counted(len(values), "row"))
		case c.Vary[0] == report.Against:
			parts = append(parts, g.Word+" against "+SomeOf(values))
		default:
			parts = append(parts, g.Word+" with "+SomeOf(values))
		}
	}
	grades := fmt.Sprintf("for %s, the fight is %s.", c.Subject, strings.Join(parts, "; "))
	if c.Partial {
		grades += " " + spelling.Capital(realFight(c.Omissions, c.Subject)) + "."
	}
	return grades
}

func describeCrossings(c *report.Comparison) []string {
	const shown = 4
	var lines []string
	for _, cross := range c.Crossings[:min(len(c.Crossings), shown)] {
		lines = append(lines, describeCrossing(c, cross))
	}
	isAny := func(half int) bool {
		return slices.ContainsFunc(c.Rows, func(r report.Row) bool { return score.Half(r) == half })
	}
	switch more := len(c.Crossings) - shown; {
	case more > 0:
		lines = append(lines, fmt.Sprintf("It crosses in %d more places.", more))
	case isAny(1) && isAny(-1):
	case isAny(0):
		lines = append(lines, figureName(c)+" comes within luck of 50%, and the trials show no crossing.")
	case isAny(-1):
		lines = append(lines, figureName(c)+" stays under 50% throughout.")
	default:
		lines = append(lines, figureName(c)+" is 50% or more throughout.")
	}
	return lines
}

// Skipped names the combinations that the rules refuse, in a line for each of the first few reasons.
func Skipped(skipped []report.Skipped) []string {
	const shown = 4
	var reasons, lines []string
	labels := map[string][]string{}
	for _, s := range skipped {
		why := s.Reason
		if labels[why] == nil && len(reasons) >= shown {
			why = ""
		}
		if labels[why] == nil {
			reasons = append(reasons, why)
		}
		labels[why] = append(labels[why], strings.Join(s.Values, " with "))
	}
	for _, why := range reasons {
		line := fmt.Sprintf("Skipped %s: %s.", SomeOf(labels[why]), cmp.Or(why, "they break other rules"))
		lines = append(lines, line)
	}
	return lines
}
