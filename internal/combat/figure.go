package combat

import (
	"slices"

	"example.com/riposte/internal/trait/expr"
	"example.com/riposte/report"
)

// A Figure is a number of the rules that traits can change (T4).
type Figure uint8

// The figures. A system lists those that it has.
const (
	AttackFigure Figure = iota
	DamageFigure
	BonusDice
	Threat
	Multiplier
	Maximized
	SneakAttack
	SneakDice
	SneakSides
	IntoMeleePenalty
	TwoWeaponPenalty
	UnfamiliarPenalty
	CanFinesse
	Touch
	MissRolls
	DealsDamage
	BaseDamage
	ArmorFigure
	DamageTaken
	MissChance
	DodgeFigure
	ParryFigure
	DefenseFigure
	ArmorClass
	Parries
	FlatFootedFigure
	CanParry
	UnarmedParryPenalty
	ImprovisedParryPenalty
	AttacksFigure
	OffHandAttacks
	ChargeAttacks
	OpportunityAttacks
	AlertUnready
	ReloadFigure
	InitiativeFigure
	CanUseDagger
	SpeedFigure
	Acts
	Helpless
	OutBelow
	CanUseWeapon
	StrikesOthers
	SaveFigure
	Immune
	HarmFigure
	Deadly
	FigureCount
)

// A FigureSet has a bit for each figure.
type FigureSet uint64

// Has reports whether a figure is in the set.
func (s FigureSet) Has(f Figure) bool { return s>>(f%64)&1 != 0 }

// MaxAttacks is the most attacks in a turn that traits can give (T4).
const MaxAttacks = 24

// A FigureSpec says what a figure is, for the traits that change it.
type FigureSpec struct {
	Name  string
	Whose Owner
	Bounds
	Sees Knowledge
	Doc  string
}

// Spec returns what a figure is.
func (f Figure) Spec() *FigureSpec { return &figures[f] }

// An Owner says whose a figure is.
type Owner uint8

// The owners.
const (
	Strikers Owner = iota
	Targets
	Own      // it belongs to a fighter, and to no blow
	Affected // it belongs to the one on whom an effect acts (A3)
)

// Bounds hold a figure after all its effects.
type Bounds struct{ Least, Most int }

// IsYesOrNo reports whether the figure is true or false.
func (b Bounds) IsYesOrNo() bool { return b == yesOrNo }

var (
	unbounded   = Bounds{-expr.MaxValue, expr.MaxValue}
	notNegative = Bounds{0, expr.MaxValue}
	yesOrNo     = Bounds{0, 1}
	perTurn     = Bounds{0, MaxAttacks}
)

// Knowledge is what can be known at one place in a trait (T3).
type Knowledge uint32

// The kinds of knowledge, and the points of an attack at which they add up.
const (
	KnowsFoe Knowledge = 1 << iota
	KnowsCircumstances
	KnowsFlatFooted
	KnowsParries
	KnowsDefense
	KnowsCritical
	KnowsRoll
	KnowsDefenseRoll
	KnowsDamage
	KnowsResult
	KnowsValue
	KnowsChosen
	KnowsMoment
	KnowsEffect
	KnowsSave
	KnowsSaved
	KnowsSides
	KnowsWon

	knowsAttack  = KnowsFoe | KnowsCircumstances
	KnowsAim     = knowsAttack | KnowsFlatFooted | KnowsParries // before the defense is declared
	KnowsBlow    = KnowsAim | KnowsDefense
	knowsHit     = KnowsBlow | KnowsCritical
	KnowsDice    = KnowsRoll | KnowsDefenseRoll
	KnowsOutcome = knowsHit | KnowsDice | KnowsDamage | KnowsResult
	knowsHarm    = KnowsFoe | KnowsEffect
)

var figures = [FigureCount]FigureSpec{
	AttackFigure:      {"attack", Strikers, unbounded, KnowsBlow, "the whole bonus, AT or skill to hit"},
	DamageFigure:      {"damage", Strikers, unbounded, knowsHit, "added to a blow's damage; it starts at 0"},
	BonusDice:         {"bonus_dice", Strikers, notNegative, knowsHit, "dice that are added once, and never multiplied; only by add"},
	Threat:            {"threat", Strikers, Bounds{1, 21}, KnowsBlow, "the lowest face that threatens a critical; 21 is never"},
	Multiplier:        {"multiplier", Strikers, Bounds{1, 100}, knowsHit, "a critical's multiplier"},
	Maximized:         {"maximized", Strikers, notNegative, knowsHit, "how many rolls of the weapon's dice take their highest total"},
	SneakAttack:       {"sneak_attack", Strikers, yesOrNo, knowsHit, "true if the sneak attack dice are added"},
	SneakDice:         {"sneak_attack_dice", Strikers, Bounds{0, 100}, knowsHit, "how many dice a sneak attack has"},
	SneakSides:        {"sneak_attack_sides", Strikers, Bounds{1, 100}, knowsHit, "how many sides they have"},
	IntoMeleePenalty:  {"into_melee_penalty", Strikers, unbounded, KnowsBlow, "what a shot into melee loses to hit; it starts at 4 (G7)"},
	TwoWeaponPenalty:  {"two_weapon_penalty", Strikers, notNegative, KnowsBlow, "what a blow loses to hit for fighting with two weapons"},
	UnfamiliarPenalty: {"unfamiliar_penalty", Strikers, notNegative, KnowsBlow, "what a blow with an improvised or unfamiliar weapon loses to hit"},
	CanFinesse:        {"can_finesse", Strikers, yesOrNo, knowsAttack, "true if finesse is offered"},
	Touch:             {"touch", Strikers, yesOrNo, knowsAttack, "true for a touch attack"},
	MissRolls:         {"miss_rolls", Strikers, Bounds{1, 10}, KnowsBlow, "how many rolls a miss chance must win to spoil the blow; it starts at 1"},
	DealsDamage:       {"deals_damage", Strikers, yesOrNo, KnowsBlow, "false for a blow that can hit, and then only runs triggers; it starts as true"},
	BaseDamage:        {"base_damage", Strikers, notNegative, knowsHit, "if above 0, it takes the place of the weapon's dice, Str and bonuses; it starts at 0"},

	ArmorFigure:            {"armor", Targets, notNegative, knowsHit, "the armor that the blow meets"},
	DamageTaken:            {"damage_taken", Targets, notNegative, knowsHit, "what a blow deals, after armor"},
	MissChance:             {"miss_chance", Targets, Bounds{0, 100}, KnowsBlow, "a blow that would hit misses on d100 of this or less"},
	DodgeFigure:            {"dodge", Targets, unbounded, KnowsBlow, "the whole value of a dodge"},
	ParryFigure:            {"parry", Targets, unbounded, KnowsBlow, "the whole value of a parry, with weapon or shield"},
	DefenseFigure:          {"defense", Targets, unbounded, KnowsBlow, "the Defense under any defense, after dodge or parry"},
	ArmorClass:             {"ac", Targets, unbounded, KnowsBlow, "the AC that the blow meets"},
	Parries:                {"parries", Targets, notNegative, knowsAttack | KnowsFlatFooted, "parries or dodges in a round"},
	FlatFootedFigure:       {"flat_footed", Targets, yesOrNo, knowsAttack | KnowsParries, "true if the target is flat-footed"},
	CanParry:               {"can_parry", Targets, yesOrNo, KnowsAim, "true if Parry is offered"},
	UnarmedParryPenalty:    {"unarmed_parry_penalty", Targets, unbounded, KnowsBlow, "what Parry loses with no weapon or shield"},
	ImprovisedParryPenalty: {"improvised_parry_penalty", Targets, unbounded, KnowsBlow, "what Parry loses with an improvised or unfamiliar weapon"},

	AttacksFigure:      {"attacks", Own, perTurn, 0, "attacks in a turn, asked before each; further ones are made as the first"},
	OffHandAttacks:     {"off_hand_attacks", Own, perTurn, 0, "attacks with the off hand, each further one at -5 more"},
	ChargeAttacks:      {"charge_attacks", Own, perTurn, 0, "the most attacks after a charge; it starts at 1 (G8)"},
	OpportunityAttacks: {"opportunity_attacks", Own, notNegative, 0, "free attacks until the next turn; it starts at 1 (G7)"},
	AlertUnready:       {"opportunity_when_flat_footed", Own, yesOrNo, 0, "true if free attacks are made while flat-footed too; it starts as false (G7)"},
	ReloadFigure:       {"reload", Own, Bounds{0, 2}, 0, "0 for none, 1 for a move and 2 for a round (G9)"},
	InitiativeFigure:   {"initiative", Own, unbounded, 0, "the whole initiative bonus"},
	CanUseDagger:       {"can_use_dagger", Own, yesOrNo, 0, "true if the sheet may give a parrying dagger; it starts as false"},
	SpeedFigure:        {"speed", Own, Bounds{0, 400}, 0, "the cells walked in a turn (A7)"},
	Acts:               {"acts", Own, yesOrNo, 0, "false for one who can do nothing, threatens nobody and has no stance; it starts as true (A7)"},
	Helpless:           {"helpless", Own, yesOrNo, 0, "true for one who cannot defend at all; it starts as false (A7)"},
	OutBelow:           {"out_below", Own, Bounds{-1000, 100_000}, 0, "the fewest hit points at which the fighter is up; it is settled as the fight starts (A7)"},
	CanUseWeapon:       {"can_use_weapon", Own, yesOrNo, 0, "false for one who must strike unarmed in place of this weapon; it starts as true"},
	StrikesOthers:      {"strikes_others", Own, yesOrNo, 0, "false for one who can attack only the fighter to whom they are tied; it starts as true"},

	SaveFigure: {"save", Affected, unbounded, knowsHarm | KnowsSave, "the whole bonus to a save (A1)"},
	Immune:     {"immune", Affected, yesOrNo, knowsHarm, "true if the rest of the effect is skipped; it starts as false (A3)"},
	HarmFigure: {"harm", Affected, notNegative, knowsHarm | KnowsSave | KnowsSaved, "what a hurt takes (A3)"},
	Deadly:     {"deadly", Affected, yesOrNo, knowsHarm, "false for harm that cannot kill, and that regenerate heals; a blow has its weapon's tags; it starts as true"},
}

// commonFigures are those that every system has, as the engine asks for them and no rule does.
var commonFigures = []Figure{SpeedFigure, Acts, Helpless, OutBelow, CanUseWeapon, StrikesOthers, Immune, HarmFigure, Deadly}

// AllFigures returns the system's figures, and then those of every system.
func (s *System) AllFigures() []Figure { return slices.Concat(s.Figures, commonFigures) }

// MayRoll reports whether dice can stand in an effect on the figure (T11). The others are asked again and again.
func (f Figure) MayRoll() bool {
	return f.Spec().Whose != Own && f != FlatFootedFigure && f != CanParry && f != Parries && f != CanFinesse && f != Touch
}

// DescribeFigures returns the figures that a system publishes.
func (s *System) DescribeFigures() []report.Figure {
	var all []report.Figure
	for _, f := range s.AllFigures() {
		spec := f.Spec()
		whose := [...]string{Strikers: "striker", Targets: "target", Own: "own", Affected: "affected"}[spec.Whose]
		all = append(all, report.Figure{Name: spec.Name, Whose: whose, Doc: spec.Doc})
	}
	return all
}
