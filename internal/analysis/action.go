package analysis

import (
	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/fault"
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
			names, choices = append(names, a.Name), append(choices, combat.Choice(i+1))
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

// declareAlone lets the actor use an action on one fighter, outside any fight. Sides and ranges play no part.
func declareAlone(f *arena.Fight, name string, target int) error {
	if err := bothUp(f, f.Actor, target); err != nil {
		return err
	}
	choice, err := FindAction(f, name)
	if err != nil {
		return err
	}
	if a := f.ActionOf(&f.Fighters[f.Actor].Status, choice); a.Target == trait.AtMe {
		return fault.New("%s works on %s alone, and not on a defender (A4); see it in a duel, or use it in a saved fight",
			a.Name, f.Profiles[f.Actor].Name)
	}
	if against := f.CheckAlone(choice, target); against != nil {
		return fault.New("%v; change the sheet, or name another action", against[0])
	}
	f.Declare(choice, f.Only(target))
	return nil
}
