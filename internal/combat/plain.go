package combat

import "example.com/riposte/internal/schema"

// Plain has the methods of [Rules] for a system with no facts of its own, no stance, no choice for the attacker
// and no attack that it refuses. A system embeds it, and writes those that it needs.
type Plain struct{}

// Fact implements [Rules].
func (Plain) Fact(string) func(*Status) int { return nil }

// Stances implements [Rules].
func (Plain) Stances(*Exchange) Menu { return Offer(Of(0)) }

// Offenses implements [Rules].
func (Plain) Offenses(*Exchange) (lo, hi Choice) { return 0, 0 }

// Refuse implements [Rules].
func (Plain) Refuse(*Exchange) error { return nil }

// Break implements [Rules], for a system whose fighters have one weapon that can break.
func (Plain) Break(_ *Exchange, p *Participant, item Gear) {
	if item == ShieldGear {
		p.Set(ShieldBroken)
	} else {
		p.Set(WeaponBroken)
	}
}

// A Situation holds a sheet's situation, as a system declares it in T.
type Situation[T any] struct{ given, none T }

// SituationOf binds a setup's situation.
func SituationOf[T any](s *System, setup Setup) Situation[T] {
	return Situation[T]{schema.Bind[T](s.Situation, setup.Situation), schema.Bind[T](s.Situation, nil)}
}

// About returns what the sheet says about an attack. It says nothing about a strike (T6).
func (s *Situation[T]) About(x *Exchange) *T {
	if x.Occasion == Triggered {
		return &s.none
	}
	return &s.given
}

// Given returns what the sheet says, for [Rules.ApplySituation].
func (s *Situation[T]) Given() *T { return &s.given }
