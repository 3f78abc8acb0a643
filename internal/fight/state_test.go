package fight_test

import (
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"

	"example.com/riposte/internal/fight"
)

// Whatever the record forgets makes a fight that is saved after each turn, or at each question, take another course.
func TestSavingChangesNothingOfAFight(t *testing.T) {
	t.Parallel()
	skirmish := func(system string) string {
		return string(must(os.ReadFile("../../testdata/skirmish/" + system + ".yaml")))
	}
	for name, c := range map[string]struct {
		sheet string
		sets  []string
		seeds uint64
	}{
		"lair":  {lairSheet(), nil, 4},
		"conan": {skirmish("conan"), []string{dull, "*.traits=[luck 2, trip, poison, improved disarm]"}, 1},
		"dsa3":  {skirmish("dsa3"), []string{dull, "*.traits=[luck 2, blitz]", "*.pools.astral=10"}, 1},
		"rq3":   {skirmish("rq3"), []string{dull, "*.traits=[luck 2, {name: demoralize, uses: 1}]"}, 1},
	} {
		for seed := range c.seeds {
			t.Run(fmt.Sprint(name, seed), func(t *testing.T) {
				t.Parallel()
				start := func() *game { return newGame(t, c.sheet, fight.StartOptions{Seed: &seed}, c.sets...) }
				whole, inParts, questions := start().do(fight.Command{Verb: "auto", Until: "end"}), start(), 0
				for !inParts.Over && inParts.Round <= whole.Round {
					if inParts.Question == nil {
						inParts.do(fight.Command{Verb: "auto", AskPlayers: true})
					} else {
						questions++
						inParts.do(answer("auto", ""))
					}
				}
				want, got := whole.story(), inParts.story()
				for i := range min(len(want), len(got)) {
					if got[i] != want[i] {
						t.Fatalf("after\n%s\ncomes %q, and not %q", strings.Join(got[max(i-9, 0):i], "\n"), got[i], want[i])
					}
				}
				if !reflect.DeepEqual(whole.Fighters, inParts.Fighters) || questions == 0 {
					t.Errorf("after %d questions the fighters are\n%+v, and not\n%+v", questions, inParts.Fighters, whole.Fighters)
				}
			})
		}
	}
}

// grabbed returns a fight in which the troll holds Pip, and Brenna is held by a second one.
func grabbed(t *testing.T) *game {
	g := lair(t, "Troll", "Troll.position=[4,4]", "Hound.position=[4,1]", "Hound.size=large", "Hound.traits=[improved grab]",
		"Pip.traits=[]", "Brenna.traits=[]")
	g.do(fight.Command{Verb: "attack", Name: "Pip", Dice: "19,1,20,1"})
	return g.passTo("Hound").do(fight.Command{Verb: "attack", Name: "Brenna", Dice: "19,1,20,1"})
}

func TestT7_EachHoldKeepsItsTwo(t *testing.T) {
	g := grabbed(t).do(mark("Hag", "shaken", 1, 0)).do(fight.Command{Verb: "undo"}).copied()
	for name, want := range map[string]string{"Troll": "Pip", "Pip": "Troll", "Hound": "Brenna", "Brenna": "Hound", "Mira": ""} {
		if got := g.fighter(name).TiedTo; got != want {
			t.Errorf("%s is tied to %q, and not to %q", name, got, want)
		}
	}
}

func TestT7_TheGameMasterEndsAHoldForBoth(t *testing.T) {
	g := grabbed(t)
	for _, c := range []fight.Command{
		damage("Troll", 41), mark("Troll", "out", 1, 0), mark("Troll", "holding", 0, 0), mark("Pip", "held", 0, 0),
		{Verb: "damage", Name: "Troll", Amount: 20, Ability: "str"}, {Verb: "remove", Name: "Troll"},
		{Verb: "flee", Name: "Troll"}, {Verb: "set", Set: []string{"Troll.wounds=41"}},
	} {
		if g.do(c); g.bears("Pip", "held") || g.fighter("Brenna").TiedTo != "Hound" {
			t.Errorf("after %v, Pip is %q and Brenna %q", c, g.fighter("Pip").Conditions, g.fighter("Brenna").Conditions)
		}
		g.do(fight.Command{Verb: "undo"})
	}
}

func TestT7_AForcedWalkEndsAHold(t *testing.T) {
	g, walk := grabbed(t).passTo("Pip"), fight.Command{Verb: "move", Name: "Pip", To: "1,5"}
	g.refuses(walk, "held")
	if walk.Force = true; g.do(walk).bears("Troll", "holding") {
		t.Error("the troll still holds him")
	}
}

func TestTheHitPointsOfARageAreKeptUntilItEnds(t *testing.T) {
	g := lair(t, "Brenna").do(act("rage"))
	g.hasHP("Brenna", 48)
	g = g.do(damage("Brenna", 45)).do(fight.Command{Verb: "set", Set: []string{"Pip.dex=12"}}).copied()
	if b := g.fighter("Brenna"); b.HP != 3 || b.MaxHP != 48 || b.Out || b.Cells == nil || b.RoundsLeft["raging"] != 7 || b.Pools["rage"] != 0 {
		t.Errorf("she is %+v", b)
	}
	if survivors := must(g.service.Survivors(t.Context(), "")).YAML(); strings.Contains(survivors, "Brenna") {
		t.Error("she survives by hit points that go with her rage")
	}
	if g.do(mark("Brenna", "vigor", 0, 0)); !g.fighter("Brenna").Dying {
		t.Errorf("without its hit points she is %+v", g.fighter("Brenna"))
	}
	g.hasHP("Brenna", -5)
	g.do(fight.Command{Verb: "undo"}).do(heal("Brenna", 20))
	for range 7 {
		g.passTo("Brenna")
	}
	if b := g.fighter("Brenna"); b.HP != 15 || b.MaxHP != 40 || !g.bears("Brenna", "fatigued") {
		t.Errorf("after the rage she is %+v", b)
	}
}

func TestA2_AMarkLapsesOnTimeWhoeverComesOrGoes(t *testing.T) {
	g := lair(t, "Pip").do(mark("Ghoul", "shaken", 1, 2)).do(mark("Ghoul 1", "shaken", 1, 1)).passTo("Hag")
	g = g.do(fight.Command{Verb: "remove", Name: "Hound"}).do(fight.Command{Verb: "remove", Name: "Pip"}).copied()
	for _, want := range []int{1, 0} {
		if g.passTo("Brenna"); !g.bears("Ghoul 1", "shaken") {
			t.Fatal("it lapsed early")
		}
		if g.passTo("Mira"); g.fighter("Ghoul 1").RoundsLeft["shaken"] != want || g.bears("Ghoul 2", "shaken") != (want > 0) {
			t.Errorf("in round %d they are %q", g.Round, g.fighter("Ghoul 1").Conditions)
		}
	}
}

func TestA4_AnActionRechargesInASavedFight(t *testing.T) {
	breath := fight.Command{Verb: "act", Action: "breath weapon", At: "9,1"}
	g := lair(t, "Hound", "Hound.traits=[{name: breath weapon, wait: 2}]").do(breath).passTo("Hound").copied()
	g.refuses(breath, "recharge", "(A4)")
	g.passTo("Hound").do(breath)
}

func TestAMarkTakesNoCountThatItCannotKeep(t *testing.T) {
	g := lair(t, "Brenna")
	for _, name := range []string{"out", "loses_attack", "prone"} {
		g.refuses(mark("Pip", name, 2, 0), name+" goes up to 1")
	}
}

func TestAChangeThatLapsesIsShownWithItsOperator(t *testing.T) {
	g := lair(t, "Brenna").do(fight.Command{Verb: "set", Set: []string{"Ghoul.str+=4", "Pip.dex=9"}, Rounds: 2})
	want := []string{"Ghoul × 2: str += 4 until Brenna's turn in round 3", "Pip: dex = 9 until Brenna's turn in round 3"}
	if got := must(g.service.Scene(t.Context(), "", fight.SceneOptions{})).Lapsing; !reflect.DeepEqual(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAFightsNameStaysTextInMarkdown(t *testing.T) {
	if got := (&fight.Log{Fight: "*www.a.b* @c"}).Markdown(); got != `# \*www\.a.b\* \@c`+"\n\n" {
		t.Errorf("got %q", got)
	}
}
