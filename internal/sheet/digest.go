package sheet

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"

	"example.com/riposte/internal/tree"
)

// A Digest is the same for two sheets only if they describe the same fight.
type Digest [sha256.Size]byte

// Digest returns that of all which the sheet's fight is made from.
func (c *Checked) Digest() (d Digest) {
	hash := sha256.New()
	fmt.Fprintln(hash, c.System.Name, c.spread)
	for _, n := range append([]*tree.Node{c.Options, c.Situation, c.HouseRules, c.Ground}, c.Fighters...) {
		fmt.Fprintln(hash, n.JSON())
	}
	for _, listing := range slices.Concat(c.shelf.Traits(), c.shelf.Marks()) {
		fmt.Fprintln(hash, listing.Name, listing.Written.JSON())
	}
	for _, kind := range slices.Sorted(maps.Keys(c.catalog)) {
		for _, item := range c.catalog[kind] {
			fmt.Fprintln(hash, kind, item.Names, item.Figures.JSON())
		}
	}
	hash.Sum(d[:0])
	return d
}
