package fight_test

import (
	"slices"
	"testing"

	"example.com/riposte/internal/fight"
)

func TestA8_TheDyingBleedUntilTheyAreStableOrDead(t *testing.T) {
	g := lair(t, "Brenna").do(damage("Pip", 38))
	if pip := g.fighter("Pip"); !pip.Out || !pip.Dying || pip.Dead {
		t.Fatalf("at -8 he is %+v", pip)
	}
	g.passTo("Brenna").hasHP("Pip", -9)
	stable := g.copied().do(heal("Pip", 1)).passTo("Brenna")
	if stable.hasHP("Pip", -8); stable.fighter("Pip").Dying || !stable.do(damage("Pip", 1)).fighter("Pip").Dying {
		t.Error("healing should stop the bleeding, and a new wound start it")
	}
	if !g.passTo("Brenna").fighter("Pip").Dead {
		t.Errorf("he is %+v", g.fighter("Pip"))
	}
	g.refuses(heal("Pip", 30), "dead", "(A8)")
	g.do(heal("Party", 30)).hasHP("Pip", -10)
	if pip := g.do(fight.Command{Verb: "heal", Name: "Pip", Amount: 3, Force: true}).fighter("Pip"); pip.Dead || pip.Dying {
		t.Errorf("after the game master's healing he is %+v", pip)
	}
}

func TestA8_OneWhoIsHealedGetsUpProneInAFreeCell(t *testing.T) {
	g := lair(t, "Brenna").do(damage("Pip", 33)).do(fight.Command{Verb: "move", Name: "Mira", To: "3,4"}).do(heal("Pip", 9))
	if pip := g.fighter("Pip"); pip.HP != 6 || pip.Out || !g.bears("Pip", "prone") || slices.Equal(pip.Position, []int{3, 4}) {
		t.Errorf("he is %+v", pip)
	}
}

func TestA8_OnlyDeadlyHarmKillsOneWhoRegenerates(t *testing.T) {
	const troll = "{rules: d20-parry, fighters: [{name: Brenna, hp: 9}, {name: Rat, side: Lair, hp: 1}," +
		"{name: Troll, side: Lair, hp: 40, traits: [{name: regeneration, amount: 5, unless: fire}]}]}"
	g := newGame(t, troll, fight.StartOptions{First: "Brenna", Quick: true}).do(damage("Troll", 8, "fire")).do(damage("Troll", 45)).copied()
	if f := g.fighter("Troll"); !f.Out || f.Dead || f.Dying {
		t.Fatalf("at -13 it is %+v", f)
	}
	if !g.copied().do(damage("Troll", 1, "fire")).copied().fighter("Troll").Dead {
		t.Error("fire does not kill it")
	}
	for range 11 {
		g.passTo("Brenna")
	}
	g.hasHP("Troll", 32)
	g.do(heal("Troll", 5)).do(damage("Troll", 4)).passTo("Brenna").hasHP("Troll", 37)
}

func TestA8_TheSlainStayDeadWhateverTheirHitPoints(t *testing.T) {
	g := lair(t, "Brenna").do(fight.Command{Verb: "damage", Name: "Pip", Amount: 10, Ability: "con"}).copied()
	if pip := g.fighter("Pip"); !pip.Dead || pip.HP != 25 {
		t.Errorf("at Con 0 he is %+v", pip)
	}
	g.refuses(heal("Pip", 1), "dead")
	if g.do(fight.Command{Verb: "undo"}).fighter("Pip").Out {
		t.Error("undo leaves him out")
	}
}

func TestA3_DamageWithTagsMeetsResistance(t *testing.T) {
	g := lair(t, "Brenna", "Hag.traits=[{name: immunity, to: fire}]").do(damage("Lair", 7, "fire"))
	for name, want := range map[string]int{"Hound": 18, "Hag": 16, "Ghoul 1": 6} {
		g.hasHP(name, want)
	}
	g.do(damage("Hound", 7)).hasHP("Hound", 11)
	g.refuses(fight.Command{Verb: "heal", Name: "Hound", Amount: 1, Tags: []string{"fire"}}, "leave out --tags")
}

func TestA1_ASaveForEach(t *testing.T) {
	g := lair(t, "Brenna", "Pip.traits=[evasion]")
	save := fight.Command{Verb: "save", Targets: []string{"Pip", "Ghoul", "Hound"}, Save: "reflex", Against: 14,
		Damage: "3d6", Half: true, Tags: []string{"fire"}, Mark: "shaken", Rounds: 2, Dice: "=11,11,14,13,1"}
	g.do(save)
	for name, want := range map[string]int{"Pip": 30, "Ghoul 1": 8, "Ghoul 2": 2, "Hound": 14} {
		g.hasHP(name, want)
		if rounds := g.fighter(name).RoundsLeft["shaken"]; (rounds == 2) != (name == "Ghoul 2" || name == "Hound") {
			t.Errorf("%s is shaken for %d rounds", name, rounds)
		}
	}
	for words, change := range map[string]func(*fight.Command){
		"Hound's Reflex save": func(c *fight.Command) { c.Dice = "=11,11,14,13" },
		"too many dice":       func(c *fight.Command) { c.Dice += ",3" },
		"which save":          func(c *fight.Command) { c.Save = "" },
		"no damage to halve":  func(c *fight.Command) { c.Damage = "" },
		"no mark to lapse":    func(c *fight.Command) { c.Mark = "" },
		`mean "shaken"`:       func(c *fight.Command) { c.Mark = "shakn" },
		"who must save":       func(c *fight.Command) { c.Targets = nil },
	} {
		bad := save
		change(&bad)
		g.refuses(bad, words)
	}
}
