package riposte

// LoadOptions are those of [Load].
type LoadOptions struct {
	Name    string   // the sheet's path: it is named in messages, and other paths are relative to it
	Variant string   // one of the sheet's variants, to apply
	Set     []string // changes to apply after it, such as "Knight.shield=novadi"
}

// RollOptions are those of [Roll].
type RollOptions struct {
	Seed *uint64 // repeats a roll; if nil, one is drawn
}

// OddsOptions are those of [Sheet.Odds].
type OddsOptions struct {
	Attacker string // the first fighter by default
	Defender string // the second fighter by default
	Action   string // one of the attacker's, in place of an attack
	Turn     bool   // all of the attacker's attacks in a turn
	Exact    bool   // also give each chance and mean as a fraction
}

// AttackOptions are those of [Sheet.Attack].
type AttackOptions struct {
	Attacker string  // the first fighter by default
	Defender string  // the second fighter by default
	Action   string  // one of the attacker's, in place of an attack
	Defense  string  // the defender's tactics by default, or else the best
	Dice     string  // the dice on the table, such as "14,3,=11"
	Seed     *uint64 // repeats an attack; if nil, one is drawn
	// Ask, if not nil, is called for each die that Dice does not give.
	Ask func(prompt string) (string, error)
}

// FightOptions are shared by duels, simulations and comparisons.
type FightOptions struct {
	First     string  // who strikes first, in place of initiative
	Trials    int     // fights to play in a simulation: by default enough to know a group's chances to a point, and 100,000 of a duel
	Workers   int     // goroutines: one for each core by default; the answer does not depend on it
	MaxRounds int     // after which a simulated fight is a draw: 10,000 by default
	Seed      *uint64 // repeats a simulation; if nil, one is drawn
	// Progress, if not nil, is told the share of each stage of the work that is done. Calls do not overlap.
	Progress func(done float64)
}

// DuelOptions are those of [Sheet.Duel].
type DuelOptions struct {
	FightOptions
	Between []string // the two fighters, if the sheet has more
	Habits  bool     // also price a card for each fighter, and each simple habit; each is one more duel to solve
}

// SimulateOptions are those of [Sheet.Simulate].
type SimulateOptions struct {
	FightOptions
	Show int // a trial, counted from 1, whose whole log to return
}

// CompareOptions are those of [Sheet.Compare]. Vary and Against give one or two axes in all.
type CompareOptions struct {
	FightOptions
	Vary     []string // each is "PATH=a,b,c", "PATH=10..60:5", "PATH&PATH=a,b", a path alone for all its values, or "variant"
	Against  *Sheet   // each of its fighters takes the second's place in turn
	Metric   string   // report.Win, the default, report.Damage, report.MeanRounds, report.Draw or report.AnyDown
	Attacker string   // for report.Damage
	Defender string   // for report.Damage
}

// BestOptions are those of [Sheet.Best]. Trials are those of each finalist that cannot be solved: 20,000 by default.
type BestOptions struct {
	FightOptions
	Vary    []string // any number of axes, as in [CompareOptions]; with none, single steps are ranked
	Against *Sheet   // a score is the mean over its fighters, each in the second's place
	For     string   // the fighter or side whose score counts: by default, the one that is varied
	Budget  *float64 // the most that the varied items may cost together
	Top     int      // how many to list: 5 by default
}

// BalanceOptions are those of [Sheet.Balance].
type BalanceOptions struct {
	FightOptions
	Vary string   // an axis whose values have an order; the path of a number alone finds its own range
	Win  *float64 // the percent of fights that the first side must win,
	Aim  string   // or the worst difficulty allowed: trivial, easy, fair (the default), hard or deadly
}

// DayOptions are those of [Sheet.Day].
type DayOptions struct {
	FightOptions
	Then []*Sheet // the fights that follow the first
	Heal string   // dice that are rolled for each survivor between fights
}

// StudyOptions are those of [Sheet.Study]. Trials are those of each duel that cannot be solved:
// 10,000 by default, or more for a small cast. First must be empty.
type StudyOptions struct {
	FightOptions
	Versus   []string // the base is the sheet with these changes, such as "options.wear=single"
	Cast     *Sheet   // its fighters take the place of the built-in archetypes
	Between  []string // two of the cast, to study their duel alone
	Readings bool     // also study each other reading of a ruling that has an option
}
