package fight

import (
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/grid"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/spelling"
)

func (t *table) next() error {
	if t.over() {
		return fault.New("the fight is over, so there is no next turn; undo takes back its end")
	}
	if err := t.passTurn(); err != nil {
		return err
	}
	t.lapse()
	return nil
}

func (t *table) passTurn() error {
	for _, m := range t.System.Marks {
		for who := 0; m.Lasts == combat.UntilTurnEnds && who < len(t.Fighters); who++ {
			m.Write(&t.Fighters[who].Status, 0)
		}
	}
	t.EndTurn()
	t.record.Turn = turn{}
	t.usualStance()
	return t.settle()
}

// usualStance gives the actor the stance that their tactics ask for, until they announce another.
func (t *table) usualStance() {
	if who := int(t.Actor); t.System.StanceEachTurn {
		if usual := t.Stances(who).Wanted.First(); usual != t.Fighters[who].Stance {
			t.SetStance(who, usual)
		}
	}
}

func (t *table) announce(word string) error {
	stance, who := t.System.Stance, int(t.Actor)
	if stance.Choices == nil {
		return fault.New("%s has no stances or guards: the defender chooses before each attack, with --defense", t.System.Name)
	}
	i := spelling.Find(word, stance.Choices)
	if i < 0 {
		return fault.New("there is no %s %.40q; %s", stance.Name, word, spelling.Suggest(word, stance.Choices))
	}
	choice, menu := combat.Choice(i), t.Stances(who)
	if !menu.Legal.Has(choice) {
		return fault.New("%s cannot take the %s %s: %s; take %s",
			t.names[who], stance.Name, stance.Word(choice), menu.Why(choice), spelling.List(stance.Words(menu.Legal), "or"))
	}
	if t.System.StanceEachTurn {
		if t.Made > 0 || t.Walked > 0 {
			if err := t.object(stance.Rule, "a stance is announced at the start of a turn, and %s has acted", t.names[who]); err != nil {
				return err
			}
		}
		t.Fresh = false
	}
	t.SetStance(who, choice)
	return t.settle()
}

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
	if t.Map == nil && t.Distance > 0 {
		return t.closeIn(who, c)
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
	speed, name := t.Profiles[who].Speed, t.names[who]
	if charge {
		if t.System.Situation.Child("charging") == nil {
			return fault.New("%s has no rule for a charge; leave out --charge", t.System.Name)
		}
		speed, t.record.Turn.Charging = 2*speed, true
		t.say("", "%s charges", name)
	}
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

// closeIn is a move where the sides start apart with no map (G3).
func (t *table) closeIn(who int, c Command) error {
	foe, err := t.find(c.To)
	if err != nil {
		return fault.Within("with no map, name the foe to close with", err)
	}
	if who != int(t.Actor) {
		return fault.New("it is %s's turn, and only they can close in", t.names[t.Actor])
	}
	if err := t.mayWalk(who); err != nil {
		return err
	}
	before := t.Walked
	if t.CloseIn(who, foe, combat.Melee); t.Walked == before {
		return fault.New("%s is in reach already, or has no movement left (G3)", t.names[who])
	}
	t.Fresh, t.record.Turn.Charging = false, c.Charge && t.System.Situation.Child("charging") != nil
	t.say("G3", "%s is %d feet from %s", t.names[who], t.Apart(who, foe)*grid.FeetPerCell, t.names[foe])
	return t.settle()
}

// settleOrder follows the game master's list, in which a group's name stands for its members.
func settleOrder(f *combat.Fight, list []string) error {
	names, order := f.Names(), []int{}
	for _, name := range list {
		called := combat.Called(name, names)
		if called == nil {
			return fault.New("--order: there is no fighter %.60q; %s", name, spelling.Suggest(name, names))
		}
		order = append(order, called...)
	}
	for who, name := range names {
		if i := slices.Index(order, who); i < 0 || slices.Contains(order[i+1:], who) {
			return fault.New("--order must name each fighter once, and does not so name %s; --first moves just one to the front", name)
		}
	}
	copy(f.Order, order)
	return nil
}
