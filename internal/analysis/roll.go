// Package analysis answers a question about one sheet, or about a day of several. It joins the solvers:
// a duel that is too large to solve is simulated, with the tactics of a simpler one that is not.
//
// Its option structs are also the bodies of the HTTP API, which is why they carry tags.
package analysis

import (
	"example.com/riposte/dice"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/seeds"
	"example.com/riposte/report"
)

type recorder struct {
	combat.Generator
	faces []int
}

func (r *recorder) Die(sides int) int {
	r.faces = append(r.faces, r.Generator.Die(sides))
	return r.faces[len(r.faces)-1]
}

// Roll rolls a dice expression.
func Roll(notation string, seed *uint64) (*report.Roll, error) {
	e, err := dice.Parse(notation)
	if err != nil {
		return nil, fault.New("%v", err)
	}
	roll, source := &report.Roll{Expr: e.String(), Seed: seeds.OrRandom(seed)}, &recorder{faces: []int{}}
	source.Start(roll.Seed, 0)
	roll.Total = e.Roll(source)
	roll.Dice = source.faces
	return roll, nil
}

// maxExactWork keeps the reducing of fractions, which is quadratic in their length, to a few seconds.
const maxExactWork = 20_000_000

// RollOdds returns the distribution of a dice expression.
func RollOdds(notation string, exact bool) (*report.RollOdds, error) {
	e, err := dice.Parse(notation)
	if err != nil {
		return nil, fault.New("%v", err)
	}
	d, err := e.Distribution()
	if err != nil {
		return nil, fault.New("%v", err)
	}
	odds := &report.RollOdds{Expr: e.String(), Min: e.Min(), Max: e.Max()}
	mean := d.Mean()
	odds.Mean.Float, _ = mean.Float64()
	odds.Chances = report.Chances{}
	if exact {
		odds.Mean.Exact = mean
	}
	bits := 0
	for value, p := range d.All() {
		chance := report.Number{Float: p}
		if exact {
			chance.Exact = d.Chance(value)
			bits += chance.Exact.Denom().BitLen()
			if bits > maxExactWork {
				return nil, fault.New("the fractions of %s pass the limit of %d bits; leave out %s",
					e, maxExactWork, fault.Option("exact"))
			}
		}
		odds.Chances[value] = chance
	}
	return odds, nil
}
