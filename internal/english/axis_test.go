package english

import "testing"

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
		{"variant", "level 3", "level 3"},
		{"against", "Ogre", "Ogre as the foe"},
	} {
		if got := Setting(c.axis, c.value); got != c.want {
			t.Errorf("%s at %s: got %q, want %q", c.axis, c.value, got, c.want)
		}
	}
}
