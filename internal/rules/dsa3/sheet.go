package dsa3

import (
	"fmt"
	"strings"

	"example.com/riposte/dice"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/spelling"
)

type sheet struct {
	combat.Common
	combat.Life
	AT          int               `key:"at,attack,Attacke" is:"required" range:"-100..100" doc:"attack, before handicap and weapon comparison"`
	PA          int               `key:"pa,parry,Parade" is:"required" range:"-100..100" doc:"parry, before handicap and weapon comparison"`
	Dodge       schema.Maybe[int] `key:"dodge,AW,Ausweichen" range:"-100..100" unset:"cannot dodge" doc:"dodge, before handicap (D13)"`
	Ranged      schema.Maybe[int] `key:"ranged,FK,Fernkampf" range:"-100..100" unset:"cannot shoot" doc:"missile attack, before handicap (D12)"`
	Strength    int               `key:"strength,KK,Körperkraft" is:"score" default:"10" range:"0..1000" doc:"for damage and Self-control (D9, D14)"`
	Courage     int               `key:"courage,MU,Mut" is:"score" default:"10" range:"0..1000" doc:"for the order of turns and Self-control (D14, D15)"`
	SelfControl int               `key:"self_control,Selbstbeherrschung" default:"0" doc:"the Self-control skill (D14)"`
	Level       int               `key:"level,Stufe" default:"1" range:"0..1000" doc:"for spells to read, as fulminictus does"`
	Resistance  int               `key:"magic_resistance,MR,Magieresistenz" default:"0" range:"-100..100" doc:"for traits to read; no rule uses it"`
	Astral      int               `key:"astral,AE,Astralenergie" default:"0" range:"0..1000" doc:"astral energy: the pool that spells are paid from (T16)"`
	Creature    creature          `key:"creature" default:"humanoid" of:"humanoid|animal|monster" doc:"only humanoids strike brilliantly and test Self-control"`
	Weapon      *weapon           `key:"weapon,Waffe" shelf:"weapons" unset:"unarmed" doc:"the weapon in hand"`
	Spares      []weapon          `key:"weapons,Waffen" shelf:"weapons" doc:"spare weapons"`
	Natural     []weapon          `key:"attacks" shelf:"weapons" doc:"a creature's weapons, all used each turn, in place of weapon; the first parries (D16)"`
	Armor       []armor           `key:"armor,Rüstung" shelf:"armor" doc:"one piece or several"`
	Shield      *shield           `key:"shield,Schild" shelf:"shields" doc:"counts while it is the guard (D1)"`
	Tactics     tactics           `key:"tactics,Taktik" is:"open" doc:"choices that are fixed"`
}

type creature int

const humanoid creature = 0

// A fragile item can break (D11).
type fragile struct {
	BF schema.Maybe[int] `key:"bf,Bruchfaktor" unset:"never breaks" doc:"breakage factor (D11)"`
	combat.Breakable
}

type weapon struct {
	combat.Item
	combat.Arms
	Damage    dice.Expr         `key:"damage,TP,HP,Trefferpunkte" is:"required,main" doc:"its dice, such as 1d6+4"`
	CV        *comparison       `key:"cv,WV" unset:"no comparison" doc:"comparison values for attack and parry, such as 7/7 (D4)"`
	Threshold schema.Maybe[int] `key:"strength,KK" range:"0..1000" unset:"no bonus" doc:"strength above this adds damage (D9)"`
	TwoHanded bool              `key:"two_handed,zweihändig" default:"false" doc:"it leaves no hand for a shield (D1)"`
	combat.Shot
	fragile
}

var unarmed = weapon{
	Item:   combat.Item{Name: "unarmed"},
	Arms:   combat.Arms{Tags: []string{"bludgeoning"}},
	Damage: dice.MustParse("1d6"),
	CV:     &comparison{2, 0},
}

type armor struct {
	combat.Item
	Protection int `key:"protection,RS,Rüstungsschutz" is:"main,bare" default:"0" range:"0..1000" doc:"subtracted from damage (D8)"`
	Handicap   int `key:"handicap,BE,Behinderung" default:"0" range:"0..100" doc:"lowers AT and PA (D2)"`
}

type shield struct {
	combat.Item
	CV       comparison `key:"cv,WV" is:"main" default:"0/0" doc:"added to the weapon's, such as -1/+1 (D3)"`
	Handicap int        `key:"handicap,BE,Behinderung" default:"0" range:"0..100" doc:"lowers AT and PA while it is the guard (D2)"`
	fragile
}

// A comparison holds a CV's two figures.
type comparison struct{ attack, parry int }

// UnmarshalText reads 7/7 or -1/+1.
func (c *comparison) UnmarshalText(text []byte) error {
	attack, parry, _ := strings.Cut(string(text), "/")
	var badAttack, badParry error
	c.attack, badAttack = spelling.Whole(attack, -100, 100)
	c.parry, badParry = spelling.Whole(parry, -100, 100)
	if badAttack != nil || badParry != nil {
		return fmt.Errorf("%.40q is not a CV; write two numbers from -100 to 100, attack then parry, as in 7/7", text)
	}
	return nil
}

func (c comparison) String() string {
	if c.attack < 0 {
		return fmt.Sprintf("%d/%+d", c.attack, c.parry)
	}
	return fmt.Sprintf("%d/%d", c.attack, c.parry)
}

type tactics struct {
	Guard  string             `key:"guard" each:"turn" of:"weapon,Waffe|shield,Schild" unset:"the best" doc:"what to parry with (D1)"`
	Dodge  schema.Maybe[bool] `key:"dodge" each:"defense" unset:"the best" doc:"dodge in place of parrying (D13)"`
	Plus   schema.Maybe[int]  `key:"plus" each:"attack" range:"0..100" unset:"0 in one attack, else the best" doc:"AT+: trade AT for damage (D5)"`
	Forbid []string           `key:"forbid" is:"open" each:"turn" of:"weapon,Waffe|shield,Schild|dodge,Ausweichen" doc:"guards or defenses never to choose, and actions never to use"`
	combat.Tactics
}

type situation struct {
	combat.ParriesSpent
	combat.Numbered
	Surprised     bool              `key:"surprised" default:"false" doc:"the defender has no defense (D6)"`
	AttackPenalty int               `key:"attack_penalty" default:"0" doc:"lowers AT (D5)"`
	ParryPenalty  schema.Maybe[int] `key:"parry_penalty" unset:"0, or that of a failed AT+" doc:"lowers PA, but not a dodge (D5)"`
	combat.Apart
}

type options struct {
	WeaponComparison      bool             `key:"weapon_comparison" default:"true" doc:"compare the weapons' CV (D4)"`
	BrilliantAttacks      bool             `key:"brilliant_attacks" default:"true" doc:"a natural 1 is a brilliant attack (D10)"`
	HighStrength          bool             `key:"high_strength" default:"true" doc:"strength adds damage (D9)"`
	SelfControlAbove      int              `key:"self_control_above" default:"15" range:"0..100000" doc:"more damage than this calls for a test (D14)"`
	SelfControlHarder     bool             `key:"self_control_harder" default:"false" doc:"the test is harder by the damage over self_control_above (D14)"`
	OutBelow              int              `key:"out_below" default:"5" range:"-1000..100000" doc:"life below this is out (D14)"`
	Handicap              string           `key:"handicap" default:"split" of:"split|full" doc:"AT and PA share the handicap, or each loses all of it (D2)"`
	BrilliantAttackOn     int              `key:"brilliant_attack_on" default:"1" range:"0..20" doc:"a successful attack die of at most this is brilliant (D10)"`
	BrilliantParryDivisor int              `key:"brilliant_parry_divisor" default:"2" range:"1..100" doc:"a parry of at most PA over this is brilliant (D7)"`
	FumbleTable           schema.RollTable `key:"fumble_table" range:"2..12" doc:"your own, on 2d6, such as {2-4: Stumble}"`
}
