package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	driver "modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"

	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/store"
)

// maxLockWait is how long a transaction waits for another's lock.
const maxLockWait = time.Minute

var errBlank = errors.New("the file has no tables yet")

func (m *medium) Transact(ctx context.Context, mode store.Mode, work func(store.Tx) error) error {
	for deadline := time.Now().Add(maxLockWait); ; {
		err := m.attempt(ctx, mode, work)
		if errors.Is(err, errBlank) {
			mode = store.Writing
			continue
		}
		if code(err) != codes.SQLITE_BUSY || time.Now().After(deadline) {
			return m.explain(err)
		}
		// A writer holds no lock during this pause, so readers pass.
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(rand.N(40 * time.Millisecond)):
		}
	}
}

func (m *medium) attempt(ctx context.Context, mode store.Mode, work func(store.Tx) error) error {
	if err := m.checkIfNew(); err != nil {
		return err
	}
	conn, err := m.db.Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close() // which takes back what was not committed
	tx := transaction{context.WithoutCancel(ctx), conn}
	begin := "BEGIN"
	if mode == store.Writing {
		begin = "BEGIN EXCLUSIVE"
	}
	if err := tx.exec(begin); err != nil {
		return err
	}
	if err := m.prepare(tx, mode); err != nil {
		return err
	}
	if err := work(tx); err != nil {
		return err
	}
	return tx.exec("COMMIT")
}

// prepare checks that the file is ours, and gives an empty one its tables.
func (m *medium) prepare(tx transaction, mode store.Mode) error {
	var id, version, objects int
	row := tx.conn.QueryRowContext(tx.ctx, `SELECT *, (SELECT count(*) FROM sqlite_schema)
		FROM pragma_application_id, pragma_user_version`)
	switch err := row.Scan(&id, &version, &objects); {
	case err != nil:
		return err
	case id != 0 || objects > 0:
		return m.checkStamp(id, version)
	case mode == store.Reading:
		return errBlank
	}
	stamp := fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d;", applicationID, Version)
	return tx.exec(tables + " " + stamp)
}

// code returns SQLite's primary result code, or 0 for another error.
func code(err error) int {
	if e, ok := errors.AsType[*driver.Error](err); ok {
		return e.Code() & 0xff
	}
	return 0
}

func (m *medium) explain(err error) error {
	switch c := code(err); {
	case errors.Is(err, store.ErrDamaged), c == codes.SQLITE_CORRUPT, c == codes.SQLITE_NOTADB, c == codes.SQLITE_ERROR:
		return fault.New("%s is damaged (%v); "+
			"it was left untouched. Restore a copy, or import an export with another %s", m.path, err, pathOption)
	case c != 0:
		return fmt.Errorf("%s: %w; nothing was changed", m.path, err)
	}
	return err
}

// A transaction is short, so once it has begun it is not cancelled.
type transaction struct {
	ctx  context.Context
	conn *sql.Conn
}

func (tx transaction) exec(statement string, args ...any) error {
	_, err := tx.conn.ExecContext(tx.ctx, statement, args...)
	return err
}
