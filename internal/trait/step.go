package trait

import (
	"slices"
	"strconv"

	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
)

// The limits on a trigger (T12).
const (
	maxDepth = 3  // of steps within steps
	MaxRolls = 16 // that have a name at one time
)

// A Step is what a trigger does, in the order of its fields (T12).
type Step struct {
	Source
	Text    string
	If      *Expression // nil always holds
	Percent *Expression
	Tags    []string // A3
	Rolls   []Named
	Save    *Named // its kind, and what it must reach (A1)
	Oppose  *Contest
	Deeds   []Deed // in the order of their verbs
	Rounds  *Expression
	Where   Where
	Then    []Step
	Failure []Step // in place of the rest, if the percent is missed
}

// A Contest is a d20 for each of the two, with their bonuses. The owner must beat the other.
type Contest struct{ Mine, Theirs *Expression }

// Where says on which hit location a step hurts or heals.
type Where uint8

// The ways to find a location.
const (
	Nowhere Where = iota // only the total changes
	AsMelee
	AsMissile
	Worst
)

// whereWords are the words for the ways to find a location, from AsMelee on.
var whereWords = []string{"melee", "missile", "worst"}

// Named is an expression under a name.
type Named struct {
	Name string
	*Expression
}

// stepKeys are the keys of a step.
var stepKeys = slices.Concat([]string{"if", "percent", "rules", "text", "tags", "roll", "save", "oppose", "rounds", "location", "then", "failure"}, Verbs)

func (s *Step) acts() bool { return s.Deeds != nil || s.Then != nil || s.Failure != nil }

// needsTrigger reports whether it has anything that only a trigger can.
func (s *Step) needsTrigger() bool {
	return s.acts() || s.Percent != nil || s.Tags != nil || s.Rolls != nil || s.Save != nil || s.Oppose != nil
}

// AllSteps returns the step, and all that can follow from it.
func (s *Step) AllSteps() []*Step {
	all := []*Step{s}
	for _, later := range [][]Step{s.Then, s.Failure} {
		for i := range later {
			all = append(all, later[i].AllSteps()...)
		}
	}
	return all
}

// AllDeeds returns the deeds of all those steps.
func (s *Step) AllDeeds() (deeds []Deed) {
	for _, step := range s.AllSteps() {
		deeds = append(deeds, step.Deeds...)
	}
	return deeds
}

// Has reports whether any of those deeds passes a test.
func (s *Step) Has(test func(Deed) bool) bool { return slices.ContainsFunc(s.AllDeeds(), test) }

// Does reports whether any of those deeds has a verb.
func (s *Step) Does(verb Verb) bool { return s.Has(func(d Deed) bool { return d.Verb == verb }) }

// ActsOnFoe reports whether the step, or one that follows from it, does something to the other fighter.
func (s *Step) ActsOnFoe() bool {
	isOnFoe := func(d Deed) bool { return d.On == Foe && d.Verb != Strike }
	return s.Has(isOnFoe) || slices.ContainsFunc(s.AllSteps(), func(step *Step) bool { return step.Save != nil })
}

// step reads the fields of a node, which has so many steps around it.
func (r reader) step(n, fields *tree.Node, depth int) Step {
	s := Step{
		Source:  Source{n.Opening(), r.path},
		Text:    fields.Get("text").String(),
		If:      r.expression(fields.Get("if")),
		Percent: r.expression(fields.Get("percent")),
		Tags:    r.words(fields.Get("tags")),
		Rolls:   r.named(fields.Get("roll"), "{block: 1d20 + 5}"),
		Oppose:  r.contest(fields.Get("oppose")),
		Deeds:   r.deeds(fields),
		Rounds:  r.expression(fields.Get("rounds")),
		Then:    r.steps(fields.Get("then"), depth+1),
		Failure: r.steps(fields.Get("failure"), depth+1),
	}
	if s.Failure != nil && s.Percent == nil {
		r.blame(fields.Get("failure"), "failure says what happens when a percent is missed; put it beside one, or use then")
	}
	if location := fields.Get("location"); location != nil {
		s.Where = r.where(location, s.Deeds)
	}
	switch saves := r.named(fields.Get("save"), "{reflex: 14}"); {
	case len(saves) > 1:
		r.blame(fields.Get("save"), "a step has one save; put the other in a step under then")
	case len(saves) == 1:
		s.Save = &Named{r.word(saves[0].Name), saves[0].Expression}
	}
	if s.Rounds != nil && fields.Get("raise") == nil {
		r.blame(fields.Get("rounds"), "rounds says how long a mark lasts; put it beside a raise")
	}
	return s
}

func (r reader) contest(n *tree.Node) *Contest {
	if n == nil {
		return nil
	}
	const sample = "{me: str_mod, foe: foe.dex_mod}"
	c, before := new(Contest), r.problems.Count()
	for _, entry := range r.fields(n, fighterWords, sample).Items {
		if whomByWord[entry.Key] == Me {
			c.Mine = r.expression(entry)
		} else {
			c.Theirs = r.expression(entry)
		}
	}
	if r.problems.Count() == before && (c.Mine == nil || c.Theirs == nil) {
		r.blame(n, "oppose needs the bonus of each of the two, as in %s", sample)
	}
	return c
}

func (r reader) where(n *tree.Node, deeds []Deed) Where {
	where := Where(1 + r.oneOf(n, "location", whereWords))
	verb := Hurt
	if where == Worst {
		verb = Heal
	}
	if where != Nowhere && !slices.ContainsFunc(deeds, func(d Deed) bool { return d.Verb == verb }) {
		r.blame(n, "location: %s says where %s acts; put it beside one", whereWords[where-1], Verbs[verb])
	}
	return where
}

func (r reader) steps(n *tree.Node, depth int) (steps []Step) {
	switch {
	case n == nil:
	case depth > maxDepth:
		r.blame(n, "steps can be at most %d deep; join this step's if to the one around it, with and", maxDepth)
		return nil
	case len(n.Each()) > MaxEffects:
		r.blame(n, "more than the limit of %d steps; split the effect", MaxEffects)
		return nil
	}
	for i, item := range n.Each() {
		inner, before := r.within(n.Key+"."+strconv.Itoa(i+1)), r.problems.Count()
		if !inner.applies(item) {
			continue
		}
		if when := item.Field("when"); when != nil {
			inner.blame(when, "a step comes at its trigger's moment; remove its when, or make it an effect of its own")
			continue
		}
		s := inner.step(item, inner.fields(item, stepKeys, "{if: not saved, raise: foe.prone}"), depth)
		if r.problems.Count() == before && !s.acts() {
			inner.blame(item, "this step does nothing; give it %s", spelling.List(Verbs, "or"))
		}
		steps = append(steps, s)
	}
	return steps
}

// named reads a map of expressions.
func (r reader) named(n *tree.Node, example string) (all []Named) {
	if n != nil && n.IsEmpty() {
		r.blame(n, "%s has no value; give one, as in %[1]s: %s", n.Key, example)
	}
	for _, entry := range r.entries(n, example) {
		if e := r.expression(entry); e != nil {
			all = append(all, Named{r.label(entry, entry.Key), e})
		}
	}
	return all
}

// checkMoment notes each deed that cannot be done at a trigger's moment.
func (r reader) checkMoment(s *Step, when When) {
	for _, d := range s.AllDeeds() {
		if verb := verbs[d.Verb]; !verb.at.Has(when) {
			r.problems.Add(d.At, d.Path, "%s cannot stand at %s; %s", verb.word, when, verb.elsewhere())
		}
	}
}
