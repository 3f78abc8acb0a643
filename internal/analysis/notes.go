package analysis

import (
	"fmt"
	"slices"
	"strings"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/spelling"
)

// SheetNotes says what some fighters have that is not played, or all if none are given,
// and what on the sheet does nothing.
func SheetNotes(e *arena.Encounter, fighters ...int) []string {
	var parts []string
	for who, p := range e.Profiles {
		if len(p.LeftOut) == 0 || fighters != nil && !slices.Contains(fighters, who) {
			continue
		}
		part := "the " + combat.Stem(p.Name) + "'s " + spelling.List(p.LeftOut, "and")
		if !slices.Contains(parts, part) {
			parts = append(parts, part)
		}
	}
	notes := []string{}
	if parts != nil {
		notes = append(notes, "Left out: "+strings.Join(parts, "; ")+".")
	}
	return append(notes, e.Notes...)
}

func ignoring(notes, keys []string, why string) []string {
	if len(keys) == 0 {
		return notes
	}
	return append(notes, fmt.Sprintf("Ignored: %s. %s", spelling.List(keys, "and"), why))
}

// attackNotes are those of an answer about one attack.
func attackNotes(c *sheet.Checked, f *arena.Fight) []string {
	var keys []string
	if c.Map != nil {
		keys = append(keys, "the map")
	}
	keys = append(keys, fightersKeys(c, "distance", "arrives")...)
	notes := SheetNotes(f.Encounter, f.Attack.A.Who, f.Attack.D.Who)
	return ignoring(notes, keys, "One attack takes its circumstances from the situation.")
}

// fightNotes are those of an answer about a whole fight.
func fightNotes(c *sheet.Checked, e *arena.Encounter) []string {
	var ofAttack, ofGround []string
	for _, key := range c.Situation.Children() {
		switch path := "situation." + key.Key; {
		case key.Key == "distance" && (key.Int() == 0 || !e.Duel && e.Map == nil), key.Key == "open_spaces" && e.Duel:
		case key.Key == "distance" && e.Duel:
			ofGround = append(ofGround, path)
		default:
			ofAttack = append(ofAttack, path)
		}
	}
	if e.Map != nil {
		ofAttack = append(ofAttack, fightersKeys(c, "distance")...)
	}
	notes := ignoring(SheetNotes(e), ofAttack, "A whole fight works out the circumstances of each attack by itself.")
	notes = ignoring(notes, friendlyTargets(c, e), "It names no foe.")
	if !e.Duel {
		return notes
	}
	if c.Map != nil {
		ofGround = append(ofGround, "the map")
	}
	if !c.IsDuel() {
		ofGround = append(ofGround, fightersKeys(c, "distance", "arrives", "surprised")...)
	}
	return ignoring(notes, ofGround, "A duel is in melee on open ground, with both ready; simulate plays the rest.")
}

// friendlyTargets returns the tactics that aim a fighter at their own side (G2).
func friendlyTargets(c *sheet.Checked, e *arena.Encounter) (paths []string) {
	names := c.Names()
	for who, f := range c.Fighters {
		target := f.Get("tactics").Get("target").String()
		if target == "" || spelling.Find(target, engine.Targetings) >= 0 {
			continue
		}
		called := combat.Called(target, names)
		isFoe := func(other int) bool { return e.SideOf[other] != e.SideOf[who] }
		path := combat.Stem(names[who]) + ".tactics.target"
		if called != nil && !slices.ContainsFunc(called, isFoe) && !slices.Contains(paths, path) {
			paths = append(paths, path)
		}
	}
	return paths
}

// fightersKeys returns those of some keys that any fighter has.
func fightersKeys(c *sheet.Checked, keys ...string) (paths []string) {
	for _, f := range c.Fighters {
		for _, key := range keys {
			path := combat.Stem(f.Get("name").String()) + "." + key
			if f.Get(key) != nil && !slices.Contains(paths, path) {
				paths = append(paths, path)
			}
		}
	}
	return paths
}
