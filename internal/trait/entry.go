package trait

import (
	"cmp"
	"slices"
	"strings"

	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/trait/expr"
	"example.com/riposte/internal/tree"
)

// Read returns the trait that an entry of a list stands for (T1), or nil after noting why there is none.
func (s *Shelf) Read(entry *tree.Node, path string, problems *fault.List) *Trait {
	r := reader{Shelf: s, problems: problems, path: path}
	written, listing := r.wholeDefinition(entry, false)
	if written == nil {
		return nil
	}
	name := r.label(entry, written.Get("name").String())
	t := r.within(name).definition(name, written)
	t.At = entry.Opening()
	t.Library = listing != nil && listing.Library
	for _, mark := range t.Marks {
		mark.Library = t.Library
	}
	return t
}

// ReadMark returns one of the shelf's marks.
func (s *Shelf) ReadMark(l Listing, problems *fault.List) *Mark {
	if l.mark != nil {
		return l.mark
	}
	mark := reader{Shelf: s, problems: problems, path: "catalog.marks"}.mark(l.Written)
	mark.Library = l.Library
	return mark
}

// wholeDefinition returns an entry as a whole definition, with the parameters that it gives under with,
// and the listing whose effects it has. A name alone must be on the shelf, unless it is being declared.
func (r reader) wholeDefinition(entry *tree.Node, declared bool) (definition *tree.Node, listing *Listing) {
	entry = r.Expand(entry)
	name := entry.Get("name")
	if name == nil || !name.IsScalar() {
		r.blame(entry, "a trait needs a name, as in {name: last stand, effects: [...]}")
		return nil, nil
	}
	own, parameters := r.splitParameters(entry)
	if own.Get("effects") == nil {
		listing = r.Find(name.Text)
	}
	if listing == nil && len(own.Items) == 1 && !declared {
		r.unknownTrait(name, parameters)
		return nil, nil
	}
	definition = own
	if listing != nil {
		definition = listing.Written.Clone()
		definition.At = entry.At
		for _, item := range own.Items {
			if item.Key == "with" {
				parameters = slices.Concat(r.entries(item, "{amount: 3}"), parameters)
			} else {
				definition.Set(item.Key, item)
			}
		}
		if own.Get("choice") != nil || own.Get("marks") != nil || own.Get("pools") != nil || own.Get("action") != nil {
			listing = nil
		}
	}
	for _, given := range parameters {
		r.within(name.Text).setParameter(name.Text, definition, given)
	}
	return definition, listing
}

// unknownTrait says what may have been meant by a name that is not on the shelf, and has no definition beside it.
func (r reader) unknownTrait(name *tree.Node, others []*tree.Node) {
	_, isSlip := spelling.Nearest(name.Text, Names(r.traits))
	for _, other := range others {
		_, misspelled := spelling.Nearest(other.Key, DefinitionKeys)
		if !isSlip && (misspelled || spelling.Find(other.Key, EffectKeys) >= 0) {
			r.within(name.Text).unknownKey(nil, other)
			return
		}
	}
	if index(r.marks, name.Text) >= 0 {
		r.problems.Add(name.Start(), r.path, "%s is a mark, and no trait; write marks: {%[1]s: 1}", name.Text)
		return
	}
	if l, value := r.cut(name.Text); l != nil {
		fix := "remove it"
		if l.Written.Field("choice") != nil {
			fix = "to fix its choice, write tactics: {" + l.Name + ": 1}"
		}
		r.problems.Add(name.Start(), r.path, "%s takes no value such as %.40q after its name; %s", l.Name, value, fix)
		return
	}
	r.problems.Add(name.Start(), r.path,
		"there is no trait %.60q in %s; %s "+
			"(for one of your own, give its effects or a text; to play without it, list it under left_out)",
		name.Text, r.System, spelling.Suggest(name.Text, Names(r.traits)))
}

// splitParameters tells the keys of a definition from the parameters that stand beside them.
func (r reader) splitParameters(entry *tree.Node) (own *tree.Node, parameters []*tree.Node) {
	own = &tree.Node{Kind: tree.Map, At: entry.At}
	for _, item := range entry.Items {
		switch i := spelling.Find(item.Key, DefinitionKeys); {
		case i < 0:
			parameters = append(parameters, item)
		case own.Get(DefinitionKeys[i]) != nil:
			r.blame(item, "%s is given twice; join the two", item.Key)
		default:
			own.Set(DefinitionKeys[i], item.Clone())
		}
	}
	return own, parameters
}

// setParameter sets one of a definition's parameters. The value must be of the kind of its default.
func (r reader) setParameter(name string, definition, given *tree.Node) {
	with := definition.Get("with")
	usual := with.Field(given.Key)
	if i := spelling.Find(given.Key, limitKeys); usual == nil && i >= 0 && definition.Get("action").Is(tree.Map) {
		action := definition.Get("action").Clone()
		if written := action.Field(limitKeys[i]); written != nil {
			action.Set(written.Key, nil)
		}
		definition.Set("action", action.Set(limitKeys[i], given)) // A4
		return
	}
	if usual == nil {
		r.unknownKey(with, given)
		return
	}
	isWords := func(p Parameter) bool { return p.Kind == expr.Word || p.Kind == expr.List }
	want, got := r.parameter(usual), r.parameter(given)
	if isWords(want) != isWords(got) {
		r.problems.Add(given.Start(), r.path, "%s takes %v, and %.40q is %v; give each parameter by name, as in {%s}",
			usual.Key, want.Kind, given.Text, got.Kind, sample(name, with))
		return
	}
	with.Set(usual.Key, given)
}

// sample writes the keys of an entry that gives each parameter of a trait.
func sample(name string, with *tree.Node) string {
	keys := []string{"name: " + name}
	for _, parameter := range with.Children() {
		keys = append(keys, parameter.Key+": "+cmp.Or(parameter.Text, "[...]"))
	}
	return strings.Join(keys, ", ")
}

func (r reader) unknownKey(with, given *tree.Node) {
	if spelling.Find(given.Key, EffectKeys) >= 0 {
		r.blame(given, "%s belongs to an effect; put it under effects, as in effects: [{%[1]s: ...}]", given.Key)
		return
	}
	var keys []string
	for _, parameter := range with.Children() {
		keys = append(keys, parameter.Key)
	}
	keys = append(keys, DefinitionKeys[1:]...)
	r.blame(given, "unknown key or parameter %.60q; %s", given.Key, spelling.Suggest(given.Key, keys))
}
