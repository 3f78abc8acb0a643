package d20

import (
	"slices"
	"strconv"

	"example.com/riposte/dice"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/trait"
	"example.com/riposte/internal/tree"
)

const maxLevel = 100

// A Career is one fighter's classes, in the order in which they were taken. It may have none.
type Career struct {
	*Classes
	taken []classLevels
}

// classLevels are so many levels in one class.
type classLevels struct {
	*class
	level int
}

// Career returns the classes of a checked fighter.
func (t *Classes) Career(fighter *tree.Node) Career {
	c := Career{Classes: t}
	for _, part := range schema.MixOf(fighter.Get("class")) {
		if part.Count == 0 {
			part.Count = max(fighter.Get("level").Int(), 1)
		}
		i := slices.IndexFunc(t.all, func(c class) bool { return c.name == part.Choice })
		c.taken = append(c.taken, classLevels{&t.all[i], part.Count})
	}
	return c
}

// Check finds a level that is not what a fighter's classes add up to.
func (t *Classes) Check(fighter *tree.Node, blame combat.Blame) {
	switch sum, given := t.Career(fighter).level(), fighter.Get("level"); {
	case sum > maxLevel:
		blame("class", "the levels add up to %d; give no more than the limit of %d", sum, maxLevel)
	case sum > 0 && given != nil && given.Int() != sum:
		blame("level", "the levels under class add up to %d, and not to %d; change those, and leave level out",
			sum, given.Int())
	}
}

// Figures implements [combat.Classes].
func (t *Classes) Figures(fighter *tree.Node) *tree.Node {
	c, n := t.Career(fighter), tree.NewMap()
	con, dex := modifierOf(fighter.Get("con")), modifierOf(fighter.Get("dex"))
	if c.taken != nil {
		n.Set("level", tree.NewInt(c.level())).Set("hp", tree.NewInt(c.hitPoints(con)))
	}
	for save, modifier := range map[string]int{"fortitude": con, "reflex": dex, "will": 0} { // A1
		n.Set(save, tree.NewInt(modifier+c.BaseSave(save)))
	}
	for _, f := range t.figures {
		if sum := c.sum(f.key); sum > 0 {
			n.Set(f.key, tree.NewText(strconv.Itoa(sum)+f.unit))
		} else {
			n.Set(f.key, tree.NewInt(0))
		}
	}
	return n
}

// Features implements [combat.Classes].
func (t *Classes) Features(fighter *tree.Node, library *trait.Shelf) (features []string, casts bool) {
	var k combat.Kit
	t.Career(fighter).Grant(&k, library)
	for _, entry := range k.Granted {
		features = append(features, describeFeature(entry))
	}
	return features, k.Casts
}

// Fill returns a checked fighter with the [Classes.Figures] that they do not give themselves.
func (t *Classes) Fill(fighter *tree.Node) *tree.Node {
	filled := t.Figures(fighter)
	filled.Items = slices.DeleteFunc(filled.Items, func(n *tree.Node) bool { return fighter.Get(n.Key) != nil })
	filled.Items = append(filled.Items, fighter.Items...)
	return filled
}

func modifierOf(score *tree.Node) int {
	if score == nil {
		return 0
	}
	return Modifier(score.Int())
}

func (c Career) level() (sum int) {
	for _, s := range c.taken {
		sum += s.level
	}
	return sum
}

func (c Career) sum(key string) (sum int) {
	for _, s := range c.taken {
		if f, has := s.figures[key]; has {
			sum += f.at(&s.level)
		}
	}
	return sum
}

// hitPoints takes the first die at its highest and the others at their mean, and rounds down once.
func (c Career) hitPoints(conModifier int) int {
	halves, level := 0, 0
	for _, s := range c.taken {
		for range s.level {
			switch level++; {
			case level == 1:
				halves += 2*s.die + 2*conModifier
			case c.lastDie > 0 && level > c.lastDie:
				halves += 2 * s.lateHP
			default:
				halves += s.die + 1 + 2*conModifier
			}
		}
	}
	return max(halves/2, 1)
}

// BaseSave returns what the classes add to fortitude, reflex or will.
func (c Career) BaseSave(save string) (sum int) {
	for _, s := range c.taken {
		if slices.Contains(s.goodSaves, save) {
			sum += 2 + s.level/2
		} else {
			sum += s.level / 3
		}
	}
	return sum
}

// Unarmed returns the dice of an unarmed blow.
func (c Career) Unarmed() dice.Expr {
	for _, s := range c.taken {
		if gained := gainedBy(s.level, s.unarmed); len(gained) > 0 {
			return dice.MustParse(gained[len(gained)-1].Text)
		}
	}
	return Unarmed.Damage
}

// Grant gives a kit the classes' features. A later one takes the place of an earlier one of its name.
func (c Career) Grant(k *combat.Kit, library *trait.Shelf) {
	for _, s := range c.taken {
		k.Casts = k.Casts || s.casts
		for _, gained := range gainedBy(s.level, s.features) {
			for _, written := range gained.Each() {
				entry := featureAt(s.level, written)
				name := library.NameOf(entry)
				k.Granted = slices.DeleteFunc(k.Granted, func(n *tree.Node) bool { return library.NameOf(n) == name })
				k.Granted = append(k.Granted, entry)
			}
		}
	}
}
