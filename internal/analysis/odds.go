package analysis

import (
	"context"
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/grid"
	"example.com/riposte/internal/odds"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/report"
)

// OddsOptions are those of [Odds].
type OddsOptions struct {
	Attacker string `json:"attacker,omitempty" doc:"The first fighter by default."`
	Defender string `json:"defender,omitempty" doc:"The second fighter by default."`
	Turn     bool   `json:"turn,omitempty" doc:"All of the attacker's attacks in a turn."`
	Exact    bool   `json:"exact,omitempty" doc:"Chances and means as fractions."`
}

// Odds returns the exact odds of one attack under each legal defense.
func Odds(ctx context.Context, c *sheet.Checked, o OddsOptions) (*report.Odds, error) {
	f, err := stage(c, o.Attacker, o.Defender)
	if err != nil {
		return nil, err
	}
	return OddsOf(ctx, f, o.Turn, o.Exact)
}

// OddsOf returns the odds of the attack that is aimed and staged, or of the turn from there on.
func OddsOf(ctx context.Context, f *combat.Fight, turn, exact bool) (*report.Odds, error) {
	x := &f.X
	result := &report.Odds{Rules: f.System.Name, Attacker: f.Profiles[x.Attacker].Name, Defender: f.Profiles[x.Defender].Name, Attacks: 1, Events: []string{}}
	if turn {
		result.Attacks += furtherAttacks(f)
	}
	question := odds.Turn{Rules: f.Rules, Exchange: x, Last: x.Number + result.Attacks - 1, Exact: exact}
	for _, defense := range f.Rules.Defenses(x).Legal.Append(nil) {
		d, err := question.Under(ctx, f.System, defense)
		if err != nil {
			return nil, refuseTooLarge(err)
		}
		result.Defenses = append(result.Defenses, d)
	}
	for _, e := range f.System.EventNames() {
		if slices.ContainsFunc(result.Defenses, func(d report.Defense) bool { return d.Events[e.Name].Float > 0 }) {
			result.Events = append(result.Events, e.Name)
		}
	}
	best := bestDefense(result.Defenses)
	result.Best, result.Summary = result.Defenses[best].Defense, summarizeOdds(result, best)
	return result, nil
}

// furtherAttacks counts the attacks that can follow the one aimed, from where the two stand.
func furtherAttacks(f *combat.Fight) (count int) {
	x := &f.X
	cells := max((x.Distance+grid.FeetPerCell-1)/grid.FeetPerCell, f.Apart(x.Attacker, x.Defender))
	for n := x.Number + 1; n <= f.Allowed(x.Attacker); n++ {
		reach := f.Rules.Reach(x.Attacker, &x.A.Status, n)
		if x.Distance > 0 {
			reach.Min, reach.Max = 1, max(reach.Max, reach.Thrown)
		}
		if (x.Distance > 0 || f.Map != nil) && !reach.Covers(cells) {
			break
		}
		count++
	}
	return count
}

func refuseTooLarge(err error) error {
	if odds.TooLarge(err) {
		return fault.New("%v; give the weapons fewer or smaller dice", err)
	}
	return err
}

func net(d report.Defense) float64 { return d.Damage.Mean.Float - d.Counter.Mean.Float }

func bestDefense(defenses []report.Defense) int {
	best := 0
	for i, d := range defenses {
		if net(d) < net(defenses[best])-odds.Tie {
			best = i
		}
	}
	return best
}
