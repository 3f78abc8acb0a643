package fight_test

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"example.com/riposte/internal/fight"
)

// The fixture was saved while "curse +1" and "curse -1" were one name, so its catalog has only the second.
func TestAFightSavedWithNamesThatDifferInASignOpens(t *testing.T) {
	s := service(t, filepath.Join(t.TempDir(), "fights.db"))
	must(s.Import(t.Context(), bytes.NewReader(must(os.ReadFile("testdata/signs.json"))), "signs"))
	must(s.Do(t.Context(), "signs", fight.Command{Verb: "next"}))
	if v := must(s.Do(t.Context(), "signs", fight.Command{Verb: "undo"})); len(v.Order) != 2 || v.Order[0] != "Jörg" {
		t.Errorf("the order is %v", v.Order)
	}
}
