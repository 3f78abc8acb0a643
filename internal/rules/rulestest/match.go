// Package rulestest lets a test read like the rulebook: two fighters, the dice on the table,
// and what must come of them.
package rulestest

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"example.com/riposte/internal/analysis"
	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/seeds"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/tree"
	"example.com/riposte/internal/wits"
	"example.com/riposte/report"
)

func init() { seeds.Fix() }

// A Match is a sheet on which A attacks B, and changes to it.
type Match struct {
	t    *testing.T
	base string
	sets []string
}

// New returns a match of two fighters who both have the given keys.
func New(t *testing.T, rules, keys string) Match {
	return Match{t: t, base: fmt.Sprintf("rules: %s\nfighters: [{name: A, %s}, {name: B, %[2]s}]", rules, keys)}
}

// FromSheet returns the match of a whole sheet.
func FromSheet(t *testing.T, text string) Match { return Match{t: t, base: text} }

// With returns the match with changes, each PATH=VALUE.
func (m Match) With(sets ...string) Match {
	m.sets = slices.Concat(m.sets, sets)
	return m
}

// Load reads and checks a sheet with changes.
func Load(text string, sets ...string) (*sheet.Checked, error) {
	s, err := sheet.Parse(text, sheet.Source{})
	if err == nil {
		s, err = s.Apply("", sets)
	}
	if err != nil {
		return nil, err
	}
	return s.Check()
}

// Checked returns the match's sheet.
func (m Match) Checked() *sheet.Checked {
	m.t.Helper()
	c, err := Load(m.base, m.sets...)
	m.check(err)
	return c
}

func (m Match) check(err error) {
	m.t.Helper()
	if err != nil {
		m.t.Fatalf("with %v: %v", m.sets, err)
	}
}

// Attack plays an attack that must use exactly the given dice, and have exactly the given damage and events.
func (m Match) Attack(defense, dice string, damage int, events ...string) *report.Attack {
	m.t.Helper()
	a, err := analysis.Attack(m.t.Context(), m.Checked(), analysis.AttackOptions{Defense: defense, Dice: dice})
	m.check(err)
	sameEvents := slices.Equal(slices.Sorted(slices.Values(a.Events)), slices.Sorted(slices.Values(events)))
	if a.Damage != damage || !sameEvents {
		m.t.Errorf("with %v, %s and dice %s: got %d damage and %v, want %d and %v",
			m.sets, defense, dice, a.Damage, a.Events, damage, events)
	}
	return a
}

// Act has A use an action on B, with exactly the given dice and damage.
func (m Match) Act(action, dice string, damage int) *report.Attack {
	m.t.Helper()
	a, err := analysis.Attack(m.t.Context(), m.Checked(), analysis.AttackOptions{Action: action, Dice: dice})
	m.check(err)
	if a.Damage != damage {
		m.t.Errorf("with %v, %s and dice %s: got %d damage, want %d", m.sets, action, dice, a.Damage, damage)
	}
	return a
}

// Leaves checks the chance that B bears a mark after A's action, or after their attack if that is "".
func (m Match) Leaves(action, mark string, want float64) {
	m.t.Helper()
	odds, err := analysis.Odds(m.t.Context(), m.Checked(), analysis.OddsOptions{Action: action})
	m.check(err)
	if got := odds.Defenses[0].Marks[mark].Float; math.Abs(got-want) > 1e-12 {
		m.t.Errorf("with %v: the chance of %s is %v, want %v", m.sets, mark, got, want)
	}
}

// Offers checks the legal defenses and their values, written as "dodge 3/14, parry 3/17".
func (m Match) Offers(want string) {
	m.t.Helper()
	odds, err := analysis.Odds(m.t.Context(), m.Checked(), analysis.OddsOptions{})
	m.check(err)
	var offers []string
	for _, d := range odds.Defenses {
		var values []string
		for _, sum := range d.Sums {
			values = append(values, fmt.Sprint(sum.Total))
		}
		offers = append(offers, d.Defense+" "+strings.Join(values, "/"))
	}
	if got := strings.Join(offers, ", "); got != want {
		m.t.Errorf("with %v: got %s, want %s", m.sets, got, want)
	}
}

// Refuses checks that the sheet or the attack is refused with a message that holds a text.
func (m Match) Refuses(text string) {
	m.t.Helper()
	c, err := Load(m.base, m.sets...)
	if err == nil {
		_, err = analysis.Odds(m.t.Context(), c, analysis.OddsOptions{})
	}
	if err == nil || !strings.Contains(err.Error(), text) {
		m.t.Errorf("with %v: got the error %v, want one with %q", m.sets, err, text)
	}
}

// StrikesFirst checks the share of fights in which A is first in the order.
func (m Match) StrikesFirst(want float64) {
	m.t.Helper()
	e, err := m.Checked().ForDuel()
	m.check(err)
	const trials = 20_000
	f, first := arena.NewFight(e), 0
	for trial := range trials {
		f.Attack.Start(1, trial)
		f.Reset()
		f.RollOrder(arena.Nobody)
		first += 1 - f.Order[0]
	}
	if got := float64(first) / trials; math.Abs(got-want) > 0.03*min(1, 50*want*(1-want)) {
		m.t.Errorf("with %v: A strikes first in %v of fights, want %v", m.sets, got, want)
	}
}

// Play opens the fight with A first, plays steps with table dice, and returns the fight.
// Every choice takes its first option. A plan counts as one step with all that follows, up to the actor's first attack.
func (m Match) Play(steps int, dice string) *arena.Fight {
	m.t.Helper()
	return m.play(dice, func(f *arena.Fight) {
		for range steps {
			for f.Step(); f.Planned && !f.Over(); {
				f.Step()
			}
		}
	})
}

// PlayTurns is [Match.Play] for whole turns. Those who are out have none.
func (m Match) PlayTurns(turns int, dice string) *arena.Fight {
	m.t.Helper()
	return m.play(dice, func(f *arena.Fight) {
		for range turns {
			for round, actor := f.Round, f.Actor; !f.Over() && f.Round == round && f.Actor == actor; {
				f.Step()
			}
		}
	})
}

func (m Match) play(dice string, steps func(*arena.Fight)) *arena.Fight {
	m.t.Helper()
	e, err := m.Checked().ForFight()
	m.check(err)
	f := arena.NewFight(e)
	f.Policy = firstOption{wits.ByTactics(m.t.Context(), f, wits.NewSharedCache(f.Encounter))}
	f.Attack.Log, f.Attack.Table = new(combat.Log), combat.NewTableDice(dice, nil)
	f.Start()
	steps(f)
	m.check(f.Attack.Table.Close())
	return f
}

type firstOption struct{ arena.Policy }

func (firstOption) Choose(_ *engine.Attack, q engine.Question) combat.Choice { return q.Options[0] }

// Settled returns a fighter's sheet after a fight, with what outlasts it.
func (m Match) Settled(f *arena.Fight, who int) *tree.Node {
	fighter := m.Checked().Fighters[who]
	f.Rules.WriteSheet(&f.Fighters[who].Status, f.Profiles[who].FullHP-f.Fighters[who].HP, fighter)
	return fighter
}

// Equal checks one value.
func Equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
