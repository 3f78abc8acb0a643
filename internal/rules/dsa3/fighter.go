package dsa3

import (
	"slices"
	"sync"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/tree"
)

// A fighter is a sheet with what follows from it worked out.
type fighter struct {
	sheet
	weapons              []*weapon // as the kit lists them
	isCreature           bool
	protection, handicap int
	selfControl          *sync.Map // by skill
}

// first is the index of the weapon in hand, or of a creature's first attack.
const first = 1

func check(s *combat.System, n *tree.Node, blame combat.Blame) {
	f := schema.Bind[sheet](s.Fighter, n)
	if len(f.Natural) == 0 && f.Shield != nil && !f.Shield.Broken && f.Weapon != nil && f.Weapon.fillsBothHands() {
		blame("shield", "no shield can go with a two-handed weapon (D1); remove the shield or the %s",
			f.Weapon.Called("weapon"))
	}
}

func (w *weapon) fillsBothHands() bool { return w.TwoHanded && !w.Broken }

func newFighter(s *combat.System, n *tree.Node, duel bool) fighter {
	f := fighter{sheet: schema.Bind[sheet](s.Fighter, n)}
	whole := slices.DeleteFunc(f.Spares, func(w weapon) bool { return w.Broken })
	isMissile := func(w *weapon) bool { return w.Missile }
	f.weapons, f.isCreature = combat.Wielded(&unarmed, f.Weapon, whole, f.Natural, duel, isMissile)
	if !f.isCreature && f.weapons[len(f.weapons)-1].fillsBothHands() {
		f.Shield = nil // a spare weapon has been drawn
	}
	for _, piece := range f.Armor {
		f.protection += piece.Protection
		f.handicap += piece.Handicap
	}
	if len(f.Armor) > 0 {
		f.Armor = []armor{{Item: f.Armor[0].Item, Protection: f.protection, Handicap: f.handicap}}
	}
	f.selfControl = new(sync.Map)
	return f
}

func (r *rules) Kit(index int) combat.Kit {
	f := &r.fighters[index]
	k := combat.Kit{
		Profile: f.Life.Profile(f.Common, f.Tactics.Tactics),
		Keys:    schema.RecordOf(r.system.Fighter, &f.sheet),
	}
	k.Floor = r.OutBelow                               // D14
	k.Initiative = combat.Initiative{Bonus: f.Courage} // D15
	k.Pools = map[string]int{"astral": f.Astral}
	k.Status.Put(combat.ShieldBroken, f.Shield != nil && f.Shield.Broken)
	for i, w := range f.weapons {
		k.Weapons = append(k.Weapons, combat.Weapon{
			Arms: &w.Arms, Keys: schema.RecordOf(r.system.Fighter.Child("weapon"), w),
			Reach: w.Reach(), Natural: f.isCreature && i != combat.Unarmed,
		})
		w.NoteUnused(&k, w.Called("weapon"), "range", w.Range > 0)
		switch {
		case w.Broken:
			broken.Add(&k.Status, i)
		case w.Missile && !f.Ranged.Given:
			k.Lacks = "has a missile weapon but no ranged value (D12); add ranged"
		}
	}
	return k
}

// weapon returns the index of the weapon of a fighter's nth attack.
func (f *fighter) weapon(s *combat.Status, n int) int {
	index := min(n, len(f.weapons)-1)
	if broken.Has(s, index) {
		return combat.Unarmed
	}
	return index
}

// parrying returns the index of what a fighter has up in melee. The holder of a missile weapon is unarmed there.
func (f *fighter) parrying(s *combat.Status) int {
	index := f.weapon(s, 1)
	if f.weapons[index].Missile {
		return combat.Unarmed
	}
	return index
}

// noShield stands for a shield that is not the guard: it adds nothing (D1).
var noShield shield

func (f *fighter) guarding(guard combat.Choice) *shield {
	if guard == byShield {
		return f.Shield
	}
	return &noShield
}

func (f *fighter) hasShield(s *combat.Status) bool {
	return f.Shield != nil && !s.Is(combat.ShieldBroken)
}

func (r *rules) Weapon(s *combat.Status, swing combat.Swing) int {
	return r.fighters[s.Kit].weapon(s, swing.Number)
}

// Attacks is one in a turn (D15) or a creature's all (D16), and none while helpless (D14).
func (r *rules) Attacks(s *combat.Status) int {
	if s.Count(helpless) > 0 {
		return 0
	}
	return max(len(r.fighters[s.Kit].weapons)-1, 1)
}
