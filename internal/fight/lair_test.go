package fight_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/fight"
	"example.com/riposte/internal/rules/rulestest"
	"example.com/riposte/report"
)

// A game is one saved fight, with the view that its last command gave.
type game struct {
	*fight.View
	t       *testing.T
	service fight.Service
}

func newGame(t *testing.T, sheet string, o fight.StartOptions, sets ...string) *game {
	s := service(t, filepath.Join(t.TempDir(), "fights.db"))
	return &game{must(s.Start(t.Context(), must(rulestest.Load(sheet, sets...)), o, "game")), t, s}
}

func lairSheet() string { return string(must(os.ReadFile("testdata/lair.yaml"))) }

// lair starts testdata/lair.yaml in the turn of one fighter. The others follow in the sheet's order.
func lair(t *testing.T, first string, sets ...string) *game {
	order := []string{"Brenna", "Pip", "Mira", "Troll", "Ghoul 1", "Ghoul 2", "Hound", "Hag"}
	i := slices.Index(order, first)
	return newGame(t, lairSheet(), fight.StartOptions{Seed: new(uint64(1)), Order: slices.Concat(order[i:], order[:i])}, sets...)
}

func (g *game) do(c fight.Command) *game {
	g.t.Helper()
	v, err := g.service.Do(g.t.Context(), g.Fight, c)
	if err != nil {
		g.t.Fatalf("%v: %v", c, err)
	}
	g.View = v
	return g
}

// refuses holds that a command is bad input, that its message has some words, and that it changes nothing.
func (g *game) refuses(c fight.Command, words ...string) {
	g.t.Helper()
	before := g.state()
	_, err := g.service.Do(g.t.Context(), g.Fight, c)
	if !fault.Is(err) || slices.ContainsFunc(words, func(w string) bool { return !strings.Contains(err.Error(), w) }) {
		g.t.Errorf("%v: got %v, want a refusal with %q", c, err, words)
	}
	if g.state() != before {
		g.t.Errorf("%v was refused, and yet changed the fight", c)
	}
}

func (g *game) state() string { return state(g.t, g.service, g.Fight) }

func (g *game) fighter(name string) fight.Combatant {
	return g.Fighters[slices.IndexFunc(g.Fighters, func(f fight.Combatant) bool { return f.Name == name })]
}

// bears reports whether one of a fighter's conditions begins with a word.
func (g *game) bears(name, condition string) bool {
	return slices.ContainsFunc(g.fighter(name).Conditions, func(c string) bool { return strings.HasPrefix(c, condition) })
}

func (g *game) hasHP(name string, want int) {
	g.t.Helper()
	if got := g.fighter(name).HP; got != want {
		g.t.Errorf("%s has %d hit points, and not %d", name, got, want)
	}
}

func (g *game) logs(words string) bool {
	return slices.ContainsFunc(g.Log, func(e report.Entry) bool { return strings.Contains(e.Text, words) })
}

// passTo ends turns up to the next one of a fighter.
func (g *game) passTo(name string) *game {
	g.t.Helper()
	for g.do(fight.Command{Verb: "next"}); g.Turn != name; {
		g.do(fight.Command{Verb: "next"})
	}
	return g
}

// copied returns the fight as another file has it, after an export and an import.
func (g *game) copied() *game {
	s := service(g.t, filepath.Join(g.t.TempDir(), "copy.db"))
	return &game{must(s.Import(g.t.Context(), strings.NewReader(exported(g.t, g.service, g.Fight)), "")), g.t, s}
}

// story returns the whole log.
func (g *game) story() (lines []string) {
	for _, change := range must(g.service.Log(g.t.Context(), g.Fight)).Changes {
		for _, e := range change.Log {
			lines = append(lines, e.Text)
		}
	}
	return lines
}

func act(action string, targets ...string) fight.Command {
	return fight.Command{Verb: "act", Action: action, Targets: targets}
}

func damage(name string, amount int, tags ...string) fight.Command {
	return fight.Command{Verb: "damage", Name: name, Amount: amount, Tags: tags}
}

func heal(name string, amount int) fight.Command {
	return fight.Command{Verb: "heal", Name: name, Amount: amount}
}

func mark(name, mark string, count, rounds int) fight.Command {
	return fight.Command{Verb: "mark", Name: name, Mark: mark, Amount: count, Rounds: rounds}
}

func answer(answer, dice string) fight.Command {
	return fight.Command{Verb: "answer", Answer: answer, Dice: dice}
}
