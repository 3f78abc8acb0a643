package wits

import (
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/grid"
)

// stakes say what each fighter is worth to their side, as the actor's turn begins.
//
// A fight is a race in which each side wears down the other's firepower. So a fighter is worth
// their share of it, and a plan is worth what it takes of the foes' against what it costs of one's own.
type stakes struct {
	assets []asset // by fighter

	ours, theirs force
	rate         float64 // of the race: how much of theirs we take, for each part of ours that they do
}

// An asset is what a fighter brings to their side.
type asset struct {
	menace     float64 // the share of a typical foe that a turn of theirs takes, as all of them came to the fight
	life, full int     // the damage that takes them out: now, and unhurt
	form       form    // as they are now, or noForm until it is asked for
	floor      int     // the fewest hit points at which they are up
}

// A force sums up those of a side who are up.
type force struct {
	firepower  float64
	count      int
	life, full int
}

// pace returns the share of a side's firepower that some menace takes in a round.
func (t *force) pace(menace float64) float64 {
	return menace / float64(t.count) * float64(t.full) / float64(t.life)
}

// tiny keeps a ratio finite.
const tiny = 1e-6

// leastMenace is that of the harmless, who must still be beaten.
const leastMenace = 1e-3

// weighStakes sums up the two sides for a fighter. It reports whether any foe is up.
func (p *Player) weighStakes(who int) bool {
	s := &p.stakes
	s.ours, s.theirs = p.forceOf(p.f.AlliesOf(who)), p.forceOf(p.f.FoesOf(who))
	if s.theirs.count == 0 {
		return false
	}
	s.rate = min(max(s.theirs.pace(s.ours.firepower)/s.ours.pace(s.theirs.firepower), 0.25), 4)
	return true
}

// forceOf sums up some fighters, and brings their assets up to date.
func (p *Player) forceOf(members []int) force {
	t, fighters, assets := force{count: len(members)}, p.f.Fighters, p.assets
	for _, who := range members {
		a := &assets[who]
		if a.menace == 0 {
			*a = p.appraiseAsset(who)
		}
		life := max(fighters[who].HP-a.floor+1, 1)
		a.life, a.form = life, noForm
		t.firepower += a.menace
		t.life += life
		t.full += max(a.full, life)
	}
	return t
}

// life returns how much damage takes a fighter out who is up, as of [Player.weighStakes].
func (p *Player) life(who int) int { return p.assets[who].life }

// formOf returns the form of a fighter who is up.
func (p *Player) formOf(who int) form {
	a := &p.assets[who]
	if a.form == noForm {
		a.form = p.current(who, &p.f.Fighters[who])
	}
	return a.form
}

// worth returns a fighter's share of their side's firepower.
func (p *Player) worth(who int, side *force) float64 { return p.menaceOf(who) / side.firepower }

func (p *Player) menaceOf(who int) float64 { return p.assets[who].menace }

func (p *Player) appraiseAsset(who int) asset {
	profile := &p.f.Profiles[who]
	return asset{menace: p.appraiseMenace(who), full: profile.FullHP - profile.Floor + 1, floor: profile.Floor}
}

func (p *Player) appraiseMenace(who int) float64 {
	f := p.f
	asCome := func(who int) combat.Fighter {
		return combat.Fighter{Status: f.Profiles[who].Status, HP: f.Profiles[who].HP}
	}
	fighter := asCome(who)
	attacker, s := p.fresh(p.of(who, &fighter)), setting(roomy)
	if f.ReachOf(who, &fighter).Missile {
		s = settingOf(&combat.Scene{Open: combat.Roomy, Distance: typicalRange * grid.FeetPerCell})
	}
	sum, foes := 0.0, 0
	for foe := range f.Profiles {
		if f.SideOf[foe] != f.SideOf[who] {
			target := asCome(foe)
			sum += p.yield(attacker, p.of(foe, &target), s).perTurn(p.lifeOf(&target))
			foes++
		}
	}
	return max(sum/float64(max(foes, 1)), leastMenace)
}

// typicalRange is the cells at which archers are rated.
const typicalRange = 6

// perTurn returns the progress of turn after turn against somebody with so much life.
func (y *yield) perTurn(life int) float64 {
	if y.pauses {
		return y.full.progress(life) / 2
	}
	return y.full.progress(life)
}
