package odds

import "sync"

// maxRemembered keeps the memory of a cache flat, however long it is used.
const maxRemembered = 100_000

// A SharedMap lets several workers share what they have worked out. It forgets all when it is full.
// It is safe for concurrent use, and a nil one keeps nothing.
type SharedMap[K comparable, V any] struct {
	mu    sync.Mutex
	known map[K]*V
}

// Load returns what is kept for a key, or nil.
func (m *SharedMap[K, V]) Load(key *K) *V {
	if m == nil {
		return nil
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.known[*key]
}

// Store keeps a value, which nobody may change afterwards.
func (m *SharedMap[K, V]) Store(key *K, value *V) {
	if m == nil {
		return
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.known == nil || len(m.known) >= maxRemembered {
		m.known = map[K]*V{}
	}
	m.known[*key] = value
}
