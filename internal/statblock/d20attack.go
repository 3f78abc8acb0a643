package statblock

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.com/riposte/dice"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/rules/d20"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
)

// A printedAttack is one such as "2 claws +9 melee (1d6+5/19-20 plus 1d6 fire)".
type printedAttack struct {
	name     string
	count    int
	bonuses  []int
	ranged   bool
	touch    bool
	together bool // it is made in the same turn as the one before
	details  string
	flat     int
	weapon   *tree.Node
}

const damageRoll = `(\d*d\d+(?: ?\+ ?\d*d\d+)*|\d+\b)( ?[+-] ?\d+\b)?`

var (
	attackLabels = []*regexp.Regexp{label(`full\s+(?:attack|atk)s?`), label(`melee`), label(`attacks?|atk`), label(`ranged`)}
	damageLabel  = label(`damage|dmg`)
	conjunction  = pattern(`[,;]? +(or|and) +|[,;] +`)
	attackParts  = pattern(`^(?:(\d+) +)?(.*?) *((?:[+-] ?\d+\*? ?/ ?)*[+-] ?\d+)\*? *((?:melee|ranged|touch|finesse| )*)(?:\((.*)\))?[ .*]*$`)
	damageParts  = pattern(`(?:^|[\s(])` + damageRoll)
	threatRange  = pattern(`\b(\d\d) ?- ?20\b`)
	multiplier   = pattern(`(?:^|[^\pL])x ?(\d)\b`)
	extraDice    = pattern(`\bplus +(\d+d\d+)( +(?:str|dex|con))?|\bplus +[^,;)]+`)
	piercing     = pattern(`\bAP:? *(\d+)`)
	trailingName = pattern(`, *((?:\+\d )?\pL[\pL ]+)$`)
	magic        = regexp.MustCompile(`^\+(\d) `)
)

// splitAttacks splits at the words and commas that are outside brackets.
func splitAttacks(text string) (parts []string, together []bool) {
	bare := bracketed.ReplaceAllStringFunc(text, func(s string) string { return strings.Repeat("_", len(s)) })
	from, joined := 0, false
	for _, cut := range append(conjunction.FindAllStringIndex(bare, 50), []int{len(text), len(text)}) {
		if part := strings.TrimSpace(text[from:cut[0]]); part != "" {
			parts, together = append(parts, part), append(together, joined)
		}
		from, joined = cut[1], !strings.Contains(strings.ToLower(text[cut[0]:cut[1]]), "or")
	}
	return parts, together
}

// printedAttacks returns the attacks of a block, those of its full attack first.
func printedAttacks(b *block) (all []*printedAttack) {
	damages, _ := splitAttacks(strings.ReplaceAll(b.part(damageLabel), ", AP", " AP"))
	for l, label := range attackLabels {
		parts, together := splitAttacks(b.part(label))
		for i, text := range parts {
			m := attackParts.FindStringSubmatch(text)
			if m == nil {
				if !spelling.IsNone(text) {
					b.note("Not understood as an attack: %s", text)
				}
				continue
			}
			kind := strings.ToLower(m[4])
			a := &printedAttack{
				name: strings.ToLower(m[2]), count: min(max(integer(m[1]), 1), 20), details: m[5], together: together[i],
				ranged: l == len(attackLabels)-1 || strings.Contains(kind, "ranged"), touch: strings.Contains(kind, "touch"),
			}
			for bonus := range strings.SplitSeq(strings.ReplaceAll(m[3], "*", ""), "/") {
				a.bonuses = append(a.bonuses, integer(bonus))
			}
			if name := trailingName.FindStringSubmatch(a.details); a.name == "" && name != nil {
				a.name = strings.ToLower(name[1])
			}
			if a.count > 1 {
				a.name = strings.TrimSuffix(a.name, "s")
			}
			if !damageParts.MatchString(a.details) {
				a.details = damageOf(a, damages, i)
			}
			if !slices.ContainsFunc(all, func(seen *printedAttack) bool { return seen.name == a.name && seen.ranged == a.ranged }) {
				all = append(all, a)
			}
		}
	}
	return all
}

// damageOf finds an attack's damage where that has a line of its own.
func damageOf(a *printedAttack, damages []string, place int) string {
	if i := slices.IndexFunc(damages, func(d string) bool { return a.name != "" && strings.Contains(strings.ToLower(d), a.name) }); i >= 0 {
		return damages[i][strings.Index(strings.ToLower(damages[i]), a.name)+len(a.name):]
	}
	if place < len(damages) {
		return damages[place]
	}
	return ""
}

// arm turns an attack into a weapon with the printed dice. It reports whether there are any.
func (a *printedAttack) arm(b *block) bool {
	roll := damageParts.FindStringSubmatch(a.details)
	if roll == nil {
		b.note("Not used, as it has no damage: %s", a.name)
		return false
	}
	listed, keys := b.listed("weapons", a.name), b.system.Fighter.Child("weapon")
	w := tree.NewMap().Set("name", tree.NewText(cmp.Or(listed, a.name, "weapon"))).Set("damage", tree.NewText(strings.ReplaceAll(strings.ToLower(roll[1]), " ", "")))
	a.weapon, a.flat = w, integer(roll[2])
	rest := a.details[strings.Index(a.details, roll[0])+len(roll[0]):]
	if strings.HasPrefix(strings.ToLower(rest), "d") { // 1d8+2+1d6
		b.note("Not understood: the damage of %s after %s", a.name, roll[0])
	}
	critical := d20.Critical{Threat: 20, Multiplier: 2}
	if m := threatRange.FindStringSubmatch(rest); m != nil {
		critical.Threat = integer(m[1])
	}
	if m := multiplier.FindStringSubmatch(strings.ReplaceAll(rest, "20x", "20/x")); m != nil {
		critical.Multiplier = integer(m[1])
	}
	w.Set("critical", tree.NewText(critical.String()))
	if m := extraDice.FindStringSubmatch(rest); m != nil && m[1] != "" && m[2] == "" {
		w.Set("extra_damage", tree.NewText(m[1]))
	} else if m != nil {
		b.note("Not used, of %s: %s", a.name, m[0])
	}
	if m := magic.FindStringSubmatch(a.name); m != nil && keys.Child("enhancement") != nil {
		w.Set("enhancement", tree.NewInt(integer(m[1])))
	}
	if a.touch && keys.Child("touch") != nil {
		w.Set("touch", tree.NewBool(true))
	}
	entry := b.system.Catalog.Find("weapons", listed)
	if a.ranged && (entry == nil || entry.Figures.Get("kind") == nil) {
		w.Set("kind", tree.NewText("sling")).Set("hands", tree.NewText("one"))
		if entry == nil || entry.Figures.Get("range") == nil {
			w.Set("range", tree.NewInt(30))
		}
		b.note("Assumed that %s is thrown, with a range increment of 30 feet unless the catalog has one.", a.name)
	}
	if keys.Child("ap") != nil {
		a.pierce(b, piercing.FindStringSubmatch(rest))
	}
	return true
}

// pierce takes Str out of a printed AP, as C14 adds it again.
func (a *printedAttack) pierce(b *block, printed []string) {
	if printed == nil {
		return
	}
	ap, entry := integer(printed[1]), b.system.Catalog.Find("weapons", a.weapon.Get("name").Text)
	swing := d20.Swing{Weapon: &d20.Weapon{}}
	str := d20.Modifier(cmp.Or(b.Get("str"), tree.NewInt(10)).Int())
	if entry != nil && strings.HasSuffix(entry.Figures.Get("kind").String(), "bow") {
		swing.Kind = d20.Bow
		str = swing.Strength(str)
	}
	switch {
	case ap == 0 || str == 0:
	case ap <= str:
		b.note("Assumed that the AP %d of %s is the weapon's own, without Str.", ap, a.name)
	default:
		b.note("Assumed that the AP %d of %s includes Str.", ap, a.name)
		ap -= str
	}
	a.weapon.Set("ap", tree.NewInt(ap))
}

func (b *block) twoHanded() bool {
	entry := b.system.Catalog.Find("weapons", b.Get("weapon").Get("name").String())
	return entry != nil && cmp.Or(b.Get("weapon").Get("hands"), entry.Figures.Get("hands")).String() == "two"
}

// readAttacks gives the fighter the first full attack, and the other weapons as spares.
func readAttacks(b *block) error {
	attacks := slices.DeleteFunc(printedAttacks(b), func(a *printedAttack) bool { return !a.arm(b) })
	if len(attacks) == 0 {
		return fault.New("the stat block has no attack with its damage, such as Melee: longsword +6 (1d8+2); add one")
	}
	size := 1
	for size < len(attacks) && attacks[size].together {
		size++
	}
	main := attacks[0]
	if b.Get("base_attack") == nil {
		b.Set("base_attack", tree.NewInt(max(5*len(main.bonuses)-4, 0)*min(len(main.bonuses)-1, 1)))
	}
	var routine []*printedAttack
	if natural := size > 1 || main.count > 1 || len(main.bonuses) < d20.Iteratives(b.Get("base_attack").Int()) && b.listed("weapons", main.name) == ""; natural {
		routine = asRoutine(attacks[:size])
		b.Set("attacks", tree.NewList())
		for _, a := range routine {
			b.Get("attacks").Items = append(b.Get("attacks").Items, a.weapon)
		}
	} else {
		b.Set("weapon", main.weapon)
		main.weapon, routine = b.Get("weapon"), attacks[:1]
	}
	for i, a := range routine {
		if err := a.match(b, b.Node, i+1, i == 0); err != nil {
			return err
		}
	}
	for _, a := range attacks[size:] {
		holder := b.Clone().Set("attacks", nil).Set("weapon", a.weapon)
		a.weapon = holder.Get("weapon")
		if err := a.match(b, holder, 1, false); err != nil {
			return err
		}
		b.Set("weapons", tree.NewList(append(b.Get("weapons").Children(), a.weapon)...))
	}
	return nil
}

// asRoutine spells out each attack of a turn, as C20 lists them.
func asRoutine(attacks []*printedAttack) (routine []*printedAttack) {
	for _, a := range attacks {
		for _, bonus := range slices.Repeat(a.bonuses[:min(len(a.bonuses), 4)], a.count) {
			one := *a
			one.bonuses, one.weapon = []int{bonus}, a.weapon.Clone()
			if attacks[0].bonuses[0]-bonus > 2 {
				one.weapon.Set("secondary", tree.NewBool(true))
			}
			routine = append(routine, &one)
		}
	}
	return routine[:min(len(routine), 40)]
}

// match makes the rules give an attack's printed totals. The main attack sets the fighter's
// bonus keys. Another's damage goes into its dice, and a bonus that differs can only be noted.
func (a *printedAttack) match(b *block, holder *tree.Node, n int, main bool) error {
	attack, damage, err := b.totals(holder, a.weapon, n)
	if err != nil {
		return err
	}
	if main {
		raise(b.Node, "attack_bonus", a.bonuses[0]-attack)
		raise(b.Node, "damage_bonus", a.flat-damage)
		return nil
	}
	if a.flat != damage {
		roll, err := dice.Parse(fmt.Sprintf("%s%+d", a.weapon.Get("damage"), a.flat-damage))
		if err != nil {
			return fault.New("%v", err)
		}
		a.weapon.Set("damage", tree.NewText(roll.String()))
	}
	if attack != a.bonuses[0] {
		b.note("%s is printed at %+d to hit, but has %+d here, as a fighter has one attack_bonus.", cmp.Or(a.name, "An attack"), a.bonuses[0], attack)
	}
	return nil
}
