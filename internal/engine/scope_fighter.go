package engine

import (
	"fmt"
	"slices"
	"strings"

	"example.com/riposte/dice"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/trait/expr"
)

// This file has the names that read something of a fighter: a mark, a pool, or a key of their sheet (T3).

// fighterFact returns a mark, a pool, a key or a fact of the fighter whom of finds.
func (s scope) fighterFact(name, path string, of func(*frame) *combatant) (value, error) {
	keys := strings.Split(path, ".")
	if len(keys) == 1 {
		if m := s.findMark(path); m != nil {
			mark := s.allot(m)
			return countValue(func(f *frame) int { return of(f).Count(mark) }), nil
		}
		if pool := s.findPool(path, s.at); pool != nil {
			return countValue(func(f *frame) int { return pool.Left(of(f).Status) }), nil
		}
	}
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
	records := tabulate(s.kits, func(k *kit) schema.Record { return k.Keys })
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
	c := s.Cast
	switch name {
	case "hp":
		v.Reads, v.Exactly = readsHP, readsAnyHP
		v.Number = func(f *frame) int { return f.x.hpExactly(of(f)) }
		v.AtMost = func(f *frame, limit int) bool {
			p := of(f)
			return f.x.HasAtMost(p.Who, p.hp, limit)
		}
	case "fullhp":
		v.Number = func(f *frame) int { return c.FullHP(of(f).Status) }
	case "stance":
		words := append(expr.Fold(c.System.Stance.Choices), "")
		v.Kind, v.Spell = expr.Word, spellerOf(c.System.Stance.Choices)
		v.Word = func(f *frame) string { return words[of(f).Stance] }
	case "traits", "feats":
		v.Kind, v.Spell = expr.List, s.traitNamed
		v.List = func(f *frame) []string { return of(f).kit.foldedNames }
	case "name", "side":
		names := make([]string, len(c.Profiles))
		for who, p := range c.Profiles {
			names[who] = p.Name
			if name == "side" {
				names[who] = p.Side
			}
		}
		var words []string
		words, v.Spell = distinctWords(names)
		v.Kind, v.Reads = expr.Word, readsWhoItIs
		v.Word = func(f *frame) string { return words[of(f).Who] }
	default:
		read := c.Rules.Fact(name)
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
	var weapons []*combat.Weapon // of all kits
	for _, k := range s.kits {
		for i := range k.Weapons {
			weapons = append(weapons, &k.Weapons[i])
		}
	}
	index := func(f *frame) int {
		p := of(f)
		return p.kit.firstWeapon + p.Weapon
	}
	switch key := strings.Join(keys, "."); {
	case spelling.Same(key, "natural"):
		return value{Number: func(f *frame) int { return expr.Truth(weapons[index(f)].Natural) }}, nil
	case spelling.Same(key, "shoots"):
		return value{Number: func(f *frame) int { return expr.Truth(weapons[index(f)].Reach.Missile) }}, nil
	case spelling.Same(key, "traits"):
		traits := tabulate(weapons, s.foldedTraitsOf)
		return value{Kind: expr.List, List: func(f *frame) []string { return traits[index(f)] }}, nil
	}
	records := tabulate(weapons, func(w *combat.Weapon) schema.Record { return w.Keys })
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

func (s scope) foldedTraitsOf(w *combat.Weapon) []string {
	return tabulate(w.Traits, func(entry schema.TraitEntry) string { return spelling.Fold(s.Shelf.NameOf(entry.Written)) })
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
		all := tabulate(records, schema.Record.Dice)
		return value{Kind: expr.Dice, Dice: func(f *frame) dice.Expr { return all[index(f)] }}, nil
	}
	return value{}, fmt.Errorf("%s holds no one number or word; name one of its keys, or a mark by its own name", name)
}

func (s scope) wordFact(group, key *schema.Key, records []schema.Record, index func(*frame) int) value {
	v := value{Kind: expr.Word}
	switch {
	case key.Choices != nil:
		v.Spell = spellerOf(key.Choices)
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

// tabulate returns what a function reads from each of some items.
func tabulate[Item, Value any](items []Item, read func(Item) Value) []Value {
	values := make([]Value, len(items))
	for i, item := range items {
		values[i] = read(item)
	}
	return values
}

// distinctWords returns the words that stand for the names of fighters or sides, and the Spell that goes with them.
// Two names may fold alike, as Jörg and Jorg do. The later one's word then gets a star.
func distinctWords(names []string) (words []string, spell func(string) (string, error)) {
	wordOf, taken := map[string]string{}, map[string]bool{}
	var distinct []string
	for _, name := range names {
		lower := strings.ToLower(name)
		if _, known := wordOf[lower]; !known {
			word := spelling.Fold(name)
			for taken[word] {
				word += "*"
			}
			wordOf[lower], taken[word] = word, true
			distinct = append(distinct, lower)
		}
		words = append(words, wordOf[lower])
	}
	return words, func(written string) (string, error) {
		if i := spelling.Find(written, distinct); i >= 0 {
			return wordOf[distinct[i]], nil
		}
		return written, nil
	}
}
