package report

import "encoding/json"

// The methods by which an [Outcome] is found.
const (
	Exact     = "exact"
	Simulated = "simulated"
)

// An Outcome says how a duel or a larger fight ends.
type Outcome struct {
	Method  string   `json:"method"`
	Sides   []Side   `json:"sides"`
	Draw    float64  `json:"draw"`
	Rounds  Rounds   `json:"rounds"`
	Summary string   `json:"summary"`
	Notes   []string `json:"notes"` // what was left out, why this method, and where the tactics came from
	// Difficulty is for the first side: trivial, easy, fair, hard or deadly.
	Difficulty string `json:"difficulty,omitempty"`
	Verdict    string `json:"verdict,omitempty"`  // the difficulty in a sentence, with what it leaves out
	Standoff   bool   `json:"standoff,omitempty"` // some of the draws come from nobody attacking
	Omissions

	// An exact duel has these.
	States  int    `json:"states,omitempty"`
	Tactics []Plan `json:"tactics,omitempty"`

	// A simulation has these.
	Trials      int        `json:"trials,omitempty"`
	Seed        *uint64    `json:"seed,omitempty"`
	Attacks     int64      `json:"attacks,omitempty"`
	Stopped     int        `json:"stopped,omitempty"`     // trials that reached the limit of rounds
	Interrupted bool       `json:"interrupted,omitempty"` // fewer trials were played than asked for
	Fighters    []Fortune  `json:"fighters,omitempty"`
	Log         []Entry    `json:"log,omitempty"`   // of the trial asked for
	Turns       []Turn     `json:"turns,omitempty"` // and the same turn by turn; a very long trial has its first only
	Wits        *Wits      `json:"wits,omitempty"`  // in a fight that is no duel
	Plans       []SidePlan `json:"plans,omitempty"` // of each side that has anybody sharp, in a fight that is no duel
}

// A SidePlan is how a sharp side fights (G11).
type SidePlan struct {
	Side    string          `json:"side"`
	Words   string          `json:"words"`
	Tactics json.RawMessage `json:"tactics"` // by the name of a fighter or a group: what to paste under their tactics
	Score   float64         `json:"score"`   // the side's
	Instead []Alternative   `json:"instead"`
}

// An Alternative is another plan, and what it would score against foes who answer it.
type Alternative struct {
	Words   string          `json:"words"`
	Tactics json.RawMessage `json:"tactics"`
	Score   float64         `json:"score"`
	AnyDown float64         `json:"any_down"` // which counts in a plan too
	Trials  int             `json:"trials"`
}

// Wits says how much tactics matter: the first side's chance to win if all of its foes are sharp,
// and if all are dull (G6).
type Wits struct {
	Sharp  float64 `json:"sharp"`
	Dull   float64 `json:"dull"`
	Trials int     `json:"trials"` // of the one that has fewer

	// The chances that one or more of the first side fall.
	SharpDown float64 `json:"sharp_any_down"`
	DullDown  float64 `json:"dull_any_down"`
	Summary   string  `json:"summary"`
}

// A Turn is one turn of a trial, and how everybody stands after it. Round 0 is the start.
type Turn struct {
	Round    int     `json:"round"`
	Fighter  string  `json:"fighter"`
	Log      []Entry `json:"log"`
	Fighters []Token `json:"fighters"`
}

// A Token is a fighter at one moment of a trial.
type Token struct {
	Name       string   `json:"name"`
	Side       string   `json:"side"`
	HP         int      `json:"hp"`
	FullHP     int      `json:"full_hp"`
	Position   []int    `json:"position,omitempty"`
	Cells      [][2]int `json:"cells,omitempty"` // all that they fill, if that is more than one
	Out        bool     `json:"out"`
	Dead       bool     `json:"dead"`
	Fled       bool     `json:"fled"`
	Coming     bool     `json:"coming"`
	Conditions []string `json:"conditions"`
}

// Chance returns the chance that the side of that name wins.
func (o *Outcome) Chance(side string) float64 {
	for _, s := range o.Sides {
		if s.Side == side {
			return s.Win
		}
	}
	return 0
}

// A Side is how one side fares.
type Side struct {
	Side     string        `json:"side"`
	Win      float64       `json:"win"`
	Score    float64       `json:"score"`              // Win plus half the chance of a draw: what everything is ranked by
	Interval []float64     `json:"interval,omitempty"` // 95%, Wilson
	Fallen   *Distribution `json:"fallen,omitempty"`
	AnyDown  *float64      `json:"any_down,omitempty"` // the chance that one or more of its fighters fall
	AnyDead  *float64      `json:"any_dead,omitempty"` // and that one or more are dead as the fight ends (A8)
	HPLeft   *float64      `json:"hp_left,omitempty"`  // the mean share of its full hit points; the fallen have none
}

// Rounds is the round in which a fight ends, among the fights that someone wins.
type Rounds struct {
	Mean    *float64 `json:"mean"` // nil if nobody wins
	Chances Chances  `json:"distribution,omitempty"`
}

// A Fortune is how one fighter fares, as chances and means over the trials.
type Fortune struct {
	Name         string  `json:"name"`
	Side         string  `json:"side"`
	Down         float64 `json:"down"`
	Dead         float64 `json:"dead"` // as the fight ends; the dead are down too
	Fled         float64 `json:"fled"`
	Dealt        float64 `json:"damage_dealt"`
	Taken        float64 `json:"damage_taken"`
	HPLeft       float64 `json:"hp_left"`
	WeaponBroken float64 `json:"weapon_broken"`
	ShieldBroken float64 `json:"shield_broken"`
}

// A Plan is one fighter's best play in a duel.
type Plan struct {
	Fighter   string     `json:"fighter"`
	Foe       string     `json:"foe"`
	Card      *Card      `json:"card,omitempty"`
	Decisions []Decision `json:"decisions"`
	Habits    []Habit    `json:"habits,omitempty"`
}

// A Card is a way to play that is short enough to follow at the table, and its price.
// Only a duel that is solved can tell the price. Any other card has no Method, and its JSON has no figures.
type Card struct {
	Lines   []string        `json:"lines"`            // in a player's words, one for each decision
	Tactics json.RawMessage `json:"tactics"`          // the same, to paste under the fighter's tactics
	Win     float64         `json:"win"`              // against a foe who knows the card, and plays best
	Score   float64         `json:"score"`            // the same, plus half the chance of a draw
	Cost    float64         `json:"cost"`             // the score that it gives up against best play
	Method  string          `json:"method,omitempty"` // Exact, if it has a price
}

// MarshalJSON leaves out a price that is not known.
func (c Card) MarshalJSON() ([]byte, error) {
	if c.Method == "" {
		return json.Marshal(map[string]any{"lines": c.Lines, "tactics": c.Tactics})
	}
	type priced Card
	return json.Marshal(priced(c))
}

// A Decision is one kind of choice, and how the best answer moves with both fighters' hit points.
type Decision struct {
	About   string   `json:"about"` // such as stance or defense
	Opening string   `json:"opening"`
	Advice  []string `json:"advice"`

	// Map[i][j] indexes Choices, for the fighter at Own[i] hit points and the foe at Foe[j].
	// There is no map where the answer never changes.
	Choices []string `json:"choices,omitempty"`
	Own     []int    `json:"own_hp,omitempty"`
	Foe     []int    `json:"foe_hp,omitempty"`
	Map     [][]int  `json:"map,omitempty"`
}

// A Habit is a simple way to play, against a foe who plays best.
type Habit struct {
	Habit string  `json:"habit"`
	Win   float64 `json:"win"`
	Score float64 `json:"score"`
	Cost  float64 `json:"cost"` // the chance to win plus half the chance of a draw that it gives up
}
