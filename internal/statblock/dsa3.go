package statblock

import (
	"cmp"
	"regexp"

	"example.com/riposte/dice"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/tree"
)

// dsaValue takes no number that is the start of a roll, as in LE 2W+20.
func dsaValue(names string) *regexp.Regexp {
	return pattern(`(?:^|[^\pL/])(?:` + names + `)(?:-Wert)? *[:=]?\s*(-?\d+)\b`)
}

const lifeNames = `LE|LeP|LP|Lebensenergie|Lebenspunkte|life(?: points| energy)?|vitality|VI|VP`

var (
	life       = dsaValue(lifeNames)
	rolledLife = pattern(`\b(?:` + lifeNames + `) *[:=]?\s*(\d* ?[wd]\d* ?\+ ?\d+)|\b(?:` + lifeNames + `) *[:=]?\s*(\d+ ?[wd]\d*)(?:[^\pL\d]|$)`)
	// English texts have HP for damage, so it is life only with two digits and no die.
	lifeAsHP      = pattern(`\b(?:HP|hit points) *[:=]?\s*(\d{2,})\b`)
	attackPair    = pattern(`\b(?:AT|Attacke) ?/ ?(?:PA|Parade)(?:-Werte?)?(?: *\(([^()]*)\))? *[:=]?\s*(\d+) ?/ ?(\d+|-)`)
	attackOnly    = dsaValue(`AT|Attacke|attack`)
	parryOnly     = dsaValue(`PA|Parade|parry`)
	courage       = dsaValue(`MU|Mut|CO|courage`)
	hitRoll       = pattern(`\b(?:TP|Trefferpunkte|Schaden|HP|hit points|DP|damage) *[:=]?\s*(\d* ?[wd]\d*\b(?:\s?[+-] ?(?:\d*[wd]\d*|\d+)\b)*)(?: *\((\pL[^()]*)\))?`)
	fixedHit      = pattern(`\b(?:TP|Trefferpunkte|Schaden|DP|damage)\b *[:=]?\s*(\d+)\b(?: *\((\pL[^()]*)\))?`)
	weaponLine    = pattern(`\n *(\pL[\pL -]*): *(?:AT|Attacke)\b`)
	bodyWeapon    = pattern(`^(?:Biss|Biß|Gebi|Tatze|Pranke|Klaue|Kralle|Huf|Hauer|Schnabel|bite|claw|paw|hoof|hooves|tusk|beak)`)
	english       = pattern(`\b(?:CO|courage)\b`)
	shortStrength = dsaValue(`ST`) // in German it is the level, Stufe
	weaponName    = pattern(`\b(?:Waffe|weapon): *([\pL -]+?) *(?:[,;(]|\b(?:TP|AT|PA|WV|BF|RS)\b|$)`)
	afterValue    = pattern(`\b(?:AT|PA)\b[ :]*[\d/]+ *\((\pL[^()]*)\)`)
	comparison    = pattern(`\b(?:WV|CV)\b *[:=]?\s*(\d+) ?/ ?(\d+)`)
	protection    = dsaValue(`RS|R(?:ü|ue)stung(?:sschutz)?|PR|AR|protection|armou?r`)
	breakage      = dsaValue(`BF|Bruchfaktor`)
	handicap      = dsaValue(`BE|Behinderung|handicap`)
	twoFigures    = pattern(`\b(?:AT|PA|LE|RS)\b *[:=]? *\d+ ?[/+-] ?\d+`)

	dsaOptional = []struct {
		key   string
		value *regexp.Regexp
	}{
		{"dodge", dsaValue(`AW|Ausweichen|dodge`)}, {"ranged", dsaValue(`FK|Fernkampf|ranged`)},
		{"strength", dsaValue(`KK|Körperkraft|strength`)}, {"self_control", dsaValue(`Selbstbeherrschung|self-?control`)},
	}

	dsaLayout = layout{
		system: "dsa3", read: readDSA, attack: pattern(`\b(?:AT|Attacke)\b(?: ?/ ?(?:PA|Parade))? *[:=]? *\d`),
		sign:   regexp.MustCompile(`\b(AT ?/ ?PA|PA|Parade|LE|Lebensenergie|MU|Mut|Courage)\b[ :=]*\d+|\bAT\b.*\bPA\b`),
		once:   []*regexp.Regexp{courage, life, rolledLife, lifeAsHP, protection},
		totals: []totalColumn{damageColumn}, matchRow: matchDSARow,
	}
)

func readDSA(b *block) error {
	if err := readLife(b); err != nil {
		return err
	}
	var name string
	if pair := b.find(b.text, attackPair); pair != nil {
		name = pair[1]
		b.Set("at", tree.NewInt(integer(pair[2]))).Set("pa", tree.NewInt(integer(pair[3])))
	} else if err := b.need("at", "attack, such as AT 12", attackOnly); err != nil {
		return err
	} else if !b.take("pa", parryOnly) {
		b.Set("pa", tree.NewInt(0))
		b.note("No parry is printed: assumed PA 0.")
	}
	for _, several := range twoFigures.FindAllString(attackPair.ReplaceAllString(b.bare, ""), maxNotes) {
		b.note("Took the first figure of %s.", several)
	}
	if !b.take("courage", courage) {
		b.note("Assumed courage 10.")
	}
	for _, optional := range dsaOptional {
		b.take(optional.key, optional.value)
	}
	if b.Get("strength") == nil && english.MatchString(b.text) {
		b.take("strength", shortStrength)
	}
	if err := readDSAWeapon(b, name); err != nil {
		return err
	}
	if rs, found := b.number(protection); found {
		b.Section("armor").Set("protection", tree.NewInt(rs))
	} else {
		b.note("Assumed no armor.")
	}
	if be, found := b.number(handicap); found && be != 0 {
		b.note("Assumed that the printed values hold the handicap of %d already.", be)
	}
	return nil
}

// readLife takes the average of a species' roll, as in LE 2W+20.
func readLife(b *block) error {
	if m := b.find(b.text, rolledLife); m != nil {
		printed := cmp.Or(m[1:]...)
		roll, err := dice.Parse(printed)
		if err != nil {
			return fault.New("%v", err)
		}
		b.Set("hp", tree.NewInt(average(roll)))
		b.note("Assumed the average life of %s.", printed)
		return nil
	}
	if b.take("hp", life) {
		return nil
	}
	return b.need("hp", "life, such as LE 30", lifeAsHP)
}

func readDSAWeapon(b *block, name string) error {
	hit := b.find(b.text, hitRoll)
	if hit == nil {
		hit = b.find(b.text, fixedHit)
	}
	if hit == nil {
		return fault.New("the stat block has no damage, such as TP 1W+4; add it")
	}
	roll, err := dice.Parse(hit[1])
	if err != nil {
		return fault.New("%v", err)
	}
	for _, p := range []*regexp.Regexp{weaponName, afterValue, weaponLine} {
		if m := b.find(b.text, p); m != nil && m[1] != b.Get("name").Text {
			name = cmp.Or(name, m[1])
		}
	}
	w := tree.NewMap()
	if name = oneLine(cmp.Or(hit[2], name)); name != "" {
		w.Set("name", tree.NewText(name))
	}
	if bodyWeapon.MatchString(name) {
		b.Set("creature", tree.NewText("animal"))
		b.note("Assumed an animal, as it fights with %s.", name)
	}
	w.Set("damage", tree.NewText(roll.String()))
	if cv := b.find(b.text, comparison); cv != nil {
		w.Set("cv", tree.NewText(cv[1]+"/"+cv[2]))
	}
	if bf, found := b.number(breakage); found {
		w.Set("bf", tree.NewInt(bf))
	}
	dropStrengthBonus(b.draft, w)
	if figures := b.figures(w); figures != nil {
		if cv := figures.Get("cv"); cv != nil && w.Get("cv") == nil {
			w.Set("cv", tree.NewText("none"))
			b.note("No CV is printed. To compare weapons by the catalog's %s, remove cv: none.", cv)
		}
		if figures.Get("missile") != nil && b.Get("ranged") == nil {
			b.Set("ranged", b.Get("at"))
			b.note("Assumed that AT is also the ranged value.")
		}
	}
	b.Set("weapon", w)
	return nil
}

// dropStrengthBonus keeps D9 from adding to a printed damage, which holds any bonus.
func dropStrengthBonus(d *draft, weapon *tree.Node) {
	if d.figures(weapon) != nil || weapon.Get("strength") != nil {
		weapon.Set("strength", tree.NewText("none"))
	}
}

func matchDSARow(r *row) error {
	if r.inWeapon[fullDamage] {
		dropStrengthBonus(r.draft, r.weapon())
	}
	checker, handicap := schema.Checker{Catalog: r.system.Catalog}, 0
	for _, piece := range checker.Check(r.system.Fighter.Child("armor"), r.Get("armor"), "").Each() {
		handicap += piece.Get("handicap").Int()
	}
	if handicap > 0 {
		r.note("The rules take the armor's handicap of %d off AT and PA. If they hold it already, put 0 in a column BE.", handicap)
	}
	return nil
}
