package combat_test

import (
	"errors"
	"math"
	"strings"
	"testing"

	"example.com/riposte/dice"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/odds"
)

func TestADieGivesConsistentAnswersInAsFewRunsAsItsQuestionsNeed(t *testing.T) {
	var explorer odds.Explorer
	d := combat.Dice{Oracle: &explorer}
	chances := map[string]float64{}
	err := explorer.Each(t.Context(), func() {
		die, band := d.Roll("", "", 20), "miss"
		if d.AtLeast(&die, 8) {
			band = "hit"
		}
		if d.AtLeast(&die, 19) {
			band += ", threat"
		}
		if d.AtMost(&die, 1) {
			band += ", fumble"
		}
		chance, _ := explorer.Weight()
		chances[band] += chance
	})
	want := map[string]float64{"miss, fumble": 0.05, "miss": 0.3, "hit": 0.55, "hit, threat": 0.1}
	if err != nil || explorer.Runs != len(want) {
		t.Errorf("got %v in %d runs, %v", chances, explorer.Runs, err)
	}
	for band, chance := range want {
		if math.Abs(chances[band]-chance) > 1e-12 {
			t.Errorf("%s: got %v, want %v", band, chances[band], chance)
		}
	}
}

func rollAtTable(table *combat.TableDice) ([2]int, error) {
	d := combat.Dice{Table: table, Log: new(combat.Log)}
	die := d.Roll("", "the attack", 100)
	return [2]int{d.Face(&die), d.Throw("", "damage", dice.MustParse("2d6+1"), 1)}, table.Close()
}

func TestTableDiceAreFacesOrTotals(t *testing.T) {
	for list, want := range map[string][2]int{"14,3,4": {14, 8}, "00; =12": {100, 13}, "=5 = 2": {5, 3}} {
		if got, err := rollAtTable(combat.NewTableDice(list, nil)); got != want || err != nil {
			t.Errorf("%s: got %v, %v; want %v", list, got, err, want)
		}
	}
	for list, want := range map[string]string{
		"14,3":     "d6 for damage",
		"14,3,7":   "a d6 has no face 7",
		"14,=13":   "cannot total 13",
		"14,3,4,5": "5 is left over",
	} {
		if _, err := rollAtTable(combat.NewTableDice(list, nil)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", list, err, want)
		}
	}
}

func TestAWrongAnswerIsAskedForAgain(t *testing.T) {
	answers, prompts := []string{"", "9", "2 6"}, ""
	ask := func(prompt string) (string, error) {
		if len(answers) == 0 {
			return "", errors.New("asked once too often")
		}
		answer := answers[0]
		answers, prompts = answers[1:], prompts+prompt
		return answer, nil
	}
	got, err := rollAtTable(combat.NewTableDice("14", ask))
	if got != [2]int{14, 9} || err != nil || !strings.Contains(prompts, "a d6 has no face 9") {
		t.Errorf("got %v, %v, after the prompts %q", got, err, prompts)
	}
}
