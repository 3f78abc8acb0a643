package sheet

import (
	"slices"
	"strconv"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
)

// This file spells out the fighters that a count stands for.

// count returns how many fighters an entry stands for. A bad count is 1, and Check reports it.
func (e entry) count() int {
	if e.Get("count") == nil {
		return 1
	}
	count, _ := spelling.Whole(e.Get("count").Text, 1, MaxFighters)
	return max(count, 1)
}

func numbered(name string, n int) string { return name + " " + strconv.Itoa(n) }

// members returns the numbered fighters that an entry with a count stands for, or nil.
func (e entry) members() []entry {
	if e.count() == 1 {
		return nil
	}
	like := e.Node.With("count", nil)
	if like.Get("side").IsEmpty() {
		like.Set("side", e.Get("name"))
	}
	members := make([]entry, e.count())
	for i := range members {
		name := tree.NewText(numbered(e.name(), i+1)).Placed(e.At)
		members[i] = entry{Node: like.With("name", name), group: e.name(), index: e.index}
	}
	return members
}

// withCountSplit returns the fighters, with any count split up that includes the one named.
func (s *Sheet) withCountSplit(name string) []entry {
	stem := combat.Stem(name)
	i := slices.IndexFunc(s.fighters, func(e entry) bool { return stem != name && e.name() == stem && e.count() > 1 })
	if i < 0 {
		return s.fighters
	}
	return slices.Concat(s.fighters[:i], s.fighters[i].members(), s.fighters[i+1:])
}
