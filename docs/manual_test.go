// Package docs_test keeps the README and the manual true. With UPDATE=1, it rewrites their samples and tables.
package docs_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"example.com/riposte/internal/cli"
	"example.com/riposte/internal/golden"
	"example.com/riposte/internal/seeds"
)

func init() { seeds.Fix() }

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"riposte": func() { os.Exit(cli.Main()) }})
}

func eachPage(t *testing.T, check func(t *testing.T, path, text string)) {
	paths, _ := filepath.Glob("*.md")
	for _, path := range append(paths, "../README.md") {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			text, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			check(t, path, string(text))
		})
	}
}

var (
	// A block that opens with "```yaml party.yaml" is a file, and one with "```console" a session.
	fenced = regexp.MustCompile("(?ms)^```(\\w+) ?(\\S*)\n(.*?)^```$")
	region = regexp.MustCompile(`(?s)<!-- generated: (\S+) -->\n.*?<!-- end -->`)
	link   = regexp.MustCompile(`\]\(([^)#:]*)(?:#([^)]+))?\)`)
)

func TestSamplesAndTablesAreTrue(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("the samples need sh")
	}
	eachPage(t, func(t *testing.T, path, text string) {
		dir := t.TempDir()
		text = fenced.ReplaceAllStringFunc(text, func(block string) string {
			m := fenced.FindStringSubmatch(block)
			if m[1] == "console" {
				return "```console\n" + replay(t, dir, m[3]) + "```"
			}
			if m[2] != "" {
				if err := os.WriteFile(filepath.Join(dir, m[2]), []byte(m[3]), 0o600); err != nil {
					t.Fatal(err)
				}
			}
			return block
		})
		golden.Check(t, path, region.ReplaceAllStringFunc(text, func(old string) string {
			name := region.FindStringSubmatch(old)[1]
			return fmt.Sprintf("<!-- generated: %s -->\n%s\n<!-- end -->", name, generate(t, name))
		}))
	})
}

// replay runs a session's commands, and returns them with what they print now.
// One that is meant to be refused says so in a comment.
func replay(t *testing.T, dir, session string) string {
	var now strings.Builder
	for line := range strings.Lines(session) {
		command, ok := strings.CutPrefix(line, "$ ")
		if !ok {
			continue
		}
		sh := exec.CommandContext(t.Context(), "sh", "-c", command)
		sh.Dir, sh.Env = dir, append(os.Environ(), "RIPOSTE_DB=fights.db")
		printed, _ := sh.CombinedOutput()
		if failed := !sh.ProcessState.Success() || strings.HasPrefix(string(printed), "riposte: "); failed != strings.Contains(command, "# refused") {
			t.Errorf("%s%s", line, printed)
		}
		now.WriteString(line + string(printed))
	}
	return now.String()
}

func TestLinksLeadSomewhere(t *testing.T) {
	eachPage(t, func(t *testing.T, path, text string) {
		for _, m := range link.FindAllStringSubmatch(text, -1) {
			target := path
			if m[1] != "" {
				target = filepath.Join(filepath.Dir(path), m[1])
			}
			content, err := os.ReadFile(target)
			heading := "# " + strings.ReplaceAll(m[2], "-", " ") + "\n"
			if err != nil || m[2] != "" && !strings.Contains(strings.ToLower(strings.ReplaceAll(string(content), "?", "")), heading) {
				t.Errorf("the link %s leads nowhere", m[0])
			}
		}
	})
}
