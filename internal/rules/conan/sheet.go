package conan

import (
	"example.com/riposte/dice"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/rules/d20"
	"example.com/riposte/internal/schema"
)

type sheet struct {
	d20.Body
	Class        schema.Mix        `key:"class" of:"barbarian|soldier|borderer|nomad|pirate|thief|noble|scholar|temptress" range:"0..100" doc:"one class, or several with their levels, as in {soldier: 4, thief: 2} (C21)"`
	BaseAttack   schema.Maybe[int] `key:"base_attack,bab" unset:"the class's, or 0" doc:"base attack bonus (C3, C5)"`
	BaseDodge    schema.Maybe[int] `key:"base_dodge" unset:"the class's, or 0" doc:"base dodge bonus (C8)"`
	BaseParry    schema.Maybe[int] `key:"base_parry" unset:"the class's, or 0" doc:"base parry bonus (C9)"`
	DefenseBonus int               `key:"defense_bonus" default:"0" doc:"counts for every defense (C7)"`
	Initiative   schema.Maybe[int] `key:"initiative,init" unset:"Dex modifier plus the class's Reflex" doc:"the whole initiative bonus (C19)"`
	Sneak        dice.Expr         `key:"sneak_attack" unset:"the class's, or none" doc:"sneak attack dice (C16)"`
	Weapon       *weapon           `key:"weapon" shelf:"weapons" unset:"unarmed" doc:"the weapon in the main hand"`
	OffHand      *weapon           `key:"off_hand" shelf:"weapons" doc:"a second weapon (C5)"`
	Spares       []weapon          `key:"weapons" shelf:"weapons" doc:"spare weapons"`
	Natural      []weapon          `key:"attacks" shelf:"weapons" doc:"natural weapons, in place of the others (C20)"`
	Armor        []armor           `key:"armor" shelf:"armor" doc:"a suit, and any helmet"`
	Shield       *shield           `key:"shield" shelf:"shields" doc:"adds to Parry, and to Dodge at range"`
	Tactics      tactics           `key:"tactics" is:"open" doc:"choices that are fixed"`
}

type weapon struct {
	d20.Weapon
	AP           int  `key:"ap" default:"0" range:"0..1000" doc:"armor piercing (C14)"`
	Finesse      bool `key:"finesse" default:"false" doc:"can be used with finesse (C15)"`
	FinesseInTwo bool `key:"finesse_two_handed" default:"false" doc:"can be used with finesse when held in two hands"`
	Improvised   bool `key:"improvised" default:"false" doc:"not made for fighting (C4, C10)"`
	Proficient   bool `key:"proficient" default:"true" doc:"the holder is trained with it (C4, C10)"`
	Drain        struct {
		Str dice.Expr `key:"str" doc:"dice of Strength damage"`
		Dex dice.Expr `key:"dex" doc:"dice of Dexterity damage"`
	} `key:"ability_damage" doc:"dealt by a hit that does damage (C17)"`
	combat.Breakable
}

var unarmed = weapon{Weapon: d20.Unarmed, Finesse: true, Proficient: true}

func (w *weapon) shared() *d20.Weapon { return &w.Weapon }

func (w *weapon) isUnfamiliar() bool { return w.Improvised || !w.Proficient }

type armor struct {
	combat.Item
	DR     int               `key:"dr" is:"main,bare" default:"0" range:"0..1000" doc:"damage reduction (C14)"`
	MaxDex schema.Maybe[int] `key:"max_dex" range:"0..1000" unset:"no cap" doc:"the most Dex bonus that counts for Dodge (C8)"`
	Suit   bool              `key:"suit" default:"false" doc:"a suit does not add up with another"`
}

type shield struct {
	combat.Item
	Bonus int `key:"bonus" is:"required,main,bare" range:"0..1000" doc:"what it adds (C8, C9)"`
	combat.Breakable
}

type tactics struct {
	Defense string             `key:"defense" each:"defense" of:"dodge|parry" unset:"the best" doc:"the defense to declare"`
	Finesse schema.Maybe[bool] `key:"finesse" each:"attack" unset:"false in one attack, else the best" doc:"attack with finesse (C15)"`
	Forbid  []string           `key:"forbid" is:"open" each:"defense" of:"dodge|parry" doc:"defenses never to choose, and actions never to use"`
	combat.Tactics
}

type situation struct {
	d20.Situation
	DefenderCharged schema.Maybe[bool] `key:"defender_charged" unset:"false" doc:"the defender charged in their last turn (C7)"`
	Immobile        bool               `key:"immobile" default:"false" doc:"the defender cannot move (C11)"`
	Helpless        bool               `key:"helpless" default:"false" doc:"the defender is asleep or unconscious (C11)"`
	Adjacent        schema.Maybe[bool] `key:"adjacent" unset:"false" doc:"the two are side by side, inside a reach weapon (C9)"`
	Earlier         schema.Maybe[int]  `key:"earlier_attackers" range:"0..1000" unset:"0" doc:"others who attacked the defender this round (C4)"`
	Multiplier      int                `key:"damage_multiplier" default:"1" range:"1..10" doc:"as for a lance's charge (C13)"`
}

type options struct {
	MassiveDamage          int  `key:"massive_damage" default:"20" range:"0..100000" doc:"the damage that calls for a save; 0 is off (C18)"`
	ArmorDamage            bool `key:"armor_damage" default:"true" doc:"massive damage also wears armor (C18)"`
	NoRoomPenalty          int  `key:"no_room_penalty" default:"2" range:"0..1000" doc:"what Dodge loses with no free or friendly square beside it (C8)"`
	UnarmedParryPenalty    int  `key:"unarmed_parry_penalty" default:"4" range:"0..1000" doc:"what Parry loses unarmed (C10)"`
	ImprovisedParryPenalty int  `key:"improvised_parry_penalty" default:"1" range:"0..1000" doc:"what Parry loses with an improvised or unfamiliar weapon (C10)"`
	ChargePenalty          int  `key:"charge_penalty" default:"2" range:"0..1000" doc:"what every Defense loses after a charge (C7)"`
	ParryRanged            bool `key:"parry_ranged" default:"false" doc:"ranged attacks can be parried (C9)"`
	d20.Options
}
