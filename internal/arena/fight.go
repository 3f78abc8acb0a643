package arena

import (
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/grid"
)

// A Fight is a State in motion. It serves one goroutine.
type Fight struct {
	*Encounter
	State
	Attack   engine.Attack
	Policy   Policy
	Resolved int64 // attacks, since the Fight was made

	// PassesUp, if not nil, is asked before a step makes a free attack whether its maker lets it go.
	PassesUp func(by int) bool

	// SpeedLimit, if above 0, is the most speed that the actor means to use. A policy sets it only while it plans.
	SpeedLimit int

	census
	crowd  *grid.Crowd // or nil, with no map
	router router

	// The rest is room to work in, so that a fight allocates nothing.
	touched  []int // the fighters who may bear what lapses when this turn ends
	scores   []int // of initiative
	everyone []int // 0, 1, 2 and so on, to slice lists of one target from
	spares   []int32
	helpers  []int // to flank
	readied  engine.Fighter
	provoked []FreeAttack
}

// NewFight returns a fight with everybody as their sheet has them, and no order yet.
func NewFight(e *Encounter) *Fight {
	n := len(e.Profiles)
	f := &Fight{Encounter: e, census: newCensus(len(e.Sides)), scores: make([]int, n)}
	f.Fighters = make([]Fighter, n)
	f.Order = make([]int, n)
	for who := range n {
		f.everyone = append(f.everyone, who)
	}
	f.Attack.Init(e.Cast)
	if !e.Duel {
		f.Attack.Surroundings = f
	}
	if e.Map != nil {
		f.crowd = grid.NewCrowd(e.Map)
	}
	f.Reset()
	return f
}

// Reset puts everybody back as their sheet has them.
func (f *Fight) Reset() {
	for who := range f.Fighters {
		fighter := &f.Fighters[who]
		*fighter = Fighter{Fighter: f.NewFighter(who), Target: Nobody, Engaging: Nobody}
		if position := f.Profiles[who].Position; len(position) == 2 {
			fighter.cell = grid.Cell{Col: position[0], Row: position[1]}
		}
	}
	copy(f.Order, f.everyone)
	f.Round, f.Place = 1, 0
	f.Turn = Turn{}
	f.Course.restart()
	f.Recount()
}

// Restore copies a state into the fight.
func (f *Fight) Restore(s *State) {
	copy(f.Fighters, s.Fighters)
	copy(f.Order, s.Order)
	f.Round, f.Place = s.Round, s.Place
	f.Turn = s.Turn
	provoked := append(f.Provoked[:0], s.Provoked...)
	aimed := append(f.Aimed[:0], s.Aimed...)
	f.Course = s.Course
	f.Provoked, f.Aimed = provoked, aimed
	f.Recount()
}

// Snapshot returns a copy of the state, which later steps leave alone.
func (f *Fight) Snapshot() *State {
	s := f.State
	s.Fighters = slices.Clone(s.Fighters)
	s.Order = slices.Clone(s.Order)
	s.Provoked = slices.Clone(s.Provoked)
	s.Aimed = slices.Clone(s.Aimed)
	return &s
}

// Start begins the fight in the order that has been rolled or given.
func (f *Fight) Start() {
	anyLate := false
	for who := range f.Fighters {
		f.Enlist(who)
		anyLate = anyLate || f.Fighters[who].Fate == engine.Coming
	}
	if anyLate {
		f.Recount()
	}
	if f.Duel && f.HasGuards() && f.Attack.Venue == combat.Computed {
		f.Actor = f.Order[0]
		f.Undeclared = int8(len(f.Order))
		return
	}
	f.beginFirstTurn()
}

// Enlist makes a fighter unready, and outside a duel surprised or late, as their sheet says (C19, G10).
// Recount must follow if they are late.
func (f *Fight) Enlist(who int) {
	p, fighter := &f.Profiles[who], &f.Fighters[who]
	if p.Unready != nil {
		fighter.Set(p.Unready)
	}
	if f.Duel {
		return
	}
	fighter.Put(combat.Surprised, p.Surprised)
	if p.Arrives > f.Round && fighter.IsUp() {
		fighter.Fate = engine.Coming
	}
}

// log logs what a fighter does.
func (f *Fight) log(rule string, who int, deed string) {
	if f.Attack.Log != nil {
		f.Attack.Log.Add(rule, f.Profiles[who].Name+" "+deed)
	}
}

// logMove logs a deed that ends with where the fighter is.
func (f *Fight) logMove(rule string, who int, verb string) {
	if f.Attack.Log != nil {
		f.log(rule, who, verb+" "+f.Position(who).String())
	}
}
