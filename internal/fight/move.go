package fight

import (
	"slices"
	"strings"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/grid"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/spelling"
)

// carry checks a plan for the actor, and carries it out. They have opened their turn themselves, if at all.
func (t *table) carry(p arena.Plan) error {
	t.Phase = arena.Underway
	if err := t.refuseUnlessForced(t.unlessDistanceIsSet(t.Check(&p))...); err != nil {
		return err
	}
	if p.Cells() > 0 && t.forced {
		t.endHold(t.Actor)
	}
	known := len(t.Provoked)
	t.Carry(&p)
	t.sayFreeAttacks(known)
	return nil
}

// unlessDistanceIsSet leaves out the objections to where two stand, if the game master has said how far apart they are.
func (t *table) unlessDistanceIsSet(objections []arena.Objection) []arena.Objection {
	if t.checked.Situation.Get("distance") == nil {
		return objections
	}
	return slices.DeleteFunc(objections, func(o arena.Objection) bool { return o.OfReach })
}

// move walks the actor by the rules. Anybody else is simply put where the game master says.
func (t *table) move(c Command) error {
	who, err := t.find(c.Name)
	if err != nil {
		return err
	}
	hasTurn := who == t.Actor && t.Fighters[who].IsUp()
	if _, notACell := readCell(c.To); notACell != nil && (t.Map != nil || t.Scattered()) {
		foe, err := t.find(c.To)
		if err != nil {
			return fault.Within("give a cell such as 3,1, or a foe to go for", err)
		}
		if !hasTurn || foe == who {
			return fault.New("only %s, whose turn it is, can go for a foe; move others to a cell", t.names[t.Actor])
		}
		return t.goFor(foe, c.Charge)
	}
	to, err := t.freeCell(c.To, who)
	switch {
	case err != nil:
		return err
	case hasTurn && !t.over():
		return t.goTo(to, c.Charge, arena.Nobody)
	case c.Charge:
		return fault.New("only %s, whose turn it is, can charge (G8); leave out %s", t.names[t.Actor], chargeOption)
	}
	t.Put(who, to)
	t.say("G4", "%s moves to %v", t.names[who], to)
	return nil
}

// goTo walks the actor to a cell, or charges there at a target, who may be Nobody.
func (t *table) goTo(cell grid.Cell, charge bool, target int) error {
	if charge {
		return t.carry(t.ChargeTo(cell, target))
	}
	return t.carry(t.WalkTo(cell))
}

// goFor lets the actor find their own way into reach of a foe, as in a simulation.
func (t *table) goFor(foe int, charge bool) error {
	if charge {
		return t.carry(t.ChargeAt(foe))
	}
	plan := t.Idle()
	t.Approach(&plan, foe, t.NextReach())
	plan.Action = arena.NoAction
	if plan.Cells() == 0 {
		return fault.New("%s is in reach already, is hemmed in, or has no movement left (G4)", t.names[t.Actor])
	}
	if err := t.carry(plan); err != nil {
		return err
	}
	t.say("", "%s is %d feet from %s", t.names[t.Actor], t.Apart(t.Actor, foe)*grid.FeetPerCell, t.names[foe])
	return nil
}

// freeCell reads a cell to which a fighter can be moved.
func (t *table) freeCell(text string, who int) (grid.Cell, error) {
	if t.Map == nil {
		return grid.Cell{}, fault.New("this fight has no map, so it has no cells")
	}
	c, err := readCell(text)
	switch {
	case err != nil:
		return c, err
	case sheet.WhyNotGround(t.Map, c) != "":
		return c, fault.New("%s; choose open ground", sheet.WhyNotGround(t.Map, c))
	case t.Holder(c) != arena.Nobody && (t.Holder(c) != who || c == t.Position(who)):
		return c, fault.New("%v is occupied by %s; choose a free cell", c, t.names[t.Holder(c)])
	case !t.Fighters[who].IsUp():
	case t.FitAt(who, c) == grid.Blocked:
		return c, fault.New("%s is %d cells across, and does not fit between the walls at %v (G12); "+
			"give the top left cell of a place with more room", t.names[who], t.Space(who), c)
	case !t.Fits(who, c):
		return c, fault.New("%s is %d cells across, and at %v %s is in the way (G12); "+
			"give the top left cell of a free place", t.names[who], t.Space(who), c, t.names[t.InTheWay(who, c)])
	}
	return c, nil
}

func readCell(text string) (grid.Cell, error) {
	colText, rowText, _ := strings.Cut(strings.Trim(text, "[]() "), ",")
	col, errCol := spelling.Whole(colText, -1e6, 1e6)
	row, errRow := spelling.Whole(rowText, -1e6, 1e6)
	if errCol != nil || errRow != nil {
		return grid.Cell{}, fault.New("%.40q is no cell; give a column and a row, as in 3,1", text)
	}
	return grid.Cell{Col: col, Row: row}, nil
}
