package seeds

import "testing"

func TestSeedsAreDrawnUnlessGivenOrFixed(t *testing.T) {
	if got := OrRandom(new(uint64(0))); got != 0 {
		t.Errorf("the given seed 0 became %d", got)
	}
	if a, b, c := OrRandom(nil), OrRandom(nil), OrRandom(nil); a == b && b == c {
		t.Errorf("three draws all gave %d", a)
	}
	random := draw
	defer func() { draw = random }()
	Fix()
	if a, b := OrRandom(nil), OrRandom(nil); a != b {
		t.Errorf("fixed draws gave %d and %d", a, b)
	}
}
