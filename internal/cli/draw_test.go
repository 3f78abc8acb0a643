package cli

import (
	"slices"
	"testing"

	"example.com/riposte/internal/fight"
	"example.com/riposte/report"
)

func TestABinAddsUpAlikeInEveryRun(t *testing.T) {
	chances := report.Chances{1: {Float: 0.1}, 2: {Float: 0.2}, 3: {Float: 0.3}, 4: {Float: 0.4}}
	for range 50 {
		if got := (bin{1, 3}).chance(chances); got != 0.6000000000000001 { // from 3 down it is 0.6
			t.Fatalf("got %v", got)
		}
	}
}

func TestEachChoiceOnAMapHasItsOwnSymbol(t *testing.T) {
	got := symbolsOf([]string{"no nimble", "nimble", "überfall", "no choice", "plus 12"})
	if want := []string{"n", "i", "ü", "-", "12"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestANameInAnotherScriptHasATokenThatShows(t *testing.T) {
	got := tokens(&fight.View{Fighters: []fight.Combatant{{Name: "Иван"}, {Name: "鬼"}, {Name: "Orc"}}})
	if got[0].text != "01" || got[1].text != "02" || got[2].text != "Or" {
		t.Errorf("got %q, %q and %q", got[0].text, got[1].text, got[2].text)
	}
}
