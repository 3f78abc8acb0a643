package analysis

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/english"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
	"example.com/riposte/report"
)

// omissions returns what some fighters have that is not played, or all if none are given.
func omissions(e *arena.Encounter, fighters ...int) (all report.Omissions) {
	for who, p := range e.Profiles {
		if fighters != nil && !slices.Contains(fighters, who) {
			continue
		}
		for _, ability := range p.LeftOut {
			Omit(&all, report.Omission{Fighter: combat.Stem(p.Name), Side: e.Sides[e.SideOf[who]], Ability: ability})
		}
	}
	return all
}

// Omit adds to what an answer is without, each ability once.
func Omit(all *report.Omissions, more ...report.Omission) {
	for _, o := range more {
		isSame := func(known report.Omission) bool { return known.Fighter == o.Fighter && known.Ability == o.Ability }
		if !slices.ContainsFunc(all.LeftOut, isSame) {
			all.Partial = true
			all.LeftOut = append(all.LeftOut, o)
		}
	}
}

// SheetNotes names the [omissions] of some fighters, and what on the sheet does nothing.
func SheetNotes(e *arena.Encounter, fighters ...int) []string {
	notes := english.Notes{}
	if o := omissions(e, fighters...); o.Partial {
		notes.Add("Left out: %s.", english.LeftOut(o.LeftOut))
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
	if f.Attack.Distance > 0 && f.Attack.Blow.Distance == 0 {
		notes = ignoring(notes, []string{"situation.distance"}, "The weapon is for melee, so the two stand in reach.")
	}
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
	setsGround := slices.ContainsFunc(c.Fighters, func(f *tree.Node) bool { return f.Get("tactics").Get("ground") != nil })
	if setsGround && !e.Duel && e.Map == nil && !e.Scattered() {
		notes = ignoring(notes, []string{"tactics.ground"}, "With no map and no distance, all are in reach from the start.")
	}
	if !e.Duel {
		return append(notes, shutOutNotes(e)...)
	}
	if c.Map != nil {
		ofGround = append(ofGround, "the map")
	}
	if !c.IsDuel() {
		ofGround = append(ofGround, fightersKeys(c, "distance", "arrives", "surprised")...)
	}
	if setsGround {
		ofGround = append(ofGround, "tactics.ground")
	}
	notes = ignoring(notes, ofGround, "A duel is in melee on open ground, with both ready; a simulation plays the rest.")
	if fixed := fixedTactics(c); fixed != nil {
		notes = append(notes, "The sheet fixes "+spelling.List(fixed, "and")+", where best play may differ.")
	}
	return notes
}

// shutOutNotes names those who begin where no way to a foe is wide enough for them (G12).
func shutOutNotes(e *arena.Encounter) (notes english.Notes) {
	if e.Map == nil || !e.HasLarge() {
		return nil
	}
	f := arena.NewFight(e)
	var names []string
	for who, p := range e.Profiles {
		if name := combat.Stem(p.Name); !slices.Contains(names, name) && f.Fighters[who].IsUp() && f.IsShutOut(who) {
			names = append(names, name)
			notes.Add("No way to the foes is wide enough for %s, who can fight hand to hand only with those who come out (G12).", name)
		}
	}
	return notes
}

// fixedTactics names the tactics that a duel follows as they are written, such as those of a pasted card.
func fixedTactics(c *sheet.Checked) (fixed []string) {
	for _, f := range c.Fighters {
		owner := spelling.Possessive(f.Get("name").String()) + " "
		for _, tactic := range f.Get("tactics").Children() {
			words := cmp.Or(map[string]string{"forbid": "forbidden choices"}[tactic.Key], english.Quantity(tactic.Key))
			if !tactic.IsEmpty() && !slices.Contains([]string{"target", "wits", "flee_below", "ground"}, tactic.Key) {
				fixed = append(fixed, owner+words)
				owner = ""
			}
		}
	}
	return fixed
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
