package study

import (
	"regexp"
	"slices"
	"strings"

	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/sheet"
)

// command returns the command line that studies one pair alone. It has SHEET or CAST for what came from no file.
func command(s, cast *sheet.Sheet, o Options, between [2]string) string {
	line := []string{"riposte", "study", fileOf(s, "SHEET")}
	add := func(option fault.Option, value string) { line = append(line, option.Flag(), quote(value)) }
	run := s.Run()
	for _, c := range slices.Concat(run.Variant, run.Sets) {
		add("set", c.String())
	}
	for _, change := range o.Versus {
		add(versusOption, change)
	}
	if cast != nil {
		line = append(line, castOption.Flag(), fileOf(cast, "CAST"))
	}
	if strings.Contains(between[0]+between[1], ",") {
		add(betweenOption, between[0])
		add(betweenOption, between[1])
	} else {
		add(betweenOption, between[0]+","+between[1])
	}
	return strings.Join(line, " ")
}

func fileOf(s *sheet.Sheet, unknown string) string {
	if s.File() == "" || strings.HasPrefix(s.File(), "<") {
		return unknown
	}
	return quote(s.File())
}

var plainWord = regexp.MustCompile(`^[\w./+=:,-]+$`)

// quote makes a text one word for a shell, which then reads nothing into it.
func quote(text string) string {
	if plainWord.MatchString(text) {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}
