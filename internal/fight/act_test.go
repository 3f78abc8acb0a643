package fight_test

import (
	"math"
	"slices"
	"testing"

	"example.com/riposte/internal/analysis"
	"example.com/riposte/internal/fight"
)

func TestA5_AnAreaHitsThoseWhomItsPreviewNames(t *testing.T) {
	g := lair(t, "Mira")
	fireball := fight.Command{Verb: "act", Action: "fireball", At: "7,4", Dice: "=10,1,1,20,1,1,1"}
	area := must(g.service.Area(t.Context(), "", fireball))
	want := []string{"Pip", "Troll", "Ghoul 1", "Ghoul 2", "Hound", "Hag"}
	if !slices.Equal(area.Targets, want) || !slices.Equal(area.Allies, []string{"Pip"}) || !slices.Contains(area.Cells, [2]int{3, 4}) {
		t.Fatalf("the area is %+v", area)
	}
	g.do(fireball)
	for name, want := range map[string]int{"Brenna": 40, "Pip": 20, "Troll": 30, "Ghoul 1": 8, "Ghoul 2": 3, "Hound": 15, "Hag": 6} {
		g.hasHP(name, want)
	}
	listed := must(g.service.Actions(t.Context(), "")).Actions[0]
	if listed.Name != "fireball" || *listed.Left != 0 || listed.Why == "" || g.AttacksLeft != 0 {
		t.Errorf("afterwards it is %+v, with %d attacks left", listed, g.AttacksLeft)
	}
	if g.do(fight.Command{Verb: "undo"}).fighter("Mira").Pools["fireball"] != 1 {
		t.Error("undo does not give it back")
	}
}

func TestA4_ARefusalHasTheRuleAndTheFix(t *testing.T) {
	g := lair(t, "Mira", "Mira.spent.fireball=1")
	g.refuses(act("firebal"), "(A4)", `did you mean "fireball"`)
	g.refuses(fight.Command{Verb: "act", Action: "fireball", At: "7,4"}, "no fireball left", "(A4)", "something else")
	g.refuses(fight.Command{Verb: "act", Action: "fireball", At: "0,0"}, "(A5)")
	g.refuses(act("fireball", "Pip", "Hag"), "(A5)", "--at")
	g.refuses(act("scorching ray", "Hag"), "feet", "(A4)", "it can be used on Troll")
	g.refuses(act("scorching ray", "Pip"), "for a foe", "(A4)", "it can be used on Troll")
	g.refuses(act("scorching ray"), "needs a target")
	g.refuses(act("cure light wounds", "Pip"), "(A4)", "it can be used on Mira")
	g.refuses(fight.Command{Verb: "act", Action: "scorching ray", At: "7,4"}, "(A5)", "leave out --at")
	g.refuses(fight.Command{Verb: "attack", Action: "rage", Name: "Brenna", Attacker: "Brenna"}, "only Mira", "(A4)")
	g.refuses(fight.Command{Verb: "move", Name: "Troll", To: "2,1"}, "Brenna is in the way", "(G12)")
	g.do(damage("Pip", 40)).refuses(act("cure light wounds", "Pip"), "dead", "(A8)")
}

func TestA8_AHealerWalksToTheFallen(t *testing.T) {
	g := lair(t, "Mira").do(damage("Pip", 33))
	if cure := g.Actions[2]; !slices.Contains(cure.Further, "Pip") {
		t.Errorf("the list has %+v", cure)
	}
	g.do(fight.Command{Verb: "act", Action: "cure light wounds", Targets: []string{"Pip"}, Move: "auto", Dice: "4"}).hasHP("Pip", 6)
}

func TestA4_AnActionIsLostIfItsFreeAttackFellsTheActor(t *testing.T) {
	g := lair(t, "Mira", "Hound.position=[1,2]", "Hound.base_attack=5", "Hound.str=90", "options.flat_footed_start=false")
	if g.do(act("scorching ray", "Troll")); !g.fighter("Mira").Out || !g.logs("scorching ray is lost") {
		t.Errorf("the log is %v", g.story())
	}
	g.hasHP("Troll", 40)
}

func TestA4_TheOddsOfAnActionOnOneTarget(t *testing.T) {
	g := lair(t, "Mira")
	odds := must(g.service.Odds(t.Context(), "", fight.Command{Action: "fireball", Name: "Hag", At: "7,4"}, false, false))
	// 5d6 has a mean of 17.5, and its half, rounded down, of 8.5. A save at +0 reaches 16 once in four.
	if mean := odds.Defenses[0].Damage.Mean.Float; odds.Defender != "Hag" || math.Abs(mean-(0.75*17.5+0.25*8.5)) > 1e-9 {
		t.Errorf("%s takes %v", odds.Defender, mean)
	}
	if _, err := g.service.Odds(t.Context(), "", fight.Command{Action: "fireball", Name: "Brenna", At: "9,4"}, false, false); err == nil {
		t.Error("there are odds for one whom the area does not hold")
	}
}

func TestA6_ASuggestionCanBeAnAction(t *testing.T) {
	g := lair(t, "Mira")
	s := must(g.service.Suggest(t.Context(), ""))
	if area := must(g.service.Area(t.Context(), "", fight.Command{Action: s.Action, At: s.At})); !slices.Equal(area.Targets, s.Targets) {
		t.Errorf("%+v is suggested, and its area holds %q", s, area.Targets)
	}
	if !g.do(fight.Command{Verb: "auto"}).logs("Mira uses " + s.Action) {
		t.Errorf("%q is suggested, but auto plays %v", s.Summary, g.Log)
	}
}

func TestA2_AForecastLetsAMarkLapse(t *testing.T) {
	const pair = "{rules: d20-parry, fighters: [{name: A, hp: 60, base_attack: 5, weapon: longsword, tactics: {stance: normal}}," +
		"{name: B, hp: 9, weapon: dagger, tactics: {stance: normal}}]}"
	win := func(rounds int) float64 {
		g := newGame(t, pair, fight.StartOptions{Seed: new(uint64(1)), First: "B"}).do(mark("A", "paralyzed", 1, rounds))
		return must(g.service.Forecast(t.Context(), "", analysis.FightOptions{Seed: new(uint64(1)), Trials: 500})).Sides[0].Win
	}
	if brief, lasting := win(2), win(0); brief < 0.95 || lasting != 0 {
		t.Errorf("paralyzed for two rounds he wins %v, and for good %v", brief, lasting)
	}
}

func TestNumberedNamesAreListedAsARun(t *testing.T) {
	names := []string{"Rat 1", "Rat 2", "Rat 3", "Rat 5", "Rat 6", "Ogre"}
	if got := fight.Listed(names, "or"); got != "Rat 1 to 3, Rat 5, Rat 6 or Ogre" {
		t.Error(got)
	}
}

func TestA4_ObviousTargetsNeedNoName(t *testing.T) {
	if g := lair(t, "Mira", "Mira.traits=[bless]").do(act("bless")); !g.logs("Brenna, Pip and Mira") {
		t.Errorf("the log is %q", g.story())
	}
	free := act("break free")
	free.Dice = "20,1"
	if g := grabbed(t).passTo("Pip").do(free); g.bears("Pip", "held") || g.bears("Troll", "holding") {
		t.Errorf("the log is %q", g.story())
	}
}
