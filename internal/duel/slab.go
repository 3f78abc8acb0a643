package duel

import "slices"

// A large duel has a great many short lists. This file spares the collector most of them.

// A slab hands out slices of a few large ones.
type slab[T any] struct {
	free  []T
	taken int
}

// slabSize is the most that a slab makes at once, unless more is asked for. It begins with less, for small duels.
const slabSize = 2048

// take returns n zeros.
func (s *slab[T]) take(n int) []T {
	if n > len(s.free) {
		s.free = make([]T, max(n, min(s.taken/2, slabSize)))
	}
	part := s.free[:n:n]
	s.free, s.taken = s.free[n:], s.taken+n
	return part
}

// clone returns a copy of some items.
func (s *slab[T]) clone(items []T) []T { return append(s.take(len(items))[:0], items...) }

// doubleIfFull doubles a slice that is full. Left to append, a large one would be copied five times over.
func doubleIfFull[T any](s []T) []T {
	if len(s) < cap(s) {
		return s
	}
	return slices.Grow(s, len(s))
}
