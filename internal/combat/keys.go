package combat

import (
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/tree"
)

// Common holds the keys that every fighter has.
type Common struct {
	Name     string `key:"name" unset:"Fighter 1, 2, ..." doc:"what the fighter is called"`
	Side     string `key:"side,team,Seite" unset:"the name" doc:"fighters of one side are allies"`
	Count    int    `key:"count,Anzahl" default:"1" range:"1..1000" doc:"stands for so many like fighters, numbered"`
	Position []int  `key:"position" range:"0..199" doc:"column and row on the map, from 0 at the top left"`
	Speed    int    `key:"speed" default:"6" range:"0..400" doc:"cells of 5 feet walked in a turn (G4)"`
}

// Tactics holds the tactics that every fighter has.
type Tactics struct {
	Target    string `key:"target" default:"spread" doc:"whom to attack: spread, weakest, nearest, random or a name (G2)"`
	FleeBelow int    `key:"flee_below" default:"0" range:"0..100000" doc:"leaves the fight with fewer hit points than this (G1)"`
}

// Item holds the keys that every weapon, piece of armor and shield has.
type Item struct {
	Name   string  `key:"name" doc:"a name from the catalog, or your own"`
	Price  float64 `key:"price,Preis" range:"0..1000000000" doc:"shown in comparisons"`
	Weight float64 `key:"weight,Gewicht" range:"0..1000000" doc:"shown in comparisons"`
}

// Called returns the item's name, or the fallback if it has none.
func (i *Item) Called(fallback string) string {
	if i.Name == "" {
		return fallback
	}
	return i.Name
}

// InMelee returns the weapon that a fighter brings to a duel: the one held, or in
// place of a missile weapon the first spare that is none, or else nil.
func InMelee[W any](held *W, spares []W, missile func(*W) bool) *W {
	if held == nil || !missile(held) {
		return held
	}
	for i := range spares {
		if !missile(&spares[i]) {
			return &spares[i]
		}
	}
	return nil
}

// Breakable is the key of an item that can break.
type Breakable struct {
	Broken bool `key:"broken" default:"false" doc:"it broke in an earlier fight, and does not count"`
}

// Life holds the keys of a fighter who has one pool of hit points.
type Life struct {
	HP     int `key:"hp,hit points,life,LE,LeP,Lebensenergie" is:"required" range:"1..100000" doc:"full hit points"`
	Wounds int `key:"wounds,Wunden" default:"0" range:"0..2000000000" doc:"hit points lost"`
}

// Settle writes the hit points that a fighter has lost to their sheet.
func (l Life) Settle(f *Fighter, sheet *tree.Node) {
	sheet.SetNonzero("wounds", min(l.HP-f.HP, 2e9))
}

// MarkBroken writes on an item of a sheet, if it is there, that it is broken.
func MarkBroken(item *tree.Node) {
	if item != nil {
		item.Set("broken", tree.NewBool(true))
	}
}

// Apart is the key of a situation that every system has.
type Apart struct {
	Distance schema.Maybe[int] `key:"distance" range:"0..100000" unset:"in melee" doc:"feet to the target; in a simulation, between the sides at the start (G3)"`
}
