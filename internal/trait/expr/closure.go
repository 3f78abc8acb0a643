package expr

import "slices"

// derive returns a number that is worked out from others. If they are all constant, it is worked out now.
func derive[F any](number func(*F) int, from ...Value[F]) Value[F] {
	v, constant := Value[F]{Number: number}, true
	for _, operand := range from {
		v.Reads |= operand.AllReads()
		constant = constant && operand.constant
	}
	if constant {
		return ConstantNumber[F](number(nil))
	}
	return v
}

func prefixed[F any](operator string, operand Value[F]) Value[F] {
	a := operand.Number
	switch operator {
	case "-":
		return derive(func(f *F) int { return -a(f) }, operand)
	case "not":
		return derive(func(f *F) int { return Truth(a(f) == 0) }, operand)
	}
	return operand
}

func either[F any](test, then, otherwise Value[F]) Value[F] {
	holds, a, b := test.Number, then.Number, otherwise.Number
	return derive(func(f *F) int {
		if holds(f) != 0 {
			return a(f)
		}
		return b(f)
	}, test, then, otherwise)
}

// arithmetic works out each operand at most once, the left one first, as either may roll dice (T11).
func arithmetic[F any](operator string, left, right Value[F]) Value[F] {
	a, b := left.Number, right.Number
	var number func(*F) int
	switch operator {
	case "+":
		number = func(f *F) int { return Limit(a(f) + b(f)) }
	case "-":
		number = func(f *F) int { return Limit(a(f) - b(f)) }
	case "*":
		number = func(f *F) int { return Limit(a(f) * b(f)) }
	case "/":
		number = func(f *F) int { return floorDivide(a(f), b(f)) }
	case "min":
		number = func(f *F) int { return min(a(f), b(f)) }
	case "max":
		number = func(f *F) int { return max(a(f), b(f)) }
	case "<":
		number = func(f *F) int { return Truth(a(f) < b(f)) }
	case "<=":
		number = func(f *F) int { return Truth(a(f) <= b(f)) }
	case ">":
		number = func(f *F) int { return Truth(a(f) > b(f)) }
	case ">=":
		number = func(f *F) int { return Truth(a(f) >= b(f)) }
	case "==":
		number = func(f *F) int { return Truth(a(f) == b(f)) }
	case "!=":
		number = func(f *F) int { return Truth(a(f) != b(f)) }
	case "and":
		number = func(f *F) int { return Truth(a(f) != 0 && b(f) != 0) }
	case "or":
		number = func(f *F) int { return Truth(a(f) != 0 || b(f) != 0) }
	}
	return derive(number, left, right)
}

func floorDivide(a, b int) int {
	quotient := a / b
	if a%b != 0 && (a < 0) != (b < 0) {
		quotient--
	}
	return quotient
}

// mirrored gives the operator that says the same with the operands swapped.
var mirrored = map[string]string{"<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "==", "!=": "!="}

// comparison asks the coarsest question that its operands allow.
func comparison[F any](operator string, left, right Value[F]) Value[F] {
	switch {
	case left.AtMost != nil:
		return coarseComparison(operator, left, right)
	case right.AtMost != nil:
		return coarseComparison(mirrored[operator], right, left)
	}
	return arithmetic(operator, left, right)
}

// coarseComparison compares a number that has an AtMost with another, and does not ask what the first is.
func coarseComparison[F any](operator string, left, right Value[F]) Value[F] {
	atMost, b := left.AtMost, right.Number
	var number func(*F) int
	switch operator {
	case "<":
		number = func(f *F) int { return Truth(atMost(f, b(f)-1)) }
	case "<=":
		number = func(f *F) int { return Truth(atMost(f, b(f))) }
	case ">":
		number = func(f *F) int { return Truth(!atMost(f, b(f))) }
	case ">=":
		number = func(f *F) int { return Truth(!atMost(f, b(f)-1)) }
	default:
		wantsEqual := operator == "=="
		number = func(f *F) int {
			limit := b(f)
			isEqual := atMost(f, limit) && !atMost(f, limit-1)
			return Truth(isEqual == wantsEqual)
		}
	}
	left.Exactly = 0
	return derive(number, left, right)
}

func wordMatch[F any](operator string, left, right Value[F]) Value[F] {
	a, b, list, wanted := left.Word, right.Word, left.List, right.List
	var number func(*F) int
	switch {
	case operator == "==":
		number = func(f *F) int { return Truth(a(f) == b(f)) }
	case operator == "!=":
		number = func(f *F) int { return Truth(a(f) != b(f)) }
	case right.Kind == Word:
		number = func(f *F) int { return Truth(slices.Contains(list(f), b(f))) }
	default:
		number = func(f *F) int { return Truth(shareAWord(list(f), wanted(f))) }
	}
	return derive(number, left, right)
}

func shareAWord(a, b []string) bool {
	return slices.ContainsFunc(a, func(word string) bool { return slices.Contains(b, word) })
}
