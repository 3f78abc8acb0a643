package sheet

import (
	"slices"

	"example.com/riposte/internal/roster"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
)

// MaxRoster limits the fighters in all the rosters of one sheet.
const MaxRoster = 10 * MaxFighters

// An ownRoster is the fighters of a sheet's layers, as written. Those of a long file are unread.
type ownRoster struct {
	fighters []*tree.Node
	names    []string
	places   map[string]int // by name, and by each other spelling that was asked for; -1 for nobody
}

// find returns the fighter whom a word names, or nil.
func (r *ownRoster) find(word string) (fighter *tree.Node, name string) {
	i, known := r.places[word]
	if !known {
		i = spelling.Find(word, r.names)
		r.places[word] = i
	}
	if i < 0 {
		return nil, ""
	}
	return r.fighters[i], r.names[i]
}

// addRoster adds a layer's roster. A fighter who has the name of an earlier one takes their place.
func (l *loader) addRoster(s *Sheet, written *tree.Node) {
	r := &l.roster
	if r.places == nil {
		r.places = map[string]int{}
	}
	for _, f := range l.listed(written, "roster") {
		name := f.Key
		if !f.Is(tree.Unread) || name == "" {
			f = withFirstNames(s.System.Fighter, l.parsed(f))
			if f.IsEmpty() {
				continue
			}
			name = f.Get("name").String()
		}
		if i, taken := r.places[name]; taken && name != "" {
			r.fighters[i] = f
			continue
		}
		if len(r.fighters) == MaxRoster {
			l.Problems.Add(f.At, "roster", "more than the limit of %d fighters", MaxRoster)
			return
		}
		r.places[name] = len(r.fighters)
		r.fighters = append(r.fighters, f)
		r.names = append(r.names, name)
	}
}

// parsed returns a fighter of the roster who may be unread, or nil after noting why it cannot.
func (l *loader) parsed(f *tree.Node) *tree.Node {
	if l.Problems.Full() && f.Is(tree.Unread) {
		return nil
	}
	read, err := f.Read()
	l.Problems.Merge(f.At, err)
	return read
}

// resolveRoster follows the roster's own includes. It passes over the unread, unless all are needed.
func (l *loader) resolveRoster(s *Sheet, all bool) {
	for i, f := range l.roster.fighters {
		if f.Is(tree.Unread) && !all {
			continue
		}
		if f = l.parsed(f); f != nil {
			f = l.resolve(s, f, l.roster.names[i:i+1:i+1])
		}
		if f != nil {
			s.roster = append(s.roster, f)
		}
	}
}

// builtIn returns the built-in fighter whom ref names, as if written in its place, or nil.
func builtIn(s *Sheet, ref *tree.Node) *tree.Node {
	i := spelling.Find(ref.Text, roster.Names(s.System.Name))
	if i < 0 {
		return nil
	}
	return roster.Of(s.System.Name)[i].Fighter.Clone().Placed(ref.At)
}

// Roster returns the names that include can find: the sheet's own, and then the built-in ones.
func (s *Sheet) Roster() []string {
	names := []string{}
	for _, f := range s.roster {
		names = append(names, f.Get("name").String())
	}
	for _, name := range roster.Names(s.System.Name) {
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}
