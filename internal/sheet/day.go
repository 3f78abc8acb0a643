package sheet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/trait"
	"example.com/riposte/internal/tree"
)

// This file carries the party of a day's first sheet into the fights of the others.

func sideOf(fighter *tree.Node) string { return fighter.Get("side").String() }

// Party returns the fighters of the first side.
func (c *Checked) Party() []*tree.Node {
	return slices.DeleteFunc(slices.Clone(c.Fighters), func(f *tree.Node) bool {
		return !strings.EqualFold(sideOf(f), sideOf(c.Fighters[0]))
	})
}

// placeKeys are those of a fighter that belong to one fight, and not to the fighter.
var placeKeys = []string{"position", "distance", "arrives", "surprised"}

// Meeting returns the fight of this sheet's first side, who are listed first, with the other sides of a sheet.
// That sheet gives the ground and the places, and its options and house rules hold over this one's.
// The notes say what was assumed.
func (c *Checked) Meeting(next *Checked) (met *Checked, notes []string, err error) {
	if next.System != c.System {
		return nil, nil, fault.At(next.at, "this sheet is for %s, but the first is for %s; a day has one system",
			next.System.Name, c.System.Name)
	}
	party := c.Party()
	if len(party) == 0 {
		return nil, nil, c.needTwo()
	}
	standIns, foes, err := next.splitStandIns(party)
	if err != nil {
		return nil, nil, err
	}
	met = new(*next)
	met.Options = overlay(c.System.Options, c.Options, next.Options)
	met.shelf, err = joinShelves(c.shelf, next.shelf)
	if err != nil {
		return nil, nil, fault.At(next.at, "%v", err)
	}
	met.HouseRules = met.joinHouseRules(c.HouseRules, next.HouseRules)
	hasMoreOptions := len(met.Options.Children()) > len(next.Options.Children())
	if hasMoreOptions || len(met.HouseRules.Each()) > len(next.HouseRules.Each()) {
		notes = append(notes, "The first sheet's options and house rules hold here too.")
	}
	if strangers := namesIn(strangersAmong(standIns, party)); strangers != nil {
		replaced := spelling.List(strangers, "and")
		notes = append(notes, fmt.Sprintf("%s takes the place of %s.", sideOf(party[0]), replaced))
	}
	return met, notes, met.placeParty(party, standIns, foes)
}

// splitStandIns returns those whose place a party takes, and the rest. They are the party's side, or else its namesakes.
// It refuses a sheet in which others could be meant for the party too.
func (c *Checked) splitStandIns(party []*tree.Node) (standIns, foes []*tree.Node, err error) {
	ours := sideOf(party[0])
	standsIn := func(f *tree.Node) bool { return strings.EqualFold(sideOf(f), ours) }
	if !slices.ContainsFunc(c.Fighters, standsIn) {
		standsIn = func(f *tree.Node) bool { return namesake(party, f) != nil }
	}
	for _, f := range c.Fighters {
		if standsIn(f) {
			standIns = append(standIns, f)
		} else {
			foes = append(foes, f)
		}
	}
	for _, f := range foes {
		isAlly := func(other *tree.Node) bool { return strings.EqualFold(sideOf(other), sideOf(f)) }
		if slices.ContainsFunc(standIns, isAlly) {
			return nil, nil, fault.At(f.At, "%s is on one side with some of %s here; "+
				"call that side %[2]s, or give %[1]s another", f.Get("name"), ours)
		}
	}
	if first := c.Party(); standIns == nil && len(first) < len(foes) && hasNamedSide(first[0]) {
		return nil, nil, fault.At(first[0].At, "%s could be foes, or stand for %s; "+
			"if they are foes, give all the foes one side or list one of %[2]s here, and if not, call their side %[2]s",
			sideOf(first[0]), ours)
	}
	return standIns, foes, nil
}

// hasNamedSide reports whether a fighter's side is more than their own name, or their group's.
func hasNamedSide(f *tree.Node) bool {
	name := f.Get("name").String()
	return sideOf(f) != name && sideOf(f) != combat.Stem(name)
}

func namesake(fighters []*tree.Node, f *tree.Node) *tree.Node {
	for _, other := range fighters {
		if strings.EqualFold(other.Get("name").String(), f.Get("name").String()) {
			return other
		}
	}
	return nil
}

// strangersAmong returns the fighters who have no namesake in a party.
func strangersAmong(fighters, party []*tree.Node) []*tree.Node {
	return slices.DeleteFunc(slices.Clone(fighters), func(f *tree.Node) bool { return namesake(party, f) != nil })
}

// namesIn returns the names of some fighters, and that of a numbered group once.
func namesIn(fighters []*tree.Node) (names []string) {
	for _, f := range fighters {
		names = append(names, combat.Stem(f.Get("name").String()))
	}
	return slices.Compact(names)
}

// placeParty lists a party and its foes. Each of the party stands where their namesake did, or else the next stand-in,
// or else around the first.
func (c *Checked) placeParty(party, standIns, foes []*tree.Node) error {
	var problems fault.List
	switch {
	case len(foes) == 0:
		problems.Add(c.at, "", "there is nobody here for %s to fight; give the foes a side of their own",
			sideOf(party[0]))
	case len(party)+len(foes) > MaxFighters:
		problems.Add(c.at, "", "%s", fighterLimit)
	case c.Map != nil && len(standIns) == 0:
		problems.Add(c.at, "", "the map has no place for %s; list one of them here, with side and position",
			sideOf(party[0]))
	}
	spare := strangersAmong(standIns, party)
	c.Fighters = nil
	for _, f := range party {
		model := namesake(standIns, f)
		if model == nil && len(spare) > 0 {
			model, spare = spare[0], spare[1:]
		}
		model = cmp.Or(append([]*tree.Node{model}, standIns...)...)
		for _, key := range placeKeys {
			f = f.With(key, model.Get(key))
		}
		if ground := model.Get("tactics").Get("ground"); ground != nil || holdsCell(f) {
			f = f.With("tactics", cmp.Or(f.Get("tactics"), tree.NewMap()).With("ground", ground))
		}
		c.Fighters = append(c.Fighters, f)
		if twin := namesake(foes, f); twin != nil {
			problems.Add(twin.At, twin.Get("name").String(), "one of %s has this name too; rename one", sideOf(f))
		}
	}
	c.Fighters = append(c.Fighters, foes...)
	groups := slices.Repeat([]string{sideOf(party[0])}, len(party))
	c.checkPositions(append(groups, make([]string, len(foes))...), &problems)
	c.checkHeldCells(&problems)
	return problems.Err()
}

// joinShelves returns the second shelf with the first's own traits and marks. The two must not disagree on one.
func joinShelves(first, second *trait.Shelf) (*trait.Shelf, error) {
	ours, theirs := ownTraits(first), ownTraits(second)
	for _, section := range ours.Items {
		for _, own := range section.Items {
			if other := theirs.Get(section.Key).Field(own.Key); other != nil && !sameJSON(own, other) {
				return nil, fmt.Errorf("this sheet and the first define %s differently; "+
					"rename one, or share it with use", own.Key)
			}
		}
	}
	var problems fault.List
	joined := second.Stock(ours, false, &problems)
	return joined, problems.Err()
}
