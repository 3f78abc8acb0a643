// Package store keeps fights on a [Medium]. It knows a fight only as a line of changes.
// No transaction waits for a rule, a person or a network, so none holds up another for long.
package store

import (
	"context"
	"errors"
	"hash"

	"example.com/riposte/internal/fault"
)

// The kinds of refusal that a caller may want to tell apart. Each is wrapped beside the refusal itself.
var (
	ErrNotFound = errors.New("no such fight")
	ErrConflict = errors.New("the fight has moved on, or its name is taken")
)

// A Store is safe for concurrent use, also by several processes.
type Store struct {
	medium Medium

	changeID string // see Once
	request  hash.Hash
}

// New returns the store that a medium holds.
func New(m Medium) *Store { return &Store{medium: m} }

// Close releases the medium.
func (s *Store) Close() error { return s.medium.Close() }

// A Head is a fight as it is now.
type Head struct {
	Fight
	Change
	CanRedo bool `json:"can_redo"`
}

// A Ref picks a fight.
type Ref struct {
	Name     string // "" for the one changed last
	Revision *int   // if not nil, the fight must be at it
	ID       int64  // if not 0, the fight must have it
}

func find(tx Tx, ref Ref) (Fight, error) {
	fights, err := tx.Fights()
	if err != nil {
		return Fight{}, err
	}
	f, err := named(fights, ref.Name)
	if err == nil && ref.ID != 0 && ref.ID != f.ID {
		err = conflict("%s was deleted, and another fight has its name; look at it again first", f.Name)
	}
	if err == nil && ref.Revision != nil && *ref.Revision != f.Revision {
		err = conflict("%s is at revision %d, not %d: it has moved on; look at it again first",
			f.Name, f.Revision, *ref.Revision)
	}
	return f, err
}

func load(tx Tx, f Fight) (Head, error) {
	count, err := tx.Count(f.ID)
	if err != nil {
		return Head{}, err
	}
	present, err := tx.Change(f.ID, f.Number)
	return Head{f, present, f.Number+1 < count}, err
}

func findHead(tx Tx, ref Ref) (Head, error) {
	f, err := find(tx, ref)
	if err != nil {
		return Head{}, err
	}
	return load(tx, f)
}

// Head returns a fight as it is now.
func (s *Store) Head(ctx context.Context, ref Ref) (h Head, err error) {
	err = s.medium.Transact(ctx, Reading, func(tx Tx) error {
		h, err = findHead(tx, ref)
		return err
	})
	return h, err
}

// HeadAndUndone returns a fight as it is now, and the command that can be redone, or "".
func (s *Store) HeadAndUndone(ctx context.Context, ref Ref) (h Head, undone string, err error) {
	err = s.medium.Transact(ctx, Reading, func(tx Tx) error {
		var next Change
		h, err = findHead(tx, ref)
		if err == nil && h.CanRedo {
			next, err = tx.Change(h.ID, h.Number+1)
		}
		undone = next.Command
		return err
	})
	return h, undone, err
}

// A Step is a change to save.
type Step struct {
	Change
	Note   string // for its receipt
	Amends bool   // it takes the place of the present change, so that the two are undone as one
}

// Append saves the step that next makes of a fight, in place of any that could be redone.
// Nobody waits for next: if another writer was quicker, it is called again on what they left.
func (s *Store) Append(ctx context.Context, ref Ref, next func(Head) (Step, error)) (Receipt, error) {
	for {
		var before Head
		var r Receipt
		err := s.medium.Transact(ctx, Reading, func(tx Tx) (err error) {
			if r, err = s.earlier(tx); err == nil && !r.IsRepeat {
				before, err = findHead(tx, ref)
			}
			return err
		})
		if err != nil || r.IsRepeat {
			return r, err
		}
		step, err := next(before)
		if err != nil {
			return Receipt{}, err
		}
		r.Head = Head{Fight: before.Fight, Change: step.Change}
		r.Note = step.Note
		r.Head.Revision++
		if !step.Amends {
			r.Head.Number++
		}
		saved, err := s.commit(ctx, func(tx Tx) (Receipt, error) { return r, replace(tx, before, r.Head) })
		if !errors.Is(err, errOvertaken) {
			return saved, err
		}
		ref.Name = before.Name
	}
}

var errOvertaken = errors.New("another writer was quicker")

func replace(tx Tx, before, after Head) error {
	now, err := findHead(tx, Ref{Name: before.Name})
	if err != nil {
		return err
	}
	if now.Fight != before.Fight || !now.equal(before.Change) {
		return errOvertaken
	}
	if err := tx.PutChanges(after.ID, after.Number, []Change{after.Change}); err != nil {
		return err
	}
	return tx.PutFight(after.Fight)
}

// UndoOrRedo undoes one change, or redoes one. The receipt's note is that change's command.
func (s *Store) UndoOrRedo(ctx context.Context, ref Ref, forward bool) (Receipt, error) {
	return s.commit(ctx, func(tx Tx) (r Receipt, err error) {
		before, err := findHead(tx, ref)
		f := before.Fight
		switch {
		case err != nil:
			return r, err
		case forward && !before.CanRedo:
			return r, fault.New("there is nothing to redo")
		case forward:
			f.Number++
		case f.Number == 0:
			return r, fault.New("there is nothing to undo: the fight is at its start")
		default:
			f.Number--
		}
		f.Revision++
		if r.Head, err = load(tx, f); err != nil {
			return r, err
		}
		r.Note = before.Command
		if forward {
			r.Note = r.Head.Command
		}
		return r, tx.PutFight(f)
	})
}

// List returns each fight as it is now, the one changed last first.
func (s *Store) List(ctx context.Context) (heads []Head, err error) {
	err = s.medium.Transact(ctx, Reading, func(tx Tx) error {
		fights, err := tx.Fights()
		heads = make([]Head, len(fights))
		for i := 0; err == nil && i < len(fights); i++ {
			heads[i], err = load(tx, fights[i])
		}
		return err
	})
	return heads, err
}

// Delete removes a fight for good, and returns its name.
func (s *Store) Delete(ctx context.Context, ref Ref) (name string, err error) {
	r, err := s.commit(ctx, func(tx Tx) (Receipt, error) {
		f, err := find(tx, ref)
		if err != nil {
			return Receipt{}, err
		}
		return Receipt{Note: f.Name}, tx.DeleteFight(f.ID)
	})
	return r.Note, err
}
