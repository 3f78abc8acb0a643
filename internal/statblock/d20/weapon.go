package d20

import (
	"cmp"
	"strings"

	"example.com/riposte/internal/statblock/block"
	"example.com/riposte/internal/statblock/draft"
	"example.com/riposte/internal/tree"
)

var (
	enhancement    = block.CasePattern(`(?:\A| )\+(\d)(?: |\z)`)
	strengthRating = block.Pattern(`[(\[](?:\+(\d+) str|str\w* \+(\d+))`)
	// invertedName is one from an index, such as "crossbow, light" or "sword (long)".
	invertedName = block.CasePattern(`\A(\pL+)(?:, (\pL+)| \((\pL+)\))\z`)
)

// makeWeapon turns an attack into a weapon, and reports whether it deals hit points.
// A rider that no trait plays is left out.
func (a *Attack) makeWeapon(d *draft.Draft) bool {
	a.Weapon = tree.NewMap().Set("name", tree.NewText(weaponName(d, a.name)))
	dealsDamage := a.readDetails(d)
	if effect := strings.Trim(a.details, "() "); !dealsDamage && a.riders == nil {
		d.LeaveOut(cmp.Or(a.name, effect))
		if isSpecialAttack(effect) {
			a.addRider(effect, "")
		}
	}
	for _, r := range a.riders {
		if !isSpecialAttack(r.name) {
			d.LeaveOut(r.name)
		}
	}
	if !dealsDamage {
		return false
	}
	if d.CatalogFigures(a.Weapon) == nil && !a.hasCritical {
		a.Weapon.Set("critical", nil)
	}
	if m := enhancement.FindStringSubmatch(a.name); m != nil && d.WeaponsHave("enhancement") {
		a.Weapon.SetNonzero("enhancement", block.Integer(m[1]))
	}
	if a.isTouch && d.WeaponsHave("touch") {
		a.Weapon.Set("touch", tree.NewBool(true))
	} else if a.isTouch {
		d.LeaveOut("touch attacks")
	}
	if a.isRanged {
		a.makeRanged(d)
	} else if d.CatalogFigures(a.Weapon) == nil && twoHandedName.MatchString(a.name) && !d.Has("shield") {
		a.Weapon.Set("hands", tree.NewText("two"))
	}
	a.Weapon.SetNonzero("range", cmp.Or(a.rangeIncrement, a.Weapon.Get("range").Int()))
	if m := strengthRating.FindStringSubmatch(a.name); m != nil {
		a.Weapon.SetNonzero("strength_rating", block.Integer(m[1]+m[2]))
	}
	return true
}

// weaponName returns the catalog's name for a weapon, or else the printed one without its enhancement.
func weaponName(d *draft.Draft, printed string) string {
	name := invertedName.ReplaceAllString(printed, "$2$3 $1")
	name = block.WithoutBrackets(enhancement.ReplaceAllString(name, " "))
	if naturalKind(name) != nil {
		name = singular(name)
	}
	return cmp.Or(d.Listed("weapons", name), strings.Trim(name, " ,:"), "weapon")
}

// UseCatalogCritical lets a weapon that is printed with no critical have the catalog's.
func (a *Attack) UseCatalogCritical() {
	if !a.hasCritical {
		a.Weapon.Set("critical", nil)
	}
}

// makeRanged gives a kind and a range to a weapon that the catalog does not have as a missile.
func (a *Attack) makeRanged(d *draft.Draft) {
	const usualRange = 30 // feet
	figures := d.CatalogFigures(a.Weapon)
	if figures.Get("reload") != nil && len(a.bonuses) > 1 {
		a.Weapon.Set("reload", tree.NewText("none")) // the block prints several shots in a turn
	}
	if figures.Get("kind") != nil {
		return
	}
	kind := "sling"
	switch {
	case strings.Contains(a.name, "crossbow"), strings.Contains(a.name, "arbalest"):
		kind = "crossbow"
	case strings.Contains(a.name, "bow"):
		kind = "bow"
	}
	a.Weapon.Set("kind", tree.NewText(kind))
	if kind == "sling" && !strings.Contains(a.name, "sling") {
		a.Weapon.Get("kind").Beside = "as for any missile that adds Str"
	}
	if figures != nil {
		a.Weapon.Set("hands", tree.NewText("one"))
	}
	if figures.Get("range") != nil || a.rangeIncrement > 0 {
		return
	}
	for _, missile := range rangeIncrements {
		if strings.Contains(a.name, missile.name) || a.weaponName() == missile.name {
			a.Weapon.SetNonzero("range", missile.feet)
			return
		}
	}
	a.Weapon.SetNonzero("range", usualRange)
	d.Note("Assumed a range increment of %d feet for %s.", usualRange, a.Weapon.Get("name"))
}

// rangeIncrements are those of common missiles that a catalog may lack.
var rangeIncrements = []struct {
	name string
	feet int
}{
	{"javelin", 30}, {"hand crossbow", 30}, {"sling", 50}, {"dart", 20}, {"shortspear", 20}, {"light hammer", 20},
	{"throwing axe", 10}, {"shuriken", 10}, {"trident", 10}, {"bolas", 10},
}

// twoHandedName is that of a weapon which adds one and a half times Str, and doubles a power attack (C12).
var twoHandedName = block.Pattern(`\b` + block.AnyOf(
	`great ?(?:club|axe|sword|hammer)|(?:two|2)[ -]handed|heavy flail|longspear|spiked chain`,
	`glaive|guisarme|halberd|ranseur|scythe|maul`,
) + `\b`)

func (a *Attack) isMelee() bool { return !a.isRanged }

func (a *Attack) isNatural() bool { return naturalKind(a.name) != nil && !a.isRanged }
