package planner

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/sim"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/trait"
	"example.com/riposte/internal/wits"
)

// This file spreads what a party has only so often over the fights of a day, by playing whole days.

// A DayFight is what the planner needs to know of one fight of a day, besides the fight itself.
type DayFight struct {
	Name   string
	Orders wits.Orders // its plans, as if no fight came after it. A duel has none.
	Cache  *wits.SharedCache
}

// A daySearch is the state of one call of [Spread]. Its orders are those of all fights, one after the other.
type daySearch struct {
	experimenter
	day     sim.Day
	fights  []DayFight
	players []*dayPlayer // by worker
}

// A supply is something that some like fighters of the party have only so often.
type supply struct {
	group  []int
	name   string
	uses   int
	choice *combat.Decision // or nil for an action
}

// A ration says how many of some uses are to be left after a fight.
type ration func(fight, uses int) int

// Spread returns each fight's orders with what the party is to keep for later fights, and sentences that say so.
func Spread(ctx context.Context, day sim.Day, fights []DayFight, o Options) (orders []wits.Orders, words []string) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	s := &daySearch{day: day, fights: fights, players: make([]*dayPlayer, max(o.Workers, 1))}
	s.experimenter = experimenter{ctx: ctx, workers: len(s.players), play: s.play}
	var all wits.Orders
	for _, fight := range fights {
		all = append(all, fight.Orders...)
	}
	supplies := s.supplies()
	if len(fights) == 1 || supplies == nil || o.Work < leastSearch {
		return s.split(all), nil
	}
	s.playAll([]trial{{orders: all, dice: s.newDice()}}) // to see how long a day takes
	// One thing that is kept may gain too little to be seen, so all are first rationed alike.
	all, _ = s.refine(nil, all, []factor{s.rations(supplies...)}, o.Work*2/5)
	if len(supplies) > 1 {
		var factors []factor
		for _, supply := range supplies {
			factors = append(factors, s.rations(supply))
		}
		all, _ = s.refine(nil, all, factors, (o.Work-s.work)*3/4)
	}
	orders = s.split(all)
	return orders, s.tell(supplies, orders)
}

// split returns the orders of each fight. They are part of all, and no copies.
func (s *daySearch) split(all wits.Orders) (orders []wits.Orders) {
	for _, fight := range s.fights {
		orders = append(orders, all[:len(fight.Orders)])
		all = all[len(fight.Orders):]
	}
	return orders
}

// supplies returns those of the party's sharp fighters whose sheets leave their use open.
func (s *daySearch) supplies() (all []supply) {
	e := s.day.Fights[0].Encounter
	f := arena.NewFight(e)
	for _, group := range groupedByArms(f, everyIndex(s.day.Party)) {
		who, fighter := group[0], &f.Fighters[group[0]].Fighter
		if e.IsDull(&fighter.Status) {
			continue
		}
		for _, a := range usableActions(f, who) {
			uses := f.Attack.UsesIn(2*wits.Unlimited, who, fighter, a)
			if uses < wits.Unlimited && !e.SetsTactic(&fighter.Status, "action") {
				all = append(all, supply{group: group, name: a.Name, uses: uses})
			}
		}
		for kind := combat.FirstTrait; kind < e.Kinds(&fighter.Status); kind++ {
			d := e.Decision(&fighter.Status, kind)
			if d.IsLimited && d.Each != trait.EachTurn && !e.SetsTactic(&fighter.Status, d.Name) {
				all = append(all, supply{group: group, name: d.Name, uses: 1, choice: d})
			}
		}
	}
	return all
}

// mostSavedFor is how many fights, of those with the toughest foes, are tried as the one to save for.
const mostSavedFor = 3

// rations returns the ways to spread some supplies: not at all, evenly, or with all or half kept for one fight.
func (s *daySearch) rations(supplies ...supply) (changes factor) {
	n := len(s.fights)
	rations := []ration{
		func(int, int) int { return 0 },
		func(fight, uses int) int { return (uses*(n-1-fight) + n/2) / n },
	}
	later := everyIndex(n)[1:]
	slices.SortStableFunc(later, func(a, b int) int { return cmp.Or(s.foesHP(b)-s.foesHP(a), b-a) })
	for _, last := range later[:min(len(later), mostSavedFor)] {
		for _, parts := range []int{1, 2} {
			rations = append(rations, func(fight, uses int) int {
				if fight >= last {
					return 0
				}
				return (uses + parts - 1) / parts
			})
		}
	}
	known := map[string]bool{}
	for _, r := range rations {
		var kept []int
		for fight := range n {
			for _, supply := range supplies {
				kept = append(kept, r(fight, supply.uses))
			}
		}
		if key := fmt.Sprint(kept); !known[key] {
			known[key] = true
			changes = append(changes, func(all wits.Orders) { s.ration(all, supplies, r) })
		}
	}
	return changes
}

func (s *daySearch) foesHP(fight int) (hp int) {
	for _, p := range s.day.Fights[fight].Profiles[s.day.Party:] {
		hp += p.FullHP
	}
	return hp
}

// ration rewrites the day's orders for some supplies.
func (s *daySearch) ration(all wits.Orders, supplies []supply, r ration) {
	for fight, orders := range s.split(all) {
		for _, supply := range supplies {
			for _, who := range supply.group {
				if len(orders) > 0 {
					s.keep(&orders[who], &s.fights[fight].Orders[who], supply, r(fight, supply.uses))
				}
			}
		}
	}
}

// keep makes an order save so many uses of a supply. With none, it says what the usual order does.
func (s *daySearch) keep(order, usual *wits.Order, supply supply, uses int) {
	if supply.choice == nil {
		action := orderFor(order, supply.name)
		action.Kept = uses
		giveActionOrder(order, action)
		return
	}
	with := constantsFor(usual, supply.name)
	if uses > 0 {
		with = []wits.Constant{s.lastResort(supply)}
	}
	giveConstants(order, supply.name, with)
}

// lastResort returns the order to take a choice only when badly hurt.
func (s *daySearch) lastResort(supply supply) wits.Constant {
	full := s.day.Fights[0].Profiles[supply.group[0]].FullHP
	return onlyIf(supply.choice, wits.Condition{Fact: wits.HPAtMost, Limit: max(full*wits.Emergency.Limit/100, 1)})
}

// tell returns a sentence for all that one fighter saves alike.
func (s *daySearch) tell(supplies []supply, orders []wits.Orders) (sentences []string) {
	type saving struct{ who, until string }
	savingOf := func(supply supply) saving {
		return saving{s.nameOfAll(supply.group), s.savedUntil(supply, orders)}
	}
	for _, alike := range partition(supplies, savingOf) {
		var names []string
		for _, supply := range alike {
			names = append(names, supply.name)
		}
		if saved := savingOf(alike[0]); saved.until != "" {
			sentences = append(sentences, fmt.Sprintf("%s saves %s: %s.", saved.who, spelling.List(names, "and"), saved.until))
		}
	}
	return sentences
}

// nameOfAll returns the name of some like fighters, or lists them if it also stands for others.
func (s *daySearch) nameOfAll(group []int) string {
	e := s.day.Fights[0].Encounter
	if name := nameOf(e, group[0]); len(combat.Called(name, e.Names())) <= len(group) {
		return name
	}
	var names []string
	for _, who := range group {
		names = append(names, e.Profiles[who].Name)
	}
	if len(names) == 1 {
		return names[0]
	}
	return "Each of " + spelling.List(names, "and")
}

// savedUntil says how much of a supply is saved for how long, or returns "" if none is.
func (s *daySearch) savedUntil(supply supply, orders []wits.Orders) string {
	who := supply.group[0]
	kept := func(fight int) int {
		switch {
		case len(orders[fight]) == 0:
			return 0
		case supply.choice == nil:
			return orderFor(&orders[fight][who], supply.name).Kept
		case slices.ContainsFunc(constantsFor(&orders[fight][who], supply.name), s.lastResort(supply).Equal):
			return supply.uses
		}
		return 0
	}
	var clauses []string
	for _, alike := range partition(everyIndex(len(orders)), kept) {
		switch last := s.fights[slices.Max(alike)].Name; kept(alike[0]) {
		case 0:
		case supply.uses:
			clauses = append(clauses, "all of it until after "+last)
		default:
			clauses = append(clauses, fmt.Sprintf("%d of %d uses until after %s", kept(alike[0]), supply.uses, last))
		}
	}
	words := spelling.List(clauses, "and")
	for fight := range len(orders) - 1 {
		if len(orders[fight]) == 0 && kept(fight+1) > 0 {
			return words + ", but not in a duel"
		}
	}
	return words
}

// A dayPlayer plays days on one goroutine.
type dayPlayer struct {
	*sim.DayPlayer
	policies []*wits.Policy // by fight; nil for a duel
}

func (s *daySearch) newPlayer() *dayPlayer {
	p, day := &dayPlayer{policies: make([]*wits.Policy, len(s.fights))}, s.day
	day.Fights = slices.Clone(day.Fights)
	for i := range day.Fights {
		fight := &day.Fights[i]
		fight.Seed, fight.MaxRounds = ownSeed, min(fight.MaxRounds, mostRounds)
		if !fight.Duel {
			fight.Policy = func(f *arena.Fight) arena.Policy {
				p.policies[i] = wits.ByTactics(s.ctx, f, s.fights[i].Cache)
				return p.policies[i]
			}
		}
	}
	p.DayPlayer = day.NewPlayer(s.ctx)
	return p
}

// play scores a day as G11 does a fight, but for the foes who fall.
func (s *daySearch) play(worker int, t *trial, _ []*side) {
	if s.players[worker] == nil {
		s.players[worker] = s.newPlayer()
	}
	p := s.players[worker]
	for i, orders := range s.split(t.orders) {
		if p.policies[i] != nil {
			p.policies[i].Following(orders)
		}
	}
	before := p.work()
	won, anyDown := p.Play(t.dice)
	if won {
		t.Scores[0] = 1
	}
	if anyDown {
		t.Scores[0] -= downWeight
	}
	t.Work = p.work() - before
}

func (p *dayPlayer) work() int64 {
	work := p.StepWork()
	for _, policy := range p.policies {
		if policy != nil {
			work += policy.TurnWork()
		}
	}
	return work
}
