package trait

import (
	"cmp"
	"strings"

	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
)

// A Deed is one thing that a trigger does. T6 and T14 call it an action.
type Deed struct {
	Source
	Verb   Verb
	On     Whom
	What   string      // the mark, pool, item or ability, or which of two dice stands
	Amount *Expression // nil is 1
}

// A Verb is a kind of deed.
type Verb uint8

// The verbs, in the order in which a trigger does them.
const (
	Hurt Verb = iota
	Heal
	Regenerate
	Raise
	Clear
	Spend
	Reroll
	Stop
	Absorb
	Break
	Corrode
	Drain
	Fell
	LoseAttack
	Strike
)

// A verbSpec says how a verb is written, and at which moments it can stand.
type verbSpec struct {
	word, sample string
	at           WhenSet
	instead      string // within an attack, where it cannot
}

const outsideAttack = anyMoment &^ WithinAttack

var verbs = [...]verbSpec{
	Hurt:       {"hurt", "{foe: 1d6}", outsideAttack, ", or add to the blow's damage"},
	Heal:       {"heal", "2", outsideAttack, ", or take damage off the blow with absorb, at foe_would_wound"},
	Regenerate: {"regenerate", "5", outsideAttack, ""},
	Raise:      {"raise", "winded", anyMoment, ""},
	Clear:      {"clear", "winded", anyMoment, ""},
	Spend:      {"spend", "luck", anyMoment, ""},
	Reroll:     {"reroll", "second", AfterADie, ""},
	Stop:       {"stop", "true", 1 << FoeWouldHit, ""},
	Absorb:     {"absorb", "1d6", 1 << FoeWouldWound, ""},
	Break:      {"break", "shield", anyMoment, ""},
	Corrode:    {"corrode", "{foe.shield: 1d4}", anyMoment, ""},
	Drain:      {"drain", "{foe.con: 1d6}", outsideAttack, ""},
	Fell:       {"fell", "foe", outsideAttack, ""},
	LoseAttack: {"lose_attack", "foe", anyMoment, ""},
	Strike:     {"strike", "foe", anyMoment, ""},
}

// elsewhere says where the verb would work.
func (v verbSpec) elsewhere() string {
	if v.at == outsideAttack {
		return "use it after the attack, as at i_hit or foe_hits" + v.instead
	}
	return "use it at " + v.at.String()
}

// Verbs are the words for the verbs, in order.
var Verbs = func() (words []string) {
	for _, v := range verbs {
		words = append(words, v.word)
	}
	return words
}()

// Rerolls are the words for which of two dice stands, in the order of [combat.Keep].
var Rerolls = []string{"second", "better", "worse"}

// Whom says which fighter a deed is aimed at.
type Whom uint8

// Those whom a deed can be aimed at.
const (
	Me Whom = iota
	Foe
	Other // another foe in reach
)

// The words for the two fighters. An action's target stands where a trigger has its foe (A4).
var (
	fighterWords = []string{"me", "foe", "target"}
	whomByWord   = map[string]Whom{"me": Me, "foe": Foe, "target": Foe, "other": Other}
)

// IsFoe reports whether a word stands for the other fighter.
func IsFoe(word string) bool { return spelling.Same(word, "foe") || spelling.Same(word, "target") }

// cutFoe takes "foe." off the front of a name.
func cutFoe(name string) (string, Whom) {
	if prefix, rest, dotted := strings.Cut(name, "."); dotted && IsFoe(prefix) {
		return rest, Foe
	}
	return name, Me
}

func (r reader) deeds(fields *tree.Node) (deeds []Deed) {
	for verb, spec := range verbs {
		switch written := fields.Get(spec.word); {
		case written == nil:
		case written.IsEmpty():
			r.blame(written, "%s has no value; give one, as in %[1]s: %s", spec.word, spec.sample)
		default:
			deeds = append(deeds, r.deedsOf(Verb(verb), written)...)
		}
	}
	return deeds
}

func (r reader) deedsOf(verb Verb, n *tree.Node) (deeds []Deed) {
	add := func(at *tree.Node, on Whom, what string, amount *Expression) {
		deeds = append(deeds, Deed{r.source(at), verb, on, what, amount})
	}
	pick := func(words ...string) string { return words[max(r.oneOf(n, Verbs[verb], words), 0)] }
	switch sample := verbs[verb].sample; {
	case verb == Hurt, verb == Heal && n.Is(tree.Map):
		for _, entry := range r.fields(n, fighterWords, sample).Items {
			add(entry, whomByWord[entry.Key], "", r.expression(entry))
		}
	case verb == Heal, verb == Regenerate, verb == Absorb, verb == Stop:
		add(n, Me, "", r.expression(n))
	case verb == Reroll:
		add(n, Me, pick(Rerolls...), nil)
	case verb == LoseAttack, verb == Fell:
		add(n, whomByWord[pick(fighterWords...)], "", nil)
	case verb == Strike:
		add(n, whomByWord[pick("foe", "other", "target")], "", nil)
	case verb == Corrode, verb == Drain, n.Is(tree.Map) && (verb == Raise || verb == Spend):
		for _, entry := range r.entries(n, sample) {
			what, whom := cutFoe(entry.Key)
			add(entry, whom, r.objectOf(verb, what), r.expression(entry))
		}
	default:
		for _, entry := range n.Each() {
			what, whom := cutFoe(cmp.Or(entry.Text, entry.Key))
			if !entry.IsScalar() {
				r.blame(entry, "%s takes a name, as in %[1]s: %s", Verbs[verb], sample)
			}
			add(entry, whom, r.objectOf(verb, r.label(entry, what)), nil)
		}
	}
	return deeds
}

// objectOf returns what a verb acts on. A parameter may stand for it, but not for a mark or a pool, whose name it may share.
func (r reader) objectOf(verb Verb, what string) string {
	if verb == Raise || verb == Clear || verb == Spend {
		return what
	}
	return r.word(what)
}
