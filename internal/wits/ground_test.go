package wits_test

import (
	"strings"
	"testing"

	"example.com/riposte"
	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/sheet/sheettest"
	"example.com/riposte/internal/wits"
)

const hall = `rules: conan
options: {flat_footed_start: false}
map: {grid: square, rows: ["..............", "..............", ".........#####", ".........#...."]}
fighters:
- {name: A, position: [5, 1], hp: 30, speed: 4, weapon: club}
- {name: Foe, position: [8, 1], hp: 30, speed: 2, weapon: club, tactics: {wits: dull}}`

func TestG11_DullAndSharpFollowTheirGround(t *testing.T) {
	for _, c := range []struct{ set, want, hasNo string }{
		{"A.tactics.ground=advance", "A attacks Foe", "holds back"},
		{"A.tactics.ground=advance slowly;Foe.position=[7,1]", "A walks to 6,", "charges"},
		{"A.tactics.ground=advance slowly;Foe.position=[13,1]", "A walks to 7,", "attacks"},
		{"A.tactics.ground=hold", "A holds back", "walks"},
		{"A.tactics.ground=hold;Foe.position=[6,1]", "A attacks Foe", "walks"},
		{"A.tactics.ground=[0,3]", "A walks to 0,3", "attacks"},
		{"A.tactics.ground=[7,0]", "A walks to 7,0\nA attacks Foe", "charges"},
		{"A.tactics.ground=keep away;A.weapon=hunting bow", "keeping away", "holds back"},
		{"A.tactics.ground=keep away;A.weapons=[hunting bow]", "A draws the hunting bow", "holds back"},
		{"A.tactics.ground=[{if: outranged, use: advance}, {use: hold}];Foe.position=[7,1]", "A holds back", "walks"},
		{"A.tactics.ground=[{if: outranged, use: advance}, {use: hold}];Foe.reach=10", "A holds back", "walks"},
		{"A.tactics.ground=[{if: outranged, use: advance}, {use: hold}];Foe.reach=15", "A attacks Foe", "holds back"},
		{"A.tactics.ground=[{if: outranged, use: advance}, {use: hold}];Foe.weapon=hunting bow", "A attacks Foe", "holds back"},
		{"A.tactics.ground=[{if: foes == 1, use: advance}, {use: hold}]", "A attacks Foe", "holds back"},
		{"A.tactics.ground=[{if: foe.weapon.shoots, use: advance}, {use: hold}];Foe.weapon=hunting bow", "A attacks Foe", "holds back"},
	} {
		for _, wits := range []string{"dull", "sharp"} {
			log := firstTurn(t, hall, append(strings.Split(c.set, ";"), "A.tactics.wits="+wits)...)
			if !strings.Contains(log, c.want) || strings.Contains(log, c.hasNo) {
				t.Errorf("%s, %s: want %q and no %q in:\n%s", wits, c.set, c.want, c.hasNo, log)
			}
		}
	}
}

func TestG11_AGroundThatCannotBeHeldIsRefused(t *testing.T) {
	for set, want := range map[string]string{
		"A.tactics.ground=[9,2]":           "9,2 is a wall",
		"A.tactics.ground=[14,0]":          "14,0 is off the map",
		"A.tactics.ground=[-1,0]":          "-1,0 is off the map",
		"A.tactics.ground=[11,3]":          "walls cut it off",
		"A.tactics.ground=[{use: [11,3]}]": "walls cut it off",
		"A.tactics.ground=[0,0];A.speed=0": "at a speed of 0",
		"A.tactics.ground=[1,1];map=none":  "there is no map",
		"A.tactics.ground=[1,1,1]":         "give advance, advance warily, advance slowly, hold, keep away, or a cell",
		"A.tactics.ground=dig in":          "give advance, advance warily, advance slowly, hold, keep away, or a cell",
	} {
		s, err := riposte.Load(t.Context(), strings.NewReader(hall), nil, riposte.LoadOptions{Set: strings.Split(set, ";")})
		if err == nil {
			_, err = s.Simulate(t.Context(), riposte.SimulateOptions{})
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", set, err, want)
		}
	}
}

func TestG11_OnlyAGroundThatIsSetEndsInAStandoff(t *testing.T) {
	few := riposte.FightOptions{Trials: 50}
	if o := simulate(t, load(t, hall, "*.tactics.ground=hold"), few, 0); o.Draw != 1 || !o.Standoff {
		t.Errorf("both hold: %s", o.Summary)
	}
	const swordsmen = `{rules: d20-parry, situation: {distance: 200}, fighters: [
		{name: A, hp: 30, base_attack: 12, weapon: longsword}, {name: B, hp: 30, base_attack: 12, weapon: longsword}]}`
	o := simulate(t, load(t, strings.ReplaceAll(swordsmen, "\t", " "), "*.tactics.ground=advance"), few, 1)
	for _, turn := range o.Turns[1:3] {
		if len(turn.Log) == 0 || !strings.Contains(turn.Log[len(turn.Log)-1].Text, "closes in") {
			t.Errorf("far apart, one waits: %v", turn.Log)
		}
	}
}

func TestG11_WithNoFreeAttacksNobodyRetreatsAndShoots(t *testing.T) {
	const field = `rules: dsa3
map: {grid: hex, rows: ["..............................", ".............................."]}
fighters:
- {name: A, position: [20, 0], hp: 30, at: 10, pa: 10, ranged: 15, speed: 8, weapon: long bow}
- {name: Foe, position: [23, 0], hp: 30, at: 10, pa: 10, speed: 3, weapon: sword}`
	for _, ground := range []string{"keep away", "[16,0]"} {
		if log := firstTurn(t, field, "A.tactics.ground="+ground); !strings.Contains(log, "A walks") || strings.Contains(log, "attacks") {
			t.Errorf("%s:\n%s", ground, log)
		}
	}
}

func TestG11_TheWaryDoNotRunInAheadOfTheirSide(t *testing.T) {
	const field = `rules: dsa3
map: {grid: square, rows: ["......................", "......................", "......................"]}
fighters:
- {name: A, side: Us, position: [4, 1], hp: 30, at: 12, pa: 10, speed: 8, weapon: sword, tactics: {ground: advance warily}}
- {name: Friend, side: Us, count: 3, position: [0, 1], hp: 30, at: 12, pa: 10, speed: 2, weapon: sword}
- {name: Foe, count: 3, position: [19, 1], hp: 30, at: 12, pa: 10, speed: 4, weapon: sword, tactics: {wits: dull}}`
	const waits = "so as not to run in ahead of the others"
	for set, want := range map[string]bool{
		"A.speed=8":                                         true,
		"A.tactics.ground=advance":                          false,
		"Foe.position=[12,1];Foe.count=1":                   false, // A's own blow is worth more than the answer
		"Friend.position=[11,1];Friend.speed=8;Foe.count=1": false, // the friends can go in too
		"Foe.weapon=short bow;Foe.ranged=12":                false, // nobody is idle
	} {
		for _, wits := range []string{"dull", "sharp"} {
			log := firstTurn(t, field, append(strings.Split(set, ";"), "A.tactics.wits="+wits)...)
			if strings.Contains(log, waits) != want {
				t.Errorf("%s, %s: want %v for %q in:\n%s", wits, set, want, waits, log)
			}
		}
	}
	for _, foes := range []string{"advance warily", "hold"} {
		s := load(t, field, "Us.tactics.ground=advance warily", "Foe.tactics.ground="+foes)
		if draws := simulate(t, s, riposte.FightOptions{Trials: 50}, 0).Draw; draws > 0 {
			t.Errorf("against foes who %s, %v of the fights are draws", foes, draws)
		}
	}
}

func TestG11_AGroundWithNoMapAndNoDistanceGetsANote(t *testing.T) {
	const brawl = "{rules: conan, fighters: [{name: A, hp: 9, tactics: {ground: hold}}, {name: B, count: 2, hp: 9}]}"
	for feet, want := range map[string]bool{"0": true, "30": false} {
		o := simulate(t, load(t, brawl, "situation.distance="+feet), riposte.FightOptions{Trials: 1}, 0)
		if strings.Contains(strings.Join(o.Notes, " "), "Ignored: tactics.ground") != want {
			t.Errorf("%s feet apart, got the notes %q", feet, o.Notes)
		}
	}
}

func TestG6_AShooterLeavesAFoeWhoWaitsForOneWhoShoots(t *testing.T) {
	e := sheettest.Encounter(t, `{rules: d20-parry, situation: {distance: 90}, fighters: [
  {name: A, hp: 30, base_attack: 5, weapon: longbow},
  {name: Brute, side: B, hp: 20, str: 14, base_attack: 4, weapon: longsword}, {name: Archer, side: B, hp: 20, base_attack: 4, weapon: longbow}]}`)
	const brute, archer = 1, 2
	for brutesTarget, want := range map[int]int{0: brute, arena.Nobody: archer} {
		f := arena.NewFight(e)
		f.RollOrder(0)
		f.Start()
		f.Round = 2
		f.Pursue(brute, brutesTarget)
		if got := wits.ByTactics(t.Context(), f, wits.NewSharedCache(e)).Plan(f).Target(); got != want {
			t.Errorf("the brute goes for %d, and A shoots at %d", brutesTarget, got)
		}
	}
}

func TestG12_OneWhoFitsThroughNoDoorTakesCover(t *testing.T) {
	const hut = `rules: d20-parry
map: {grid: square, rows: ["......#.........", "......#.........", "......#.........", "......#.........", "................",
  "......#.........", "......#........."]}
fighters:
- {name: A, position: [11, 3], size: huge, reach: 5, hp: 90, base_attack: 9, weapon: club}
- {name: Archer, count: 2, position: [0, 4], hp: 20, base_attack: 5, weapon: longbow}`
	for wits, want := range map[string]string{"sharp": "A moves, to take cover", "dull": "A holds back, as no way to a foe is wide enough"} {
		if log := firstTurn(t, hut, "A.tactics.wits="+wits); !strings.Contains(log, want) {
			t.Errorf("want %q in:\n%s", want, log)
		}
	}
	for size, want := range map[string]bool{"huge": true, "large": false} {
		o := simulate(t, load(t, hut, "A.size="+size), riposte.FightOptions{Trials: 1}, 0)
		if strings.Contains(strings.Join(o.Notes, " "), "No way to the foes is wide enough for A,") != want {
			t.Errorf("%s: got the notes %q", size, o.Notes)
		}
	}
}

func TestG11_AConditionIsReadAsItIsWritten(t *testing.T) {
	for _, c := range []wits.Condition{{}, {Fact: wits.WorstAllyAtMost, Limit: 55}, {Fact: wits.HPAtMost, Limit: 7}, {Fact: wits.FoeHPAtLeast, Limit: 9}} {
		if got, found := wits.ParseCondition(c.Expression()); got != c || !found {
			t.Errorf("%q is read as %v", c.Expression(), got)
		}
	}
	if got, found := wits.ParseCondition("hp <= 7 and foes > 1"); found {
		t.Errorf("got %v", got)
	}
}

func TestG11_OneWhoHoldsIsOutrangedByTheNearestFoeWhoeverTheirTarget(t *testing.T) {
	e := sheettest.Encounter(t, hall+"\n- {name: Archer, side: Foe, position: [3, 1], hp: 9, weapon: hunting bow}")
	f := arena.NewFight(e)
	if f.Pursue(0, 1); !f.IsOutranged(0) {
		t.Error("A stays under fire")
	}
}
