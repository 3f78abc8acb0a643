package rules_test

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"reflect"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"testing"

	"example.com/riposte/internal/analysis"
	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/duel"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/odds"
	"example.com/riposte/internal/rules"
	"example.com/riposte/internal/rules/rulestest"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/sim"
	"example.com/riposte/internal/wits"
	"example.com/riposte/report"
)

func TestMain(m *testing.M) {
	debug.SetGCPercent(400) // thousands of sheets are made, and few are kept
	m.Run()
}

// rareSheets reach what a generated sheet seldom does. Each has the keys of both fighters.
var rareSheets = map[string][]string{
	"conan": {
		"hp: 5, str: 12, weapon: {damage: 1d2, ability_damage: {str: 4}}",
		"hp: 5, dex: 14, weapon: {damage: 1d2, ability_damage: {dex: 7}}",
		"hp: 30, armor: {dr: 2}, weapon: {damage: 1d2+21}",
		"hp: 4, base_attack: 2, weapon: {damage: 1d2}, traits: [combat expertise]",
		"hp: 4, base_attack: 1, base_parry: 9, weapon: {damage: 1d2}, traits: [power attack, riposte]",
	},
	"d20-parry": {"hp: 4, base_attack: 1, weapon: {damage: 1d2}, traits: [power attack]"},
	"dsa3":      {"hp: 6, at: 2, pa: 8, weapon: {damage: 1d2, bf: 9}, shield: {cv: 0/1, bf: 9}"},
}

// conform runs a check on the rare sheets and on so many generated ones of every system.
// The check reports whether a sheet suited it.
func conform(t *testing.T, sheets int, check func(t *testing.T, c *sheet.Checked) bool) {
	conformFromSeed(t, uint64(len(t.Name())), sheets, check)
}

// conformOnDuels is conform for a check that solves the sheet. These checks get the same sheets, so each is solved once.
func conformOnDuels(t *testing.T, sheets int, check func(t *testing.T, c *sheet.Checked) bool) {
	conformFromSeed(t, 0, sheets, check)
}

func conformFromSeed(t *testing.T, seed uint64, sheets int, check func(t *testing.T, c *sheet.Checked) bool) {
	for _, system := range rules.All() {
		t.Run(system.Name, func(t *testing.T) {
			t.Parallel()
			for _, keys := range rareSheets[system.Name] {
				check(t, rulestest.New(t, system.Name, keys).With("B.hp+=1").Checked()) // a mirror match is even, right or wrong
				if t.Failed() {
					t.Fatalf("on the rare sheet %s", keys)
				}
			}
			var tried [3]uint64 // plain sheets, those with reactions, and those with actions
			for suited, tries := 0, 0; suited < sheets; tries++ {
				if tries > 200*sheets {
					t.Fatalf("only %d generated sheets suited", suited)
				}
				kind := suited % len(tried)
				tried[kind]++
				r := rand.New(rand.NewPCG(seed, tried[kind]<<8|uint64(kind)))
				generated := rulestest.Generate(r, system)
				switch kind {
				case 1:
					rulestest.AddReactions(r, system, generated)
				case 2:
					rulestest.AddActions(r, system, generated)
				}
				text, _ := generated.MarshalJSON() // it cannot fail
				if c, err := rulestest.Load(string(text)); err == nil && check(t, c) {
					suited++
				}
				if t.Failed() {
					t.Fatalf("on the sheet:\n%s", generated.YAML())
				}
			}
		})
	}
}

func TestChancesSumToExactlyOne(t *testing.T) {
	conform(t, 40, func(t *testing.T, c *sheet.Checked) bool {
		o, err := analysis.Odds(t.Context(), c, analysis.OddsOptions{Exact: true, Turn: c.Fighters[0].Get("hp").Int()%2 == 0})
		if err != nil {
			return false
		}
		for _, d := range o.Defenses {
			for _, chances := range []report.Chances{d.Damage.Chances, d.Counter.Chances} {
				sum := new(big.Rat)
				for _, chance := range chances {
					sum.Add(sum, chance.Exact)
				}
				rulestest.Equal(t, "the sum under "+d.Defense, sum.RatString(), "1")
			}
		}
		return true
	})
}

// near reports whether a share of trials is within five standard deviations of a chance.
func near(share, chance float64, trials int) bool {
	return math.Abs(share-chance) <= 5*math.Sqrt(chance*(1-chance)/float64(trials))+3/float64(trials)
}

func TestSampledPlayAgreesWithTheOdds(t *testing.T) {
	const trials = 20_000
	conform(t, 12, func(t *testing.T, c *sheet.Checked) bool {
		o, err := analysis.Odds(t.Context(), c, analysis.OddsOptions{})
		if err != nil {
			return false
		}
		e, _ := c.ForAttack()
		f := arena.NewFight(e)
		for _, d := range o.Defenses {
			damage, events := map[int]float64{}, map[string]float64{}
			strikes := &odds.Strikes{Greedy: odds.NewGreedy(t.Context()), Defense: c.System.Defense.Set(d.Defense).First()}
			for trial := range trials {
				f.Reset()
				x := f.AimNext(1)
				x.Start(7, trial)
				if err := x.PrepareAlone(); err != nil {
					t.Fatal(err)
				}
				x.ChooseOffense(engine.Defaults{})
				x.DefendWith(strikes.Defense, engine.Defaults{})
				f.Resolve(nil)
				whole := x.Outcome
				if f.Next.Waiting {
					f.AimStrike()
					x.ChooseOffense(strikes)
					x.ChooseDefense(strikes)
					f.Resolve(nil)
					whole.AddStrike(x.Outcome, x.A.Who == 1)
				}
				damage[whole.Damage] += 1.0 / trials
				for _, e := range c.System.EventNames() {
					events[e.Name] += float64(min(whole.Events&e.Event, 1)) / trials
				}
			}
			for name, share := range events {
				rulestest.Equal(t, d.Defense+": "+name, near(share, d.Events[name].Float, trials), true)
			}
			for value, share := range damage {
				rulestest.Equal(t, fmt.Sprint(d.Defense, ": damage ", value), near(share, d.Damage.Chances[value].Float, trials), true)
			}
		}
		return true
	})
}

// lastAction returns the name of the action that the generator has given the first fighter, if it has.
func lastAction(c *sheet.Checked) string {
	e, err := c.ForAttack()
	if err != nil {
		return ""
	}
	status, name := &e.Profiles[0].Status, ""
	for _, a := range e.Actions(status) {
		if a.IsOpenTo(status) {
			name = a.Name
		}
	}
	return name
}

func TestSampledActionsAgreeWithTheOdds(t *testing.T) {
	const trials = 250
	conform(t, 12, func(t *testing.T, c *sheet.Checked) bool {
		action := lastAction(c)
		if action == "" {
			return true
		}
		o, err := analysis.Odds(t.Context(), c, analysis.OddsOptions{Action: action})
		if err != nil {
			return false
		}
		d, damage := o.Defenses[0], map[int]float64{}
		for seed := range uint64(trials) {
			a, err := analysis.Attack(t.Context(), c, analysis.AttackOptions{Action: action, Defense: d.Defense, Seed: &seed})
			if err != nil {
				t.Fatal(err)
			}
			damage[a.Damage] += 1.0 / trials
		}
		for value, share := range damage {
			rulestest.Equal(t, fmt.Sprint(action, ": damage ", value), near(share, d.Damage.Chances[value].Float, trials), true)
		}
		return true
	})
}

func TestALoggedAttackReplaysFromItsOwnDice(t *testing.T) {
	conform(t, 30, func(t *testing.T, c *sheet.Checked) bool {
		for seed := range uint64(8) {
			rolled, err := analysis.Attack(t.Context(), c, analysis.AttackOptions{Seed: &seed})
			if err != nil {
				return false
			}
			var faces []string
			for _, entry := range rolled.Log {
				for _, face := range entry.Dice {
					faces = append(faces, fmt.Sprint(face))
				}
			}
			again, err := analysis.Attack(t.Context(), c, analysis.AttackOptions{Dice: strings.Join(faces, ",")})
			rolled.Seed = nil
			if err != nil || !reflect.DeepEqual(rolled, again) {
				t.Errorf("seed %d gave %+v, and its dice %+v (%v)", seed, rolled, again, err)
			}
		}
		return true
	})
}

// limitDivisor divides the solver's limits.
// Without it, a few large duels take most of the suite's time, and reach no other rule.
const limitDivisor = 250

type solvedDuel struct {
	encounter *arena.Encounter
	solution  *duel.Solution
}

var solvedDuels sync.Map // by the sheet's digest

// solve returns nil for a sheet that is no small duel.
func solve(t *testing.T, c *sheet.Checked) (*arena.Encounter, *duel.Solution) {
	digest := c.Digest()
	if known, isKnown := solvedDuels.Load(digest); isKnown {
		return known.(solvedDuel).encounter, known.(solvedDuel).solution
	}
	e, s := solveWithin(t, c, limitDivisor)
	solvedDuels.Store(digest, solvedDuel{e, s})
	return e, s
}

func solveWithin(t *testing.T, c *sheet.Checked, divisor int) (*arena.Encounter, *duel.Solution) {
	e, err := c.ForDuel()
	if err != nil || arena.NewFight(e).Decided() {
		return nil, nil
	}
	s, err := duel.Solve(t.Context(), e, duel.Options{First: arena.Nobody, LimitDivisor: divisor})
	if errors.Is(err, duel.ErrTooLarge) {
		return nil, nil
	} else if err != nil {
		t.Fatal(err)
	}
	return e, s
}

func TestSimulationAgreesWithTheExactDuel(t *testing.T) {
	conformOnDuels(t, 12, func(t *testing.T, c *sheet.Checked) bool {
		e, s := solve(t, c)
		if s == nil || s.Rounds > 50 || s.Draw > 0 && !s.Standoff() {
			return false
		}
		trials := min(8000, int(50_000/max(s.Rounds, 1)))
		o := sim.Options{Trials: trials, Workers: 1, MaxRounds: 10_000, First: arena.Nobody}
		o.Policy = func(*arena.Fight) arena.Policy { return &duel.Policy{Solution: s} } // with no fallback: it must know every state
		played := sim.Run(t.Context(), e, o)
		if !near(played.Sides[0].Win, s.Win[0], trials) || !near(played.Draw, s.Draw, trials) ||
			s.Draw < 0.5 && math.Abs(*played.Rounds.Mean-s.Rounds) > 6*s.Rounds/math.Sqrt(float64(trials)) {
			t.Errorf("solved %+v, but played %+v", s.Result, played)
		}
		o.Trials = trials / 10 // these must agree to the last digit
		one := sim.Run(t.Context(), e, o)
		o.Workers = 3
		o.Policy = func(*arena.Fight) arena.Policy { return struct{ arena.Policy }{&duel.Policy{Solution: s}} } // it gets no memo
		if three := sim.Run(t.Context(), e, o); !reflect.DeepEqual(three, one) {
			t.Errorf("three workers with no memo gave %+v, and one with it %+v", three, one)
		}
		return true
	})
}

func TestAMirrorMatchIsEven(t *testing.T) {
	conform(t, 8, func(t *testing.T, c *sheet.Checked) bool {
		c.Fighters[1] = c.Fighters[0].Clone().Set("name", c.Fighters[1].Get("name")).Set("side", c.Fighters[1].Get("side"))
		_, s := solve(t, c)
		if s != nil && math.Abs(s.Win[0]-s.Win[1]) > 1e-9 {
			t.Errorf("got %+v", s.Result)
		}
		return s != nil
	})
}

func TestSwappingTheFightersSwapsTheAnswer(t *testing.T) {
	conformOnDuels(t, 8, func(t *testing.T, c *sheet.Checked) bool {
		_, s := solve(t, c)
		if s == nil {
			return false
		}
		slices.Reverse(c.Fighters)
		_, swapped := solve(t, c)
		if swapped == nil {
			return false // at the very limit, one may fit and the other not
		}
		if math.Abs(s.Win[0]-swapped.Win[1])+math.Abs(s.Draw-swapped.Draw) > 1e-9 {
			t.Errorf("got %+v and %+v", s.Result, swapped.Result)
		}
		return true
	})
}

func TestBestPlayIsNeverWorseThanAFixedTactic(t *testing.T) {
	conform(t, 8, func(t *testing.T, c *sheet.Checked) bool {
		c.Fighters[0].Set("tactics", nil)
		_, best := solveWithin(t, c, 2*limitDivisor) // it is solved again for each tactic
		if best == nil {
			return false
		}
		for _, tactic := range fixedTactics(c.System) {
			fixed, err := rulestest.Load(c.Tree().YAML(), "A.tactics."+tactic)
			if err != nil {
				t.Fatal(err)
			}
			if _, s := solve(t, fixed); s != nil && s.Score(0) > best.Score(0)+1e-9 {
				t.Errorf("%s gives %+v, and best play only %+v", tactic, s.Result, best.Result)
			}
		}
		return true
	})
}

// fixedTactics returns each way to fix one of a system's own tactics, as KEY=VALUE.
func fixedTactics(system *combat.System) (all []string) {
	common := schema.Of[combat.Tactics]("tactics")
	for _, k := range system.Fighter.Child("tactics").Keys {
		values := k.Choices
		switch {
		case common.Child(k.Name) != nil:
			continue
		case k.Type == schema.Boolean:
			values = []string{"true", "false"}
		case k.Type == schema.Integer:
			values = []string{"0"}
		}
		for _, value := range values {
			all = append(all, k.Name+"="+value)
		}
	}
	return all
}

func TestTheSolverAgreesWithAPlainOne(t *testing.T) {
	conform(t, 8, func(t *testing.T, c *sheet.Checked) bool {
		if c.System.Options.Child("hit_locations") != nil { // with them, hardly a duel is small enough
			var err error
			if c, err = rulestest.Load(c.Tree().YAML(), "options.hit_locations=false"); err != nil {
				return false
			}
		}
		e, s := solveWithin(t, c, 8*limitDivisor) // a larger duel is seldom small enough for the plain solver
		if s == nil || s.States() > 6000 || s.Rounds > 30 || s.Draw > 0 && !s.Standoff() {
			return false
		}
		plain, isSmall := rulestest.PlainAdvantageWithin(t, e, 1, 150_000)
		if isSmall && math.Abs(plain-(s.Win[0]-s.Win[1])) > 1e-8 {
			t.Errorf("got %+v, and plainly an advantage of %v", s.Result, plain)
		}
		return isSmall
	})
}

func TestShortcutsAndWorkersChangeNoDuel(t *testing.T) {
	conformOnDuels(t, 12, func(t *testing.T, c *sheet.Checked) bool {
		e, s := solve(t, c)
		if s == nil {
			return false
		}
		plain, err := duel.Solve(t.Context(), e.WithCast(e.WithoutShortcuts()), duel.Options{First: arena.Nobody})
		if err != nil || math.Abs(plain.Win[0]-s.Win[0])+math.Abs(plain.Draw-s.Draw) > 1e-10 {
			t.Errorf("got %+v, and without shortcuts %+v, %v", s.Result, plain, err)
		}
		shared, err := duel.Solve(t.Context(), e, duel.Options{First: arena.Nobody, Workers: 3, LimitDivisor: limitDivisor})
		if err != nil || shared.Result != s.Result {
			t.Errorf("got %+v, and with three workers %+v, %v", s.Result, shared, err)
		}
		return true
	})
}

func TestRememberedChoicesAreThoseWorkedOutAfresh(t *testing.T) {
	conform(t, 10, func(t *testing.T, c *sheet.Checked) bool {
		crowd, err := rulestest.Load(c.Tree().YAML(), "*.count=2", "*.hp=45", "*.tactics.wits=dull")
		if err != nil {
			return false
		}
		e, err := crowd.ForFight()
		if err != nil || arena.NewFight(e).Decided() || hasLongAttacks(t, e) {
			return false
		}
		o := sim.Options{Trials: 3, Workers: 1, MaxRounds: 10, First: arena.Nobody}
		o.Policy = func(f *arena.Fight) arena.Policy {
			return wits.ByTactics(t.Context(), f, wits.NewSharedCache(f.Encounter))
		}
		remembering := sim.Run(t.Context(), e, o)
		o.Policy = func(f *arena.Fight) arena.Policy {
			return afresh{wits.ByTactics(t.Context(), f, wits.NewSharedCache(f.Encounter)), t}
		}
		if fresh := sim.Run(t.Context(), e.WithCast(e.WithoutShortcuts()), o); !reflect.DeepEqual(fresh, remembering) {
			t.Errorf("got %+v, and afresh %+v", remembering, fresh)
		}
		return true
	})
}

// hasLongAttacks reports whether the dice of somebody's attack fall in so many ways that it is slow to work out often.
func hasLongAttacks(t *testing.T, e *arena.Encounter) bool {
	const mostWork = 4_000_000 // of both attacks: about 10,000 runs
	var b engine.Sandbox
	greedy, last := odds.NewGreedy(t.Context()), len(e.Profiles)-1
	for _, pair := range [][2]int{{0, last}, {last, 0}} {
		a, d := e.NewFighter(pair[0]), e.NewFighter(pair[1])
		b.SetUp(e.Cast, pair[0], &a, pair[1], &d, combat.Circumstances{Number: 1, Open: combat.Roomy})
		greedy.Weigh(&b.Attack)
	}
	return greedy.Work() > mostWork
}

func TestNoAttackReadsWhatIsClearedFromItsCircumstances(t *testing.T) {
	conform(t, 10, func(t *testing.T, c *sheet.Checked) bool {
		e, err := c.ForFight()
		if err != nil || arena.NewFight(e).Decided() {
			return false
		}
		weigh := func(scene combat.Circumstances) odds.Means {
			var b engine.Sandbox
			fighters := arena.NewFight(e).Fighters
			b.SetUp(e.Cast, 0, &fighters[0].Fighter, 1, &fighters[1].Fighter, scene)
			return odds.NewGreedy(t.Context()).Weigh(&b.Attack)
		}
		crowded := combat.Circumstances{Number: 1, Friendly: 2, Earlier: 2, Flanked: true, Adjacent: true, Cramped: true, Hurried: true}
		free := combat.Circumstances{Number: 1, Open: 4, Friendly: 1, Occasion: combat.AtMover, OutOfTurn: true}
		for _, scene := range []combat.Circumstances{crowded, free, {Number: 1, Open: 1}, {Number: 1}} {
			cleared := scene
			e.ClearUnreadCircumstances(&cleared, &e.Profiles[0].Status)
			if got, want := weigh(cleared), weigh(scene); got != want {
				t.Errorf("in %+v an attack gives %+v, and cleared %+v", scene, want, got)
			}
		}
		return true
	})
}

type afresh struct {
	arena.Policy
	t *testing.T
}

func (a afresh) Choose(x *engine.Attack, q engine.Question) combat.Choice {
	return odds.NewGreedy(a.t.Context()).Choose(x, q)
}
