package sheet

import (
	"slices"
	"strings"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
)

// A Target is what a path points at.
type Target struct {
	Section string // options, situation, map, house_rules, * for every fighter, or a name as the sheet spells it
	Keys    []string
	group   bool            // Section is the name that numbered fighters share
	side    bool            // Section is the name of a side
	members map[string]bool // of that side, or of a fighter with a count
}

var sections = []string{"options", "situation", "map", houseRules}

// Covers reports whether the target is the fighter of that name, or includes them.
func (t Target) Covers(name string) bool {
	return t.Section == "*" || t.Section == name || t.group && t.Section == combat.Stem(name) || t.members[name]
}

// Locate splits a path into what it begins with and the keys that follow.
func (s *Sheet) Locate(path string) (Target, error) { return s.nameIndex().locate(path) }

// A nameIndex holds all that a path may begin with. A fighter's name hides a group's, and a group's a side's.
type nameIndex struct {
	names   []string
	targets map[string]Target
	folded  map[string][]string // the names by their letters, once one has been looked for
}

func (s *Sheet) nameIndex() *nameIndex {
	d := &nameIndex{targets: map[string]Target{}}
	for _, name := range slices.Concat(sections, []string{"*"}) {
		d.add(Target{Section: name})
	}
	sides := map[string]map[string]bool{}
	for _, e := range s.fighters {
		side := strings.ToLower(e.Get("side").String())
		if sides[side] == nil {
			sides[side] = map[string]bool{}
		}
		members := map[string]bool{}
		d.add(Target{Section: e.name(), members: members})
		sides[side][e.name()] = true
		for i, count := 1, e.count(); i <= count && count > 1 && len(d.names) < 2*MaxFighters; i++ {
			d.add(Target{Section: numbered(e.name(), i)})
			sides[side][numbered(e.name(), i)] = true
			members[numbered(e.name(), i)] = true
		}
	}
	for _, e := range s.fighters {
		d.add(Target{Section: combat.Stem(e.name()), group: true})
	}
	for _, e := range s.fighters {
		side := e.Get("side").String()
		d.add(Target{Section: side, side: true, members: sides[strings.ToLower(side)]})
	}
	return d
}

func (d *nameIndex) add(t Target) {
	if _, taken := d.targets[t.Section]; !taken && t.Section != "" {
		d.names = append(d.names, t.Section)
		d.targets[t.Section] = t
	}
}

// find returns the name that a word spells, or "".
func (d *nameIndex) find(word string) string {
	if d.folded == nil {
		d.folded = map[string][]string{}
		for _, name := range d.names {
			letters := spelling.Letters(name)
			d.folded[letters] = append(d.folded[letters], name)
		}
	}
	alike := d.folded[spelling.Letters(word)]
	if i := spelling.Find(word, alike); i >= 0 {
		return alike[i]
	}
	fighters := slices.DeleteFunc(slices.Clone(alike), d.isSide)
	if i := spelling.Find(word, fighters); i >= 0 {
		return fighters[i]
	}
	return ""
}

func (d *nameIndex) isSide(name string) bool { return d.targets[name].side }

// locate splits a path. A name may hold dots, so each place is tried, from the last.
func (d *nameIndex) locate(path string) (Target, error) {
	steps := strings.Split(path, ".")
	exactly := func(word string) string { return word }
	for _, spell := range []func(string) string{exactly, d.find} {
		for cut := min(len(steps), tree.MaxDepth); cut > 0; cut-- {
			if t, found := d.targets[spell(strings.Join(steps[:cut], "."))]; found {
				t.Keys = steps[cut:]
				return t, nil
			}
		}
	}
	return Target{}, fault.New("there is no fighter %.60q; %s", steps[0], spelling.Suggest(steps[0], d.names))
}

// endOfName returns the length of the longest name with an equals sign that a path begins with, or 0.
func (d *nameIndex) endOfName(path string) (end int) {
	for _, name := range d.names {
		if len(name) < len(path) && strings.Contains(name, "=") && strings.EqualFold(path[:len(name)+1], name+".") {
			end = max(end, len(name))
		}
	}
	return end
}

// Key returns the key that a target names, or nil.
func (s *Sheet) Key(t Target) *schema.Key {
	k := s.System.Fighter
	switch t.Section {
	case "options":
		k = s.System.Options
	case "situation":
		k = s.System.Situation
	case houseRules:
		k = &schema.Key{Name: houseRules, Type: schema.Trait, List: true}
	case "map", "":
		return nil
	}
	for _, step := range t.Keys {
		switch {
		case k.Type == schema.Trait && k.List:
			k = oneOf(k)
		case k.Type == schema.Trait:
			k = parameterKey(step)
		case childOf(k, step) != nil:
			k = childOf(k, step)
		case k.List && k.Keys != nil: // the step picks one item
			k = oneOf(k)
		default:
			return nil
		}
	}
	return k
}

// Covered returns the names of the fighters whom a target covers, with each count spelled out.
func (s *Sheet) Covered(t Target) []string {
	var names []string
	for _, e := range s.fighters {
		for i := 1; i <= e.count() && len(names) < MaxFighters; i++ {
			name := e.name()
			if e.count() > 1 {
				name = numbered(name, i)
			}
			if t.Covers(name) || t.Covers(e.name()) {
				names = append(names, name)
			}
		}
	}
	return names
}

// Linked splits A.hp&B.hp into its paths. An ampersand in the name of a fighter or a trait links nothing.
func (s *Sheet) Linked(path string) []string {
	pieces := strings.Split(path, "&")
	paths := pieces[:1]
	for _, piece := range pieces[1:] {
		last := &paths[len(paths)-1]
		target, err := s.Locate(strings.TrimSpace(*last))
		_, noPath := s.Locate(strings.TrimSpace(piece))
		key := s.Key(target)
		isInTrait := noPath != nil && (key == nil || key.Type == schema.Trait)
		if err != nil || len(target.Keys) == 0 || isInTrait {
			*last += "&" + piece
		} else {
			paths = append(paths, piece)
		}
	}
	for i := range paths {
		paths[i] = strings.TrimSpace(paths[i])
	}
	return paths
}
