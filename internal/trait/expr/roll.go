package expr

import (
	"fmt"
	"sync"

	"example.com/riposte/dice"
)

// This file has the dice of T11.

// ConstantDice returns dice that are always the same.
func ConstantDice[F any](e dice.Expr) Value[F] {
	return Value[F]{Kind: Dice, Dice: func(*F) dice.Expr { return e }}
}

// roll turns dice into the number that they come to, if the scope allows any.
func (s Scope[F]) roll(n *Node, v Value[F]) (Value[F], error) {
	if s.Roll == nil {
		return v, errorAt(n.offset, "dice cannot stand %s", s.NoDice)
	}
	return Value[F]{Reads: v.Reads | Rolls, Number: func(f *F) int { return Limit(s.Roll(f, n, v.Dice(f))) }}, nil
}

// The limits of dice(number, sides) are those of the notation.
const (
	maxDice  = 1000
	maxSides = 10_000
)

// rollDice is dice(number, sides). Constants past the limits are refused, and any other value is held at them.
func (s Scope[F]) rollDice(n *Node, number, sides Value[F]) (Value[F], error) {
	if count, fixed := number.Constant(); fixed && count > maxDice {
		return number, errorAt(n.operands[0].offset, "this is past the limit of %d dice; use fewer", maxDice)
	}
	if size, fixed := sides.Constant(); fixed && size > maxSides {
		return sides, errorAt(n.operands[1].offset, "this is past the limit of %d sides; use fewer", maxSides)
	}
	return s.roll(n, diceOf(number, sides))
}

// diceOf returns so many dice with so many sides. With none of either, they come to 0.
func diceOf[F any](number, sides Value[F]) Value[F] {
	a, b := number.Number, sides.Number
	return Value[F]{Kind: Dice, Reads: number.AllReads() | sides.AllReads(), Dice: func(f *F) dice.Expr {
		return plainDice(min(a(f), maxDice), min(b(f), maxSides))
	}}
}

// knownDice lets like dice be one value, by which the solvers remember their distribution.
var knownDice sync.Map

func plainDice(number, sides int) dice.Expr {
	if number <= 0 || sides <= 0 {
		return dice.Expr{}
	}
	key := int32(number*(maxSides+1) + sides)
	e, known := knownDice.Load(key)
	if !known {
		e, _ = knownDice.LoadOrStore(key, dice.MustParse(fmt.Sprintf("%dd%d", number, sides)))
	}
	return e.(dice.Expr)
}
