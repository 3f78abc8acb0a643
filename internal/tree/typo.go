package tree

import (
	"regexp"
	"strings"

	"go.yaml.in/yaml/v4"

	"example.com/riposte/internal/fault"
)

// A typo is a sign that is easily left out of a line.
type typo struct {
	line    *regexp.Regexp
	mended  string
	message string
}

const (
	noColon = "a colon is missing after the key, as in hp: 30"
	noDash  = "a dash is missing: each entry of a list begins with one"
)

var typos = []typo{
	{regexp.MustCompile(`^( *(?:- +)?[\pL_]+)( +[^:\s].*|\s*)$`), "$1:$2", noColon},
	{regexp.MustCompile(`^( *)  (\pL.*:.*|\{.*)$`), "$1- $2", noDash},
	{regexp.MustCompile(`^( *)(\pL.*:.*|\{.*)$`), "$1- $2", noDash},
	{regexp.MustCompile(`^( *)-(\S.*)$`), "$1- $2", "a space must follow the dash"},
}

// findTypo looks for the typo behind an error, which YAML only notices some lines later.
// A typo counts if the text can be read once it is mended. It returns nil if there is none.
func findTypo(source []string, at fault.Place) error {
	const linesBack, mostLines = 12, 2000
	if len(source) > mostLines {
		return nil
	}
	for _, s := range typos {
		for i := max(at.Line-linesBack, 0); i < min(at.Line, len(source)); i++ {
			if !s.line.MatchString(source[i]) {
				continue
			}
			mended := s.line.ReplaceAllString(source[i], s.mended)
			text := strings.Join(source[:i], "\n") + "\n" + mended + "\n" + strings.Join(source[i+1:], "\n")
			if yaml.Unmarshal([]byte(text), new(yaml.Node)) == nil {
				return fault.At(fault.Place{File: at.File, Line: i + 1}, "%s", s.message)
			}
		}
	}
	return nil
}
