package cli_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/riposte/internal/cli"
)

// A step is one command with its known answer. The output may hold more than is expected.
type step struct {
	Name, Stdin  string
	Args, Refuse []string
	Sheet        json.RawMessage
	Files        map[string]string
	Expect       map[string]any
	Tolerance    float64
	Steps        []step
}

func ownFolder(t *testing.T) cli.Env { return cli.Env{Dir: t.TempDir(), DB: "fights.db"} }

func TestCasesWithKnownAnswers(t *testing.T) {
	t.Parallel()
	paths, _ := filepath.Glob("../../testdata/cases/*.jsonl")
	if len(paths) == 0 {
		t.Fatal("there are no cases")
	}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for line := range bytes.Lines(data) {
			var c step
			if err := json.Unmarshal(line, &c); err != nil {
				t.Fatal(err)
			}
			if c.Steps == nil {
				c.Steps = []step{c}
			}
			t.Run(c.Name, func(t *testing.T) {
				t.Parallel()
				env := ownFolder(t)
				for _, s := range c.Steps {
					s.run(t, env)
				}
			})
		}
	}
}

func (s step) run(t *testing.T, env cli.Env) {
	for name, text := range s.Files {
		if err := os.WriteFile(filepath.Join(env.Dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	var out, errOut bytes.Buffer
	status := env.Run(t.Context(), s.Args, strings.NewReader(s.Stdin+string(s.Sheet)), &out, &errOut)
	if want := 2 * min(len(s.Refuse), 1); status != want {
		t.Fatalf("%v: exit status %d, want %d: %s", s.Args, status, want, &errOut)
	}
	for _, word := range s.Refuse {
		if !strings.Contains(strings.ToLower(errOut.String()), strings.ToLower(word)) {
			t.Errorf("%q is not in the message: %s", word, &errOut)
		}
	}
	if s.Expect == nil {
		return
	}
	var got map[string]any
	var outcome struct{ Sides [2]struct{ Win float64 } }
	if json.Unmarshal(out.Bytes(), &got) != nil || json.Unmarshal(out.Bytes(), &outcome) != nil {
		t.Fatalf("%v: the output is no JSON object: %s", s.Args, &out)
	}
	got["edge"] = outcome.Sides[0].Win - outcome.Sides[1].Win
	s.compare(t, "", s.Expect, got)
}

func (s step) compare(t *testing.T, path string, want, got any) {
	switch want := want.(type) {
	case map[string]any:
		if word, isWord := want["mentions"].(string); isWord {
			if !strings.Contains(strings.ToLower(fmt.Sprint(got)), strings.ToLower(word)) {
				t.Errorf("%s: %v does not mention %q", path, got, word)
			}
			return
		}
		least, hasLeast := want["at_least"].(float64)
		most, hasMost := want["at_most"].(float64)
		if hasLeast || hasMost {
			if n, ok := got.(float64); !ok || hasLeast && n < least || hasMost && n > most {
				t.Errorf("%s: got %v, want %v", path, got, want)
			}
			return
		}
		keys, _ := got.(map[string]any)
		sparse := strings.HasSuffix(path, ".distribution") || strings.HasSuffix(path, ".events")
		for key := range maps.Keys(keys) {
			if _, wanted := want[key]; !wanted && strings.HasSuffix(path, ".distribution") {
				s.compare(t, path+"."+key, 0.0, keys[key])
			}
		}
		for key, value := range want {
			if _, given := keys[key]; !given && sparse {
				keys[key] = 0.0
			}
			s.compare(t, path+"."+key, value, keys[key])
		}
	case []any:
		items, _ := got.([]any)
		if strings.HasSuffix(path, ".events") {
			byName := func(a, b any) int { return strings.Compare(a.(string), b.(string)) }
			slices.SortFunc(want, byName)
			slices.SortFunc(items, byName)
		}
		if len(items) != len(want) {
			t.Fatalf("%s: got %v, want %v", path, got, want)
		}
		for i := range want {
			s.compare(t, fmt.Sprint(path, ".", i), want[i], items[i])
		}
	case float64:
		if n, ok := got.(float64); !ok || math.Abs(n-want) > max(s.Tolerance, 1e-9)*max(1, math.Abs(want)) {
			t.Errorf("%s: got %v, want %v", path, got, want)
		}
	default:
		if got != want {
			t.Errorf("%s: got %v, want %v", path, got, want)
		}
	}
}
