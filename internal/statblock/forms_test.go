package statblock_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/riposte/internal/statblock"
)

func TestTheWeaponMarkedAsHeldIsInHand(t *testing.T) {
	const sickle = "sickle +8/+3 0'/S (1d6+2 20/x2 Carried S (Sickle (Old/Rusty)))"
	var readings []reading
	for _, mark := range []string{"Primary M (Flail (Masterwork))", "Both M", ", wielded"} {
		text := warden("Atk " + sickle + " or flail +9/+4 0'/B (1d8+2 20/x2 " + mark + ") or ;\nSQ swallow whole")
		readings = append(readings, reading{name: mark, text: text, attacks: "+9 1d8+2, +4 1d8+2", spare: "+8 1d6+2, +3 1d6+2", leftOut: "swallow whole"})
	}
	checkReadings(t, readings)
}

func TestAttacksWithNoLabel(t *testing.T) {
	const flail, flails = "flail +9/+4 melee (1d8+2, bludgeoning, 20 x2)", "+9 1d8+2, +4 1d8+2"
	checkReadings(t, []reading{
		{name: "in one line", text: "Warden; HP 41; AC 16 (+6 armor); BAB +7; " + flail + ", or sling +7/+2 ranged (1d4); AL N", attacks: flails, spare: "+7 1d4, +2 1d4"},
		{name: "after a comma", text: "Warden; HP 41; AC 16, Base Atk +7, " + flail + "; AL N", attacks: flails},
		{name: "the kind first", text: warden("hook +9/+4 (piercing, 1d8+2)"), attacks: flails, keys: map[string]string{"weapon.tags.0": "piercing"}},
		{name: "a quality before the bonus", text: warden("flail +1 (frost) +9/+4 (1d8+2)"), attacks: flails},
		{name: "on a line", text: warden(flail), attacks: flails},
		{name: "beside a labelled missile", text: warden(flail + "\nRanged sling +8/+3 (1d4)"), attacks: flails, spare: "+8 1d4, +3 1d4"},
		{name: "conan", text: "Reaver\nHit Points: 33\nDodge Defence: 14\nclub +8 (1d8+4)", attacks: "+8 1d8+4"},
		{name: "an ability is none", text: warden("Ranged sling +8/+3 (1d4)\nSpecial Attacks rake +9 (1d4+1)"), attacks: "+8 1d4, +3 1d4"},
	})
}

func TestOnlyAbilitiesAreLeftOut(t *testing.T) {
	var readings []reading
	for _, lines := range []string{
		"Melee hook +9/+4 (1d8+2, slashing or piercing, plus snag)",
		"Melee hook +9/+4 (1d8+2 slashing and piercing plus snag)",
		"Melee hook +9/+4 (1d8+2, masterwork, two-handed, fire plus snag)",
		"Melee hook +9/+4 (1d8+2)\nFeats and Skills: Climb +4, Snag, and",
		"Melee hook +9/+4 (1d8+2)\nSkills & Feats: Climb +4; Snag",
		"Attack: hook +9 melee\nFull Attack: hook +9/+4 melee (1d8+2 plus snag)",
	} {
		readings = append(readings, reading{name: lines, text: warden(lines), leftOut: "snag"})
	}
	checkReadings(t, append(readings, []reading{
		{name: "kinds are tags", text: warden("Melee hook +9/+4 (1d8+2, slashing or piercing)"), keys: map[string]string{"weapon.tags.0": "piercing", "weapon.tags.1": "slashing"}},
		{name: "two source marks", text: warden("Melee hook +9/+4 (1d8+2)\nFeats SnagB, M"), leftOut: "snag"},
		{name: "a lost comma", text: warden("Melee hook +9/+4 (1d8+2)\nSQ spell resistance 12 damage reduction 5/silver"), traits: "spell resistance, damage reduction"},
	}...))
}

func TestFeatsWithSourceMarks(t *testing.T) {
	var readings []reading
	for _, mark := range []string{"[M]", " [APG]", "B", " B", "UC", " UM", "ᴮ", "^B", " (B)", "*", "[B][M]"} {
		text := warden("Melee flail +9/+4 (1d8+2)\nFeats Weapon Focus" + strings.TrimSpace(mark) + " (flail), Cleave" + mark)
		readings = append(readings, reading{
			name: mark, text: text, traits: "weapon focus, cleave", keys: map[string]string{"traits.0": "weapon focus (flail)", "left_out": ""},
		})
	}
	checkReadings(t, readings)
}

func TestAPowerfulChargeBelowTheFirstAttackStaysWithItsWeapon(t *testing.T) {
	const charge = "\nSpecial Attacks powerful charge (2d4+2)"
	checkReadings(t, []reading{
		{
			name: "in the routine", text: warden("Melee pike +9 (2d8+3) and horn +4 (1d4+1)" + charge), traits: "powerful charge",
			keys: map[string]string{"attacks.1.traits.0": "powerful charge 1d4+1", "attacks.0.traits": "", "traits": ""},
		},
		{
			name: "a spare", text: warden("Melee pike +9/+4 (2d8+3) or horn +9/+4 (1d4+1)" + charge),
			keys: map[string]string{"weapons.0.traits.0": "powerful charge 1d4+1"},
		},
	})
}

func TestReachAndRange(t *testing.T) {
	key := func(path, value string) map[string]string { return map[string]string{path: value} }
	checkReadings(t, []reading{
		{name: "no reach", text: warden("Melee bite +9 (1d3)\nSpace 2-1/2 ft.; Reach 0 ft."), keys: key("reach", "0")},
		{name: "no reach in a table", text: warden("Melee bite +9 (1d3)\nSpace/Reach: 1 ft./0 ft."), keys: key("reach", "0")},
		{name: "a common missile", text: warden("Ranged dart +8/+3 (1d4+2)"), keys: key("weapon.range", "20"), noNote: "range"},
		{name: "a printed range", text: warden("Ranged rock +8/+3 (2d6+2, range 120 ft.)"), keys: key("weapon.range", "120"), noNote: "range"},
		{name: "a range before the kind", text: warden("Atk chakram +8/+3 ranged 40'/S (1d6+2)"), keys: key("weapon.range", "40")},
	})
}

func TestChangedDamageShowsWhatIsPrinted(t *testing.T) {
	checkReadings(t, []reading{{
		name: "two hands explain the bonus", text: warden("Melee great maul +9/+4 (1d10+3)\nRanged javelin +8/+3 (1d6+2)"),
		keys: map[string]string{"weapon.hands": "two", "damage_bonus": "", "weapons.0.damage": "1d6"},
	}})
	sheet := read(t, warden("Melee flail +9/+4 (1d8+5)\nRanged javelin +8/+3 (1d6+2)"), "").Sheet
	for _, want := range []string{"damage: 1d6-3 # printed as 1d6+2; the rules add +5", "kind: sling # as for any missile that adds Str"} {
		if !strings.Contains(sheet, want) {
			t.Errorf("no line says %q in:\n%s", want, sheet)
		}
	}
}

// moth returns a spreadsheet with more columns.
func moth(titles, cells string) string {
	return "Name;AC;HP;Melee;" + titles + "\nMoth;14;9;bite +3 (1d4);" + cells
}

func TestSpeedsInASpreadsheet(t *testing.T) {
	var readings []reading
	for cell, want := range map[string]string{
		"fly 50 ft. (good)": "10", "20 ft., swim 40 ft.": "4", "Walk 20'": "4", "burrow 10": "2",
		"8 squares": "8", "20 cells": "20", "8": "8", "10": "10", "30": "6", "30.0": "6",
	} {
		readings = append(readings, reading{name: cell, text: moth("Speed", cell), keys: map[string]string{"speed": want}})
	}
	checkReadings(t, append(readings, reading{
		name: "a column has one unit", text: moth("Speed", "10\nHare;12;2;bite +0 (1d2);50"),
		keys: map[string]string{"speed": "2"}, note: "Speed was taken as feet",
	}))
}

func TestColumnsThatDescribeACreature(t *testing.T) {
	checkReadings(t, []reading{
		{name: "type", text: moth("Type", "Construct"), traits: "no vitals, immunity"},
		{name: "subtype", text: moth("Type;Subtype", "outsider;evil, incorporeal"), leftOut: "incorporeal", keys: map[string]string{"attacks.0.tags.1": "evil"}},
		{name: "size and type", text: moth("Size/Type", "Tiny Plant"), traits: "no vitals, immunity", keys: map[string]string{"size": "tiny"}, defenses: "14/12/14"},
		{name: "a size's letter", text: moth("Size", "L"), keys: map[string]string{"size": "large"}},
		{name: "hit dice with a point", text: moth("HD;SR", "3.0;12.0"), keys: map[string]string{"level": "3", "traits.0": "spell resistance 12"}},
		{name: "no type", text: moth("Type", "boss"), note: "Not used: Type: boss"},
		{name: "reach", text: moth("Reach", "10 ft."), keys: map[string]string{"reach": "10"}},
		{name: "space and reach", text: moth("Space/Reach", "1 ft./0 ft."), keys: map[string]string{"reach": "0"}},
		{name: "defenses", text: moth("DR;Fast healing;Immune", "5/silver;2;fire, cold"), traits: "fast healing, damage reduction, immunity", keys: map[string]string{"traits.2.to.0": "cold", "traits.2.to.1": "fire"}},
	})
}

func TestABadRowIsNamedAndPassedOver(t *testing.T) {
	const header, sound = "name,hp,at,pa,weapon,shield\n", "Elf,25,13,12,sword,\n"
	for row, want := range map[string]string{
		"Orc,lots,12,9,sword,":              `Passed over Orc, on line 3: hp: "lots" is not a number`,
		"Orc,30,12,9,sword,,more":           `Passed over Orc, on line 3: "more" is in no column`,
		"Orc,30,12,9,quarterstaff,ordinary": "Passed over Orc, on line 3: shield",
	} {
		result := read(t, header+sound+row+"\n"+sound, "")
		if notes := result.Fighters[0].Notes; len(result.Fighters) != 2 || !strings.Contains(strings.Join(notes, "\n"), want) {
			t.Errorf("got %d fighters and the notes %q, want 2 and %q", len(result.Fighters), notes, want)
		}
	}
	const many = 150
	notes := read(t, header+strings.Repeat(sound+"Orc,lots,12,9,sword,\n", many), "").Fighters[0].Notes
	if named := slices.DeleteFunc(notes, func(n string) bool { return !strings.HasPrefix(n, "Passed over") }); len(named) != many {
		t.Errorf("%d rows are named, want %d", len(named), many)
	}
	_, err := statblock.Read(header+sound+strings.Repeat("Orc,lots,12,9,sword,\n", 2), "pasted", "")
	if !strings.Contains(fmt.Sprint(err), "pasted:4") {
		t.Errorf("got %v, want a refusal where most rows are bad", err)
	}
}

func TestGermanFiguresWithNoPartInAFight(t *testing.T) {
	checkReadings(t, []reading{{name: "in words", text: poacher("LE 30 TP 1W+2 Stufe 4 Magieresistenz 2 AE 20"), noNote: "Not used"}})
}
