package fight

import (
	"context"
	"fmt"
	"slices"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/grid"
	"example.com/riposte/internal/trait"
)

// This file shows what the actor can do besides striking.

// An Action is one that the fighter whose turn it is has (A4).
type Action struct {
	Name     string   `json:"name"`
	Text     string   `json:"text,omitempty" doc:"What it does."`
	Takes    string   `json:"takes" doc:"turn, attack, walk or nothing."`
	Left     *int     `json:"left,omitempty" doc:"Its uses today, if it has a number of them."`
	Costs    []string `json:"costs,omitempty" doc:"What it spends of other pools, in words."`
	Provokes bool     `json:"provokes,omitempty"`
	Why      string   `json:"why_not,omitempty" doc:"What keeps it from being used now, on anybody."`
	Area     string   `json:"area,omitempty" doc:"In words."`
	IsAimed  bool     `json:"aimed,omitempty" doc:"It is aimed at a cell, and takes all whom its area holds."`
	Count    int      `json:"count" doc:"How many targets can be named."`
	Targets  []string `json:"targets" doc:"Those who can be named now."`
	Further  []string `json:"further,omitempty" doc:"Those who can be named after a walk, as with move auto."`
}

// Actions are all that one fighter has.
type Actions struct {
	Fighter string   `json:"fighter"`
	Actions []Action `json:"actions"`
}

// Actions returns those of the fighter whose turn it is.
func (s Service) Actions(ctx context.Context, name string) (*Actions, error) {
	t, err := s.table(ctx, name, nil)
	if err != nil {
		return nil, err
	}
	if w := t.record.Waiting; w != nil {
		return nil, w.refusal()
	}
	if t.over() || !t.Fighters[t.Actor].IsUp() {
		return nil, fault.New("%s has no turn to act in (G1); show says how the fight stands", t.names[t.Actor])
	}
	return &Actions{t.names[t.Actor], append([]Action{}, t.actions()...)}, nil
}

func (t *table) actions() (all []Action) {
	actor := &t.Fighters[t.Actor].Fighter
	for i, a := range t.Actions(&actor.Status) {
		if !a.IsOpenTo(&actor.Status) {
			continue
		}
		e, choice := t.Extent(a), combat.Choice(i+1)
		shown := Action{Name: a.Name, Text: a.Text, Takes: trait.TakesWords[a.Takes], Provokes: a.Provokes, Targets: []string{}}
		shown.IsAimed, shown.Count, shown.Costs = t.isAimed(a), arena.MostTargets(a, &e), t.Attack.CostsOf(t.Actor, actor, a)
		if a.Uses != nil {
			shown.Left = new(a.Uses.Left(&actor.Status))
		}
		if a.HasArea {
			shown.Area = fmt.Sprintf("a %s of %d feet", trait.Shapes[e.Area.Shape], e.Area.Feet)
		}
		if shown.IsAimed {
			shown.Count = 1
		}
		if against := t.CheckUse(choice); against != nil {
			shown.Why = against[0].String()
		} else {
			shown.Targets = append(shown.Targets, t.namesOf(t.targetsOf(a))...)
			shown.Further = t.namesOf(t.furtherTargets(choice))
		}
		all = append(all, shown)
	}
	return all
}

// targetsOf returns those on whom the actor can use an action from where they stand, or at whom they can aim it.
func (t *table) targetsOf(a *engine.Action) (targets []int) {
	e := t.Extent(a)
	for who := range t.Fighters {
		if !t.MayTarget(a, who) {
			continue
		}
		inRange := t.InRange(a, &e, arena.Move{}, who)
		if from, at := t.Position(t.Actor), t.Position(who); t.isAimed(a) {
			inRange = t.CanAim(&e, from, at) && t.InArea(e.Area, from, at, who)
		}
		if inRange {
			targets = append(targets, who)
		}
	}
	return targets
}

// furtherTargets returns those on whom the actor can use an action only after a walk.
func (t *table) furtherTargets(choice combat.Choice) (targets []int) {
	plan := t.Idle()
	plan.Action, plan.Using = arena.Use, choice
	a := t.actionOf(&plan)
	if t.isAimed(a) || !t.MayWalkBefore(a) {
		return nil
	}
	for who := range t.Fighters {
		if !t.MayTarget(a, who) {
			continue
		}
		plan.Targets = t.Only(who)
		if plan.Move, _ = t.walkBefore(a, "auto", who); plan.Cells() > 0 && t.Check(&plan) == nil {
			targets = append(targets, who)
		}
	}
	return targets
}

// An Area is what an action would cover (A5).
type Area struct {
	Action  string   `json:"action"`
	At      [2]int   `json:"at"`
	Cells   [][2]int `json:"cells"`
	Targets []string `json:"targets" doc:"Those whom it would work on, in the sheet's order."`
	Allies  []string `json:"allies,omitempty" doc:"Those of them who are of the actor's side, if it harms."`
	Why     string   `json:"why_not,omitempty" doc:"What is against using it there."`
}

// Area returns what the action that a command describes would cover. It changes nothing.
func (s Service) Area(ctx context.Context, name string, c Command) (*Area, error) {
	t, err := s.table(ctx, name, c.Revision)
	if err != nil {
		return nil, err
	}
	c.Move = ""
	plan, err := t.planAction(c)
	if err != nil {
		return nil, err
	}
	a, against := t.actionOf(&plan), t.Check(&plan)
	if !t.isAimed(a) {
		return nil, fault.New("%s has no area on a map (A5); the fight lists its targets", a.Name)
	}
	if i := slices.IndexFunc(against, func(o arena.Objection) bool { return o.Final }); i >= 0 {
		return nil, t.refuseUnlessForced(t.withFixes(&plan, against[i:])...)
	}
	e := t.Extent(a)
	area := &Area{Action: a.Name, At: [2]int{plan.At.Col, plan.At.Row}, Cells: [][2]int{}, Targets: []string{}}
	area.Cells = append(area.Cells, grid.Pairs(t.AreaCells(e.Area, plan.At))...)
	for _, who := range t.Caught(nil, a, &e, t.Position(t.Actor), plan.At) {
		area.Targets = append(area.Targets, t.names[who])
		if a.Harms && t.SideOf[who] == t.SideOf[t.Actor] {
			area.Allies = append(area.Allies, t.names[who])
		}
	}
	if against != nil {
		area.Why = against[0].String()
	}
	return area, nil
}
