package engine

import (
	"fmt"
	"slices"
	"strings"

	"example.com/riposte/dice"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/trait"
	"example.com/riposte/internal/trait/expr"
)

// A scope is one place in a trait, a mark or a tactic, and says what each name means there (T3).
type scope struct {
	*binder
	trait  *trait.Trait    // or nil
	owner  *kit            // who has it, unless it is a mark's
	chosen *combat.Counter // holds the trait's choice, if it has one
	count  *combat.Counter // the mark that gives the trait, whose count is its main parameter
	knows  combat.Knowledge
	kit    *kit         // whose tactic it is, if it is one,
	tactic string       // and its key
	rolls  []string     // the names of the rolls so far, by their slots (T12)
	at     trait.Source // of the expression that is being checked

	noDice    string // where this is, if no dice can stand here (T11)
	isBetween bool   // it is read between attacks, and has no part in any
	isTactic  bool   // it is in a tactic's line
	keepsDice bool   // they are rolled once for the blow
}

// place returns the scope as package expr asks about it, for an expression that stands somewhere.
func (s scope) place(at trait.Source) expr.Scope[frame] {
	s.at = at
	place := expr.Scope[frame]{Name: s.lookUp, NoDice: s.noDice}
	if s.isTactic {
		place.Difference = lead
	}
	switch {
	case s.noDice != "":
	case s.keepsDice:
		place.Roll = rollOnce
	default:
		place.Roll = rollAnew
	}
	return place
}

func (s scope) lookUp(name string) (value, error) {
	v, err := s.resolve(name)
	v.Reads |= readsName
	return v, err
}

func (s scope) resolve(name string) (value, error) {
	first, rest, dotted := strings.Cut(name, ".")
	if !dotted {
		if v, found := s.localValue(name); found {
			return v, nil
		}
	}
	isMark := !dotted && s.findMark(name) != nil
	if i := slices.IndexFunc(s.facts, func(f fact) bool { return f.isCalled(name) }); i >= 0 && !isMark {
		return s.facts[i].value, s.need(s.facts[i].needs, name)
	}
	switch {
	case spelling.Same(first, "chosen") && !dotted:
		return s.chosenValue(), s.need(combat.KnowsChosen, name)
	case spelling.Same(first, "value") && !dotted:
		return value{Number: func(f *frame) int { return f.value }}, s.need(combat.KnowsValue, name)
	case trait.IsFoe(first) && dotted:
		if err := s.need(combat.KnowsFoe, name); err != nil {
			return value{}, err
		}
		return s.fighterFact(name, rest, func(f *frame) *combatant { return f.foe })
	}
	return s.fighterFact(name, name, func(f *frame) *combatant { return f.me })
}

// localValue returns a named roll, of which the latest counts, or else a parameter.
func (s scope) localValue(name string) (v value, found bool) {
	for slot, roll := range slices.Backward(s.rolls) {
		if spelling.Same(roll, name) {
			return value{Number: func(f *frame) int { return f.x.effect.rolls[slot] }}, true
		}
	}
	switch p := s.trait.Parameter(name); {
	case p == nil:
		return v, false
	case s.count != nil && p.Name == s.trait.Main:
		return value{Reads: readsMark, Bounds: expr.From(0), Number: func(f *frame) int { return f.me.Count(s.count) }}, true
	default:
		return parameterValue(p), true
	}
}

func parameterValue(p *trait.Parameter) value {
	switch p.Kind {
	case expr.Number:
		return expr.ConstantNumber[frame](p.Number)
	case expr.Dice:
		return expr.ConstantDice[frame](p.Dice)
	}
	return expr.ConstantWords[frame](p.Kind, p.Words...)
}

func (s scope) need(k combat.Knowledge, name string) error {
	if s.knows&k == 0 {
		return fmt.Errorf("%s cannot be known here; it is known only %s", name, where(k))
	}
	return nil
}

func (s scope) chosenValue() value {
	lastsATurn := s.trait != nil && s.trait.Choice != nil && s.trait.Choice.Each == trait.EachTurn
	return value{Reads: readsChosen, Number: func(f *frame) int {
		if !lastsATurn && f.x.Blow.Reversed {
			return 0 // T8
		}
		return f.me.Count(s.chosen)
	}}
}

// fighterFact returns a mark, a pool, a key or a fact of the fighter whom of finds.
func (s scope) fighterFact(name, path string, of func(*frame) *combatant) (value, error) {
	if m := s.findMark(path); m != nil && !strings.Contains(path, ".") {
		mark := s.allot(m)
		count := func(f *frame) int { return of(f).Count(mark) }
		return value{Reads: readsMark, Bounds: expr.From(0), Number: count}, nil
	}
	if pool := s.findPool(path, s.at); pool != nil && !strings.Contains(path, ".") {
		left := func(f *frame) int { return pool.Left(of(f).Status) }
		return value{Reads: readsMark, Bounds: expr.From(0), Number: left}, nil
	}
	keys := strings.Split(path, ".")
	key := s.System.Fighter.Child(keys[0])
	plain := spelling.Fold(keys[0])
	if key != nil {
		plain = spelling.Fold(key.Name)
	}
	if plain == "weapon" {
		return s.weaponFact(name, keys[1:], of)
	}
	if v, special := s.specialFact(plain, of); special && len(keys) == 1 {
		if plain == "hp" {
			v.Bounds = s.hpBounds(strings.TrimSuffix(name, path))
		}
		return v, nil
	}
	records := make([]schema.Record, len(s.kits))
	for i, k := range s.kits {
		records[i] = k.Keys
	}
	isShield := plain == "shield"
	return s.keyFact(name, s.System.Fighter, keys, records, func(f *frame) int {
		if p := of(f); p.hasShield || !isShield {
			return int(p.Kit)
		}
		return len(records)
	})
}

// hpBounds returns the hit points that one who is up can have. whose is "" or "foe.".
// They leave the sheet's figures out, so that one set of tactics serves while those are varied.
func (s scope) hpBounds(whose string) *expr.Bounds {
	bounds := &expr.Bounds{Least: 1, Most: expr.MaxValue, Cap: whose + "full_hp"}
	for _, k := range s.kits {
		bounds.Least = min(bounds.Least, k.Floor)
	}
	if s.changed.Has(combat.OutBelow) {
		bounds.Least = -expr.MaxValue
	}
	return bounds
}

// specialFact returns the facts that are not simply a key of the sheet. The name is folded.
func (s scope) specialFact(name string, of func(*frame) *combatant) (v value, found bool) {
	e := s.Cast
	switch name {
	case "hp":
		v.Reads, v.Exactly = readsHP, readsAnyHP
		v.Number = func(f *frame) int { return f.x.hpExactly(of(f)) }
		v.AtMost = func(f *frame, limit int) bool {
			p := of(f)
			return f.x.HasAtMost(p.Who, p.hp, limit)
		}
	case "fullhp":
		v.Number = func(f *frame) int { return e.FullHP(of(f).Status) }
	case "stance":
		words := append(expr.Fold(e.System.Stance.Choices), "")
		v.Kind, v.Spell = expr.Word, among(e.System.Stance.Choices)
		v.Word = func(f *frame) string { return words[of(f).Stance] }
	case "traits", "feats":
		v.Kind, v.Spell = expr.List, s.traitNamed
		v.List = func(f *frame) []string { return of(f).kit.foldedNames }
	case "name", "side":
		names := make([]string, len(e.Profiles))
		for who, p := range e.Profiles {
			names[who] = p.Name
			if name == "side" {
				names[who] = p.Side
			}
		}
		var words []string
		words, v.Spell = toldApart(names)
		v.Kind, v.Reads = expr.Word, readsWhoItIs
		v.Word = func(f *frame) string { return words[of(f).Who] }
	default:
		read := e.Rules.Fact(name)
		v.Number = func(f *frame) int { return read(of(f).Status) }
		return v, read != nil
	}
	return v, true
}

// weaponFact reads a key of the weapon that T3 calls so.
func (s scope) weaponFact(name string, keys []string, of func(*frame) *combatant) (value, error) {
	if len(keys) == 0 {
		return value{Number: func(f *frame) int { return expr.Truth(of(f).Weapon != combat.Unarmed) }}, nil
	}
	if len(keys) == 1 && spelling.Same(keys[0], "natural") {
		return value{Number: func(f *frame) int {
			p := of(f)
			return expr.Truth(p.kit.Weapons[p.Weapon].Natural)
		}}, nil
	}
	if len(keys) == 1 && spelling.Same(keys[0], "shoots") {
		return value{Number: func(f *frame) int {
			p := of(f)
			return expr.Truth(p.kit.Weapons[p.Weapon].Reach.Missile)
		}}, nil
	}
	index := func(f *frame) int {
		p := of(f)
		return p.kit.firstWeapon + p.Weapon
	}
	var records []schema.Record
	var traits [][]string
	for _, k := range s.kits {
		for _, w := range k.Weapons {
			records = append(records, w.Keys)
			traits = append(traits, expr.Fold(namesOf(s.Shelf, w.Traits)))
		}
	}
	if len(keys) == 1 && spelling.Same(keys[0], "traits") {
		return value{Kind: expr.List, List: func(f *frame) []string { return traits[index(f)] }}, nil
	}
	v, err := s.keyFact(name, s.System.Fighter.Child("weapon"), keys, records, index)
	if err == nil && spelling.Same(keys[0], "name") {
		listed := v.Word
		v.Spell = s.weaponNamed(v.Spell)
		v.Word = func(f *frame) string {
			if of(f).Weapon == combat.Unarmed {
				return "unarmed"
			}
			return listed(f)
		}
	}
	return v, err
}

// keyFact reads a key of one of some records. An index past the last stands for an item that is gone.
func (s scope) keyFact(
	name string, group *schema.Key, path []string, records []schema.Record, index func(*frame) int,
) (value, error) {
	records = append(slices.Clone(records), schema.Record{})
	key := group
	for _, step := range path {
		group, key = key, key.Child(step)
		if key == nil {
			return value{}, s.unknown(name)
		}
		for i := range records {
			records[i] = records[i].Get(key)
		}
	}
	switch key.Type {
	case schema.Integer, schema.Decimal, schema.Boolean, schema.Item:
		numbers := tabulate(records, func(r schema.Record) int { return expr.Limit(r.Number()) })
		return value{Number: func(f *frame) int { return numbers[index(f)] }}, nil
	case schema.Words, schema.Choice, schema.Notation:
		return s.wordFact(group, key, records, index), nil
	case schema.Dice:
		all := make([]dice.Expr, len(records))
		for i, r := range records {
			all[i] = r.Dice()
		}
		return value{Kind: expr.Dice, Dice: func(f *frame) dice.Expr { return all[index(f)] }}, nil
	}
	return value{}, fmt.Errorf("%s holds no one number or word; name one of its keys, or a mark by its own name", name)
}

func (s scope) wordFact(group, key *schema.Key, records []schema.Record, index func(*frame) int) value {
	v := value{Kind: expr.Word}
	switch {
	case key.Choices != nil:
		v.Spell = among(key.Choices)
	case key.Name == "name" && group.Shelf != "":
		v.Spell = func(word string) (string, error) {
			if entry := s.Catalog.Find(group.Shelf, word); entry != nil {
				return entry.Names[0], nil
			}
			return word, nil
		}
	}
	if key.List {
		lists := tabulate(records, func(r schema.Record) []string { return expr.Fold(r.Words()) })
		v.Kind, v.List = expr.List, func(f *frame) []string { return lists[index(f)] }
		return v
	}
	words := tabulate(records, func(r schema.Record) string { return spelling.Fold(r.Word()) })
	v.Word = func(f *frame) string { return words[index(f)] }
	if key.Gear { // alone, it is true if it is there, as an item is
		v.Number = func(f *frame) int { return expr.Truth(words[index(f)] != "") }
	}
	return v
}

func tabulate[T int | string | []string](records []schema.Record, read func(schema.Record) T) []T {
	values := make([]T, len(records))
	for i, r := range records {
		values[i] = read(r)
	}
	return values
}
