package rules

import (
	_ "embed"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/trait"
	"example.com/riposte/internal/tree"
)

// commonSchema has what is the same for all systems.
//
//go:embed jsonschema.json
var commonSchema string

// JSONSchema describes a system's sheets, for an editor's completion.
// It shows the plain spelling of each key, and leaves the checking of other spellings to Riposte.
func JSONSchema(s *combat.System) *tree.Node {
	root, _ := tree.Parse(commonSchema, "") // the tests read it
	root.Set("title", tree.NewText("A Riposte sheet for "+s.Title))

	sections := root.Get("properties")
	sections.Section("rules").Set("const", tree.NewText(s.Name))
	sections.Set("options", describeKey(s.Options, nil))
	sections.Set("situation", describeKey(s.Situation, nil))
	for _, shelf := range s.Fighter.Shelves() {
		sections.Get("catalog").Get("properties").Set(shelf, typed("", "object"))
	}

	fighter := describeKey(s.Fighter, s.Catalog)
	fighter.Get("properties").Set("include", typed("a file, or a fighter of the roster, to start from", "string"))
	defs := root.Get("$defs").Set("fighter", fighter)
	defs.Section("system").Set("enum", tree.NewTexts(Names()...))
	defs.Section("moment").Set("enum", tree.NewTexts(trait.ChoiceTimes...))
	defs.Section("span").Set("enum", tree.NewTexts(trait.Spans...))
	defs.Section("trigger").Set("enum", tree.NewTexts(trait.Whens...))
	defs.Get("traitName").Set("examples", tree.NewTexts(trait.Names(s.Library.Traits())...))
	defs.Get("markName").Set("examples", tree.NewTexts(trait.Names(s.Library.Marks())...))

	figures := defs.Get("figures").Section("properties")
	for _, f := range s.DescribeFigures() {
		figures.Set(f.Name, ref(f.Doc, "expression"))
		if f.Whose != "own" {
			figures.Set("foe."+f.Name, ref("the foe's: "+f.Doc, "expression"))
		}
	}
	return root
}

func described(doc string) *tree.Node {
	n := tree.NewMap()
	if doc != "" {
		n.Set("description", tree.NewText(doc))
	}
	return n
}

func typed(doc string, types ...string) *tree.Node {
	return described(doc).Set("type", tree.NewTexts(types...))
}

func ref(doc, name string) *tree.Node {
	return described(doc).Set("$ref", tree.NewText("#/$defs/"+name))
}

func anyOf(doc string, forms ...*tree.Node) *tree.Node {
	return described(doc).Set("anyOf", tree.NewList(forms...))
}

func oneOrMore(doc string, item *tree.Node) *tree.Node {
	return anyOf(doc, typed("", "array").Set("items", item), item)
}

// orLines lets a tactic be lines in place of a plain value (T9).
func orLines(plain *tree.Node) *tree.Node {
	line := typed("the first line that holds and is legal is followed (T9)", "object")
	line.Set("additionalProperties", tree.NewBool(false)).Set("required", tree.NewTexts("use"))
	line.Section("properties").Set("if", ref("when the line holds; always, if left out", "expression")).Set("use", plain)
	return anyOf(plain.Get("description").String(), plain, oneOrMore("", line))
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
		if k.Mixed {
			count := typed("", "integer").Set("minimum", tree.NewInt(k.Min)).Set("maximum", tree.NewInt(k.Max))
			several := typed("", "object").Set("additionalProperties", count)
			several.Section("propertyNames").Set("enum", tree.NewTexts(k.Choices...))
			n = anyOf(k.Doc, n, several)
		}
	case schema.Ranges:
		n = typed(k.Doc, "object")
	case schema.Trait:
		n = ref("", "trait")
	case schema.Counts:
		count := typed("", "integer", "boolean").Set("minimum", tree.NewInt(k.Min)).Set("maximum", tree.NewInt(k.Max))
		n = anyOf(k.Doc, typed("", "object").Set("additionalProperties", count), ref("", "markNames"))
	case schema.Group, schema.Item:
		n = typed(k.Doc, "object", "null", "integer", "string")
		for _, child := range k.Keys {
			n.Section("properties").Set(child.Name, describeKey(child, catalog))
		}
		if k.Open {
			choice := ref("for a trait with a choice, under its name (T8)", "expression")
			n.Set("additionalProperties", orLines(choice))
		}
		if k.Type == schema.Item {
			names := tree.NewTexts(catalog.Names(k.Shelf)...)
			n.Set("examples", names).Get("properties").Get("name").Set("examples", names)
		}
	}
	if k.List {
		n = oneOrMore(k.Doc, n)
	}
	if k.Each != "" {
		n = orLines(n)
	}
	return n
}
