package dsa3

import (
	"example.com/riposte/dice"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/schema"
)

var (
	brilliantRoll = dice.MustParse("1d20")
	fumbleRoll    = dice.MustParse("2d6")
	helplessRoll  = dice.MustParse("1d6+3")
)

// succeeds judges a d20 against a value (D6).
func succeeds(x *combat.Exchange, die *combat.Die, value int) bool {
	return x.AtMost(die, highest(value))
}

// highest returns the highest face that succeeds. A 1 always does, and a 20 never (D6).
func highest(value int) int { return min(max(value, 1), 19) }

func (r *rules) Attack(x *combat.Exchange) {
	a := &r.fighters[x.A.Kit]
	at, paSoFar := r.attackValue(x)
	pa := 0
	if !x.DefenseWaits() {
		pa = r.defenseValue(x, paSoFar)
	}
	die := x.RollAttack("D6", "the attack", combat.OrLess(highest(at), 20))
	if !succeeds(x, die, at) {
		x.Say("D6", "The attack fails")
		if x.Offense > 0 {
			x.A.SetCount(parryPenalty, max(x.A.Count(parryPenalty), int(x.Offense)))
			x.Say("D5", "{A}'s PA is %d lower until their next turn", x.A.Count(parryPenalty))
		}
		if x.Venue != combat.Computed {
			r.fumble(x, &x.A, die)
		}
		return
	}
	if x.DefenseWaits() {
		pa = r.defenseValue(x, paSoFar)
	}
	brilliant := r.BrilliantAttacks && a.Creature == humanoid && !x.Blow.Ranged && x.AtMost(die, r.BrilliantAttackOn)
	x.Blow.Critical = brilliant
	if brilliant {
		x.Note(brilliantAttack)
		x.Say("D10", "A brilliant attack: only a brilliant parry stops it")
	}
	if x.Defense == none || x.Defense == dodge && brilliant {
		r.land(x, brilliant)
		return
	}
	x.D.Raise(parriesUsed, 1)
	answer := x.RollDefense("D6", "the defense", combat.OrLess(highest(pa), 20))
	if !r.stops(x, answer, pa, brilliant) {
		r.land(x, brilliant)
		if x.Venue != combat.Computed {
			r.fumble(x, &x.D, answer)
		}
	}
}

// stops judges the defender's roll (D6, D7, D10, D13).
func (r *rules) stops(x *combat.Exchange, die *combat.Die, pa int, brilliant bool) bool {
	if x.Defense == dodge {
		x.D.Set(combat.OwesAttack)
		x.Say("D13", "Dodging costs {D} their next attack")
	}
	if !succeeds(x, die, pa) {
		x.Say("D6", "The defense fails")
		return false
	}
	if x.Defense != dodge && succeeds(x, die, pa/r.BrilliantParryDivisor) {
		x.Note(parried | brilliantParry)
		x.Say("D7", "A brilliant parry stops the attack")
		if brilliant {
			r.testBreakage(x)
		}
		return true
	}
	if brilliant {
		x.Say("D10", "An ordinary parry is not enough")
		return false
	}
	x.Note(parried)
	x.Say("D6", "The attack is stopped")
	return true
}

// testBreakage tests both items when brilliant meets brilliant (D11).
func (r *rules) testBreakage(x *combat.Exchange) {
	a, d := &r.fighters[x.A.Kit], &r.fighters[x.D.Kit]
	weapon, shield := d.weapons[d.parrying(x.D.Status)], d.guarding(x.Defense)
	if breaks(x, "{A}'s weapon", a.weapons[x.A.Weapon].BF, x.A.Status, weaponStrained) {
		r.Break(x, &x.A, combat.WeaponGear)
		x.Say("D11", "{A}'s weapon breaks")
	}
	switch {
	case x.Defense == byWeapon && breaks(x, "{D}'s weapon", weapon.BF, x.D.Status, weaponStrained):
		r.Break(x, &x.D, combat.WeaponGear)
		x.Say("D11", "{D}'s weapon breaks")
	case x.Defense == byShield && breaks(x, "{D}'s shield", shield.BF, x.D.Status, shieldStrained):
		r.Break(x, &x.D, combat.ShieldGear)
		x.Say("D11", "{D}'s shield breaks")
	}
}

// Break implements [combat.Rules] (D11).
func (r *rules) Break(x *combat.Exchange, p *combat.Participant, item combat.Gear) {
	switch {
	case item == combat.ShieldGear:
		p.Set(combat.ShieldBroken)
		p.Stance = byWeapon
	case p == &x.A:
		broken.Add(p.Status, p.Weapon)
		x.Note(weaponBroken)
	default:
		broken.Add(p.Status, first)
	}
	if p == &x.D {
		x.Note(itemBroken)
	}
}

func breaks(x *combat.Exchange, what string, bf schema.Maybe[int], holder *combat.Status, held *combat.Counter) bool {
	if !bf.Given {
		return false
	}
	die := x.Roll("D11", what, 20)
	if x.AtMost(&die, bf.Value) {
		return true
	}
	x.Say("D11", "Above BF %d: it holds", bf.Value)
	if x.Venue == combat.SavedFight {
		holder.Set(held)
	}
	return false
}

// land deals a hit's damage (D8 to D10).
func (r *rules) land(x *combat.Exchange, brilliant bool) {
	a, d := &r.fighters[x.A.Kit], &r.fighters[x.D.Kit]
	w := a.weapons[x.A.Weapon]
	if x.IsStopped() {
		return
	}
	x.Note(combat.Hit)
	x.WillLand()
	sum := x.Sum()
	if brilliant {
		sum.Add(x.Throw("D10", "damage", brilliantRoll, 1), "rolled", "D10")
		sum.Add(w.Damage.Flat(), "weapon", "D10")
	} else {
		sum.Add(x.Throw("D8", "damage", w.Damage, 1), "rolled", "D8")
	}
	sum.Add(int(x.Offense), "AT+", "D5")
	if r.HighStrength && w.Threshold.Given && !x.Blow.Ranged {
		sum.Add(max(a.Strength-w.Threshold.Value, 0), "strength", "D9")
	}
	x.AddDamage(&sum, 1)
	x.AddBonusDice(&sum)
	if !brilliant {
		sum.Add(-min(x.Changed(combat.ArmorFigure, d.protection), sum.Total), "armor", "D8")
	}
	damage := x.Wounding(x.Changed(combat.DamageTaken, max(x.Show("D8", "", "Damage", sum), 0)))
	out := x.Hurt("D14", &x.D, damage)
	if !out && damage > r.SelfControlAbove && d.Creature == humanoid {
		skill := d.SelfControl
		if r.SelfControlHarder {
			skill -= damage - r.SelfControlAbove
		}
		d.testSelfControl(x, skill)
	}
}

// selfControlTest judges three d20 against courage, strength and strength (D14).
func selfControlTest(courage, strength, skill int) *combat.Test {
	return combat.NewTest(20, func(faces [3]int) bool {
		over, under := 0, 0
		for i, value := range [3]int{courage, strength, strength} {
			over += max(faces[i]-value, 0)
			under += max(value-faces[i], 0)
		}
		if skill < 0 {
			return over == 0 && under >= -skill
		}
		return over <= skill
	})
}

// selfControlAt returns the fighter's test at a skill. Each is kept, as counting its chances is slow.
func (f *fighter) selfControlAt(skill int) *combat.Test {
	test, known := f.selfControl.Load(skill)
	if !known {
		test, _ = f.selfControl.LoadOrStore(skill, selfControlTest(f.Courage, f.Strength, skill))
	}
	return test.(*combat.Test)
}

func (f *fighter) testSelfControl(x *combat.Exchange, skill int) {
	x.Say("D14", "{D} tests Self-control %d against %d, %d and %d", skill, f.Courage, f.Strength, f.Strength)
	switch {
	case x.Passes("D14", "Self-control", f.selfControlAt(skill)):
		x.Say("D14", "{D} bears the pain")
	case x.Venue == combat.SavedFight:
		x.D.SetCount(helpless, max(x.D.Count(helpless), x.Throw("D14", "the helpless rounds", helplessRoll, 1)))
		x.Say("D14", "{D} is helpless for %d rounds", x.D.Count(helpless))
	default:
		x.Say("D14", "{D} is helpless")
		x.Drop("D14", &x.D)
	}
}

// fumble points out a natural 20 to the game master.
func (r *rules) fumble(x *combat.Exchange, who *combat.Participant, die *combat.Die) {
	if x.AtLeast(die, 20) {
		x.Say("D6", "A natural 20: a fumble, for the game master to judge")
		x.Fumble("D6", who, r.FumbleTable, fumbleRoll)
	}
}
