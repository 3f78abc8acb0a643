//go:build !amd64 || purego

package duel

func lookUp(lookups []lookup, outcomes []outcome, life [2]int, targets []int32,
	table, values []value, advantages []float64) {
	lookUpInGo(lookups, outcomes, life, targets, table, values, advantages)
}

func lookUpFours(lookups []lookup, outcomes []outcome, life [2]int, targets []int32,
	table, values []value, advantages []float64) {
	lookUpInGo(lookups, outcomes, life, targets, table, values, advantages)
}

func run(sums []sum, terms []term, values []value, advantages []float64) {
	runInGo(sums, terms, values, advantages)
}
