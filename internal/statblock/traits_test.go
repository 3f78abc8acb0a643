package statblock_test

import (
	"encoding/json"
	"strings"
	"testing"

	"example.com/riposte/internal/analysis"
	"example.com/riposte/internal/statblock"
	"example.com/riposte/internal/tree"
)

func brute(lines string) string {
	return "Fen Brute\nLarge Giant\nAC 16, touch 10, flat-footed 15\nhp 41\nInit +5\n" +
		"Melee 2 claws +9 (1d6+4/19-20) and bite +6 (1d8+2)\nBase Atk +5\nStr 18, Dex 12\n" + lines
}

func TestAbilitiesBecomeTraits(t *testing.T) {
	for lines, want := range map[string]string{ // the traits as the sheet has them, and what is left out
		"SQ damage reduction 5/-":                           "[damage reduction 5]; ",
		"SQ DR 10/+1":                                       "[{name: damage reduction, amount: 10, unless: magic}]; ",
		"SQ DR 10/good or cold iron":                        "[{name: damage reduction, amount: 10, unless: [good, cold iron]}]; ",
		"DR 10/silver and evil":                             "[{name: damage reduction, amount: 10, unless: silver, and_also: evil}]; ",
		"SQ fast healing 2, scent, darkvision 60 ft.":       "[fast healing 2]; ",
		"regeneration 4 (fire)":                             "[{name: regeneration, amount: 4, unless: fire}]; ",
		"Special Attacks: Rend 2d6+6, improved grab":        "[{name: rend, damage: 2d6+6, for: claw}, improved grab (claw)]; ",
		"SA rend\n\nRend (Ex): Two hits tear for 3d6.":      "[{name: rend, damage: 3d6, for: claw}]; ",
		"SA constrict 1d8+2 plus 1d4 acid":                  "[{name: constrict, damage: 1d8+2+1d4, for: bite}]; ",
		"SA pounce, powerful charge 3d6+6":                  "[pounce, powerful charge 2d6+2]; ",
		"SA sneak attack +3d6, smite good":                  "[sneak attack 3d6]; smite good",
		"SQ haste, concealment 20%":                         "[concealment 20]; haste",
		"SQ plant traits":                                   "[no vitals, {name: immunity, to: [mind, paralysis, poison]}]; ",
		"Immune cold, critical hits":                        "[no vitals, immunity (cold)]; ",
		"SQ immunity to acid, cold, and sleep, split":       "[{name: immunity, to: [acid, cold, sleep]}]; split",
		"Feats Cleave, Great CleaveB, Run, Improved Sunder": "[great cleave]; improved sunder",
		"Feats Dodge":                                       "[dodge]; ",
		"Spell-Like Abilities (CL 3rd)\n1/day-sleep":        "[sleep]; ",
		"\nHowl (Su): All who hear it are afraid.":          "[]; howl",
	} {
		if got := abilitiesOf(read(t, brute(lines), ""), 0); got != want {
			t.Errorf("%s:\n got %s\nwant %s", lines, got, want)
		}
	}
}

// abilitiesOf returns the nth fighter's traits as the sheet has them, and what is left out.
func abilitiesOf(result *statblock.Import, n int) string {
	var traits []string
	for _, trait := range players(result)[n].fighter.Get("traits").Children() {
		traits = append(traits, flow(trait))
	}
	return "[" + strings.Join(traits, ", ") + "]; " + strings.Join(result.Fighters[n].LeftOut, ", ")
}

// flow writes a trait on one line.
func flow(n *tree.Node) string {
	var items []string
	for _, item := range n.Children() {
		items = append(items, strings.TrimPrefix(item.Key+": "+flow(item), ": "))
	}
	switch {
	case n.Is(tree.Map):
		return "{" + strings.Join(items, ", ") + "}"
	case n.Is(tree.List):
		return "[" + strings.Join(items, ", ") + "]"
	}
	return n.Text
}

func TestNoFeatCountsTwice(t *testing.T) {
	const feats = "Feats Weapon Focus (claws), Weapon Specialization (bite), Improved Critical (claw), " +
		"Multiattack, Improved Initiative, Power Attack"
	without := players(read(t, brute(""), ""))[0]
	with := players(read(t, brute(feats), ""))[0]
	if got, want := with.attacks(t), rolled("+9 1d6+4, +9 1d6+4, +6 1d8+2"); got != want {
		t.Errorf("the attacks are %s, want %s", got, want)
	}
	critical := func(p player) string {
		odds := must(analysis.Odds(t.Context(), p.sheet(""), analysis.OddsOptions{}))
		return string(must(json.Marshal(odds.Defenses[0].Events["critical"])))
	}
	if critical(with) != critical(without) {
		t.Errorf("a critical has a chance of %v with the feats, and %v without", critical(with), critical(without))
	}
	if got := with.value("initiative"); got != "1" || len(with.fighter.Get("traits").Items) != 6 {
		t.Errorf("want six traits, and an initiative of 1 beside the feat, in:\n%s", with.fighter.YAML())
	}
}

func TestTraitsInEachSystem(t *testing.T) {
	const scout = "Scout\nAC 14 (+2 Dex, +1 dodge, +1 natural), touch 13, flat-footed %s\nhp 9\nMelee club +1 (1d6)\nDex 14\n"
	checkReadings(t, []reading{
		{name: "an AC that holds Dodge", text: strings.Replace(scout, "%s", "11", 1) + "Feats Dodge", defenses: "14/13/11", traits: "dodge"},
		{name: "uncanny dodge", text: strings.Replace(scout, "%s", "14", 1) + "SQ uncanny dodge", defenses: "14/13/14", noNote: "flat-footed"},
		{
			name: "finesse behind a shield", attacks: "+4 1d6", traits: "weapon finesse",
			text: "Page\nAC 15 (+3 Dex, +2 heavy shield)\nhp 9\nMelee rapier +4 (1d6)\nBase Atk +1\nStr 10, Dex 16\nFeats Weapon Finesse",
		},
		{name: "a type", text: strings.Replace(brute(""), "Giant", "Undead (Incorporeal)", 1), traits: "no vitals, immunity", leftOut: "incorporeal"},
		{name: "reach", text: brute("Space/Reach: 10 ft./15 ft. (20 ft. with tail)"), keys: map[string]string{"reach": "15"}},
		{name: "what a weapon counts as", text: warden("Melee +1 holy silver longsword +9/+4 (1d8+2)"), keys: map[string]string{"weapon.tags.0": "good", "weapon.tags.1": "silver", "weapon.tags.2": "slashing"}},
		{name: "claws that strike as magic", text: brute("SQ DR 5/magic"), keys: map[string]string{"attacks.0.tags.0": "magic"}},
		{name: "a shot at close range", text: warden("Ranged shortbow +8/+3 (1d6)\nFeats Point Blank Shot"), attacks: "+9 1d6+1, +4 1d6+1"},
		{name: "a rapid shot that is printed", text: warden("Ranged shortbow +6/+6/+1 (1d6)\nFeats Rapid Shot, Mobility"), traits: "mobility"},
		{
			name: "conan", text: reaver("Parry Defence: 17\nDR: 4", "club +8 (1d8+4)") + "\nFeats: Dodge, Parry, Riposte, Brawl",
			defenses: "dodge 14, parry 17", traits: "dodge, parry, riposte", leftOut: "brawl",
		},
		{
			name: "conan's two reductions", text: reaver("DR: 4\nSpecial Qualities: damage reduction 10/silver", "club +8 (1d8+4)"),
			keys: map[string]string{"armor.dr": "4", "traits.0.unless": "silver"},
		},
		{
			name: "dsa3", text: poacher("LE 30 (2 AT pro KR) TP 1W+1\nSonderfertigkeiten: Finte II, Wuchtschlag, Sturmangriff"),
			keys: map[string]string{"traits.0": "extra attacks 1"}, traits: "extra attacks, feint", leftOut: "Sturmangriff",
		},
		{
			name: "rq3", text: drover("Scimitar 60%\nSpirit Magic (50%): Bladesharp 2, Protection 3 (cast)\nPowers: protection from cold"),
			attacks: "+60 1d6+2+1d4", keys: map[string]string{"traits.0": "cast bladesharp 2", "traits.1": "protection 3"},
			leftOut: "protection from cold", note: "add traits: [bladesharp 2]",
		},
		{name: "a pair of claws in rq3", text: drover("2 Claws 40%, 1D6+db"), keys: map[string]string{"attacks.1.attack": "40"}},
		{
			name: "a spreadsheet", text: "Name,HP,AC,Str,Attack,Weapon,Traits\nOdo,40,17,14,+5,longsword,\"Weapon Focus (longsword), smite 3, Improved Sunder, Run\"",
			attacks: "+5 1d8+2", traits: "weapon focus, smite", leftOut: "improved sunder", note: "Not used: run",
		},
	})
}
