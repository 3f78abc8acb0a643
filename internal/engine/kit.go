package engine

import (
	"cmp"
	"slices"
	"strings"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/grid"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/trait"
	"example.com/riposte/internal/tree"
)

// A kit is a [combat.Kit] with its traits and tactics, ready to run. Like fighters share one.
type kit struct {
	longest         int  // the reach of their melee weapons, in cells
	shoots          bool // one of their weapons is a missile weapon
	hasFixedFigures bool
	hasShield       bool
	regenerates     bool // only some harm is deadly to them
	mostHP          int
	mayBear         combat.Counters // the marks with abilities that their own traits give them
	weaponTags      [][]string      // folded, if anybody regenerates
	combat.Kit
	sheet      *tree.Node
	siblings   []int32       // the fighter's kits: as on the sheet, and then with each spare weapon
	number     int           // among the siblings
	sheetsWear combat.Status // the sheet's wounds and wear, and nothing else

	firstWeapon int              // the number of its first weapon, among those of all kits
	effects     []*effects       // by weapon
	traits      []string         // the names of their house rules, feats and traits
	foldedNames []string         // the same, folded
	changed     combat.FigureSet // their own figures that their traits change
	choices     []choice
	allChoices  combat.Counters
	choosers    []*trait.Trait // the trait of each choice
	tactics     []*tactic      // by [combat.Tactic]; nil is open
	common      [commonTactics]*tactic

	actions  []*Action
	action   combat.Decision // the choice among the actions
	using    map[*Action]int // the weapon of each action that uses one of the kit's
	lateUses []lateUses
	wielding map[combat.Choice]int32 // the kit for each action that has a weapon of its own
	wields   wielded                 // if this kit holds an action's weapon, which
	owner    *kit                    // and the kit that has that action

	systemReadsAnyHP bool // one of the system's own tactics does more with hit points than compare them
}

// maxSpares is the most spare weapons that a fighter thinks of drawing.
const maxSpares = 20

// gatherKits returns the kits of a sheet's fighters, and the one that each starts with.
func gatherKits(source Source) (kits []*kit, kitOf []int32) {
	first := map[string]int32{}
	for who, fighter := range source.Fighters {
		figures := string(kitKey(fighter, who, len(source.Fighters)))
		index, seen := first[figures]
		if !seen {
			index = int32(len(kits))
			first[figures] = index
			kits = append(kits, kitsOf(fighter, index, source.Melee)...)
		}
		kitOf = append(kitOf, index)
	}
	return kits, kitOf
}

// kitKey is the same for the fighters of a group who differ only in name, side and position.
func kitKey(fighter *tree.Node, who, fighters int) []byte {
	if fighters <= 2 {
		return []byte{byte(who)}
	}
	figures, _ := fighter.With("name", nil).Set("side", nil).Set("position", nil).MarshalJSON() // it cannot fail
	return figures
}

func kitsOf(fighter *tree.Node, first int32, melee bool) []*kit {
	kits, siblings := []*kit{{sheet: fighter}}, []int32{first}
	for _, spare := range fighter.Get("weapons").Each() {
		if melee || fighter.Get("attacks") != nil || len(kits) > maxSpares {
			break
		}
		siblings = append(siblings, first+int32(len(kits)))
		kits = append(kits, &kit{sheet: fighter.With("weapon", spare), number: len(kits)})
	}
	for _, k := range kits {
		k.siblings = siblings
	}
	return kits
}

// complete gives a kit what its system has worked out, and adds the fighter's own reach to their weapons' (G10).
func (k *kit) complete(worked combat.Kit, index int32, firstWeapon int) {
	k.Kit = worked
	k.Status.Kit = index
	k.firstWeapon = firstWeapon
	for i := range k.Weapons {
		reach := &k.Weapons[i].Reach
		if reach.Missile {
			k.shoots = true
			continue
		}
		reach.Max += max(k.Reach/grid.FeetPerCell, 1) - 1
		k.longest = max(k.longest, reach.Max)
	}
}

// bit returns the kit's bit in [Fighter.LostWeapons].
func (k *kit) bit() uint32 { return 1 << k.number }

// isSpare reports whether the kit has another weapon than the sheet puts in the fighter's hand.
func (k *kit) isSpare() bool { return k.number > 0 || k.wields.choice != PlainAttack }

func (k *kit) holdsMissile() bool { return k.Weapons[len(k.Weapons)-1].Reach.Missile }

func (k *kit) hasTrait(name string) bool {
	return slices.ContainsFunc(k.traits, func(own string) bool { return spelling.Same(own, name) })
}

// slotOf returns the slot of a trait's choice, or -1.
func (k *kit) slotOf(name string) int {
	return slices.IndexFunc(k.choices, func(c choice) bool { return spelling.Same(c.Name, name) })
}

// KitOf returns what the system has worked out about a fighter in some status.
func (c *Cast) KitOf(s *combat.Status) *combat.Kit { return &c.kits[s.Kit].Kit }

// LongestReach returns how many cells the longest of a fighter's melee weapons reaches.
func (c *Cast) LongestReach(s *combat.Status) int { return c.kits[s.Kit].longest }

// HasLongReach reports whether any melee weapon reaches more than one cell.
func (c *Cast) HasLongReach() bool {
	return slices.ContainsFunc(c.kits, func(k *kit) bool { return k.longest > 1 })
}

// NoteEndlessShots adds a note on the missile weapons that have no longest shot, for a sheet that has distances.
func (c *Cast) NoteEndlessShots() {
	var names []string
	for _, k := range c.kits {
		for i := range k.Weapons {
			if w := &k.Weapons[i]; w.Reach.Max == 0 && k.owner == nil && !slices.Contains(names, "the "+c.nameOf(w)) {
				names = append(names, "the "+c.nameOf(w))
			}
		}
	}
	if names != nil {
		c.Notes = append(c.Notes, "Distance is not played for "+spelling.List(names, "and")+
			": a weapon with no range shoots as well from anywhere. Give it a range in feet.")
	}
}

// WeaponName returns what a fighter has in hand, in words.
func (c *Cast) WeaponName(s *combat.Status) string {
	return c.nameOf(&c.kits[s.Kit].Weapons[c.Rules.Weapon(s, combat.First)])
}

func (c *Cast) nameOf(w *combat.Weapon) string {
	name := w.Keys.Get(c.System.Fighter.Child("weapon").Child("name")).Word()
	return cmp.Or(strings.TrimSpace(name), "weapon")
}
