package d20

import (
	"cmp"

	"example.com/riposte/internal/statblock/block"
	"example.com/riposte/internal/statblock/draft"
	"example.com/riposte/internal/tree"
)

var (
	rageNames = named(`(?:(greater|mighty) |barbarian )?rage|(fighting[ -]madness)`)
	// printedInRage shows that a block's own figures are those of a rage, and the calm ones a remark.
	printedInRage = block.Pattern(`-2 (?:from )?rag(?:e|ing)\b|\b(?:not|n't) (?:raging|in (?:a )?rage)|\(raging\)|` +
		`\A.*\braging\b`)
	endlessRage = block.Pattern(`\buntil\b[^.]*\b(?:dead|dies|slain)\b`)
)

func giveRage(r abilityReader) {
	if r.all.holdsRage {
		r.Note("The printed figures hold the rage already, so it lasts the whole fight.")
		return
	}
	trait := draft.Trait(cmp.Or(r.InLibrary(r.groups[2]), "rage"))
	said := r.descriptionOf(rageNames)
	if endlessRage.MatchString(said.prose) {
		r.Note("The rage is printed as lasting to the death, but lasts 3 rounds + the raging Con modifier.")
	}
	if uses := usesIn(said.text()); uses > 1 {
		trait.Set("uses", tree.NewInt(uses))
	}
	switch {
	case r.groups[2] != "":
	case r.all.Has("mighty rage"):
		trait.Set("bonus", tree.NewInt(8))
	case r.all.Has("greater rage"):
		trait.Set("bonus", tree.NewInt(6))
	}
	r.Give(trait)
}
