package rq3

import (
	"fmt"
	"slices"
	"strings"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/statblock/block"
	"example.com/riposte/internal/statblock/draft"
	"example.com/riposte/internal/tree"
)

const (
	humanoidLocations = 7
	maxLocations      = 30
)

// A location is a row such as "R Leg 01-04 01-03 4/5".
type location struct {
	name      string
	key       string // "" for one that a humanoid does not have
	armor, hp int
}

// locationFigures are any ranges of the d20, then armor and hit points.
const locationFigures = `\b\.?[ :(]*(?:\d\d?(?:-\d\d?)?[ )/]+){0,2}?(\d+|-) ?/ ?(\d+)\b(?:[^\d%-]|$)`

var (
	locationRow = block.Pattern(`\b(?:` +
		`((?:[RL][HFC] ?|(?:\pL+\.? )?(?:hind|fore|front|rear|cent\pL+) ?)leg|(?:hind|fore) ?(?:q\pL*|body)|` +
		`body|tail|thorax|(?:[RL]\.? ?|right |left )?wing)|` +
		`((?:r|l|rt|lt|right|left)\.? ?(?:leg|arm)|[RL][LA]|abdomen|abdom|abd?|chest|ch|head|hd))` + locationFigures)
	locationHeader = block.Pattern(`^.*\b(?:location|melee)\b.*\b(?:points|AP|pts|HP)\b.*$`)
	reversedPoints = block.Pattern(`\b(?:HP|hit points) ?/ ?(?:AP|armou?r)\b`)
	trunk          = block.Pattern(`chest|fore ?(?:q|body)|\Abody|thorax`)
)

func readLocations(b *block.Block) []location {
	var all []location
	for _, at := range locationRow.FindAllStringSubmatchIndex(b.Text, maxLocations) {
		at[1] = at[9] // the match looks one character ahead
		m := b.UseMatch(at)
		l := location{name: m[1] + m[2], key: locationKey(m[2]), armor: block.Integer(m[3]), hp: block.Integer(m[4])}
		if reversedPoints.MatchString(b.Text) {
			l.armor, l.hp = l.hp, l.armor
		}
		all = append(all, l)
	}
	if all != nil {
		b.Find(locationHeader)
	}
	return all
}

func locationKey(printed string) string {
	name := strings.ToLower(printed)
	limb := "arm"
	if strings.HasSuffix(name, "leg") || strings.HasSuffix(name, "l") {
		limb = "leg"
	}
	keys := map[string]string{"r": "right_" + limb, "l": "left_" + limb, "a": "abdomen", "c": "chest", "h": "head"}
	return keys[name[:min(len(name), 1)]]
}

func ofHumanoid(all []location) []location {
	return slices.DeleteFunc(slices.Clone(all), func(l location) bool { return l.key == "" })
}

func isBeast(all []location) bool {
	known := len(ofHumanoid(all))
	return known < len(all) && known < humanoidLocations
}

// readArmor takes the armor from the locations, if they are printed.
func readArmor(b *block.Block, all []location) {
	if all == nil {
		readArmorLine(b)
		return
	}
	b.Find(armorLine) // it only says what the locations wear
	if isBeast(all) {
		points := all[max(slices.IndexFunc(all, func(l location) bool { return trunk.MatchString(l.name) }), 0)].armor
		b.SetInt("armor", points)
		b.Note("These rules have a humanoid's locations only: assumed those, with armor %d on each.", points)
		return
	}
	for _, l := range all {
		if l.key == "" {
			b.Unused("the location " + l.name)
		} else if b.Get("armor").Get(l.key) == nil {
			b.Section("armor").Set(l.key, tree.NewInt(l.armor))
		}
	}
	worn := b.Get("armor").Items
	if len(worn) < humanoidLocations {
		b.Note("Fewer than the seven locations of a humanoid were found; the others have no armor.")
	} else if !slices.ContainsFunc(worn, func(n *tree.Node) bool { return n.Text != worn[0].Text }) {
		b.SetInt("armor", worn[0].Int())
	}
}

const pointsWord = `[ -]*(?:points?|pts?|AP)\b\.?`

var (
	armorLine   = block.Pattern(`^armou?r:.*`)
	armorPoints = block.Pattern(block.AnyOf(
		`\b(?:armou?r(?: points| value)?|(?-i:ARM|AV))\b[:.]? *(\d+)(?:`+pointsWord+`|\b)`,
		`\barmou?r\b[^\d\n.;%]*(\d+)`+pointsWord+`\)?`,
		`\barmou?r:?[\pL ]*\((?:AP )?(\d+)\)`,
		`\b(\d+)`+pointsWord+`[\pL ]*\b(?:armou?r|hide|skin|fur|scales|shell)\b`,
	))
	rolledArmor = block.Pattern(`\barmou?r\b[^\d\n.;%]*(` + speciesRoll + `)`)
	armorName   = block.Pattern(`\barmou?r:? *([\pL ]+)`)
	noArmor     = block.Pattern(`\barmou?r:? *(?:none|nil|-)|\bno armou?r\b`)
	unarmored   = block.Pattern(`\barmou?r:? *(?:(?:usually|normally|typically|generally) )?(?:none|nil)\b|` +
		`(?:^|[.;:] *)no armou?r,? or\b`)
	onlyItsHide = block.Pattern(`\b(?:none|nil)[ ,;(]*(?:(?:but|except|beyond|besides|other than|for|has|its) )*` +
		`\d+` + pointsWord + ` (?:natural|hide|skin|fur|scales|shell)`)
	partialArmor = block.CasePattern(`(?i)\barmou?r\b.*` +
		`\b(?:head|helm\w*|chest|torso|body|abdomen|limbs|arms|legs|elsewhere)\b`)
)

func readArmorLine(b *block.Block) {
	if unarmored.MatchString(b.Text) && !onlyItsHide.MatchString(b.Text) {
		b.Find(unarmored) // what it may wear instead is noted as not used
		return
	}
	named := armorName.FindStringSubmatch(b.Text)
	if points, found := b.Number(armorPoints); found {
		b.SetInt("armor", points)
	} else if m := b.Find(rolledArmor); m != nil {
		b.SetInt("armor", max(draft.Average(b.Roll(m[1])), 0))
		b.Note("Assumed armor %s, the average of %s.", b.Get("armor"), m[1])
	} else if named != nil && b.Listed("armor", named[1]) != "" {
		b.Find(armorName)
		b.SetText("armor", b.Listed("armor", named[1]))
	} else if b.Find(noArmor) == nil {
		b.Note("Assumed no armor.")
	}
	if b.Has("armor") && partialArmor.MatchString(b.Text) {
		b.Note("Assumed armor %s on every location; give it by location if it differs.", b.Get("armor"))
	}
}

// checkLocations notes the locations whose printed hit points are not those of R1, which has no key for them.
func checkLocations(d *draft.Draft, all []location) {
	if all == nil || isBeast(all) {
		return
	}
	encounter := d.Encounter(d.Node)
	if encounter == nil {
		return
	}
	_, body := encounter.Rules.(combat.Describer).Describe(&encounter.Profiles[0].Status)
	var differences []string
	for _, printed := range all {
		for _, l := range body {
			if l.Name == strings.ReplaceAll(printed.key, "_", " ") && l.MaxHP != printed.hp {
				differences = append(differences, fmt.Sprintf("%s %d, not %d", l.Name, l.MaxHP, printed.hp))
			}
		}
	}
	if differences != nil {
		d.Note("R1 gives other hit points than are printed: %s.", strings.Join(differences, "; "))
	}
}
