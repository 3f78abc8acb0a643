package analysis

import (
	"cmp"
	"context"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/english"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/grid"
	"example.com/riposte/internal/odds"
	"example.com/riposte/internal/score"
	"example.com/riposte/internal/seeds"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/report"
)

// AttackOptions are those of [Attack].
type AttackOptions struct {
	Attacker string                              `json:"attacker,omitempty" doc:"The first fighter by default."`
	Defender string                              `json:"defender,omitempty" doc:"The second fighter by default."`
	Action   string                              `json:"action,omitempty" doc:"One of the attacker's, to use on the defender in place of an attack."`
	Defense  string                              `json:"defense,omitempty" doc:"The defender's tactics by default, or else the best."`
	Dice     string                              `json:"dice,omitempty" doc:"Table dice, such as 14,3,=11."`
	Seed     *uint64                             `json:"seed,omitempty" doc:"Repeats a run."`
	Ask      func(prompt string) (string, error) `json:"-"`
}

// Attack resolves one attack, and explains each step.
func Attack(ctx context.Context, c *sheet.Checked, o AttackOptions) (*report.Attack, error) {
	f, err := prepareAttack(c, o.Attacker, o.Defender, o.Action)
	if err != nil {
		return nil, err
	}
	seed := seeds.OrRandom(o.Seed)
	f.Attack.Start(seed, 0)
	f.Attack.Venue = combat.OneAttack
	f.Attack.Retell(new(combat.Log))
	if o.Dice != "" || o.Ask != nil {
		f.Attack.Table = combat.NewTableDice(o.Dice, o.Ask)
	}
	chooser := &prompter{ask: o.Ask}
	result, err := Resolve(ctx, f, Blow{Defense: o.Defense, Chooser: chooser})
	if err == nil && f.Attack.Table != nil {
		err = cmp.Or(chooser.err, f.Attack.Table.Close())
	}
	if err != nil {
		return nil, err
	}
	if o.Dice == "" && o.Ask == nil {
		result.Seed = &seed
	}
	result.Notes = attackNotes(c, f)
	return result, nil
}

// A Blow holds what people say about an attack.
type Blow struct {
	Defense string
	Chooser engine.Chooser // makes the other open choices
	Force   bool           // allow a defense that the fight so far rules out
	Retreat *grid.Cell     // where a defender who gives way goes
	Pause   bool           // leave a strike that follows waiting
}

// Resolve carries out the attack that is prepared in a fight that has a log, with any strikes that follow from it.
// After an error the fight is in no state to keep.
func Resolve(ctx context.Context, f *arena.Fight, b Blow) (*report.Attack, error) {
	x, logged := &f.Attack, len(f.Attack.Log.Entries)
	attacker, defender := x.A.Who, x.D.Who
	action, before := x.Using(), f.Fighters[defender].Fighter
	x.Reactor = b.Chooser
	x.ChooseOffense(b.Chooser)
	defense, err := pickDefense(ctx, f, b)
	if err != nil {
		return nil, err
	}
	x.DefendWith(defense, b.Chooser)
	resolve(f, b.Retreat)
	whole := x.Outcome
	strikes := odds.Strikes{Greedy: odds.NewGreedy(ctx), Defense: defense}
	for f.Next.Waiting && (!b.Pause || !f.MayPause()) || action != nil && f.Using != 0 {
		isStrike := f.Next.Waiting
		if isStrike {
			f.AimStrike()
		} else if !aimFurtherShot(f) {
			break
		}
		x.ChooseOffense(&strikes)
		x.ChooseDefense(&strikes)
		f.Resolve(nil)
		if x.A.Who+x.D.Who == attacker+defender && (x.A.Who == attacker || x.A.Who == defender) {
			whole.AddStrike(x.Outcome, x.A.Who == defender)
			if !isStrike {
				whole.Note(x.Events)
			}
		}
	}
	x.Outcome = whole
	result := describeAttack(f, attacker, defender, &before, defense, action)
	result.Log = x.Log.Entries[logged:]
	return result, refuseTooLarge(strikes.Greedy.Err())
}

// resolve plays what has been decided. The defender of an attack that is ordered may be down, and so may die (A8).
func resolve(f *arena.Fight, retreat *grid.Cell) {
	defender, isAttack := f.Attack.D.Who, f.Attack.Action == 0
	before := f.Fighters[defender].Fighter
	f.Resolve(retreat)
	if isAttack {
		f.AfterCare(defender, &before)
	}
}

// aimFurtherShot prepares the next attack of an action that has a weapon, and reports whether there is one.
func aimFurtherShot(f *arena.Fight) bool {
	if !f.AimAction() {
		return false
	}
	return f.Attack.Venue != combat.OneAttack || f.Attack.PrepareInSituation() == nil
}

func describeAttack(f *arena.Fight, attacker, defender int, before *engine.Fighter, defense combat.Choice, action *engine.Action) *report.Attack {
	o := f.Attack.Outcome
	result := &report.Attack{
		Attacker: f.Profiles[attacker].Name,
		Defender: f.Profiles[defender].Name,
		Defense:  f.System.Defense.Word(defense),
		Events:   []string{},
		Damage:   o.Damage,
		Counter:  o.Counter,
		Notes:    []string{},

		Omissions: omissions(f.Encounter, attacker, defender),
	}
	for _, e := range f.System.EventNames() {
		if o.Events&e.Event != 0 {
			result.Events = append(result.Events, e.Name)
		}
	}
	if f.System.Wears {
		result.Wear = new(o.Wear)
	}
	if action != nil {
		result.Action = action.Name
	}
	health := func(who int) english.Health {
		return english.Health{HP: f.Fighters[who].HP, Out: f.Fighters[who].Fate == engine.Out}
	}
	target := health(defender)
	target.Healed = target.HP + o.Damage - before.HP
	for _, mark := range f.Marks {
		switch was, is := before.Count(mark), f.Fighters[defender].Count(mark); {
		case is > was:
			target.Gained = append(target.Gained, mark.Name)
		case is == 0 && was > 0:
			target.Lost = append(target.Lost, mark.Name)
		}
	}
	result.Summary = english.Attack(result, health(attacker), target)
	return result
}

func pickDefense(ctx context.Context, f *arena.Fight, b Blow) (combat.Choice, error) {
	x, defenses := &f.Attack, f.System.Defense
	menu := x.Defenses()
	if b.Defense == "" {
		options := menu.Wanted.Append(nil)
		if len(options) == 1 {
			return options[0], nil
		}
		all, err := oddsUnder(ctx, &odds.Turn{Attack: x, IsChosen: true}, options)
		if err != nil {
			return 0, err
		}
		return options[score.BestDefense(all)], nil
	}
	if x.IsPlainAction() {
		if !spelling.IsNone(b.Defense) {
			return 0, fault.New("%s has no weapon, so the only defense against it is none (A4); leave out the defense", x.Using().Name)
		}
		return combat.NoDefense, nil
	}
	i := f.System.Fighter.Choose(b.Defense, defenses.Choices)
	if i < 0 {
		fix := spelling.Suggest(b.Defense, defenses.Choices)
		return 0, fault.New("there is no defense %.40q in %s; %s", b.Defense, f.System.Name, fix)
	}
	choice := combat.Choice(i)
	if menu.Legal.Has(choice) {
		return choice, nil
	}
	why := cmp.Or(menu.Why(choice), "it is a defense only when there is no other")
	if b.Force && (menu.Why(choice) == "" || defensesIfFresh(f).Has(choice)) {
		x.Log.Add("", "The game master overrules: "+why)
		return choice, nil
	}
	return 0, fault.New("%s cannot defend with %s: %s; use %s",
		x.Name(&x.D), defenses.Word(choice), why, spelling.List(defenses.Words(menu.Legal), "or"))
}

// defensesIfFresh returns the defenses that the defender would have if fresh and bound to no stance.
func defensesIfFresh(f *arena.Fight) combat.Set {
	var b engine.Sandbox
	b.Copy(&f.Attack)
	*b.D.Status, b.Undeclared = f.Profiles[b.D.Who].Status, true
	b.Prepare()
	return b.Defenses().Legal
}
