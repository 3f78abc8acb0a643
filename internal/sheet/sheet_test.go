package sheet_test

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"example.com/riposte/examples"
	"example.com/riposte/internal/analysis"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/rules"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
	"example.com/riposte/report"
)

// load returns the canonical form of a file's sheet.
func load(files fstest.MapFS, content string, sets ...string) (*tree.Node, error) {
	text, err := spelling.Read(strings.NewReader(content))
	if err != nil {
		return nil, err
	}
	src := sheet.Source{Name: "fights/s.yaml"}
	if files != nil {
		src.Files = files
	}
	s, err := sheet.Parse(text, src)
	if err == nil {
		s, err = s.Apply("", sets)
	}
	if err != nil {
		return nil, err
	}
	c, err := s.Check()
	if err != nil {
		return nil, err
	}
	return c.Tree(), nil
}

func asJSON(n *tree.Node) string {
	data, _ := n.MarshalJSON()
	return string(data)
}

func TestEachExampleReadsTheSameHoweverItIsTyped(t *testing.T) {
	replace := func(pattern, with string) func(string) string {
		return func(s string) string { return regexp.MustCompile(pattern).ReplaceAllString(s, with) }
	}
	encode := func(e interface{ String(string) (string, error) }) func(string) string {
		return func(s string) string { s, _ = e.String(s); return s }
	}
	variants := map[string]func(string) string{
		"CRLF and a BOM": func(s string) string { return "\ufeff" + strings.ReplaceAll(s, "\n", "\r\n") },
		"UTF-16":         encode(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder()),
		"UTF-16, no BOM": encode(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewEncoder()),
		"Windows-1252":   encode(charmap.Windows1252.NewEncoder()),
		"from a chat": func(s string) string {
			return "Here it is:\n```yaml\n" + strings.ReplaceAll(s, "  ", "\u00a0\u00a0") + "```\nHave fun!"
		},
		"capital keys": func(s string) string {
			return regexp.MustCompile(`(?m)^ +[a-z_]+: `).ReplaceAllStringFunc(strings.Split(s, "variants:")[0], strings.ToUpper)
		},
		"spaced keys":   replace(`(\w)_(\w+: )`, "$1 $2"),
		"British":       replace(`armor:`, "armour:"),
		"signs":         replace(`(?m)^( +(?:hp|str|at)): (\d)`, "$1: +0$2"),
		"percent":       replace(`(attack|parry): (\d\d+)`, "$1: $2 %"),
		"smart quotes":  replace(`(?m)^( +hp): (\d+)`, "$1: “$2”"),
		"umlauts":       replace(`ü`, "ue"),
		"split umlauts": replace(`ü`, "u\u0308"),
	}
	for _, example := range examples.All() {
		want, err := load(nil, example.Sheet)
		if err != nil {
			t.Fatalf("%s: %v", example.Name, err)
		}
		variants["JSON"], variants["written back"] = func(string) string { return asJSON(want) }, func(string) string { return want.YAML() }
		variants["JSON with a comment"] = func(string) string { return "// mine\n" + asJSON(want) }
		for name, vary := range variants {
			if got, err := load(nil, vary(example.Sheet)); err != nil || !sameKeys(got, want) {
				t.Errorf("%s, %s: got %v", example.Name, name, err)
			}
		}
	}
}

func sameKeys(a, b *tree.Node) bool {
	same := a.String() == b.String() && len(a.Children()) == len(b.Children())
	for i, item := range a.Children() {
		if same && a.Is(tree.Map) {
			// A trait keeps its keys as they were typed.
			j := slices.IndexFunc(b.Items, func(other *tree.Node) bool { return spelling.Same(other.Key, item.Key) })
			same = j >= 0 && sameKeys(item, b.Items[j])
		} else if same {
			same = sameKeys(item, b.Items[i])
		}
	}
	return same
}

const duel = `rules: rq3
fighters:
  - name: Dr. Axe
    weapon: {name: battleaxe, attack: 70}
    weapons: [{name: heirloom, type: sword, damage: 2d6, attack: 90}]
    armor: [chain, 1]
  - {name: Orc, count: 2, shield: {name: kite, parry: 50}}
`

func TestChanges(t *testing.T) {
	for set, want := range map[string]string{
		"Dr. Axe.weapon=heirloom":       `"weapon":{"name":"heirloom","type":"sword","damage":"2d6","attack":90}`,
		"dr axe.Weapon=dagger":          `"damage":"1d4+2","ap":6,"sr":3,"enc":0.5,"tags":["piercing","slashing"],"attack":70}`,
		"Dr. Axe.armor.chain.head=2":    `"enc":20,"price":4800,"head":{"ap":2}},{"ap":1}]`,
		"Orc 2.shield=none":             `"parry":50},"side":"Orc"},{"name":"Orc 2","side":"Orc"}`,
		"Dr. Axe.weapon.ap=none":        `"ap":"none"`,
		"*.dodge=40%":                   `"dodge":40,"side":"Dr. Axe"}`,
		"options={levels: [5, 20, 99]}": `"levels":[5,20,99]`,
	} {
		if got, err := load(nil, duel, set); err != nil {
			t.Errorf("%s: %v", set, err)
		} else if !strings.Contains(asJSON(got), want) {
			t.Errorf("%s: got %s, want it to hold %s", set, asJSON(got), want)
		}
	}
}

func TestAllMistakesAreReportedAtOnce(t *testing.T) {
	_, err := load(nil, "rules: dsa3\noptoins: {}\nfighters:\n  - name: A\n    hp: 1.000\n    at: 9\n    RS: 3\n    weapon: swrod\n  - {name: B, hp: 5, at: 1, pa: 1, tactics: {target: C}}\n")
	refusal, _ := errors.AsType[*report.Refusal](err)
	want := []string{`:2: unknown key "optoins"; did you mean "options"?`, ":4: A: pa is missing", ":5: A.hp: \"1.000\" can be read as thousands", ":7: A: unknown key \"RS\"; it belongs under armor", `:8: A.weapon: "swrod"`, ":9: B.tactics.target"}
	if refusal == nil || len(refusal.Problems) != len(want) {
		t.Fatalf("got %v", err)
	}
	for i, p := range refusal.Problems {
		if !strings.HasPrefix(p.String(), "fights/s.yaml"+want[i]) {
			t.Errorf("got %s, want %s", p, want[i])
		}
	}
}

func TestAKeyOfAnotherSystemIsNamedAsSuch(t *testing.T) {
	const text = "rules: d20-parry\nfighters:\n  - {name: A, hp: 9, weapon: rapier, %s}\n  - {name: B, hp: 9}\n"
	const lists = ", and `riposte rules d20-parry` lists this system's"
	for _, c := range []struct{ keys, set, want string }{
		{keys: "base_parry: 3", want: `unknown key "base_parry"; it is a key of conan` + lists},
		{keys: "PA: 12", want: "it is a key of dsa3" + lists},
		{set: "A.courage=3", want: "it is a key of dsa3" + lists},
		{set: "A.weapon.bf=3", want: "it is a key of dsa3" + lists},
		{set: "A.weapon.level=3", want: "explain each key"}, // conan has it, but not there
		{keys: "siz: large", want: `did you mean "size"?`},  // a slip is likelier than rq3's key
	} {
		_, err := load(nil, fmt.Sprintf(text, c.keys), strings.Fields(c.set)...)
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s%s: got %v, want it to hold %s", c.keys, c.set, err, c.want)
		}
	}
}

var campaign = fstest.MapFS{
	"campaign.yaml": {Data: []byte(`rules: dsa3
options: {out_below: 1, high_strength: false}
catalog:
  weapons: {sword: {bf: 0}, heirloom: {name: saber, damage: 2d6}}
roster:
  - {include: party/knight.yaml}
  - {name: Squire, include: party/knight.yaml, at: 9}
`)},
	"party/knight.yaml": {Data: []byte("{name: Knight, LE: 30, at: 12, pa: 12, weapon: Schwert, tactics: {plus: 1}}")},
}

func TestUseAndInclude(t *testing.T) {
	got, err := load(campaign, "use: ../campaign.yaml\noptions: {out_below: 3}\nfighters:\n  - Squire\n  - {include: ../party/knight.yaml, hp: 20, weapon: heirloom, tactics: {dodge: no}}")
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{`"out_below":3`, `"high_strength":false`, `"at":9`, `"bf":0`, `"hp":20`, `"name":"heirloom","damage":"2d6","strength":15`, `{"plus":1,"dodge":false}`} {
		if !strings.Contains(asJSON(got), want) {
			t.Errorf("%s lacks %s", asJSON(got), want)
		}
	}
}

func TestALibraryServesOnlySheetsOfItsSystem(t *testing.T) {
	library, err := sheet.OpenLibrary(campaign, "campaign.yaml", rules.All())
	if err != nil {
		t.Fatal(err)
	}
	for text, works := range map[string]bool{
		"{rules: dsa3, fighters: [Squire]}": true, "{rules: dsa3, fighters: [party/knight.yaml]}": false, "{rules: conan, fighters: [{hp: 3}]}": true,
	} {
		s, err := sheet.Parse(text, sheet.Source{Library: library})
		if err == nil {
			_, err = s.Check()
		}
		if (err == nil) != works {
			t.Errorf("%s: got %v", text, err)
		}
	}
}

func TestLimits(t *testing.T) {
	aliases, chain := "a0: &a0 [x, x, x, x, x, x, x, x]\n", fstest.MapFS{}
	for i := range 40 {
		aliases += fmt.Sprintf("a%d: &a%[1]d [*a%d, *a%[2]d, *a%[2]d, *a%[2]d]\n", i+1, i)
		chain[fmt.Sprintf("fights/%d.yaml", i)] = &fstest.MapFile{Data: fmt.Appendf(nil, "include: %d.yaml", i+1)}
	}
	const conan = "rules: conan\nfighters: "
	for want, text := range map[string]string{
		"1 MB":           conan + "[]\n#" + strings.Repeat("x", 1<<20),
		"limit of 32;":   "rules: " + strings.Repeat("[", 33) + strings.Repeat("]", 33),
		"limit of 32; f": `{"rules": ` + strings.Repeat("[", 33) + strings.Repeat("]", 33) + "}",
		"alias":          aliases,
		"nested deeper":  conan + "[0.yaml]",
		"1000 fighters":  conan + "[{name: a, hp: 1, count: 600}, {name: b, hp: 1, count: 600}]",
		"to 100000":      conan + "[{hp: 100001}]",
		"200 by 200":     conan + "[]\nmap: {rows: [" + strings.Repeat(".", 201) + "]}",
		"control":        conan + `[{name: "\e[31m", hp: 1}]`,
		"is a wall":      conan + "[{hp: 1, position: [0, 0]}]\nmap: {rows: ['#.']}",
	} {
		if _, err := load(chain, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %.200v, want an error with %q", err, want)
		}
	}
}

func TestEditsKeepCommentsAndSpelling(t *testing.T) {
	root, _ := tree.Parse("# A duel.\nrules: dsa3\nfighters:\n  - name: A\n    LE: 30 # life\n    Waffe: Schwert\n    armor: leather\n", "")
	system, _ := rules.Find("dsa3")
	for path, value := range map[string]string{"fighters.0.hp": "31", "fighters.0.weapon.bf": "2", "fighters.0.armor.1": "helmet"} {
		if err := (sheet.Edit{Path: strings.Split(path, "."), Value: tree.NewText(value)}).Apply(system, root); err != nil {
			t.Fatal(err)
		}
	}
	if got, want := root.YAML(), "# A duel.\nrules: dsa3\nfighters:\n  - name: A\n    LE: 31 # life\n    Waffe: {name: Schwert, bf: 2}\n    armor: [leather, helmet]\n"; got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func FuzzSheet(f *testing.F) {
	for _, example := range examples.All() {
		f.Add(example.Sheet, "*.wounds=1")
	}
	f.Add(duel, "Orc 2.shield.ap=3")
	f.Add("use: ../campaign.yaml\nfighters: {A: {include: Squire}, B: {<<: {hp: 9}, include: Squire}}", "map.rows=[..]")
	f.Fuzz(func(t *testing.T, text, set string) {
		s, err := sheet.Parse(text, sheet.Source{Name: "fights/s.yaml", Files: campaign})
		if err == nil {
			s, err = s.Apply("", []string{set})
		}
		var c *sheet.Checked
		if err == nil {
			c, err = s.Check()
		}
		if err != nil {
			if !fault.Is(err) {
				t.Fatalf("%v is no refusal", err)
			}
			return
		}
		if again, err := load(nil, c.Tree().YAML()); err != nil || !sameKeys(again, c.Tree()) {
			t.Fatalf("the checked sheet reads back differently (%v):\n%s", err, c.Tree().YAML())
		}
		if _, err := analysis.Attack(t.Context(), c, analysis.AttackOptions{Seed: new(uint64(1))}); err != nil && !fault.Is(err) {
			t.Fatal(err)
		}
	})
}
