package report

import (
	"encoding/json"
	"slices"
)

// The metrics of a [Comparison].
const (
	Win        = "win"
	Damage     = "damage"
	MeanRounds = "rounds"   // the length of the fights that somebody wins
	Draw       = "draw"     // the chance that nobody wins
	AnyDown    = "any_down" // the chance that one or more of the first side fall
)

// Against is the name of the axis of foes. It is always the last.
const Against = "against"

// A Comparison shows how an answer moves as a sheet is varied.
type Comparison struct {
	Vary    []string   `json:"vary"`
	Axes    [][]string `json:"axes"`    // the values of each
	Ordered []bool     `json:"ordered"` // for each, whether its values rise or fall
	Metric  string     `json:"metric"`
	Subject string     `json:"subject"`  // the first side, or the defender whose damage is compared
	Rows    []Row      `json:"rows"`     // the last axis moves fastest
	Best    int        `json:"best"`     // an index of Rows
	BestFor string     `json:"best_for"` // the subject, or in a duel the other side if only it is varied
	// Graded is set where the foes of a group are varied. No row is then called the best: each has its difficulty.
	Graded bool `json:"graded,omitempty"`
	// NoBest is set where Best is only the highest figure: the rows are graded, or alike, or apart by no more
	// than luck explains, or their figure is nobody's gain.
	NoBest    bool       `json:"no_best,omitempty"`
	Crossings []Crossing `json:"crossings"`
	Skipped   []Skipped  `json:"skipped,omitempty"`
	Seed      *uint64    `json:"seed,omitempty"`       // if any row was simulated
	MeansOnly bool       `json:"means_only,omitempty"` // some rows' distributions were too long to keep
	Summary   []string   `json:"summary"`
	Notes     []string   `json:"notes"`
	Omissions

	Interrupted bool `json:"interrupted,omitempty"` // it was stopped, and has only the rows that were finished
}

// HasDraws reports whether any row has draws enough to show.
func (c *Comparison) HasDraws() bool {
	return slices.ContainsFunc(c.Rows, func(r Row) bool {
		return r.Result.Outcome != nil && r.Result.Outcome.Draw >= 0.0005
	})
}

// IsOfGroups reports whether any row is a fight of more than two.
func (c *Comparison) IsOfGroups() bool {
	return slices.ContainsFunc(c.Rows, func(r Row) bool {
		return r.Result.Outcome != nil && len(r.Result.Outcome.Fighters) > 2
	})
}

// IsBest reports whether a row is the one to be marked as the best.
func (c *Comparison) IsBest(row int) bool { return row == c.Best && !c.NoBest }

// A Row is one combination of values.
type Row struct {
	Values []string `json:"values"`
	Place  []int    `json:"place"` // the index of each value in its axis
	// Score is the subject's score, or the mean damage minus counter under the best defense.
	Score float64 `json:"score"`
	// Figure is what is shown: the score of the side in BestFor, the mean damage under the best defense,
	// or the other metrics' own. The rounds are 0 where nobody ever wins.
	Figure float64  `json:"figure"`
	Price  *float64 `json:"price,omitempty"`
	Weight *float64 `json:"weight,omitempty"`
	Result Result   `json:"result"`

	Difficulty string `json:"difficulty,omitempty"` // for the side in BestFor; the result has the subject's
}

// Skipped is a combination of values that the rules refuse.
type Skipped struct {
	Values []string `json:"values"`
	Reason string   `json:"reason"`
}

// A Result is Odds under the metric [Damage], and an Outcome under the others.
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

// A Crossing is a pair of rows on an ordered axis between which the figure passes 50%.
// They are neighbors, but for any simulated rows that are too close to 50% to tell.
type Crossing struct {
	From int `json:"from"`
	To   int `json:"to"`
}
