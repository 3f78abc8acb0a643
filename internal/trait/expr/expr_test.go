package expr_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"example.com/riposte/dice"
	"example.com/riposte/internal/trait/expr"
)

// A world holds one number, which expressions read as x, or through questions as die.
type world struct{ x int }

func scope(name string) (expr.Value[world], error) {
	x := expr.Value[world]{Number: func(w *world) int { return w.x }}
	switch name {
	case "x":
		return x, nil
	case "die":
		x.AtMost = func(w *world, limit int) bool { return w.x <= limit }
		return x, nil
	case "step":
		return expr.ConstantNumber[world](2), nil
	case "size":
		return expr.Value[world]{Kind: expr.Word, Word: func(*world) string { return "large" }}, nil
	case "tags":
		return expr.ConstantWords[world](expr.List, "cold iron", "magic"), nil
	case "metals":
		return expr.ConstantWords[world](expr.List, "silver", "Cold-Iron"), nil
	}
	return x, fmt.Errorf("there is no name %q", name)
}

func highest(_ *world, _ *expr.Node, e dice.Expr) int { return e.Max() }

func compile(text string) (expr.Value[world], error) {
	n, err := expr.Parse(text)
	if err != nil {
		return expr.Value[world]{}, err
	}
	return expr.Compile(n, expr.Scope[world]{Name: scope, Roll: highest})
}

var values = map[string]int{ // where x is 7
	"1 + 2 * 3": 7, "(1 + 2) * 3": 9, "9 - 3 - 2": 4, "2 * -3": -6, "- -x": 7, "+2": 2,
	"-3 / 2": -2, "3 / -2": -2, "-(3 / 2)": -1, "x / step": 3, "x * 3 / (step + 2)": 5,
	"x < 7": 0, "x <= 7": 1, "x > 6": 1, "x >= 8": 0, "x == 7": 1, "x != 7": 0, "6 < die": 1, "die == 3 + 4": 1,
	"not x == 1": 1, "not x and 0": 0, "1 or 1 and 0": 1, "x and 5": 1, "true + TRUE + false": 2,
	"min(x, 3)": 3, "max(x, 3)": 7, "if(x > 9, 1, if(x, 2, 3))": 2,
	`size == "Large"`: 1, "size != 'small'": 1, "tags has 'cold_iron'": 1, "tags has metals": 1, "not tags has 'good'": 1,
	"x × 2 − 1 ≥ 13": 1, "x * 1000000": 1_000_000, "x * -1000000 - 1": -1_000_000,
	"1d6 + x - 1": 12, "2 * 1d6": 12, "x - 1d6": 1, "dice(x / 2, 4)": 12, "dice(-x, 6) + dice(2, 0)": 0, "max(1d4, 3)": 4,
	"dice(x * 1000, 2)": 2000, "dice(1d2, 1d4)": 8, "if(1d20 >= die, 2d6, 0)": 12, "die - die <= 0": 1,
}

func TestT3_Operators(t *testing.T) {
	for text, want := range values {
		amount, err := compile(text)
		if err != nil {
			t.Errorf("%s: %v", text, err)
		} else if got := amount.Number(&world{7}); got != want {
			t.Errorf("%s is %d, want %d", text, got, want)
		}
	}
}

func TestT11_AComparisonRollsEachDieOnceFromLeftToRight(t *testing.T) {
	for _, operator := range []string{"<", "<=", ">", ">=", "==", "!="} {
		var rolled []int
		note := func(_ *world, _ *expr.Node, e dice.Expr) int {
			rolled = append(rolled, e.Max())
			return 3
		}
		n, _ := expr.Parse("1d6 " + operator + " 1d8")
		v, err := expr.Compile(n, expr.Scope[world]{Name: scope, Roll: note})
		if err != nil {
			t.Fatal(err)
		}
		v.Number(new(world))
		if !slices.Equal(rolled, []int{6, 8}) {
			t.Errorf("%s rolls dice of %v sides, want 6 and 8", operator, rolled)
		}
	}
}

var mistakes = map[string]string{ // ^ stands before the mistake
	"^": "ends too soon", "1 +^": "ends too soon", "^(1": "not closed", "1^)": "closes none", "x ^x": "operator is missing",
	"x ^= 1": "write ==", "x ^&& 1": "write and", "1 < x ^< 9": "do not chain", "^1.5": "no whole number",
	"^'a": "quote is not closed", "^mni(1, 2)": `"min"`, "^if(1, 2)": "takes 3", "1 + ^y": "no name",
	"1 ^/ x": "divisor", "1 ^/ (step - 2)": "divides by 0", "^1000001": "limit", "1000000 ^+ 1": "limit",
	"x ^/ 1d6": "divisor", "^dice(2)": "takes 2", "^1d0": "not dice",
	"dice(^1001, 6)": "1000 dice", "dice(x, ^10001)": "10000 sides",
	"^size + 1": "only compared", "size ^== 1": "two numbers, or two words", "tags ^== 'a'": "has", "x ^has 'a'": "asks a list",
}

func TestT3_AMistakeHasItsPlace(t *testing.T) {
	for marked, want := range mistakes {
		_, err := compile(strings.Replace(marked, "^", "", 1))
		mistake, isPlaced := errors.AsType[*expr.Error](err)
		if !isPlaced || mistake.Offset != strings.Index(marked, "^") || !strings.Contains(mistake.Error(), want) {
			t.Errorf("%s: got %#v, want %s", marked, err, want)
		}
	}
}

func FuzzExpression(f *testing.F) {
	for text := range values {
		f.Add(text, 7)
	}
	for marked := range mistakes {
		f.Add(strings.Replace(marked, "^", "", 1), -1)
	}
	f.Add(strings.Repeat("(", 249)+"1"+strings.Repeat(")", 249), 0)
	f.Fuzz(func(t *testing.T, text string, x int) {
		amount, err := compile(text)
		if err != nil {
			mistake, isPlaced := errors.AsType[*expr.Error](err)
			if !isPlaced || mistake.Offset < 0 || mistake.Offset > utf8.RuneCountInString(text) {
				t.Fatalf("%q: the error %#v has no place in it", text, err)
			}
			return
		}
		w := &world{expr.Limit(x)}
		got := amount.Number(w)
		if got != expr.Limit(got) {
			t.Errorf("%q is %d, past the limit", text, got)
		}
		// Asking questions of a number gives what reading it does.
		plain, err := compile(strings.ReplaceAll(text, "die", "x"))
		if err == nil && !strings.ContainsAny(text, `'"‘’‚“”„«»`) && plain.Number(w) != got {
			t.Errorf("%q is %d, and %d with x for die", text, got, plain.Number(w))
		}
	})
}
