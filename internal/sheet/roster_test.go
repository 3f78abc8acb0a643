package sheet_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/riposte/internal/rules"
	"example.com/riposte/internal/sheet"
)

// bestiary returns a campaign file in which Beast n has n hit points, and begins on line 4n.
func bestiary(beasts int, more string) string {
	var text strings.Builder
	text.WriteString("rules: conan\nroster:\n\n")
	for n := 1; n <= beasts; n++ {
		fmt.Fprintf(&text, "  - name: Beast %d\n    hp: %[1]d\n    weapon: club\n  # %s\n", n, strings.Repeat("D&D ", 50))
	}
	return text.String() + more
}

func TestIncludeFindsAFighterByName(t *testing.T) {
	const large = 5000 // beasts, which is over 1 MB
	for _, c := range []struct{ name, campaign, include, want string }{
		{"built in", "rules: conan", "ogre", `"name":"Ogre","hp":38`},
		{"a slip", "rules: conan", "Ogger", `s.yaml:2: include: "Ogger" is not in the roster; did you mean "Ogre"?`},
		{"own first", "rules: conan\nroster: [{name: Ogre, hp: 7}]", "Ogre", `"name":"Ogre","hp":7,"side"`},
		{"own from built in", "rules: conan\nroster: [{name: Ogre, include: Ogre, hp: 7}]", "Ogre", "great club"},
		{"a circle", "rules: conan\nroster: [{name: Imp, include: Imp}]", "Imp", "includes itself"},
		{"a file before built in", "rules: conan", "Wolf", `"name":"Filed"`},
		{"long", bestiary(large, ""), "beast-4321", `"name":"Beast 4321","hp":4321`},
		{"long, with a slip", bestiary(large, ""), "Baest 4321", `did you mean "Beast 4321"?`},
		{"long, and built in", bestiary(large, ""), "Ogre", "great club"},
		{"long, with a key below", bestiary(large, "options: {massive_damage: 9}"), "Beast 1", `"massive_damage":9`},
		{"long, with a later namesake", bestiary(large, "  - {name: Beast 1, hp: 77}"), "Beast 1", `"hp":77`},
		{"long, name last", bestiary(large, "  - include: Beast 9\n    name: 'A: B'"), "'A: B'", `"hp":9`},
		{"long, others unread", bestiary(large, "  - name: Imp\n    hp: [\n"), "Beast 2", `"hp":2`},
		{"long, no YAML", bestiary(large, "  - name: Imp\n    hp: [1, 2\n"), "Imp", "c.yaml:20005: a bracket"},
		{"long, a bad value", bestiary(large, "  - name: Imp\n    hp: x\n"), "Imp", "c.yaml:20005: Imp.hp"},
		{"long, with an alias", bestiary(500, "  - &a {name: A, hp: 3}\n  - {name: B, <<: *a}"), "B", `"hp":3`},
		{"long, but no roster", "rules: conan\n#" + strings.Repeat("x", 1<<20), "Ogre", "limit of 1 MB"},
	} {
		files := fstest.MapFS{"c.yaml": {Data: []byte(c.campaign)}, "Wolf": {Data: []byte("{name: Filed, hp: 1}")}}
		s, err := sheet.Parse("use: c.yaml\nfighters: [{include: "+c.include+"}]",
			sheet.Source{Name: "s.yaml", Files: files})
		var checked *sheet.Checked
		if err == nil {
			checked, err = s.Check()
		}
		got := fmt.Sprint(err)
		if err == nil {
			got = asJSON(checked.Tree())
		}
		if !strings.Contains(got, c.want) {
			t.Errorf("%s: got %.300s, want it to hold %s", c.name, got, c.want)
		}
	}
}

func TestALongRosterIsReadWholeWhereAllAreNeeded(t *testing.T) {
	files := fstest.MapFS{"c.yaml": {Data: []byte(bestiary(300, ""))}}
	s, err := sheet.Parse("use: c.yaml", sheet.Source{Files: files})
	if err != nil {
		t.Fatal(err)
	}
	if foes, err := s.Foes(); len(foes) != 300 || err != nil {
		t.Errorf("%d foes, %v", len(foes), err)
	}
	files["c.yaml"].Data = []byte(bestiary(300, "  - {name: Imp, hp: x}"))
	if _, err := sheet.OpenLibrary(files, "c.yaml", rules.All()); !strings.Contains(fmt.Sprint(err), "Imp.hp") {
		t.Errorf("a library with a mistake gives %v", err)
	}
}
