package fight

import (
	"cmp"
	"context"
	"slices"

	"example.com/riposte/internal/analysis"
	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/store"
	"example.com/riposte/report"
)

// A waiting command has stopped at a question. The record around it is the fight as before that command, or for auto
// as before the attack that asks. Each answer is added here and the command is played again, with the same dice,
// in the place of the change that waited. So nothing of an attack is saved until it is whole, and no answer can be changed.
type waiting struct {
	Verb     string    `json:"verb"`
	Command  Command   `json:"command"`
	Answers  []answer  `json:"answers,omitempty"`
	Question *Question `json:"question"`
	Logged   int       `json:"logged,omitempty"` // the entries of the change's log that will not be played again
}

func (w *waiting) refusal() error {
	return fault.New("a question comes first. %s %s Go on with %s, or take all of it back with undo",
		w.Question.Known, w.Question.Text, fault.Command("fight answer", "the answer"))
}

// play carries out a command on a stored fight, up to its end or to a question.
func play(ctx context.Context, h store.Head, c Command) (step store.Step, result *report.Attack, err error) {
	t, err := openHead(h)
	if err != nil {
		return step, nil, err
	}
	t.Attack.Log = new(combat.Log)
	if c.Verb == "attack" && c.Action != "" {
		c = c.asAct()
	}
	asker := &asker{side: arena.Nobody}
	typed := c.String()
	switch w := t.record.Waiting; {
	case w != nil:
		if c, err = t.resume(w, c, h.Log); err != nil {
			return step, nil, err
		}
		asker.given = w.Answers
		typed = h.Command
		step.Amends = true
	case c.Verb == "answer":
		return step, nil, fault.New("nothing has been asked, so there is nothing to answer; the fight goes on")
	}
	if c.Verb != "auto" {
		t.record.Waiting = nil
		asker.prompt, asker.allChoices = c.Ask, true
	}
	if c.AskPlayers {
		asker.side = t.playersSide()
	}
	t.setAsker(asker)
	result, err = t.apply(ctx, c)
	err = cmp.Or(asker.err, err)
	if asker.open != nil { // any error came after the question, and may not come once that is answered
		result = nil
		t, err = t.tableAtQuestion(h, c)
	}
	if err == nil {
		step.Change, err = t.asChange(typed)
	}
	return step, result, cmp.Or(context.Cause(ctx), err)
}

// resume adds the answer that a command gives to one that waits, and returns the command to play.
// Beside answer, an attack makes the free one that is asked about, and auto leaves its question to Riposte.
func (t *table) resume(w *waiting, c Command, log []byte) (Command, error) {
	q := w.Question
	next := w.Command
	next.Verb = w.Verb
	isFreeAttack := c.Verb == "attack" && c.Free && q.Kind == analysis.AboutFreeAttack &&
		spelling.Same(c.Name, q.About) && (c.Attacker == "" || spelling.Same(c.Attacker, q.Fighter)) &&
		c.Defense == "" && c.Set == nil && c.Ask == nil
	switch {
	case c.Verb == "answer":
	case isFreeAttack:
		c.Answer = "yes"
	case c.Verb == "auto" && w.Verb == "auto":
		c.Answer, next = "auto", c
	default:
		return c, w.refusal()
	}
	value, err := q.Read(c.Answer)
	if err != nil {
		return c, err
	}
	w.Answers = append(w.Answers, answer{q.Fighter, q.About, value, c.Dice, c.RollRest})
	entries, err := readLog(log)
	t.Attack.Log.Entries = entries[:min(max(w.Logged, 0), len(entries))]
	return next, err
}

// tableAtQuestion returns the table to store for a command that has met a question.
func (t *table) tableAtQuestion(h store.Head, c Command) (before *table, err error) {
	before, a := t, t.asker
	if c.Verb != "auto" { // auto has restored the state by itself
		if before, err = openHead(h); err != nil {
			return nil, err
		}
		before.record.Waiting = &waiting{Verb: c.Verb}
	}
	c.Revision, c.ID = nil, 0
	w := before.record.Waiting
	w.Command = c
	w.Answers = a.given[:a.used]
	w.Question = a.open
	before.Attack.Log = &combat.Log{Entries: t.Attack.Log.Entries[:a.logged]}
	return before, nil
}

// check refuses one that no command can have left.
func (w *waiting) check() error {
	if w != nil && (w.Question == nil || !slices.Contains([]string{"attack", "act", "save", "auto"}, w.Verb)) {
		return damaged("the command that waits makes no sense")
	}
	return nil
}

// LogSoFar returns the log of a command that waits at a question, or nil if none does.
func (s Service) LogSoFar(ctx context.Context, name string) []report.Entry {
	h, err := s.Head(ctx, store.Ref{Name: name})
	if err != nil {
		return nil
	}
	if r, err := readRecord(h.State); err != nil || r.Waiting == nil {
		return nil
	}
	entries, _ := readLog(h.Log) // whoever goes on with the command is told if it is damaged
	return entries
}
