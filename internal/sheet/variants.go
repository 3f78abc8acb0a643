package sheet

import (
	"slices"
	"strings"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
)

const maxVariantChanges = 5000

// readVariants also tries each variant, so that a mistake in one is not left waiting.
func (l *loader) readVariants(s *Sheet, variants *tree.Node) {
	if variants.IsEmpty() {
		return
	}
	if !variants.Is(tree.Map) {
		l.Problems.Add(variants.At, "variants",
			"this takes names and their changes, such as {veterans: {Knight.at: 15}}")
		return
	}
	checker := newVariantChecker(s)
	seen := map[string]bool{}
	changes := 0
	for _, v := range variants.Items {
		_, err := spelling.Label(v.Key)
		changes += 1 + len(v.Items)
		switch {
		case l.Problems.Full():
			return
		case changes > maxVariantChanges:
			l.Problems.Add(v.At, "variants", "more than the limit of %d changes; sweep with %s instead",
				maxVariantChanges, fault.Option("vary"))
			return
		case err != nil || seen[v.Key]:
			l.Problems.Add(v.At, "variants", "%q is given twice, or is no plain name; rename it", v.Key)
		case v.IsScalar():
			l.Problems.Add(v.At, "variants."+v.Key, "this takes paths and values, such as {Knight.at: 15}")
		default:
			seen[v.Key] = true
			s.variants = append(s.variants, v)
			l.Problems.Merge(v.At, checker.try(v))
		}
	}
}

// A variantChecker tries a variant on one fighter for each of its paths, so that the time does not grow with the others.
type variantChecker struct {
	*Sheet
	names   *nameIndex
	samples map[string]entry // by what a path begins with
}

func newVariantChecker(s *Sheet) variantChecker {
	t := variantChecker{Sheet: s, names: s.nameIndex(), samples: map[string]entry{}}
	var all []entry
	for _, e := range s.fighters {
		if len(all) < 2*MaxFighters {
			all = append(all, e.members()...)
		}
		all = append(all, entry{Node: e.Node.With("count", nil)})
	}
	for _, e := range all {
		for _, name := range []string{"*", e.Get("side").String(), combat.Stem(e.name()), e.name()} {
			if _, known := t.samples[name]; !known || name == e.name() {
				t.samples[name] = e
			}
		}
	}
	return t
}

func (t variantChecker) try(variant *tree.Node) error {
	changes, err := t.changesOf(variant)
	if err != nil {
		return err
	}
	few, taken := *t.Sheet, map[string]bool{}
	few.fighters = nil
	for _, c := range changes {
		target, _ := t.names.locate(c.Path) // With reports a mistake
		if e, found := t.samples[target.Section]; found && !taken[e.name()] {
			taken[e.name()] = true
			few.fighters = append(few.fighters, e)
		}
	}
	if _, err := few.With(changes...); err == nil {
		return nil
	}
	_, err = t.With(changes...) // the whole sheet has the last word, and the names to suggest
	return err
}

// Variants returns the names of the sheet's variants.
func (s *Sheet) Variants() []string {
	var names []string
	for _, v := range s.variants {
		names = append(names, v.Key)
	}
	return names
}

// Variant returns the changes of one of the sheet's variants.
func (s *Sheet) Variant(name string) ([]Change, error) {
	names := s.Variants()
	i := slices.Index(names, name)
	if i < 0 {
		i = spelling.Find(name, names)
	}
	if i < 0 {
		return nil, fault.New("the sheet has no variant %.60q; %s", name, spelling.Suggest(name, names))
	}
	return s.changesOf(s.variants[i])
}

// changesOf reads {Knight.at: 15, Knight.str+=: 4}, or a list as in [Knight.at=15, Knight.str+=4].
func (s *Sheet) changesOf(variant *tree.Node) ([]Change, error) {
	var changes []Change
	var problems fault.List
	for _, n := range variant.Items {
		c, err := s.changeOf(n, variant.Is(tree.List))
		problems.Merge(n.At, err)
		changes = append(changes, c)
	}
	return changes, problems.Err()
}

func (s *Sheet) changeOf(n *tree.Node, inList bool) (Change, error) {
	if inList {
		return s.readChange(n.Text, n.At)
	}
	path := strings.TrimSuffix(strings.TrimSpace(n.Key), "=")
	if n.IsEmpty() && strings.Contains(path, "=") {
		if _, _, _, whole := s.Split(path); whole {
			return s.readChange(path, n.At)
		}
	}
	c := Change{At: n.At}
	c.Path, c.Operator = cutOperator(path)
	if !n.IsEmpty() {
		c.Value, c.Text = n, textOf(n)
	}
	return c, nil
}
