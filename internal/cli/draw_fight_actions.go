package cli

import (
	"cmp"
	"fmt"
	"strings"

	"example.com/riposte/internal/fight"
)

func drawQuestion(s *screen, q *fight.Question) {
	s.para(plain, "%s", q.Known)
	s.para(good, "%s", q.Text)
	if q.Suggested == "" {
		s.para(faint, "Next: answer N, with the d20 alone; answer roll.")
	} else {
		s.para(faint, "Next: answer %s. Suggested: %s.", q.Answers(), q.Suggested)
	}
}

func drawArea(s *screen, v *fight.View, area *fight.Area) {
	s.para(bold, "Aimed at %d,%d, %s holds %s.", area.At[0], area.At[1], area.Action,
		cmp.Or(fight.Listed(area.Targets, "and"), "nobody"))
	if area.Allies != nil {
		s.para(plain, "Of %s's own side: %s.", v.Turn, fight.Listed(area.Allies, "and"))
	}
	if area.Why != "" {
		s.para(plain, "But %s.", area.Why)
	}
	drawMap(s, v, area.Cells...)
}

func drawActions(s *screen, all *fight.Actions) {
	if len(all.Actions) == 0 {
		s.para(plain, "%s has no actions. A spell is a trait: `riposte fight set %s.traits+=NAME`.", all.Fighter, quoted(all.Fighter))
	}
	indent := cell{text: "  "}
	for _, a := range all.Actions {
		s.gap()
		s.hang(cell{a.Name + ": ", bold}, cell{describeCost(a), plain})
		if a.Text != "" {
			s.hang(indent, cell{a.Text, faint})
		}
		s.hang(indent, cell{describeUse(a), plain})
	}
}

// describeCost says what is left of an action, and what it takes.
func describeCost(a fight.Action) string {
	var parts []string
	if a.Left != nil {
		parts = append(parts, fmt.Sprintf("%d left", *a.Left))
	}
	for _, cost := range a.Costs {
		parts = append(parts, "costs "+cost)
	}
	takes := map[string]string{"turn": "the turn's attacks", "attack": "an attack", "walk": "the walk"}
	parts = append(parts, "takes "+cmp.Or(takes[a.Takes], a.Takes))
	if a.Provokes {
		parts = append(parts, "provokes")
	}
	return strings.Join(parts, ", ")
}

// describeUse says how an action can be used now.
func describeUse(a fight.Action) string {
	switch {
	case a.Why != "":
		return "Not now: " + a.Why + "."
	case a.IsAimed:
		return fmt.Sprintf("It is %s. Try it with: area %s --at COLUMN,ROW.", a.Area, quoted(a.Name))
	}
	on := "On "
	if a.Count > 1 {
		on = fmt.Sprintf("On up to %d of ", a.Count)
	}
	on += cmp.Or(fight.Listed(a.Targets, "or"), "nobody from here")
	if a.Further != nil {
		on += "; with --move auto, on " + fight.Listed(a.Further, "or")
	}
	return on + "."
}
