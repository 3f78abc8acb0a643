package study

import (
	"context"
	"slices"
	"strings"

	"example.com/riposte/internal/analysis"
	"example.com/riposte/internal/english"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/report"
)

// A reading is the value of an option that reads a rule's ruling in another way.
type reading struct{ rule, option, value string }

// readingDivisor divides the study's trials, for each other reading.
const readingDivisor = 2

// readings finds them in the system's book: each is an option of two values that a ruling names.
// One that the base and the rule differ in is what is studied, and no reading.
func (p *setup) readings() (all []reading) {
	s := p.sheets[ruled]
	for _, r := range s.System.Rules {
		for _, k := range s.System.Options.Keys {
			values := s.Choices(sheet.Target{Section: "options", Keys: []string{k.Name}})
			values = slices.DeleteFunc(slices.Clone(values), func(v string) bool { return v == valueOf(s, k) })
			isStudied := optionAsWritten(p.sheets[base], k).JSON() != optionAsWritten(s, k).JSON()
			if len(values) == 1 && !isStudied && isOtherReading(r, k, values[0]) {
				all = append(all, reading{r.ID, k.Name, values[0]})
			}
		}
	}
	return all
}

func valueOf(s *sheet.Sheet, option *schema.Key) string {
	if value, _ := s.Value("options", []string{option.Name}); value != nil {
		return value.String()
	}
	return option.Default
}

func isOtherReading(r report.Rule, option *schema.Key, value string) bool {
	rulings := strings.Join(r.Rulings, " ")
	if r.Source == "ruling" {
		rulings += r.Text
	}
	isNamed := option.Type == schema.Boolean && strings.Contains(rulings, option.Name) ||
		strings.Contains(r.Text, option.Name+": "+value)
	return isNamed && slices.Contains(ruleID.FindAllString(option.Doc, -1), r.ID)
}

// addReadings makes the study again under each reading, which holds for the base too, and compares the findings.
func (p *setup) addReadings(ctx context.Context, o analysis.FightOptions, s *report.Study, readings []reading) error {
	o.Trials = max(o.Trials/readingDivisor, 1)
	for i, r := range readings {
		share := 1 / float64(len(readings))
		other, err := p.runWithReading(ctx, r, o.During(share*float64(i), share*float64(i+1)))
		if ctx.Err() != nil {
			s.Interrupted = true
			s.Notes = append(s.Notes, "Stopped before "+english.Counted(len(readings)-i, "other reading")+" could be tried.")
			return nil
		}
		if err != nil {
			return err
		}
		tried := report.Reading{Rule: r.rule, Option: r.option, Value: r.value, Game: other.Game}
		tried.Summary, tried.Turns = english.Reading(tried, s, other)
		s.Readings = append(s.Readings, tried)
	}
	return nil
}

func (p *setup) runWithReading(ctx context.Context, r reading, o analysis.FightOptions) (*report.Study, error) {
	c, err := sheet.NewChange("options."+r.option, sheet.Assign, r.value, fault.Place{})
	other := *p
	for i := 0; i < len(p.sheets) && err == nil; i++ {
		other.sheets[i], err = p.sheets[i].With(c)
	}
	if err != nil {
		return nil, err
	}
	return other.run(ctx, o, nil)
}
