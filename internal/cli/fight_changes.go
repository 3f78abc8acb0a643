package cli

import (
	"context"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/fight"
	"example.com/riposte/internal/spelling"
)

func forceFlag(cmd *cobra.Command, c *fight.Command) {
	cmd.Flags().BoolVar(&c.Force, "force", false, "do it although it breaks a rule")
}

func aimFlags(cmd *cobra.Command, c *fight.Command) {
	cmd.Flags().StringVar(&c.Attacker, "attacker", "", "the attacker's `NAME` (default: whose turn it is)")
	cmd.Flags().StringArrayVar(&c.Set, "set", nil, "overrule something for this attack: `PATH=VALUE`")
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
	c.addOverrules()
	c.addRepairs()
	c.add("add SHEET", "Bring in a sheet's fighters", "add reinforcements.yaml")
	c.add("flee NAME", "Let a fighter leave, and survive", `flee "Bandit 2"`)
	c.add("remove NAME", "Take a fighter off the sheet", "remove Raider")
	c.add("players SIDE", "Say which side people play, so that the page can play the others", "players Heroes")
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
	blowFlags(attack, &w.Defense, &w.Dice, &c.ask)
	attack.Flags().StringVar(&w.To, "to", "", "the `COLUMN,ROW` to which a defensive fighter gives way")
	attack.Flags().BoolVar(&w.All, "all", false, "make all the attacks that are left in the turn")
	attack.Flags().StringVar(&w.Move, "move", "", "first move to a `CELL`, or with auto into reach")

	auto := c.add("auto", "Play the rest of this turn by the fighter's tactics and wits",
		"auto",
		"auto --until Heroes    # all the foes, up to the next hero")
	auto.Flags().StringVar(&w.Until, "until", "", "go on up to the turn of a fighter's or side's `NAME`, or end")

	move := c.add("move NAME COLUMN,ROW", "Move a fighter to a free cell, or towards a foe",
		"move Knight 3,1",
		"move Knight Raider    # by a shortest path, into reach")
	move.Flags().BoolVar(&w.Charge, "charge", false, "charge: up to twice the speed")

	c.add("stance STANCE", "Announce the stance or guard of whose turn it is", "stance defensive")
	c.add("next", "End the turn", "next")
}

func (c *changes) addOverrules() {
	set := c.add("set PATH=VALUE...", "Change anything on the sheet",
		"set Knight.weapon=dagger", "set Knight.at=15 --rounds 3")
	countFlag(set, &c.wanted.Rounds, "rounds", "the change lapses after so many rounds")

	damage := c.add("damage NAME N", "Deal damage outside an attack, to a fighter, a group or a side",
		"damage Knight 6", "damage Bandit 6d6", "damage Knight 2 --ability str")
	heal := c.add("heal NAME N", "Heal damage",
		"heal Knight 6", "heal Heroes 1d8+3", "heal Knight 3 --location head")
	for _, cmd := range []*cobra.Command{damage, heal} {
		cmd.Flags().StringVar(&c.wanted.Location, "location", "", "a hit `LOCATION` (rq3)")
		cmd.Flags().StringVar(&c.wanted.Ability, "ability", "", "the `NAME` str, dex or con, in place of hit points")
	}

	c.add("mark NAME MARK [N]", "Set a condition, or overrule what the fight remembers",
		"mark Knight prone", "mark Knight prone 0", "mark Knight out 1")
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
		c.wanted.Verb, c.wanted.Revision, c.wanted.Ask = verb, c.revision, c.asker(c.ask)
		for i, arg := range args {
			if err := c.fill(ctx, s, slots[min(i, len(slots)-1)], arg); err != nil {
				return err
			}
		}
		v, err := s.Do(ctx, c.name, c.wanted)
		return answer(c.app, v, err, c.drawing(ctx, s))
	}
	cmd := c.saved(use, short, run, examples...)
	forceFlag(cmd, &c.wanted)
	c.parent.AddCommand(cmd)
	return cmd
}

// drawing returns how to show the change: with the ground if anybody may have moved, and a hint if a turn begins.
func (c *changes) drawing(ctx context.Context, s fight.Service) func(*screen, *fight.View) {
	draw, verb := drawChange, c.wanted.Verb
	if slices.Contains([]string{"move", "add", "auto"}, verb) || c.wanted.Move != "" {
		draw = drawChangeAndGround
	}
	if verb == "next" || verb == "auto" {
		return hinting(ctx, s, draw)
	}
	return draw
}

func (c *changes) fill(ctx context.Context, s fight.Service, slot, arg string) error {
	switch w := &c.wanted; slot {
	case "NAME", "TARGET", "SIDE":
		w.Name = arg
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
	default:
		return c.fillAmount(arg)
	}
	return nil
}

func (c *changes) fillAmount(arg string) error {
	amount, err := spelling.Whole(arg, 0, fight.MaxAmount)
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
