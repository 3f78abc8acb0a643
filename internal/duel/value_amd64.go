//go:build !purego

package duel

import "golang.org/x/sys/cpu"

// lookUp and run are the solver's hottest loops. Where the processor has AVX, a value is one register.

func lookUp(lookups []lookup, outcomes []outcome, life [2]int, targets []int32,
	table, values []value, advantages []float64) {
	if cpu.X86.HasAVX {
		lookUpAVX(lookups, outcomes, life[0], life[1], targets, table, values, advantages)
	} else {
		lookUpInGo(lookups, outcomes, life, targets, table, values, advantages)
	}
}

// lookUpFours is lookUp for lookups that come in fours with one distribution and one maxLife.
func lookUpFours(lookups []lookup, outcomes []outcome, life [2]int, targets []int32,
	table, values []value, advantages []float64) {
	if cpu.X86.HasAVX {
		lookUpFoursAVX(lookups, outcomes, life[0], life[1], targets, table, values, advantages)
	} else {
		lookUpInGo(lookups, outcomes, life, targets, table, values, advantages)
	}
}

func run(sums []sum, terms []term, values []value, advantages []float64) {
	if cpu.X86.HasAVX {
		runAVX(sums, terms, values, advantages)
	} else {
		runInGo(sums, terms, values, advantages)
	}
}

//go:noescape
func lookUpAVX(lookups []lookup, outcomes []outcome, life0, life1 int, targets []int32,
	table, values []value, advantages []float64)

//go:noescape
func lookUpFoursAVX(lookups []lookup, outcomes []outcome, life0, life1 int, targets []int32,
	table, values []value, advantages []float64)

//go:noescape
func runAVX(sums []sum, terms []term, values []value, advantages []float64)
