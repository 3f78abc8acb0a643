package store

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/spelling"
)

// sameName ignores the case of any letter, and how an accent is encoded.
func sameName(a, b string) bool { return strings.EqualFold(norm.NFC.String(a), norm.NFC.String(b)) }

func lowerASCII(s string) string {
	return strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII {
			return r
		}
		return unicode.ToLower(r)
	}, s)
}

// named returns the fight of a name, or the one changed last for "".
func named(fights []Fight, name string) (Fight, error) {
	if len(fights) == 0 {
		return Fight{}, notFound("there is no saved fight; begin one with %s",
			fault.Command("fight start SHEET", "a sheet"))
	}
	// An older file may hold both Überfall and überfall, so the closest spelling comes first.
	for _, spells := range []func(Fight) bool{
		func(f Fight) bool { return name == "" || lowerASCII(f.Name) == lowerASCII(name) },
		func(f Fight) bool { return sameName(f.Name, name) },
	} {
		if i := slices.IndexFunc(fights, spells); i >= 0 {
			return fights[i], nil
		}
	}
	var names []string
	for _, f := range fights {
		names = append(names, f.Name)
	}
	return Fight{}, notFound("there is no fight %.60q; %s", name, spelling.Suggest(name, names))
}

// freeName refuses a name that is taken, or with renumber gives it the next free number.
func freeName(fights []Fight, wanted string, renumber bool) (string, error) {
	name := wanted
	for n := 2; ; n++ {
		i := slices.IndexFunc(fights, func(f Fight) bool { return sameName(f.Name, name) })
		switch {
		case i < 0:
			return name, nil
		case !renumber:
			return "", conflict("there is a fight %q already; give another name, or delete that one", fights[i].Name)
		}
		name = fmt.Sprintf("%s-%d", wanted, n)
	}
}

func notFound(format string, args ...any) error {
	return kindError{fault.New(format, args...), ErrNotFound}
}

func conflict(format string, args ...any) error {
	return kindError{fault.New(format, args...), ErrConflict}
}

// A kindError is a refusal that is also [ErrNotFound] or [ErrConflict].
type kindError struct {
	error
	kind error
}

func (m kindError) Unwrap() []error { return []error{m.error, m.kind} }
