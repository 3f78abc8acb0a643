package d20

import (
	"cmp"
	"strings"

	"example.com/riposte/internal/statblock/block"
	"example.com/riposte/internal/statblock/draft"
)

// A printed save is the whole bonus, with the feats in it, and so is the key (A1).
var saves = []struct {
	key   string
	value *block.Regexp
}{
	{"fortitude", saveValue(`fort(?:itude)?`)},
	{"reflex", saveValue(`ref(?:lex)?`)},
	{"will", saveValue(`will`)},
}

// saveValue matches a word in front too, which tells "at will" and "Iron Will" from the save.
func saveValue(names string) *block.Regexp {
	return block.Pattern(`(\b(?:at|iron|great) )?\b(?:` + names + `)\b(?: save)?[:.]? *\n?` + signed)
}

// savesInARow are printed as "Fort/Ref/Will +4/+1/+0" or "SV F +4, R +1, W +0".
var savesInARow = block.Pattern(`\b(?:fort\w* ?/ ?ref\w* ?/ ?will|F/R/W|saves|saving throws|SV)\b:? *` +
	`(?:F:? ?)?` + signed + ` ?[,/] ?(?:R:? ?)?` + signed + ` ?[,/] ?(?:W:? ?)?` + signed)

func readSaves(b *block.Block) {
	if m := b.Find(savesInARow); m != nil {
		for i, save := range saves {
			b.SetInt(save.key, block.Integer(m[i+1]))
		}
		return
	}
	isInBrackets := b.InBrackets(max(strings.Index(b.Text, "Fort"), 0)) // as a whole block may be
	for _, save := range saves {
		for _, at := range save.value.FindAllStringSubmatchIndex(b.Text, -1) {
			if at[2] < 0 && (isInBrackets || !b.InBrackets(at[0])) {
				b.SetInt(save.key, block.Integer(b.UseMatch(at)[2]))
				break
			}
		}
	}
}

const (
	highestLevel = 100

	oneHitDie   = `(?:\d/)?\d+ ?d\d+`
	hitDiceRoll = oneHitDie + `(?:(?: ?[+-] ?| plus | and )(?:` + oneHitDie + `|\d+))*`
)

var (
	// hitDice are counted, as in "7 HD", or rolled, as in "2d8+4 plus 3d10+6".
	hitDice = block.Pattern(block.AnyOf(
		`\b(?:hit dice|HD)\b:? *(?:\(? ?(`+hitDiceRoll+`)|(\d+)\b)`,
		`\b(?:hp|hit points)\b:? *(?:[\d,]+(?: each)? *[(;,] *)?(?:(`+hitDiceRoll+`)|(\d+) ?(?:HD|hit dice)\b)`,
	))
	countOfDice = block.Pattern(`(\d/)?(\d+) ?d\d+`)
)

func readHitDice(b *block.Block) {
	if m := hitDice.FindStringSubmatch(b.Text); m != nil {
		setLevel(b.Draft, cmp.Or(m[1:]...))
	}
}

// setLevel counts hit dice. A part of one counts as one.
func setLevel(d *draft.Draft, printed string) {
	level := block.Integer(printed)
	for _, m := range countOfDice.FindAllStringSubmatch(printed, -1) {
		if m[1] == "" {
			level += block.Integer(m[2])
		}
	}
	if level > highestLevel {
		d.Note("Took %d of the %d hit dice, which is the highest level.", highestLevel, level)
	}
	if level > 1 {
		d.SetInt("level", min(level, highestLevel))
	}
}
