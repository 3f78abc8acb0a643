package rq3

import (
	"cmp"
	"fmt"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
)

func (r *rules) WriteSheet(state *combat.Status, wounds int, sheet *tree.Node) {
	setWounds(sheet, wounds, state)
	if weapons := combat.WeaponsOn(sheet); len(weapons) > 0 {
		writeWear(weapons[0], state.Count(weaponWear))
	}
	writeWear(sheet.Get("shield"), state.Count(shieldWear))
	r.writeAcid(state, sheet)
}

func writeWear(item *tree.Node, wear int) {
	if wear > 0 {
		ap, most, original := condition(item)
		setCondition(item, ap-wear, most, original)
	}
}

func setWounds(sheet *tree.Node, total int, s *combat.Status) {
	wounds := tree.NewMap().Set("total", tree.NewInt(min(total, 2e9)))
	for l, key := range locationKeys {
		wounds.SetNonzero(key, min(s.Count(woundsAt[l]), 2e9))
	}
	if total == 0 && len(wounds.Items) == 1 {
		wounds = nil
	}
	sheet.Set("wounds", wounds)
}

func findLocation(name string) (location, error) {
	l := spelling.Find(name, locationKeys)
	if l < 0 {
		return 0, fault.New("%q is no location; %s", name, spelling.Suggest(name, locationKeys))
	}
	return location(l), nil
}

// Wound changes a location and the total together (R15). Healing with no location
// goes to the total, and as far as it lasts to the locations that are worst off.
func (r *rules) Wound(s *combat.Status, name string, damage int) (int, error) {
	f := &r.fighters[s.Kit]
	if name == "" {
		f.heal(s, -damage)
	} else {
		l, err := findLocation(name)
		if err != nil {
			return 0, err
		}
		damage = max(damage, -s.Count(woundsAt[l]))
		s.Raise(woundsAt[l], damage)
	}
	if r.HitLocations {
		f.disableLimbs(s)
	}
	return damage, nil
}

// MendInAttack implements [combat.LocationRules]. With no location wounded, all goes to the total.
func (r *rules) MendInAttack(x *combat.Exchange, who *combat.Participant, points int) int {
	f := &r.fighters[who.Kit]
	l, found := f.worstWound(who.Status)
	if !found || !r.HitLocations || points <= 0 {
		return points
	}
	points = min(points, who.Count(woundsAt[l]))
	who.Raise(woundsAt[l], -points)
	f.disableLimbs(who.Status)
	if x.Log != nil {
		x.Log.Add("R15", fmt.Sprintf("%s's %s heals %d, and has %d of %d left", x.Name(who), l, points, f.left(who.Status, l), f.full[l]))
	}
	return points
}

// heal takes points off the locations' wounds, each from the one that has the least left.
func (f *fighter) heal(s *combat.Status, points int) {
	for ; points > 0; points-- {
		worst, found := f.worstWound(s)
		if !found {
			return
		}
		s.Raise(woundsAt[worst], -1)
	}
}

// worstWound returns the wounded location that has the least left, and of several the one that has lost most.
func (f *fighter) worstWound(s *combat.Status) (worst location, found bool) {
	for l := range locations {
		less := cmp.Or(f.left(s, l)-f.left(s, worst), s.Count(woundsAt[worst])-s.Count(woundsAt[l])) < 0
		if s.Is(woundsAt[l]) && (!found || less) {
			worst, found = l, true
		}
	}
	return worst, found
}

func (r *rules) Describe(s *combat.Status) (conditions []string, body []combat.Location) {
	f := &r.fighters[s.Kit]
	if s.Is(prone) {
		conditions = append(conditions, "prone")
	}
	if s.Is(shieldDropped) {
		conditions = append(conditions, "shield dropped")
	}
	for l := rightLeg; r.HitLocations && l < locations; l++ {
		body = append(body, combat.Location{
			Name:  l.String(),
			HP:    f.left(s, l),
			MaxHP: f.full[l],
			Armor: f.armor[l],
		})
	}
	return conditions, body
}
