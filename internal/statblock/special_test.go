package statblock_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"example.com/riposte/internal/analysis"
)

// specialAttacks are lines below the figures of a brute, who has two claws and a bite.
var specialAttacks = []struct{ lines, want, note string }{
	{"SA trip", "[{name: trip, bonus: 8, for: bite}]; ", "Assumed that trip goes with bite"},
	{"SA trip\n\nTrip (Ex): When its claw hits, it may pull the foe down (+5 check modifier).",
		"[{name: trip, bonus: 5, for: claw}]; ", ""},
	{"SA grab, constrict (1d6+4)", "[{name: improved grab, squeeze: 1d6+4, for: claw}]; ", ""},
	{"SA improved grab, constrict 1d2-4", "[{name: improved grab, squeeze: 1, for: claw}]; ", ""},
	{"SA improved grab\n\nImproved Grab (Ex): The brute must hit with its jaws. It can then claw.",
		"[improved grab (bite)]; ", ""},
	{"SA pounce, rake (2 claws +9, 1d4+2)", "[pounce, rake 1d4+2]; ", ""},
	{"SA rake", "[rake 1d6+4]; ", "No damage is printed for rake"},

	{"SA poison", "[]; poison", "To play poison, paste its paragraph too"},
	{"SA poison (DC 15, 1d4 Dex)", "[]; poison", `write "plus poison"`},
	{"SA poison\n\nPoison (Ex): Bite, Fortitude DC 15, initial damage 1d4 Dex, secondary damage 2d6 Con.",
		"[{name: poison, dc: 15, damage: 1d4, ability: dex, for: bite}]; ", ""},
	{"SA poison\n\nPoison (Ex): Bite, Fortitude DC 15, initial damage none, secondary damage 2d6 Con.",
		"[]; poison", "its first dose takes no"},
	{"SA paralysis\n\nParalysis (Ex): Whoever its claws hit must pass a DC 13 Fortitude save or freeze for 2d4 rounds.",
		"[{name: paralysis, dc: 13, rounds: 2d4, for: claw}]; ", ""},
	{"SA paralysis\n\nParalysis (Ex): A foe held in its claws must pass a DC 13 Fortitude save or go limp for 3 rounds.",
		"[]; paralysis", "works on a foe who is held"},
	{"SA petrification\n\nPetrification (Su): Its bite turns to stone whoever fails a DC 14 Fortitude save.",
		"[{name: petrification, dc: 14, for: bite}]; ", ""},
	{"SA energy drain\n\nEnergy Drain (Su): Each claw that hits bestows two negative levels.",
		"[{name: energy drain, levels: 2, for: claw}]; ", ""},
	{"SA Strength drain\n\nStrength Drain (Su): Its bite drains 1d3 points of Strength.",
		"[{name: ability drain, damage: 1d3, ability: str, for: bite}]; ", ""},

	{"SA breath weapon (40-ft. line, 5d6 acid, Reflex DC 16 half, every 2d4 rounds)",
		"[{name: breath weapon, damage: 5d6, dc: 16, tag: acid, shape: line, length: 40, wait: 2d4}]; ", ""},
	{"SA spit acid\n\nSpit Acid (Ex): A 20-foot line, once every 3 hours, for 3d4 acid (Reflex DC 12 half).",
		"[{name: breath weapon, damage: 3d4, dc: 12, tag: acid, shape: line, length: 20, uses: 1}]; ", ""},
	{"SA breath weapon\n\nBreath Weapon (Su): A 30-foot cone of sleep for 1d6 minutes, Will DC 15 negates.",
		"[]; breath weapon", "no damage that Reflex halves"},
	{"SA breath weapon\n\nBreath Weapon (Su): A rolling fog, 4d6 cold, Reflex DC 15 half.",
		"[]; breath weapon", "was not found in its paragraph"},
	{"SA rage 3/day", "[rage 3]; ", ""},

	{"SQ regeneration 3", "[regeneration 3]; limit on regeneration", "paste its paragraph"},
	{"SQ regeneration 3\n\nRegeneration (Ex): Cold and acid deal normal damage to it. Fire only angers it.",
		"[{name: regeneration, amount: 3, unless: [acid, cold]}]; ", ""},
	{"SQ regeneration 3 (good and silver)", "[{name: regeneration, amount: 3, unless: good}]; ", "silver or not"},
	{"SQ fast healing 2\n\nFast Healing (Ex): It heals only while it stands in mud.", "[fast healing 2]; limit on fast healing", ""},
	{"SQ evasion, improved evasion, ferocity; SR 14\nFeats Blind-Fight",
		"[improved evasion, ferocity, blind fight, spell resistance 14]; ", ""},
	{"SQ resistance to acid, cold, and fire 5, vulnerability to electricity",
		"[{name: resistance, amount: 5, to: [acid, cold, fire]}, vulnerability (electricity)]; ", ""},
	{"SQ immunity to acid, fire 10", "[immunity (acid), {name: resistance, amount: 10, to: fire}]; ", ""},
	{"Immune none, fire", "[immunity (fire)]; ", ""},
	{"Resist fire 10, SR 15, cold 10", "[spell resistance 15, {name: resistance, amount: 10, to: [cold, fire]}]; ", ""},
	{"SQ immunity to fire, SR 15, disease", "[spell resistance 15, immunity (fire)]; disease", ""},
	{"SQ cold resistance 10, resistance to", "[{name: resistance, amount: 10, to: cold}]; resistance", ""},

	{"SA spell-like abilities", "[]; spell-like abilities", "paste their list too"},
	{"Spell-Like Abilities (CL 11th)\nAt will-scorching ray (one ray only)\n3/day-slow (DC 15)", "[slow 3]; scorching ray", "one ray only"},
	{"Combat Gear 2 potions of cure moderate wounds", "[{name: healing potion, amount: 2d8+3, uses: 2}]; ", ""},
}

func TestSpecialAttacksHaveTheirPrintedFigures(t *testing.T) {
	for _, c := range specialAttacks {
		result := read(t, brute(c.lines), "")
		if got := abilitiesOf(result, 0); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", c.lines, got, c.want)
		}
		if notes := strings.Join(result.Fighters[0].Notes, "\n"); !strings.Contains(notes, c.note) {
			t.Errorf("%s: no note says %q in:\n%s", c.lines, c.note, notes)
		}
	}
}

func TestAnAbilityThatExplainsExtraDamageIsNotLeftOut(t *testing.T) {
	for melee, want := range map[string]string{"bite +9 (1d8+2 plus 1d6 fire)": "[]; ", "bite +9 (1d8+2)": "[]; fiery bite"} {
		if got := abilitiesOf(read(t, warden("Melee "+melee+"\nSA fiery bite"), ""), 0); got != want {
			t.Errorf("%s: got %s, want %s", melee, got, want)
		}
	}
}

func TestADrainThatAllowsASaveIsPlayedWithIt(t *testing.T) {
	const drain = "SA Constitution drain\n\nConstitution Drain (Su): Whoever its claws or bite hit %s 2 points of Constitution."
	harm := func(lines string) float64 {
		p := players(read(t, brute(lines), ""))[0]
		return must(analysis.Odds(t.Context(), p.sheet(""), analysis.OddsOptions{})).Defenses[0].Damage.Mean.Float
	}
	always := harm(fmt.Sprintf(drain, "loses")) - harm("")
	unlessSaved := harm(fmt.Sprintf(drain, "must pass a DC 16 Fortitude save or lose")) - harm("")
	if always <= 0 || math.Abs(unlessSaved-0.75*always) > 1e-9 { // the dummy's +0 fails on 1 to 15
		t.Errorf("the drain costs %g hit points with a save, and %g with none", unlessSaved, always)
	}
}

const reedCrawlers = `Reed Crawler
	Reed Crawler	Reed Matron
	Small Vermin	Large Vermin
Hit Dice:	2d8+2 (11 hp)	8d8+24 (60 hp)
Armor Class:	13 (+1 size, +2 natural), touch 11, flat-footed 13	15 (-1 size, +6 natural), touch 9, flat-footed 15
Base Attack/Grapple:	+1/-3	+6/+14
Full Attack:	Sting +2 melee (1d3 plus poison)	Sting +9 melee (1d8+4 plus poison)
Space/Reach:	5 ft./5 ft.	15 ft./5 ft.
Special Attacks:	Poison	Poison
Saves:	Fort +4, Ref +0, Will -1	Fort +9, Ref +2, Will +2
Abilities:	Str 10, Dex 10, Con 12, Int -, Wis 8, Cha 2	Str 18, Dex 10, Con 16, Int -, Wis 10, Cha 2

These lurk where the water is slow.
Combat
`

func TestEachCreatureOfAnEntryHasItsOwnFigures(t *testing.T) {
	const poison = "Poison (Ex): Injury, Fortitude DC %d, initial and secondary damage %s Str. The save DC is Constitution-based.\n"
	for name, c := range map[string]struct{ prose, small, large string }{
		"a part for each": {
			fmt.Sprintf(poison, 12, "1d2") + "Reed Matron\nShe guards the eggs.\n" + fmt.Sprintf(poison, 19, "1d6"),
			"dc: 12, damage: 1d2", "dc: 19, damage: 1d6",
		},
		"a DC that is worked out": {fmt.Sprintf(poison, 12, "1d2"), "dc: 12, damage: 1d2", "dc: 17, damage: 1d2"},
		"a table": {
			"Poison (Ex): The sting is worse as they grow.\nSize\tFort DC\tDamage\nSmall\t11\t1d3 Str\nLarge\t18\t1d8 Str\n",
			"dc: 11, damage: 1d3", "dc: 18, damage: 1d8",
		},
	} {
		result := read(t, reedCrawlers+c.prose, "")
		for i, figures := range []string{c.small, c.large} {
			want := "[{name: poison, " + figures + ", ability: str, for: sting}, immunity (mind)]; "
			if got := abilitiesOf(result, i); got != want {
				t.Errorf("%s:\n got %s\nwant %s", name, got, want)
			}
		}
	}
}

func TestSavesConHitDiceAndSpace(t *testing.T) {
	matron := players(read(t, reedCrawlers, ""))[1]
	for key, want := range map[string]string{
		"fortitude": "9", "reflex": "2", "will": "2", "con": "16", "level": "8", "size": "large", "space": "3", "hp": "60",
	} {
		if got := matron.value(key); got != want {
			t.Errorf("%s is %q, want %s", key, got, want)
		}
	}
}

const hedgeWizard = `Hedge Wizard
AC 16, touch 12, flat-footed 14 (+2 Dex, +4 mage armor)
hp 19 (5 HD)
Melee dagger +1 (1d4-1/19-20)
Wizard Spells Prepared (CL 6th):
3rd—fireball (DC 17), haste
1st—mage armor†, magic missile (2), grease
† Already cast
Base Atk +2
Abilities Str 8, Dex 14, Con 12, Int 18
`

func TestListedSpellsAreGiven(t *testing.T) {
	for _, c := range []struct{ text, want, figures string }{
		{hedgeWizard, "[fireball, haste spell, magic missile 2]; other spells", "6 4"},
		{
			brute("\nSpells: Brutes cast spells as 7th-level sorcerers.\n" +
				"Typical Spells Known (6/5/4; save DC 13 + spell level): 1st—magic missile, sleep; 2nd—hold person."),
			"[{name: magic missile, uses: 5, cost: {level_1_spells: 1}}, {name: sleep, uses: 5, cost: {level_1_spells: 1}}, " +
				"hold person 4]; ", "7 3",
		},
		{
			brute("\nSpell-Like Abilities: 1/hour—magic missile as the spell cast by a 3rd-level sorcerer. Caster level 8th."),
			"[magic missile]; ", "3 ",
		},
	} {
		result := read(t, c.text, "")
		p := players(result)[0]
		if got := abilitiesOf(result, 0); got != c.want || p.value("caster_level")+" "+p.value("casting") != c.figures {
			t.Errorf("got %s, want %s, with the caster level and casting %s, in:\n%s", got, c.want, c.figures, result.Sheet)
		}
	}
}

func TestSpellsInTheOtherSystems(t *testing.T) {
	checkReadings(t, []reading{
		{name: "dsa3", text: poacher("LE 30 AE 25 TP 1W+1\nZauber: Fulminictus Donnerkeil, Flim Flam"), traits: "fulminictus", leftOut: "other spells"},
		{name: "dsa3 with no energy", text: poacher("LE 30 TP 1W+1\nZauber: Blitz dich find"), leftOut: "spells", note: "add the astral energy"},
		{name: "rq3", text: drover("Scimitar 60%\nSpirit Magic: Disruption, Heal 3, Ignite"), traits: "disruption, heal", leftOut: "ignite"},
	})
}
