package engine

import (
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/trait"
	"example.com/riposte/report"
)

// An Attack is a [combat.Exchange] with all that lies behind it. It is used again for one attack after another.
// It serves one goroutine, and must not be copied.
//
// Each attack goes through these steps: Aim, Prepare, ChooseOffense, ChooseDefense, Resolve.
type Attack struct {
	combat.Exchange
	Next        Strike // the one that its triggers call for
	TriggerHurt bool   // a trigger took hit points

	// Reactor makes the open choices after a roll. If it is nil, they are 0.
	Reactor Chooser
	// RerollWatcher is nil but in a solver.
	RerollWatcher RerollWatcher
	// BeforeSave, if not nil, is told of each save before its die is rolled.
	BeforeSave func(x *Attack, s Save)
	// Surroundings is nil where the two are alone.
	Surroundings Surroundings
	// HPOracle, if not nil, answers all that is asked about hit points.
	HPOracle HPOracle
	// Losses holds the hit points lost, in order, if KeepsLosses.
	Losses      []Loss
	KeepsLosses bool

	cast               *Cast
	attacker, defender combatant
	beforeTriggers     combat.Outcome
	extra              int // which of the attacks past the system's number it is, or 0
	frame              frame
	options            []combat.Choice

	moment  trait.When // of the trigger or the choice that has come last
	effect  effectState
	kept    []keptRoll
	history history
	recording

	legalActions   combat.Set
	shared         [trait.MaxRolls]int // the rolls of the action that is being used
	beforeWielding combat.Status       // the attacker's, as they took up its weapon

	owner            combatant // of a figure that belongs to no blow
	ownerParticipant combat.Participant
	asCharged        Fighter

	remarks    []report.Entry // on what traits did, which wait for the attack's heading
	hasHeading bool
}

// A combatant is one of the two, with what rules may not see.
type combatant struct {
	*combat.Participant
	fighter *Fighter
	kit     *kit

	hp        int     // as the attack began (T3)
	hasShield bool    // as the attack began
	deadly    int     // so much of the harm that they are about to take is known to be deadly
	breaks    [2]bool // by [combat.Gear]: it is gone when the attack ends
}

// Init readies an attack, which is then yet to be aimed.
func (x *Attack) Init(c *Cast) {
	x.cast = c
	x.Engine = x
	x.Changeable = c.changed
	x.Reactive = (c.triggered | c.reactions) & trait.WithinAttack
	x.FiguresRoll = c.FiguresRoll
	x.Borrowed = c.System.Borrowed
	x.attacker.Participant = &x.A
	x.defender.Participant = &x.D
	x.owner.Participant = &x.ownerParticipant
}

// Cast returns the fighters among whom the attack is made.
func (x *Attack) Cast() *Cast { return x.cast }

// Aim starts a new attack between two fighters, with no circumstances.
func (x *Attack) Aim(attacker int, a *Fighter, defender int, d *Fighter) {
	x.enter(&x.attacker, attacker, a)
	x.enter(&x.defender, defender, d)
	x.Circumstances = combat.Circumstances{}
	x.Outcome = combat.Outcome{}
	x.Next = Strike{}
	x.TriggerHurt = false
	x.ActionTags = nil
	if x.Log != nil {
		x.startLog()
	}
}

func (x *Attack) enter(p *combatant, who int, fighter *Fighter) {
	c := x.cast
	p.Status, p.Who = &fighter.Status, who
	p.fighter, p.kit = fighter, c.kits[fighter.Kit]
	if c.hasTraits {
		p.hp, p.deadly = fighter.HP, 0
		p.hasShield = !p.IsAny(c.System.ShieldGone)
		p.FirstWeapon = c.Rules.Weapon(p.Status, combat.First)
		p.Weapon = p.FirstWeapon
	}
}

// combatantOf returns the one of the two whom a rule means.
func (x *Attack) combatantOf(p *combat.Participant) *combatant {
	if p == &x.A {
		return &x.attacker
	}
	return &x.defender
}

// combatantWho returns the one of the two with a number.
func (x *Attack) combatantWho(who int) *combatant {
	if who == x.A.Who {
		return &x.attacker
	}
	return &x.defender
}

func (x *Attack) other(p *combatant) *combatant {
	if p == &x.attacker {
		return &x.defender
	}
	return &x.attacker
}

func (p *combatant) isUp() bool { return p.fighter.Fate == Up }

// Name implements [combat.Engine].
func (x *Attack) Name(p *combat.Participant) string { return x.cast.Profiles[p.Who].Name }

// Reach implements [combat.Engine].
func (x *Attack) Reach() combat.Reach { return x.attacker.kit.Weapons[x.A.Weapon].Reach }

// Prepare works out the blow from the circumstances.
func (x *Attack) Prepare() {
	x.Blow = combat.Blow{}
	x.Blow.Swing = x.swing(x.A.Who, x.attacker.fighter, int(x.Number))
	x.Blow.Distance = int(x.Distance)
	x.A.Weapon = x.weaponIndex(x.A.Who, x.attacker.fighter, x.Blow.Swing)
	if x.cast.hasTraits || !x.defender.isUp() {
		x.extra = x.extraNumber()
		x.prepareDefender()
	}
	x.cast.Rules.Prepare(&x.Exchange)
	if x.attacker.kit.OffHand {
		x.Blow.Alone = x.Hurried || x.Blow.Charging && x.chargeAttacks(x.A.Who, x.attacker.fighter) <= 1
	}
}

// prepareDefender works out what the defender's own figures mean for the blow (A7).
func (x *Attack) prepareDefender() {
	who, d := x.D.Who, x.defender.fighter
	x.Blow.Helpless = d.Fate == Out || x.ownFigure(combat.Helpless, who, d, 0) != 0 || x.cast.Rules.Attacks(&d.Status) == 0
	if x.cast.System.StanceEachTurn && x.ownFigure(combat.Acts, who, d, 1) == 0 {
		d.Stance = 0
		x.Undeclared = false
	}
}

// PrepareAlone prepares an attack outside any fight, in the sheet's situation and with every defense open.
// It says why the attack cannot be made, or returns nil.
func (x *Attack) PrepareAlone() error {
	x.Undeclared = true
	if err := x.cast.Rules.ApplySituation(&x.Exchange); err != nil {
		return err
	}
	x.Prepare()
	x.assumeTurnChoices()
	// The tactics have seen the situation. Their choices can change what it means by all of a fighter's parries.
	return x.PrepareInSituation()
}

// PrepareInSituation is Prepare with the sheet's situation laid over the circumstances.
// It says why the attack cannot be made, or returns nil.
func (x *Attack) PrepareInSituation() error {
	err := x.cast.Rules.ApplySituation(&x.Exchange)
	if x.Action != 0 {
		x.Number = 1 // A4
	}
	x.Prepare()
	if err != nil || x.IsPlainAction() {
		return err
	}
	if attacks := max(x.AttacksOf(x.A.Who, x.attacker.fighter), 1); int(x.Number) > attacks {
		return fault.New("%s has no attack number %d, only %d in a turn (%s); lower situation.attack_number",
			x.Name(&x.A), x.Number, attacks, x.cast.System.CountRule)
	}
	return x.cast.Rules.Refuse(&x.Exchange)
}

// Resolve plays an attack that has been decided, with its triggers.
func (x *Attack) Resolve() {
	c := x.cast
	x.kept = x.kept[:0]
	x.history = 0
	if c.reactions != 0 && x.Oracle == nil {
		x.startRecording()
	}
	if x.Action != 0 && !x.act() {
		x.finish()
		return
	}
	if x.Log != nil {
		x.logHeading()
	}
	c.Rules.Attack(&x.Exchange)
	if x.Blow.Ranged && x.reloadTime(x.A.Who, x.attacker.fighter) == reloadRound {
		x.A.SetCount(combat.Reloading, 2) // this turn, and the next (G9)
	}
	if c.triggered&trait.AfterAttack != 0 {
		x.Tape = nil
		x.runTriggers()
	}
	if c.hasTraits {
		x.finish()
	}
}

// finish ends what lasts only for one attack or action.
func (x *Attack) finish() {
	x.Tape = nil
	if x.attacker.cancelsStrike(&x.Next) || x.defender.cancelsStrike(&x.Next) {
		x.Next = Strike{}
	}
	if x.cast.changesGear {
		x.breakGear()
	}
	x.attacker.clearChoices(trait.EachAttack)
	x.defender.clearChoices(trait.EachDefense)
	if x.cast.reactions != 0 {
		x.attacker.clearChoices(trait.AfterARoll)
		x.defender.clearChoices(trait.AfterARoll)
	}
	x.putAway()
}
