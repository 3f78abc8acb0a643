package fight

import (
	"slices"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/store"
	"example.com/riposte/internal/tree"
)

// This file sets a table up from its sheet, and writes what outlasts the fight back there.

func openHead(h store.Head) (*table, error) {
	r, err := readRecord(h.State)
	if err != nil {
		return nil, err
	}
	return open(r)
}

// open sets a record up. No rule is run, so a corrected rule cannot rewrite an old fight.
func open(r *record) (*table, error) {
	t := &table{record: r}
	r.keepToOneCell(r.Sheet.Get("fighters").Each())
	if t.loadTree(r.Sheet) == nil {
		return t, nil
	}
	r.Sheet = sheet.Upgrade(r.Sheet)
	return t, t.loadTree(r.Sheet)
}

// keepToOneCell gives a space of 1 to the fighters of a fight that was saved before G12.
func (r *record) keepToOneCell(fighters []*tree.Node) {
	for _, f := range fighters {
		if !r.Spaces && f.Is(tree.Map) && f.Get("space") == nil {
			f.Set("space", tree.NewInt(1))
		}
	}
}

func (r *record) ground(c *sheet.Checked) arena.Ground {
	room := c.Situation.Get("open_spaces")
	return arena.Ground{Map: c.Map, Distance: r.Distance, Open: room.Int(), Hemmed: room != nil}
}

// forTrials returns a copy of the table to play many trials on. The copy plays faster, as it lacks the conditions
// that only a game master sets. If somebody bears one of those, it returns the table itself.
func (t *table) forTrials() *table {
	t.writeState()
	copied := &table{record: new(*t.record), isForTrials: true}
	if copied.loadTree(t.currentSheet().Tree()) != nil {
		return t
	}
	for who := range t.Fighters {
		for _, mark := range t.Marks {
			status, kept := &t.Fighters[who].Status, named(copied.Marks, mark.Name)
			if status.Is(mark) && (kept == nil || kept.Timer == nil && engine.TurnsLeft(status, mark) > 0) {
				return t
			}
		}
	}
	return copied
}

// loadTree loads a sheet that the fight itself has written. Its traits are checked as the encounter is made.
func (t *table) loadTree(doc *tree.Node) error {
	written, err := sheet.FromTree(doc, sheet.Source{})
	if err != nil {
		return err
	}
	checked, err := written.CheckKeys()
	if err != nil {
		return err
	}
	return t.load(written, checked)
}

// load starts a new fight on a sheet, in the record's state.
func (t *table) load(written *sheet.Sheet, checked *sheet.Checked) error {
	encounter := checked.ForTable
	if t.isForTrials {
		encounter = checked.ForForecast
	}
	e, err := encounter(t.record.ground(checked))
	if err == nil {
		err = checked.CheckCells(e, func(int) bool { return false })
	}
	if err != nil {
		return err
	}
	before := *t
	f := arena.NewFight(e)
	f.Attack.Venue = combat.SavedFight
	if t.Fight != nil {
		f.Attack.Log, f.Attack.Table = t.Attack.Log, t.Attack.Table
	}
	*t = table{
		Fight:       f,
		record:      before.record,
		written:     written,
		checked:     checked,
		names:       checked.Names(),
		forced:      before.forced,
		isForTrials: before.isForTrials,
	}
	t.setAsker(before.asker)
	if err := t.readState(); err != nil {
		return err
	}
	if err := checked.CheckCells(e, func(who int) bool { return f.Fighters[who].IsUp() }); err != nil {
		return err
	}
	return t.makeRoom(&before)
}

// makeRoom moves those who do not fit, since the sheet has changed. Whoever stands as before keeps their place (G12).
func (t *table) makeRoom(before *table) error {
	notes, err := t.checked.Settle(t.Fight, func(who int) bool {
		old := before.index(t.names[who])
		return old == arena.Nobody || !before.Fighters[old].IsUp() ||
			before.Position(old) != t.Position(who) || before.Space(old) != t.Space(who)
	})
	for _, note := range notes {
		if t.Attack.Log != nil {
			t.say("", "%s", note)
		}
	}
	return err
}

// currentSheet returns a copy of the sheet with the wounds, wear, weapons and positions that the fight has now.
func (t *table) currentSheet() *sheet.Checked {
	current := *t.checked
	current.Fighters = tree.NewList(current.Fighters...).Clone().Items
	for _, stowed := range t.stowed {
		t.Rules.WriteSheet(&stowed.wear, 0, t.holding(current.Fighters[stowed.who], &stowed.wear))
	}
	for who, written := range current.Fighters {
		f := &t.Fighters[who]
		current.Fighters[who] = t.holding(written, &f.Status)
		t.Rules.WriteSheet(&f.Status, t.Profiles[who].FullHP-f.HP, current.Fighters[who])
		t.WriteSpent(&f.Status, current.Fighters[who])
		if t.Map != nil {
			current.Fighters[who].Set("position", sheet.Position(t.Position(who)))
		}
	}
	return &current
}

// A stowedWeapon is one that was put away in this command, with wear that the sheet does not have yet.
type stowedWeapon struct {
	who  int
	wear combat.Status
}

// holding returns a fighter's sheet with the weapon of some status in hand. It shares its items with the sheet given.
func (t *table) holding(fighter *tree.Node, s *combat.Status) *tree.Node {
	spare := t.SpareHeld(s)
	if spare < 0 {
		return fighter.With("weapon", fighter.Get("weapon"))
	}
	spares := slices.Clone(fighter.Get("weapons").Each())
	drawn := spares[spare]
	spares = slices.Replace(spares, spare, spare+1, fighter.Get("weapon").Each()...)
	return fighter.With("weapon", drawn).Set("weapons", tree.NewList(spares...))
}

// editSheet is for the few changes that are to the sheet itself. The edit gets the current one.
func (t *table) editSheet(edit func(current *sheet.Checked) error) error {
	current := t.currentSheet()
	if err := edit(current); err != nil {
		return err
	}
	t.writeState()
	return t.loadTree(current.Tree())
}

// reload writes the fight's state to its sheet and its record, and sets the table up from those.
func (t *table) reload() error { return t.editSheet(func(*sheet.Checked) error { return nil }) }

// change applies changes to a sheet that is current, as it is when a command begins and after a reload.
func (t *table) change(changes ...sheet.Change) error {
	written, err := t.written.With(changes...)
	if err != nil {
		return err
	}
	checked, err := written.Check()
	if err != nil {
		return err
	}
	t.writeState()
	return t.load(written, checked)
}
