package cli

import (
	"context"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/fight"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/report"
)

func forceFlag(cmd *cobra.Command, c *fight.Command) {
	cmd.Flags().BoolVar(&c.Force, "force", false, "do it although it breaks a rule")
}

func atFlag(cmd *cobra.Command, c *fight.Command) {
	cmd.Flags().StringVar(&c.At, "at", "", "aim an area at this `COLUMN,ROW`")
}

// rollRestFlag comes after any flag --ask.
func rollRestFlag(cmd *cobra.Command, c *fight.Command) {
	cmd.Flags().BoolVar(&c.RollRest, "roll-rest", false, "let Riposte roll the dice that come after those given")
	if cmd.Flags().Lookup("ask") != nil {
		cmd.MarkFlagsMutuallyExclusive("ask", "roll-rest")
	}
}

func tagsFlag(cmd *cobra.Command, c *fight.Command) {
	cmd.Flags().StringSliceVar(&c.Tags, "tags", nil, "`WORDS` such as fire, for resistances and regeneration")
}

func askPlayersFlag(cmd *cobra.Command, c *fight.Command) {
	cmd.Flags().BoolVar(&c.AskPlayers, "ask-players", false, "stop at the players' saves and free attacks")
}

func aimFlags(cmd *cobra.Command, c *fight.Command) {
	cmd.Flags().StringVar(&c.Attacker, "attacker", "", "the attacker's `NAME` (default: whose turn it is)")
	cmd.Flags().StringArrayVar(&c.Set, "set", nil, "overrule something for this attack: `PATH=VALUE`")
	cmd.Flags().StringVar(&c.Action, "action", "", "use the action of that `NAME` on the target, as act does")
	cmd.Flags().BoolVar(&c.Throw, "throw", false, "throw the melee weapon")
	cmd.Flags().BoolVar(&c.Charge, "charge", false, "attack at the end of a charge")
	cmd.Flags().BoolVar(&c.Free, "free", false, "a free attack that the target has provoked (G7)")
}

// changes declares the commands that change a fight. Their flags and arguments all fill one [fight.Command].
type changes struct {
	*fights
	parent *cobra.Command
	wanted fight.Command
	ask    bool
}

func (f *fights) addChanges(parent *cobra.Command) {
	c := &changes{fights: f, parent: parent}
	c.addTurns()
	c.addActions()
	c.addOverrules()
	c.addRepairs()
	c.add("add SHEET", "Bring in a sheet's fighters", "add reinforcements.yaml")
	c.add("flee NAME", "Let a fighter leave, and survive", `flee "Bandit 2"`)
	c.add("remove NAME", "Take a fighter off the sheet", "remove Raider")
	c.add("players SIDE", "Say which side people play, so that the page can play the others", "players Heroes")
	c.add("plan", "Search thoroughly for each side's plan from here on, and tell it", "plan")
	c.add("end", "End the fight", "end")
	c.add("undo", "Go one change back, the dice too", "undo")
	c.add("redo", "Go one change forward again", "redo")
}

func (c *changes) addTurns() {
	w := &c.wanted
	attack := c.add("attack TARGET", "Resolve the next attack",
		"attack Raider",
		"attack Raider --move auto --all",
		"attack Raider --defense shield --dice 5,19,6",
		"attack Raider --ask --set Knight.tactics.plus=2")
	aimFlags(attack, w)
	askPlayersFlag(attack, w)
	blowFlags(attack, &w.Defense, &w.Dice, &c.ask)
	rollRestFlag(attack, w)
	attack.Flags().StringVar(&w.To, "to", "", "the `COLUMN,ROW` to which a defensive fighter gives way")
	attack.Flags().BoolVar(&w.All, "all", false, "make all the attacks that are left in the turn")
	attack.Flags().StringVar(&w.Move, "move", "", "first move to a `CELL`, or with auto into reach")

	auto := c.add("auto", "Play the rest of this turn by the fighter's tactics and wits",
		"auto",
		"auto --until Heroes    # all the foes, up to the next hero")
	auto.Flags().StringVar(&w.Until, "until", "", "go on up to the turn of a fighter's or side's `NAME`, or end")
	askPlayersFlag(auto, w)
	auto.Flags().BoolVar(&w.AllDice, "all-dice", false, "do not stop for that side's rolls and choices")

	move := c.add("move NAME COLUMN,ROW", "Move a fighter to a free cell, or towards a foe",
		"move Knight 3,1",
		"move Knight Raider    # by a shortest path, into reach")
	move.Flags().BoolVar(&w.Charge, "charge", false, "charge: up to twice the speed")

	c.add("stance STANCE", "Announce the stance or guard of whose turn it is", "stance defensive")
	c.add("next", "End the turn", "next")
}

func (c *changes) addActions() {
	w := &c.wanted
	act := c.add("act ACTION [TARGET...]", "Use a spell or another action of whose turn it is",
		"act fireball --at 7,3 --dice =17 --roll-rest",
		`act "cure light wounds" Knight --move auto --dice 6`,
		`act "stand up"`)
	atFlag(act, w)
	blowFlags(act, &w.Defense, &w.Dice, &c.ask)
	rollRestFlag(act, w)
	askPlayersFlag(act, w)
	act.Flags().StringVar(&w.Move, "move", "", "first move to a `CELL`, or with auto into range")

	answer := c.add("answer ANSWER", "Answer the question at which the fight has stopped",
		"answer yes", "answer yes --dice 17,5", "answer 14      # a save's d20", "answer auto    # leave it to Riposte")
	answer.Flags().StringVar(&w.Dice, "dice", "", "a `LIST` of the table dice that follow")
	rollRestFlag(answer, w)

	save := c.add("save TARGET...", "Let fighters save against what the sheet does not have",
		"save Bandit --reflex 14 --damage 6d6 --half --tags fire",
		"save Knight Thief --will 13 --mark shaken --rounds 3")
	for _, kind := range combat.Saves {
		save.Flags().Var(parsed{"N", func(text string) (err error) {
			w.Save = kind
			w.Against, err = spelling.Whole(text, 1, fight.MaxAmount)
			return err
		}}, kind, "the save is "+spelling.Capital(kind)+", and must reach this")
	}
	save.MarkFlagsMutuallyExclusive(combat.Saves...)
	save.Flags().StringVar(&w.Damage, "damage", "", "the points or `DICE` that those take who fail")
	save.Flags().BoolVar(&w.Half, "half", false, "those who pass take half of the damage")
	tagsFlag(save, w)
	save.Flags().StringVar(&w.Mark, "mark", "", "the condition's `NAME`, for those who fail")
	countFlag(save, &w.Rounds, "rounds", "the condition lapses after so many rounds")
	diceFlags(save, &w.Dice, &c.ask)
	rollRestFlag(save, w)
	askPlayersFlag(save, w)
}

func (c *changes) addOverrules() {
	set := c.add("set PATH=VALUE...", "Change anything on the sheet",
		"set Knight.weapon=dagger", "set Knight.at=15 --rounds 3")
	countFlag(set, &c.wanted.Rounds, "rounds", "the change lapses after so many rounds")

	damage := c.add("damage NAME N", "Deal damage outside an attack, to a fighter, a group or a side",
		"damage Knight 6", "damage Troll 2d6 --tags fire", "damage Knight 2 --ability str")
	tagsFlag(damage, &c.wanted)
	heal := c.add("heal NAME N", "Heal damage",
		"heal Knight 6", "heal Heroes 1d8+3", "heal Knight 3 --location head")
	for _, cmd := range []*cobra.Command{damage, heal} {
		cmd.Flags().StringVar(&c.wanted.Location, "location", "", "a hit `LOCATION` (rq3)")
		cmd.Flags().StringVar(&c.wanted.Ability, "ability", "", "the `NAME` str, dex or con, in place of hit points")
	}

	mark := c.add("mark NAME MARK [N]", "Set a condition, or overrule what the fight remembers",
		"mark Knight prone", "mark Knight prone 0", "mark Bandit shaken --rounds 3", "mark Knight out 1")
	countFlag(mark, &c.wanted.Rounds, "rounds", "the condition lapses after so many rounds")
	c.add("rest [DAYS]", "Let days of rest heal ability damage (C17)", "rest 3")
}

func (c *changes) addRepairs() {
	repair := c.add("repair NAME ITEM", "Repair a weapon, shield or armor, at the cost of a scar (R17)",
		"repair Hoplite shield")
	corrode := c.add("corrode NAME ITEM N", "Lower an item's maximum AP, as acid does (R17)",
		"corrode Hoplite armor 2 --location chest")
	restore := c.add("restore NAME ITEM", "Give an item back its original AP (R17)",
		"restore Hoplite shield")
	for _, cmd := range []*cobra.Command{repair, corrode, restore} {
		cmd.Flags().StringVar(&c.wanted.Location, "location", "", "the armor's `LOCATION`")
	}
}

// add declares a command. The words of its use line say what each argument fills.
func (c *changes) add(use, short string, examples ...string) *cobra.Command {
	verb, slots := strings.Fields(use)[0], strings.Fields(use)[1:]
	run := func(ctx context.Context, s fight.Service, args []string) error {
		c.wanted.Verb = verb
		c.wanted.Revision = c.revision
		c.wanted.Ask = c.prompter(c.ask)
		for i, arg := range args {
			if err := c.fill(ctx, s, slots[min(i, len(slots)-1)], arg); err != nil {
				return err
			}
		}
		seen := s.LogSoFar(ctx, c.name)
		v, err := s.Do(ctx, c.name, c.wanted)
		return answer(c.app, v, err, withoutSeen(seen, c.drawing(ctx, s)))
	}
	cmd := c.serviceCommand(use, short, run, examples...)
	forceFlag(cmd, &c.wanted)
	c.parent.AddCommand(cmd)
	return cmd
}

// withoutSeen leaves out of a drawing the start of the log, if that was shown with a question.
func withoutSeen(seen []report.Entry, draw func(*screen, *fight.View)) func(*screen, *fight.View) {
	return func(s *screen, v *fight.View) {
		for ; len(seen) > 0 && len(v.Log) > 0 && seen[0].Text == v.Log[0].Text; seen = seen[1:] {
			v.Log = v.Log[1:]
		}
		draw(s, v)
	}
}

// drawing returns how to show the change: with the ground if anybody may have moved, and a hint if a turn begins.
func (c *changes) drawing(ctx context.Context, s fight.Service) func(*screen, *fight.View) {
	verb := c.wanted.Verb
	draw := drawChange
	if slices.Contains([]string{"move", "add", "auto", "answer"}, verb) || c.wanted.Move != "" {
		draw = drawChangeAndGround
	}
	if verb == "next" || verb == "auto" || verb == "answer" {
		return withHint(ctx, s, draw)
	}
	return draw
}

// fill enters an argument, by its word in the use line.
func (c *changes) fill(ctx context.Context, s fight.Service, slot, arg string) error {
	switch w := &c.wanted; slot {
	case "NAME", "TARGET", "SIDE":
		w.Name = arg
	case "TARGET...", "[TARGET...]":
		w.Targets = append(w.Targets, arg)
	case "ACTION":
		w.Action = arg
	case "ANSWER":
		w.Answer = arg
	case "COLUMN,ROW":
		w.To = arg
	case "STANCE":
		w.Stance = arg
	case "MARK":
		w.Mark, w.Amount = arg, 1
	case "ITEM":
		w.Item = arg
	case "PATH=VALUE...":
		w.Set = append(w.Set, arg)
	case "SHEET":
		system, err := s.System(ctx, c.name)
		if err == nil {
			w.Joining, err = c.readSheet(arg, system)
		}
		return err
	case "[DAYS]":
		return c.fillAmount(arg, 1)
	default:
		return c.fillAmount(arg, 0)
	}
	return nil
}

func (c *changes) fillAmount(arg string, least int) error {
	amount, err := spelling.Whole(arg, least, fight.MaxAmount)
	takesDice := c.wanted.Verb == "damage" || c.wanted.Verb == "heal"
	switch {
	case err == nil:
		c.wanted.Amount = amount
	case takesDice && strings.ContainsAny(arg, "dDwW"):
		c.wanted.Dice = arg
	default:
		return fault.New("%v", err)
	}
	return nil
}
