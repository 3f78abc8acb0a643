package planner

import (
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/trait"
	"example.com/riposte/internal/wits"
)

// details returns what a side could change besides its targets, with what most often matters first.
func (s *search) details(side *side, usual wits.Orders) (factors []factor) {
	for _, group := range side.groups {
		factors = append(factors, s.actions(usual, group)...)
	}
	if len(side.groups) > 1 && s.System.StanceEachTurn {
		factors = append(factors, s.stances(side, usual))
	}
	for _, group := range side.groups {
		factors = append(factors, s.constants(side, usual, group)...)
	}
	factors = append(factors, s.plainWits(side, usual))
	var inLine factor // the moves of all who hold a cell: tried together, one would only make up for another
	for _, group := range side.groups {
		for _, alike := range partition(s.mayTakeGround(group), func(who int) engine.Ground { return usual[who].Ground }) {
			if moves := s.grounds(side, usual, alike); usual[alike[0]].Ground.Way == engine.HoldCell {
				inLine = append(inLine, moves...)
			} else {
				factors = append(factors, moves)
			}
		}
	}
	return append(factors, inLine)
}

// forAll returns the change that rewrites the order of each of some fighters.
func forAll(fighters []int, rewrite func(*wits.Order)) change {
	return func(orders wits.Orders) {
		for _, who := range fighters {
			rewrite(&orders[who])
		}
	}
}

// groupTargets returns the ways for each group to pick their targets, if the side has several.
func (s *search) groupTargets(side *side, usual wits.Orders) (factors []factor) {
	if len(side.groups) == 1 {
		return nil
	}
	for _, group := range side.groups {
		factors = append(factors, s.targets(side, usual, group))
	}
	return factors
}

// mostNamed is how many groups of foes are tried as the first to bring down.
const mostNamed = 6

// targets returns the ways for some fighters to pick their targets (G2).
func (s *search) targets(side *side, usual wits.Orders, fighters []int) (changes factor) {
	fighters = s.open(fighters, "target")
	if len(side.foes) < 2 {
		return nil
	}
	aims := []engine.Instruction{{}}
	if groups := grouped(s.Encounter, side.foes); len(groups) > 1 {
		slices.SortStableFunc(groups, func(a, b []int) int { return s.scene.Fighters[a[0]].HP - s.scene.Fighters[b[0]].HP })
		for _, group := range groups[:min(len(groups), mostNamed)] {
			name := nameOf(s.Encounter, group[0])
			if spelling.Find(name, engine.Targetings) < 0 {
				aims = append(aims, engine.Instruction{Given: true, Value: combat.Choice(engine.ByName), Fighters: combat.Called(name, s.Names())})
			}
		}
	}
	for _, way := range []engine.Targeting{engine.Weakest, engine.Nearest, engine.Spread} {
		aims = append(aims, engine.Instruction{Given: true, Value: combat.Choice(way)})
	}
	for _, aim := range aims {
		differs := func(who int) bool {
			has := usual[who].Target
			return has.Targeting() != aim.Targeting() || !slices.Equal(has.Fighters, aim.Fighters)
		}
		if slices.ContainsFunc(fighters, differs) {
			changes = append(changes, forAll(fighters, func(o *wits.Order) { o.Target = aim }))
		}
	}
	return changes
}

// plainWits returns the change to playing as the dull do, or back.
func (s *search) plainWits(side *side, usual wits.Orders) factor {
	fighters := s.open(side.members, "wits")
	if len(fighters) == 0 || usual[fighters[0]].Imposed {
		return nil
	}
	other := engine.Instruction{Given: !usual[fighters[0]].Wits.Given, Value: combat.Choice(engine.Dull)}
	return factor{forAll(fighters, func(o *wits.Order) { o.Wits = other })}
}

// grounds returns the other grounds for some like fighters who have the same.
func (s *search) grounds(side *side, usual wits.Orders, fighters []int) (changes factor) {
	first := fighters[0]
	now, others := usual[first].Ground, []engine.Ground{advance}
	if !s.holdsMissile(first) {
		others = append(others, wary)
	}
	if side.isSmallest {
		others = append(others, slow)
	}
	if side.mayWait {
		others = append(others, hold)
	}
	if s.Map != nil && s.fightsFromAfar(first) {
		others = append(others, keepAway)
	}
	switch {
	case s.Map == nil || len(fighters) > 1:
	case now.Way == engine.Hold || now.Way == engine.HoldCell:
		others = append(others, s.cellsBeside(side, usual, first)...)
	case s.fightsFromAfar(first):
		others = append(others, s.cellsBehindLine(side, usual)...)
	}
	for _, ground := range others {
		isTheSame := ground == now || ground == hold && now.Way == engine.HoldCell && now.Cell == s.scene.Position(first)
		if !isTheSame {
			changes = append(changes, func(orders wits.Orders) {
				for _, who := range fighters {
					s.giveGround(side, orders, who, ground)
				}
			})
		}
	}
	return changes
}

// cellsBeside returns the cells next to the one that a fighter holds, which none of their side does.
func (s *search) cellsBeside(side *side, usual wits.Orders, who int) (grounds []engine.Ground) {
	held := func(who int) engine.Ground {
		if ground := usual[who].Ground; ground != hold {
			return ground
		}
		return engine.Ground{Way: engine.HoldCell, Cell: s.scene.Position(who)}
	}
	for _, cell := range s.Map.Neighbors(nil, held(who).Cell) {
		ground := engine.Ground{Way: engine.HoldCell, Cell: cell}
		if !slices.ContainsFunc(side.members, func(ally int) bool { return held(ally) == ground }) {
			grounds = append(grounds, ground)
		}
	}
	return grounds
}

// cellsBehindLine returns the free cells next to those that a side holds, and further from the foes.
func (s *search) cellsBehindLine(side *side, usual wits.Orders) (grounds []engine.Ground) {
	fromFoes := s.stepsFrom(s.positions(side.foes))
	steps := func(g engine.Ground) int { return fromFoes[s.Map.Index(g.Cell)] }
	for _, holder := range side.members {
		if usual[holder].Ground.Way != engine.HoldCell {
			continue
		}
		for _, beside := range s.cellsBeside(side, usual, holder) {
			if steps(beside) > steps(usual[holder].Ground) && !slices.Contains(grounds, beside) {
				grounds = append(grounds, beside)
			}
		}
	}
	return grounds
}

// constants returns a factor for each decision of a group's whose worth can outlast the attack.
// The wits weigh one round, and miss what a choice gains or costs after that.
func (s *search) constants(side *side, usual wits.Orders, group []int) (factors []factor) {
	who, system := group[0], s.System
	status := &s.scene.Fighters[who].Status
	for kind := range s.Kinds(status) {
		d := s.Decision(status, kind)
		endsWithAttack := kind == combat.Offense && d.Choices != nil ||
			kind == combat.Defense && (len(system.DefenseCosts) == 0 || system.StanceEachTurn)
		if d.Name == "" || endsWithAttack || kind == combat.Action {
			continue
		}
		var constants []wits.Constant
		for _, c := range s.choicesToTry(side, who, kind) {
			constants = append(constants, s.constant(d, c))
		}
		if kind >= combat.FirstTrait {
			for _, when := range s.thresholds(side, who, d) {
				constants = append(constants, onlyIf(d, when))
			}
		}
		factors = append(factors, s.constantsOf(usual, group, d, constants))
	}
	return factors
}

// stances returns the change to all of a side keeping to the usual stance. For one of them alone, it may gain too little to see.
func (s *search) stances(side *side, usual wits.Orders) factor {
	d := &s.System.Stance
	plain := s.constant(d, s.scene.Face(side.members[0]).UsualStance())
	return s.constantsOf(usual, side.members, d, []wits.Constant{plain})
}

// choicesToTry returns a fighter's open choices for a decision, or of many numbers the least, a third and the most.
func (s *search) choicesToTry(side *side, who int, kind combat.Kind) []combat.Choice {
	foe := side.foes[max(slices.IndexFunc(side.foes, func(foe int) bool { return !s.holdsMissile(foe) }), 0)]
	own, other := s.NewFighter(who), s.NewFighter(foe)
	own.Kit = s.scene.Fighters[who].Kit
	d, around := s.Decision(&own.Status, kind), combat.Circumstances{Number: 1, Open: combat.Roomy}
	if kind >= combat.FirstTrait && d.Each == trait.AfterARoll {
		return []combat.Choice{0, 1} // how much may be chosen can depend on the roll
	}
	var b engine.Sandbox
	if kind == combat.Defense || kind >= combat.FirstTrait && d.Each == trait.EachDefense {
		b.SetUp(s.Cast, foe, &other, who, &own, around)
	} else {
		b.SetUp(s.Cast, who, &own, foe, &other, around)
	}
	options := b.Options(nil, who, kind)
	switch last := len(options) - 1; {
	case last < 1:
		return nil
	case kind == combat.Offense:
		return []combat.Choice{options[0], options[(last+3)/4]} // the most is sure to miss
	case d.Choices == nil:
		return slices.Compact([]combat.Choice{options[0], options[(last+2)/3], options[last]})
	}
	return options
}

// constantsOf returns the changes that give a group one of some constants, or leave their decision to the wits again.
func (s *search) constantsOf(usual wits.Orders, group []int, d *combat.Decision, constants []wits.Constant) (changes factor) {
	replace := func(with ...wits.Constant) change {
		return forAll(group, func(o *wits.Order) { giveConstants(o, d.Name, with) })
	}
	tried := constantsFor(&usual[group[0]], d.Name)
	if len(tried) > 0 {
		changes = append(changes, replace())
	}
	for _, c := range constants {
		if c.Key != "" && !slices.ContainsFunc(tried, c.Equal) && len(s.open(group, c.Key)) == len(group) {
			tried = append(tried, c)
			changes = append(changes, replace(c))
		}
	}
	return changes
}

// constantsFor returns an order's constant for a decision, if it has one.
func constantsFor(o *wits.Order, decision string) []wits.Constant {
	return slices.DeleteFunc(slices.Clone(o.Constants), func(c wits.Constant) bool { return c.Decision != decision })
}

// giveConstants replaces an order's constant for a decision.
func giveConstants(o *wits.Order, decision string, with []wits.Constant) {
	others := slices.DeleteFunc(slices.Clone(o.Constants), func(c wits.Constant) bool { return c.Decision == decision })
	o.Constants = append(others, with...)
}

// constant returns the order to make a choice, with any others that the same tactic stands for.
func (s *search) constant(d *combat.Decision, c combat.Choice) wits.Constant {
	constant := wits.Constant{Decision: d.Name, Choices: []combat.Choice{c}, Words: habitOf(d, c)}
	if s.System.StanceEachTurn && d.Name == s.System.Stance.Name {
		constant.Words = "keep to the " + d.Word(c) + " " + d.Name
	}
	constant.Key, constant.Value = s.System.TacticFor(d, c)
	for other := range combat.Choice(len(d.Choices)) {
		if key, value := s.System.TacticFor(d, other); other != c && key == constant.Key && value == constant.Value {
			constant.Choices = append(constant.Choices, other)
		}
	}
	return constant
}
