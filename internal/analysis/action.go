package analysis

import (
	"cmp"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/grid"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/trait"
)

// FindAction returns the choice of the actor's action that a name spells.
func FindAction(f *arena.Fight, name string) (combat.Choice, error) {
	status, actor := &f.Fighters[f.Actor].Status, f.Profiles[f.Actor].Name
	var names []string
	var choices []combat.Choice
	for i, a := range f.Actions(status) {
		if a.IsOpenTo(status) {
			names = append(names, a.Name)
			choices = append(choices, combat.Choice(i+1))
		}
	}
	i := spelling.Find(name, names)
	switch {
	case names == nil:
		return 0, fault.New("%s has no action %.60q, nor any other (A4); add a trait that has one, such as a spell", actor, name)
	case i < 0:
		return 0, fault.New("%s has no action %.60q (A4); %s", actor, name, spelling.Suggest(name, names))
	}
	return choices[i], nil
}

// prepareAction aims an action of the actor's at one fighter, outside any fight, where sides play no part.
// One that is for the actor alone goes to them, unless somebody has named the target.
func prepareAction(f *arena.Fight, name string, target int, isNamed bool) error {
	choice, err := FindAction(f, name)
	if err != nil {
		return err
	}
	a, actor := f.ActionOf(&f.Fighters[f.Actor].Status, choice), f.Profiles[f.Actor].Name
	if a.Target == trait.AtMe && !isNamed {
		target = f.Actor
	}
	switch {
	case a.Target == trait.AtMe && target != f.Actor:
		return fault.New("%s works on %s alone (A4); leave out %s", a.Name, actor, fault.Option("defender"))
	case a.Target == trait.AtFoe && target == f.Actor:
		return fault.New("%s is for a foe, and not for %s (A4); name another %s", a.Name, actor, fault.Option("defender"))
	}
	if err := cmp.Or(isUp(f, f.Actor), isThere(f, a, target)); err != nil {
		return err
	}
	if against := f.CheckAlone(choice, target); against != nil {
		return fault.New("%v; change the sheet, or name another action", against[0])
	}
	f.Declare(choice, f.Only(target))
	if err := f.AimNext(target).PrepareAlone(); err != nil {
		return err
	}
	extent := f.Extent(a)
	if feet, most := int(f.Attack.Distance), extent.Farthest(a)*grid.FeetPerCell; a.Harms && feet > most {
		return fault.New("%d feet is out of range: %s carries %d feet (A4); lower situation.distance", feet, a.Name, most)
	}
	return nil
}

// isThere refuses a target who is not up, unless they have fallen and the action can heal them (A8).
func isThere(f *arena.Fight, a *engine.Action, target int) error {
	if fighter := &f.Fighters[target].Fighter; a.Heals && fighter.Fate == engine.Out && !f.IsDead(fighter) {
		return nil
	}
	return isUp(f, target)
}
