package engine

import (
	"slices"

	"example.com/riposte/internal/combat"
)

// A Sandbox plays one turn's attacks between copies of two fighters, apart from any fight, again and again.
// It serves one goroutine, and must not be copied.
type Sandbox struct {
	Attack
	SandboxState
	who   [2]int
	first combat.Circumstances // of the turn's first attack
}

// A SandboxState is how things stand in a sandbox between two attacks.
type SandboxState struct {
	Fighters [2]Fighter // the one whose turn it is, and the other
	Progress
}

// Progress is how far a turn's attacks have come.
type Progress struct {
	Made int  // attacks made or lost
	Cut  bool // there are no more, however many have been made
}

// Copy sets the sandbox up with an attack that has been aimed, and the choices made so far. It keeps its own dice.
func (b *Sandbox) Copy(from *Attack) {
	b.SetUp(from.cast, from.A.Who, from.attacker.fighter, from.D.Who, from.defender.fighter, from.Circumstances)
	b.Offense, b.Defense = from.Offense, from.Defense
}

// SetUp prepares an attack between two fighters, in circumstances that may be made up.
func (b *Sandbox) SetUp(c *Cast, attacker int, a *Fighter, defender int, d *Fighter, around combat.Circumstances) {
	b.Init(c)
	b.who = [2]int{attacker, defender}
	b.first = around
	b.SandboxState = SandboxState{[2]Fighter{*a, *d}, Progress{Made: int(around.Number) - 1}}
	b.AimNext()
}

// AimNext prepares the turn's next attack, in the circumstances of the first.
func (b *Sandbox) AimNext() {
	b.Aim(b.who[0], &b.Fighters[0], b.who[1], b.Target())
	b.Circumstances = b.first
	b.Number = int16(b.Made + 1)
	b.Undeclared = b.Undeclared && b.Number == b.first.Number
	if b.Action != 0 {
		b.Begun += int8(b.Made)
		b.Use(combat.Choice(b.Action))
	}
	b.Prepare()
}

// Target returns the one whom the turn's attacks are aimed at. An action may be aimed at the actor.
func (b *Sandbox) Target() *Fighter {
	if b.who[0] == b.who[1] {
		return &b.Fighters[0]
	}
	return &b.Fighters[1]
}

// ResolveWhole plays the attack that has been decided, and any strike as part of it (T6).
// The chooser makes the strike's choices.
func (b *Sandbox) ResolveWhole(c Chooser) combat.Outcome {
	b.Resolve()
	whole := b.Outcome
	if b.Next.Waiting {
		back := b.DecideStrike(b.Next, c)
		b.Resolve()
		whole.AddStrike(b.Outcome, back)
	}
	b.Made++
	b.Cut = whole.EndsTurn
	return whole
}

// DecideStrike prepares a strike and makes its choices. It reports whether the turn's defender makes it.
func (b *Sandbox) DecideStrike(s Strike, c Chooser) (back bool) {
	striker := slices.Index(b.who[:], int(s.By))
	back = striker == 1
	b.Aim(b.who[striker], &b.Fighters[striker], b.who[1-striker], &b.Fighters[1-striker])
	b.Circumstances = combat.Circumstances{
		Number: s.Number, Open: b.first.Open, Occasion: combat.Triggered, OutOfTurn: back,
		Repeated: s.Repeats, Hurried: !back && b.first.Hurried,
	}
	b.Prepare()
	b.ChooseOffense(c)
	b.ChooseDefense(c)
	return back
}

// AttacksInAll returns how many attacks the turn has.
func (b *Sandbox) AttacksInAll() int {
	if b.first.Action != 0 {
		a := b.cast.ActionOf(&b.Fighters[0].Status, combat.Choice(b.first.Action))
		return b.ExtentOf(b.who[0], &b.Fighters[0], a).Shots - int(b.first.Begun)
	}
	return b.Allowed(b.who[0], &b.Fighters[0], Pace{b.first.Charging, b.first.Hurried})
}

// GoesOn pays any attack that is owed, and reports whether the turn has another that reaches so many cells.
// With 0 cells, any does.
func (b *Sandbox) GoesOn(cells int) bool {
	actor := &b.Fighters[0]
	if b.Cut || actor.Fate != Up || b.Fighters[1].Fate != Up {
		return false
	}
	if actor.Is(combat.OwesAttack) && b.first.Action == 0 {
		actor.Clear(combat.OwesAttack)
		b.Made++
	}
	return b.Made < b.AttacksInAll() && b.Carries(b.Made+1, cells)
}

// Carries reports whether the turn's nth attack reaches so many cells. With 0 cells, any does.
func (b *Sandbox) Carries(n, cells int) bool {
	reach := b.ReachOf(b.who[0], &b.Fighters[0], n)
	if b.first.Distance > 0 {
		reach.Min, reach.Max = 1, max(reach.Max, reach.Thrown)
	}
	return cells == 0 || b.first.Action != 0 || reach.Covers(cells)
}
