package arena

import (
	"cmp"
	"fmt"
	"strings"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/spelling"
)

// Conditions returns in words all that is remembered about a fighter, and that people at a table should know.
func (f *Fight) Conditions(who int) []string {
	fighter, p, words := &f.Fighters[who], &f.Profiles[who], []string{}
	add := func(holds bool, word string) {
		if holds {
			words = append(words, word)
		}
	}
	add(fighter.Fate == engine.Coming, fmt.Sprintf("arrives in round %d", p.Arrives))
	add(f.IsDying(&fighter.Fighter), "dying")
	add(fighter.Is(combat.Surprised), "surprised")
	add(f.IsSqueezed(who), "squeezed")
	add(fighter.Is(combat.OwesAttack), "loses next attack")
	for _, mark := range f.System.Marks() {
		add(fighter.Is(mark), strings.ReplaceAll(withCount(mark, fighter.Count(mark)), "_", " "))
	}
	for _, mark := range f.Marks {
		add(fighter.Is(mark), withCount(mark, fighter.Count(mark))+f.ForRounds(&fighter.Status, mark))
	}
	for kind := combat.FirstTrait; kind < f.Kinds(&fighter.Status); kind++ {
		chosen := combat.Choice(fighter.Count(f.Chosen(kind)))
		add(chosen > 0, f.Decision(&fighter.Status, kind).Word(chosen))
	}
	if describer, ok := f.Rules.(combat.Describer); ok {
		more, _ := describer.Describe(&fighter.Status)
		words = append(words, more...)
	}
	if partner := f.Partner(who); partner != Nobody {
		words = append(words, "at grips with "+f.name(partner))
	}
	add(fighter.Is(combat.Reloading), "reloading")
	add(f.EmptyHanded(&fighter.Fighter), "has thrown the weapon")
	add(fighter.IsUp() && fighter.HP < p.FleeBelow, "would flee")
	return words
}

// describeMarks names the marks of a fighter's that change a figure, to follow "while".
func (f *Fight) describeMarks(who int, figure combat.Figure) string {
	var names []string
	for _, mark := range f.Marks {
		if f.Fighters[who].Is(mark) && f.MarksChanging(figure).Has(mark) {
			names = append(names, mark.Name)
		}
	}
	return cmp.Or(spelling.List(names, "and"), "their traits prevent it")
}

func withCount(mark *combat.Counter, n int) string {
	if mark.Max == 1 || n == mark.Usual {
		return mark.Name
	}
	return fmt.Sprintf("%s: %d", mark.Name, n)
}
