package statblock

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
)

// A draft is a fighter being put together.
type draft struct {
	*tree.Node
	system *combat.System
	notes  []string
}

func newDraft(system *combat.System, name string) *draft {
	return &draft{Node: tree.NewMap().Set("name", tree.NewText(name)), system: system}
}

func (d *draft) note(format string, args ...any) {
	if note := spelling.Safe(oneLine(fmt.Sprintf(format, args...))); !slices.Contains(d.notes, note) {
		d.notes = append(d.notes, note)
	}
}

// has reports whether a key has a value other than "none".
func (d *draft) has(key string) bool {
	return d.Get(key).Is(tree.Map) || !spelling.IsNone(d.Get(key).String())
}

// score returns an ability score, which is 10 unless it is given.
func (d *draft) score(ability string) int { return cmp.Or(d.Get(ability), tree.NewInt(10)).Int() }

// figures returns what the catalog has for a weapon, or nil.
func (d *draft) figures(weapon *tree.Node) *tree.Node {
	if entry := d.system.Catalog.Find("weapons", weapon.Get("name").String()); entry != nil {
		return entry.Figures
	}
	return nil
}

// listed returns the catalog's name for an item, whose printed name may have more words, or "".
func (d *draft) listed(shelf, printed string) string {
	words := strings.Fields(printed)
	for size := min(len(words), 5); size > 0; size-- {
		for i := len(words) - size; i >= 0; i-- {
			if entry := d.system.Catalog.Find(shelf, strings.Join(words[i:i+size], " ")); entry != nil {
				return entry.Names[0]
			}
		}
	}
	return ""
}

// figure returns a weapon's own value for a key, or else the catalog's.
func (d *draft) figure(weapon *tree.Node, key string) *tree.Node {
	return cmp.Or(weapon.Get(key), d.figures(weapon).Get(key))
}

func (d *draft) takesTwoHands(weapon *tree.Node) bool {
	if held := d.figure(weapon, "two_handed"); held != nil {
		return held.Text == "true"
	}
	return d.figure(weapon, "hands").String() == "two"
}

// noteTwoHandedSpares warns of each spare that the sheet's check would refuse beside the shield.
func (d *draft) noteTwoHandedSpares() {
	if !d.has("shield") {
		return
	}
	change := d.Get("name").String() + ".shield=none"
	if strings.ContainsAny(change, " '()&;#") {
		change = strconv.Quote(change)
	}
	for _, spare := range schema.Items(d.Get("weapons")) {
		if w := schema.Expand(d.system.Fighter.Child("weapon"), spare); d.takesTwoHands(w) {
			d.note("%s needs two hands. To use it, put the shield away first: --set %s", w.Get("name"), change)
		}
	}
}
