package api

import (
	"cmp"
	"context"
	"slices"

	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/grid"
	"example.com/riposte/internal/rules"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/trait"
	"example.com/riposte/internal/tree"
	"example.com/riposte/report"
)

type inspectRequest struct {
	Sheet string `json:"sheet" doc:"YAML or JSON text."`
	Edits []edit `json:"edits,omitempty"`
	Add   string `json:"add,omitempty" doc:"Another sheet, whose fighters join this one's."`
	sheet.Joining
	Deploy  bool       `json:"deploy,omitempty" doc:"After the edits, give everybody a new cell on the map."`
	Orders  *tree.Node `json:"orders,omitempty" doc:"The tactics of a plan, to write into the sheet."`
	Variant string     `json:"variant,omitempty" doc:"The variant in force. An edit of what it decides goes to it."`
}

// edit gives the type the name that the OpenAPI description has for it.
type edit sheet.FormEdit

// An inspection is a sheet as the page needs it. Its mistakes are part of the answer.
type inspection struct {
	Sheet       string            `json:"sheet"`
	Problems    []report.Problem  `json:"problems"`
	Refused     bool              `json:"refused,omitempty" doc:"The problems are those of the edits, which were not made."`
	Rules       string            `json:"rules,omitempty"`
	Outline     *tree.Node        `json:"outline,omitempty" doc:"Absent if the text cannot be read at all."`
	Given       []sheet.Given     `json:"given,omitempty" doc:"For each fighter of the outline. Absent if an include cannot be followed."`
	Joined      int               `json:"joined,omitempty" doc:"The index in the outline of the first fighter who was added."`
	Strays      []string          `json:"strays,omitempty" doc:"The top-level keys that no sheet has."`
	Variants    []string          `json:"variants,omitempty"`
	Varied      [][]string        `json:"varied,omitempty" doc:"The paths in the outline that the variant decides."`
	Library     []report.Trait    `json:"library,omitempty" doc:"The traits that the sheet's catalog adds to its system's."`
	Definitions map[string]string `json:"definitions,omitempty" doc:"The sheet's own traits as YAML, by their paths in the outline."`
	Fighters    []placed          `json:"fighters,omitempty" doc:"With each count spelled out. Absent if there are mistakes."`
	Map         *tree.Node        `json:"map,omitempty"`
}

type placed struct {
	Name     string   `json:"name"`
	Side     string   `json:"side"`
	Position []int    `json:"position,omitempty"`
	Cells    [][2]int `json:"cells,omitempty" doc:"Those that they fill as a fight begins, which is elsewhere if they do not fit (G12)."`
}

const maxEdits = 2000

func (s *Service) inspect(ctx context.Context, _ Call, in *inspectRequest) (*inspection, error) {
	if len(in.Edits) > maxEdits {
		return nil, fault.New("more than the limit of %d edits", maxEdits)
	}
	out := &inspection{Sheet: in.Sheet, Problems: []report.Problem{}}
	text, err := s.edited(ctx, in)
	if err == nil && in.Add != "" {
		text, out.Joined, err = s.joined(text, in)
	}
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	out.Refused = err != nil
	if !out.Refused {
		out.Sheet = text
		err = s.describe(out, in.Variant)
	}
	if err != nil {
		out.Problems = FailureOf(err).Problems
	}
	return out, nil
}

func (s *Service) form(text, variant string) (*sheet.Form, error) {
	root, err := parse(tree.NewText(text))
	if err != nil {
		return nil, err
	}
	return sheet.NewForm(root, sheet.Source{Library: s.Library}, variant)
}

// edited returns the sheet's text after the request's edits, orders and deployment.
func (s *Service) edited(ctx context.Context, in *inspectRequest) (string, error) {
	if len(in.Edits) == 0 && in.Orders == nil && !in.Deploy {
		return in.Sheet, nil
	}
	form, err := s.form(in.Sheet, in.Variant)
	for i := 0; err == nil && i < len(in.Edits); i++ {
		err = cmp.Or(form.Apply(sheet.FormEdit(in.Edits[i])), ctx.Err())
	}
	if err == nil && in.Deploy {
		err = form.Deploy()
	}
	if err == nil && in.Orders != nil {
		err = form.Order(in.Orders)
	}
	if err != nil {
		return "", err
	}
	return form.Root.YAML(), nil
}

func (s *Service) joined(text string, in *inspectRequest) (joined string, first int, err error) {
	more, err := parse(tree.NewText(in.Add))
	if err != nil {
		return "", 0, err
	}
	return sheet.Join(text, more, in.Joining, sheet.Source{Library: s.Library})
}

func (s *Service) describe(out *inspection, variant string) error {
	form, err := s.form(out.Sheet, variant)
	if err != nil {
		return err
	}
	out.Rules = form.Written.System.Name
	out.Variants = form.Written.Variants()
	out.Strays = form.Strays()
	out.Outline, out.Varied = form.Outline()
	out.Definitions = form.ExpandTraits(out.Outline)
	out.Given = form.Given()
	builtIn := func(l trait.Listing) bool { return l.Library }
	out.Library = rules.DescribeTraits(slices.DeleteFunc(slices.Clone(form.Written.Shelf().Traits()), builtIn))
	applied, err := form.Applied()
	if err != nil {
		return err
	}
	c, err := applied.Check()
	out.Map = c.Ground
	if err != nil {
		return err
	}
	footprints := c.Footprints()
	for who, f := range c.Fighters {
		p := placed{Name: f.Get("name").String(), Side: f.Get("side").String()}
		if cell, has := sheet.CellOf(f); has {
			p.Position = []int{cell.Col, cell.Row}
		}
		if footprints != nil {
			p.Cells = grid.Pairs(footprints[who])
		}
		out.Fighters = append(out.Fighters, p)
	}
	return nil
}
