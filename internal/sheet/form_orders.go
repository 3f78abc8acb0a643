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
		if err := f.splitCountOf(order.Key); err != nil {
			return err
		}
		target, err := f.Written.nameIndex().locate(order.Key)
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
				f.setKey(i, value, "tactics", tactic.Key)
			}
		}
	}
	return f.read()
}

// splitCountOf lists the members of a count one by one, if a name is one of theirs.
func (f *Form) splitCountOf(name string) error {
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
	isNamed := func(m entry) bool { return m.name() == name }
	for i, e := range f.Written.fighters {
		if combat.Stem(name) == e.name() && name != e.name() && f.someVariantCounts(i) {
			return fault.New("the plan gives the members of %s different orders, and a variant sets their count; "+
				"remove that from the variant", e.name())
		}
		if slices.ContainsFunc(e.members(), isNamed) {
			return f.splitCount(e, checked)
		}
	}
	return nil
}

// splitCount writes each of a group as a fighter of their own, where they stand in the checked sheet.
func (f *Form) splitCount(group entry, checked *Checked) error {
	list, key := fightersOf(f.Root), f.Written.System.Fighter
	var members []*tree.Node
	for i, m := range group.members() {
		member := withFirstNames(key, keysOrInclude(key, list[group.index])).Clone().Set("count", nil)
		member.Set("name", tree.NewText(m.name())).Set("side", tree.NewText(m.side()))
		if who := slices.Index(checked.Names(), m.name()); who >= 0 { // the variant may rename one
			if cell, placed := CellOf(checked.Fighters[who]); placed {
				member.Set("position", Position(cell))
			}
		}
		if i > 0 {
			member.Comments = tree.Comments{}
		}
		members = append(members, member)
	}
	setSection(f.Root, "fighters", tree.NewList(slices.Replace(list, group.index, group.index+1, members...)...))
	if err := f.read(); err != nil || f.Written.fighters[group.index].count() == 1 {
		return err
	}
	for _, member := range members {
		member.Set("count", tree.NewInt(1)) // their include has a count too
	}
	return f.read()
}

// someVariantCounts reports whether any variant changes the count of the fighter with an index.
func (f *Form) someVariantCounts(i int) bool {
	isCount := func(path []string) bool { return slices.Equal(path, []string{"fighters", strconv.Itoa(i), "count"}) }
	return slices.ContainsFunc(f.Written.Variants(), func(name string) bool {
		changes, _ := f.Written.Variant(name) // Check reports its mistakes
		return slices.ContainsFunc(f.Written.pathsChangedBy(changes...), isCount)
	})
}
