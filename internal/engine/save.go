package engine

import (
	"fmt"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/trait/expr"
)

// This file has what a fighter can set against an effect: a save (A1), and immunity or less harm (A3).

// PassesSave implements [combat.Engine].
func (x *Attack) PassesSave(rule string, p *combat.Participant, kind combat.Save, target int) bool {
	x.effect.tags = nil
	saver := x.combatantOf(p)
	return x.rollSave(rule, "", saver, x.other(saver), kind, target)
}

// A Save is what is known of a saving throw before its die is rolled.
type Save struct {
	Who           int
	Name          string // such as "Reflex save"
	Cause         string // the trait that calls for it, or "" for a rule of the system
	Bonus, Target int
}

func (x *Attack) rollSave(rule, cause string, saver, owner *combatant, kind combat.Save, target int) bool {
	x.effect.saveState = saveState{kind: kind, hasSave: true}
	sum := x.Sum()
	sum.Add(x.cast.saves[kind](saver.Status), "", rule)
	x.changeEffectFigure(combat.SaveFigure, saver, owner, &sum)
	what := saveNames[kind]
	if x.Log != nil {
		what = x.Name(saver.Participant) + "'s " + what
	}
	bonus := x.Show(rule, "", what, sum)
	if x.BeforeSave != nil {
		x.BeforeSave(x, Save{saver.Who, saveNames[kind], cause, bonus, target})
	}
	die := x.Roll(rule, what, 20)
	passes := x.AtLeast(&die, min(max(target-bonus, 2), 20)) // a natural 1 fails, and a 20 passes
	if x.Log != nil {
		face, _ := die.Range()
		x.Log.Add(rule, describeSave(cause, face, face+bonus, target, passes))
	}
	return passes
}

func describeSave(cause string, face, total, target int, passes bool) string {
	text := fmt.Sprintf("%d against %d", total, target)
	if passes != (total >= target) {
		text = fmt.Sprintf("A natural %d", face)
	}
	if cause != "" {
		text += " for " + cause
	}
	if passes {
		return text + ": saved"
	}
	return text + ": failed"
}

var saveNames = func() (names []string) {
	for _, word := range combat.Saves {
		names = append(names, spelling.Capital(word)+" save")
	}
	return names
}()

// Harm implements [combat.Engine].
func (x *Attack) Harm(p *combat.Participant, tags []string, harm int) int {
	on := x.combatantOf(p)
	if harm == 0 || !x.Changeable.Has(combat.HarmFigure) && !on.kit.regenerates {
		return harm
	}
	x.effect.tags = tags
	x.effect.saveState = saveState{}
	harm = x.effectFigure(combat.HarmFigure, on, x.other(on), harm)
	x.noteDeadly(on, x.other(on), harm)
	return harm
}

func (x *Attack) isImmune(s *step, me *combatant) bool {
	on := x.aimedAt(me, s.actsOn)
	x.effect.tags = s.ownTags
	immune := x.effectFigure(combat.Immune, on, me, 0) != 0
	if immune {
		x.logDeed("A3", on, "is not affected")
	}
	return immune
}

// effectFigure returns a figure of the one on whom an effect acts, and logs any change.
func (x *Attack) effectFigure(f combat.Figure, on, owner *combatant, start int) int {
	if !x.Changeable.Has(f) {
		return start
	}
	sum := x.Sum()
	sum.Total = start
	x.changeEffectFigure(f, on, owner, &sum)
	if entry, changed := describeFigure(f, start, sum); changed {
		x.Log.Entries = append(x.Log.Entries, entry)
	}
	return sum.Total
}

func (x *Attack) changeEffectFigure(f combat.Figure, on, owner *combatant, sum *combat.Sum) {
	if !x.Changeable.Has(f) {
		return
	}
	x.effect.byFoe = x.cast.SideOf[on.Who] != x.cast.SideOf[owner.Who]
	x.apply(on.effects().own[f], on, owner, sum)
	if owner.Who != on.Who {
		x.apply(owner.effects().foes[f], owner, on, sum)
	}
	keepWithinBounds(f, sum)
}

var foldedSaves = expr.Fold(combat.Saves)

// effectFacts are the names for the effect that is acting.
var effectFacts = []fact{
	{"effect.tags", combat.KnowsEffect, "the tags of the effect that acts",
		value{Kind: expr.List, List: func(f *frame) []string { return f.x.effect.tags }}},
	{"effect.by_foe", combat.KnowsEffect, "its owner is of another side",
		blowTruth(func(x *Attack) bool { return x.effect.byFoe })},
	{"save.kind", combat.KnowsSave, "fortitude, reflex or will, or no word if there was no save", value{
		Kind: expr.Word, Spell: spellerOf(combat.Saves),
		Word: func(f *frame) string {
			if !f.x.effect.hasSave {
				return ""
			}
			return foldedSaves[f.x.effect.kind]
		},
	}},
	{"won", combat.KnowsWon, "the owner won the opposed roll", blowTruth(func(x *Attack) bool { return x.effect.won })},
	{"saved", combat.KnowsSaved, "the save was passed", blowTruth(func(x *Attack) bool { return x.effect.hasSaved })},
}
