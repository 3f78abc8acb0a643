package web

import (
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

// importOf finds what a module imports to run. An import of types is in a comment, and loads nothing.
var importOf = regexp.MustCompile(`(?m)^(?:import|export)\s(?:[^;"]*\sfrom\s)?"([^"]+)";`)

// findCircle returns a chain of imports from a module that comes back on itself, or nil.
func findCircle(t *testing.T, files fs.FS, first string) []string {
	cleared := map[string]bool{}
	var follow func(chain []string, module string) []string
	follow = func(chain []string, module string) []string {
		if at := slices.Index(chain, module); at >= 0 {
			return append(chain[at:], module)
		}
		if cleared[module] {
			return nil
		}
		source, err := fs.ReadFile(files, module)
		if err != nil {
			t.Fatal(err)
		}
		for _, found := range importOf.FindAllSubmatch(source, -1) {
			if circle := follow(append(chain, module), path.Join(path.Dir(module), string(found[1]))); circle != nil {
				return circle
			}
		}
		cleared[module] = true
		return nil
	}
	return follow(nil, first)
}

func TestImportsRunInNoCircle(t *testing.T) {
	if circle := findCircle(t, Page, "js/app.js"); circle != nil {
		t.Errorf("%s; move what they share into a module below them", strings.Join(circle, " imports "))
	}
}

func TestACircleOfImportsIsFound(t *testing.T) {
	files := fstest.MapFS{
		"app.js":     {Data: []byte(`import "./parts/a.js";`)},
		"parts/a.js": {Data: []byte("/** @import { T } from \"../app.js\" */\nimport {\n  b,\n} from \"../b.js\";")},
		"b.js":       {Data: []byte(`import * as a from "./parts/a.js";`)},
	}
	if got := strings.Join(findCircle(t, files, "app.js"), " "); got != "parts/a.js b.js parts/a.js" {
		t.Errorf("got %q", got)
	}
}
