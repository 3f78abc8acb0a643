package analysis

import (
	"context"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/sheet/sheettest"
	"example.com/riposte/report"
)

func seeded(trials int) FightOptions { return FightOptions{Trials: trials, Seed: new(uint64(1))} }

func checkedSheet(t *testing.T, text string, sets ...string) *sheet.Checked {
	t.Helper()
	c, err := sheettest.Parse(t, text, sets...).Check()
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// playOut plays one trial of a sheet's fight, and returns it with a fight of the same encounter that has not begun.
func playOut(t *testing.T, c *sheet.Checked, trial int) (over, next *arena.Fight) {
	t.Helper()
	ev, err := newEvaluation(c, c.ForFight, FightOptions{})
	if err != nil {
		t.Fatal(err)
	}
	over = arena.NewFight(ev.Encounter)
	over.Policy = ev.simOptions(t.Context(), openTactics{}).Policy(over)
	over.Attack.Start(1, trial)
	over.RollOrder(arena.Nobody)
	over.Start()
	for !over.Over() && over.Round < 200 {
		over.Step()
	}
	return over, arena.NewFight(ev.Encounter)
}

// exported returns a fighter's sheet as a saved fight would export it.
func exported(c *sheet.Checked, f *arena.Fight, who int) string {
	written := c.Fighters[who].Clone()
	f.Rules.WriteSheet(&f.Fighters[who].Status, f.Profiles[who].FullHP-f.Fighters[who].HP, written)
	text, _ := written.MarshalJSON()
	return string(text)
}

func TestADayCarriesWhatASavedFightWouldExport(t *testing.T) {
	for example, wear := range map[string]string{
		"conan": `"dr":[0-5]\b`, "dsa3": `"broken"`, "d20-parry-breaker": `"broken"`, "rq3": `"original_ap"|"max_ap"`,
	} {
		c, worn := checkedSheet(t, example), 0
		for trial := range 150 {
			over, next := playOut(t, c, trial)
			for who := range over.Fighters {
				veteran := over.Veteran(&over.Fighters[who].Fighter)
				next.Return(&next.Fighters[who].Fighter, &veteran, 0)
				want := exported(c, over, who)
				if got := exported(c, next, who); got != want {
					t.Fatalf("%s, trial %d: the next fight has %s; want %s", example, trial, got, want)
				}
				if regexp.MustCompile(wear).MatchString(want) {
					worn++
				}
			}
		}
		if worn == 0 {
			t.Errorf("%s: no trial wore anything out", example)
		}
	}
}

func TestR16_HealingBetweenFightsMendsTheLocations(t *testing.T) {
	c := checkedSheet(t, "rq3")
	for trial := range 100 {
		over, next := playOut(t, c, trial)
		if winner := over.Winner(); winner != arena.Nobody {
			veteran := over.Veteran(&over.Fighters[winner].Fighter)
			next.Return(&next.Fighters[winner].Fighter, &veteran, 1000)
			if got := exported(c, next, winner); strings.Contains(got, "wounds") {
				t.Fatalf("trial %d: after full healing, %s", trial, got)
			}
		}
	}
}

func TestAVeteranTakesUpTheFirstWholeWeapon(t *testing.T) {
	c := checkedSheet(t, `rules: dsa3
situation: {distance: 30}
fighters:
  - {name: A, hp: 30, at: 12, pa: 12, ranged: 12, weapon: short bow, weapons: [sword, mace]}
  - {name: B, hp: 30, at: 12, pa: 12}`)
	_, f := playOut(t, c, 0)
	heldAfter := func(deeds func(*engine.Fighter)) int {
		f.Reset()
		deeds(&f.Fighters[0].Fighter)
		veteran := f.Veteran(&f.Fighters[0].Fighter)
		f.Reset()
		f.Return(&f.Fighters[0].Fighter, &veteran, 0)
		return f.SpareHeld(&f.Fighters[0].Status)
	}
	sword := f.Spares(nil, &f.Fighters[0].Fighter)[0]
	if held := heldAfter(func(a *engine.Fighter) { a.Set(combat.Reloading); f.Rearm(a, sword) }); held != -1 {
		t.Errorf("after drawing the sword, A holds spare %d; want the bow", held)
	}
	breakBoth := func(a *engine.Fighter) {
		a.Set(combat.WeaponBroken)
		f.Rearm(a, sword)
		a.Set(combat.WeaponBroken)
	}
	if held := heldAfter(breakBoth); held != 1 {
		t.Errorf("after breaking the bow and the sword, A holds spare %d; want the mace", held)
	}
}

func TestADayDoesNotDependOnTheWorkersAndStartsAsSimulateDoes(t *testing.T) {
	c := checkedSheet(t, "heroes", "Bandit.count=6")
	var days []*report.Day
	for _, workers := range []int{1, 3} {
		o := seeded(40)
		o.Workers = workers
		day, err := Day(t.Context(), []NamedSheet{{"a", c}, {"b", c}}, DayOptions{FightOptions: o, Heal: "2d6"})
		if err != nil {
			t.Fatal(err)
		}
		days = append(days, day)
	}
	if !reflect.DeepEqual(days[0], days[1]) {
		t.Errorf("%+v, and then %+v", days[0], days[1])
	}
	alone, err := Simulate(t.Context(), c, SimulateOptions{FightOptions: seeded(40)})
	if first := days[0].Fights[0]; err != nil || first.Survive != alone.Sides[0].Win || days[0].Survive >= first.Survive {
		t.Errorf("the day is %+v, and its first fight alone %+v, %v", days[0], alone, err)
	}
}

func TestAnInterruptedDaySaysWhatItHas(t *testing.T) {
	c := checkedSheet(t, "heroes", "Bandit.count=2", "*.tactics.wits=dull")
	ctx, stop := context.WithCancel(t.Context())
	o := seeded(MaxTrials)
	o.Workers, o.Progress = 1, func(done float64) {
		if done > 0 {
			stop()
		}
	}
	day, err := Day(ctx, []NamedSheet{{"a", c}, {"b", c}}, DayOptions{FightOptions: o})
	if err != nil || !day.Interrupted || day.Trials == 0 {
		t.Errorf("%+v, %v", day, err)
	}
}

// The squire is left at -1 in the first fight, which ends at once. Nobody may heal him or let him bleed in the second.
func TestA8_ADayGoesOnWithoutItsFallen(t *testing.T) {
	const party = `{rules: d20-parry, fighters: [
		{name: Squire, side: Party, hp: 4, weapon: club, traits: [{name: slow, effects: [{add: {initiative: -100}}]}]},
		{name: Saint, side: Party, hp: 500, weapon: club, tactics: {action: [{if: worst_ally == 0 and foe.hp > 1, use: raise}, {use: smite}]}, traits: [
			{name: smite, action: {range: 30}, effects: [{when: i_act, hurt: {target: 1}}]},
			{name: raise, action: {target: ally}, effects: [{when: i_act, heal: {target: 9}}]}]},`
	first := checkedSheet(t, party+`{name: Imp, hp: 1, weapon: club, tactics: {action: jab, target: Squire}, traits: [
		{name: jab, action: {range: 30}, effects: [{when: i_act, hurt: {target: 5}}]}, {name: quick, effects: [{add: {initiative: 100}}]}]}]}`)
	second := checkedSheet(t, party+`{name: Post, hp: 30, weapon: club, traits: [{name: still, effects: [{set: {acts: false}}]}]}]}`)
	day, err := Day(t.Context(), []NamedSheet{{"a", first}, {"b", second}}, DayOptions{FightOptions: seeded(200)})
	if err != nil {
		t.Fatal(err)
	}
	if last := day.Fights[1]; last.Survive != 1 || last.Fallen.Mean.Float != 1 || last.AnyDead != 0 {
		t.Errorf("after the second fight: %+v", last)
	}
}

func TestG11_ADaySavesWhatIsLimitedForTheFightThatNeedsIt(t *testing.T) {
	const party = `{rules: d20-parry, fighters: [{name: Guard, side: Party, hp: 60, base_attack: 6, weapon: longsword},
  {name: Mage, side: Party, hp: 40, level: 9, weapon: dagger, traits: [magic missile 4]}, `
	day := func(sets ...string) *report.Day {
		d, err := Day(t.Context(), []NamedSheet{
			{"rats", checkedSheet(t, party+"{name: Rat, count: 4, side: Foes, hp: 9, str: 2, weapon: dagger, tactics: {wits: dull}}]}", sets...)},
			{"golem", checkedSheet(t, party+"{name: Golem, hp: 65, natural_armor: 20, base_attack: 6, weapon: greataxe, tactics: {wits: dull}}]}")},
		}, DayOptions{FightOptions: seeded(400)})
		if err != nil {
			t.Fatal(err)
		}
		return d
	}
	saving, spending := day(), day("Mage.tactics.action=magic missile")
	notes := strings.Join(saving.Notes, " ")
	if saving.Survive < spending.Survive+0.5 || !strings.Contains(notes, "Mage saves magic missile: all of it until after rats.") {
		t.Errorf("%v survive, and %v of those who spend at once: %s", saving.Survive, spending.Survive, notes)
	}
	if notes := strings.Join(spending.Notes, " "); strings.Contains(notes, "saves") {
		t.Errorf("a tactic that is set is to be followed: %s", notes)
	}
}
