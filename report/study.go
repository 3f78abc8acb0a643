package report

// A Study says what some rules do to a whole game. Each pair of a cast has fought twice: under the base, and ruled.
type Study struct {
	Rules   string   `json:"rules"` // the system
	Subject Subject  `json:"subject"`
	Summary []string `json:"summary"` // five sentences at most
	Pairs   int      `json:"pairs"`
	Game
	// Unchanged is set where every figure of every pair is the same under both.
	Unchanged bool `json:"unchanged,omitempty"`

	Fighters   []Standing `json:"fighters"`
	Archetypes []Standing `json:"archetypes,omitempty"` // means over the tiers, for the built-in cast
	Tiers      []Tier     `json:"tiers,omitempty"`
	Matchups   []Matchup  `json:"matchups"`
	Largest    Matchup    `json:"largest"` // the one whose score moves most
	Choices    []Choice   `json:"choices"` // under the rule

	Rulings  []Rule    `json:"rulings"`            // the rules that came into play and rest on a ruling
	Readings []Reading `json:"readings,omitempty"` // if they were asked for

	Method    string   `json:"method"`           // Exact if every duel was solved; dice and idle are always estimates
	Simulated int      `json:"simulated"`        // duels, of twice the pairs
	Trials    int      `json:"trials,omitempty"` // the fewest that any of those got
	Watched   int      `json:"watched"`          // the fights in which dice and idle rounds were counted
	Seed      uint64   `json:"seed"`
	Notes     []string `json:"notes"`
	Omissions

	Interrupted bool `json:"interrupted,omitempty"` // it was stopped, and has only what was finished
}

// A Subject is what a study is about.
type Subject struct {
	Rule   string `json:"rule"`             // in words
	Base   string `json:"base"`             // in words
	Versus bool   `json:"versus,omitempty"` // the base is the sheet with changes, and not the sheet without its rules
	Sheet  string `json:"sheet,omitempty"`  // the sheet's options and house rules, as YAML
	Texts  []Rule `json:"texts,omitempty"`  // the system's rules that differ between the two
}

// Measures are means over some pairs.
type Measures struct {
	Rounds float64 `json:"rounds"` // of the pairs in which somebody can win under both
	Draw   float64 `json:"draw"`
	Dice   float64 `json:"dice"`  // the rolls in a round
	Idle   float64 `json:"idle"`  // the share of rounds in which nobody is hurt
	Upset  float64 `json:"upset"` // the weaker fighter's chance to win
}

// A Game is how some pairs play under the base and under the rule.
type Game struct {
	Base   Measures `json:"base"`
	Ruled  Measures `json:"ruled"`
	Margin Measures `json:"margin"` // how far apart luck alone could put the two
}

// Shift returns one of a game's measures.
func (g Game) Shift(measure func(Measures) float64) Shift {
	return Shift{measure(g.Base), measure(g.Ruled), measure(g.Margin)}
}

// A Shift is one figure under the base and under the rule.
type Shift struct {
	Base   float64 `json:"base"`
	Ruled  float64 `json:"ruled"`
	Margin float64 `json:"margin"` // how far apart luck alone could put the two; 0 if they are exact
}

// Change returns what the rule adds to the figure.
func (s Shift) Change() float64 { return s.Ruled - s.Base }

// A Standing is a fighter's mean score against the others of their tier.
type Standing struct {
	Name      string `json:"name"`
	Archetype string `json:"archetype,omitempty"`
	Tier      int    `json:"tier,omitempty"` // from 1; a cast of one's own has none
	Text      string `json:"text,omitempty"` // how an archetype fights
	Shift
}

// A Tier is how the pairs of one tier play.
type Tier struct {
	Tier int    `json:"tier"`
	Name string `json:"name"`
	Game
}

// A Matchup is one pair, with the first one's score.
type Matchup struct {
	Between [2]string `json:"between"`
	Tier    int       `json:"tier,omitempty"`
	Shift
	Game    Game   `json:"game"`
	Method  string `json:"method"`
	Command string `json:"command,omitempty"` // for the largest: the command line that shows it alone
}

// The verdicts on a [Choice]. One that luck leaves open has none.
const (
	Never     = "never"     // nobody loses half a point without it
	Sometimes = "sometimes" // it is a real choice
	Always    = "always"    // whoever can take it does
)

// A Choice is one option of a decision, and what a fighter who has it loses in score if it is forbidden.
type Choice struct {
	Decision string    `json:"decision"`
	Option   string    `json:"option"` // of a decision about a number, "any": all but 0
	Words    string    `json:"words"`  // such as "the parry stance"
	Owners   []string  `json:"owners"` // the fighters or archetypes who have it
	Worth    float64   `json:"worth"`  // on average
	Most     float64   `json:"most"`   // in any one duel
	MostFor  [2]string `json:"most_for"`
	Margin   float64   `json:"margin"` // the widest of any duel; 0 if all are exact
	Taken    *float64  `json:"taken"`  // the share of the times that it could be; nil if it never came up
	Verdict  string    `json:"verdict,omitempty"`
}

// A Reading is a study made again, with the option that reads one ruling in another way.
type Reading struct {
	Rule    string `json:"rule"` // its id
	Option  string `json:"option"`
	Value   string `json:"value"`
	Turns   bool   `json:"turns"` // a finding is reversed or gone
	Summary string `json:"summary"`
	Game
}
