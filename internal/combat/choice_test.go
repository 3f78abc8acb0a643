package combat

import (
	"slices"
	"testing"
)

func TestTacticsNeverEmptyAMenuOrAddToIt(t *testing.T) {
	const dodge, parry, block, none = 0, 1, 2, 3
	m := Offer(Of(dodge) | Of(parry) | Of(block))
	m.Bar(Of(block), "no shield")
	m.Else(none)
	m.Prefer(Of(block))
	m.Avoid(Of(dodge))
	m.Avoid(Of(parry))
	if m.Legal != Of(dodge)|Of(parry) || m.Wanted != Of(parry) {
		t.Errorf("got %v legal and %v wanted", m.Legal.Append(nil), m.Wanted.Append(nil))
	}
}

func TestANameMeansAFighterBeforeAGroup(t *testing.T) {
	names := []string{"Orc 1", "Orc 2", "Orc chief", "R2", "Wolf", "Wolf 2"}
	for name, want := range map[string][]int{"orc": {0, 1}, "Orc 2": {1}, "R": nil, "Wolf": {4}, "": nil} {
		if got := Called(name, names); !slices.Equal(got, want) {
			t.Errorf("%q: got %v, want %v", name, got, want)
		}
	}
}

func TestEachFigureHasItsOwnNameAndBit(t *testing.T) {
	named := map[string]bool{"": true}
	for f := range FigureCount {
		if named[f.Spec().Name] || !FigureSet(1<<f).Has(f) {
			t.Errorf("figure %d is called %q, or does not fit a FigureSet", f, f.Spec().Name)
		}
		named[f.Spec().Name] = true
	}
}
