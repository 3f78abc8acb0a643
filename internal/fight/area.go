package fight

import (
	"context"
	"slices"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/grid"
)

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
