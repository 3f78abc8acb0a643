// Package expr reads the expressions of traits and tactics (T3), checks them, and turns them into closures.
//
// It knows no name of its own: a [Scope] says what each stands for.
package expr

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"example.com/riposte/internal/fault"
	"example.com/riposte/internal/spelling"
)

// The limits of T10.
const (
	maxLength = 500
	MaxValue  = 1_000_000
)

// An Error is a mistake at one place in an expression.
type Error struct {
	Offset  int // in characters, from 0
	Message fault.Phrase
}

func (e *Error) Error() string { return e.Message.String() }

func errorAt(offset int, format string, args ...any) error {
	return &Error{offset, fault.Say(format, args...)}
}

type tokenKind uint8

const (
	endToken tokenKind = iota
	numberToken
	diceToken
	wordToken
	nameToken
	symbolToken // an operator, a bracket or a comma
)

type token struct {
	kind   tokenKind
	text   string
	offset int
}

var (
	// The longer come first, so that <= is not read as <.
	symbols  = []string{"<=", ">=", "==", "!=", "<", ">", "+", "-", "*", "/", "(", ")", ","}
	keywords = []string{"has", "not", "and", "or"}
	// What people know from other languages, and what to write instead.
	foreign = map[rune]string{'=': "==", '&': "and", '|': "or", '!': "not", '[': "(", ']': ")"}
	// What a book or a keyboard has for our symbols.
	typographic = map[rune]string{'×': "*", '÷': "/", '≤': "<=", '≥': ">=", '≠': "!="}

	diceLike = regexp.MustCompile(`^(\d|[dDwW](\d|%))`)
)

type lexer struct {
	text []rune
	at   int
}

// lex cuts an expression into tokens, of which the last is an endToken.
func lex(text string) ([]token, error) {
	l := &lexer{text: []rune(text)}
	if len(l.text) > maxLength {
		return nil, errorAt(maxLength, "the expression is longer than the limit of %d characters; split the effect",
			maxLength)
	}
	for i, r := range l.text {
		if r <= unicode.MaxASCII || typographic[r] != "" {
			continue
		}
		if plain := []rune(spelling.Plain(string(r))); len(plain) == 1 {
			l.text[i] = plain[0]
		}
	}
	var tokens []token
	for {
		t, err := l.next()
		if err != nil {
			return nil, err
		}
		tokens = append(tokens, t)
		if t.kind == endToken {
			return tokens, nil
		}
	}
}

func (l *lexer) next() (token, error) {
	l.take(func(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) })
	if l.at == len(l.text) {
		return token{endToken, "", l.at}, nil
	}
	switch r := l.text[l.at]; {
	case r == '\'' || r == '"':
		return l.word(r)
	case inName(r):
		return l.nameOrNumber(), nil
	}
	return l.symbol()
}

func inName(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) || r == '_' || r == '.' || r == '%'
}

// take passes over the characters that fit, and returns them.
func (l *lexer) take(fits func(rune) bool) string {
	start := l.at
	for l.at < len(l.text) && fits(l.text[l.at]) {
		l.at++
	}
	return string(l.text[start:l.at])
}

func (l *lexer) word(quote rune) (token, error) {
	start := l.at
	l.at++
	text := l.take(func(r rune) bool { return r != quote })
	if l.at == len(l.text) {
		return token{}, errorAt(start, "this quote is not closed; end the word with %c", quote)
	}
	l.at++
	return token{wordToken, text, start}, nil
}

func (l *lexer) nameOrNumber() token {
	start := l.at
	text := l.take(inName)
	switch lower := strings.ToLower(text); {
	case strings.Trim(text, "0123456789") == "":
		return token{numberToken, text, start}
	case diceLike.MatchString(text):
		return token{diceToken, text, start}
	case slices.Contains(keywords, lower):
		return token{symbolToken, lower, start}
	}
	return token{nameToken, text, start}
}

func (l *lexer) symbol() (token, error) {
	start, r := l.at, l.text[l.at]
	if plain, ok := typographic[r]; ok {
		l.at++
		return token{symbolToken, plain, start}, nil
	}
	ahead := string(l.text[start:min(start+2, len(l.text))])
	for _, symbol := range symbols {
		if strings.HasPrefix(ahead, symbol) {
			l.at += len(symbol)
			return token{symbolToken, symbol, start}, nil
		}
	}
	if instead, ok := foreign[r]; ok {
		return token{}, errorAt(start, "%q is no operator; write %s", r, instead)
	}
	return token{}, errorAt(start, "%q cannot stand in an expression; remove it, or put the word in quotes", r)
}
