package conan

import (
	"fmt"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
)

func (r *rules) WriteSheet(state *combat.Status, wounds int, sheet *tree.Node) {
	f := &r.fighters[state.Kit]
	combat.SetWounds(sheet, wounds)
	setDrain(sheet, state.Count(strLost), state.Count(dexLost))
	f.wearArmor(sheet.Get("armor").Each(), state.Count(drLost))
}

// wearArmor takes DR off the pieces in order (C18). A pair of suits is worth less than its parts, and can
// lose no more than that.
func (f *fighter) wearArmor(pieces []*tree.Node, lost int) {
	inSuits := f.dr
	for _, piece := range f.Armor {
		if !piece.Suit {
			inSuits -= piece.DR
		}
	}
	for i, piece := range f.Armor {
		wear := min(lost, piece.DR)
		if piece.Suit {
			wear = min(wear, inSuits)
			inSuits -= wear
		}
		if wear > 0 {
			pieces[i].Set("dr", tree.NewInt(piece.DR-wear))
			lost -= wear
		}
	}
}

// DrainKey implements [combat.AbilityRules].
func (*rules) DrainKey() string { return drainKey }

const drainKey = "ability_damage"

func setDrain(sheet *tree.Node, str, dex int) {
	if str == 0 && dex == 0 {
		sheet.Set(drainKey, nil)
		return
	}
	sheet.Section(drainKey).SetNonzero("str", str).SetNonzero("dex", dex)
}

// Drain deals or heals ability damage (C17).
func (r *rules) Drain(s *combat.Status, ability string, points int) error {
	f := &r.fighters[s.Kit]
	switch spelling.Fold(ability) {
	case "str", "strength":
		s.SetCount(strLost, min(s.Count(strLost)+points, f.Str))
	case "dex", "dexterity":
		s.SetCount(dexLost, min(s.Count(dexLost)+points, f.Dex))
	default:
		return fault.New("ability damage is to str or dex, not %q (C17)", ability)
	}
	return nil
}

// Rest heals a point of each ability a day (C17).
func (r *rules) Rest(s *combat.Status, days int) {
	s.Raise(strLost, -days)
	s.Raise(dexLost, -days)
}

func (r *rules) Describe(s *combat.Status) (conditions []string, _ []combat.Location) {
	f := &r.fighters[s.Kit]
	if f.str(s) < f.Str {
		conditions = append(conditions, fmt.Sprintf("Str %d of %d", f.str(s), f.Str))
	}
	if f.dex(s) < f.Dex {
		conditions = append(conditions, fmt.Sprintf("Dex %d of %d", f.dex(s), f.Dex))
	}
	return conditions, nil
}
