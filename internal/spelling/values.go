package spelling

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Plain replaces the typographic characters of books and chats with their plain forms.
func Plain(s string) string {
	if !strings.ContainsFunc(s, func(r rune) bool { return r > unicode.MaxASCII }) {
		return s
	}
	return strings.Map(func(r rune) rune {
		switch r {
		case '−', '–', '—', '‐', '‑', '‒':
			return '-'
		case '×':
			return 'x'
		case '⁄', '∕':
			return '/'
		case '‘', '’':
			return '\''
		case '“', '”', '„':
			return '"'
		}
		if unicode.Is(unicode.Cf, r) {
			return -1
		}
		return r
	}, norm.NFKC.String(s))
}

var (
	number = regexp.MustCompile(`^([+-]?) ?` +
		`(\d+|\d*[.,]\d+|\d{1,3}(?:[ ']\d{3})+)` + // whole, with decimals, or grouped in thousands
		`([eE][+-]?\d{1,3})? ?(?:%|ft\.?|feet)?$`) // an exponent and a unit
	thousands  = regexp.MustCompile(`^[1-9]\d{0,2}[.,]\d{3}$`)
	separators = strings.NewReplacer(",", ".", " ", "", "'", "")
)

// Number reads a number with any sign, decimal comma, leading zeros or percent mark,
// or with an exponent, as a spreadsheet writes 4.5E+01.
func Number(s string) (float64, error) {
	if n, err := strconv.Atoi(s); err == nil {
		return float64(n), nil
	}
	m := number.FindStringSubmatch(strings.TrimSpace(Plain(s)))
	if m == nil {
		return 0, fmt.Errorf("%.40q is not a number", s)
	}
	sign, digits, exponent := m[1], m[2], m[3]
	if exponent == "" && thousands.MatchString(digits) {
		return 0, fmt.Errorf("%q can be read as thousands or as a fraction; "+
			"write it with no separator, or with other than three decimals", s)
	}
	digits = separators.Replace(digits)
	v, err := strconv.ParseFloat(sign+digits+exponent, 64)
	if err != nil {
		return 0, fmt.Errorf("%.40s is too large", s)
	}
	return v, nil
}

// Whole reads a whole number from lo to hi, written in any way that [Number] takes.
func Whole(s string, lo, hi int) (int, error) {
	v, err := Number(s)
	switch {
	case err != nil:
		return 0, err
	case v < float64(lo) || v > float64(hi):
		return 0, fmt.Errorf("%.40s is outside the limits; give a whole number from %d to %d", s, lo, hi)
	case v != float64(int(v)):
		return 0, fmt.Errorf("%.40s is not a whole number; round it as your table does", s)
	}
	return int(v), nil
}

// Truth reads true or false, in English or German.
func Truth(s string) (bool, error) {
	switch strings.ToLower(strings.TrimSpace(Plain(s))) {
	case "true", "yes", "y", "on", "1", "ja", "wahr":
		return true, nil
	case "false", "no", "n", "off", "0", "nein", "falsch":
		return false, nil
	}
	return false, fmt.Errorf("%.40q is neither true nor false; write true or false", s)
}

// IsNone reports whether s says that there is no such thing.
func IsNone(s string) bool {
	switch strings.ToLower(strings.TrimSpace(Plain(s))) {
	case "", "-", "none", "no", "false", "n/a", "kein", "keine", "keiner":
		return true
	}
	return false
}

// Label cleans a name for showing: one line, composed, with single spaces.
func Label(s string) (string, error) {
	s = strings.Join(strings.Fields(norm.NFC.String(s)), " ")
	if strings.ContainsFunc(s, isControl) {
		return "", errors.New("it holds a control character; remove it")
	}
	return s, nil
}

// Safe replaces what could steer a terminal, and leaves line breaks.
func Safe(s string) string {
	return strings.Map(func(r rune) rune {
		if r != '\n' && isControl(r) {
			return unicode.ReplacementChar
		}
		return r
	}, s)
}

func isControl(r rune) bool {
	overridesDirection := r >= '\u202a' && r <= '\u202e' || r >= '\u2066' && r <= '\u2069'
	return unicode.IsControl(r) || overridesDirection
}
