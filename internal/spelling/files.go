package spelling

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

// MaxFile is the size limit of a sheet or a file of stat blocks, in bytes.
const MaxFile = 1 << 20

// MaxBestiary is that of a file whose fighters are read one at a time.
const MaxBestiary = 32 << 20

// Read returns the text of a file of at most [MaxFile] bytes, as [Decode] does.
func Read(r io.Reader) (string, error) {
	return readUpTo(r, MaxFile, fmt.Errorf("the file is over the limit of 1 MB (%d bytes), which holds hundreds of "+
		"fighters; copy those that you need into a file of their own", MaxFile))
}

// ReadBestiary is [Read] for a file of at most [MaxBestiary] bytes.
func ReadBestiary(r io.Reader) (string, error) {
	return readUpTo(r, MaxBestiary, errors.New("the file is over the limit of 32 MB for a bestiary; split it"))
}

func readUpTo(r io.Reader, limit int, tooLarge error) (string, error) {
	data, err := io.ReadAll(io.LimitReader(r, int64(limit)+1))
	if err != nil {
		return "", err
	}
	text, err := Decode(data[:min(len(data), limit)])
	if err == nil && len(data) > limit {
		return "", tooLarge
	}
	return text, err
}

var invisibles = strings.NewReplacer(
	"\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\f", "\n", "\u2028", "\n", "\u0085", "\n",
	"\ufeff", "", "\u200b", "", "\x1a", "", "\u00a0", " ", "\u202f", " ", "\u2009", " ", "\u2007", " ",
)

// Decode turns UTF-8, UTF-16, Windows-1252 or Mac Roman into UTF-8 with plain spaces and line ends.
func Decode(data []byte) (string, error) {
	if e := detect(data); e != nil {
		var err error
		if data, err = e.NewDecoder().Bytes(data); err != nil {
			return "", err
		}
	}
	if bytes.IndexByte(data, 0) >= 0 || bytes.HasPrefix(data, []byte("%PDF-")) {
		return "", errors.New("this is not a text file; save it as plain text, or a spreadsheet as CSV")
	}
	return invisibles.Replace(string(data)), nil
}

func detect(data []byte) encoding.Encoding {
	wide := len(data) >= 4 && len(data)%2 == 0
	switch {
	case bytes.HasPrefix(data, []byte("\xff\xfe")), wide && data[0] != 0 && data[1] == 0 && data[3] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(data, []byte("\xfe\xff")), wide && data[1] != 0 && data[0] == 0 && data[2] == 0:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case !utf8.Valid(data):
		return codePage(data)
	}
	return nil
}

// Unfence blanks a Markdown code fence and the talk around it. Lines keep their numbers.
func Unfence(text string) string {
	if !strings.Contains(text, "```") {
		return text
	}
	isFence := func(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), "```") }
	lines := strings.Split(text, "\n")
	fences := 0
	for _, line := range lines {
		if isFence(line) {
			fences++
		}
	}
	if fences < 2 {
		return text
	}
	inside := false
	for i, line := range lines {
		if isFence(line) {
			inside = !inside
		}
		if !inside || isFence(line) {
			lines[i] = ""
		}
	}
	return strings.Join(lines, "\n")
}
