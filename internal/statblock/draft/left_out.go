package draft

import (
	"slices"
	"strings"

	"example.com/riposte/internal/spelling"
)

const (
	maxLeftOut     = 40
	maxAbilityName = 50 // characters
)

// listDividers would cut an ability in two when the sheet is read.
var listDividers = strings.NewReplacer(",", " ", ";", " ")

// LeaveOut records an ability that could matter in a fight, and is not played.
func (d *Draft) LeaveOut(ability string) {
	ability = Shorten(listDividers.Replace(ability), maxAbilityName)
	if len(d.leftOut) >= maxLeftOut {
		ability = "other abilities"
	}
	isSame := func(known string) bool {
		return spelling.Same(strings.TrimSuffix(known, "s"), strings.TrimSuffix(ability, "s"))
	}
	if isName(ability) && !slices.ContainsFunc(d.leftOut, isSame) {
		d.leftOut = append(d.leftOut, ability)
	}
}

// joiningWords are all that is left of a list that was cut in the wrong place.
var joiningWords = []string{"and", "or", "plus", "und", "oder", "etc"}

func isName(text string) bool {
	return spelling.HasLetters(text) && !spelling.IsNone(text) && spelling.Find(text, joiningWords) < 0
}

// LeftOut returns the abilities that are not played.
func (d *Draft) LeftOut() []string { return append([]string{}, d.leftOut...) }
