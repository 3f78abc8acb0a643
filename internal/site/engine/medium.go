//go:build js && wasm

package main

import (
	"context"
	"encoding/json"
	"syscall/js"
	"time"

	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/store"
)

// A medium keeps fights in the browser's storage, through js/storage.js.
//
// A browser's transaction cannot wait for Go. So work reads freely and gathers its writes, and
// these are made at once, if no other tab has written meanwhile. Otherwise the work is run again.
type medium struct{ storage js.Value }

func (m medium) Close() error { return nil }

func (m medium) Transact(_ context.Context, _ store.Mode, work func(store.Tx) error) error {
	for {
		generation, err := await(m.storage.Call("generation"))
		if err != nil {
			return err
		}
		tx := &transaction{storage: m.storage}
		failure := work(tx)
		if failure != nil {
			tx.writes = nil
		}
		held, err := await(m.storage.Call("commit", generation, tx.writes))
		if err != nil {
			return err
		}
		if held.Bool() {
			return failure
		}
	}
}

func storageError(thrown js.Value) error {
	if thrown.Get("name").String() == "QuotaExceededError" {
		return fault.New("this browser's storage is full, so nothing was changed; export a fight, and then delete it")
	}
	return fault.New("this browser cannot read or keep it (%s); nothing was changed", thrown.Get("message").String())
}

// An object is what Go hands to JavaScript.
type object = map[string]any

type transaction struct {
	storage js.Value
	writes  []any
}

// read calls a function of the storage, which answers with JSON.
func read[T any](tx *transaction, function string, args ...any) (value T, err error) {
	text, err := await(tx.storage.Call(function, args...))
	if err == nil {
		err = json.Unmarshal([]byte(text.String()), &value)
	}
	return value, err
}

func (tx *transaction) Fights() ([]store.Fight, error) { return read[[]store.Fight](tx, "fights") }

func (tx *transaction) Drafts() ([]int64, error) { return read[[]int64](tx, "drafts") }

func (tx *transaction) Count(id int64) (int, error) { return read[int](tx, "count", id) }

func (tx *transaction) Change(id int64, number int) (store.Change, error) {
	c, err := read[*store.Change](tx, "change", id, number)
	if err != nil {
		return store.Change{}, err
	}
	if c == nil {
		return store.Change{}, store.ErrDamaged
	}
	return *c, nil
}

func (tx *transaction) PutFight(f store.Fight) error {
	fight := object{"id": f.ID, "name": f.Name, "revision": f.Revision, "number": f.Number}
	tx.writes = append(tx.writes, object{"id": f.ID, "fight": fight})
	return nil
}

func (tx *transaction) DeleteFight(id int64) error {
	tx.writes = append(tx.writes, object{"id": id, "remove": true})
	return tx.PutChanges(id, 0, nil)
}

func (tx *transaction) PutChanges(id int64, from int, changes []store.Change) error {
	var texts []any
	for _, c := range changes {
		text, err := json.Marshal(c)
		if err != nil {
			return err
		}
		texts = append(texts, string(text))
	}
	tx.writes = append(tx.writes, object{"id": id, "from": from, "changes": texts})
	return nil
}

func (tx *transaction) Receipt(id string) (*store.Receipt, error) {
	return read[*store.Receipt](tx, "receipt", id)
}

func (tx *transaction) PutReceipt(r store.Receipt, now time.Time) error {
	text, err := json.Marshal(r)
	receipt := object{"id": r.ID, "made": now.Unix(), "oldest": now.Add(-store.ReceiptLife).Unix(), "text": string(text)}
	tx.writes = append(tx.writes, object{"id": r.Head.ID, "receipt": receipt})
	return err
}
