// Package d20 holds the rules that conan and d20-parry share (P1): C1 to C3, C5, C6, C12, C13 and C20.
package d20

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"example.com/riposte/dice"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/schema"
)

// Body holds the keys of a fighter in either system.
type Body struct {
	combat.Common
	combat.Life
	Size        Size `key:"size" default:"medium" of:"colossal|gargantuan|huge|large|medium|small|tiny|diminutive|fine" doc:"modifies attack and defense (C2), and gives the space (G12)"`
	Str         int  `key:"str,strength" is:"score" default:"10" range:"0..1000" doc:"Strength (C1)"`
	Dex         int  `key:"dex,dexterity" is:"score" default:"10" range:"0..1000" doc:"Dexterity (C1)"`
	Con         int  `key:"con,constitution" is:"score" default:"10" range:"0..1000" doc:"Constitution, for Fortitude and a class's hit points"`
	Level       int  `key:"level" default:"1" range:"1..100" doc:"that of the class, or the sum of several; hit points go with Con by it (C17)"`
	AttackBonus int  `key:"attack_bonus" default:"0" doc:"any other bonus to hit"`
	DamageBonus int  `key:"damage_bonus" default:"0" doc:"any other bonus to damage; it is multiplied (C13)"`
	DodgeBonus  int  `key:"dodge_bonus" default:"0" doc:"dodge bonuses, lost when flat-footed"`
	ParryBonus  int  `key:"parry_bonus" default:"0" doc:"any other bonus to parry"`

	Fortitude schema.Maybe[int] `key:"fortitude,fort" unset:"Con modifier plus the class's base" doc:"the whole Fortitude save (A1)"`
	Reflex    schema.Maybe[int] `key:"reflex,ref" unset:"Dex modifier plus the class's base" doc:"the whole Reflex save (A1)"`
	Will      schema.Maybe[int] `key:"will" unset:"the class's base, or 0" doc:"the whole Will save (A1)"`
	Drained   struct {
		Str int `key:"str" default:"0" range:"0..1000" doc:"Strength lost"`
		Dex int `key:"dex" default:"0" range:"0..1000" doc:"Dexterity lost"`
		Con int `key:"con" default:"0" range:"0..1000" doc:"Constitution lost, which takes hit points with it"`
	} `key:"ability_damage" doc:"points lost so far (C17)"`

	boosts []boost
}

// A Size is a size category, from the largest.
type Size int

const medium Size = 4

// Modifier is what a size adds to attack and defense (C2).
func (s Size) Modifier() int { return [...]int{-8, -4, -2, -1, 0, 1, 2, 4, 8}[s] }

// Step is what a size adds to a trip or a grapple (A7).
func (s Size) Step() int { return 4 * int(medium-s) }

// Space is how many cells across a fighter of a size fills (G12).
func (s Size) Space() int { return [...]int{6, 4, 3, 2, 1, 1, 1, 1, 1}[s] }

// Modifier returns the modifier of an ability score (C1).
func Modifier(score int) int { return (max(score, 0) - 10) >> 1 }

// A Weapon holds the keys of a weapon in either system.
type Weapon struct {
	combat.Item
	combat.Arms
	Damage    dice.Expr          `key:"damage" is:"required,main" doc:"its dice, such as 1d8"`
	Critical  Critical           `key:"critical,crit" default:"20/x2" doc:"threat range and multiplier (C6)"`
	Hands     Hands              `key:"hands" default:"one" of:"light|one|two" doc:"the hands that it is made for"`
	TwoHanded schema.Maybe[bool] `key:"two_handed" unset:"true if hands is two" doc:"held in two hands (C12)"`
	Kind      Kind               `key:"kind" default:"melee" of:"melee|sling|bow|crossbow" doc:"all but melee are shot (C12)"`
	Range     int                `key:"range" range:"1..10000" unset:"cannot be thrown" doc:"range increment in feet (C3)"`
	Rating    int                `key:"strength_rating" default:"0" range:"0..1000" doc:"the most Str that a bow adds (C12)"`
	Reload    int                `key:"reload" default:"none" of:"none|move|round" doc:"a move allows one shot a turn, and a round one every other turn (G9)"`
	Reach     bool               `key:"reach" default:"false" doc:"strikes 5 feet further, and not at an adjacent foe (C9, G10)"`
	StrOnce   bool               `key:"str_once" default:"false" doc:"two hands add no more Str than one, as with a rapier (C12)"`
	Secondary bool               `key:"secondary" default:"false" doc:"among attacks: -5 to hit, and half Str (C20)"`
	ToHit     int                `key:"to_hit" default:"0" doc:"a bonus to hit with this weapon alone (C3)"`
	Extra     dice.Expr          `key:"extra_damage" doc:"dice that are never multiplied (C13)"`
}

// Hands says what a weapon is made for.
type Hands int

// The kinds of hands.
const (
	Light Hands = iota
	One
	Two
)

// A Kind says how a weapon delivers its damage.
type Kind int

// The kinds of weapon.
const (
	Melee Kind = iota
	Sling
	Bow
	Crossbow
)

// Unarmed is what a fighter with no weapon strikes with.
var Unarmed = Weapon{
	Item:     combat.Item{Name: "unarmed"},
	Arms:     combat.Arms{Tags: []string{"bludgeoning"}},
	Damage:   dice.MustParse("1d3"),
	Critical: Critical{20, 2},
	Hands:    Light,
}

// InTwoHands reports whether the weapon is held in two hands.
func (w *Weapon) InTwoHands() bool { return w.TwoHanded.Or(w.Hands == Two) }

// IsMissile reports whether the weapon is shot.
func (w *Weapon) IsMissile() bool { return w.Kind != Melee }

// Critical is a threat range and a multiplier.
type Critical struct{ Threat, Multiplier int }

var critical = regexp.MustCompile(`^(?:(\d\d?)(-20)?)?/?(?:[x*](\d\d?))?$`)

// UnmarshalText reads 19-20/x2, or either half of it.
func (c *Critical) UnmarshalText(text []byte) error {
	*c = Critical{20, 2}
	m := critical.FindStringSubmatch(strings.ToLower(strings.ReplaceAll(string(text), " ", "")))
	if m != nil && m[1] != "" {
		c.Threat, _ = strconv.Atoi(m[1])
	}
	if m != nil && m[3] != "" {
		c.Multiplier, _ = strconv.Atoi(m[3])
	}
	isWritten := m != nil && m[1]+m[3] != "" && (c.Threat == 20 || m[2] != "")
	if !isWritten || c.Threat < 2 || c.Threat > 20 || c.Multiplier < 1 || c.Multiplier > 10 {
		return fmt.Errorf("%.40q is not a critical; write it as 19-20/x2, 18-20 or x3, with a multiplier of at most 10",
			text)
	}
	return nil
}

func (c Critical) String() string {
	if c.Threat == 20 {
		return fmt.Sprintf("20/x%d", c.Multiplier)
	}
	return fmt.Sprintf("%d-20/x%d", c.Threat, c.Multiplier)
}

// Situation holds the circumstances that both systems know.
type Situation struct {
	combat.Apart
	Charging     schema.Maybe[bool] `key:"charging" unset:"false" doc:"the attacker charges"`
	Flanked      schema.Maybe[bool] `key:"flanked" unset:"false" doc:"the defender is flanked"`
	FlatFooted   schema.Maybe[bool] `key:"flat_footed" unset:"false" doc:"the defender has not acted yet"`
	OpenSpaces   schema.Maybe[int]  `key:"open_spaces" range:"0..8" unset:"open ground" doc:"open spaces beside the defender"`
	AttackNumber schema.Maybe[int]  `key:"attack_number" range:"1..100" unset:"1" doc:"which of the turn's attacks this is (C5)"`
	OffHand      bool               `key:"off_hand" default:"false" doc:"this is the off-hand attack (C5)"`
	IntoMelee    schema.Maybe[bool] `key:"into_melee" unset:"false" doc:"a shot at a foe whom an ally is fighting (G7)"`
}

// Apply lays what the sheet says over the circumstances of an attack with some armament.
func (s *Situation) Apply(x *combat.Exchange, a *Armament) error {
	s.Place(x)
	x.Charging = s.Charging.Or(x.Charging)
	x.Flanked = s.Flanked.Or(x.Flanked)
	x.IntoMelee = s.IntoMelee.Or(x.IntoMelee)
	x.Number = int16(s.AttackNumber.Or(int(x.Number)))
	if s.OpenSpaces.Given {
		x.Open, x.Friendly = int8(s.OpenSpaces.Value), 0
		x.Cramped = false
	}
	if !s.OffHand {
		return nil
	}
	if !a.hasOffHand() {
		return fault.New("%s has no off_hand weapon (%s); give one, or drop situation.off_hand",
			x.Name(&x.A), x.Cite("C5"))
	}
	x.Number = int16(a.Attacks + 1)
	return nil
}

// Options holds the options that both systems have.
type Options struct {
	Opportunity     bool `key:"opportunity" default:"true" doc:"walking away and shooting provoke free attacks, outside a duel (G7)"`
	FlatFootedStart bool `key:"flat_footed_start" default:"true" doc:"a fighter is flat-footed until their first turn (C19)"`
}

// Counters holds the counters that both systems have.
var Counters = combat.CommonCounters.Extend()

// The counters of both systems.
var (
	FlatFooted = Counters.Add(combat.Counter{Name: "flat_footed", Max: 1})
	Charged    = Counters.Add(combat.Counter{Name: "charged", Max: 1})
	Stable     = Counters.Add(combat.Counter{Name: "stable", Max: 1, Lasts: combat.UntilHurt}) // A8
)

// Figures are the figures that both systems publish (T4).
var Figures = []combat.Figure{
	combat.AttackFigure, combat.DamageFigure, combat.BonusDice, combat.Threat, combat.Multiplier, combat.Maximized,
	combat.IntoMeleePenalty, combat.TwoWeaponPenalty, combat.MissRolls, combat.DealsDamage, combat.BaseDamage,
	combat.DamageTaken, combat.MissChance, combat.FlatFootedFigure, combat.ParryFigure,
	combat.AttacksFigure, combat.OffHandAttacks, combat.ChargeAttacks, combat.OpportunityAttacks,
	combat.AlertUnready, combat.ReloadFigure, combat.InitiativeFigure, combat.SaveFigure,
}

// Kit starts a fighter's kit: out at 0 hit points (C18), with a d20 for initiative (C19).
func (b *Body) Kit(t combat.Tactics, initiative int, o Options) combat.Kit {
	k := combat.Kit{Opportunist: o.Opportunity}
	b.Space.Default(b.Size.Space())
	k.Profile = b.Life.Profile(b.Common, t)
	b.lower(&k.Status, Str, b.Drained.Str)
	b.lower(&k.Status, Dex, b.Drained.Dex)
	b.lower(&k.Status, Con, b.Drained.Con)
	k.HP -= b.fullHPLost(&k.Status)
	k.Initiative = combat.Initiative{Die: 20, Bonus: initiative, Tie: initiative}
	if o.FlatFootedStart {
		k.Unready = FlatFooted
	}
	return k
}

// NoLimit is the Dex limit of armor that has none.
const NoLimit = 1 << 20
