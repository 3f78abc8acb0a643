package store

import (
	"context"
	"encoding/json"
	"errors"
	"time"
)

// A Medium is where a [Store] keeps its fights: a file, or a browser's storage.
type Medium interface {
	// Transact runs work as one transaction, which an error takes back. It may run work more than once.
	Transact(ctx context.Context, mode Mode, work func(Tx) error) error
	Close() error
}

// A Mode says whether a transaction changes anything.
type Mode bool

// The modes.
const (
	Reading Mode = false
	Writing Mode = true
)

// A Tx is one transaction. It need not see its own changes.
type Tx interface {
	// Fights returns all fights, the one changed last first.
	Fights() ([]Fight, error)
	// PutFight adds or replaces a fight, and makes it the one changed last.
	PutFight(Fight) error
	// DeleteFight removes a fight with its changes and receipts.
	DeleteFight(id int64) error
	// Drafts returns the ids that have changes and no fight.
	Drafts() ([]int64, error)

	// Count returns the number of a fight's changes.
	Count(id int64) (int, error)
	// Change returns one of a fight's changes, or [ErrDamaged].
	Change(id int64, number int) (Change, error)
	// PutChanges replaces a fight's changes from a number on.
	PutChanges(id int64, from int, changes []Change) error

	// Receipt returns that of the change with an id, or nil.
	Receipt(id string) (*Receipt, error)
	// PutReceipt adds one, and removes those that are older than [ReceiptLife].
	PutReceipt(r Receipt, now time.Time) error
}

// ErrDamaged means that a medium does not hold what was written to it.
var ErrDamaged = errors.New("a change is missing, or does not match its checksum")

// A Fight is a line of changes under a name.
type Fight struct {
	ID       int64  `json:"id"`
	Name     string `json:"name"`
	Revision int    `json:"revision"`
	Number   int    `json:"number"` // of the change that is the present; later ones can be redone
}

// A Change is one command, what happened, and the whole fight after it.
type Change struct {
	Command string          `json:"command"`
	Log     json.RawMessage `json:"log"`
	State   json.RawMessage `json:"state"`
}

// Size returns the bytes that a change holds.
func (c Change) Size() int { return len(c.Command) + len(c.Log) + len(c.State) }

func (c Change) equal(other Change) bool {
	return c.Command == other.Command && string(c.Log) == string(other.Log) && string(c.State) == string(other.State)
}
