package combat

import (
	"slices"
	"strings"

	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/grid"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/trait"
	"example.com/riposte/internal/trait/expr"
	"example.com/riposte/internal/tree"
)

// An Encounter is all that does not change in a fight. It is safe for concurrent use.
type Encounter struct {
	System   *System
	Rules    Rules
	Profiles []Profile
	Sides    []string
	SideOf   []int
	Marks    []TraitMark
	Notes    []string // on what the sheet has that does nothing
	Ground

	Heals       []string // the traits that heal
	UsesHP      []string // and those that do more with hit points than compare them with a limit
	Strikes     bool     // a trait can strike
	NamesMatter bool     // like fighters can be told apart

	shortcuts Shortcuts // or nil
	kits      []*kit
	lapses    lapses

	hasTraits    bool
	reads        expr.Reads // by any trait or tactic
	changed      figureSet
	triggered    whenSet
	lowered      uint64 // the marks that a trigger can lower, a bit for each
	countReadsHP bool   // the number of attacks depends on hit points
	scattered    bool   // with no map, somebody starts out of reach
}

// Ground is where a fight takes place.
type Ground struct {
	Map      *grid.Map // or nil
	Distance int       // feet between the sides at the start, with no map
	Open     int       // free spaces around each fighter, in a duel or if Hemmed
	Hemmed   bool      // the game master has said how much room there is
	Duel     bool      // two fighters in reach on open ground (G5)
}

// A Cast holds the checked parts of a sheet that make an encounter.
type Cast struct {
	Options, Situation, HouseRules *tree.Node
	Fighters                       []*tree.Node
	Catalog                        schema.Catalog
	Shelf                          *trait.Shelf

	Melee      bool // the holders of missile weapons put them away
	Conditions bool // a game master may set any mark, and not only those that the sheet uses
}

// SheetOf returns a checked fighter with the names of their traits.
func (c Cast) SheetOf(fighter *tree.Node) Sheet {
	sheet := Sheet{Node: fighter}
	entries := slices.Concat(c.HouseRules.Each(), fighter.Get("feats").Each(), fighter.Get("traits").Each())
	for _, entry := range entries {
		sheet.Traits = append(sheet.Traits, c.Shelf.NameOf(entry))
	}
	return sheet
}

// NewEncounter joins a system's rules and a sheet's traits with the ground.
// It reports the mistakes in traits and tactics.
func NewEncounter(system *System, cast Cast, ground Ground) (*Encounter, error) {
	e := &Encounter{System: system, Ground: ground}
	kits, kitOf := gatherKits(cast)
	if err := e.build(cast, kits); err != nil {
		return nil, err
	}
	for who, fighter := range cast.Fighters {
		e.enlist(fighter, kits[kitOf[who]])
	}
	if err := e.bind(cast); err != nil {
		return nil, err
	}
	e.NamesMatter = e.NamesMatter || e.reads&readsWhoItIs != 0
	e.lapses = lapsesOf(system, e.Marks)
	e.ready(kitOf)
	return e, nil
}

func (e *Encounter) build(cast Cast, kits []*kit) (err error) {
	setup := Setup{Options: cast.Options, Situation: cast.Situation, Duel: cast.Melee}
	for _, k := range kits {
		setup.Kits = append(setup.Kits, k.sheet)
	}
	e.Rules, err = e.System.Build(e.System, setup)
	if err != nil {
		return err
	}
	e.shortcuts, _ = e.Rules.(Shortcuts)
	weapons := 0
	for i, k := range kits {
		k.Kit, k.firstWeapon = e.Rules.Kit(i), weapons
		k.Status.Kit = int32(i)
		weapons += len(k.Weapons)
		for j := range k.Weapons {
			w := &k.Weapons[j]
			w.Reach = w.Reach.extend(k.Reach)
			if w.Reach.Missile {
				k.shoots = true
			} else {
				k.longest = max(k.longest, w.Reach.Max)
			}
		}
	}
	e.kits = kits
	return nil
}

// enlist gives a fighter their profile and their side.
func (e *Encounter) enlist(fighter *tree.Node, k *kit) {
	p := k.Profile
	p.Name, p.Side, p.Position = fighter.Get("name").String(), fighter.Get("side").String(), nil
	for _, coordinate := range fighter.Get("position").Children() {
		p.Position = append(p.Position, coordinate.Int())
	}
	if k.Lacks != "" {
		p.Unfit = fault.New("%s %s", p.Name, k.Lacks)
	}
	for _, note := range k.Notes {
		e.note("%s %s", Stem(p.Name), note)
	}
	side := slices.IndexFunc(e.Sides, func(s string) bool { return strings.EqualFold(s, p.Side) })
	if side < 0 {
		side, e.Sides = len(e.Sides), append(e.Sides, p.Side)
	}
	e.Profiles, e.SideOf = append(e.Profiles, p), append(e.SideOf, side)
	e.scattered = e.scattered || e.Map == nil && p.Distance.Or(e.Ground.Distance) > 0
}

// ready works out what fighters start with that depends on their traits and tactics: marks, a guard and initiative.
func (e *Encounter) ready(kitOf []int32) {
	for who := range e.Profiles {
		e.Profiles[who].Status = e.kits[kitOf[who]].Status
	}
	f := NewFight(e)
	for who := range e.Profiles {
		p := &e.Profiles[who]
		if p.Initiative.Die > 0 {
			p.Initiative.Bonus = f.X.ownFigure(InitiativeFigure, who, &f.Fighters[who], p.Initiative.Bonus)
			p.Initiative.Tie = p.Initiative.Bonus
		}
		e.noteChoicesOutOfRange(f, who)
		if e.System.Stance.Choices == nil || e.System.StanceEachTurn {
			continue
		}
		for _, index := range slices.Backward(e.kits[kitOf[who]].siblings) {
			f.Fighters[who].Status = e.kits[index].Status
			e.kits[index].Status.Stance = f.UsualStance(who)
		}
		p.Status.Stance = e.kits[kitOf[who]].Status.Stance
	}
}

// Scattered reports whether, with no map, somebody starts out of reach.
func (e *Encounter) Scattered() bool { return e.scattered }

// ReadsHP reports whether any trait or tactic depends on hit points, or heals them.
func (e *Encounter) ReadsHP() bool { return e.reads&readsHP != 0 || len(e.Heals) > 0 }

// ClearUnread clears the parts of two statuses that have no bearing on the means of one attack.
// A strike may read any.
func (e *Encounter) ClearUnread(attacker, defender *Status) {
	if e.shortcuts != nil && !e.Strikes {
		e.shortcuts.ClearUnread(attacker, defender)
	}
}

// ClearUnreadScene clears the circumstances that have no bearing on an attack.
func (e *Encounter) ClearUnreadScene(s *Scene) {
	if s.Open > 0 {
		s.Open, s.Friendly = min(s.Open, Roomy), 0
	}
	if e.shortcuts == nil || e.Strikes {
		return
	}
	e.shortcuts.ClearUnreadScene(s)
	if !e.hasTraits && e.reads == 0 {
		s.Occasion = InTurn // with no strikes, only traits and tactics tell occasions apart
	}
}

// Carried returns the lasting tallies of the two that no attack against a defense reads or changes.
func (e *Encounter) Carried(defense Choice) (attackers, defenders []Tally) {
	if e.shortcuts == nil {
		return nil, nil
	}
	return e.shortcuts.Carried(defense)
}

// Under returns the encounter with the simpler rules of a [Detail].
func (e *Encounter) Under(rules Rules) *Encounter {
	simpler := *e
	simpler.Rules = rules
	return &simpler
}

// Pair returns the duel of two of the encounter's fighters, each with one of their kits,
// as if they met fresh and alone.
func (e *Encounter) Pair(who [2]int, kits [2]int32) *Encounter {
	pair := *e
	pair.Ground, pair.scattered = Ground{Duel: true, Open: e.Ground.Open}, false
	pair.Profiles, pair.Sides, pair.SideOf = nil, nil, []int{0, 1}
	for i := range who {
		p := e.Profiles[who[i]]
		if p.Status.Kit != kits[i] {
			p.Status = e.kits[kits[i]].Status
		}
		p.Arrives = 0
		pair.Profiles, pair.Sides = append(pair.Profiles, p), append(pair.Sides, p.Side)
	}
	return &pair
}

// WithoutShortcuts returns the encounter without its system's [Shortcuts], for a test to hold them true.
func (e *Encounter) WithoutShortcuts() *Encounter {
	plain := *e
	plain.shortcuts = nil
	return &plain
}

// Details returns what a duel can do without, those that matter least first: the system's, and then the larger marks.
func (e *Encounter) Details() []Detail {
	var details []Detail
	if d, ok := e.Rules.(Detailed); ok {
		details = d.Details()
	}
	ofSystem := len(details)
	for slot, m := range e.Marks {
		details = append(details, Detail{Name: "the mark " + m.Name, Marks: []int{slot}})
	}
	largerFirst := func(a, b Detail) int { return e.Marks[b.Marks[0]].Max - e.Marks[a.Marks[0]].Max }
	slices.SortStableFunc(details[ofSystem:], largerFirst)
	return details
}
