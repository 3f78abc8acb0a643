package d20parry

import "example.com/riposte/internal/tree"

// This file is the option book, which plays the parent game without the house rule (P20).

const onlyNormal = "by the book there is only the normal stance (P20)"

// playByTheBook takes from the fighters what the house rule gives them.
func (r *rules) playByTheBook(options *tree.Node) {
	if options.Get("dagger_ac") == nil {
		r.DaggerAC = 0
	}
	for i := range r.fighters {
		f := &r.fighters[i]
		if f.Dagger != "" {
			f.notes = append(f.notes, "has a dagger, which does not parry by the book (P20).")
		}
		if f.Tactics.Stance != "" && f.Tactics.Stance != "normal" {
			f.notes = append(f.notes, "stands normally, as "+onlyNormal+".")
		}
		f.Dagger = ""
	}
}
