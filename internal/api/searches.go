package api

import (
	"cmp"
	"context"
	"io"
	"strings"

	"example.com/riposte/internal/analysis"
	"example.com/riposte/internal/chart"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/english"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/search"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
	"example.com/riposte/report"
)

// TableRequest is the part of a body that asks for a table in other forms than JSON.
type TableRequest struct {
	CSV   bool `json:"csv,omitempty" doc:"Answer with CSV."`
	Files bool `json:"files,omitempty" doc:"Add the CSV, and the chart if there is one, to the answer."`
}

// FoesRequest is the part of a body that gives foes.
type FoesRequest struct {
	Foes *tree.Node `json:"foes,omitempty" doc:"A sheet of foes, as the command reads from the file of its option against."`
}

// Files are the other forms of a table.
type Files struct {
	SVG   string `json:"svg,omitempty"`
	CSV   string `json:"csv,omitempty"`
	asCSV bool
}

// Document implements [Document].
func (f Files) Document() (string, bool) { return f.CSV, f.asCSV }

// filesOf returns the forms of an answer that were asked for. drawSVG is nil if it has no chart.
func filesOf[T any](
	in TableRequest, answer T, writeCSV func(io.Writer, T) error, drawSVG func(T) string,
) (Files, error) {
	if !in.CSV && !in.Files {
		return Files{}, nil
	}
	var csv strings.Builder
	err := writeCSV(&csv, answer)
	files := Files{CSV: csv.String(), asCSV: in.CSV}
	if drawSVG != nil {
		files.SVG = drawSVG(answer)
	}
	return files, err
}

type (
	compareRequest struct {
		SheetRequest
		search.CompareOptions
		FoesRequest
		TableRequest
	}
	bestRequest struct {
		SheetRequest
		search.BestOptions
		Budget string `json:"budget,omitempty" doc:"The most that the varied items may cost together, written as a price is."`
		FoesRequest
		TableRequest
	}
	balanceRequest struct {
		SheetRequest
		search.BalanceOptions
		TableRequest
	}
	dayRequest struct {
		Sheets  []*tree.Node `json:"sheets" doc:"The fights in order, each an object or YAML text. The first's first side fights them all."`
		Variant string       `json:"variant,omitempty" doc:"For the sheets that have it."`
		Set     []string     `json:"set,omitempty" doc:"Changes, as PATH=VALUE, each for the sheets that have whom it names."`
		analysis.DayOptions
		TableRequest
	}

	compared struct {
		*report.Comparison
		Files
	}
	ranked struct {
		*report.Ranking
		Files
	}
	balanced struct {
		*report.Balance
		Files
	}
	lived struct {
		*report.Day
		Files
	}
)

func (s *Service) routeSearches(all *routes) {
	for _, op := range []*Operation{
		route(all, "POST /compare", "How the chances move as a sheet is varied", Heavy, s.compare),
		route(all, "POST /best", "The best combination, or what would help most", Heavy, s.best),
		route(all, "POST /balance", "How far a fight can go and still be fair", Heavy, s.balance),
		route(all, "POST /day", "Several fights in a row, with wounds and wear", Heavy, s.day),
		route(all, "POST /study", "What a house rule does to the whole game", Heavy, s.study),
	} {
		op.Document = "text/csv"
	}
}

// withFoes returns the sheet of a request, and its foes or nil.
func (s *Service) withFoes(in SheetRequest, sent FoesRequest) (written, foes *sheet.Sheet, err error) {
	written, err = s.written(in)
	if err == nil && sent.Foes != nil {
		foes, err = s.readSheet(sent.Foes, written.System)
	}
	return written, foes, err
}

func (s *Service) compare(ctx context.Context, c Call, in *compareRequest) (out compared, err error) {
	written, foes, err := s.withFoes(in.SheetRequest, in.FoesRequest)
	if err = cmp.Or(err, limitWork(&in.FightOptions, c)); err != nil {
		return out, err
	}
	out.Comparison, err = search.Compare(ctx, written, foes, in.CompareOptions)
	if err == nil {
		out.Files, err = filesOf(in.TableRequest, out.Comparison, chart.CSV, chart.SVG)
	}
	return out, err
}

func (s *Service) best(ctx context.Context, c Call, in *bestRequest) (out ranked, err error) {
	written, foes, err := s.withFoes(in.SheetRequest, in.FoesRequest)
	if err = cmp.Or(err, limitWork(&in.FightOptions, c)); err != nil {
		return out, err
	}
	if in.Budget != "" {
		budget, err := spelling.Number(in.Budget)
		if err != nil {
			return out, fault.Option("budget").Refuse("%v", err)
		}
		in.BestOptions.Budget = &budget
	}
	out.Ranking, err = search.Best(ctx, written, foes, in.BestOptions)
	if err == nil {
		out.Files, err = filesOf(in.TableRequest, out.Ranking, chart.RankingCSV, chart.RankingSVG)
	}
	return out, err
}

func (s *Service) balance(ctx context.Context, c Call, in *balanceRequest) (out balanced, err error) {
	written, err := s.written(in.SheetRequest)
	if err = cmp.Or(err, limitWork(&in.FightOptions, c)); err != nil {
		return out, err
	}
	out.Balance, err = search.Balance(ctx, written, in.BalanceOptions)
	if err == nil {
		out.Files, err = filesOf(in.TableRequest, out.Balance, chart.BalanceCSV, nil)
	}
	return out, err
}

func (s *Service) day(ctx context.Context, c Call, in *dayRequest) (out lived, err error) {
	names := make([]string, len(in.Sheets))
	for i := range names {
		names[i] = english.UnnamedSheet(i)
	}
	read := func(i int, rules *combat.System) (*sheet.Sheet, error) {
		written, err := s.readSheet(in.Sheets[i], rules)
		if err == nil {
			err = written.Misspelled()
		}
		return written, fault.Within(names[i], err)
	}
	named, err := analysis.ReadDay(names, read, in.Variant, in.Set)
	if err = cmp.Or(err, limitWork(&in.FightOptions, c)); err != nil {
		return out, err
	}
	out.Day, err = analysis.Day(ctx, named, in.DayOptions)
	if err == nil {
		out.Files, err = filesOf(in.TableRequest, out.Day, chart.DayCSV, nil)
	}
	return out, err
}
