package combat

import "example.com/riposte/internal/grid"

// This file has the free attacks of G7.

// Alert reports whether a fighter may make a free attack.
func (f *Fight) Alert(who int) bool { return f.readyWeapon(who) != nil }

// readyWeapon returns the weapon with which a fighter may make a free attack, or nil.
func (f *Fight) readyWeapon(who int) *Weapon {
	fighter, k := &f.Fighters[who], f.kitOf(who)
	if !k.Opportunist || fighter.Fate != Up || fighter.Is(k.Unready|Surprised) || f.System.Passive.Has(fighter.Stance) {
		return nil
	}
	if fighter.Opportunities >= f.X.ownFigure(OpportunityAttacks, who, fighter, 1) {
		return nil
	}
	weapon := f.Rules.Weapon(&fighter.Status, First)
	isArmed := weapon != Unarmed && !f.EmptyHanded(who)
	if !isArmed || k.Weapons[weapon].Reach.Missile || f.AttacksOf(who) == 0 {
		return nil
	}
	return &k.Weapons[weapon]
}

// Threatens reports whether a fighter may make a free attack at a cell of the map.
func (f *Fight) Threatens(who int, cell grid.Cell) bool {
	from := f.Fighters[who].Cell
	apart := f.Map.Distance(from, cell)
	if apart > f.kitOf(who).longest {
		return false
	}
	w := f.readyWeapon(who)
	return w != nil && w.Reach.Covers(apart) && f.Map.Sees(from, cell)
}

// Watchers appends the foes who get a free attack on the actor, if the actor walks a path.
func (f *Fight) Watchers(foes []int, who int, path []grid.Cell) []int {
	if !f.kitOf(who).Opportunist || int(f.Walked)+len(path) <= 1 || len(path) == 0 {
		return foes
	}
	start := f.Fighters[who].Cell
	for _, foe := range f.FoesOf(who) {
		post := f.Fighters[foe].Cell
		longest := f.kitOf(foe).longest
		for step, left := 0, start; ; left = path[step-1] {
			beyond := f.Map.Distance(left, post) - longest
			if beyond <= 0 && f.Threatens(foe, left) {
				foes = append(foes, foe)
				break
			}
			step += max(beyond, 1) // each step comes one cell nearer at most
			if step >= len(path) {
				break
			}
		}
	}
	return foes
}

// ProvokedByAttack appends the foes who get a free attack before the actor's next attack on a target,
// and returns its occasion: a shot or a throw, or with no map a turn away from those engaged.
func (f *Fight) ProvokedByAttack(foes []int, who, target int) ([]int, Occasion) {
	return f.Provoked(foes, who, target, f.Throwing || f.shoots(int(f.Actor), int(f.Made)+1))
}

// Provoked is [Fight.ProvokedByAttack] for an attack that is ranged or not.
func (f *Fight) Provoked(foes []int, who, target int, ranged bool) ([]int, Occasion) {
	actor, occasion := &f.Fighters[who], AtMover
	if ranged {
		occasion = AtShooter
	}
	turnsAway := f.Map == nil && actor.Engaging != target && f.Fighters[target].Engaging != who
	if !f.kitOf(who).Opportunist || !ranged && !turnsAway || f.Map == nil && actor.engaged == 0 {
		return foes, occasion
	}
	for _, foe := range f.FoesOf(who) {
		isEngaged := f.Map == nil && f.Fighters[foe].Engaging == who
		if isEngaged && f.Alert(foe) || f.Map != nil && f.Threatens(foe, actor.Cell) {
			foes = append(foes, foe)
		}
	}
	return foes, occasion
}

// seize lets some foes make their free attacks on the actor.
func (f *Fight) seize(foes []int, occasion Occasion) {
	f.provoked = foes
	for _, foe := range foes {
		f.strikeFree(occasion, foe, int(f.Actor))
	}
}

// strikeFree plays one free attack, with any strikes that follow from it.
func (f *Fight) strikeFree(occasion Occasion, who, target int) {
	if f.Fighters[target].Fate != Up || !f.Alert(who) {
		return
	}
	f.Fighters[who].Opportunities++
	f.AimFor(occasion, who, target, 1).Prepare()
	for {
		f.X.Offend(f.Policy)
		f.X.Defend(f.Policy)
		f.Resolve(nil)
		if !f.Next.Waiting {
			return
		}
		f.AimStrike()
	}
}
