package duel

import (
	"maps"
	"slices"
)

// A value is what a state is worth. Its four numbers fill one vector register.
type value struct {
	edge    float64 // the first fighter's chance to win minus the second's
	decided float64 // the chance that either wins
	// The turns that each fighter will yet begin, counted in the duels that somebody wins.
	firstTurns, secondTurns float64
}

func (v value) plus(chance float64, w *value) value {
	return value{
		v.edge + float64(chance*w.edge), // the conversions forbid a fused multiply and add, so all processors agree
		v.decided + float64(chance*w.decided),
		v.firstTurns + float64(chance*w.firstTurns),
		v.secondTurns + float64(chance*w.secondTurns),
	}
}

// A program works out entries of a vector from others, one sum after another.
type program struct {
	sums  []sum
	terms []term // of all sums, side by side
}

// A sum sets one entry to the next so many terms.
type sum struct{ into, terms int32 }

func (p *program) reset() { p.sums, p.terms = p.sums[:0], p.terms[:0] }

// begin adds a sum with no terms yet.
func (p *program) begin(into int32) { p.sums = append(p.sums, sum{into: into}) }

// add gives the last sum some terms, scaled and moved along the vector.
func (p *program) add(scale float64, offset int32, terms ...term) {
	for _, t := range terms {
		p.terms = append(p.terms, term{scale * t.chance, offset + t.at})
	}
	p.sums[len(p.sums)-1].terms += int32(len(terms))
}

// flatten rewrites a program so that no sum waits for another. The entries from scratch on are not kept.
func (p *program) flatten(scratch int32) {
	known := map[int32]map[int32]float64{} // each entry that is set, in terms of those that are not
	rest := p.terms
	for _, s := range p.sums {
		flat := map[int32]float64{}
		for _, t := range rest[:s.terms] {
			if known[t.at] == nil {
				flat[t.at] += t.chance
			}
			for at, chance := range known[t.at] {
				flat[at] += t.chance * chance
			}
		}
		known[s.into], rest = flat, rest[s.terms:]
	}
	p.reset()
	for _, into := range slices.Sorted(maps.Keys(known)) {
		if into >= scratch {
			break
		}
		p.begin(into)
		for _, at := range slices.Sorted(maps.Keys(known[into])) {
			p.add(1, 0, term{known[into][at], at})
		}
	}
}

// runPlainly is [run] for any processor. Edges gets the edge of each value that is set.
func runPlainly(sums []sum, terms []term, values []value, edges []float64) {
	for _, s := range sums {
		var total value
		for _, t := range terms[:s.terms] {
			total = total.plus(t.chance, &values[t.at])
		}
		terms = terms[s.terms:]
		values[s.into], edges[s.into] = total, total.edge
	}
}

// weighPlainly is [weigh] for any processor.
// It gives each fall that can happen at some life its value, from the cells below.
// Odd and even blows are summed apart, which lets a processor overlap them.
func weighPlainly(falls []fall, blows []blow, life [2]int, targets []int32, past, values []value, edges []float64) {
	for i := range falls {
		f := &falls[i]
		if !f.canHappen(life) {
			continue
		}
		var even, odd value
		rest := blows[f.first:f.end]
		for ; len(rest) >= 2; rest = rest[2:] {
			even = even.plus(rest[0].chance, &past[targets[rest[0].loss]+f.seat])
			odd = odd.plus(rest[1].chance, &past[targets[rest[1].loss]+f.seat])
		}
		for _, b := range rest {
			even = even.plus(b.chance, &past[targets[b.loss]+f.seat])
		}
		values[i] = even.plus(1, &odd)
		edges[i] = values[i].edge
	}
}

// weighEdges is [weigh] where only the edges are wanted.
func weighEdges(falls []fall, blows []blow, life [2]int, targets []int32, past, edges []float64) {
	for i := range falls {
		f := &falls[i]
		if !f.canHappen(life) {
			continue
		}
		var even, odd float64
		rest := blows[f.first:f.end]
		for ; len(rest) >= 2; rest = rest[2:] {
			even += rest[0].chance * past[targets[rest[0].loss]+f.seat]
			odd += rest[1].chance * past[targets[rest[1].loss]+f.seat]
		}
		for _, b := range rest {
			even += b.chance * past[targets[b.loss]+f.seat]
		}
		edges[i] = even + odd
	}
}
