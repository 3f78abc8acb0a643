package draft

import (
	"regexp"
	"slices"
	"strconv"

	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/schema"
	"example.com/riposte/internal/tree"
)

const maxTraits = 64 // T10

// Trait returns a trait of the library as a sheet names it. Set its parameters beside the name.
func Trait(name string) *tree.Node { return tree.NewMap().Set("name", tree.NewText(name)) }

// TraitWith returns a trait of the library with a number for one of its parameters.
func TraitWith(name, parameter string, value int) *tree.Node {
	return Trait(name).Set(parameter, tree.NewInt(value))
}

// InLibrary returns the name of the system's trait that a printed name spells, or "".
func (d *Draft) InLibrary(printed string) string {
	if listing := d.System.Library.Find(printed); listing != nil {
		return listing.Name
	}
	return ""
}

// HasParameters reports whether a trait of the library has any.
func (d *Draft) HasParameters(name string) bool {
	return d.System.Library.Find(name).Written.Get("with") != nil
}

// IsSpell reports whether the library has an action of a name that is used so many times a day, and provokes.
func (d *Draft) IsSpell(name string) bool {
	listing := d.System.Library.Find(name)
	return listing != nil && listing.Written.Get("main").String() == "uses" &&
		listing.Written.Get("action").Get("provokes") != nil
}

var spellSave = regexp.MustCompile(`"save":\{"\w+":"(\d+) \+ casting"`)

// SaveAgainst returns the DC of a spell of the library before casting is added, or 0 if it allows no save.
func (d *Draft) SaveAgainst(spell string) int {
	m := spellSave.FindStringSubmatch(d.System.Library.Find(spell).Written.JSON())
	if m == nil {
		return 0
	}
	dc, _ := strconv.Atoi(m[1]) // it is digits
	return dc
}

// Give gives the fighter a trait, and reports whether they have it now. If the system has none such, it is left out.
// A block may name an ability in several places, so only the first counts, or the first for each weapon or harm.
func (d *Draft) Give(trait *tree.Node) bool {
	name := trait.Get("name").Text
	isSame := func(had *tree.Node) bool {
		return had.Get("name").Text == name && had.Get("for").JSON() == trait.Get("for").JSON() &&
			had.Get("to").JSON() == trait.Get("to").JSON()
	}
	switch {
	case slices.ContainsFunc(d.traits, isSame):
		return true
	case d.InLibrary(name) == "", len(d.traits) >= maxTraits, len(trait.Items) > 1 && !d.accepts(trait):
		d.LeaveOut(name)
		return false
	}
	d.traits = append(d.traits, trait)
	Append(d.Node, "traits", d.shortForm(trait))
	return true
}

// GiveOwn gives a trait that the library has in another form, with its effects written out.
func (d *Draft) GiveOwn(trait *tree.Node) {
	name := trait.Get("name").Text
	switch {
	case d.HasTrait(name):
	case len(d.traits) >= maxTraits:
		d.LeaveOut(name)
	default:
		d.traits = append(d.traits, trait)
		Append(d.Node, "traits", trait)
	}
}

// GiveToWeapon gives a trait of the library to each weapon of a name, so that it counts for no other.
func (d *Draft) GiveToWeapon(name string, trait *tree.Node) {
	for _, key := range []string{"weapon", "attacks", "weapons"} {
		for _, weapon := range schema.Items(d.Get(key)) {
			if weapon.Get("name").String() == name {
				Append(weapon, "traits", d.shortForm(trait.Clone()))
			}
		}
	}
	d.traits = append(d.traits, trait)
}

// Define gives a weapon a trait of its own, for a printed figure that no key can hold.
func Define(weapon *tree.Node, name string, effects ...*tree.Node) {
	Append(weapon, "traits", Trait(name).Set("effects", tree.NewList(effects...)))
}

// Adding returns an effect that adds to a figure, if a condition holds. An empty one always does.
func Adding(figure string, amount *tree.Node, condition string) *tree.Node {
	effect := tree.NewMap()
	if condition != "" {
		effect.Set("if", tree.NewText(condition))
	}
	return effect.Set("add", tree.NewMap().Set(figure, amount))
}

// shortForm writes a trait as "regeneration 5" or "weapon focus (bite)", if it has no parameter but its main one.
func (d *Draft) shortForm(trait *tree.Node) *tree.Node {
	name := trait.Get("name").Text
	main := trait.Get(d.System.Library.Find(name).Written.Get("main").String())
	switch {
	case len(trait.Items) == 1:
		return tree.NewText(name)
	case len(trait.Items) > 2 || !main.IsScalar():
		return trait
	case main.Key == "for", main.Key == "to", main.Kind == tree.Number && main.Int() < 0:
		return tree.NewText(name + " (" + main.Text + ")")
	}
	return tree.NewText(name + " " + main.Text)
}

// HasTrait reports whether a trait has been given.
func (d *Draft) HasTrait(name string) bool { return slices.Contains(d.Traits(), name) }

// Traits returns the names of the traits that were given, each once.
func (d *Draft) Traits() []string {
	names := []string{}
	for _, trait := range d.traits {
		if name := trait.Get("name").Text; !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// GiveAsTyped gives a trait as a sheet would name it, such as "protection 2". Any other ability is left out.
func (d *Draft) GiveAsTyped(text string) {
	if !d.TryAsTyped(text) {
		d.LeaveOut(text)
	}
}

// TryAsTyped gives a trait as a sheet would name it, and reports whether the text is one.
func (d *Draft) TryAsTyped(text string) bool {
	trait := d.System.Library.Expand(tree.NewText(text))
	return d.InLibrary(trait.Get("name").Text) != "" && d.accepts(trait) && d.Give(trait)
}

// accepts is false for a trait whose parameter is none, as in "protection from cold".
func (d *Draft) accepts(trait *tree.Node) bool {
	var problems fault.List
	d.System.Library.Read(trait, "", &problems)
	return problems.Count() == 0
}
