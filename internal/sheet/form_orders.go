package sheet

import (
	"slices"
	"strconv"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/tree"
)

// Order writes the tactics of a plan, which are by the name of a fighter or a group (G11).
// Where it names one of a count, each of that count gets a line of their own.
func (f *Form) Order(orders *tree.Node) error {
	for _, order := range orders.Children() {
		if err := f.spellOut(order.Key); err != nil {
			return err
		}
		target, err := f.Written.directory().locate(order.Key)
		if err != nil {
			return err
		}
		for i, e := range f.Written.fighters {
			if !target.Covers(e.name()) {
				continue
			}
			for _, tactic := range order.Children() {
				value := tactic.Clone()
				if tactic.Key == "forbid" { // what the sheet forbids stays so
					all := slices.Concat(e.Get("tactics").Get("forbid").Texts(), tactic.Texts())
					value = tree.NewTexts(slices.Compact(slices.Sorted(slices.Values(all)))...)
				}
				f.put(i, value, "tactics", tactic.Key)
			}
		}
	}
	return f.read()
}

// spellOut lists the members of a count one by one, where they stand, if a name is one of theirs.
func (f *Form) spellOut(name string) error {
	if err := f.read(); err != nil {
		return err
	}
	applied, err := f.Applied()
	if err != nil {
		return err
	}
	checked, err := applied.Check()
	if err != nil {
		return err
	}
	isMember := func(m entry) bool { return m.name() == name }
	for i, e := range f.Written.fighters {
		if f.someVariantCounts(i) && combat.Stem(name) == e.name() && name != e.name() {
			return fault.New("the plan gives the members of %s different orders, and a variant sets their count; "+
				"remove that from the variant", e.name())
		}
		if !slices.ContainsFunc(e.members(), isMember) {
			continue
		}
		list := fightersOf(f.Root)
		var lines []*tree.Node
		for _, m := range e.members() {
			line := respell(f.Written.System.Fighter, list[i]).Clone().Set("count", nil)
			line.Set("name", tree.NewText(m.name())).Set("side", tree.NewText(m.side()))
			if cell, placed := CellOf(checked.Fighters[slices.Index(checked.Names(), m.name())]); placed {
				line.Set("position", Position(cell))
			}
			if lines != nil {
				line.Comments = tree.Comments{}
			}
			lines = append(lines, line)
		}
		replace(f.Root, part(f.Root, "fighters"), "fighters", tree.NewList(slices.Replace(list, i, i+1, lines...)...))
		return f.read()
	}
	return nil
}

// someVariantCounts reports whether any variant changes the count of the fighter with an index.
func (f *Form) someVariantCounts(i int) bool {
	isCount := func(path []string) bool { return slices.Equal(path, []string{"fighters", strconv.Itoa(i), "count"}) }
	return slices.ContainsFunc(f.Written.Variants(), func(name string) bool {
		changes, _ := f.Written.Variant(name) // Check reports its mistakes
		return slices.ContainsFunc(f.Written.pathsChangedBy(changes...), isCount)
	})
}
