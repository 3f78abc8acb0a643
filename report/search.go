package report

// A Ranking lists the best combinations of some changes to a sheet, or the single steps that would help most.
type Ranking struct {
	For     string   `json:"for"`               // the fighter or the side whose score is ranked
	Vary    []string `json:"vary"`              // empty if single steps are ranked
	Against []string `json:"against,omitempty"` // the foes over whom a score is the mean
	Budget  *float64 `json:"budget,omitempty"`

	Tried      int      `json:"tried"`              // the legal combinations within the budget
	Same       int      `json:"same"`               // of those, how many fight just as a listed one does
	Finalists  int      `json:"finalists"`          // and how many were worked out in full
	Refused    int      `json:"refused"`            // the combinations that the rules do not allow
	OverBudget int      `json:"over_budget"`        // those that cost too much
	Unpriced   []string `json:"unpriced,omitempty"` // the items that the budget leaves out

	Now  *Pick  `json:"now,omitempty"` // the sheet as it stands, if it can be fought
	Rows []Pick `json:"rows"`          // the best first

	Seed        *uint64  `json:"seed,omitempty"` // if anything was simulated
	Interrupted bool     `json:"interrupted,omitempty"`
	Summary     string   `json:"summary"`
	Notes       []string `json:"notes"`
	Omissions
}

// A Pick is one combination of values, or one step.
type Pick struct {
	Values []string  `json:"values"`           // one for each axis, or a step in words
	Set    []string  `json:"set"`              // the changes that make it, as PATH=VALUE; a variant is not among them
	Score  float64   `json:"score"`            // the chance to win plus half the draw
	Scores []float64 `json:"scores,omitempty"` // against each foe
	Gain   *float64  `json:"gain,omitempty"`   // over the sheet as it stands
	Method string    `json:"method"`
	Trials int       `json:"trials,omitempty"` // of a simulated score; the fewest against any foe
	Margin float64   `json:"margin,omitempty"` // how far a simulated score may be off, 19 times in 20
	Price  *float64  `json:"price,omitempty"`
	Weight *float64  `json:"weight,omitempty"`

	Alike [][]string `json:"alike,omitempty"` // a few other combinations that fight the same, and cost no less
}

// A Balance says how far one axis can go before a fight is too hard for the first side.
type Balance struct {
	Path   string   `json:"path"`
	Value  *string  `json:"value"`  // nil if no value meets the aim
	Result *Outcome `json:"result"` // at that value

	Side string  `json:"side"`
	Win  float64 `json:"win,omitempty"` // the aim is a chance to win,
	Aim  string  `json:"aim,omitempty"` // or a difficulty

	Rows  []Step `json:"rows"`            // the value and its neighbors, the easiest first
	Close bool   `json:"close,omitempty"` // luck could move the answer

	Seed        *uint64  `json:"seed,omitempty"` // if anything was simulated
	Interrupted bool     `json:"interrupted,omitempty"`
	Summary     string   `json:"summary"`
	Notes       []string `json:"notes"`
	Omissions
}

// A Step is one value of a [Balance].
type Step struct {
	Value string `json:"value"`
	Meets bool   `json:"meets"`           // the aim
	Close bool   `json:"close,omitempty"` // the aim is within its margin of error

	AnyDown    float64  `json:"any_down"` // the chance that one or more of the first side fall
	Difficulty string   `json:"difficulty"`
	Result     *Outcome `json:"result"`
}

// A Day says how one side fares in several fights in a row.
type Day struct {
	Side     string     `json:"side"`
	Heal     string     `json:"heal,omitempty"` // the dice for each survivor between fights
	Trials   int        `json:"trials"`
	Fights   []DayFight `json:"fights"`
	Survive  float64    `json:"survive"`  // the chance to win them all
	Interval []float64  `json:"interval"` // 95%, Wilson
	Worst    int        `json:"worst"`    // the index of the fight that costs the most hit points

	Seed        uint64   `json:"seed"`
	Interrupted bool     `json:"interrupted,omitempty"`
	Summary     string   `json:"summary"`
	Notes       []string `json:"notes"`
	Omissions
}

// A DayFight is one fight of a [Day].
type DayFight struct {
	Sheet    string       `json:"sheet"`
	Survive  float64      `json:"survive"`  // the chance to win it and all before it
	Interval []float64    `json:"interval"` // 95%, Wilson
	Fallen   Distribution `json:"fallen"`   // so far, over all trials
	AnyDown  float64      `json:"any_down"` // the chance that somebody has fallen so far
	AnyDead  float64      `json:"any_dead"` // and that somebody has died (A8)

	// These are over the trials that reach the fight, and nil if none does.
	Win     *float64 `json:"win"`
	HPStart *float64 `json:"hp_start"` // the side's hit points as it begins, as a share of the full figure
	HPLost  *float64 `json:"hp_lost"`  // the share that it costs; one who falls loses all
}
