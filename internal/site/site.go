// Package site writes the page as static files, with the engine as WebAssembly in place of a server.
package site

import (
	"bytes"
	"context"
	"crypto/sha256"
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"example.com/riposte/internal/web"
)

// own holds the files that are added to the page's, or replace them.
//
//go:embed files
var own embed.FS

// A file host sends no policy of its own, so the page carries it.
const policy = `<meta http-equiv="Content-Security-Policy" content="default-src 'self'; ` +
	`script-src 'self' 'wasm-unsafe-eval'; base-uri 'none'; form-action 'none'">`

const (
	ours          = "example.com/riposte/internal/"
	enginePackage = ours + "site/engine"
)

// inlined are the packages that the solvers spend their time in.
// Without inlining in all others, the download is a tenth smaller.
var inlined = []string{
	"runtime", "internal/...", "math", "math/bits", "math/rand/v2", "sync/...", "slices", "cmp",
	"example.com/riposte/dice",
	ours + "arena", ours + "combat", ours + "duel", ours + "engine", ours + "grid", ours + "odds",
	ours + "rules/...", ours + "sim", ours + "trait/expr", ours + "wits",
}

// files holds the content of each path.
type files map[string][]byte

// Write builds the site in a folder. It runs the go command, within this module.
func Write(ctx context.Context, dir string) error {
	all := files{}
	additions, _ := fs.Sub(own, "files") // the name is valid
	for _, source := range []fs.FS{web.Page, additions} {
		if err := all.add(source); err != nil {
			return err
		}
	}
	if err := all.addEngine(ctx); err != nil {
		return err
	}
	if err := all.addLicenses(ctx); err != nil {
		return err
	}
	all["index.html"] = bytes.Replace(all["index.html"], []byte("<title>"), []byte(policy+"\n<title>"), 1)
	all["offline.js"] = append(all.inventory(), all["offline.js"]...)
	for name, content := range all {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(path, content, 0o644); err != nil {
			return err
		}
	}
	return nil
}

func (all files) add(source fs.FS) error {
	return fs.WalkDir(source, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !strings.HasSuffix(name, ".d.ts") {
			all[name], err = fs.ReadFile(source, name)
		}
		return err
	})
}

// addEngine adds the engine, and the script that the same release of Go needs to run it.
func (all files) addEngine(ctx context.Context) error {
	scratch, err := os.MkdirTemp("", "riposte-site")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	engine := filepath.Join(scratch, "engine.wasm")
	build := []string{"build", "-trimpath", "-ldflags=-s -w", "-o", engine, "-gcflags=all=-l"}
	for _, pattern := range inlined {
		build = append(build, "-gcflags="+pattern+"=")
	}
	if _, err := runGo(ctx, append(build, enginePackage)...); err != nil {
		return err
	}
	root, err := runGo(ctx, "env", "GOROOT")
	if err != nil {
		return err
	}
	module, err := os.ReadFile(engine)
	if err != nil {
		return err
	}
	if all["engine.wasm"], err = joinData(module); err != nil {
		return err
	}
	all["vendor/wasm_exec.js"], err = os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	return err
}

func runGo(ctx context.Context, args ...string) (string, error) {
	var complaints strings.Builder
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), &complaints
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, complaints.String())
	}
	return strings.TrimSpace(string(out)), nil
}

// inventory returns the lines that tell the service worker what to keep. Any change to a file changes them.
func (all files) inventory() []byte {
	var kept []string
	hash := sha256.New()
	for _, name := range slices.Sorted(maps.Keys(all)) {
		hash.Write(all[name])
		if name != "offline.js" {
			kept = append(kept, name)
		}
	}
	list, _ := json.Marshal(kept) // strings cannot fail
	return fmt.Appendf(nil, "const VERSION = \"%.8x\";\nconst FILES = %s;\n", hash.Sum(nil), list)
}
