package expr

import (
	"slices"
	"strconv"
	"strings"

	"example.com/riposte/dice"
	"example.com/riposte/internal/spelling"
)

// levels lists the operators from loose to tight (T3).
var levels = []struct {
	operators []string
	prefix    bool
}{
	{operators: []string{"or"}},
	{operators: []string{"and"}},
	{operators: []string{"not"}, prefix: true},
	{operators: []string{"<", "<=", ">", ">=", "==", "!=", "has"}},
	{operators: []string{"+", "-"}},
	{operators: []string{"*", "/"}},
	{operators: []string{"-", "+"}, prefix: true},
}

// arguments holds the functions, and how many arguments each takes.
var arguments = map[string]int{"min": 2, "max": 2, "if": 3, "dice": 2}

type parser struct{ tokens []token }

// Parse reads an expression. Its error is an [*Error].
func Parse(text string) (*Node, error) {
	tokens, err := lex(text)
	if err != nil {
		return nil, err
	}
	p := &parser{tokens}
	n, err := p.level(0)
	if err != nil {
		return nil, err
	}
	switch t := p.peek(); {
	case t.kind == endToken:
		return n, nil
	case p.sees(")"):
		return nil, errorAt(t.offset, "this bracket closes none; remove it")
	default:
		return nil, errorAt(t.offset, "an operator is missing before %q; a name has _ in place of a space", t.text)
	}
}

func (p *parser) peek() token { return p.tokens[0] }

func (p *parser) take() token {
	t := p.tokens[0]
	if t.kind != endToken {
		p.tokens = p.tokens[1:]
	}
	return t
}

func (p *parser) sees(symbols ...string) bool {
	return p.peek().kind == symbolToken && slices.Contains(symbols, p.peek().text)
}

func operation(operator token, operands ...*Node) *Node {
	return &Node{form: operatorForm, offset: operator.offset, text: operator.text, operands: operands}
}

// level reads what holds no operator that is looser than those of levels[i].
func (p *parser) level(i int) (*Node, error) {
	switch {
	case i == len(levels):
		return p.operand()
	case !levels[i].prefix:
		return p.chain(i)
	case !p.sees(levels[i].operators...):
		return p.level(i + 1)
	}
	operator := p.take()
	operand, err := p.level(i)
	return operation(operator, operand), err
}

// chain reads the operators of one level from left to right.
func (p *parser) chain(i int) (*Node, error) {
	left, err := p.level(i + 1)
	for last := ""; err == nil && p.sees(levels[i].operators...); {
		operator := p.take()
		if isOrdering(last) && isOrdering(operator.text) {
			return nil, errorAt(operator.offset, "comparisons do not chain; write a < b and b < c")
		}
		var right *Node
		right, err = p.level(i + 1)
		left, last = operation(operator, left, right), operator.text
	}
	return left, err
}

func isOrdering(operator string) bool { return strings.ContainsAny(operator, "<>") }

func (p *parser) operand() (*Node, error) {
	t := p.take()
	switch {
	case t.kind == numberToken:
		return number(t)
	case t.kind == diceToken:
		return roll(t)
	case t.kind == wordToken:
		return &Node{form: wordForm, offset: t.offset, text: t.text}, nil
	case t.kind == nameToken && p.sees("("):
		return p.call(t)
	case t.kind == nameToken:
		return name(t), nil
	case t.kind == endToken:
		return nil, errorAt(t.offset, "the expression ends too soon; add a number or a name")
	case t.text != "(":
		return nil, errorAt(t.offset, "a number or a name is missing before %q", t.text)
	}
	n, err := p.level(0)
	if err != nil {
		return nil, err
	}
	return n, p.close(t)
}

func (p *parser) close(open token) error {
	if !p.sees(")") {
		return errorAt(open.offset, "this bracket is not closed; add a )")
	}
	p.take()
	return nil
}

func number(t token) (*Node, error) {
	value, err := strconv.Atoi(t.text)
	if err != nil || value > MaxValue {
		return nil, errorAt(t.offset, "%.20s is past the limit of %d; use a smaller number", t.text, MaxValue)
	}
	return &Node{form: numberForm, offset: t.offset, number: value}, nil
}

func roll(t token) (*Node, error) {
	if !strings.ContainsAny(t.text, "dDwW") {
		return nil, errorAt(t.offset,
			"%.20q is no whole number; for a fraction, multiply and then divide, as in 3 * x / 2", t.text)
	}
	parsed, err := dice.Parse(t.text)
	if err != nil {
		return nil, errorAt(t.offset, "%.20q is not dice, such as 2d6: %v", t.text, err)
	}
	return &Node{form: diceForm, offset: t.offset, text: t.text, dice: parsed}, nil
}

func name(t token) *Node {
	switch strings.ToLower(t.text) {
	case "true":
		return &Node{form: numberForm, offset: t.offset, number: 1}
	case "false":
		return &Node{form: numberForm, offset: t.offset}
	}
	return &Node{form: nameForm, offset: t.offset, text: t.text}
}

func (p *parser) call(function token) (*Node, error) {
	n := &Node{form: callForm, offset: function.offset, text: strings.ToLower(function.text)}
	if arguments[n.text] == 0 {
		fix := spelling.Suggest(n.text, []string{"min", "max", "if", "dice"})
		return nil, errorAt(n.offset, "there is no function %.40q; %s", function.text, fix)
	}
	open := p.peek()
	for len(n.operands) == 0 || p.sees(",") {
		p.take()
		argument, err := p.level(0)
		if err != nil {
			return nil, err
		}
		n.operands = append(n.operands, argument)
	}
	if err := p.close(open); err != nil {
		return nil, err
	}
	if len(n.operands) != arguments[n.text] {
		return nil, errorAt(n.offset, "%s takes %d values, and has %d", n.text, arguments[n.text], len(n.operands))
	}
	return n, nil
}
