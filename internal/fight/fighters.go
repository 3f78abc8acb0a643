package fight

import (
	"cmp"
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
)

// add brings in a sheet's fighters, last in the order and unready.
func (t *table) add(joining *sheet.Sheet) error {
	if joining == nil || joining.System != t.System {
		return fault.New("add takes a sheet of fighters for %s", t.System.Name)
	}
	newcomers, err := joining.Foes()
	if err != nil {
		return err
	}
	t.record.keepToOneCell(newcomers)
	doc := t.checked.TreeWith(joining)
	doc.Get("fighters").Items = append(doc.Get("fighters").Items, newcomers...)
	written, err := sheet.FromTree(doc, sheet.Source{})
	if err != nil {
		return err
	}
	checked, err := written.Check()
	if err != nil {
		return err
	}
	known := len(t.names)
	for _, name := range checked.Names()[known:] {
		t.record.Order = append(t.record.Order, storedFighter{Name: name})
		t.say("", "%s joins the fight, last in the order", name)
	}
	if err := t.load(written, checked); err != nil {
		return err
	}
	for who := known; who < len(t.names); who++ {
		t.Fighters[who].Copy(combat.SetOf(t.Marks...), &t.Profiles[who].Status)
		t.Enlist(who)
	}
	t.Recount()
	t.record.PlannedIn = 0
	return nil
}

// playersSide returns the side that people play: the first, unless another was chosen.
func (t *table) playersSide() int { return max(slices.Index(t.Sides, t.record.Players), 0) }

func (t *table) choosePlayers(side string) error {
	i := spelling.Find(side, t.Sides)
	if i < 0 {
		return fault.New("there is no side %.60q; %s", side, spelling.Suggest(side, t.Sides))
	}
	t.record.Players = t.Sides[i]
	t.say("", "The players are %s", t.Sides[i])
	return nil
}

func (t *table) flee(name string) error {
	who, err := t.find(name)
	if err != nil {
		return err
	}
	if !t.Fighters[who].IsUp() {
		return fault.New("%s is out of the fight already", t.names[who])
	}
	t.Flee(who)
	return nil
}

// remove takes a fighter off the sheet, with all that names them.
func (t *table) remove(name string) error {
	who, err := t.find(name)
	if err != nil {
		return err
	}
	if len(t.names) == 1 {
		return fault.New("%s is the last fighter; delete the fight instead", t.names[who])
	}
	t.say("", "%s leaves the fight", t.names[who])
	t.endHold(who)
	if who == t.Actor {
		t.Fighters[who].Fate = engine.Fled
		t.Recount()
		t.EndTurn()
		if err := t.openTurn(); err != nil {
			return err
		}
	}
	if err := t.dropFighters(who); err != nil {
		return err
	}
	return t.lapse()
}

// dropFighters takes some fighters off the sheet and out of the record.
func (t *table) dropFighters(fighters ...int) error {
	isGone := func(name string) bool { return slices.Contains(fighters, t.index(name)) }
	current := t.currentSheet()
	current.Fighters = slices.DeleteFunc(current.Fighters, func(f *tree.Node) bool { return isGone(f.Get("name").String()) })
	left := current.Names()
	for _, f := range current.Fighters {
		t.forgetNamed(f.Get("tactics"), left)
	}
	t.writeState()
	r := t.record
	r.passOnMoments(isGone)
	r.Order = slices.DeleteFunc(r.Order, func(s storedFighter) bool { return isGone(s.Name) })
	r.Effects = slices.DeleteFunc(r.Effects, func(e effect) bool { return isGone(e.Owner) })
	if isGone(r.Turn.Fighter) { // the fight is decided, so no turn has begun
		r.Turn = turn{Fighter: r.Order[t.Place%len(r.Order)].Name}
	}
	return t.loadTree(current.Tree())
}

// forgetNamed takes out the tactics, and the lines of tactics, that name nobody who is left.
func (t *table) forgetNamed(tactics *tree.Node, left []string) {
	if tactics == nil {
		return
	}
	isGone := func(n *tree.Node) bool {
		name := cmp.Or(n.Get("use"), n).Text
		return combat.Called(name, t.names) != nil && combat.Called(name, left) == nil
	}
	tactics.Items = slices.DeleteFunc(tactics.Items, func(tactic *tree.Node) bool {
		key := t.System.Fighter.Child("tactics").Child(tactic.Key)
		if key == nil || key.Name != "target" && !key.Fighter {
			return false
		}
		if !tactic.Is(tree.List) {
			return isGone(tactic)
		}
		tactic.Items = slices.DeleteFunc(tactic.Items, isGone)
		return len(tactic.Items) == 0
	})
}
