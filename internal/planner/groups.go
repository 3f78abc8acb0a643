package planner

import (
	"fmt"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
)

func everybody(e *arena.Encounter) []int { return everyIndex(len(e.Profiles)) }

func everyIndex(n int) []int {
	all := make([]int, n)
	for i := range all {
		all[i] = i
	}
	return all
}

// grouped puts those together who are of one side, and whose names differ only in their number.
func grouped(e *arena.Encounter, fighters []int) [][]int {
	type kind struct {
		side int
		name string
	}
	return partition(fighters, func(who int) kind { return kind{e.SideOf[who], combat.Stem(e.Profiles[who].Name)} })
}

// groupedByArms also parts those of one name who do not have the same means to fight with, and so cannot share orders.
func groupedByArms(f *arena.Fight, fighters []int) (groups [][]int) {
	means := func(who int) string {
		status := &f.Fighters[who].Status
		var names []string
		for _, a := range f.Actions(status) {
			names = append(names, a.Name)
		}
		for kind := combat.FirstTrait; kind < f.Kinds(status); kind++ {
			names = append(names, f.Decision(status, kind).Name)
		}
		return fmt.Sprint(f.Reach(who, 1).Missile, names)
	}
	for _, group := range grouped(f.Encounter, fighters) {
		groups = append(groups, partition(group, means)...)
	}
	return groups
}

// partition puts the items with the same key together, in the order in which the keys first come.
func partition[T any, K comparable](items []T, keyOf func(T) K) (parts [][]T) {
	index := map[K]int{}
	for _, item := range items {
		key := keyOf(item)
		if _, known := index[key]; !known {
			index[key] = len(parts)
			parts = append(parts, nil)
		}
		parts[index[key]] = append(parts[index[key]], item)
	}
	return parts
}
