package report

// A System describes one rule system.
type System struct {
	Name      string   `json:"name"`
	Title     string   `json:"title"`
	Summary   string   `json:"summary"`
	Defenses  []string `json:"defenses"`
	Events    []string `json:"events"`
	Marks     []string `json:"marks"` // what a saved fight remembers about a fighter
	Fighter   []Key    `json:"fighter"`
	Situation []Key    `json:"situation"`
	Options   []Key    `json:"options"`
	Rules     []Rule   `json:"rules"`
	Catalog   []Shelf  `json:"catalog"`
	Notes     []string `json:"notes,omitempty"`  // about the catalog
	Roster    []string `json:"roster,omitempty"` // the names of the built-in fighters

	// What traits are made of, and those that are built in.
	Figures    []Figure `json:"figures"`
	Facts      []Fact   `json:"facts"`
	Library    []Trait  `json:"library"`
	Conditions []Trait  `json:"conditions"` // the library's marks
}

// A Figure is a number of the rules that a trait can change.
type Figure struct {
	Name  string `json:"name"`
	Whose string `json:"whose"` // striker, target or own
	Doc   string `json:"doc"`
}

// A Fact is a name that a trait's expressions can read, beside the keys of a fighter.
type Fact struct {
	Name  string `json:"name"`
	Doc   string `json:"doc"`
	Where string `json:"where,omitempty"` // it is known, if not everywhere
}

// A Trait is one entry of a system's library.
type Trait struct {
	Name       string            `json:"name"`
	Text       string            `json:"text"`
	Parameters map[string]string `json:"parameters,omitempty"` // with their defaults
	Main       string            `json:"main,omitempty"`       // the parameter that a value after the name sets
	Choice     string            `json:"choice,omitempty"`     // turn, attack or defense, if it has one
	Spell      bool              `json:"spell,omitempty"`
	Definition string            `json:"definition"` // as YAML, to copy into a sheet
}

// A Key is one key of a sheet.
type Key struct {
	Name     string   `json:"name"`
	Aliases  []string `json:"aliases,omitempty"`
	Type     string   `json:"type"` // integer, number, boolean, text, choice, dice, notation, ranges, counts, trait, group or item
	List     bool     `json:"list,omitempty"`
	Doc      string   `json:"doc"`
	Required bool     `json:"required,omitempty"`
	Default  string   `json:"default,omitempty"`
	Unset    string   `json:"unset,omitempty"` // what holds without it, where that is no one value
	Range    []int    `json:"range,omitempty"`
	Choices  []string `json:"choices,omitempty"`
	Catalog  string   `json:"catalog,omitempty"` // an item's shelf
	Bare     bool     `json:"bare,omitempty"`    // a lone number in place of its group means this key
	Skill    bool     `json:"skill,omitempty"`   // it is the fighter's, and stays when the item is replaced
	Each     string   `json:"each,omitempty"`    // for a tactic, which may be lines: turn, attack or defense
	Keys     []Key    `json:"keys,omitempty"`
}

// A Rule is one rule, in brief.
type Rule struct {
	ID         string   `json:"id"`
	Title      string   `json:"title"`
	Source     string   `json:"source"` // core, game or ruling
	Text       string   `json:"text"`
	Rulings    []string `json:"rulings,omitempty"`
	Unverified []string `json:"unverified,omitempty"`
}

// A Shelf is one section of a catalog.
type Shelf struct {
	Name    string   `json:"name"`
	Columns []string `json:"columns"` // the keys that any of its items has
	Items   []Item   `json:"items"`
}

// An Item is one entry of a catalog.
type Item struct {
	Name    string            `json:"name"`
	Aliases []string          `json:"aliases,omitempty"`
	Figures map[string]string `json:"figures"`
}

// A Roster lists a system's built-in fighters.
type Roster struct {
	Rules    string        `json:"rules"`
	Fighters []RosterEntry `json:"fighters"`
}

// A RosterEntry is one built-in fighter.
type RosterEntry struct {
	Name       string `json:"name"`
	Archetype  string `json:"archetype,omitempty"` // of those that a study pairs
	Tier       int    `json:"tier,omitempty"`      // from 1, a novice, to 4, a master; a common foe has none
	Text       string `json:"text"`
	Definition string `json:"definition"` // as YAML, to copy into a sheet's fighters
}

// An Example is a built-in sheet.
type Example struct {
	Name    string `json:"name"`
	Summary string `json:"summary"`
	Sheet   string `json:"sheet"`
}
