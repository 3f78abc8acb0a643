package d20parry

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
)

// This file reads the names of masterwork and magic gear (P21).

var plus = regexp.MustCompile(`^\+(\d\d?)$`)

// A quality is what an item's name says beside what the item is. Magic gear is masterwork too.
type quality struct {
	masterwork bool
	plus       int
}

// implied is the [schema.Implier] of weapons, armor and shields.
func implied(c schema.Catalog, shelf, name string) *tree.Node {
	q, rest := readQuality(name)
	if shelf == "shields" {
		rest = slices.DeleteFunc(rest, func(word string) bool { return word == "steel" || word == "wooden" })
	}
	entry := c.Find(shelf, strings.Join(rest, " "))
	if entry == nil {
		return nil
	}
	keys := tree.NewMap().Set("name", tree.NewText(entry.Names[0]))
	switch {
	case !q.masterwork:
	case shelf == "weapons":
		q.improveWeapon(keys, entry.Figures)
	default:
		q.improveProtection(keys, entry.Figures)
	}
	return keys
}

// readQuality returns the quality in a name, and the other words.
func readQuality(name string) (q quality, rest []string) {
	for word := range strings.FieldsSeq(strings.ToLower(spelling.Plain(name))) {
		switch m := plus.FindStringSubmatch(word); {
		case word == "masterwork" || word == "mwk":
			q.masterwork = true
		case m != nil && q.plus == 0:
			q.plus, _ = strconv.Atoi(m[1])
			q.masterwork = q.masterwork || q.plus > 0
		default:
			rest = append(rest, word)
		}
	}
	return q, rest
}

func (q quality) improveWeapon(keys, listed *tree.Node) {
	if q.plus > 0 {
		keys.Set("enhancement", tree.NewInt(q.plus))
	} else {
		keys.Set("to_hit", tree.NewInt(listed.Get("to_hit").Int()+1))
	}
	raisePrice(keys, listed, 300+2000*q.plus*q.plus)
}

func (q quality) improveProtection(keys, listed *tree.Node) {
	usual := protection{CheckPenalty: listed.Get("check_penalty").Int()}
	keys.Set("ac", tree.NewInt(listed.Get("ac").Int()+q.plus))
	keys.Set("check_penalty", tree.NewInt(max(usual.penalty()-1, 0)))
	raisePrice(keys, listed, 150+1000*q.plus*q.plus)
}

// raisePrice leaves a price that is not known as it is.
func raisePrice(keys, listed *tree.Node, gold int) {
	if price, err := spelling.Number(listed.Get("price").String()); err == nil {
		keys.Set("price", tree.NewFloat(price+float64(gold)))
	}
}
