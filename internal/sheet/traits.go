package sheet

import (
	"cmp"
	"slices"

	"example.com/riposte/dice"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/trait"
	"example.com/riposte/internal/trait/expr"
	"example.com/riposte/internal/tree"
)

// This file has the paths into a list of traits (T2): the list, one trait by its name, and one of its parameters.

const houseRules = "house_rules"

// traitLists are a fighter's two names for one list (T1).
var traitLists = []string{"feats", "traits"}

// joinTraits returns a fighter with all their traits under one key, if that is one of the two for them.
func joinTraits(f *tree.Node, k *schema.Key) *tree.Node {
	if f == nil || k == nil || k.Type != schema.Trait {
		return f
	}
	var all []*tree.Node
	for _, name := range traitLists {
		all = append(all, entriesOf(f.Get(name))...)
		f = f.With(name, nil)
	}
	return f.Set(k.Name, &tree.Node{Kind: tree.List, Items: all, At: f.At})
}

// entriesOf returns a copy of a list's entries, without any that says none.
func entriesOf(list *tree.Node) []*tree.Node {
	return slices.DeleteFunc(slices.Clone(schema.Items(list)), (*tree.Node).IsNone)
}

func (e editor) putTraits(k *schema.Key, list *tree.Node, keys []string) (*tree.Node, error) {
	entries := entriesOf(list)
	var err error
	switch {
	case len(keys) == 0 && e.Value == nil:
		return nil, nil
	case len(keys) == 0 && e.Operator == Assign:
		entries = e.keepOwn(entriesOf(e.Value), entries)
	case len(keys) == 0:
		entries, err = e.adjustTraits(k, entries)
	case len(keys) == 1 && e.Operator == Assign:
		entries, err = e.putTrait(k, entries, keys[0])
	default:
		err = e.putParameter(k, entries, keys)
	}
	return &tree.Node{Kind: tree.List, Items: entries, At: e.At}, err
}

// keepOwn returns a new list, in which a name that only the old list defines stands for that definition.
func (e editor) keepOwn(entries, old []*tree.Node) []*tree.Node {
	for i, entry := range entries {
		if !entry.IsScalar() || e.shelf.Find(entry.Text) != nil {
			continue
		}
		if own := e.indexOf(old, entry.Text); own >= 0 {
			entries[i] = old[own]
		}
	}
	return entries
}

// indexOf returns the index of the trait that a step of a path names or numbers, or -1.
func (e editor) indexOf(entries []*tree.Node, step string) int {
	if number, err := spelling.Whole(step, 1, len(entries)); err == nil {
		return number - 1
	}
	return slices.IndexFunc(entries, func(entry *tree.Node) bool { return spelling.Same(e.shelf.NameOf(entry), step) })
}

func (e editor) noTrait(k *schema.Key, entries []*tree.Node, name string) error {
	if listing := e.shelf.Find(name); listing != nil {
		return fault.New("%s has no %s; add it first, with %[1]s+=%[2]s", k.Name, listing.Name)
	}
	var names []string
	for _, entry := range entries {
		names = append(names, e.shelf.NameOf(entry))
	}
	names = append(names, trait.Names(e.shelf.Traits())...)
	return fault.New("%s has no %.60q; %s", k.Name, name, spelling.Suggest(name, names))
}

// adjustTraits adds traits or takes them out. One that is there already only gets the new parameters.
// A trait for one weapon is another than the same for a second.
func (e editor) adjustTraits(k *schema.Key, entries []*tree.Node) ([]*tree.Node, error) {
	for _, given := range entriesOf(e.Value) {
		expanded := e.shelf.Expand(given)
		name, weapon := expanded.Get("name").String(), expanded.Field("for")
		same := func(entry *tree.Node) bool {
			forThat := weapon == nil || spelling.Same(weapon.String(), e.parameter(entry, "for").String())
			return spelling.Same(e.shelf.NameOf(entry), name) && forThat
		}
		i := slices.IndexFunc(entries, same)
		switch {
		case e.Operator == Add && i < 0:
			entries = append(entries, given)
		case e.Operator == Add && len(expanded.Items) > 1:
			entries[i] = given
		case e.Operator == Take && i < 0 && !e.Lenient && e.shelf.Find(name) == nil:
			return nil, e.noTrait(k, entries, name)
		case e.Operator == Take:
			entries = slices.DeleteFunc(entries, same)
		}
	}
	return entries, nil
}

// putTrait gives one trait, or takes it away: traits.smite=4, traits.smite={uses: 2}, traits.cleave=true or =none.
func (e editor) putTrait(k *schema.Key, entries []*tree.Node, name string) ([]*tree.Node, error) {
	i := e.indexOf(entries, name)
	isWhole := e.Value.Field("name") != nil
	switch {
	case i < 0 && e.shelf.Find(name) == nil && !isWhole && e.Value != nil:
		return nil, e.noTrait(k, entries, name)
	case i < 0 && e.Value.IsNone():
		return entries, nil
	case e.Value.IsNone():
		return slices.Delete(entries, i, i+1), nil
	case i < 0:
		i = len(entries)
		entries = append(entries, tree.NewText(name).Placed(e.At))
	}
	switch {
	case isWhole:
		entries[i] = e.Value
	case e.Value.Is(tree.Map):
		for _, given := range e.Value.Items {
			entries[i] = withField(e.shelf.Expand(entries[i]), given.Key, given)
		}
	case !spelling.Same(e.Value.Text, "true") && !spelling.Same(e.Value.Text, "yes"):
		return entries, e.putParameter(k, entries, []string{name})
	}
	return entries, nil
}

// definition returns what an entry's parameters are declared in: itself, or its listing on the shelf.
func (e editor) definition(entry *tree.Node) *tree.Node {
	entry = e.shelf.Expand(entry)
	if listing := e.shelf.Find(entry.Get("name").String()); listing != nil && entry.Field("effects") == nil {
		return listing.Written
	}
	return entry
}

// parameter returns the value that an entry gives a parameter, or else its default, or nil if it has no such one.
func (e editor) parameter(entry *tree.Node, name string) *tree.Node {
	entry = e.shelf.Expand(entry)
	usual := e.definition(entry).Field("with").Field(name)
	if usual == nil {
		return nil
	}
	return cmp.Or(entry.Field(name), entry.Field("with").Field(name), usual)
}

// parameterAt returns the name of the parameter that the keys after a trait's name point at: with none, its main one.
func (e editor) parameterAt(entry *tree.Node, keys []string) (string, error) {
	name, definition := e.shelf.NameOf(entry), e.definition(entry)
	var known []string
	for _, declared := range definition.Field("with").Children() {
		known = append(known, declared.Key)
	}
	if len(keys) == 2 && spelling.Same(keys[0], "with") {
		keys = keys[1:]
	}
	switch main := definition.Field("main"); {
	case known == nil:
		return "", fault.New("%s has no parameter to change; a definition declares them under with", name)
	case len(keys) == 0 && main == nil:
		return "", fault.New("%s has no main parameter; name one, as in %[1]s.%s", name, known[0])
	case len(keys) == 0:
		return main.Text, nil
	}
	i := spelling.Find(keys[0], known)
	if i < 0 || len(keys) > 1 {
		return "", fault.New("%s has no parameter %.60q; %s", name, keys[0], spelling.Suggest(keys[0], known))
	}
	return known[i], nil
}

// putParameter changes one of the entries in place.
func (e editor) putParameter(k *schema.Key, entries []*tree.Node, keys []string) error {
	i := e.indexOf(entries, keys[0])
	if i < 0 && (e.Lenient || e.traitsVary) && e.shelf.Find(keys[0]) != nil {
		return nil
	}
	if i < 0 {
		return e.noTrait(k, entries, keys[0])
	}
	name, err := e.parameterAt(entries[i], keys[1:])
	if err != nil {
		return err
	}
	value, old := e.Value, e.parameter(entries[i], name)
	if e.Operator != Assign {
		value, err = e.adjust(parameterKey(name, old, e.Value), old, nil)
	}
	entries[i] = withField(e.shelf.Expand(entries[i]), name, value)
	return err
}

// parameterKey returns a key that takes values of the kind of a parameter's, before and after a change.
func parameterKey(name string, values ...*tree.Node) *schema.Key {
	k := &schema.Key{Name: name, Type: schema.Integer, Min: -expr.MaxValue, Max: expr.MaxValue}
	for _, value := range values {
		if _, err := spelling.Number(value.Text); err == nil {
			continue
		}
		if _, err := dice.Parse(value.Text); err != nil {
			return &schema.Key{Name: name, Type: schema.Words, List: true}
		}
		k.Type = schema.Dice
	}
	return k
}

// traitValue returns what a list of traits has at the end of some keys.
func (e editor) traitValue(list *tree.Node, keys []string) *tree.Node {
	entries := entriesOf(list)
	i := e.indexOf(entries, keys[0])
	switch {
	case i < 0:
		return nil
	case len(keys) == 1:
		return e.shelf.Expand(entries[i])
	}
	name, _ := e.parameterAt(entries[i], keys[1:]) // there is no parameter called ""
	return e.parameter(entries[i], name)
}
