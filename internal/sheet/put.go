package sheet

import (
	"cmp"
	"slices"

	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/rules"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/trait"
	"example.com/riposte/internal/tree"
)

// An editor makes one change at the end of a path of keys. It leaves the nodes that it is given as they are.
type editor struct {
	Change
	definitions

	traitsVary bool // an axis has said which traits there are
}

func (s *Sheet) editor(c Change) editor { return editor{Change: c, definitions: s.definitions} }

// putIn changes a section, unless there is an error.
func (e editor) putIn(section **tree.Node, k *schema.Key, keys []string) error {
	changed, err := e.put(k, *section, nil, keys)
	if err == nil {
		*section = changed
	}
	return err
}

// put returns n with the change made. listed is what the catalog gives n, where the sheet does not.
func (e editor) put(k *schema.Key, n, listed *tree.Node, keys []string) (*tree.Node, error) {
	switch {
	case k.Type == schema.Trait:
		return e.putTraits(k, cmp.Or(n, listed), keys)
	case k.Type == schema.Counts && (len(keys) > 0 || e.Operator != Assign):
		return e.putCount(k, n, keys)
	case len(keys) == 0 && e.Operator != Assign && k.Each != "" && n.HoldsMaps():
		return nil, fault.New("%s is a list of lines, so %s cannot change it; give it whole, with =",
			k.Name, e.Operator)
	case len(keys) == 0 && e.Operator != Assign:
		return e.adjust(k, n, listed)
	case len(keys) == 0 && e.Value == nil && k.Name == "fighter":
		return nil, fault.New("name one of the fighter's keys, as in %s.hp", e.Path)
	case len(keys) == 0 && (e.Value == nil || k.Keys == nil):
		return e.Value, nil
	case len(keys) == 0:
		return overlay(k, n, e.Value), nil
	case k.Mixed && n.Is(tree.Map):
		return e.putCount(k, n, keys)
	case k.Keys == nil:
		return nil, fault.New("%s is one value, with no %q in it", k.Name, keys[0])
	case k.List && len(schema.Items(n)) > 0:
		return e.putItem(k, n, keys)
	}
	child := childOf(k, keys[0])
	if child == nil {
		return nil, fault.New("%s", k.Unknown(keys[0], rules.Elsewhere(e.System)))
	}
	group := cmp.Or(keysOf(k, n), tree.NewMap().Placed(e.At))
	group = k.WithImplied(e.catalog, group)
	if entry := e.catalog.Find(k.Shelf, group.Get("name").String()); entry != nil {
		listed = entry.Figures
	}
	if k == e.System.Fighter && e.Operator != Assign {
		listed = e.fromClass(group)
	}
	value, err := e.put(child, group.Field(child.Name), listed.Get(child.Name), keys[1:])
	return withField(group, child.Name, value), err
}

// childOf returns the key in a group that a step of a path names, or nil.
// The tactics take any name, as that of a trait's choice (T8), and marks that of any mark (T7).
func childOf(k *schema.Key, step string) *schema.Key {
	switch child := k.Child(step); {
	case child != nil || !spelling.HasLetters(step):
		return child
	case k.Open:
		return &schema.Key{Name: step, Type: schema.Integer, Max: trait.MaxChoice, Unset: "the best", Each: "turn"}
	case k.Type == schema.Counts || k.Mixed:
		return &schema.Key{Name: step, Type: schema.Integer, Min: k.Min, Max: k.Max, Default: "0"}
	}
	return nil
}

// putCount changes one of a fighter's marks, as in marks.bleeding+=1, marks+=prone and marks-=prone.
func (e editor) putCount(k *schema.Key, n *tree.Node, keys []string) (*tree.Node, error) {
	var checker schema.Checker
	counts := cmp.Or(checker.Check(k, n, k.Name), tree.NewMap().Placed(e.At))
	if len(keys) > 0 {
		child := childOf(k, keys[0])
		if child == nil {
			return nil, fault.New("name a mark, as in %s.prone", k.Name)
		}
		count, err := e.put(child, counts.Field(keys[0]), nil, keys[1:])
		return withField(counts, keys[0], count), cmp.Or(err, checker.Problems.Err())
	}
	for _, given := range checker.Check(k, e.Value, k.Name).Children() {
		switch {
		case e.Operator == Take:
			counts = withField(counts, given.Key, nil)
		case counts.Field(given.Key).Int() < given.Int():
			counts = withField(counts, given.Key, given)
		}
	}
	return counts, checker.Problems.Err()
}

// putItem changes one item of a list, which the path picks by number or name unless it is the only one.
func (e editor) putItem(k *schema.Key, list *tree.Node, keys []string) (*tree.Node, error) {
	items := slices.Clone(schema.Items(list))
	i := e.pick(k, items, keys[0])
	switch {
	case i >= 0:
		keys = keys[1:]
	case len(items) == 1:
		i = 0
	case k.Child(keys[0]) == nil:
		return nil, fault.New("%s has no %.60q; %s", k.Name, keys[0], spelling.Suggest(keys[0], namesOf(k, items)))
	default:
		return nil, fault.New("%s has %d items; say which, as in %[1]s.1.%[3]s", k.Name, len(items), keys[0])
	}
	var err error
	items[i], err = e.put(oneOf(k), items[i], nil, keys)
	if len(items) == 1 && !list.Is(tree.List) {
		return items[0], err
	}
	return tree.NewList(slices.DeleteFunc(items, (*tree.Node).IsEmpty)...), err
}

// pick returns the index of the item that a step of a path names or numbers, or -1.
func (e editor) pick(k *schema.Key, items []*tree.Node, step string) int {
	if number, err := spelling.Whole(step, 1, len(items)); err == nil {
		return number - 1
	}
	if len(items) == 1 && k.Child(step) != nil {
		return -1
	}
	return slices.IndexFunc(namesOf(k, items), func(name string) bool { return sameName(e.catalog, k, name, step) })
}

// oneOf returns the key of one entry of a list.
func oneOf(list *schema.Key) *schema.Key {
	k := *list
	k.List = false
	return &k
}

// nameOf returns what an entry of a list is called: an item's name, or the word itself.
func nameOf(k *schema.Key, n *tree.Node) string {
	if k.Keys == nil {
		return n.String()
	}
	return keysOf(k, n).Get("name").String()
}

func namesOf(k *schema.Key, items []*tree.Node) []string {
	names := make([]string, len(items))
	for i, item := range items {
		names[i] = nameOf(k, item)
	}
	return names
}

// sameName reports whether two names stand for one thing, as "Schwert" and "sword" do.
func sameName(catalog schema.Catalog, k *schema.Key, a, b string) bool {
	if a == "" || b == "" {
		return false
	}
	if i := k.Choose(a, k.Choices); i >= 0 {
		return i == k.Choose(b, k.Choices)
	}
	listed := catalog.Find(k.Shelf, a)
	return spelling.Same(a, b) || listed != nil && listed == catalog.Find(k.Shelf, b)
}
