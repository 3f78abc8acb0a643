package fight

import (
	"cmp"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
)

// changeItem repairs, corrodes or restores an item.
func (t *table) changeItem(c Command) error {
	repairer, wears := t.Rules.(combat.RepairRules)
	if !wears {
		return fault.New("%s has no rule to %s an item; change it with set, as in set NAME.weapon.broken=false",
			t.System.Name, c.Verb)
	}
	who, err := t.find(c.Name)
	if err = cmp.Or(err, checkAmount(c.Amount)); err != nil {
		return err
	}
	return t.editSheet(func(current *sheet.Checked) error {
		var done, stands string
		switch fighter := current.Fighters[who]; c.Verb {
		case "repair":
			done = "repaired"
			stands, err = repairer.Repair(fighter, c.Item, c.Location)
		case "corrode":
			done = "corroded"
			stands, err = repairer.Corrode(fighter, c.Item, c.Location, c.Amount)
		default:
			done = "restored"
			stands, err = repairer.Restore(fighter, c.Item, c.Location)
		}
		t.say("", "%s's %s is %s: %s", t.names[who], spelling.Fold(c.Item), done, stands)
		return err
	})
}

// takeStrains damages the items that have been strained in the fight.
func (t *table) takeStrains() error {
	if _, strains := t.Rules.(combat.StrainRules); !strains {
		return nil
	}
	return t.editSheet(func(current *sheet.Checked) error {
		for who, fighter := range current.Fighters {
			t.strain(who, fighter, "")
		}
		return nil
	})
}

// strain does so for one of the items on a fighter's sheet, or on all if item is "".
func (t *table) strain(who int, fighter *tree.Node, item string) {
	status := &t.Fighters[who].Status
	for _, mark := range t.System.Marks() {
		if mark.Strains == "" || mark.Strains != cmp.Or(item, mark.Strains) || !status.Is(mark) {
			continue
		}
		status.Clear(mark)
		if harm := t.Rules.(combat.StrainRules).Strain(fighter.Get(mark.Strains)); harm != "" {
			t.say("", "%s's %s held, but %s", t.names[who], mark.Strains, harm)
		}
	}
}
