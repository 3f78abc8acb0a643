package rq3

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
)

// condition returns an item's AP, its maximum and what it had when new (R17).
func condition(item *tree.Node) (ap, most, original int) {
	mostNode := cmp.Or(item.Get("max_ap"), item.Get("ap"))
	return item.Get("ap").Int(), mostNode.Int(), cmp.Or(item.Get("original_ap"), mostNode).Int()
}

func setCondition(item *tree.Node, ap, most, original int) {
	item.Set("ap", tree.NewInt(ap)).Set("max_ap", tree.NewInt(most)).Set("original_ap", tree.NewInt(original))
}

// pieces returns the items on a sheet that a smith is asked to work on.
func pieces(sheet *tree.Node, item, where string) ([]*tree.Node, error) {
	kinds := []string{"weapon", "shield", "armor"}
	kind := spelling.Find(item, kinds)
	if kind < 0 {
		return nil, fault.New("%q is no item; %s", item, spelling.Suggest(item, kinds))
	}
	if where != "" && kinds[kind] != "armor" {
		return nil, fault.New("only armor has locations; leave out the location")
	}
	var found []*tree.Node
	for _, worn := range sheet.Get(kinds[kind]).Each() {
		if where == "" {
			found = append(append(found, worn), worn.Items...)
			continue
		}
		l, err := findLocation(where)
		if err != nil {
			return nil, err
		}
		found = append(found, pieceAt(worn, locationKeys[l]))
	}
	found = slices.DeleteFunc(found, func(n *tree.Node) bool { return n.Get("ap") == nil })
	if len(found) == 0 {
		return nil, fault.New("%s has no %s with armor points (R17)", sheet.Get("name"), kinds[kind])
	}
	return found, nil
}

// pieceAt returns what covers a location, first splitting it off from a suit.
func pieceAt(suit *tree.Node, key string) *tree.Node {
	if suit.Get(key) == nil && suit.Get("ap") != nil {
		ap, most, original := condition(suit)
		setCondition(suit.Section(key), ap, most, original)
	}
	return suit.Get(key)
}

// rework changes each piece, and says how they stand.
func rework(sheet *tree.Node, item, where string, change func(ap, most, original int) (int, int)) (string, error) {
	found, err := pieces(sheet, item, where)
	var stands []string
	for _, piece := range found {
		ap, most, original := condition(piece)
		ap, most = change(ap, most, original)
		setCondition(piece, ap, most, original)
		stand := fmt.Sprintf("%d of at most %d AP", ap, most)
		if len(found) > 1 && piece.Key != "armor" {
			stand += " at the " + strings.ReplaceAll(piece.Key, "_", " ")
		}
		stands = append(stands, stand)
	}
	return "it has " + spelling.List(stands, "and") + " (R17)", err
}

// Repair restores an item to 1 less than its maximum, which becomes the new one (R17).
func (r *rules) Repair(sheet *tree.Node, item, where string) (string, error) {
	worst := 0
	stands, err := rework(sheet, item, where, func(ap, most, _ int) (int, int) {
		worst = max(worst, most-ap)
		if ap >= most {
			return ap, most
		}
		return most - 1, most - 1
	})
	switch {
	case err == nil && worst == 0:
		return "", fault.New("%s's %s is at its maximum, so a repair has nothing to mend (R17); "+
			"only restore brings back more", sheet.Get("name"), item)
	case worst == 1:
		stands += ". A loss of 1 is not worth repairing, as it gains nothing and lowers the maximum: undo takes it back"
	}
	return stands, err
}

// Corrode lowers the maximum itself (R17).
func (r *rules) Corrode(sheet *tree.Node, item, where string, points int) (string, error) {
	return rework(sheet, item, where, func(ap, most, _ int) (int, int) {
		most = max(most-points, 0)
		return min(ap, most), most
	})
}

// Restore is divine intervention (R17).
func (r *rules) Restore(sheet *tree.Node, item, where string) (string, error) {
	return rework(sheet, item, where, func(_, _, original int) (int, int) { return original, original })
}

// Pin writes down each item's maximum, so that a spell on its AP does not pass for it.
func (r *rules) Pin(item *tree.Node) {
	for _, part := range item.Items {
		r.Pin(part)
	}
	if item.Get("ap") != nil {
		ap, most, original := condition(item)
		setCondition(item, ap, most, original)
	}
}

// Remains gives an item's AP out of its maximum, and those of armor at single locations.
func (*rules) Remains(item *tree.Node) (left string, spent bool) {
	var points []string
	for _, part := range append([]*tree.Node{item}, item.Items...) {
		if part.Get("max_ap") == nil {
			continue
		}
		ap, most, _ := condition(part)
		text := fmt.Sprintf("%d/%d", ap, most)
		if part != item {
			text = strings.ReplaceAll(part.Key, "_", " ") + " " + text
		}
		points = append(points, text)
	}
	if points == nil {
		return "", false
	}
	return "AP " + strings.Join(points, ", "), item.Get("ap").Int() == 0
}

// Appraise scales the ENC of an item at half its original AP or less (R17).
func (r *rules) Appraise(item *tree.Node) {
	for _, part := range item.Items {
		r.Appraise(part)
	}
	ap, _, original := condition(item)
	if enc, err := strconv.ParseFloat(item.Get("enc").String(), 64); err == nil && original > 0 && 2*ap <= original {
		item.Set("enc", tree.NewFloat(math.Round(1e9*enc*float64(ap)/float64(original))/1e9))
	}
}
