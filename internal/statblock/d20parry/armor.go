package d20parry

import (
	"cmp"
	"strings"

	"example.com/riposte/internal/statblock/block"
	"example.com/riposte/internal/statblock/d20"
	"example.com/riposte/internal/statblock/draft"
	"example.com/riposte/internal/statblock/spreadsheet"
	"example.com/riposte/internal/tree"
)

// The three armor classes.
var (
	normalAC = &spreadsheet.Printed{
		Name: "AC", PlainKey: "armor ac", Titles: []string{"AC", "armor class", "total AC"},
	}
	touchAC = &spreadsheet.Printed{
		Name: "touch AC", Titles: []string{"touch", "touch AC", "AC touch"},
	}
	flatFootedAC = &spreadsheet.Printed{
		Name: "flat-footed AC", Titles: []string{"flat-footed", "flat-footed AC", "AC flat-footed", "FF", "FF AC"},
	}
)

// armorClasses holds those that are printed.
type armorClasses = map[*spreadsheet.Printed]int

const (
	acLabel = `\b(?:armou?r\s+class|AC)\b:?\s*`
	acValue = `\b(?: AC)?[:.]?\s*(-?\d+)\b`
)

var (
	armorClass = block.Pattern(acLabel + `(-?\d+)\b`)
	touchValue = block.Pattern(`(?:[,;(/)\d]|\. |^)\s*\b(?:touch|T)` + acValue)
	flatValue  = block.Pattern(`\b(?:flat-?\s?footed|FF)` + acValue)
)

// readArmorClasses returns nil if there is no AC.
func readArmorClasses(b *block.Block) armorClasses {
	at := armorClass.FindStringIndex(b.Unbracketed)
	if at == nil {
		at = armorClass.FindStringIndex(b.Text)
	}
	if at == nil {
		return nil
	}
	printed := armorClasses{normalAC: block.Integer(b.FindIn(armorClass, at[0], at[1])[1])}
	lastDigit := at[1] - 1
	if m := b.FindIn(touchValue, lastDigit, len(b.Text)); m != nil {
		printed[touchAC] = block.Integer(m[1])
	}
	if m := b.FindIn(flatValue, lastDigit, len(b.Text)); m != nil {
		printed[flatFootedAC] = block.Integer(m[1])
	}
	return printed
}

var (
	modifierList = block.Pattern(acLabel + `\d+` +
		`(?: *\(\d[^()]*\))?` + // another AC, as with a spell
		`[^;(:]{0,45}(?:;[^\d(:]{0,80})?` + // touch and flat-footed, and the feats that bear on them
		`(?:\(touch[^()]*\)\s*)?` +
		`([(\[]\s*[+-][^()\]]*[)\]])`)
	armorWord = block.Pattern(`armou?r|mail|plate|hide|bracers|\b(?:scale|chain|splint|banded|studded)`)
	// touchBonus is a kind of bonus that counts against a touch attack too.
	touchBonus = block.Pattern(block.AnyOf(
		`size|defle|\bring|protection|faith|\b(?:wis|int|cha)\b|wisdom|charisma|class|monk|level`,
		`insight|luck|sacred|profane|morale|haste|defen[cs]e|expertise`,
	))
)

// readModifiers reads what the AC is made of, and reports whether that is printed.
func readModifiers(b *block.Block, printed armorClasses, weapon *tree.Node) bool {
	at := modifierList.FindStringSubmatchIndex(b.Text)
	if at == nil {
		return false
	}
	_, hasTouch := printed[touchAC]
	modifiers := d20.Modifiers(b, at[2], at[3])
	countedDex := 0
	for _, m := range modifiers {
		isShield := m.IsShield() && !touchBonus.MatchString(m.Source)
		switch {
		case strings.Contains(m.Source, "dex"):
			countedDex = m.Amount
		case strings.Contains(m.Source, "natural"):
			draft.Raise(b.Node, "natural_armor", m.Amount)
		case strings.Contains(m.Source, "dodge"):
			draft.Raise(b.Node, "dodge_bonus", m.Amount)
		case isShield && !b.TakesTwoHands(weapon):
			add(b.Section("shield"), m.Source, m.Amount)
		case isShield || b.Listed("armor", m.Source) != "" || armorWord.MatchString(m.Source):
			wear(b.Draft, m)
		case m.Amount > 0 && !hasTouch && !touchBonus.MatchString(m.Source):
			b.Note("Assumed that %+d %s is armor, which a touch attack ignores.", m.Amount, m.Source)
			wear(b.Draft, m)
		}
	}
	limitDex(b.Draft, countedDex)
	return modifiers != nil
}

func wear(d *draft.Draft, armor d20.Modifier) {
	add(d.Section("armor"), cmp.Or(d.Listed("armor", armor.Source), armor.Source, "armor"), armor.Amount)
}

// add raises the AC of armor or a shield, which keeps the name of its first piece.
func add(item *tree.Node, name string, ac int) {
	item.Set("name", cmp.Or(item.Get("name"), tree.NewText(name)))
	item.Set("ac", tree.NewInt(item.Get("ac").Int()+ac))
}

// limitDex makes the armor allow as much Dex as the printed AC counts.
func limitDex(d *draft.Draft, counted int) {
	worn, dex := d.Get("armor"), d20.AbilityModifier(d, "dex")
	if worn == nil || dex <= 0 || counted < 0 {
		return
	}
	listed := d.System.Catalog.Find("armor", worn.Get("name").Text)
	if counted < dex || listed != nil && listed.Figures.Get("max_dex").Int() < dex {
		worn.Set("max_dex", tree.NewInt(counted))
	}
}

// matchArmorClass makes the rules give those of the touch AC, the AC and the flat-footed AC that are printed.
func matchArmorClass(d *draft.Draft, printed armorClasses, armorIsKnown bool, abilities *d20.Abilities) {
	draft.Raise(d.Node, "deflection_bonus", shortfall(d, printed, touchAC, "touch"))
	matchNormal(d, printed, armorIsKnown)
	matchFlatFooted(d, printed, abilities.Has("uncanny dodge"))
	if _, isTotal := printed[normalAC]; isTotal && abilities.Take("dodge") {
		giveDodge(d)
	}
}

// shortfall returns how far the rules stay under a printed AC, or 0 if it is not printed.
func shortfall(d *draft.Draft, printed armorClasses, ac *spreadsheet.Printed, circumstances ...string) int {
	value, found := printed[ac]
	if !found {
		return 0
	}
	return value - d.Defenses("ac", circumstances...)["normal"]
}

func matchNormal(d *draft.Draft, printed armorClasses, armorIsKnown bool) {
	_, hasTouch := printed[touchAC]
	switch missing := shortfall(d, printed, normalAC); {
	case missing == 0:
	case armorIsKnown && !hasTouch:
		draft.Raise(d.Node, "deflection_bonus", missing)
	case armorIsKnown:
		draft.Raise(d.Node, "natural_armor", missing)
	default:
		d.Section("armor").Set("ac", tree.NewInt(missing))
		d.Note("Assumed that %+d of the AC is armor.", missing)
	}
}

func matchFlatFooted(d *draft.Draft, printed armorClasses, hasUncannyDodge bool) {
	missing := shortfall(d, printed, flatFootedAC, "flat_footed")
	switch flat := printed[flatFootedAC]; {
	case missing < 0:
		draft.Raise(d.Node, "dodge_bonus", -missing)
		draft.Raise(d.Node, "deflection_bonus", missing)
	case missing > 0 && !hasUncannyDodge:
		d.Note("The flat-footed AC is printed as %d, but these rules give %d.", flat, flat-missing)
	}
}

// giveDodge lets the feat stand for its point of the printed AC. 3.5 prints the AC without that point.
func giveDodge(d *draft.Draft) {
	switch {
	case !d.Give(draft.Trait("dodge")):
	case d.Get("dodge_bonus").Int() > 0:
		draft.Raise(d.Node, "dodge_bonus", -1)
	default:
		d.Note("Dodge adds 1 to the printed AC, which shows no dodge bonus.")
	}
}
