package wits

import (
	"math"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
)

// A description is a fighter as the sharp policy sees them: without the small differences that make every fighter unique.
type description struct {
	combat.Status
	who int32 // the first of their kind, unless names matter
	hp  int32 // in steps of an eighth, if a trait or a tactic reads them; exact for one who may be healed; or else anyHP
}

const anyHP = math.MinInt32

// A likeness is the number of a description. Fighters of one likeness attack and defend alike, or nearly.
type likeness int32

const unknown likeness = -1

// hpSteps is how finely hit points are told apart, where they change how somebody fights.
const hpSteps = 8

// likenesses numbers the descriptions that have been met.
type likenesses struct {
	cast      *engine.Cast
	readsHP   bool
	minor     combat.Counters
	spendings combat.Counters // what is left of an action does not change how it or any attack goes
	standsFor []int           // for each fighter, the first whom no rule can tell from them

	descriptions []description
	numbers      map[description]likeness
	restedOf     []likeness // unknown until it is asked for
	lastSeen     []sighting // of each fighter
}

// A sighting saves looking up a fighter who has not changed.
type sighting struct {
	status   combat.Status
	hp       int
	likeness likeness
}

func newLikenesses(cast *engine.Cast) likenesses {
	ls := likenesses{cast: cast, readsHP: cast.AttacksReadHP, minor: cast.MinorCounters(), spendings: cast.Spendings()}
	ls.lastSeen = make([]sighting, len(cast.Profiles))
	firstWithKit := map[int32]int{}
	for who := range cast.Profiles {
		kit := cast.Profiles[who].Status.Kit
		if _, known := firstWithKit[kit]; !known || cast.NamesMatter {
			firstWithKit[kit] = who
		}
		ls.standsFor = append(ls.standsFor, firstWithKit[kit])
	}
	ls.reset()
	return ls
}

func (ls *likenesses) reset() {
	ls.descriptions = ls.descriptions[:0]
	ls.restedOf = ls.restedOf[:0]
	ls.numbers = map[description]likeness{}
	for who := range ls.lastSeen {
		ls.lastSeen[who].likeness = unknown
	}
}

// current returns the likeness of one who is in the fight.
func (ls *likenesses) current(who int, fighter *engine.Fighter) likeness {
	s := &ls.lastSeen[who]
	if s.likeness == unknown || s.status != fighter.Status || ls.readsHP && s.hp != fighter.HP {
		*s = sighting{fighter.Status, fighter.HP, ls.numberFor(who, fighter)}
	}
	return s.likeness
}

// numberFor returns the likeness of a fighter, who may be a copy.
func (ls *likenesses) numberFor(who int, fighter *engine.Fighter) likeness {
	d := description{Status: fighter.Status, who: int32(ls.standsFor[who]), hp: anyHP}
	ls.forget(&d.Status)
	if ls.readsHP {
		profile := &ls.cast.Profiles[who]
		full := max(profile.FullHP, 1)
		steps := (fighter.HP*hpSteps + full - 1) / full
		d.hp = int32(max(steps*full/hpSteps, profile.Floor))
	}
	return ls.number(&d)
}

// exactly returns the likeness of a fighter with their very wounds, which only healing needs.
func (ls *likenesses) exactly(who int, fighter *engine.Fighter) likeness {
	d := description{Status: fighter.Status, who: int32(ls.standsFor[who]), hp: int32(fighter.HP)}
	d.ClearAll(ls.cast.Timers())
	ls.cast.Forget(&d.Status, ls.spendings)
	return ls.number(&d)
}

func (ls *likenesses) forget(s *combat.Status) {
	ls.cast.Forget(s, ls.minor)
	ls.cast.Forget(s, ls.spendings)
}

func (ls *likenesses) number(d *description) likeness {
	n, known := ls.numbers[*d]
	if !known {
		n = likeness(len(ls.descriptions))
		ls.numbers[*d] = n
		ls.descriptions = append(ls.descriptions, *d)
		ls.restedOf = append(ls.restedOf, unknown)
	}
	return n
}

// standIn returns a fighter of a likeness, and whom they stand for.
func (ls *likenesses) standIn(n likeness) (who int, fighter engine.Fighter) {
	d := &ls.descriptions[n]
	fighter = engine.Fighter{Status: d.Status, HP: engine.Endless}
	if d.hp != anyHP {
		fighter.HP = int(d.hp)
	}
	return int(d.who), fighter
}

// rested returns a likeness as it is when a later turn of theirs begins.
func (ls *likenesses) rested(n likeness) likeness {
	if ls.restedOf[n] == unknown {
		rested := ls.number(new(ls.restedAs(ls.descriptions[n]))) // which may move restedOf
		ls.restedOf[n] = rested
	}
	return ls.restedOf[n]
}

func (ls *likenesses) restedAs(d description) description {
	ls.forget(&d.Status)
	ls.cast.BeginTurn(&d.Status)
	d.Clear(combat.OwesAttack)
	d.Clear(combat.Reloading)
	return d
}

// choosing returns a likeness with another stance, or another choice for a trait.
func (ls *likenesses) choosing(n likeness, kind combat.Kind, c combat.Choice) likeness {
	d := ls.descriptions[n]
	if kind == combat.Stance {
		d.Stance = c
	} else {
		d.SetCount(ls.cast.Chosen(kind), int(c))
	}
	return ls.number(&d)
}
