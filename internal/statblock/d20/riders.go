package d20

import (
	"cmp"
	"slices"
	"strings"

	"example.com/riposte/internal/statblock/block"
	"example.com/riposte/internal/statblock/draft"
	"example.com/riposte/internal/tree"
)

// named returns the pattern of an ability's names, after which its figures may stand with no brackets.
func named(names string) *block.Regexp {
	return block.Pattern(`\A(?:` + names + `)(?::? +(?:DC|fort\w*|[+-]?\d).*)?\z`)
}

var (
	poisonNames        = named(`poison|venom|(?:poison(?:ous|ed)?|venomous) (?:bite|sting|claws?|touch|fangs)`)
	paralysisNames     = named(`paral\w+(?: (?:touch|bite|claws?|sting|tentacles?))?`)
	petrificationNames = named(`petrification|petrify(?:ing (?:touch|bite))?`)
	energyDrainNames   = named(`(?:energy|level) drain`)
	abilityDrainNames  = named(`(` + abilityNames + `|ability) (?:drain|damage)`)
)

// abilityPoints are lost from a score, as in "1d6 Con" and "1d4 points of temporary Strength damage".
const abilityPoints = `(\d*d\d+(?: ?[+-] ?\d+)?|\b\d+) (?:points? of )?(?:temporary |permanent )?(` + abilityNames + `)\b`

var (
	lossOfPoints = block.Pattern(abilityPoints)
	furtherLoss  = block.Pattern(`\A(?: damage| drain)?,? (?:and|plus|\+) (` + abilityPoints + `)`)
	// laterDose is what a poison does after a minute. The words of "initial and secondary damage" are for both.
	laterDose = block.Pattern(`(?:(initial|primary) ?(?:and|&|/) ?)?secondary|` +
		`(?:none|nil|\b0|sleep|paralysis|unconscious\w*) ?/`)
)

// isPlayed reports whether the rules have an ability score (C17).
func isPlayed(score string) bool {
	return slices.Contains([]string{"str", "dex", "con"}, score[:3])
}

func firstDose(text string) string {
	for _, at := range laterDose.FindAllStringSubmatchIndex(text, -1) {
		if at[2] < 0 {
			return text[:at[0]]
		}
	}
	return text
}

func givePoison(r abilityReader) {
	said := r.descriptionOf(poisonNames)
	dose := firstDose(said.text())
	dc, at := r.dc("poison", said), lossOfPoints.FindStringSubmatchIndex(dose)
	switch {
	case dc == 0, at == nil && said.prose == "":
		r.lacksFigures("poison", said, "DC 14, 1d6 Con")
		return
	case at == nil || !isPlayed(dose[at[4]:]):
		r.unplayable("poison", "its first dose takes no Str, Dex or Con")
		return
	}
	if more := furtherLoss.FindStringSubmatch(dose[at[1]:]); more != nil {
		r.LeaveOut(more[1] + " of poison")
	}
	if strings.Contains(dose, "frequency") {
		r.LeaveOut("poison after its first round")
	}
	trait := draft.TraitWith("poison", "dc", dc)
	r.giveFor(r.certainAttacksWith("poison", poisonNames, said), draining(trait, dose[at[2]:at[3]], dose[at[4]:at[5]]))
}

func draining(trait *tree.Node, roll, score string) *tree.Node {
	return trait.Set("damage", rollNode(roll)).Set("ability", tree.NewText(score[:3]))
}

// rollNode writes dice as text, and a plain number as one.
func rollNode(printed string) *tree.Node {
	if !anyRoll.MatchString(printed) {
		return tree.NewInt(block.Integer(printed))
	}
	return tree.NewText(plainRoll(printed))
}

var (
	duration = block.Pattern(`(\d*d\d+(?: ?[+-] ?\d+)?|\b\d+|\bone) (round|minute|hour|day)|\bpermanent`)
	// otherSave is not the Fortitude that the library's riders ask for.
	otherSave = block.Pattern(`\b(?:will|reflex) (?:save|DC|negates)|\bDC \d+ (?:will|reflex)\b`)
)

// outlastsFight is so many rounds that no fight sees their end.
const outlastsFight = 100

func giveParalysis(r abilityReader) {
	said := r.descriptionOf(paralysisNames)
	dc := r.dc("paralysis", said)
	switch {
	case dc == 0:
		r.lacksFigures("paralysis", said, "DC 14, 1d4+1 rounds")
		return
	case otherSave.MatchString(said.text()):
		r.unplayable("paralysis", "its save is not Fortitude")
		return
	}
	trait := draft.TraitWith("paralysis", "dc", dc)
	switch m := duration.FindStringSubmatch(said.text()); {
	case m == nil:
		r.Note("No time is printed for paralysis: assumed the library's.")
	case m[2] == "round":
		trait.Set("rounds", rollNode(strings.Replace(m[1], "one", "1", 1)))
	case m[2] == "minute" && (m[1] == "1" || m[1] == "one"):
		trait.Set("rounds", tree.NewInt(roundsInMinute))
	default:
		trait.Set("rounds", tree.NewInt(outlastsFight))
	}
	r.giveFor(r.certainAttacksWith("paralysis", paralysisNames, said), trait)
}

func givePetrification(r abilityReader) {
	said := r.descriptionOf(petrificationNames)
	switch dc := r.dc("petrification", said); {
	case dc == 0:
		r.lacksFigures("petrification", said, "DC 14")
	case lossOfPoints.MatchString(said.text()):
		r.unplayable("petrification", "it works little by little")
	default:
		trait := draft.TraitWith("petrification", "dc", dc)
		r.giveFor(r.certainAttacksWith("petrification", petrificationNames, said), trait)
	}
}

var negativeLevels = block.Pattern(`\b(\d|an?|one|two|three|four) (?:negative )?levels?\b`)

func giveEnergyDrain(r abilityReader) {
	said := r.descriptionOf(energyDrainNames)
	m := negativeLevels.FindStringSubmatch(said.text())
	if m == nil {
		r.lacksFigures("energy drain", said, "1 level")
		return
	}
	trait := draft.TraitWith("energy drain", "levels", cmp.Or(numberIn(m[1]), 1))
	r.giveFor(r.certainAttacksWith("energy drain", energyDrainNames, said), trait)
}

// drainNames are those of the drain of each score that the rules have.
var drainNames = map[string]*block.Regexp{
	"str": named(`(?:str|strength|ability) (?:drain|damage)`),
	"dex": named(`(?:dex|dexterity|ability) (?:drain|damage)`),
	"con": named(`(?:con|constitution|ability) (?:drain|damage)`),
}

func giveAbilityDrain(r abilityReader) {
	name, score := block.WithoutBrackets(r.item), r.groups[1]
	if m := lossOfPoints.FindStringSubmatch(r.descriptionOf(abilityDrainNames).text()); score == "ability" && m != nil {
		score = m[2]
	}
	names := drainNames[score[:3]]
	if names == nil {
		r.LeaveOut(name)
		return
	}
	said := r.descriptionOf(names)
	m := lossOfPoints.FindStringSubmatch(said.text())
	if m == nil || m[2][:3] != score[:3] {
		r.lacksFigures(name, said, "1d4 "+score[:3])
		return
	}
	attacks, dc := r.certainAttacksWith(name, names, said), r.dc(name, said)
	switch {
	case attacks == nil:
	case dc > 0:
		r.GiveOwn(drainUnlessSaved(attacks, m[1], m[2][:3], dc, otherSave.MatchString(said.text())))
	default:
		r.giveFor(attacks, draining(draft.Trait("ability drain"), m[1], m[2]))
		if said.prose == "" {
			r.Note("Assumed that %s allows no save. If it does, paste its paragraph too.", name)
		}
	}
}

// drainUnlessSaved takes the place of the library's trait, which allows no save.
func drainUnlessSaved(attacks []*Attack, roll, score string, dc int, isWill bool) *tree.Node {
	save := "fortitude"
	if isWill {
		save = "will"
	}
	drain := tree.NewMap().
		Set("if", tree.NewText("not saved")).
		Set("drain", tree.NewMap().Set("foe."+score, rollNode(roll)))
	effect := tree.NewMap().
		Set("when", tree.NewText("i_hit")).
		Set("if", tree.NewText("for has weapon.name")).
		Set("tags", tree.NewTexts("negative")).
		Set("save", tree.NewMap().Set(save, tree.NewInt(dc))).
		Set("then", tree.NewList(drain))
	return draft.Trait(score+" drain").
		Set("with", tree.NewMap().Set("for", oneOrList(weaponNames(attacks)))).
		Set("effects", tree.NewList(effect))
}
