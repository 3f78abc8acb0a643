package fight

import (
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/grid"
	"example.com/riposte/internal/sheet"
)

// freeCell reads a cell in which somebody can stand.
func (t *table) freeCell(text string) (grid.Cell, error) {
	if t.Map == nil {
		return grid.Cell{}, fault.New("this fight has no map, so it has no cells")
	}
	c, err := readCell(text)
	switch {
	case err != nil:
		return c, err
	case sheet.Unfit(t.Map, c) != "":
		return c, fault.New("%s; choose open ground", sheet.Unfit(t.Map, c))
	case !t.Free(c):
		return c, fault.New("%v is occupied by %s; choose a free cell", c, t.names[t.Holder(c)])
	}
	return c, nil
}

// move walks the actor by the rules. Anybody else is simply put where the game master says.
func (t *table) move(c Command) error {
	who, err := t.find(c.Name)
	if err != nil {
		return err
	}
	if _, notACell := readCell(c.To); notACell != nil && (t.Map != nil || t.Distance > 0) {
		return t.advance(who, c)
	}
	to, err := t.freeCell(c.To)
	if err != nil {
		return err
	}
	if who == int(t.Actor) && !t.over() && t.Fighters[who].Fate == combat.Up {
		if err := t.walk(who, to, c.Charge); err != nil {
			return err
		}
	}
	t.Put(who, to)
	t.say("G4", "%s moves to %v", t.names[who], to)
	return t.settle()
}

func (t *table) mayWalk(who int) error {
	if stance := t.Fighters[who].Stance; t.System.Rooted.Has(stance) {
		return t.object(t.System.Stance.Rule, "%s cannot move in the %s stance", t.names[who], t.System.Stance.Word(stance))
	}
	if t.helpless(who) {
		return t.object(t.System.CountRule, "%s is helpless, and cannot move", t.names[who])
	}
	return nil
}

func (t *table) helpless(who int) bool {
	return slices.ContainsFunc(t.System.Marks, func(m combat.Mark) bool { return m.Lasts == combat.OwnTurns && m.Read(&t.Fighters[who].Status) > 0 })
}

func (t *table) walk(who int, to grid.Cell, charge bool) error {
	if err := t.mayWalk(who); err != nil {
		return err
	}
	if charge {
		if err := t.charge(who); err != nil {
			return err
		}
	}
	speed, name := t.Profiles[who].Speed, t.names[who]
	path, found := grid.NewFinder(t.Map).Path(t.Fighters[who].Cell, grid.Anywhere, func(c grid.Cell) bool { return c == to })
	var err error
	switch walked := int(t.Walked) + len(path); {
	case !found:
		err = t.object("G4", "walls cut %s off from %v", name, to)
	case walked > speed:
		err = t.object("G4", "%v is %d cells away, and %s has %d left of their speed", to, len(path), name, max(speed-int(t.Walked), 0))
	case walked > 1 && t.Made > 1:
		err = t.object("G4", "%s has made more than one attack, and can step only one cell", name)
	}
	if _, clear := grid.NewFinder(t.Map).Path(t.Fighters[who].Cell, t.Free, func(c grid.Cell) bool { return c == to }); found && !clear {
		t.say("G4", "%s squeezes past another fighter", name)
	}
	t.Walk(len(path))
	t.Fresh = false
	return err
}

// advance lets the actor find their own way into reach of a foe, as in a simulation.
func (t *table) advance(who int, c Command) error {
	foe, err := t.find(c.To)
	if err != nil {
		return fault.Within("give a cell such as 3,1, or a foe to go for", err)
	}
	if who != int(t.Actor) || t.Fighters[who].Fate != combat.Up || foe == who {
		return fault.New("only %s, whose turn it is, can go for a foe; move others to a cell", t.names[t.Actor])
	}
	if err := t.mayWalk(who); err != nil {
		return err
	}
	if c.Charge {
		if err := t.charge(who); err != nil {
			return err
		}
	}
	before := t.Walked
	if t.Advance(who, foe, t.Rules.Reach(who, &t.Fighters[who].Status, 1)); t.Walked == before {
		return fault.New("%s is in reach already, is hemmed in, or has no movement left (G4)", t.names[who])
	}
	t.Fresh = false
	t.say("", "%s is %d feet from %s", t.names[who], t.Apart(who, foe)*grid.FeetPerCell, t.names[foe])
	return t.settle()
}

// charge doubles the actor's speed for this move, and makes a charge of the rest of their turn.
func (t *table) charge(who int) error {
	if t.System.Situation.Child("charging") == nil {
		return fault.New("%s has no rule for a charge; leave out --charge", t.System.Name)
	}
	t.Profiles[who].Speed *= 2
	t.record.Turn.Charging = true
	t.say("", "%s charges", t.names[who])
	return nil
}
