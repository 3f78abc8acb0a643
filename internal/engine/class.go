package engine

import (
	"slices"
	"strings"

	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/trait"
	"example.com/riposte/internal/tree"
)

// This file has what the features of a class need of the engine.

// readGranted returns the traits that the system gives a kit, but for those whose name the sheet has taken.
func (b *binder) readGranted(k *kit) (granted []*trait.Trait) {
	for _, entry := range k.Granted {
		if name := b.Shelf.NameOf(entry); !k.hasTrait(name) {
			granted = append(granted, b.read([]*tree.Node{entry.Placed(k.sheet.At)}, k.Name+".class")...)
			k.traits = append(k.traits, name)
		}
	}
	return granted
}

// omitSpells lists spells as left out, if a kit is a caster's and has none.
func (k *kit) omitSpells(shelf *trait.Shelf) {
	isSpell := func(entry *tree.Node) bool {
		listing := shelf.Find(shelf.NameOf(entry))
		return DefinesSpell(entry) || listing != nil && DefinesSpell(listing.Written)
	}
	if k.Casts && !slices.ContainsFunc(writtenEntries(slices.Concat(k.Feats, k.Traits)), isSpell) {
		k.LeftOut = append(k.LeftOut, "spells")
	}
}

// DefinesSpell reports whether a trait, as it is written, is a spell.
func DefinesSpell(definition *tree.Node) bool {
	return definition.Field("action") != nil && isOfMagic(definition)
}

// isOfMagic reports whether any part of a definition has the tag spell, or reads a caster's figures.
func isOfMagic(n *tree.Node) bool {
	if spelling.Same(n.Key, "text") {
		return false
	}
	isTagged := spelling.Same(n.Key, "tags") && spelling.Find("spell", n.Texts()) >= 0
	return isTagged || strings.Contains(n.Text, "caster_level") || strings.Contains(n.Text, "casting") ||
		slices.ContainsFunc(n.Items, isOfMagic)
}
