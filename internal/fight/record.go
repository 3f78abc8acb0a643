// Package fight runs a saved fight at the table, on the turn loop and the rules that the simulator uses.
package fight

import (
	"encoding/json"
	"slices"

	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/tree"
)

// Version is the format of a record and of an export.
const Version = 2

// A record is a whole fight at one moment, in the sheet's terms and never in the engine's.
// It is what is stored, so a change to it needs a new Version, a step in upgrade and new fixtures beside the old.
type record struct {
	Version int `json:"version"`
	// Sheet holds all that outlasts the fight, such as wounds and wear.
	// Its situation is the game master's standing overrule.
	Sheet    *tree.Node      `json:"sheet"`
	Distance int             `json:"distance,omitempty"` // feet between the sides at the start, with no map
	Round    int             `json:"round"`
	Turn     turn            `json:"turn"`
	Order    []storedFighter `json:"order"`
	Effects  []effect        `json:"effects,omitempty"`
	Waiting  *waiting        `json:"waiting,omitempty"`
	Players  string          `json:"players,omitempty"` // the side that people play, if it was chosen
	Ended    bool            `json:"ended,omitempty"`
	Spaces   bool            `json:"spaces,omitempty"` // it began under G12; if not, each fighter keeps to one cell
	Dice     []byte          `json:"dice"`             // the generator's state

	Orders    map[string]order `json:"orders,omitempty"`     // of the battle plans, by fighter (G11)
	PlannedIn int              `json:"planned_in,omitempty"` // the round of the last search, unless the fight was changed since
}

type turn struct {
	Fighter  string         `json:"fighter"`
	Attacks  int            `json:"attacks,omitempty"` // made or lost, or allLost
	Walked   int            `json:"walked,omitempty"`
	Begun    bool           `json:"begun,omitempty"` // something has been done in it
	Charging bool           `json:"charging,omitempty"`
	Others   map[string]int `json:"others,omitempty"` // attacks made out of turn
	Chose    bool           `json:"chose,omitempty"`  // the traits' choices for the turn are made
	Rearmed  bool           `json:"rearmed,omitempty"`
	Quiet    int            `json:"quiet,omitempty"` // turns before it in which nobody attacked or moved, up to a round's (G11)
	From     []int          `json:"from,omitempty"`  // the cell where their first step began

	Opening  bool        `json:"opening,omitempty"`   // its triggers have yet to run, as one of them waits for a save
	Attacked bool        `json:"attacked,omitempty"`  // or used an action in place of that
	UsedWalk bool        `json:"used_walk,omitempty"` // on an action
	UsedFree bool        `json:"used_free,omitempty"` // the action that takes nothing
	Replans  bool        `json:"replans,omitempty"`   // the last thing done was an action
	Plan     *storedPlan `json:"plan,omitempty"`

	Strike      *storedStrike `json:"strike,omitempty"`
	FreeAttacks []freeAttack  `json:"free_attacks,omitempty"`
	// Records without those name who may make one, and whether that is for a shot. These are only read.
	Provoked []string `json:"provoked,omitempty"`
	Shot     bool     `json:"shot,omitempty"`
}

// A storedPlan is what is left of the plan that auto was following when it stopped at a question.
type storedPlan struct {
	Kind      string `json:"kind"`                // one of planKinds
	Fresh     bool   `json:"fresh,omitempty"`     // no attack has been made on it
	Announced bool   `json:"announced,omitempty"` // its next attack has provoked what it will

	Action    string   `json:"action,omitempty"` // the one that is under way
	Targets   []string `json:"targets,omitempty"`
	Shots     int      `json:"shots,omitempty"`
	Provoking bool     `json:"provoking,omitempty"`
}

type storedStrike struct {
	Strike
	Number  int  `json:"number"`            // of the attack that it repeats
	Repeats bool `json:"repeats,omitempty"` // the attacker strikes, and not the defender
}

// A freeAttack is one that the fighter whose turn it is has provoked (G7).
type freeAttack struct {
	By   string `json:"by"`
	At   []int  `json:"at,omitempty"` // the cell where it strikes
	Shot bool   `json:"shot,omitempty"`
	Made bool   `json:"made,omitempty"` // or passed up
}

func (t *turn) freeAttacks() []freeAttack {
	all := slices.Clone(t.FreeAttacks)
	for _, name := range t.Provoked {
		all = append(all, freeAttack{By: name, Shot: t.Shot})
	}
	return all
}

// allLost is the count of attacks of a fighter who has lost the rest of them.
const allLost = 1000

// A storedFighter is what holds for one fighter only during the fight.
type storedFighter struct {
	Name        string         `json:"name"`
	Out         bool           `json:"out,omitempty"`   // for a reason that the sheet does not show
	Slain       bool           `json:"slain,omitempty"` // dead, whatever their hit points
	Fled        bool           `json:"fled,omitempty"`
	Stance      string         `json:"stance,omitempty"`
	LosesAttack bool           `json:"loses_attack,omitempty"`
	Marks       map[string]int `json:"marks,omitempty"`
	Closed      int            `json:"closed,omitempty"`
	Joined      bool           `json:"joined,omitempty"`
	Target      string         `json:"target,omitempty"`
	Advancing   bool           `json:"advancing,omitempty"` // their side has to bring the fight on (G11)
	Engaging    string         `json:"engaging,omitempty"`
	TiedTo      string         `json:"tied_to,omitempty"` // the other one in a hold
	Pressed     pressed        `json:"pressed,omitzero"`

	TraitMarks    map[string]int    `json:"trait_marks,omitempty"`
	Lapses        map[string]moment `json:"lapses,omitempty"` // when each of those ends, unless it lasts (A2)
	Chosen        map[string]int    `json:"chosen,omitempty"` // by the trait's name
	Coming        bool              `json:"coming,omitempty"`
	Surprised     bool              `json:"surprised,omitempty"`
	Reloading     int               `json:"reloading,omitempty"`
	Opportunities int               `json:"opportunities,omitempty"`
	Thrown        []string          `json:"thrown,omitempty"` // their weapons that lie on the ground
}

// A moment is the start of a fighter's turn in a round.
type moment struct {
	Round int    `json:"round"`
	Turn  string `json:"turn"`
}

// pressed counts those who have attacked a fighter in melee in one round.
type pressed struct {
	Round     int    `json:"round"`
	Attackers int    `json:"attackers"`
	Last      string `json:"last"`
}

// An effect is a change that lapses when a fighter's turn comes in a round.
type effect struct {
	Owner    string     `json:"owner"` // a fighter, options or situation
	Keys     string     `json:"keys"`
	Value    string     `json:"value"`    // as it was written, after += or -= if it has either
	Previous *tree.Node `json:"previous"` // what = replaced, or the entries that += or -= took out of a list
	moment
}

func (e effect) path() string { return e.Owner + "." + e.Keys }

func readRecord(data []byte) (*record, error) {
	r := new(record)
	err := json.Unmarshal(data, r)
	switch {
	case r.Version > Version:
		return nil, tooNew(r.Version)
	case err != nil:
		return nil, damaged(err.Error())
	case r.Version < 1:
		return nil, damaged("it has no version")
	}
	r.upgrade()
	return r, r.Waiting.check()
}

// upgrade brings a record to the present Version. In version 1, the turn's choices came with its first attack.
func (r *record) upgrade() {
	if r.Version == 1 {
		r.Turn.Attacked = r.Turn.Chose
	}
	r.Version = Version
}

func tooNew(version int) error {
	return fault.New("this fight has format version %d, and this Riposte reads up to %d; upgrade Riposte",
		version, Version)
}

func damaged(how string) error { return fault.New("the saved fight is damaged: %s", how) }
