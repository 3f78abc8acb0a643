package sheet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/rules"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
)

// A Joining says where the fighters of another sheet go.
type Joining struct {
	Side  string `json:"side,omitempty" doc:"The side that they join, after its last fighter. By default they keep their own, and come last."`
	Leads bool   `json:"leads,omitempty" doc:"The side is the party. If nobody has it yet, it becomes the first, and like fighters on it do not become one count."`
	Count int    `json:"count,omitempty" doc:"So many of each."`
}

// Join returns the text of a sheet with the fighters and the catalog of another, and the index of the first newcomer.
// If the other has no fighters, its options and house rules join.
// Each gets a name of their own, and a cell if there is a map. Text that is no sheet is kept below, as a comment.
func Join(text string, more *tree.Node, how Joining, src Source) (joined string, first int, err error) {
	root, err := tree.Parse(spelling.Unfence(text), "")
	if err != nil || !root.Is(tree.Map) {
		return more.YAML() + commentedOut(text), 0, nil
	}
	if theirs, err := rules.Find(sectionOf(more, "rules").String()); err == nil {
		if err := adoptSystem(theirs, root); err != nil {
			return "", 0, err
		}
	}
	if err := joinCatalog(root, sectionOf(more, "catalog")); err != nil {
		return "", 0, err
	}
	f, err := NewForm(root, src, "")
	if err != nil {
		return "", 0, err
	}
	if len(fightersOf(more)) == 0 {
		f.joinRules(more)
		return root.YAML(), 0, nil
	}
	first, err = f.join(fightersOf(more), how)
	return root.YAML(), first, err
}

func (f *Form) join(fighters []*tree.Node, how Joining) (first int, err error) {
	checked, _ := f.Written.Check() // its mistakes stay as they are
	names, list := checked.Names(), fightersOf(f.Root)
	for _, e := range f.Written.fighters {
		names = append(names, e.name())
	}
	at := f.placeFor(how)
	first = at
	var newcomers []*tree.Node
	for _, fighter := range fighters {
		if !fighter.Is(tree.Map) {
			return 0, fault.New("the fighters to add must be a list of keys and values")
		}
		if how.Side != "" {
			fighter.Set("side", tree.NewText(how.Side))
		}
		if how.Count > 1 {
			fighter.Set("count", tree.NewInt(how.Count*entry{Node: fighter}.count()))
		}
		like := slices.IndexFunc(list, func(n *tree.Node) bool { return isOneMoreOf(n, fighter) })
		if like >= 0 && how.Side != "" && !how.Leads {
			list[like].Set("count", tree.NewInt(entry{Node: list[like]}.count()+entry{Node: fighter}.count()))
			first = min(first, like)
			continue
		}
		name := freeName(cmp.Or(fighter.Get("name"), fighter.Get("include")).String(), names)
		names = append(names, name)
		newcomers = append(newcomers, fighter.Set("name", tree.NewText(name)))
	}
	setSection(f.Root, "fighters", tree.NewList(slices.Insert(list, at, newcomers...)...))
	return first, f.deploy(func(i int) bool { return i >= at && i < at+len(newcomers) })
}

// joinRules lays another document's options over this one's. Its house rules take the place of their namesakes.
func (f *Form) joinRules(more *tree.Node) {
	if options := sectionOf(more, "options"); options != nil {
		setSection(f.Root, "options", overlay(f.Written.System.Options, sectionOf(f.Root, "options"), options))
	}
	theirs := sectionOf(more, houseRules).Each()
	if len(theirs) == 0 {
		return
	}
	nameOf := f.Written.shelf.NameOf
	isReplaced := func(rule *tree.Node) bool {
		return slices.ContainsFunc(theirs, func(other *tree.Node) bool { return spelling.Same(nameOf(other), nameOf(rule)) })
	}
	staying := slices.DeleteFunc(slices.Clone(sectionOf(f.Root, houseRules).Each()), isReplaced)
	setSection(f.Root, houseRules, tree.NewList(append(staying, theirs...)...))
}

// placeFor returns the index in the list of fighters at which newcomers go.
func (f *Form) placeFor(how Joining) int {
	for _, e := range slices.Backward(f.Written.fighters) {
		if how.Side != "" && e.side() == how.Side {
			return e.index + 1
		}
	}
	if how.Leads {
		return 0
	}
	return len(fightersOf(f.Root))
}

// isOneMoreOf reports whether a newcomer is the like of a written fighter, on the same side.
func isOneMoreOf(written, newcomer *tree.Node) bool {
	if written.Get("side") == nil || written.Get("count").String() == "0" {
		return false
	}
	figures := func(n *tree.Node) []string {
		var all []string
		for _, value := range n.With("count", nil).With("position", nil).Items {
			all = append(all, value.Key+value.JSON())
		}
		return slices.Sorted(slices.Values(all))
	}
	return slices.Equal(figures(written), figures(newcomer))
}

// joinCatalog adds the entries of another catalog to a document's. A name must not mean two things.
func joinCatalog(root, more *tree.Node) error {
	for _, shelf := range more.Children() {
		for _, item := range shelf.Children() {
			catalog := sectionOf(root, "catalog")
			ownShelf := cmp.Or(catalog.Field(shelf.Key), shelf).Key
			own := catalog.Get(ownShelf).Field(item.Key)
			if own == nil {
				root.Section(cmp.Or(catalog, more).Key).Section(ownShelf).Set(item.Key, item)
			} else if !sameJSON(own, item) {
				return fault.New("these fighters bring their own %q, and the sheet's catalog has another; rename that one",
					item.Key)
			}
		}
	}
	return nil
}

func commentedOut(text string) string {
	var b strings.Builder
	for line := range strings.Lines(strings.TrimSpace(text)) {
		b.WriteString("# " + line)
	}
	if b.Len() == 0 {
		return ""
	}
	return "\n# What stood here before, and was no sheet:\n" + b.String() + "\n"
}

// adoptSystem gives a document a system, unless it has fighters of another.
func adoptSystem(theirs *combat.System, root *tree.Node) error {
	ours, err := rules.Find(sectionOf(root, "rules").String())
	switch {
	case ours == theirs:
	case err == nil && len(sectionOf(root, "fighters").Children()) > 0:
		return fault.New("these fighters are for %s, but the sheet is for %s; replace the sheet with them instead",
			theirs.Name, ours.Name)
	default:
		return Edit{[]string{"rules"}, tree.NewText(theirs.Name)}.Apply(theirs, root)
	}
	return nil
}

// freeName returns a name that is not taken. Its number is in brackets, as a bare one would make it one of a group.
func freeName(wanted string, taken []string) string {
	name := wanted
	for n := 2; slices.ContainsFunc(taken, func(other string) bool { return strings.EqualFold(other, name) }); n++ {
		name = fmt.Sprintf("%s (%d)", wanted, n)
	}
	return name
}
