// Package search answers the questions that vary a sheet. [Compare] evaluates every combination of some changes,
// [Best] finds the best few of very many, and [Balance] finds where a fight becomes too hard.
//
// Each way of varying the sheet is an axis, and each combination of their values is a point. Package analysis
// evaluates the sheet at a point. All points are played on the same seed, so that luck favors none of them.
package search

import "example.com/riposte/internal/fault"

// The options that messages name.
const (
	varyOption    fault.Option = "vary"
	againstOption fault.Option = "against"
	forOption     fault.Option = "for"
	budgetOption  fault.Option = "budget"
	winOption     fault.Option = "win"
	aimOption     fault.Option = "aim"
)
