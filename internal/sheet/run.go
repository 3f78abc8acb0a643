package sheet

import (
	"cmp"
	"slices"

	"example.com/riposte/internal/fault"
)

// A Run is a sheet as it was written, and the changes that one run makes to it.
type Run struct {
	Written *Sheet
	Variant []Change
	Sets    []Change
}

// Run returns what [Sheet.Apply] made the sheet from, so that a comparison can put its axes between the changes.
func (s *Sheet) Run() Run {
	if s.run == nil {
		return Run{Written: s}
	}
	return *s.run
}

// Apply returns the sheet with a variant, unless it is "", and then with changes written as PATH=VALUE.
func (s *Sheet) Apply(variant string, sets []string) (*Sheet, error) {
	run := &Run{Written: s}
	var problems fault.List
	if variant != "" {
		var err error
		run.Variant, err = s.Variant(variant)
		problems.Merge(fault.Place{}, err)
	}
	named := s.renamed(run.Variant...)
	for _, text := range sets {
		c, err := named.ReadChange(fault.Option("set").At(text), text)
		problems.Merge(c.At, err)
		if err == nil {
			run.Sets, named = append(run.Sets, c), named.renamed(c)
		}
	}
	changed, err := s.withOrPending(slices.Concat(run.Variant, run.Sets))
	problems.Merge(fault.Place{}, err)
	if problems.Count() > 0 {
		problems.Merge(s.at, s.unread)
		return s, problems.Err()
	}
	changed.run = run
	return changed, nil
}

// withOrPending is [Sheet.With], but a change into a trait that is missing waits for [Sheet.Check] to report it,
// as an axis may yet give that trait.
func (s *Sheet) withOrPending(changes []Change) (*Sheet, error) {
	changed, err := s.With(changes...)
	if err == nil {
		return changed, nil
	}
	for i := range changes {
		changes[i].Lenient = true
	}
	changed, stillWrong := s.With(changes...)
	if stillWrong != nil {
		return nil, err
	}
	var problems fault.List
	problems.Merge(s.at, err)
	problems.Merge(s.at, s.unread)
	changed.unread = problems.Err()
	return changed, nil
}

// renamed returns the sheet after some changes, if they may change what a later path begins with.
func (s *Sheet) renamed(changes ...Change) *Sheet {
	names := s.directory()
	renames := func(c Change) bool {
		target, err := names.locate(c.Path)
		return err == nil && s.bearsOnNames(target)
	}
	if !slices.ContainsFunc(changes, renames) {
		return s
	}
	changed, _ := s.With(changes...) // a mistake is reported with the other changes'
	return cmp.Or(changed, s)
}
