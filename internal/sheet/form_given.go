package sheet

import (
	"example.com/riposte/internal/tree"
)

// Given is what a fighter has without writing it.
type Given struct {
	Side     string            `json:"side"`
	Figures  map[string]string `json:"figures,omitempty" doc:"The keys that the class gives, if there is one."`
	Features []string          `json:"features,omitempty" doc:"The traits that the class gives."`
	Casts    bool              `json:"casts,omitempty" doc:"The class has spells."`
	Included *tree.Node        `json:"included,omitempty" doc:"The outline of a fighter with an include, with all that it brings."`
}

// Given returns what each fighter of the outline is given, or nil if an include cannot be followed.
func (f *Form) Given() (all []Given) {
	applied, err := f.Applied()
	if err != nil || !f.isWhole() {
		return nil
	}
	system := f.Written.System
	for i, written := range fightersOf(f.Root) {
		e := f.Written.fighters[i]
		g := Given{Side: e.side()}
		if hasInclude(written) {
			g.Included = outlineOf(system.Fighter, e.Node)
		}
		if fighter := applied.entryFor(e.name()); system.Classes != nil && !fighter.Get("class").IsNone() {
			career := careerOf(system, fighter)
			g.Figures = map[string]string{}
			for _, figure := range system.Classes.Figures(career).Items {
				g.Figures[figure.Key] = figure.Text
			}
			g.Features, g.Casts = system.Classes.Features(career, system.Library)
		}
		all = append(all, g)
	}
	return all
}
