package sqlite

import (
	"bufio"
	"bytes"
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"time"

	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/store"
)

// With STORE_WRITER set, the test binary is another process that appends so many changes, and confirms each.
func TestMain(m *testing.M) {
	path, count, isWriter := strings.Cut(os.Getenv("STORE_WRITER"), "|")
	if !isWriter {
		os.Exit(m.Run())
	}
	s := must(Open(context.Background(), path))
	create(s, "counter") // another writer may have been first
	for range must(strconv.Atoi(count)) {
		fmt.Println(must(s.Append(context.Background(), store.Ref{}, increment)).Head.Number)
	}
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// The state of the fight in these tests is a count, and its log is large enough to span pages.
func create(s *store.Store, name string) (store.Head, error) {
	d := s.Draft()
	if err := d.Add(context.Background(), store.Change{Command: "start", Log: []byte("[]"), State: []byte("0")}); err != nil {
		return store.Head{}, err
	}
	return d.Save(context.Background(), store.Fight{Name: name, Revision: 1}, false)
}

func increment(h store.Head) (store.Step, error) {
	n, err := strconv.Atoi(string(h.State))
	log := must(json.Marshal(strings.Repeat("x", 20_000)))
	return store.Step{Change: store.Change{Command: "increment", Log: log, State: fmt.Append(nil, n+1)}}, err
}

func writer(path string, count int) *exec.Cmd {
	cmd := exec.Command(os.Args[0])
	cmd.Env, cmd.Stderr = append(os.Environ(), fmt.Sprintf("STORE_WRITER=%s|%d", path, count)), os.Stderr
	return cmd
}

// count returns the number of increments, after checking that each is whole.
func count(t *testing.T, path string) int {
	s := must(Open(t.Context(), path))
	defer s.Close()
	history := must(s.History(t.Context(), store.Ref{}))
	seen := 0
	err := history.Each(t.Context(), history.Count, func(c store.Change) error {
		if string(c.State) != strconv.Itoa(seen) {
			t.Fatalf("change %d holds %s", seen, c.State)
		}
		seen++
		return nil
	})
	if err != nil || history.Number != seen-1 || history.Revision != seen {
		t.Fatalf("%d changes, with head %d and revision %d: %v", seen, history.Number, history.Revision, err)
	}
	return history.Number
}

func TestRacingWritersWaitTheirTurn(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new", "fights.db")
	var writers []*exec.Cmd
	for i := range 4 {
		writers = append(writers, writer(path, 15))
		if err := writers[i].Start(); err != nil {
			t.Fatal(err)
		}
	}
	for _, w := range writers {
		if err := w.Wait(); err != nil {
			t.Error(err)
		}
	}
	if got := count(t, path); got != 60 {
		t.Errorf("%d of 60 changes are there", got)
	}
	if mode := must(os.Stat(path)).Mode().Perm(); mode != 0o600 && runtime.GOOS != "windows" {
		t.Errorf("the file's mode is %v", mode)
	}
}

func TestAKillLosesNothingConfirmed(t *testing.T) {
	path := filepath.Join(t.TempDir(), "fights.db")
	for round := range 15 {
		w := writer(path, 1_000_000)
		confirmations := bufio.NewScanner(must(w.StdoutPipe()))
		if err := w.Start(); err != nil {
			t.Fatal(err)
		}
		confirmed := 0
		for first := true; confirmations.Scan(); first = false {
			if confirmed = must(strconv.Atoi(confirmations.Text())); first {
				time.AfterFunc(time.Duration(round)*313*time.Microsecond, func() { w.Process.Kill() })
			}
		}
		w.Wait()
		if got := count(t, path); got != confirmed && got != confirmed+1 {
			t.Fatalf("%d changes were confirmed, and %d are there", confirmed, got)
		}
	}
}

func fresh(t *testing.T) (*store.Store, string) {
	path := filepath.Join(t.TempDir(), "a ?#% name.db")
	s := must(Open(t.Context(), path))
	t.Cleanup(func() { s.Close() })
	must(create(s, "counter"))
	must(s.Append(t.Context(), store.Ref{}, increment))
	return s, path
}

func TestAFailedWriteChangesNothing(t *testing.T) {
	_, path := fresh(t)
	m := must(connect(path))
	defer m.Close()
	m.db.SetMaxIdleConns(1)
	must(m.db.Exec("PRAGMA max_page_count = 1")) // as on a full disk
	s := store.New(m)
	if _, err := s.Append(t.Context(), store.Ref{}, increment); err == nil || fault.Is(err) || !strings.Contains(err.Error(), "nothing was changed") {
		t.Errorf("got %v", err)
	}
	if _, err := s.Append(t.Context(), store.Ref{Revision: new(1)}, increment); !errors.Is(err, store.ErrConflict) {
		t.Errorf("a stale revision gave %v", err)
	}
	if got := count(t, path); got != 1 {
		t.Errorf("%d changes are there", got)
	}
}

func TestOtherFilesAreRefusedAndLeftUntouched(t *testing.T) {
	execute := func(statement string) func(string) {
		return func(path string) {
			db := must(sql.Open("sqlite", path))
			defer db.Close()
			must(db.Exec(statement))
		}
	}
	for want, spoil := range map[string]func(path string){
		"format version 2": execute("PRAGMA user_version = 2"),
		"not a Riposte":    execute("PRAGMA application_id = 0"),
		"checksum":         execute("UPDATE changes SET state = '7'"),
		"or is damaged":    func(path string) { os.WriteFile(path, []byte("rules: dsa3"), 0o600) },
		"is damaged (":     func(path string) { os.Truncate(path, 6000) },
	} {
		_, good := fresh(t)
		path := filepath.Join(t.TempDir(), "other.db")
		os.WriteFile(path, must(os.ReadFile(good)), 0o600)
		spoil(path)
		before := must(os.ReadFile(path))
		s, err := Open(t.Context(), path)
		if err == nil {
			_, err = s.Append(t.Context(), store.Ref{}, increment)
			s.Close()
		}
		if !fault.Is(err) || !strings.Contains(err.Error(), want) || !bytes.Equal(before, must(os.ReadFile(path))) {
			t.Errorf("got %v, want a refusal with %q and the same file", err, want)
		}
	}
}

func TestNamesIgnoreTheCaseOfAnyLetter(t *testing.T) {
	s, path := fresh(t)
	must(create(s, "Überfall"))
	for _, name := range []string{"überfall", "ÜBERFALL", "u\u0308berfall"} {
		if _, err := create(s, name); !errors.Is(err, store.ErrConflict) {
			t.Errorf("a second fight %s gave %v", name, err)
		}
		if h := must(s.Head(t.Context(), store.Ref{Name: name})); h.Name != "Überfall" {
			t.Errorf("%s finds %s", name, h.Name)
		}
	}

	older := must(connect(path))
	defer older.Close()
	must(older.db.Exec("UPDATE fights SET name = 'überfall' WHERE name = 'counter'"))
	for name, want := range map[string]string{"Überfall": "1", "überFALL": "2"} {
		if h := must(s.Append(t.Context(), store.Ref{Name: name}, increment)).Head; string(h.State) != want {
			t.Errorf("in a file with both, %s finds %s", name, h.Name)
		}
	}
}

func TestAReplacedFileIsOpenedAgain(t *testing.T) {
	for how, replace := range map[string]func(from, to string) error{
		"moved":  os.Rename,
		"copied": func(from, to string) error { return os.WriteFile(to, must(os.ReadFile(from)), 0o600) },
	} {
		s, path := fresh(t)
		other, otherPath := fresh(t)
		must(create(other, "other"))
		must(create(s, "old")) // so that SQLite's count of changes is the same in both
		if err := replace(otherPath, path); err != nil {
			t.Fatal(err)
		}
		if r, err := s.Append(t.Context(), store.Ref{}, increment); err != nil || r.Head.Name != "other" {
			t.Errorf("%s: got %q, %v", how, r.Head.Name, err)
		}
		os.Remove(path)
		if _, err := create(s, "other"); err != nil {
			t.Errorf("deleted: %v", err)
		}
	}
}

func TestAWaitingWriterHoldsUpNoReadAndCanLeave(t *testing.T) {
	s, path := fresh(t)
	other := must(connect(path))
	defer other.Close()
	lock := must(other.db.Conn(t.Context()))
	defer lock.Close()
	must(lock.ExecContext(t.Context(), "BEGIN IMMEDIATE"))

	ctx, leave := context.WithCancel(t.Context())
	ready, left := make(chan struct{}), make(chan error)
	go func() {
		_, err := s.Append(ctx, store.Ref{}, func(h store.Head) (store.Step, error) {
			close(ready)
			return increment(h)
		})
		left <- err
	}()
	<-ready
	for range 20 {
		must(s.Head(t.Context(), store.Ref{}))
	}
	leave()
	if err := <-left; !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestASlowChangeHoldsUpNoOther(t *testing.T) {
	s, path := fresh(t)
	overtaken := false
	must(s.Append(t.Context(), store.Ref{}, func(h store.Head) (store.Step, error) {
		if !overtaken {
			overtaken = true
			must(s.Append(t.Context(), store.Ref{}, increment))
		}
		return increment(h)
	}))
	if got := count(t, path); got != 3 {
		t.Errorf("%d of 3 changes are there", got)
	}
}

// long returns a draft of 300 changes, which take several batches.
func long(t *testing.T, s *store.Store) *store.Draft {
	d, h := s.Draft(), store.Head{Change: store.Change{State: []byte("-1")}}
	for range 300 {
		h.Change = must(increment(h)).Change
		if err := d.Add(t.Context(), h.Change); err != nil {
			t.Fatal(err)
		}
	}
	return d
}

func TestADraftIsUnseenAndLeavesNothing(t *testing.T) {
	s, path := fresh(t)
	m := must(connect(path))
	defer m.Close()
	rows := func() (n int) {
		m.db.QueryRow("SELECT count(*) FROM changes").Scan(&n)
		return n
	}
	d := long(t, s)
	if listed := must(s.List(t.Context())); len(listed) != 1 || rows() < 200 {
		t.Errorf("%d fights are listed, with %d changes written", len(listed), rows())
	}
	d.Discard(t.Context())
	must(m.db.Exec("INSERT INTO changes VALUES (77, 0, 'left by a crash', '', '', 0)"))
	must(create(s, "next"))
	if rows() != 3 {
		t.Errorf("%d changes are left", rows())
	}
}

func TestAHistoryIsOfOneMoment(t *testing.T) {
	s, _ := fresh(t)
	must(long(t, s).Save(t.Context(), store.Fight{Name: "long", Revision: 300, Number: 299}, false))
	read := func(meanwhile func()) (seen int, err error) {
		h := must(s.History(t.Context(), store.Ref{}))
		err = h.Each(t.Context(), h.Count, func(store.Change) error {
			if seen == 0 {
				meanwhile()
			}
			seen++
			return nil
		})
		return seen, err
	}
	if seen, err := read(func() { must(s.Append(t.Context(), store.Ref{}, increment)) }); seen != 300 || err != nil {
		t.Errorf("while the fight went on: %d changes, %v", seen, err)
	}
	if _, err := read(func() { must(s.Delete(t.Context(), store.Ref{})) }); !errors.Is(err, store.ErrConflict) {
		t.Errorf("while the fight was deleted: %v", err)
	}
}

func TestAChangeThatOvertakesItselfIsMadeOnce(t *testing.T) {
	s, path := fresh(t)
	once := s.Once("a", sha256.New())
	var quicker store.Receipt
	slower := must(once.Append(t.Context(), store.Ref{}, func(h store.Head) (store.Step, error) {
		quicker = must(once.Append(t.Context(), store.Ref{}, increment))
		return increment(h)
	}))
	if got := count(t, path); got != 2 || quicker.IsRepeat || !slower.IsRepeat || slower.Head.Fight != quicker.Head.Fight {
		t.Errorf("%d of 2 changes are there, with the receipts %+v and %+v", got, quicker.Head.Fight, slower.Head.Fight)
	}
}

func TestReceiptsGoWithAgeAndWithTheirFight(t *testing.T) {
	s, path := fresh(t)
	m := must(connect(path))
	defer m.Close()
	left := func() (ids string) {
		m.db.QueryRow("SELECT group_concat(id, '' ORDER BY id) FROM receipts").Scan(&ids)
		return ids
	}
	for _, id := range []string{"a", "b", "c"} {
		must(s.Once(id, sha256.New()).Append(t.Context(), store.Ref{}, increment))
		must(m.db.Exec("UPDATE receipts SET made = made - 13 * 3600"))
	}
	if left() != "bc" {
		t.Errorf("the receipts %q are left, of which a was 26 hours old", left())
	}
	must(s.Once("d", sha256.New()).Delete(t.Context(), store.Ref{}))
	if left() != "d" {
		t.Errorf("the receipts %q are left of a deleted fight", left())
	}
}
