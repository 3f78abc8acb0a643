package store

import (
	"context"
	"math/rand/v2"
	"time"
)

// A Draft gathers the changes of a new fight, which nobody sees until it is saved.
// It writes them in batches, so a fight of any length needs little memory.
type Draft struct {
	store   *Store
	id      int64 // 0 while nothing is written, and once it is saved
	written int
	batch   []Change
	size    int
}

// Draft begins a new fight. The caller must discard it in the end, saved or not.
func (s *Store) Draft() *Draft { return &Draft{store: s} }

// Add appends a change.
func (d *Draft) Add(ctx context.Context, c Change) error {
	d.batch = append(d.batch, c)
	d.size += c.Size()
	if d.size < batchSize {
		return nil
	}
	var id int64
	err := d.store.medium.Transact(ctx, Writing, func(tx Tx) (err error) {
		id, err = d.write(tx)
		return err
	})
	if err == nil {
		*d = Draft{store: d.store, id: id, written: d.written + len(d.batch)}
	}
	return err
}

// Save lists the fight. If its name is taken, it is refused, or with renumber gets the next free number.
func (d *Draft) Save(ctx context.Context, f Fight, renumber bool) (Head, error) {
	r, err := d.store.commit(ctx, func(tx Tx) (Receipt, error) {
		h, err := d.list(tx, f, renumber)
		return Receipt{Head: h}, err
	})
	if err == nil && !r.IsRepeat {
		d.id = 0
	}
	return r.Head, err
}

func (d *Draft) list(tx Tx, f Fight, renumber bool) (Head, error) {
	h := Head{Fight: f, CanRedo: f.Number+1 < d.written+len(d.batch)}
	fights, err := tx.Fights()
	if err != nil {
		return h, err
	}
	if h.Name, err = freeName(fights, f.Name, renumber); err != nil {
		return h, err
	}
	if f.Number >= d.written {
		h.Change = d.batch[f.Number-d.written]
	} else if h.Change, err = tx.Change(d.id, f.Number); err != nil {
		return h, err
	}
	if h.ID, err = d.write(tx); err != nil {
		return h, err
	}
	return h, tx.PutFight(h.Fight)
}

// Discard removes what was written and not saved. If that fails, a later draft does it.
func (d *Draft) Discard(ctx context.Context) {
	if d.id == 0 {
		return
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Second)
	defer cancel()
	_ = d.store.medium.Transact(ctx, Writing, func(tx Tx) error { return tx.DeleteFight(d.id) })
}

func (d *Draft) write(tx Tx) (id int64, err error) {
	if d.id == 0 {
		if id, err = newID(tx); err != nil {
			return 0, err
		}
		return id, tx.PutChanges(id, 0, d.batch)
	}
	count, err := tx.Count(d.id)
	if err != nil {
		return 0, err
	}
	if count != d.written {
		return 0, conflict("the saved fights were replaced meanwhile; try again")
	}
	return d.id, tx.PutChanges(d.id, d.written, d.batch)
}

// An id is the time above some random bits, so that an abandoned draft shows its age.
const randomBits = 20

// newID returns an id that is free, and clears away the drafts that a crash left over a day ago.
func newID(tx Tx) (int64, error) {
	drafts, err := tx.Drafts()
	if err != nil {
		return 0, err
	}
	for _, id := range drafts {
		if time.Since(time.Unix(id>>randomBits, 0)) < 24*time.Hour {
			continue
		}
		if err := tx.DeleteFight(id); err != nil {
			return 0, err
		}
	}
	for {
		id := time.Now().Unix()<<randomBits | rand.Int64N(1<<randomBits)
		if count, err := tx.Count(id); err != nil || count == 0 {
			return id, err
		}
	}
}
