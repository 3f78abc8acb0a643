package fight

import (
	"context"
	"fmt"
	"slices"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/grid"
	"example.com/riposte/internal/store"
)

// A Scene is a fight with all else that a screen at the table needs to draw it.
type Scene struct {
	View    *View    `json:"view"`
	ID      int64    `json:"id" doc:"Tells this fight from an earlier one of its name."`
	Number  int      `json:"number" doc:"How many changes lead here. An undo lowers it."`
	Undone  string   `json:"undone,omitempty" doc:"The command that redo would repeat."`
	Verbs   []string `json:"verbs" doc:"The commands that this system has."`
	Marks   []string `json:"marks" doc:"What mark can set."`
	Saves   []string `json:"saves,omitempty" doc:"The kinds that save takes, if the system has saves (A1)."`
	Lapsing []string `json:"lapsing,omitempty" doc:"The changes that will lapse, one for all whom it concerns."`
	Charges []string `json:"charges,omitempty" doc:"The foes whom the fighter whose turn it is can charge."`
	Walk    [][2]int `json:"walk,omitempty" doc:"The cells to which the chosen fighter can walk."`
	Double  [][2]int `json:"double,omitempty" doc:"The further cells to which they can walk, if they do nothing else."`
	Reach   [][2]int `json:"reach,omitempty" doc:"The cells that the chosen fighter can attack."`

	Suggestion string `json:"suggestion,omitempty" doc:"What auto would do next, and why. For a fight of two, ask for its suggestion."`
}

// SceneOptions say what a screen wants.
type SceneOptions struct {
	Fighter  string // whose cells to give: by default, whose turn it is
	Charging bool   // their walk is the cells where a charge can end
	Suggests bool
}

// Scene returns a fight as it is now, with the cells of one fighter.
func (s Service) Scene(ctx context.Context, name string, o SceneOptions) (*Scene, error) {
	h, undone, err := s.HeadAndUndone(ctx, store.Ref{Name: name})
	if err != nil {
		return nil, err
	}
	t, err := openHead(h)
	if err != nil {
		return nil, err
	}
	v, err := t.view(h)
	if err != nil {
		return nil, err
	}
	scene := &Scene{
		View:    v,
		ID:      h.ID,
		Number:  h.Number,
		Undone:  undone,
		Verbs:   t.verbs(),
		Marks:   t.markNames(),
		Lapsing: t.lapsing(),
		Charges: t.chargeable(),
	}
	if t.hasSaves() {
		scene.Saves = combat.Saves
	}
	who := t.index(o.Fighter)
	if who == arena.Nobody {
		who = t.Actor
	}
	if t.Map != nil && t.mayAct(who) {
		scene.Reach = t.threatened(who)
		scene.Walk = grid.Pairs(t.Walkable(who, false))
		scene.Double = grid.Pairs(t.Walkable(who, true))[len(scene.Walk):] // the nearer come first
	}
	if t.Map != nil && o.Charging && who == t.Actor && scene.Charges != nil {
		scene.Walk, scene.Double = t.chargeEnds(), nil
	}
	if o.Suggests {
		scene.Suggestion = t.hint(ctx) // last, as it plays on the table
	}
	return scene, nil
}

func (t *table) mayAct(who int) bool {
	return !t.over() && t.Fighters[who].IsUp() && !t.Next.Waiting && t.record.Waiting == nil
}

// chargeable returns the foes whom the actor can charge (G8).
func (t *table) chargeable() (names []string) {
	if !t.System.Maneuvers || !t.mayAct(t.Actor) {
		return nil
	}
	for _, foe := range t.FoesOf(t.Actor) {
		if plan := t.ChargeAt(foe); t.Check(&plan) == nil {
			names = append(names, t.names[foe])
		}
	}
	return names
}

// chargeEnds returns the cells where a charge of the actor's can end (G8).
func (t *table) chargeEnds() [][2]int {
	reach := t.NextReach()
	return t.cellsWhere(func(c grid.Cell) bool {
		isNear := func(foe int) bool { return t.InReach(c, foe, reach) } // which spares the search for a way there
		if c == t.Position(t.Actor) || !t.Fits(t.Actor, c) || !slices.ContainsFunc(t.FoesOf(t.Actor), isNear) {
			return false
		}
		plan := t.ChargeTo(c, arena.Nobody)
		return t.Check(&plan) == nil
	})
}

func (t *table) verbs() []string {
	_, wears := t.Rules.(combat.RepairRules)
	_, drains := t.Rules.(combat.AbilityRules)
	has := map[string]bool{
		"repair": wears, "corrode": wears, "restore": wears, "rest": drains, "save": t.hasSaves(),
		"stance": t.System.Stance.Choices != nil,
	}
	return slices.DeleteFunc(slices.Clone(Verbs), func(verb string) bool {
		offered, depends := has[verb]
		return depends && !offered
	})
}

// lapsing words the effects, with those that differ only in their owner as one.
func (t *table) lapsing() []string {
	var changes []string
	owners := map[string][]string{}
	for _, e := range t.record.Effects {
		change := e.change() + " " + e.until()
		if owners[change] == nil {
			changes = append(changes, change)
		}
		owners[change] = append(owners[change], e.Owner)
	}
	for i, change := range changes {
		changes[i] = nameTogether(owners[change]) + ": " + change
	}
	return changes
}

// nameTogether names some fighters in a few words.
func nameTogether(names []string) string {
	stem := combat.Stem(names[0])
	switch {
	case len(names) == 1:
		return names[0]
	case slices.ContainsFunc(names, func(name string) bool { return combat.Stem(name) != stem }):
		return fmt.Sprintf("%s and %d more", names[0], len(names)-1)
	}
	return fmt.Sprintf("%s × %d", stem, len(names))
}

// threatened returns the cells that a fighter's weapon reaches from where they stand (G4).
func (t *table) threatened(who int) [][2]int {
	reach := t.Reach(who, 1)
	return t.cellsWhere(func(c grid.Cell) bool { return t.ReachesCell(who, c, reach) })
}

func (t *table) cellsWhere(holds func(grid.Cell) bool) (cells [][2]int) {
	for row := range t.Map.Height {
		for col := range t.Map.Width {
			if c := (grid.Cell{Col: col, Row: row}); t.Map.Ground(c) && holds(c) {
				cells = append(cells, [2]int{col, row})
			}
		}
	}
	return cells
}
