package sqlite

import (
	"database/sql"
	"encoding/json"
	"errors"
	"hash/crc32"
	"time"

	"example.com/riposte/internal/store"
)

// collect returns a value for each row of a query. columns says where a row's columns go.
func collect[T any](tx transaction, query string, columns func(*T) []any) ([]T, error) {
	rows, err := tx.conn.QueryContext(tx.ctx, query)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var all []T
	for rows.Next() {
		var row T
		if err := rows.Scan(columns(&row)...); err != nil {
			return nil, err
		}
		all = append(all, row)
	}
	return all, rows.Err()
}

func (tx transaction) Fights() ([]store.Fight, error) {
	return collect(tx, "SELECT id, name, revision, head FROM fights ORDER BY touched DESC",
		func(f *store.Fight) []any { return []any{&f.ID, &f.Name, &f.Revision, &f.Number} })
}

func (tx transaction) PutFight(f store.Fight) error {
	return tx.exec(`INSERT INTO fights VALUES (?, ?, ?, ?, (SELECT coalesce(max(touched), 0) + 1 FROM fights))
		ON CONFLICT (id) DO UPDATE SET revision = excluded.revision, head = excluded.head, touched = excluded.touched`,
		f.ID, f.Name, f.Revision, f.Number)
}

// DeleteFight cascades by hand: foreign keys are off, as a draft's changes have no fight yet.
func (tx transaction) DeleteFight(id int64) error {
	if err := tx.PutChanges(id, 0, nil); err != nil {
		return err
	}
	if err := tx.exec(receiptTable); err != nil {
		return err
	}
	return tx.exec("DELETE FROM receipts WHERE fight = ?1; DELETE FROM fights WHERE id = ?1", id)
}

func (tx transaction) Drafts() ([]int64, error) {
	return collect(tx, "SELECT fight FROM changes WHERE number = 0 AND fight NOT IN (SELECT id FROM fights)",
		func(id *int64) []any { return []any{id} })
}

func (tx transaction) Count(id int64) (count int, err error) {
	row := tx.conn.QueryRowContext(tx.ctx, "SELECT coalesce(max(number) + 1, 0) FROM changes WHERE fight = ?", id)
	err = row.Scan(&count)
	return count, err
}

func (tx transaction) Change(id int64, number int) (c store.Change, err error) {
	const query = "SELECT command, log, state, checksum FROM changes WHERE fight = ? AND number = ?"
	var sum int64
	row := tx.conn.QueryRowContext(tx.ctx, query, id, number)
	err = row.Scan(&c.Command, (*[]byte)(&c.Log), (*[]byte)(&c.State), &sum)
	if errors.Is(err, sql.ErrNoRows) || err == nil && sum != checksum(c) {
		return c, store.ErrDamaged
	}
	return c, err
}

func (tx transaction) PutChanges(id int64, from int, changes []store.Change) error {
	if err := tx.exec("DELETE FROM changes WHERE fight = ? AND number >= ?", id, from); err != nil {
		return err
	}
	for i, c := range changes {
		const insert = "INSERT INTO changes VALUES (?, ?, ?, ?, ?, ?)"
		if err := tx.exec(insert, id, from+i, c.Command, string(c.Log), string(c.State), checksum(c)); err != nil {
			return err
		}
	}
	return nil
}

func (tx transaction) Receipt(id string) (r *store.Receipt, err error) {
	var text []byte
	err = tx.conn.QueryRowContext(tx.ctx, "SELECT name FROM sqlite_schema WHERE name = 'receipts'").Scan(&text)
	if err == nil {
		err = tx.conn.QueryRowContext(tx.ctx, "SELECT receipt FROM receipts WHERE id = ?", id).Scan(&text)
	}
	switch {
	case errors.Is(err, sql.ErrNoRows):
		return nil, nil
	case err == nil && json.Unmarshal(text, &r) != nil:
		return nil, store.ErrDamaged
	}
	return r, err
}

func (tx transaction) PutReceipt(r store.Receipt, now time.Time) error {
	text, err := json.Marshal(r)
	if err != nil {
		return err
	}
	if err := tx.exec(receiptTable+"DELETE FROM receipts WHERE made < ?", now.Add(-store.ReceiptLife).Unix()); err != nil {
		return err
	}
	return tx.exec("INSERT INTO receipts VALUES (?, ?, ?, ?)", r.ID, r.Head.ID, now.Unix(), string(text))
}

func checksum(c store.Change) int64 {
	sum := crc32.ChecksumIEEE([]byte(c.Command))
	sum = crc32.Update(sum, crc32.IEEETable, c.Log)
	return int64(crc32.Update(sum, crc32.IEEETable, c.State))
}
