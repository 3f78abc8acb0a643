//go:build !purego

package duel

import "golang.org/x/sys/cpu"

// Where the processor has AVX, a value is one register.
func init() {
	if cpu.X86.HasAVX {
		lookUp, lookUpFours, run = lookUpAVX, lookUpFoursAVX, runAVX
	}
}

func lookUpAVX(lookups []lookup, outcomes []outcome, life [2]int, targets []int32,
	table, values []value, advantages []float64)

func lookUpFoursAVX(lookups []lookup, outcomes []outcome, life [2]int, targets []int32,
	table, values []value, advantages []float64)

func runAVX(sums []sum, terms []term, values []value, advantages []float64)
