package statblock

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/tree"
)

const humanoidLocations = 7

// A printedLocation is a row such as "R Leg 01-04 01-03 4/5".
type printedLocation struct {
	key       string
	armor, hp int
}

// locationFigures are any ranges of the d20, then armor and hit points.
const locationFigures = `\b\.?[ :(]*(?:\d\d?(?:-\d\d?)?[ )/]+){0,2}?(\d+) ?/ ?(\d+)\b`

var (
	locationRow    = pattern(`\b((?:r|l|rt|lt|right|left)\.? ?(?:leg|arm)|[RL][LA]|abdomen|abdom|abd?|chest|ch|head|hd)` + locationFigures + `(?:[^\d-]|$)`)
	beastRow       = pattern(`\b((?:[RL][HFC] ?|[\pL]+ (?:hind|fore) ?)leg|(?:hind|fore) ?(?:q\pL*|body)|body|tail|(?:[RL] ?)?wing)` + locationFigures)
	locationHeader = pattern(`^.*\b(?:location|melee)\b.*\b(?:points|AP|pts)\b.*$`)
	reversedPoints = pattern(`\bHP ?/ ?AP\b`)
	armorPoints    = pattern(`\barmou?r(?: points)?:? *(\d+)\b(?:[ -]points?)?|\barmou?r:[^\d\n.;]*(\d+)[ -]*(?:points?|pts?|AP)\b\)?|\barmou?r:[\pL ]*\((?:AP )?(\d+)\)`)
	armorName      = pattern(`\barmou?r: *([\pL ]+)`)
	partialArmor   = pattern(`\barmou?r\b.*\b(?:head|helm\w*|chest|torso|body|abdomen|limbs|arms|legs|elsewhere)\b`)
)

// printedLocations returns the rows that a pattern finds.
func printedLocations(b *block, row *regexp.Regexp) (all []printedLocation) {
	reversed := reversedPoints.MatchString(b.text)
	for _, at := range row.FindAllStringSubmatchIndex(b.text, humanoidLocations) {
		b.use(at[0], at[7])
		l := printedLocation{key: locationKey(b.text[at[2]:at[3]]), armor: integer(b.text[at[4]:at[5]]), hp: integer(b.text[at[6]:at[7]])}
		if reversed {
			l.armor, l.hp = l.hp, l.armor
		}
		all = append(all, l)
	}
	return all
}

func locationKey(printed string) string {
	name := strings.ToLower(printed)
	side := map[byte]string{'r': "right_", 'l': "left_"}[name[0]]
	switch {
	case side != "" && (strings.HasSuffix(name, "leg") || strings.HasSuffix(name, "l")):
		return side + "leg"
	case side != "":
		return side + "arm"
	case name[0] == 'a':
		return "abdomen"
	case name[0] == 'c':
		return "chest"
	}
	return "head"
}

// readRQBody reads the armor, from the table of locations if there is one.
func readRQBody(b *block) error {
	locations, beast := printedLocations(b, locationRow), printedLocations(b, beastRow)
	if locations == nil && beast == nil {
		readArmorLine(b)
		return checkLocations(b, nil)
	}
	b.find(b.text, locationHeader)
	if beast != nil && len(locations) < humanoidLocations {
		b.Set("armor", tree.NewInt(beast[0].armor))
		b.note("These rules have a humanoid's locations only: assumed those, with armor %d on each.", beast[0].armor)
		return checkLocations(b, nil)
	}
	for _, l := range locations {
		b.Section("armor").Set(l.key, tree.NewInt(l.armor))
	}
	if len(b.Get("armor").Items) < humanoidLocations {
		b.note("Fewer than the seven locations of a humanoid were found; the others have no armor.")
	} else if !slices.ContainsFunc(locations, func(l printedLocation) bool { return l.armor != locations[0].armor }) {
		b.Set("armor", tree.NewInt(locations[0].armor))
	}
	return checkLocations(b, locations)
}

func readArmorLine(b *block) {
	if m := b.find(b.text, armorPoints); m != nil {
		b.Set("armor", tree.NewInt(integer(cmp.Or(m[1:]...))))
	} else if m := armorName.FindStringSubmatch(b.text); m != nil && b.listed("armor", m[1]) != "" {
		b.find(b.text, armorName)
		b.Set("armor", tree.NewText(b.listed("armor", m[1])))
	} else {
		b.note("Assumed no armor.")
		return
	}
	if partialArmor.MatchString(b.text) {
		b.note("Assumed armor %s on every location; give it by location if it differs.", b.Get("armor"))
	}
}

// checkLocations notes a location whose printed hit points are not those of R1, which has no key for them.
func checkLocations(b *block, locations []printedLocation) error {
	c, err := b.against(b.Node, nil)
	if err != nil {
		return err
	}
	e, err := c.ForAttack()
	if err != nil {
		return err
	}
	_, body := e.Rules.(combat.Describer).Describe(0, &e.Profiles[0].Status)
	for _, printed := range locations {
		for _, l := range body {
			if l.Name == strings.ReplaceAll(printed.key, "_", " ") && l.MaxHP != printed.hp {
				b.note("The %s is printed with %d hit points, but R1 gives it %d.", l.Name, printed.hp, l.MaxHP)
			}
		}
	}
	return nil
}
