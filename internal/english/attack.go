package english

import (
	"fmt"
	"maps"
	"slices"

	"example.com/riposte/internal/odds"
	"example.com/riposte/internal/score"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/report"
)

// Odds sums up the odds of an attack.
func Odds(o *report.Odds) string {
	allowed := slices.DeleteFunc(slices.Clone(o.Defenses), func(d report.Defense) bool { return d.Forbidden })
	best := score.BestDefense(allowed)
	d := allowed[best]
	others := slices.Delete(allowed, best, best+1)
	takes := fmt.Sprintf("%.2f on average", d.Damage.Mean.Float)
	if d.Counter.Mean.Float > 0 {
		takes += fmt.Sprintf(", and deals %.2f back", d.Counter.Mean.Float)
	}
	if o.Action != "" && len(others) == 0 {
		return Without(o.Omissions, actionOdds(o, d))
	}
	if len(others) == 0 {
		only := "the only defense"
		if len(o.Defenses) > 1 {
			only += " that is not forbidden"
		}
		return Without(o.Omissions, fmt.Sprintf("%s is %s, and %s takes %s.", only, d.Defense, o.Defender, takes))
	}
	least := "takes the least damage"
	takesLess := func(other report.Defense) bool { return other.Damage.Mean.Float < d.Damage.Mean.Float-odds.Tie }
	if slices.ContainsFunc(o.Defenses, takesLess) {
		least = "comes off best"
	}
	next := others[score.BestDefense(others)]
	lead := score.NetDamage(next) - score.NetDamage(d)
	summary := fmt.Sprintf("%s %s with %s: %s, which is %.2f better than %s.",
		o.Defender, least, d.Defense, takes, lead, next.Defense)
	if lead <= odds.Tie {
		summary = fmt.Sprintf("%s and %s are equally good: %s takes %s.", d.Defense, next.Defense, o.Defender, takes)
	} else if lead < 0.005 {
		summary = fmt.Sprintf("%s %s with %s, by a hair over %s: %s.", o.Defender, least, d.Defense, next.Defense, takes)
	}
	return Without(o.Omissions, summary)
}

// actionOdds sums up what an action does, against the one defense that there is.
func actionOdds(o *report.Odds, d report.Defense) string {
	var parts []string
	if mean := d.Damage.Mean.Float; mean > 0 {
		parts = append(parts, fmt.Sprintf("takes %.2f on average", mean))
	}
	if d.Healing != nil && d.Healing.Mean.Float > 0 {
		parts = append(parts, fmt.Sprintf("gains %.2f hit points on average", d.Healing.Mean.Float))
	}
	byChance := map[float64][]string{}
	for _, mark := range slices.Sorted(maps.Keys(d.Marks)) {
		byChance[d.Marks[mark].Float] = append(byChance[d.Marks[mark].Float], mark)
	}
	for _, chance := range slices.Backward(slices.Sorted(maps.Keys(byChance))) {
		parts = append(parts, fmt.Sprintf("has %s afterwards in %s", theMarks(byChance[chance]), report.Percent(chance)))
	}
	if out := d.Events["defender_out"].Float; out > 0 {
		parts = append(parts, "is out in "+report.Percent(out))
	}
	if parts == nil && d.Healing != nil {
		return fmt.Sprintf("%s gains nothing from %s; give them wounds, to see what it heals.", o.Defender, o.Action)
	}
	if parts == nil {
		return fmt.Sprintf("%s takes no damage and no mark from %s.", o.Defender, o.Action)
	}
	return fmt.Sprintf("from %s, %s %s.", o.Action, o.Defender, spelling.List(parts, "and"))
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
	if cost != "" {
		cost = ", but " + cost
	}
	return []string{fmt.Sprintf("This weighs %s damage alone%s. A duel weighs the whole fight.", what, cost)}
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

	Healed       int
	Gained, Lost []string // marks
}

// afterAction says what an action that dealt no damage did to its target.
func afterAction(action, name string, h Health) string {
	var parts []string
	if h.Healed > 0 {
		parts = append(parts, fmt.Sprintf("heals %d, up to %d", h.Healed, h.HP))
	}
	if h.Gained != nil {
		parts = append(parts, "now has "+theMarks(h.Gained))
	}
	if h.Lost != nil {
		parts = append(parts, "loses "+theMarks(h.Lost))
	}
	if parts == nil {
		return fmt.Sprintf("%s does nothing to %s.", spelling.Capital(action), name)
	}
	return fmt.Sprintf("From %s, %s %s.", action, name, spelling.List(parts, "and"))
}

func theMarks(names []string) string {
	if len(names) == 1 {
		return "the mark " + names[0]
	}
	return "the marks " + spelling.List(names, "and")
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
	switch {
	case slices.Contains(a.Events, "hit"):
		summary = "A hit: " + hurt(a.Defender, a.Damage, defender)
	case a.Action != "" && (a.Damage > 0 || defender.Out && defender.Healed == 0):
		summary = hurt(a.Defender, a.Damage, defender)
	case a.Action != "":
		summary = afterAction(a.Action, a.Defender, defender)
	case a.Damage > 0:
		summary = "No hit, but " + hurt(a.Defender, a.Damage, defender)
	case slices.Contains(a.Events, "stopped"):
		summary = "The blow is stopped, and " + summary
	}
	if a.Counter > 0 {
		summary += " " + hurt(a.Attacker, a.Counter, attacker)
	}
	return summary
}
