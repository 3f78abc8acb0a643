package planner

import (
	"fmt"
	"slices"
	"strings"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/wits"
)

// A phrase is what some fighters do, with its verb as for one and as for several.
type phrase struct{ one, several string }

func verb(stem, rest string) phrase { return phrase{stem + "s" + rest, stem + rest} }

// Words returns the orders in a sentence or two.
func (b Briefing) Words() string {
	if len(b.members) == 0 {
		return ""
	}
	sentences := []string{b.sentence(b.groundPhrase), b.sentence(b.sallyPhrase)}
	isWary := func(who int) bool { return b.orders.Of(who).Ground.IsWary() }
	runsIn := func(who int) bool {
		return b.groundPhrase(who) == verb("advance", "") || b.groundPhrase(who) == byTheSheet
	}
	if len(b.members) > 1 && slices.ContainsFunc(b.members, isWary) && !slices.ContainsFunc(b.members, runsIn) {
		sentences = append(sentences, "Nobody runs in ahead of the others.")
	}
	sentences = append(sentences, b.sentence(append([]topic{b.targetPhrase}, b.habitTopics()...)...))
	return strings.Join(slices.DeleteFunc(sentences, func(s string) bool { return s == "" }), " ")
}

// A topic gives what a fighter does about one thing, or no phrase.
type topic func(who int) phrase

// sentence says of each topic in turn who does what.
func (b Briefing) sentence(topics ...topic) string {
	var clauses []string
	for _, topic := range topics {
		parts := partition(b.members, topic)
		rest := slices.MaxFunc(parts, func(a, b []int) int { return len(a) - len(b) })
		isRest := len(parts) > 1 && len(rest) > mostListed && !slices.ContainsFunc(b.members, func(who int) bool { return topic(who) == phrase{} })
		for _, alike := range parts {
			switch p := topic(alike[0]); {
			case p == phrase{}, isRest && alike[0] == rest[0]:
			case len(alike) == 1:
				clauses = append(clauses, b.Profiles[alike[0]].Name+" "+p.one)
			case len(alike) < len(b.members):
				clauses = append(clauses, b.several(alike, p))
			case clauses == nil:
				clauses = append(clauses, "All "+p.several)
			default:
				clauses = append(clauses, "all "+p.several)
			}
		}
		if isRest {
			clauses = append(clauses, "the rest "+topic(rest[0]).several)
		}
	}
	if clauses == nil {
		return ""
	}
	sentence := strings.Join(clauses, "; ") + "."
	if strings.HasPrefix(sentence, "each ") {
		return spelling.Capital(sentence)
	}
	return sentence
}

// mostListed is how many of a group are named one by one.
const mostListed = 3

// several returns the clause in which some fighters, but not all, do something.
func (b Briefing) several(fighters []int, p phrase) string {
	var names []string
	for _, group := range grouped(b.Encounter, fighters) {
		switch name := combat.Stem(b.Profiles[group[0]].Name); {
		case len(group) > 1 && b.isAllOf(name, group):
			names = append(names, "each "+name)
		case len(group) > mostListed:
			names = append(names, fmt.Sprintf("each of %d of the group %s", len(group), name))
		default:
			for _, who := range group {
				names = append(names, b.Profiles[who].Name)
			}
		}
	}
	if len(names) == 1 {
		return names[0] + " " + p.one
	}
	return spelling.List(names, "and") + " " + p.several
}

var byTheSheet = verb("take", " ground as the sheet says")

func (b Briefing) groundPhrase(who int) phrase {
	ground, status := b.orders.Of(who).Ground, &b.Profiles[who].Status
	if b.from != nil {
		status = &b.from.Fighters[who].Status
	}
	set, fixed := b.FixedInstruction(status, engine.GroundTactic)
	switch {
	case !fixed:
		return byTheSheet
	case set.Given:
		ground = set.Ground()
	}
	shoots := b.KitOf(status).Weapons[b.Rules.Weapon(status, combat.First)].Reach.Missile
	switch {
	case !b.hasGround():
		return verb("attack", "")
	case ground == hold || b.Profiles[who].Speed == 0:
		return phrase{"stays put and lets the foe come", "stay put and let the foe come"}
	case ground == slow:
		return verb("advance", " one step at a time")
	case ground == wary:
		return verb("advance", " warily")
	case ground == keepAway && shoots:
		return phrase{"keeps away and shoots", "keep away and shoot"}
	case ground == keepAway:
		return phrase{"keeps away and strikes from afar", "keep away and strike from afar"}
	case ground.Way == engine.HoldCell && shoots:
		return verb("shoot", fmt.Sprintf(" from %v", ground.Cell))
	case ground.Way == engine.HoldCell:
		return verb("hold", fmt.Sprintf(" %v", ground.Cell))
	case shoots && slices.ContainsFunc(b.members, func(ally int) bool { return b.orders.Of(ally).Ground != advance }):
		return phrase{"moves up for a shot", "move up for a shot"}
	}
	return verb("advance", "")
}

func (b Briefing) sallyPhrase(who int) phrase {
	if !b.orders.Of(who).Sallies {
		return phrase{}
	}
	return verb("come", " out if the nearest foe shoots or has the longer reach")
}

func (b Briefing) targetPhrase(who int) phrase {
	goFor := func(whom string) phrase { return phrase{"goes for " + whom, "go for " + whom} }
	switch target := b.orders.Of(who).Target; target.Targeting() {
	case engine.ByName:
		name := nameOf(b.Encounter, target.Fighters[0])
		if len(target.Fighters) > 1 {
			name = "any " + name
		}
		return goFor(name + " first")
	case engine.Weakest:
		return goFor("the weakest foe")
	case engine.Nearest:
		return goFor("the nearest foe")
	case engine.Spread:
		return verb("pick", " the foe with the fewest attackers")
	}
	return phrase{}
}

// habitTopics returns a topic for the habits that the same fighters have, so that each habit is told once.
func (b Briefing) habitTopics() (topics []topic) {
	var habits []string
	holders := map[string][]int{}
	for _, who := range b.members {
		for _, habit := range b.habitsOf(who) {
			if holders[habit] == nil {
				habits = append(habits, habit)
			}
			holders[habit] = append(holders[habit], who)
		}
	}
	for _, together := range partition(habits, func(habit string) string { return fmt.Sprint(holders[habit]) }) {
		words := "will " + spelling.List(together, "and")
		topics = append(topics, func(who int) phrase {
			if !slices.Contains(holders[together[0]], who) {
				return phrase{}
			}
			return phrase{words, words}
		})
	}
	return topics
}

func (b Briefing) habitsOf(who int) (habits []string) {
	if b.playsPlainly(who) {
		habits = append(habits, "go straight for their targets, as the dull do")
	}
	for _, c := range b.orders.Of(who).Constants {
		habits = append(habits, c.Words)
	}
	for _, a := range b.orders.Of(who).Actions {
		habits = append(habits, actionInWords(a))
	}
	return habits
}

// habitOf words a choice that is always made.
func habitOf(d *combat.Decision, c combat.Choice) string {
	switch {
	case d.Say != nil && d.Choices != nil:
		return "always " + d.Say(c)
	case d.Say != nil && d.At == 0:
		return "always strike with " + d.Say(c)
	case d.Choices == nil && c == 0:
		return "never use " + d.Name
	case d.At != 0:
		return "always " + d.Say(c)
	}
	return "always use " + d.Word(c)
}

func actionInWords(a wits.ActionOrder) string {
	switch {
	case a.When.IsSet() && a.Forbidden:
		return "use " + a.Name + " only " + conditionInWords(a.When)
	case a.When.IsSet():
		return "use " + a.Name + " " + conditionInWords(a.When)
	case a.Urged:
		return "use " + a.Name + " at every chance"
	}
	return "never use " + a.Name
}

func conditionInWords(c wits.Condition) string {
	return fmt.Sprintf(map[wits.Fact]string{
		wits.WorstAllyAtMost: "when somebody is down to %d%% of their hit points",
		wits.HPAtMost:        "when down to %d hit points",
		wits.FoeHPAtLeast:    "on a foe with %d hit points or more",
		wits.DamageAtLeast:   "against %d damage or more",
	}[c.Fact], c.Limit)
}
