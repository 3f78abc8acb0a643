package d20

import (
	"slices"
	"strings"

	"example.com/riposte/internal/statblock/block"
	"example.com/riposte/internal/tree"
)

// hitsWith shows that prose names the weapon of an ability, even if the fighter has none such.
var hitsWith = block.Pattern(`\bhits?\b[^.,;]{0,60}\bwith (?:its|his|her|their|an?|both|one|two) (\pL+)`)

var anyWeapon = []string{"melee", "natural", "attack", "weapon", "successful"}

// attacksWith returns the attacks with which an ability goes, by their own brackets or else by its prose,
// and whether the block names any. Those that deal no hit points are not played, and so not returned.
func (r abilityReader) attacksWith(names *block.Regexp, said description) (attacks []*Attack, isNamed bool) {
	attacks = filter(r.arsenal.printed(), func(a *Attack) bool { return a.hasRider(names) })
	if attacks == nil {
		attacks = namedIn(said.text(), r.arsenal.printed())
	}
	m := hitsWith.FindStringSubmatch(said.prose)
	isNamed = attacks != nil || m != nil && !slices.Contains(anyWeapon, m[1])
	return filter(attacks, func(a *Attack) bool { return !slices.Contains(r.arsenal.harmless, a) }), isNamed
}

func filter(attacks []*Attack, test func(*Attack) bool) (passing []*Attack) {
	for _, a := range attacks {
		if test(a) {
			passing = append(passing, a)
		}
	}
	return passing
}

func (a *Attack) hasRider(names *block.Regexp) bool {
	return slices.ContainsFunc(a.riders, func(r rider) bool { return names.MatchString(r.name) })
}

var (
	sentenceEnd = block.CasePattern(`[.;]`)
	otherWords  = strings.NewReplacer(
		"bitten", "bite", "jaws", "bite", "fangs", "bite", "stinger", "sting", "stung", "sting", "hooves", "hoof")
)

// namedIn returns the attacks that a text names first. What it names later, as in "and can then sting", only follows.
func namedIn(text string, attacks []*Attack) []*Attack {
	const longestItem = 4 // words, in a list such as "with its bite, claw, or tail attack"
	for _, sentence := range sentenceEnd.Split(otherWords.Replace(text), -1) {
		var named []*Attack
		for clause := range strings.SplitSeq(sentence, ",") {
			words := block.Words(clause)
			if named != nil && len(words) > longestItem {
				break
			}
			named = append(named, filter(attacks, func(a *Attack) bool { return a.isAmong(words) })...)
		}
		if named != nil {
			return named
		}
	}
	return nil
}

// isAmong reports whether some words name the attack, as "tail" does a tail slap.
func (a *Attack) isAmong(words []string) bool {
	own := block.Words(otherWords.Replace(a.weaponName()))
	for i, word := range own {
		isItsName := i == len(own)-1 || naturalKind(word) != nil
		if isItsName && !slices.Contains(anyWeapon, word) && slices.Contains(words, word) {
			return true
		}
	}
	return false
}

// byAHit is prose about what any hit does, as against a gaze or a kiss.
var byAHit = block.Pattern(`\b(?:injury|hits?|struck)\b`)

// inAHold is prose about what befalls a foe who has been caught.
var inAHold = block.Pattern(`\b(?:grabbed|grappled|held in|pinned|swallowed|engulfed)\b`)

const noSuchAttack = "the attack that has it deals no hit points, or is not printed"

// certainAttacksWith is for an ability that is too grave to guess a weapon for. With none, it leaves the ability out.
func (r abilityReader) certainAttacksWith(name string, names *block.Regexp, said description) []*Attack {
	attacks, isNamed := r.attacksWith(names, said)
	printed := r.arsenal.printed()
	isPrinted := slices.ContainsFunc(printed, func(a *Attack) bool { return a.hasRider(names) })
	switch {
	case !isPrinted && inAHold.MatchString(said.prose) && !byAHit.MatchString(said.prose):
		r.unplayable(name, "it works on a foe who is held, and not by a hit")
		return nil
	case attacks != nil:
	case isNamed:
		r.unplayable(name, noSuchAttack)
	case len(printed) == 1 && r.arsenal.harmless == nil && (said.prose == "" || byAHit.MatchString(said.prose)):
		return printed
	default:
		r.LeaveOut(name)
		r.Note(`To play %s, write "plus %[1]s" after the damage of each attack that has it.`, name)
	}
	return attacks
}

// likelyAttacksWith takes the first attack that passes the earliest test, if the block does not say which it is.
func (r abilityReader) likelyAttacksWith(
	name string, names *block.Regexp, said description, tests ...func(*Attack) bool,
) []*Attack {
	attacks, isNamed := r.attacksWith(names, said)
	if attacks != nil {
		return attacks
	}
	likeliest := r.firstWith(append(tests, (*Attack).isNatural, (*Attack).isMelee)...)
	if isNamed || likeliest == nil {
		r.unplayable(name, noSuchAttack)
		return nil
	}
	if len(r.arsenal.All()) > 1 {
		r.Note(`Assumed that %s goes with %s. Paste its paragraph too, or change its "for".`, name, likeliest.title())
	}
	return []*Attack{likeliest}
}

func isMeleeCalled(names string) func(*Attack) bool {
	p := block.Pattern(`\b(?:` + names + `)s?\b`)
	return func(a *Attack) bool { return p.MatchString(a.name) && !a.isRanged }
}

// giveFor gives a trait that counts for some attacks alone, if there are any.
func (r abilityReader) giveFor(attacks []*Attack, trait *tree.Node) {
	if attacks != nil {
		r.Give(trait.Set("for", oneOrList(weaponNames(attacks))))
	}
}

func weaponNames(attacks []*Attack) (names []string) {
	for _, a := range attacks {
		if !slices.Contains(names, a.weaponName()) {
			names = append(names, a.weaponName())
		}
	}
	return names
}

func oneOrList(words []string) *tree.Node {
	if len(words) == 1 {
		return tree.NewText(words[0])
	}
	return tree.NewTexts(words...)
}
