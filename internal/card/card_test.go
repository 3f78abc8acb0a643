package card

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/riposte/internal/tree"
)

// decision has three options, and a case for each pair of hit points up to 10, in which all but the best lose so much.
func decision(loss float64, best func(own, foe int) int) *Decision {
	t := &Decision{Gauges: []Gauge{HP("foe.hp", "Ogre is", "Ogre has"), HP("hp", "you are", "you have")}, Menus: [][]bool{{true, true, true}}}
	for option := range 3 {
		t.Options = append(t.Options, Option{Value: strconv.Itoa(option), Words: "take " + strconv.Itoa(option)})
	}
	for i := range 100 {
		own, foe := i/10+1, i%10+1
		c := Case{Frequency: 0.01, Readings: []int{foe, own}, Regrets: []float64{loss, loss, loss}}
		c.Regrets[best(own, foe)] = 0
		t.Cases = append(t.Cases, c)
	}
	return t
}

func corners(own, foe int) int {
	switch {
	case foe <= 3:
		return 0
	case own <= 4 && foe > 6:
		return 2
	}
	return 1
}

func TestFitFindsTheLines(t *testing.T) {
	r := Fit(decision(0.1, corners), 0)
	want := []string{
		"If Ogre is down to 3 hit points, take 0.",
		"Or else, if Ogre has over 6 hit points and you are down to 4 hit points, take 2.",
		"Otherwise take 1.",
	}
	if r.Loss != 0 || len(r.Words()) != len(want) || r.Words()[2] != want[2] {
		t.Errorf("got %q, which loses %v; want the like of %q", r.Words(), r.Loss, want)
	}
}

func TestALineMustSaveATenthOfAPoint(t *testing.T) {
	r := Fit(decision(0.003, corners), 0)
	if want := []string{"Take 1, always."}; !slices.Equal(r.Words(), want) {
		t.Errorf("got %q, want %q", r.Words(), want)
	}
}

func TestT9_SomeLineIsAlwaysLegal(t *testing.T) {
	always := decision(0.1, func(int, int) int { return 2 })
	always.Menus = append(always.Menus, []bool{true, true, false})
	r := Fit(always, 0)
	if got, _ := r.Tactic(nil).MarshalJSON(); string(got) != `[{"use":2},{"use":0}]` {
		t.Errorf("got %s", got)
	}
}

func TestT9_WhatTheSheetSetsComesFirst(t *testing.T) {
	r := Fit(decision(0.1, func(int, int) int { return 2 }), 0)
	if got, _ := r.Tactic(tree.NewInt(9)).MarshalJSON(); string(got) != `[{"use":9},{"use":2}]` {
		t.Errorf("got %s", got)
	}
}

func TestALimitIsRoundedOnlyWhereThatCostsLittle(t *testing.T) {
	finishing := func(_, foe int) int { return min(foe/5, 1) } // the best changes after 4
	for loss, want := range map[float64]string{0.04: "5 hit points", 0.06: "4 hit points"} {
		if r := Fit(decision(loss, finishing), 0.005); !strings.Contains(r.Words()[0], want) {
			t.Errorf("where a mistake loses %v: got %q, want a limit of %s", loss, r.Words(), want)
		}
	}
}

func TestT15_ARuleForOneMomentSaysWhichAndWhenToAct(t *testing.T) {
	d := decision(0.1, corners)
	d.Occasion, d.Guard, d.Options[0].Declines = "when you miss", "moment == 'i_roll'", true
	r := Rule{Decision: d, lines: []line{{when: []test{{limit: 6}, {gauge: 1, limit: 3}}}, {option: 1}}}
	want := []string{"When you miss: if Ogre is down to 6 hit points or you are down to 3 hit points, take 1.", "Otherwise take 0."}
	if !slices.Equal(r.Words(), want) {
		t.Errorf("got %q, want %q", r.Words(), want)
	}
	lines := r.Tactic(nil).Each()
	if got := lines[0].Get("if").Text + "; " + lines[1].Get("if").Text; got != d.Guard+" and foe.hp > 6 and hp > 3; "+d.Guard {
		t.Errorf("the lines ask %s", got)
	}
}

func TestRoundingLeavesNoLineThatCannotHold(t *testing.T) {
	d := decision(0.02, corners)
	lines := []line{{when: []test{{limit: 4}, {limit: 6, atMost: true}}, option: 1}, {}}
	newFitter(d).round(lines, 1)
	if when := lines[0].when; when[0].limit >= when[1].limit {
		t.Errorf("the line holds above %d and up to %d", when[0].limit, when[1].limit)
	}
}
