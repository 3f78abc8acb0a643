package sheet

import (
	"cmp"
	"math"
	"slices"

	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/spelling"
	"example.com/riposte/internal/tree"
)

// adjust returns a value after += or -=.
func (e editor) adjust(k *schema.Key, n, listed *tree.Node) (*tree.Node, error) {
	_, notNumber := spelling.Number(e.Value.Text)
	bare := slices.IndexFunc(k.Keys, func(child *schema.Key) bool { return child.Bare })
	switch {
	case bare >= 0 && notNumber == nil:
		return e.adjustBare(k, cmp.Or(n, listed), k.Keys[bare])
	case k.List:
		return e.adjustList(k, currentValue(k, n, listed))
	case k.Type == schema.Integer || k.Type == schema.Decimal:
		return e.adjustNumber(k, currentValue(k, n, listed))
	case k.Type == schema.Dice:
		return e.adjustDice(k, currentValue(k, n, listed))
	}
	return nil, fault.New("%s is neither a number nor a list, so %s cannot change it; use =", k.Name, e.Operator)
}

// currentValue returns the value that a key has: the sheet's, the catalog's or its default. It is nil if there is none.
func currentValue(k *schema.Key, n, listed *tree.Node) *tree.Node {
	if n.IsEmpty() {
		n = listed
	}
	_, notNumber := spelling.Number(k.Unset)
	switch {
	case n.IsScalar() && n.IsNone():
		return nil
	case !n.IsEmpty():
		return n
	case k.Default != "":
		return tree.NewText(k.Default)
	case notNumber == nil:
		return tree.NewText(k.Unset)
	}
	return nil
}

func (e editor) nothingToAdjust(k *schema.Key) error {
	return fault.New("the sheet gives no %s (unset, it is: %s), so %s has nothing to start from; give it whole, with =",
		k.Name, cmp.Or(k.Unset, "missing"), e.Operator)
}

func (e editor) adjustNumber(k *schema.Key, n *tree.Node) (*tree.Node, error) {
	amount, err := spelling.Number(e.Value.Text)
	if err != nil {
		return nil, fault.New("%v; %s takes one after %s", err, k.Name, e.Operator)
	}
	if e.Operator == Take {
		amount = -amount
	}
	if n == nil && (k.Unset != "" || k.Required) {
		return nil, e.nothingToAdjust(k)
	}
	old, err := spelling.Number(cmp.Or(n, tree.NewInt(0)).Text)
	if err != nil {
		return n, nil // Check reports it, at its own line
	}
	sum := math.Round(1e9*(old+amount)) / 1e9
	if e.Lenient {
		sum = max(sum, float64(k.Min))
	}
	return tree.NewFloat(sum).Placed(e.At), nil
}

func (e editor) adjustDice(k *schema.Key, n *tree.Node) (*tree.Node, error) {
	if !e.Value.IsScalar() {
		return nil, fault.New("%s takes a number or dice after %s", k.Name, e.Operator)
	}
	if n == nil && (k.Unset != "" || k.Required) {
		return nil, e.nothingToAdjust(k)
	}
	sum := n.String() + "+" + e.Value.Text
	if e.Operator == Take {
		sum = n.String() + "-(" + e.Value.Text + ")"
	}
	return tree.NewText(sum).Placed(e.At), nil
}

// adjustBare changes the number that stands for a whole group, as in armor+=1 or wounds-=5.
// Of several pieces, it is the first one's.
func (e editor) adjustBare(k *schema.Key, n *tree.Node, bare *schema.Key) (*tree.Node, error) {
	items := schema.Items(currentValue(k, n, nil))
	switch {
	case len(items) == 0:
		return e.adjustNumber(bare, tree.NewInt(0))
	case k.List:
		return e.put(k, n, nil, []string{"1", bare.Name})
	}
	return e.put(k, n, nil, []string{bare.Name})
}

// adjustList adds entries to a list, or takes them out. An entry that is there already is not added again.
func (e editor) adjustList(k *schema.Key, n *tree.Node) (*tree.Node, error) {
	items := slices.Clone(schema.Items(n))
	for _, entry := range schema.Items(e.Value) {
		name := nameOf(k, entry)
		same := func(item *tree.Node) bool {
			if name == "" {
				return sameJSON(item, entry)
			}
			return sameName(e.catalog, k, nameOf(k, item), name)
		}
		i := slices.IndexFunc(items, same)
		switch {
		case entry.IsNone(): // the row of a comparison that changes nothing
		case e.Operator == Add && i < 0:
			items = append(items, entry)
		case e.Operator == Add && entry.Is(tree.Map):
			items[i] = entry
		case e.Operator == Take && i >= 0:
			items = slices.DeleteFunc(items, same)
		case e.Operator == Take && !e.Lenient && !e.isKnown(k, entry):
			return nil, fault.New("%s has no %.60q; %s", k.Name, name, spelling.Suggest(name, namesOf(k, items)))
		}
	}
	return &tree.Node{Kind: tree.List, Items: items, At: e.At}, nil
}

// isKnown reports whether an entry could be in a list. To take out one that is not there is then no typo.
func (e editor) isKnown(k *schema.Key, entry *tree.Node) bool {
	name := nameOf(k, entry)
	return k.Choose(name, k.Choices) >= 0 || e.catalog.Find(k.Shelf, name) != nil
}

func sameJSON(a, b *tree.Node) bool { return a.JSON() == b.JSON() }
