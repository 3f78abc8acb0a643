package arena

import (
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/grid"
)

// This file puts an attack into a fight, and carries what came of it back.

// AimNext sets up the actor's next attack, from where everybody stands. It is yet to be prepared.
func (f *Fight) AimNext(target int) *engine.Attack {
	return f.Aim(combat.InTurn, f.Actor, target, f.Made+1)
}

// Aim is [Fight.AimNext] for anybody's nth attack, on any occasion.
func (f *Fight) Aim(occasion combat.Occasion, attacker, defender, n int) *engine.Attack {
	x, a := &f.Attack, &f.Fighters[attacker]
	x.Aim(attacker, &a.Fighter, defender, &f.Fighters[defender].Fighter)
	x.Number = int16(n)
	x.Open = int8(f.Open)
	x.Occasion = occasion
	isOwn, inTurn := attacker == f.Actor, occasion == combat.InTurn
	x.OutOfTurn = !isOwn && !inTurn
	x.Charging = isOwn && inTurn && f.Charging
	x.Hurried = isOwn && f.Hurried
	if isOwn && inTurn && f.Using != 0 {
		x.Use(combat.Choice(f.Using))
		x.Begun = f.Shots
	}
	if !f.Duel && !x.IsPlainAction() {
		ranged := x.Shoots(attacker, &a.Fighter, int(x.Number)) || inTurn && f.Action == Throw
		f.Survey(&x.Circumstances, attacker, defender, f.PostOf(attacker, defender), ranged)
	}
	return x
}

// AimStrike prepares the strike that is waiting (T6).
func (f *Fight) AimStrike() {
	x := f.Aim(combat.Triggered, int(f.Next.By), int(f.Next.At), int(f.Next.Number))
	x.Repeated = f.Next.Repeats
	x.Prepare()
}

// MayPause reports whether a strike that is waiting may be left for later. It may not in the middle of a walk.
func (f *Fight) MayPause() bool { return !f.interrupted || !f.Fighters[f.Actor].IsUp() }

// Resolve plays the attack or the action that was prepared and decided.
// A defender who retreats goes to the cell given, or if it is nil to the best one.
func (f *Fight) Resolve(retreat *grid.Cell) {
	x := &f.Attack
	if x.IsPlainAction() {
		f.Next = engine.Strike{}
		f.perform()
		return
	}
	attacker, defender := x.A.Who, x.D.Who
	x.Resolve()
	f.Resolved++
	f.Fighters[attacker].Dealt += x.Damage
	f.Fighters[defender].Dealt += x.Counter
	f.Next = x.Next
	f.noteActivity()
	if attacker == f.Actor {
		f.Cut = f.Cut || x.EndsTurn
		if x.Occasion == combat.InTurn && x.Action == 0 {
			f.Made++
		}
	}
	if !f.Duel {
		f.recordAttack(x)
	}
	f.countTheFallen()
	if x.Action != 0 && f.Using != 0 {
		f.countShot()
	}
	if f.Map == nil {
		return
	}
	if x.Motion != combat.Stay && !x.Happened(combat.DefenderOut|combat.AttackerOut) && f.Partner(attacker) == Nobody && f.Partner(defender) == Nobody {
		f.displace(x, retreat)
	}
	if !f.Next.Waiting {
		f.WalkOn()
	}
}

// recordAttack remembers who attacked whom, for the attacks to come.
func (f *Fight) recordAttack(x *engine.Attack) {
	attacker, defender := x.A.Who, x.D.Who
	f.touched = append(f.touched, attacker, defender)
	if x.Occasion == combat.InTurn {
		f.Pursue(attacker, defender)
	}
	if x.Occasion == combat.InTurn && attacker == f.Actor {
		f.Attacked = true
		f.Planned, f.Announced = false, false
	}
	if x.Distance > 0 {
		f.engage(attacker, Nobody)
		return
	}
	f.engage(attacker, defender)
	f.Fighters[attacker].Joined, f.Fighters[defender].Joined = true, true
	switch p := &f.Fighters[defender].Pressed; {
	case p.Round != f.Round:
		*p = Pressed{f.Round, 1, attacker}
	case p.Last != attacker:
		*p = Pressed{f.Round, p.Attackers + 1, attacker}
	}
}

// Survey fills in an attack's circumstances from the positions (G4), or from who is engaged with whom (G3).
func (f *Fight) Survey(around *combat.Circumstances, attacker, defender int, from Post, ranged bool) {
	open, friendly := f.Spaces(defender)
	around.Adjacent = f.Map != nil && from.Apart == 1
	if around.Adjacent && f.Apart(attacker, defender) > 1 {
		open = max(open-1, 0) // the attacker will fill one
	}
	around.Open, around.Friendly = int8(open), int8(friendly)
	if f.hasLarge {
		around.AttackerSqueezed = !from.vague && f.squeezesAt(attacker, from.cell)
		around.DefenderSqueezed = f.IsSqueezed(defender)
	}
	if ranged {
		around.Distance = int32(from.Apart * grid.FeetPerCell)
		around.IntoMelee = f.hasFreeAttacks(attacker) && f.isFoughtByAlly(attacker, defender)
		return
	}
	d := &f.Fighters[defender]
	if d.Pressed.Round == f.Round {
		around.Earlier = int16(d.Pressed.Attackers)
		if d.Pressed.Last == attacker {
			around.Earlier--
		}
	}
	switch {
	case f.Map == nil:
		around.Flanked = f.isEngagedByAnother(attacker, defender)
		if !f.Hemmed {
			around.Open = int8(max(f.spacesAround(defender)-f.filledWith(attacker, defender), 0))
		}
	case !from.vague:
		around.Flanked = f.FlankingAlly(attacker, from, defender) != Nobody
		around.Cramped = !f.hasRoomBehind(attacker, from, defender)
	}
}
