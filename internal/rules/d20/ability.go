package d20

import (
	"fmt"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
)

// An Ability is a score that ability damage can lower (C17).
type Ability int

// The abilities.
const (
	Str Ability = iota
	Dex
	Con
)

const (
	maxScore = 1000
	drainKey = "ability_damage"
)

var abilities = [...]struct{ key, name, long string }{
	Str: {"str", "Str", "strength"},
	Dex: {"dex", "Dex", "dexterity"},
	Con: {"con", "Con", "constitution"},
}

// lost counts the points that each ability has lost.
var lost = [...]*combat.Counter{Str: addLost(), Dex: addLost(), Con: addLost()}

func addLost() *combat.Counter {
	return Counters.Add(combat.Counter{Max: maxScore, Lasts: combat.WholeDay})
}

// AbilityDamage is what a simpler duel can do without.
var AbilityDamage = combat.Detail{Name: "ability damage", Counters: combat.SetOf(lost[:]...)}

func abilityNamed(name string) (Ability, bool) {
	folded := spelling.Fold(name)
	for a, names := range abilities {
		if folded == names.key || folded == names.long {
			return Ability(a), true
		}
	}
	return 0, false
}

// whole returns a score before ability damage.
func (b *Body) whole(a Ability) int {
	switch a {
	case Str:
		return b.Str
	case Dex:
		return b.Dex
	}
	return b.Con
}

// A boost is what each count of a mark adds to a score.
type boost struct {
	mark    *combat.Counter
	ability Ability
	points  int
}

// score returns a score after ability damage, and with what marks add (C1, C17).
func (b *Body) score(s *combat.Status, a Ability) int {
	score := b.whole(a) - s.Count(lost[a])
	for _, by := range b.boosts {
		if by.ability == a {
			score += by.points * s.Count(by.mark)
		}
	}
	return max(score, 0)
}

// Mod returns the modifier of that score.
func (b *Body) Mod(s *combat.Status, a Ability) int { return Modifier(b.score(s, a)) }

// modLost returns how far ability damage has lowered a modifier. It is negative where marks have raised it.
func (b *Body) modLost(s *combat.Status, a Ability) int { return Modifier(b.whole(a)) - b.Mod(s, a) }

// fullHPLost returns the hit points that went with the Con modifier (T14).
func (b *Body) fullHPLost(s *combat.Status) int { return b.Level * b.modLost(s, Con) }

// lower takes points off a score, down to 0. Negative points restore it.
func (b *Body) lower(s *combat.Status, a Ability, points int) {
	s.SetCount(lost[a], min(s.Count(lost[a])+points, b.whole(a)))
}

// writeWounds writes a fighter's wounds and ability damage to their sheet.
// The hit points that went with Con follow from that damage, and are no wounds.
func (b *Body) writeWounds(s *combat.Status, wounds int, sheet *tree.Node) {
	combat.SetWounds(sheet, max(wounds-b.fullHPLost(s), 0))
	if !s.IsAny(AbilityDamage.Counters) {
		sheet.Set(drainKey, nil)
		return
	}
	for a, names := range abilities {
		sheet.Section(drainKey).SetNonzero(names.key, s.Count(lost[a]))
	}
}

// Drain deals or heals ability damage (C17).
func (r *Rules) Drain(s *combat.Status, ability string, points int) error {
	a, known := abilityNamed(ability)
	if !known {
		return fault.New("ability damage is to str, dex or con, not %.60q", ability)
	}
	r.bodies[s.Kit].lower(s, a, points)
	return nil
}

// Boost implements [combat.AbilityRules].
func (r *Rules) Boost(mark *combat.Counter, ability string, points int) {
	a, _ := abilityNamed(ability)
	for _, b := range r.bodies {
		b.boosts = append(b.boosts, boost{mark, a, points})
	}
}

// DrainInAttack deals ability damage within an attack (C17, T14).
func (r *Rules) DrainInAttack(x *combat.Exchange, victim *combat.Participant, ability string, points int) {
	if a, known := abilityNamed(ability); known {
		r.bodies[victim.Kit].Drain(x, victim, a, points)
	}
}

// Drain deals ability damage within an attack. Con takes hit points with it, and a score of 0 is out (C17, T14).
func (b *Body) Drain(x *combat.Exchange, victim *combat.Participant, a Ability, points int) {
	s := victim.Status
	points = min(points, b.score(s, a))
	if points <= 0 {
		return
	}
	before := b.fullHPLost(s)
	b.lower(s, a, points)
	if x.Log != nil {
		x.Log.Add(x.Cite("C17"),
			fmt.Sprintf("%s loses %d %s, and has %d left", x.Name(victim), points, abilities[a].name, b.score(s, a)))
	}
	if cost := b.fullHPLost(s) - before; cost > 0 {
		x.Hurt(x.Cite("C17"), victim, cost)
	}
	switch {
	case b.score(s, a) > 0:
	case a == Con:
		x.Slay(x.Cite("C17"), victim)
	default:
		x.Drop(x.Cite("C17"), victim)
	}
}

// FullHPLost implements [combat.AbilityRules].
func (r *Rules) FullHPLost(s *combat.Status) int { return r.bodies[s.Kit].fullHPLost(s) }

// DrainKey implements [combat.AbilityRules].
func (r *Rules) DrainKey() string { return drainKey }

// Rest heals a point of each ability a day (C17).
func (r *Rules) Rest(s *combat.Status, days int) {
	for _, counter := range lost {
		s.Raise(counter, -days)
	}
}

// Disabled reports whether ability damage has brought a score to 0 (C17).
func (r *Rules) Disabled(s *combat.Status) bool {
	if !s.IsAny(AbilityDamage.Counters) {
		return false
	}
	for a := range abilities {
		if b := r.bodies[s.Kit]; b.whole(Ability(a)) > 0 && b.score(s, Ability(a)) == 0 {
			return true
		}
	}
	return false
}

// Describe names the scores that have been lowered.
func (r *Rules) Describe(s *combat.Status) (conditions []string, _ []combat.Location) {
	b := r.bodies[s.Kit]
	for a, names := range abilities {
		if score, whole := b.score(s, Ability(a)), b.whole(Ability(a)); score < whole {
			conditions = append(conditions, fmt.Sprintf("%s %d of %d", names.name, score, whole))
		}
	}
	return conditions, nil
}
