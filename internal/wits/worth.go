package wits

// worths say what each fighter is worth to their side, as the actor's turn begins.
//
// In a fight each side wears down the other's firepower. So a fighter is worth their share of it,
// and a plan is worth what it takes of the foes' against what it costs of one's own.
type worths struct {
	assets []asset // by fighter

	ours, theirs force
	exchangeRate float64 // how much of theirs we take, for each part of ours that they do
}

// An asset is what a fighter brings to their side.
type asset struct {
	menace     float64  // the share of a typical foe that a turn of theirs takes
	usual      float64  // their menace as they came to the fight
	life, full int      // the damage that takes them out: now, and unhurt
	floor      int      // the fewest hit points at which they are up
	likeness   likeness // as they are now, or unknown until it is asked for
}

// A force sums up those of a side who are up.
type force struct {
	firepower  float64 // the sum of their menace
	count      int
	life, full int
}

// lossRate returns the share of a side's firepower that some menace takes in a round.
func (t *force) lossRate(menace float64) float64 {
	return menace / float64(t.count) * float64(t.full) / float64(t.life)
}

// tiny keeps a ratio finite.
const tiny = 1e-6

// leastMenace is that of the harmless, who must still be beaten.
const leastMenace = 1e-3

// weighSides sums up the actor's side and the others. It reports whether any foe is up.
func (s *sharp) weighSides() bool {
	s.ours = s.forceOf(s.f.AlliesOf(s.f.Actor))
	s.theirs = s.forceOf(s.f.FoesOf(s.f.Actor))
	if s.theirs.count == 0 {
		return false
	}
	s.exchangeRate = min(max(s.theirs.lossRate(s.ours.firepower)/s.ours.lossRate(s.theirs.firepower), 0.25), 4)
	return true
}

// forceOf sums up some fighters, and brings their assets up to date.
func (s *sharp) forceOf(members []int) force {
	sum, fighters := force{count: len(members)}, s.f.Fighters
	menaceChanges := s.f.Hinders || s.f.HasActions()
	for _, who := range members {
		a := s.assetOf(who)
		a.life = max(fighters[who].HP-a.floor+1, 1)
		a.likeness = unknown
		if menaceChanges {
			a.menace = s.menaceNow(who)
			s.work += workOfMenace
		}
		sum.firepower += a.menace
		sum.life += a.life
		sum.full += max(a.full, a.life)
	}
	return sum
}

// assetOf returns a fighter's asset, which is up to date only if they are up.
func (s *sharp) assetOf(who int) *asset {
	a := &s.assets[who]
	if a.usual == 0 {
		s.setUpAsset(who)
	}
	return a
}

func (s *sharp) setUpAsset(who int) {
	profile := &s.f.Profiles[who]
	menace := s.menaceOf(who, new(s.f.NewFighter(who)), s.ratingOf(who, s.asTheyCame(who)))
	s.assets[who] = asset{menace: menace, usual: menace, full: profile.FullHP - profile.Floor + 1, floor: profile.Floor}
}

// life returns how much damage takes a fighter out who is up, as of weighSides.
func (s *sharp) life(who int) int { return s.assets[who].life }

func (s *sharp) menace(who int) float64 { return s.assets[who].menace }

// worth returns a fighter's share of their side's firepower.
func (s *sharp) worth(who int, side *force) float64 { return s.menace(who) / side.firepower }

// likenessOf returns that of a fighter who is up.
func (s *sharp) likenessOf(who int) likeness {
	a := &s.assets[who]
	if a.likeness == unknown {
		a.likeness = s.current(who, &s.f.Fighters[who].Fighter)
	}
	return a.likeness
}
