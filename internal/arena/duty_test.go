package arena_test

import "testing"

func TestG11_WhoMustAdvanceAfterAQuietRound(t *testing.T) {
	for more, want := range map[string]string{"count: 2": "B", "wounds: 5": "B", "wounds: 3": "A"} {
		f := started(t, `{rules: conan, situation: {distance: 50}, fighters: [
			{name: A, side: A, hp: 10, wounds: 2}, {name: B, side: B, hp: 20, %s}]}`, more)
		for range f.Up() {
			if f.MustAdvance() {
				t.Errorf("%s: somebody must advance before a round is over", more)
			}
			f.EndTurn()
		}
		for range f.Up() {
			if side := f.Sides[f.SideOf[f.Actor]]; f.MustAdvance() != (side == want) {
				t.Errorf("%s: %s must advance, and of %s that is %v", more, want, side, f.MustAdvance())
			}
			f.EndTurn()
		}
	}
}
