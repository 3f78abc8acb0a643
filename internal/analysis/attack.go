package analysis

import (
	"cmp"
	"context"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/grid"
	"example.com/riposte/internal/odds"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/report"
)

// AttackOptions are those of [Attack].
type AttackOptions struct {
	Attacker string                              `json:"attacker,omitempty" doc:"The first fighter by default."`
	Defender string                              `json:"defender,omitempty" doc:"The second fighter by default."`
	Defense  string                              `json:"defense,omitempty" doc:"The defender's tactics by default, or else the best."`
	Dice     string                              `json:"dice,omitempty" doc:"Table dice, such as 14,3,=11."`
	Seed     *uint64                             `json:"seed,omitempty" doc:"Repeats a run."`
	Ask      func(prompt string) (string, error) `json:"-"`
}

// Attack resolves one attack, and explains each step.
func Attack(ctx context.Context, c *sheet.Checked, o AttackOptions) (*report.Attack, error) {
	f, err := stage(c, o.Attacker, o.Defender)
	if err != nil {
		return nil, err
	}
	seed := Seed(o.Seed)
	f.X.Start(seed, 0)
	f.X.Venue, f.X.Log = combat.OneAttack, new(combat.Log)
	result, err := Resolve(ctx, f, Blow{Defense: o.Defense, Dice: o.Dice, Ask: o.Ask})
	if err == nil && o.Dice == "" && o.Ask == nil {
		result.Seed = &seed
	}
	return result, err
}

// A Blow holds what people say about an attack.
type Blow struct {
	Defense, Dice string
	Ask           combat.Ask
	Force         bool       // allow a defense that the fight so far rules out
	Retreat       *grid.Cell // where a defender who gives way goes
}

// Resolve carries out the attack that is aimed and staged in a fight that has a log.
// After an error the fight is in no state to keep.
func Resolve(ctx context.Context, f *combat.Fight, b Blow) (*report.Attack, error) {
	x, logged := &f.X, len(f.X.Log.Entries)
	x.Offense, _ = f.Rules.Offenses(x)
	var err error
	if x.Defense, err = pickDefense(ctx, f, b); err != nil {
		return nil, err
	}
	if b.Dice != "" || b.Ask != nil {
		x.Table = combat.NewTable(b.Dice, b.Ask)
	}
	f.Strike(b.Retreat)
	if x.Table != nil {
		if err := x.Table.Close(); err != nil {
			return nil, err
		}
	}
	result := &report.Attack{
		Attacker: f.Profiles[x.Attacker].Name, Defender: f.Profiles[x.Defender].Name, Defense: f.System.Defense.Word(x.Defense),
		Events: []string{}, Damage: x.Damage, Counter: x.Counter, Log: x.Log.Entries[logged:],
	}
	for _, e := range f.System.EventNames() {
		if x.Events&e.Event != 0 {
			result.Events = append(result.Events, e.Name)
		}
	}
	if f.System.Wears {
		result.Wear = new(x.Wear)
	}
	result.Summary = summarizeAttack(result, x)
	return result, nil
}

func pickDefense(ctx context.Context, f *combat.Fight, b Blow) (combat.Choice, error) {
	x, defenses := &f.X, f.System.Defense
	menu := f.Rules.Defenses(x)
	if b.Defense == "" {
		options := menu.Wanted.Append(nil)
		if len(options) == 1 {
			return options[0], nil
		}
		greedy := odds.NewGreedy(ctx)
		best := greedy.Choose(f, combat.Question{Kind: combat.Defense, Who: x.Defender, Options: options})
		return best, refuseTooLarge(greedy.Err())
	}
	i := spelling.Find(b.Defense, defenses.Choices)
	if i < 0 {
		return 0, fault.New("there is no defense %.40q in %s; %s", b.Defense, f.System.Name, spelling.Suggest(b.Defense, defenses.Choices))
	}
	choice := combat.Choice(i)
	if menu.Legal.Has(choice) {
		return choice, nil
	}
	why := cmp.Or(menu.Why(choice), "it is a defense only when there is no other")
	if b.Force && (menu.Why(choice) == "" || equipped(f).Has(choice)) {
		x.Log.Add("", "The game master overrules: "+why)
		return choice, nil
	}
	return 0, fault.New("%s cannot defend with %s: %s; use %s",
		f.Profiles[x.Defender].Name, defenses.Word(choice), why, spelling.List(defenses.Words(menu.Legal), "or"))
}

// equipped returns the defenses that the defender would have if fresh and bound to no stance.
func equipped(f *combat.Fight) combat.Set {
	x, fresh := f.X, *f.X.D
	fresh.Status = f.Profiles[x.Defender].Status
	x.D, x.Undeclared = &fresh, true
	return f.Rules.Defenses(&x).Legal
}
