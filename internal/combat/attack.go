package combat

import (
	"fmt"
	"strings"

	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/grid"
	"example.com/riposte/internal/trait"
	"example.com/riposte/report"
)

// An attack goes through these steps: aim, Stage if a sheet's situation is about it, Prepare, Offend, Defend, resolve.

// seat makes a party of a fighter.
func (x *Exchange) seat(p *Party, who int, fighter *Fighter) {
	p.Status, p.Who, p.fighter = &fighter.Status, who, fighter
	p.kit = x.encounter.kits[fighter.Kit]
	p.hp, p.gear = fighter.HP, fighter.Flags
	if x.encounter.hasTraits || x.encounter.reads&readsName != 0 {
		p.first = x.encounter.Rules.Weapon(p.Status, First)
		p.Weapon = p.first
	}
}

// aim starts a new exchange between two fighters, with an empty scene.
func (x *Exchange) aim(attacker int, a *Fighter, defender int, d *Fighter) {
	x.seat(&x.A, attacker, a)
	x.seat(&x.D, defender, d)
	x.Scene = Scene{} // in place: a literal would be built aside and copied
	x.Outcome = Outcome{}
	x.Next = Strike{}
	x.remarks, x.begun = x.remarks[:0], false
	if x.Log != nil {
		x.names = [2]string{x.Name(&x.A), x.Name(&x.D)}
	}
}

// Retell lets a log that was begun after the attack was prepared show the attacker's choices,
// and what traits did to it.
func (x *Exchange) Retell() {
	x.names = [2]string{x.Name(&x.A), x.Name(&x.D)}
	x.assumeTurns()
}

// Prepare works out the blow from the scene.
func (x *Exchange) Prepare() {
	x.Blow = Blow{Swing: x.swing(x.A.Who, x.A.fighter, x.Number), Distance: x.Distance}
	x.A.Weapon = x.encounter.Rules.Weapon(x.A.Status, x.Blow.Swing)
	x.encounter.Rules.Prepare(x)
}

// Refuse says why a prepared attack cannot be made, or returns nil.
func (x *Exchange) Refuse() error {
	if attacks := max(x.attacks(x.A.Who, x.A.fighter), 1); x.Number > attacks {
		return fault.New("%s has no attack number %d, only %d in a turn (%s); lower situation.attack_number",
			x.Name(&x.A), x.Number, attacks, x.encounter.System.CountRule)
	}
	return x.encounter.Rules.Refuse(x)
}

// Reach returns how far the attacker's weapon carries.
func (x *Exchange) Reach() Reach { return x.A.kit.Weapons[x.A.Weapon].Reach }

// resolve plays an attack that has been decided, with its triggers.
func (x *Exchange) resolve() {
	e := x.encounter
	if x.Log != nil {
		x.tellAttack()
	}
	e.Rules.Attack(x)
	if x.Blow.Ranged {
		x.unload()
	}
	if !e.hasTraits {
		return
	}
	x.runTriggers()
	x.A.clearChoices(trait.EachAttack)
	x.D.clearChoices(trait.EachDefense)
	if x.A.foils(&x.Next) || x.D.foils(&x.Next) {
		x.Next = Strike{}
	}
}

// foils reports whether the fighter is out, and was to make a strike or to meet it.
func (p *Party) foils(s *Strike) bool { return !p.Up() && (int(s.By) == p.Who || int(s.At) == p.Who) }

func (x *Exchange) tellAttack() {
	x.attacks(x.A.Who, x.A.fighter) // for its remark
	verb := "attacks"
	switch {
	case x.Occasion == Triggered:
		verb = "strikes at"
	case x.Occasion != InTurn:
		verb = "gets a free attack on"
	case x.Blow.Ranged && !x.Reach().Missile:
		verb = "throws at"
	}
	defense := x.encounter.System.Defense.Word(x.Defense)
	x.Log.Head(fmt.Sprintf("%s %s %s (defense: %s)", x.Name(&x.A), verb, x.Name(&x.D), defense))
	x.begin()
}

// begin logs the remarks that have waited for a heading.
func (x *Exchange) begin() {
	if x.Log != nil && !x.begun {
		x.Log.Entries = append(x.Log.Entries, x.remarks...)
	}
	x.begun = true
}

func (x *Exchange) remarkOn(rule, text string) {
	x.remarks = append(x.remarks, report.Entry{Rule: rule, Text: text})
	if x.begun {
		x.Log.Add(rule, text)
	}
}

// swing says what a fighter's nth attack is: the main hand's come first, then the off hand's,
// and any past the system's number are made as the first (T4).
func (x *Exchange) swing(who int, fighter *Fighter, n int) Swing {
	if n == 1 {
		return First
	}
	return x.laterSwing(who, fighter, n)
}

// laterSwing stands apart so that swing is inlined.
func (x *Exchange) laterSwing(who int, fighter *Fighter, n int) Swing {
	main := x.encounter.Rules.Attacks(&fighter.Status)
	switch {
	case n <= main:
		return Swing{Number: n}
	case n <= main+x.offHandAttacks(who, fighter):
		return Swing{Number: n - main, OffHand: true}
	}
	return First
}

func (x *Exchange) offHandAttacks(who int, fighter *Fighter) int {
	if !x.encounter.kits[fighter.Kit].OffHand {
		return 0
	}
	return x.ownFigure(OffHandAttacks, who, fighter, 1)
}

// attacks returns how many attacks a fighter has in a whole turn, whatever their stance.
func (x *Exchange) attacks(who int, fighter *Fighter) int {
	main := x.encounter.Rules.Attacks(&fighter.Status)
	if main == 0 {
		return 0 // helpless
	}
	return x.ownFigure(AttacksFigure, who, fighter, main+x.offHandAttacks(who, fighter))
}

// allowed returns how many attacks a fighter can make in all, in a turn that has gone so far.
func (x *Exchange) allowed(who int, fighter *Fighter, turn *Turn) int {
	system := x.encounter.System
	if system.Passive.Has(fighter.Stance) {
		return 0
	}
	attacks := x.attacks(who, fighter)
	if x.encounter.kits[fighter.Kit].shoots && x.reloadTime(who, fighter) > 0 {
		attacks = min(attacks, 1) // G9
	}
	switch {
	case int(turn.Actor) != who:
		return attacks
	case fighter.Reloading == 1:
		return 0 // G9
	case turn.Rearmed && system.Maneuvers:
		return min(attacks, 1) // G9
	case turn.Charging:
		return min(attacks, x.ownFigure(ChargeAttacks, who, fighter, 1)) // G8
	case turn.Walked > 1:
		return min(attacks, 1) // G4
	}
	return attacks
}

// weapon returns the weapon of a fighter's nth attack.
func (x *Exchange) weapon(who int, fighter *Fighter, n int) *Weapon {
	index := x.encounter.Rules.Weapon(&fighter.Status, x.swing(who, fighter, n))
	return &x.encounter.kits[fighter.Kit].Weapons[index]
}

func (x *Exchange) reach(who int, fighter *Fighter, n int) Reach {
	return x.weapon(who, fighter, n).Reach
}

// reloadTime returns 0, or 1 if a fighter's weapon takes a move to reload, or 2 if it takes a round (G9).
func (x *Exchange) reloadTime(who int, fighter *Fighter) int {
	w := x.weapon(who, fighter, 1)
	if !w.Reach.Missile || !x.encounter.System.Maneuvers {
		return 0
	}
	return x.ownFigure(ReloadFigure, who, fighter, w.Reload)
}

// unload costs the next turn of a fighter whose weapon takes a round to reload (G9).
func (x *Exchange) unload() {
	if x.reloadTime(x.A.Who, x.A.fighter) == 2 {
		x.A.Reloading = 2
	}
}

// extend adds a fighter's own reach, in feet, to that of a melee weapon (G10).
func (r Reach) extend(feet int) Reach {
	if !r.Missile {
		r.Max += max(feet/grid.FeetPerCell, 1) - 1
	}
	return r
}

// WeaponName returns what a fighter has in hand, in words.
func (e *Encounter) WeaponName(s *Status) string {
	index := e.Rules.Weapon(s, First)
	name := e.kits[s.Kit].Weapons[index].Keys.Get(e.System.Fighter.Child("weapon").Child("name")).Word()
	if strings.TrimSpace(name) == "" {
		return "weapon"
	}
	return name
}
