package duel_test

import (
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

// The compiler for arm64 fuses a multiplication with an addition wherever it may, and that for amd64 does not.
func TestNoSumThatSettlesAChoiceIsFused(t *testing.T) {
	t.Parallel()
	build := exec.CommandContext(t.Context(), "go", "build", "-gcflags=-S", ".", "../card", "../odds", "../wits")
	build.Env = append(os.Environ(), "GOARCH=arm64", "CGO_ENABLED=0")
	assembly, err := build.CombinedOutput()
	if err != nil || !strings.Contains(string(assembly), "FMULD") {
		t.Fatalf("got %v, and %.500s", err, assembly)
	}
	for _, fused := range regexp.MustCompile(`(\w+/\w+\.go:\d+)\)\s+FN?M(ADD|SUB)`).FindAllSubmatch(assembly, -1) {
		t.Errorf("%s: put the product in float64()", fused[1])
	}
}
