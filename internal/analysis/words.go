package analysis

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/odds"
	"example.com/riposte/report"
)

func summarizeOdds(o *report.Odds, best int) string {
	d := o.Defenses[best]
	takes := fmt.Sprintf("%s takes %.2f damage on average", o.Defender, d.Damage.Mean.Float)
	if d.Counter.Mean.Float > 0 {
		takes += fmt.Sprintf(" and deals %.2f back", d.Counter.Mean.Float)
	}
	if len(o.Defenses) == 1 {
		return fmt.Sprintf("The only defense is %s: %s.", d.Defense, takes)
	}
	others := slices.Delete(slices.Clone(o.Defenses), best, best+1)
	next := others[bestDefense(others)]
	switch lead := net(next) - net(d); {
	case lead <= odds.Tie:
		return fmt.Sprintf("%s and %s are equally good: %s.", capital(d.Defense), next.Defense, takes)
	case lead < 0.005:
		return fmt.Sprintf("%s is best, by a hair over %s: %s.", capital(d.Defense), next.Defense, takes)
	default:
		return fmt.Sprintf("%s is best: %s, which is %.2f better than %s.", capital(d.Defense), takes, lead, next.Defense)
	}
}

func capital(word string) string { return strings.ToUpper(word[:1]) + word[1:] }

func summarizeAttack(a *report.Attack, x *combat.Exchange) string {
	hurt := func(name string, damage int, f *combat.Fighter) string {
		if f.Fate == combat.Out {
			return fmt.Sprintf("%s takes %d damage and is out.", name, damage)
		}
		return fmt.Sprintf("%s takes %d damage, and has %d left.", name, damage, f.HP)
	}
	summary := a.Defender + " is not hurt."
	if x.Events&combat.Hit != 0 {
		summary = "A hit: " + hurt(a.Defender, a.Damage, x.D)
	}
	if a.Counter > 0 {
		summary += " " + hurt(a.Attacker, a.Counter, x.A)
	}
	return summary
}

func summarizeOutcome(o *report.Outcome) string {
	lead := slices.MaxFunc(o.Sides, func(a, b report.Side) int { return int(1e10 * (a.Win - b.Win)) })
	about := ""
	if o.Method == report.Simulated {
		about = "about "
	}
	switch {
	case o.Standoff && o.Draw == 1:
		return "Best play is a standoff: neither attacks, and the duel is a draw."
	case o.Rounds.Mean == nil:
		return "Nobody wins: the fight is a draw."
	}
	summary := fmt.Sprintf("The odds favor %s, at %s%s", lead.Side, about, report.Percent(lead.Win))
	if len(o.Sides) == 2 && math.Abs(o.Sides[0].Win-o.Sides[1].Win) < 1e-9 {
		summary = fmt.Sprintf("It is even: each wins %s%s of the time", about, report.Percent(lead.Win))
	}
	summary += fmt.Sprintf(", and the fight lasts %.1f rounds on average.", *o.Rounds.Mean)
	switch {
	case o.Standoff:
		summary += fmt.Sprintf(" With best play, %s of duels end in a standoff, where neither attacks.", report.Percent(o.Draw))
	case o.Draw > 0:
		summary += fmt.Sprintf(" Draws are %s.", report.Percent(o.Draw))
	}
	return summary
}
