package d20

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/riposte/internal/trait/expr"
	"example.com/riposte/internal/tree"
	"example.com/riposte/report"
)

// Classes is a system's table of classes. It implements [combat.Classes].
type Classes struct {
	all     []class
	figures []figure
	lastDie int // the last level that gives a hit die; 0 if all do
}

// A figure is a key of a sheet to which each class adds. Unit follows its number, as in 2d6.
type figure struct{ key, unit string }

type class struct {
	name      string
	die       int
	lateHP    int                // for each level past the last die
	figures   map[string]formula // by key
	goodSaves []string
	casts     bool
	unarmed   []*tree.Node // dice, each under the level at which it is gained
	features  []*tree.Node // lists of traits, each under the level at which it is gained
}

// A formula is an expression of the level, L.
type formula struct {
	text string
	at   func(level *int) int
}

// ReadClasses reads a classes.yaml, which is embedded, and so panics at a mistake.
func ReadClasses(text string) *Classes {
	doc, err := tree.Parse(text, "classes.yaml")
	if err != nil {
		panic(err)
	}
	t := &Classes{lastDie: doc.Get("last_die").Int()}
	for _, n := range doc.Get("figures").Children() {
		t.figures = append(t.figures, figure{n.Key, n.Get("unit").String()})
	}
	for _, n := range doc.Get("classes").Children() {
		t.all = append(t.all, t.readClass(n))
	}
	return t
}

func (t *Classes) readClass(n *tree.Node) class {
	c := class{
		name:      n.Key,
		die:       n.Get("die").Int(),
		lateHP:    n.Get("late_hp").Int(),
		figures:   map[string]formula{},
		goodSaves: n.Get("good_saves").Texts(),
		casts:     n.Get("casts").String() == "true",
		unarmed:   n.Get("unarmed").Children(),
		features:  n.Get("features").Children(),
	}
	for _, f := range t.figures {
		if written := n.Get(f.key); written != nil {
			c.figures[f.key] = readFormula(written.Text)
		}
	}
	return c
}

func readFormula(text string) formula {
	parsed, err := expr.Parse(text)
	if err != nil {
		panic(err)
	}
	compiled, err := expr.Compile(parsed, expr.Scope[int]{Name: func(string) (expr.Value[int], error) {
		return expr.Value[int]{Number: func(level *int) int { return *level }}, nil
	}})
	if err != nil {
		panic(err)
	}
	return formula{text, compiled.Number}
}

// gainedBy returns the entries that a fighter of some level has gained. The key of each is the level that gives it.
func gainedBy(level int, entries []*tree.Node) []*tree.Node {
	return slices.DeleteFunc(slices.Clone(entries), func(entry *tree.Node) bool {
		from, _ := strconv.Atoi(entry.Key)
		return from > level
	})
}

// embedded finds a formula in the text of a feature.
var embedded = regexp.MustCompile(`<([^>]+)>`)

// featureAt returns a feature as an entry of a list of traits, with its formulas worked out.
func featureAt(level int, written *tree.Node) *tree.Node {
	entry := written.Clone()
	for _, n := range append([]*tree.Node{entry}, entry.Items...) {
		n.Text = embedded.ReplaceAllStringFunc(n.Text, func(text string) string {
			return strconv.Itoa(readFormula(strings.Trim(text, "<>")).at(&level))
		})
	}
	return entry
}

// Describe implements [combat.Classes].
func (t *Classes) Describe() report.Shelf {
	shelf := report.Shelf{Name: "classes", Columns: []string{"die"}}
	for _, f := range t.figures {
		if f.unit == "" {
			shelf.Columns = append(shelf.Columns, f.key)
		}
	}
	shelf.Columns = append(shelf.Columns, "good_saves", "features")
	for _, c := range t.all {
		shown := map[string]string{
			"die":        fmt.Sprintf("d%d", c.die),
			"good_saves": strings.Join(c.goodSaves, ", "),
			"features":   strings.Join(t.describeFeatures(&c), "; "),
		}
		for _, key := range shelf.Columns {
			if f, has := c.figures[key]; has {
				shown[key] = f.text
			}
		}
		shelf.Items = append(shelf.Items, report.Item{Name: c.name, Figures: shown})
	}
	return shelf
}

func (t *Classes) describeFeatures(c *class) (texts []string) {
	for _, f := range t.figures {
		if formula, has := c.figures[f.key]; has && f.unit != "" {
			texts = append(texts, fmt.Sprintf("%s (%s)%s", f.key, formula.text, f.unit))
		}
	}
	for _, dice := range c.unarmed {
		texts = append(texts, dice.Key+": unarmed "+dice.Text)
	}
	for _, gained := range c.features {
		var names []string
		for _, entry := range gained.Each() {
			names = append(names, describeFeature(entry))
		}
		texts = append(texts, gained.Key+": "+strings.Join(names, ", "))
	}
	if c.casts {
		texts = append(texts, "spells, as the sheet gives them")
	}
	if texts == nil {
		return []string{"none"}
	}
	return texts
}

func describeFeature(entry *tree.Node) string {
	if entry.IsScalar() {
		return embedded.ReplaceAllString(entry.Text, "($1)")
	}
	var parameters []string
	for _, p := range entry.Items[1:] {
		parameters = append(parameters, p.Key+" "+embedded.ReplaceAllString(p.Text, "$1"))
	}
	return fmt.Sprintf("%s (%s)", entry.Get("name"), strings.Join(parameters, ", "))
}
