package draft

import (
	"fmt"
	"strings"
)

// TellApart numbers each fighter who has the name of an earlier one. No number takes a name that another was given.
func TellApart(drafts []*Draft) {
	taken := map[string]bool{}
	for _, d := range drafts {
		taken[strings.ToLower(d.Name())] = true
	}
	last := map[string]int{} // the number that each name has come to
	for _, d := range drafts {
		name := strings.ToLower(d.Name())
		last[name]++
		if last[name] == 1 {
			continue
		}
		for taken[fmt.Sprintf("%s %d", name, last[name])] {
			last[name]++
		}
		d.Note("Renamed, as there is another %s.", d.Name())
		d.SetText("name", fmt.Sprintf("%s %d", d.Name(), last[name]))
	}
}
