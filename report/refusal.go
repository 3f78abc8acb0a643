package report

import (
	"fmt"
	"strings"
)

// A Problem is one mistake in the input.
type Problem struct {
	File    string `json:"file,omitempty"`
	Line    int    `json:"line,omitempty"`
	Column  int    `json:"column,omitempty"`
	Path    string `json:"path,omitempty"` // such as Knight.weapon.damage
	Message string `json:"message"`        // the cause and the fix

	// These let a front end word it for itself.
	Plain     string `json:"plain,omitempty"`     // Message for people who have no command line, if that differs
	Missing   string `json:"missing,omitempty"`   // the key that is lacking at Path
	Die       string `json:"die,omitempty"`       // the table die to roll next, such as "d20 for the attack"
	Forceable bool   `json:"forceable,omitempty"` // it breaks a rule that the game master may overrule
}

func (p Problem) String() string {
	var b strings.Builder
	switch {
	case p.File != "" && p.Line > 0 && p.Column > 0:
		fmt.Fprintf(&b, "%s:%d:%d: ", p.File, p.Line, p.Column)
	case p.File != "" && p.Line > 0:
		fmt.Fprintf(&b, "%s:%d: ", p.File, p.Line)
	case p.File != "":
		b.WriteString(p.File + ": ")
	case p.Line > 0 && p.Column > 0:
		fmt.Fprintf(&b, "line %d, column %d: ", p.Line, p.Column)
	case p.Line > 0:
		fmt.Fprintf(&b, "line %d: ", p.Line)
	}
	if p.Path != "" {
		b.WriteString(p.Path + ": ")
	}
	return b.String() + p.Message
}

// A Refusal is the error for bad input or a request that breaks a rule or a limit.
// It holds every mistake that was found.
type Refusal struct {
	Problems []Problem
}

func (r *Refusal) Error() string {
	lines := make([]string, len(r.Problems))
	for i, p := range r.Problems {
		lines[i] = p.String()
	}
	return strings.Join(lines, "\n")
}
