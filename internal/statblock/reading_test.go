package statblock_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/riposte/internal/statblock"
)

// A reading is a text, and what must hold of its first fighter. What is left empty is not checked.
type reading struct {
	name, text               string
	attacks, spare, defenses string
	keys                     map[string]string
	note, noNote             string
	traits, leftOut          string // all of them, with commas
}

func checkReadings(t *testing.T, readings []reading) {
	for _, c := range readings {
		t.Run(c.name, func(t *testing.T) {
			result := read(t, c.text, "")
			p, notes := players(result)[0], strings.Join(result.Fighters[0].Notes, "\n")
			expect := func(what, got, want string) {
				if got != want {
					t.Errorf("%s: got %q, want %q, in:\n%s", what, got, want, result.Sheet)
				}
			}
			if c.attacks != "" {
				expect("attacks", p.attacks(t), rolled(c.attacks))
			}
			if c.spare != "" {
				expect("spare", p.withSpare(0).attacks(t), rolled(c.spare))
			}
			if c.defenses != "" {
				expect("defenses", p.defenses(t), c.defenses)
			}
			for path, want := range c.keys {
				expect(path, p.value(path), want)
			}
			if c.traits != "" {
				expect("traits", strings.Join(result.Fighters[0].Traits, ", "), c.traits)
			}
			if c.leftOut != "" {
				expect("left out", strings.Join(result.Fighters[0].LeftOut, ", "), c.leftOut)
			}
			if !strings.Contains(notes, c.note) {
				t.Errorf("no note says %q in:\n%s", c.note, notes)
			}
			if c.noNote != "" && strings.Contains(notes, c.noNote) {
				t.Errorf("a note says %q in:\n%s", c.noNote, notes)
			}
		})
	}
}

// warden returns a d20 block with its attacks on line 4.
func warden(attacks string) string {
	return "Fen Warden\nAC 16, touch 11, flat-footed 15\nhp 41\n" + attacks + "\nBase Atk +7\nAbilities Str 15, Dex 13"
}

func armored(ac string) string {
	return "Fen Warden\nhp 41\nAC: " + ac + "\nMelee warhammer +5 (1d8+2) or shortbow +3 ranged (1d6)\nStr 15, Dex 10"
}

func reaver(parry, attacks string) string {
	return "Reed Reaver\nHit Points: 33\nDodge Defence: 14\n" + parry + "\nMelee: " + attacks + "\nBase Atk +4\nStr 18, Dex 12"
}

func poacher(figures string) string { return "Wilderer\nMU 11 AT 12 PA 9 RS 1\n" + figures }

func TestSpacedDiceAreRead(t *testing.T) {
	checkReadings(t, []reading{
		{name: "all spaced", text: poacher("LE 1 W 6+20 TP 2 W 20 + 4"), attacks: "+12 2d20+4", keys: map[string]string{"hp": "23"}},
		{name: "sides apart", text: poacher("LE 2 W TP 1W 6+4"), attacks: "+12 1d6+4", keys: map[string]string{"hp": "7"}},
		{name: "count apart", text: warden("Melee flail +9/+4 (2 d6+2)"), attacks: "+9 2d6+2, +4 2d6+2"},
		{name: "d20", text: warden("Melee flail +9/+4 (1 d 10 + 2)"), attacks: "+9 1d10+2, +4 1d10+2", keys: map[string]string{"weapon.damage": "1d10"}},
		{name: "a raised digit", text: warden("Melee flail +9¹/+4 (1d8+2²)"), attacks: "+9 1d8+2, +4 1d8+2"},
		{name: "a threat range is no split", text: warden("Melee flail +9/+4 (1d8+2 18-20/x2)"), keys: map[string]string{"weapon.critical": "18-20/x2"}},
		{name: "damage after a bonus is no split", text: warden("Melee flail +9/+4 1d8+2"), attacks: "+9 1d8+2, +4 1d8+2"},
	})
}

func TestSplitFiguresAreRefused(t *testing.T) {
	const flail, hunter = "Melee flail +9/+4 (1d8+2)", "Hunter\nSTR 12 SIZ 11\n"
	for _, c := range []struct {
		text       string
		line       int
		value, fix string
	}{
		{poacher("LE 1.500 TP 1W"), 3, "LE 1.500", "LE 1500"},
		{poacher("LE 1,500 TP 1W"), 3, "LE 1,500", "LE 1500"},
		{poacher("LE 30 TP 1W+1 2"), 3, "TP 1W+1 2", "TP 1W+12"},
		{poacher("LE 30 TP 1W2 0"), 3, "TP 1W2 0", "TP 1W20"},
		{warden("Melee flail +1 1/+6 (1d8+2)"), 4, "flail +1 1/+6", "flail +11/+6"},
		{warden("Melee flail +9/+4 (1d1 2+2)"), 4, "1d1 2+2", "1d12+2"},
		{warden("Melee flail +9/+4 (1d8+1 1)"), 4, "1d8+1 1", "1d8+11"},
		{warden("Melee flail +9/+4\nDamage: 1 2d6"), 5, "1 2d6", "12d6"},
		{strings.Replace(warden(flail), "AC 16", "AC 1 6", 1), 2, "AC 1 6", "AC 16"},
		{strings.Replace(warden(flail), "hp 41", "hp 4 1", 1), 3, "hp 4 1", "hp 41"},
		{strings.Replace(warden(flail), "Str 15", "Str 1 5", 1), 6, "Str 1 5", "Str 15"},
		{armored("21 (+1 1 natural)"), 3, "+1 1", "+11"},
		{reaver("Parry Defence: 1 8", "club +8 (1d8+4)"), 4, "Defence: 1 8", "Defence: 18"},
		{hunter + "Spear: Attack 4 5%, Damage 1D8+1", 3, "Attack 4 5%", "Attack 45%"},
		{hunter + "Weapon Attack Damage\nSpear 45% 1D1 0+1", 4, "1D1 0+1", "1D10+1"},
	} {
		_, err := statblock.Read(c.text, "pasted", "")
		for _, want := range []string{fmt.Sprintf("pasted:%d:", c.line), fmt.Sprintf("%q can", c.value), fmt.Sprintf("write %q", c.fix)} {
			if !strings.Contains(fmt.Sprint(err), want) {
				t.Errorf("got %v, want a refusal with %s", err, want)
			}
		}
	}
}

func TestAttacksOnSeveralLines(t *testing.T) {
	const flail, sickle = "flail +9/+4 (1d8+2)", "sickle +8/+3 (1d6+1)"
	const flails, sickles = "+9 1d8+2, +4 1d8+2", "+8 1d6+1, +3 1d6+1"
	checkReadings(t, []reading{
		{name: "or", text: warden("Melee " + flail + " or\nMelee " + sickle), attacks: flails, spare: sickles},
		{name: "no word", text: warden("Melee " + flail + "\nMelee " + sickle), attacks: flails, spare: sickles},
		{name: "or in front", text: warden("Melee " + flail + "\nor Melee " + sickle), spare: sickles, keys: map[string]string{"weapons.0.name": "sickle"}},
		{name: "and", text: warden("Melee " + flail + " and\nMelee sickle +7 (1d6+1)"), attacks: flails + ", +7 1d6+1"},
		{name: "or ranged", text: warden("Melee " + flail + " or\nRanged shortbow +8/+3 (1d6+1)"), attacks: flails, spare: sickles},
		{name: "ranged between", text: warden("Melee " + flail + " or\nRanged sling +8/+3 (1d4) or\nMelee " + sickle), spare: sickles},
		{name: "one weapon twice", text: warden("Melee " + flail + " or\nMelee flail +7/+7/+2 (1d8+2) in a frenzy"), attacks: flails, note: "Not used: flail +7/+7/+2"},
		{name: "single beside full", text: warden("Attack: flail +9 (1d8+2)\nFull Attack: " + flail), attacks: flails, noNote: "flail"},
	})
}

func TestTextAroundAnAttack(t *testing.T) {
	const flails, beast = "+9 1d8+2, +4 1d8+2", "+9 1d6+2, +9 1d6+2, +4 1d8+1"
	broken := func(pageBreak string) string {
		return warden("Full Attack: 2 claws +9 melee (1d6+2) and bite +4\n" + pageBreak + "\nmelee (1d8+1)")
	}
	named := func(name string) string {
		return strings.Replace(warden("Melee flail +9 (1d8)"), "Fen Warden", name, 1)
	}
	checkReadings(t, []reading{
		{name: "footnote", text: warden("Melee flail +9/+4* (1d8+2*)\n*Includes a penalty of -2"), attacks: flails, note: "Includes a penalty of -2"},
		{name: "footnote with no damage above", text: warden("Attack: flail +9/+4 melee†\n†While awake\nDamage: 1d8+2"), attacks: flails, note: "While awake"},
		{name: "remark", text: warden("Melee flail +9/+4 (1d8+2) with Steady Grip (see text)"), attacks: flails, note: "with Steady Grip (see text)"},
		{name: "count in words", text: warden("Melee two claws +9 each (1d6+2) and bite +4 (1d8+1)"), attacks: beast},
		{name: "no count", text: warden("Melee two handed flail +9/+4 (1d8+2)"), attacks: flails},
		{name: "rolled count", text: warden("Melee 1d3+1 vines +9 (1d6+2)"), attacks: "+9 1d6+2, +9 1d6+2, +9 1d6+2", keys: map[string]string{"attacks.0.name": "vine"}, note: "average of 3"},
		{name: "number, header", text: broken("88\nCHAPTER 4: THE FENS"), attacks: beast, note: "Not used: 88 CHAPTER 4: THE FENS"},
		{name: "header, number", text: broken("\nBeasts of the Fens\n\n88\n"), attacks: beast, note: "Beasts of the Fens 88"},
		{name: "both on a line", text: broken("88 THE FENS"), attacks: beast},
		{name: "a number is no count", text: warden("Melee 2 claws +9 (1d6+2) and\n88\nbite +4 (1d8+1)"), attacks: beast, note: "Not used: 88"},
		{name: "inside a roll", text: warden("Melee flail +9/+4 (1d8+\n88\nTHE FENS\n2)"), attacks: flails, note: "88 THE FENS"},
		{name: "after the attack", text: warden("Melee flail +9/+4 (1d8+2)\n88\nFens"), attacks: flails, note: "88 Fens"},
		{name: "name in capitals", text: named("FEN-\nLURKER"), keys: map[string]string{"name": "FENLURKER"}},
		{name: "name in lower case", text: named("Fen-\nlurker"), keys: map[string]string{"name": "Fenlurker"}},
		{name: "name with a hyphen", text: named("Half-\nOgre CR 3"), keys: map[string]string{"name": "Half-Ogre"}},
	})
}

func TestSparesMakeThePrintedAttacks(t *testing.T) {
	checkReadings(t, []reading{
		{name: "fewer attacks", text: warden("Melee flail +9/+4 (1d8+2)\nRanged log +8 (2d6+2)"), spare: "+8 2d6+2", noNote: "is printed at"},
		{name: "a pair", text: warden("Melee flail +9/+4 (1d8+2) or 2 claws +9 (1d4+2)"), spare: "+9 1d4+2, +9 1d4+2"},
		{name: "a volley", text: warden("Melee flail +9/+4 (1d8+2) or 3 spines +8 ranged (1d4)"), spare: "+8 1d4, +8 1d4, +8 1d4"},
		{
			name: "a rapid shot", text: warden("Melee flail +9/+4 (1d8+2)\nRanged longbow +6/+6/+1 (1d8)\nFeats Rapid Shot, Cleave"),
			spare: "+6 1d8, +1 1d8, +6 1d8", traits: "cleave",
		},
		{name: "no rule gives them", text: warden("Melee flail +9/+4 (1d8+2) or club +9/+4/-1 (1d6+2)"), note: "club is printed at +9/+4/-1, but the base attack makes that +9/+4"},
		{name: "only as a single attack", text: warden("Attack: club +9 (1d6+2)\nFull Attack: flail +9/+4 (1d8+2)"), spare: "+9 1d6+2, +4 1d6+2"},
		{name: "as printed", text: warden("Melee flail +9/+4 (1d8+2)\nRanged log +8/+3 (2d6+2)"), noNote: "is printed at"},
		{name: "beside a shield", text: armored("12 (+2 heavy shield)"), note: `shortbow needs two hands. To put it in hand, first set the shield to none.`},
		{name: "with no shield", text: armored("12 (+2 leather)"), noNote: "two hands"},
	})
}

func TestConanPiercingAndShields(t *testing.T) {
	aps := func(first, second string) map[string]string {
		return map[string]string{"attacks.0.ap": first, "attacks.1.ap": second}
	}
	shield := map[string]string{"shield.bonus": "3", "parry_bonus": "2"}
	checkReadings(t, []reading{
		{name: "AP with Str", text: reaver("", "bite +8 (1d8+4, AP 4) and horn +8 (1d6+4, AP 7)"), keys: aps("1", "3"), note: "bite is printed with AP 4, but has 5"},
		{name: "AP without Str", text: reaver("", "bite +8 (1d8+4, AP 4) and horn +8 (1d6+4, AP 2)"), keys: aps("4", "2"), note: "without Str"},
		{name: "shield", text: reaver("DV (Parry): 19 (+2 level, +4 Str, +3 targe)", "club +8 (1d8+4)"), defenses: "dodge 14, parry 19", keys: shield},
		{name: "name last", text: reaver("Defence: 19 (+2 level, +4 Str, +3 wicker shield) (Parry)", "club +8 (1d8+4)"), defenses: "dodge 14, parry 19", keys: shield},
		{name: "no hand for it", text: reaver("Parry Defence: 19 (+4 Str, +3 targe)", "pollaxe +8 (2d6+6)"), defenses: "dodge 14, parry 19", note: "Left out the targe"},
	})
}

func TestWhatCountsAgainstTouch(t *testing.T) {
	checkReadings(t, []reading{
		{name: "short name", text: armored("16 (+2 natural, +4 scale)"), defenses: "16/10/16", noNote: "is armor"},
		{name: "unknown name", text: armored("13 (+3 eelskin coat)"), defenses: "13/10/13", note: "+3 eelskin coat is armor"},
		{name: "deflection", text: armored("15 (+1 ring, +2 Wis, +2 ring mail)"), defenses: "15/13/15"},
		{name: "printed touch", text: armored("13 (+3 ward), touch 13"), defenses: "13/13/13"},
		{name: "a list after an aside", text: armored("12 (16 when warded) (+2 deflection)"), defenses: "12/12/12", note: "(16 when warded)"},
		{name: "a condition", text: armored("12 (+4 dodge vs. trolls)"), defenses: "12/10/12", note: "+4 dodge vs. trolls"},
	})
}

func TestNothingIsDroppedUnsaid(t *testing.T) {
	extra := func(dice string) map[string]string { return map[string]string{"weapon.extra_damage": dice} }
	checkReadings(t, []reading{
		{name: "conditional dice", text: warden("Melee flail +9/+4 (1d8+2 plus 1d6 cold plus 2d6 vs. undead/x3)"), keys: extra("1d6"), leftOut: "2d6 vs. undead"},
		{name: "dice beside the weapon's", text: warden("Melee flail +9/+4 (1d8+2d6 against giants)"), attacks: "+9 1d8, +4 1d8", leftOut: "2d6 against giants"},
		{name: "conditional energy", text: warden("Melee flail +9/+4 (1d8+2 plus 1d10 fire on a critical)"), keys: extra(""), leftOut: "1d10 fire on a critical"},
		{name: "dice and more", text: warden("Melee flail +9/+4 (1d8+2 plus 1d6 acid and stench)"), keys: extra("1d6"), leftOut: "stench"},
		{name: "words in the damage", text: warden("Melee flail +9/+4 (1d8+2 and snag)"), leftOut: "snag"},
		{name: "a bonus is no name", text: poacher("LE 30 TP 1W+2 (+1)"), keys: map[string]string{"weapon.name": ""}, note: "(+1)"},
		{name: "another parry", text: reaver("Parry Defence: 15 (17 with buckler)", "club +8 (1d8+4)"), defenses: "dodge 14, parry 15", note: "(17 with buckler)"},
		{name: "an explanation", text: warden("Init +5 (+1 Dex, +4 Improved Initiative)\nMelee flail +9/+4 (1d8+2)"), noNote: "Improved"},
		{name: "a figure too many", text: "Hunter\nSTR 12 SIZ 11\nWeapon Attack Damage AP\nSpear 45% 1D8+1 1 0", note: "more figures than the table has columns"},
	})
}
