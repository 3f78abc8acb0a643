package statblock_test

import (
	"strings"
	"testing"
)

// drover has a damage modifier of +1D4.
func drover(lines string) string { return "Drover\nSTR 15 CON 11 SIZ 12 INT 9 POW 8 DEX 13\n" + lines }

func TestWeaponsInRunningText(t *testing.T) {
	const scimitar = "+60 1d6+2+1d4"
	var readings []reading
	for _, line := range []string{
		"Scimitar 60%, 1D6+2+db (bleeding)",
		"Attacks: Brawl 40%, 1D3+dm; Scimitar 60%, 1D6+2+dm",
		"Scimitar 60% 1D6+2+1D4",
		"Scimitar 60% (1D6+2+1D4)",
		"Scimitar (1D6+2+1D4) SR 7 60%",
		"Scimitar 60%  damage 1D6+2+1D4",
		"Damage Bonus: +1D4\nScimitar 60%, damage 1D6+2",
		"Listen 45%, Scimitar 60%, Ride 30%.",
		"He has a scimitar 60%.",
		"Weapon % Damage SR Pts\nScimitar 60 1D6+2+1D4 7 10",
		"| Weapon | Skill | Damage |\n|---|---|---|\n| Scimitar | 60% | 1D6+2+db |",
	} {
		readings = append(readings, reading{name: line, text: drover(line), attacks: scimitar, defenses: "weapon 60"})
	}
	checkReadings(t, append(readings, []reading{
		{name: "two skills", text: drover("Scimitar 60%/35% 1D6+2+1D4"), attacks: scimitar, defenses: "weapon 35"},
		{name: "a parry in brackets", text: drover("Scimitar (1D6+2+1D4) 60% Parry (35%)"), attacks: scimitar, defenses: "weapon 35"},
		{name: "a shield by size", text: drover("Scimitar 60%, Large Shield 40%"), defenses: "weapon 60, shield 40", keys: map[string]string{"shield.ap": "16"}},
		{name: "no dice and no catalog", text: drover("Scimitar 60%, Sickle axe 30%"), leftOut: "sickle axe"},
		{name: "half a modifier", text: drover("Scimitar 60%\nLong Bow 50%, 1D8+1+½db"), spare: "+50 1d8+1"},
		{name: "half for a bite", text: drover("- Bite 45%, 1D8+½dm\n- Claw 30%, 1D6+dm"), attacks: "+45 1d8+1d2", spare: "+30 1d6+1d4"},
		{name: "bare points at the end", text: drover("Flail (1D8+1D4) 45% SR 7 Parry (35%) 15"), keys: map[string]string{"weapon.ap": "15"}},
		{name: "a stated modifier", text: drover("Bonus +1D6. Scimitar 60%"), attacks: "+60 1d6+2+1d6"},
		{name: "a breath does not parry", text: drover("Fire Breath 45%, 2D8\nDodge 20%"), defenses: "dodge 20"},
		{name: "a bite does not parry", text: drover("Bite 45%, 1D8+db\nDodge 20%"), attacks: "+45 1d8+1d4", defenses: "dodge 20"},
	}...))
}

func TestHitPointsAndArmorInAnyForm(t *testing.T) {
	var readings []reading
	for _, line := range []string{
		"Hit Points: 17  Armor: 3-point hide",
		"17 HP, 26 FP, ARM 3pts.",
		"HP 17  MOV 10\nArmour: 3 AP (boiled leather)",
		"Move 8\tHit Points 17\nArmor 3-pt. leather",
		"Hit Points 17\nArmor: cuirbouilli (3)",
		"Hit Points 17\nArmor: 1D6 (patched)",
		"Hit Points 17\nLocation D20 Armor/HP\nRH Leg 01-02 1/4\nForequarters 08-10 3/6\nHead 17-20 -/5",
	} {
		text := drover("Scimitar: Attack 60%, Damage 1D6+2+1D4, HP 10\n" + line)
		readings = append(readings, reading{name: line, text: text, keys: map[string]string{"hp": "17", "armor": "3"}})
	}
	checkReadings(t, readings)
}

func TestCharacteristicsInAnyForm(t *testing.T) {
	var readings []reading
	for _, lines := range []string{
		"STR CON SIZ DEX\n15 11 12 13",
		"| STR | CON | SIZ | DEX |\n|---|---|---|---|\n| 15 | 11 | 12 | 13 |",
		"Characteristic STR CON SIZ DEX\nAverage 15 11 12 13",
		"| Characteristic | Roll | Average |\n|---|---|---|\n| STR | 2D6+8 | 15 |\n| CON | 3D6 | 11 |\n| SIZ | 3D6 | 12 |\n| DEX | 3D6 | 13 |",
		"STR\tCON\tSIZ\tINT\tDEX\n3D6×1.5\t3D6\t(1D6+3) x 2\t—\t3D6+3\n15\t11\t12\t—\t13",
		"STR CON SIZ DEX\n15 11 12 13\n3D6*2 3D6 3D6 3D6",
		"STR CON SIZ DEX\n4D6 or 5D6 3D6/2D6 3D6 3D6\n15 or 18 11/7 12-13 13",
		"STR 3D6x1.5 CON 1D10x2 SIZ (1D6+3)x2 12 DEX 2D6+6 or 3D6",
		"STR CON SIZ DEX\n3D6 (fixed) 3D6 3D6 3D6\n15 11 12 13",
		"STR 15 | CON 11 | SIZ 12 | DEX 13",
		"STR 2D6+8 (15)\nCON 2D6+4 (11)\nSIZ 2D6+5 (12)\nDEX 2D6+6 (13)",
		"STR 2D6+8 CON 2D6+4 SIZ 2D6+5 DEX 2D6+6",
	} {
		keys := map[string]string{"name": "Drover", "str": "15", "con": "11", "siz": "12", "dex": "13"}
		text := strings.Join([]string{"Drover", lines, "Scimitar 60%"}, "\n")
		readings = append(readings, reading{name: lines, text: text, keys: keys})
	}
	checkReadings(t, readings)
}

func TestEachWeaponHasItsPrintedShareOfTheModifier(t *testing.T) {
	checkReadings(t, []reading{
		{name: "unmarked first", text: drover("Frost Ray 50%, 2D6\nScimitar 60%, 1D6+2+db"), attacks: "+50 2d6", spare: "+60 1d6+2+1d4"},
		{name: "unmarked spare", text: drover("Scimitar 60%, 1D6+2+db\nFrost Ray 50%, 2D6"), attacks: "+60 1d6+2+1d4", spare: "+50 2d6"},
		{name: "held by the first", text: drover("Scimitar 60% 1D6+2+1D4\nFrost Ray 50% 2D6"), attacks: "+60 1d6+2+1d4", spare: "+50 2d6"},
		{name: "held by a spare", text: drover("Bonus +1D6\nFrost Ray 50% 2D8\nScimitar 60% 1D6+2+1D6"), attacks: "+50 2d8", spare: "+60 1d6+2+1d6"},
		{name: "held by none", text: drover("Bonus +1D6\nScimitar 60% 1D6+2\nDagger 50% 1D4"), attacks: "+60 1d6+2+1d6", spare: "+50 1d4+1d6"},
		{name: "a blunt one in hand", text: drover("Club 60%, 1D8+db\nFrost Ray 50%, 2D6"), attacks: "+60 1d8+1d4", note: "frost ray has the damage modifier of +1d4"},
		{name: "a penalty", text: "Imp\nSTR 4 SIZ 4\nSting 60%, 3D6+db\nFrost Ray 50%, 2D6", note: "frost ray has the damage modifier of -1d4"},
	})
}

func TestArmorWithAlternativesIsTheFirst(t *testing.T) {
	var readings []reading
	for line, armor := range map[string]string{
		"Armor None, or 4-pt. scale":             "",
		"Armor: none (may wear 2-point leather)": "",
		"Armour: usually none; 1D4 if roused":    "",
		"No armor, or 2-point leather armor":     "",
		"Armor: 2-pt. leather, or 6-pt. chain":   "2",
		"Armor: none but its 2-point hide":       "2",
	} {
		readings = append(readings, reading{name: line, text: drover("Scimitar 60%\n" + line), keys: map[string]string{"armor": armor}})
	}
	checkReadings(t, readings)
}
