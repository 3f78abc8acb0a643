package combat

import (
	"fmt"
	"math/bits"
	"slices"
	"strconv"

	"example.com/riposte/internal/trait"
)

// A Choice is a stance, an offense or a defense, numbered as its system lists them.
type Choice int32

// NoDefense is the only one against an action that has no weapon.
const NoDefense Choice = 63

// A Set holds stances or defenses.
type Set uint64

// Any holds every choice.
const Any = ^Set(0)

// Of returns the set of one choice.
func Of(c Choice) Set { return 1 << uint(c) }

// Has reports whether c is in the set.
func (s Set) Has(c Choice) bool { return s&Of(c) != 0 }

// First returns the first choice listed.
func (s Set) First() Choice { return Choice(bits.TrailingZeros64(uint64(s))) }

// Append appends the choices in order.
func (s Set) Append(choices []Choice) []Choice {
	for ; s != 0; s &= s - 1 {
		choices = append(choices, s.First())
	}
	return choices
}

// A Menu holds the choices that the rules allow, and those of them that a fighter's tactics leave.
// Rules first Bar what is illegal, and then Prefer and Avoid by the tactics.
type Menu struct {
	Legal, Wanted Set
	why           map[Choice]string
}

// Offer returns a menu with all of the given choices.
func Offer(s Set) Menu { return Menu{Legal: s, Wanted: s} }

// Bar takes choices off the menu. The reason names its rule.
func (m *Menu) Bar(s Set, reason string) {
	if m.why != nil {
		m.explain(s, reason)
	}
	m.Legal &^= s
	m.Wanted = m.Legal
}

func (m *Menu) explain(s Set, reason string) {
	for s &= m.Legal; s != 0; s &= s - 1 {
		m.why[s.First()] = reason
	}
}

// Else offers c if nothing else is legal.
func (m *Menu) Else(c Choice) {
	if m.Legal == 0 {
		m.Legal, m.Wanted = Of(c), Of(c)
	}
}

// Prefer follows a tactic where it is legal.
func (m *Menu) Prefer(s Set) {
	if m.Wanted&s != 0 {
		m.Wanted &= s
	}
}

// Avoid leaves out choices, unless no other is left.
func (m *Menu) Avoid(s Set) { m.Prefer(^s) }

// Why returns the reason that a choice was barred, if the menu was made for a log.
func (m Menu) Why(c Choice) string { return m.why[c] }

// A Kind numbers a fighter's decisions.
type Kind uint8

// The kinds that a system may have. Those of a fighter's traits follow, from FirstTrait.
const (
	Stance Kind = iota
	Offense
	Defense
	Action // to attack, which is 0, or to use one of the fighter's actions (A6)
	FirstTrait
)

// A Decision is one thing that a fighter chooses.
type Decision struct {
	Name      string   // the tactic's key, such as guard
	Choices   []string // nil if they are numbers
	Rule      string
	Usual     Choice           // of a stance: the one that is taken without thought
	Each      trait.ChoiceTime // of a trait's choice
	At        trait.WhenSet    // of one that comes after a roll
	IsLimited bool             // how much may be chosen depends on a mark, as if it were used up
	// Tactic says how a sheet sets it, where that is not its Name with one of its Choices.
	Tactic func(c Choice) (key, value string)
	// Say, if not nil, words a choice as a player would.
	Say func(c Choice) string
}

// Word returns the name of a choice.
func (d Decision) Word(c Choice) string {
	switch {
	case c == NoDefense:
		return "none"
	case d.Choices == nil:
		return fmt.Sprintf("%s %d", d.Name, c)
	}
	return d.Choices[c]
}

// Order words a choice as what to do.
func (d Decision) Order(c Choice) string {
	switch {
	case d.Say != nil:
		return d.Say(c)
	case d.Choices == nil && c == 0:
		return "no " + d.Name
	}
	return d.Word(c)
}

// TacticFor returns the tactic that makes a choice. The key is empty if no tactic does.
func (s *System) TacticFor(d *Decision, c Choice) (key, value string) {
	switch {
	case d.Tactic != nil:
		return d.Tactic(c)
	case d.Choices == nil:
		return d.Name, strconv.Itoa(int(c))
	case slices.Contains(s.Fighter.Child("tactics").Child(d.Name).Choices, d.Choices[c]):
		return d.Name, d.Choices[c]
	}
	return "", ""
}

// Set returns the choices that have one of the given names.
func (d Decision) Set(names ...string) Set {
	var s Set
	for _, name := range names {
		if i := slices.Index(d.Choices, name); i >= 0 {
			s |= Of(Choice(i))
		}
	}
	return s
}

// Words returns the names of a set's choices.
func (d Decision) Words(s Set) []string {
	var words []string
	for _, c := range s.Append(nil) {
		words = append(words, d.Word(c))
	}
	return words
}

// A Habit is a simple way to play: it takes one of its choices wherever it can.
type Habit struct {
	Text    string
	Kind    Kind
	Choices Set
}
