// Package spelling reads text as people type, paste and save it.
// Every reader of users' input goes through it, so they all forgive the same things.
package spelling

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

var variants = strings.NewReplacer(
	"armour", "armor", "defence", "defense", "sabre", "saber", "catalogue", "catalog",
	"ä", "a", "ae", "a", "ö", "o", "oe", "o", "ü", "u", "ue", "u", "ß", "ss",
)

// Letters reduces a key to the form in which two spellings compare equal.
// It ignores letter case, all but letters and digits, British spelling and the ways to write umlauts.
func Letters(s string) string {
	return variants.Replace(strings.Map(func(r rune) rune {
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
	var folded strings.Builder
	runes := []rune(" " + Plain(s) + " ")
	for i, r := range runes {
		isMinus := r == '-' && !isLetter(runes[i-1]) && unicode.IsDigit(runes[i+1])
		if isLetter(r) || isMinus || r == '+' || r == '*' || unicode.Is(unicode.So, r) {
			folded.WriteRune(unicode.ToLower(r))
		}
	}
	return variants.Replace(folded.String())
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
	return a == b || !beginApart(a, b) && Overlap(Readings(a), Readings(b)) && Fold(a) != ""
}

// beginApart reports whether two names begin with different plain letters, which spares folding most pairs.
func beginApart(a, b string) bool {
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

// Nearest returns the name closest to word, and whether it is close enough to be a slip.
func Nearest(word string, names []string) (nearest string, slip bool) {
	w := []rune(Fold(word))
	w = w[:min(len(w), 60)]
	best := 1 << 30
	for _, name := range names {
		n := Fold(name)
		d := 2 * distance(w, []rune(n))
		if len(w) >= 3 && len(n) >= 3 && (strings.Contains(n, string(w)) || strings.Contains(string(w), n)) {
			d = min(d, 3)
		}
		if d < best {
			nearest, best = name, d
		}
	}
	return nearest, best <= max(2, len(w)*4/5)
}

// Suggest returns the fix for a word that is not among names.
func Suggest(word string, names []string) string {
	names = distinct(names)
	nearest, slip := Nearest(word, names)
	switch {
	case slip:
		return fmt.Sprintf("did you mean %q?", nearest)
	case len(names) == 0:
		return "there are none"
	case len(names) <= 18:
		return "use " + List(names, "or")
	}
	return fmt.Sprintf("the nearest is %q", nearest)
}

// distinct returns some names with each only once, as a fighter may be a side too.
func distinct(names []string) (once []string) {
	seen := map[string]bool{}
	for _, name := range names {
		if !seen[name] {
			seen[name] = true
			once = append(once, name)
		}
	}
	return once
}

// List joins words as in "a, b or c".
func List(words []string, conjunction string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	last := len(words) - 1
	return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
}

// Possessive returns a name as in "Knight's" or "Heroes'".
func Possessive(name string) string {
	if strings.HasSuffix(name, "s") {
		return name + "'"
	}
	return name + "'s"
}

// distance counts the insertions, deletions, changes and swaps that turn a into b.
func distance(a, b []rune) int {
	before, above, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range a {
		before, above, row = above, row, before
		row[0] = i + 1
		for j := range b {
			change := above[j]
			if a[i] != b[j] {
				change++
			}
			row[j+1] = min(change, above[j+1]+1, row[j]+1)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], before[j-1]+1)
			}
		}
	}
	return row[len(b)]
}
