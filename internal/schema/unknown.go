package schema

import (
	"slices"
	"strings"

	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/spelling"
)

// An Elsewhere says who else has a key at a path such as fighter, weapon, hands.
type Elsewhere func(path []string) (who fault.Phrase, anybody bool)

// Unknown explains that name is no key of this group, and what may have been meant. elsewhere may be nil.
func (k *Key) Unknown(name string, elsewhere Elsewhere) fault.Phrase {
	if strings.Contains(name, ":") {
		return fault.Say("unknown key %q; a space must follow the colon", name)
	}
	_, isTypo := spelling.Nearest(name, k.Names())
	if !isTypo || len(name) < 4 {
		for _, child := range k.Keys {
			if inner := child.Child(name); inner != nil {
				return fault.Say("unknown key %q; "+
					"it belongs under %s, as in %[2]s: {%[1]s: ...}, where it means: %[3]s",
					name, child.Name, inner.Doc)
			}
		}
	}
	if !isTypo && elsewhere != nil {
		if hint, anybody := elsewhere(append(slices.Clip(k.path), name)); anybody {
			return fault.Say("unknown key %.60q; %s", name, hint)
		}
	}
	message := fault.Say("unknown key %.60q; %s", name, spelling.Suggest(name, k.Names()))
	if !isTypo {
		return fault.Say("%s (the system's rules explain each key)", message)
	}
	return message
}

// Has reports whether a path, which begins with this key's own name, leads to a key.
func (k *Key) Has(path []string) bool {
	if k.Name != path[0] {
		return false
	}
	for _, step := range path[1:] {
		if k = k.Child(step); k == nil {
			return false
		}
	}
	return true
}
