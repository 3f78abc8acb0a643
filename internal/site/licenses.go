package site

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var isLicense = regexp.MustCompile(`(?i)^(licen[cs]e|notice|copying|patents)`).MatchString

// addLicenses gathers the licenses of all that the site contains into one file, to which the page links.
func (all files) addLicenses(ctx context.Context) error {
	var text bytes.Buffer
	quote := func(title string, license []byte) {
		fmt.Fprintf(&text, "\n==== %s ====\n\n%s\n", title, bytes.TrimSpace(license))
	}
	text.WriteString("This site contains the following works of others.\n")
	quote("Go, in engine.wasm and vendor/wasm_exec.js", all["vendor/go.LICENSE.txt"])
	quote("Preact, in vendor/preact.js", all["vendor/preact.LICENSE.txt"])

	const format = "{{with .Module}}{{if not .Main}}{{.Path}}@{{.Version}} {{.Dir}}{{end}}{{end}}"
	listed, err := runGo(ctx, "list", "-deps", "-f", format, enginePackage)
	if err != nil {
		return err
	}
	for _, line := range slices.Compact(slices.Sorted(slices.Values(strings.Split(listed, "\n")))) {
		module, dir, _ := strings.Cut(line, " ")
		license, err := licensesIn(dir)
		if err != nil {
			return fmt.Errorf("the license of %s: %w", module, err)
		}
		quote(module+", in engine.wasm", license)
	}
	all["licenses.txt"] = text.Bytes()
	return nil
}

// licensesIn returns the licenses and notices in a module's folder, one after another.
func licensesIn(dir string) ([]byte, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	var texts [][]byte
	for _, entry := range entries {
		if entry.IsDir() || !isLicense(entry.Name()) {
			continue
		}
		text, err := os.ReadFile(filepath.Join(dir, entry.Name()))
		if err != nil {
			return nil, err
		}
		texts = append(texts, text)
	}
	if len(texts) == 0 {
		return nil, fmt.Errorf("%s has none", dir)
	}
	return bytes.Join(texts, []byte("\n")), nil
}
