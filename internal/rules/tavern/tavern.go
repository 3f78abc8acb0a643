// Package tavern is the smallest rule system, and the one to copy for a new one. Only tests list it.
// They hold that a system needs nothing but its folder and its line in package rules.
package tavern

import (
	_ "embed"
	"sync"

	"example.com/riposte/dice"
	"example.com/riposte/internal/combat"
	"example.com/riposte/internal/grid"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/tree"
)

//go:embed book.yaml
var book string

type sheet struct {
	combat.Common
	combat.Life
	Brawn      int     `key:"brawn" default:"0" is:"score" range:"0..20" doc:"adds to attacks and blocks"`
	Nimbleness int     `key:"nimbleness" default:"0" is:"score" range:"0..20" doc:"adds to ducks, and orders the turns"`
	Weapon     *weapon `key:"weapon" shelf:"weapons" unset:"a fist" doc:"what they swing"`
	Armor      *armor  `key:"armor" shelf:"armor" doc:"what they wear"`
	Tactics    tactics `key:"tactics" is:"open" doc:"choices that are fixed"`
}

type weapon struct {
	combat.Item
	combat.Arms
	Damage dice.Expr `key:"damage" is:"required,main" doc:"its dice"`
	Thrown bool      `key:"thrown" default:"false" doc:"it reaches across the room"`
}

var fist = weapon{Item: combat.Item{Name: "unarmed"}, Damage: dice.MustParse("1d3")}

type armor struct {
	combat.Item
	Padding int `key:"padding" is:"main,bare" default:"0" range:"0..20" doc:"subtracted from damage"`
}

type tactics struct {
	Defense string `key:"defense" each:"defense" of:"duck|block" unset:"the best" doc:"how to meet an attack (V3)"`
	combat.Tactics
}

type situation struct {
	Dark bool `key:"dark" default:"false" doc:"the lamp is out, and attacks are at -2"`
	combat.Apart
}

type options struct {
	TargetNumber int `key:"target_number" default:"7" range:"0..30" doc:"what an attack must reach (V2)"`
}

const (
	duck combat.Choice = iota
	block
	none
)

var (
	counters   = combat.CommonCounters.Extend()
	hasBlocked = counters.Add(combat.Counter{Name: "has_blocked", Max: 1, Lasts: combat.UntilOwnTurn})
)

// System returns the system.
var System = sync.OnceValue(func() *combat.System {
	s := &combat.System{
		Name:      "tavern",
		Fighter:   schema.Of[sheet]("fighter"),
		Options:   schema.Of[options]("options"),
		Situation: schema.Of[situation]("situation"),

		Defense:  combat.Decision{Name: "defense", Choices: []string{"duck", "block", "none"}, Rule: "V3"},
		Counters: counters,
		Shape:    grid.Square,
		Figures: []combat.Figure{
			combat.AttackFigure, combat.DamageFigure, combat.ArmorFigure, combat.ParryFigure, combat.AttacksFigure,
		},

		TurnRule: "V1", CountRule: "V1", LossRule: "T6",
		Build: build,
	}
	return s.Load(book)
})

type rules struct {
	combat.Plain
	options
	system        *combat.System
	situation     combat.Situation[situation]
	fighters      []fighter // by kit
	defenseTactic combat.Tactic
}

// A fighter is a sheet with what follows from it worked out.
type fighter struct {
	sheet
	weapons []*weapon // as the kit lists them
	padding int
}

func build(s *combat.System, setup combat.Setup) (combat.Rules, error) {
	r := &rules{
		system:        s,
		options:       schema.Bind[options](s.Options, setup.Options),
		situation:     combat.SituationOf[situation](s, setup),
		defenseTactic: s.Tactic("defense"),
	}
	for i, n := range setup.Kits {
		f := fighter{sheet: schema.Bind[sheet](s.Fighter, n)}
		f.weapons, _ = combat.Wielded(&fist, f.Weapon, nil, nil, setup.InMelee(i), func(w *weapon) bool { return w.Thrown })
		if f.Armor != nil {
			f.padding = f.Armor.Padding
		}
		r.fighters = append(r.fighters, f)
	}
	return r, nil
}

func (r *rules) Kit(index int) combat.Kit {
	f := &r.fighters[index]
	k := combat.Kit{Profile: f.Life.Profile(f.Common, f.Tactics.Tactics)}
	k.Keys = schema.RecordOf(r.system.Fighter, &f.sheet)
	k.Initiative = combat.Initiative{Bonus: f.Nimbleness} // V1
	for _, w := range f.weapons {
		keys := schema.RecordOf(r.system.Fighter.Child("weapon"), w)
		shot := combat.Shot{Missile: w.Thrown}
		k.Weapons = append(k.Weapons, combat.Weapon{Arms: &w.Arms, Keys: keys, Reach: shot.Reach()})
	}
	return k
}

func (r *rules) Attacks(*combat.Status) int { return 1 } // V1

func (r *rules) Weapon(s *combat.Status, _ combat.Swing) int {
	return len(r.fighters[s.Kit].weapons) - 1
}

func (r *rules) ApplySituation(x *combat.Exchange) error {
	r.situation.Given().Place(x)
	return nil
}

func (r *rules) Prepare(x *combat.Exchange) {
	x.Blow.Ranged = x.Reach().Missile
	x.Blow.FlatFooted = x.D.Is(combat.Surprised)
}

// Defenses follows V3.
func (r *rules) Defenses(x *combat.Exchange) combat.Menu {
	both := combat.Of(duck) | combat.Of(block)
	m := x.Menu(both)
	if x.Blow.FlatFooted {
		m.Bar(both, "the defender is surprised (G10)")
	}
	if x.D.Is(hasBlocked) {
		m.Bar(combat.Of(block), "the defender has blocked in this round (V3)")
	}
	m.Else(none)
	x.Prefer(&m, &x.D, r.defenseTactic)
	return m
}

// Attack follows V2.
func (r *rules) Attack(x *combat.Exchange) {
	a, d := &r.fighters[x.A.Kit], &r.fighters[x.D.Kit]
	bonus, target := r.bonus(x), r.target(x)
	if x.Defense == block {
		x.D.Set(hasBlocked)
	}
	if !x.AtLeast(x.RollAttack("V2", "the attack", combat.OrMore(target-bonus, 12)), target-bonus) {
		x.Say("V2", "{A} misses")
		return
	}
	if x.IsStopped() {
		return
	}
	x.Note(combat.Hit)
	x.WillLand()
	damage := x.Sum()
	damage.Add(x.Throw("V2", "damage", a.weapons[x.A.Weapon].Damage, 1), "rolled", "V2")
	x.AddDamage(&damage, 1)
	damage.Add(-x.Changed(combat.ArmorFigure, d.padding), "padding", "V2")
	x.Hurt("V2", &x.D, x.Wounding(x.Show("V2", "", "Damage", damage)))
}

func (r *rules) bonus(x *combat.Exchange) int {
	sum := x.Sum()
	sum.Add(r.fighters[x.A.Kit].Brawn, "brawn", "V2")
	sum.AddIf(r.situation.About(x).Dark, -2, "dark", "V2")
	x.Change(combat.AttackFigure, &sum)
	return x.Show("V2", "attack", "Attack", sum)
}

func (r *rules) target(x *combat.Exchange) int {
	d, sum := &r.fighters[x.D.Kit], x.Sum()
	sum.Add(r.TargetNumber, "", "V2")
	switch x.Defense {
	case duck:
		sum.Add(d.Nimbleness, "nimbleness", "V3")
	case block:
		sum.Add(d.Brawn, "brawn", "V3")
		x.Change(combat.ParryFigure, &sum)
	}
	return x.Show("V3", "target", "Target", sum)
}

func (r *rules) WriteSheet(_ *combat.Status, wounds int, sheet *tree.Node) {
	combat.SetWounds(sheet, wounds)
}
