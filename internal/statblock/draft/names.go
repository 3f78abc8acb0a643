package draft

import (
	"fmt"
	"strings"
)

// Names holds those that the fighters of a file have so far.
type Names map[string]bool

// MakeUnique numbers a fighter whose name is taken.
func (taken Names) MakeUnique(d *Draft) {
	name := d.Name()
	for n := 2; taken[strings.ToLower(name)]; n++ {
		name = fmt.Sprintf("%s %d", d.Name(), n)
	}
	if name != d.Name() {
		d.Note("Renamed, as there is another %s.", d.Name())
		d.SetText("name", name)
	}
	taken[strings.ToLower(name)] = true
}
