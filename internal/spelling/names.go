// Package spelling reads text as people type, paste and save it.
// Every reader of users' input goes through it, so they all forgive the same things.
package spelling

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// variants are pairs of another spelling and the usual one.
var variants = []string{
	"armour", "armor", "defence", "defense", "sabre", "saber", "catalogue", "catalog",
	"ä", "a", "ae", "a", "ö", "o", "oe", "o", "ü", "u", "ue", "u", "ß", "ss",
}

var variantReplacer = strings.NewReplacer(variants...)

// withoutVariants looks before it replaces, as few words have a variant and the replacer is slow.
func withoutVariants(s string) string {
	for pair := range slices.Chunk(variants, 2) {
		if strings.Contains(s, pair[0]) {
			return variantReplacer.Replace(s)
		}
	}
	return s
}

// Letters reduces a key to the form in which two spellings compare equal.
// It ignores letter case, all but letters and digits, British spelling and the ways to write umlauts.
func Letters(s string) string {
	return withoutVariants(strings.Map(func(r rune) rune {
		if isLetter(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFKC.String(s)))
}

func isLetter(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// HasLetters reports whether a text has a letter or a digit.
func HasLetters(s string) bool { return strings.ContainsFunc(s, isLetter) }

// Fold is [Letters] for a name. It keeps the signs that tell two names apart, as in "blade +1", "blade -1" and "Wolf ♀".
func Fold(s string) string {
	if !strings.ContainsFunc(s, func(r rune) bool { return r < 'a' || r > 'z' }) {
		return withoutVariants(s)
	}
	var folded strings.Builder
	runes := []rune(" " + Plain(s) + " ")
	for i, r := range runes {
		isMinus := r == '-' && !isLetter(runes[i-1]) && unicode.IsDigit(runes[i+1])
		if isLetter(r) || isMinus || r == '+' || r == '*' || unicode.Is(unicode.So, r) {
			folded.WriteRune(unicode.ToLower(r))
		}
	}
	return withoutVariants(folded.String())
}

// Readings returns each folded name that s may stand for. The hyphen in "blade-1" is a space or a minus.
func Readings(s string) []string {
	if !strings.Contains(s, "-") {
		return []string{Fold(s)}
	}
	return []string{Fold(s), Fold(strings.ReplaceAll(s, "-", " -"))}
}

// Overlap reports whether two names, given by their [Readings], may be one.
func Overlap(a, b []string) bool {
	return slices.ContainsFunc(a, func(reading string) bool { return slices.Contains(b, reading) })
}

// Same reports whether a and b are spellings of one name.
func Same(a, b string) bool {
	return a == b || !differInFirstLetter(a, b) && Overlap(Readings(a), Readings(b)) && Fold(a) != ""
}

// differInFirstLetter reports whether two names begin with different plain letters, which spares folding most pairs.
func differInFirstLetter(a, b string) bool {
	isPlain := func(s string) bool { return s != "" && s[0] < utf8.RuneSelf && unicode.IsLetter(rune(s[0])) }
	return isPlain(a) && isPlain(b) && !strings.EqualFold(a[:1], b[:1])
}

// Find returns the index of the name that word spells, or -1.
// The closest spelling wins, and one that fits several names equally fits none.
func Find(word string, names []string) int {
	for _, same := range []func(a, b string) bool{func(a, b string) bool { return a == b }, strings.EqualFold, Same} {
		found := -1
		for i, name := range names {
			if same(word, name) {
				if found >= 0 {
					return -1
				}
				found = i
			}
		}
		if found >= 0 {
			return found
		}
	}
	return -1
}
