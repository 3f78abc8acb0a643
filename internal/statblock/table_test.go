package statblock_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"
)

const party = "Name,HP,AT,PA,Weapon\nZoë,30,12,11,sword\nRaider,32,13,9,war hatchet\n"

func TestSpreadsheetsAsSaved(t *testing.T) {
	want := [][]string{{"Zoë", "30", rolled("+12 1d6+4"), "weapon 11"}, {"Raider", "32", rolled("+13 1d6+4"), "weapon 9"}}
	swap := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(party) }
	for name, text := range map[string]string{
		"commas":          party,
		"semicolons":      swap(",", ";"),
		"tabs":            swap(",", "\t"),
		"spaces":          swap(",", " , "),
		"quotes":          swap("Zoë", `"Zoë"`, "30", `"30"`),
		"decimal commas":  swap(",30", ";30,0", ",", ";"),
		"title rows":      "sep=,\nOur party, spring,,,\n\n" + party,
		"empty rows":      swap("\n", "\n,,,,\n\n"),
		"header again":    swap("Raider", "Name,HP,AT,PA,Weapon\nRaider"),
		"total row":       party + "Total,62,25,20,\n",
		"letter case":     swap("Name,HP,AT,PA,Weapon", "NAME,hp,At,pA,WEAPON", "sword", "SWORD"),
		"German":          swap("Name,HP", "Held,LE", "Weapon", "Waffe", "sword", "Schwert"),
		"one column pair": swap("AT,PA", "AT/PA", "12,11", "12/11", "13,9", "13/9"),
		"colors":          swap("Zoë", "\x1b[32mZoë\x1b[0m"),
		"bold":            swap("Name", "**Name**", "Zoë", "**Zoë**"),
		"numbered rows":   swap("Name", "No.,Name", "Zoë", "#1,Zoë", "Raider", "#2,Raider"),
		"Markdown":        "|Name|HP|AT|PA|Weapon|\n|---|---|---|---|---|\n|Zoë|30|12|11|sword|\n|Raider|32|13|9|war hatchet|\n",
	} {
		t.Run(name, func(t *testing.T) {
			var got [][]string
			for _, p := range players(read(t, text, "")) {
				got = append(got, []string{p.fighter.Get("name").Text, p.fighter.Get("hp").Text, p.attacks(t), p.defenses(t)})
			}
			if !reflect.DeepEqual(got, want) {
				t.Errorf("got %q, want %q", got, want)
			}
		})
	}
}

func TestAnOpenQuoteLosesNothingUnsaid(t *testing.T) {
	const header, ann, bo = "name,hp,notes,at,pa\n", "Ann,30,,12,9\n", "Bo,31,,12,9\n"
	for name, c := range map[string]struct{ text, fighters, note string }{
		"above other rows":       {header + "Orc,30,\"big,12,9\n" + ann + bo, "Ann Bo", "Orc, on line 2: a quote"},
		"in the last row":        {header + ann + bo + "Orc,30,\"big,12,9\n", "Ann Bo", "Orc, on line 4: a quote"},
		"closed by a later cell": {header + ann + "Orc,30,\"big,12,\"9\"\n" + bo, "Ann Bo", "Orc, on line 3: a quote"},
		"closed by inches":       {header + "Orc,30,\"big,12,9\n" + ann + "Bo,31,5 ft 2\",12,9\n", "Ann Bo", "Orc, on line 2: a quote"},
		"in the header":          {"name,hp,\"notes,at,pa\n" + ann + bo, "Ann Bo", ""},
		"in a title":             {"\"Our party\n" + header + ann + "Orc,lots,,12,9\n" + bo, "Ann Bo", "Orc, on line 4: hp"},
		"lines of prose":         {header + "Ann,30,\"tall,\nlean, old, gray, sly, and mean\",12,9\n" + bo, "Ann Bo", "sly, and mean"},
	} {
		result := read(t, c.text, "dsa3")
		var names []string
		for _, f := range result.Fighters {
			names = append(names, f.Name)
		}
		if strings.Join(names, " ") != c.fighters || !strings.Contains(strings.Join(result.Fighters[0].Notes, "\n"), c.note) {
			t.Errorf("%s: want %s, and a note with %q, in:\n%s", name, c.fighters, c.note, result.Sheet)
		}
	}
}

func TestColumnsOfItems(t *testing.T) {
	knight, notes := find(t, "dsa3-party.csv", "Knight")
	if shield := knight.fighter.Get("shield"); shield.Get("name").Text != "ordinary" || shield.Get("bf").Int() != 2 {
		t.Errorf("the shield is %s", shield.YAML())
	}
	if want := "Not used: Player: right"; !slices.Contains(notes.Notes, want) {
		t.Errorf("the notes are %q, want %q", notes.Notes, want)
	}
	guard := players(read(t, "Name,SIZ,Weapon,Weapon attack,Weapon parry,Dodge\nGuard,10,broadsword,65%,45%,25%\n", ""))[0]
	if got, want := guard.attacks(t)+"; "+guard.defenses(t), rolled("+65 1d8+1; weapon 45, dodge 25"); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestNamesAreMadeUpAndMadeUnique(t *testing.T) {
	result := read(t, "name,hp,at,pa\nOrc,30,12,9\norc,30,12,9\n,30,12,9\n", "dsa3")
	for i, want := range []string{"Orc", "orc 2", "Fighter 3"} {
		if f := result.Fighters[i]; f.Name != want || len(f.Notes) != min(i, 1) {
			t.Errorf("got %v, want %s, with a note unless it is as written", f, want)
		}
	}
}
