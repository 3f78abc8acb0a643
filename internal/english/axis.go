package english

import (
	"regexp"
	"slices"
	"strings"

	"example.com/riposte/internal/spelling"
	"example.com/riposte/report"
)

// An axis is the name of one, such as "Soldier.attack_bonus+=", taken apart.
type axis struct {
	owner string // a fighter or a side, or "" for a part of the sheet
	key   string // in words
	sign  string // + or -, if its values are added or taken away
	with  []axis // the paths that are linked to it
}

var (
	// pathPart matches one part of a path. A dot before a space belongs to a name, as in "St. George".
	pathPart = regexp.MustCompile(`(\. |[^.])+`)
	// link matches two paths with an ampersand between them. One in a name has spaces around it, or no dot before it.
	link = regexp.MustCompile(`^(.+?\..*?\S)&(\S.*\..+)$`)
	// initials matches those in a longer key, such as parry_ac.
	initials = regexp.MustCompile(`\b(ac|ap|hp)\b`)
	// sections are the parts of a path that words can do without, where another follows.
	sections = []string{"options", "situation", "house_rules", "traits", "feats", "tactics"}
)

const variant = "the variant"

func readAxis(name string) (a axis) {
	if spelling.Same(name, "variant") || spelling.Same(name, "variants") {
		return axis{key: variant}
	}
	if strings.HasSuffix(name, "=") {
		name, a.sign = name[:len(name)-2], name[len(name)-2:len(name)-1]
	}
	if m := link.FindStringSubmatch(name); m != nil {
		first, rest := readAxis(m[1]), readAxis(m[2])
		first.sign, first.with = a.sign, append([]axis{rest}, rest.with...)
		first.with[0].with = nil
		return first
	}
	parts := pathPart.FindAllString(name, -1)
	var words []string
	for i, part := range parts {
		switch isLast := i == len(parts)-1; {
		case !isLast && spelling.Find(part, sections) >= 0:
		case !isLast && i == 0:
			a.owner = strings.Replace(part, "*", "everybody", 1)
		case len(part) <= 2: // such as HP, or AT, which is no preposition
			words = append(words, strings.ToUpper(part))
		default:
			words = append(words, initials.ReplaceAllStringFunc(strings.ReplaceAll(part, "_", " "), strings.ToUpper))
		}
	}
	a.key = strings.Join(words, " ")
	return a
}

// thing names what is varied: "Soldier's attack bonus".
func (a axis) thing() string {
	all := append([]axis{a}, a.with...)
	sharesKey := !slices.ContainsFunc(all, func(one axis) bool { return one.key != a.key })
	var things []string
	for i, one := range all {
		switch {
		case one.owner == "":
			things = append(things, one.key)
		case sharesKey && i < len(all)-1:
			things = append(things, spelling.Possessive(one.owner))
		default:
			things = append(things, spelling.Possessive(one.owner)+" "+one.key)
		}
	}
	return spelling.List(things, "and")
}

// given names something that the owner gets: "cleave for Soldier".
func (a axis) given(what string) string {
	if a.owner == "" {
		return what
	}
	return what + " for " + a.owner
}

// amount matches a number or dice.
var amount = regexp.MustCompile(`^[-+]?(\d|[dDwW][\d%])`)

// at names one of the axis's values.
func (a axis) at(value string) string {
	isAmount := amount.MatchString(value)
	isNamedInFull := slices.Contains([]string{"weapon", "armor", "traits"}, a.key) || strings.Contains(value, a.key)
	switch {
	case a.key == variant:
		return value
	case a.key == report.Against:
		return value + " as the foe"
	case a.sign != "" && isAmount:
		return a.thing() + " " + strings.NewReplacer("++", "+", "+-", "-", "-+", "-", "--", "+").Replace(a.sign+value)
	case a.sign != "" && spelling.IsNone(value):
		return "no change to " + a.thing()
	case a.with != nil && !isAmount:
		return a.eachAt(value)
	case a.sign == "-":
		return a.given("no " + value)
	case a.key == "forbid":
		return a.given(strings.Replace(value, "none", "nothing", 1) + " forbidden")
	case value == "none":
		return a.given("no " + a.key)
	case value == "true":
		return a.thing() + " on"
	case value == "false":
		return a.thing() + " off"
	case isAmount:
		return a.thing() + " at " + value
	case value == byDefault:
		return a.thing() + " by default"
	case a.owner == "" && strings.Contains(value, " as "):
		return a.thing() + " with " + value
	case a.sign == "+" || isNamedInFull:
		return a.given(value)
	case a.key == "shield":
		return a.given(value + " shield")
	}
	return a.thing() + " set to " + value
}

// eachAt names a value of linked paths for each of them.
func (a axis) eachAt(value string) string {
	var settings []string
	for _, one := range append([]axis{a}, a.with...) {
		one.sign, one.with = a.sign, nil
		settings = append(settings, one.at(value))
	}
	return spelling.List(settings, "and")
}

// Quantity names what an axis varies.
func Quantity(name string) string {
	a := readAxis(name)
	return map[string]string{"+": "what is added to ", "-": "what is taken from "}[a.sign] + a.thing()
}

// Setting names one value of an axis.
func Setting(name, value string) string { return readAxis(name).at(value) }

// Settings names one value of each axis. What belongs to the subject goes without their name: "sword and no shield".
func Settings(subject string, axes, values []string) string {
	var settings []string
	for i, value := range values {
		a := readAxis(axes[i])
		if spelling.Same(a.owner, subject) && a.with == nil {
			a.owner = ""
		}
		settings = append(settings, a.at(value))
	}
	return spelling.List(settings, "and")
}
