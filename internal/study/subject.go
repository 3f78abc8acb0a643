package study

import (
	"cmp"
	"regexp"
	"slices"

	"example.com/riposte/internal/english"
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
		if optionAsWritten(sheets[base], k).JSON() != optionAsWritten(sheets[ruled], k).JSON() {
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

// optionAsWritten returns an option as a sheet has it, or nil.
func optionAsWritten(s *sheet.Sheet, option *schema.Key) *tree.Node {
	return s.OwnRules().Get("options").Get(option.Name)
}
