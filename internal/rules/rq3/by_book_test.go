package rq3_test

import (
	"testing"

	"example.com/riposte/internal/analysis"
	"example.com/riposte/internal/rules/rulestest"
	"example.com/riposte/report"
)

func TestR20_ByTheBook(t *testing.T) {
	parried := func(sets ...string) report.Number {
		odds, err := analysis.Odds(t.Context(), match(t, sets...).Checked(), analysis.OddsOptions{})
		if err != nil {
			t.Fatal(err)
		}
		return odds.Defenses[0].Damage.Mean
	}
	const book = "options.book=true"
	const spelledOut = "options={parry_ap_always: true, wear: single, counter_hits: weapon, " +
		"matrix: {success: {special: special, critical: critical}, special: {special: special, critical: critical}}}"
	rulestest.Equal(t, "by the book", parried(book), parried(spelledOut))
	for _, own := range []string{"options.parry_ap_always=false", "options.matrix.success.critical=canceled"} {
		rulestest.Equal(t, own, parried(book, own), parried(spelledOut, own))
		rulestest.Equal(t, own+" changes nothing", parried(book, own) == parried(book), false)
	}
}
