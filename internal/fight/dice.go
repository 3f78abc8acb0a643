package fight

import (
	"fmt"

	"example.com/riposte/internal/analysis"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
)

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
	if table == nil {
		return nil
	}
	t.Attack.Table = nil
	if unused := table.Unused(); unused != "" {
		t.say("", "Not used: the dice %s", unused)
	}
	return table.Close()
}

// changeDice goes on with the table dice of an answer. Those from before it stand only if it has changed nothing.
// The generator rolls whatever nobody has given.
func changeDice(x *engine.Attack, q *Question, given answer) {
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
