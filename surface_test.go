package riposte_test

import (
	"encoding/json"
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"example.com/riposte"
	"example.com/riposte/internal/cli"
	"example.com/riposte/internal/golden"
	"example.com/riposte/internal/web"
	"example.com/riposte/report"
)

// checkSurface compares one part of the public surface with its record.
// UPDATE=1 records what is new. What is gone always fails: programs depend on it.
func checkSurface(t *testing.T, name string, lines []string) {
	path := filepath.Join("testdata", "surface", name+".txt")
	slices.Sort(lines)
	recorded, _ := os.ReadFile(path) // golden.Check reports a missing file
	for line := range strings.Lines(string(recorded)) {
		if _, found := slices.BinarySearch(lines, strings.TrimSuffix(line, "\n")); !found {
			t.Errorf("a break: this was released, and is gone: %s", line)
		}
	}
	if !t.Failed() {
		golden.Check(t, path, strings.Join(slices.Compact(lines), "\n")+"\n")
	}
}

func TestGoSurface(t *testing.T) {
	var lines []string
	packages := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) {
		archive, err := exec.Command("go", "list", "-export", "-f", "{{.Export}}", path).Output()
		if err != nil {
			return nil, err
		}
		return os.Open(strings.TrimSpace(string(archive)))
	})
	for _, path := range []string{"", "/dice", "/report", "/examples"} {
		p, err := packages.Import("example.com/riposte" + path)
		if err != nil {
			t.Fatal(err)
		}
		for _, name := range p.Scope().Names() {
			if object := p.Scope().Lookup(name); object.Exported() {
				lines = append(lines, declarations(object)...)
			}
		}
	}
	checkSurface(t, "go", lines)
}

func declarations(object types.Object) []string {
	short := func(p *types.Package) string { return p.Name() }
	named, isType := object.Type().(*types.Named)
	if _, declares := object.(*types.TypeName); !isType || !declares {
		return []string{types.ObjectString(object, short)}
	}
	name := types.TypeString(named, short)
	lines := []string{"type " + name}
	for method := range named.Methods() {
		if method.Exported() {
			lines = append(lines, types.ObjectString(method, short))
		}
	}
	switch inner := named.Underlying().(type) {
	case *types.Struct:
		for field := range inner.Fields() {
			if field.Exported() {
				lines = append(lines, fmt.Sprintf("field %s.%s %s", name, field.Name(), types.TypeString(field.Type(), short)))
			}
		}
	default:
		lines[0] += " " + types.TypeString(inner, short)
	}
	return lines
}

func TestCommandSurface(t *testing.T) {
	var lines []string
	var walk func(*cobra.Command)
	walk = func(cmd *cobra.Command) {
		lines = append(lines, cmd.CommandPath())
		cmd.LocalFlags().VisitAll(func(f *pflag.Flag) {
			if lines = append(lines, cmd.CommandPath()+" --"+f.Name); f.Shorthand != "" {
				lines = append(lines, cmd.CommandPath()+" -"+f.Shorthand)
			}
		})
		for _, sub := range cmd.Commands() {
			walk(sub)
		}
	}
	walk(cli.Commands())
	checkSurface(t, "commands", lines)
}

func TestSheetSurface(t *testing.T) {
	var lines []string
	seen := map[string]bool{}
	var walk func(path string, keys []report.Key)
	walk = func(path string, keys []report.Key) {
		for _, k := range keys {
			lines = append(lines, strings.TrimSpace(fmt.Sprintf("%s.%s %s %s", path, k.Name, k.Type, k.Default)))
			for _, word := range slices.Concat(k.Aliases, k.Choices) {
				lines = append(lines, fmt.Sprintf("%s.%s: %s", path, k.Name, word))
			}
			if shelf := strings.Fields(path)[0] + k.Catalog; k.Catalog == "" || !seen[shelf] {
				seen[shelf] = true
				walk(path+"."+k.Name, k.Keys)
			}
		}
	}
	for _, s := range riposte.Systems() {
		walk(s.Name+" fighter", s.Fighter)
		walk(s.Name+" options", s.Options)
		walk(s.Name+" situation", s.Situation)
		for _, word := range slices.Concat(s.Events, s.Defenses) {
			lines = append(lines, s.Name+" says "+word)
		}
		for _, shelf := range s.Catalog {
			for _, item := range shelf.Items {
				lines = append(lines, fmt.Sprintf("%s catalog.%s: %s", s.Name, shelf.Name, item.Name))
			}
		}
	}
	checkSurface(t, "sheet", lines)
}

// The API's description holds the commands' JSON too, as both print the same types.
func TestRouteAndJSONSurface(t *testing.T) {
	answer := httptest.NewRecorder()
	web.New(web.Config{}).ServeHTTP(answer, httptest.NewRequest("GET", "http://localhost/api/v1/openapi.json", nil))
	var spec struct {
		Paths      map[string]map[string]json.RawMessage
		Components struct {
			Schemas map[string]struct{ Properties map[string]json.RawMessage }
		}
	}
	if err := json.Unmarshal(answer.Body.Bytes(), &spec); err != nil {
		t.Fatal(err)
	}
	var routes, keys []string
	for path, methods := range spec.Paths {
		for method := range methods {
			routes = append(routes, path+" "+strings.ToUpper(method))
		}
	}
	for name, schema := range spec.Components.Schemas {
		for key := range schema.Properties {
			keys = append(keys, name+"."+key)
		}
	}
	checkSurface(t, "routes", routes)
	checkSurface(t, "json", keys)
}

func TestAnotherModuleCanUseTheAPI(t *testing.T) {
	here, _ := os.Getwd()
	dir := t.TempDir()
	for name, text := range map[string]string{
		"go.work": fmt.Sprintf("go 1.26.0\nuse (\n.\n%q\n)\n", here),
		"go.mod":  "module other.example/tool\ngo 1.26.0\n",
		"main.go": `package main
import ("context"; "fmt"; "strings"; "example.com/riposte"; "example.com/riposte/examples")
func main() {
	s, _ := riposte.Load(context.Background(), strings.NewReader(examples.All()[0].Sheet), nil, riposte.LoadOptions{})
	odds, _ := s.Odds(context.Background(), riposte.OddsOptions{})
	fmt.Print(odds.Best)
}`,
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	run := exec.Command("go", "run", ".")
	run.Dir = dir
	if out, err := run.CombinedOutput(); err != nil || !strings.HasSuffix(string(out), "parry") {
		t.Errorf("got %s, %v", out, err)
	}
}

func TestTheEngineImportsNoDatabaseTerminalOrHTTP(t *testing.T) {
	out, err := exec.Command("go", "list", "-deps", ".").Output()
	if err != nil {
		t.Fatal(err)
	}
	for _, unwanted := range []string{"database/sql", "net/http", "lipgloss", "cobra"} {
		if strings.Contains(string(out), unwanted) {
			t.Errorf("the public API depends on %s", unwanted)
		}
	}
}
