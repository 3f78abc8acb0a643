package arena

import (
	"fmt"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
)

// This file has what a fighter chooses outside an attack.

// Face sets the attack up for such a choice, with the fighter's target as the foe (T9).
func (f *Fight) Face(who int) *engine.Attack { return f.FaceFoe(who, f.presumedFoe(who)) }

// FaceFoe is [Fight.Face] for a foe who is yet to become the target.
func (f *Fight) FaceFoe(who, foe int) *engine.Attack {
	x := &f.Attack
	x.Aim(who, &f.Fighters[who].Fighter, foe, &f.Fighters[foe].Fighter)
	open, _ := f.Spaces(who)
	x.Open = int8(open)
	return x
}

// presumedFoe returns whom a fighter's tactics mean by foe outside an attack (T9): their target, or else the nearest.
// With no foe in the fight, it is the fighter themself.
func (f *Fight) presumedFoe(who int) int {
	if len(f.Fighters) == 2 {
		return 1 - who
	}
	foe := f.standingTarget(who)
	if foe == Nobody && f.ReadsFighters() {
		foe = f.NearestFoe(who)
	}
	if foe == Nobody {
		return who
	}
	return foe
}

// standingTarget returns a fighter's target if that is a foe who is up, or else Nobody.
func (f *Fight) standingTarget(who int) int {
	if target := f.Fighters[who].Target; target != Nobody && f.Opposed(who, target) {
		return target
	}
	return Nobody
}

// NearestFoe returns the first of those who are nearest to a fighter, or Nobody.
func (f *Fight) NearestFoe(who int) int {
	nearest, least := Nobody, 0
	for _, foe := range f.FoesOf(who) {
		if apart := f.Apart(who, foe); nearest == Nobody || apart < least {
			nearest, least = foe, apart
		}
	}
	return nearest
}

// IsOutranged implements [engine.Surroundings].
func (f *Fight) IsOutranged(who int) bool {
	own := f.Reach(who, 1)
	outranges := func(foe int) bool {
		if foe == Nobody {
			return false
		}
		theirs := f.Reach(foe, 1)
		return theirs.Outranges(own) && (theirs.Missile || f.CanReach(foe, who, theirs))
	}
	return outranges(f.standingTarget(who)) || outranges(f.NearestFoe(who))
}

// Instruction returns what one of a fighter's tactics says now.
func (f *Fight) Instruction(who int, t engine.CommonTactic) engine.Instruction {
	if i, fixed := f.FixedInstruction(&f.Fighters[who].Status, t); fixed {
		return i
	}
	return f.Face(who).Instruction(who, t)
}

// WouldFlee reports whether a fighter has fewer hit points than their tactics let them stay with, and can go (G1).
func (f *Fight) WouldFlee(who int) bool {
	below := int(f.Instruction(who, engine.FleeTactic).Value)
	return below > 0 && !f.isPinned(who) && f.Attack.HasAtMost(who, f.Fighters[who].HP, below-1)
}

// HasGuards reports whether the system has stances that hold until they are changed.
func (e *Encounter) HasGuards() bool {
	return e.System.Stance.Choices != nil && !e.System.StanceEachTurn
}

// Stances returns the stances that a fighter can take where they stand.
func (f *Fight) Stances(who int) combat.Menu { return f.Face(who).Stances() }

func (f *Fight) chooseStance(c engine.Chooser, who int) {
	f.SetStance(who, f.Face(who).ChooseStance(c))
}

// SetStance announces a stance.
func (f *Fight) SetStance(who int, c combat.Choice) {
	f.Fighters[who].Stance = c
	if stance := &f.System.Stance; f.Attack.Log != nil {
		f.Attack.Log.Add(stance.Rule, fmt.Sprintf("%s's %s: %s", f.Profiles[who].Name, stance.Name, stance.Word(c)))
	}
}
