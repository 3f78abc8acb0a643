package expr

import (
	"slices"

	"example.com/riposte/dice"
)

// A Node is an expression as it was written, with no name looked up yet.
type Node struct {
	form     form
	offset   int
	text     string // the word, the name, the operator or the function
	number   int
	dice     dice.Expr
	operands []*Node
}

type form uint8

const (
	numberForm form = iota
	diceForm
	wordForm
	nameForm
	operatorForm // with one operand or two
	callForm
)

func (n *Node) hasNames() bool { return n.HasName(func(string) bool { return true }) }

// HasName reports whether the expression has a name that passes a test.
func (n *Node) HasName(test func(name string) bool) bool {
	return n.form == nameForm && test(n.text) || slices.ContainsFunc(n.operands, func(operand *Node) bool { return operand.HasName(test) })
}

// Denied returns the names that must be 0 for the expression to hold:
// those under a not, in a chain of ands.
func (n *Node) Denied() []string {
	switch {
	case n.form != operatorForm:
		return nil
	case n.text == "and":
		return append(n.operands[0].Denied(), n.operands[1].Denied()...)
	case n.text == "not" && n.operands[0].form == nameForm:
		return []string{n.operands[0].text}
	}
	return nil
}
