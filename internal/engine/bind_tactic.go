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

// bindTactics reads a kit's tactics: the system's own, and those for the choices of traits (T8, T9).
func (b *binder) bindTactics(k *kit) {
	keys := b.System.Fighter.Child("tactics")
	k.tactics = make([]*tactic, len(keys.Keys))
	for _, n := range k.sheet.Get("tactics").Children() {
		path := k.Name + ".tactics." + n.Key
		key, slot := keys.Child(n.Key), k.slotOf(n.Key)
		switch {
		case n.IsEmpty():
		case key != nil:
			s := scope{binder: b, kit: k, knows: knownFor(trait.ChoiceTime(slices.Index(trait.ChoiceTimes, key.Each)), 0)}
			if key.Name == commonTacticKeys[actionTactic] || key.Name == commonTacticKeys[GroundTactic] {
				s.knows |= combat.KnowsSides
			}
			if key.Each == "defense" {
				s.knows = combat.KnowsAim
			}
			s.isBetweenAttacks = key.Name != commonTacticKeys[forbidTactic] && slices.Contains(commonTacticKeys[:], key.Name)
			t := s.bindTactic(n, path, key)
			k.tactics[b.System.Tactic(key.Name)] = t
			k.systemReadsAnyHP = k.systemReadsAnyHP || t.readsAnyHP
			b.NamesMatter = b.NamesMatter || key.Fighter
		case slot >= 0 && k.choices[slot].tactic != nil:
			b.problems.Add(n.Opening(), path, "%s is given twice; remove one", n.Key)
		case slot >= 0 && n.IsScalar() && spelling.Same(n.Text, "none"):
		case slot >= 0:
			s := scope{binder: b, trait: k.choosers[slot], knows: knownFor(k.choices[slot].Each, k.choices[slot].At)}
			k.choices[slot].tactic = s.bindTactic(n, path, &schema.Key{Type: schema.Integer})
		default:
			b.refuseOrNoteTactic(k, n, keys)
		}
	}
	b.findCommonTactics(k)
}

func (b *binder) findCommonTactics(k *kit) {
	for common, key := range commonTacticKeys {
		if t := b.System.Tactic(key); t >= 0 {
			k.common[common] = k.tactics[t]
		}
	}
	if flee := k.common[FleeTactic]; flee != nil && !flee.plain {
		b.reads |= readsHP
	}
}

// refuseOrNoteTactic accepts a tactic for a trait that the fighter lacks, with a note, and refuses any other key.
func (b *binder) refuseOrNoteTactic(k *kit, n *tree.Node, keys *schema.Key) {
	switch l := b.Shelf.Find(n.Key); {
	case l != nil && l.Written.Get("choice") != nil, b.hasInAnotherKit(k, n.Key):
		if !k.isSpare() && !b.hasInAnotherKit(k, n.Key) {
			b.note("%s lacks the trait %s, so the tactic for it does nothing.", k.Name, l.Name)
		}
	case k.hasTrait(n.Key):
		b.problems.Add(n.Opening(), k.Name+".tactics", "the trait %s has no choice to set; remove the tactic", n.Key)
	default:
		names := keys.Names()
		for _, c := range k.choices {
			names = append(names, c.Name)
		}
		b.problems.Add(n.Opening(), k.Name+".tactics", "unknown key %.60q; %s", n.Key, spelling.Suggest(n.Key, names))
	}
}

// hasInAnotherKit reports whether a trait comes with another of the fighter's weapons.
func (b *binder) hasInAnotherKit(k *kit, name string) bool {
	return slices.ContainsFunc(k.sheet.Get("weapons").Each(), func(spare *tree.Node) bool {
		return slices.ContainsFunc(spare.Get("traits").Each(), func(entry *tree.Node) bool {
			return spelling.Same(b.Shelf.NameOf(entry), name)
		})
	}) || k.isSpare()
}

func (s scope) bindTactic(n *tree.Node, path string, key *schema.Key) *tactic {
	s.noDice = "in a tactic, which must say what is chosen; leave the choice open, or roll them in an effect"
	s.tactic, s.isTactic = key.Name, true
	t := &tactic{plain: !n.HoldsMaps()}
	for _, written := range trait.ReadLines(n, path, s.problems) {
		holds := s.condition(written.If)
		l, use := s.bindUse(written, key)
		l.holds, l.use = holds.Number, use.Number
		t.lines = append(t.lines, l)
		t.readsAnyHP = t.readsAnyHP || (holds.AllReads()|use.AllReads())&readsAnyHP != 0
		value, fixed := use.Constant()
		t.value = combat.Choice(value)
		t.plain = t.plain && fixed
	}
	return t
}

// condition reads a line's if, and refuses one that can never hold (T9).
func (s scope) condition(written *trait.Expression) value {
	before := s.problems.Count()
	holds := s.number(written, 1)
	if written == nil || s.problems.Count() > before {
		return holds
	}
	if why, never := expr.NeverHolds(written.Node, s.place(written.Source)); never {
		written.Blame(s.problems, fmt.Errorf("this line can never hold, %s; correct its if, or remove it", why))
	}
	return holds
}

// bindUse reads what a line chooses, as its tactic's key takes it.
func (s scope) bindUse(written trait.Line, key *schema.Key) (l line, use value) {
	number := expr.ConstantNumber[frame]
	text := written.Use.Text
	switch {
	case key.Type == schema.Integer:
		return l, s.number(written.Number(s.problems), 0)
	case key.Type == schema.Boolean:
		v := s.number(written.Number(s.problems), 0)
		if n, fixed := v.Constant(); fixed {
			return l, number(expr.Truth(n != 0))
		}
		return l, value{Reads: v.AllReads(), Number: func(f *frame) int { return expr.Truth(v.Number(f) != 0) }}
	case key.Name == commonTacticKeys[GroundTactic]:
		return s.bindGround(written)
	case key.Name == commonTacticKeys[actionTactic]:
		return l, number(int(s.actionChoice(written.Use, written.Source, nil)))
	case key.Type == schema.Words:
		if aim := spelling.Find(text, Targetings); aim >= 0 && !key.Fighter {
			return l, number(aim)
		}
		return line{fighters: combat.Called(text, s.Names())}, number(int(ByName))
	case key.List:
		for _, word := range schema.Items(written.Use) {
			i := key.Choose(word.Text, key.Choices)
			if i < 0 {
				l.actions |= combat.Of(s.actionChoice(word, written.Source, key.Choices))
				continue
			}
			l.stances |= s.System.Stance.Set(key.Choices[i])
			l.defenses |= s.System.Defense.Set(key.Choices[i])
		}
		return l, number(0)
	}
	return l, number(s.wordOf(written.Use, written.Source, key))
}

func (s scope) wordOf(n *tree.Node, source trait.Source, key *schema.Key) int {
	i := key.Choose(n.Text, key.Choices)
	if i < 0 {
		s.blameWord(n, source, key.Choices)
	}
	return max(i, 0)
}

// blameWord notes that a tactic names none of the words that it can.
func (s scope) blameWord(n *tree.Node, source trait.Source, words []string) {
	at := fault.Place{File: source.At.File, Line: n.At.Line, Column: n.Column}
	s.problems.Add(at, source.Path, "%s cannot be %.40q; %s", s.tactic, n.Text, spelling.Suggest(n.Text, words))
}

// actionChoice reads a word of a tactic that names an action, or attack. One that the fighter only lacks gets a note,
// and is never legal.
func (s scope) actionChoice(n *tree.Node, source trait.Source, others []string) combat.Choice {
	k := s.kit
	if c := k.actionNamed(n.Text); c != PlainAttack || spelling.Same(n.Text, "attack") && others == nil {
		return c
	}
	if !s.Shelf.HasAction(n.Text) && !s.hasInAnotherKit(k, n.Text) {
		known := slices.Concat(others, k.action.Choices)
		if others != nil {
			known = slices.DeleteFunc(known, func(word string) bool { return word == "attack" })
		}
		s.blameWord(n, source, known)
	} else if s.Shelf.Find(n.Text) != nil && !k.isSpare() {
		s.note("%s lacks the action %s, so the tactic for it does nothing.", k.Name, n.Text)
	}
	return combat.NoDefense
}
