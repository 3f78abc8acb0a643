package expr

import (
	"fmt"
	"maps"
	"slices"

	"example.com/riposte/internal/spelling"
)

// Bounds are what is known of a name's number before any fight.
type Bounds struct {
	Least, Most int
	Cap         string // another name that it never exceeds, if any
}

// From returns the bounds of a number that has only a least value.
func From(least int) *Bounds { return &Bounds{Least: least, Most: MaxValue} }

func (b *Bounds) String() string {
	switch {
	case b.Cap != "":
		return fmt.Sprintf("from %d to %s", b.Least, b.Cap)
	case b.Most == MaxValue:
		return fmt.Sprintf("at least %d", b.Least)
	}
	return fmt.Sprintf("from %d to %d", b.Least, b.Most)
}

// NeverHolds reports whether a checked expression is surely always 0, and why.
// It reasons by ranges, so it misses some that never hold, but blames none that can.
func NeverHolds[F any](n *Node, scope Scope[F]) (why string, never bool) {
	r := intervalFinder[F]{scope: scope}
	if r.of(n, nil) == alwaysZero {
		return "whatever the figures are", true
	}
	r.bounded = true
	if r.of(n, nil) != alwaysZero {
		return "", false
	}
	return "as " + spelling.List(r.used, "and"), true
}

// An interval is the least and the most that a number can be.
type interval struct{ least, most int }

var (
	anything   = interval{-MaxValue, MaxValue}
	alwaysZero = interval{0, 0}
)

func (s interval) excludesZero() bool { return s.least > 0 || s.most < 0 }

func truthInterval(always, never bool) interval {
	return interval{Truth(always && !never), Truth(!never)}
}

// assumed holds the intervals that the parts of an "and" leave to names, which are folded.
type assumed map[string]interval

// An intervalFinder works out the interval of an expression.
type intervalFinder[F any] struct {
	scope   Scope[F]
	bounded bool     // it heeds the names' bounds
	used    []string // those, in words
}

func (r *intervalFinder[F]) of(n *Node, given assumed) interval {
	if n.form == nameForm {
		return r.ofName(n.text, given)
	}
	if !n.hasNames() {
		v, _ := r.scope.value(n) // a mistake is no constant
		if number, fixed := v.Constant(); fixed {
			return interval{number, number}
		}
		return anything
	}
	if n.text == "and" {
		return r.ofBoth(n, given)
	}
	a := r.of(n.operands[0], given)
	if n.text == "not" {
		return truthInterval(a == alwaysZero, a.excludesZero())
	}
	if len(n.operands) != 2 {
		return anything
	}
	b := r.of(n.operands[1], given)
	switch {
	case n.text == "or":
		return truthInterval(a.excludesZero() || b.excludesZero(), a == alwaysZero && b == alwaysZero)
	case n.text == "+":
		return interval{Limit(a.least + b.least), Limit(a.most + b.most)}
	case n.text == "-":
		return interval{Limit(a.least - b.most), Limit(a.most - b.least)}
	case mirrored[n.text] == "":
		return anything
	}
	gap := interval{a.least - b.most, a.most - b.least}
	if r.neverExceeds(n.operands[0], n.operands[1]) {
		gap.most = min(gap.most, 0)
	}
	if r.neverExceeds(n.operands[1], n.operands[0]) {
		gap.least = max(gap.least, 0)
	}
	return compared(n.text, gap)
}

// compared returns what a comparison gives, where gap is its left side less its right.
func compared(operator string, gap interval) interval {
	switch operator {
	case "<":
		return truthInterval(gap.most < 0, gap.least >= 0)
	case "<=":
		return truthInterval(gap.most <= 0, gap.least > 0)
	case ">":
		return truthInterval(gap.least > 0, gap.most <= 0)
	case ">=":
		return truthInterval(gap.least >= 0, gap.most < 0)
	case "==":
		return truthInterval(gap == alwaysZero, gap.excludesZero())
	}
	return truthInterval(gap.excludesZero(), gap == alwaysZero)
}

func (r *intervalFinder[F]) boundsOf(name string) *Bounds {
	v, _ := r.scope.Name(name) // a mistake has no bounds
	if !r.bounded || v.Bounds == nil {
		return nil
	}
	if words := fmt.Sprintf("%s is %v", name, v.Bounds); !slices.Contains(r.used, words) {
		r.used = append(r.used, words)
	}
	return v.Bounds
}

func (r *intervalFinder[F]) ofName(name string, given assumed) interval {
	if s, has := given[spelling.Fold(name)]; has {
		return s
	}
	if b := r.boundsOf(name); b != nil {
		return interval{b.Least, b.Most}
	}
	return anything
}

func (r *intervalFinder[F]) neverExceeds(a, b *Node) bool {
	if a.form != nameForm || b.form != nameForm {
		return false
	}
	bounds := r.boundsOf(a.text)
	return spelling.Same(a.text, b.text) || bounds != nil && spelling.Same(bounds.Cap, b.text)
}

// ofBoth works out the right side of an "and" on the assumption that the left holds.
func (r *intervalFinder[F]) ofBoth(n *Node, given assumed) interval {
	a, narrower := r.of(n.operands[0], given), assumed{}
	maps.Copy(narrower, given)
	r.assume(n.operands[0], narrower)
	b := r.of(n.operands[1], narrower)
	return truthInterval(a.excludesZero() && b.excludesZero(), a == alwaysZero || b == alwaysZero)
}

// assume narrows the intervals of the names that an expression compares with plain numbers, given that it holds.
func (r *intervalFinder[F]) assume(n *Node, given assumed) {
	if n.form != operatorForm || len(n.operands) != 2 {
		return
	}
	name, other, operator := n.operands[0], n.operands[1], n.text
	if operator == "and" {
		r.assume(name, given)
		r.assume(other, given)
		return
	}
	if name.form != nameForm {
		name, other, operator = other, name, mirrored[operator]
	}
	if name.form != nameForm || other.hasNames() {
		return
	}
	s, limit := r.ofName(name.text, given), r.of(other, nil)
	switch operator {
	case "<", "<=":
		s.most = min(s.most, limit.most-Truth(operator == "<"))
	case ">", ">=":
		s.least = max(s.least, limit.least+Truth(operator == ">"))
	case "==":
		s = interval{max(s.least, limit.least), min(s.most, limit.most)}
	}
	given[spelling.Fold(name.text)] = s
}
