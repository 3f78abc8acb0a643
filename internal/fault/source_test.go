package fault_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var flagOrCommand = regexp.MustCompile("(^|[^-])--[a-z%]|`riposte ")

func TestOnlyTheCommandLineSpellsOutFlagsAndCommands(t *testing.T) {
	exempt := []string{"cli", "fault", "web"}
	files := token.NewFileSet()
	err := filepath.WalkDir("..", func(path string, _ fs.DirEntry, err error) error {
		if slices.Contains(exempt, strings.TrimPrefix(filepath.ToSlash(path), "../")) {
			return fs.SkipDir
		}
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			if literal, ok := node.(*ast.BasicLit); ok && flagOrCommand.MatchString(literal.Value) {
				t.Errorf("%s: %s; use fault.Option or fault.Command", files.Position(literal.Pos()), literal.Value)
			}
		}
		return nil
	})
	if err != nil || files.Base() == 1 {
		t.Fatalf("the source was not read: %v", err)
	}
}
