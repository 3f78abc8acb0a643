package riposte_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"strings"

	"example.com/riposte"
	"example.com/riposte/report"
)

const duel = `
rules: conan
fighters:
  - {name: Barbarian, class: barbarian, level: 3, hp: 28, str: 17, weapon: greatsword}
  - {name: Soldier, class: soldier, level: 3, hp: 26, str: 14, weapon: broadsword, armor: mail shirt, shield: targe}
`

func load(set ...string) *riposte.Sheet {
	sheet, err := riposte.Load(context.Background(), strings.NewReader(duel), nil, riposte.LoadOptions{Set: set})
	if err != nil {
		log.Fatal(err)
	}
	return sheet
}

func ExampleLoad() {
	text := "rules: dsa3\nfighters:\n  - {name: Knight, hp: 30, at: 12, pa: 12, weapon: swrod}"
	_, err := riposte.Load(context.Background(), strings.NewReader(text), nil, riposte.LoadOptions{Name: "duel.yaml"})
	if refusal, ok := errors.AsType[*report.Refusal](err); ok {
		fmt.Println(refusal.Problems[0])
	}
	// Output: duel.yaml:3: Knight.weapon: "swrod" is not in the catalog; did you mean "sword"? (for an item of your own, give its damage)
}

func ExampleSheet_Fighters() {
	sheet := load("Soldier.count=2")
	fmt.Printf("%s: %q\n", sheet.Rules(), sheet.Fighters())
	// Output: conan: ["Barbarian" "Soldier 1" "Soldier 2"]
}

func ExampleSheet_Odds() {
	odds, err := load().Odds(context.Background(), riposte.OddsOptions{Exact: true})
	if err != nil {
		log.Fatal(err)
	}
	for _, d := range odds.Defenses {
		fmt.Println(d.Sums[1], "is hit", d.Events["hit"].Exact)
	}
	fmt.Println("best:", odds.Best)
	// Output:
	// Dodge 11 = 10 + 1 base is hit 4/5
	// Parry 17 = 10 + 2 Str + 2 base + 3 targe is hit 1/2
	// best: parry
}

func ExampleSheet_Attack() {
	attack, err := load().Attack(context.Background(), riposte.AttackOptions{Defense: "parry", Dice: "14,=9"})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(attack.Summary)
	// Output: A hit: Soldier takes 11 damage, and has 15 left.
}

func ExampleSheet_Duel() {
	outcome, err := load().Duel(context.Background(), riposte.DuelOptions{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(outcome.Method, report.Percent(outcome.Chance("Soldier")))
	fmt.Println(outcome.Tactics[1].Decisions[0].Advice)
	// Output:
	// exact 26.8%
	// [Parry, always.]
}

func ExampleSheet_Simulate() {
	options := riposte.FightOptions{Trials: 2000, Seed: new(uint64(1))}
	outcome, err := load("Soldier.count=2").Simulate(context.Background(), riposte.SimulateOptions{FightOptions: options})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(outcome.Summary)
	// Output:
	// The odds favor Soldier, at about 90.0%, and the fight lasts 3.3 rounds on average.
}

func ExampleSheet_Compare() {
	comparison, err := load().Compare(context.Background(), riposte.CompareOptions{Vary: []string{"Soldier.shield=none,large shield"}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(strings.Join(comparison.Summary, "\n"))
	// Output:
	// The best for Soldier is large shield: 31.3% wins.
	// Soldier's chance stays under 50% throughout.
}

func ExampleRoll() {
	roll, err := riposte.Roll(context.Background(), "2W6 + 4", riposte.RollOptions{Seed: new(uint64(1))})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(roll.Expr, roll.Dice, roll.Total)
	// Output:
	// 2d6+4 [6 6] 16
}
