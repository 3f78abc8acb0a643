// Package fault builds the errors that blame the input.
//
// A problem has two wordings. The command line's names flags and commands, and HTTP's detail repeats it.
// The plain one, which the page and the Go API show, names neither. So no message below package cli spells out a flag
// or a command: it takes an [Option] or a [Phrase] as an argument, and both wordings are made from the one format.
//
//	const budget = fault.Option("budget")
//
//	budget.Refuse("%g buys nothing", 5.0)              --budget: 5 buys nothing
//	                                                   budget: 5 buys nothing
//	fault.New("leave out %s", budget)                  leave out --budget
//	                                                   leave out "budget"
//	fault.New("give one, as in %s", budget.With("9"))  give one, as in --budget 9
//	                                                   give one, as in 9
//	fault.New("use %s", fault.Command("import", "the import"))
//	                                                   use `riposte import`
//	                                                   use the import
//
// Where the two need different sentences, use [Say] and [Phrase.Plainly]. A refusal that is an argument keeps both of
// its wordings. The notes of an answer are the same for every front end, so they have only the plain wording, which is
// what package fmt prints for an Option or a Phrase.
package fault

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"example.com/riposte/report"
)

// A Place is where something was written: in a file, or in an option, as [Option.At] gives it.
type Place struct {
	File string
	Line int
	// Column counts characters from 1. It is 0 where the line says enough.
	Column int
}

// New returns a refusal with one problem and no place.
func New(format string, args ...any) error { return At(Place{}, format, args...) }

// At returns a refusal with one problem.
func At(at Place, format string, args ...any) error {
	var l List
	l.Add(at, "", format, args...)
	return l.Err()
}

// Forceable returns the refusal of a change that breaks a rule, which the game master may overrule.
// The plain wording leaves that fix to the front end, which offers it as a button.
func Forceable(format string, args ...any) error {
	p := Say("%s%s", Say(format, args...), Say("; %s does it anyway", Option("force")).Plainly("")).problem()
	p.Forceable = true
	return &report.Refusal{Problems: []report.Problem{p}}
}

// WantDie returns the refusal of table dice that lack one, such as the "d20 for the attack".
func WantDie(number int, die string) error {
	p := Say("too few dice: die %d is missing, the %s; add it to the list", number, die).problem()
	p.Die = die
	return &report.Refusal{Problems: []report.Problem{p}}
}

// Is reports whether err blames the input.
func Is(err error) bool {
	_, ok := errors.AsType[*report.Refusal](err)
	return ok
}

// Problems returns a copy of a refusal's problems, and nil for any other error.
func Problems(err error) []report.Problem {
	if r, ok := errors.AsType[*report.Refusal](err); ok {
		return slices.Clone(r.Problems)
	}
	return nil
}

// Within puts context in front of each of a refusal's messages. Other errors pass unchanged.
func Within(context string, err error) error {
	problems := Problems(err)
	if problems == nil {
		return err
	}
	for i := range problems {
		problems[i].Message = context + ": " + problems[i].Message
		if problems[i].Plain != "" {
			problems[i].Plain = context + ": " + problems[i].Plain
		}
	}
	return &report.Refusal{Problems: problems}
}

// maxProblems keeps a file that is no sheet at all from filling the screen.
const maxProblems = 100

// A List gathers problems, so that all can be reported at once.
type List struct {
	problems []report.Problem
	count    int
}

// Add notes a problem with the key at path.
func (l *List) Add(at Place, path, format string, args ...any) {
	p := Say(format, args...).problem()
	p.File = at.File
	p.Line = at.Line
	p.Column = at.Column
	p.Path = path
	l.add(p)
}

// AddMissing notes that what stands at path lacks a key.
func (l *List) AddMissing(at Place, path, key, doc string) {
	p := Say("%s is missing; add it: %s", key, doc).problem()
	p.File = at.File
	p.Line = at.Line
	p.Path = path
	p.Missing = key
	l.add(p)
}

// Merge notes the problems of err. Those with no place get the one given.
func (l *List) Merge(at Place, err error) {
	if err != nil && !Is(err) {
		l.Add(at, "", "%v", err)
	}
	for _, p := range Problems(err) {
		if p.File == "" && p.Line == 0 {
			p.File, p.Line = at.File, at.Line
		}
		l.add(p)
	}
}

// MergeAt notes the problems of err, all at one place and path.
func (l *List) MergeAt(at Place, path string, err error) {
	for _, p := range Problems(err) {
		l.Add(at, path, "%s", Cause(p))
	}
}

func (l *List) add(p report.Problem) {
	l.count++
	if !l.Full() && !slices.Contains(l.problems, p) {
		l.problems = append(l.problems, p)
	}
}

// Count returns how many times a problem was noted, repeats included.
func (l *List) Count() int { return l.count }

// Full reports whether further problems are left out.
func (l *List) Full() bool { return len(l.problems) >= maxProblems }

// Err returns the problems in the order of their lines, or nil if there are none.
func (l *List) Err() error {
	if len(l.problems) == 0 {
		return nil
	}
	problems := slices.Clone(l.problems)
	slices.SortStableFunc(problems, func(a, b report.Problem) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line))
	})
	if l.Full() {
		problems = append(problems, report.Problem{Message: fmt.Sprintf("stopped after %d mistakes; mend these first",
			maxProblems)})
	}
	return &report.Refusal{Problems: problems}
}
