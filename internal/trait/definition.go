package trait

import (
	"slices"
	"strings"
	"unicode"

	"example.com/riposte/dice"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/trait/expr"
	"example.com/riposte/internal/tree"
)

// A Trait is a definition (T2), with the parameters that one entry gives it.
type Trait struct {
	Name, Text string
	Source
	Parameters []Parameter
	Main       string // the parameter that a number after the name sets
	Choice     *Choice
	Action     *Action
	Marks      []*Mark
	Pools      []Named
	Effects    []Effect
	Library    bool // it is built in, so a mistake lies in the entry that names it
}

// A Parameter is a value that a trait's expressions read by name.
type Parameter struct {
	Name   string
	Kind   expr.Kind
	Number int
	Dice   dice.Expr
	Words  []string
}

// A Choice lets a trait's owner choose a number (T8).
type Choice struct {
	UpTo *Expression
	Each ChoiceTime
	At   WhenSet // if it comes after a roll
}

// A Mark is a count that any fighter may come to bear (T7).
type Mark struct {
	Name, Text string
	Source
	Max       *Expression // nil is 1
	Until     Span
	Trait     *tree.Node // the entry of one that the bearer has, or nil
	Abilities []Named    // what each count adds to a score
	Bars      []string   // the traits whose choice the bearer cannot make
	Action    *Action
	Effects   []Effect
	Library   bool

	written string // all that it does, to tell whether two of one name agree
}

// A Span is how long a mark lasts.
type Span uint8

// The spans.
const (
	UntilMyTurn Span = iota
	UntilMyTurnEnds
	UntilTurnEnds
	WholeFight
	UntilHurt
	UntilParted
)

// Spans are the words for the spans, in order.
var Spans = []string{"my_turn", "my_turn_ends", "turn_ends", "fight", "hurt", "parted"}

// Agrees reports whether two marks are the same in all but their max (T7).
func (m *Mark) Agrees(other *Mark) bool { return m.Until == other.Until && m.written == other.written }

// DefinitionKeys are the keys of a trait. Any other key of an entry sets a parameter.
var DefinitionKeys = []string{"name", "text", "with", "main", "choice", "action", "marks", "pools", "effects"}

// definition reads a map whose keys are among DefinitionKeys.
func (r reader) definition(name string, n *tree.Node) *Trait {
	t := &Trait{Name: name, Text: n.Get("text").String(), Source: Source{n.Opening(), r.path}}
	for _, written := range r.entries(n.Get("with"), "{step: 2}") {
		if spelling.Find(written.Key, DefinitionKeys) >= 0 {
			r.blame(written, "a parameter cannot be called %s, as that is a key of every trait; rename it", written.Key)
		}
		t.Parameters = append(t.Parameters, r.parameter(written))
	}
	if main := n.Get("main"); main != nil && r.oneOf(main, "main", t.ParameterNames()) >= 0 {
		t.Main = t.Parameter(main.Text).Name
	}
	r.trait = t
	if choice := n.Get("choice"); !choice.IsEmpty() {
		t.Choice = r.within("choice").choice(choice)
	}
	for _, mark := range r.entries(n.Get("marks"), "{winded: {max: 4}}") {
		t.Marks = append(t.Marks, r.within("marks").mark(mark))
	}
	t.Pools = r.within("pools").named(n.Get("pools"), "{luck: 2}")
	t.Effects = r.effects(n.Get("effects"))
	t.Action = r.action(name, n.Get("action"), t.Effects)
	return t
}

// ParameterNames returns the names of the trait's parameters.
func (t *Trait) ParameterNames() []string {
	var names []string
	for _, p := range t.Parameters {
		names = append(names, p.Name)
	}
	return names
}

// Parameter returns the parameter that name spells, or nil. A nil trait has none.
func (t *Trait) Parameter(name string) *Parameter {
	if t == nil {
		return nil
	}
	i := slices.IndexFunc(t.Parameters, func(p Parameter) bool { return spelling.Same(p.Name, name) })
	if i < 0 {
		return nil
	}
	return &t.Parameters[i]
}

// parameter tells a value's kind from how it is written.
func (r reader) parameter(n *tree.Node) Parameter {
	p := Parameter{Name: n.Key, Kind: expr.List}
	if n.Is(tree.List) {
		for _, word := range n.Items {
			p.Words = append(p.Words, r.label(word, word.Text))
		}
		return p
	}
	if !n.IsScalar() {
		r.blame(n, "%s needs a whole number, dice, a word or a list of words", n.Key)
		return p
	}
	text := strings.TrimSpace(n.Text)
	if truth, err := spelling.Truth(text); err == nil && len(text) > 1 {
		return Parameter{Name: n.Key, Kind: expr.Number, Number: expr.Truth(truth)}
	}
	if _, err := spelling.Number(text); err == nil {
		number, err := spelling.Whole(text, -expr.MaxValue, expr.MaxValue)
		if err != nil {
			r.blame(n, "%s: %v", n.Key, err)
		}
		return Parameter{Name: n.Key, Kind: expr.Number, Number: number}
	}
	if roll, err := dice.Parse(text); err == nil && strings.ContainsFunc(text, unicode.IsDigit) {
		return Parameter{Name: n.Key, Kind: expr.Dice, Dice: roll}
	}
	for word := range strings.SplitSeq(text, ",") {
		p.Words = append(p.Words, r.label(n, word))
	}
	if len(p.Words) == 1 {
		p.Kind = expr.Word
	}
	return p
}

func (r reader) choice(n *tree.Node) *Choice {
	before := r.problems.Count()
	fields := r.fields(n, []string{"up_to", "each"}, "{up_to: 4, each: turn}")
	if r.problems.Count() > before {
		return nil
	}
	if fields.Get("up_to") == nil || len(schema.Items(fields.Get("each"))) == 0 {
		r.blame(n, "a choice needs up_to and each, as in {up_to: 4, each: turn}")
		return nil
	}
	c := &Choice{UpTo: r.expression(fields.Get("up_to")), Each: AfterARoll}
	moments := schema.Items(fields.Get("each"))
	for _, written := range moments {
		switch i := r.oneOf(written, "each", ChoiceTimes); {
		case i >= int(AfterARoll):
			c.At |= 1 << slices.Index(Whens, ChoiceTimes[i])
		case i >= 0 && len(moments) > 1:
			r.blame(written, "a list under each can hold only %v; give %s a trait of its own", WithinAttack, ChoiceTimes[i])
		default:
			c.Each = ChoiceTime(max(i, 0))
		}
	}
	if r.problems.Count() > before {
		return nil
	}
	return c
}

func (r reader) mark(n *tree.Node) *Mark {
	r = r.within(n.Key)
	r.trait = nil // a mark reads no parameter (T7)
	fields := r.fields(n, []string{"max", "until", "trait", "abilities", "bars", "action", "effects", "text"}, "{max: 4, until: my_turn}")
	m := &Mark{
		Name:      r.label(n, n.Key),
		Text:      fields.Get("text").String(),
		Source:    Source{n.Opening(), r.path},
		Max:       r.expression(fields.Get("max")),
		Until:     WholeFight,
		Trait:     fields.Get("trait"),
		Abilities: r.named(fields.Get("abilities"), "{str: 4}"),
		Bars:      r.words(fields.Get("bars")),
		Effects:   r.effects(fields.Get("effects")),
	}
	if until := fields.Get("until"); until != nil {
		m.Until = Span(max(r.oneOf(until, "until", Spans), 0))
	}
	m.Action = r.action(m.Name, fields.Get("action"), m.Effects)
	for _, key := range []string{"effects", "action", "trait", "abilities", "bars"} {
		m.written += normalized(tree.NewList(fields.Get(key).Each()...))
	}
	return m
}

// normalized writes a node so that spaces and quotes make no difference.
func normalized(n *tree.Node) string {
	text := n.Key + ":" + strings.Join(strings.Fields(n.Text), "")
	for _, item := range n.Items {
		text += "(" + normalized(item) + ")"
	}
	return text
}
