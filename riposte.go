package riposte

import (
	"cmp"
	"context"
	"io"
	"io/fs"

	"example.com/riposte/internal/analysis"
	"example.com/riposte/internal/english"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/rules"
	"example.com/riposte/internal/search"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/study"
	"example.com/riposte/report"
)

// A Sheet is a matchup that has been read and checked. It is immutable, and safe for concurrent use.
type Sheet struct {
	name    string
	written *sheet.Sheet
	checked *sheet.Checked
}

// Load reads a sheet. The files that it includes or uses come from fsys, and nil forbids them.
func Load(ctx context.Context, r io.Reader, fsys fs.FS, o LoadOptions) (*Sheet, error) {
	return plainly(load(ctx, r, fsys, o))
}

// plainly words a refusal for a program, which has no flags and no commands.
func plainly[T any](result T, err error) (T, error) { return result, fault.Plain(err) }

func load(ctx context.Context, r io.Reader, fsys fs.FS, o LoadOptions) (*Sheet, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	text, err := spelling.Read(r)
	if err != nil {
		return nil, fault.At(fault.Place{File: o.Name}, "%v", err)
	}
	s := &Sheet{name: o.Name}
	s.written, err = sheet.Parse(text, sheet.Source{Name: o.Name, Files: fsys})
	if err != nil {
		return nil, err
	}
	s.written, err = s.written.Apply(o.Variant, o.Set)
	if err != nil {
		return nil, err
	}
	s.checked, err = s.written.Check()
	if err != nil {
		return nil, err
	}
	return s, nil
}

// Rules returns the name of the sheet's rule system.
func (s *Sheet) Rules() string { return s.checked.System.Name }

// Fighters returns the fighters' names, in order, with each count spelled out.
func (s *Sheet) Fighters() []string { return s.checked.Names() }

// Odds returns the exact odds of one attack under each legal defense.
func (s *Sheet) Odds(ctx context.Context, o OddsOptions) (*report.Odds, error) {
	return plainly(analysis.Odds(ctx, s.checked, analysis.OddsOptions(o)))
}

// Attack resolves one attack, and explains each step.
func (s *Sheet) Attack(ctx context.Context, o AttackOptions) (*report.Attack, error) {
	return plainly(analysis.Attack(ctx, s.checked, analysis.AttackOptions(o)))
}

// Duel returns who wins a duel with the best tactics, and what those are.
// A duel that is too large to solve is simulated, and the outcome's Method says so.
func (s *Sheet) Duel(ctx context.Context, o DuelOptions) (*report.Outcome, error) {
	return plainly(analysis.Duel(ctx, s.checked, analysis.DuelOptions{
		FightOptions: o.inner(), Between: o.Between, Habits: o.Habits,
	}))
}

// Simulate plays a fight of any size many times. If ctx ends after some trials
// have been played, it returns those, marked as Interrupted, and no error.
func (s *Sheet) Simulate(ctx context.Context, o SimulateOptions) (*report.Outcome, error) {
	return plainly(analysis.Simulate(ctx, s.checked, analysis.SimulateOptions{FightOptions: o.inner(), Show: o.Show}))
}

// Compare shows how the answer moves as the sheet is varied.
func (s *Sheet) Compare(ctx context.Context, o CompareOptions) (*report.Comparison, error) {
	return plainly(search.Compare(ctx, s.written, o.Against.writtenOrNil(), search.CompareOptions{
		FightOptions: o.inner(), Vary: o.Vary, Metric: o.Metric, Attacker: o.Attacker, Defender: o.Defender,
	}))
}

// Best finds the best combinations of some changes to the sheet, or with no axis the single steps that help most.
// If ctx ends meanwhile, it returns what it has, marked as Interrupted, and no error.
func (s *Sheet) Best(ctx context.Context, o BestOptions) (*report.Ranking, error) {
	return plainly(search.Best(ctx, s.written, o.Against.writtenOrNil(), search.BestOptions{
		FightOptions: o.inner(), Vary: o.Vary, For: o.For, Budget: o.Budget, Top: o.Top,
	}))
}

// Balance finds how far one axis can go before the fight is too hard for the first side.
// If ctx ends meanwhile, it returns what it has, marked as Interrupted, and no error.
func (s *Sheet) Balance(ctx context.Context, o BalanceOptions) (*report.Balance, error) {
	return plainly(search.Balance(ctx, s.written, search.BalanceOptions{
		FightOptions: o.inner(), Vary: []string{o.Vary}, Win: o.Win, Aim: o.Aim,
	}))
}

// Day plays the sheet's first side through its fight and those that follow, with its wounds and wear, and without
// its fallen. If ctx ends after some trials have been played, it returns those, marked as Interrupted, and no error.
func (s *Sheet) Day(ctx context.Context, o DayOptions) (*report.Day, error) {
	var sheets []analysis.NamedSheet
	for i, next := range append([]*Sheet{s}, o.Then...) {
		if next == nil {
			return nil, fault.New("sheet %d of the day is nil", i+1)
		}
		name := cmp.Or(next.name, english.UnnamedSheet(i))
		sheets = append(sheets, analysis.NamedSheet{Name: name, Checked: next.checked})
	}
	return plainly(analysis.Day(ctx, sheets, analysis.DayOptions{FightOptions: o.inner(), Heal: o.Heal}))
}

// Study finds what the sheet's options and house rules do to a whole game. The sheet needs no fighters.
// If ctx ends after some pairs have fought, it returns those, marked as Interrupted, and no error.
func (s *Sheet) Study(ctx context.Context, o StudyOptions) (*report.Study, error) {
	return plainly(study.Run(ctx, s.written, o.Cast.writtenOrNil(), study.Options{
		FightOptions: o.inner(), Versus: o.Versus, Between: o.Between, Readings: o.Readings,
	}))
}

func (o FightOptions) inner() analysis.FightOptions {
	return analysis.FightOptions{
		First: o.First, Trials: o.Trials, Workers: o.Workers, MaxRounds: o.MaxRounds, Seed: o.Seed, Progress: o.Progress,
	}
}

func (s *Sheet) writtenOrNil() *sheet.Sheet {
	if s == nil {
		return nil
	}
	return s.written
}

// Roll rolls a dice expression.
func Roll(ctx context.Context, expr string, o RollOptions) (*report.Roll, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return plainly(analysis.Roll(expr, o.Seed))
}

// Systems describes the rule systems: their keys, options, rulings and catalogs.
func Systems() []report.System { return rules.DescribeAll().Systems }
