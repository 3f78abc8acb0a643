package arena_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/grid"
	"example.com/riposte/internal/rules"
	"example.com/riposte/internal/rules/rulestest"
	"example.com/riposte/internal/wits"
)

// eachGroup runs a check on so many generated group fights of every system.
func eachGroup(t *testing.T, sheets int, check func(t *testing.T, e *arena.Encounter)) {
	for _, system := range rules.All() {
		t.Run(system.Name, func(t *testing.T) {
			t.Parallel()
			r := rand.New(rand.NewPCG(1, uint64(len(t.Name()))))
			for suited := 0; suited < sheets; {
				text := rulestest.GenerateGroup(r, system).YAML()
				c, err := rulestest.Load(text)
				if err != nil {
					continue
				}
				if e, err := c.ForFight(); err == nil && !arena.NewFight(e).Decided() {
					check(t, e)
					suited++
				}
				if t.Failed() {
					t.Fatalf("on the sheet:\n%s", text)
				}
			}
		})
	}
}

func begin(f *arena.Fight, trial int) {
	f.Attack.Start(1, trial)
	f.Reset()
	f.RollOrder(arena.Nobody)
	f.Start()
}

const lastRound = 8

func goesOn(f *arena.Fight) bool { return !f.Over() && f.Round <= lastRound }

// random is the policy that takes any of the fight's candidates, and checks them all.
type random struct {
	engine.Defaults
	t *testing.T
}

func (random) BeforeStep(*arena.Fight) {}

func (r random) Plan(f *arena.Fight) (picked *arena.Plan) {
	seen := 0
	for plan := range f.Plans() {
		if objections := f.Check(&plan); objections != nil {
			r.t.Errorf("the candidate %+v is not legal: %v", plan, objections)
			continue
		}
		if seen++; f.Attack.Lot(seen) == 0 {
			plan.Path = slices.Clone(plan.Path)
			picked = &plan
		}
	}
	return picked
}

// refereed checks each plan of a policy by the fight's check, and by G4 and G8 as a person would.
type refereed struct {
	arena.Policy
	t     *testing.T
	plans map[arena.Action]int
}

func (r refereed) Plan(f *arena.Fight) *arena.Plan {
	plan := r.Policy.Plan(f)
	r.plans[plan.Action]++
	most := f.Speed(f.Actor) - f.Walked
	if plan.Action == arena.Charge || plan.Action == arena.NoAction {
		most += f.Speed(f.Actor)
	}
	isBlocked := func(c grid.Cell) bool { return !f.Map.Ground(c) || !f.Fits(f.Actor, c) }
	objections := f.Check(plan)
	if objections != nil || plan.Cells() > max(most, 0) || slices.ContainsFunc(plan.Path, isBlocked) {
		r.t.Errorf("%s's plan %+v is not legal: %v", f.Profiles[f.Actor].Name, *plan, objections)
		*plan = f.Idle()
	}
	return plan
}

func TestEveryPlanOfEveryPolicyIsLegal(t *testing.T) {
	eachGroup(t, sheetsForPlans, func(t *testing.T, e *arena.Encounter) {
		f, cache := arena.NewFight(e), wits.NewSharedCache(e)
		dull, sharp := imposing(t, engine.Dull, f, cache), imposing(t, engine.Sharp, f, cache)
		byTactics, atRandom := wits.ByTactics(t.Context(), f, cache), random{t: t}
		referee := refereed{t: t, plans: map[arena.Action]int{}}
		for trial, policy := range []arena.Policy{
			dull, sharp, byTactics, atRandom, arena.Versus{First: sharp, Others: atRandom}, arena.Versus{First: atRandom, Others: dull},
		} {
			referee.Policy = policy
			f.Policy = referee
			for begin(f, trial); goesOn(f); {
				f.Step()
				checkPlaces(t, f)
			}
		}
		if len(referee.plans) == 0 {
			t.Error("no plan was made")
		}
	})
}

const sheetsForPlans = 16

// checkPlaces holds that everybody who is up fits, and that they alone fill cells (G12).
func checkPlaces(t *testing.T, f *arena.Fight) {
	if f.Map == nil {
		return
	}
	holders := map[grid.Cell]int{}
	for who := range f.Fighters {
		if !f.Fighters[who].IsUp() {
			continue
		}
		for _, c := range f.Cells(who) {
			if _, taken := holders[c]; taken || f.FitAt(who, f.Position(who)) == grid.Blocked || f.Holder(c) != who {
				t.Errorf("%s does not fit at %v", f.Profiles[who].Name, f.Position(who))
			}
			holders[c] = who
		}
	}
	for i := range int32(f.Map.Width * f.Map.Height) {
		if _, taken := holders[f.Map.At(i)]; !taken && f.Holder(f.Map.At(i)) != arena.Nobody {
			t.Errorf("%v is still held", f.Map.At(i))
		}
	}
}

func TestAFightThatIsCopiedAfterEachStepPlaysTheSame(t *testing.T) {
	eachGroup(t, 6, func(t *testing.T, e *arena.Encounter) {
		whole, cache := arena.NewFight(e), wits.NewSharedCache(e)
		whole.Policy = imposing(t, engine.Dull, whole, cache)
		for begin(whole, 0); goesOn(whole); {
			copied := arena.NewFight(e)
			copied.Policy = imposing(t, engine.Dull, copied, cache)
			copied.Restore(whole.Snapshot())
			copied.Attack.Generator = whole.Attack.Generator
			before := whole.Resolved
			whole.Step()
			copied.Step()
			if whole.Resolved > before+1 {
				t.Fatalf("one step made %d attacks", whole.Resolved-before)
			}
			whole.Recount()
			copied.Recount()
			if !reflect.DeepEqual(whole.Fighters, copied.Fighters) || whole.Turn != copied.Turn {
				t.Fatalf("in round %d the fight came to %+v, and its copy to %+v", whole.Round, whole.State, copied.State)
			}
		}
	})
}

func TestG4_G8_WhatTheCheckObjectsTo(t *testing.T) {
	e, err := rulestest.FromSheet(t, `{rules: conan, map: {grid: square, rows: ["..........", "..#.......", ".........."]}, fighters: [
		{name: A, side: P, position: [0, 0], hp: 9, speed: 2, weapon: broadsword}, {name: Ally, side: P, position: [1, 2], hp: 9},
		{name: Near, side: F, position: [4, 0], hp: 9}, {name: Far, side: F, position: [9, 0], hp: 9}]}`).Checked().ForFight()
	if err != nil {
		t.Fatal(err)
	}
	f := arena.NewFight(e)
	f.Start()
	path := func(cells ...int) (move arena.Move) {
		for cell := range slices.Chunk(cells, 2) {
			move.Path = append(move.Path, grid.Cell{Col: cell[0], Row: cell[1]})
		}
		return move
	}
	near, far := f.Only(2), f.Only(3)
	for want, plan := range map[string]arena.Plan{
		"":                             {Move: path(1, 0, 2, 0, 3, 0), Action: arena.Charge, Targets: near},
		"2 left of their speed (G4)":   {Move: path(1, 0, 2, 0, 3, 0), Action: arena.Attack, Targets: near},
		"4 left of twice their speed":  {Move: path(1, 0, 2, 0, 3, 0, 4, 1, 5, 1)},
		"can charge 4 cells":           {Move: path(1, 0, 2, 0, 3, 0, 4, 1, 5, 1), Action: arena.Charge, Targets: near},
		"clear straight line (G8)":     {Move: path(1, 1, 2, 0, 3, 0), Action: arena.Charge, Targets: near},
		"at least 2 cells (G8)":        {Move: path(1, 0), Action: arena.Charge, Targets: near},
		"ends with a foe in reach":     {Move: path(1, 0, 2, 0), Action: arena.Charge},
		"7 cells from A, out of reach": {Move: path(1, 0, 2, 0), Action: arena.Attack, Targets: far},
		"walls cut A off from 2,1":     {Move: path(1, 0, 2, 1)},
		"walls cut A off from 2,0":     {Move: path(2, 0)},
		"Ally stands in A's way":       {Move: path(1, 1, 1, 2)},
		"cannot be thrown":             {Action: arena.Throw, Targets: near},
		"no such weapon to draw (G9)":  {Preparation: arena.Preparation{Kit: f.Fighters[2].Kit}},
	} {
		objections := f.Check(&plan)
		if (want == "") != (objections == nil) || want != "" && !strings.Contains(objections[0].String(), want) {
			t.Errorf("%+v: got %v, want %q", plan, objections, want)
		}
	}
}

// imposing returns the policy that plays every fighter with the same wits, whatever their sheets say.
func imposing(t *testing.T, imposed engine.Wits, f *arena.Fight, cache *wits.SharedCache) arena.Policy {
	order := wits.Order{Wits: engine.Instruction{Given: true, Value: combat.Choice(imposed)}, Imposed: true}
	return wits.ByTactics(t.Context(), f, cache).Following(slices.Repeat(wits.Orders{order}, len(f.Fighters)))
}
