package expr

import (
	"example.com/riposte/dice"
	"example.com/riposte/internal/spelling"
)

// A Kind is the type of a value.
type Kind uint8

// The kinds of value.
const (
	Number Kind = iota
	Word
	List
	Dice
)

func (k Kind) String() string {
	return [...]string{"a number", "a word", "a list of words", "dice"}[k]
}

// Reads is a set of things that an expression depends on. Its [Scope] gives the lower bits their meaning.
type Reads uint32

// Rolls is among the reads of an expression that has dice.
const Rolls Reads = 1 << 31

// A Value is a checked expression, to be worked out in a frame of type F.
// Of Number, Word, List and Dice, it has the one that its Kind names.
// A word may have a Number too, for where it stands alone.
type Value[F any] struct {
	Kind   Kind
	Number func(*F) int
	Word   func(*F) string   // folded by [spelling.Fold]; "" is no word
	List   func(*F) []string // folded too
	Dice   func(*F) dice.Expr
	Reads  Reads
	Bounds *Bounds // of a name, if it has any

	// AtMost, if not nil, compares the number without asking what it is exactly.
	// A comparison that uses it does not read Exactly.
	AtMost  func(frame *F, limit int) bool
	Exactly Reads

	// Spell, if not nil, returns the plain spelling of a word that this value is compared with,
	// or an error if it can never be that word.
	Spell func(word string) (string, error)

	constant bool
	written  []string // the words of a constant, not folded
}

// A Scope is the place where an expression stands.
type Scope[F any] struct {
	// Name says what a name stands for, or why it cannot be used.
	Name func(name string) (Value[F], error)
	// Roll rolls the dice that stand at one place in the expression. It is nil where there can be none.
	Roll func(frame *F, at *Node, e dice.Expr) int
	// NoDice then says where that is, and what to do instead.
	NoDice string
	// Difference, if not nil, returns an AtMost for one name less another, or nil if it has none.
	Difference func(left, right string) func(frame *F, limit int) bool
}

// ConstantNumber returns a number that never changes.
func ConstantNumber[F any](n int) Value[F] {
	return Value[F]{Number: func(*F) int { return n }, constant: true}
}

// ConstantWords returns a word, or a list of words, that never changes.
func ConstantWords[F any](kind Kind, words ...string) Value[F] {
	folded := Fold(words)
	return Value[F]{
		Kind:     kind,
		Word:     func(*F) string { return folded[0] },
		List:     func(*F) []string { return folded },
		constant: true,
		written:  words,
	}
}

// Fold returns words in the form in which they are compared.
func Fold(words []string) []string {
	folded := make([]string, len(words))
	for i, word := range words {
		folded[i] = spelling.Fold(word)
	}
	return folded
}

// Constant returns the number, if it depends on nothing but numbers and parameters.
func (v Value[F]) Constant() (n int, ok bool) {
	if !v.constant || v.Kind != Number {
		return 0, false
	}
	return v.Number(nil), true
}

// AllReads returns what working out the value in full depends on.
func (v Value[F]) AllReads() Reads { return v.Reads | v.Exactly }

// Truth returns 1 for true and 0 for false.
func Truth(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// Limit keeps a number within the limits of T10.
func Limit(n int) int { return min(max(n, -MaxValue), MaxValue) }
