package sheet

import (
	"slices"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/tree"
)

// ForTable returns the encounter of a saved fight, in which a game master may set any condition.
func (c *Checked) ForTable(ground arena.Ground) (*arena.Encounter, error) {
	return c.encounter(ground, engine.Source{Situation: c.Situation, Conditions: true})
}

// ForForecast is [Checked.ForTable] with only the marks that the sheet uses, which plays faster.
func (c *Checked) ForForecast(ground arena.Ground) (*arena.Encounter, error) {
	return c.encounter(ground, engine.Source{Situation: c.Situation})
}

// encounter builds the system's rules for the sheet's fighters. It fills in what the source takes from any sheet.
func (c *Checked) encounter(ground arena.Ground, source engine.Source) (*arena.Encounter, error) {
	source.Options = c.Options
	source.HouseRules = c.HouseRules
	source.Fighters = c.Fighters
	source.Catalog = c.catalog
	source.Shelf = c.shelf
	cast, err := engine.NewCast(c.System, source)
	if err != nil {
		return nil, err
	}
	if !source.Melee && c.hasDistances() {
		cast.NoteEndlessShots()
	}
	return arena.NewEncounter(cast, ground), nil
}

func (c *Checked) hasDistances() bool {
	isApart := func(n *tree.Node) bool { return n.Get("distance").Int() > 0 }
	return c.Map != nil || isApart(c.Situation) || slices.ContainsFunc(c.Fighters, isApart)
}

func (c *Checked) openGround() arena.Ground {
	ground := arena.Ground{Duel: true, Open: c.System.Shape.Neighbors()}
	if open := c.Situation.Get("open_spaces"); open != nil {
		ground.Open = open.Int()
	}
	return ground
}

func (c *Checked) needTwo() error {
	if len(c.Fighters) < 2 {
		return fault.At(c.at, "a fight needs two fighters, and the sheet has %d; add one under fighters",
			len(c.Fighters))
	}
	return nil
}

// ForAttack returns the encounter in which one attack is made, in the sheet's situation.
func (c *Checked) ForAttack() (*arena.Encounter, error) {
	if err := c.needTwo(); err != nil {
		return nil, err
	}
	return c.encounter(c.openGround(), engine.Source{Situation: c.Situation})
}

// IsDuel reports whether the sheet is two fighters with no map and no distance,
// both there and ready from the start (G5, G10).
func (c *Checked) IsDuel() bool {
	if len(c.Fighters) != 2 || c.Map != nil {
		return false
	}
	own, others := c.Fighters[0].Get("distance"), c.Fighters[1].Get("distance")
	feet := c.Situation.Get("distance").Int()
	if own != nil || others != nil {
		feet = max(own.Int(), others.Int())
	}
	late := func(f *tree.Node) bool { return f.Get("arrives").Int() > 1 || f.Get("surprised").String() == "true" }
	return feet == 0 && !slices.ContainsFunc(c.Fighters, late)
}

// Pair returns the sheet with two of its fighters alone, each as a side of their own.
func (c *Checked) Pair(a, b int) *Checked {
	pair := *c
	pair.Fighters = []*tree.Node{c.Fighters[a], c.Fighters[b]}
	for i, f := range pair.Fighters {
		pair.Fighters[i] = f.With("side", f.Get("name"))
	}
	return &pair
}

// ForDuel returns the sheet's two fighters in melee on open ground.
func (c *Checked) ForDuel() (*arena.Encounter, error) {
	if err := c.needTwo(); err != nil {
		return nil, err
	}
	if len(c.Fighters) > 2 {
		return nil, fault.At(c.at,
			"a duel has two fighters, and the sheet has %d; pick two with %s, or use simulate",
			len(c.Fighters), fault.Option("between"))
	}
	e, err := c.encounter(c.openGround(), engine.Source{Melee: true})
	if err != nil {
		return nil, err
	}
	return e, c.Ready(e)
}

// ForFight returns the whole fight: a duel, or any number of fighters with or without a map.
func (c *Checked) ForFight() (*arena.Encounter, error) {
	if len(c.Fighters) < 2 || c.IsDuel() {
		return c.ForDuel()
	}
	e, err := c.encounter(arena.Ground{Map: c.Map, Distance: c.Situation.Get("distance").Int()}, engine.Source{})
	if err != nil {
		return nil, err
	}
	return e, c.Ready(e)
}

// Ready reports what keeps an encounter of this sheet from being fought. It moves those who do not fit.
func (c *Checked) Ready(e *arena.Encounter) error {
	var problems fault.List
	if len(e.Sides) < 2 && len(c.absent) > 0 {
		problems.Add(c.at, "", "a fight needs two sides, and %s has count: 0; raise it, or add a foe", c.absent[0])
	} else if len(e.Sides) < 2 {
		problems.Add(c.at, "", "a fight needs two sides, and the sheet has %d; give the foes a side of their own",
			len(e.Sides))
	}
	for i, p := range e.Profiles {
		problems.Merge(c.Fighters[i].At, p.Unfit)
	}
	isThere := func(who int) bool { return e.Profiles[who].Up() && e.Profiles[who].Arrives <= 1 }
	problems.Merge(c.at, c.CheckCells(e, isThere))
	if problems.Count() == 0 {
		return c.moveThoseWhoDoNotFit(e)
	}
	return problems.Err()
}

// WithTactics returns the sheet with some of a fighter's tactics replaced.
func (c *Checked) WithTactics(who int, tactics *tree.Node) *Checked {
	all := tree.NewMap()
	for _, tactic := range slices.Concat(c.Fighters[who].Get("tactics").Children(), tactics.Children()) {
		all = withField(all, tactic.Key, tactic.Clone())
	}
	changed := *c
	changed.Fighters = slices.Clone(c.Fighters)
	changed.Fighters[who] = c.Fighters[who].With("tactics", all)
	return &changed
}
