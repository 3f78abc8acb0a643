package schema_test

import (
	"reflect"
	"strings"
	"testing"

	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/tree"
)

type rider struct {
	Grit   int               `key:"grit,Mumm" is:"required" range:"1..9"`
	Luck   schema.Maybe[int] `key:"luck"`
	Temper int               `key:"temper" default:"calm" of:"wild|calm"`
	Mount  *mount            `key:"mount" shelf:"mounts"`
	Oats   schema.Tallies    `key:"oats" range:"0..9"`
	Spares []mount           `key:"spares" shelf:"mounts"`
}

type mount struct {
	Name string            `key:"name"`
	Pace int               `key:"pace" is:"required,main,bare"`
	Load schema.Maybe[int] `key:"load" is:"weight"`
}

var riderKeys = schema.Of[rider]("rider")

func check(t *testing.T, text string) (*tree.Node, error) {
	t.Helper()
	parse := func(text string) *tree.Node {
		n, err := tree.Parse(text, "")
		if err != nil {
			t.Fatal(err)
		}
		return n
	}
	var c schema.Checker
	c.Stock(riderKeys, parse("mounts: {mule: {pace: 4, load: 9, aka: [hinny]}, old mule: {name: mule, pace: 2}}"))
	checked := c.Check(riderKeys, parse(text), "rider")
	return checked, c.Problems.Err()
}

func TestEveryWayToWriteAValueBindsTheSame(t *testing.T) {
	nine := schema.Maybe[int]{Value: 9, Given: true}
	for text, want := range map[string]rider{
		"MUMM: '3'":                                   {Grit: 3, Temper: 1},
		"{grit: 3, luck: 9, temper: Wild}":            {Grit: 3, Luck: nine},
		"{grit: 3, luck: none, mount: none}":          {Grit: 3, Temper: 1},
		"{grit: 3, oats: {a: yes, b: no, c: 4}}":      {Grit: 3, Temper: 1, Oats: schema.Tallies{"a": 1, "b": 0, "c": 4}},
		"{grit: 3, mount: 5}":                         {Grit: 3, Temper: 1, Mount: &mount{Pace: 5}},
		"{grit: 3, mount: Hinny}":                     {Grit: 3, Temper: 1, Mount: &mount{"mule", 4, nine}},
		"{grit: 3, mount: {name: mule, load: none}}":  {Grit: 3, Temper: 1, Mount: &mount{Name: "mule", Pace: 4}},
		"{grit: 3, spares: 'old mule, 1', temper: ~}": {Grit: 3, Temper: 1, Spares: []mount{{"old mule", 2, nine}, {Pace: 1}}},
	} {
		checked, err := check(t, text)
		if got := schema.Bind[rider](riderKeys, checked); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v; want %+v", text, got, err, want)
		}
	}
}

func TestAMistakeNamesItsPathAndItsFix(t *testing.T) {
	for text, want := range map[string]string{
		"luck: 1":                              "grit is missing",
		"grit: 10":                             "rider.grit: 10 is outside the limits",
		"{grit: 1, Mumm: 2}":                   "grit is given twice",
		"{grit: 1, oats: {a: 1, a: 0}}":        `"a" is given twice`,
		"{grit: 1, oats: [{a: 1}]}":            "give a list of names",
		"{grit: 1, temper: clam}":              "not one of wild or calm",
		"{grit: 1, pace: 2}":                   "it belongs under mount, as in mount: {pace: ...}",
		"{grit: 1, mount: mull}":               `did you mean "mule"`,
		"{grit: 1, spares: [mule, {load: 1}]}": "rider.spares.2: pace is missing",
	} {
		if _, err := check(t, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}

func TestAKeyCanStandInForAnItemsWeight(t *testing.T) {
	checked, _ := check(t, "{grit: 1, mount: mule}")
	if got := riderKeys.Child("mount").WeightOf(checked.Get("mount")).Int(); got != 9 {
		t.Errorf("got %d, want the mule's load of 9", got)
	}
}
