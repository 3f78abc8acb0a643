package report

import (
	"encoding/json"
)

// The metrics of a [Comparison].
const (
	Win    = "win"
	Damage = "damage"
)

// A Comparison shows how an answer moves as a sheet is varied.
type Comparison struct {
	Vary      []string   `json:"vary"`
	Axes      [][]string `json:"axes"` // the values of each
	Metric    string     `json:"metric"`
	Subject   string     `json:"subject"`  // the side whose chance, or the defender whose damage, is compared
	Rows      []Row      `json:"rows"`     // the last axis moves fastest
	Best      int        `json:"best"`     // an index of Rows
	BestFor   string     `json:"best_for"` // the subject, or the other side if only its fighters are varied
	Crossings []Crossing `json:"crossings,omitempty"`
	Seed      *uint64    `json:"seed,omitempty"` // if any row was simulated
	Summary   []string   `json:"summary"`
}

// A Row is one combination of values.
type Row struct {
	Values []string `json:"values"`
	Score  float64  `json:"score"` // the subject's chance to win, or the mean damage minus counter under the best defense
	Price  *float64 `json:"price,omitempty"`
	Weight *float64 `json:"weight,omitempty"`
	Result Result   `json:"result"`
}

// A Result is an Outcome under the metric [Win], and Odds under [Damage].
type Result struct {
	Outcome *Outcome
	Odds    *Odds
}

// MarshalJSON writes whichever of the two is set.
func (r Result) MarshalJSON() ([]byte, error) {
	if r.Odds != nil {
		return json.Marshal(r.Odds)
	}
	return json.Marshal(r.Outcome)
}

// A Crossing is a pair of neighboring rows between which the chance to win passes 50%.
type Crossing struct {
	From int `json:"from"`
	To   int `json:"to"`
}
