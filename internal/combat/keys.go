package combat

import (
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/tree"
)

// Common holds the keys that every fighter has.
type Common struct {
	Name     string `key:"name" unset:"Fighter 1, 2, ..." doc:"what the fighter is called"`
	Side     string `key:"side,team,Seite" unset:"the name" doc:"fighters of one side are allies"`
	Count    int    `key:"count,Anzahl" default:"1" range:"0..1000" doc:"stands for so many like fighters, numbered; 0 leaves them out"`
	Position []int  `key:"position" range:"0..199" doc:"column and row on the map, from 0 at the top left"`
	Speed    int    `key:"speed" default:"6" range:"0..400" doc:"cells of 5 feet walked in a turn (G4)"`
	Reach    int    `key:"reach" default:"5" range:"0..1000" doc:"how far they strike in melee, in feet (G10)"`

	Space     schema.Maybe[int] `key:"space" range:"1..6" unset:"by their size, or 1" doc:"cells across that they fill (G12)"`
	Distance  schema.Maybe[int] `key:"distance" range:"0..100000" unset:"the situation's" doc:"feet from the foes at the start, with no map (G10)"`
	Arrives   int               `key:"arrives" default:"1" range:"1..1000" doc:"the round in which they join the fight (G10)"`
	Surprised bool              `key:"surprised" default:"false" doc:"they lose round 1, and cannot defend until their turn (G10)"`

	Feats   []schema.TraitEntry `key:"feats" doc:"another name for traits (T1)"`
	Traits  []schema.TraitEntry `key:"traits" doc:"feats, abilities and rules of your own (T1)"`
	Marks   schema.Tallies      `key:"marks" range:"0..100" doc:"the marks that they start with, such as {prone: 1} (T7)"`
	Pools   schema.Tallies      `key:"pools" range:"0..1000" doc:"what they have to spend, such as {luck: 2} (T16)"`
	Spent   schema.Tallies      `key:"spent" range:"0..1000" doc:"how much of each pool is gone (T16)"`
	LeftOut []string            `key:"left_out" doc:"what they have that is not played; every answer names it"`
}

// Tactics holds the tactics that every fighter has.
type Tactics struct {
	Target    string `key:"target" each:"turn" unset:"by their wits" doc:"whom to attack: spread, weakest, nearest, random or a name (G2)"`
	FleeBelow int    `key:"flee_below" each:"turn" default:"0" range:"0..100000" doc:"leaves the fight with fewer hit points than this (G1)"`
	Wits      string `key:"wits" each:"turn" default:"sharp" of:"dull|sharp" doc:"how they play what is left open, outside a duel (G6)"`

	Action string   `key:"action" each:"turn" unset:"the best" doc:"an action to use where it can be, or attack (A6)"`
	Ground []string `key:"ground" each:"turn" unset:"by their side's plan" doc:"where to fight: advance, advance warily, advance slowly, hold, keep away, or a cell to hold (G11)"`
}

// Arms holds the keys that every weapon has, beside an item's.
type Arms struct {
	Tags   []string            `key:"tags" doc:"free words that traits ask for, such as silver (T3)"`
	Traits []schema.TraitEntry `key:"traits" doc:"those that count while it is the weapon, such as keen (T1)"`
}

// Item holds the keys that every weapon, piece of armor and shield has.
type Item struct {
	Name   string  `key:"name" doc:"a name from the catalog, or your own"`
	Price  float64 `key:"price,Preis" range:"0..1000000000" doc:"shown in comparisons, and counted by best"`
	Weight float64 `key:"weight,Gewicht" range:"0..1000000" doc:"shown in comparisons"`
}

// Called returns the item's name, or the fallback if it has none.
func (i *Item) Called(fallback string) string {
	if i.Name == "" {
		return fallback
	}
	return i.Name
}

// Life holds the keys of a fighter who has one pool of hit points.
type Life struct {
	HP     int `key:"hp,hit points,life,LE,LeP,Lebensenergie" is:"required,score" unless:"class" range:"1..100000" doc:"full hit points"`
	Wounds int `key:"wounds,Wunden" default:"0" range:"0..2000000000" doc:"hit points lost"`
}

// Profile starts the profile of a fighter who is out at 0 hit points.
func (l Life) Profile(c Common, t Tactics) Profile {
	return Profile{Common: c, FleeBelow: t.FleeBelow, FullHP: l.HP, HP: l.HP - l.Wounds, Floor: 1}
}

// SetWounds writes the hit points that a fighter has lost to their sheet.
func SetWounds(sheet *tree.Node, wounds int) { sheet.SetNonzero("wounds", min(wounds, 2e9)) }

// ParriesSpent holds the keys of a situation that say how many parries or dodges the defender has made in this round.
type ParriesSpent struct {
	ParryUsed   schema.Maybe[bool] `key:"parry_used" unset:"false" doc:"the defender has used all of this round's parries or dodges"`
	ParriesUsed schema.Maybe[int]  `key:"parries_used" range:"0..100" unset:"0" doc:"or so many of them (T4)"`
}

// Spend writes what the situation says to the defender's counter. Usual is how many they have without traits.
func (s ParriesSpent) Spend(x *Exchange, used *Counter, usual int) {
	switch {
	case s.ParryUsed.Value:
		x.Prepare()
		x.D.SetCount(used, max(x.Changed(Parries, usual), s.ParriesUsed.Value))
	case s.ParryUsed.Given || s.ParriesUsed.Given:
		x.D.SetCount(used, s.ParriesUsed.Value)
	}
}

// Apart is the key of a situation that every system has.
type Apart struct {
	Distance schema.Maybe[int] `key:"distance" range:"0..100000" unset:"in melee" doc:"feet to the target; in a simulation, between the sides at the start (G3)"`
}

// Place puts the two of an exchange as far apart as the situation says, if it does.
func (a Apart) Place(x *Exchange) { x.Distance = int32(a.Distance.Or(int(x.Distance))) }

// Numbered is the key of a situation that picks one of a turn's attacks.
type Numbered struct {
	AttackNumber schema.Maybe[int] `key:"attack_number" range:"1..100" unset:"1" doc:"which of the turn's attacks this is"`
}

// Pick makes an exchange the attack that the situation names, if it names one.
func (n Numbered) Pick(x *Exchange) { x.Number = int16(n.AttackNumber.Or(int(x.Number))) }
