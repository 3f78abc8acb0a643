package rq3

import (
	"example.com/riposte/dice"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/schema"
)

type sheet struct {
	combat.Common
	STR      int               `key:"str,strength" is:"score" default:"10" range:"1..1000" doc:"strength (R2)"`
	CON      int               `key:"con,constitution" is:"score" default:"10" range:"1..1000" doc:"constitution (R1)"`
	SIZ      int               `key:"siz" is:"score" default:"10" range:"1..1000" doc:"size (R1, R2, R18)"`
	DEX      int               `key:"dex,dexterity" is:"score" default:"10" range:"1..1000" doc:"dexterity (R18)"`
	POW      int               `key:"pow,power" is:"score" default:"10" range:"0..1000" doc:"power, for spells to read (A1)"`
	HP       schema.Maybe[int] `key:"hp,hit points" is:"score" range:"1..100000" unset:"from con and siz" doc:"full hit points (R1)"`
	Wounds   wounds            `key:"wounds" doc:"hit points lost: a number, or by location"`
	Modifier dice.Expr         `key:"damage_modifier,damage bonus" unset:"from str and siz" doc:"added to melee damage (R2)"`
	Dodge    schema.Maybe[int] `key:"dodge" range:"0..10000" unset:"cannot dodge" doc:"the Dodge skill (R13)"`
	Weapon   *weapon           `key:"weapon" shelf:"weapons" unset:"a fist" doc:"the weapon in hand"`
	Spares   []weapon          `key:"weapons" shelf:"weapons" doc:"spare weapons"`
	Natural  []weapon          `key:"attacks" shelf:"weapons" doc:"a creature's weapons, all used each turn, in place of weapon; the first parries (R19)"`
	Armor    []armor           `key:"armor" shelf:"armor" doc:"a number or an item, for all locations or by location"`
	Shield   *shield           `key:"shield" shelf:"shields" doc:"parries melee attacks and missiles"`
	Tactics  tactics           `key:"tactics" is:"open" doc:"choices that are fixed"`
}

// upkeep holds the keys that repairs and acid need of an item (R17).
type upkeep struct {
	ENC        float64 `key:"enc" is:"weight" range:"0..1000" doc:"encumbrance when whole (R17)"`
	MaxAP      int     `key:"max_ap" range:"0..1000" unset:"ap" doc:"the most that a repair starts from (R17)"`
	OriginalAP int     `key:"original_ap" range:"0..1000" unset:"max_ap" doc:"its AP when new (R17)"`
}

type weapon struct {
	combat.Item
	combat.Arms
	Type      weaponType        `key:"type" is:"required" of:"sword|axe|thrusting|blunt|grapple" doc:"sword, axe, thrusting, blunt or grapple, for counters and special damage (R10, R14)"`
	Damage    dice.Expr         `key:"damage" is:"required,main" doc:"its dice, without the damage modifier"`
	Attack    schema.Maybe[int] `key:"attack" is:"skill" range:"0..10000" unset:"cannot attack" doc:"the attack skill"`
	Parry     schema.Maybe[int] `key:"parry" is:"skill" range:"0..10000" unset:"cannot parry" doc:"the parry skill"`
	AP        schema.Maybe[int] `key:"ap" range:"0..1000" unset:"cannot parry, and never wears" doc:"armor points; broken at 0 (R7, R8)"`
	SR        int               `key:"sr" default:"2" range:"0..100" doc:"strike rank (R18)"`
	TwoHanded bool              `key:"two_handed" default:"false" doc:"it leaves no hand for a shield"`
	combat.Shot
	Thrown bool `key:"thrown" default:"false" doc:"a missile that is thrown by hand, for the option thrown_modifier (R2)"`
	upkeep
}

type weaponType int

const (
	sword weaponType = iota
	axe
	thrusting
	blunt
	grapple
)

var fist = weapon{
	Item:   combat.Item{Name: "fist"},
	Arms:   combat.Arms{Tags: []string{"bludgeoning"}},
	Type:   blunt,
	Damage: dice.MustParse("1d3"),
	Attack: schema.Maybe[int]{Value: 25, Given: true},
	SR:     3,
}

func (w *weapon) isBroken() bool { return w.AP.Or(1) == 0 }

type shield struct {
	combat.Item
	Parry        int  `key:"parry" is:"required,skill" range:"0..10000" doc:"the parry skill, such as parry: 60"`
	AP           int  `key:"ap" is:"required,main" range:"0..1000" doc:"armor points; broken at 0 (R7, R8)"`
	Swordbreaker bool `key:"swordbreaker" default:"false" doc:"it can entangle a weapon (R11)"`
	upkeep
}

type piece struct {
	combat.Item
	AP int `key:"ap" is:"main,bare" default:"0" range:"0..1000" doc:"armor points (R15)"`
	upkeep
}

// armor is a piece for the whole body, but where a location has its own.
type armor struct {
	piece
	RightLeg *piece `key:"right_leg" shelf:"armor" doc:"what covers that location"`
	LeftLeg  *piece `key:"left_leg" shelf:"armor" doc:"what covers that location"`
	Abdomen  *piece `key:"abdomen" shelf:"armor" doc:"what covers that location"`
	Chest    *piece `key:"chest" shelf:"armor" doc:"what covers that location"`
	RightArm *piece `key:"right_arm" shelf:"armor" doc:"what covers that location"`
	LeftArm  *piece `key:"left_arm" shelf:"armor" doc:"what covers that location"`
	Head     *piece `key:"head" shelf:"armor" doc:"what covers that location"`
}

// at returns what covers a location.
func (a *armor) at(l location) *piece {
	if p := [...]*piece{a.RightLeg, a.LeftLeg, a.Abdomen, a.Chest, a.RightArm, a.LeftArm, a.Head}[l]; p != nil {
		return p
	}
	return &a.piece
}

type wounds struct {
	Total    schema.Maybe[int] `key:"total" is:"bare" range:"0..2000000000" unset:"the sum of the locations" doc:"lost from the total"`
	RightLeg int               `key:"right_leg" default:"0" range:"0..2000000000" doc:"lost from that location"`
	LeftLeg  int               `key:"left_leg" default:"0" range:"0..2000000000" doc:"lost from that location"`
	Abdomen  int               `key:"abdomen" default:"0" range:"0..2000000000" doc:"lost from that location"`
	Chest    int               `key:"chest" default:"0" range:"0..2000000000" doc:"lost from that location"`
	RightArm int               `key:"right_arm" default:"0" range:"0..2000000000" doc:"lost from that location"`
	LeftArm  int               `key:"left_arm" default:"0" range:"0..2000000000" doc:"lost from that location"`
	Head     int               `key:"head" default:"0" range:"0..2000000000" doc:"lost from that location"`
}

func (w *wounds) byLocation() [locations]int {
	return [...]int{w.RightLeg, w.LeftLeg, w.Abdomen, w.Chest, w.RightArm, w.LeftArm, w.Head}
}

func (w *wounds) total() int {
	sum := 0
	for _, lost := range w.byLocation() {
		sum += lost
	}
	return w.Total.Or(sum)
}

type tactics struct {
	Defense string   `key:"defense" each:"defense" of:"weapon|shield|dodge" unset:"the best" doc:"the defense to declare"`
	Forbid  []string `key:"forbid" is:"open" each:"defense" of:"weapon|shield|dodge" doc:"defenses never to choose, and actions never to use"`
	combat.Tactics
}

type situation struct {
	combat.ParriesSpent
	combat.Numbered
	AttackBonus int `key:"attack_bonus" default:"0" doc:"added to the attack skill"`
	ParryBonus  int `key:"parry_bonus" default:"0" doc:"added to the parry or dodge skill"`
	combat.Apart
}

type options struct {
	Book              bool             `key:"book" default:"false" doc:"play the parent game's own parry, in all that the sheet's options do not set (R20)"`
	HitLocations      bool             `key:"hit_locations" default:"true" doc:"wounds fall on locations (R15)"`
	Levels            []int            `key:"levels" default:"5, 20" range:"2..1000000" doc:"the divisors of special, critical and any higher levels (R5)"`
	Matrix            matrix           `key:"matrix" doc:"the cells of the matrix, by the parry's level and then the attack's (R6)"`
	ParryAPAlways     bool             `key:"parry_ap_always" default:"false" doc:"a beaten parry still blocks its AP (R6)"`
	Wear              string           `key:"wear" default:"proportional" of:"proportional|single" doc:"how many AP a parrying item loses (R8)"`
	CounterHits       string           `key:"counter_hits" default:"body" of:"body|weapon" doc:"what a counter damages (R10)"`
	AxeCounterLevel   int              `key:"axe_counter_level" default:"3" range:"1..100" doc:"the level of parry at which an axe counters (R10)"`
	DodgeCoversFoe    bool             `key:"dodge_covers_foe" default:"false" doc:"one dodge is rolled against each of a foe's attacks in that turn (R13)"`
	ThrownModifier    string           `key:"thrown_modifier" default:"none" of:"none|half" doc:"how much of the damage modifier a thrown weapon gets (R2)"`
	FumbleCostsAttack bool             `key:"fumble_costs_attack" default:"true" doc:"a fumbler loses their next attack (R9)"`
	FumbleTable       schema.RollTable `key:"fumble_table" range:"1..100" doc:"your own, on d100, such as {1-5: Drop the weapon} (R9)"`
}
