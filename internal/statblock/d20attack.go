package statblock

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"example.com/riposte/dice"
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
	piercing *int // the printed AP
	weapon   *tree.Node
}

const damageRoll = `((?:\d+ ?)?d\d+(?: ?\+ ?\d*d\d+)*|\d+\b)( ?[+-] ?\d+\b)?`

var (
	attackParts  = pattern(`^(.*?) *((?:[+-] ?\d+ ?/ ?)*[+-] ?\d+)((?:melee|ranged|touch|finesse|\(finesse\)|each| )*)(?:\((.*)\)( +plus .*)?| (\d+d\d+.*))?[ .]*$`)
	bonusFirst   = pattern(`^((?:[+-]\d+/)*[+-]\d+) (\pL[\pL ]*?) *(\(.*)$`)
	labelAgain   = regexp.MustCompile(`^(?:Melee|Ranged):? +`)
	damageParts  = pattern(`(?:^|[\s(])` + damageRoll)
	trailingName = pattern(`, *((?:\+\d )?\pL[\pL ]+)$`)

	remarkAfterDamage = pattern(`^(.*?[+-] ?\d+[\pL ]*\( *\d*d?\d[^()]*\))[ .]+([\pL\d].*)$`)
	remarkAfterKind   = pattern(`^(.*?[+-] ?\d+ (?:melee|ranged)(?: touch| finesse)?)[ .]+(\pL[^()]*)$`)
)

// parseAttack returns nil, with a note, for text that is no attack.
func parseAttack(d *draft, printed string) *printedAttack {
	label := labelAgain.FindString(printed)
	text, remark := cutRemark(printed[len(label):])
	if !attackParts.MatchString(text) {
		text = bonusFirst.ReplaceAllString(text, "$2 $1 $3") // as in "+5 greataxe (1d12+4)"
	}
	m := attackParts.FindStringSubmatch(text)
	if m == nil {
		if !spelling.IsNone(printed) {
			d.note("Not understood as an attack: %s", printed)
		}
		return nil
	}
	name, kind := strings.ToLower(m[1]), strings.ToLower(label+m[3])
	a := &printedAttack{
		name: name, details: m[4] + m[5] + m[6], ranged: strings.Contains(kind, "ranged"), finesse: strings.Contains(kind, "finesse"),
		touch: strings.Contains(kind, "touch") || strings.HasSuffix(name, "touch"),
	}
	for bonus := range strings.SplitSeq(m[2], "/") {
		a.bonuses = append(a.bonuses, integer(bonus))
	}
	a.readCount(d)
	if name := trailingName.FindStringSubmatch(a.details); a.name == "" && name != nil {
		a.name, a.details = strings.ToLower(name[1]), strings.TrimSuffix(a.details, name[0])
	}
	if a.count > 1 {
		a.name = strings.TrimSuffix(strings.Replace(a.name, "hooves", "hoof", 1), "s")
	}
	if remark != "" {
		d.note("Not used, of %s: %.200s", cmp.Or(a.name, "the attack"), remark)
	}
	return a
}

// cutRemark parts an attack from what follows it, such as "with Rapid Shot" or a footnote.
func cutRemark(text string) (attack, remark string) {
	if m := remarkAfterDamage.FindStringSubmatch(text); m != nil && !strings.HasPrefix(m[2], "plus ") {
		return m[1], m[2]
	}
	if m := remarkAfterKind.FindStringSubmatch(text); m != nil && !attackParts.MatchString(text) {
		return m[1], m[2]
	}
	return text, ""
}

var (
	countWords   = []string{"one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"}
	leadingCount = pattern(`^(\d+d\d+(?: ?[+-] ?\d+)?|\d+)(?: +|$)`)
	// notACount is the rest of a name such as "two handed sword".
	notACount = pattern(`^(?:hand|blad|edg|head)ed\b`)
)

// readCount takes a count such as 2, "two" or 1d4+2 off the attack's name.
func (a *printedAttack) readCount(d *draft) {
	a.count = 1
	word, rest, _ := strings.Cut(a.name, " ")
	if i := slices.Index(countWords, word); i >= 0 && !notACount.MatchString(rest) {
		a.count, a.name = i+1, rest
		return
	}
	m := leadingCount.FindStringSubmatch(a.name)
	if m == nil || notACount.MatchString(rest) {
		return
	}
	roll, err := dice.Parse(m[1])
	if err != nil {
		d.note("Assumed one attack for %s.", a.name)
		return
	}
	if a.count = min(max(average(roll), 1), maxRoutine); roll.Min() != roll.Max() {
		d.note("Assumed the average of %d for %s.", a.count, a.name)
	}
	a.name = a.name[len(m[0]):]
}

func average(roll dice.Expr) int { return (roll.Min() + roll.Max()) / 2 }
