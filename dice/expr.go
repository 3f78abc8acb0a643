// Package dice reads dice notation, rolls it, and computes its exact distribution.
//
// The notation is NdS, whole numbers, +, -, * and brackets. The letters d, D, w
// and W all mean a die, a die with no size is a d6, and d% and d00 are d100.
// The suffixes kh, kl, dh and dl keep or drop the highest or lowest dice, as in 4d6kh3.
package dice

import (
	"slices"
	"sync"
)

// Limits on one expression.
const (
	MaxDice  = 1000  // dice in all
	MaxSides = 10000 // sides of one die
)

// An Expr is a parsed dice expression. It is immutable, cheap to copy and safe
// for concurrent use. The zero Expr is the number 0.
type Expr struct{ p *parsed }

type parsed struct {
	text         string
	root         *node
	pools        []*pool
	flat         int
	additive     bool // the value is flat plus the sum of every die
	distribution func() (*Distribution, error)
}

// A pool is count dice, of which the keep highest or lowest are added up.
type pool struct {
	count, sides, keep int
	lowest             bool
}

// A node is an operator over two nodes, a pool, or a number.
type node struct {
	op          byte // '+', '-', '*', or 0 for a leaf
	left, right *node
	pool        *pool
	min, max    int
}

// A Source supplies the faces of dice.
type Source interface {
	// Die returns a face from 1 to sides.
	Die(sides int) int
}

var zero = newParsed("0", &node{}, nil)

func newParsed(text string, root *node, pools []*pool) *parsed {
	return &parsed{
		text: text, root: root, pools: pools,
		flat:         root.eval(func(*pool) int { return 0 }),
		additive:     root.additive(),
		distribution: sync.OnceValues(func() (*Distribution, error) { return distribute(text, root) }),
	}
}

func (e Expr) parsed() *parsed {
	if e.p == nil {
		return zero
	}
	return e.p
}

// String returns the expression in plain notation: "1W + 4" gives "1d6+4".
func (e Expr) String() string { return e.parsed().text }

// IsZero reports whether e is the zero Expr, as opposed to a parsed one.
func (e Expr) IsZero() bool { return e.p == nil }

// Min returns the lowest possible value.
func (e Expr) Min() int { return e.parsed().root.min }

// Max returns the highest possible value.
func (e Expr) Max() int { return e.parsed().root.max }

// Flat returns the value that is left without the dice: 4 for 1d6+4.
func (e Expr) Flat() int { return e.parsed().flat }

// Roll asks src for each die, from left to right, and returns the value.
func (e Expr) Roll(src Source) int {
	p := e.parsed()
	if !p.additive {
		return p.root.eval(func(pl *pool) int { return pl.roll(src) })
	}
	total := p.flat
	for _, pl := range p.pools {
		for range pl.count {
			total += src.Die(pl.sides)
		}
	}
	return total
}

// FromTotal returns the value when the dice alone came to total, and whether they can.
func (e Expr) FromTotal(total int) (value int, possible bool) {
	p := e.parsed()
	if len(p.pools) == 1 {
		pl := p.pools[0]
		return p.root.eval(func(*pool) int { return total }), total >= pl.keep && total <= pl.keep*pl.sides
	}
	value = total + p.flat
	if d, err := e.Distribution(); err == nil {
		return value, d.Chance(value).Sign() > 0
	}
	return value, value >= e.Min() && value <= e.Max()
}

// MarshalText implements [encoding.TextMarshaler].
func (e Expr) MarshalText() ([]byte, error) { return []byte(e.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (e *Expr) UnmarshalText(text []byte) (err error) {
	*e, err = Parse(string(text))
	return err
}

func (p *pool) roll(src Source) int {
	faces := make([]int, p.count)
	for i := range faces {
		faces[i] = src.Die(p.sides)
	}
	slices.Sort(faces)
	if !p.lowest {
		slices.Reverse(faces)
	}
	total := 0
	for _, face := range faces[:p.keep] {
		total += face
	}
	return total
}

func (n *node) eval(value func(*pool) int) int {
	switch {
	case n.op != 0:
		left := n.left.eval(value)
		return apply(n.op, left, n.right.eval(value))
	case n.pool != nil:
		return value(n.pool)
	}
	return n.min
}

func (n *node) additive() bool {
	switch {
	case n.op == '+':
		return n.left.additive() && n.right.additive()
	case n.op == '-':
		return n.left.additive() && n.right.op == 0 && n.right.pool == nil
	case n.pool != nil:
		return n.pool.keep == n.pool.count
	}
	return n.op == 0
}

func apply(op byte, a, b int) int {
	switch op {
	case '+':
		return a + b
	case '-':
		return a - b
	}
	return a * b
}
