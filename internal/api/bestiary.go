package api

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/roster"
	"example.com/riposte/internal/rules"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/statblock"
	"example.com/riposte/internal/tree"
	"example.com/riposte/report"
)

// This file has the fighters that a search can add to a sheet. The definition of each is a sheet that needs no other.

type bestiary struct {
	Rules      string                 `json:"rules"`
	Fighters   []report.RosterEntry   `json:"fighters" doc:"Each definition is a sheet that needs no other."`
	PassedOver []statblock.Unreadable `json:"passed_over,omitempty"`
}

type sideRequest struct {
	SheetRequest
	Side string `json:"side"`
}

func (s *Service) routeFighters(all *routes) {
	made := route(all, "GET /rules/{system}/characters", "A character of each class, to start from", Reading, characters)
	made.Query = []Parameter{{"level", "integer", "1 by default."}}
	read := route(all, "POST /bestiary",
		"Split the body, which is stat blocks, a spreadsheet or a campaign file of up to 32 MB, into its fighters",
		Heavy, readBestiary)
	read.Query = []Parameter{{"rules", "string", "Told from the text by default."}}
	route(all, "POST /side", "One side of a sheet, as a sheet that needs no other", Light, s.side)
	route(all, "POST /house-rules", "A sheet's options and house rules, as a sheet with no fighters", Light, s.ownRules)
}

func characters(_ context.Context, c Call, _ *nothing) (*bestiary, error) {
	system, err := rules.Find(c.Values.Get("system"))
	if err != nil {
		return nil, err
	}
	level, err := spelling.Whole(cmp.Or(c.Values.Get("level"), "1"), 1, 100)
	if err != nil {
		return nil, fault.New("level: %v", err)
	}
	out := &bestiary{Rules: system.Name, Fighters: []report.RosterEntry{}}
	for _, f := range roster.Characters(system.Name, level) {
		out.add(tree.NewMap().Set("rules", tree.NewText(system.Name)).Set("fighters", tree.NewList(f)))
	}
	return out, nil
}

// listsFighters tells a sheet or a campaign file from stat blocks.
var listsFighters = regexp.MustCompile(`(?mi)(^|")(roster|fighters|Kämpfer)"? *:`)

func readBestiary(ctx context.Context, c Call, _ *nothing) (*bestiary, error) {
	text, err := spelling.ReadBestiary(c.Body)
	if err != nil {
		return nil, fault.New("%v", err)
	}
	out, named := &bestiary{}, c.Values.Get("rules")
	if !listsFighters.MatchString(text[:min(len(text), spelling.MaxFile)]) {
		read, err := statblock.ReadRoster(ctx, c.Progress, text, "", named)
		if err != nil {
			return nil, err
		}
		text, out.PassedOver = read.Sheet, read.PassedOver
	}
	var system *combat.System
	if named != "" {
		if system, err = rules.Find(named); err != nil {
			return nil, err
		}
	}
	system, sheets, err := sheet.SplitRoster(text, system)
	if err != nil {
		return nil, err
	}
	if len(sheets) == 0 {
		return nil, fault.New("this lists no fighter; put them under roster")
	}
	out.Rules = system.Name
	for _, one := range sheets {
		out.add(one)
	}
	return out, nil
}

// add lists the fighter of a sheet that has one.
func (b *bestiary) add(one *tree.Node) {
	f := one.Get("fighters").Items[0]
	b.Fighters = append(b.Fighters, report.RosterEntry{Name: f.Get("name").String(), Text: inBrief(f), Definition: one.YAML()})
}

// inBrief tells a fighter from others of a like name.
func inBrief(fighter *tree.Node) string {
	var parts []string
	if hp := fighter.Get("hp"); hp.IsScalar() {
		parts = append(parts, hp.Text+" hit points")
	}
	for _, key := range []string{"weapon", "attacks", "armor", "traits"} {
		for _, item := range fighter.Get(key).Each() {
			if name := cmp.Or(item.Get("name"), item); name.IsScalar() {
				parts = append(parts, name.Text)
			}
		}
	}
	text := strings.Join(slices.Compact(parts), ", ")
	if leftOut := fighter.Get("left_out").Texts(); len(leftOut) > 0 {
		text += fmt.Sprintf("; without %s", spelling.List(leftOut, "and"))
	}
	return text
}

func (s *Service) side(_ context.Context, _ Call, in *sideRequest) (text, error) {
	written, err := s.written(in.SheetRequest)
	if err != nil {
		return text{}, err
	}
	side, err := written.Side(in.Side)
	if err != nil {
		return text{}, err
	}
	return text{side.YAML()}, nil
}

func (s *Service) ownRules(_ context.Context, _ Call, in *SheetRequest) (text, error) {
	written, err := s.written(*in)
	if err != nil {
		return text{}, err
	}
	own, err := written.HouseRules()
	if err != nil {
		return text{}, err
	}
	return text{own.YAML()}, nil
}
