package analysis

import (
	"cmp"
	"context"
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/grid"
	"example.com/riposte/internal/odds"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/report"
)

// OddsOptions are those of [Odds].
type OddsOptions struct {
	Attacker string `json:"attacker,omitempty" doc:"The first fighter by default."`
	Defender string `json:"defender,omitempty" doc:"The second fighter by default."`
	Turn     bool   `json:"turn,omitempty" doc:"All of the attacker's attacks in a turn."`
	Exact    bool   `json:"exact,omitempty" doc:"Chances and means as fractions."`
}

// AttackOptions are those of [Attack].
type AttackOptions struct {
	Attacker string                              `json:"attacker,omitempty" doc:"The first fighter by default."`
	Defender string                              `json:"defender,omitempty" doc:"The second fighter by default."`
	Defense  string                              `json:"defense,omitempty" doc:"The defender's tactics by default, or else the best."`
	Dice     string                              `json:"dice,omitempty" doc:"Table dice, such as 14,3,=11."`
	Seed     *uint64                             `json:"seed,omitempty" doc:"Repeats a run."`
	Ask      func(prompt string) (string, error) `json:"-"`
}

// stage returns a fight in which one attack is aimed, with every defense open.
func stage(c *sheet.Checked, attacker, defender string) (*combat.Fight, error) {
	e, err := c.ForAttack()
	if err != nil {
		return nil, err
	}
	a, d := combat.Nobody, combat.Nobody
	if attacker != "" {
		if a, err = c.Find("--attacker", attacker); err != nil {
			return nil, err
		}
	}
	if defender != "" {
		if d, err = c.Find("--defender", defender); err != nil {
			return nil, err
		}
	}
	if a == combat.Nobody {
		a = other(0, d)
	}
	if d == combat.Nobody {
		d = other(1, a)
	}
	f := combat.NewFight(e)
	f.Aim(a, d, 1).Undeclared = true
	return f, cmp.Or(Possible(f), f.Rules.Stage(&f.X))
}

// other returns the first or the second fighter: the usual one, unless that is taken.
func other(usual, taken int) int {
	if usual == taken {
		return 1 - usual
	}
	return usual
}

// Possible refuses an attack that has been aimed, if no ruling could make it happen.
func Possible(f *combat.Fight) error {
	x := &f.X
	if x.Attacker == x.Defender {
		return fault.New("%s cannot be both attacker and defender; name another", f.Profiles[x.Attacker].Name)
	}
	for _, who := range []int{x.Attacker, x.Defender} {
		if f.Fighters[who].Fate != combat.Up {
			return fault.New("%s is out of the fight already, with %d hit points; heal their wounds first", f.Profiles[who].Name, f.Fighters[who].HP)
		}
	}
	return f.Profiles[x.Attacker].Unfit
}

// Odds returns the exact odds of one attack under each legal defense.
func Odds(ctx context.Context, c *sheet.Checked, o OddsOptions) (*report.Odds, error) {
	f, err := stage(c, o.Attacker, o.Defender)
	if err != nil {
		return nil, err
	}
	return OddsOf(ctx, f, o.Turn, o.Exact)
}

// OddsOf returns the odds of the attack that is aimed and staged, or of the turn from there on.
func OddsOf(ctx context.Context, f *combat.Fight, turn, exact bool) (*report.Odds, error) {
	x := &f.X
	result := &report.Odds{Rules: f.System.Name, Attacker: f.Profiles[x.Attacker].Name, Defender: f.Profiles[x.Defender].Name, Attacks: 1, Events: []string{}}
	if turn {
		result.Attacks += furtherAttacks(f)
	}
	question := odds.Turn{Rules: f.Rules, Exchange: x, Last: x.Number + result.Attacks - 1, Exact: exact}
	for _, defense := range f.Rules.Defenses(x).Legal.Append(nil) {
		d, err := question.Under(ctx, f.System, defense)
		if err != nil {
			return nil, refuseTooLarge(err)
		}
		result.Defenses = append(result.Defenses, d)
	}
	for _, e := range f.System.EventNames() {
		if slices.ContainsFunc(result.Defenses, func(d report.Defense) bool { return d.Events[e.Name].Float > 0 }) {
			result.Events = append(result.Events, e.Name)
		}
	}
	best := bestDefense(result.Defenses)
	result.Best, result.Summary = result.Defenses[best].Defense, summarizeOdds(result, best)
	return result, nil
}

// furtherAttacks counts the attacks that can follow the one aimed, from where the two stand.
func furtherAttacks(f *combat.Fight) (count int) {
	x := &f.X
	cells := max((x.Distance+grid.FeetPerCell-1)/grid.FeetPerCell, f.Apart(x.Attacker, x.Defender))
	for n := x.Number + 1; n <= f.Allowed(x.Attacker); n++ {
		reach := f.Rules.Reach(x.Attacker, &x.A.Status, n)
		if x.Distance > 0 {
			reach.Min, reach.Max = 1, max(reach.Max, reach.Thrown)
		}
		if (x.Distance > 0 || f.Map != nil) && !reach.Covers(cells) {
			break
		}
		count++
	}
	return count
}

func refuseTooLarge(err error) error {
	if odds.TooLarge(err) {
		return fault.New("%v; give the weapons fewer or smaller dice", err)
	}
	return err
}

func net(d report.Defense) float64 { return d.Damage.Mean.Float - d.Counter.Mean.Float }

func bestDefense(defenses []report.Defense) int {
	best := 0
	for i, d := range defenses {
		if net(d) < net(defenses[best])-odds.Tie {
			best = i
		}
	}
	return best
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
