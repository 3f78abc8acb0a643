package arena_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/grid"
	"example.com/riposte/internal/rules/rulestest"
)

func at(col, row int) grid.Cell { return grid.Cell{Col: col, Row: row} }

// field is open ground of 12 by 9.
var field = "[" + strings.Repeat(`"............",`, 9) + "]"

// door has two rooms, and a passage of two cells between them.
const door = `["....##......", "............", "....##......", "....##......"]`

// onMap starts a fight of d20-parry. Each fighter is given by their name and other keys, and the first acts.
func onMap(t *testing.T, shape, rows string, fighters ...string) *arena.Fight {
	t.Helper()
	return started(t, "{rules: d20-parry, options: {flat_footed_start: false}, map: {grid: %s, rows: %s}, fighters: %s}",
		shape, rows, roster(fighters))
}

func roster(fighters []string) string {
	return "[{hp: 30, weapon: dagger, name: " + strings.Join(fighters, "}, {hp: 30, weapon: dagger, name: ") + "}]"
}

func survey(f *arena.Fight, attacker, defender int) (around combat.Circumstances) {
	f.Survey(&around, attacker, defender, f.PostOf(attacker, defender), false)
	return around
}

func TestG12_ASizeGivesTheCells(t *testing.T) {
	for size, want := range map[string][2]int{
		"medium": {1, 1}, "large": {4, 3}, "huge": {9, 7}, "gargantuan": {16, 12}, "colossal": {36, 19}, "huge, space: 1": {1, 1},
	} {
		for i, shape := range []string{"square", "hex"} {
			for _, row := range []int{1, 2} {
				f := onMap(t, shape, field, fmt.Sprintf("A, position: [4, %d], size: %s", row, size), "B, position: [0, 0]")
				rulestest.Equal(t, size+" on "+shape, len(f.Cells(0)), want[i])
				rulestest.Equal(t, "the first cell", f.Cells(0)[0], at(4, row))
			}
		}
	}
}

func TestG12_DistanceAndSightAreBetweenTheNearestCells(t *testing.T) {
	f := onMap(t, "square", `["..#...", "......", "......"]`, "Ogre, position: [0, 0], size: large, reach: 10", "B, position: [3, 0]")
	rulestest.Equal(t, "apart", f.Apart(0, 1), 2)
	rulestest.Equal(t, "reached past the pillar", f.CanReach(0, 1, f.NextReach()), true)
	open, _ := f.Spaces(0)
	rulestest.Equal(t, "open spaces", open, 4)
	f.Flee(0)
	rulestest.Equal(t, "who fills 1,1 afterwards", f.Holder(at(1, 1)), arena.Nobody)
}

func TestG12_FlankingGoesAcrossTheWholeSpace(t *testing.T) {
	for ally, want := range map[string]bool{
		"[6, 3]": true, "[6, 4]": true, "[5, 5]": false, "[4, 2]": false, "[6, 3], reach: 0": false, "[6, 4], size: large": true,
	} {
		f := onMap(t, "square", field, "A, side: P, position: [3, 3]", "Ogre, position: [4, 3], size: large", "B, side: P, position: "+ally)
		rulestest.Equal(t, "flanked with an ally at "+ally, survey(f, 0, 1).Flanked, want)
	}
	for _, shape := range []string{"square", "hex"} {
		for _, sizes := range [][2]string{{"medium", "large"}, {"large", "medium"}, {"large", "huge"}} {
			f := onMap(t, shape, field, "A, side: P, position: [8, 0], size: "+sizes[0],
				"Foe, position: [4, 3], size: "+sizes[1], "B, side: P, position: [3, 3]")
			flanks := false
			for plan := range f.Plans() {
				flanks = flanks || f.FlankingAlly(0, f.PostAfter(plan.Move, 1), 1) == 2
			}
			rulestest.Equal(t, fmt.Sprint("a candidate flanks, on ", shape, sizes), flanks, true)
		}
	}
}

func TestG12_SqueezingHalvesTheSpeed(t *testing.T) {
	f := onMap(t, "square", door, "Ogre, position: [2, 1], size: large, speed: 3", "B, position: [11, 1]")
	rulestest.Equal(t, "steps through the passage", f.WalkTo(at(6, 1)).Cells(), 2+2+2+1)
	plan := f.WalkTo(at(4, 1))
	if objections := f.Check(&plan); objections != nil {
		t.Fatal(objections)
	}
	f.Carry(&plan)
	rulestest.Equal(t, "cells filled", len(f.Cells(0)), 2)
	rulestest.Equal(t, "attacks left", f.AttacksLeft(), 0)
	rulestest.Equal(t, "squeezed as the attacker", survey(f, 0, 1).AttackerSqueezed, true)
	rulestest.Equal(t, "squeezed as the defender", survey(f, 1, 0).DefenderSqueezed, true)

	f = onMap(t, "square", door, "Giant, position: [0, 0], size: huge", "B, position: [11, 1]")
	if plan := f.WalkTo(at(7, 1)); f.Check(&plan) == nil {
		t.Error("a huge fighter gets through a passage of one cell")
	}
}

func TestG12_AWalkEndsBeforeASqueezeThatIsNotWhole(t *testing.T) {
	f := onMap(t, "square", door, "Ogre, side: P, position: [2, 1], size: large", "Ally, side: P, position: [4, 1]", "B, position: [11, 1]")
	plan := f.Idle()
	f.Approach(&plan, 2, f.NextReach())
	rulestest.Equal(t, "steps behind an ally in the door", plan.Cells(), 0)
	rulestest.Equal(t, "steps within 3", f.WalkTo(at(6, 1)).UpTo(3).Cells(), 2)
	rulestest.Equal(t, "the way to cover a corner", fmt.Sprint(f.WalkTo(at(3, 3)).Path), "[2,2]")
}

func TestG12_OneWhoDoesNotFitTakesTheNearestPlace(t *testing.T) {
	for position, want := range map[string]grid.Cell{
		"[11, 1]": at(10, 1), // against a wall
		"[4, 1]":  at(4, 1),  // in the passage, squeezed
		"[7, 1]":  at(6, 1),  // over B
	} {
		f := onMap(t, "square", door, "Ogre, size: large, position: "+position, "B, position: [8, 2]")
		rulestest.Equal(t, "the place for "+position, f.Position(0), want)
		rulestest.Equal(t, "a note", len(f.Notes) == 1, position != "[4, 1]")
	}
	_, err := rulestest.FromSheet(t, `{rules: conan, map: {rows: ["......"]}, fighters: [
		{name: A, hp: 9, position: [0, 0], size: huge, arrives: 2}, {name: B, hp: 9, position: [5, 0]}]}`).Checked().ForFight()
	if err == nil || !strings.Contains(err.Error(), "no room") {
		t.Errorf("one who fits nowhere gives %v", err)
	}
}

func TestG12_TheLargeChargeAndProvoke(t *testing.T) {
	for _, shape := range []string{"square", "hex"} {
		f := onMap(t, shape, field, "Ogre, position: [0, 2], size: large", "B, position: [8, 3], size: large")
		plan := f.ChargeAt(1)
		rulestest.Equal(t, "objections to the charge", len(f.Check(&plan)), 0)
		rulestest.Equal(t, "its length", plan.Cells(), f.Apart(0, 1)-1)
	}
	for reach, want := range map[string]int{"5": 1, "0": 0} {
		f := onMap(t, "square", field, "Ogre, position: [3, 3], size: large", "B, position: [5, 5], reach: "+reach)
		plan := f.WalkTo(at(0, 3))
		f.Carry(&plan)
		rulestest.Equal(t, "free attacks with a reach of "+reach, len(f.Provoked), want)
	}
}

func TestG12_WithNoMapTheLargeTakeAndHaveMoreSpaces(t *testing.T) {
	engaging := func(attackers, defender string) (n int) {
		f := started(t, "{rules: conan, fighters: %s}", roster([]string{"B, size: " + defender, "A, side: P, count: 20, size: " + attackers}))
		for ; f.HasRoom(n+1, 0, combat.Melee); n++ {
			f.Fighters[n+1].Engaging = 0
			f.Recount()
		}
		return n
	}
	rulestest.Equal(t, "large around medium", engaging("large", "medium"), 4)
	rulestest.Equal(t, "huge around medium", engaging("huge", "medium"), 2)
	rulestest.Equal(t, "medium around huge", engaging("medium", "huge"), 16)
}

func TestA5_TheCellsOfAnArea(t *testing.T) {
	for _, c := range []struct {
		area           grid.Area
		aim            grid.Cell
		squares, hexes int
		holds          int
	}{
		{grid.Area{Shape: grid.Burst, Feet: 5}, at(6, 4), 5, 7, 1},
		{grid.Area{Shape: grid.Burst, Feet: 10}, at(6, 4), 13, 19, 2},
		{grid.Area{Shape: grid.Cone, Feet: 15}, at(11, 4), 9, 9, 2},
		{grid.Area{Shape: grid.Line, Feet: 35}, at(3, 4), 7, 7, 2},
		{grid.Area{Shape: grid.Cone, Feet: 15}, at(2, 4), 0, 0, 2},
	} {
		for shape, want := range map[string]int{"square": c.squares, "hex": c.hexes} {
			f := onMap(t, shape, field, "A, position: [2, 4]", "B, position: [5, 4]")
			cells := f.AreaCells(c.area, c.aim)
			rulestest.Equal(t, fmt.Sprint("cells of ", c.area, " on ", shape), len(cells), want)
			rulestest.Equal(t, "B is in it", f.InArea(c.area, at(2, 4), c.aim, 1), slices.Contains(cells, at(5, 4)))
		}
		rulestest.Equal(t, "held with no map", c.area.Holds(), c.holds)
	}
}

func TestA5_WhomAnAreaHolds(t *testing.T) {
	burst, line := grid.Area{Shape: grid.Burst, Feet: 15}, grid.Area{Shape: grid.Line, Feet: 30}
	f := onMap(t, "square", door, "A, position: [0, 1], size: large", "Ogre, position: [7, 0], size: large", "Hidden, position: [6, 3]")
	own := f.Position(0)
	rulestest.Equal(t, "by one of several cells, from the actor's nearest", f.InArea(line, own, at(11, 1), 1), true)
	rulestest.Equal(t, "behind a wall", f.InArea(burst, own, at(3, 3), 2), false)
	rulestest.Equal(t, "the actor, in a burst", f.InArea(burst, own, at(3, 3), 0), true)
	rulestest.Equal(t, "the actor, having walked off", f.InArea(burst, at(9, 2), at(3, 3), 0), false)
	rulestest.Equal(t, "the actor, in a line", f.InArea(line, own, at(11, 1), 0), false)
	rulestest.Equal(t, "allocations", testing.AllocsPerRun(5, func() { f.InArea(line, own, at(11, 1), 1) }), 0)
	f.Flee(1)
	rulestest.Equal(t, "one who is out, by a cell they filled", f.InArea(line, own, at(11, 1), 1), false)
	rulestest.Equal(t, "and where they lie", f.InArea(burst, own, at(7, 2), 1), true)
}
