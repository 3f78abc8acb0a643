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
func isPlayed(ability string) bool {
	return slices.Contains([]string{"str", "dex", "con"}, ability[:3])
}

func firstDose(text string) string {
	for _, at := range laterDose.FindAllStringSubmatchIndex(text, -1) {
		if at[2] < 0 {
			return text[:at[0]]
		}
	}
	return text
}

func givePoison(g grant) {
	said := g.accountOf(poisonNames)
	dose := firstDose(said.text())
	dc, at := g.dc("poison", said), lossOfPoints.FindStringSubmatchIndex(dose)
	switch {
	case dc == 0, at == nil && said.prose == "":
		g.lacksFigures("poison", said, "DC 14, 1d6 Con")
		return
	case at == nil || !isPlayed(dose[at[4]:]):
		g.unplayable("poison", "its first dose takes no Str, Dex or Con")
		return
	}
	if more := furtherLoss.FindStringSubmatch(dose[at[1]:]); more != nil {
		g.LeaveOut(more[1] + " of poison")
	}
	if strings.Contains(dose, "frequency") {
		g.LeaveOut("poison after its first round")
	}
	trait := draft.Trait("poison").Set("dc", tree.NewInt(dc))
	g.giveFor(g.certainBearers("poison", poisonNames, said), draining(trait, dose[at[2]:at[3]], dose[at[4]:at[5]]))
}

func draining(trait *tree.Node, roll, ability string) *tree.Node {
	return trait.Set("damage", rollNode(roll)).Set("ability", tree.NewText(ability[:3]))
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

func giveParalysis(g grant) {
	said := g.accountOf(paralysisNames)
	dc := g.dc("paralysis", said)
	switch {
	case dc == 0:
		g.lacksFigures("paralysis", said, "DC 14, 1d4+1 rounds")
		return
	case otherSave.MatchString(said.text()):
		g.unplayable("paralysis", "its save is not Fortitude")
		return
	}
	trait := draft.Trait("paralysis").Set("dc", tree.NewInt(dc))
	switch m := duration.FindStringSubmatch(said.text()); {
	case m == nil:
		g.Note("No time is printed for paralysis: assumed the library's.")
	case m[2] == "round":
		trait.Set("rounds", rollNode(strings.Replace(m[1], "one", "1", 1)))
	case m[2] == "minute" && (m[1] == "1" || m[1] == "one"):
		trait.Set("rounds", tree.NewInt(roundsInMinute))
	default:
		trait.Set("rounds", tree.NewInt(outlastsFight))
	}
	g.giveFor(g.certainBearers("paralysis", paralysisNames, said), trait)
}

func givePetrification(g grant) {
	said := g.accountOf(petrificationNames)
	switch dc := g.dc("petrification", said); {
	case dc == 0:
		g.lacksFigures("petrification", said, "DC 14")
	case lossOfPoints.MatchString(said.text()):
		g.unplayable("petrification", "it works little by little")
	default:
		trait := draft.Trait("petrification").Set("dc", tree.NewInt(dc))
		g.giveFor(g.certainBearers("petrification", petrificationNames, said), trait)
	}
}

var negativeLevels = block.Pattern(`\b(\d|an?|one|two|three|four) (?:negative )?levels?\b`)

func giveEnergyDrain(g grant) {
	said := g.accountOf(energyDrainNames)
	m := negativeLevels.FindStringSubmatch(said.text())
	if m == nil {
		g.lacksFigures("energy drain", said, "1 level")
		return
	}
	levels := cmp.Or(block.Integer(m[1]), slices.Index(countWords, m[1])+1, 1)
	trait := draft.Trait("energy drain").Set("levels", tree.NewInt(levels))
	g.giveFor(g.certainBearers("energy drain", energyDrainNames, said), trait)
}

// drainNames are those of the drain of each score that the rules have.
var drainNames = map[string]*block.Regexp{
	"str": named(`(?:str|strength|ability) (?:drain|damage)`),
	"dex": named(`(?:dex|dexterity|ability) (?:drain|damage)`),
	"con": named(`(?:con|constitution|ability) (?:drain|damage)`),
}

func giveAbilityDrain(g grant) {
	name, score := block.WithoutBrackets(g.item), g.groups[1]
	if m := lossOfPoints.FindStringSubmatch(g.accountOf(abilityDrainNames).text()); score == "ability" && m != nil {
		score = m[2]
	}
	names := drainNames[score[:3]]
	if names == nil {
		g.LeaveOut(name)
		return
	}
	said := g.accountOf(names)
	m := lossOfPoints.FindStringSubmatch(said.text())
	if m == nil || m[2][:3] != score[:3] {
		g.lacksFigures(name, said, "1d4 "+score[:3])
		return
	}
	bearers, dc := g.certainBearers(name, names, said), g.dc(name, said)
	switch {
	case bearers == nil:
	case dc > 0:
		g.GiveOwn(drainUnlessSaved(bearers, m[1], m[2][:3], dc, otherSave.MatchString(said.text())))
	default:
		g.giveFor(bearers, draining(draft.Trait("ability drain"), m[1], m[2]))
		if said.prose == "" {
			g.Note("Assumed that %s allows no save. If it does, paste its paragraph too.", name)
		}
	}
}

// drainUnlessSaved takes the place of the library's trait, which allows no save.
func drainUnlessSaved(bearers []*Attack, roll, score string, dc int, isWill bool) *tree.Node {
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
		Set("with", tree.NewMap().Set("for", oneOrList(weaponNames(bearers)))).
		Set("effects", tree.NewList(effect))
}
