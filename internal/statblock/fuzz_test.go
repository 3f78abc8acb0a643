package statblock_test

import (
	"strings"
	"testing"

	"example.com/riposte/internal/rules"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/statblock"
	"example.com/riposte/internal/tree"
)

// FuzzRead checks that any text is refused, or gives a sheet that reads back with no mistake.
func FuzzRead(f *testing.F) {
	for _, s := range samples {
		for block := range strings.SplitSeq(sample(s.file), "\n\n") {
			f.Add(block[:min(len(block), 700)])
		}
	}
	f.Add(party)
	f.Add(sideBySide)
	f.Add(reedCrawlers)
	f.Add(hedgeWizard)
	for _, c := range specialAttacks {
		f.Add(brute(c.lines))
	}
	f.Add(drover("Scimitar 60%, 1D6+2+db; Large Shield 40%\nSpirit Magic: Bladesharp 2 (cast)"))
	f.Add(ferryman("Waffenlos: AT 10 PA 5 TP 1W6\nSchleuder: FK 11 TP 1W6+1\nRS/BE: 2/1\nAktionen: 2"))
	f.Add(warden("Melee 2 claws +9 (1d6+2/19-20 plus grab)\nSA rend 2d6+3, constrict 1d6, powerful charge 2d6+4\n" +
		"SQ DR 5/magic or silver, regeneration 2\nFeats Improved Critical (claw), Improved Initiative, Dodge"))
	for _, c := range rowsWithTotals {
		f.Add(c.text)
	}
	f.Add(sample("dsa3-party.csv"))
	f.Fuzz(func(t *testing.T, pasted string) {
		text, err := spelling.Decode([]byte(pasted))
		if err != nil {
			return
		}
		for _, system := range rules.Names() {
			result, err := statblock.Read(text, "", system)
			if err != nil {
				continue
			}
			if err := readBack(result.Sheet); err != nil {
				t.Errorf("%v, in:\n%s", err, result.Sheet)
			}
			if result.Sheet != spelling.Safe(result.Sheet) {
				t.Errorf("a control character is in %q", result.Sheet)
			}
		}
	})
}

func readBack(yaml string) error {
	root, err := tree.Parse(yaml, "")
	if err != nil {
		return err
	}
	s, err := sheet.FromTree(root, sheet.Source{})
	if err != nil {
		return err
	}
	_, err = s.Check()
	return err
}
