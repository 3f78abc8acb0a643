package fight_test

import (
	"encoding/json"
	"io"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"example.com/riposte/internal/fight"
)

func exported(t *testing.T, s fight.Service, name string) string {
	var file strings.Builder
	if err := must(s.Export(t.Context(), name)).Stream(t.Context(), &file); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func TestAnExportHasNoLimitInAll(t *testing.T) {
	t.Parallel()
	s, _ := begin(t, "dsa3")
	header, change, _ := strings.Cut(strings.TrimSuffix(exported(t, s, ""), "]}"), `"changes":[`)
	padded := "," + change[:1] + strings.Repeat(" ", 1<<20) + change[1:]
	parts := []io.Reader{strings.NewReader(header + `"changes":[` + change)}
	for range fight.MaxChange>>20 + 1 {
		parts = append(parts, strings.NewReader(padded))
	}
	parts = append(parts, strings.NewReader("]}"))
	if v := must(s.Import(t.Context(), io.MultiReader(parts...), "long")); !v.CanRedo {
		t.Error("the later changes are gone")
	}
}

func TestAnExportIsReadAsOtherProgramsSaveIt(t *testing.T) {
	s, v := begin(t, "dsa3")
	var keys map[string]json.RawMessage
	if err := json.Unmarshal([]byte(exported(t, s, "")), &keys); err != nil {
		t.Fatal(err)
	}
	sorted := string(must(json.MarshalIndent(keys, "", "\t")))
	utf16 := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder()
	for name, file := range map[string]string{
		"sorted":       sorted,
		"marked":       "\ufeff" + sorted + "\r\n",
		"UTF-16":       must(utf16.String(sorted)),
		"large UTF-16": must(utf16.String(strings.Repeat(" ", 1<<20) + sorted)),
	} {
		if got, err := s.Import(t.Context(), strings.NewReader(file), name); err != nil || got.Turn != v.Turn {
			t.Errorf("%s: %v", name, err)
		}
	}
}
