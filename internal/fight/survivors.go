package fight

import (
	"cmp"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/tree"
)

// onlyForOneFight are the keys of a fighter that say how they came to this fight, and nothing of the next.
var onlyForOneFight = []string{"marks", "surprised", "arrives"}

// survivors returns the sheet for the next fight: whoever is not out, with their wounds and wear.
func (t *table) survivors() (*tree.Node, error) {
	t.Attack.Log = new(combat.Log)
	if err := t.endEffects(func(effect) bool { return true }); err != nil {
		return nil, err
	}
	var fallen []int
	for who := range t.Fighters {
		switch f := &t.Fighters[who]; {
		case t.Veteran(&f.Fighter).Fate == engine.Out: // or will be, once their rage is over
			fallen = append(fallen, who)
		case !f.IsUp(): // another may stand in their cell
			t.FindRoom(who)
			f.Fate = engine.Up
			t.Recount()
		}
	}
	if len(fallen) == len(t.Fighters) {
		return nil, fault.New("nobody has survived; heal whoever should be on the sheet")
	}
	if err := t.takeStrains(); err != nil {
		return nil, err
	}
	if err := t.dropFighters(fallen...); err != nil {
		return nil, err
	}
	t.drawUsableWeapons()
	next := t.currentSheet()
	for _, f := range next.Fighters {
		for _, key := range onlyForOneFight {
			f.Set(key, nil)
		}
		if !t.record.Spaces && f.Get("space").Int() == 1 {
			f.Set("space", nil) // the next fight is a new one (G12)
		}
	}
	return next.Tree().Set("situation", nil), nil
}

// drawUsableWeapons gives each fighter who cannot use their weapon the first spare that they can, or else bare hands.
// Without that, the sheet would not start another fight.
func (t *table) drawUsableWeapons() {
	for who, name := range t.names {
		spares := t.checked.Fighters[who].Get("weapons").Each()
		for i := 0; i <= len(spares) && t.Profiles[who].Unfit != nil; i++ {
			draw := sheet.Change{Path: name + ".weapon", Stow: true}
			if i < len(spares) {
				draw.Value = cmp.Or(spares[i].Get("name"), tree.NewText("none"))
			}
			before := *t
			if t.change(draw) != nil { // as for a two-handed spare beside a shield
				*t = before
			}
		}
	}
}
