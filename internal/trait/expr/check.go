package expr

import "example.com/riposte/internal/spelling"

// Compile checks an expression that must give a number. Its error is an [*Error].
func Compile[F any](n *Node, scope Scope[F]) (Value[F], error) { return scope.number(n) }

func (s Scope[F]) number(n *Node) (Value[F], error) {
	v, err := s.value(n)
	switch {
	case err != nil || v.Kind == Number || v.Number != nil:
		return v, err
	case v.Kind == List:
		return v, errorAt(n.offset, "%s is a list, where a number is needed; ask it for a word, as in %[1]s has 'word'",
			n.text)
	}
	return v, errorAt(n.offset, "%.40q is a word, where a number is needed; words are only compared, with == or !=",
		n.text)
}

func (s Scope[F]) value(n *Node) (Value[F], error) {
	switch {
	case n.form == numberForm:
		return ConstantNumber[F](n.number), nil
	case n.form == diceForm:
		return s.roll(n, ConstantDice[F](n.dice))
	case n.form == wordForm:
		return ConstantWords[F](Word, n.text), nil
	case n.form == nameForm:
		return s.name(n)
	case n.text == "==" || n.text == "!=" || n.text == "has":
		return s.match(n)
	}
	return s.calculate(n)
}

func (s Scope[F]) name(n *Node) (Value[F], error) {
	v, err := s.Name(n.text)
	switch {
	case err != nil:
		return v, errorAt(n.offset, "%v", err)
	case v.Kind == Dice:
		return s.roll(n, v)
	}
	return v, nil
}

// calculate checks an operator or a function that takes only numbers.
func (s Scope[F]) calculate(n *Node) (Value[F], error) {
	operands := make([]Value[F], len(n.operands))
	for i, operand := range n.operands {
		v, err := s.number(operand)
		if err != nil {
			return v, err
		}
		operands[i] = v
	}
	switch {
	case len(operands) == 1:
		return prefixed(n.text, operands[0]), nil
	case n.text == "dice":
		return s.rollDice(n, operands[0], operands[1])
	case len(operands) == 3:
		return either(operands[0], operands[1], operands[2]), nil
	case isOrdering(n.text):
		return comparison(n.text, operands[0], operands[1]), nil
	case n.text == "-":
		return s.difference(n, operands[0], operands[1]), overflow(n, operands[0], operands[1])
	case n.text == "/":
		divisor, constant := operands[1].Constant()
		if !constant {
			return operands[1], errorAt(n.offset,
				"a divisor can only be made of numbers and parameters; multiply the other side instead")
		}
		if divisor == 0 {
			return operands[1], errorAt(n.offset, "this divides by 0; use another divisor")
		}
	}
	return arithmetic(n.text, operands[0], operands[1]), overflow(n, operands[0], operands[1])
}

// difference subtracts. The scope may be able to compare the result without asking what either number is.
func (s Scope[F]) difference(n *Node, left, right Value[F]) Value[F] {
	v, a, b := arithmetic("-", left, right), n.operands[0], n.operands[1]
	if s.Difference == nil || a.form != nameForm || b.form != nameForm || left.AtMost == nil || right.AtMost == nil {
		return v
	}
	if v.AtMost = s.Difference(a.text, b.text); v.AtMost != nil {
		v.Reads, v.Exactly = left.Reads|right.Reads, left.Exactly|right.Exactly
	}
	return v
}

// overflow refuses constants whose sum or product is past the limit. Any other value is held at it (T10).
func overflow[F any](n *Node, left, right Value[F]) error {
	a, isFixed := left.Constant()
	b, isFixedToo := right.Constant()
	if !isFixed || !isFixedToo {
		return nil
	}
	if result := map[string]int{"+": a + b, "-": a - b, "*": a * b}[n.text]; result != Limit(result) {
		return errorAt(n.offset, "this gives %d, past the limit of %d either way; use smaller numbers",
			result, MaxValue)
	}
	return nil
}

// match checks ==, != and has, which take words too.
func (s Scope[F]) match(n *Node) (Value[F], error) {
	left, err := s.value(n.operands[0])
	if err != nil {
		return left, err
	}
	right, err := s.value(n.operands[1])
	if err != nil {
		return right, err
	}
	if left.Kind == Number && right.Kind == Number && n.text != "has" {
		return comparison(n.text, left, right), nil
	}
	if err := mayMatch(n, left, right); err != nil {
		return left, err
	}
	right, err = respell(n.operands[1], right, left)
	if err != nil {
		return right, err
	}
	left, err = respell(n.operands[0], left, right)
	if err != nil {
		return left, err
	}
	return wordMatch(n.text, left, right), nil
}

func mayMatch[F any](n *Node, left, right Value[F]) error {
	if n.text == "has" {
		isList := left.Kind == List || left.Kind == Word && left.constant // a parameter may hold one word
		if !isList || right.Kind != Word && right.Kind != List {
			return errorAt(n.offset, "has asks a list for a word, not %v for %v; compare with ==",
				left.Kind, right.Kind)
		}
		return nil
	}
	switch {
	case left.Kind == List || right.Kind == List:
		return errorAt(n.offset, "a list cannot be compared with %s; ask it with has", n.text)
	case left.Kind != Word || right.Kind != Word:
		return errorAt(n.offset, "this compares %v with %v; compare two numbers, or two words", left.Kind, right.Kind)
	}
	return nil
}

// respell writes a constant's words as the value that it is compared with would.
func respell[F any](n *Node, v, other Value[F]) (Value[F], error) {
	if !v.constant || other.Spell == nil {
		return v, nil
	}
	words := make([]string, len(v.written))
	for i, word := range v.written {
		if spelling.Fold(word) == "" {
			continue // no word
		}
		plain, err := other.Spell(word)
		if err != nil {
			return v, errorAt(n.offset, "%v", err)
		}
		words[i] = plain
	}
	return ConstantWords[F](v.Kind, words...), nil
}
