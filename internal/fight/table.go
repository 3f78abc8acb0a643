package fight

import (
	"fmt"
	"slices"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/spelling"
)

// A table is a record set up for play: its sheet checked, and a fight in its state.
//
// While a command runs, the fight's state is the truth, and the sheet and the record are as they were when it was
// loaded. Both are written once, to be stored. Only a change to the sheet itself loads them again: see sheet.go.
type table struct {
	*arena.Fight
	record  *record
	written *sheet.Sheet
	checked *sheet.Checked
	names   []string
	stowed  []stowedWeapon
	forced  bool
	wits    *planFollower // or nil, until they are needed
	asker   *asker        // or nil, while nobody is asked anything

	isForTrials bool // it has only the marks that its sheet uses
}

func (t *table) over() bool { return t.record.Ended || t.Decided() }

// overError refuses what only a fight that goes on has, as in "no next turn".
func overError(what string) error {
	return fault.New("the fight is over, so there is %s; undo takes back its end", what)
}

func (t *table) say(rule, format string, args ...any) {
	t.Attack.Log.Add(rule, fmt.Sprintf(format, args...))
}

// refuseUnlessForced refuses a change that breaks a rule. If the game master forces it, the log says so.
func (t *table) refuseUnlessForced(objections ...arena.Objection) error {
	if i := slices.IndexFunc(objections, func(o arena.Objection) bool { return o.Final }); i >= 0 {
		return fault.New("%s", objections[i].WithFix())
	}
	for _, o := range objections {
		if !t.forced {
			return fault.Forceable("%s", o.WithFix())
		}
		t.sayForced(o.Rule, o.Text)
	}
	return nil
}

func objection(rule, format string, args ...any) arena.Objection {
	return arena.Objection{Rule: rule, Text: fmt.Sprintf(format, args...)}
}

func (t *table) sayForced(rule, objection string) {
	t.say(rule, "Forced by the game master, although %s", objection)
}

// index returns the fighter of exactly that name, or Nobody.
func (t *table) index(name string) int { return slices.Index(t.names, name) }

func (t *table) name(who int) string {
	if who == arena.Nobody {
		return ""
	}
	return t.names[who]
}

func (t *table) namesOf(fighters []int) (names []string) {
	for _, who := range fighters {
		names = append(names, t.names[who])
	}
	return names
}

// findAll returns the fighters whom a name spells: one, a group or a side.
func (t *table) findAll(name string) ([]int, error) {
	called := combat.Called(name, t.names)
	if called != nil {
		return called, nil
	}
	for who, p := range t.Profiles {
		if spelling.Same(p.Side, name) {
			called = append(called, who)
		}
	}
	if called == nil {
		return nil, fault.New("there is no fighter or side %.60q; %s",
			name, spelling.Suggest(name, slices.Concat(t.names, t.Sides)))
	}
	return called, nil
}

// find returns the one fighter whom a name spells.
func (t *table) find(name string) (int, error) {
	if called := combat.Called(name, t.names); len(called) > 1 {
		return 0, fault.New("there are %d fighters called %s; say which, as in %q",
			len(called), name, t.names[called[0]])
	}
	return t.checked.Named("", name)
}

func (t *table) hasTurnsLeft(who int) bool { return t.Fighters[who].HasTurnsLeft() }
