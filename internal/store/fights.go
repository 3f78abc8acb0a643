package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"

	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/spelling"
)

// The kinds of refusal that a caller may want to tell apart. Each is wrapped beside the refusal itself.
var (
	ErrNotFound = errors.New("no such fight")
	ErrConflict = errors.New("the fight has moved on, or its name is taken")
)

type marked struct {
	error
	kind error
}

func (m marked) Unwrap() []error { return []error{m.error, m.kind} }

// A Change is one command, what happened, and the whole fight after it.
type Change struct {
	Command string          `json:"command"`
	Log     json.RawMessage `json:"log"`
	State   json.RawMessage `json:"state"`
}

func (c Change) checksum() uint32 {
	return crc32.Update(crc32.Update(crc32.ChecksumIEEE([]byte(c.Command)), crc32.IEEETable, c.Log), crc32.IEEETable, c.State)
}

// A Head is a fight as it is now.
type Head struct {
	Name     string
	Revision int
	Number   int // of the change that is the present
	CanRedo  bool
	Change

	id int64
}

// A History is a whole fight.
type History struct {
	Name     string   `json:"name"`
	Revision int      `json:"revision"`
	Head     int      `json:"head"` // the index of the present; later changes can be redone
	Changes  []Change `json:"changes"`
}

// A Ref picks a fight.
type Ref struct {
	Name     string // "" for the one changed last
	Revision *int   // if not nil, the fight must be at it
}

func names(tx *sql.Tx) ([]string, error) {
	rows, err := tx.Query("SELECT name FROM fights ORDER BY touched DESC")
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var all []string
	for rows.Next() {
		all = append(all, "")
		if err := rows.Scan(&all[len(all)-1]); err != nil {
			return nil, err
		}
	}
	return all, rows.Err()
}

func find(tx *sql.Tx, ref Ref) (h Head, err error) {
	err = tx.QueryRow("SELECT id, name, revision, head FROM fights WHERE name = ?1 OR ?1 = '' ORDER BY touched DESC LIMIT 1", ref.Name).
		Scan(&h.id, &h.Name, &h.Revision, &h.Number)
	if errors.Is(err, sql.ErrNoRows) {
		all, err := names(tx)
		if err != nil {
			return h, err
		}
		if len(all) == 0 {
			return h, marked{fault.New("there is no saved fight; begin one with `riposte fight start SHEET`"), ErrNotFound}
		}
		return h, marked{fault.New("there is no fight %.60q; %s", ref.Name, spelling.Suggest(ref.Name, all)), ErrNotFound}
	}
	if err != nil {
		return h, err
	}
	if ref.Revision != nil && *ref.Revision != h.Revision {
		return h, marked{fault.New("%s is at revision %d, not %d: it has moved on; look at it again first", h.Name, h.Revision, *ref.Revision), ErrConflict}
	}
	return h, h.load(tx)
}

func (h *Head) load(tx *sql.Tx) error {
	changes, err := read(tx, h.id, h.Number, h.Number+1)
	if err == nil {
		h.Change, h.CanRedo = changes[0], len(changes) > 1
	}
	return err
}

// read returns the changes from first to last, of which at least the first must be there.
func read(tx *sql.Tx, fight int64, first, last int) ([]Change, error) {
	rows, err := tx.Query("SELECT number, command, log, state, checksum FROM changes WHERE fight = ? AND number BETWEEN ? AND ? ORDER BY number", fight, first, last)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var changes []Change
	for rows.Next() {
		var c Change
		var number int
		var checksum uint32
		if rows.Scan(&number, &c.Command, (*[]byte)(&c.Log), (*[]byte)(&c.State), &checksum) != nil || checksum != c.checksum() || number != first+len(changes) {
			return nil, errDamaged
		}
		changes = append(changes, c)
	}
	if rows.Err() == nil && changes == nil {
		return nil, errDamaged
	}
	return changes, rows.Err()
}

func insert(tx *sql.Tx, fight int64, number int, c Change) error {
	_, err := tx.Exec("INSERT INTO changes VALUES (?, ?, ?, ?, ?, ?)", fight, number, c.Command, string(c.Log), string(c.State), c.checksum())
	return err
}

// advance saves a new head, one revision on.
func (h *Head) advance(tx *sql.Tx) error {
	h.Revision++
	_, err := tx.Exec("UPDATE fights SET revision = ?, head = ?, touched = (SELECT max(touched) + 1 FROM fights) WHERE id = ?", h.Revision, h.Number, h.id)
	return err
}

// Create saves a new fight. If its name is taken, it is refused, or with renumber gets the next free number.
func (s *Store) Create(ctx context.Context, history History, renumber bool) (h Head, err error) {
	h = Head{Revision: history.Revision, Number: history.Head}
	err = s.transact(ctx, writing, func(tx *sql.Tx) error {
		for n := 1; h.id == 0; n++ {
			if h.Name = history.Name; n > 1 {
				h.Name = fmt.Sprintf("%s-%d", history.Name, n)
			}
			err := tx.QueryRow(`INSERT INTO fights (name, revision, head, touched) VALUES (?, ?, ?, (SELECT coalesce(max(touched), 0) + 1 FROM fights))
				ON CONFLICT DO NOTHING RETURNING id`, h.Name, h.Revision, h.Number).Scan(&h.id)
			if taken := errors.Is(err, sql.ErrNoRows); taken && !renumber {
				return marked{fault.New("there is a fight %q already; give another --name, or delete that one", h.Name), ErrConflict}
			} else if err != nil && !taken {
				return err
			}
		}
		for number, c := range history.Changes {
			if err := insert(tx, h.id, number, c); err != nil {
				return err
			}
		}
		return h.load(tx)
	})
	return h, err
}

// Head returns a fight as it is now.
func (s *Store) Head(ctx context.Context, ref Ref) (h Head, err error) {
	err = s.transact(ctx, reading, func(tx *sql.Tx) error {
		h, err = find(tx, ref)
		return err
	})
	return h, err
}

// Append saves the change that next makes of a fight, in place of any that could be redone.
// Other writers wait meanwhile, and if next fails nothing changes.
func (s *Store) Append(ctx context.Context, ref Ref, next func(Head) (Change, error)) (h Head, err error) {
	err = s.transact(ctx, writing, func(tx *sql.Tx) error {
		if h, err = find(tx, ref); err != nil {
			return err
		}
		if h.Change, err = next(h); err != nil {
			return err
		}
		if _, err := tx.Exec("DELETE FROM changes WHERE fight = ? AND number > ?", h.id, h.Number); err != nil {
			return err
		}
		h.Number, h.CanRedo = h.Number+1, false
		if err := insert(tx, h.id, h.Number, h.Change); err != nil {
			return err
		}
		return h.advance(tx)
	})
	return h, err
}

// Travel undoes one change, or redoes one. It also returns that change's command.
func (s *Store) Travel(ctx context.Context, ref Ref, forward bool) (h Head, command string, err error) {
	err = s.transact(ctx, writing, func(tx *sql.Tx) error {
		switch h, err = find(tx, ref); {
		case err != nil:
			return err
		case forward && !h.CanRedo:
			return fault.New("there is nothing to redo")
		case forward:
			h.Number++
		case h.Number == 0:
			return fault.New("there is nothing to undo: the fight is at its start")
		default:
			h.Number--
		}
		command = h.Command
		if err := h.load(tx); err != nil {
			return err
		}
		if forward {
			command = h.Command
		}
		return h.advance(tx)
	})
	return h, command, err
}

// History returns a whole fight.
func (s *Store) History(ctx context.Context, ref Ref) (history History, err error) {
	err = s.transact(ctx, reading, func(tx *sql.Tx) error {
		h, err := find(tx, ref)
		if err == nil {
			history = History{Name: h.Name, Revision: h.Revision, Head: h.Number}
			history.Changes, err = read(tx, h.id, 0, 1<<30)
		}
		return err
	})
	return history, err
}

// List returns each fight as it is now, the one changed last first.
func (s *Store) List(ctx context.Context) (heads []Head, err error) {
	err = s.transact(ctx, reading, func(tx *sql.Tx) error {
		all, err := names(tx)
		for i := 0; err == nil && i < len(all); i++ {
			heads = append(heads, Head{})
			heads[i], err = find(tx, Ref{Name: all[i]})
		}
		return err
	})
	return heads, err
}

// Delete removes a fight for good, and returns its name.
func (s *Store) Delete(ctx context.Context, ref Ref) (name string, err error) {
	err = s.transact(ctx, writing, func(tx *sql.Tx) error {
		h, err := find(tx, ref)
		if name = h.Name; err == nil {
			_, err = tx.Exec("DELETE FROM fights WHERE id = ?", h.id)
		}
		return err
	})
	return name, err
}
