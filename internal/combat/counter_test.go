package combat_test

import (
	"math/rand/v2"
	"os/exec"
	"reflect"
	"strings"
	"testing"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/rules"
	"example.com/riposte/internal/trait"
)

func TestTheLargestSheetOfEachSystemFitsAndNoCounterTouchesAnother(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for _, system := range rules.All() {
		layout := system.Counters.Extend()
		for range engine.MaxChoices {
			layout.Add(combat.Counter{Max: trait.MaxChoice})
		}
		for range trait.MaxMarks + 8 { // and the conditions of a saved fight
			layout.Add(combat.Counter{Max: trait.MaxCount})
		}
		var s combat.Status
		want := make([]int, len(layout.All))
		for range 2000 {
			i := r.IntN(len(want))
			c := layout.All[i]
			n := []int{-1, 0, r.IntN(c.Max), c.Max, c.Max + 1}[r.IntN(5)]
			s.SetCount(c, n)
			want[i] = min(max(n, 0), c.Max)
			for i, c := range layout.All {
				if s.Count(c) != want[i] || s.Is(c) != (want[i] > 0) {
					t.Fatalf("%s: counter %d is %d, want %d", system.Name, i, s.Count(c), want[i])
				}
			}
		}
	}
}

func TestASetOfCountersIsClearedAndCopiedAlone(t *testing.T) {
	layout := new(combat.Layout)
	var all []*combat.Counter
	var full combat.Status
	for range 6 { // over several words
		all = append(all, layout.Add(combat.Counter{Max: combat.Many}))
		full.SetCount(all[len(all)-1], 7)
	}
	set := combat.SetOf(all[1], all[4])
	cleared, copied := full, combat.Status{}
	cleared.ClearAll(set)
	copied.Copy(set, &full)
	for i, c := range all {
		if in := i == 1 || i == 4; set.Has(c) != in || cleared.Is(c) == in || copied.Is(c) != in {
			t.Errorf("counter %d: cleared to %d, and copied as %d", i, cleared.Count(c), copied.Count(c))
		}
	}
}

func TestANinthChoiceIsNotTheFirst(t *testing.T) {
	if combat.Of(8).Has(0) || combat.Of(40).First() != 40 {
		t.Error("a set holds only eight choices")
	}
}

func TestCircumstancesHaveNoPadding(t *testing.T) {
	all, fields := reflect.TypeFor[combat.Circumstances](), uintptr(0)
	for field := range all.Fields() {
		fields += field.Type.Size()
	}
	if fields != all.Size() {
		t.Errorf("the fields take %d bytes of %d", fields, all.Size())
	}
}

func TestNoSystemCanReachHitPoints(t *testing.T) {
	for _, system := range []string{"conan", "d20parry", "dsa3", "rq3", "tavern"} {
		imports, err := exec.Command("go", "list", "-deps", "../rules/"+system).Output()
		if err != nil || !strings.Contains(string(imports), "/internal/combat\n") {
			t.Fatalf("%s: %s, %v", system, imports, err)
		}
		if strings.Contains(string(imports), "/internal/engine\n") {
			t.Errorf("%s imports the engine, which has the hit points", system)
		}
	}
}
