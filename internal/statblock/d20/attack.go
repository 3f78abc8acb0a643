package d20

import (
	"cmp"
	"slices"
	"strings"

	"example.com/riposte/dice"
	"example.com/riposte/internal/statblock/block"
	"example.com/riposte/internal/statblock/draft"
	"example.com/riposte/internal/tree"
)

// The grammar of an attack, of which only the bonuses must be there:
//
//	attack = [count] [name] bonuses [kind] [name] [details]
//
// The name may also stand in the details, as in "+5 melee (1d4+3, 2 claws)".

// An Attack is one such as "2 claws +9 melee (1d6+5/19-20 plus 1d6 fire)".
type Attack struct {
	Weapon   *tree.Node // with the dice, but without the number that is added to them
	Piercing *int       // the printed AP

	printed        string
	name           string
	bonuses        []int // one for each blow of a turn
	dice           string
	flat           int // the number that is added to the dice
	details        string
	kinds          []string // of damage, where they are printed
	rangeIncrement int      // in feet, or 0 if none is printed
	riders         []rider

	isRanged, isTouch, withFinesse bool
	hasCritical                    bool // one is printed
	isInHand                       bool // the block says so
	isOnlyTheFirst                 bool // it is printed as a single attack, beside a full attack that does not have it
}

// A rider is what a hit does beside damage, as in "plus poison (DC 14, 1d4 Con)".
type rider struct{ name, figures string }

var (
	anyRoll  = block.Pattern(`\b\d*d\d+`)
	fullRoll = block.Pattern(`(?:\+ ?)?\b\d*d\d+(?: ?[+-] ?\d+(?:d\d+)?\b)*|\b\d\d ?- ?20\b`)
	bonuses  = block.CasePattern(`[+-] ?\d+(?: ?/ ?[+-]? ?\d+)*`)

	// kindWords may follow the bonuses. Some programs print a range and the kinds of damage there, as in 0'/BP.
	kindWords = block.Pattern(`\A(?:[ ,]|melee|ranged|touch|incorporeal|\(?finesse\)?|each|thrown|to hit|\d+'/[\w/]*)*`)
	// aside is in brackets, but is not the damage.
	aside      = block.Pattern(`\((?:[+-]\d+ str[^()]*|str[^()]*|finesse|x? ?\d ?x?)\) *[+-]|\d+'/[\w/]*`)
	labelAgain = block.CasePattern(`^(?:Melee|Ranged):? +`)
	startsName = block.CasePattern(`\A *(?:\d-)?\pL`)
)

// maskBrackets fills brackets, so that a search finds nothing in them and all else keeps its place.
func maskBrackets(text string) string {
	masked := []byte(block.BlankBrackets(text))
	depth := 0
	for i, c := range masked {
		switch {
		case c == '(':
			depth++
		case c == ')':
			depth = max(depth-1, 0)
		case c == ' ' && depth > 0:
			masked[i] = '_'
		}
	}
	return string(masked)
}

func withoutAsides(text string) string { return aside.ReplaceAllString(text, "; ") }

// findBonus returns the span of an attack's bonuses, or nil. An enhancement in front of a name is none.
func findBonus(text string) []int {
	masked := fullRoll.ReplaceAllStringFunc(maskBrackets(text), func(roll string) string {
		return strings.Repeat("#", len(roll))
	})
	var first []int
	for _, at := range bonuses.FindAllStringIndex(masked, -1) {
		rest := masked[at[1]:]
		kind := kindWords.FindString(rest)
		isInName := strings.Trim(kind, " ,") == "" && (startsName.MatchString(rest) || startsWithBonus(rest) ||
			qualityThenBonus.MatchString(text[at[1]:]))
		if !isInName {
			return at
		}
		if first == nil {
			first = at
		}
	}
	return first // as in "+5 greataxe (1d12+4)"
}

// qualityThenBonus follows the enhancement in "longsword +1 (flaming) +7".
var qualityThenBonus = block.CasePattern(`\A *\(\pL[\pL /,-]*\) *[+-]\d+\b`)

// startsWithBonus is true of what follows the enhancement in "longsword +1 +7".
func startsWithBonus(text string) bool {
	at := bonuses.FindStringIndex(text)
	return at != nil && strings.TrimSpace(text[:at[0]]) == ""
}

var (
	nameAfterBonus = block.CasePattern(`\A((?:\+\d )?(?:\d+ )?\pL[\pL '-]*?) *(\(.*|\d*[dD]\d.*)?\z`)
	nameInDetails  = block.CasePattern(`[,;] *((?:\+\d |\d+ )?\pL[\pL '-]+(?:\[[^\]]*\])?)\)`)
)

// parseAttack returns nil for a text that is no attack.
func parseAttack(d *draft.Draft, printed string) *Attack {
	label := labelAgain.FindString(printed)
	text := strings.TrimRight(printed[len(label):], " .")
	at := findBonus(text)
	if at == nil {
		return nil
	}
	kind := kindWords.FindString(text[at[1]:])
	name, details := text[:at[0]], text[at[1]+len(kind):]
	if strings.TrimSpace(name) == "" {
		name, details = cutLateName(details)
	}
	a := &Attack{printed: printed, name: draft.OneLine(strings.ToLower(name)), details: details}
	for bonus := range strings.SplitSeq(text[at[0]:at[1]], "/") {
		a.bonuses = append(a.bonuses, block.Integer(bonus))
	}
	a.repeat(d, a.cutCount(d))
	kind = strings.ToLower(label + kind)
	a.isRanged = strings.Contains(kind, "ranged") || strings.Contains(kind, "thrown") ||
		missileName.MatchString(a.name) && !strings.Contains(kind, "melee")
	a.isTouch = strings.Contains(kind, "touch") || touchName.MatchString(a.name)
	a.isInHand = inHand.MatchString(details)
	if m := rangeInKind.FindStringSubmatch(kind); m != nil {
		a.rangeIncrement = block.Integer(m[1])
	}
	a.withFinesse = strings.Contains(kind, "finesse")
	return a
}

var (
	inHand      = block.Pattern(`\b(?:primary|both|double|two-weapons|wielded|in hand)\b(?: [FDTSMLHGC]\b| *[,;)])`)
	rangeInKind = block.CasePattern(`(\d+)'/`)
	touchName   = block.Pattern(`\btouch(?:es)?\z|\bincorporeal\b`)
	missileName = block.Pattern(`\b(?:thrown|javelin|dart|sling|shuriken|ray)\b|(?:\b|long|short|cross)bow\b`)
)

// cutLateName finds the name of an attack that begins with its bonuses.
func cutLateName(text string) (name, details string) {
	if m := nameAfterBonus.FindStringSubmatch(text); m != nil {
		return m[1], m[2]
	}
	if at := nameInDetails.FindStringSubmatchIndex(text); at != nil {
		return text[at[2]:at[3]], text[:at[0]] + text[at[3]:]
	}
	return "", text
}

var (
	countWords = []string{
		"one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
	}
	countFirst = block.Pattern(`\A(\d+d\d+(?: ?[+-] ?\d+)?|\d+)(?:x? +|\z)`)
	countLast  = block.Pattern(` *(?:\(x? ?(\d+)x?\)| x ?(\d+))\z`)
	// notACount is the rest of a name such as "2 handed sword".
	notACount = block.Pattern(`\A(?:hand|blad|edg|head)ed\b`)
)

// numberIn returns what some digits or a word such as "two" stand for, or 0.
func numberIn(text string) int {
	return cmp.Or(block.Integer(text), slices.Index(countWords, strings.ToLower(text))+1)
}

// cutCount takes a count such as 2, "two", "x2" or 1d4+2 off the attack's name.
func (a *Attack) cutCount(d *draft.Draft) int {
	word, rest, _ := strings.Cut(a.name, " ")
	if i := slices.Index(countWords, word); i >= 0 && isPlural(rest) && !notACount.MatchString(rest) {
		a.name = rest
		return i + 1
	}
	if m := countLast.FindStringSubmatch(a.name); m != nil {
		a.name = strings.TrimSuffix(a.name, m[0])
		return block.Integer(m[1] + m[2])
	}
	m := countFirst.FindStringSubmatch(a.name)
	if m == nil || notACount.MatchString(rest) {
		return 1
	}
	roll, err := dice.Parse(m[1])
	if err != nil {
		d.Note("Assumed one attack for %s.", a.name)
		return 1
	}
	count := draft.Average(roll)
	if roll.Min() != roll.Max() {
		d.Note("Assumed the average of %d for %s.", max(count, 1), a.name)
	}
	a.name = a.name[len(m[0]):]
	return count
}

// repeat gives each of several like weapons its blows. In "2 knives +5/+5" they have them already.
func (a *Attack) repeat(d *draft.Draft, count int) {
	if count <= 1 {
		return
	}
	a.name = singular(a.name)
	isListed := len(a.bonuses) >= count && !slices.Equal(a.bonuses, a.iteratives(len(a.bonuses)))
	isBeyondBase := len(a.bonuses) == count && d.Has("base_attack") && iterativesOf(d) < count
	if !isListed && !isBeyondBase {
		a.bonuses = slices.Repeat(a.bonuses, min(count, maxRoutine+1))
	}
}

// pluralNoun is the last word of a name, or the last before "of".
var pluralNoun = block.CasePattern(`\A(.*?)(hooves|knives|staves|teeth|feet|(?:ch|sh|ss)es|[^su ]s)( of .*| *\(.*)?\z`)

var irregularPlurals = map[string]string{
	"hooves": "hoof", "knives": "knife", "staves": "staff", "teeth": "tooth", "feet": "foot",
	"ches": "ch", "shes": "sh", "sses": "ss",
}

func isPlural(name string) bool { return pluralNoun.MatchString(name) }

func singular(name string) string {
	m := pluralNoun.FindStringSubmatch(name)
	if m == nil {
		return name
	}
	ending, isIrregular := irregularPlurals[m[2]]
	if !isIrregular {
		ending = strings.TrimSuffix(m[2], "s")
	}
	return m[1] + ending + m[3]
}
