package fight

import (
	"fmt"
	"slices"

	"example.com/riposte/internal/analysis"
	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
)

// A Question is what a command has stopped at: a choice after a roll (T15), a save or a free attack.
type Question = analysis.Question

// An asker meets the questions of one command. It prompts for each, or else repeats the answers that have been given,
// up to the first question that has none. A rule cannot be stopped, so the command runs on from there, and is not kept.
type asker struct {
	prompt     combat.Ask // or nil
	side       int        // whose questions are asked, or Nobody
	allChoices bool       // the choices after a roll are asked of everybody

	given []answer
	used  int

	open   *Question
	logged int   // entries, when it came
	err    error // of the prompt, or of the table dice before an answer
}

// An answer names its question, as a corrected rule may come to another.
type answer struct {
	Fighter string `json:"fighter"`
	About   string `json:"about"`
	Value   int    `json:"value"` // as [Question.Read] gives it
	Dice    string `json:"dice,omitempty"`
	Rest    bool   `json:"rest,omitempty"` // the generator rolls what comes after those
}

// setAsker lets an asker, or nobody, hear of the saves and free attacks of a fight that has just been loaded.
func (t *table) setAsker(a *asker) {
	t.asker = a
	if a != nil {
		t.Attack.BeforeSave, t.PassesUp = a.beforeSave, t.passesUp
	}
}

// answerTo returns the answer to a question, if there is one. One that is wanted and has none is left open.
func (a *asker) answerTo(x *engine.Attack, q *Question, isWanted bool, suggest func() int) (n int, isAnswered bool) {
	if a.open != nil || a.err != nil {
		return 0, true
	}
	if a.used < len(a.given) {
		if next := a.given[a.used]; next.Fighter == q.Fighter && next.About == q.About && next.fits(q) {
			a.used++
			changeDice(x, q, next)
			return next.Value, true
		}
	}
	if !isWanted {
		return 0, false
	}
	if suggest != nil {
		q.Suggested = q.Options[suggest()]
	}
	if a.prompt != nil {
		n, a.err = q.Prompt(a.prompt)
		return n, true
	}
	if a.err = x.Table.Err(); a.err == nil {
		a.open, a.logged = q, len(x.Log.Entries)
	}
	return 0, true
}

func (given answer) fits(q *Question) bool {
	return given.Value >= 0 && (given.Value < len(q.Options) || q.Kind == analysis.AboutSave && given.Value <= 20)
}

// asking is the policy that leaves the choices after a roll to people, where an asker wants them.
type asking struct {
	arena.Policy
	asker *asker
}

func (p asking) Choose(x *engine.Attack, q engine.Question) combat.Choice {
	if !q.AfterARoll {
		return p.Policy.Choose(x, q)
	}
	options := slices.Clone(q.Options)
	suggest := func() int { return max(slices.Index(options, p.Policy.Choose(x, q)), 0) }
	isWanted := p.asker.allChoices || x.Cast().SideOf[q.Who] == p.asker.side
	n, isAnswered := p.asker.answerTo(x, analysis.ChoiceQuestion(x, q), isWanted, suggest)
	if !isAnswered {
		n = suggest()
	}
	return options[n]
}

// beforeSave asks for the die of a save, unless it is among the table dice, or will be prompted for as any die is.
func (a *asker) beforeSave(x *engine.Attack, s engine.Save) {
	if a.prompt != nil || x.Table.Unused() != "" {
		return
	}
	name, cause := x.Cast().Profiles[s.Who].Name, ""
	if s.Cause != "" {
		cause = " against " + s.Cause
	}
	q := &Question{Kind: analysis.AboutSave, Fighter: name, About: s.Name}
	q.Known = fmt.Sprintf("%s makes a %s%s, at %+d, and must reach %d.", name, s.Name, cause, s.Bonus, s.Target)
	q.Text = fmt.Sprintf("What does %s roll?", name)
	a.answerTo(x, q, x.Cast().SideOf[s.Who] == a.side, nil)
}
