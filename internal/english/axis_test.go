package english

import (
	"testing"

	"example.com/riposte/internal/tree"
)

func TestAValueIsNeverRawYAML(t *testing.T) {
	for written, want := range map[string]string{
		"{}":                                   "the default",
		"[]":                                   "none",
		"[5, 20, 100]":                         "5, 20 and 100",
		"{name: novadi, bf: 2}":                "novadi with bf 2",
		"{wear: single, hit_locations: false}": "wear as single and hit locations off",
		"{success: {special: blocked}}":        "success special as blocked",
		"[{name: ours, effects: [{add: {ac: 1}}]}]": "ours",
	} {
		n, err := tree.Parse(written, "")
		if got := Value(n); err != nil || got != want {
			t.Errorf("%s: got %q, %v; want %q", written, got, err, want)
		}
	}
}

func TestASettingIsSaidInWords(t *testing.T) {
	for _, c := range []struct{ axis, value, want string }{
		{"options.iterative_parries", "false", "iterative parries off"},
		{"Soldier.attack_bonus+=", "5", "Soldier's attack bonus +5"},
		{"Soldier.attack_bonus+=", "-2", "Soldier's attack bonus -2"},
		{"Soldier.weapon.damage-=", "1d4", "Soldier's weapon damage -1d4"},
		{"St. George.hp", "30", "St. George's HP at 30"},
		{"*.str", "12", "everybody's str at 12"},
		{"Soldier.traits+=", "cleave", "cleave for Soldier"},
		{"Soldier.traits+=", "none", "no change to Soldier's traits"},
		{"Soldier.traits-=", "cleave", "no cleave for Soldier"},
		{"Soldier.shield", "none", "no shield for Soldier"},
		{"Soldier.shield", "kite", "kite shield for Soldier"},
		{"Soldier.tactics.defense", "parry", "Soldier's defense set to parry"},
		{"house_rules.tiring parries.step", "3", "tiring parries step at 3"},
		{"Soldier.tactics.forbid", "none", "nothing forbidden for Soldier"},
		{"A.hp&B.hp", "20", "A's and B's HP at 20"},
		{"A.str&B.str&C.dex+=", "2", "A's str, B's str and C's dex +2"},
		{"A.shield&B.shield", "none", "no shield for A and no shield for B"},
		{"Tom & Jerry.hp", "20", "Tom & Jerry's HP at 20"},
		{"variant", "level 3", "level 3"},
		{"against", "Ogre", "Ogre as the foe"},
	} {
		if got := Setting(c.axis, c.value); got != c.want {
			t.Errorf("%s at %s: got %q, want %q", c.axis, c.value, got, c.want)
		}
	}
}
