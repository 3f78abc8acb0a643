// Package sqlite keeps a [store.Store] in one SQLite file.
package sqlite

import (
	"context"
	"database/sql"
	"encoding/binary"
	"errors"
	"io"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"

	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/store"
)

// Version is the format of the file, kept in SQLite's user_version.
const Version = 1

const applicationID = 0x52495053 // "RIPS"

// pathOption is how a user names another file.
const pathOption = fault.Option("db")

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

// receiptTable is made when it is first needed. A release that does not know it passes it over, so the version holds.
const receiptTable = `
CREATE TABLE IF NOT EXISTS receipts (
	id      TEXT PRIMARY KEY, -- of the change
	fight   INTEGER NOT NULL,
	made    INTEGER NOT NULL, -- Unix time
	receipt TEXT NOT NULL     -- JSON
) STRICT;
CREATE INDEX IF NOT EXISTS receipts_by_age ON receipts (made);`

type medium struct {
	db   *sql.DB
	path string

	mu      sync.Mutex
	checked fs.FileInfo // the file that was last at the path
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
		return "", fault.New("there is no data folder (%v); name a file with %s or RIPOSTE_DB", err, pathOption)
	}
	return filepath.Join(folder, "riposte", "fights.db"), nil
}

// Open opens the file, which it creates if need be. It leaves a file that is not its own untouched.
func Open(ctx context.Context, path string) (*store.Store, error) {
	m, err := connect(path)
	if err != nil {
		return nil, err
	}
	if err := m.Transact(ctx, store.Reading, func(store.Tx) error { return nil }); err != nil {
		m.Close()
		return nil, err
	}
	return store.New(m), nil
}

func connect(path string) (*medium, error) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	// With a rollback journal, the one file is always the whole store, and can be copied.
	// SQLite's own wait for a lock cannot be cancelled, so it is short, and Transact tries again.
	// On macOS a plain fsync leaves a change in the drive's cache. Other systems ignore fullfsync.
	dsn := url.URL{
		Scheme:   "file",
		Path:     "/" + strings.TrimPrefix(filepath.ToSlash(absolute), "/"),
		RawQuery: "_pragma=busy_timeout(20)&_pragma=synchronous(EXTRA)&_pragma=fullfsync(ON)",
	}
	db, err := sql.Open("sqlite", dsn.String())
	if err != nil {
		return nil, err
	}
	db.SetMaxIdleConns(0) // each transaction opens the file that is at the path by then
	return &medium{db: db, path: path}, nil
}

func (m *medium) Close() error { return m.db.Close() }

// checkIfNew checks the file at the path, unless it is the one checked last. Opening that again
// would drop this process's locks on it, as closing any handle does.
func (m *medium) checkIfNew() error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if now, err := os.Stat(m.path); err == nil && os.SameFile(now, m.checked) {
		return nil
	}
	err := m.createOrCheck()
	if err == nil {
		m.checked, err = os.Stat(m.path)
	}
	return err
}

// createOrCheck creates the file for its owner alone, or checks its header before SQLite gets to touch it.
func (m *medium) createOrCheck() error {
	if err := os.MkdirAll(filepath.Dir(m.path), 0o700); err != nil {
		return fault.New("the folder for %s cannot be made (%v); choose another with %s", m.path, err, pathOption)
	}
	f, err := os.OpenFile(m.path, os.O_RDONLY|os.O_CREATE, 0o600)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return fault.New("%s cannot be opened (%v); choose another file with %s", m.path, pathErr.Err, pathOption)
	} else if err != nil {
		return err
	}
	defer f.Close()
	var header [100]byte
	if _, err = io.ReadFull(f, header[:]); err == io.EOF {
		return nil
	}
	if err != nil || string(header[:16]) != "SQLite format 3\x00" {
		return m.checkStamp(0, 0)
	}
	return m.checkStamp(int(binary.BigEndian.Uint32(header[68:])), int(binary.BigEndian.Uint32(header[60:])))
}

func (m *medium) checkStamp(id, version int) error {
	switch {
	case id != applicationID:
		return fault.New("%s is not a Riposte database, or is damaged; "+
			"it was left untouched. Choose another file with %s", m.path, pathOption)
	case version > Version:
		return fault.New("%s has format version %d, and this Riposte reads up to %d; "+
			"it was left untouched. Upgrade Riposte", m.path, version, Version)
	}
	return nil
}
