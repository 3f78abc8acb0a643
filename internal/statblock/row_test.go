package statblock_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/riposte/internal/statblock"
)

var rowsWithTotals = []reading{
	{
		name: "d20", text: "Name,HP,AC,BAB,Str,Dex,Attack,Damage,Weapon\nOdo,40,19,4,17,14,+9,1d10+5,pick",
		attacks: "+9 1d10+5", defenses: "19/12/17", keys: map[string]string{"weapon.damage": "1d10"},
		note: "Taken as totals, with every modifier in them: AC, Attack and Damage.", noNote: "is printed at",
	},
	{
		name: "d20 with items", text: "Name,HP,Armor Class,Touch,Flat-footed,Dex,To hit,Weapon,Armor,Shield\nOdo,40,21,13,19,14,+11/+6,longsword,chainmail,heavy shield",
		attacks: "+11 1d8, +6 1d8", defenses: "21/13/19", note: "No base attack is printed",
	},
	{
		name: "d20 among others", text: "Name,HP,AC,Str,Attack,Dmg,Weapon,Count,Target,Stance\nOdo,40,12,16,+5,1d8,spear,2,Una,defensive\nUna,9,10,10,+0,1d4,dagger,,,",
		keys: map[string]string{"attack_bonus": "2", "damage_bonus": "-4", "tactics.target": "Una"},
	},
	{name: "d20 with other attacks", text: "Name,HP,AC,BAB,Attack,Weapon\nOdo,40,12,3,+4/+4,dagger", attacks: "+4 1d4, +4 1d4"},
	{name: "d20 with the first attack", text: "Name,HP,AC,BAB,Attack,Weapon\nOdo,40,12,6,+7,dagger", note: "dagger is printed at +7, but the base attack makes that +7/+2 in"},
	{
		name: "d20 keys", text: "Name,HP,armor ac,base_attack,attack_bonus,Str,weapon damage\nOdo,40,5,4,1,16,1d8",
		attacks: "+8 1d8+3", defenses: "15/10/15", noNote: "aken as",
	},
	{name: "d20 dice beside a bonus", text: "Name,HP,AC,Str,Damage,Damage Bonus\nOdo,40,12,14,1d8,1", attacks: "+2 1d8+3", note: "the weapon's dice alone"},
	{name: "d20 with marks of footnotes", text: "Name,HP,AC,Str,Attack,Special,Weapon\nOdo,40,12,14,*,†,longsword", attacks: "+2 1d8+2"},
	{name: "d20 with abilities like a heading", text: "Name,HP,AC,Special,SQ\nOdo,40,12,Pounce,\"Scent, Evasion\"", traits: "pounce, evasion"},
	{name: "d20 bonus", text: "Name,HP,AC,Str,Attack Bonus,Weapon\nOdo,40,12,14,3,longsword", attacks: "+5 1d8+2", note: "Attack Bonus was taken as an extra"},
	{
		name: "conan", text: "Name,Class,Level,HP,Str,Dex,DV (Dodge),Parry Defence,Attack,Damage,AP,Weapon,Shield\nIlsa,soldier,6,44,16,12,15,22,+10/+5,1d10+5,7,broadsword,targe",
		attacks: "+10 1d10+5, +5 1d10+5", defenses: "dodge 15, parry 22", keys: map[string]string{"weapon.ap": "4"}, noNote: "is printed at",
	},
	{
		name: "conan with finesse", text: "Name,Class,Level,HP,Dex,Dodge/Parry,Attack,Weapon\nIlsa,thief,4,20,18,16/12,+7,poniard",
		attacks: "+7 1d6", defenses: "dodge 16, parry 12", keys: map[string]string{"tactics.finesse": "true"},
	},
	{
		name: "conan feats", text: "Name,HP,base_dodge,Feats\nIlsa,20,2,\"Cleave; Dodge, Weapon Focus (axe, club)\"",
		defenses: "dodge 13, parry 6",
	},
	{
		name: "d20 attacks in words", text: "Name,HP,AC,AC_Touch,Str,Melee,Ranged\nOdo,40,17,12,14,\"2 claws +6 (1d4+2), bite +1 (1d6+1)\",sling +4 (1d4+2)",
		attacks: "+6 1d4+2, +6 1d4+2, +1 1d6+1", spare: "+4 1d4+2", defenses: "17/12/17",
	},
	{name: "dsa3", text: "Name;LE;AT;PA;KK;Waffe;TP\nGerit;30;12;10;16;Schwert;1W+6", attacks: "+12 1d6+6", note: "them: TP."},
	{name: "dsa3 key", text: "Name;LE;AT;PA;KK;Waffe;Waffe TP\nGerit;30;12;10;16;Schwert;1W+4", attacks: "+12 1d6+6"},
	{name: "dsa3 handicap", text: "Name;LE;AT;PA;RS;BE\nGerit;30;12;10;3;2", defenses: "weapon 9", note: "handicap of 2 off AT and PA"},
	{
		name: "rq3", text: "Name,STR,SIZ,DEX,Weapon,SR,Attack,Parry,Damage\nTarn,15,13,12,broadsword,7,70%,40%,1D8+1+1D4",
		attacks: "+70 1d8+1+1d4", keys: map[string]string{"weapon.sr": "2"}, note: `Parry was taken as the weapon's. If it is the shield's, name it "shield Parry"`,
	},
	{name: "rq3 modifier apart", text: "Name,STR,SIZ,Weapon,Attack,Damage,Damage bonus\nTarn,15,13,broadsword,70,1D8+1,+1D6", attacks: "+70 1d8+1+1d6"},
	{name: "rq3 key", text: "Name,STR,SIZ,Weapon,Attack,weapon damage\nTarn,15,13,broadsword,70,1D8+1", attacks: "+70 1d8+1+1d4"},
}

func TestColumnsOfTotals(t *testing.T) { checkReadings(t, rowsWithTotals) }

func TestUnclearTotalsAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		"Name,HP,AC\nOdo,40,1 7":               `pasted:2: Odo.AC: "1 7" is not a number`,
		"Name,HP,AC,Attack\nOdo,40,17,+1 0/+5": `pasted:2: Odo: Attack: "+1 0" is not a number`,
		"Name,HP,AC,Armor Class\nOdo,40,17,18": `"AC" and "Armor Class" are both AC`,
	} {
		if _, err := statblock.Read(text, "pasted", ""); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want a refusal with %s", err, want)
		}
	}
}
