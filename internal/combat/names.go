package combat

import (
	"strings"

	"example.com/riposte/internal/spelling"
)

// Stem returns a name without the number that a count gave it.
func Stem(name string) string {
	if stem, numbered := strings.CutSuffix(strings.TrimRight(name, "0123456789"), " "); numbered {
		return stem
	}
	return name
}

// Called returns the fighters that a name stands for: one, or all of a numbered group.
func Called(name string, names []string) []int {
	if name == "" {
		return nil
	}
	if i := spelling.Find(name, names); i >= 0 {
		return []int{i}
	}
	var group []int
	for i, n := range names {
		if stem := Stem(n); stem != n && spelling.Same(stem, name) {
			group = append(group, i)
		}
	}
	return group
}
