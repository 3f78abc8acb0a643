package sheet_test

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/sheet/sheettest"
	"example.com/riposte/internal/tree"
)

const tourney = `rules: rq3
roster:
  - {name: Guard, hp: 12, weapon: {name: broadsword, attack: 55, parry: 45}, feats: [protection 1]}
fighters:
  - name: Knight
    side: Heroes
    HP: 14 # hardy
    weapon:
      name: broadsword
      attack: 70 # trained
      parry: 60
    tactics:
      target: [{if: hp < 5, use: Orc 2}, {use: Guard}]
  - {include: Guard, side: Watch, tactics: {target: Orc}}
  - {name: Orc, side: Mob, count: 2, hp: 10, weapon: {name: broadsword, attack: 40}}
variants:
  old: {Knight.hp: 9, Knight.weapon.attack+=: 5, Guard.feats: []}
  horde: [Orc.count=4, Mob.hp+=1]
  feud: [Guard.tactics.target=Orc, "*.hp=20"]
`

// afterEdits returns the text of the tourney after some edits.
func afterEdits(variant string, edits ...sheet.FormEdit) (string, error) {
	root, _ := tree.Parse(tourney, "")
	form, err := sheet.NewForm(root, sheet.Source{}, variant)
	for i := 0; err == nil && i < len(edits); i++ {
		err = form.Apply(edits[i])
	}
	return root.YAML(), err
}

// meaning returns what a sheet comes to, whatever the order of its keys.
func meaning(t *testing.T, text, variant string, sets ...string) (plain any) {
	t.Helper()
	s, err := sheettest.Parse(t, text).Apply(variant, sets)
	if err != nil {
		t.Fatal(err)
	}
	checked, err := s.Check()
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	if err := json.Unmarshal([]byte(checked.Tree().JSON()), &plain); err != nil {
		t.Fatal(err)
	}
	return plain
}

func TestAChangeIsWrittenIntoTheSheet(t *testing.T) {
	for _, variant := range []string{"", "old", "horde"} {
		for _, sets := range []string{
			"Knight.hp+=2", "Knight.hp+=2;Knight.hp+=3", "*.hp=30", "Mob.hp+=1", "Knight.weapon=dagger",
			"Knight.weapon.attack+=10;Knight.weapon.attack+=1", "Guard.weapon=dagger", "Guard.weapon.damage+=1",
			"Guard.traits+=bladesharp 2", "Guard.traits-=protection", "options.matrix.success.special=worn",
			"house_rules+=protection 1", "Knight.tactics.target=unset", "Knight.name=Dame;Dame.str=15",
		} {
			var edits []sheet.FormEdit
			for set := range strings.SplitSeq(sets, ";") {
				edits = append(edits, sheet.FormEdit{Set: set})
			}
			text, err := afterEdits(variant, edits...)
			if err != nil {
				t.Fatalf("%s: %v", sets, err)
			}
			want := meaning(t, tourney, variant, strings.Split(sets, ";")...)
			if !reflect.DeepEqual(meaning(t, text, variant), want) {
				t.Errorf("%s with variant %q gave\n%s", sets, variant, text)
			}
			if !strings.Contains(text, "HP: ") || strings.Count(text, "#") != 2 {
				t.Errorf("%s lost a spelling or a comment:\n%s", sets, text)
			}
		}
	}
	text, _ := afterEdits("old", sheet.FormEdit{Set: "Knight.hp+=2"})
	if !strings.Contains(text, "HP: 14") {
		t.Errorf("what the variant decides was changed outside it:\n%s", text)
	}
	for _, set := range []string{"Orc 2.hp+=1", "Nobody.hp=1", "Knight.hp"} {
		if text, err := afterEdits("", sheet.FormEdit{Set: set}); err == nil {
			t.Errorf("%s gave\n%s", set, text)
		}
	}
}

func TestWhatNamesAFighterFollowsThem(t *testing.T) {
	edit := func(value *tree.Node, path ...string) sheet.FormEdit {
		return sheet.FormEdit{Edit: sheet.Edit{Path: path, Value: value}}
	}
	renamed, err := afterEdits("", edit(tree.NewText("Imp"), "fighters", "2", "name"))
	unchanged, _ := afterEdits("")
	if err != nil || renamed != strings.ReplaceAll(unchanged, "Orc", "Imp") {
		t.Errorf("renaming gave %v and\n%s", err, renamed)
	}
	removed, err := afterEdits("horde", edit(nil, "fighters", "2"))
	for word, stays := range map[string]bool{
		"Orc": false, "Mob": false, "horde": false, "use: Guard": true, "*.hp=20": true, "side: Watch}": true,
	} {
		if err != nil || strings.Contains(removed, word) != stays {
			t.Errorf("%s: removing gave %v and\n%s", word, err, removed)
		}
	}
	meaning(t, removed, "feud")
}

func TestNamesAreFollowedThroughSeveralEdits(t *testing.T) {
	name := func(name string) sheet.FormEdit {
		return sheet.FormEdit{Edit: sheet.Edit{Path: []string{"fighters", "2", "name"}, Value: tree.NewText(name)}}
	}
	twice, err := afterEdits("", name("Im"), name("Imp"))
	if once, _ := afterEdits("", name("Imp")); err != nil || twice != once {
		t.Errorf("got %v and\n%s", err, twice)
	}
}

func TestAFighterWhoCannotBeReadKeepsTheirPlace(t *testing.T) {
	const text = "rules: conan\nfighters: [Nobody, {name: Ann, hp: 9}, {name: Bo, hp: 9, tactics: {target: Ann}}]\n"
	for want, e := range map[string]sheet.Edit{
		"target: Ann": {Path: []string{"fighters", "0"}},
		"target: Eve": {Path: []string{"fighters", "1", "name"}, Value: tree.NewText("Eve")},
	} {
		form := formOf(t, text)
		if err := form.Apply(sheet.FormEdit{Edit: e}); err != nil || !strings.Contains(form.Root.YAML(), want) {
			t.Errorf("%v gave %v and\n%s", e.Path, err, form.Root.YAML())
		}
	}
}

func TestAVariantThatIsRemovedDecidesNothing(t *testing.T) {
	hp := sheet.FormEdit{Edit: sheet.Edit{Path: []string{"fighters", "0", "hp"}, Value: tree.NewInt(20)}}
	for _, emptied := range []bool{false, true} {
		remove := sheet.FormEdit{Edit: sheet.Edit{Path: []string{"variants", "old"}}, Emptied: emptied}
		if text, err := afterEdits("old", remove, hp); err != nil || !strings.Contains(text, "HP: 20") {
			t.Errorf("got %v and\n%s", err, text)
		}
	}
}
