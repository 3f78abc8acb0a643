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
	problems    *fault.List
	facts       []fact
	traitsRead  map[entryAt]*trait.Trait
	marks       []*declaredMark
	pools       []*Pool // with those that have no counter yet
	isCheckOnly bool    // it only checks traits that nobody has
}

// kitTraits are the traits of one kit, in the order of T1.
type kitTraits struct {
	ofFighter []*trait.Trait
	ofWeapons [][]*trait.Trait
}

func (h kitTraits) all() []*trait.Trait {
	return slices.Concat(h.ofFighter, slices.Concat(h.ofWeapons...))
}

func (c *Cast) bind(source Source, traitsRead map[entryAt]*trait.Trait) error {
	b := &binder{Cast: c, Source: source, problems: new(fault.List), facts: factsOf(c.System), traitsRead: traitsRead}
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

// entryAt is an entry of a list of traits, with its path.
type entryAt struct {
	entry *tree.Node
	path  string
}

// read returns the traits that some entries stand for. It reads each once, though all of a fighter's kits have it.
func (b *binder) read(entries []*tree.Node, path string) []*trait.Trait {
	var traits []*trait.Trait
	for _, entry := range entries {
		key := entryAt{entry, path}
		t, isRead := b.traitsRead[key]
		if !isRead {
			t = b.Shelf.Read(entry, path, b.problems)
			b.traitsRead[key] = t
		}
		if t != nil {
			traits = append(traits, t)
		}
	}
	return traits
}

func writtenEntries(entries []schema.TraitEntry) []*tree.Node {
	return tabulate(entries, func(entry schema.TraitEntry) *tree.Node { return entry.Written })
}

func (b *binder) readKit(k *kit, houseRules []*trait.Trait) kitTraits {
	personal := slices.Concat(b.read(writtenEntries(k.Feats), k.Name+".feats"), b.read(writtenEntries(k.Traits), k.Name+".traits"))
	k.traits = tabulate(slices.Concat(houseRules, personal), func(t *trait.Trait) string { return t.Name })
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
		traits := b.read(writtenEntries(w.Traits), k.Name+".weapon.traits")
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

// bindTrait adds a trait's effects, and gives the kit its choice. If it is a weapon's trait, weapons holds that weapon.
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
		if e.IsOfAction() {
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

// checkCatalog finds the mistakes in a sheet's own traits and marks, whether or not anybody has them.
func (b *binder) checkCatalog() {
	checker := *b
	checker.isCheckOnly = true
	checker.marks, checker.pools = nil, nil
	checker.Cast = &Cast{System: b.System, Rules: b.Rules, Profiles: b.Profiles, kits: b.kits, saves: b.saves, counters: new(combat.Layout)}
	for _, p := range b.pools {
		checker.declarePool(p.Name)
	}
	for _, m := range b.marks {
		checker.marks = append(checker.marks, &declaredMark{Mark: m.Mark, most: m.most})
	}
	for _, l := range b.Shelf.Traits() {
		if l.Library {
			continue
		}
		if t := b.Shelf.Read(tree.NewText(l.Name).Placed(l.Written.At), "catalog.traits", b.problems); t != nil {
			checker.bindTrait(new(kit), t, new(effects), nil)
			for _, m := range t.Marks {
				checker.bindMark(m, nil, new(effects))
				checker.bindGiven(m, nil, new(effects))
			}
		}
	}
	for _, m := range b.marks {
		if m.effects == nil && !m.Library {
			checker.bindMark(m.Mark, nil, new(effects))
			checker.bindGiven(m.Mark, nil, new(effects))
		}
	}
}

// addCounter adds one of the sheet's own, if there is room.
func (b *binder) addCounter(c combat.Counter, asker trait.Source) *combat.Counter {
	if b.counters.HasRoom(c.Max) {
		return b.counters.Add(c)
	}
	b.problems.Merge(fault.Place{}, fault.At(asker.At,
		"%s: the sheet's marks, pools and choices are too many and too large together; use fewer, or lower their max", asker.Path))
	return new(combat.Counter)
}
