package store

import (
	"context"
	"encoding/hex"
	"hash"
	"time"
)

// ReceiptLife is how long a receipt is kept at least, unless its fight is deleted.
const ReceiptLife = 24 * time.Hour

// A Receipt is what came of a change. If the change has an id, the receipt is saved in the same transaction.
type Receipt struct {
	Head Head   `json:"head"`
	Note string `json:"note,omitempty"` // what else the answer needs

	ID       string `json:"id"`
	Request  string `json:"request"` // its digest
	IsRepeat bool   `json:"-"`       // the change had been made before
}

// Once returns the store for one change that has an id. A repeat of that change gets the first one's receipt.
// The request's digest is read when the change is made, so the request may still be on its way.
func (s *Store) Once(id string, request hash.Hash) *Store {
	return &Store{medium: s.medium, changeID: id, request: request}
}

func (s *Store) digest() string { return hex.EncodeToString(s.request.Sum(nil)) }

// earlier returns the receipt that the store's change has got before, or else one that is no repeat.
func (s *Store) earlier(tx Tx) (Receipt, error) {
	if s.changeID == "" {
		return Receipt{}, nil
	}
	r, err := tx.Receipt(s.changeID)
	switch {
	case r == nil || err != nil:
		return Receipt{}, err
	case r.Request != s.digest():
		return Receipt{}, conflict("another change had the id %q; give each change an id of its own", s.changeID)
	}
	r.IsRepeat = true
	return *r, nil
}

// commit makes a change as one transaction, unless it has been made before.
func (s *Store) commit(ctx context.Context, change func(Tx) (Receipt, error)) (r Receipt, err error) {
	err = s.medium.Transact(ctx, Writing, func(tx Tx) error {
		if r, err = s.earlier(tx); err != nil || r.IsRepeat {
			return err
		}
		if r, err = change(tx); err != nil || s.changeID == "" {
			return err
		}
		r.ID, r.Request = s.changeID, s.digest()
		return tx.PutReceipt(r, time.Now())
	})
	return r, err
}
