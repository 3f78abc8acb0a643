// Package engine binds a sheet's traits and tactics to its system's rules, and resolves one attack between two fighters.
//
// A [Cast] is all that is fixed about the fighters. An [Attack] runs a rule on two of them: it holds their hit points,
// asks a [Chooser] what their tactics leave open, and runs their traits. A [Sandbox] does that on copies.
// Whose turn it is, and who stands where, is up to package arena.
package engine

import (
	"slices"
	"strings"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/grid"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/trait"
	"example.com/riposte/internal/trait/expr"
	"example.com/riposte/internal/tree"
)

// Nobody stands where there is no fighter to name.
const Nobody = grid.Nobody

// A Cast is the fighters of a sheet, with their rules, traits and tactics ready to run. It is safe for concurrent use.
type Cast struct {
	System   *combat.System
	Rules    combat.Rules
	Profiles []combat.Profile
	Sides    []string
	SideOf   []int
	Marks    []*combat.Counter // of traits (T7)
	Pools    []*Pool           // T16
	Notes    []string          // on what the sheet has that does nothing

	Heals         []string // the traits that heal
	UsesHP        []string // the traits that do more with hit points than compare them with a limit
	Strikes       bool     // a trait can strike
	Hinders       bool     // a trait can leave a foe with a mark or a broken item
	FiguresRoll   bool     // a trait has dice in a figure (T11)
	AttacksReadHP bool     // hit points can change how an attack or an action goes
	NamesMatter   bool     // like fighters can be told apart

	kits      []*kit
	shortcuts shortcuts
	saves     []func(*combat.Status) int // the bonus of each kind, or nil if the system has none

	counters   *combat.Layout
	choices    []*combat.Counter // by slot: the nth choice of any kit is kept in the nth (T8)
	lasting    [combat.Lifetimes]combat.Counters
	countdowns []*combat.Counter
	ofWeapon   combat.Counters
	timers     combat.Counters
	deadlyHarm *combat.Counter // or nil, if nobody regenerates
	anyMayBear combat.Counters // the marks with abilities that can be given to another

	hasTraits    bool       // anybody has a trait, or a tactic that reads anything
	reads        expr.Reads // by any trait or tactic
	changed      combat.FigureSet
	triggered    trait.WhenSet
	reactions    trait.WhenSet // the moments at which anybody has a choice (T15)
	hasActions   bool
	changesGear  bool            // a trait breaks or corrodes
	lowered      combat.Counters // the marks that a trigger can lower
	countReadsHP bool            // the number of attacks depends on hit points

	marksChanging [combat.FigureCount]combat.Counters // by figure, the marks that change it for their bearer

	largestEffects int // the greatest size of any one fighter's effects
}

// A Source holds the checked parts of a sheet that make a cast.
type Source struct {
	Options, Situation, HouseRules *tree.Node
	Fighters                       []*tree.Node
	Catalog                        schema.Catalog
	Shelf                          *trait.Shelf

	Melee      bool // the holders of missile weapons put them away
	Conditions bool // a game master may set any mark, and not only those that the sheet uses
}

// NewCast joins a system's rules with a sheet's traits. It reports the mistakes in traits and tactics.
func NewCast(system *combat.System, source Source) (*Cast, error) {
	traitsRead := map[entryAt]*trait.Trait{}
	c, err := newCast(system, source, nil, traitsRead)
	if err != nil {
		return nil, err
	}
	// The weapons of actions are known only now, and the system must work them out with the others.
	if wielding := wieldingKits(c.kits); wielding != nil {
		return newCast(system, source, wielding, traitsRead)
	}
	return c, nil
}

func newCast(system *combat.System, source Source, wielding []*kit, traitsRead map[entryAt]*trait.Trait) (*Cast, error) {
	c := &Cast{System: system, counters: system.Counters.Extend()}
	kits, kitOf := gatherKits(source)
	kits = append(kits, wielding...)
	if err := c.buildRules(source, kits, len(wielding)); err != nil {
		return nil, err
	}
	for who, fighter := range source.Fighters {
		c.addFighter(fighter, kits[kitOf[who]])
	}
	if err := c.bind(source, traitsRead); err != nil {
		return nil, err
	}
	c.joinWielding()
	c.NamesMatter = c.NamesMatter || c.reads&readsWhoItIs != 0
	c.hasTraits = c.reads != 0 || c.changed != 0 || c.triggered != 0 || c.choices != nil || c.hasActions
	c.groupCounters()
	return c, c.prepareFighters(kitOf)
}

func (c *Cast) buildRules(source Source, kits []*kit, wielding int) (err error) {
	setup := combat.Setup{Options: source.Options, Situation: source.Situation, Duel: source.Melee, Wielding: wielding}
	for _, k := range kits {
		setup.Kits = append(setup.Kits, k.sheet)
	}
	c.Rules, err = c.System.Build(c.System, setup)
	if err != nil {
		return err
	}
	c.kits, c.shortcuts = kits, shortcutsOf(c.Rules)
	if slices.Contains(c.System.Figures, combat.SaveFigure) {
		for _, kind := range combat.Saves {
			c.saves = append(c.saves, c.Rules.Fact(kind))
		}
	}
	weapons, shield := 0, c.System.Fighter.Child("shield")
	for i, k := range kits {
		k.complete(c.Rules.Kit(i), int32(i), weapons)
		k.omitSpells(source.Shelf)
		k.hasShield = shield != nil && k.Keys.Get(shield).Number() != 0
		k.Out = c.isDisabled(&k.Status)
		if source.Conditions && k.isSpare() && c.System.Check != nil {
			// A saved fight writes a drawn weapon on the sheet, which must still be a legal one.
			c.System.Check(c.System, k.sheet, func(string, string, ...any) { k.Lacks = "has no hand free for that weapon" })
		}
		weapons += len(k.Weapons)
	}
	return nil
}

// addFighter gives a fighter their profile and their side.
func (c *Cast) addFighter(fighter *tree.Node, k *kit) {
	p := k.Profile
	p.Name, p.Side = fighter.Get("name").String(), fighter.Get("side").String()
	p.Position = nil
	for _, coordinate := range fighter.Get("position").Children() {
		p.Position = append(p.Position, coordinate.Int())
	}
	if k.Lacks != "" {
		p.Unfit = fault.New("%s %s", p.Name, k.Lacks)
	}
	for _, note := range k.Notes {
		c.note("%s %s", combat.Stem(p.Name), note)
	}
	side := slices.IndexFunc(c.Sides, func(s string) bool { return strings.EqualFold(s, p.Side) })
	if side < 0 {
		side = len(c.Sides)
		c.Sides = append(c.Sides, p.Side)
	}
	c.Profiles = append(c.Profiles, p)
	c.SideOf = append(c.SideOf, side)
}

// Names returns the fighters' names, in the sheet's order.
func (c *Cast) Names() []string {
	names := make([]string, len(c.Profiles))
	for i := range c.Profiles {
		names[i] = c.Profiles[i].Name
	}
	return names
}

// ReadsHP reports whether any trait or tactic depends on hit points, or heals them.
func (c *Cast) ReadsHP() bool { return c.reads&readsHP != 0 || len(c.Heals) > 0 }

// HasReactions reports whether anybody has a choice that comes after a roll (T15).
func (c *Cast) HasReactions() bool { return c.reactions != 0 }

// ReadsFighters reports whether any trait or tactic reads anything about a fighter.
func (c *Cast) ReadsFighters() bool { return c.reads&readsName != 0 }

// CountReadsHP reports whether anybody's number of attacks depends on hit points.
func (c *Cast) CountReadsHP() bool { return c.countReadsHP }

// CountCanChange reports whether a trait can change anybody's number of attacks.
func (c *Cast) CountCanChange() bool {
	return c.changed.Has(combat.AttacksFigure) || c.changed.Has(combat.OffHandAttacks)
}

// Pair returns the cast of two of the fighters, each with one of their kits, as if they met fresh and alone.
func (c *Cast) Pair(who [2]int, kits [2]int32) *Cast {
	pair := *c
	pair.Profiles, pair.Sides = nil, nil
	pair.SideOf = []int{0, 1}
	for i := range who {
		p := c.Profiles[who[i]]
		if p.Status.Kit != kits[i] {
			p.Status = c.kits[kits[i]].Status
		}
		p.Arrives = 0
		pair.Profiles = append(pair.Profiles, p)
		pair.Sides = append(pair.Sides, p.Side)
	}
	return &pair
}
