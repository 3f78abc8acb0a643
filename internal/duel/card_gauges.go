package duel

import (
	"fmt"
	"regexp"
	"strings"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/card"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/trait"
)

// listGauges gives a decision all that a player can see when the decision comes up, and that a tactic can ask about.
func (s *Solution) listGauges(d *decision) {
	me, foe := d.who, 1-d.who
	name := s.Profiles[foe].Name
	hp := func(at state, who int) int { return s.hitPoints(who, at.life[who]) }
	d.addGauge(card.HP("foe.hp", name+" is", name+" has"), func(at state) int { return hp(at, foe) })
	d.addGauge(card.HP("hp", "you are", "you have"), func(at state) int { return hp(at, me) })
	d.addGauge(card.Lead, func(at state) int { return hp(at, me) - hp(at, foe) })
	if d.kind == combat.Stance && !s.System.StanceEachTurn {
		return // it is declared once
	}
	if d.kind != combat.Stance && (d.kind < combat.FirstTrait || d.definition.Each != trait.EachTurn) {
		d.addGauge(card.AttackNumber, func(at state) int { return s.attackNumber(s.modes[at.mode].Mode) })
	}
	if d.definition.Each == trait.AfterARoll {
		s.listKnown(d)
	}
	if s.System.StanceEachTurn {
		s.listStances(d)
	}
	s.listConditions(d, subject{me, "", "you", "are", "have"})
	s.listPools(d)
	s.listConditions(d, subject{foe, "foe.", name, "is", "has"})
}

// listPools adds what the fighter has left to spend (T16).
func (s *Solution) listPools(d *decision) {
	for _, pool := range s.Pools {
		name := strings.ReplaceAll(pool.Name, " ", "_")
		if plainName.MatchString(name) && pool.Size(s.startStatus(d.who)) > 1 {
			d.addGauge(card.Left(name, pool.Name), func(at state) int { return pool.Left(&s.modes[at.mode].Status[d.who]) })
		}
	}
}

// attackNumber returns attack.number for a mode's attack. It is 1 for those past the main hand's (T3).
func (s *Solution) attackNumber(m *arena.Mode) int {
	if n := m.Turn.Made + 1; n <= s.Rules.Attacks(&m.Status[m.Turn.Actor]) {
		return n
	}
	return 1
}

func (d *decision) addGauge(g card.Gauge, read func(state) int) {
	d.Gauges = append(d.Gauges, g)
	d.gaugeReaders = append(d.gaugeReaders, read)
}

func (s *Solution) addFact(d *decision, f card.Fact, who int, holds func(*combat.Status) bool) {
	d.addGauge(f.Gauge, func(at state) int {
		if holds(&s.modes[at.mode].Status[who]) {
			return 1
		}
		return 0
	})
}

func (s *Solution) listStances(d *decision) {
	foe := 1 - d.who
	for c, word := range s.System.Stance.Choices {
		fact := card.Fact{
			If:     fmt.Sprintf("foe.stance == '%s'", word),
			Unless: fmt.Sprintf("foe.stance != '%s'", word),
			Is:     fmt.Sprintf("%s's stance is %s", s.Profiles[foe].Name, word),
			IsNot:  fmt.Sprintf("%s's stance is not %s", s.Profiles[foe].Name, word),
		}
		s.addFact(d, fact, foe, func(status *combat.Status) bool { return int(status.Stance) == c })
	}
}

// A subject is one of the two fighters, as an expression and a sentence speak of them.
type subject struct {
	who           int
	prefix        string
	name, is, has string
}

// plainName matches the names of marks that an expression can hold.
var plainName = regexp.MustCompile(`^[\pL_]+$`)

// listConditions adds whether a fighter is still armed, and each mark that they can bear.
func (s *Solution) listConditions(d *decision, of subject) {
	armed := card.Fact{
		If:     of.prefix + "weapon",
		Unless: "not " + of.prefix + "weapon",
		Is:     of.name + " " + of.is + " armed",
		IsNot:  of.name + " " + of.is + " unarmed",
	}
	isArmed := func(status *combat.Status) bool { return s.Rules.Weapon(status, combat.First) != combat.Unarmed }
	s.addFact(d, armed, of.who, isArmed)
	for _, m := range s.Marks {
		name := strings.ReplaceAll(m.Name, " ", "_")
		if !plainName.MatchString(name) {
			continue
		}
		marked := card.Fact{
			If:     of.prefix + name + " > 0",
			Unless: of.prefix + name + " == 0",
			Is:     fmt.Sprintf("%s %s the mark %s", of.name, of.has, m.Name),
			IsNot:  fmt.Sprintf("%s %s no mark %s", of.name, of.has, m.Name),
		}
		s.addFact(d, marked, of.who, func(status *combat.Status) bool { return status.Is(m) })
	}
}
