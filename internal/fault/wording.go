package fault

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/riposte/report"
)

// An Option is a part of a request, such as "max-rounds": a flag, a key of an HTTP body, or a field in the Go API.
type Option string

const flagPrefix = "--"

// Flag returns the option as it is typed on the command line.
func (o Option) Flag() string { return flagPrefix + string(o) }

// String returns the option's plain wording. It has quotes, as names such as "for" and "first" are common words.
func (o Option) String() string { return `"` + o.words() + `"` }

func (o Option) words() string { return strings.ReplaceAll(string(o), "-", " ") }

// With returns the option with a value, as an example. The plain wording is the value alone.
func (o Option) With(value string) Phrase { return Phrase{o.Flag() + " " + value, value} }

// At returns the place of a value that was given for the option. The value may be "", and so may the option.
func (o Option) At(value string) Place {
	if o == "" {
		return Place{}
	}
	return Place{File: strings.TrimSuffix(o.Flag()+" "+value, " ")}
}

// Refuse returns a refusal of the option's value. Its message begins with the option's name.
func (o Option) Refuse(format string, args ...any) error {
	return New("%s: %s", Phrase{o.Flag(), o.words()}, Say(format, args...))
}

// A Phrase is a part of a message, in both wordings.
type Phrase struct{ commandLine, plain string }

// Command names a command, such as "fight export", and what stands in its place where there is no command line.
func Command(line, plain string) Phrase { return Phrase{"`riposte " + line + "`", plain} }

// Say formats a phrase as [fmt.Sprintf] does, once for each wording of its arguments.
func Say(format string, args ...any) Phrase {
	commandLine, plain := slices.Clone(args), slices.Clone(args)
	for i, arg := range args {
		switch arg := arg.(type) {
		case Option:
			commandLine[i] = arg.Flag()
		case Phrase:
			commandLine[i] = arg.commandLine
		case error:
			plain[i] = Plain(arg)
		}
	}
	return Phrase{fmt.Sprintf(format, commandLine...), fmt.Sprintf(format, plain...)}
}

// Plainly returns the phrase with another plain wording.
func (p Phrase) Plainly(plain string) Phrase { return Phrase{p.commandLine, plain} }

// String returns the plain wording.
func (p Phrase) String() string { return p.plain }

func (p Phrase) problem() report.Problem {
	if p.plain == p.commandLine {
		return report.Problem{Message: p.commandLine}
	}
	return report.Problem{Message: p.commandLine, Plain: p.plain}
}

// Cause returns a problem's message without its place, to be part of another.
func Cause(p report.Problem) Phrase { return Phrase{p.Message, cmp.Or(p.Plain, p.Message)} }

// Plain returns a refusal that has only the plain wording. Other errors pass unchanged.
func Plain(err error) error {
	problems := Problems(err)
	if problems == nil {
		return err
	}
	for i, p := range problems {
		problems[i].File = strings.TrimPrefix(p.File, flagPrefix) // see Option.At
		problems[i].Message = Cause(p).plain
	}
	return &report.Refusal{Problems: problems}
}
