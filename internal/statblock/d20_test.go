package statblock_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/riposte/internal/statblock"
)

func TestRoutines(t *testing.T) {
	const flails = "+9 1d8+2, +4 1d8+2"
	melee := func(attacks string) string { return warden("Melee " + attacks) }
	checkReadings(t, []reading{
		{
			name: "two routines", attacks: "+9 1d8+2, +4 1d6+1", spare: "+9 1d4+2",
			text: melee("flail +9 (1d8+2) and horn +4 (1d6+1); or hook +9 (1d4+2) and horn +9 (1d6+2)"),
		},
		{name: "a comma after or", text: melee("flail +9/+4 (1d8+2) or flail +7/+2 (1d8+2), hook +7 (1d4)"), attacks: flails},
		{name: "a semicolon joins", text: melee("horn +9 (1d8+2); 2 hooves +4 (1d4+1)"), attacks: "+9 1d8+2, +4 1d4+1, +4 1d4+1"},
		{name: "a lost and", text: melee("horn +9 (1d8+2)\n2 hooves +4 (1d4+1)"), attacks: "+9 1d8+2, +4 1d4+1, +4 1d4+1", note: "in the same turn"},
		{name: "a lost or", text: melee("flail +9/+4 (1d8+2); hook +8/+3 (1d4)"), attacks: flails, note: "in place of flail"},
		{name: "a bonus in the brackets", text: melee("horn (+9, 1d8+2) & tail (+4 to hit, 1d4)"), attacks: "+9 1d8+2, +4 1d4"},
		{name: "a pair with its bonuses", text: melee("2 hooks +7/+5 (1d4+2)"), attacks: "+7 1d4+2, +5 1d4+2"},
		{name: "a pair with two blows each", text: melee("2 hooks +7/+2 (1d4)"), attacks: "+7 1d4, +2 1d4, +7 1d4, +2 1d4"},
		{name: "a count behind", text: melee("hook x2 +7 (1d4) and tail (2) +2 (1d6)"), attacks: "+7 1d4, +7 1d4, +2 1d6, +2 1d6"},
		{name: "a count in the brackets", text: warden("Full Atk +9 melee (1d4+2, three tails)"), attacks: "+9 1d4+2, +9 1d4+2, +9 1d4+2"},
		{name: "a number in a name", text: melee("nine lives stealer +9/+4 (1d8+2)"), attacks: flails},
		{name: "one blow stays one", text: melee("longsword +9 (1d8+2)"), attacks: "+9 1d8+2", note: "One attack is printed"},
		{name: "a comma in a name", text: melee("Sword, Short +9/+4 (1d8+2)"), attacks: flails, keys: map[string]string{"weapon.name": "short sword"}},
		{name: "an enhancement behind", text: melee("flail +1 +9/+4 (1d8+2)"), attacks: flails, keys: map[string]string{"weapon.enhancement": "1"}},
		{name: "a comma before the damage", text: melee("flail+9/+4 melee, (1d8+2)"), attacks: flails},
		{
			name: "a bow's rating", text: warden("Ranged longbow (+2 Str bonus) +9/+4 (1d8+2/x3)"),
			attacks: flails, keys: map[string]string{"weapon.strength_rating": "2", "damage_bonus": ""},
		},
		{name: "a drain is no damage", text: melee("kiss +9 (1d4 Cha) and tail +4 (1d6+1)"), attacks: "+4 1d6+1", leftOut: "cha damage"},
		{name: "the first that hurts", text: melee("net +8 ranged touch or flail +9/+4 (1d8+2)"), attacks: flails, leftOut: "net"},
		{name: "touches", text: melee("3 chilling touches +8 (1d6)"), keys: map[string]string{"attacks.2.touch": "true"}},
		{
			name: "a full attack under the wrong label", attacks: "+9 1d8+2, +4 1d4",
			text: warden("Attack: horn +9 melee (1d8+2)\nAttack: horn +9 melee (1d8+2) and tail +4 melee (1d4)"),
		},
		{
			name: "no label", attacks: "+6 1d8+2", defenses: "15/11/14",
			text: "Ysolde, Female Elf Ranger3 CR 3; Size: S Type HUMANOID; hp 21; Dex 10; AC 15 (flatfooted 14, touch 11), " +
				"*Pick (Heavy) +6 0'/P (1d8+2 20/x4 Primary M ) or ; SA: ; Str 14",
			keys: map[string]string{"weapon.critical": "20/x4", "weapon.name": "heavy pick", "size": "small"},
		},
	})
}

func TestDetailsOfAnAttack(t *testing.T) {
	for details, want := range map[string]string{ // the critical, the extra damage, and what is left out
		"(1d8+2 and 2d4 acid)":                        "; 2d4; ",
		"(1d8+2 plus 1d4 fire, 1d6 cold, and 2 acid)": "; 1d4+1d6+2; ",
		"(1d8+2 plus daze and 1d6 sonic)":             "; 1d6; daze",
		"(1d8+2 plus 1d6 fire or 1d6 cold)":           "; 1d6; ",
		"(1d8+2+1 fire/19-20)":                        "19-20/x2; 1; ",
		"(1d8+2) +2d6 Flame\n*Rage figured in":        "; 2d6; ",
		"(1d8+2) plus 1d4 cold and rot":               "; 1d4; rot",
		"(1d8+2)/x4":                                  "20/x4; ; ",
		"(1d8+2) 18-20/x3":                            "18-20/x3; ; ",
		"(1d8+2/\uf0d74)":                             "20/x4; ; ",
		"(1d8+2, crit 19-20)":                         "19-20/x2; ; ",
		"(1d8+2 plus 1d3 Wisdom drain)":               "; ; wisdom drain",
		"(1d8+2 plus 2d6 holy)":                       "; ; 2d6 holy",
	} {
		result := read(t, warden("Melee pick +9/+4 "+details), "")
		p := players(result)[0]
		leftOut := strings.Join(result.Fighters[0].LeftOut, ", ")
		got := strings.Join([]string{p.value("weapon.critical"), p.value("weapon.extra_damage"), leftOut}, "; ")
		if got != want || p.value("weapon.damage") != "1d8" || p.value("damage_bonus") != "" {
			t.Errorf("%s: got %q, want %q, in:\n%s", details, got, want, result.Sheet)
		}
	}
}

const sideBySide = `Mire Newt
	Mire Newt, Young	Mire Newt, Old	Mire Newt Egg
	Small Animal	Large Animal	Tiny Animal
Hit Dice:	1d8+1 (5 hp)	5d8+15 (37 hp)	1d8 (4 hp)
Armor Class:	13 (+1 size, +2 Dex), touch 13, flat-footed 11	14 (-1 size, +5 natural), touch 9, flat-footed 14	7
Base Attack/Grapple:	+0/-4	+3/+11	+0/-
Full Attack:	Bite +1 melee (1d4)	Bite +6 melee (1d8+4) and tail +1 melee (1d6+2)	-
Abilities:	Str 10, Dex 15	Str 18, Dex 10	Str -, Dex -
Environment:	Marshes
`

// linedUp replaces a table's tabs by as many spaces as line its columns up.
func linedUp(table string) string {
	var lines []string
	for line := range strings.Lines(table) {
		padded := ""
		for cell := range strings.SplitSeq(strings.TrimSuffix(line, "\n"), "\t") {
			padded += fmt.Sprintf("%-60s", cell)
		}
		lines = append(lines, padded)
	}
	return strings.Join(lines, "\n")
}

func TestCreaturesSideBySide(t *testing.T) {
	heading, rows, _ := strings.Cut(sideBySide, "\n")
	markdown := "| " + strings.NewReplacer("\t", " | ", "\n", " |\n| ").Replace(strings.TrimSpace("." + rows)[1:]) + " |"
	want := []string{
		"Mire Newt, Young 5 " + rolled("+1 1d4") + " 13/13/11",
		"Mire Newt, Old 37 " + rolled("+6 1d8+4, +1 1d6+2") + " 14/9/14",
	}
	for name, text := range map[string]string{
		"tabs":           sideBySide,
		"no heading":     rows,
		"no colons":      strings.ReplaceAll(sideBySide, ":", ""),
		"spaces":         linedUp(sideBySide),
		"Markdown":       "## " + heading + "\n\n" + strings.Replace(markdown, "\n", "\n|---|---|---|---|\n", 1),
		"a wrapped cell": strings.Replace(sideBySide, "and tail", "and\ntail", 1),
		"prose below":    sideBySide + "\nAn old newt has AC 20 and 50 hp when it is in its own pond.",
	} {
		t.Run(name, func(t *testing.T) {
			result := read(t, text, "")
			var got []string
			for _, p := range players(result) {
				got = append(got, strings.Join([]string{p.value("name"), p.value("hp"), p.attacks(t), p.defenses(t)}, " "))
			}
			if !slices.Equal(got, want) || !strings.Contains(result.Sheet, "Passed over Mire Newt Egg") {
				t.Errorf("got %q, want %q and a note on the egg, in:\n%s", got, want, result.Sheet)
			}
		})
	}
}

func TestFiguresThatAreNotTheCreatures(t *testing.T) {
	const flail = "Melee flail +9/+4 (1d8+2)"
	for name, text := range map[string]string{
		"a gullet":                warden(flail + "\nSpecial Attacks swallow whole (2d6 acid damage, AC 13, 9 hp)"),
		"a web":                   warden(flail + "\nSpecial Attacks web (+4 ranged, DC 12, hp 3)"),
		"experience":              strings.Replace(warden(flail), "\n", "\n\nCR 14\n\nXP 38,400\n\n", 1),
		"prose":                   warden(flail) + "\n\nThe warden shown here had these scores as a youth: Str 11, Dex 10, Con 9.",
		"an ability":              warden(flail) + "\nCocoon (Ex): A cocoon has AC 12 and 20 hit points.",
		"a wrapped ability":       warden(flail) + "\nCocoon (Ex) A foe who is wrapped can tear free by dealing\nhp 20 to the silk.",
		"tactics":                 warden(flail + "\nTactics\nBase Statistics Out of rage he has\nAC 18; hp 30; Str 11, Dex 13\nStatistics"),
		"a line under the rating": strings.Replace(warden(flail), "\n", "\nCR 4\nXP 1,200\nHuman warrior 7\n", 1),
		"a late Init":             warden(flail) + "\nInit +1",
	} {
		result := read(t, text, "")
		p := players(result)[0]
		got := fmt.Sprint(len(result.Fighters), p.value("name"), p.value("hp"), p.value("str"), p.defenses(t))
		if want := "1Fen Warden411516/11/15"; got != want {
			t.Errorf("%s: got %s, want %s, in:\n%s", name, got, want, result.Sheet)
		}
	}
}

func TestAColumnsNameGoesBeforeTheHeading(t *testing.T) {
	const table = "Newt\n\tMoor Newt\n\tSmall Animal\nHit Dice:\t1d8 (4 hp)\nArmor Class:\t12\nAttack:\tBite +1 melee (1d4)"
	checkReadings(t, []reading{{name: "one column", text: table, keys: map[string]string{"name": "Moor Newt"}}})
}

func TestConanFirstEdition(t *testing.T) {
	const guard = "Gate Watch Medium Soldier 2 Hit Dice: 2d10+2 (13 hit points) Dodge Defence: 12 Parry Defence: 13 " +
		"DR: 4 Base Attack Bonus/Grapple: +2/+4 Full Attack: Battleaxe +4 melee or hunting bow +3 ranged " +
		"Damage: Battleaxe 1d10+2, hunting bow 1d8 Special Attacks: Sneak attack +1d8 Abilities: Str 14, Dex 12"
	checkReadings(t, []reading{{
		name: "on one line", text: guard, attacks: "+4 1d10+2", spare: "+3 1d8", defenses: "dodge 12, parry 13",
		keys: map[string]string{"name": "Gate Watch", "weapon.critical": "", "armor.dr": "4", "sneak_attack": "1d8"},
	}})
}

func TestCreaturesThatCannotFightAreRefused(t *testing.T) {
	for _, attack := range []string{"-", "Swarm (2d6 plus poison)", "Touch +4 melee (1d6 Wis)", "Tongue +4 melee touch (rust)"} {
		_, err := statblock.Read(warden("Full Attack: "+attack), "pasted", "")
		if want := "Fen Warden: no attack that rolls to hit"; !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v, want a refusal with %q", attack, err, want)
		}
	}
}

func TestOtherFilesAreCalledWhatTheyAre(t *testing.T) {
	for text, want := range map[string]string{
		`{"name": "Orc", "hp": 5, "AC": 13, "melee": "club +1 (1d6)"}`:      "this is JSON",
		"[\n  {\"name\": \"Orc\", \"hp\": 5}\n]":                            "this is JSON",
		`<?xml version="1.0"?><npc><hp>5</hp><ac>AC 13</ac></npc>`:          "this is XML",
		"<table><tr><td>AC 13</td></tr></table>":                            "this is HTML",
		"rules: dsa3\nfighters:\n  - {name: Orc, hp: 30, at: 12, pa: 9}":    "a sheet already",
		"Orc\nArmor Class 13\nHit Points 15\nAxe. +5 to hit. Hit: 9 (1d12)": "fifth edition",
		"Dear all,\nwe play on Friday.":                                     "no stat block",
	} {
		for _, system := range []string{"", "d20-parry"} {
			_, err := statblock.Read(text, "pasted", system)
			if got := strings.Replace(fmt.Sprint(err), "no d20-parry stat", "no stat", 1); !strings.Contains(got, want) {
				t.Errorf("%s: got %v, want a refusal with %q", text, err, want)
			}
		}
	}
}

func TestAnInvertedNameHasItsUsualRange(t *testing.T) {
	checkReadings(t, []reading{{
		name: "hand crossbow", text: warden("Ranged Crossbow, Hand +8 (1d4)"), noNote: "Assumed a range",
	}})
}
