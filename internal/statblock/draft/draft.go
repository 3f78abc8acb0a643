// Package draft holds a fighter who is being imported, with the notes on how they were read.
package draft

import (
	"cmp"
	"slices"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
)

// A Draft is a fighter being put together. Its node holds the keys of the sheet.
type Draft struct {
	*tree.Node
	System *combat.System
	// SplitFigures has the numbers that could be one or two, which are the likely cause of any other failure.
	SplitFigures fault.List

	traits  []*tree.Node // each as a map with its name
	leftOut []string
	notes   []string
	unused  []string

	passedOver []string // others of the same file
	err        error
}

// New returns a fighter with nothing but a name.
func New(system *combat.System, name string) *Draft {
	return &Draft{Node: tree.NewMap().Set("name", tree.NewText(name)), System: system}
}

// Fail records why the fighter cannot be imported, unless err is nil or there is an earlier reason.
// A reader need not stop there: the rules answer it with zeros from then on, and the draft is thrown away.
func (d *Draft) Fail(err error) { d.err = cmp.Or(d.err, err) }

// Lacks fails for want of something that no stat block can do without.
func (d *Draft) Lacks(what string) { d.Fail(fault.New("the stat block has no %s; add it", what)) }

// Err returns why the fighter cannot be imported, or nil.
func (d *Draft) Err() error { return cmp.Or(d.SplitFigures.Err(), d.err) }

// Name returns what the fighter is called.
func (d *Draft) Name() string { return d.Get("name").String() }

// SetText gives a key a word.
func (d *Draft) SetText(key, text string) { d.Set(key, tree.NewText(text).Placed(d.At)) }

// SetInt gives a key a number.
func (d *Draft) SetInt(key string, n int) { d.Set(key, tree.NewInt(n).Placed(d.At)) }

// Has reports whether a key has a value other than "none".
func (d *Draft) Has(key string) bool {
	value := d.Get(key)
	return len(value.Children()) > 0 || !spelling.IsNone(value.String())
}

// Score returns an ability score, which is 10 unless it is given.
func (d *Draft) Score(ability string) int { return cmp.Or(d.Get(ability), tree.NewInt(10)).Int() }

// Raise adds to a number of a node. A key that comes to 0 is left out.
func Raise(n *tree.Node, key string, by int) { n.SetNonzero(key, n.Get(key).Int()+by) }

// Append adds an item to the list under a key.
func Append(n *tree.Node, key string, item *tree.Node) {
	n.Set(key, tree.NewList(append(n.Get(key).Each(), item)...))
}

// lastKeys come at the end of a fighter, in this order, wherever the block has them.
var lastKeys = []string{"weapon", "off_hand", "attacks", "weapons", "armor", "shield", "pools", "traits", "left_out", "tactics"}

// Finish returns the fighter as the sheet has them, with the notes as a comment.
func (d *Draft) Finish() *tree.Node {
	d.noteTwoHandedSpares()
	for _, ability := range d.leftOut {
		Append(d.Node, "left_out", tree.NewText(ability))
	}
	slices.SortStableFunc(d.Items, func(a, b *tree.Node) int {
		return slices.Index(lastKeys, a.Key) - slices.Index(lastKeys, b.Key)
	})
	d.Above = d.comment()
	return d.Placed(d.At)
}

// noteTwoHandedSpares warns of each spare that the sheet's check would refuse beside the shield.
func (d *Draft) noteTwoHandedSpares() {
	if !d.Has("shield") {
		return
	}
	for _, spare := range schema.Items(d.Get("weapons")) {
		weapon := d.Expand(spare)
		if d.TakesTwoHands(weapon) {
			d.Note("%s needs two hands. To put it in hand, first set the shield to none.", weapon.Get("name"))
		}
	}
}
