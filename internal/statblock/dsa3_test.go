package statblock_test

import (
	"strings"
	"testing"
)

func ferryman(lines string) string {
	return "Fährmann\nMU 12 KL 9 IN 11\nLeP 30 AsP - INI 11+1W6\n" + lines
}

func TestALineForEachWeapon(t *testing.T) {
	const (
		fists = "Waffenlos: AT 10 PA 5 TP 1W6 RW kurz\n"
		pole  = "Stake: AT 13 PA 8 TP 1W6+2 RW lang\n"
		sling = "Schleuder: FK 11 LZ 2 TP 1W6+1 RW 5/15/25\n"
	)
	withPole := func(name, lines string, keys map[string]string) reading {
		return reading{name: name, text: ferryman(lines), attacks: "+13 1d6+2", defenses: "weapon 8", keys: keys}
	}
	checkReadings(t, []reading{
		withPole("bare hands first", fists+pole, map[string]string{"weapon.name": "Stake", "weapons.0.name": ""}),
		withPole("a missile first", sling+pole, map[string]string{"ranged": "11", "weapons.0.missile": "true"}),
		withPole("a name on its own line", pole+"Haken des Alten (Eisen):\nAT 9 PA 4 TP 1W6+5", map[string]string{"weapons.0.damage": "1d6+5"}),
		withPole("no colons", "Raufen AT 10 PA 5 TP 1W6\nStake AT 13 PA 8 TP 1W6+2", nil),
		withPole("figures in front", "Stake: INI 10+1W6 AT 13 PA 8 TP 1W+2 DK S", nil),
		withPole("damage below", "Stake: AT 13 PA 8\nTP 1W6+2\n"+sling, nil),
		withPole("a creature's defense", "VW 8\nStoß: AT 13 TP 1W6+2", nil),
		withPole("armor and handicap", pole+"RS/BE: 2 / 0 (Kutte)", map[string]string{"armor.protection": "2"}),
		{name: "weapons under the name", text: "Fährmann\n" + pole + "LeP 30 RS 1", keys: map[string]string{"name": "Fährmann", "weapon.name": "Stake"}},
		{name: "a spare's own values", text: ferryman(pole + "Dolch: AT 11 PA 6 TP 1W6+1"), spare: "+11 1d6+1", noNote: "Not used"},
		{name: "a handicap", text: ferryman(pole + "RS/BE 4/2"), note: "hold the handicap of 2"},
		{name: "only a bow", text: ferryman(fists + sling), keys: map[string]string{"at": "10", "weapon.name": "Schleuder"}},
	})
}

func TestASpareHasItsOwnPrintedValues(t *testing.T) {
	p := players(read(t, ferryman("Stake: AT 13 PA 8 TP 1W6+2\nDolch: AT 11 PA 6 TP 1W6+1\n"+
		"Bogen: FK 14 TP 1W6+3\nSchleuder: FK 9 TP 1W6"), ""))[0]
	for i, want := range []string{"+11 1d6+1", "+14 1d6+3", "+9 1d6"} {
		if got := p.withSpare(i).attacks(t); got != rolled(want) {
			t.Errorf("spare %d: got %s, want %s", i, got, rolled(want))
		}
	}
	if got := p.withSpare(0).defenses(t); !strings.HasPrefix(got, "weapon 6") {
		t.Errorf("the dagger parries with %s", got)
	}
}
