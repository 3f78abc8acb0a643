package block

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

var digitSeparators = strings.NewReplacer(" ", "", ",", "", "\n", "")

// Integer reads digits that a pattern has matched. Too many give a number that the sheet's check refuses.
func Integer(digits string) int {
	n, _ := strconv.ParseInt(digitSeparators.Replace(digits), 10, 32)
	return int(n)
}

// Use marks a span of the text as understood.
func (b *Block) Use(from, to int) {
	for i := from; i < to; i++ {
		b.used[i] = true
	}
}

// IsUsed reports whether any of a span has been understood.
func (b *Block) IsUsed(from, to int) bool { return slices.Contains(b.used[from:to], true) }

// InBrackets reports whether the word that begins at a place stands in brackets.
func (b *Block) InBrackets(at int) bool { return at < len(b.Text) && b.Unbracketed[at] != b.Text[at] }

// Find uses a pattern's first match, and returns its groups or nil. One outside brackets goes before any inside.
func (b *Block) Find(p *Regexp) []string {
	matches := p.FindAllStringSubmatchIndex(b.Text, -1)
	if matches == nil {
		return nil
	}
	outside := slices.IndexFunc(matches, func(at []int) bool { return !b.InBrackets(at[0]) })
	return b.UseMatch(matches[max(outside, 0)])
}

// FindAll uses each match outside brackets that has not been read as something else, and returns their groups.
func (b *Block) FindAll(p *Regexp) [][]string {
	var all [][]string
	for _, at := range p.FindAllStringSubmatchIndex(b.Text, -1) {
		if !b.InBrackets(at[0]) && !b.IsUsed(at[0], at[1]) {
			all = append(all, b.UseMatch(at))
		}
	}
	return all
}

// FindIn is like Find, within a span of the text.
func (b *Block) FindIn(p *Regexp, from, to int) []string {
	at := p.FindStringSubmatchIndex(b.Text[from:to])
	if at == nil {
		return nil
	}
	for i := range at {
		if at[i] >= 0 {
			at[i] += from
		}
	}
	return b.UseMatch(at)
}

// UseMatch uses a match, given by the places of its groups, and returns their texts.
func (b *Block) UseMatch(at []int) []string {
	b.Use(at[0], at[1])
	return Groups(b.Text, at)
}

// Number returns the first of a pattern's groups that matched, as a number.
func (b *Block) Number(p *Regexp) (n int, found bool) {
	groups := b.Find(p)
	if groups == nil {
		return 0, false
	}
	return Integer(cmp.Or(groups[1:]...)), true
}

// FreshNumber is like Number, but passes over a figure that has been read as something else.
func (b *Block) FreshNumber(p *Regexp) (n int, found bool) {
	for _, at := range p.FindAllStringSubmatchIndex(b.Text, -1) {
		if !b.IsUsed(at[2], at[3]) {
			return Integer(b.UseMatch(at)[1]), true
		}
	}
	return 0, false
}

// Take puts a number under a key, and reports whether the block prints it.
func (b *Block) Take(key string, p *Regexp) bool {
	n, found := b.Number(p)
	if found {
		b.SetInt(key, n)
	}
	return found
}
