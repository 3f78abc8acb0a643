package expr_test

import (
	"testing"

	"example.com/riposte/internal/trait/expr"
)

// bounded knows that x is from 1 to top, and flag 0 or 1.
func bounded(name string) (expr.Value[world], error) {
	v, _ := scope("x")
	switch name {
	case "x":
		v.Bounds = &expr.Bounds{Least: 1, Most: expr.MaxValue, Cap: "top"}
	case "flag":
		v.Bounds = &expr.Bounds{Most: 1}
	case "size":
		return scope(name)
	}
	return v, nil
}

func TestT9_WhatCanNeverHold(t *testing.T) {
	const byBounds, byItself, canHold = "as x is from 1 to top", "whatever the figures are", ""
	for text, want := range map[string]string{
		"x < 0": byBounds, "x <= 0": byBounds, "0 == x": byBounds, "not x": byBounds, "x + 2 < 3": byBounds,
		"x > top": byBounds, "top < x": byBounds, "y > 3 and x < 1": byBounds, "x < 1 or x > top": byBounds,
		"flag > 1": "as flag is from 0 to 1",
		"1 > 2":    byItself, "y != y": byItself, "y < 5 and y > 10": byItself, "y == 2 and top and 3 <= y": byItself,
		"x <= 1": canHold, "x >= top": canHold, "x > 5000": canHold, "x - y < 0": canHold, "x < 1 or y": canHold,
		"y <= 5 and y >= 5": canHold, "not (y < 5 and y > 10)": canHold, "(y < 5 or flag) and y > 10": canHold,
		"-x < 0": canHold, "x * -1 < 0": canHold, "size == 'large' and size != 'small'": canHold, "not flag": canHold,
	} {
		n, err := expr.Parse(text)
		if err != nil {
			t.Fatal(err)
		}
		if why, never := expr.NeverHolds(n, expr.Scope[world]{Name: bounded}); why != want || never != (want != canHold) {
			t.Errorf("%s: %q, %v; want %q", text, why, never, want)
		}
	}
}
