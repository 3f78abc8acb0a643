package engine

import (
	"fmt"
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/trait"
	"example.com/riposte/internal/trait/expr"
	"example.com/riposte/internal/tree"
)

// A binder gives the kits of a cast their traits and tactics, ready to run, and notes every mistake.
type binder struct {
	*Cast
	Source
	problems *fault.List
	facts    []fact
	marks    []*declaredMark
	pools    []*Pool // with those that have no counter yet
	dry      bool    // it only checks traits that nobody has
}

// kitTraits are the traits of one kit, in the order of T1.
type kitTraits struct {
	ofFighter []*trait.Trait
	ofWeapons [][]*trait.Trait
}

func (h kitTraits) all() []*trait.Trait {
	return slices.Concat(h.ofFighter, slices.Concat(h.ofWeapons...))
}

func (c *Cast) bind(source Source) error {
	b := &binder{Cast: c, Source: source, problems: new(fault.List), facts: factsOf(c.System)}
	houseRules := b.read(source.HouseRules.Each(), "house_rules")
	all := make([]kitTraits, len(c.kits))
	for i, k := range c.kits {
		all[i] = b.readKit(k, houseRules)
	}
	b.declareMarks(all)
	b.declarePools(all)
	for i, k := range c.kits {
		b.bindKit(k, all[i])
		b.bindDeadlyHarm(k)
		b.bindLateUses(k)
		b.startMarks(k)
		b.startPools(k)
	}
	if source.Conditions {
		b.allotConditions()
	}
	b.bindMarks()
	if source.Conditions {
		b.allotTimers()
	}
	for _, k := range c.kits {
		k.HP += c.BorrowedHP(&k.Status)
		k.describeActions()
		c.noteWhatChanges(k)
		b.bindTactics(k)
	}
	b.checkCatalog()
	return b.problems.Err()
}

// note adds to the cast's notes, unless it is there already.
func (c *Cast) note(format string, args ...any) {
	if note := fmt.Sprintf(format, args...); !slices.Contains(c.Notes, note) {
		c.Notes = append(c.Notes, note)
	}
}

func (b *binder) read(entries []*tree.Node, path string) []*trait.Trait {
	var traits []*trait.Trait
	for _, entry := range entries {
		if t := b.Shelf.Read(entry, path, b.problems); t != nil {
			traits = append(traits, t)
		}
	}
	return traits
}

func written(entries []schema.TraitEntry) []*tree.Node {
	nodes := make([]*tree.Node, len(entries))
	for i, entry := range entries {
		nodes[i] = entry.Written
	}
	return nodes
}

func namesOf(shelf *trait.Shelf, entries []schema.TraitEntry) []string {
	var names []string
	for _, entry := range entries {
		names = append(names, shelf.NameOf(entry.Written))
	}
	return names
}

func traitNames(traits []*trait.Trait) (names []string) {
	for _, t := range traits {
		names = append(names, t.Name)
	}
	return names
}

func (b *binder) readKit(k *kit, houseRules []*trait.Trait) kitTraits {
	personal := slices.Concat(b.read(written(k.Feats), k.Name+".feats"), b.read(written(k.Traits), k.Name+".traits"))
	k.traits = traitNames(slices.Concat(houseRules, personal))
	personal = append(personal, b.readGranted(k)...)
	var h kitTraits
	for _, rule := range houseRules {
		replaces := func(t *trait.Trait) bool { return spelling.Same(t.Name, rule.Name) }
		if i := slices.IndexFunc(personal, replaces); i >= 0 { // T1
			rule = personal[i]
			personal = slices.Delete(personal, i, i+1)
		}
		h.ofFighter = append(h.ofFighter, rule)
	}
	h.ofFighter = append(h.ofFighter, personal...)
	for _, w := range k.Weapons {
		traits := b.read(written(w.Traits), k.Name+".weapon.traits")
		h.ofWeapons = append(h.ofWeapons, traits)
		if len(h.ofFighter)+len(traits) > trait.MaxTraits {
			b.problems.Add(k.sheet.At, k.Name+".traits", "more than the limit of %d traits; join some", trait.MaxTraits)
			return kitTraits{ofWeapons: make([][]*trait.Trait, len(k.Weapons))}
		}
	}
	return h
}

func (b *binder) bindKit(k *kit, h kitTraits) {
	k.foldedNames = expr.Fold(k.traits)
	shared := new(effects)
	for _, t := range h.ofFighter {
		b.bindTrait(k, t, shared, nil)
	}
	for weapon, traits := range h.ofWeapons {
		all := shared
		if len(traits) > 0 {
			all = new(effects)
			all.add(shared)
		}
		for _, t := range traits {
			b.bindTrait(k, t, all, []int{weapon})
		}
		k.effects = append(k.effects, all)
		b.largestEffects = max(b.largestEffects, all.size)
	}
}

// add appends other effects.
func (e *effects) add(other *effects) {
	e.size += other.size
	for f := range combat.FigureCount {
		e.own[f] = append(e.own[f], other.own[f]...)
		e.foes[f] = append(e.foes[f], other.foes[f]...)
	}
	e.triggers = append(e.triggers, other.triggers...)
}

// bindTrait adds a trait's effects, and gives the kit its choice. Weapons are those whose trait it is, if any.
func (b *binder) bindTrait(k *kit, t *trait.Trait, into *effects, weapons []int) {
	if t.Library { // its text is not the user's, so its mistakes come of the parameters
		outer := b.problems
		b.problems = new(fault.List)
		defer func() {
			outer.MergeAt(t.At, t.Path, b.problems.Err())
			b.problems = outer
		}()
	}
	s := scope{binder: b, trait: t, owner: k}
	var choice *choice
	if t.Choice != nil {
		choice = &k.choices[b.bindChoice(k, t, weapons)]
		s.knows, s.chosen = combat.KnowsChosen, choice.counter
	}
	if t.Action != nil && k.lacksAction(t, weapons) {
		b.addAction(k, s.bindAction(t.Action, t.Effects, t.Text, nil), t.Source, weapons...)
	}
	for _, e := range t.Effects {
		if isActions(e) {
			continue
		}
		reads := s.bindEffect(e, bearer{name: t.Name}, into)
		if reads.ownBlows&readsChosen != 0 {
			choice.readInOwnBlows = true
		}
		if reads.attacked&readsChosen != 0 {
			choice.readWhenAttacked = true
		}
	}
}

// lacksAction reports whether a trait's action is yet to be added. Several of a creature's attacks may share one.
func (k *kit) lacksAction(t *trait.Trait, weapons []int) bool {
	return weapons == nil || k.actionNamed(t.Action.Name) == PlainAttack
}

// bindChoice returns the slot of a trait's choice (T8).
func (b *binder) bindChoice(k *kit, t *trait.Trait, weapons []int) int {
	if slot := k.slotOf(t.Name); slot >= 0 {
		c := &k.choices[slot]
		if c.weapons == nil || weapons == nil || c.goesWith(weapons[0]) {
			b.problems.Add(t.At, t.Path,
				"two traits called %s have a choice, and one tactic cannot set both; remove or rename one", t.Name)
		}
		c.weapons = append(c.weapons, weapons...)
		return slot
	}
	if len(k.choices) == MaxChoices {
		b.problems.Add(t.At, t.Path, "more than the limit of %d traits with a choice; remove one", MaxChoices)
		return 0
	}
	if b.System.Fighter.Child("tactics").Child(t.Name) != nil {
		b.problems.Add(t.At, t.Path, "its choice would have the name of the tactic %s; rename the trait", t.Name)
	}
	s := scope{binder: b, trait: t, knows: knownFor(t.Choice.Each, t.Choice.At)}
	s.noDice = "in up_to, as the options must be known; roll them in an effect"
	upTo := s.number(t.Choice.UpTo, 0)
	if most, fixed := upTo.Constant(); fixed && (most > trait.MaxChoice || most < 0) {
		t.Choice.UpTo.Blame(b.problems, fmt.Errorf("up_to is %d, outside the limits; give 0 to %d",
			most, trait.MaxChoice))
	}
	decision := combat.Decision{Name: t.Name, Rule: "T8", Each: t.Choice.Each, At: t.Choice.At}
	decision.IsLimited = upTo.AllReads()&readsMark != 0
	if decision.At != 0 {
		decision.Rule, decision.Say = "T15", sayReaction(t.Name)
		b.reactions |= decision.At
	}
	counter := b.choiceCounter(len(k.choices), t.Source)
	k.choices = append(k.choices, choice{Decision: decision, counter: counter, upTo: upTo.Number, weapons: weapons})
	k.allChoices = k.allChoices.With(counter)
	k.choosers = append(k.choosers, t)
	return len(k.choices) - 1
}

func sayReaction(name string) func(combat.Choice) string {
	return func(c combat.Choice) string {
		switch c {
		case 0:
			return "do not use " + name
		case 1:
			return "use " + name
		}
		return fmt.Sprintf("use %s %d", name, c)
	}
}

// choiceCounter returns the counter of a slot, which all kits share.
func (b *binder) choiceCounter(slot int, asker trait.Source) *combat.Counter {
	if slot == len(b.choices) {
		b.choices = append(b.choices, b.addCounter(combat.Counter{Max: trait.MaxChoice, Lasts: combat.UntilOwnTurn}, asker))
	}
	return b.choices[slot]
}

// number checks an expression. One that is missing or wrong stands for the fallback.
func (s scope) number(e *trait.Expression, fallback int) value {
	if e == nil {
		return expr.ConstantNumber[frame](fallback)
	}
	v, err := expr.Compile(e.Node, s.place(e.Source))
	if err != nil {
		e.Blame(s.problems, err)
		return expr.ConstantNumber[frame](fallback)
	}
	s.reads |= v.AllReads()
	s.AttacksReadHP = s.AttacksReadHP || !s.isBetween && v.AllReads()&readsHP != 0
	return v
}

// checkCatalog finds the mistakes in a sheet's own traits and marks, whether or not anybody has them.
func (b *binder) checkCatalog() {
	dry := *b
	dry.dry, dry.marks = true, nil
	dry.Cast = &Cast{System: b.System, Rules: b.Rules, Profiles: b.Profiles, kits: b.kits, saves: b.saves, counters: new(combat.Layout)}
	dry.pools = nil
	for _, p := range b.pools {
		dry.declarePool(p.Name)
	}
	for _, m := range b.marks {
		dry.marks = append(dry.marks, &declaredMark{Mark: m.Mark, most: m.most})
	}
	for _, l := range b.Shelf.Traits() {
		if l.Library {
			continue
		}
		if t := b.Shelf.Read(tree.NewText(l.Name).Placed(l.Written.At), "catalog.traits", b.problems); t != nil {
			dry.bindTrait(new(kit), t, new(effects), nil)
			for _, m := range t.Marks {
				dry.bindMark(m, nil, new(effects))
				dry.bindGiven(m, nil, new(effects))
			}
		}
	}
	for _, m := range b.marks {
		if !m.isBound && !m.Library {
			dry.bindMark(m.Mark, nil, new(effects))
			dry.bindGiven(m.Mark, nil, new(effects))
		}
	}
}
