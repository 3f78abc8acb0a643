package statblock

import (
	"slices"

	"example.com/riposte/internal/rules/d20"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/tree"
)

var (
	piercingValue = pattern(`\bAP:? *(\d+)`)
	d20Weapon     = schema.Of[d20.Weapon]("weapon")
)

func (a *printedAttack) readPiercing(d *draft) {
	if printed := a.consume(piercingValue); printed != nil {
		a.piercing = new(integer(printed[1]))
	} else if ap := d.figures(a.weapon).Get("ap"); ap != nil {
		d.note("No AP is printed for %s: assumed the catalog's %s.", a.name, ap)
	}
}

// piercingStr returns what C14 adds to the weapon's AP.
func (a *printedAttack) piercingStr(d *draft) int {
	swing := d20.Swing{Weapon: new(schema.Bind[d20.Weapon](d20Weapon, tree.NewMap().Set("kind", d.figure(a.weapon, "kind"))))}
	return swing.PiercingStrength(d.modifier("str"))
}

// matchPiercing takes Str out of each printed AP, as C14 adds it again. Books print AP with Str or without,
// but not both ways for one fighter, so it is without only if no AP is high enough to hold Str.
func matchPiercing(d *draft, attacks []*printedAttack) {
	var withStr []*printedAttack
	for _, a := range attacks {
		if a.piercing == nil {
			continue
		}
		a.weapon.Set("ap", tree.NewInt(*a.piercing))
		if *a.piercing > 0 && a.piercingStr(d) != 0 {
			withStr = append(withStr, a)
		}
	}
	switch {
	case withStr == nil:
		return
	case !slices.ContainsFunc(withStr, func(a *printedAttack) bool { return *a.piercing > a.piercingStr(d) }):
		d.note("Assumed that each printed AP is the weapon's own, without Str.")
		return
	}
	d.note("Assumed that each printed AP includes Str.")
	for _, a := range withStr {
		own := *a.piercing - a.piercingStr(d)
		if own < 1 {
			own = 1
			d.note("%s is printed with AP %d, but has %d here, as a weapon needs 1 of its own to pierce at all.", a.name, *a.piercing, own+a.piercingStr(d))
		}
		a.weapon.Set("ap", tree.NewInt(own))
	}
}
