package spelling_test

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"

	"example.com/riposte/internal/spelling"
)

func TestNumbersWithAnExponent(t *testing.T) {
	for text, want := range map[string]int{"4.5E+01": 45, "4,50E+01": 45, "4.500E+01": 45, "-1.2e1": -12, "300E-02": 3} {
		got, err := spelling.Whole(text, -100, 100)
		if got != want || err != nil {
			t.Errorf("%s: got %d and %v, want %d", text, got, err, want)
		}
	}
	for _, text := range []string{"4.55E+01", "1E+999", "E+01", "4E"} {
		got, err := spelling.Whole(text, -100, 100)
		if err == nil {
			t.Errorf("%s was read as %d", text, got)
		}
	}
}

func TestWindowsAndMacTextIsToldApart(t *testing.T) {
	texts := []string{
		"Jörg", "Säbel", "Rüstung", "Weißbart", "Zoë", "André", "Éowyn", "Muñoz", "François", "Björn Ødegård",
		"Name;Rüstung\nKämpfer;Lederrüstung", "sword +5 (1d8/19–20/x2)", "flat–footed", "Knight’s “Edge”", "Jörg – Held",
	}
	for _, page := range []*charmap.Charmap{charmap.Windows1252, charmap.Macintosh} {
		for _, want := range texts {
			saved, err := page.NewEncoder().Bytes([]byte(want))
			if err != nil {
				t.Fatal(err)
			}
			got, err := spelling.Decode(saved)
			if got != want || err != nil {
				t.Errorf("%v: got %q and %v, want %q", page, got, err, want)
			}
		}
	}
	got, err := spelling.Decode([]byte("Milo\x9a and Du\x9aan"))
	if got != "Miloš and Dušan" || err != nil {
		t.Errorf("got %q and %v", got, err)
	}
}

func TestWhichNamesAreOne(t *testing.T) {
	for _, c := range []struct {
		a, b string
		same bool
	}{
		{"blade +1", "Blade+1", true}, {"blade -1", "blade −1", true}, {"blade-1", "blade -1", true},
		{"Orc-2", "orc 2", true}, {"two-handed sword", "Twohanded_Sword", true}, {"knight’s axe", "knights axe", true},
		{"blade +1", "blade -1", false}, {"blade +1", "blade 1", false}, {"blade -1", "blade 1", false},
		{"sword", "sword+", false}, {"sword", "sword*", false}, {"Wolf ♀", "Wolf ♂", false},
	} {
		if spelling.Same(c.a, c.b) != c.same || spelling.Same(c.b, c.a) != c.same {
			t.Errorf("%q and %q: want %v", c.a, c.b, c.same)
		}
	}
}

func TestALargeFileIsToldWhatIsWrongWithIt(t *testing.T) {
	for start, want := range map[string]string{
		"PK\x03\x04\x00": "not a text file", "%PDF-1.7\n": "not a text file", "Orc\n": "over the limit",
	} {
		_, err := spelling.Read(strings.NewReader(start + strings.Repeat("x", spelling.MaxFile)))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", start, err, want)
		}
	}
}
