package rq3

import "example.com/riposte/internal/tree"

// bookOptions are the options that the option book stands for (R20).
const bookOptions = `
parry_ap_always: true
wear: single
counter_hits: weapon
matrix:
  success: {special: special, critical: critical}
  special: {special: special, critical: critical}
`

// withBook returns a sheet's options, over the book's if they ask for it.
func withBook(options *tree.Node) *tree.Node {
	if options.Get("book").String() != "true" {
		return options
	}
	book, _ := tree.Parse(bookOptions, "") // the tests read it
	return overrule(book, options)
}

// overrule lays what was given over the usual values, key by key and at any depth.
func overrule(usual, given *tree.Node) *tree.Node {
	if !usual.Is(tree.Map) {
		return given
	}
	for _, entry := range given.Children() {
		usual.Set(entry.Key, overrule(usual.Get(entry.Key), entry))
	}
	return usual
}
