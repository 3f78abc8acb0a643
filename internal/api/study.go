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
		TableRequest
	}
	studied struct {
		*report.Study
		Files
		Report string `json:"report,omitempty"`
	}
)

var reportFormats = map[string]func(*report.Study) string{"html": writeup.HTML, "markdown": writeup.Markdown}

func (s *Service) study(ctx context.Context, c Call, in *studyRequest) (out studied, err error) {
	writeReport := reportFormats[strings.ToLower(in.Report)]
	if in.Report != "" && writeReport == nil {
		return out, fault.New("%.40q is no format of a report; give html or markdown", in.Report)
	}
	written, cast, err := s.withFoes(in.SheetRequest, FoesRequest{in.Cast})
	if err = cmp.Or(err, bound(&in.FightOptions, c)); err != nil {
		return out, err
	}
	in.Readings = in.Readings || writeReport != nil
	if out.Study, err = study.Run(ctx, written, cast, in.Options); err != nil {
		return out, err
	}
	if writeReport != nil {
		out.Report = writeReport(out.Study)
	}
	out.Files, err = filesOf(in.TableRequest, out.Study, chart.StudyCSV, chart.FightersSVG)
	return out, err
}
