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

// listen lets an asker, or nobody, hear of the fight's saves and free attacks.
func (t *table) listen(a *asker) {
	t.asker, t.Attack.BeforeSave, t.PassesUp = a, nil, nil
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
			a.changeDice(x, q, next)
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

// changeDice goes on with the table dice of an answer. Those from before it stand only if it has changed nothing.
// The generator rolls whatever nobody has given.
func (a *asker) changeDice(x *engine.Attack, q *Question, given answer) {
	first, unused := "", x.Table.Unused()
	switch {
	case q.Kind == analysis.AboutSave && given.Value > 0:
		first = fmt.Sprint(given.Value)
	case q.Kind == analysis.AboutSave && given.Dice != "":
		first = "roll"
	case given.Value == 0 && given.Dice == "":
		first, unused = unused, ""
	}
	if unused != "" {
		x.Log.Add("", "Not used, as they were given before the answer: the dice "+unused)
	}
	x.Table = combat.FirstDice(first + "," + given.Dice)
	if given.Dice != "" && !given.Rest {
		x.Table = combat.NewTableDice(first+","+given.Dice, nil)
	}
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

// passesUp reports whether a fighter lets a free attack on the actor go (G7). One who is not asked takes it.
func (t *table) passesUp(by int) bool {
	name, actor := t.names[by], t.names[t.Actor]
	q := &Question{Kind: analysis.AboutFreeAttack, Fighter: name, About: actor, Options: analysis.NoOrYes}
	q.Known, q.Text = actor+" provokes a free attack.", fmt.Sprintf("Does %s take it?", name)
	if a := t.UnderWay(); a != nil && a.Provokes && !t.Provoking {
		q.Known = fmt.Sprintf("%s is about to use %s, which provokes a free attack.", actor, a.Name)
	}
	isWanted := t.asker.prompt != nil || t.SideOf[by] == t.asker.side
	takes, isAnswered := t.asker.answerTo(&t.Attack, q, isWanted, func() int { return 1 })
	if isAnswered && takes == 0 {
		t.sayPassedUp(name)
		return true
	}
	return false
}

// takeDice goes on with a command's table dice, and then with its prompt. With neither, the generator rolls.
func (t *table) takeDice(c Command) {
	switch {
	case c.RollRest:
		t.Attack.Table = combat.FirstDice(c.Dice)
	case c.Dice != "" || c.Ask != nil:
		t.Attack.Table = combat.NewTableDice(c.Dice, c.Ask)
	}
}

// closeDice puts the table dice away, and returns what was wrong with them.
func (t *table) closeDice() error {
	table := t.Attack.Table
	if t.Attack.Table = nil; table == nil {
		return nil
	}
	if unused := table.Unused(); unused != "" {
		t.say("", "Not used: the dice %s", unused)
	}
	return table.Close()
}
