package block

import (
	"slices"
	"strings"

	"example.com/riposte/internal/statblock/draft"
)

// Labels begin with a capital, so that a wrapped "melee (1d8)" is none.
const (
	// bareLabels begin a part of a block even with no colon after them.
	bareLabels = `Init|Senses|Languages|Aura|AC|hp|HP|HD|Fort|SV|Immune|Resist|SR|Weakness|Weaknesses|Speed|Spd|` +
		`Melee|Ranged|Full Atk|Atk|Space|Reach|Base Atk|BAB|Grp|Special|Combat Gear|Gear|Abilities|Str|SQ|SA|AL|` +
		`Feats|Skills|Possessions|Spells|Spell-Like Abilities|Defensive Abilities|DR|DV|CR|XP|` +
		`Offensive Abilities|Spell Resistance|CMB|CMD|Environment|Organi[sz]ation|Challenge Rating|Treasure`

	// colonLabels begin a part wherever they stand in a line. Some, such as Sneak Attack, are here to stay whole.
	colonLabels = `Size/Type|Hit Dice|Hit Points|Initiative|Speed|Armou?r Class|Dodge Defen[cs]e|Parry Defen[cs]e|` +
		`Base Attack(?: Bonus)?(?: ?/ ?Grapple)?|Full Attack|Special Attacks?|Sneak Attack|Power Attack|` +
		`Magic Attack|Melee Attacks?|Ranged Attacks?|Attacks?|Melee|Ranged|Damage|Ability Damage|Damage Reduction|` +
		`Space ?/ ?Reach|Face ?/ ?Reach|Special Qualities|Saves|Abilities|Spell-Like Abilities|Special Abilities|` +
		`Psi-Like Abilities|Defensive Abilities|` +
		`Skills and Feats|Feats and Skills|Skills & Feats|Feats & Skills|Skills/Feats|Feats/Skills|` +
		`Feats|Skills|Combat Skills|Possessions|` +
		`Environment|Climate/Terrain|Organi[sz]ation|Challenge Rating|Treasure|Alignment|Advancement|Level Adjustment`
)

var (
	colonLabel = CasePattern(`(?:^| )(` + titled(colonLabels) + `):`)
	knownLabel = CasePattern(`(?m)^` + titled(bareLabels) + `\b`)
	nextPart   = CasePattern(AnyOf(
		`(?:\n|;|\.\s)\s*`+AnyOf(`\p{Lu}[\pL /&()-]{1,30}:`, titled(bareLabels)+`\b`),
		`\n\s*\n`,
		`\n\p{Lu}[\p{Lu} ]{5,}\n`, // a heading
		`\n(?:Defen[cs]e|Offen[cs]e|Tactics|Statistics|Ecology|Combat)\n`,
	))
	// longerLabel is what makes another label of one, as in "Atk Options" and "Special Attacks".
	longerLabel = CasePattern(`^(?i:options|reduction|bonus|attacks?|qualit\w+|actions|abilities)\b`)

	// EndsOpen matches a list that must go on.
	EndsOpen = Pattern(`(?:\bor|\band|,)\z`)
)

// titled lets the letters of each alternative, but for its first, be in either case.
func titled(alternatives string) string {
	var all []string
	for label := range strings.SplitSeq(alternatives, "|") {
		all = append(all, label[:1]+"(?i:"+label[1:]+")")
	}
	return AnyOf(all...)
}

// StartsPart reports whether a line begins with a label.
func StartsPart(line string) bool {
	at := nextPart.FindStringIndex("\n" + line)
	return at != nil && at[0] == 0
}

// HasKnownLabel reports whether any line of a text begins with a label that needs no colon.
func HasKnownLabel(text string) bool { return knownLabel.MatchString(text) }

// Label returns a pattern for Parts, which finds any of some names where a part can begin.
func Label(names string) *Regexp {
	return Pattern(`(?:^|;|\.\s) *(?:` + names + `)(?: *:|\b *([^\s(:]))`)
}

// Parts uses the text from a label up to the next, and again each time that the label repeats there.
// It returns each on one line.
func (b *Block) Parts(label *Regexp) []string {
	var texts []string
	to := 0
	for _, at := range label.FindAllStringSubmatchIndex(b.Unbracketed, -1) {
		from, hasColon := at[1], at[2] < 0
		if !hasColon {
			from = at[2]
		}
		if at[0] < to || !hasColon && longerLabel.MatchString(b.Unbracketed[from:]) {
			continue
		}
		between := strings.TrimSpace(b.Unbracketed[to:at[0]])
		if texts != nil && between != "" && !EndsOpen.MatchString(between) {
			break // a later one belongs to a remark, such as the figures in a rage
		}
		to = len(b.Text)
		if next := nextPart.FindStringIndex(b.Unbracketed[from:]); next != nil {
			to = from + next[0]
		}
		b.Use(at[0], to)
		texts = append(texts, draft.OneLine(b.Text[from:to]))
	}
	return texts
}

// UnlabeledParts uses the unread end of each clause, if that has no label and matches a pattern.
func (b *Block) UnlabeledParts(p *Regexp) []string {
	var texts []string
	from := 0
	for to, r := range b.Unbracketed + "\n" {
		if r != '\n' && r != ';' {
			continue
		}
		for b.IsUsed(from, to) {
			from += slices.Index(b.used[from:to], true) + 1
		}
		text := strings.Trim(b.Text[from:to], " .,")
		if p.MatchString(text) && !StartsPart(text) {
			b.Use(from, to)
			texts = append(texts, draft.OneLine(text))
		}
		from = to + 1
	}
	return texts
}
