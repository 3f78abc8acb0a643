package statblock

import (
	"slices"

	"example.com/riposte/internal/spelling"
)

// A total is a figure that is printed with its modifiers in it.
type total string

const (
	normalAC     total = "AC"
	touchAC      total = "touch AC"
	flatFootedAC total = "flat-footed AC"
	dodge        total = "dodge"
	parry        total = "parry"
	toHit        total = "attack"
	fullDamage   total = "damage"
	fullPiercing total = "AP"
	strikeRank   total = "SR"
)

// A totalColumn is how spreadsheets name a total, and any key that holds the same figure without modifiers.
type totalColumn struct {
	total    total
	titles   []string
	plainKey string
}

var (
	attackColumn = totalColumn{toHit, []string{"attack", "atk", "to hit", "full attack", "total attack", "attack total", "melee", "melee attack"}, "attack_bonus"}
	damageColumn = totalColumn{fullDamage, []string{"damage", "dmg", "total damage", "TP", "Trefferpunkte", "Schaden"}, "weapon damage"}
	apColumn     = totalColumn{fullPiercing, []string{"AP", "armor piercing"}, "weapon ap"}
	srColumn     = totalColumn{strikeRank, []string{"SR", "strike rank"}, "weapon sr"}
	acColumn     = totalColumn{normalAC, []string{"AC", "armor class", "total AC"}, "armor ac"}
	touchColumn  = totalColumn{touchAC, []string{"touch", "touch AC", "AC touch"}, ""}
	flatColumn   = totalColumn{flatFootedAC, []string{"flat-footed", "flat-footed AC", "AC flat-footed", "FF", "FF AC"}, ""}
)

func defenseColumn(defense total) totalColumn {
	name := string(defense)
	return totalColumn{defense, []string{name, name + " defense", "defense " + name, name + " DV", "DV " + name}, "base_" + name}
}

func (c totalColumn) isTitled(title string) bool {
	folded := spelling.Fold(title)
	return slices.ContainsFunc(c.titles, func(t string) bool { return spelling.Fold(t) == folded })
}

// weaponKeys are the totals that go into a key of the weapon as printed, to be checked there and then corrected.
var weaponKeys = map[total]string{fullDamage: "damage", fullPiercing: "ap", strikeRank: "sr"}
