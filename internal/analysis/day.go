package analysis

import (
	"cmp"
	"context"
	"slices"

	"example.com/riposte/dice"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/english"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/planner"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/sim"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/wits"
	"example.com/riposte/report"
)

// DayOptions are those of [Day].
type DayOptions struct {
	FightOptions
	Heal string `json:"heal,omitempty" doc:"Dice that are rolled for each survivor between fights."`
}

// A NamedSheet is a sheet, and what to call it in an answer.
type NamedSheet struct {
	Name string
	*sheet.Checked
}

// ReadDay reads and checks the sheets of a day, after a variant and some changes: see [sheet.ApplyEach].
// read is given the rules of the first sheet, for a later one that names none.
func ReadDay(
	names []string, read func(i int, rules *combat.System) (*sheet.Sheet, error), variant string, sets []string,
) ([]NamedSheet, error) {
	err := checkDayLength(len(names))
	sheets := make([]*sheet.Sheet, len(names))
	var rules *combat.System
	for i := 0; i < len(sheets) && err == nil; i++ {
		if sheets[i], err = read(i, rules); err == nil {
			rules = sheets[0].System
		}
	}
	if err != nil {
		return nil, err
	}
	sheets, err = sheet.ApplyEach(sheets, variant, sets)
	named := make([]NamedSheet, len(sheets))
	for i := 0; i < len(sheets) && err == nil; i++ {
		named[i].Name = names[i]
		named[i].Checked, err = sheets[i].Check()
	}
	return named, err
}

func checkDayLength(sheets int) error {
	const most = 50
	if sheets < 1 || sheets > most {
		return fault.New("a day has from 1 to the limit of %d sheets, and this has %d", most, sheets)
	}
	return nil
}

// Day plays the first sheet's first side against each sheet's other sides in turn, trial by trial.
// If ctx ends meanwhile, it reports the trials that were played.
func Day(ctx context.Context, sheets []NamedSheet, o DayOptions) (*report.Day, error) {
	heal, err := readHeal(o.Heal)
	if err = cmp.Or(checkDayLength(len(sheets)), err); err != nil {
		return nil, err
	}
	o.FightOptions, err = o.ForMany()
	if err != nil {
		return nil, err
	}
	fights, err := dayFights(sheets, o.FightOptions)
	if err != nil {
		return nil, err
	}
	day, trials := sim.Day{Party: len(sheets[0].Party()), Heal: heal}, fights[0].Trials
	var merged english.MergedNotes
	for i, ev := range fights {
		ev.planWork = min(ev.planWork, max(2*planner.Thorough/int64(len(fights)), planner.Quick))
		open, err := ev.tactics(ctx, nil)
		if err != nil {
			return nil, fault.Within(sheets[i].Name, err)
		}
		dayFight := sim.DayFight{Encounter: ev.Encounter, Options: ev.simOptions(ctx, open)}
		if ev.trialsOpen && !ev.Duel {
			trials = min(trials, mostGroupTrials)
			fights[0].Trials = min(fights[0].Trials, mostGroupTrials)
			dayFight.Trials = trials
		}
		if ev.trialsOpen {
			trials = min(trials, sim.Affordable(ctx, ev.Encounter, dayFight.Options, defaultWork/int64(len(fights))))
		}
		day.Fights = append(day.Fights, dayFight)
		merged.Add(sheets[i].Name, append(ev.notes, open.note))
	}
	day.Fights[0].Trials = trials
	saved := spreadSupplies(ctx, day, fights, sheets)
	result, stopped := day.Play(ctx)
	if result.Trials == 0 {
		return nil, context.Cause(ctx)
	}
	for i := range result.Fights {
		result.Fights[i].Sheet = sheets[i].Name
	}
	if !heal.IsZero() {
		result.Heal = heal.String()
	}
	for _, ev := range fights {
		Omit(&result.Omissions, omissions(ev.Encounter).LeftOut...)
	}
	result.Summary = english.Day(result)
	result.Notes = append(merged.After(), dayNotes(result, fights[0], saved, trials, stopped)...)
	return result, nil
}

// spreadSupplies has the party save what is limited for later fights, where that pays, and returns what they save in words.
func spreadSupplies(ctx context.Context, day sim.Day, fights []*evaluation, sheets []NamedSheet) []string {
	planned := make([]planner.DayFight, len(fights))
	for i, ev := range fights {
		planned[i] = planner.DayFight{Name: sheets[i].Name, Orders: ev.plans.Orders, Cache: ev.cache()}
	}
	o := planner.Options{Work: planWorkFor(fights[0].Trials), Workers: fights[0].Workers}
	orders, words := planner.Spread(ctx, day, planned, o)
	for i, ev := range fights {
		if !ev.Duel {
			day.Fights[i].Policy = ev.following(ctx, orders[i])
		}
	}
	return words
}

func readHeal(notation string) (dice.Expr, error) {
	if notation == "" {
		return dice.Expr{}, nil
	}
	heal, err := dice.Parse(notation)
	switch {
	case err != nil:
		return heal, healOption.Refuse("%v", err)
	case heal.Max() < 0:
		return heal, healOption.Refuse("%s never heals; give dice such as 2d6, or a number", heal)
	}
	return heal, nil
}

// dayFights returns the fight of the party with each sheet's other sides. Whoever is to strike first
// does so in the fights that they are in.
func dayFights(sheets []NamedSheet, o FightOptions) ([]*evaluation, error) {
	var fights []*evaluation
	var everybody []string
	for _, s := range sheets {
		met, notes, err := sheets[0].Meeting(s.Checked)
		if err != nil {
			return nil, err
		}
		own := o
		if combat.Called(o.First, met.Names()) == nil {
			own.First = ""
		}
		ev, err := newEvaluation(met, met.ForFight, own)
		if err != nil {
			return nil, fault.Within(s.Name, err)
		}
		ev.notes = append(notes, ev.notes...)
		fights = append(fights, ev)
		everybody = append(everybody, met.Names()...)
	}
	if o.First != "" && !slices.ContainsFunc(fights, func(ev *evaluation) bool { return ev.First != "" }) {
		return nil, firstOption.Refuse("there is no fighter %.60q; %s", o.First, spelling.Suggest(o.First, everybody))
	}
	return fights, nil
}

func dayNotes(d *report.Day, first *evaluation, saved []string, trials, stopped int) []string {
	notes := english.Notes{"Each fight is played for itself: nobody holds back for the next."}
	if saved != nil {
		notes = saved
		notes.Add("What is saved is used all the same once somebody is down to %d%% of their hit points.", wits.Emergency.Limit)
	}
	if _, strains := first.Rules.(combat.StrainRules); strains {
		notes.Add("Left out: the strain on a weapon or shield that does not break, which only a saved fight counts.")
	}
	if stopped > 0 {
		notes.Add("%s reached the limit of rounds, which ends the day.", english.Counted(stopped, "fight"))
	}
	return append(notes, first.trialNotes("day", trials, d.Trials)...)
}
