package api

import (
	"cmp"
	"context"
	"strings"

	"example.com/riposte/internal/chart"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/study"
	"example.com/riposte/internal/tree"
	"example.com/riposte/internal/writeup"
	"example.com/riposte/report"
)

type (
	studyRequest struct {
		SheetRequest
		study.Options
		Cast   *tree.Node `json:"cast,omitempty" doc:"A sheet of fighters, in place of the built-in cast."`
		Report string     `json:"report,omitempty" doc:"Add the report to the answer, as html or markdown. It tries the other readings."`
		Drafts bool       `json:"drafts,omitempty" doc:"With NDJSON, also send the study of the pairs that are finished, now and then."`
		TableRequest
	}
	studied struct {
		*report.Study
		Files
		Report string       `json:"report,omitempty"`
		Tables *studyTables `json:"tables,omitempty" doc:"With files: the report's tables of text, each with a row of headings."`
	}
	studyTables struct {
		Game    chart.Table `json:"game"`
		Tiers   chart.Table `json:"tiers"`
		Choices chart.Table `json:"choices"`
	}
)

var reportFormats = map[string]func(*report.Study) string{"html": writeup.HTML, "markdown": writeup.Markdown}

func (s *Service) study(ctx context.Context, c Call, in *studyRequest) (out studied, err error) {
	writeReport := reportFormats[strings.ToLower(in.Report)]
	if in.Report != "" && writeReport == nil {
		return out, fault.New("%.40q is no format of a report; give html or markdown", in.Report)
	}
	written, cast, err := s.withFoes(in.SheetRequest, FoesRequest{in.Cast})
	if err = cmp.Or(err, limitWork(&in.FightOptions, c)); err != nil {
		return out, err
	}
	in.Readings = in.Readings || writeReport != nil
	if in.Drafts && c.Draft != nil {
		in.Draft = func(soFar *report.Study) { c.Draft(studied{Study: soFar, Tables: in.tablesOf(soFar)}) }
	}
	if out.Study, err = study.Run(ctx, written, cast, in.Options); err != nil {
		return out, err
	}
	if writeReport != nil {
		out.Report = writeReport(out.Study)
	}
	out.Tables = in.tablesOf(out.Study)
	out.Files, err = filesOf(in.TableRequest, out.Study, chart.StudyCSV, chart.FightersSVG)
	return out, err
}

func (in *studyRequest) tablesOf(s *report.Study) *studyTables {
	if !in.Files {
		return nil
	}
	return &studyTables{chart.GameTable(s), chart.TierTable(s), chart.ChoiceTable(s)}
}
