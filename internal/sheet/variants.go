package sheet

import (
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
)

const maxVariantChanges = 5000

// readVariants also tries each variant, so that a mistake in one is not left waiting.
func (l *loader) readVariants(s *Sheet, variants *tree.Node) {
	if !variants.IsEmpty() && !variants.Is(tree.Map) {
		l.Problems.Add(variants.At, "variants", "this takes names and their changes, such as {veterans: {Knight.at: 15}}")
		return
	}
	changes, seen := 0, map[string]bool{}
	for _, v := range variants.Children() {
		_, err := spelling.Label(v.Key)
		switch changes += 1 + len(v.Items); {
		case changes > maxVariantChanges:
			l.Problems.Add(v.At, "variants", "more than the limit of %d changes; sweep with --vary instead", maxVariantChanges)
			return
		case err != nil || seen[v.Key]:
			l.Problems.Add(v.At, "variants", "%q is given twice, or is no plain name; rename it", v.Key)
		case !v.IsEmpty() && !v.Is(tree.Map):
			l.Problems.Add(v.At, "variants."+v.Key, "this takes paths and values, such as {Knight.at: 15}")
		default:
			seen[v.Key] = true
			s.variants = append(s.variants, v)
			_, err := s.varied(v)
			l.Problems.Merge(v.At, err)
		}
	}
}

// Variants returns the names of the sheet's variants.
func (s *Sheet) Variants() []string {
	var names []string
	for _, v := range s.variants {
		names = append(names, v.Key)
	}
	return names
}

// Variant returns the sheet with the changes of one of its variants.
func (s *Sheet) Variant(name string) (*Sheet, error) {
	i := spelling.Find(name, s.Variants())
	if i < 0 {
		return nil, fault.New("the sheet has no variant %.60q; %s", name, spelling.Suggest(name, s.Variants()))
	}
	return s.varied(s.variants[i])
}

func (s *Sheet) varied(variant *tree.Node) (*Sheet, error) {
	var problems fault.List
	for _, value := range variant.Items {
		c := Change{Path: value.Key, Value: value, At: value.At}
		if value.IsEmpty() {
			c.Value = nil
		}
		changed, err := s.With(c)
		if problems.Merge(c.At, err); err == nil {
			s = changed
		}
	}
	return s, problems.Err()
}
