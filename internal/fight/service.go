package fight

import (
	"cmp"
	"context"
	"encoding/json"
	"unicode/utf8"

	"example.com/riposte/internal/analysis"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/store"
	"example.com/riposte/internal/team"
	"example.com/riposte/internal/tree"
	"example.com/riposte/report"
)

// A Service runs the fights of one store. The commands and the HTTP API both use it.
// Where a method takes a fight's name, "" is the one changed last.
type Service struct{ *store.Store }

const maxName = 100

func checkName(name string) (string, error) {
	label, err := spelling.Label(name)
	if err != nil || label == "" || label == "." || label == ".." || utf8.RuneCountInString(label) > maxName {
		return "", fault.New("%.40q is no name for a fight; give plain text of up to %d characters", name, maxName)
	}
	return label, nil
}

// asChange returns the table as a change to store.
func (t *table) asChange(command string) (c store.Change, err error) {
	t.writeState()
	t.record.Sheet = t.currentSheet().Tree()
	c.Command = command
	c.Log, err = json.Marshal(append([]report.Entry{}, t.Attack.Log.Entries...))
	if err == nil {
		c.State, err = json.Marshal(t.record)
	}
	if c.Size() > MaxChange/2 { // an export escapes some of it
		return c, changeTooLarge()
	}
	return c, err
}

// Start saves a new fight. With no name of its own, it takes the fallback, numbered if need be.
func (s Service) Start(ctx context.Context, c *sheet.Checked, o StartOptions, fallback string) (*View, error) {
	name, err := checkName(cmp.Or(o.Name, fallback))
	if err != nil {
		return nil, err
	}
	t, err := start(c, o)
	if err == nil && !o.Quick {
		err = t.planThoroughly(ctx)
	}
	if err != nil {
		return nil, err
	}
	first, err := t.asChange("start")
	if err != nil {
		return nil, err
	}
	draft := s.Draft()
	defer draft.Discard(ctx)
	if err := draft.Add(ctx, first); err != nil {
		return nil, err
	}
	return showResult(draft.Save(ctx, store.Fight{Name: name, Revision: 1}, o.Name == ""))
}

// showResult is [show] for what a store's method returns.
func showResult(h store.Head, err error) (*View, error) {
	if err != nil {
		return nil, err
	}
	return show(h)
}

// Show returns a fight as it is now.
func (s Service) Show(ctx context.Context, name string) (*View, error) {
	return showResult(s.Head(ctx, store.Ref{Name: name}))
}

// Do carries out a command as one transaction.
func (s Service) Do(ctx context.Context, name string, c Command) (*View, error) {
	ref := store.Ref{Name: name, Revision: c.Revision, ID: c.ID}
	if c.Verb == "undo" || c.Verb == "redo" {
		return s.goBackOrForward(ctx, ref, c.Verb == "redo")
	}
	var result *report.Attack
	var after *table
	next := func(h store.Head) (step store.Step, err error) {
		if step, result, err = play(ctx, h, c); err == nil {
			after, err = openHead(store.Head{Change: step.Change}) // what would not open is never saved
		}
		text, _ := json.Marshal(result) // it is plain data
		step.Note = string(text)
		return step, err
	}
	if c.Ask != nil { // a person's dice are for the fight as they saw it
		h, err := s.Head(ctx, ref)
		if err != nil {
			return nil, err
		}
		ref = store.Ref{Name: h.Name, Revision: &h.Revision}
	}
	r, err := s.Append(ctx, ref, next)
	switch {
	case err != nil:
		return nil, err
	case r.IsRepeat:
		return firstAnswer(r)
	}
	v, err := after.view(r.Head)
	v.Result = result
	return v, err
}

// firstAnswer returns the answer that a command got before. The receipt's note is its result.
func firstAnswer(r store.Receipt) (*View, error) {
	v, err := show(r.Head)
	if err != nil {
		return nil, err
	}
	return v, json.Unmarshal([]byte(r.Note), &v.Result)
}

// goBackOrForward goes one change back, or forward again.
func (s Service) goBackOrForward(ctx context.Context, ref store.Ref, forward bool) (*View, error) {
	r, err := s.UndoOrRedo(ctx, ref, forward)
	v, err := showResult(r.Head, err)
	if err != nil {
		return nil, err
	}
	done := "Undone: "
	if forward {
		done = "Redone: "
	}
	v.Log = []report.Entry{{Text: done + r.Note}}
	return v, nil
}

// table opens a fight as it is now. If a revision is given, it must be at that.
func (s Service) table(ctx context.Context, name string, revision *int) (*table, error) {
	h, err := s.Head(ctx, store.Ref{Name: name, Revision: revision})
	if err != nil {
		return nil, err
	}
	return openHead(h)
}

// System returns a fight's rule system.
func (s Service) System(ctx context.Context, name string) (*combat.System, error) {
	t, err := s.table(ctx, name, nil)
	if err != nil {
		return nil, err
	}
	return t.System, nil
}

// Forecast returns each side's chance from the present state.
func (s Service) Forecast(ctx context.Context, name string, o analysis.FightOptions) (*report.Outcome, error) {
	h, err := s.Head(ctx, store.Ref{Name: name})
	if err != nil {
		return nil, err
	}
	t, err := openHead(h)
	if err != nil {
		return nil, err
	}
	return t.forTrials().forecast(team.Apart(ctx, h.Fight), o) // a member may have read another revision
}

// Survivors returns a sheet of those who are not out, with their wounds and wear.
func (s Service) Survivors(ctx context.Context, name string) (*tree.Node, error) {
	t, err := s.table(ctx, name, nil)
	if err != nil {
		return nil, err
	}
	return t.survivors()
}

// Deleted names a fight that is gone.
type Deleted struct {
	Deleted string `json:"deleted"`
}

// A List holds the saved fights, the one changed last first.
type List struct {
	Fights []Summary `json:"fights"`
}

// List returns the saved fights.
func (s Service) List(ctx context.Context) (*List, error) {
	heads, err := s.Store.List(ctx)
	list := &List{[]Summary{}}
	for _, h := range heads {
		v, err := show(h)
		if err != nil {
			return nil, fault.Within(h.Name, err)
		}
		list.Fights = append(list.Fights, v.Summary)
	}
	return list, err
}
