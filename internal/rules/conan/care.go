package conan

import (
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/tree"
)

func (r *rules) WriteSheet(state *combat.Status, wounds int, sheet *tree.Node) {
	f := &r.fighters[state.Kit]
	f.WriteWounds(state, wounds, sheet)
	writeBroken(state, sheet)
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
