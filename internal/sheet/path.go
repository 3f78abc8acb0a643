package sheet

import (
	"slices"
	"strconv"
	"strings"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
)

// A Target is what a path points at.
type Target struct {
	Section string // options, situation, map, * for every fighter, or a name as the sheet spells it
	Keys    []string
	group   bool // Section is the name that numbered fighters share
}

var sections = []string{"options", "situation", "map"}

// Covers reports whether the target is the fighter of that name, or includes them.
func (t Target) Covers(name string) bool {
	return t.Section == "*" || t.Section == name || t.group && t.Section == combat.Stem(name)
}

// Locate splits a path. A name may hold dots, so each place is tried, from the last.
func (s *Sheet) Locate(path string) (Target, error) {
	names := slices.Concat(sections, []string{"*"})
	for _, e := range s.fighters {
		names = append(names, e.name())
		for i := 1; i <= e.count() && e.count() > 1 && len(names) < 2*MaxFighters; i++ {
			names = append(names, numbered(e.name(), i))
		}
	}
	singles := len(names)
	for _, e := range s.fighters {
		if stem := combat.Stem(e.name()); stem != e.name() && !slices.Contains(names, stem) {
			names = append(names, stem)
		}
	}
	steps := strings.Split(path, ".")
	exactly := func(head string, names []string) int { return slices.Index(names, head) }
	for _, find := range []func(string, []string) int{exactly, spelling.Find} {
		for cut := min(len(steps), tree.MaxDepth); cut > 0; cut-- {
			if i := find(strings.Join(steps[:cut], "."), names); i >= 0 {
				return Target{names[i], steps[cut:], i >= singles}, nil
			}
		}
	}
	return Target{}, fault.New("there is no fighter %.60q; %s", steps[0], spelling.Suggest(steps[0], names))
}

// Key returns the key that a target names, or nil.
func (s *Sheet) Key(t Target) *schema.Key {
	k := s.System.Fighter
	switch t.Section {
	case "options":
		k = s.System.Options
	case "situation":
		k = s.System.Situation
	case "map", "":
		return nil
	}
	for i := 0; i < len(t.Keys) && k != nil; i++ {
		k = k.Child(t.Keys[i])
	}
	return k
}

// count returns how many fighters an entry stands for. A bad count is 1, and Check reports it.
func (e entry) count() int {
	if e.Get("count") == nil {
		return 1
	}
	count, _ := spelling.Whole(e.Get("count").Text, 1, MaxFighters)
	return max(count, 1)
}

func numbered(name string, n int) string { return name + " " + strconv.Itoa(n) }

// members returns the numbered fighters that an entry with a count stands for, or nil.
func (e entry) members() []entry {
	if e.count() == 1 {
		return nil
	}
	like := with(e.Node, "count", nil)
	if like.Get("side").IsEmpty() {
		like.Set("side", e.Get("name"))
	}
	members := make([]entry, e.count())
	for i := range members {
		members[i] = entry{with(like, "name", tree.NewText(numbered(e.name(), i+1)).Placed(e.At)), e.name()}
	}
	return members
}

// single returns a copy of the fighters, with any count spelled out that hides the one named.
func (s *Sheet) single(name string) []entry {
	var fighters []entry
	for _, e := range s.fighters {
		if name != e.name() && combat.Stem(name) == e.name() && e.count() > 1 {
			fighters = append(fighters, e.members()...)
		} else {
			fighters = append(fighters, e)
		}
	}
	return fighters
}
