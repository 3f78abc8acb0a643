package rules_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/riposte/internal/analysis"
	"example.com/riposte/internal/rules"
	"example.com/riposte/internal/rules/rulestest"
	"example.com/riposte/internal/trait"
	"example.com/riposte/report"
)

// having gives a fighter one trait, called gift, with some effects.
func having(who string, effects ...string) string {
	return fmt.Sprintf("%s.traits+={name: gift, effects: [%s]}", who, strings.Join(effects, ", "))
}

// dodging is a brawl in which B has a Dodge of 10, and no other defense.
func dodging(t *testing.T, sets ...string) rulestest.Match {
	return brawl(t, "B.traits+={name: clumsy, effects: [{set: {can_parry: false}}]}").With(sets...)
}

func TestT1_TheOrderOfTraits(t *testing.T) {
	digit := func(name string, n int) string {
		return fmt.Sprintf("{name: %s, effects: [{set: {attack: 10 * value + %d}}]}", name, n)
	}
	m := dodging(t,
		"house_rules=["+digit("house", 1)+"]", "A.feats=["+digit("feat", 2)+"]", "A.weapon.traits=["+digit("edge", 3)+"]",
		"A.traits+={name: m, marks: {zeal: {effects: [{set: {attack: 10 * value + 5}}]}, awe: {effects: [{set: {attack: 10 * value + 4}}]}}}",
		"A.marks=[zeal, awe]")
	m.Offers("dodge 12345/10")
	m.With("A.traits+=" + digit("house", 9)).Offers("dodge 92345/10")
}

func TestT1_TwoOfOneNameBothCount(t *testing.T) {
	dodging(t, "A.traits=[weapon focus, weapon focus]").Offers("dodge 2/10")
	dodging(t, "A.traits=[power attack, power attack]").Refuses("two traits called power attack have a choice")
}

func TestT2_ParametersAndOtherSystems(t *testing.T) {
	m := rulestest.FromSheet(t, `
rules: conan
catalog:
  traits:
    blessed:
      with: {bonus: 1, against: [undead, demon]}
      main: bonus
      effects:
        - {if: foe.traits has against, add: {attack: bonus}}
        - {rules: rq3, add: {no such figure: no such name}}
    undead: {text: It is only asked for.}
fighters: [{name: A, hp: 9, weapon: club}, {name: B, hp: 9, weapon: club, traits: [undead]}]`)
	m.With("A.traits=blessed").Offers("dodge 1/10, parry 1/10")
	m.With("A.traits=blessed 3").Offers("dodge 3/10, parry 3/10")
	m.With("A.traits={name: blessed, against: demon}").Offers("dodge 0/10, parry 0/10")
}

func TestT3_WhatAnExpressionReads(t *testing.T) {
	m := dodging(t, "A={str: 17, ability_damage: {str: 2}, wounds: 5, class: soldier, level: 4, weapon: broadsword}",
		"B={size: large, shield: targe, marks: {shaken: 1}}", "situation.flanked=true")
	for expression, want := range map[string]int{
		"hp": 15, "full_hp": 20, "str": 15, "str_mod": 2, "base_attack": 4, "foe.shield.bonus": 3, "foe.shaken": 1,
		"shield": 0, "shield.bonus": 0, "foe.shield": 1, "weapon.ap": 3, "weapon.natural": 0,
		"foe.size == 'Large'": 1, "weapon.tags has 'slashing'": 1, "foe.traits has 'clumsy'": 1,
		"attack.flanked": 1, "attack.ranged": 0, "attack.number": 1, "attack.defense == 'dodge'": 1,
	} {
		m.With(having("A", fmt.Sprintf(`{set: {attack: "%s"}}`, expression))).Offers(fmt.Sprintf("dodge %d/9", want))
	}
	unarmed := having("A", `{set: {attack: "not weapon and weapon.name == 'unarmed' and weapon.hands == 'light'"}}`)
	m.With("A.weapon=none", unarmed).Offers("dodge 1/9")
}

func TestT3_AnItemAloneIsTrueWhileItIsWhole(t *testing.T) {
	m := rulestest.New(t, "d20-parry", "hp: 9, feats: [two weapon fighting]").With(
		"situation.flat_footed=true", having("A", "{set: {attack: 10 * dagger + off_hand}}"))
	m.Offers("normal 0/10")
	m.With("A.dagger=parrying").Offers("normal 10/10")
	m.With("A.off_hand=dagger").Offers("normal 1/10")
	m.With("A.off_hand={name: dagger, broken: true}").Offers("normal 0/10")
}

func TestT4_WhereTheFiguresOfDamageCount(t *testing.T) {
	m := dodging(t, "B.armor=3", "*.hp=99")
	m.With(having("A", "{add: {damage: 2.0, bonus_dice: 1d6}}")).Attack("dodge", "20,15, 4,4, 5", 2*(4+2)+5-3, "hit", "critical")
	m.With(having("A", "{add: {bonus_dice: 1d6 - 9}}")).Attack("dodge", "15, 4, 5", 4-3, "hit")
	m.With(having("A", "{set: {maximized: 1, threat: 15}}")).Attack("dodge", "15,15, 2", 8+2-3, "hit", "critical")
	m.With(having("B", "{add: {armor: -9}}")).Attack("dodge", "15, 4", 4, "hit")
	m.With(having("B", "{add: {damage_taken: 2}}")).Attack("dodge", "15, 1", 2, "hit")
	m.With(having("B", "{set: {miss_chance: 20}}")).Attack("dodge", "20, 20", 0)

	flaming := rulestest.New(t, "d20-parry", "hp: 99, weapon: {damage: 1d8, extra_damage: 1d6}")
	flaming.With("B.traits=damage reduction 9").Attack("normal", "15, 4, 5", 5, "hit")
}

func TestT4_FurtherAttacksAreMadeAsTheFirst(t *testing.T) {
	m := dodging(t, "A.base_attack=6", having("A", "{add: {attacks: 1}}"))
	rulestest.Equal(t, "attacks", attacksInATurn(t, m), 3)
	m.With("situation.attack_number=2").Offers("dodge 1/10")
	m.With("situation.attack_number=3").Offers("dodge 6/10")
}

func TestT4_TheSituationCountsWhatATurnsChoiceGives(t *testing.T) {
	const wary = "B.traits={name: wary, choice: {up_to: 1, each: turn}, effects: [{add: {parries: chosen}}]}"
	m := rulestest.New(t, "dsa3", "hp: 30, at: 10, pa: 9").With(wary, "B.tactics.wary=1", "options.weapon_comparison=false")
	m.With("situation.parries_used=1").Offers("weapon 10/9")
	m.With("situation.parry_used=true").Offers("none 10")

	archer := dodging(t, "A={weapon: longbow, traits: [rapid shot]}", "situation={distance: 30, attack_number: 2}")
	archer.Refuses("has no attack number 2")
	archer.With("A.tactics.rapid shot=true").Offers("dodge -2/10")
}

func TestT4_ReflexiveParryKeepsToTheOptionForRangedAttacks(t *testing.T) {
	m := brawl(t, "A.weapon=longbow", "B.traits=reflexive parry", "situation={distance: 30, flat_footed: true}")
	m.Offers("none 0/10")
	m.With("options.parry_ranged=true").Offers("parry 0/10")
}

func TestT5_TheOwnersEffectsComeBeforeTheFoes(t *testing.T) {
	m := dodging(t, having("A", "{set: {attack: 2 * value}, add: {attack: 3}}"))
	m.Offers("dodge 6/10")
	m.With("B.traits+={name: feint, effects: [{set: {foe.attack: value / 4}}]}").Offers("dodge 1/10")
}

func TestT5_InARepriseTheTwoChangeRoles(t *testing.T) {
	m := rulestest.New(t, "d20-parry", "hp: 20, weapon: {damage: 1d8}").With(
		having("B", "{if: attack.free and not attack.charging, add: {damage: 4}}"), "A.traits=damage reduction 1", "situation.charging=true")
	a := m.Attack("parry", "2,20, 15,3", 0, "parried", "reprise")
	rulestest.Equal(t, "the counter", a.Counter, 3+4-1)
}

func TestT6_TriggersRunInOrderOnceTheAttackIsResolved(t *testing.T) {
	m := dodging(t, "B.armor=9", having("A", "{when: i_hit, percent: 30%, hurt: {foe: 1d6}}", "{when: foe_falls, hurt: {me: 1}}"),
		"B.traits+={name: thorns, effects: [{when: foe_hits, hurt: {foe: 2}}]}")
	rulestest.Equal(t, "the counter", m.Attack("dodge", "15,4, 30,5", 5, "hit").Counter, 2)
	m.Attack("dodge", "15,4, 31", 0, "hit")
	m.Attack("dodge", "2", 0)
	fallen := m.With("B.hp=5").Attack("dodge", "15,4, 30,5", 5, "hit", "defender_out")
	rulestest.Equal(t, "the counter, once the defender is out", fallen.Counter, 0)
}

func TestT6_AStrikeIsOneMoreAttack(t *testing.T) {
	m := dodging(t, having("A", "{when: i_miss, strike: foe}"))
	m.Attack("dodge", "2, 15,4", 4)
	m.Attack("dodge", "2, 2", 0)
	m.With("A.weapon=longbow", "situation.distance=30").Attack("dodge", "2", 0)
}

func TestT6_OnlyAStrikeInItsOwnTurnIsTumbled(t *testing.T) {
	m := rulestest.New(t, "d20-parry", "hp: 20, tumble: 1, weapon: {damage: 1d8}")
	m.With(having("A", "{when: i_miss, strike: foe}")).Attack("tumble", "2,20, 12,1, 4", 4, "tumbled")
	back := m.With(having("B", "{when: foe_misses, strike: foe}")).Attack("normal", "2, 15,4", 0)
	rulestest.Equal(t, "the counter", back.Counter, 4)
}

func TestT7_MarksRiseToTheirMaxAndLapse(t *testing.T) {
	for until, want := range map[string][3]uint8{ // after A's turn, after B's, and after A's next
		"fight": {2, 2, 3}, "my_turn_ends": {2, 0, 2}, "my_turn": {0, 0, 0}, "turn_ends": {0, 0, 0},
	} {
		m := brawl(t, "A.traits={name: gash, marks: {cut: {max: 3, until: "+until+"}}, effects: [{when: i_attack, raise: {foe.cut: 2}}]}")
		var got [3]uint8
		for i := range got {
			f := m.Play(i+1, misses(i+1))
			got[i] = uint8(f.Fighters[1].Count(f.Marks[0]))
		}
		rulestest.Equal(t, "until "+until, got, want)
	}
}

func TestT7_ASheetsMarkReplacesTheLibrarys(t *testing.T) {
	m := dodging(t, "A.marks=shaken")
	m.Offers("dodge -2/10")
	m.With("A.traits={name: x, marks: {shaken: {effects: [{add: {attack: -7}}]}}}").Offers("dodge -7/10")
	m.With("A.traits=[{name: x, marks: {m: {until: my_turn}}}, {name: y, marks: {m: {}}}]").Refuses("differs in more than its max")
}

func TestT8_AChoiceFollowsItsTacticWithinItsRange(t *testing.T) {
	m := dodging(t, "*.base_attack=4", "A.traits=power attack", "B.traits+=combat expertise")
	m.Offers("dodge 4/10")
	m.With("A.tactics.power attack=3", "B.tactics.combat expertise=2").Offers("dodge 1/12")
	m.With("A.tactics.power attack=3").Attack("dodge", "15,4", 4+3, "hit")
	m.With("A.tactics.power attack=5").Offers("dodge 4/10")
}

func TestT9_TheFirstLegalLineIsFollowed(t *testing.T) {
	m := dodging(t, "A={base_attack: 4, traits: [power attack]}",
		"A.tactics.power attack=[{if: foe.hp <= 12, use: 1}, {if: hp < 20, use: 9}, {use: base_attack - 1}]")
	m.Offers("dodge 1/10")
	m.With("B.wounds=8").Offers("dodge 3/10")
	m.With("A.wounds=1").Offers("dodge 1/10")
}

func TestT10_WhichDuelsAreExact(t *testing.T) {
	for effect, want := range map[string]string{
		"{if: hp <= full_hp / 2, add: {attack: 4}}": "exact",
		"{when: i_hit, hurt: {foe: 1d4}}":           "exact",
		"{when: i_hit, heal: 2}":                    "exact",
	} {
		o, err := analysis.Duel(t.Context(), brawl(t, "*.hp=12", having("A", effect)).Checked(), analysis.DuelOptions{})
		if err != nil {
			t.Fatal(err)
		}
		if string(o.Method) != want || o.Sides[0].Win < 0.52 {
			t.Errorf("%s: A wins %v, %s; want an edge, %s", effect, o.Sides[0].Win, o.Method, want)
		}
	}
}

func TestT10_CountlessOutcomesAreRefusedOrSimulatedAtOnce(t *testing.T) {
	triggers := slices.Repeat([]string{"{when: i_hit, percent: 5, hurt: {foe: 1d6}}"}, trait.MaxEffects)
	m := brawl(t, having("A", triggers...))
	m.Refuses("too many outcomes")
	o, err := analysis.Duel(t.Context(), m.Checked(), analysis.DuelOptions{FightOptions: analysis.FightOptions{Trials: 200, Seed: new(uint64(1))}})
	if err != nil || o.Method != report.Simulated || o.Sides[0].Win < 0.7 {
		t.Errorf("got %+v, %v; want A to be the favorite in a simulation", o, err)
	}
}

func TestT10_Limits(t *testing.T) {
	many := func(n int, format string) string {
		var all []string
		for i := range n {
			all = append(all, strings.ReplaceAll(format, "#", fmt.Sprint(i)))
		}
		return strings.Join(all, ", ")
	}
	for traits, want := range map[string]string{
		many(65, "{name: t#, text: x}"):                                               "limit of 64 traits",
		many(16, "{name: t#, choice: {up_to: 1, each: turn}}"):                        "limit of 15 traits with a choice",
		many(33, "{name: t#, marks: {m#: {}}, effects: [{when: i_hit, raise: m#}]}"):  "limit of 32 marks",
		"{name: t, effects: [" + many(33, "{add: {attack: #}}") + "]}":                "limit of 32 effects",
		"{name: t, effects: [{add: {attack: " + strings.Repeat("1 + ", 125) + "1}}]}": "limit of 500 characters",
		"{name: t, marks: {m: {max: 101}}}":                                           "give 0 to 100",
		"{name: t, choice: {up_to: 41, each: turn}}":                                  "give 0 to 40",
	} {
		brawl(t, "A.traits=["+traits+"]").Refuses(want)
	}
}

func TestAMistakeInATraitHasItsColumnAndItsFix(t *testing.T) {
	const head = "rules: conan\nfighters:\n- {name: B, hp: 9}\n- hp: 9\n  "
	for line, want := range map[string]string{ // ^ stands before the mistake
		"traits: [^power atack]":                                                   `did you mean "power attack"`,
		"traits: [^power attack 3]":                                                "tactics: {power attack: 1}",
		"traits: [^prone]":                                                         "marks: {prone: 1}",
		"traits: [^damage reduction 10/magic]":                                     "{name: damage reduction, amount: 5, unless:",
		"traits: [{name: ^concealmnt, percent: 9}]":                                `did you mean "concealment"`,
		"traits: [{name: t, ^effect: []}]":                                         `did you mean "effects"`,
		"traits: [{name: t, ^add: {attack: 1}}]":                                   "put it under effects",
		"traits: [{name: t, effects: [{add: {^atack: 1}}]}]":                       `did you mean "attack"`,
		"traits: [{name: t, effects: [{add: {attack: 1 + ^strr}}]}]":               `did you mean "str"`,
		"traits: [{name: t, effects: [{add: {attack: ^min(1, 2)}}]}]":              "put quotes around",
		"traits: [{name: t, effects: [{add: {attack: 1000 ^* 9999}}]}]":            "past the limit",
		"traits: [{name: t, effects: [{if: ^attack.hit, add: {damage: 1}}]}]":      "only in the triggers",
		"traits: [{name: t, effects: [{if: size == ^'larg', add: {damage: 1}}]}]":  `did you mean "large"`,
		"traits: [{name: t, effects: [{^when: [i_hit, i_miss], hurt: {foe: 1}}]}]": "takes one word",
		"traits: [{name: t, effects: [{when: i_hit, heal: 1, ^raise: }]}]":         "raise has no value",
		"marks: {^pron: 1}":                                                        `did you mean "prone"`,
		"tactics: {^defence now: 1}":                                               "unknown key",
	} {
		place := fmt.Sprintf("line 5, column %d: ", strings.Index(line, "^")+3)
		_, err := rulestest.Load(head + strings.Replace(line, "^", "", 1))
		if err == nil || !strings.Contains(err.Error(), place) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s:\ngot %v\nwant %s...%s", line, err, place, want)
		}
	}
}

func TestWhatCanHaveNoEffectGetsANote(t *testing.T) {
	for set, want := range map[string]string{
		having("A", "{if: weapon.name == 'brodsword', add: {attack: 1}}"): `did you mean "broadsword"`,
		having("A", "{if: traits has 'clave', add: {attack: 1}}"):         `did you mean "cleave"`,
		"A.traits={name: weapon focus, for: brodsword}":                   `did you mean "broadsword"`,
		"A.tactics.power attack=2":                                        "lacks the trait",
		"A={traits: [power attack], tactics: {power attack: 9}}":          "from 0 to 0",
	} {
		odds, err := analysis.Odds(t.Context(), brawl(t, set).Checked(), analysis.OddsOptions{})
		if err != nil {
			t.Fatal(err)
		}
		if !slices.ContainsFunc(odds.Notes, func(note string) bool { return strings.Contains(note, want) }) {
			t.Errorf("%s: the notes are %q; want %s", set, odds.Notes, want)
		}
	}
}

func TestAPrintedDefinitionCanBePasted(t *testing.T) {
	keys := map[string]string{"dsa3": "at: 9, pa: 9"}
	for _, s := range rules.DescribeAll().Systems {
		for _, listed := range slices.Concat(s.Library, s.Conditions) {
			text := listed.Definition
			if strings.HasPrefix(text, "-") {
				text = "house_rules:\n" + text
			}
			c, err := rulestest.Load(fmt.Sprintf("rules: %s\nfighters: [{hp: 9, %s}, {hp: 9, %[2]s}]\n%s", s.Name, keys[s.Name], text))
			if err != nil {
				t.Errorf("%s's %s: %v", s.Name, listed.Name, err)
				continue
			}
			if _, err := c.ForFight(); err != nil {
				t.Errorf("%s's %s: %v", s.Name, listed.Name, err)
			}
		}
	}
}

func TestC11_UncannyDodgeGivesBackDodgeAlone(t *testing.T) {
	m := rulestest.New(t, "conan", "hp: 30, weapon: broadsword").With("B.traits=uncanny dodge")
	m.Offers("dodge 0/10, parry 0/10")
	m.With("situation.flat_footed=true").Offers("dodge 0/10")
	m.With("situation.flat_footed=true", "B.traits=[reflexive parry, uncanny dodge]").Offers("dodge 0/10, parry 0/10")
}

func TestP1_ALogCitesItsOwnSystem(t *testing.T) {
	m := rulestest.New(t, "d20-parry", "hp: 30, str: 14, size: large, weapon: longsword")
	for _, entry := range m.Attack("normal", "20,20,3,3,1,1", 12, "hit", "critical").Log {
		if strings.HasPrefix(entry.Rule, "C") {
			t.Errorf("%s: %s", entry.Rule, entry.Text)
		}
	}
	m.With("situation.distance=50").Refuses("(P1)")
}
