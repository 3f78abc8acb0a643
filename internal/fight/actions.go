package fight

import (
	"context"
	"fmt"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/fault"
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
		e := t.Extent(a)
		shown := Action{
			Name:     a.Name,
			Text:     a.Text,
			Takes:    trait.TakesWords[a.Takes],
			Costs:    t.Attack.CostsOf(t.Actor, actor, a),
			Provokes: a.Provokes,
			IsAimed:  t.isAimed(a),
			Count:    arena.MostTargets(a, &e),
			Targets:  []string{},
		}
		if a.Uses != nil {
			shown.Left = new(a.Uses.Left(&actor.Status))
		}
		if a.HasArea {
			shown.Area = fmt.Sprintf("a %s of %d feet", trait.Shapes[e.Area.Shape], e.Area.Feet)
		}
		if shown.IsAimed {
			shown.Count = 1
		}
		choice := combat.Choice(i + 1)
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
		plan.Move = t.walkInto(a, who)
		if plan.Cells() > 0 && t.Check(&plan) == nil {
			targets = append(targets, who)
		}
	}
	return targets
}
