package sheet

import (
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/rules"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
)

// This file has the campaign files that a sheet uses. Those and the sheet itself are its layers:
// each is laid over the ones before it.

// campaigns returns the files that top uses, each before any that overrules it, and top itself last.
func (l *loader) campaigns(top *tree.Node, chain []string) []*tree.Node {
	var layers []*tree.Node
	for _, ref := range top.Get("use").Each() {
		if !ref.IsScalar() {
			l.Problems.Add(ref.At, "use", "this takes the name of a file")
			continue
		}
		before := len(l.read)
		root, name := l.file(ref, chain)
		if root == nil || len(l.read) == before {
			continue // unreadable, or used already
		}
		layers = append(layers, l.campaigns(l.campaign(root), append(chain, name))...)
	}
	return append(layers, top)
}

// campaign returns a file's sections. The fighters of a file that is used join its roster.
func (l *loader) campaign(root *tree.Node) *tree.Node {
	layer := l.sections(root, sheetKeys)
	roster := slices.Concat(l.listed(layer.Get("roster"), "roster"), l.listed(layer.Get("fighters"), "fighters"))
	return layer.Set("roster", tree.NewList(roster...))
}

// applyLayers gives a sheet its system, and the options, catalog, house rules and roster of its layers.
func (l *loader) applyLayers(s *Sheet, system *combat.System, layers []*tree.Node) {
	l.Catalog = system.Catalog
	l.Elsewhere = rules.Elsewhere(system)
	s.System = system
	s.shelf = new(*system.Library)
	s.shelf.Systems = rules.Names()
	for _, layer := range layers {
		s.options = overlay(system.Options, s.options, layer.Get("options"))
		if catalog := layer.Get("catalog"); catalog != nil {
			l.Stock(system.Fighter, catalog)
			s.shelf = s.shelf.Stock(catalog, false, &l.Problems)
		}
		s.houseRules = s.joinHouseRules(s.houseRules, layer.Get(houseRules))
		l.addRoster(s, layer.Get("roster"))
	}
	s.catalog = l.Catalog
}

// joinHouseRules returns two lists as one. A later rule takes the place of an earlier one of its name.
func (d definitions) joinHouseRules(earlier, later *tree.Node) *tree.Node {
	if later.IsNone() {
		return earlier
	}
	all := slices.Clone(earlier.Each())
	for _, rule := range schema.Items(later) {
		name := d.shelf.NameOf(rule)
		isNamesake := func(other *tree.Node) bool { return spelling.Same(d.shelf.NameOf(other), name) }
		if i := slices.IndexFunc(earlier.Each(), isNamesake); i >= 0 {
			all[i] = rule
		} else {
			all = append(all, rule)
		}
	}
	return &tree.Node{Kind: tree.List, At: later.At, Items: all}
}
