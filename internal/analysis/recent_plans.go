package analysis

import (
	"slices"
	"sync"

	"example.com/riposte/internal/planner"
	"example.com/riposte/internal/sheet"
)

// recentPlans has what the last thorough searches found, so that a finer estimate, or another trial to watch, takes no new one.
// A plan depends on nothing but its key, so no answer shows whether it came from here.
var recentPlans planMemory

const mostRecentPlans = 16

type planMemory struct {
	sync.Mutex
	kept []keptPlans // the oldest first
}

type keptPlans struct {
	planKey
	plans planner.Plans
}

type planKey struct {
	sheet sheet.Digest
	first int
}

func (m *planMemory) find(key planKey) (_ planner.Plans, found bool) {
	m.Lock()
	defer m.Unlock()
	at := slices.IndexFunc(m.kept, func(k keptPlans) bool { return k.planKey == key })
	if at < 0 {
		return planner.Plans{}, false
	}
	return m.kept[at].plans, true
}

func (m *planMemory) keep(key planKey, plans planner.Plans) {
	m.Lock()
	defer m.Unlock()
	m.kept = slices.DeleteFunc(m.kept, func(k keptPlans) bool { return k.planKey == key })
	m.kept = append(m.kept, keptPlans{key, plans})
	m.kept = m.kept[max(len(m.kept)-mostRecentPlans, 0):]
}
