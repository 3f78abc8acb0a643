package combat

import (
	"slices"
	"strings"

	"example.com/riposte/internal/grid"
	"example.com/riposte/internal/spelling"
)

// An Encounter is all that does not change in a fight. It is safe for concurrent use.
type Encounter struct {
	System   *System
	Rules    Rules
	Profiles []Profile
	Sides    []string
	SideOf   []int
	Twin     []int // for each fighter, the first one whom the rules cannot tell from them
	Ground

	aims   []aim
	lapses lapses
}

// Ground is where a fight takes place.
type Ground struct {
	Map      *grid.Map // or nil
	Distance int       // feet between the sides at the start, with no map
	Open     int       // free spaces around each fighter, in a duel or if Hemmed
	Hemmed   bool      // the game master has said how much room there is
	Duel     bool      // two fighters in reach on open ground (G5)
}

// lapses holds a system's marks in the form that the turn loop needs.
type lapses struct {
	atOwnTurn, atTurnEnd Flags
	tallies, countdowns  []Tally
}

// NewEncounter joins a system's rules with the ground. There is a twin for each fighter.
func NewEncounter(system *System, rules Rules, twin []int, ground Ground) *Encounter {
	e := &Encounter{System: system, Rules: rules, Twin: twin, Ground: ground}
	for who := range twin {
		p := rules.Profile(who)
		side := slices.IndexFunc(e.Sides, func(s string) bool { return strings.EqualFold(s, p.Side) })
		if side < 0 {
			side, e.Sides = len(e.Sides), append(e.Sides, p.Side)
		}
		e.Profiles, e.SideOf = append(e.Profiles, p), append(e.SideOf, side)
	}
	names := e.Names()
	for _, p := range e.Profiles {
		e.aims = append(e.aims, readAim(p.Target, names))
	}
	for _, m := range system.Marks {
		switch {
		case m.Lasts == UntilOwnTurn && m.Flag != 0:
			e.lapses.atOwnTurn |= m.Flag
		case m.Lasts == UntilOwnTurn:
			e.lapses.tallies = append(e.lapses.tallies, m.Tally)
		case m.Lasts == UntilTurnEnds:
			e.lapses.atTurnEnd |= m.Flag
		case m.Lasts == OwnTurns:
			e.lapses.countdowns = append(e.lapses.countdowns, m.Tally)
		}
	}
	return e
}

// Names returns the fighters' names, in the sheet's order.
func (e *Encounter) Names() []string {
	names := make([]string, len(e.Profiles))
	for i := range e.Profiles {
		names[i] = e.Profiles[i].Name
	}
	return names
}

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
