package duel

import (
	"context"
	"slices"

	"golang.org/x/sync/errgroup"

	"example.com/riposte/internal/combat"
	"example.com/riposte/report"
)

// mapSide is the most rows and columns in a map of tactics.
const mapSide = 20

// Plans returns each fighter's best play in a form that a person can follow.
func (s *Solution) Plans() []report.Plan {
	course := s.course()
	plans := make([]report.Plan, 2)
	for who := range plans {
		plans[who] = report.Plan{Fighter: s.Profiles[who].Name, Foe: s.Profiles[1-who].Name, Decisions: []report.Decision{}}
		for _, kind := range []combat.Kind{combat.Stance, combat.Offense, combat.Defense} {
			if d, found := s.decision(course, who, kind); found {
				plans[who].Decisions = append(plans[who].Decisions, d)
			}
		}
	}
	return plans
}

// course returns the modes that best play passes through before any blow lands, likeliest first,
// and then those to which it would come after one.
func (s *Solution) course() []int32 {
	seen, order := make([]bool, len(s.modes)), []int32{}
	visit := func(m int32) {
		if !seen[m] {
			seen[m], order = true, append(order, m)
		}
	}
	for _, start := range s.starts {
		visit(start.mode)
	}
	for at := 0; at < len(order); at++ {
		stays := slices.Clone(s.best(order[at], s.life[0]-1, s.life[1]-1).stays)
		slices.SortStableFunc(stays, func(a, b term) int { return int(1e9 * (b.chance - a.chance)) })
		for _, t := range stays {
			visit(t.of)
		}
	}
	for m := range s.modes {
		visit(int32(m))
	}
	return order
}

// answer returns a fighter's best choice of a kind in a mode, at their own life and the foe's, or none.
func (s *Solution) answer(m int32, who int, kind combat.Kind, own, foe int) combat.Choice {
	if who == 1 {
		own, foe = foe, own
	}
	best, acts := s.best(m, own, foe), int(s.modes[m].turn.Actor) == who
	switch {
	case acts && kind == s.modes[m].asks:
		return best.choice
	case !acts && kind == combat.Defense:
		return best.reply
	}
	return none
}

// decision describes the first time that a fighter meets a kind of choice,
// and maps the first such meeting in which neither is still unready.
func (s *Solution) decision(course []int32, who int, kind combat.Kind) (d report.Decision, found bool) {
	own, foe := s.life[who], s.life[1-who]
	course = slices.DeleteFunc(slices.Clone(course), func(m int32) bool { return s.answer(m, who, kind, own-1, foe-1) == none })
	if len(course) == 0 {
		return d, false
	}
	about := s.System.Decision(kind)
	d = report.Decision{About: about.Name, Opening: about.Word(s.answer(course[0], who, kind, own-1, foe-1))}
	if s.modes[course[0]].turn.Undeclared > 0 {
		d.Advice = []string{"Declare " + d.Opening + " for the whole duel."}
		return d, true
	}
	m := course[max(slices.IndexFunc(course, func(m int32) bool { return !s.modes[m].status[1-who].Is(s.Profiles[1-who].Unready) }), 0)]
	answers := field{about: about, foeName: s.Profiles[1-who].Name, ownFloor: s.Profiles[who].Floor, foeFloor: s.Profiles[1-who].Floor}
	answers.fill(own, foe, s.Profiles[who].FleeBelow, func(a, b int) combat.Choice { return s.answer(m, who, kind, a, b) })
	d.Advice = answers.advice()
	if choices := answers.choices(); len(choices) > 1 {
		for _, c := range choices {
			d.Choices = append(d.Choices, about.Word(c))
		}
		for _, b := range sample(foe) {
			d.Foe = append(d.Foe, b+answers.foeFloor)
		}
		for _, a := range sample(own) {
			var row []int
			for _, b := range sample(foe) {
				row = append(row, max(slices.Index(choices, s.answer(m, who, kind, a, b)), 0))
			}
			d.Own, d.Map = append(d.Own, a+answers.ownFloor), append(d.Map, row)
		}
	}
	return d, true
}

// sample returns up to mapSide evenly spaced numbers below n, with the first and the last.
func sample(n int) []int {
	count := min(n, mapSide)
	picked := make([]int, count)
	for i := 1; i < count; i++ {
		picked[i] = (i*(n-1) + (count-1)/2) / (count - 1)
	}
	return picked
}

// Habits adds to each plan what the system's simple habits cost against a foe who plays best.
// Each is one more duel to solve.
func (s *Solution) Habits(ctx context.Context, plans []report.Plan, workers int, progress func(done float64)) error {
	var habits []habit
	for who := range plans {
		for _, h := range s.System.Habits {
			h := habit{who, h}
			if slices.ContainsFunc(s.modes, func(m mode) bool { return len(h.allowed(&m)) < len(m.steps) }) {
				habits = append(habits, h)
			}
		}
	}
	results := make([]Result, len(habits))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(workers)
	for i := range habits {
		progress(float64(i) / float64(len(habits)))
		group.Go(func() (err error) {
			results[i], err = arrange(s.graph, &habits[i]).result(ctx, nil, nil)
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	for i, h := range habits {
		score := func(r Result) float64 { return r.Win[h.who] + r.Draw/2 }
		plans[h.who].Habits = append(plans[h.who].Habits, report.Habit{Habit: h.Text, Win: results[i].Win[h.who], Cost: chance(score(s.Result) - score(results[i]))})
	}
	return nil
}
