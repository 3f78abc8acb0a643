package fight

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/riposte/dice"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/spelling"
)

func (t *table) hasSaves() bool { return slices.Contains(t.System.Figures, combat.SaveFigure) }

// save lets some fighters save against what the sheet does not have (A1). Its damage is rolled once, for all.
func (t *table) save(c Command) error {
	hazard, err := t.hazardOf(c)
	if err != nil {
		return err
	}
	targets, err := t.savers(c.Targets)
	if err == nil && c.Mark != "" {
		c.Mark, err = t.findMark(c.Mark, c.Rounds)
	}
	if err != nil {
		return err
	}
	t.Attack.Log.Head(fmt.Sprintf("A %s save against %d", spelling.Capital(combat.Saves[hazard.Kind]), hazard.Target))
	t.takeDice(c)
	if c.Damage != "" {
		roll, err := dice.Parse(c.Damage)
		if err != nil {
			return fault.Option("damage").Refuse("%v", err)
		}
		hazard.Damage = min(max(t.Attack.Throw("A1", "damage", roll, 1), 0), MaxAmount)
	}
	for _, who := range targets {
		failed, err := t.hurt(who, Command{}, hazard)
		if err == nil && failed && c.Mark != "" && t.IsThere(who) {
			err = t.markOne(who, c.Mark, 1, c.Rounds)
		}
		if err != nil {
			return err
		}
	}
	return t.closeDice()
}

// hazardOf returns what a command's save is against, but for its damage.
func (t *table) hazardOf(c Command) (h engine.Hazard, err error) {
	kind := spelling.Find(c.Save, combat.Saves)
	switch {
	case !t.hasSaves():
		return h, fault.New("%s has no saves (A1); roll the test yourself, and then use damage or mark", t.System.Name)
	case kind < 0:
		return h, fault.New("say which save it is (A1), as with %s",
			fault.Option("reflex").With("14").Plainly(`"save": "reflex" and "against": 14`))
	case c.Half && c.Damage == "":
		return h, fault.New("there is no damage to halve; give %s too", fault.Option("damage"))
	case c.Rounds != 0 && c.Mark == "":
		return h, fault.New("there is no mark to lapse; give %s too", fault.Option("mark"))
	case c.Against < 1:
		return h, fault.New("say what the save must reach (A1), as a number from 1")
	}
	return engine.Hazard{Kind: combat.Save(kind), Target: c.Against, Tags: c.Tags, Halved: c.Half}, checkAmount(c.Against)
}

// savers returns those whom some names spell, each once.
func (t *table) savers(names []string) (savers []int, err error) {
	targets, err := t.findTargets(names, t.IsThere)
	if err != nil || targets == nil {
		return nil, cmp.Or(err, fault.New("say who must save: fighters, groups or sides"))
	}
	for _, who := range targets {
		if !t.IsThere(who) {
			return nil, fault.New("%s is dead or not in the fight, and makes no save (A8); leave them out", t.names[who])
		}
		if !slices.Contains(savers, who) {
			savers = append(savers, who)
		}
	}
	return savers, nil
}
