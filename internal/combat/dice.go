package combat

import (
	"math/bits"
	"math/rand/v2"
	"sync"

	"example.com/riposte/dice"
)

// An Oracle answers questions about dice without rolling them.
// The solvers supply one that gives every answer in turn.
type Oracle interface {
	// Chance answers a question that is true in yes of all equally likely cases.
	Chance(yes, all int) bool
	// Pick returns one of n equally likely cases, from 0.
	Pick(n int) int
	// Total returns the sum of some handfuls.
	Total(hands Hands) int
}

// Dice answers a rule's questions: from an Oracle if there is one, else from
// the Table if there is one, else from the generator. Log, if set, records it all; a Table needs one.
type Dice struct {
	Generator
	Oracle Oracle
	Table  *TableDice
	Log    *Log

	// Tape, if not nil, gets what each roll comes to that no Oracle answers.
	// Script holds such results, which stand in place of the Oracle's next rolls. So an attack can be played again.
	Tape   *[]int
	Script []int
	// Spy is told of each face at which the Oracle is asked to cut the range of a watched die.
	// It gets the die's index: were it given the die, all dice would be allocated on the heap.
	Spy     func(watched, face int)
	Watched []*Die

	Borrowed map[string]string // see [System.Borrowed]
}

// A Generator is a seeded source of dice.
type Generator struct {
	rand.PCG
	Watcher *[]Rolled // if not nil, each die is added to it
}

// Rolled is a die that has fallen.
type Rolled struct{ Sides, Face int }

// Start seeds the generator for one trial. Each trial has a stream of its own.
func (g *Generator) Start(seed uint64, trial int) {
	g.Seed(scramble(seed), scramble(scramble(seed)+uint64(trial)))
}

// scramble is the SplitMix64 finalizer: neighboring numbers get unrelated ones.
func scramble(z uint64) uint64 {
	z += 0x9e3779b97f4a7c15
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Die implements [dice.Source]. Its bias is below sides / 2⁶⁴.
func (g *Generator) Die(sides int) int {
	face := FaceOf(g.Uint64(), sides)
	if g.Watcher != nil {
		*g.Watcher = append(*g.Watcher, Rolled{sides, face})
	}
	return face
}

// FaceOf returns the face of a die that a random number stands for.
func FaceOf(random uint64, sides int) int {
	face, _ := bits.Mul64(random, uint64(sides))
	return int(face) + 1
}

// A Die has been rolled, but under an Oracle its face is only known to be in a
// range, which each question narrows. Asking little keeps the exact odds quick.
type Die struct{ lo, hi int }

// Roll rolls one die.
func (d *Dice) Roll(rule, what string, sides int) Die {
	var face int
	switch {
	case d.Oracle != nil && len(d.Script) == 0:
		return Die{1, sides}
	case d.Oracle != nil:
		face = d.replay()
	case d.Log == nil:
		face = d.record(d.Die(sides))
	default:
		face = d.record(d.rollAndLog(rule, what, sides))
	}
	return Die{face, face}
}

func (d *Dice) record(result int) int {
	if d.Tape != nil {
		*d.Tape = append(*d.Tape, result)
	}
	return result
}

func (d *Dice) replay() (result int) {
	result, d.Script = d.Script[0], d.Script[1:]
	return result
}

// Range returns the lowest and the highest face that the die may show.
func (die *Die) Range() (lo, hi int) { return die.lo, die.hi }

// AtMost reports whether the die shows n or less.
func (d *Dice) AtMost(die *Die, n int) bool {
	if die.lo == die.hi {
		return die.lo <= n
	}
	return d.narrow(die, n)
}

// AtLeast reports whether the die shows n or more.
func (d *Dice) AtLeast(die *Die, n int) bool {
	if die.lo == die.hi {
		return die.lo >= n
	}
	return !d.narrow(die, n-1)
}

func (d *Dice) narrow(die *Die, n int) bool {
	switch {
	case die.hi <= n:
		return true
	case die.lo > n:
		return false
	}
	d.tellSpy(die, n)
	if d.Oracle.Chance(n-die.lo+1, die.hi-die.lo+1) {
		die.hi = n
		return true
	}
	die.lo = n + 1
	return false
}

func (d *Dice) tellSpy(die *Die, face int) {
	for i, watched := range d.Watched {
		if die == watched {
			d.Spy(i, face)
		}
	}
}

// Face returns what the die shows. It is the finest question, so ask it only if need be.
func (d *Dice) Face(die *Die) int {
	if die.lo != die.hi {
		for face := die.lo; d.Watched != nil && face < die.hi; face++ {
			d.tellSpy(die, face)
		}
		die.lo += d.Oracle.Pick(die.hi - die.lo + 1)
		die.hi = die.lo
	}
	return die.lo
}

// Lot draws one of n things, from 0, for what is no die on the table.
func (d *Dice) Lot(n int) int {
	if d.Oracle != nil {
		return d.Oracle.Pick(n)
	}
	return d.Die(n) - 1
}

// A Handful is a dice expression, rolled some number of times.
type Handful struct {
	Dice  dice.Expr
	Times int
}

// Hands are the handfuls of one question.
type Hands [2]Handful

// Throw rolls an expression so many times and returns the total.
func (d *Dice) Throw(rule, what string, e dice.Expr, times int) int {
	switch {
	case d.Oracle != nil && len(d.Script) == 0:
		return d.Oracle.Total(Hands{{e, times}})
	case d.Oracle != nil:
		return d.replay()
	}
	total := 0
	for range times {
		if d.Log == nil {
			total += e.Roll(&d.Generator)
		} else {
			total += d.throwAndLog(rule, what, e)
		}
	}
	return d.record(total)
}

// ThrowBoth is two throws of which only the sum matters, so that it is one question.
func (d *Dice) ThrowBoth(rule, what string, first Handful, whatElse string, second Handful) int {
	if d.Oracle != nil && len(d.Script) == 0 {
		return d.Oracle.Total(Hands{first, second})
	}
	total := d.Throw(rule, what, first.Dice, first.Times)
	return total + d.Throw(rule, whatElse, second.Dice, second.Times)
}

// Outrolls reports whether one d20, with a lead, beats another. The faces are 0 under an Oracle, which is asked once.
func (d *Dice) Outrolls(rule string, what [2]string, lead int) (wins bool, faces [2]int) {
	const sides = 20
	if d.Oracle == nil || len(d.Script) > 0 {
		faces = [2]int{d.Roll(rule, what[0], sides).lo, d.Roll(rule, what[1], sides).lo}
		return faces[0]+lead > faces[1], faces
	}
	ways := 0
	for face := 1; face <= sides; face++ {
		ways += min(max(face+lead-1, 0), sides)
	}
	return ways == sides*sides || ways > 0 && d.Oracle.Chance(ways, sides*sides), faces
}

// A Test is three dice that are judged together.
type Test struct {
	sides  int
	passes func(faces [3]int) bool
	ways   func() int
}

// NewTest returns the test that passes judges.
func NewTest(sides int, passes func(faces [3]int) bool) *Test {
	return &Test{sides, passes, sync.OnceValue(func() (ways int) {
		for i := range sides * sides * sides {
			if passes([3]int{1 + i%sides, 1 + i/sides%sides, 1 + i/sides/sides}) {
				ways++
			}
		}
		return ways
	})}
}

// Passes rolls a test.
func (d *Dice) Passes(rule, what string, t *Test) bool {
	if d.Oracle != nil && len(d.Script) == 0 {
		return d.Oracle.Chance(t.ways(), t.sides*t.sides*t.sides)
	}
	var faces [3]int
	for i := range faces {
		faces[i] = d.Roll(rule, what, t.sides).lo
	}
	return t.passes(faces)
}
