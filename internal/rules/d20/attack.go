package d20

import (
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/grid"
)

// CriticalHit is the event that both systems have. Each numbers its own after it.
const CriticalHit = combat.FirstEvent

// MaxIteratives is the most attacks that a base attack gives (C5).
const MaxIteratives = 4

// Iteratives returns how many attacks a base attack gives (C5).
func Iteratives(baseAttack int) int { return min(max((baseAttack+4)/5, 1), MaxIteratives) }

// IterationModifier returns what is added to the bonus of one of those attacks, counted from 0 (C5).
func IterationModifier(iteration int) int { return -5 * iteration }

// A Swing is one attack with one weapon.
type Swing struct {
	*Weapon
	Iteration int // 0 for the top bonus
	Hand      Hand
	Distance  int
}

// A Hand is what a swing is made with.
type Hand uint8

// The hands.
const (
	MainHand Hand = iota
	OffHand
	Secondary // a natural attack, which adds Str as an off hand does
)

// Ranged reports whether the weapon is shot or thrown.
func (s *Swing) Ranged() bool { return s.IsMissile() || s.Distance > 0 && s.Range > 0 }

// Increments returns the full range increments to the target (C3).
func (s *Swing) Increments() int {
	if s.Range == 0 {
		return 0
	}
	return s.Distance / s.Range
}

// maxRange is in feet: 5 increments thrown, 10 shot (C3).
func (w *Weapon) maxRange() int {
	if w.IsMissile() {
		return 10 * w.Range
	}
	return 5 * w.Range
}

// reach returns how far the weapon carries. A reach weapon strikes at two cells, and no less (C9).
func (w *Weapon) reach() combat.Reach {
	cells := w.maxRange() / grid.FeetPerCell
	switch {
	case w.IsMissile():
		return combat.Reach{Missile: true, Min: 1, Max: max(cells, 1)}
	case w.Reach:
		return combat.Reach{Min: 2, Max: 2, Thrown: cells}
	}
	return combat.Reach{Min: 1, Max: 1, Thrown: cells}
}

// Refuse says why the target is too far away (C3) or too near (C9), or returns nil.
func (r *Rules) Refuse(x *combat.Exchange) error {
	s := r.Swing(x)
	switch name := s.Called("the weapon"); {
	case s.Reach && x.Adjacent && !s.Ranged():
		return fault.New("%s is a reach weapon, and cannot strike an adjacent foe (%s); "+
			"step back, or use another weapon", name, x.Cite("C9"))
	case s.Range == 0 && s.Distance > x.Reach().Max*grid.FeetPerCell:
		return fault.New("%s has no range, so it cannot reach %d feet (%s); "+
			"give the weapon a range, or set situation.distance=0 for melee",
			name, s.Distance, x.Cite("C3"))
	case s.Range > 0 && s.Distance > s.maxRange():
		return fault.New("%d feet is out of range: %s carries %d feet (%s); lower situation.distance",
			s.Distance, name, s.maxRange(), x.Cite("C3"))
	}
	return nil
}

// Prepare tells the traits what kind of blow this is.
func (s *Swing) Prepare(x *combat.Exchange) {
	ranged := s.Ranged()
	x.Blow.Ranged = ranged
	x.Blow.Flanked = x.Flanked && !ranged
	x.Blow.Charging = x.Charging && !ranged
}

// IsFlatFooted reports whether the defender is flat-footed, where the situation may say so (C19, G10, T4).
func IsFlatFooted(x *combat.Exchange, said *Situation) bool {
	x.Blow.Unready = said.FlatFooted.Or(x.D.Is(FlatFooted) || x.D.Is(combat.Surprised))
	return x.Holds(combat.FlatFootedFigure, x.Blow.Unready)
}

// A Striker is a fighter as they are at the moment of an attack.
type Striker struct {
	*Body
	BaseAttack     int
	StrMod, DexMod int
}

// Striker returns a fighter as they are in some status.
func (b *Body) Striker(s *combat.Status, baseAttack int) Striker {
	return Striker{Body: b, BaseAttack: baseAttack, StrMod: b.Mod(s, Str), DexMod: b.Mod(s, Dex)}
}

// Bonus starts the attack bonus (C3, C5, C12, C20). Deft takes Dex in place of Str in melee.
func (a Striker) Bonus(x *combat.Exchange, s *Swing, deft bool) combat.Sum {
	sum := x.Sum()
	sum.Add(a.BaseAttack, "base", "C3")
	if s.Ranged() || deft {
		sum.Add(a.DexMod, "Dex", "C3")
	} else {
		sum.Add(a.StrMod, "Str", "C3")
	}
	sum.Add(a.Size.Modifier(), "size", "C2")
	sum.AddIf(x.StrikerSqueezed(), -4, "squeezed", "G12")
	sum.Add(a.AttackBonus, "bonus", "C3")
	sum.Add(s.ToHit, "weapon", "C3")
	sum.Add(IterationModifier(s.Iteration), "later attack", "C5")
	sum.AddIf(s.Hand == Secondary, -5, "secondary", "C20")
	sum.Add(-2*s.Increments(), "range", "C3")
	sum.AddIf(s.Kind == Bow && s.Rating > max(a.StrMod, 0), -2, "bow too strong", "C12")
	if x.IntoMelee && s.Ranged() {
		x.Penalize(&sum, combat.IntoMeleePenalty, 4, "into melee", "G7")
	}
	return sum
}

// Hits judges an attack roll (C6). Saving throws are judged the same way.
func Hits(x *combat.Exchange, die *combat.Die, bonus, target int) bool {
	return x.AtLeast(die, needed(bonus, target))
}

// needed returns the lowest face that hits. A natural 1 misses, and a 20 hits (C6).
func needed(bonus, target int) int { return min(max(target-bonus, 2), 20) }

// Concealed reports whether a blow that would hit is lost to a miss chance (T4).
func Concealed(x *combat.Exchange) bool {
	chance := x.Changed(combat.MissChance, 0)
	x.Blow.Concealed = chance > 0
	if chance == 0 {
		return false
	}
	for range x.Changed(combat.MissRolls, 1) {
		if die := x.Roll("T4", "the miss chance", 100); !x.AtMost(&die, chance) {
			return false
		}
	}
	x.Say("T4", "The blow misses after all, on %d or less", chance)
	return true
}

// Confirm returns how many times a hit's damage is rolled: once, unless it is critical (C6).
func Confirm(x *combat.Exchange, die *combat.Die, w *Weapon, bonus, defense int) (times int) {
	if !x.AtLeast(die, x.Changed(combat.Threat, w.Critical.Threat)) {
		return 1
	}
	second := x.Roll("C6", "the confirmation", 20)
	if !Hits(x, &second, bonus, defense) {
		x.Say("C6", "The threat is not confirmed")
		return 1
	}
	x.Blow.Critical = true
	if !x.Blow.Reversed { // the event speaks of the attack, and not of a reprise
		x.Note(CriticalHit)
	}
	times = x.Changed(combat.Multiplier, w.Critical.Multiplier)
	x.Say("C6", "A critical hit, at x%d", times)
	return times
}

// RollAttack rolls the attack die, with what triggers know of its total (C6).
func RollAttack(x *combat.Exchange, bonus, target int) *combat.Die {
	x.Blow.Bonus, x.Blow.Target = bonus, target
	return x.RollAttack("C6", "the attack", combat.OrMore(needed(bonus, target), 20))
}

// Retarget tells the triggers that the attack, which has been rolled, now meets another AC.
func Retarget(x *combat.Exchange, target int) {
	x.Blow.Target = target
	x.Blow.AttackRoll.Goal = combat.OrMore(needed(x.Blow.Bonus, target), 20)
}

// Judge logs whether an attack roll hits, and reports it (C6).
func Judge(x *combat.Exchange, die *combat.Die, bonus, defense int) bool {
	hits := Hits(x, die, bonus, defense)
	if x.Log == nil {
		return hits
	}
	switch face := x.Face(die); {
	case face == 1:
		x.Say("C6", "A natural 1 misses")
	case face == 20:
		x.Say("C6", "A natural 20 hits")
	case hits:
		x.Say("C6", "%d against %d: a hit", face+bonus, defense)
	default:
		x.Say("C6", "%d against %d: a miss", face+bonus, defense)
	}
	return hits
}

// Strength returns what a Str modifier adds to the swing's damage (C12).
func (s *Swing) Strength(modifier int) int {
	switch {
	case s.Kind == Crossbow:
		return 0
	case s.Kind == Bow:
		return min(modifier, s.Rating)
	case modifier <= 0:
		return modifier
	case s.Hand != MainHand:
		return modifier / 2
	case !s.Ranged() && s.InTwoHands() && s.Hands != Light && !s.StrOnce:
		return modifier * 3 / 2
	}
	return modifier
}

// PiercingStrength returns what a Str modifier adds to the weapon's armor piercing (C14).
func (s *Swing) PiercingStrength(modifier int) int {
	if s.Kind == Bow || s.Kind == Crossbow {
		return s.Strength(modifier)
	}
	return modifier
}

// Damage rolls a hit's damage before armor, so many times over (C13). Extra is the part from the weapon's extra dice.
func (a Striker) Damage(x *combat.Exchange, s *Swing, times, enhancement int) (total, extra int) {
	sum := x.Sum()
	base := x.Changed(combat.BaseDamage, 0)
	if base > 0 {
		sum.Add(times*base, "in place of the weapon's", "T4")
	} else {
		maximized := min(x.Changed(combat.Maximized, 0), times)
		sum.Add(x.Throw("C13", "damage", s.Damage, times-maximized), "rolled", "C13")
		if maximized > 0 {
			sum.Add(maximized*s.Damage.Max(), "maximized", "T4")
		}
		sum.Add(times*s.Strength(a.StrMod), "Str", "C12")
		sum.Add(times*a.DamageBonus, "bonus", "C13")
		sum.Add(times*enhancement, "enhancement", "P1")
	}
	x.AddDamage(&sum, times)
	sum.Add(max(1-sum.Total, 0), "for the minimum of 1", "C13")
	if base == 0 && !s.Extra.IsZero() {
		extra = max(x.Throw("C13", "extra damage", s.Extra, 1), 0)
		sum.Add(extra, "extra", "C13")
	}
	x.AddBonusDice(&sum)
	return x.Show("C13", "", "Damage", sum), extra
}
