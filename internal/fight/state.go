package fight

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/grid"
	"example.com/riposte/internal/tree"
)

// This file translates between the record and the fight's state, but for what belongs on the sheet.

func (t *table) readState() error {
	r := t.record
	if len(r.Order) != len(t.names) || t.Attack.UnmarshalBinary(r.Dice) != nil || r.Round < 1 {
		return damaged("its order, round or dice do not fit")
	}
	for place := range r.Order {
		who := t.index(r.Order[place].Name)
		if who == arena.Nobody || slices.Contains(t.Order[:place], who) {
			return damaged("its order does not name each fighter once")
		}
		t.Order[place] = who
		if err := t.readFighter(who, &r.Order[place]); err != nil {
			return err
		}
	}
	actor := t.index(r.Turn.Fighter)
	if actor == arena.Nobody || !inRange(r.Turn.Attacks) || !inRange(r.Turn.Walked) || !inRange(r.Distance) {
		return damaged("its turn makes no sense")
	}
	t.Round, t.Place = r.Round, slices.Index(t.Order, actor)
	t.readTurn(actor, &r.Turn)
	t.readTimers()
	t.Recount()
	t.Quiet = min(max(r.Turn.Quiet, 0), t.Up())
	t.readStrike(r.Turn.Strike)
	return t.readPlan(r.Turn.Plan)
}

func inRange(n int) bool { return n >= 0 && n <= MaxAmount }

func (t *table) readTurn(actor int, stored *turn) {
	progress := progressOf(stored.Attacks)
	t.Turn = arena.Turn{Actor: actor, Made: progress.Made, Cut: progress.Cut, Phase: arena.Triggered, HasChosen: stored.Chose}
	switch {
	case stored.Begun:
		t.Phase = arena.Underway
	case stored.Opening && t.record.Waiting != nil:
		t.Phase = arena.Opening
	}
	t.Course = arena.Course{
		Attacked: stored.Attacked,
		Replans:  stored.Replans,
		Rearmed:  stored.Rearmed,
		Walked:   stored.Walked,
		Origin:   t.cellOr(stored.From, actor),
	}
	t.Charging = stored.Charging
	t.UsedWalk = stored.UsedWalk
	t.UsedFree = stored.UsedFree
	t.Hurried = t.IsHurried(0)
	t.Active = t.Made > 0 || t.Walked > 0
	for _, free := range stored.freeAttacks() {
		if by := t.index(free.By); by != arena.Nobody {
			attack := arena.FreeAttack{By: by, Occasion: combat.AtMover, At: t.cellOr(free.At, actor), Made: free.Made}
			if free.Shot {
				attack.Occasion = combat.AtShooter
			}
			t.Provoked = append(t.Provoked, attack)
		}
	}
}

// progressOf reads a stored count of attacks.
func progressOf(attacks int) engine.Progress {
	if attacks >= allLost {
		return engine.Progress{Made: 1, Cut: true}
	}
	return engine.Progress{Made: attacks}
}

// cellOr returns a stored cell, or where a fighter stands if it is none of the map's.
func (t *table) cellOr(stored []int, who int) grid.Cell {
	if len(stored) == 2 && t.Map != nil {
		if cell := (grid.Cell{Col: stored[0], Row: stored[1]}); t.Map.Ground(cell) {
			return cell
		}
	}
	return t.Position(who)
}

func (t *table) storedCell(c grid.Cell) []int {
	if t.Map == nil {
		return nil
	}
	return []int{c.Col, c.Row}
}

func (t *table) readFighter(who int, s *storedFighter) error {
	f, system := &t.Fighters[who], t.System
	borrowed := t.BorrowedHP(&f.Status)
	if err := t.readCounters(&f.Status, s); err != nil {
		return err
	}
	t.readTie(who, s.TiedTo)
	if lent := t.BorrowedHP(&f.Status) - borrowed; lent != 0 { // the sheet has their wounds, but not their rage
		f.HP, f.Fate = f.HP+lent, engine.Up
		if t.IsOutFromWounds(&f.Fighter) {
			f.Fate = engine.Out
		}
	}
	switch {
	case s.Fled:
		f.Fate = engine.Fled
	case s.Out || s.Slain:
		f.Fate, f.Slain = engine.Out, s.Slain
	case s.Coming && f.IsUp():
		f.Fate = engine.Coming
	}
	// A guard goes with the shield that is taken away.
	stance := system.Stance.Set(s.Stance)
	if stance != 0 && (system.StanceEachTurn || t.Stances(who).Legal&stance != 0) {
		f.Stance = stance.First()
	}
	f.Closed = s.Closed
	f.Joined = s.Joined
	f.Advancing = s.Advancing
	f.Target = t.index(s.Target)
	f.Engaging = t.index(s.Engaging)
	f.Pressed = arena.Pressed{Round: s.Pressed.Round, Attackers: s.Pressed.Attackers, Last: t.index(s.Pressed.Last)}
	f.FreeAttacks = s.Opportunities
	thrown := slices.Clone(s.Thrown)
	for bit, name := range t.weaponNames(who) {
		if i := slices.Index(thrown, name); i >= 0 {
			f.LostWeapons |= 1 << bit
			thrown = slices.Delete(thrown, i, i+1)
		}
	}
	return nil
}

// readCounters goes by name, so a mark or a choice ends with a trait that is taken away.
func (t *table) readCounters(status *combat.Status, s *storedFighter) error {
	status.Put(combat.OwesAttack, s.LosesAttack)
	status.Put(combat.Surprised, s.Surprised)
	status.SetCount(combat.Reloading, s.Reloading)
	for name, n := range s.Marks {
		mark := named(t.System.Marks(), name)
		if mark == nil || !inRange(n) {
			return damaged(fmt.Sprintf("%s has an unknown mark %.40q", s.Name, name))
		}
		status.SetCount(mark, n)
	}
	for _, mark := range t.Marks {
		status.SetCount(mark, s.TraitMarks[mark.Name])
	}
	for kind := combat.FirstTrait; kind < t.Kinds(status); kind++ {
		status.SetCount(t.Chosen(kind), s.Chosen[t.Decision(status, kind).Name])
	}
	return nil
}

// named returns the counter of exactly that name, or nil.
func named(counters []*combat.Counter, name string) *combat.Counter {
	if i := slices.IndexFunc(counters, func(c *combat.Counter) bool { return c.Name == name }); i >= 0 {
		return counters[i]
	}
	return nil
}

// weaponNames names the weapon on a fighter's sheet and their spares, as the bits of [engine.Fighter.Spent] count them.
func (t *table) weaponNames(who int) (names []string) {
	fighter := t.checked.Fighters[who]
	for _, weapon := range append([]*tree.Node{fighter.Get("weapon")}, fighter.Get("weapons").Each()...) {
		names = append(names, cmp.Or(weapon.Get("name").String(), "weapon"))
	}
	return names
}

func (t *table) writeState() {
	r := t.record
	r.Round = t.Round
	r.Turn = t.storedTurn()
	r.Dice, _ = t.Attack.MarshalBinary() // it cannot fail
	r.Order = nil
	for _, who := range t.Order {
		r.Order = append(r.Order, t.storedFighter(who))
	}
}

func (t *table) storedTurn() turn {
	stored := turn{
		Fighter:  t.names[t.Actor],
		Attacks:  t.Made,
		Walked:   t.Walked,
		Begun:    t.Phase == arena.Underway,
		Charging: t.Charging,
		Others:   t.record.Turn.Others,
		Chose:    t.HasChosen,
		Rearmed:  t.Rearmed,
		Quiet:    min(t.Quiet, t.Up()),
		Attacked: t.Attacked,
		UsedWalk: t.UsedWalk,
		UsedFree: t.UsedFree,
		Replans:  t.Replans,
	}
	if w := t.record.Waiting; w != nil && w.Verb == "auto" {
		stored.Plan, stored.Opening = t.storedPlan(), t.Phase == arena.Opening
	}
	if t.Cut {
		stored.Attacks = allLost
	}
	if t.Next.Waiting {
		stored.Strike = t.record.Turn.Strike
	}
	if t.Walked > 0 {
		stored.From = t.storedCell(t.Origin)
	}
	for _, free := range t.Provoked {
		isShot := free.Occasion == combat.AtShooter
		stored.FreeAttacks = append(stored.FreeAttacks, freeAttack{t.names[free.By], t.storedCell(free.At), isShot, free.Made})
	}
	return stored
}

func (t *table) storedFighter(who int) storedFighter {
	f := &t.Fighters[who]
	s := storedFighter{
		Name:          t.names[who],
		Out:           f.Fate == engine.Out && !t.IsOutFromWounds(&f.Fighter),
		Slain:         f.Slain,
		Fled:          f.Fate == engine.Fled,
		Coming:        f.Fate == engine.Coming,
		LosesAttack:   f.Is(combat.OwesAttack),
		Surprised:     f.Is(combat.Surprised),
		Closed:        f.Closed,
		Joined:        f.Joined,
		Advancing:     f.Advancing,
		Target:        t.name(f.Target),
		Engaging:      t.name(f.Engaging),
		TiedTo:        t.name(t.partnerOf(who)),
		Reloading:     f.Count(combat.Reloading),
		Opportunities: f.FreeAttacks,
		Marks:         countsOf(&f.Status, t.System.Marks()),
		TraitMarks:    countsOf(&f.Status, t.Marks),
		Lapses:        t.lapsesOf(&f.Status),
		Chosen:        map[string]int{},
	}
	if t.System.Stance.Choices != nil {
		s.Stance = t.System.Stance.Word(f.Stance)
	}
	if f.Pressed.Round == t.Round {
		s.Pressed = pressed{f.Pressed.Round, f.Pressed.Attackers, t.name(f.Pressed.Last)}
	}
	for kind := combat.FirstTrait; kind < t.Kinds(&f.Status); kind++ {
		if chosen := f.Count(t.Chosen(kind)); chosen > 0 {
			s.Chosen[t.Decision(&f.Status, kind).Name] = chosen
		}
	}
	for bit, name := range t.weaponNames(who) {
		if f.LostWeapons&(1<<bit) != 0 {
			s.Thrown = append(s.Thrown, name)
		}
	}
	return s
}

// countsOf returns those of some counters that are above 0, by name.
func countsOf(s *combat.Status, counters []*combat.Counter) map[string]int {
	counts := map[string]int{}
	for _, c := range counters {
		if s.Is(c) {
			counts[c.Name] = s.Count(c)
		}
	}
	return counts
}
