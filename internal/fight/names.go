package fight

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/spelling"
)

// Listed joins some fighters' names, with three or more numbers in a row as one: "Bandit 1 to 8 and Ogre".
func Listed(names []string, conjunction string) string {
	var runs []string
	for len(names) > 0 {
		stem, n := combat.Stem(names[0]), 1
		first, _ := strconv.Atoi(strings.TrimPrefix(names[0], stem+" "))
		for n < len(names) && names[n] == fmt.Sprintf("%s %d", stem, first+n) {
			n++
		}
		if n < 3 || first == 0 {
			runs, names = append(runs, names[0]), names[1:]
		} else {
			runs, names = append(runs, fmt.Sprintf("%s to %d", names[0], first+n-1)), names[n:]
		}
	}
	return spelling.List(runs, conjunction)
}

func (t *table) listed(fighters []int, conjunction string) string {
	return Listed(t.namesOf(fighters), conjunction)
}
