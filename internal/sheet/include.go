package sheet

import (
	"slices"

	"example.com/riposte/internal/roster"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
)

// resolve returns a fighter laid over whom they include, or nil after noting why it cannot.
func (l *loader) resolve(s *Sheet, written *tree.Node, chain []string) *tree.Node {
	if written.IsScalar() {
		written = tree.NewMap().Set("include", written).Placed(written.At)
	}
	if !written.Is(tree.Map) {
		l.Problems.Add(written.At, "fighters", "a fighter is keys and values, such as {name: Knight, hp: 30}")
		return nil
	}
	written = withFirstNames(s.System.Fighter, written)
	ref := written.Field("include")
	if ref == nil || l.Problems.Full() {
		return written
	}
	base, name := l.included(s, ref, chain)
	if base == nil {
		return nil
	}
	base = l.resolve(s, base, append(chain, name))
	if base == nil {
		return nil
	}
	return overlay(s.System.Fighter, base, written.With(ref.Key, nil))
}

// included returns whom ref names: a fighter of the sheet's roster, a file, or a built-in fighter.
func (l *loader) included(s *Sheet, ref *tree.Node, chain []string) (base *tree.Node, name string) {
	if !ref.IsScalar() {
		l.Problems.Add(ref.At, "include", "this takes the name of a file, or of a fighter in the roster")
		return nil, ""
	}
	own, ownName := l.roster.find(ref.Text)
	// A roster's own Ogre may start from the built-in one.
	if own != nil && (!slices.Contains(chain, ownName) || builtIn(s, ref) == nil) {
		if !l.follow(ref, ownName, chain) {
			return nil, ""
		}
		return l.parsed(own), ownName
	}
	if own != nil || !l.isFile(ref) {
		base = builtIn(s, ref)
		if base == nil && !l.lacksAFile() {
			names := slices.Concat(l.roster.names, roster.Names(s.System.Name))
			l.Problems.Add(ref.At, "include", "%.60q is not in the roster; %s", ref.Text, spelling.Suggest(ref.Text, names))
		}
		return base, ""
	}
	root, name := l.file(ref, chain)
	if fighters := l.listed(sectionOf(root, "fighters"), "fighters"); len(fighters) > 0 { // a whole sheet, as import writes
		if len(fighters) > 1 {
			l.Problems.Add(ref.At, "include", "%s holds several fighters; write use: %[1]s, and include one by name",
				ref.Text)
			return nil, ""
		}
		return fighters[0], name
	}
	return root, name
}

// hasInclude reports whether a written fighter starts from another. A name alone stands for an include.
func hasInclude(written *tree.Node) bool {
	return written.IsScalar() || written.Field("include") != nil
}
