package sheet

import (
	"slices"

	"example.com/riposte/internal/rules"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
)

// This file has the campaign files that a sheet uses. Those and the sheet itself are its books.

// campaigns returns the files that top uses, each before any that overrules it, and top itself last.
func (l *loader) campaigns(top *tree.Node, chain []string) []*tree.Node {
	var books []*tree.Node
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
		books = append(books, l.campaigns(l.campaign(root), append(chain, name))...)
	}
	return append(books, top)
}

// campaign returns a file's sections. The fighters of a file that is used join its roster.
func (l *loader) campaign(root *tree.Node) *tree.Node {
	book := l.sections(root, sheetKeys)
	roster := slices.Concat(l.listed(book.Get("roster"), "roster"), l.listed(book.Get("fighters"), "fighters"))
	return book.Set("roster", tree.NewList(roster...))
}

// shelve gives a sheet the options, catalog, house rules and roster of its books.
func (l *loader) shelve(s *Sheet, books []*tree.Node) {
	l.Catalog, l.Elsewhere = s.System.Catalog, rules.Elsewhere(s.System)
	s.shelf = new(*s.System.Library)
	s.shelf.Systems = rules.Names()
	for _, book := range books {
		s.options = overlay(s.System.Options, s.options, book.Get("options"))
		if catalog := book.Get("catalog"); catalog != nil {
			l.Stock(s.System.Fighter, catalog)
			s.shelf = s.shelf.Stock(catalog, false, &l.Problems)
		}
		s.adopt(book.Get("house_rules"))
		l.enroll(s, book.Get("roster"))
	}
	s.catalog = l.Catalog
}

// adopt adds a book's house rules. One that has the name of an earlier book's takes its place.
func (s *Sheet) adopt(written *tree.Node) {
	if written.IsNone() {
		return
	}
	all := slices.Clone(s.houseRules.Each())
	earlier := len(all)
	for _, rule := range schema.Items(written) {
		name := s.shelf.NameOf(rule)
		isNamesake := func(other *tree.Node) bool { return spelling.Same(s.shelf.NameOf(other), name) }
		if i := slices.IndexFunc(all[:earlier], isNamesake); i >= 0 {
			all[i] = rule
		} else {
			all = append(all, rule)
		}
	}
	s.houseRules = &tree.Node{Kind: tree.List, At: written.At, Items: all}
}
