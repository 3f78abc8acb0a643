package d20parry_test

import (
	"testing"

	"example.com/riposte/internal/rules/rulestest"
)

func TestP18_ATowerShield(t *testing.T) {
	match(t, "*.shield=tower shield", "B.dex=18").Offers("normal -2/16, defensive -2/26, parry -2/18")
}

func TestP21_NamesOfMasterworkAndMagicGear(t *testing.T) {
	figures := func(key string, sets ...string) string {
		item, text := match(t, sets...).Checked().Fighters[0].Get(key), ""
		for _, figure := range []string{"name", "damage", "to_hit", "enhancement", "ac", "check_penalty", "price"} {
			text += item.Get(figure).String() + "|"
		}
		return text
	}
	for _, c := range []struct{ key, written, want string }{
		{"weapon", "+1 longsword", "longsword|1d8||1|||2315|"},
		{"weapon", "Longsword +2", "longsword|1d8||2|||8315|"},
		{"weapon", "masterwork longsword", "longsword|1d8|1||||315|"},
		{"weapon", "{name: +1 longsword, price: 5}", "longsword|1d8||1|||5|"},
		{"weapon", "{name: +1 longsword, damage: 1d8+1}", "+1 longsword|1d8+1||||||"},
		{"armor", "+2 chain shirt", "chain shirt||||6|1|4250|"},
		{"armor", "masterwork leather armor", "leather||||2|0|160|"},
		{"shield", "heavy steel shield", "heavy shield||||2|2|7|"},
		{"shield", "+1 light wooden shield", "light shield||||2|0|1153|"},
	} {
		rulestest.Equal(t, c.written, figures(c.key, "A."+c.key+"="+c.written), c.want)
	}
	magic := "A.weapon=+1 longsword"
	rulestest.Equal(t, "changed", figures("weapon", magic, "A.weapon.damage=2d6", "A.weapon.enhancement+=1"), "longsword|2d6||2|||2315|")
	rulestest.Equal(t, "large", figures("weapon", magic, "A.size=large"), "longsword|2d6||1|||2315|")
	match(t, magic, "A.traits=weapon focus longsword").Offers("normal 2/10, defensive 2/20, parry 2/12")
	match(t, "A.weapon=+1 lightsaber").Refuses("not in the catalog")
}
