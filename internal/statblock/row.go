package statblock

import (
	"strings"

	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
)

// A row is a spreadsheet's fighter, and the totals that the rules must give for them.
type row struct {
	*draft
	printed  map[total]int // defenses
	attacks  []int
	inWeapon map[total]bool // totals that stand in the weapon's keys, still as printed
}

// maxTotal is the limit of the keys that make up a total.
const maxTotal = 1000

// put takes one figure of a cell.
func (r *row) put(f field, text string) (err error) {
	switch {
	case isBlank(text):
	case f.meaning() == "feats":
		r.setFeats(text)
	case f.path != nil:
		r.setKey(f.path, tree.NewText(text))
		if f.total != "" && !spelling.IsNone(text) {
			r.inWeapon[f.total] = true
		}
	case spelling.IsNone(text):
	case f.total == toHit:
		r.attacks, err = attackBonuses(text)
	default:
		r.printed[f.total], err = spelling.Whole(text, -maxTotal, maxTotal)
	}
	return err
}

// attackBonuses reads a cell such as +10/+5.
func attackBonuses(text string) (bonuses []int, err error) {
	for _, figure := range strings.SplitN(text, "/", maxRoutine) {
		bonus, err := spelling.Whole(figure, -maxTotal, maxTotal)
		if err != nil {
			return nil, err
		}
		bonuses = append(bonuses, bonus)
	}
	return bonuses, nil
}

// setKey keeps an item's name and its figures together, in whichever order their columns come.
func (r *row) setKey(path []string, value *tree.Node) {
	k, old := r.system.Fighter.Child(path[0]), r.Get(path[0])
	switch {
	case len(path) == 1 && !old.Is(tree.Map):
		r.Set(path[0], value)
	case len(path) == 1:
		if keys := schema.Expand(k, value); keys != nil && !spelling.IsNone(value.Text) {
			old.Items = append(keys.Items, old.Items...)
		}
	default:
		if keys := schema.Expand(k, old); old.IsScalar() && keys != nil && !spelling.IsNone(old.Text) {
			r.Set(path[0], keys)
		}
		r.Section(path[0]).Set(path[1], value)
	}
}

// weapon returns the weapon's keys. Those of no weapon stand for a plain melee attack.
func (r *row) weapon() *tree.Node {
	if !r.has("weapon") {
		return tree.NewMap()
	}
	return schema.Expand(r.system.Fighter.Child("weapon"), r.Get("weapon"))
}
