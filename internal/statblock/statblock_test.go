package statblock_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/riposte/internal/seeds"
	"example.com/riposte/internal/statblock"
)

func init() { seeds.Fix() }

// printed holds a fighter's totals as the stat block has them.
type printed struct {
	name     string
	hp       int // 0 where the rules derive it
	attacks  string
	defenses string
	armor    string
}

var samples = []struct {
	file, system string
	fighters     []printed
}{
	{"d20-parry-older.txt", "d20-parry", []printed{
		{"Marsh Prowler", 47, "+9 1d6+5, +9 1d6+5, +4 1d8+2", "16/10/15", ""},
		{"Hill Raider, 2nd-Level Warrior", 11, "+6 2d4+4", "13/10/13", ""},
		{"Toll Keeper", 22, "+7 1d8+2", "18/11/17", ""},
	}},
	{"d20-parry-newer.txt", "d20-parry", []printed{
		{"Harbor Duelist", 49, "+13 1d6+4+1d6, +8 1d6+4+1d6", "21/16/16", ""},
		{"Dock Thug", 6, "+2 1d4-1", "14/12/13", ""},
	}},
	{"d20-parry-pasted.txt", "d20-parry", []printed{
		{"Cinder Captain", 55, "+12 1d12+7, +7 1d12+7", "17/11/16", ""},
		{"Lookouts", 5, "+2 1d6+1", "13/10/13", ""},
		{"TWIN BLADE", 60, "+11 1d8+4, +6 1d8+4, +10 1d6+1", "20/14/16", ""}, // Dodge adds 1 to what is printed
		{"Ember Hound", 22, "+5 1d8+1+1d6", "16/11/15", ""},
		{"Pale Shade", 19, "+3 1d6", "13/13/11", ""},
		{"Reef Lurker", 102, "+14 2d4+7, +14 2d4+7, +12 2d8+3, +12 1d6+3, +12 1d6+3", "18/9/17", ""},
		{"Bandit", 11, "+3 1d8+1", "15/10/15", ""},
		{"Bandit chief", 31, "+7 2d6+4", "17/10/17", ""},
		{"Guard A", 9, "+3 1d8+1", "16/10/16", ""},
		{"Guard B", 9, "+4 1d10+3", "18/13/17", ""},
		{"Tomb Knight", 1040, "+10 1d8+4+2d6, +5 1d8+4+2d6", "20/10/20", ""},
		{"Mire Ox", 30, "+6 1d8+6", "13/10/13", ""},
		{"Mire Calf", 8, "+1 1d4", "12/10/12", ""},
		{"Cloister Guard", 40, "+7 1d6+1, +7 1d6+1, +2 1d6+1", "15/10/15", ""},
		{"Moor Knight", 85, "+16 1d10+8, +11 1d10+8", "22/9/22", ""},
		{"Tiny Viper", 1, "+5 1", "17/15/14", ""},
		{"Giant Rat", 5, "+4 1d4-4, -1 1d2-4, -1 1d2-4", "15/14/12", ""},
		{"Warden", 13, "+4 1d8+2", "15/10/15", ""},
		{"Sergeant", 20, "+5 1d10+3", "16/10/16", ""},
		{"Sneak", 9, "+3 1d4+1", "14/10/14", ""},
		{"Brute", 19, "+5 1d12+4", "14/10/14", ""},
		{"Ogre Chief", 29, "+8 2d8+7, +3 1d4+2, +3 1d4+2", "16/8/16", ""},
	}},
	{"conan.txt", "conan", []printed{
		{"Border Veteran", 49, "+10 1d10+5, +5 1d10+5", "dodge 15, parry 22", "7"},
		{"Cave Stalker", 38, "+7 1d8+5, +7 1d8+5, +2 1d10+2", "dodge 16", "3"},
	}},
	{"conan-pasted.txt", "conan", []printed{
		{"Riding Mule", 19, "-2 1d4+1, -2 1d4+1", "dodge 12", "1"},
		{"Salt Reaver", 24, "+6 1d10+1", "dodge 16, parry 13", "4"},
		{"Dune Stalker", 75, "+11 1d8+6, +11 1d8+6, +6 2d4+3", "dodge 11", "5"},
		{"Hill Spearman", 15, "+4 1d10+3", "dodge 12, parry 14", "4"},
		{"Temple Archer", 18, "+5 1d8", "dodge 14, parry 12", "3"},
		{"Alley Knife", 16, "+6 1d6, +6 1d6", "dodge 16, parry 11", ""},
		{"Tomb Guard", 30, "+8 1d10+1d8+4", "dodge 13", "6"},
	}},
	{"dsa3.txt", "dsa3", []printed{
		{"Wegelagerer", 32, "+12 1d6+3", "weapon 9", "2"},
		{"Grauwolf", 18, "+9 1d6+1", "weapon 4", "2"},
		{"Stadtgardistin", 41, "+14 1d6+5", "weapon 12, dodge 8", "4"},
	}},
	{"dsa3-pasted.txt", "dsa3", []printed{
		{"Orkräuber", 25, "+11 1d6+3", "weapon 8", "2"},
		{"Höhlenbär", 60, "+10 2d6+2", "weapon 5", "2"},
		{"Goblin", 12, "+7 1d6+2", "weapon 6", "2"},
		{"Söldnerin Irmela", 52, "+14 1d6+4", "weapon 12", "4"},
		{"Wolf", 17, "+9 1d6+1", "weapon 4", "2"},
		{"Town Guard", 35, "+13 1d6+4", "weapon 11", "3"},
		{"Old Boar", 30, "+10 1d6+3", "weapon 0", "3"},
		{"Bandit", 30, "+12 1d6+3", "weapon 10", "2"},
		{"Troll", 80, "+12 2d6+4", "weapon 7", "3"},
		{"Skelett", 15, "+7 1d6+3", "weapon 0", "0"},
		{"Hauptmann", 45, "+15 1d6+4", "weapon 13", "4"},
		{"Oger", 40, "+9 3d6+6", "weapon 5", "3"},
		{"Wache 1", 28, "+11 1d6+3", "weapon 8", "1"},
		{"Wache 2", 30, "+12 1d6+4", "weapon 9", ""},
		{"Alrik Sturmfels", 38, "+13 1d6+4", "weapon 11", "3"},
		{"Yasmina", 31, "+12 1d20", "weapon 11", "1"},
	}},
	{"rq3.txt", "rq3", []printed{
		{"River Captain", 14, "+82 1d6+2+1d4", "weapon 64, shield 71, dodge 35", "3 3 6 6 3 3 5"},
		{"Hill Ogre", 15, "+49 2d8+1d6", "weapon 28", "2"},
	}},
	{"rq3-pasted.txt", "rq3", []printed{
		{"Marsh Troll", 17, "+42 2d8+2d6", "weapon 27, dodge 12", "3"},
		{"Sergeant Orla", 14, "+70 1d8+1+1d4", "weapon 55, shield 65", "5 5 5 6 4 4 6"},
		{"Trollkin Slave", 9, "+35 1d8", "weapon 25, shield 30", "3"},
		{"Duelist", 0, "+95 1d6+1", "weapon 88, shield 60", ""},
		{"Brute", 0, "+60 1d10+1+1d6", "weapon 40", ""},
		{"Hunter", 0, "+65 1d8+1+1d4", "weapon 45", "4"},
		{"Fell Wolf", 0, "+40 1d8", "", "1"},
		{"Farmer", 0, "+45 1d8+1", "weapon 35", ""},
		{"Reaper", 0, "+55 2d6+1d4", "weapon 35", ""},
		{"Old Harl", 12, "+55 1d8+1+1d4", "weapon 45, dodge 25", ""},
		{"Spearman", 0, "+30 2", "weapon 20, shield 45", ""},
	}},
}

func TestPrintedTotalsWin(t *testing.T) {
	damages := map[string]*strings.Replacer{
		"as printed":     strings.NewReplacer(),
		"no blank lines": strings.NewReplacer("\n\n", "\n"),
		"double spaced":  strings.NewReplacer("\n", " \n\n"),
		"indented":       strings.NewReplacer("\n", "\n  "),
		"colored":        strings.NewReplacer("\n", "\x1b[0m\n\x1b[32m"),
		"typeset":        strings.NewReplacer("fi", "ﬁ", "fl", "ﬂ", "-", "−", "/x", "/×", ", ", ",  "),
	}
	played := map[string]printed{} // by the fighter's keys, which most damages leave as they are
	for _, s := range samples {
		for damage, replacer := range damages {
			t.Run(s.file+"/"+damage, func(t *testing.T) {
				result := read(t, replacer.Replace(sample(s.file)), "")
				if result.Rules != s.system || len(result.Fighters) != len(s.fighters) {
					t.Fatalf("want %d fighters for %s, got %d for %s", len(s.fighters), s.system, len(result.Fighters), result.Rules)
				}
				for i, p := range players(result) {
					want := s.fighters[i]
					want.attacks = rolled(want.attacks)
					keys := p.system + p.fighter.JSON()
					got, isPlayed := played[keys]
					if !isPlayed {
						got = printed{hp: p.fighter.Get("hp").Int(), attacks: p.attacks(t), defenses: p.defenses(t), armor: p.armor()}
						played[keys] = got
					}
					got.name = result.Fighters[i].Name
					if got != want {
						t.Errorf("\n got %+v\nwant %+v", got, want)
					}
				}
			})
		}
	}
}

var importedSamples = map[string]*statblock.Import{}

// imported reads each sample once, for all the tests that look something up in it.
func imported(t *testing.T, file string) *statblock.Import {
	t.Helper()
	if importedSamples[file] == nil {
		importedSamples[file] = read(t, sample(file), "")
	}
	return importedSamples[file]
}

func find(t *testing.T, file, name string) (player, statblock.Fighter) {
	t.Helper()
	result := imported(t, file)
	i := slices.IndexFunc(result.Fighters, func(f statblock.Fighter) bool { return f.Name == name })
	if i < 0 {
		t.Fatalf("%s has no %s", file, name)
	}
	return players(result)[i], result.Fighters[i]
}

func TestSpareWeaponsKeepTheirTotals(t *testing.T) {
	for _, c := range []struct{ file, name, want string }{
		{"d20-parry-newer.txt", "Harbor Duelist", "+11 1d6, +6 1d6"},
		{"d20-parry-older.txt", "Hill Raider, 2nd-Level Warrior", "+2 1d6+3"},
		{"d20-parry-pasted.txt", "Cinder Captain", "+7 1d8+4, +2 1d8+4"},
		{"d20-parry-pasted.txt", "Moor Knight", "+8 1d10"},
		{"conan-pasted.txt", "Temple Archer", "+3 1d6+1"},
		{"rq3.txt", "River Captain", "+55 1d8+1"},
		{"rq3-pasted.txt", "Marsh Troll", "+32 1d6+2d6"},
	} {
		p, _ := find(t, c.file, c.name)
		if got := p.withSpare(0).attacks(t); got != rolled(c.want) {
			t.Errorf("%s: got %s, want %s", c.name, got, rolled(c.want))
		}
	}
}

func TestKeysBehindTheTotals(t *testing.T) {
	for _, c := range []struct{ file, name, path, want string }{
		{"d20-parry-newer.txt", "Harbor Duelist", "weapon.critical", "15-20/x2"},
		{"d20-parry-pasted.txt", "Cinder Captain", "weapon.critical", "20/x3"},
		{"d20-parry-pasted.txt", "Bandit chief", "weapon.critical", "19-20/x2"},
		{"d20-parry-pasted.txt", "Ember Hound", "attacks.0.extra_damage", "1d6"},
		{"d20-parry-pasted.txt", "Pale Shade", "attacks.0.touch", "true"},
		{"d20-parry-pasted.txt", "Tomb Knight", "weapon.enhancement", "1"},
		{"d20-parry-pasted.txt", "Ogre Chief", "initiative", "-1"},
		{"conan.txt", "Border Veteran", "weapon.ap", "3"},
		{"conan-pasted.txt", "Riding Mule", "initiative", "4"},
		{"conan-pasted.txt", "Salt Reaver", "tactics.finesse", "true"},
		{"conan-pasted.txt", "Alley Knife", "tactics.finesse", "true"},
		{"dsa3.txt", "Grauwolf", "creature", "animal"},
		{"dsa3-pasted.txt", "Söldnerin Irmela", "strength", "14"},
		{"rq3.txt", "River Captain", "weapon.sr", "2"},
		{"rq3-pasted.txt", "Brute", "weapon.name", "bastard sword"},
		{"rq3-pasted.txt", "Reaper", "weapon.ap", "8"},
	} {
		p, _ := find(t, c.file, c.name)
		if value := p.value(c.path); value != c.want {
			t.Errorf("%s.%s is %q, want %s", c.name, c.path, value, c.want)
		}
	}
}

func TestNotesListWhatWasAssumedOrLeft(t *testing.T) {
	for _, c := range []struct{ file, name, want string }{
		{"d20-parry-pasted.txt", "Lookouts", "count: 3"},
		{"d20-parry-pasted.txt", "Lookouts", "6, 7"},
		{"conan-pasted.txt", "Salt Reaver", "+1d8"},
		{"dsa3-pasted.txt", "Wolf", "average life of 2W+10"},
		{"dsa3-pasted.txt", "Skelett", "assumed PA 0"},
		{"rq3-pasted.txt", "Trollkin Slave", "armor 3 on every location"},
		{"rq3-pasted.txt", "Reaper", "Left out the shield"},
		{"rq3-pasted.txt", "Spearman", "pitchfork: assumed 10"},
		{"dsa3-pasted.txt", "Yasmina", "first figure of AT 12+1"},
		{"d20-parry-pasted.txt", "Ogre Chief", "average of 2 for 1d4 tentacles"},
	} {
		if _, f := find(t, c.file, c.name); !strings.Contains(strings.Join(f.Notes, "\n"), c.want) {
			t.Errorf("the notes on %s lack %q: %q", c.name, c.want, f.Notes)
		}
		if !strings.Contains(imported(t, c.file).Sheet, c.want) {
			t.Errorf("the sheet from %s has no comment with %q", c.file, c.want)
		}
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	const orc = "Orc: MU 10, LE 30, AT 12, PA 9, TP 1W+3\n"
	for _, c := range []struct{ name, system, text, want string }{
		{"empty", "", " \n", "empty"},
		{"prose", "", "Once upon a time", "--rules"},
		{"unknown system", "gurps", orc, "gurps"},
		{"wrong system", "conan", orc, "no conan stat block"},
		{"no hit points", "d20-parry", "Orc\nAC 13\nMelee club +1 (1d6)", "no hit points"},
		{"no armor class", "d20-parry", "Orc\nhp 5\nMelee club +1 (1d6)", "no armor class"},
		{"no attack", "d20-parry", "Orc\nhp 5\nAC 13", "no attack"},
		{"no defense", "conan", "Orc\nhp 5\nMelee club +1 (1d6)", "no Dodge or Parry"},
		{"no damage", "dsa3", "Orc: LE 30, AT 12, PA 9", "no damage"},
		{"a huge characteristic", "rq3", "Titan\nSTR 99999 CON 12 SIZ 12 DEX 12\nClub 50%, 1D6", "99999 is outside the limits"},
		{"life of the next", "dsa3", "Orc 1: AT 11 PA 8 TP 1W\nOrc 2: AT 12 PA 9 LE 30 TP 1W", "Orc 1: the stat block has no life"},
		{"no weapon", "rq3", "Orc\nSTR 10 SIZ 10", "no weapon"},
		{"hit dice side by side", "d20-parry", "Hit Dice: 8d8 (36 hp) 2d8 (9 hp)\nAC 15", "side by side"},
		{"defenses side by side", "conan", "Dodge Defence: 11 13\nHit Points: 30 60", "side by side"},
		{"too many hit points", "dsa3", strings.Replace(orc, "30", "99999999999999999999", 1), "100000"},
		{"too many fighters", "dsa3", strings.Repeat(orc, 1001), "1000 fighters"},
		{"too long", "dsa3", orc + strings.Repeat("and so on ", 6000), "50000 characters"},
		{"only a header", "dsa3", "name,hp,at,pa\n", "no fighter under the header"},
		{"a column twice", "dsa3", "name,hp,LE,at,pa\nOrc,1,2,3,4", "both hp"},
		{"a word for a number", "dsa3", "name,hp,at,pa\nOrc,about 30,12,9", "pasted:2"},
		{"a cell too many", "dsa3", "name,hp,at,pa\nOrc,30,0,12,9", "in no column"},
		{"half a pair", "dsa3", "name,hp,at/pa\nOrc,30,12", "2 figures"},
		{"an open quote", "dsa3", "name,hp,at,pa,notes\nOrc,30,12,9,\"big\n\"Elf,25,13,12,small\n", "quote is not closed"},
		{"too many rows", "dsa3", "name,hp,at,pa\n" + strings.Repeat("Orc,30,12,9\n", 1001), "1000"},
	} {
		t.Run(c.name, func(t *testing.T) {
			_, err := statblock.Read(c.text, "pasted", c.system)
			if !strings.Contains(fmt.Sprint(err), c.want) {
				t.Errorf("got %v, want a refusal with %q", err, c.want)
			}
		})
	}
}

func TestEndlessListsAreCutWithANote(t *testing.T) {
	const hydra = "Hydra\nhp 50\nAC 12\nMelee: "
	header, row := "name,hp,at,pa", "Orc,30,12,9"
	for i := range 99 {
		header, row = header+",remark", fmt.Sprintf("%s,%d", row, i)
	}
	for text, want := range map[string]string{
		hydra + "20 bites +1 (1d4) and 20 claws +1 (1d4)":         "after the first 24 in a turn",
		hydra + strings.Repeat("bite +1 (1d4) and ", 30) + "none": "after the first 12",
		header + "\n" + row: "and 73 more",
	} {
		if sheet := read(t, text, "").Sheet; !strings.Contains(sheet, want) {
			t.Errorf("no note says %q in:\n%s", want, sheet)
		}
	}
}
