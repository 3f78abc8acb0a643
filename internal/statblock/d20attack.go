package statblock

import (
	"regexp"
	"slices"
	"strings"

	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
)

// A printedAttack is one such as "2 claws +9 melee (1d6+5/19-20 plus 1d6 fire)".
type printedAttack struct {
	name     string
	count    int
	bonuses  []int
	ranged   bool
	touch    bool
	finesse  bool
	together bool // it is made in the same turn as the one before
	details  string
	flat     int
	weapon   *tree.Node
}

const damageRoll = `(\d*d\d+(?: ?\+ ?\d*d\d+)*|\d+\b)( ?[+-] ?\d+\b)?`

var (
	attackLabels = []*regexp.Regexp{label(`full\s+(?:attack|atk)s?`), label(`melee`), label(`attacks?|atk`), label(`ranged`)}
	damageLabel  = label(`damage|dmg`)
	conjunction  = pattern(`[,;]? +(or|and) +|[,;] +`)
	attackParts  = pattern(`^(?:(\d+) +)?(.*?) *((?:[+-] ?\d+ ?/ ?)*[+-] ?\d+)((?:melee|ranged|touch|finesse|\(finesse\)| )*)(?:\((.*)\)( +plus .*)?| (\d+d\d+.*))?[ .]*$`)
	bonusFirst   = pattern(`^((?:[+-]\d+/)*[+-]\d+) (\pL[\pL ]*?) *(\(.*)$`)
	rolledCount  = pattern(`^\d+d\d+ `)
	damageParts  = pattern(`(?:^|[\s(])` + damageRoll)
	trailingName = pattern(`, *((?:\+\d )?\pL[\pL ]+)$`)
)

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

// nameFirst turns "+5 greataxe (1d12+4)" into the usual order.
func nameFirst(attack string) string {
	if attackParts.MatchString(attack) {
		return attack
	}
	return bonusFirst.ReplaceAllString(attack, "$2 $1 $3")
}

// printedAttacks returns the attacks of a block, those of its full attack first.
func printedAttacks(b *block) (all []*printedAttack) {
	damages, _ := splitAttacks(strings.ReplaceAll(b.part(damageLabel), ", AP", " AP"))
	for l, label := range attackLabels {
		parts, together := splitAttacks(b.part(label))
		keptLast := false
		for i, text := range parts {
			m := attackParts.FindStringSubmatch(nameFirst(text))
			if m == nil {
				if keptLast = false; !spelling.IsNone(text) {
					b.note("Not understood as an attack: %s", text)
				}
				continue
			}
			kind := strings.ToLower(m[4])
			a := &printedAttack{
				name: strings.ToLower(m[2]), count: min(max(integer(m[1]), 1), maxRoutine), details: m[5] + m[6] + m[7], together: together[i],
				ranged: l == len(attackLabels)-1 || strings.Contains(kind, "ranged"), finesse: strings.Contains(kind, "finesse"),
				touch: strings.Contains(kind, "touch") || strings.HasSuffix(strings.ToLower(m[2]), "touch"),
			}
			for bonus := range strings.SplitSeq(m[3], "/") {
				a.bonuses = append(a.bonuses, integer(bonus))
			}
			if name := trailingName.FindStringSubmatch(a.details); a.name == "" && name != nil {
				a.name, a.details = strings.ToLower(name[1]), strings.TrimSuffix(a.details, name[0])
			}
			if rolledCount.MatchString(a.name) {
				b.note("Assumed one attack for %s.", a.name)
			}
			if a.count > 1 {
				a.name = strings.TrimSuffix(strings.Replace(a.name, "hooves", "hoof", 1), "s")
			}
			if !damageParts.MatchString(a.details) {
				a.details = damageOf(a, damages, i)
			}
			// A weapon that comes again is the single attack beside the full one, unless it is in the other hand.
			isRepeat := slices.ContainsFunc(all, func(seen *printedAttack) bool { return seen.name == a.name && seen.ranged == a.ranged })
			if keptLast = !isRepeat || a.together && keptLast; keptLast {
				all = append(all, a)
			}
		}
	}
	return all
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
