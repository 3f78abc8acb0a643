package engine

import (
	"strings"

	"example.com/riposte/internal/spelling"
)

// toldApart returns the words that stand for the names of fighters or sides, and the Spell that goes with them.
// Two names may fold alike, as Jörg and Jorg do. The later one's word then gets a star.
func toldApart(names []string) (words []string, spell func(string) (string, error)) {
	wordOf, taken := map[string]string{}, map[string]bool{}
	var distinct []string
	for _, name := range names {
		lower := strings.ToLower(name)
		if _, known := wordOf[lower]; !known {
			word := spelling.Fold(name)
			for taken[word] {
				word += "*"
			}
			wordOf[lower], taken[word] = word, true
			distinct = append(distinct, lower)
		}
		words = append(words, wordOf[lower])
	}
	return words, func(written string) (string, error) {
		if i := spelling.Find(written, distinct); i >= 0 {
			return wordOf[distinct[i]], nil
		}
		return written, nil
	}
}
