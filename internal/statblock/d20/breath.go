package d20

import (
	"cmp"
	"slices"
	"strings"

	"example.com/riposte/internal/statblock/block"
	"example.com/riposte/internal/statblock/draft"
	"example.com/riposte/internal/tree"
)

const (
	roundsInMinute = 10
	feet           = `(\d+)[ -]?(?:f(?:oo|ee)?t\b\.?|')`
)

var (
	breathNames = named(`breath(?: weapon)?|(?:fire|fiery|frost|icy|acid|lightning) breath|spit acid|acid spray`)

	// breathArea is "a 30-foot cone", or "a line of acid 5 feet wide and 60 feet long", or "cone, 30 ft.".
	breathArea = block.Pattern(block.AnyOf(
		feet+`[ -]?(?:long )?(cone|line)\b`,
		`\b(cone|line)\b[^;]{0,60}?`+feet+` long`,
		`\b(cone|line)\b[\pL ,(]{0,20}`+feet,
	))
	// breathDamage has dice that are no time, and no loss of a score.
	breathDamage = block.Pattern(`(\d*d\d+(?: ?[+-] ?\d+)?)\b *(rounds?|minutes?|hours?|days?|` + abilityNames + `)?\b`)
	breathWait   = block.Pattern(`\b(?:every|once per|1/|recharge:?|again (?:until|for)) ?` +
		`(\d*d\d+(?: ?\+ ?\d+)?|\d+|other)? ?(round|minute)`)
	timesADay = block.Pattern(`\b(\d+|once|twice|three|four|five)(?: times)? ?` +
		`(?:/|per |a |every )(?:\d+ )?(?:day|hour)s?\b`)
	saveKind = block.Pattern(`\b(ref|fort|will)(?:lex|itude)?\b`)
)

func giveBreath(r abilityReader) {
	name, said := "breath weapon", r.descriptionOf(breathNames)
	if !strings.Contains(r.item, "breath") {
		name = block.WithoutBrackets(r.item)
	}
	text := said.text()
	dc := r.dc(name, said)
	area := breathArea.FindStringSubmatch(text)
	damage := harmIn(text)
	switch save := saveKind.FindStringSubmatch(text); {
	case dc > 0 && (damage == "" || save != nil && save[1] != "ref"):
		r.unplayable(name, "it is no damage that Reflex halves")
		return
	case dc == 0 || area == nil:
		r.lacksFigures(name, said, "30-ft. cone, 6d6 fire, Reflex DC 17, every 1d4 rounds")
		return
	}
	isOther := func(m []string) bool { return !slices.Equal(m[1:], area[1:]) }
	hasOtherAreas := slices.ContainsFunc(breathArea.FindAllStringSubmatch(said.prose, maxPieces), isOther)
	if hasOtherAreas && !breathArea.MatchString(said.brief) {
		r.Note("Several forms of %s are printed: took the first.", name)
	}
	_, afterDamage, _ := strings.Cut(text, damage)
	trait := draft.Trait("breath weapon").
		Set("damage", rollNode(damage)).
		Set("dc", tree.NewInt(dc)).
		Set("tag", tree.NewText(cmp.Or(energyIn(afterDamage), energyIn(text), "none"))).
		Set("shape", tree.NewText(area[2]+area[3]+area[5])).
		Set("length", tree.NewInt(block.Integer(area[1]+area[4]+area[6])))
	wait, uses := breathWait.FindStringSubmatch(text), usesIn(text)
	if wait != nil {
		trait.Set("wait", roundsOf(wait[1], wait[2]))
	} else if uses == 0 {
		r.Note("No wait is printed for %s: assumed 1d4 rounds.", name)
	}
	r.Give(trait.SetNonzero("uses", uses))
}

// harmIn returns the first dice of a text that take hit points, or "".
func harmIn(text string) string {
	for _, m := range breathDamage.FindAllStringSubmatch(text, -1) {
		if m[2] == "" {
			return m[1]
		}
	}
	return ""
}

func roundsOf(count, unit string) *tree.Node {
	count = cmp.Or(strings.Replace(count, "other", "2", 1), "1")
	if unit == "minute" {
		return tree.NewInt(max(block.Integer(count), 1) * roundsInMinute)
	}
	return rollNode(count)
}

// usesIn returns how often a text allows something in a day, or 0 if it does not say. Once an hour is once in a fight.
func usesIn(text string) int {
	m := timesADay.FindStringSubmatch(text)
	if m == nil {
		return 0
	}
	inWords := map[string]int{"once": 1, "twice": 2}
	return cmp.Or(inWords[strings.ToLower(m[1])], numberIn(m[1]))
}
