package api_test

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"example.com/riposte/internal/api"
	"example.com/riposte/internal/team"
)

const (
	skirmish = `{"rules": "conan", "map": {"rows": ["..#..", ".....", "..#.."]}, "fighters": [
		{"include": "Novice Soldier", "name": "Hero", "side": "Party", "count": 2, "position": [0, 1]},
		{"include": "Bandit", "side": "Foes", "count": 3, "position": [4, 1]}]}`
	duel = `{"rules": "rq3", "fighters": [{"include": "Novice Knight", "name": "A"}, "Novice Raider"]}`
	// These have few choices, and yet their duels are too large to solve.
	cast = `{"rules": "rq3", "fighters": [
		{"name": "A", "weapon": {"name": "broadsword", "attack": 60, "parry": 60}},
		{"name": "B", "weapon": {"name": "broadsword", "attack": 50, "parry": 60}},
		{"name": "C", "weapon": {"name": "broadsword", "attack": 40, "parry": 60}}]}`
)

func TestATeamAnswersAsOneAloneDoes(t *testing.T) {
	for _, q := range []struct{ name, path, body string }{
		{"a group", "simulate", `"trials": 400, "sheet": ` + skirmish},
		{"a duel", "duel", `"trials": 500, "sheet": ` + duel},
		{"a day", "day", `"trials": 100, "sheets": [` + skirmish + `,` + skirmish + `]`},
		{"rows", "compare", `"trials": 100, "vary": "Bandit.count=2..4", "sheet": ` + skirmish},
		{"rows that share plans", "compare", `"trials": 50, "vary": "Bandit.hp=1..17", "sheet": ` + skirmish},
		{"rows of damage", "compare", `"metric": "damage", "vary": "A.str=10..13", "sheet": ` + duel},
		{"the best", "best", `"trials": 100, "vary": "Hero.hp=10..14", "sheet": ` + skirmish},
		{"a balance", "balance", `"trials": 100, "win": 50, "vary": "Bandit.count=1..6", "sheet": ` + skirmish},
		{"a study", "study", `"trials": 50, "readings": true, "sheet": "rules: rq3", "cast": ` + cast},
	} {
		t.Run(q.name, func(t *testing.T) {
			t.Parallel()
			alone, err := ask(t.Context(), q.path, q.body)
			if err != nil {
				t.Fatal(err)
			}
			b := newBoard()
			check := func(m *member) {
				if got, err := ask(team.Join(t.Context(), m, 3), q.path, q.body); got != alone {
					t.Errorf("a member answers %s (%v), and one alone %s", got, err, alone)
				}
			}
			var members sync.WaitGroup
			for range 2 {
				members.Go(func() { check(b.join()) })
			}
			members.Wait()
			late := b.join()
			check(late)
			if len(b.loops) == 0 || b.disbanded || late.jobs > 0 {
				t.Errorf("%d loops were shared, and left %d jobs to a late member; disbanded: %v",
					len(b.loops), late.jobs, b.disbanded)
			}
		})
	}
}

func TestAMemberGoesOnAlone(t *testing.T) {
	body := `"trials": 100, "vary": "Bandit.count=2..5", "sheet": ` + skirmish
	alone, _ := ask(t.Context(), "compare", body)
	m := newBoard().join()
	m.disbandsAfter = 2
	if got, err := ask(team.Join(t.Context(), m, 2), "compare", body); got != alone || !m.disbanded {
		t.Errorf("got %s (%v), want %s", got, err, alone)
	}
}

// ask leaves the seed to the call, as the page may.
func ask(ctx context.Context, path, body string) (string, error) {
	op, _, err := api.Find(new(api.Service).Operations(), "POST", "/"+path, nil)
	if err != nil {
		return "", err
	}
	work, err := op.Prepare(api.Call{Body: strings.NewReader(fmt.Sprintf(`{"workers": 1, %s}`, body)), Seed: new(uint64(7))})
	if err != nil {
		return "", err
	}
	answer, err := work(ctx)
	text, _ := json.Marshal(answer)
	return string(text), err
}

// A board stands in for the site's js/board.js.
type board struct {
	*sync.Cond
	loops     map[string]*loop
	disbanded bool
}

type loop struct {
	taken   int
	results []team.Result
}

type member struct {
	*board
	heard               map[string]int
	jobs, disbandsAfter int
}

func newBoard() *board { return &board{Cond: sync.NewCond(new(sync.Mutex)), loops: map[string]*loop{}} }

func (b *board) join() *member { return &member{board: b, heard: map[string]int{}} }

func (m *member) Next(name string, jobs int) team.News {
	m.L.Lock()
	defer m.L.Unlock()
	if m.loops[name] == nil {
		m.loops[name] = new(loop)
	}
	l := m.loops[name]
	for !m.disbanded && l.taken == jobs && m.heard[name] == len(l.results) {
		m.Wait()
	}
	news := team.News{Results: slices.Clone(l.results[m.heard[name]:]), Disbanded: m.disbanded}
	m.heard[name] = len(l.results)
	if l.taken < jobs {
		news.Job = new(l.taken)
		l.taken++
	}
	return news
}

func (m *member) Post(name string, r team.Result) {
	m.L.Lock()
	defer m.L.Unlock()
	m.loops[name].results = append(m.loops[name].results, r)
	m.jobs++
	m.disbanded = m.disbanded || m.jobs == m.disbandsAfter
	m.Broadcast()
}

func (m *member) Disband() {
	m.L.Lock()
	defer m.L.Unlock()
	m.disbanded = true
	m.Broadcast()
}
