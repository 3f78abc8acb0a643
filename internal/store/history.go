package store

import (
	"context"
	"errors"
)

// batchSize is about as many bytes of changes as one transaction reads or writes.
const batchSize = 2 << 20

// A History is a whole fight as it was at one moment. Its changes are read as they are needed.
type History struct {
	Fight
	Count int // of its changes, with those that can be redone

	store *Store
	last  Change
}

// History returns a whole fight.
func (s *Store) History(ctx context.Context, ref Ref) (*History, error) {
	h := &History{store: s}
	err := s.medium.Transact(ctx, Reading, func(tx Tx) (err error) {
		if h.Fight, err = find(tx, ref); err != nil {
			return err
		}
		if h.Count, err = tx.Count(h.ID); err != nil {
			return err
		}
		h.last, err = tx.Change(h.ID, max(h.Count-1, h.Number))
		return err
	})
	return h, err
}

// Each calls visit on the first so many changes. The fight can go on meanwhile.
func (h *History) Each(ctx context.Context, count int, visit func(Change) error) error {
	for done := 0; done < count; {
		var batch []Change
		err := h.store.medium.Transact(ctx, Reading, func(tx Tx) (err error) {
			batch, err = h.read(tx, done, count)
			return err
		})
		if err != nil {
			return err
		}
		for _, c := range batch {
			if err := visit(c); err != nil {
				return err
			}
		}
		done += len(batch)
	}
	return nil
}

func (h *History) read(tx Tx, from, to int) ([]Change, error) {
	// Whatever replaces one change drops all the later ones, so if the last is the same, all are.
	last, err := tx.Change(h.ID, h.Count-1)
	if errors.Is(err, ErrDamaged) || err == nil && !last.equal(h.last) {
		return nil, conflict("%s was deleted or took another course while it was being read; ask again", h.Name)
	}
	var batch []Change
	for size := 0; err == nil && from+len(batch) < to && size < batchSize; {
		var c Change
		c, err = tx.Change(h.ID, from+len(batch))
		batch = append(batch, c)
		size += c.Size()
	}
	return batch, err
}
