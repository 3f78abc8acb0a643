package d20

import (
	"cmp"
	"slices"
	"strings"

	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/statblock/block"
	"example.com/riposte/internal/statblock/draft"
)

// This file cuts a list of attacks, or of their damages, into a piece of text for each.

// A piece is the text between two conjunctions or commas.
type piece struct {
	text          string
	joint         string // what stands in front of it
	isAlternative bool
}

var conjunction = block.Pattern(`[,;]? *(?: |\b)(?:(or)|and)(?: +|$)|[,;] *| +& +`)

// cutPieces cuts a list at the conjunctions and commas outside brackets.
func cutPieces(list string) []piece {
	masked := maskBrackets(list)
	var pieces []piece
	next := piece{}
	from := 0
	end := []int{len(list), len(list), -1, -1}
	for _, at := range append(conjunction.FindAllStringSubmatchIndex(masked, maxPieces), end) {
		next.text = strings.TrimSpace(list[from:at[0]])
		if next.text != "" {
			pieces = append(pieces, next)
			next = piece{}
		}
		next.joint += list[at[0]:at[1]]
		next.isAlternative = next.isAlternative || at[2] >= 0
		from = at[1]
	}
	return pieces
}

var (
	onlyWords = block.CasePattern(`\A\pL[\pL '-]*\z`)
	// moreDetails begins a piece that can only go on from the attack before it.
	moreDetails = block.Pattern(`\A(?:\(|\+?\d|x\d|AP\b|crit|plus\b)`)
)

// attackPieces returns a piece for each attack. A comma may also stand within a name, or between the details.
func attackPieces(list string) []piece {
	var attacks []piece
	for _, p := range partRunTogether(cutPieces(list)) {
		last := len(attacks) - 1
		switch {
		case last < 0:
			attacks = append(attacks, p)
		case onlyWords.MatchString(attacks[last].text) && !spelling.IsNone(attacks[last].text),
			findBonus(p.text) == nil && (moreDetails.MatchString(p.text) || onlyWords.MatchString(p.text)):
			attacks[last].text += p.joint + p.text
		default:
			attacks = append(attacks, p)
		}
	}
	return attacks
}

var (
	damageBrackets = block.Pattern(`\( *\d*d\d[^()]*\)`)
	wholeAttack    = block.Pattern(`\A +(?:\+?\d+ )?\pL.*[+-]\d+[\pL ]*\( *\d*d\d`)
)

// partRunTogether parts attacks that had only a line break between them.
func partRunTogether(pieces []piece) []piece {
	var parted []piece
	for _, p := range pieces {
		for len(parted) < maxPieces {
			at := damageBrackets.FindStringIndex(p.text)
			if at == nil || !wholeAttack.MatchString(p.text[at[1]:]) || block.Condition.MatchString(p.text[at[1]:]) {
				break
			}
			rest := strings.TrimSpace(p.text[at[1]:])
			p.text = p.text[:at[1]]
			parted = append(parted, p)
			p = piece{text: rest}
		}
		parted = append(parted, p)
	}
	return parted
}

// damagesOf cuts a line such as "Claw 2d4+7, 19-20, bite 2d8+3" at each weapon.
func damagesOf(list string) []string {
	var damages []string
	for _, p := range cutPieces(list) {
		last := len(damages) - 1
		isMore := !anyRoll.MatchString(p.text) && !namedNumber.MatchString(p.text)
		if last >= 0 && isMore {
			damages[last] += p.joint + p.text
		} else {
			damages = append(damages, p.text)
		}
	}
	return damages
}

// namedNumber is damage with no dice, as in "bite 1".
var namedNumber = block.Pattern(`\A\pL{3}[\pL ]* \d+\b`)

var damageName = block.CasePattern(`\A(?:\+?\d+ )?\pL[\pL '-]*?:? +(\(?(?:\d|[dD]\d).*)`)

// damageOf finds an attack's damage in a line of its own, by name or else by place.
func damageOf(a *Attack, damages []string, place int) string {
	name := singular(cmp.Or(a.name, "weapon"))
	named := slices.IndexFunc(damages, func(damage string) bool {
		return strings.Contains(strings.ToLower(damage), name)
	})
	if named >= 0 {
		place = named
	}
	if place >= len(damages) {
		return ""
	}
	return damageName.ReplaceAllString(draft.OneLine(damages[place]), "$1")
}
