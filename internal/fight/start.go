package fight

import (
	"slices"

	"example.com/riposte/internal/analysis"
	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/seeds"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
)

// StartOptions are those of a new fight.
type StartOptions struct {
	Name  string   `json:"name,omitempty" doc:"What to save it as."`
	Seed  *uint64  `json:"seed,omitempty" doc:"For the dice."`
	First string   `json:"first,omitempty" doc:"Moves one fighter to the front of the order."`
	Order []string `json:"order,omitempty" doc:"The whole order, in place of initiative."`
	Dice  string   `json:"dice,omitempty" doc:"Table dice for the initiative, in the order of the sheet."`
	Quick bool     `json:"quick,omitempty" doc:"Leave out the thorough search for the sides' plans (G11), which can take several seconds. The command plan makes it later."`
}

// start finds the order, and begins the first turn.
func start(c *sheet.Checked, o StartOptions) (*table, error) {
	r := &record{Version: Version, Spaces: true}
	// The fight works out each attack's situation. Only the room around a duel is not in its state.
	lasting := *c
	lasting.Situation = tree.NewMap()
	if c.IsDuel() {
		lasting.Situation.Set("open_spaces", c.Situation.Get("open_spaces"))
	} else if c.Map == nil {
		r.Distance = c.Situation.Get("distance").Int()
	}
	e, err := lasting.ForTable(r.ground(&lasting))
	if err == nil {
		err = c.Ready(e)
	}
	first := arena.Nobody
	if err == nil && o.First != "" {
		first, err = c.Named(firstOption, o.First)
	}
	if err != nil {
		return nil, err
	}

	t := &table{Fight: arena.NewFight(e), record: r, checked: &lasting, names: c.Names()}
	if t.Decided() {
		return nil, analysis.ErrDecided
	}
	seed := seeds.OrRandom(o.Seed)
	t.Attack.Venue, t.Attack.Log = combat.SavedFight, new(combat.Log)
	t.Attack.Start(seed, 0)
	t.say("", "The fight begins, with seed %d", seed)
	for _, note := range analysis.SheetNotes(e) {
		t.say("", "%s", note)
	}
	for _, key := range c.Situation.Children() {
		if lasting.Situation.Get(key.Key) == nil && (key.Key != "distance" || r.Distance == 0) {
			t.say("", "The sheet's situation.%s is for one attack, and does not count; "+
				"set it in the fight to make it stand", key.Key)
		}
	}
	if err := t.findOrder(o, first); err != nil {
		return nil, err
	}
	t.say(t.System.TurnRule, "The order: %s", spelling.List(t.namesOf(t.Order), "and"))
	t.Start()
	return t, t.openTurn()
}

// findOrder rolls the initiative, or takes the order that is given.
func (t *table) findOrder(o StartOptions, first int) error {
	switch {
	case o.Order != nil && o.Dice != "":
		return fault.New("a given order takes no initiative dice; leave out one of the two")
	case o.Order != nil && o.First != "":
		return fault.New("%s says who is first; leave out %s", orderOption, firstOption)
	case o.Order != nil:
		return takeOrder(t.Fight, o.Order)
	case o.Dice == "":
		t.RollOrder(first)
		return nil
	}
	dice := combat.NewTableDice(o.Dice, nil)
	t.Attack.Table = dice
	t.RollOrder(first)
	t.Attack.Table = nil
	return dice.Close()
}

// takeOrder follows the game master's list, in which a group's name stands for its members.
func takeOrder(f *arena.Fight, list []string) error {
	names, order := f.Names(), []int{}
	for _, name := range list {
		called := combat.Called(name, names)
		if called == nil {
			return orderOption.Refuse("there is no fighter %.60q; %s", name, spelling.Suggest(name, names))
		}
		order = append(order, called...)
	}
	for who, name := range names {
		if i := slices.Index(order, who); i < 0 || slices.Contains(order[i+1:], who) {
			return fault.New("%s must name each fighter once, and does not so name %s; %s moves just one to the front",
				orderOption, name, firstOption)
		}
	}
	copy(f.Order, order)
	return nil
}
