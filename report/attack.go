package report

import (
	"fmt"
	"strings"
)

// A Roll is one roll of a dice expression.
type Roll struct {
	Expr  string `json:"expr"`
	Total int    `json:"total"`
	Dice  []int  `json:"dice"`
	Seed  uint64 `json:"seed"`
}

// RollOdds is the distribution of a dice expression.
type RollOdds struct {
	Expr string `json:"expr"`
	Min  int    `json:"min"`
	Max  int    `json:"max"`
	Distribution
}

// A Term is one part of a sum.
type Term struct {
	Amount int    `json:"amount"`
	Dice   string `json:"dice,omitempty"` // what gave the amount, if a trait rolled for it
	Label  string `json:"label,omitempty"`
	Rule   string `json:"rule,omitempty"`
}

// A Sum is a value and how it comes about.
type Sum struct {
	Key   string `json:"key,omitempty"` // its key in [Defense.Values], if it has one
	Name  string `json:"name"`
	Total int    `json:"total"`
	Terms []Term `json:"terms"`
	// Mean is given in the odds where a term has dice. The Total and the amounts are then those of one roll.
	Mean *float64 `json:"mean,omitempty"`
}

// String returns the sum as in "Parry 14 = 10 + 3 Str + 1 base".
func (s Sum) String() string {
	var b strings.Builder
	if s.Mean == nil {
		fmt.Fprintf(&b, "%s %d", s.Name, s.Total)
	} else {
		fmt.Fprintf(&b, "%s %.4g on average", s.Name, *s.Mean)
	}
	if len(s.Terms) == 1 && s.Terms[0].Label == "" {
		return b.String()
	}
	for i, t := range s.Terms {
		switch {
		case s.Mean != nil && t.Dice != "" && i == 0:
			fmt.Fprintf(&b, " = (%s)", t.Dice)
		case s.Mean != nil && t.Dice != "":
			fmt.Fprintf(&b, " + (%s)", t.Dice)
		case i == 0:
			fmt.Fprintf(&b, " = %d", t.Amount)
		case t.Amount < 0:
			fmt.Fprintf(&b, " - %d", -t.Amount)
		default:
			fmt.Fprintf(&b, " + %d", t.Amount)
		}
		if t.Label != "" {
			b.WriteString(" " + t.Label)
		}
	}
	return b.String()
}

// An Entry is one line of a log: a roll, a sum or a consequence.
type Entry struct {
	Rule    string `json:"rule,omitempty"`
	Text    string `json:"text"`
	Heading bool   `json:"heading,omitempty"` // it opens a turn or an attack
	Roll    string `json:"roll,omitempty"`    // the dice rolled, such as 2d6+4
	Dice    []int  `json:"dice,omitempty"`    // their faces, unless only a total was given
	Sum     *Sum   `json:"sum,omitempty"`
}

// An Attack is one attack, resolved.
type Attack struct {
	Attacker string   `json:"attacker"`
	Defender string   `json:"defender"`
	Action   string   `json:"action,omitempty"` // that was used in place of an attack
	Defense  string   `json:"defense"`
	Events   []string `json:"events"`
	Damage   int      `json:"damage"`
	Counter  int      `json:"counter"`
	Wear     *int     `json:"wear,omitempty"` // in systems where what parries wears out
	Seed     *uint64  `json:"seed,omitempty"` // absent with table dice
	Summary  string   `json:"summary"`
	Notes    []string `json:"notes"`
	Log      []Entry  `json:"log"`
	Omissions
}

// Odds are the exact odds of one attack, or of a turn's attacks, under each legal defense.
type Odds struct {
	Rules    string    `json:"rules"`
	Attacker string    `json:"attacker"`
	Defender string    `json:"defender"`
	Action   string    `json:"action,omitempty"` // that is used in place of an attack
	Attacks  int       `json:"attacks"`          // how many the odds cover
	Best     string    `json:"best"`
	Summary  string    `json:"summary"`
	Events   []string  `json:"events"` // those that can happen, in the system's order
	Defenses []Defense `json:"defenses"`
	Notes    []string  `json:"notes"`
	Omissions

	Thrown       bool         `json:"thrown,omitempty"`        // it is a melee weapon, from afar
	AttackValues []int        `json:"attack_values,omitempty"` // of each attack, if there are several
	Choices      []OpenChoice `json:"choices,omitempty"`
}

// An OpenChoice is one that the attacker's tactics leave open. The odds are for its first option.
type OpenChoice struct {
	About   string    `json:"about"`
	Best    string    `json:"best"` // the option that deals the most
	Options []string  `json:"options"`
	Tactics []string  `json:"tactics"` // that take each, as KEY=VALUE
	Damage  []float64 `json:"damage"`  // the mean of each, less the counter, against the best defense
}

// A Defense holds the odds under one defense.
type Defense struct {
	Defense string             `json:"defense"`
	Values  map[string]float64 `json:"values"` // whole numbers, but for the mean of one that is rolled
	Sums    []Sum              `json:"sums"`
	Events  map[string]Number  `json:"events"`
	Marks   map[string]Number  `json:"marks"` // the chance that the defender bears each afterwards
	Damage  Distribution       `json:"damage"`
	Counter Distribution       `json:"counter"`
	Healing *Distribution      `json:"healing,omitempty"` // what an action that heals gives the defender
	Wear    *Distribution      `json:"wear,omitempty"`

	Forbidden bool `json:"forbidden,omitempty"` // by the defender's tactics, so it is never the best
}
