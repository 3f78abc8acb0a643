package combat

// Circumstances are what the turn loop works out about an attack, or the sheet's situation says.
// They are the key of what is remembered about attacks as they stand, so keep them small and free of padding.
type Circumstances struct {
	Distance int32 // in feet, if the attack is shot or thrown from afar
	Number   int16 // of the attack in the attacker's turn, from 1
	Earlier  int16 // others who have attacked the defender in melee this round
	Open     int8  // free spaces beside the defender; no rule tells more than Roomy apart
	Friendly int8  // spaces beside the defender that allies fill, which count only if none is free

	Occasion   Occasion
	OutOfTurn  bool // it is a free attack in another's turn
	Repeated   bool // it is a strike by the one who made the attack that caused it (T6)
	Flanked    bool // an ally of the attacker is opposite, or with no map is engaged too
	Adjacent   bool
	Charging   bool
	Hurried    bool // the attacker has walked or changed weapons, and has time for one attack only (G4, G9)
	Cramped    bool // the space beyond the attacker is not free
	IntoMelee  bool // a shot at a foe whom an ally is fighting (G7)
	Undeclared bool // the defender is bound to no stance, so every defense is open

	AttackerSqueezed, DefenderSqueezed bool // the way is narrower than their space (G12)

	Action int8 // the attacker uses that one of theirs, from 1 (A4); 0 is a plain attack
	Begun  int8 // how many of that action's attacks or targets have come before
}

// ClearSurroundings clears all that is said of the ground around the two, and of other fighters.
func (c *Circumstances) ClearSurroundings() {
	c.Open, c.Friendly, c.Earlier = 0, 0, 0
	c.Flanked, c.Adjacent, c.Cramped, c.IntoMelee = false, false, false, false
	c.AttackerSqueezed, c.DefenderSqueezed = false, false
}

// StrikerSqueezed reports whether the one who strikes the blow is squeezed (G12).
func (x *Exchange) StrikerSqueezed() bool {
	return x.AttackerSqueezed && !x.Blow.Reversed || x.DefenderSqueezed && x.Blow.Reversed
}

// TargetSqueezed reports whether the one at whom the blow is struck is squeezed (G12).
func (x *Exchange) TargetSqueezed() bool {
	return x.DefenderSqueezed && !x.Blow.Reversed || x.AttackerSqueezed && x.Blow.Reversed
}

// Roomy is as many free spaces as any defense needs.
const Roomy = 2

// An Occasion is why an attack is made.
type Occasion uint8

// The occasions.
const (
	InTurn    Occasion = iota
	Triggered          // a trait's strike (T6)
	AtShooter          // the free attacks of G7
	AtMover
)
