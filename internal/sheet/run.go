package sheet

import (
	"cmp"
	"slices"

	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/spelling"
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
			run.Sets = append(run.Sets, c)
			named = named.renamed(c)
		}
	}
	changed, err := s.withPendingMistakes(slices.Concat(run.Variant, run.Sets))
	problems.Merge(fault.Place{}, err)
	if problems.Count() > 0 {
		problems.Merge(s.at, s.mistakes)
		return s, problems.Err()
	}
	changed.run = run
	return changed, nil
}

// withPendingMistakes is [Sheet.With], but a change into a trait that is missing waits for [Sheet.Check] to report it,
// as an axis may yet give that trait.
func (s *Sheet) withPendingMistakes(changes []Change) (*Sheet, error) {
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
	problems.Merge(s.at, s.mistakes)
	changed.mistakes = problems.Err()
	return changed, nil
}

// renamed returns the sheet after some changes, if they may change what a later path begins with.
func (s *Sheet) renamed(changes ...Change) *Sheet {
	names := s.nameIndex()
	renames := func(c Change) bool {
		target, err := names.locate(c.Path)
		return err == nil && s.canRename(target)
	}
	if !slices.ContainsFunc(changes, renames) {
		return s
	}
	changed, _ := s.With(changes...) // a mistake is reported with the other changes'
	return cmp.Or(changed, s)
}

// ApplyEach is [Sheet.Apply] for the sheets of a day. The variant goes to those that have it, and a change to those
// that have whom it names. If none does, the first sheet refuses it.
func ApplyEach(sheets []*Sheet, variant string, sets []string) ([]*Sheet, error) {
	takers := func(takes func(*Sheet) bool) []*Sheet {
		all := slices.DeleteFunc(slices.Clone(sheets), func(s *Sheet) bool { return !takes(s) })
		if len(all) == 0 {
			return sheets[:min(len(sheets), 1)]
		}
		return all
	}
	own := map[*Sheet][]string{}
	for _, text := range sets {
		for _, s := range takers(func(s *Sheet) bool { return s.hasTargetOf(text) }) {
			own[s] = append(own[s], text)
		}
	}
	varied := takers(func(s *Sheet) bool { return spelling.Find(variant, s.Variants()) >= 0 })
	changed := make([]*Sheet, len(sheets))
	for i, s := range sheets {
		name := ""
		if slices.Contains(varied, s) {
			name = variant
		}
		var err error
		changed[i], err = s.Apply(name, own[s])
		if err != nil {
			return nil, err
		}
	}
	return changed, nil
}

func (s *Sheet) hasTargetOf(change string) bool {
	path, _, _, _ := s.Split(change)
	_, err := s.Locate(path)
	return err == nil
}
