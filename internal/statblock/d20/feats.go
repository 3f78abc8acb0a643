package d20

import (
	"slices"
	"strings"

	rules "example.com/riposte/internal/rules/d20"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/statblock/block"
	"example.com/riposte/internal/statblock/draft"
	"example.com/riposte/internal/tree"
)

// Printed totals hold these feats. They are given before the totals are matched, so that none counts twice.
var (
	featsInTotals = []string{"weapon finesse", "multiattack", "two weapon fighting", "two weapon combat", "versatility"}
	featsOfWeapon = []string{
		"weapon focus", "greater weapon focus", "weapon specialization", "greater weapon specialization",
		"improved critical", "sneak attack style",
	}
)

// GiveThoseInTotals gives the feats that the printed attacks and initiative hold already, and tags the weapons.
func (all *Abilities) GiveThoseInTotals(d *draft.Draft, attacks []*Attack) {
	for _, a := range attacks {
		a.tag(d, all.tagsFromWielder(a))
	}
	for _, name := range featsInTotals {
		if all.Take(name) && d.InLibrary(name) != "" {
			d.Give(draft.Trait(name))
		}
	}
	all.items = slices.DeleteFunc(all.items, func(item string) bool { return giveForWeapons(d, item, attacks) })
	if all.Take("improved initiative") && d.Give(draft.Trait("improved initiative")) && d.Get("initiative") != nil {
		const bonus = 4
		d.SetInt("initiative", d.Get("initiative").Int()-bonus)
	}
}

// giveForWeapons gives a feat such as "weapon focus (bite, claw)", and reports whether the item is one.
func giveForWeapons(d *draft.Draft, item string, attacks []*Attack) bool {
	i := spelling.Find(strings.ReplaceAll(block.WithoutBrackets(item), "isation", "ization"), featsOfWeapon)
	if i < 0 {
		return false
	}
	feat, weapons := featsOfWeapon[i], block.Items(block.InsideBrackets(item))
	if weapons == nil && attacks != nil {
		weapons = []string{attacks[0].name}
	}
	for _, printed := range weapons {
		name := nameAmong(d, printed, attacks)
		if d.InLibrary(feat) != "" && (feat != "improved critical" || undoubleThreat(name, attacks)) {
			d.Give(draft.Trait(feat).Set("for", tree.NewText(name)))
		}
	}
	return true
}

// nameAmong returns the sheet's name for a weapon that a feat or an ability names.
func nameAmong(d *draft.Draft, printed string, attacks []*Attack) string {
	name := weaponName(d, singular(printed))
	i := slices.IndexFunc(attacks, func(a *Attack) bool { return spelling.Same(a.weaponName(), name) })
	if i < 0 {
		i = slices.IndexFunc(attacks, func(a *Attack) bool { return strings.Contains(a.name, name) })
	}
	if i < 0 {
		return name
	}
	return attacks[i].weaponName()
}

func (a *Attack) weaponName() string { return a.Weapon.Get("name").String() }

// undoubleThreat gives each weapon of a name the threat range that improved critical doubles to the printed one.
// It changes nothing, and reports false, if there is no such range.
func undoubleThreat(name string, attacks []*Attack) bool {
	const never = 21
	own := map[*Attack]rules.Critical{}
	for _, a := range attacks {
		if a.weaponName() != name || a.Weapon.Get("critical") == nil && !a.isFromBlock() {
			continue
		}
		var critical rules.Critical
		err := critical.UnmarshalText([]byte(a.Weapon.Get("critical").String()))
		faces := never - critical.Threat
		if err != nil || faces%2 != 0 {
			return false
		}
		critical.Threat = never - faces/2
		own[a] = critical
	}
	for a, critical := range own {
		a.Weapon.Set("critical", tree.NewText(critical.String()))
	}
	return true
}

// isFromBlock is false for an attack that was put together from a spreadsheet's keys.
func (a *Attack) isFromBlock() bool { return a.printed != "" }
