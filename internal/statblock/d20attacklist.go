package statblock

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

var (
	rangedLabel  = label(`ranged`)
	attackLabels = []*regexp.Regexp{label(`full\s+(?:attack|atk)s?`), label(`melee`), label(`attacks?|atk`), rangedLabel}
	damageLabel  = label(`damage|dmg`)
	conjunction  = pattern(`[,;]? +(or|and) +|[,;] +`)
)

func hasAttackLabel(line string) bool {
	return slices.ContainsFunc(attackLabels, func(l *regexp.Regexp) bool { return l.MatchString(line) })
}

// splitAttacks splits at the words and commas that are outside brackets.
func splitAttacks(text string) (parts []string, together []bool) {
	bare := bracketed.ReplaceAllStringFunc(text, func(s string) string { return strings.Repeat("_", len(s)) })
	from, joined := 0, false
	for _, cut := range append(conjunction.FindAllStringIndex(bare, 50), []int{len(text), len(text)}) {
		if part := strings.TrimSpace(text[from:cut[0]]); part != "" {
			parts, together = append(parts, part), append(together, joined)
		}
		from, joined = cut[1], !strings.Contains(strings.ToLower(text[cut[0]:cut[1]]), "or")
	}
	return parts, together
}

// attackList returns what stands under a label as one list. Where the label repeats, each line is an alternative.
func attackList(b *block, label *regexp.Regexp) string {
	var list strings.Builder
	for _, part := range b.parts(label) {
		b.checkFiguresIn(part)
		if !endsOpen.MatchString(part) {
			part += " or"
		}
		list.WriteString(part + " ")
	}
	return list.String()
}

// printedAttacks returns the attacks of a block, those of its full attack first.
func printedAttacks(b *block) (all []*printedAttack) {
	damages, _ := splitAttacks(strings.ReplaceAll(attackList(b, damageLabel), ", AP", " AP"))
	for _, label := range attackLabels {
		texts, together := splitAttacks(attackList(b, label))
		keptLast := false
		for i, text := range texts {
			a := parseAttack(b.draft, text)
			if a == nil {
				keptLast = false
				continue
			}
			a.together, a.ranged = together[i], a.ranged || label == rangedLabel
			if !damageParts.MatchString(a.details) {
				a.details = damageOf(a, damages, i)
			}
			// A weapon that comes again is the single attack beside the full one, unless it is in the other hand.
			first := slices.IndexFunc(all, func(seen *printedAttack) bool { return seen.name == a.name && seen.ranged == a.ranged })
			if keptLast = first < 0 || a.together && keptLast; keptLast {
				all = append(all, a)
			} else if !a.isPartOf(all[first]) {
				b.note("Not used, as another attack with %s is printed: %s", cmp.Or(a.name, "the weapon"), text)
			}
		}
	}
	return all
}

func (a *printedAttack) isPartOf(full *printedAttack) bool {
	return a.bonuses[0] == full.bonuses[0] && a.count*len(a.bonuses) <= full.count*len(full.bonuses) &&
		damageParts.FindString(a.details) == damageParts.FindString(full.details)
}

// damageOf finds an attack's damage where that has a line of its own.
func damageOf(a *printedAttack, damages []string, place int) string {
	for _, d := range damages {
		if _, after, named := strings.Cut(strings.ToLower(d), a.name); named && a.name != "" {
			return after
		}
	}
	if place < len(damages) {
		return damages[place]
	}
	return ""
}
