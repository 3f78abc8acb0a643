package english

import (
	"fmt"
	"slices"

	"example.com/riposte/internal/odds"
	"example.com/riposte/internal/score"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/report"
)

// Odds sums up the odds of an attack. best is the index of the best defense.
func Odds(o *report.Odds, best int) string {
	d := o.Defenses[best]
	takes := fmt.Sprintf("%.2f on average", d.Damage.Mean.Float)
	if d.Counter.Mean.Float > 0 {
		takes += fmt.Sprintf(", and deals %.2f back", d.Counter.Mean.Float)
	}
	if len(o.Defenses) == 1 {
		return fmt.Sprintf("The only defense is %s, and %s takes %s.", d.Defense, o.Defender, takes)
	}
	least := "takes the least damage"
	takesLess := func(other report.Defense) bool { return other.Damage.Mean.Float < d.Damage.Mean.Float-odds.Tie }
	if slices.ContainsFunc(o.Defenses, takesLess) {
		least = "comes off best"
	}
	others := slices.Delete(slices.Clone(o.Defenses), best, best+1)
	next := others[score.BestDefense(others)]
	switch lead := score.NetDamage(next) - score.NetDamage(d); {
	case lead <= odds.Tie:
		return fmt.Sprintf("%s and %s are equally good: %s takes %s.",
			spelling.Capital(d.Defense), next.Defense, o.Defender, takes)
	case lead < 0.005:
		return fmt.Sprintf("%s %s with %s, by a hair over %s: %s.", o.Defender, least, d.Defense, next.Defense, takes)
	default:
		return fmt.Sprintf("%s %s with %s: %s, which is %.2f better than %s.",
			o.Defender, least, d.Defense, takes, lead, next.Defense)
	}
}

// BestDefenseNote says what the best defense is best at, and what else it costs.
func BestDefenseNote(o *report.Odds, cost string) []string {
	if len(o.Defenses) == 1 {
		return []string{}
	}
	what := "this attack's"
	if o.Attacks > 1 {
		what = "this turn's"
	}
	if cost == "" {
		return []string{fmt.Sprintf("This weighs %s damage alone. A duel weighs the whole fight.", what)}
	}
	return []string{fmt.Sprintf("This weighs %s damage alone, but %s. A duel weighs the whole fight.", what, cost)}
}

// ChoiceNotes says what each of the attacker's open choices could add.
func ChoiceNotes(o *report.Odds) (notes []string) {
	for _, c := range o.Choices {
		note := fmt.Sprintf("%s's %s is open, and %s is shown", o.Attacker, c.About, c.Options[0])
		if best := slices.Index(c.Options, c.Best); best == 0 {
			note += ", which also deals the most."
		} else {
			note += fmt.Sprintf(". %s deals the most: %.2f, against %.2f.",
				spelling.Capital(c.Best), c.Damage[best], c.Damage[0])
		}
		notes = append(notes, note)
	}
	return notes
}

// Health is how an attack leaves a fighter.
type Health struct {
	HP  int
	Out bool
}

// Attack sums up an attack.
func Attack(a *report.Attack, attacker, defender Health) string {
	hurt := func(name string, damage int, f Health) string {
		if f.Out {
			return fmt.Sprintf("%s takes %d damage and is out.", name, damage)
		}
		return fmt.Sprintf("%s takes %d damage, and has %d left.", name, damage, f.HP)
	}
	summary := a.Defender + " is not hurt."
	if slices.Contains(a.Events, "hit") {
		summary = "A hit: " + hurt(a.Defender, a.Damage, defender)
	} else if a.Damage > 0 {
		summary = "No hit, but " + hurt(a.Defender, a.Damage, defender)
	}
	if a.Counter > 0 {
		summary += " " + hurt(a.Attacker, a.Counter, attacker)
	}
	return summary
}
