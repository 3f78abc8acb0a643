package combat

import (
	_ "embed"

	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/trait"
	"example.com/riposte/internal/tree"
	"example.com/riposte/report"
)

// Library holds the traits that every system can have.
//
//go:embed library.yaml
var Library string

// A Book holds a system's texts and its catalog.
type Book struct {
	Title, Summary string
	Rules          []report.Rule
	Notes          []string
	Catalog        schema.Catalog
	Library        *trait.Shelf
}

// Load reads the system's book and its libraries of traits, which are embedded YAML, and returns the system.
// A few traits may also stand in the book's catalog.
func (s *System) Load(book string, libraries ...string) *System {
	var c schema.Checker
	doc, err := tree.Parse(book, s.Name)
	c.Problems.Merge(fault.Place{}, err)
	c.Stock(s.Fighter, doc.Get("catalog"))
	s.Book = Book{
		Title:   doc.Get("title").String(),
		Summary: doc.Get("summary").String(),
		Rules:   ReadRules(doc),
		Notes:   doc.Get("notes").Texts(),
		Catalog: c.Catalog,
		Library: &trait.Shelf{System: s.Name},
	}
	for _, text := range libraries {
		library, err := tree.Parse(text, s.Name+"'s library")
		c.Problems.Merge(fault.Place{}, err)
		s.Library = s.Library.Stock(library, true, &c.Problems)
	}
	s.Library = s.Library.Stock(doc.Get("catalog"), true, &c.Problems)
	if err := c.Problems.Err(); err != nil {
		panic(err)
	}
	return s
}

// ReadRules returns the rules of a book.
func ReadRules(book *tree.Node) []report.Rule {
	var rules []report.Rule
	for _, r := range book.Get("rules").Children() {
		rules = append(rules, report.Rule{
			ID: r.Key, Title: r.Get("title").String(), Source: r.Get("source").String(), Text: r.Get("text").String(),
			Rulings: r.Get("rulings").Texts(), Unverified: r.Get("unverified").Texts(),
		})
	}
	return rules
}
