package combat

import (
	"slices"

	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/trait"
	"example.com/riposte/internal/tree"
)

// A kit is a [Kit] with its traits and tactics, ready to run. Like fighters share one.
type kit struct {
	longest int  // the reach of their melee weapons, in cells
	shoots  bool // one of their weapons is a missile weapon
	Kit
	sheet    Sheet
	spare    bool    // it has a spare weapon in hand
	siblings []int32 // the fighter's kits: as on the sheet, and then with each spare weapon

	firstWeapon int        // the number of its first weapon, among those of all kits
	effects     []*effects // by weapon
	traitNames  []string   // folded
	choices     []choice
	choosers    []*trait.Trait // the trait of each choice
	tactics     []*tactic      // by [Tactic]; nil is open
	commonTactics

	systemReadsAnyHP bool // one of the system's own tactics does
}

// maxSpares is the most spare weapons that a fighter thinks of drawing.
const maxSpares = 20

// gatherKits returns the kits of a cast's fighters, and the one that each starts with.
func gatherKits(cast Cast) (kits []*kit, kitOf []int32) {
	first := map[string]int32{}
	for _, fighter := range cast.Fighters {
		figures := string(likeness(fighter, len(kitOf), len(cast.Fighters)))
		index, seen := first[figures]
		if !seen {
			index = int32(len(kits))
			first[figures] = index
			kits = append(kits, kitsOf(cast, fighter, index)...)
		}
		kitOf = append(kitOf, index)
	}
	return kits, kitOf
}

// likeness is the same for the fighters of a group who differ only in name, side and position.
func likeness(fighter *tree.Node, who, fighters int) []byte {
	if fighters <= 2 {
		return []byte{byte(who)}
	}
	figures, _ := fighter.With("name", nil).Set("side", nil).Set("position", nil).MarshalJSON() // it cannot fail
	return figures
}

func kitsOf(cast Cast, fighter *tree.Node, first int32) []*kit {
	sheet := cast.SheetOf(fighter)
	kits, siblings := []*kit{{sheet: sheet}}, []int32{first}
	for _, spare := range fighter.Get("weapons").Each() {
		if cast.Melee || fighter.Get("attacks") != nil || len(kits) > maxSpares {
			break
		}
		siblings = append(siblings, first+int32(len(kits)))
		kits = append(kits, &kit{sheet: Sheet{fighter.With("weapon", spare), sheet.Traits}, spare: true})
	}
	for _, k := range kits {
		k.siblings = siblings
	}
	return kits
}

// slotOf returns the slot of a trait's choice, or -1.
func (k *kit) slotOf(name string) int {
	return slices.IndexFunc(k.choices, func(c choice) bool { return spelling.Same(c.Name, name) })
}

// readsAnyHP reports whether the tactics for a decision use hit points in some other way
// than by comparing them with a limit.
func (k *kit) readsAnyHP(kind Kind) bool {
	if kind < FirstTrait {
		return k.systemReadsAnyHP
	}
	t := k.choices[kind-FirstTrait].tactic
	return t != nil && t.readsAnyHP
}

// Decision returns one of the decisions of a fighter in some status.
func (e *Encounter) Decision(s *Status, kind Kind) *Decision {
	switch kind {
	case Stance:
		return &e.System.Stance
	case Offense:
		return &e.System.Offense
	case Defense:
		return &e.System.Defense
	}
	return &e.kits[s.Kit].choices[kind-FirstTrait].Decision
}

// Kinds returns how many decisions a fighter has: the system's three, and then their traits'.
func (e *Encounter) Kinds(s *Status) Kind { return FirstTrait + Kind(len(e.kits[s.Kit].choices)) }

// HasTraitChoices reports whether anybody has a trait with a choice (T8).
func (e *Encounter) HasTraitChoices() bool {
	return slices.ContainsFunc(e.kits, func(k *kit) bool { return len(k.choices) > 0 })
}

// KitOf returns what the system has worked out about a fighter in some status.
func (e *Encounter) KitOf(s *Status) *Kit { return &e.kits[s.Kit].Kit }

func (f *Fight) kitOf(who int) *kit { return f.kits[f.Fighters[who].Kit] }

// Spares appends the kits that a fighter can change to: those with another weapon that is whole and that they can use.
func (f *Fight) Spares(kits []int32, who int) []int32 {
	fighter := &f.Fighters[who]
	for i, index := range f.kitOf(who).siblings {
		if f.mayDraw(fighter, i, index) {
			kits = append(kits, index)
		}
	}
	return kits
}

// mayDraw reports whether a fighter can change to a kit, which is the ith of theirs.
func (e *Encounter) mayDraw(fighter *Fighter, i int, index int32) bool {
	k := e.kits[index]
	return index != fighter.Kit && fighter.Spent&(1<<i) == 0 && k.Lacks == "" && !k.Status.Is(WeaponBroken) && !k.Out
}

// SpareHeld returns which of their sheet's spare weapons a fighter has drawn, from 0, or -1.
func (f *Fight) SpareHeld(who int) int {
	return slices.Index(f.kitOf(who).siblings, f.Fighters[who].Kit) - 1
}

// Rearm gives a fighter, who may be a copy, another of their kits. A weapon that has suffered is not taken up again.
func (e *Encounter) Rearm(fighter *Fighter, index int32) {
	if e.clearWeapon(fighter) {
		fighter.Ruined |= 1 << slices.Index(e.kits[fighter.Kit].siblings, fighter.Kit)
		fighter.Spent |= fighter.Ruined
	}
	if fighter.Reloading > 0 {
		e.spend(fighter)
	}
	fighter.Kit, fighter.Reloading, fighter.Chosen = index, 0, [MaxChoices]uint8{}
	if !e.System.StanceEachTurn {
		fighter.Stance = e.kits[index].Status.Stance
	}
	if fighter.Is(ShieldBroken) && !e.System.StanceEachTurn {
		fighter.Stance = 0
	}
}

// clearWeapon forgets what the weapon in hand has suffered, and reports whether it has.
func (e *Encounter) clearWeapon(fighter *Fighter) (suffered bool) {
	suffered = fighter.Is(WeaponBroken)
	fighter.Clear(WeaponBroken)
	for _, t := range e.System.WeaponTallies {
		suffered = suffered || fighter.Tally[t] != 0
		fighter.Tally[t] = 0
	}
	return suffered
}

func (e *Encounter) spend(fighter *Fighter) {
	fighter.Spent |= 1 << slices.Index(e.kits[fighter.Kit].siblings, fighter.Kit)
}
