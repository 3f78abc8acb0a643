package statblock

import (
	"cmp"
	"regexp"
	"strings"

	"example.com/riposte/dice"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/tree"
)

// dsaValue takes no number that is the start of a roll, as in LE 2W+20.
func dsaValue(names string) *regexp.Regexp {
	return pattern(`(?:^|[^\pL/])(?:` + names + `)(?:-Wert)? *[:=]?\s*(-?\d+)\b`)
}

var (
	life       = dsaValue(`LE|LeP|LP|Lebensenergie|Lebenspunkte|life(?: points| energy)?|VI|VP`)
	attackPair = pattern(`\b(?:AT|Attacke) ?/ ?(?:PA|Parade)(?:-Werte?)?(?: *\(([^()]*)\))? *[:=]?\s*(\d+) ?/ ?(\d+|-)`)
	attackOnly = dsaValue(`AT|Attacke|attack`)
	parryOnly  = dsaValue(`PA|Parade|parry`)
	courage    = dsaValue(`MU|Mut|CO|courage`)
	hitRoll    = pattern(`\b(?:TP|Trefferpunkte|HP|DP|damage)\b *[:=]?\s*(\d* ?[wd]\d*\b(?: ?[+-] ?\d+\b)?|\d+\b)(?: *\(([^()]*)\))?`)
	weaponName = pattern(`\b(?:Waffe|weapon): *([\pL -]+?) *(?:[,;(]|\b(?:TP|AT|PA|WV|BF|RS)\b|$)`)
	afterValue = pattern(`\b(?:AT|PA)\b[ :]*[\d/]+ *\(([^()]*)\)`)
	comparison = pattern(`\b(?:WV|CV)\b *[:=]?\s*(\d+) ?/ ?(\d+)`)
	protection = dsaValue(`RS|Rüstungsschutz|PR|AR|protection|armou?r`)
	breakage   = dsaValue(`BF|Bruchfaktor`)
	handicap   = dsaValue(`BE|Behinderung|handicap`)
	twoAttacks = pattern(`\b(?:AT|PA|LE)\b *[:=]? *\d+ ?[/-] ?\d+`)

	dsaOptional = []struct {
		key   string
		value *regexp.Regexp
	}{
		{"dodge", dsaValue(`AW|Ausweichen|dodge`)}, {"ranged", dsaValue(`FK|Fernkampf|ranged`)},
		{"strength", dsaValue(`KK|Körperkraft|ST|strength`)}, {"self_control", dsaValue(`Selbstbeherrschung|self-?control`)},
	}

	dsaLayout = layout{"dsa3", regexp.MustCompile(`\b(AT ?/ ?PA|PA|Parade|LE|Lebensenergie)\b[ :=]*\d+|\bAT\b.*\bPA\b`), []*regexp.Regexp{courage, life, protection}, readDSA}
)

func readDSA(b *block) error {
	if err := b.need("hp", "life, such as LE 30", life); err != nil {
		return err
	}
	var name string
	if pair := b.find(b.text, attackPair); pair != nil {
		name = pair[1]
		b.Set("at", tree.NewInt(integer(pair[2]))).Set("pa", tree.NewInt(integer(pair[3])))
	} else if err := cmp.Or(b.need("at", "attack, such as AT 12", attackOnly), b.need("pa", "parry, such as PA 10", parryOnly)); err != nil {
		return err
	} else if several := twoAttacks.FindString(b.bare); several != "" {
		b.note("Took the first figure of %s.", several)
	}
	if !b.take("courage", courage) {
		b.note("Assumed courage 10.")
	}
	for _, optional := range dsaOptional {
		b.take(optional.key, optional.value)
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
	b.noteRest()
	return nil
}

func readDSAWeapon(b *block, name string) error {
	hit := b.find(b.text, hitRoll)
	if hit == nil {
		return fault.New("the stat block has no damage, such as TP 1W+4; add it")
	}
	roll, err := dice.Parse(hit[1])
	if err != nil {
		return fault.New("%v", err)
	}
	for _, p := range []*regexp.Regexp{weaponName, afterValue} {
		if m := b.find(b.text, p); m != nil {
			name = cmp.Or(name, m[1])
		}
	}
	w := tree.NewMap()
	if name = strings.Join(strings.Fields(cmp.Or(hit[2], name)), " "); name != "" {
		w.Set("name", tree.NewText(name))
	}
	w.Set("damage", tree.NewText(roll.String()))
	if cv := b.find(b.text, comparison); cv != nil {
		w.Set("cv", tree.NewText(cv[1]+"/"+cv[2]))
	}
	if bf, found := b.number(breakage); found {
		w.Set("bf", tree.NewInt(bf))
	}
	if entry := b.system.Catalog.Find("weapons", name); entry != nil {
		w.Set("strength", tree.NewText("none")) // the printed damage holds any bonus
		if cv := entry.Figures.Get("cv"); cv != nil && w.Get("cv") == nil {
			w.Set("cv", tree.NewText("none"))
			b.note("No CV is printed. To compare weapons by the catalog's %s, remove cv: none.", cv)
		}
		if entry.Figures.Get("missile") != nil && b.Get("ranged") == nil {
			b.Set("ranged", b.Get("at"))
			b.note("Assumed that AT is also the ranged value.")
		}
	}
	b.Set("weapon", w)
	return nil
}
