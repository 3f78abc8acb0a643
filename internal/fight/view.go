package fight

import (
	"cmp"
	"slices"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/grid"
	"example.com/riposte/internal/store"
	"example.com/riposte/internal/tree"
	"example.com/riposte/report"
)

// A View is a fight as people see it.
type View struct {
	Summary
	Winner      string         `json:"winner,omitempty"`
	Order       []string       `json:"order"`
	AttacksLeft int            `json:"attacks_left"`
	StanceName  string         `json:"stance_name,omitempty" doc:"stance or guard, if the system has either."`
	Stances     []string       `json:"stances,omitempty" doc:"Those that the fighter whose turn it is can take."`
	Targets     []string       `json:"targets" doc:"The foes whom that fighter can attack now."`
	Actions     []Action       `json:"actions,omitempty" doc:"What that fighter can do besides striking (A4)."`
	Question    *Question      `json:"question,omitempty" doc:"What a command has stopped at. Nothing else can be done until it is answered."`
	FreeAttacks []string       `json:"free_attacks,omitempty" doc:"Those who may make a free attack on that fighter (G7)."`
	Strike      *Strike        `json:"strike,omitempty" doc:"One that waits, and comes before all else (T6)."`
	Players     string         `json:"players" doc:"The side that people play."`
	Fighters    []Combatant    `json:"fighters"`
	Map         *tree.Node     `json:"map,omitempty"`
	Effects     []string       `json:"effects,omitempty" doc:"The changes that will lapse."`
	CanUndo     bool           `json:"can_undo"`
	CanRedo     bool           `json:"can_redo"`
	Log         []report.Entry `json:"log" doc:"What the last change did."`
	Result      *report.Attack `json:"result,omitempty"`
}

// A Summary is a fight in one line.
type Summary struct {
	Fight    string `json:"fight"`
	Rules    string `json:"rules"`
	Revision int    `json:"revision"`
	Round    int    `json:"round"`
	Turn     string `json:"turn"`
	Over     bool   `json:"over"`
}

// A Combatant is one fighter as people see them.
type Combatant struct {
	Name       string            `json:"name"`
	Side       string            `json:"side"`
	HP         int               `json:"hp"`
	MaxHP      int               `json:"max_hp"`
	Out        bool              `json:"out"`
	Dead       bool              `json:"dead" doc:"They are out, and no healing helps (A8)."`
	Dying      bool              `json:"dying,omitempty" doc:"They lose a hit point as their turn passes."`
	Fled       bool              `json:"fled,omitempty"`
	Coming     bool              `json:"coming,omitempty" doc:"They have yet to arrive."`
	Position   []int             `json:"position,omitempty"`
	Space      int               `json:"space" doc:"The cells across that they fill (G12)."`
	Cells      [][2]int          `json:"cells,omitempty" doc:"Those that they fill on the map, while they are up."`
	Stance     string            `json:"stance,omitempty"`
	Conditions []string          `json:"conditions"`
	RoundsLeft map[string]int    `json:"rounds_left,omitempty" doc:"Of each condition that lapses (A2)."`
	TiedTo     string            `json:"tied_to,omitempty" doc:"The one whom they hold, or who holds them."`
	Pools      map[string]int    `json:"pools,omitempty" doc:"What is left of each (T16)."`
	Gear       []string          `json:"gear" doc:"The items in words."`
	Weapon     *tree.Node        `json:"weapon"`
	Shield     *tree.Node        `json:"shield"`
	Armor      *tree.Node        `json:"armor"`
	Spares     []string          `json:"spares,omitempty"`
	Drawable   []string          `json:"drawable,omitempty" doc:"The names of the spares that can be drawn, by setting weapon."`
	Locations  []combat.Location `json:"locations,omitempty"`
}

// show returns the view of a stored head.
func show(h store.Head) (*View, error) {
	t, err := openHead(h)
	if err != nil {
		return nil, err
	}
	return t.view(h)
}

// view shows a table that has just been opened on a head.
func (t *table) view(h store.Head) (v *View, err error) {
	v = &View{
		Summary:    Summary{h.Name, t.System.Name, h.Revision, t.Round, t.names[t.Actor], t.over()},
		StanceName: t.System.Stance.Name,
		Order:      t.namesOf(t.Order),
		Targets:    []string{},
		Strike:     t.waitingStrike(),
		Players:    t.Sides[t.playersSide()],
		Map:        t.checked.Ground,
		CanUndo:    h.Number > 0,
		CanRedo:    h.CanRedo,
	}
	if winner := t.Winner(); winner != arena.Nobody {
		v.Winner = t.Sides[winner]
	}
	if w := t.record.Waiting; w != nil {
		v.Question = w.Question
	} else if !v.Over && t.Fighters[t.Actor].IsUp() {
		t.addOptions(v)
	}
	for who := range t.Fighters {
		v.Fighters = append(v.Fighters, t.combatant(who))
	}
	for _, e := range t.record.Effects {
		v.Effects = append(v.Effects, e.String()+" "+e.until())
	}
	v.Log, err = readLog(h.Log)
	return v, err
}

// addOptions fills in what the actor can do.
func (t *table) addOptions(v *View) {
	who := t.Actor
	v.FreeAttacks = t.openFreeAttacks()
	mayAnnounce := !t.System.StanceEachTurn || t.Made == 0 && t.Walked == 0
	if t.System.Stance.Choices != nil && mayAnnounce {
		v.Stances = t.System.Stance.Words(t.Stances(who).Legal)
	}
	v.AttacksLeft = t.AttacksLeft()
	if v.Strike == nil {
		v.Actions = t.actions()
	}
	if v.AttacksLeft == 0 || v.Strike != nil {
		return
	}
	plan := t.Idle()
	plan.Action = arena.Attack
	for _, foe := range t.FoesOf(who) {
		plan.Targets = t.Only(foe)
		if t.Check(&plan) == nil {
			v.Targets = append(v.Targets, t.names[foe])
		}
	}
}

func (t *table) combatant(who int) Combatant {
	f, p := &t.Fighters[who], &t.Profiles[who]
	sheet := t.checked.Fighters[who].Clone()
	if repairer, ok := t.Rules.(combat.RepairRules); ok {
		repairer.Pin(sheet)
		repairer.Appraise(sheet)
	}
	item := func(key string) *tree.Node { return cmp.Or(sheet.Get(key), tree.NewMap()) }
	c := Combatant{
		Name:       p.Name,
		Side:       p.Side,
		HP:         f.HP,
		MaxHP:      t.FullHP(&f.Status),
		Out:        f.Fate == engine.Out,
		Dead:       t.IsDead(&f.Fighter),
		Dying:      t.IsDying(&f.Fighter),
		RoundsLeft: t.roundsLeft(&f.Status),
		Fled:       f.Fate == engine.Fled,
		Coming:     f.Fate == engine.Coming,
		Position:   p.Position,
		Space:      t.Space(who),
		Conditions: slices.DeleteFunc(t.Conditions(who), func(c string) bool { return c == "dying" }), // it has a key
		TiedTo:     t.name(t.Partner(who)),
		Pools:      t.PoolsLeft(&f.Status),
		Weapon:     item("weapon"),
		Shield:     item("shield"),
		Armor:      item("armor"),
	}
	if t.Map != nil {
		c.Position = t.storedCell(t.Position(who))
	}
	if t.Map != nil && f.IsUp() {
		c.Cells = grid.Pairs(t.Cells(who))
	}
	c.Gear, c.Spares = t.gear(sheet)
	c.Drawable = t.drawable(who)
	if t.System.Stance.Choices != nil {
		c.Stance = t.System.Stance.Word(f.Stance)
	}
	if describer, ok := t.Rules.(combat.Describer); ok {
		_, c.Locations = describer.Describe(&f.Status)
	}
	return c
}
