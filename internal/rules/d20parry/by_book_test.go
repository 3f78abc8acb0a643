package d20parry_test

import "testing"

func TestP20_ByTheBook(t *testing.T) {
	book := match(t, "options.book=true", dagger)
	book.Offers("normal 0/10")
	book.Attack("normal", "10,3", 3, "hit") // the dagger rolls no parry
	book.With("options.dagger_ac=2").Offers("normal 0/12")

	careful := book.With("*.tactics.fighting defensively=true")
	careful.Offers("normal -4/12")
	careful.With("B.tumble=5").Offers("normal -4/13")
	careful.With("situation.flat_footed=true").Offers("normal -4/10")
}
