package trait

import (
	"example.com/riposte/internal/grid"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
)

// An Action is what a trait or a mark lets a fighter do besides striking (A4). Its effects are those at i_act.
// An expression that is nil has the default of its key.
type Action struct {
	Name string
	Source
	Takes        Takes
	Target       Aim
	Count, Range *Expression
	Shape        grid.AreaShape
	Size         *Expression // of its area, or nil if it has none
	If           *Expression
	Rolls        []Named
	Weapon       *tree.Node // as it was written
	Using        []string   // the actor's weapons, of which the first that they have is the weapon of its effects
	Times        *Expression
	Tags         []string // of the weapon's blows
	Uses         *Expression
	Costs, Needs []Named
	Budget       *Budget
	Recharge     *Expression
	Provokes     bool
}

// A Budget limits an action's targets by a sum, as sleep does by their levels.
type Budget struct{ Total, Each *Expression }

// Takes says which part of a turn an action takes.
type Takes uint8

// The parts of a turn.
const (
	TakesTurn Takes = iota
	TakesAttack
	TakesWalk
	TakesNothing
)

// An Aim says who can be an action's target.
type Aim uint8

// Those who can be a target.
const (
	AtFoe  Aim = iota
	AtAlly     // the actor is one
	AtAnyone
	AtMe
)

// The words for the parts of a turn, the targets and the shapes of areas, each in order.
var (
	TakesWords = []string{"turn", "attack", "walk", "nothing"}
	aimWords   = []string{"foe", "ally", "anyone", "me"}
	Shapes     = []string{"burst", "cone", "line"}
)

// limitKeys are the keys of an action that an entry may set beside the trait's name.
var limitKeys = []string{"uses", "cost", "recharge"}

// actionKeys are the keys of an action.
var actionKeys = append([]string{
	"name", "takes", "target", "count", "range", "area", "if", "roll", "weapon", "using", "times", "tags", "provokes", "needs", "budget",
}, limitKeys...)

// action reads the action of a trait or a mark, and checks that it goes with the effects. It returns nil if there is none.
func (r reader) action(owner string, n *tree.Node, effects []Effect) *Action {
	acts := false
	for _, e := range effects {
		if e.IsOfAction() {
			acts = true
			if n == nil {
				r.problems.Add(e.At, e.Path, "i_act is when an action is used, and there is none; add one, as in action: {uses: 1}")
			}
		}
	}
	if n == nil {
		return nil
	}
	r = r.within("action")
	before := r.problems.Count()
	a := r.actionOf(owner, n)
	switch {
	case r.problems.Count() > before || effects == nil && r.problems.Count() > 0:
	case !acts && a.Weapon == nil:
		r.blame(n, "this action does nothing; give it a weapon, or give its owner an effect with when: i_act")
	case a.Weapon == nil && (a.Times != nil || a.Tags != nil):
		r.blame(n, "times and tags are for an action's weapon; give it one, or put the tags on the effect")
	case a.Weapon != nil && a.Budget != nil:
		r.blame(n, "an action with a weapon attacks one foe at a time; remove its budget")
	case a.Weapon != nil && a.Using != nil:
		r.blame(n, "an action has a weapon of its own, or is using one of the actor's; remove one of the two")
	case a.Weapon != nil && (a.Size != nil || a.Target != AtFoe):
		r.blame(n, "an action with a weapon attacks one foe at a time; remove its area and its target")
	}
	return a
}

func (r reader) actionOf(owner string, n *tree.Node) *Action {
	fields := r.fields(n, actionKeys, "{range: 30, uses: 1}")
	a := &Action{
		Name:     owner,
		Source:   Source{n.Opening(), r.path},
		Count:    r.expression(fields.Get("count")),
		Range:    r.expression(fields.Get("range")),
		If:       r.expression(fields.Get("if")),
		Rolls:    r.named(fields.Get("roll"), "{burn: 4d6}"),
		Weapon:   fields.Get("weapon"),
		Using:    r.words(fields.Get("using")),
		Times:    r.expression(fields.Get("times")),
		Tags:     r.words(fields.Get("tags")),
		Uses:     r.expression(fields.Get("uses")),
		Costs:    r.named(fields.Get("cost"), "{magic: 2}"),
		Needs:    r.named(fields.Get("needs"), "{magic: 2}"),
		Recharge: r.expression(fields.Get("recharge")),
	}
	if budget := fields.Get("budget"); budget != nil {
		a.Budget = r.within("budget").budget(budget)
	}
	if name := fields.Get("name"); name != nil {
		a.Name = r.label(name, name.Text)
	}
	if takes := fields.Get("takes"); takes != nil {
		a.Takes = Takes(max(r.oneOf(takes, "takes", TakesWords), 0))
	}
	if area := fields.Get("area"); area != nil {
		a.Target = AtAnyone
		r.area(a, area)
	}
	if target := fields.Get("target"); target != nil {
		a.Target = Aim(max(r.oneOf(target, "target", aimWords), 0))
	}
	if provokes := fields.Get("provokes"); provokes != nil {
		var err error
		if a.Provokes, err = spelling.Truth(provokes.Text); err != nil {
			r.blame(provokes, "provokes: %v", err)
		}
	}
	return a
}

func (r reader) budget(n *tree.Node) *Budget {
	const example = "{total: 4, each: target.level}"
	before := r.problems.Count()
	fields := r.fields(n, []string{"total", "each"}, example)
	if r.problems.Count() == before && (fields.Get("total") == nil || fields.Get("each") == nil) {
		r.blame(n, "a budget needs total and each, as in %s", example)
	}
	return &Budget{r.expression(fields.Get("total")), r.expression(fields.Get("each"))}
}

func (r reader) area(a *Action, n *tree.Node) {
	before := r.problems.Count()
	shapes := r.named(n, "{burst: 20}")
	if r.problems.Count() > before {
		return
	}
	if len(shapes) != 1 {
		r.blame(n, "an area has one shape, as in {burst: 20}, {cone: 15} or {line: 60}")
		return
	}
	word := r.word(shapes[0].Name)
	i := spelling.Find(word, Shapes)
	if i < 0 {
		r.blame(n, "an area cannot be a %.40q; %s", word, spelling.Suggest(word, Shapes))
	}
	a.Shape, a.Size = grid.AreaShape(max(i, 0)), shapes[0].Expression
}
