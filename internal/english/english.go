// Package english puts answers into sentences: their summaries, and the notes on how far to trust them.
// It reads the results in package report, and decides nothing. Its words are the same for every front end,
// so they name no flag and no command.
package english

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/report"
)

// Reason returns the cause that a refusal gives, without its place and its fix.
func Reason(err error) string {
	message := err.Error()
	if r, ok := errors.AsType[*report.Refusal](err); ok {
		message = fault.Cause(r.Problems[0]).String()
	}
	cause, _, _ := strings.Cut(message, "; ")
	return cause
}

// SomeOf lists words, but only the first of many.
func SomeOf(words []string) string {
	const shown = 12
	if len(words) > shown {
		words = append(slices.Clone(words[:shown]), fmt.Sprintf("%d more", len(words)-shown))
	}
	return spelling.List(words, "and")
}

// Counted returns a number with its noun.
func Counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return spelling.Grouped(n) + " " + noun + "s"
}

// roughly writes a chance, as an estimate if it is one.
func roughly(method string, chance float64) string {
	return about(method == report.Simulated) + report.Percent(chance)
}

// about goes before a figure that is an estimate.
func about(isEstimate bool) string {
	if isEstimate {
		return "about "
	}
	return ""
}
