package sqlite

import (
	"path/filepath"
	"testing"
)

func TestEachConnectionFlushesTheDrivesCache(t *testing.T) {
	m, err := connect(filepath.Join(t.TempDir(), "fights.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer m.Close()
	var isOn bool
	if err := m.db.QueryRowContext(t.Context(), "PRAGMA fullfsync").Scan(&isOn); err != nil || !isOn {
		t.Errorf("fullfsync is %v (%v), want it on", isOn, err)
	}
}
