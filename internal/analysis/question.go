package analysis

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/spelling"
)

// A Question is what a person is asked in the middle of an attack or an action.
type Question struct {
	Kind      string   `json:"kind" enum:"choice,save,free attack"`
	Fighter   string   `json:"fighter" doc:"Whose it is to answer."`
	About     string   `json:"about" doc:"The trait with the choice, the save, or whom the free attack is on."`
	Known     string   `json:"known" doc:"What they know, in a sentence."`
	Text      string   `json:"text" doc:"The question itself."`
	Options   []string `json:"options,omitempty" doc:"The answers. A save has none, and takes the face of a d20."`
	Suggested string   `json:"suggested,omitempty" doc:"The option that the answer auto takes."`
}

// The kinds of question.
const (
	AboutChoice     = "choice"
	AboutSave       = "save"
	AboutFreeAttack = "free attack"
)

// NoOrYes are the options of a question that has two.
var NoOrYes = []string{"no", "yes"}

// ChoiceQuestion returns the question for an open choice after a roll (T15).
func ChoiceQuestion(x *engine.Attack, q engine.Question) *Question {
	chooser := &x.A
	if q.Who != x.A.Who {
		chooser = &x.D
	}
	name, trait := x.Name(chooser), x.Cast().Decision(chooser.Status, q.Kind).Name
	asked := &Question{Kind: AboutChoice, Fighter: name, About: trait, Known: x.DescribeKnown(), Options: NoOrYes}
	asked.Text = fmt.Sprintf("Does %s use %s?", name, trait)
	if len(q.Options) > 2 {
		asked.Text, asked.Options = fmt.Sprintf("How much of %s does %s use?", trait, name), nil
		for _, option := range q.Options {
			asked.Options = append(asked.Options, strconv.Itoa(int(option)))
		}
	}
	return asked
}

// Answers words the answers that the question takes.
func (q *Question) Answers() string {
	switch {
	case q.Kind == AboutSave:
		return "the d20, or roll"
	case len(q.Options) > 2:
		return "0 to " + q.Options[len(q.Options)-1]
	}
	return "yes or no"
}

// Read returns which option an answer is. For a save it returns the die, or 0 to have that rolled.
func (q *Question) Read(answer string) (int, error) {
	word := strings.ToLower(strings.TrimSpace(spelling.Plain(answer)))
	if word == "auto" || word == "roll" {
		word = q.Suggested
	}
	least, most := 0, len(q.Options)-1
	switch {
	case q.Kind == AboutSave && word == "" && answer != "":
		return 0, nil
	case q.Kind == AboutSave:
		least, most = 1, 20
	case word == "no" || word == "n":
		return 0, nil
	case most == 1 && (word == "yes" || word == "y"):
		return 1, nil
	}
	n, err := spelling.Whole(word, least, most)
	if err != nil {
		return 0, fault.New("%.20q is no answer here; give %s", answer, q.Answers())
	}
	return n, nil
}

// Prompt asks a person until they give an answer, and returns it as Read does.
func (q *Question) Prompt(ask combat.Ask) (int, error) {
	prompt := fmt.Sprintf("%s (%s)", strings.TrimSuffix(q.Text, "?"), q.Answers())
	for lead := q.Known; ; {
		answer, err := ask(lead + "\n" + prompt)
		if err != nil {
			return 0, fault.New("no answer to %q (%v); nothing was done", q.Text, err)
		}
		n, err := q.Read(answer)
		if err == nil {
			return n, nil
		}
		lead = err.Error()
	}
}

// A prompter is the [engine.Chooser] that asks for the choices after a roll, if it can. All others are the first option.
type prompter struct {
	ask combat.Ask
	err error
}

func (p *prompter) Choose(x *engine.Attack, q engine.Question) combat.Choice {
	n := 0
	if q.AfterARoll && p.ask != nil && p.err == nil {
		n, p.err = ChoiceQuestion(x, q).Prompt(p.ask)
	}
	return q.Options[n]
}
