package trait

import "example.com/riposte/internal/spelling"

// When is the moment at which a trigger acts.
type When uint8

// The moments of triggers, in the order in which they come.
const (
	MyTurn When = iota
	IAct        // A4

	IRoll // T13
	FoeRolls
	IDefend
	FoeWouldHit
	IRollDamage
	FoeWouldWound

	IAttack // T6
	IHit
	IMiss
	FoeAttacks
	FoeHits
	FoeMisses
	FoeFalls
)

// Whens are the words for the moments of triggers, in order.
var Whens = []string{
	"my_turn", "i_act",
	"i_roll", "foe_rolls", "i_defend", "foe_would_hit", "i_roll_damage", "foe_would_wound",
	"i_attack", "i_hit", "i_miss", "foe_attacks", "foe_hits", "foe_misses", "foe_falls",
}

func (w When) String() string { return Whens[w] }

// Defends reports whether the trigger's owner is the one who is attacked.
func (w When) Defends() bool { return Defending.Has(w) }

// A WhenSet has a bit for each moment of triggers.
type WhenSet uint16

// Some sets of moments.
const (
	anyMoment    WhenSet = 1<<(FoeFalls+1) - 1
	WithinAttack WhenSet = 1<<(FoeWouldWound+1) - 1<<IRoll
	AfterAttack  WhenSet = 1<<(FoeFalls+1) - 1<<IAttack
	AfterADie    WhenSet = 1<<IRoll | 1<<FoeRolls | 1<<IDefend
	Defending    WhenSet = 1<<FoeRolls | 1<<IDefend | 1<<FoeWouldHit | 1<<FoeWouldWound |
		1<<FoeAttacks | 1<<FoeHits | 1<<FoeMisses
)

// Has reports whether a moment is in the set.
func (s WhenSet) Has(w When) bool { return s&(1<<w) != 0 }

// All returns the set's moments in order.
func (s WhenSet) All() (all []When) {
	for w := range When(len(Whens)) {
		if s.Has(w) {
			all = append(all, w)
		}
	}
	return all
}

// Words returns the words for the set's moments.
func (s WhenSet) Words() (words []string) {
	for _, w := range s.All() {
		words = append(words, w.String())
	}
	return words
}

func (s WhenSet) String() string { return spelling.List(s.Words(), "or") }

// A ChoiceTime is when a choice is made.
type ChoiceTime uint8

// The times of choices.
const (
	EachTurn ChoiceTime = iota
	EachAttack
	EachDefense
	AfterARoll // at some of the moments within an attack (T15)
)

// ChoiceTimes are the words that a choice's each can be: one for each of the first three, and then those within an attack.
var ChoiceTimes = append([]string{"turn", "attack", "defense"}, WithinAttack.Words()...)
