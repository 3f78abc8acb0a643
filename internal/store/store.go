// Package store keeps fights in one SQLite file. It knows a fight only as a line of changes.
package store

import (
	"context"
	"database/sql"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"

	"example.com/riposte/internal/fault"
)

// Version is the format of the file, kept in SQLite's user_version.
const Version = 1

const applicationID = 0x52495053 // "RIPS"

const tables = `
CREATE TABLE fights (
	id       INTEGER PRIMARY KEY,
	name     TEXT NOT NULL UNIQUE COLLATE NOCASE,
	revision INTEGER NOT NULL,
	head     INTEGER NOT NULL, -- the change that is the present; later ones can be redone
	touched  INTEGER NOT NULL  -- highest for the fight changed last
) STRICT;
CREATE TABLE changes (
	fight    INTEGER NOT NULL REFERENCES fights ON DELETE CASCADE,
	number   INTEGER NOT NULL, -- from 0, the start
	command  TEXT NOT NULL,
	log      TEXT NOT NULL,    -- JSON
	state    TEXT NOT NULL,    -- JSON: the whole fight after the change
	checksum INTEGER NOT NULL, -- CRC-32 of the three
	UNIQUE (fight, number)
) STRICT;`

// A Store is safe for concurrent use, also by several processes.
type Store struct {
	db   *sql.DB
	path string
}

// DefaultPath returns RIPOSTE_DB, or else a file in the user's data folder.
func DefaultPath() (string, error) {
	if path := os.Getenv("RIPOSTE_DB"); path != "" {
		return path, nil
	}
	folder, err := os.UserConfigDir()
	if runtime.GOOS != "windows" && runtime.GOOS != "darwin" {
		if folder, err = os.Getenv("XDG_DATA_HOME"), nil; folder == "" {
			folder, err = os.UserHomeDir()
			folder = filepath.Join(folder, ".local", "share")
		}
	}
	if err != nil {
		return "", fault.New("there is no data folder (%v); name a file with --db or RIPOSTE_DB", err)
	}
	return filepath.Join(folder, "riposte", "fights.db"), nil
}

// Open opens the file, which it creates if need be. It leaves a file that is not its own untouched.
func Open(ctx context.Context, path string) (*Store, error) {
	s := &Store{path: path}
	absolute, err := filepath.Abs(path)
	if err == nil {
		err = s.claim()
	}
	if err != nil {
		return nil, err
	}
	// With a rollback journal, the one file is always the whole store, and can be copied.
	dsn := url.URL{
		Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(absolute), "/"),
		RawQuery: "_txlock=immediate&_pragma=busy_timeout(60000)&_pragma=synchronous(EXTRA)&_pragma=foreign_keys(1)",
	}
	if s.db, err = sql.Open("sqlite", dsn.String()); err != nil {
		return nil, s.explain(err)
	}
	s.db.SetMaxOpenConns(1)
	if err := s.prepare(ctx); err != nil {
		s.db.Close()
		return nil, err
	}
	return s, nil
}

// Close closes the file.
func (s *Store) Close() error { return s.db.Close() }

// claim creates the file for its owner alone, or checks its header before SQLite gets to touch it.
func (s *Store) claim() error {
	if err := os.MkdirAll(filepath.Dir(s.path), 0o700); err != nil {
		return fault.New("the folder for %s cannot be made (%v); choose another with --db", s.path, err)
	}
	f, err := os.OpenFile(s.path, os.O_RDONLY|os.O_CREATE, 0o600)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return fault.New("%s cannot be opened (%v); choose another file with --db", s.path, pathErr.Err)
	} else if err != nil {
		return err
	}
	defer f.Close()
	var header [100]byte
	if _, err = io.ReadFull(f, header[:]); err == io.EOF {
		return nil
	}
	if err != nil || string(header[:16]) != "SQLite format 3\x00" {
		return s.check(0, 0)
	}
	return s.check(int(binary.BigEndian.Uint32(header[68:])), int(binary.BigEndian.Uint32(header[60:])))
}

func (s *Store) check(id, version int) error {
	switch {
	case id != applicationID:
		return fault.New("%s is not a Riposte database, or is damaged; it was left untouched. Choose another file with --db", s.path)
	case version > Version:
		return fault.New("%s has format version %d, and this Riposte reads up to %d; it was left untouched. Upgrade Riposte", s.path, version, Version)
	}
	return nil
}

func (s *Store) prepare(ctx context.Context) error {
	var id, version int
	identify := func(tx *sql.Tx) error {
		return tx.QueryRow("SELECT * FROM pragma_application_id, pragma_user_version").Scan(&id, &version)
	}
	if err := s.transact(ctx, reading, identify); err != nil {
		return err
	}
	if id != 0 {
		return s.check(id, version)
	}
	return s.transact(ctx, writing, func(tx *sql.Tx) error {
		if err := identify(tx); err != nil || id != 0 { // another process may have been first
			return err
		}
		_, err := tx.Exec(fmt.Sprintf("%s PRAGMA application_id = %d; PRAGMA user_version = %d;", tables, applicationID, Version))
		return err
	})
}

var reading, writing = &sql.TxOptions{ReadOnly: true}, &sql.TxOptions{}

func (s *Store) transact(ctx context.Context, mode *sql.TxOptions, work func(*sql.Tx) error) error {
	tx, err := s.db.BeginTx(ctx, mode)
	if err != nil {
		return s.explain(err)
	}
	defer tx.Rollback() // does nothing after a commit
	if err := work(tx); err != nil {
		return s.explain(err)
	}
	return s.explain(tx.Commit())
}

var errDamaged = errors.New("a change is missing, or does not match its checksum")

func (s *Store) explain(err error) error {
	e, fromSQLite := errors.AsType[*sqlite.Error](err)
	code := 0
	if fromSQLite {
		code = e.Code() & 0xff
	}
	switch {
	case errors.Is(err, errDamaged), code == codes.SQLITE_CORRUPT, code == codes.SQLITE_NOTADB, code == codes.SQLITE_ERROR:
		return fault.New("%s is damaged (%v); it was left untouched. Restore a copy, or import an export with another --db", s.path, err)
	case fromSQLite:
		return fmt.Errorf("%s: %w; nothing was changed", s.path, err)
	}
	return err
}
