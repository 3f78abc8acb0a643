package d20parry

import (
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/rules/d20"
	"example.com/riposte/internal/schema"
)

type sheet struct {
	d20.Body
	Class        schema.Mix        `key:"class" of:"barbarian|fighter|paladin|warrior|ranger|rogue|monk|cleric|druid|bard|sorcerer|wizard" range:"0..100" doc:"one class, or several with their levels, as in {fighter: 4, rogue: 2} (P22)"`
	BaseAttack   int               `key:"base_attack,bab" default:"0" doc:"base attack bonus, in place of any class's (C3, C5, P10)"`
	Deflection   int               `key:"deflection_bonus" default:"0" doc:"counts for AC, also against touch (P2)"`
	NaturalArmor int               `key:"natural_armor" default:"0" doc:"counts for AC, but not against touch (P2)"`
	Tumble       int               `key:"tumble" default:"0" range:"0..1000" doc:"ranks in Tumble (P6, P7)"`
	Parries      schema.Maybe[int] `key:"parries" range:"0..100" unset:"as many as attacks" doc:"parries in a round (P9)"`
	Initiative   schema.Maybe[int] `key:"initiative,init" unset:"Dex modifier" doc:"the whole initiative bonus (P16)"`
	CasterLevel  schema.Maybe[int] `key:"caster_level" range:"0..100" unset:"the level" doc:"for spells, and against spell resistance"`
	Casting      int               `key:"casting" default:"0" doc:"the modifier of the ability that they cast with, for the saves against their spells"`
	Weapon       *weapon           `key:"weapon" shelf:"weapons" unset:"unarmed" doc:"the weapon in the main hand"`
	OffHand      *weapon           `key:"off_hand" shelf:"weapons" doc:"a second weapon, in place of a shield or dagger (P17)"`
	Spares       []weapon          `key:"weapons" shelf:"weapons" doc:"spare weapons"`
	Natural      []weapon          `key:"attacks" shelf:"weapons" doc:"natural weapons, in place of weapon (C20)"`
	Armor        []armor           `key:"armor" shelf:"armor" doc:"one piece or several"`
	Shield       *shield           `key:"shield" shelf:"shields" doc:"adds to AC (P2)"`
	Dagger       string            `key:"dagger" is:"gear" of:"parrying|blade-breaker" doc:"a dagger in the off hand (P14, P15)"`
	Tactics      tactics           `key:"tactics" is:"open" doc:"choices that are fixed"`
}

type weapon struct {
	d20.Weapon
	Bladed      bool     `key:"bladed" default:"false" doc:"a blade-breaker can break it (P15)"`
	Touch       bool     `key:"touch" default:"false" doc:"it makes touch attacks (P2)"`
	Enhancement int      `key:"enhancement" default:"0" doc:"magic bonus to attack and damage (P1)"`
	Finesse     bool     `key:"finesse" default:"false" doc:"weapon finesse works with it, though it is not light"`
	ExtraTags   []string `key:"extra_tags" doc:"what kind of harm its extra_damage is, such as fire (A3)"`
	combat.Breakable

	foldedExtraTags []string
}

func (w *weapon) shared() *d20.Weapon { return &w.Weapon }

// fillsBothHands reports whether a weapon is there, and leaves no hand free.
func (w *weapon) fillsBothHands() bool { return w != nil && !w.Broken && w.InTwoHands() }

// protection holds the keys that armor and shields share.
type protection struct {
	combat.Item
	AC           int `key:"ac" is:"main,bare" default:"0" doc:"what it adds to AC (P2)"`
	CheckPenalty int `key:"check_penalty" default:"0" doc:"lowers a tumble, whatever its sign (P6)"`
}

func (p *protection) penalty() int { return max(p.CheckPenalty, -p.CheckPenalty) }

type shield struct {
	protection
	MaxDex        schema.Maybe[int] `key:"max_dex" range:"0..1000" unset:"no cap" doc:"the most Dex bonus that counts for AC (P2)"`
	AttackPenalty int               `key:"attack_penalty" default:"0" range:"0..1000" doc:"what the holder's attacks lose, as with a tower shield (P18)"`
	Strapped      bool              `key:"strapped" default:"false" doc:"it may go with a bow or a crossbow, as a buckler does"`
	combat.Breakable
}

// hinders reports whether a shield is there, and cannot go with a weapon.
func (s *shield) hinders(w *weapon) bool {
	return s != nil && !s.Broken && w.fillsBothHands() && !(s.Strapped && w.IsMissile())
}

type armor struct {
	protection
	MaxDex schema.Maybe[int] `key:"max_dex" range:"0..1000" unset:"no cap" doc:"the most Dex bonus that counts for AC (P2)"`
	Suit   bool              `key:"suit" default:"false" doc:"of two suits, only the better counts"`
}

type tactics struct {
	Stance       string             `key:"stance" each:"turn" of:"normal|defensive|parry" unset:"the best" doc:"the stance to announce (P3)"`
	Tumble       schema.Maybe[bool] `key:"tumble" each:"defense" unset:"the best" doc:"tumble when defensive (P6)"`
	ParryAgainst string             `key:"parry_against" each:"defense" is:"fighter" unset:"all" doc:"the one foe whose attacks to parry (P9)"`
	Focus        string             `key:"focus" each:"defense" is:"fighter" doc:"the caster to watch (P8)"`
	Forbid       []string           `key:"forbid" is:"open" each:"turn" of:"normal|defensive|tumble|parry" doc:"stances or defenses never to choose, and actions never to use"`
	combat.Tactics
}

type situation struct {
	d20.Situation
	Touch      bool               `key:"touch" default:"false" doc:"a touch attack (P2)"`
	Focused    schema.Maybe[bool] `key:"focused" unset:"false" doc:"the defender watches this caster (P8)"`
	DaggerUsed schema.Maybe[bool] `key:"dagger_used" unset:"false" doc:"the dagger has parried this round (P14)"`
	combat.ParriesSpent
	RangedParries schema.Maybe[int] `key:"ranged_parries_used" range:"0..100" unset:"0" doc:"of those, against ranged attacks (P13)"`
}

type options struct {
	Book               bool              `key:"book" default:"false" doc:"play the parent game's own rule, without the house rule (P20)"`
	ParryMisses        bool              `key:"parry_misses" default:"true" doc:"an attack that would miss uses a parry too (P11)"`
	IterativeParries   bool              `key:"iterative_parries" default:"false" doc:"each later parry is at -5 (P10)"`
	DefensiveAC        int               `key:"defensive_ac" default:"10" range:"0..1000" doc:"AC for fighting defensively (P4)"`
	ParryAC            int               `key:"parry_ac" default:"2" range:"0..1000" doc:"AC in parry mode (P9)"`
	RepriseMargin      int               `key:"reprise_margin" default:"5" range:"0..1000" doc:"by how much a parry must win for a reprise (P12)"`
	ReprisePenalty     int               `key:"reprise_penalty" default:"2" range:"0..1000" doc:"what a reprise loses to hit (P12)"`
	CrampedAC          schema.Maybe[int] `key:"cramped_ac" range:"0..1000" unset:"half of defensive_ac" doc:"AC for fighting defensively with one open hex (P4)"`
	TouchAC            int               `key:"touch_ac" default:"5" range:"0..1000" doc:"AC against the ranged touch of a caster who is watched (P8)"`
	TumbleSynergy      int               `key:"tumble_synergy" default:"5" range:"1..1000" doc:"tumble ranks for each +1 AC against ranged attacks (P7, P8)"`
	RangedParryPenalty int               `key:"ranged_parry_penalty" default:"4" range:"0..1000" doc:"what a parry loses against a ranged attack (P13, P14)"`
	RangedParryStep    int               `key:"ranged_parry_step" default:"2" range:"0..1000" doc:"and for each one already parried at in this round (P13)"`
	DaggerAC           int               `key:"dagger_ac" default:"1" range:"0..1000" doc:"AC for a parrying dagger (P2)"`
	BreakerThreat      int               `key:"breaker_threat" default:"19" range:"1..21" doc:"the lowest natural parry at which a blade-breaker breaks a blade (P15)"`
	d20.Options
}
