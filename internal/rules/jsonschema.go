package rules

import (
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/tree"
)

// JSONSchema describes a system's sheets, for an editor's completion.
// It shows the plain spelling of each key, and leaves the checking of other spellings to Riposte.
func JSONSchema(s *combat.System) *tree.Node {
	fighter := describeKey(s.Fighter, s.Catalog)
	fighter.Get("properties").Set("include", typed("a file, or a fighter of the roster, to start from", "string"))
	fighters := typed("", "array").Set("items", tree.NewMap().Set("$ref", tree.NewText("#/$defs/fighter")))
	ground := typed("the ground, with # for a wall", "object").Set("properties", tree.NewMap().
		Set("grid", tree.NewMap().Set("enum", tree.NewTexts("hex", "square"))).
		Set("rows", typed("", "array", "string").Set("items", typed("", "string"))))
	return tree.NewMap().
		Set("$schema", tree.NewText("https://json-schema.org/draft/2020-12/schema")).
		Set("title", tree.NewText("A Riposte sheet for "+s.Title)).
		Set("type", tree.NewText("object")).
		Set("properties", tree.NewMap().
			Set("rules", tree.NewMap().Set("const", tree.NewText(s.Name))).
			Set("use", typed("campaign files with options, a catalog and a roster", "string", "array")).
			Set("options", describeKey(s.Options, nil)).
			Set("situation", describeKey(s.Situation, nil)).
			Set("map", ground).
			Set("fighters", fighters).
			Set("roster", fighters).
			Set("catalog", typed("your own weapons, armor and shields, by name", "object")).
			Set("variants", typed("named bundles of changes, such as {veterans: {Knight.at: 15}}", "object"))).
		Set("$defs", tree.NewMap().Set("fighter", fighter))
}

func typed(doc string, types ...string) *tree.Node {
	n := tree.NewMap().Set("type", tree.NewTexts(types...))
	if doc != "" {
		n.Set("description", tree.NewText(doc))
	}
	return n
}

func describeKey(k *schema.Key, catalog schema.Catalog) *tree.Node {
	n := typed(k.Doc, "string")
	switch k.Type {
	case schema.Integer, schema.Decimal:
		n = typed(k.Doc, string(k.Type), "string").Set("minimum", tree.NewInt(k.Min)).Set("maximum", tree.NewInt(k.Max))
	case schema.Boolean:
		n = typed(k.Doc, "boolean")
	case schema.Dice:
		n = typed(k.Doc, "string", "integer")
	case schema.Choice:
		n.Set("enum", tree.NewTexts(k.Choices...))
	case schema.Ranges:
		n = typed(k.Doc, "object")
	case schema.Group, schema.Item:
		n = typed(k.Doc, "object", "null", "integer", "string")
		for _, child := range k.Keys {
			n.Section("properties").Set(child.Name, describeKey(child, catalog))
		}
		if k.Type == schema.Item {
			names := tree.NewTexts(catalog.Names(k.Shelf)...)
			n.Set("examples", names).Get("properties").Get("name").Set("examples", names)
		}
	}
	if k.List {
		return tree.NewMap().Set("description", tree.NewText(k.Doc)).Set("anyOf", tree.NewList(typed("", "array").Set("items", n), n))
	}
	return n
}
