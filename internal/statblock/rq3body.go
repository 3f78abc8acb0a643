package statblock

import (
	"cmp"
	"slices"
	"strings"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/tree"
)

// A printedLocation is a row such as "R Leg 01-04 01-03 4/5".
type printedLocation struct {
	key       string
	armor, hp int
}

func printedLocations(b *block) (all []printedLocation) {
	for _, at := range locationRow.FindAllStringSubmatchIndex(b.text, 7) {
		b.use(at[0], at[7])
		name := strings.ToLower(b.text[at[2]:at[3]])
		l := printedLocation{key: "head", armor: integer(b.text[at[4]:at[5]]), hp: integer(b.text[at[6]:at[7]])}
		switch side := map[byte]string{'r': "right_", 'l': "left_"}[name[0]]; {
		case strings.Contains(name, "leg"):
			l.key = side + "leg"
		case strings.Contains(name, "arm"):
			l.key = side + "arm"
		case name[0] == 'a':
			l.key = "abdomen"
		case name[0] == 'c':
			l.key = "chest"
		}
		if reversedPoints.MatchString(b.text) {
			l.armor, l.hp = l.hp, l.armor
		}
		all = append(all, l)
	}
	return all
}

func readRQArmor(b *block) {
	if locations := printedLocations(b); locations != nil {
		b.find(b.text, locationHeader)
		for _, l := range locations {
			b.Section("armor").Set(l.key, tree.NewInt(l.armor))
		}
		if len(b.Get("armor").Items) < 7 {
			b.note("Fewer than the seven locations of a humanoid were found; the others have no armor.")
		} else if !slices.ContainsFunc(locations, func(l printedLocation) bool { return l.armor != locations[0].armor }) {
			b.Set("armor", tree.NewInt(locations[0].armor))
		}
		return
	}
	if m := b.find(b.text, armorPoints); m != nil {
		b.Set("armor", tree.NewInt(integer(cmp.Or(m[1:]...))))
	} else if m := armorName.FindStringSubmatch(b.text); m != nil && b.listed("armor", m[1]) != "" {
		b.find(b.text, armorName)
		b.Set("armor", tree.NewText(b.listed("armor", m[1])))
	} else {
		b.note("Assumed no armor.")
	}
}

// checkLocations notes a location whose printed hit points are not those of R1, which has no key for them.
func checkLocations(b *block) error {
	c, err := b.against(b.Node, nil)
	if err != nil {
		return err
	}
	e, err := c.ForAttack()
	if err != nil {
		return err
	}
	_, body := e.Rules.(combat.Describer).Describe(0, &e.Profiles[0].Status)
	for _, printed := range printedLocations(b) {
		for _, l := range body {
			if l.Name == strings.ReplaceAll(printed.key, "_", " ") && l.MaxHP != printed.hp {
				b.note("The %s is printed with %d hit points, but R1 gives it %d.", l.Name, printed.hp, l.MaxHP)
			}
		}
	}
	return nil
}
