package analysis

import (
	"context"
	"math"
	"slices"

	"example.com/riposte/internal/arena"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/engine"
	"example.com/riposte/internal/english"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/grid"
	"example.com/riposte/internal/odds"
	"example.com/riposte/internal/score"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/report"
)

// OddsOptions are those of [Odds].
type OddsOptions struct {
	Attacker string `json:"attacker,omitempty" doc:"The first fighter by default."`
	Defender string `json:"defender,omitempty" doc:"The second fighter by default."`
	Action   string `json:"action,omitempty" doc:"One of the attacker's, to use on the defender in place of an attack."`
	Turn     bool   `json:"turn,omitempty" doc:"All of the attacker's attacks in a turn."`
	Exact    bool   `json:"exact,omitempty" doc:"Chances and means as fractions."`
}

// Odds returns the exact odds of one attack under each legal defense.
func Odds(ctx context.Context, c *sheet.Checked, o OddsOptions) (*report.Odds, error) {
	return sheetOdds(ctx, c, o, OddsOf)
}

// BriefOdds is [Odds] without the advice on open choices, for one row of many.
func BriefOdds(ctx context.Context, c *sheet.Checked, o OddsOptions) (*report.Odds, error) {
	return sheetOdds(ctx, c, o, bareOdds)
}

type oddsFunc func(ctx context.Context, f *arena.Fight, turn, exact bool) (*report.Odds, error)

func sheetOdds(ctx context.Context, c *sheet.Checked, o OddsOptions, oddsOf oddsFunc) (*report.Odds, error) {
	f, err := prepareAttack(c, o.Attacker, o.Defender, o.Action)
	if err != nil {
		return nil, err
	}
	result, err := oddsOf(ctx, f, o.Turn, o.Exact)
	if err != nil {
		return nil, err
	}
	result.Notes = append(attackNotes(c, f), result.Notes...)
	return result, nil
}

// OddsOf returns the odds of the attack that is prepared, or of the turn from there on,
// with advice on the attacker's open choices.
func OddsOf(ctx context.Context, f *arena.Fight, turn, exact bool) (*report.Odds, error) {
	result, err := bareOdds(ctx, f, turn, exact)
	if err != nil {
		return nil, err
	}
	result.Choices, err = openChoices(ctx, turnOf(f, turn, false))
	if fault.Is(err) {
		result.Notes = append(result.Notes, "The open choices have too many outcomes to compare; set them under tactics.")
		return result, nil
	}
	result.Notes = append(english.ChoiceNotes(result), result.Notes...)
	return result, err
}

func turnOf(f *arena.Fight, turn, exact bool) odds.Turn {
	x := &f.Attack
	q := odds.Turn{Attack: x, Whole: turn || x.Action != 0, Exact: exact}
	if x.Distance > 0 || f.Map != nil {
		q.Cells = max((int(x.Distance)+grid.FeetPerCell-1)/grid.FeetPerCell, f.Apart(x.A.Who, x.D.Who))
	}
	return q
}

func bareOdds(ctx context.Context, f *arena.Fight, turn, exact bool) (*report.Odds, error) {
	x, q := &f.Attack, turnOf(f, turn, exact)
	result := &report.Odds{Rules: f.System.Name, Attacker: x.Name(&x.A), Defender: x.Name(&x.D), Events: []string{}}
	result.Thrown = x.Blow.Ranged && !x.Reach().Missile
	result.Omissions = omissions(f.Encounter, x.A.Who, x.D.Who)
	if action := x.Using(); action != nil {
		result.Action = action.Name
	}
	menu := openDefenses(x)
	legal := menu.Legal.Append(nil)
	var err error
	result.Defenses, err = oddsUnder(ctx, &q, legal)
	if err != nil {
		return nil, err
	}
	values := q.Attacks(ctx, legal[0])
	result.Attacks = len(values)
	if len(values) > 1 {
		result.AttackValues = values
	}
	for _, e := range f.System.EventNames() {
		if slices.ContainsFunc(result.Defenses, func(d report.Defense) bool { return d.Events[e.Name].Float > 0 }) {
			result.Events = append(result.Events, e.Name)
		}
	}
	for i, defense := range legal {
		result.Defenses[i].Forbidden = !menu.Wanted.Has(defense)
	}
	best := score.BestDefense(result.Defenses)
	result.Best, result.Summary = result.Defenses[best].Defense, english.Odds(result)
	result.Notes = english.BestDefenseNote(result, f.System.DefenseCosts[legal[best]])
	return result, nil
}

// openDefenses returns the defender's menu once the attacker has made their default choices.
// Of the defender's tactics it follows only what they forbid, as the odds are there to show which defense is best.
func openDefenses(x *engine.Attack) combat.Menu {
	var b engine.Sandbox
	b.Copy(x)
	b.ChooseOffense(engine.Defaults{})
	b.Engine = unguided{b.Engine}
	return b.Defenses()
}

// unguided is an engine whose fighters prefer nothing.
type unguided struct{ combat.Engine }

func (unguided) Follow(*combat.Participant, combat.Tactic, combat.Set) (combat.Choice, bool) {
	return 0, false
}

func oddsUnder(ctx context.Context, q *odds.Turn, defenses []combat.Choice) ([]report.Defense, error) {
	all := make([]report.Defense, len(defenses))
	for i, defense := range defenses {
		var err error
		all[i], err = q.Under(ctx, defense)
		if err != nil {
			return nil, refuseTooLarge(err)
		}
	}
	return all, nil
}

// openChoices tries each option of each choice that the attacker's tactics leave open,
// with the others at their default.
func openChoices(ctx context.Context, q odds.Turn) (choices []report.OpenChoice, err error) {
	x := q.Attack
	allowed := openDefenses(x).Wanted.Append(nil)
	for _, kind := range x.AttackersKinds() {
		options, about := x.Options(nil, x.A.Who, kind), x.Cast().Decision(x.A.Status, kind)
		if len(options) < 2 {
			continue
		}
		open, most := report.OpenChoice{About: about.Name}, math.Inf(-1)
		for _, option := range options {
			q.Trying = &odds.Answer{Who: int16(x.A.Who), Kind: kind, Choice: option}
			all, err := oddsUnder(ctx, &q, allowed)
			if err != nil {
				return nil, err
			}
			mean := odds.Round(score.NetDamage(all[score.BestDefense(all)]))
			open.Options = append(open.Options, about.Word(option))
			open.Damage = append(open.Damage, mean)
			key, value := x.Cast().System.TacticFor(about, option)
			open.Tactics = append(open.Tactics, key+"="+value)
			if mean > most+odds.Tie {
				open.Best, most = about.Word(option), mean
			}
		}
		choices = append(choices, open)
	}
	return choices, nil
}

func refuseTooLarge(err error) error {
	if odds.TooLarge(err) {
		return fault.New("%v; give the weapons and traits fewer or smaller dice", err)
	}
	return err
}
