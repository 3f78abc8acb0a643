package study

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"example.com/riposte/internal/english"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
	"example.com/riposte/report"
)

// subjectOf says what is compared with what. versus is nil if the base is the sheet without its own rules.
func subjectOf(sheets [2]*sheet.Sheet, versus []sheet.Change) report.Subject {
	system, own := sheets[ruled].System, sheets[ruled].OwnRules()
	subject := report.Subject{Rule: cmp.Or(english.OwnRules(own), system.Title), Base: "the usual rules"}
	if len(own.Items) > 0 {
		subject.Sheet = own.YAML()
	}
	if versus != nil {
		var settings []string
		for _, c := range versus {
			settings = append(settings, english.Change(c.Path, c.Operator.String(), c.Value))
		}
		subject.Base, subject.Versus = spelling.List(settings, "and"), true
	}
	var ids []string
	isOfBook := false
	for _, k := range system.Options.Keys {
		if written(sheets[base], k).JSON() != written(sheets[ruled], k).JSON() {
			ids = append(ids, ruleID.FindAllString(k.Doc, -1)...)
			isOfBook = isOfBook || k.Name == bookOption
		}
	}
	for _, r := range system.Rules {
		if slices.Contains(ids, r.ID) || isOfBook && r.Source == "core" {
			subject.Texts = append(subject.Texts, r)
		}
	}
	return subject
}

// ruleID matches the id of a rule, by which an option's doc says what it changes.
var ruleID = regexp.MustCompile(`\b[A-Z]\d+\b`)

// written returns an option as a sheet has it, or nil.
func written(s *sheet.Sheet, option *schema.Key) *tree.Node {
	return s.OwnRules().Get("options").Get(option.Name)
}

// command returns the command line that studies one pair alone. It has SHEET or CAST for what came from no file.
func command(s, cast *sheet.Sheet, o Options, between [2]string) string {
	line := []string{"riposte", "study", fileOf(s, "SHEET")}
	add := func(option fault.Option, value string) { line = append(line, option.Flag(), quote(value)) }
	run := s.Run()
	for _, c := range slices.Concat(run.Variant, run.Sets) {
		add("set", c.String())
	}
	for _, change := range o.Versus {
		add(versusOption, change)
	}
	if cast != nil {
		line = append(line, castOption.Flag(), fileOf(cast, "CAST"))
	}
	if strings.Contains(between[0]+between[1], ",") {
		add(betweenOption, between[0])
		add(betweenOption, between[1])
	} else {
		add(betweenOption, between[0]+","+between[1])
	}
	return strings.Join(line, " ")
}

func fileOf(s *sheet.Sheet, unknown string) string {
	if s.File() == "" || strings.HasPrefix(s.File(), "<") {
		return unknown
	}
	return quote(s.File())
}

var plainWord = regexp.MustCompile(`^[\w./+=:,-]+$`)

// quote makes a text one word for a shell, which then reads nothing into it.
func quote(text string) string {
	if plainWord.MatchString(text) {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}
