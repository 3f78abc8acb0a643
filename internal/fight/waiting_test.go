package fight_test

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/riposte/internal/fight"
)

func (g *game) isAsked(fighter, kind string) {
	g.t.Helper()
	if q := g.Question; q == nil || q.Fighter != fighter || q.Kind != kind {
		g.t.Fatalf("the question is %+v, and not %s's %s", q, fighter, kind)
	}
}

// lucky returns a fight in which Pip, who has luck, can strike at Brenna, who can splinter her shield.
func lucky(t *testing.T) *game { return lair(t, "Pip", "Brenna.side=Lair", "Brenna.position=[4,4]") }

func TestT15_AnAttackStopsAtEachChoiceAndIsOneChange(t *testing.T) {
	g := lucky(t)
	before := g.state()
	g.do(fight.Command{Verb: "attack", Name: "Brenna", Dice: "2"}).isAsked("Pip", "choice")
	if !strings.Contains(g.Question.Known, "2") || g.Result != nil {
		t.Errorf("he knows %q, and the result is %v", g.Question.Known, g.Result)
	}
	g.refuses(fight.Command{Verb: "next"}, "Does Pip use", "fight answer")
	g.refuses(answer("perhaps", ""), "yes or no")
	g.refuses(answer("yes", "21"), "no face 21")

	g = g.copied() // another device, after a restart
	g.do(answer("yes", "17,5")).isAsked("Brenna", "choice")
	if pip := g.fighter("Pip"); pip.Pools["luck"] != 3 || g.fighter("Brenna").HP != 40 {
		t.Errorf("half an attack is saved: %+v", g.Fighters)
	}
	g.do(answer("no", "")).hasHP("Brenna", 35)
	if g.Question != nil || g.Result.Damage != 5 || g.fighter("Pip").Pools["luck"] != 2 {
		t.Errorf("it ends with %+v, %+v and %v", g.Question, g.Result, g.fighter("Pip").Pools)
	}
	g.refuses(answer("yes", ""), "nothing has been asked")
	if g.do(fight.Command{Verb: "undo"}); g.state() != before || g.CanUndo {
		t.Error("one undo does not take all of it back")
	}
}

func TestT15_TakingAnAnswerBackShowsNoOtherDice(t *testing.T) {
	g := lucky(t)
	play := func() []string {
		g.do(fight.Command{Verb: "attack", Name: "Brenna", Set: []string{"Pip.attack_bonus=-20"}}).do(answer("yes", ""))
		defer g.do(fight.Command{Verb: "undo"})
		return g.story()
	}
	if first, again := play(), play(); !slices.Equal(first, again) {
		t.Errorf("first %q, then %q", first, again)
	}
}

func TestT15_OfTwoAnswersToOneQuestionTheSecondIsRefused(t *testing.T) {
	g := lucky(t).do(fight.Command{Verb: "attack", Name: "Brenna", Dice: "2"})
	seen := g.Revision
	g.do(fight.Command{Verb: "answer", Answer: "yes", Dice: "17,5", Revision: &seen})
	g.refuses(fight.Command{Verb: "answer", Answer: "yes", Revision: &seen}, "moved on")
}

func TestT15_APromptAsksForTheDiceAndTheChoices(t *testing.T) {
	g := lucky(t)
	typing := func(lines ...string) fight.Command {
		return fight.Command{Verb: "attack", Name: "Brenna", Ask: func(string) (line string, err error) {
			if len(lines) == 0 {
				return "", errors.New("the input has ended")
			}
			line, lines = lines[0], lines[1:]
			return line, nil
		}}
	}
	g.refuses(typing("2", "yes", "17", "5"), "nothing was done")
	g.do(typing("2", "what?", "yes", "17", "5", "yes")).hasHP("Brenna", 40)
	if b := g.fighter("Brenna"); b.Shield.Get("broken") == nil || g.fighter("Pip").Pools["luck"] != 2 {
		t.Errorf("she has %v, and he %v", b.Gear, g.fighter("Pip").Pools)
	}
}

func TestAutoStopsForAPlayersSave(t *testing.T) {
	g := lair(t, "Hag", "Hag.position=[9,5]", "Hag.tactics.target=Pip")
	whole := g.copied().do(fight.Command{Verb: "auto", Until: "Party", AllDice: true})
	g.do(fight.Command{Verb: "auto", Until: "Party"}).isAsked("Pip", "save")
	if goneOn := g.copied().do(fight.Command{Verb: "auto", Until: "Party"}); whole.Question != nil || !reflect.DeepEqual(goneOn.Fighters, whole.Fighters) {
		t.Errorf("with the die left to it, auto gives %+v, and not %+v", goneOn.Fighters, whole.Fighters)
	}
	if g.do(answer("1", "")); g.Turn != "Brenna" || !g.bears("Pip", "paralyzed") || g.fighter("Hag").Pools["hold person"] != 0 {
		t.Fatalf("it is %s's turn, after %q", g.Turn, g.story())
	}
	g.do(fight.Command{Verb: "auto", Until: "Pip"}).isAsked("Pip", "save") // as his turn opens
	if g = g.copied().do(answer("20", "")); g.Turn != "Pip" || g.Round != 1 || g.bears("Pip", "paralyzed") {
		t.Errorf("it is %s's turn, after %q", g.Turn, g.story())
	}
}

func TestG7_AutoStopsForAPlayersFreeAttack(t *testing.T) {
	g := lair(t, "Hag", "Hag.position=[4,2]", "Hag.tactics.action=hold person", "Hag.tactics.target=Brenna", "options.flat_footed_start=false")
	g.do(fight.Command{Verb: "auto", Until: "Party"}).isAsked("Brenna", "free attack")
	passed := g.copied().do(answer("no", ""))
	passed.isAsked("Brenna", "save")
	passed.hasHP("Hag", 16)
	g = g.copied().do(fight.Command{Verb: "attack", Name: "Hag", Free: true, Dice: "15,4"})
	g.isAsked("Brenna", "save") // the spell that was under way goes on
	g.hasHP("Hag", 9)
}

func TestAnActionAsksForThePlayersSavesAndRollsTheRest(t *testing.T) {
	g := lair(t, "Mira").do(fight.Command{Verb: "act", Action: "fireball", At: "7,4", Dice: "=10", RollRest: true, AskPlayers: true})
	g.isAsked("Pip", "save")
	if g.do(answer("20", "")).hasHP("Pip", 25); g.Question != nil || !g.logs("Hag's Reflex save") {
		t.Errorf("it ends with %+v, after %q", g.Question, g.story())
	}
}
