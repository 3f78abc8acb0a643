package combat

import (
	"slices"

	"example.com/riposte/internal/schema"
)

// A Tactic is one of the keys under a fighter's tactics, as [System.Tactic] finds it.
type Tactic int

// Tactic returns the tactic with a key.
func (s *System) Tactic(key string) Tactic {
	return Tactic(slices.IndexFunc(s.Fighter.Child("tactics").Keys, func(k *schema.Key) bool { return k.Name == key }))
}

// A tactic is what a sheet says under one key: lines (T9), or a plain value as a line that always holds.
type tactic struct {
	lines      []line
	plain      bool
	value      Choice // of a plain one
	readsAnyHP bool   // in some other way than by comparing them with a limit
}

type line struct {
	holds func(*frame) int
	use   func(*frame) int // a number, or the index of a word

	stances, defenses Set   // that it forbids
	fighters          []int // whom it names
}

// follow returns the first line that holds and whose choice is legal, or nil if the tactic is open (T9).
func (x *Exchange) follow(p *Party, t *tactic, legal func(Choice) bool) (*line, Choice) {
	if t == nil {
		return nil, 0
	}
	return x.followLines(p, t, legal)
}

// followLines stands apart so that follow, which mostly finds no tactic, is inlined.
func (x *Exchange) followLines(p *Party, t *tactic, legal func(Choice) bool) (*line, Choice) {
	for i := range t.lines {
		l, f := &t.lines[i], x.frameOf(p)
		if l.holds(f) == 0 {
			continue
		}
		if c := Choice(l.use(f)); legal(c) {
			return l, c
		}
	}
	return nil, 0
}

func anything(Choice) bool { return true }

// Follow returns which of its words a fighter's tactic asks for, among those that are legal.
// False is 0, and true is 1.
func (x *Exchange) Follow(p *Party, t Tactic, legal Set) (c Choice, set bool) {
	if p.kit.tactics[t] == nil {
		return 0, false
	}
	l, c := x.follow(p, p.kit.tactics[t], legal.Has)
	return c, l != nil
}

// FollowNumber returns the number from 0 to most that a fighter's tactic asks for. A plain one stands, whatever it is.
func (x *Exchange) FollowNumber(p *Party, t Tactic, most Choice) (c Choice, set bool) {
	tactic := p.kit.tactics[t]
	l, c := x.follow(p, tactic, func(c Choice) bool { return tactic.plain || c >= 0 && c <= most })
	return c, l != nil
}

// Prefer narrows a menu to the choice that a fighter's tactic asks for, where the tactic's words are the menu's.
func (x *Exchange) Prefer(m *Menu, p *Party, t Tactic) {
	if c, set := x.Follow(p, t, m.Legal); set {
		m.Prefer(Of(c))
	}
}

// Named returns the fighters whom a tactic names, or nil.
func (x *Exchange) Named(p *Party, t Tactic) []int {
	if l, _ := x.follow(p, p.kit.tactics[t], anything); l != nil {
		return l.fighters
	}
	return nil
}

// Forbidden returns what a fighter's tactics forbid.
func (x *Exchange) Forbidden(p *Party) (stances, defenses Set) {
	if l, _ := x.follow(p, p.kit.forbid, anything); l != nil {
		return l.stances, l.defenses
	}
	return 0, 0
}

// commonTactics are those that the turn loop reads. Nil is open.
type commonTactics struct{ target, fleeBelow, wits, forbid *tactic }

// An Aim is a way to pick a target (G2).
type Aim int

// The aims.
const (
	Spread Aim = iota
	Weakest
	Nearest
	Random
	ByName
	ByWits
)

// Aims are the words for the aims that are no fighter's name.
var Aims = []string{"spread", "weakest", "nearest", "random"}

// Wits say how a fighter plays what the sheet leaves open outside a duel (G6).
type Wits uint8

// The kinds of wits.
const (
	Dull Wits = iota
	Sharp
)

// AimOf returns how a fighter picks a target, and whom they name.
func (f *Fight) AimOf(who int) (Aim, []int) {
	l, aim := f.heed(who, f.kitOf(who).target)
	if l == nil {
		return ByWits, nil
	}
	return Aim(aim), l.fighters
}

// WitsOf returns a fighter's wits.
func (f *Fight) WitsOf(who int) Wits {
	if wits, always := f.kitOf(who).fixedWits(); always {
		return wits
	}
	return f.Face(who).Wits(who)
}

// FixedWits returns a fighter's wits, and reports whether they are the same all through a fight.
func (e *Encounter) FixedWits(who int) (wits Wits, always bool) {
	return e.kits[e.Profiles[who].Status.Kit].fixedWits()
}

func (k *kit) fixedWits() (wits Wits, always bool) {
	if k.wits == nil || !k.wits.plain {
		return Sharp, k.wits == nil
	}
	return Wits(k.wits.value), true
}

// Wits is [Fight.WitsOf] for one of the two in an exchange, which it leaves as it is.
func (x *Exchange) Wits(who int) Wits {
	p := x.party(who)
	if wits, always := p.kit.fixedWits(); always {
		return wits
	}
	if l, wits := x.follow(p, p.kit.wits, anything); l != nil {
		return Wits(wits)
	}
	return Sharp
}

// WouldFlee reports whether a fighter has fewer hit points than their tactics let them stay with (G1).
func (f *Fight) WouldFlee(who int) bool {
	l, below := f.heed(who, f.kitOf(who).fleeBelow)
	return l != nil && below > 0 && f.X.hpAtMost(who, f.Fighters[who].HP, int(below)-1)
}

// heed follows a tactic outside any attack.
func (f *Fight) heed(who int, t *tactic) (*line, Choice) {
	switch {
	case t == nil:
		return nil, 0
	case t.plain:
		return &t.lines[0], t.value
	}
	x := f.Face(who)
	return x.follow(&x.A, t, anything)
}
