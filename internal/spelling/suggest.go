package spelling

import (
	"fmt"
	"strings"
)

// Nearest returns the name closest to word, and whether it is close enough to be a typo.
func Nearest(word string, names []string) (nearest string, isTypo bool) {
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
	nearest, isTypo := Nearest(word, names)
	switch {
	case isTypo:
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

// distance counts the insertions, deletions, changes and swaps that turn a into b.
func distance(a, b []rune) int {
	before := make([]int, len(b)+1)
	above := make([]int, len(b)+1)
	row := make([]int, len(b)+1)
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
