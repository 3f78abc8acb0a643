package combat

import (
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/tree"
	"example.com/riposte/report"
)

// A Book holds a system's texts and its catalog.
type Book struct {
	Title, Summary string
	Rules          []report.Rule
	Notes          []string
	Catalog        schema.Catalog
}

// Open reads the system's book, which is embedded YAML, and returns the system.
func (s *System) Open(book string) *System {
	doc, err := tree.Parse(book, s.Name)
	var c schema.Checker
	if c.Problems.Merge(fault.Place{}, err); err == nil {
		c.Stock(s.Fighter, doc.Get("catalog"))
	}
	if err := c.Problems.Err(); err != nil {
		panic(err)
	}
	s.Book = Book{doc.Get("title").String(), doc.Get("summary").String(), ReadRules(doc), texts(doc.Get("notes")), c.Catalog}
	return s
}

// ReadRules returns the rules of a book.
func ReadRules(book *tree.Node) []report.Rule {
	var rules []report.Rule
	for _, r := range book.Get("rules").Children() {
		rules = append(rules, report.Rule{
			ID: r.Key, Title: r.Get("title").String(), Source: r.Get("source").String(), Text: r.Get("text").String(),
			Rulings: texts(r.Get("rulings")), Unverified: texts(r.Get("unverified")),
		})
	}
	return rules
}

func texts(n *tree.Node) []string {
	var all []string
	for _, item := range n.Each() {
		all = append(all, item.Text)
	}
	return all
}
