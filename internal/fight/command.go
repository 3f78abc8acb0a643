package fight

import (
	"context"
	"fmt"
	"strings"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/report"
)

// A Command is one change to a fight. Each verb reads the fields that it needs.
type Command struct {
	Verb       string   `json:"-"`
	Name       string   `json:"name,omitempty" doc:"The fighter concerned: for attack and odds, the target. damage, heal and mark take a group or a side too, and players takes a side."`
	Action     string   `json:"action,omitempty" doc:"act, attack, odds: one of those of the fighter whose turn it is."`
	Targets    []string `json:"targets,omitempty" doc:"act, save: fighters, groups or sides."`
	At         string   `json:"at,omitempty" doc:"act: the COLUMN,ROW at which an area is aimed."`
	Attacker   string   `json:"attacker,omitempty" doc:"attack, odds: the fighter whose turn it is by default."`
	Defense    string   `json:"defense,omitempty" doc:"attack, act: the defender's tactics by default, or else the best."`
	Dice       string   `json:"dice,omitempty" doc:"attack, act, save, answer: table dice, such as 14,3,=11. damage, heal: dice to roll for the amount, such as 6d6."`
	RollRest   bool     `json:"roll_rest,omitempty" doc:"attack, act, save, answer: Riposte rolls the dice that come after those given."`
	All        bool     `json:"all,omitempty" doc:"attack: all the attacks left in the turn."`
	Free       bool     `json:"free,omitempty" doc:"attack, odds: a free attack (G7), by default of the first who may make one."`
	Pause      bool     `json:"pause,omitempty" doc:"attack: stop before a strike that it earns (T6), such as a cleave. The next attack is then that strike."`
	Move       string   `json:"move,omitempty" doc:"attack, act: first move to COLUMN,ROW, or with auto into reach of the target."`
	Until      string   `json:"until,omitempty" doc:"auto: go on until this fighter's or side's turn, or with end to the end."`
	Throw      bool     `json:"throw,omitempty" doc:"attack, odds: throw the melee weapon."`
	Charge     bool     `json:"charge,omitempty" doc:"move, attack, odds: as a charge."`
	To         string   `json:"to,omitempty" doc:"move: COLUMN,ROW, or a foe to go for. attack: where a defensive fighter gives way to."`
	Stance     string   `json:"stance,omitempty" doc:"stance: the stance or guard."`
	Set        []string `json:"set,omitempty" doc:"set: changes as PATH=VALUE. attack, act, odds: the same, for this attack only."`
	Rounds     int      `json:"rounds,omitempty" doc:"set, mark, save: the change lapses after so many rounds."`
	Amount     int      `json:"amount,omitempty" doc:"damage, heal, corrode: points. rest: days. mark: its count, or 1 or 0."`
	Location   string   `json:"location,omitempty" doc:"damage, heal, repair, corrode, restore: a hit location."`
	Ability    string   `json:"ability,omitempty" doc:"damage, heal: an ability, in place of hit points."`
	Item       string   `json:"item,omitempty" doc:"repair, corrode, restore: weapon, shield or armor."`
	Mark       string   `json:"mark,omitempty" doc:"mark: what the fight remembers, such as flat_footed, or a condition, such as prone. save: the condition of those who fail."`
	Save       string   `json:"save,omitempty" doc:"save: fortitude, reflex or will."`
	Against    int      `json:"against,omitempty" doc:"save: what it must reach."`
	Damage     string   `json:"damage,omitempty" doc:"save: points or dice, for those who fail."`
	Half       bool     `json:"half,omitempty" doc:"save: those who pass take half."`
	Tags       []string `json:"tags,omitempty" doc:"save, damage: such as fire, for immunities, resistances and regeneration."`
	Answer     string   `json:"answer,omitempty" doc:"answer: one of the question's options, a save's die, or auto to leave it to Riposte."`
	AllDice    bool     `json:"all_dice,omitempty" doc:"auto: stop for no free attack, save or choice."`
	AskPlayers bool     `json:"ask_players,omitempty" doc:"attack, act, save, auto: stop at the players' saves and free attacks too."`
	Force      bool     `json:"force,omitempty" doc:"Do it although it breaks a rule."`
	Revision   *int     `json:"revision,omitempty" doc:"Refuse it if the fight is at another revision."`
	ID         int64    `json:"id,omitempty" doc:"Refuse it if another fight has taken the name. The scene has it."`

	Joining *sheet.Sheet `json:"-"` // add: the fighters who join
	Ask     combat.Ask   `json:"-"`

	isLater bool // attack: it is one of those that All adds
}

// The options that messages name.
const (
	abilityOption  fault.Option = "ability"
	atOption       fault.Option = "at"
	attackerOption fault.Option = "attacker"
	chargeOption   fault.Option = "charge"
	firstOption    fault.Option = "first"
	locationOption fault.Option = "location"
	moveOption     fault.Option = "move"
	orderOption    fault.Option = "order"
	roundsOption   fault.Option = "rounds"
	setOption      fault.Option = "set"
	tagsOption     fault.Option = "tags"
	untilOption    fault.Option = "until"
)

// Verbs are the commands that change a fight.
var Verbs = []string{
	"attack", "act", "answer", "auto", "move", "stance", "next", "set", "damage", "heal", "save", "mark", "rest",
	"repair", "corrode", "restore", "add", "flee", "remove", "players", "plan", "end", "undo", "redo",
}

// String returns the command as it would be typed.
func (c Command) String() string {
	words := []string{c.Verb}
	add := func(option fault.Option, value string) {
		if strings.Contains(value, " ") {
			value = `"` + value + `"`
		}
		if value != "" && option != "" {
			words = append(words, option.Flag())
		}
		if value != "" {
			words = append(words, value)
		}
	}
	ofAttack := func(option fault.Option) fault.Option { // other commands take these as arguments
		if c.Verb == "attack" || c.Verb == "act" || c.Verb == "save" {
			return option
		}
		return ""
	}
	add("", c.Name)
	add("", c.Action)
	for _, target := range c.Targets {
		add("", target)
	}
	add(atOption, c.At)
	if c.Save != "" {
		add(fault.Option(c.Save), fmt.Sprint(c.Against))
	}
	add("damage", c.Damage)
	add(tagsOption, strings.Join(c.Tags, ","))
	add("", c.Stance)
	add("", c.Item)
	add(ofAttack("mark"), c.Mark)
	add(ofAttack("to"), c.To)
	if c.Amount != 0 || c.Verb == "mark" {
		add("", fmt.Sprint(c.Amount))
	}
	for _, set := range c.Set {
		add(ofAttack(setOption), set)
	}
	if c.Rounds != 0 {
		add(roundsOption, fmt.Sprint(c.Rounds))
	}
	add(attackerOption, c.Attacker)
	add("defense", c.Defense)
	add(ofAttack("dice"), c.Dice)
	add(moveOption, c.Move)
	add(untilOption, c.Until)
	add(locationOption, c.Location)
	add(abilityOption, c.Ability)
	addSwitch := func(option fault.Option, on bool) {
		if on {
			words = append(words, option.Flag())
		}
	}
	addSwitch("all", c.All)
	addSwitch("all-dice", c.AllDice)
	addSwitch("roll-rest", c.RollRest)
	addSwitch("half", c.Half)
	addSwitch("free", c.Free)
	addSwitch("throw", c.Throw)
	addSwitch(chargeOption, c.Charge)
	addSwitch("force", c.Force)
	return spelling.Safe(strings.Join(words, " "))
}

// asAct returns an attack with an action as the act that it is.
func (c Command) asAct() Command {
	if c.Name != "" {
		c.Name, c.Targets = "", append([]string{c.Name}, c.Targets...)
	}
	c.Verb = "act"
	return c
}

// apply carries out a command on a table that has a log and an asker. After an error the table is in no state to keep.
func (t *table) apply(ctx context.Context, c Command) (result *report.Attack, err error) {
	t.forced = c.Force
	wasOver := t.over()
	switch c.Verb {
	case "attack":
		result, err = t.attack(ctx, c)
	case "act":
		result, err = t.act(ctx, c)
	case "save":
		err = t.save(c)
	case "auto":
		err = t.auto(ctx, c)
	case "move":
		if err = t.refuseIfStrikeWaits(); err == nil {
			err = t.move(c)
		}
	case "stance":
		err = t.announceStance(c.Stance)
	case "next":
		err = t.next()
	case "set":
		err = t.set(c)
	case "damage":
		err = t.hurtOrHeal(c, hurting)
	case "heal":
		err = t.hurtOrHeal(c, healing)
	case "mark":
		err = t.mark(c)
	case "rest":
		err = t.rest(c)
	case "repair", "corrode", "restore":
		err = t.changeItem(c)
	case "add":
		err = t.add(c.Joining)
	case "flee":
		err = t.flee(c.Name)
	case "remove":
		err = t.remove(c.Name)
	case "players":
		err = t.choosePlayers(c.Name)
	case "plan":
		err = t.replan(ctx)
	case "end":
		err = t.end()
	default:
		err = fault.New("there is no fight command %.40q; %s", c.Verb, spelling.Suggest(c.Verb, Verbs))
	}
	if err == nil && t.over() && !wasOver && t.asker.open == nil {
		err = t.finish()
	}
	return result, err
}

func (t *table) end() error {
	if t.record.Ended {
		return fault.New("the fight has ended already; undo takes that back")
	}
	t.record.Ended = true
	return nil
}

// finish does what the rules leave to the end of a fight.
func (t *table) finish() error {
	if winner := t.Winner(); winner != arena.Nobody {
		t.Attack.Log.Head("The fight is over. Winner: " + t.Sides[winner])
	} else {
		t.Attack.Log.Head("The fight is over")
	}
	return t.takeStrains()
}
