package rq3

import (
	"fmt"
	"slices"
	"strings"

	"example.com/riposte/dice"
	rules "example.com/riposte/internal/rules/rq3"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/statblock/block"
	"example.com/riposte/internal/statblock/draft"
	"example.com/riposte/internal/tree"
)

const noModifier = "+0"

var (
	statedModifier = block.Pattern(block.AnyOf(
		`\b(?:(?:damage|dam|dmg)\.?\s+(?:modifier|bonus|mod)|bonus)`,
		`(?:^|[^+\w/ ] *| {1,}\b)(?-i:DB|DM)`,
	) + `\b[:.]? *([+-]? ?[1-9]\d?d[1-9]\d?\b|[+-]?0\b|none)`)
	// modifierMark stands in a weapon's damage for the modifier, or for half of it.
	modifierMark = block.Pattern(` ?\+ ?(?:1/2 ?)?d[bm](?:/2)?\b`)
	lastDice     = block.CasePattern(`.([+-]\d+d\d+)$`)
)

// readModifier returns the damage modifier that the block states, or "".
func readModifier(b *block.Block) string {
	m := b.Find(statedModifier)
	switch {
	case m == nil:
		return ""
	case spelling.IsNone(m[1]):
		return noModifier
	}
	return m[1]
}

func signed(roll dice.Expr) string { return strings.Replace("+"+roll.String(), "+-", "-", 1) }

func derivedModifier(d *draft.Draft) string {
	return signed(rules.DamageModifier(d.Score("str") + d.Score("siz")))
}

// half halves the faces of a modifier's dice, as Basic Roleplaying does.
func half(modifier string) string {
	count, faces, isRoll := strings.Cut(modifier, "d")
	if !isRoll {
		return modifier
	}
	return fmt.Sprintf("%sd%d", count, (block.Integer(faces)+1)/2)
}

// A blow is a weapon, and what stands in its printed damage for the modifier, such as "+db" or nothing.
type blow struct {
	weapon *tree.Node
	mark   string
}

// damage is "" for a weapon that has the catalog's.
func (b blow) damage() string { return b.weapon.Get("damage").String() }

// separateModifier takes the damage modifier out of the printed damage, as R14 adds it again.
// If any weapon is printed with it, or with a mark for it, one that is printed with neither gets none.
func separateModifier(d *draft.Draft, all []blow, stated string) {
	var melee []blow
	for _, b := range all {
		if !isMissile(d, b.weapon) {
			melee = append(melee, b)
		} else if b.mark != "" {
			d.Note("These rules add no damage modifier to a missile (R2), such as %s.", b.weapon.Get("name"))
		}
	}
	hasMarks := slices.ContainsFunc(all, func(b blow) bool { return b.mark != "" })
	modifier := findModifier(d, melee, stated, hasMarks)
	isShown := hasMarks || isHeld(melee, modifier)
	var shares []string
	for _, b := range melee {
		damage, holdsIt := strings.CutSuffix(b.damage(), modifier)
		share := modifier
		switch {
		case modifier == noModifier, b.damage() == "":
		case strings.Contains(b.mark, "/2"):
			share = half(modifier)
			d.Note("Assumed %s for half the damage modifier of %s.", share, modifier)
		case b.mark != "":
		case holdsIt:
			b.weapon.Set("damage", tree.NewText(damage))
		case isShown:
			share = noModifier
		default:
			d.Note("Assumed that the weapons' damage is printed without the modifier of %s.", modifier)
		}
		shares = append(shares, share)
	}
	if derived := derivedModifier(d); modifier != derived {
		d.Note("The printed damage holds a modifier of %s, where STR and SIZ would give %s.", modifier, derived)
	}
	if melee != nil {
		modifier = shareOut(d, melee, shares)
	}
	d.Set("damage_modifier", nil)
	if modifier != derivedModifier(d) {
		d.SetText("damage_modifier", strings.TrimPrefix(modifier, "+"))
	}
}

func isHeld(melee []blow, modifier string) bool {
	return slices.ContainsFunc(melee, func(b blow) bool { return strings.HasSuffix(b.damage(), modifier) })
}

// findModifier returns the whole modifier, with its sign.
func findModifier(d *draft.Draft, melee []blow, stated string, hasMarks bool) string {
	first := slices.IndexFunc(melee, func(b blow) bool { return b.damage() != "" })
	isWithout := hasMarks || first < 0
	if !isWithout {
		if held := lastDice.FindStringSubmatch(melee[first].damage()); held != nil {
			return held[1]
		}
	}
	switch derived := derivedModifier(d); {
	case !spelling.IsNone(stated):
		roll, _ := dice.Parse(strings.TrimPrefix(stated, "+")) // a pattern or the check has found it to be a roll
		return signed(roll)
	case isWithout, isHeld(melee, derived):
		return derived
	}
	return noModifier
}

// shareOut gives each weapon its share of the modifier, and returns the fighter's own.
// A fighter has only one (R14), so where the shares differ, they become traits of the weapons.
// A blunt weapon's special hit does not count such a trait, so one that is in hand keeps the real modifier.
// So does any under a penalty, as a trait cannot take dice away.
func shareOut(d *draft.Draft, melee []blow, shares []string) string {
	isBlunt := func(i int) bool { return d.Figure(melee[i].weapon, "type").String() == "blunt" }
	areAlike := len(slices.Compact(slices.Clone(shares))) == 1
	isPenalty := func(share string) bool { return strings.HasPrefix(share, "-") }
	if areAlike || slices.ContainsFunc(shares, isPenalty) || isBlunt(0) && shares[0] != noModifier {
		for i, b := range melee {
			if shares[i] != shares[0] {
				d.Note("%s has the damage modifier of %s here, which is not what is printed.",
					b.weapon.Get("name"), shares[0])
			}
		}
		return shares[0]
	}
	for i, b := range melee {
		if shares[i] == noModifier {
			continue
		}
		roll := tree.NewText(strings.TrimPrefix(shares[i], "+"))
		draft.Define(b.weapon, "damage modifier", draft.Adding("bonus_dice", roll, ""))
		if isBlunt(i) {
			d.Note("A special hit with %s does not add the modifier's maximum here.", b.weapon.Get("name"))
		}
	}
	return noModifier
}
