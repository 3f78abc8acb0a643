package fight_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/riposte/internal/analysis"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/fight"
	"example.com/riposte/internal/golden"
	"example.com/riposte/internal/rules"
	"example.com/riposte/internal/rules/rulestest"
	"example.com/riposte/internal/seeds"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/store"
	"example.com/riposte/internal/store/sqlite"
)

func init() { seeds.Fix() }

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func service(t testing.TB, path string) fight.Service {
	s := must(sqlite.Open(t.Context(), path))
	t.Cleanup(func() { s.Close() })
	return fight.Service{Store: s}
}

// dull spares a fight the search for plans.
const dull = "*.tactics.wits=dull"

func begin(t testing.TB, system string, sets ...string) (fight.Service, *fight.View) {
	s, path := service(t, filepath.Join(t.TempDir(), "fights.db")), "../../testdata/skirmish/"+system+".yaml"
	if system == "lair" {
		path = "testdata/lair.yaml"
	}
	c := must(rulestest.Load(string(must(os.ReadFile(path))), sets...))
	return s, must(s.Start(t.Context(), c, fight.StartOptions{Seed: new(uint64(1)), Quick: true}, system))
}

// anyCommand makes up a command that may well be refused.
func anyCommand(r *rand.Rand, v *fight.View) fight.Command {
	one := func(all ...string) string { return all[r.IntN(len(all))] }
	c := fight.Command{Verb: one(slices.Concat(fight.Verbs[:len(fight.Verbs)-4], []string{"attack", "attack", "next", "next", "set"})...), Force: r.IntN(2) == 0}
	if v.Question != nil && c.Force {
		c.Verb = "answer"
	}
	c.Name, c.Amount = one(v.Order...), r.IntN(7)
	switch c.Verb {
	case "attack":
		c.Defense, c.Attacker, c.Throw = one("", "", "", "shield", "parry", "dodge", "tumble", "weapon", "none"), one("", "", one(v.Order...)), r.IntN(9) == 0
		c.Pause = c.Amount%2 == 0
		c.All, c.Free, c.Move = r.IntN(3) == 0, r.IntN(6) == 0, one("", "", "auto")
	case "act":
		if v.Actions != nil {
			c.Action, c.Targets = v.Actions[r.IntN(len(v.Actions))].Name, []string{one(v.Order...)}
		}
		c.Name, c.Move = "", one("", "auto")
	case "save":
		c.Targets, c.Save, c.Against, c.Damage, c.AskPlayers = []string{c.Name}, "will", 12, "1d4", c.Force
		c.Mark, c.Rounds = "prone", r.IntN(3)
	case "answer":
		c.Answer = one("auto", "no", "1")
	case "auto":
		c.Until = one("", one(v.Order...))
	case "move":
		c.To, c.Charge = one(fmt.Sprintf("%d,%d", r.IntN(9), r.IntN(5)), one(v.Order...)), r.IntN(5) == 0
	case "stance":
		c.Stance = one("parry", "defensive", "shield", "weapon")
	case "set":
		c.Set, c.Rounds = []string{one(c.Name, "*") + "." + one("weapon=dagger", "shield=none", "weapon=none", "speed=9", "space=2", "hp=30", "armor=2", "side=Gang", "tactics.target="+one(v.Order...))}, r.IntN(3)
	case "damage", "heal":
		c.Location, c.Ability = one("", "", "head", "left arm"), one("", "", "str")
	case "mark":
		c.Mark = one("out", "loses_attack", "parry_used", "helpless_rounds", "flat_footed")
	case "repair", "corrode", "restore":
		c.Item, c.Location = one("weapon", "shield", "armor"), one("", "chest")
	case "add":
		keys := map[string]string{"dsa3": ", at: 9, pa: 9"}[v.Rules]
		c.Joining = must(sheet.Parse(fmt.Sprintf("{rules: %s, fighters: [{name: Wolf%d, hp: 9, position: [%d, 3]%s}]}", v.Rules, r.IntN(99), r.IntN(9), keys), sheet.Source{}))
	}
	return c
}

func state(t *testing.T, s fight.Service, name string) string {
	return string(must(s.Head(t.Context(), store.Ref{Name: name})).State)
}

func TestAnyCommandsCanBeUndoneRedoneAndExported(t *testing.T) {
	t.Parallel()
	for _, system := range append(rules.Names(), "lair") {
		t.Run(system, func(t *testing.T) {
			t.Parallel()
			for seed, run := range []struct {
				sets      []string
				askingGap int // commands from one suggestion and forecast to the next; the sharp plan for each
			}{{nil, 15}, {[]string{dull}, 4}} {
				s, v := begin(t, system, run.sets...)
				r, states, changes := rand.New(rand.NewPCG(uint64(seed), 0)), []string{state(t, s, "")}, 1
				for turn := range 90 {
					c := anyCommand(r, v)
					after, err := s.Do(t.Context(), "", c)
					switch {
					case err == nil:
						if v.Question != nil { // an answer takes the place of the change that asked
							states = states[:len(states)-1]
						}
						v, states, changes = after, append(states, state(t, s, "")), changes+1
					case !fault.Is(err) || strings.Contains(err.Error(), "damaged"):
						t.Fatalf("%v: %v", c, err)
					case state(t, s, "") != states[len(states)-1]:
						t.Fatalf("%v was refused, and yet changed the fight", c)
					}
					if turn%run.askingGap != 0 {
						continue
					}
					if _, err := s.Suggest(t.Context(), ""); err != nil && !fault.Is(err) {
						t.Fatal(err)
					}
					if _, err := s.Forecast(t.Context(), "", analysis.FightOptions{Trials: 1, MaxRounds: 2}); err != nil && !fault.Is(err) {
						t.Fatal(err)
					}
				}
				if len(states) < 20 || v.Revision != changes {
					t.Fatalf("%d changes, and revision %d", changes, v.Revision)
				}
				if survivors, err := s.Survivors(t.Context(), ""); err == nil {
					must(rulestest.Load(survivors.YAML()))
				}
				travel(t, s, states)
			}
		})
	}
}

// travel undoes half of a fight, copies it by export, and takes the copy to both ends.
func travel(t *testing.T, s fight.Service, states []string) {
	at := len(states) - 1
	goTo := func(name string, goal int) {
		for at != goal {
			verb := "undo"
			if at--; goal > at {
				verb, at = "redo", at+2
			}
			if must(s.Do(t.Context(), name, fight.Command{Verb: verb})); state(t, s, name) != states[at] {
				t.Fatalf("%s to change %d gave another fight", verb, at)
			}
		}
	}
	goTo("", at/2)
	original := exported(t, s, "")
	must(s.Import(t.Context(), strings.NewReader(original), "copy"))
	_, want, _ := strings.Cut(original, `"revision"`)
	if !strings.HasSuffix(exported(t, s, "copy"), want) {
		t.Fatal("the imported fight differs")
	}
	goTo("copy", 0)
	goTo("copy", len(states)-1)
}

func TestUndoingDoesNotReroll(t *testing.T) {
	s, v := begin(t, "rq3")
	attack := fight.Command{Verb: "attack", Name: "Chief", Attacker: "Archer", Force: true}
	first := must(s.Do(t.Context(), v.Fight, attack))
	must(s.Do(t.Context(), v.Fight, fight.Command{Verb: "undo"}))
	if again := must(s.Do(t.Context(), v.Fight, attack)); !reflect.DeepEqual(first.Result, again.Result) {
		t.Errorf("first %+v, then %+v", first.Result, again.Result)
	}
	if next := must(s.Do(t.Context(), v.Fight, attack)); reflect.DeepEqual(first.Result.Log, next.Result.Log) {
		t.Error("the generator did not move on")
	}
}

// playOut attacks whoever is in reach, and otherwise goes for the first foe, until the fight is over.
func playOut(t *testing.T, s fight.Service, v *fight.View) *fight.View {
	try := func(c fight.Command) bool {
		after, err := s.Do(t.Context(), v.Fight, c)
		if err == nil {
			v = after
		}
		return err == nil
	}
	for steps := 0; !v.Over; steps++ {
		if steps > 600 {
			t.Fatal("the fight does not end")
		}
		actor := v.Fighters[slices.IndexFunc(v.Fighters, func(f fight.Combatant) bool { return f.Name == v.Turn })]
		foe := v.Fighters[slices.IndexFunc(v.Fighters, func(f fight.Combatant) bool { return f.Side != actor.Side && !f.Out })]
		if v.AttacksLeft > 0 && len(v.Targets) == 0 {
			try(fight.Command{Verb: "move", Name: v.Turn, To: foe.Name})
		}
		if (len(v.Targets) == 0 || !try(fight.Command{Verb: "attack", Name: v.Targets[0]})) && !try(fight.Command{Verb: "next"}) {
			t.Fatal("the turn cannot end")
		}
	}
	return v
}

func TestAWholeFightInEachSystem(t *testing.T) {
	t.Parallel()
	for _, system := range rules.Names() {
		s, v := begin(t, system)
		playOut(t, s, v)
		golden.Check(t, "testdata/"+system+".md", must(s.Log(t.Context(), "")).Markdown()+"\n```yaml\n"+must(s.Survivors(t.Context(), "")).YAML()+"```\n")
	}
}

// opened returns a fight of an earlier release from its file, and from its export. Both must show as they did then.
func opened(t *testing.T, version, name string) (games []*game) {
	read := func(file string) []byte { return must(os.ReadFile(filepath.Join("testdata", version, file))) }
	path := filepath.Join(t.TempDir(), "fights.db")
	if err := os.WriteFile(path, read("fights.db"), 0o600); err != nil {
		t.Fatal(err)
	}
	s := service(t, path)
	imported := must(s.Import(t.Context(), bytes.NewReader(read(name+".json")), "imported"))
	for _, v := range []*fight.View{must(s.Show(t.Context(), name)), imported} {
		var want, got map[string]any
		shown := *v
		shown.Fight = name
		if json.Unmarshal(read(name+".shown.json"), &want) != nil || json.Unmarshal(must(json.Marshal(shown)), &got) != nil || !holds(got, want) {
			t.Errorf("%s shows as %v, and did as %v", v.Fight, got, want)
		}
		games = append(games, &game{v, t, s})
	}
	return games
}

func (g *game) undoAll() {
	for g.CanUndo {
		g.do(fight.Command{Verb: "undo"})
	}
}

// The fixtures are never written again: every release must open them, whole.
func TestVersion1FilesStillOpen(t *testing.T) {
	t.Parallel()
	for _, system := range rules.Names() {
		for _, g := range opened(t, "v1", system) {
			g.do(fight.Command{Verb: "redo"})
			must(g.service.Suggest(t.Context(), g.Fight))
			g.View = playOut(t, g.service, g.do(fight.Command{Verb: "auto"}).View)
			g.undoAll()
		}
	}
}

// This one waits at a question in the middle of a spell, with a hold, a rage, timed marks, deadly harm and a plan.
func TestVersion2FilesStillOpen(t *testing.T) {
	for _, g := range opened(t, "v2", "lair") {
		g.do(answer("no", "")).isAsked("Brenna", "save")
		if g.do(answer("1", "")); g.Turn != "Pip" || !g.bears("Brenna", "paralyzed") {
			t.Errorf("it is %s's turn, after %q", g.Turn, g.story())
		}
		if s := must(g.service.Suggest(t.Context(), g.Fight)); !strings.Contains(s.Plan, "Pip") {
			t.Errorf("the plan is %q", s.Plan)
		}
		g.undoAll()
	}
}

// holds reports whether some JSON has all that other JSON has.
func holds(got, want any) bool {
	switch want := want.(type) {
	case map[string]any:
		keys, _ := got.(map[string]any)
		for key, value := range want {
			if !holds(keys[key], value) {
				return false
			}
		}
		return true
	case []any:
		items, _ := got.([]any)
		return slices.EqualFunc(items, want, holds)
	}
	return got == want
}

func TestBadExportsAreRefused(t *testing.T) {
	s := service(t, filepath.Join(t.TempDir(), "fights.db"))
	good := string(must(os.ReadFile("testdata/v1/dsa3.json")))
	for want, text := range map[string]string{
		"version 99":   strings.Replace(good, `"version":1`, `"version":99`, 1),
		"damaged":      good[:len(good)/2],
		"no exported":  `{"rules": "dsa3"}`,
		"out of range": strings.Replace(good, `"head":`, `"head":9`, 1),
		"change 0":     strings.Replace(good, `"fighter":"`, `"fighter":"x`, 1),
	} {
		if _, err := s.Import(t.Context(), strings.NewReader(text), ""); !fault.Is(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want a refusal with %q", err, want)
		}
	}
}

func FuzzImport(f *testing.F) {
	for _, file := range []string{"v1/conan", "v1/d20-parry", "v1/dsa3", "v1/rq3", "v2/lair"} {
		var e fight.Export
		if err := json.Unmarshal(must(os.ReadFile("testdata/"+file+".json")), &e); err != nil {
			f.Fatal(err)
		}
		e.Changes, e.Head = e.Changes[e.Head:][:1], 0
		f.Add(must(json.Marshal(e)))
	}
	s := service(f, filepath.Join(f.TempDir(), "fights.db"))
	f.Fuzz(func(t *testing.T, data []byte) {
		v, err := s.Import(t.Context(), bytes.NewReader(data), "fuzzed")
		if err != nil {
			return
		}
		defer s.Delete(t.Context(), store.Ref{})
		for _, c := range []fight.Command{answer("auto", ""), {Verb: "attack", Name: v.Order[0], Force: true}, {Verb: "next"}, {Verb: "remove", Name: v.Turn}} {
			if _, err := s.Do(t.Context(), "", c); err != nil && !fault.Is(err) {
				t.Fatal(err)
			}
		}
	})
}
