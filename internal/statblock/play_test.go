package statblock_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"example.com/riposte/dice"
	"example.com/riposte/internal/analysis"
	"example.com/riposte/internal/sheet"
	"example.com/riposte/internal/statblock"
	"example.com/riposte/internal/tree"
)

// face is what every die shows when a test plays an attack.
const face = 2

// dummies are hit by any roll, and change none of their foe's values.
var dummies = map[string]string{
	"d20-parry": "{name: dummy, hp: 1000, deflection_bonus: -100}",
	"conan":     "{name: dummy, hp: 1000, defense_bonus: -100}",
	"dsa3":      "{name: dummy, hp: 1000, at: 10, pa: -10, weapon: {damage: 1d6}}",
	"rq3":       "{name: dummy, hp: 1000}",
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func sample(name string) string { return string(must(os.ReadFile(filepath.Join("testdata", name)))) }

func read(t *testing.T, text, system string) *statblock.Import {
	t.Helper()
	result, err := statblock.Read(text, "pasted", system)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// A player puts an imported fighter through the real rules.
type player struct {
	system  string
	fighter *tree.Node
}

func players(result *statblock.Import) (all []player) {
	for _, fighter := range must(tree.Parse(result.Sheet, "")).Get("fighters").Items {
		all = append(all, player{result.Rules, fighter})
	}
	return all
}

func (p player) sheet(situation string) *sheet.Checked {
	root := must(tree.Parse(fmt.Sprintf("{rules: %s, situation: {%s}, fighters: [%s]}", p.system, situation, dummies[p.system]), ""))
	root.Set("fighters", tree.NewList(p.fighter.Clone(), root.Get("fighters").Items[0]))
	return must(must(sheet.FromTree(root, sheet.Source{})).Check())
}

// value returns what the sheet has at a path such as weapon.ap, or attacks.0.ap in a list.
func (p player) value(path string) string {
	n := p.fighter
	for step := range strings.SplitSeq(path, ".") {
		if i, err := strconv.Atoi(step); err == nil && i < len(n.Children()) {
			n = n.Items[i]
		} else {
			n = n.Get(step)
		}
	}
	return n.String()
}

func (p player) withSpare(i int) player {
	return player{p.system, p.fighter.Clone().Set("attacks", nil).Set("shield", nil).Set("weapon", p.fighter.Get("weapons").Items[i])}
}

// attacks returns the value and the damage of each attack in a turn, as in "10 7, 5 7".
func (p player) attacks(t *testing.T) string {
	var all []string
	for n := range must(analysis.Odds(t.Context(), p.sheet(""), analysis.OddsOptions{Turn: true})).Attacks {
		situation := ""
		if n > 0 {
			situation = fmt.Sprintf("attack_number: %d", n+1)
		}
		c := p.sheet(situation)
		values := must(analysis.Odds(t.Context(), c, analysis.OddsOptions{})).Defenses[0].Values
		value, next := int(values["attack"]+values["at"]), face
		if p.system == "rq3" {
			next = value // a lower roll could be special
		}
		ask := func(string) (string, error) {
			defer func() { next = face }()
			return strconv.Itoa(next), nil
		}
		all = append(all, fmt.Sprintf("%+d %d", value, must(analysis.Attack(t.Context(), c, analysis.AttackOptions{Ask: ask})).Damage))
	}
	return strings.Join(all, ", ")
}

var printedRoll = regexp.MustCompile(`\d+d[\dd+-]+`)

// rolled replaces each printed roll by its result when every die shows face.
func rolled(printed string) string {
	return printedRoll.ReplaceAllStringFunc(printed, func(text string) string {
		roll := dice.MustParse(text)
		return strconv.Itoa(max(roll.Flat()+face*(roll.Min()-roll.Flat()), 1))
	})
}

// defenses returns the value of each defense that the fighter may choose. In d20-parry they are AC, touch and flat-footed.
func (p player) defenses(t *testing.T) string {
	var all []string
	if p.system == "d20-parry" {
		for _, situation := range []string{"", "touch: true", "flat_footed: true"} {
			odds := must(analysis.Odds(t.Context(), p.sheet(situation), analysis.OddsOptions{Attacker: "dummy"}))
			all = append(all, fmt.Sprint(odds.Defenses[0].Values["ac"]))
		}
		return strings.Join(all, "/")
	}
	forbidden := p.fighter.Get("tactics").Get("forbid").Children()
	for _, d := range must(analysis.Odds(t.Context(), p.sheet(""), analysis.OddsOptions{Attacker: "dummy"})).Defenses {
		if d.Defense != "none" && (forbidden == nil || forbidden[0].Text != d.Defense) {
			all = append(all, fmt.Sprintf("%s %g", d.Defense, d.Values["defense"]+d.Values["parry"]+d.Values["pa"]+d.Values["dodge"]))
		}
	}
	return strings.Join(all, ", ")
}

// armor returns what the fighter's armor stops, by location where that differs. In d20-parry it stops nothing.
func (p player) armor() string {
	worn := p.fighter.Get("armor")
	if p.system == "d20-parry" || worn.IsScalar() {
		return worn.String()
	}
	var points []string
	for _, piece := range worn.Children() {
		points = append(points, piece.Text)
	}
	return strings.Join(points, " ")
}
