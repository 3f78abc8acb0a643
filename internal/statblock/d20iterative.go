package statblock

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/riposte/internal/rules/d20"
)

// leastBaseAttack returns the base attack at which C5 gives as many attacks as are printed.
func (a *printedAttack) leastBaseAttack() (least int) {
	for d20.Iteratives(least) < min(len(a.bonuses), d20.MaxIteratives) {
		least++
	}
	return least
}

// iteratives returns the bonuses of n attacks by C5.
func (a *printedAttack) iteratives(n int) []int {
	bonuses := make([]int, n)
	for i := range bonuses {
		bonuses[i] = a.bonuses[0] + d20.IterationModifier(i)
	}
	return bonuses
}

// followsBaseAttack reports whether C5 gives the printed attacks. A single one with a
// catalog weapon is taken for the first of a full attack, and any other for a natural weapon.
func (a *printedAttack) followsBaseAttack(d *draft) bool {
	isFirstOfMore := len(a.bonuses) == 1 && d.figures(a.weapon) != nil
	return a.count == 1 && (isFirstOfMore || slices.Equal(a.bonuses, a.iteratives(d20.Iteratives(d.Get("base_attack").Int()))))
}

// noteOtherRoutine says so if the n attacks that C5 gives a weapon in hand are not the printed ones.
func (a *printedAttack) noteOtherRoutine(d *draft, n int) {
	if printed, given := slices.Repeat(a.bonuses, a.count), a.iteratives(n); !slices.Equal(printed, given) {
		d.note("%s is printed at %s, but the base attack makes that %s in a turn.",
			cmp.Or(a.name, "The weapon"), withSlashes(printed), withSlashes(given))
	}
}

func withSlashes(bonuses []int) string {
	texts := make([]string, len(bonuses))
	for i, bonus := range bonuses {
		texts[i] = fmt.Sprintf("%+d", bonus)
	}
	return strings.Join(texts, "/")
}
