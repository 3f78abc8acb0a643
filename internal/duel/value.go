package duel

import (
	"maps"
	"slices"
)

// A value is what a state is worth. Its four numbers fill one vector register.
type value struct {
	advantage float64 // the first fighter's chance to win minus the second's
	decided   float64 // the chance that either wins
	// The turns that each fighter will yet begin, counted in the duels that somebody wins.
	firstTurns, secondTurns float64
}

// plus returns v + chance × w.
func (v value) plus(chance float64, w *value) value {
	return value{
		v.advantage + float64(chance*w.advantage),
		v.decided + float64(chance*w.decided),
		v.firstTurns + float64(chance*w.firstTurns),
		v.secondTurns + float64(chance*w.secondTurns),
	}
}

// A program is straight-line code: it works out entries of a vector from others, one sum after another.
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
		p.terms = append(p.terms, term{scale * t.chance, offset + t.index})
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
			if known[t.index] == nil {
				flat[t.index] += t.chance
			}
			for index, chance := range known[t.index] {
				flat[index] += float64(t.chance * chance)
			}
		}
		known[s.into] = flat
		rest = rest[s.terms:]
	}
	p.reset()
	for _, into := range slices.Sorted(maps.Keys(known)) {
		if into >= scratch {
			break
		}
		p.begin(into)
		for _, index := range slices.Sorted(maps.Keys(known[into])) {
			p.add(1, 0, term{known[into][index], index})
		}
	}
}

// The solver's hottest loops. value_amd64.go replaces them with vector instructions.
var (
	run         = runInGo
	lookUp      = lookUpInGo
	lookUpFours = lookUpInGo // for lookups that come in fours with one distribution and one maxLife
)

// runInGo runs a program. Advantages gets the advantage of each value that is set.
func runInGo(sums []sum, terms []term, values []value, advantages []float64) {
	for _, s := range sums {
		var total value
		for _, t := range terms[:s.terms] {
			total = total.plus(t.chance, &values[t.index])
		}
		terms = terms[s.terms:]
		values[s.into], advantages[s.into] = total, total.advantage
	}
}

// lookUpInGo gives each lookup that can happen at some life its value, from the table.
// A target says where a loss leads in the table.
// Odd and even outcomes are summed apart, which lets a processor overlap them.
func lookUpInGo(lookups []lookup, outcomes []outcome, life [2]int, targets []int32,
	table, values []value, advantages []float64) {
	for i := range lookups {
		l := &lookups[i]
		if !l.canHappen(life) {
			continue
		}
		var even, odd value
		rest := outcomes[l.first:l.end]
		for ; len(rest) >= 2; rest = rest[2:] {
			even = even.plus(rest[0].chance, &table[targets[rest[0].loss]+l.offset])
			odd = odd.plus(rest[1].chance, &table[targets[rest[1].loss]+l.offset])
		}
		for _, b := range rest {
			even = even.plus(b.chance, &table[targets[b.loss]+l.offset])
		}
		values[i] = even.plus(1, &odd)
		advantages[i] = values[i].advantage
	}
}
